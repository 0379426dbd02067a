//! The ways in which a variable may lay out the grid of the input.
//!
//! Each of these arrays holds the grid whose rows are `AB` and `CD`, under a different [`View`]:
//!
//! ```text
//! ["AB", "CD"]          as it is
//! ["CA", "DB"]          as columns, from the bottom up
//! [0, 1, 2, 3]          in one list, with 'A' subtracted
//! ```
//!
//! [`View::showing`] tries every view on a recorded table. A view that shows the grid then reads
//! the variable's later values, the right way up and without their border.

use super::shape::MAX_PADDING;
use super::table::{Area, CellIndex, CellValue, NumberTable};

/// The probes record this many items of a flat list for each row, so no longer stride can be read.
const MAX_STRIDE: usize = 40;

/// One way to find the cells of a grid in a table.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct View {
    /// Whether the table is indexed by column first.
    transposed: bool,
    /// How the first index runs.
    outer: IndexOrder,
    /// How the second index runs.
    inner: IndexOrder,
    /// For a grid in one flat list, how far apart its rows are.
    stride: Option<Stride>,
    /// Whether a short row lacks its first items rather than its last.
    short_at_start: bool,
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
    /// The grid's width, plus this many cells of border.
    WidthPlus(usize),
    /// A constant, in a list that is sized for the largest input.
    Fixed(usize),
}

impl View {
    /// Every view under which `table` is `grid`, the plainest first.
    pub fn showing(table: &NumberTable, grid: &NumberTable) -> Vec<Self> {
        let mut views = Vec::new();
        for stride in strides(table, grid) {
            for mut view in Self::arrangements() {
                view.stride = stride;
                let Some(shift) = view.shift_to(table, grid) else {
                    continue;
                };
                view.shift = shift;
                if view.shows(table, grid) {
                    // The input has no short row, so it cannot tell these two apart.
                    views.push(view);
                    view.short_at_start = stride.is_none();
                    views.push(view);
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

    /// The shift under which `table` has the first cell of `grid` that is not empty.
    fn shift_to(&self, table: &NumberTable, grid: &NumberTable) -> Option<i64> {
        let area = grid.whole();
        let first = area.indices().find(|&cell| grid.get(cell).is_some())?;
        let held = self.get(table, &area, first)?;
        let shift = held.checked_sub(grid.get(first)?)?;
        // Numbers are too often a constant apart by chance, so only digits as characters count.
        (grid.is_text || shift == 0 || shift == i64::from(b'0')).then_some(shift)
    }

    /// Whether `table` is `grid`. An empty cell may hold any value that no other cell has.
    pub fn shows(&self, table: &NumberTable, grid: &NumberTable) -> bool {
        let area = grid.whole();
        area.indices().all(|cell| {
            let held = self.get(table, &area, cell);
            let code = held.and_then(|held| held.checked_sub(self.shift));
            match grid.get(cell) {
                None => code.is_none() || !grid.cells_in(&area).any(|other| other == code),
                given => code == given,
            }
        })
    }

    /// The cells of a grid that fills `area`, in the program's own values.
    pub fn read(&self, table: &NumberTable, area: &Area) -> NumberTable {
        let mut rows = Vec::new();
        for row in area.rows.clone() {
            let columns = area.columns.clone();
            let cells = columns.map(|column| self.get(table, area, (row, column)));
            rows.push(cells.collect());
        }
        NumberTable::new(rows, table.is_text)
    }

    /// Where the table has the grid's first cell, if it keeps the grid the right way up.
    pub fn origin(&self) -> Option<CellIndex> {
        let is_turned = self.transposed || self.outer.backwards || self.inner.backwards;
        (!is_turned && self.stride.is_none()).then_some((self.outer.padding, self.inner.padding))
    }

    /// Whether the grid lies in one flat list.
    pub fn is_flat(&self) -> bool {
        self.stride.is_some()
    }

    /// Where the table has a `cell` of a grid that fills `area`, while none of its rows is short.
    pub fn index(&self, area: &Area, (row, column): CellIndex) -> CellIndex {
        let (outer, inner) = if self.transposed {
            (column, row)
        } else {
            (row, column)
        };
        let [outer_length, inner_length] = self.lengths(area);
        let outer = self.outer.place(outer, outer_length);
        let inner = self.inner.place(inner, inner_length);
        match self.stride {
            Some(Stride::WidthPlus(border)) => (0, outer * (inner_length + border) + inner),
            Some(Stride::Fixed(stride)) => (0, outer * stride + inner),
            None => (outer, inner),
        }
    }

    fn get(&self, table: &NumberTable, area: &Area, cell: CellIndex) -> CellValue {
        let (outer, inner) = self.index(area, cell);
        if !self.short_at_start {
            return table.get((outer, inner));
        }
        let [_, inner_length] = self.lengths(area);
        let columns = 0..inner_length + self.inner.padding;
        let is_missing = |&column: &usize| table.get((outer, column)).is_none();
        let missing = columns.rev().take_while(is_missing).count();
        table.get((outer, inner.checked_sub(missing)?))
    }

    /// The grid's sides, in the order in which the program indexes its array.
    fn lengths(&self, area: &Area) -> [usize; 2] {
        if self.transposed {
            return [area.columns.len(), area.rows.len()];
        }
        [area.rows.len(), area.columns.len()]
    }
}

impl IndexOrder {
    /// Where the array has item `index` of the grid's `length`.
    fn place(self, index: usize, length: usize) -> usize {
        if self.backwards {
            return self.padding + length - 1 - index;
        }
        self.padding + index
    }
}

/// The strides worth trying on `table`. A list of rows has only `None`.
fn strides(table: &NumberTable, grid: &NumberTable) -> Vec<Option<Stride>> {
    if !table.is_flat {
        return vec![None];
    }
    let shorter_side = grid.height.min(grid.width);
    let longer_side = grid.height.max(grid.width);
    let widest_border = 2 * MAX_PADDING;
    let longest_that_fits = table.width / (shorter_side.max(2) - 1);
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
        let table = |value| NumberTable::of(&value).unwrap();
        let grid = table(json!([["65", "66"], ["67", "68"]]));
        let view = View::showing(&table(json!([[2, 0], [3, 1]])), &grid)[0];
        let later = view.read(&table(json!([[0], [3, 1]])), &grid.whole());
        assert_eq!(later.board(&grid.whole()).lines(), [". 1", "0 3"]);
    }
}
