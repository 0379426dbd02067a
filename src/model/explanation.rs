//! What the judge found out about a failure. Its field names are the JSON format.

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::board::Board;
use super::source_line::SourceLine;
use super::value::{Input, Value};
use crate::messages::{Message, msg};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, remote = "Self")]
pub struct Explanation {
    /// The case that `input` was reduced from.
    pub case: String,
    /// Whether that is not the smallest failing case, on which no board was wrong.
    pub other_case: bool,
    pub input: Option<Input>,
    pub expected: Option<Value>,
    pub actual: Option<Value>,
    pub boards: BoardSource,
    pub basis: Option<Basis>,
    pub finding: Finding,
    /// Why the finding is `unknown`.
    pub reason: Option<Reason>,
    /// Under [`Basis::Edit`], how often the run had come to the first of `lines`.
    pub round: Option<usize>,
    pub stage: Option<Message>,
    pub start_board: Option<Board>,
    /// Whether spaces separate the cells of a row.
    pub spaced: bool,
    pub expected_board: Option<Board>,
    pub actual_board: Option<Board>,
    /// The first cell that differs, as the submission would index it.
    pub cell: Option<WrongCell>,
    pub frames: Vec<FramePair>,
    /// The submission's own boards. Of many, only the first ones and the last.
    pub replay: Vec<Board>,
    /// One for each of `replay`.
    pub replay_steps: Vec<ReplayStep>,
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
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub scalars: Scalars,
}

/// Some of the submission's numbers, by name.
pub type Scalars = IndexMap<String, i64>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ReplayStep {
    /// How often the board had changed by then.
    pub step: usize,
    pub scalars: Scalars,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WrongCell {
    /// Empty for a single number.
    pub index: Vec<usize>,
    pub expected: String,
    pub actual: String,
}

/// Where the right boards came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Basis {
    Frames,
    /// The submission itself, mended.
    Edit,
    #[serde(other)]
    Reference,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// Neither the problem nor its references have a board.
    NoBoard,
    TooLarge,
    /// The probes could not be built into the file, or changed its answer.
    NotProbed,
    /// None of the file's variables is a board.
    NotFound,
    /// No reference gave any boards.
    NoReference,
    /// The file's boards are not the reference's, even where it is right.
    Unmatched,
    Crashed,
    /// It met a limit on time or memory.
    Stopped,
    PrintsTooMuch,
    /// The evidence is too thin to blame a board, or to clear them all.
    #[serde(other)]
    Unproven,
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
        let spaced = read.spaced;
        read.boards_mut()
            .for_each(|board| *board = Board::from_lines(&board.lines(), spaced));
        Ok(read)
    }
}

impl Explanation {
    /// With spaces between the cells of every board, so that boards of numbers can join them.
    pub fn spaced_out(mut self) -> Self {
        self.boards_mut().for_each(|board| board.spaced = true);
        Self {
            spaced: true,
            ..self
        }
    }

    fn boards_mut(&mut self) -> impl Iterator<Item = &mut Board> {
        let in_frames = self
            .frames
            .iter_mut()
            .flat_map(|frame| [&mut frame.expected, &mut frame.actual]);
        let named = [
            &mut self.start_board,
            &mut self.expected_board,
            &mut self.actual_board,
        ];
        in_frames.chain(named).flatten().chain(&mut self.replay)
    }

    /// Where in `frames` the finding is.
    pub fn frame_of_finding(&self) -> Option<usize> {
        self.frames.iter().position(|frame| {
            Some(frame.round) == self.round && Some(&frame.stage) == self.stage.as_ref()
        })
    }

    pub fn reference_rounds(&self) -> usize {
        self.frames
            .iter()
            .rfind(|frame| frame.expected.is_some())
            .map_or(0, |frame| frame.round)
    }
}

impl FramePair {
    pub fn agrees(&self) -> bool {
        self.actual.is_some() && self.actual == self.expected
    }
}

impl Reason {
    pub fn note(self) -> Option<Message> {
        Some(match self {
            Self::NoBoard => return None,
            Self::TooLarge => msg!(reason_too_large),
            Self::NotProbed => msg!(reason_not_probed),
            Self::NotFound => msg!(reason_not_found),
            Self::NoReference => msg!(reason_no_reference),
            Self::Unmatched => msg!(reason_unmatched),
            Self::Crashed => msg!(reason_crashed),
            Self::Stopped => msg!(reason_stopped),
            Self::PrintsTooMuch => msg!(reason_prints_too_much),
            Self::Unproven => msg!(reason_unproven),
        })
    }
}
