//! Guesses from an input how large a program's boards will be.
//!
//! Programs often size an array for the largest legal input, so the probes record only a corner of
//! it. An input with a grid of 3×4 needs a corner of 4 cells a side, and a margin for a border.

use super::table::{CellValue, NumberTable, number_or_letter};
use crate::model::value::{Input, Value};
use crate::schema::{Param, Schema};

/// Nobody could read a board with a longer side.
pub const MAX_SIDE: usize = 50;

/// The widest border that a program is expected to put around its board.
pub const MAX_PADDING: usize = 2;

/// How many rows and columns are recorded beyond the board's own, to leave room for a border.
pub const MARGIN: usize = MAX_PADDING + 1;

/// The least side that is recorded when the input has no grid, whose board may have a fixed size.
const LEAST_SIDE: usize = 10;

/// Fewer rows or columns than this are too often a few numbers that happen to be equally long.
const LEAST_BLOCK: usize = 4;

/// What one input says of the board.
#[derive(Clone)]
pub struct InputShape {
    /// The first argument that looks like a board.
    pub grid: Option<NumberTable>,
    /// Without a grid, the two numbers that most likely are the board's height and width.
    pub sizes: Option<[usize; 2]>,
    /// How many rows and columns of an array the probes must record.
    pub side: usize,
}

impl InputShape {
    /// Looks at the first test in `input`. Without a schema that fits, nothing is known of it.
    pub fn of(input: &Input, schema: Option<&Schema>) -> Self {
        let tests = schema.and_then(|schema| schema.read(input).ok());
        let first_test = tests.iter().flatten().take(1);
        let params = schema.iter().flat_map(|schema| &schema.params);
        let mut sizes = Vec::new();
        for (param, value) in params.zip(first_test.flat_map(Input::arguments)) {
            if let Some(grid) = grid(param, value) {
                return Self::of_grid(grid);
            }
            let number = value.as_int().and_then(|number| number.try_into().ok());
            sizes.extend(number.or(value.length()).filter(|&size| size <= MAX_SIDE));
        }
        if let Some(grid) = block_of_words(input) {
            return Self::of_grid(grid);
        }
        // A first line such as `n m` gives the height and the width. A lone `n` gives both.
        let first_line = schema.and_then(|schema| schema.layout.as_ref()?.lines.first());
        let may_give_width = first_line.is_none_or(|line| line.contains(' '));
        Self {
            grid: None,
            sizes: match sizes[..] {
                [] => None,
                [height, width, ..] if may_give_width => Some([height, width]),
                [side, ..] => Some([side, side]),
            },
            side: sizes.into_iter().fold(LEAST_SIDE, usize::max) + MARGIN,
        }
    }

    /// The shape of an input whose board starts as `grid`.
    pub fn of_grid(grid: NumberTable) -> Self {
        Self {
            side: grid.height.max(grid.width) + MARGIN,
            grid: Some(grid),
            sizes: None,
        }
    }

    /// Whether the board would be too large to show.
    pub fn is_too_large(&self) -> bool {
        self.side > MAX_SIDE + MARGIN
    }
}

/// A board of a fixed size has no count before it, so no inferred schema describes it. It shows as
/// several lines in a row that are each one word of the same length.
fn block_of_words(input: &Input) -> Option<NumberTable> {
    let Input::Text(text) = input else {
        return None;
    };
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let is_row = |line: &str| line.len() >= LEAST_BLOCK && !line.contains(' ');
    let blocks = lines.chunk_by(|one, next| is_row(one) && is_row(next) && one.len() == next.len());
    let block = blocks.max_by_key(|block| block.len())?;
    let rows = block.iter().map(|line| codes(line)).collect();
    let is_text = true;
    (block.len() >= LEAST_BLOCK).then(|| NumberTable::new(rows, is_text))
}

/// An argument as a board, if it is a rectangle of numbers or characters.
fn grid(param: &Param, value: &Value) -> Option<NumberTable> {
    let is_fixed = |dimension: usize| {
        let size = param.size.get(dimension);
        size.is_some_and(|size| size.constant().is_some())
    };
    // Any number of rows of one fixed width is a list of records, such as coordinates.
    if !is_fixed(0) && is_fixed(1) {
        return None;
    }
    let rows: Vec<_> = value.items().iter().map(row).collect::<Option<_>>()?;
    let width = rows.first()?.len();
    if rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let is_text = !value.strings().is_empty();
    Some(NumberTable::new(rows, is_text))
}

fn row(value: &Value) -> Option<Vec<CellValue>> {
    let cell = |cell: &Value| match cell {
        Value::Str(word) => number_or_letter(word),
        number => number.as_int(),
    };
    match value {
        Value::Str(text) if !text.contains(' ') => Some(codes(text)),
        Value::Array(cells) => cells.iter().map(|each| cell(each).map(Some)).collect(),
        _ => None,
    }
}

fn codes(text: &str) -> Vec<CellValue> {
    text.chars().map(|letter| Some(letter as i64)).collect()
}
