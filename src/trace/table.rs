//! A recorded array as a rectangle of numbers, indexed as the program indexes it.
//!
//! `[[1, 2], [3]]` becomes two rows of two cells, of which the last is `None`. A list of strings
//! becomes rows of character codes, and a flat list becomes a single row.

use std::ops::Range;

use serde_json::Value as Json;

use super::record::{code, items_of};
use crate::model::board::{Board, EMPTY};

/// A number or a character's code. `None` is a missing item, or an item that is no whole number.
pub type CellValue = Option<i64>;

/// A row and a column.
pub type CellIndex = (usize, usize);

/// Programs use a number this large for "not reached", so it is drawn as ∞.
const INFINITE: i64 = 1 << 62;

/// A number this large that fills a new table also means "not reached", as 987654321 often does.
const LEAST_SENTINEL: u64 = 999_999;

/// A cell beyond this is taken for a piece of an address. Small inputs rarely give larger numbers.
const LARGEST_LIKELY_CELL: u64 = 1 << 14;

/// One value of an array of one or two dimensions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct NumberTable {
    pub height: usize,
    pub width: usize,
    cells: Vec<CellValue>,
    /// Whether the numbers are the codes of characters.
    pub is_text: bool,
    /// Whether the array is one list, and not a list of rows.
    pub is_flat: bool,
}

impl NumberTable {
    /// A table of rows, whose numbers are the codes of characters if it `is_text`. Short rows are
    /// filled up with `None`.
    pub fn new(rows: Vec<Vec<CellValue>>, is_text: bool) -> Self {
        let height = rows.len();
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut cells = Vec::with_capacity(height * width);
        for mut row in rows {
            row.resize(width, None);
            cells.extend(row);
        }
        Self {
            height,
            width,
            cells,
            is_text,
            is_flat: false,
        }
    }

    /// A single number, as a table of one cell.
    pub fn of_one(cell: CellValue) -> Self {
        let is_text = false;
        Self::new(vec![vec![cell]], is_text)
    }

    /// Reads a recorded array. An array of objects and an array of three dimensions are no tables.
    pub fn of(value: &Json) -> Option<Self> {
        let items = value.as_array()?;
        let is_flat = !items.iter().any(Json::is_array);
        let recorded_rows: Vec<&[Json]> = if is_flat {
            vec![items]
        } else {
            items.iter().map(items_of).collect()
        };
        let mut rows = Vec::new();
        let mut is_text = false;
        for recorded in recorded_rows {
            let mut row = Vec::with_capacity(recorded.len());
            for cell in recorded {
                is_text |= cell.is_string();
                row.push(match cell {
                    Json::Array(word) if word.iter().all(Json::is_string) => number_in_word(word),
                    Json::Array(_) | Json::Object(_) => return None,
                    plain => code(plain),
                });
            }
            rows.push(row);
        }
        let mut table = Self::new(rows, is_text);
        table.is_flat = is_flat;
        Some(table)
    }

    /// The cells of a board that a program printed, or that an input holds. An empty cell is `None`.
    pub fn of_board(board: &Board) -> Self {
        let cell_value = |cell: &String| match cell.as_str() {
            EMPTY => None,
            _ if board.spaced => number_or_letter(cell),
            _ => Some(cell.chars().next()? as i64),
        };
        let row_values = |row: &Vec<String>| row.iter().map(cell_value).collect();
        Self::new(board.rows.iter().map(row_values).collect(), !board.spaced)
    }

    /// Whether this is an empty array or a lone string, which nobody would call a table.
    pub fn is_empty_or_a_string(&self) -> bool {
        self.width == 0 || (self.is_flat && self.is_text)
    }

    /// The area of all the cells.
    pub fn whole(&self) -> Area {
        Area::corner(self.height, self.width)
    }

    /// A cell's value, which is `None` outside the table.
    pub fn get(&self, (row, column): CellIndex) -> CellValue {
        if row >= self.height || column >= self.width {
            return None;
        }
        self.cells[row * self.width + column]
    }

    /// Replaces a cell, which must be inside the table.
    pub fn set(&mut self, (row, column): CellIndex, value: CellValue) {
        self.cells[row * self.width + column] = value;
    }

    /// The values in `area`, in reading order.
    pub fn cells_in(&self, area: &Area) -> impl Iterator<Item = CellValue> + use<'_> {
        area.indices().map(|index| self.get(index))
    }

    /// Whether every cell has the same value.
    pub fn is_uniform(&self) -> bool {
        self.cells.array_windows().all(|[one, next]| one == next)
    }

    /// Whether the cells look like the leftover addresses that a local array starts with in C.
    pub fn looks_uninitialised(&self) -> bool {
        let mut numbers = self.cells.iter().flatten();
        numbers.any(|number| number.unsigned_abs() > LARGEST_LIKELY_CELL)
    }

    /// The part in use of an array that is sized for the largest input. The last cell is taken to
    /// hold the value that fills the rest. The table must not be empty.
    pub fn filled_area(&self) -> Area {
        let filler = self.get((self.height - 1, self.width - 1));
        self.whole().around(|index| self.get(index) != filler)
    }

    /// The smallest area that has every cell in which the two tables differ.
    pub fn difference(&self, other: &Self) -> Area {
        let both = self.whole().union(&other.whole());
        both.around(|index| self.get(index) != other.get(index))
    }

    /// The cells in `area`, as a report draws them.
    pub fn board(&self, area: &Area) -> Board {
        self.draw(area, self.cells_in(area))
    }

    /// Draws any `cells` as this table's would be drawn. They fill `area` in reading order.
    pub fn draw(&self, area: &Area, cells: impl Iterator<Item = CellValue>) -> Board {
        let mut spelt = cells.map(|cell| self.spell(cell));
        let mut rows = Vec::new();
        for _ in area.rows.clone() {
            rows.push(spelt.by_ref().take(area.columns.len()).collect());
        }
        Board { rows, spaced: true }
    }

    /// A value as a report shows it: as a character if the table is text, or else as a number.
    pub fn spell(&self, cell: CellValue) -> String {
        let Some(number) = cell else {
            return EMPTY.into();
        };
        match u8::try_from(number) {
            Ok(b' ') if self.is_text => "␣".into(),
            Ok(byte) if self.is_text && byte.is_ascii_graphic() => char::from(byte).into(),
            _ if self.is_sentinel(number) && number > 0 => "∞".into(),
            _ if self.is_sentinel(number) => "-∞".into(),
            _ => number.to_string(),
        }
    }

    /// Whether `number` stands for "not reached" in a variable that starts as this table.
    pub fn is_sentinel(&self, number: i64) -> bool {
        let size = number.unsigned_abs();
        if size >= INFINITE.unsigned_abs() || number == i64::from(i32::MAX) {
            return true;
        }
        // A table of real values that large has several of them.
        let cells = self.cells.iter().flatten();
        let mut large = cells.filter(|cell| cell.unsigned_abs() >= LEAST_SENTINEL);
        size >= LEAST_SENTINEL && large.clone().count() > 1 && large.all(|&cell| cell == number)
    }
}

/// The value of a word such as `12`, or the code of a single letter such as `A`.
pub fn number_or_letter(word: &str) -> Option<i64> {
    let letter = || Some(word.parse::<char>().ok()? as i64);
    word.parse().ok().or_else(letter)
}

/// The value of a cell such as `"12"`, which the program read as a word and never converted.
fn number_in_word(codes: &[Json]) -> Option<i64> {
    let mut word = String::new();
    for code in codes {
        word.push(char::from_u32(code.as_str()?.parse().ok()?)?);
    }
    word.parse().ok()
}

/// A rectangle of cells.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Area {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Area {
    /// The rectangle of this size that starts at the cell `(top, left)`.
    pub fn at((top, left): CellIndex, height: usize, width: usize) -> Self {
        Self {
            rows: top..top + height,
            columns: left..left + width,
        }
    }

    /// The rectangle of this size that starts at the first cell.
    pub fn corner(height: usize, width: usize) -> Self {
        Self::at((0, 0), height, width)
    }

    /// The smallest rectangle around this area's cells that are `wanted`.
    pub fn around(&self, wanted: impl Fn(CellIndex) -> bool) -> Self {
        let mut found = Self::default();
        for index in self.indices().filter(|&index| wanted(index)) {
            found = found.union(&Self::at(index, 1, 1));
        }
        found
    }

    /// How many cells the area has.
    pub fn size(&self) -> usize {
        self.rows.len() * self.columns.len()
    }

    /// Whether the area has no cell.
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty() || self.columns.is_empty()
    }

    /// Every cell's index, in reading order.
    pub fn indices(&self) -> impl Iterator<Item = CellIndex> + use<> {
        let Self { rows, columns } = self.clone();
        rows.flat_map(move |row| columns.clone().map(move |column| (row, column)))
    }

    /// The index of the cell at this place in reading order.
    pub fn index_at(&self, place: usize) -> CellIndex {
        let width = self.columns.len();
        (
            self.rows.start + place / width,
            self.columns.start + place % width,
        )
    }

    /// The same cells, with rows and columns exchanged.
    pub fn transposed(&self) -> Self {
        Self {
            rows: self.columns.clone(),
            columns: self.rows.clone(),
        }
    }

    /// The smallest rectangle that covers both areas.
    pub fn union(&self, other: &Self) -> Self {
        if self.is_empty() {
            return other.clone();
        }
        if other.is_empty() {
            return self.clone();
        }
        let span = |a: &Range<usize>, b: &Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        Self {
            rows: span(&self.rows, &other.rows),
            columns: span(&self.columns, &other.columns),
        }
    }

    /// The cells that are in both areas.
    pub fn intersection(&self, other: &Self) -> Self {
        let shared = |a: &Range<usize>, b: &Range<usize>| a.start.max(b.start)..a.end.min(b.end);
        Self {
            rows: shared(&self.rows, &other.rows),
            columns: shared(&self.columns, &other.columns),
        }
    }

    /// Whether every cell of `other` is in this area.
    pub fn covers(&self, other: &Self) -> bool {
        other.is_empty() || self.intersection(other) == *other
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_number_that_means_not_reached_is_drawn_as_infinity() {
        let drawn = |value| {
            let table = NumberTable::of(&value).unwrap();
            table.board(&table.whole()).lines().concat()
        };
        assert_eq!(drawn(json!([0, 2147483647])), "0 ∞");
        assert_eq!(drawn(json!([0, 1000000007, 1000000007])), "0 ∞ ∞");
        assert_eq!(drawn(json!([5000000, 7000000])), "5000000 7000000");
    }
}
