//! What an input says of the size of the boards that a program will make for it.

use super::table::{Cell, Table};
use crate::model::value::{Input, Value};
use crate::schema::{Param, Schema};

/// Nobody could read a larger board.
pub const MAX_SIDE: usize = 50;
/// Room for a border around the board.
const MARGIN: usize = 3;
/// For a board whose size the input does not state.
const LEAST_SIDE: usize = 10;

#[derive(Clone, Default)]
pub struct InputShape {
    pub grid: Option<Table>,
    /// Without a grid, the numbers that most likely are a board's height and width.
    pub sizes: Option<[usize; 2]>,
    /// How many rows and columns of an array the probes must record.
    pub side: usize,
}

impl InputShape {
    pub fn of(input: &Input, schema: Option<&Schema>) -> Self {
        let test = schema.and_then(|schema| schema.read(input).ok()?.into_iter().next());
        let params = schema.iter().flat_map(|schema| &schema.params);
        let arguments: Vec<(&Param, &Value)> =
            params.zip(test.iter().flat_map(Input::arguments)).collect();
        if let Some(grid) = arguments
            .iter()
            .find_map(|(param, value)| grid(param, value))
        {
            return Self {
                side: grid.height.max(grid.width) + MARGIN,
                grid: Some(grid),
                sizes: None,
            };
        }
        let size = |value: &Value| {
            value
                .as_int()
                .and_then(|it| it.try_into().ok())
                .or(value.length())
        };
        let on_first_line = schema
            .and_then(|it| it.layout.as_ref()?.lines.first())
            .map_or(2, |it| it.split(' ').count());
        let sizes: Vec<usize> = arguments
            .iter()
            .filter_map(|(_, value)| size(value))
            .filter(|&it| it <= MAX_SIDE)
            .collect();
        let first = &sizes[..sizes.len().min(on_first_line).min(2)];
        Self {
            grid: None,
            sizes: first
                .first()
                .zip(first.last())
                .map(|(&height, &width)| [height, width]),
            side: sizes.iter().copied().fold(LEAST_SIDE, usize::max) + MARGIN,
        }
    }

    pub fn is_too_large(&self) -> bool {
        self.side > MAX_SIDE + MARGIN
    }
}

/// Any number of rows of one fixed width are records, such as coordinates.
fn grid(param: &Param, value: &Value) -> Option<Table> {
    let is_fixed = |level: usize| {
        param
            .size
            .get(level)
            .is_some_and(|size| size.constant().is_some())
    };
    let cell = |cell: &Value| match cell {
        Value::Str(word) => word
            .parse()
            .ok()
            .or(word.parse::<char>().ok().map(|c| i64::from(u32::from(c)))),
        number => number.as_int(),
    };
    let row = |row: &Value| match row {
        Value::Str(text) if !text.contains(' ') => Some(
            text.chars()
                .map(|c| Some(i64::from(u32::from(c))))
                .collect(),
        ),
        Value::Array(cells) => cells
            .iter()
            .map(|it| cell(it).map(Some))
            .collect::<Option<Vec<Cell>>>(),
        _ => None,
    };
    let rows: Vec<Vec<Cell>> = value.items().iter().map(row).collect::<Option<_>>()?;
    let is_even = !rows.is_empty() && rows.iter().all(|row| row.len() == rows[0].len());
    (is_even && (is_fixed(0) || !is_fixed(1)))
        .then(|| Table::new(rows, !value.strings().is_empty()))
}
