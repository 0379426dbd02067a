//! Builds a file once, runs it on a problem's cases, and decides the verdicts.

mod attempt;
mod batch;
mod checking;
mod compile;
mod difference;
mod exam;
mod failure;
mod grading;
mod joint;
mod local_files;
mod machine;
mod pace;
mod parallel;
mod plan;
mod prints;
mod program;
mod remember;
mod run;
mod support;
mod warm;

pub use attempt::Attempt;
pub use batch::Question;
pub use exam::Exam;
pub use grading::Graded;
pub use joint::prepare;
pub use pace::Pace;
pub use parallel::in_parallel;
pub use plan::{Built, Plan, Planned};
pub use program::Program;
pub use run::RunOptions;
pub use support::{finish_background_builds, forget_supports};
