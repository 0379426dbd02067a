//! Aligns a submission's traces with the reference's boards. It runs nothing, so it is tested on recorded traces.

mod alignment;
mod cells;
mod hypothesis;
mod rounds;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use super::compare::Comparison;
use crate::model::board::{Board, Frame};
use crate::model::explanation::Finding;

pub use alignment::ProbedRun;
pub use hypothesis::align;

/// What the traces show of the first run.
#[derive(Default)]
pub struct Aligned {
    /// The id of the variable that holds the board, if one does.
    pub variable: Option<String>,
    /// Its boards, each with the step at which it was first seen.
    pub replay: Vec<(usize, Board)>,
    /// Whether every one of them is the reference's.
    pub is_right: bool,
    pub capture: Option<Capture>,
}

/// The submission's own frames, and where they leave the reference's.
pub struct Capture {
    pub frames: Vec<Frame>,
    pub comparison: Comparison,
    /// From the last right board to the wrong one.
    pub steps: RangeInclusive<usize>,
    /// The lines of an endless loop.
    pub repeated: Vec<usize>,
}

impl Capture {
    /// What two captures must share to be the same explanation.
    fn claim(&self) -> (Finding, Option<usize>, Option<&Board>) {
        (
            self.comparison.finding,
            self.comparison.at.map(|(round, _)| round),
            self.comparison.actual.as_ref(),
        )
    }
}
