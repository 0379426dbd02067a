//! Turns a *state*, the values that a submission's variable has at one moment, into a board.
//!
//! A *code* is one cell's number or character code, with any shift such as the program's `- 'A'`
//! undone. A missing item has none, and is empty. A *block* is a value that the reference's boards
//! have in some cell that is not empty. A *marker* is what the submission leaves in an empty cell,
//! and each program has its own. The reference's row `A..B` may be `A00B`, `A  B` or `AccB` in a
//! submission, and none of those is a mistake.
//!
//! There are two readings. [`CellDecoder::board`] is for comparing, and gives the submission the
//! benefit of the doubt. [`CellDecoder::as_held`] is for replaying, and hides only known markers
//! and codes that nobody would take for a block.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use crate::explain::framed::playthrough::Playthrough;
use crate::model::board::{Board, EMPTY};
use crate::trace::table::CellValue;
use crate::trace::timeline::BoardState;
use crate::trace::view::code_of;

/// What a solution leaves in an empty cell. Some solutions derive it from the block that was there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Marker {
    /// This one code.
    Code(i64),
    /// Any letter from `a` to `z`.
    LowerCase,
    /// Any negative number.
    Negative,
}

/// The markers that a program is known to use. Within a round, or while none is known,
/// [`CellDecoder::board`] may take any code that is no block for a marker.
pub type Markers = BTreeSet<Marker>;

impl Marker {
    /// The marker that `code` would be, if it stood in an empty cell.
    pub fn of(code: i64) -> Self {
        match u8::try_from(code) {
            Ok(b'a'..=b'z') => Self::LowerCase,
            _ if code < 0 => Self::Negative,
            _ => Self::Code(code),
        }
    }
}

/// Reads a submission's states on one input.
pub struct CellDecoder<'a> {
    /// The reference's boards on that input.
    pub reference: &'a Playthrough,
    /// Each block, by its code.
    blocks: BTreeMap<i64, &'a str>,
    markers: &'a Markers,
}

impl<'a> CellDecoder<'a> {
    /// Learns the blocks from the reference's boards.
    pub fn new(reference: &'a Playthrough, markers: &'a Markers) -> Self {
        let mut blocks = BTreeMap::new();
        for cell in reference.cell_values() {
            if cell != EMPTY
                && let Some(code) = code_of(cell, &reference.start)
            {
                blocks.insert(code, cell);
            }
        }
        Self {
            reference,
            blocks,
            markers,
        }
    }

    /// Reads a state as the board after `stage` of a round, counted from 0. A code that may be
    /// empty or not is read as in `expected`.
    pub fn board(&self, state: &BoardState, expected: &Board, stage: usize) -> Board {
        let expected = expected.cells().chain(std::iter::repeat(""));
        let pairs = state.codes.iter().zip(expected);
        self.in_rows(pairs.map(|(&code, expected)| self.cell(code, expected, stage)))
    }

    /// Whether [`Self::board`] would be `expected`.
    pub fn shows(&self, state: &BoardState, expected: &Board, stage: usize) -> bool {
        // Most states differ in an early cell, which is found without building a board.
        let mut pairs = state.codes.iter().zip(expected.cells());
        pairs.all(|(&code, expected)| self.cell(code, expected, stage) == expected)
            && self.board(state, expected, stage) == *expected
    }

    fn cell(&self, code: CellValue, expected: &str, stage: usize) -> Cow<'a, str> {
        let Some(code) = code else {
            return EMPTY.into();
        };
        if let Some(&block) = self.blocks.get(&code) {
            // A program that uses a block's letter as its marker may mean either.
            let is_marker = expected == EMPTY && self.markers.contains(&Marker::Code(code));
            return if is_marker { EMPTY } else { block }.into();
        }
        // Within a round, an unknown code may be a temporary mark. A mark that is left at the end
        // of the round may be the very mistake, so once any marker is known, only known markers are
        // empty there.
        let is_mid_round = stage + 1 < self.reference.stages();
        let has_numbers = self.has_numbers();
        // On a board of numbers, an unknown number in a filled cell is more likely a wrong value.
        let may_be_marker = (is_mid_round || self.markers.is_empty())
            && (!has_numbers || expected == EMPTY || code == 0);
        if may_be_marker || self.markers.contains(&Marker::of(code)) {
            return EMPTY.into();
        }
        match u8::try_from(code) {
            _ if has_numbers => code.to_string().into(),
            Ok(byte) if byte.is_ascii_graphic() => char::from(byte).to_string().into(),
            _ => "?".into(),
        }
    }

    /// Reads a state with no regard to any right board.
    pub fn as_held(&self, state: &BoardState) -> Board {
        self.in_rows(state.codes.iter().map(|&code| self.held_cell(code)))
    }

    fn held_cell(&self, code: CellValue) -> Cow<'a, str> {
        let Some(code) = code else {
            return EMPTY.into();
        };
        if let Some(&block) = self.blocks.get(&code) {
            return block.into();
        }
        match u8::try_from(code) {
            _ if self.markers.contains(&Marker::of(code)) => EMPTY.into(),
            _ if self.has_numbers() => code.to_string().into(),
            // A program that keeps A to Z as 1 to 26 has 0 for empty, which reads as this
            // character.
            Ok(b'@') => EMPTY.into(),
            Ok(byte) if byte.is_ascii_graphic() => char::from(byte).to_string().into(),
            Ok(digit @ 1..=9) => digit.to_string().into(),
            // Nobody would take a zero, a space or a negative number for a block.
            _ if code <= i64::from(b' ') => EMPTY.into(),
            _ => "?".into(),
        }
    }

    /// Whether the board's cells are numbers, which are written with spaces between them.
    fn has_numbers(&self) -> bool {
        self.reference.start.spaced
    }

    /// Arranges `cells` in the shape of the input's board.
    fn in_rows(&self, cells: impl Iterator<Item = Cow<'a, str>>) -> Board {
        let start = &self.reference.start;
        let mut cells = cells.map(Cow::into_owned);
        let mut rows = Vec::new();
        for row in &start.rows {
            rows.push(cells.by_ref().take(row.len()).collect());
        }
        let spaced = start.spaced;
        Board { rows, spaced }
    }

    /// Whether two states differ in their blocks. Any two codes that are no block count as the
    /// same. On a board of numbers, any number may be a real value, so every change counts.
    pub fn differ(&self, one: &BoardState, other: &BoardState) -> bool {
        let has_numbers = self.has_numbers();
        let block =
            |code: CellValue| code.filter(|code| has_numbers || self.blocks.contains_key(code));
        let mut pairs = one.codes.iter().zip(other.codes.iter());
        !Rc::ptr_eq(&one.codes, &other.codes)
            && pairs.any(|(&old, &new)| old != new && block(old) != block(new))
    }
}
