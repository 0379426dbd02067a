//! Turns a submission's codes into cells, telling its empty markers from its blocks.

use std::collections::{BTreeSet, HashMap};

use crate::explain::compare::Playthrough;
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
    blocks: HashMap<i64, &'a str>,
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
            blocks: blocks.filter_map(|cell| Some((code_of(cell, reference.start.spaced)?, cell))).collect(),
            markers,
        }
    }

    /// A code that is no cell of the reference's counts as empty within a round, where it may be a
    /// temporary mark. At a round's end only a known marker does, and any other code is shown as it is.
    pub fn board(&self, codes: &Codes, expected: &Board, is_round_end: bool) -> Board {
        let spaced = self.start.spaced;
        let mut cells = codes.iter().zip(expected.cells().chain(std::iter::repeat(""))).map(|(&code, expected)| {
            let Some(code) = code else { return EMPTY.into() };
            let is_marker = self.markers.contains(&Marker::of(code));
            let may_be_marker =
                (!is_round_end || self.markers.is_empty()) && (!spaced || expected == EMPTY || code == 0);
            match self.blocks.get(&code) {
                // A letter that serves as the marker could be either.
                Some(_) if expected == EMPTY && self.markers.contains(&Marker::Code(code)) => EMPTY.into(),
                Some(&block) => block.into(),
                None if is_marker || may_be_marker => EMPTY.into(),
                None if spaced => code.to_string(),
                None => u8::try_from(code).ok().filter(u8::is_ascii_graphic).map_or('?', char::from).into(),
            }
        });
        Board { rows: self.start.rows.iter().map(|row| cells.by_ref().take(row.len()).collect()).collect(), spaced }
    }

    /// Whether two states differ in more than which marker they use.
    pub fn differ(&self, left: &Codes, right: &Codes) -> bool {
        let meaning = |code: &Option<i64>| code.filter(|code| self.start.spaced || self.blocks.contains_key(code));
        left.iter().map(meaning).ne(right.iter().map(meaning))
    }
}
