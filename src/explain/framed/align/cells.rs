//! Turns a submission's codes into cells, telling its empty markers from its blocks.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use crate::explain::framed::compare::Playthrough;
use crate::model::board::{Board, EMPTY};
use crate::trace::view::{Codes, code_of};

/// What a solution leaves in an empty cell. Some derive it from the block that was there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Marker {
    Code(i64),
    LowerCase,
    Negative,
}

pub struct CellDecoder<'a> {
    start: &'a Board,
    blocks: BTreeMap<i64, &'a str>,
    /// Those seen on cases that the submission passes. With none, any unknown code is taken for one.
    markers: &'a BTreeSet<Marker>,
}

impl Marker {
    pub fn of(code: i64) -> Self {
        match u8::try_from(code) {
            Ok(b'a'..=b'z') => Self::LowerCase,
            _ if code < 0 => Self::Negative,
            _ => Self::Code(code),
        }
    }
}

impl<'a> CellDecoder<'a> {
    pub fn new(reference: &'a Playthrough, markers: &'a BTreeSet<Marker>) -> Self {
        let blocks = reference.cells().into_iter().filter(|&cell| cell != EMPTY);
        Self {
            start: &reference.start,
            blocks: blocks
                .filter_map(|cell| Some((code_of(cell, reference.start.spaced)?, cell)))
                .collect(),
            markers,
        }
    }

    pub fn board(&self, codes: &Codes, expected: &Board, is_round_end: bool) -> Board {
        let pairs = codes
            .iter()
            .zip(expected.cells().chain(std::iter::repeat("")));
        let mut cells =
            pairs.map(|(&code, expected)| self.cell(code, expected, is_round_end).into_owned());
        let rows = self
            .start
            .rows
            .iter()
            .map(|row| cells.by_ref().take(row.len()).collect())
            .collect();
        Board {
            rows,
            spaced: self.start.spaced,
        }
    }

    /// With no regard to any right board: only a missing item or a known marker is empty.
    pub fn as_held(&self, codes: &Codes) -> Board {
        let mut cells = codes.iter().map(|&code| match code {
            Some(code)
                if !self.markers.contains(&Marker::of(code)) || self.blocks.contains_key(&code) =>
            {
                self.spelt(code)
            }
            _ => EMPTY.into(),
        });
        let rows = self
            .start
            .rows
            .iter()
            .map(|row| {
                cells
                    .by_ref()
                    .take(row.len())
                    .map(Cow::into_owned)
                    .collect()
            })
            .collect();
        Board {
            rows,
            spaced: self.start.spaced,
        }
    }

    fn spelt(&self, code: i64) -> Cow<'a, str> {
        match (self.blocks.get(&code), u8::try_from(code)) {
            (Some(&block), _) => block.into(),
            _ if self.start.spaced => code.to_string().into(),
            // Where letters are kept as numbers, this is the one before A's.
            (_, Ok(b'@')) => EMPTY.into(),
            (_, Ok(character @ b'!'..=b'~')) => char::from(character).to_string().into(),
            (_, Ok(digit @ 1..=9)) => digit.to_string().into(),
            // Nobody would take a zero, a space or a negative number for a block.
            _ if code <= i64::from(b' ') => EMPTY.into(),
            _ => "?".into(),
        }
    }

    /// Whether [`Self::board`] would be `expected`. It stops at the first cell that differs.
    pub fn shows(&self, codes: &Codes, expected: &Board, is_round_end: bool) -> bool {
        let is_right = |(&code, expected)| self.cell(code, expected, is_round_end) == expected;
        codes.iter().zip(expected.cells()).all(is_right)
            && self.board(codes, expected, is_round_end) == *expected
    }

    /// A code that is no cell of the reference's counts as empty within a round, where it may be a
    /// temporary mark. At a round's end only a known marker does, and any other code is shown as it is.
    fn cell(&self, code: Option<i64>, expected: &str, is_round_end: bool) -> Cow<'a, str> {
        let Some(code) = code else {
            return EMPTY.into();
        };
        let spaced = self.start.spaced;
        let may_be_marker = (!is_round_end || self.markers.is_empty())
            && (!spaced || expected == EMPTY || code == 0);
        match self.blocks.get(&code) {
            // A letter that serves as the marker could be either.
            Some(_) if expected == EMPTY && self.markers.contains(&Marker::Code(code)) => {
                EMPTY.into()
            }
            Some(&block) => block.into(),
            None if may_be_marker || self.markers.contains(&Marker::of(code)) => EMPTY.into(),
            None if spaced => code.to_string().into(),
            None => u8::try_from(code)
                .ok()
                .filter(u8::is_ascii_graphic)
                .map_or('?', char::from)
                .to_string()
                .into(),
        }
    }

    /// Whether two states differ in more than which marker they use.
    pub fn differ(&self, left: &Codes, right: &Codes) -> bool {
        let meaning = |code: &Option<i64>| {
            code.filter(|code| self.start.spaced || self.blocks.contains_key(code))
        };
        left.len() != right.len()
            || left
                .iter()
                .zip(right)
                .any(|(old, new)| old != new && meaning(old) != meaning(new))
    }
}
