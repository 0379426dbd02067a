//! Fits a table to the page.
//!
//! A table that is too wide is cut into bands: runs of columns that are drawn one below the other, each beside its own
//! copy of the first column. A table is transposed if it then needs fewer bands.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::page::{BOLD, FAINT, PLAIN, Page, WIDTH, style_of};
use crate::report::grid::{Grid, GridCell};
use crate::text;

/// The spaces between two columns.
const GUTTER: usize = 2;
/// Longer text is cut, so that the first column and any other always fit side by side.
const MAX_COLUMN_WIDTH: usize = 32;

struct BandedTable {
    grid: Grid,
    /// The width of each column.
    widths: Vec<usize>,
    /// The columns of each band, apart from the first column.
    bands: Vec<Range<usize>>,
}

/// Draws whichever of `alternatives` needs the fewest bands. A tie goes to the earlier grid, untransposed.
pub fn draw(page: &mut Page, alternatives: impl IntoIterator<Item = Grid>) {
    let mut tables = Vec::new();
    for grid in alternatives {
        let transposed = grid.transposed();
        tables.push(BandedTable::new(grid));
        tables.push(BandedTable::new(transposed));
    }
    if let Some(table) = tables.iter().min_by_key(|table| table.bands.len()) {
        for band in &table.bands {
            table.draw_band(page, band);
        }
    }
}

impl BandedTable {
    fn new(grid: Grid) -> Self {
        let mut widths = vec![1; grid.columns()];
        for row in &grid.rows {
            for (width, cell) in widths.iter_mut().zip(row) {
                *width = clipped(cell).width().max(*width);
            }
        }
        let fits = |band: Range<usize>| {
            let gutters = GUTTER * band.len();
            widths[0] + gutters + widths[band].iter().sum::<usize>() <= WIDTH
        };
        let mut bands: Vec<Range<usize>> = Vec::new();
        for column in 1..widths.len() {
            match bands.last_mut() {
                Some(band) if fits(band.start..column + 1) => band.end += 1,
                _ => bands.push(column..column + 1),
            }
        }
        // A last column on its own, such as the total of fines, reads better beside the one before it.
        if let [.., before, last] = &mut bands[..]
            && last.len() == 1
            && before.len() > 2
            && fits(last.start - 1..last.end)
        {
            before.end -= 1;
            last.start -= 1;
        }
        Self {
            grid,
            widths,
            bands,
        }
    }

    /// Draws the headings, and each row that has anything in this band.
    fn draw_band(&self, page: &mut Page, band: &Range<usize>) {
        page.gap();
        for (index, row) in self.grid.rows.iter().enumerate() {
            if index > 0 && row[band.clone()].iter().all(|cell| cell.text.is_empty()) {
                continue;
            }
            let mut spans = Vec::new();
            for column in [0].into_iter().chain(band.clone()) {
                let (style, text) = match &row[column] {
                    cell if index == 0 || column == 0 => (BOLD, clipped(cell)),
                    cell if cell.text.is_empty() => (FAINT, "·".into()),
                    cell => (style_of(cell.tone), clipped(cell)),
                };
                let padding = " ".repeat(self.widths[column] + GUTTER - text.width());
                spans.extend([(style, text), (PLAIN, padding)]);
            }
            page.spans(spans);
        }
    }
}

fn clipped(cell: &GridCell) -> String {
    text::clip(&cell.text, MAX_COLUMN_WIDTH)
}
