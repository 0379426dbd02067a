//! What each command does. A use case takes a request, tells an observer how it is going, and
//! returns a value. Nothing here prints.

mod adding;
mod batch;
pub mod check;
pub mod crosscheck;
mod diagnosis;
pub mod doctor;
mod earlier;
mod events;
mod fit;
pub mod generate;
pub mod grade;
pub mod held;
pub mod hint;
mod identify;
pub mod import;
mod import_source;
pub mod init;
pub mod mutants;
pub mod new;
mod pipeline;
mod preflight;
mod rerun;
mod result_cache;
pub mod run;
pub mod show;
pub mod start;
pub mod stress;
mod submission;
pub mod week;

pub use adding::Added;
pub use events::{Event, Observer};
pub use pipeline::JudgingOptions;
pub use preflight::{own_problems, require_confinement};

/// Ends the work in the background, and removes what the command no longer needs.
pub fn shut_down() {
    crate::build::finish_background_builds();
    crate::sandbox::clean_up();
    crate::cache::trim();
}
