//! A variable's value as rows of numbers, in the program's own places.

use std::ops::Range;

use serde_json::Value as Json;

use super::record::code;
use crate::model::board::{Board, EMPTY};

/// `None` is a missing item, or one that is no whole number.
pub type Cell = Option<i64>;

/// Programs use such a number for "not reached".
const INFINITE: i64 = 1 << 62;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Table {
    pub height: usize,
    pub width: usize,
    cells: Vec<Cell>,
    /// Whether its numbers are the codes of characters.
    pub is_text: bool,
    /// Whether it is one list, and not a list of rows.
    pub is_flat: bool,
}

/// A rectangle of cells.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Area {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Table {
    pub fn new(rows: Vec<Vec<Cell>>, is_text: bool) -> Self {
        let (height, width) = (rows.len(), rows.iter().map(Vec::len).max().unwrap_or(0));
        let cells = rows
            .into_iter()
            .flat_map(|row| row.into_iter().chain(std::iter::repeat(None)).take(width));
        Self {
            height,
            width,
            cells: cells.collect(),
            is_text,
            is_flat: false,
        }
    }

    /// `None` for a string, and for anything deeper than rows.
    pub fn of(value: &Json) -> Option<Self> {
        let items = value.as_array()?;
        let is_flat = !items.iter().any(Json::is_array);
        let rows: Vec<&[Json]> = match is_flat {
            true => vec![items],
            false => items
                .iter()
                .map(|row| {
                    row.as_array()
                        .map_or(std::slice::from_ref(row), Vec::as_slice)
                })
                .collect(),
        };
        let cell = |cell: &Json| match cell {
            Json::Object(_) => None,
            // A number that was read as a word, and left so.
            Json::Array(word) => Some(Some(spelt_number(word)?)),
            plain => Some(code(plain)),
        };
        let cells = rows
            .iter()
            .map(|row| row.iter().map(cell).collect())
            .collect::<Option<_>>()?;
        let is_text = rows.iter().copied().flatten().any(Json::is_string);
        Some(Self {
            is_flat,
            ..Self::new(cells, is_text)
        })
        .filter(|table| table.width > 0 && !(is_flat && is_text))
    }

    pub fn whole(&self) -> Area {
        Area {
            rows: 0..self.height,
            columns: 0..self.width,
        }
    }

    pub fn get(&self, (row, column): (usize, usize)) -> Cell {
        if row < self.height && column < self.width {
            self.cells[row * self.width + column]
        } else {
            None
        }
    }

    pub fn is_uniform(&self) -> bool {
        self.cells.windows(2).all(|pair| pair[0] == pair[1])
    }

    /// A local array of C's starts with pieces of addresses in it.
    pub fn looks_uninitialised(&self) -> bool {
        self.cells
            .iter()
            .flatten()
            .any(|number| number.unsigned_abs() > 1 << 14)
    }

    /// The smallest area that has every cell in which the two differ.
    pub fn difference(&self, other: &Self) -> Area {
        Area::around(
            self.whole()
                .with(&other.whole())
                .places()
                .filter(|&at| self.get(at) != other.get(at)),
        )
    }

    pub fn board(&self, area: &Area) -> Board {
        self.drawn(area, |at| self.get(at))
    }

    /// Any cells, spelt as this table's are.
    pub fn drawn(&self, area: &Area, cell_at: impl Fn((usize, usize)) -> Cell) -> Board {
        let row = |row| {
            area.columns
                .clone()
                .map(|column| self.spell(cell_at((row, column))))
                .collect()
        };
        Board {
            rows: area.rows.clone().map(row).collect(),
            spaced: true,
        }
    }

    pub fn spell(&self, cell: Cell) -> String {
        match cell {
            None => EMPTY.into(),
            Some(32) if self.is_text => "␣".into(),
            Some(code @ 33..127) if self.is_text => char::from(code as u8).into(),
            Some(INFINITE..) => "∞".into(),
            Some(number) if number <= -INFINITE => "-∞".into(),
            Some(number) => number.to_string(),
        }
    }
}

fn spelt_number(word: &[Json]) -> Option<i64> {
    let characters = word
        .iter()
        .map(|it| char::from_u32(it.as_str()?.parse().ok()?));
    characters.collect::<Option<String>>()?.parse().ok()
}

impl Area {
    pub fn around(places: impl Iterator<Item = (usize, usize)>) -> Self {
        places.fold(Self::default(), |area, (row, column)| {
            area.with(&Self {
                rows: row..row + 1,
                columns: column..column + 1,
            })
        })
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty() || self.columns.is_empty()
    }

    /// In reading order.
    pub fn places(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let columns = self.columns.clone();
        self.rows
            .clone()
            .flat_map(move |row| columns.clone().map(move |column| (row, column)))
    }

    /// The smallest area that has both.
    pub fn with(&self, other: &Self) -> Self {
        let span = |one: &Range<usize>, other: &Range<usize>| {
            one.start.min(other.start)..one.end.max(other.end)
        };
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other.clone(),
            (_, true) => self.clone(),
            _ => Self {
                rows: span(&self.rows, &other.rows),
                columns: span(&self.columns, &other.columns),
            },
        }
    }

    pub fn within(&self, other: &Self) -> Self {
        let shared = |one: &Range<usize>, other: &Range<usize>| {
            one.start.max(other.start)..one.end.min(other.end)
        };
        Self {
            rows: shared(&self.rows, &other.rows),
            columns: shared(&self.columns, &other.columns),
        }
    }

    pub fn covers(&self, other: &Self) -> bool {
        other.is_empty() || self.within(other) == *other
    }
}
