//! Boards, and the frames in which programs print them.

use serde::{Deserialize, Serialize};

use super::value::Value;
use crate::messages::Message;

/// An empty cell, in frames and reports.
pub const EMPTY: &str = ".";

const MARK: &str = "@frame";

/// A problem's `[board]` table.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoardRules {
    pub param: String,
    pub stages: Vec<Message>,
    /// How the input spells an empty cell.
    #[serde(default)]
    pub empty: EmptyCell,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "expected a string or an integer")]
pub enum EmptyCell {
    Text(String),
    Number(i64),
}

impl Default for EmptyCell {
    fn default() -> Self {
        Self::Text(EMPTY.into())
    }
}

impl std::fmt::Display for EmptyCell {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Number(number) => write!(f, "{number}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "Vec<String>", into = "Vec<String>")]
pub struct Board {
    pub rows: Vec<Vec<String>>,
    /// Spaces separate the cells of a board of numbers.
    pub spaced: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// From 1.
    pub round: usize,
    /// An index into the problem's stages.
    pub stage: usize,
    pub board: Board,
}

impl From<Vec<String>> for Board {
    fn from(lines: Vec<String>) -> Self {
        Self::from_lines(&lines, false)
    }
}

impl From<Board> for Vec<String> {
    fn from(board: Board) -> Self {
        board.lines()
    }
}

impl Board {
    pub fn from_lines<S: AsRef<str>>(lines: &[S], spaced: bool) -> Self {
        let cells = |line: &str| match spaced {
            true => line.split_whitespace().map(String::from).collect(),
            false => line.chars().map(String::from).collect(),
        };
        Self {
            rows: lines.iter().map(|line| cells(line.as_ref())).collect(),
            spaced,
        }
    }

    /// Reads a `string[]`, a `string[][]` or an array of arrays of integers.
    pub fn from_value(value: &Value) -> Option<Self> {
        let Value::Array(rows) = value else {
            return None;
        };
        let cell = |value: &Value| {
            if let Value::Str(text) = value {
                text.clone()
            } else {
                value.to_string()
            }
        };
        let row = |value: &Value| match value {
            Value::Str(text) => Some(text.chars().map(String::from).collect()),
            Value::Array(cells) => Some(cells.iter().map(cell).collect()),
            _ => None,
        };
        let spaced = matches!(rows.first(), Some(Value::Array(_)));
        Some(Self {
            rows: rows.iter().map(row).collect::<Option<_>>()?,
            spaced,
        })
    }

    pub fn lines(&self) -> Vec<String> {
        self.rows
            .iter()
            .map(|row| row.join(if self.spaced { " " } else { "" }))
            .collect()
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn cell(&self, row: usize, column: usize) -> Option<&str> {
        self.rows.get(row)?.get(column).map(String::as_str)
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().flatten().map(String::as_str)
    }

    pub fn empty_cells(&self) -> usize {
        self.cells().filter(|&cell| cell == EMPTY).count()
    }

    /// Where the two boards differ, in reading order.
    pub fn differences(&self, other: &Self) -> Vec<(usize, usize)> {
        let width = self.width().max(other.width());
        (0..self.height().max(other.height()))
            .flat_map(|row| (0..width).map(move |column| (row, column)))
            .filter(|&(row, column)| self.cell(row, column) != other.cell(row, column))
            .collect()
    }
}

impl BoardRules {
    /// Spells empty cells as frames do.
    pub fn normalised(&self, mut board: Board) -> Board {
        let empty = self.empty.to_string();
        board
            .rows
            .iter_mut()
            .flatten()
            .filter(|cell| **cell == empty)
            .for_each(|cell| *cell = EMPTY.into());
        board
    }

    /// The frames in `output`. A round begins when a stage is no later than the one before it.
    pub fn frames(&self, output: &str, spaced: bool) -> Vec<Frame> {
        let mut frames: Vec<Frame> = Vec::new();
        for (name, rows) in split(output).1 {
            let Some(stage) = self.stages.iter().position(|stage| stage.english() == name) else {
                continue;
            };
            let round = frames
                .last()
                .map_or(1, |last| last.round + usize::from(stage <= last.stage));
            frames.push(Frame {
                round,
                stage,
                board: self.normalised(Board::from_lines(&rows, spaced)),
            });
        }
        frames
    }
}

pub fn without_frames(output: &str) -> String {
    split(output).0
}

/// Separates ordinary output from frames, each a stage's name and rows.
fn split(output: &str) -> (String, Vec<(&str, Vec<&str>)>) {
    let mut plain = String::new();
    let mut frames: Vec<(&str, Vec<&str>)> = Vec::new();
    let mut inside = false;
    for whole in output.split_inclusive('\n') {
        let line = whole.trim_end_matches(['\r', '\n']);
        match (
            line.strip_prefix(MARK).filter(|rest| rest.starts_with(' ')),
            frames.last_mut(),
        ) {
            (Some(stage), _) => {
                frames.push((stage.trim(), Vec::new()));
                inside = true;
            }
            (None, Some(_)) if inside && line.is_empty() => inside = false,
            (None, Some((_, rows))) if inside => rows.push(line),
            (None, _) => plain.push_str(whole),
        }
    }
    (plain, frames)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::arbitrary::seeded;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn frames_read_back_from_among_other_output(
            boards in prop::collection::vec(prop::collection::vec("[A-C.]{3}", 1..4), 0..6),
            noise in "[a-z 0-9]{0,9}\n",
        ) {
            let rules = BoardRules { param: "b".into(), stages: vec!["x".into(), "y".into()], empty: EmptyCell::default() };
            let mut output = String::new();
            let mut frames = Vec::new();
            for (index, rows) in boards.iter().enumerate() {
                output += &format!("@frame {}\r\n{}\n\n{noise}", rules.stages[index % 2].english(), rows.join("\n"));
                frames.push(Frame { round: index / 2 + 1, stage: index % 2, board: Board::from_lines(rows, false) });
            }
            prop_assert_eq!(rules.frames(&output, false), frames);
            prop_assert_eq!(without_frames(&output), noise.repeat(boards.len()));
        }
    }
}
