//! Builds a file once, runs it on a problem's cases, and decides the verdicts.

mod attempts;
mod batch;
mod difference;
mod exam;
mod grading;
mod program;
mod remember;
mod run;
mod support;
mod warm;

pub use attempts::Question;
pub use batch::{Pace, in_parallel};
pub use exam::{Attempt, Exam};
pub use grading::Graded;
pub use program::Program;
pub use run::RunOptions;
pub use support::finish_background_builds;
