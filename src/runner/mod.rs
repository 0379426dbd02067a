//! Builds a file once, runs it on a problem's cases, and decides the verdicts.

mod batch;
mod difference;
mod exam;
mod grading;
mod program;
mod run;

pub use batch::{Pace, in_parallel};
pub use exam::{Attempt, Exam};
pub use grading::{Graded, Question};
pub use program::Program;
pub use run::RunOptions;
