//! The tables of numbers that lie in an array whose cells are not plain numbers.
//!
//! A `Shark[][]` has a table of sizes and a table of speeds. A grid of lists has a table of their
//! lengths, and `dist[n][m][2]` has two tables. Each such part is followed as a board of its own.

use indexmap::IndexSet;
use serde_json::Value as Json;

use super::record::code;
use super::table::{CellIndex, NumberTable};

/// A tuple or a last dimension has at most this many items. A longer one is a row of a layer.
const MAX_ITEMS: usize = 8;

/// Each further layer would be paired with every table of the other program.
const MAX_LAYERS: usize = 4;

/// Which numbers of an array make up a table.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Part {
    /// The cells themselves, `a[row][column]`.
    #[default]
    Whole,
    /// `a[row][column][index]`.
    Item(usize),
    /// `a[index][row][column]`.
    Layer(usize),
    /// `a[row][column].name`.
    Field(String),
    /// How many items the list `a[row][column]` has.
    Length,
}

impl Part {
    /// The parts of a variable that takes these `values`.
    pub fn all(values: &[&Json]) -> Vec<Self> {
        let mut fields = IndexSet::new();
        let mut lengths = IndexSet::new();
        let mut has_lists = false;
        for value in values {
            let mut lengths_here = IndexSet::new();
            for cell in items(value).iter().flat_map(items) {
                match cell {
                    Json::Object(object) => fields.extend(object.keys()),
                    Json::Array(list) if !list.iter().any(Json::is_string) => {
                        lengths_here.insert(list.len());
                    }
                    _ => {}
                }
            }
            has_lists |= lengths_here.len() > 1;
            lengths.extend(lengths_here);
        }
        let mut parts = vec![Self::Whole];
        parts.extend(fields.into_iter().cloned().map(Self::Field));
        match lengths.first() {
            None => {}
            Some(_) if has_lists => parts.extend([Self::Length, Self::Item(0)]),
            Some(&length) if lengths.len() == 1 && length <= MAX_ITEMS => {
                parts.extend((0..length).map(Self::Item));
            }
            Some(_) => parts.extend((0..MAX_LAYERS).map(Self::Layer)),
        }
        parts
    }

    /// This part of a recorded array, or `None` if the array has no such part.
    pub fn table(&self, value: &Json) -> Option<NumberTable> {
        match self {
            Self::Whole => NumberTable::of(value),
            Self::Layer(index) => NumberTable::of(value.get(index)?),
            Self::Item(index) => of_each_cell(value, |cell| cell.get(index).cloned()),
            Self::Field(name) => of_each_cell(value, |cell| cell.get(name).cloned()),
            Self::Length => of_each_cell(value, |cell| Some(items(cell).len().into())),
        }
    }

    /// The subscripts by which the program reaches a cell of this part, short of any field.
    pub fn subscripts(&self, (row, column): CellIndex) -> Vec<usize> {
        match *self {
            Self::Item(index) => vec![row, column, index],
            Self::Layer(index) => vec![index, row, column],
            Self::Whole | Self::Field(_) | Self::Length => vec![row, column],
        }
    }

    /// Whether the subscripts lead to the number itself, so that a tracer can replace it.
    pub fn is_writable(&self) -> bool {
        !matches!(self, Self::Field(_) | Self::Length)
    }
}

fn items(value: &Json) -> &[Json] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn of_each_cell(grid: &Json, pick: impl Fn(&Json) -> Option<Json>) -> Option<NumberTable> {
    let mut rows = Vec::new();
    let mut is_text = false;
    for recorded in grid.as_array()? {
        let mut row = Vec::new();
        for picked in recorded.as_array()?.iter().map(&pick) {
            is_text |= picked.as_ref().is_some_and(Json::is_string);
            row.push(picked.as_ref().and_then(code));
        }
        rows.push(row);
    }
    Some(NumberTable::new(rows, is_text))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// Each part of the first value that is a table, as its rows joined by `/`.
    fn tables(values: &[Json]) -> Vec<String> {
        let parts = Part::all(&values.iter().collect::<Vec<_>>());
        let tables = parts.iter().filter_map(|part| part.table(&values[0]));
        let text = |table: NumberTable| table.board(&table.whole()).lines().join("/");
        tables.map(text).collect()
    }

    #[test]
    fn objects_lists_and_layers_are_tables() {
        let sharks = json!([[{"size": 3, "speed": 1}, null]]);
        assert_eq!(tables(&[sharks]), ["3 .", "1 ."]);
        assert_eq!(tables(&[json!([[[5, 6], []]])]), ["2 0", "5 ."]);
        assert_eq!(tables(&[json!([[[1, 2], [3, 4]]])]), ["1 3", "2 4"]);
        let narrow = json!([[[1], [2]], [[3], [4]]]);
        let wide = json!([[[0, 0]], [[0, 0]]]);
        assert_eq!(tables(&[narrow, wide]), ["1/2", "3/4"]);
    }
}
