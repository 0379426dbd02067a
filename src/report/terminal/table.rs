//! A table, turned or cut into bands until it fits the page.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::page::{BOLD, FAINT, PLAIN, Page, WIDTH};
use crate::report::grid::{Cell, Grid};
use crate::text;

const GUTTER: usize = 2;
const MAX_COLUMN_WIDTH: usize = 32;

struct Table {
    grid: Grid,
    widths: Vec<usize>,
    /// The columns that are drawn together, each time beside the first.
    bands: Vec<Range<usize>>,
}

/// Draws whichever of `grids` needs the fewest bands, either way round.
pub fn draw(page: &mut Page, grids: impl IntoIterator<Item = Grid>) {
    let tables = grids.into_iter().flat_map(|grid| {
        let turned = grid.transposed();
        [grid, turned].map(Table::new)
    });
    // Of equals the first wins, and so the grid as it was given.
    if let Some(table) = tables.min_by_key(|table| table.bands.len()) {
        table.bands.iter().for_each(|band| table.draw(page, band));
    }
}

impl Table {
    fn new(grid: Grid) -> Self {
        let widest = |column: usize| {
            grid.0
                .iter()
                .map(|row| clipped(&row[column]).width())
                .max()
                .unwrap_or(0)
                .max(1)
        };
        let widths: Vec<usize> = (0..grid.columns()).map(widest).collect();
        let fits = |band: Range<usize>| {
            widths[0] + widths[band].iter().map(|w| w + GUTTER).sum::<usize>() <= WIDTH
        };
        let mut bands: Vec<Range<usize>> = Vec::new();
        for column in 1..widths.len() {
            match bands.last_mut() {
                Some(band) if fits(band.start..column + 1) => band.end += 1,
                _ => bands.push(column..column + 1),
            }
        }
        Self {
            grid,
            widths,
            bands,
        }
    }

    fn draw(&self, page: &mut Page, band: &Range<usize>) {
        page.gap();
        for (number, row) in self.grid.0.iter().enumerate() {
            if number > 0 && row[band.clone()].iter().all(|cell| cell.text.is_empty()) {
                continue;
            }
            page.spans([0].into_iter().chain(band.clone()).flat_map(|column| {
                let (style, text) = match &row[column] {
                    cell if number == 0 || column == 0 => (BOLD, clipped(cell)),
                    cell if cell.text.is_empty() => (FAINT, "·".into()),
                    cell => (cell.style.unwrap_or(PLAIN), clipped(cell)),
                };
                let padding = " ".repeat(self.widths[column] + GUTTER - text.width());
                [(style, text), (PLAIN, padding)]
            }));
        }
    }
}

fn clipped(cell: &Cell) -> String {
    text::clip(&cell.text, MAX_COLUMN_WIDTH)
}
