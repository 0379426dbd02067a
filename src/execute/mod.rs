//! Runs a built program on inputs: in a process each, which defines the truth, or in a warm host, which is faster.

mod local_files;
mod nodes;
mod prints;
mod process;
mod runner;
mod settings;
mod switched;
mod warm;
pub mod wire;

pub use prints::Prints;
pub use process::{Run, RunFailure, RunOptions, failure_of, printed_answer, run_tool};
pub use runner::Runner;
pub use settings::RunSettings;
pub use switched::Switch;
pub use warm::{HostAnswer, Thrown};
