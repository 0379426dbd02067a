//! The ways in which a variable may lay out a board that is known from the input.
//!
//! Each of these arrays holds the board whose rows are `AB` and `CD`, under a different [`View`]:
//!
//! ```text
//! ["AB", "CD"]          as it is
//! ["CA", "DB"]          as columns, from the bottom up
//! [0, 1, 2, 3]          in one list, with 'A' subtracted
//! ```
//!
//! [`View::showing`] tries every view on a recorded value. A view that shows the input's board can
//! then read the variable's later values.

use serde_json::Value as Json;

use super::record::{self, items_of};
use super::shape::{MAX_PADDING, number_or_letter};
use super::table::{Area, CellIndex, CellValue};
use crate::model::board::{Board, EMPTY};

/// A board's cells as the program's numbers, in reading order.
pub type BoardCodes = Vec<CellValue>;

/// The probes record this many items of a flat list for each row, so no longer stride can be read.
const MAX_STRIDE: usize = 40;

/// Of a cell that is a tuple or an object, such as `(letter, is_marked)`, this many parts are
/// tried.
const MAX_CELL_PARTS: usize = 3;

/// One way to find the cells of a board in an array.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct View {
    /// Whether the array is indexed by column first.
    transposed: bool,
    /// How the first index runs.
    outer: IndexOrder,
    /// How the second index runs.
    inner: IndexOrder,
    /// For a board in one flat list, how far apart its rows are.
    stride: Option<Stride>,
    /// Whether a short row lacks its first items rather than its last.
    short_at_start: bool,
    /// Which part of a tuple or an object is the cell.
    part: usize,
    /// What the program added to each cell's code, as in `c - 'A'`.
    shift: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct IndexOrder {
    /// The width of the border before the first cell.
    padding: usize,
    backwards: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stride {
    /// The board's width, plus this many cells of border.
    WidthPlus(usize),
    /// A constant, in a list that is sized for the largest input.
    Fixed(usize),
}

/// The number by which a program would hold a cell of `board`: a letter's code, or a number itself.
pub fn code_of(cell: &str, board: &Board) -> Option<i64> {
    if board.spaced {
        return number_or_letter(cell);
    }
    Some(cell.parse::<char>().ok()? as i64)
}

impl View {
    /// Every view under which `value` is the board `start`, the plainest first.
    pub fn showing(value: &Json, start: &Board) -> Vec<Self> {
        let mut views = Vec::new();
        for stride in strides(value, start) {
            for part in 0..MAX_CELL_PARTS {
                for mut view in Self::arrangements() {
                    view.stride = stride;
                    view.part = part;
                    let Some(shift) = view.shift_to(value, start) else {
                        continue;
                    };
                    view.shift = shift;
                    if view.shows(value, start) {
                        // The input has no short row, so it cannot tell these two apart.
                        views.push(view);
                        view.short_at_start = true;
                        views.push(view);
                    }
                }
            }
        }
        views
    }

    /// Each of the eight rotations and reflections, inside each border.
    fn arrangements() -> impl Iterator<Item = Self> {
        let order = |padding, backwards| IndexOrder { padding, backwards };
        let paddings = Area::corner(MAX_PADDING + 1, MAX_PADDING + 1).indices();
        paddings.flat_map(move |(outer_padding, inner_padding)| {
            (0..8).map(move |bits| Self {
                transposed: bits & 1 != 0,
                outer: order(outer_padding, bits & 2 != 0),
                inner: order(inner_padding, bits & 4 != 0),
                ..Self::default()
            })
        })
    }

    /// The shift under which `value` has the first cell of `start` that is not empty.
    fn shift_to(&self, value: &Json, start: &Board) -> Option<i64> {
        let (place, cell) = start.cells().enumerate().find(|(_, cell)| *cell != EMPTY)?;
        let size = [start.height(), start.width()];
        let held = self.code(value, size, (place / size[1], place % size[1]))?;
        let shift = held.checked_sub(code_of(cell, start)?)?;
        // Numbers are too often a constant apart by chance, so only digits as characters count.
        (!start.spaced || shift == 0 || shift == i64::from(b'0')).then_some(shift)
    }

    /// Whether `value` is the board `start`. An empty cell may hold any code that no other cell
    /// has.
    pub fn shows(&self, value: &Json, start: &Board) -> bool {
        let is_in_use = |code| {
            let mut filled = start.cells().filter(|&cell| cell != EMPTY);
            filled.any(|cell| code_of(cell, start) == code)
        };
        let mut pairs = start.cells().zip(self.read(value, start));
        pairs.all(|(cell, code)| match cell {
            EMPTY => !is_in_use(code),
            _ => code.is_some() && code == code_of(cell, start),
        })
    }

    /// Reads `value` as a board of the same shape as `start`.
    pub fn codes(&self, value: &Json, start: &Board) -> BoardCodes {
        self.read(value, start).collect()
    }

    fn read(&self, value: &Json, start: &Board) -> impl Iterator<Item = CellValue> {
        let size = [start.height(), start.width()];
        start.rows.iter().enumerate().flat_map(move |(row, cells)| {
            (0..cells.len()).map(move |column| self.code(value, size, (row, column)))
        })
    }

    /// One cell of a board that has this height and width.
    fn code(&self, value: &Json, [height, width]: [usize; 2], index: CellIndex) -> CellValue {
        let (row, column) = index;
        let item = if self.transposed {
            self.item(value, [width, height], (column, row))?
        } else {
            self.item(value, [height, width], (row, column))?
        };
        let cell = match item {
            Json::Array(parts) => parts.get(self.part)?,
            Json::Object(parts) => parts.values().nth(self.part)?,
            plain if self.part == 0 => plain,
            _ => return None,
        };
        record::code(cell)?.checked_sub(self.shift)
    }

    /// `lengths` and `index` are already in the order in which the program indexes its array.
    fn item<'v>(&self, value: &'v Json, lengths: [usize; 2], index: CellIndex) -> Option<&'v Json> {
        let [outer_length, inner_length] = lengths;
        let outer = self.outer.place(index.0, outer_length);
        let inner = self.inner.place(index.1, inner_length);
        match self.stride {
            Some(Stride::WidthPlus(border)) => value.get(outer * (inner_length + border) + inner),
            Some(Stride::Fixed(stride)) => value.get(outer * stride + inner),
            None if self.short_at_start => {
                let items = items_of(value.get(outer)?);
                let missing = (inner_length + self.inner.padding).saturating_sub(items.len());
                items.get(inner.checked_sub(missing)?)
            }
            None => items_of(value.get(outer)?).get(inner),
        }
    }
}

impl IndexOrder {
    /// Where the array has item `index` of the board's `length`.
    fn place(self, index: usize, length: usize) -> usize {
        if self.backwards {
            return self.padding + length - 1 - index;
        }
        self.padding + index
    }
}

/// The strides worth trying on `value`. A list of rows has only `None`.
fn strides(value: &Json, start: &Board) -> Vec<Option<Stride>> {
    let items = value.as_array().map_or(&[][..], Vec::as_slice);
    let Some(first) = items.first() else {
        return Vec::new();
    };
    if record::code(first).is_none() {
        return vec![None];
    }
    let shorter_side = start.height().min(start.width());
    let longer_side = start.height().max(start.width());
    let widest_border = 2 * MAX_PADDING;
    let longest_that_fits = items.len() / (shorter_side.max(2) - 1);
    let fixed = longer_side + widest_border + 1..=longest_that_fits.min(MAX_STRIDE);
    let by_width = (0..=widest_border).map(Stride::WidthPlus);
    by_width.chain(fixed.map(Stride::Fixed)).map(Some).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_view_that_shows_the_input_reads_later_values_too() {
        let start = Board::from_lines(&["AB", "CD"], false);
        let view = View::showing(&json!([[2, 0], [3, 1]]), &start)[0];
        let later = view.codes(&json!([[0], [3, 1]]), &start);
        assert_eq!(later, [None, Some(66), Some(65), Some(68)]);
    }
}
