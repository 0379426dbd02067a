//! What the judge found out about a failure. Its field names are the JSON format.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::source_line::SourceLine;
use super::value::{Input, Value};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Explanation {
    /// The case that `input` was reduced from.
    pub case: String,
    pub input: Option<Input>,
    pub expected: Option<Value>,
    pub actual: Option<Value>,
    pub boards: BoardSource,
    pub finding: Finding,
    pub round: Option<usize>,
    pub stage: Option<String>,
    pub start_board: Option<Vec<String>>,
    /// Whether spaces separate the cells of a row.
    pub spaced: bool,
    pub expected_board: Option<Vec<String>>,
    pub actual_board: Option<Vec<String>>,
    pub frames: Vec<FramePair>,
    pub variable: Option<String>,
    pub lines: Vec<SourceLine>,
    pub mistakes: Vec<String>,
    /// One for each of `mistakes`.
    pub hints: Vec<String>,
    /// What could not be explained, and why.
    pub note: Option<String>,
}

/// One stage of one round. A side that does not play or show it is `None`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FramePair {
    pub round: usize,
    pub stage: String,
    pub expected: Option<Vec<String>>,
    pub actual: Option<Vec<String>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BoardSource {
    Captured,
    Printed,
    #[default]
    #[serde(other)]
    None,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Finding {
    /// A round that both play ends differently.
    Diverged,
    /// All shared rounds agree, and the submission plays fewer.
    StoppedEarly,
    /// All shared rounds agree, and the submission plays more.
    ExtraRound,
    /// Every board agrees.
    AnswerOnly,
    NeverStops,
    #[default]
    #[serde(other)]
    Unknown,
}

impl Explanation {
    /// One of this explanation's boards, as cells.
    pub fn board(&self, lines: &Option<Vec<String>>) -> Option<Board> {
        Some(Board::from_lines(lines.as_ref()?, self.spaced))
    }

    /// Where in `frames` the finding is.
    pub fn frame_of_finding(&self) -> Option<usize> {
        self.frames
            .iter()
            .position(|frame| Some(frame.round) == self.round && Some(&frame.stage) == self.stage.as_ref())
    }

    pub fn reference_rounds(&self) -> usize {
        self.frames.iter().rfind(|frame| frame.expected.is_some()).map_or(0, |frame| frame.round)
    }
}

impl FramePair {
    pub fn agrees(&self) -> bool {
        self.actual.is_some() && self.actual == self.expected
    }
}
