//! What the judge found out about a failure. Its field names are the JSON format.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::board::Board;
use super::source_line::SourceLine;
use super::value::{Input, Value};
use crate::messages::Message;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, remote = "Self")]
pub struct Explanation {
    /// The case that `input` was reduced from.
    pub case: String,
    pub input: Option<Input>,
    pub expected: Option<Value>,
    pub actual: Option<Value>,
    pub boards: BoardSource,
    pub finding: Finding,
    pub round: Option<usize>,
    pub stage: Option<Message>,
    pub start_board: Option<Board>,
    /// Whether spaces separate the cells of a row.
    pub spaced: bool,
    pub expected_board: Option<Board>,
    pub actual_board: Option<Board>,
    pub frames: Vec<FramePair>,
    pub variable: Option<String>,
    pub lines: Vec<SourceLine>,
    pub mistakes: Vec<String>,
    /// One for each of `mistakes`.
    pub hints: Vec<Message>,
    /// What could not be explained, and why.
    pub note: Option<Message>,
}

/// One stage of one round. A side that does not play or show it is `None`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FramePair {
    pub round: usize,
    pub stage: Message,
    pub expected: Option<Board>,
    pub actual: Option<Board>,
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

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

/// A board is saved as its rows, and only `spaced` tells how to cut them into cells.
impl<'de> Deserialize<'de> for Explanation {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut read = Self::deserialize(deserializer)?;
        let in_frames = read.frames.iter_mut().flat_map(|frame| [&mut frame.expected, &mut frame.actual]);
        for board in
            in_frames.chain([&mut read.start_board, &mut read.expected_board, &mut read.actual_board]).flatten()
        {
            *board = Board::from_lines(&board.lines(), read.spaced);
        }
        Ok(read)
    }
}

impl Explanation {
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
