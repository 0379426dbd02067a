//! The ways in which a variable may hold a board.

use serde_json::Value as Json;

use super::record;
use crate::model::board::{Board, EMPTY};

/// A board's cells as numbers, in reading order. `None` is a missing item, null or `""`.
pub type Codes = Vec<Option<i64>>;

const MAX_PADDING: usize = 2;

/// The probes record this many items of a flat list for each row.
const MAX_STRIDE: usize = 40;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    transposed: bool,
    /// Whether the outer and the inner index run backwards.
    flipped: [bool; 2],
    padding: [usize; 2],
    /// For a board in one list.
    stride: Option<Stride>,
    /// Whether a short row lacks its first items rather than its last.
    short_at_start: bool,
    /// Which part of a cell that is a tuple or an object.
    part: usize,
    /// What was added to each cell's code, as `- 'A'` does.
    shift: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stride {
    WidthPlus(usize),
    Fixed(usize),
}

/// A letter's code point, or a number itself.
pub fn code_of(cell: &str, spaced: bool) -> Option<i64> {
    cell.parse()
        .ok()
        .filter(|_| spaced)
        .or_else(|| cell.parse::<char>().ok().map(|c| i64::from(u32::from(c))))
}

/// The width takes a look at every row, so it is not asked for each cell.
fn dimensions(board: &Board) -> (usize, usize) {
    (board.height(), board.width())
}

impl View {
    /// Every view under which `value` is `start`, the plainest first.
    pub fn showing(value: &Json, start: &Board) -> Vec<Self> {
        let Some(first) = value.get(0) else {
            return Vec::new();
        };
        // A list that is sized for the largest input has rows of any length that fits in it.
        let longest =
            value.as_array().map_or(0, Vec::len) / (start.height().min(start.width()).max(2) - 1);
        let fixed =
            start.width().max(start.height()) + 2 * MAX_PADDING + 1..=longest.min(MAX_STRIDE);
        let strides = (0..=2 * MAX_PADDING)
            .map(Stride::WidthPlus)
            .chain(fixed.map(Stride::Fixed));
        let strides: Vec<Option<Stride>> = if record::code(first).is_some() {
            strides.map(Some).collect()
        } else {
            vec![None]
        };
        let mut views = Vec::new();
        for (stride, part) in strides
            .into_iter()
            .flat_map(|stride| (0..3).map(move |part| (stride, part)))
        {
            for padding in (0..=MAX_PADDING)
                .flat_map(|outer| (0..=MAX_PADDING).map(move |inner| [outer, inner]))
            {
                for orientation in 0..8 {
                    let [transposed, outer, inner] = [1, 2, 4].map(|bit| orientation & bit != 0);
                    let view = Self {
                        transposed,
                        flipped: [outer, inner],
                        padding,
                        stride,
                        part,
                        ..Self::default()
                    };
                    if let Some(view) = view
                        .shifted_to(value, start)
                        .filter(|view| view.shows(value, start))
                    {
                        views.extend([
                            view.clone(),
                            Self {
                                short_at_start: true,
                                ..view
                            },
                        ]);
                    }
                }
            }
        }
        views
    }

    fn shifted_to(self, value: &Json, start: &Board) -> Option<Self> {
        let (index, cell) = start.cells().enumerate().find(|(_, cell)| *cell != EMPTY)?;
        let size = dimensions(start);
        let shift = self
            .code(value, size, index / size.1, index % size.1)?
            .checked_sub(code_of(cell, start.spaced)?)?;
        // Numbers a constant apart are too often a coincidence, unless they are digits.
        (!start.spaced || shift == 0 || shift == i64::from(b'0')).then_some(Self { shift, ..self })
    }

    pub fn shows(&self, value: &Json, start: &Board) -> bool {
        let is_block = |code: Option<i64>| {
            start
                .cells()
                .any(|cell| cell != EMPTY && code_of(cell, start.spaced) == code)
        };
        let size = dimensions(start);
        start.rows.iter().enumerate().all(|(row, cells)| {
            cells.iter().enumerate().all(|(column, cell)| {
                match self.code(value, size, row, column) {
                    code if cell == EMPTY => !is_block(code),
                    code => code.is_some() && code == code_of(cell, start.spaced),
                }
            })
        })
    }

    pub fn codes(&self, value: &Json, start: &Board) -> Codes {
        let size = dimensions(start);
        let places = start
            .rows
            .iter()
            .enumerate()
            .flat_map(|(row, cells)| (0..cells.len()).map(move |column| (row, column)));
        places
            .map(|(row, column)| self.code(value, size, row, column))
            .collect()
    }

    fn code(
        &self,
        value: &Json,
        (height, width): (usize, usize),
        row: usize,
        column: usize,
    ) -> Option<i64> {
        let axes = if self.transposed {
            [(column, width), (row, height)]
        } else {
            [(row, height), (column, width)]
        };
        let place = |axis: usize| {
            let (index, length) = axes[axis];
            self.padding[axis]
                + if self.flipped[axis] {
                    length - 1 - index
                } else {
                    index
                }
        };
        let (outer, inner) = (place(0), place(1));
        let cell = match self.stride {
            Some(Stride::WidthPlus(extra)) => value.get(outer * (axes[1].1 + extra) + inner)?,
            Some(Stride::Fixed(stride)) => value.get(outer * stride + inner)?,
            None => {
                let line = value.get(outer)?;
                // A string of one character is written as a number.
                let items = line
                    .as_array()
                    .map_or(std::slice::from_ref(line), Vec::as_slice);
                let missing = if self.short_at_start {
                    (axes[1].1 + self.padding[1]).saturating_sub(items.len())
                } else {
                    0
                };
                items.get(inner.checked_sub(missing)?)?
            }
        };
        let cell = match cell {
            Json::Array(parts) => parts.get(self.part)?,
            Json::Object(parts) => parts.values().nth(self.part)?,
            plain => Some(plain).filter(|_| self.part == 0)?,
        };
        record::code(cell)?.checked_sub(self.shift)
    }
}
