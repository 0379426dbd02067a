//! Decides verdicts: runs a program on a problem's inputs, and checks its answers.

mod attempt;
mod batch;
mod checker;
mod compare;
mod convention;
mod difference;
mod failure;
mod grader;
mod reference;
pub mod search;
mod validator;

pub use attempt::{Attempt, KEPT_WEIGHT, assess, attempt};
pub use batch::{TestInput, attempt_until};
pub use checker::{Checker, Decision};
pub use failure::{FailingInput, describe_failure};
pub use grader::{Graded, Grader};
pub use reference::{Reference, frames_of};
pub use validator::Validator;
