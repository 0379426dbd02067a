//! Aligns a submission's traces with the reference's boards. It runs nothing, so it is tested on recorded traces.

mod alignment;
mod cells;
mod hypothesis;
mod rounds;
#[cfg(test)]
mod tests;

use super::compare::Comparison;
use crate::model::board::{Board, Frame};
use crate::model::explanation::Finding;

pub use alignment::ProbedRun;
pub use hypothesis::align;

/// The submission's own boards, and where they leave the reference's.
pub struct Capture {
    pub variable: String,
    pub frames: Vec<Frame>,
    pub comparison: Comparison,
    pub lines: Vec<usize>,
}

impl Capture {
    /// What two captures must share to be the same explanation.
    fn claim(&self) -> (Finding, Option<usize>, Option<&Board>) {
        (self.comparison.finding, self.comparison.at.map(|(round, _)| round), self.comparison.actual.as_ref())
    }
}
