//! Lays boards out side by side. Cells that differ are bracketed, so that they read without colour.
//!
//! ```text
//!  expected    yours
//!  step 1      step 1
//! [ 3  6] 1   [ 4  2] 1
//!   4  8  6     4  8  6
//! ```
//!
//! Boards that do not fit in one row go on to the next. Of a board that is too large by itself,
//! only the part around the first difference is drawn.

use std::ops::Range;

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::page::{BAD, BOLD, FAINT, GOOD, PLAIN, Page, WIDTH};
use crate::messages::{Locale, Message, msg};
use crate::model::board::{Board, EMPTY};
use crate::model::explanation::Scalars;
use crate::report::crop::around;
use crate::report::findings;
use crate::report::wording::part_of;
use crate::text;

/// The spaces before the first board of a row, and between two boards.
const INDENT: usize = 2;
const GUTTER: usize = 2;

/// A taller board would not fit on a screen together with its finding.
const MAX_ROWS: usize = 40;

/// This is wide enough for any 32-bit integer with its sign.
const MAX_CELL_WIDTH: usize = 11;

/// A longer caption is cut, so that it cannot push two small boards apart.
const MAX_CAPTION_WIDTH: usize = 24;

/// Pieces of one line of text, each in its own style.
type StyledPieces = Vec<(Style, String)>;

/// A board with its captions.
pub struct BoardPanel<'a> {
    /// Whose board this is.
    whose: String,
    /// When the board was held.
    when: String,
    board: &'a Board,
    /// The lines below the board.
    notes: Vec<String>,
    /// The cells to bracket, in reading order.
    marks: Vec<(usize, usize)>,
    mark_style: Style,
}

impl<'a> BoardPanel<'a> {
    /// A panel with no cell marked.
    pub fn new(whose: Message, when: Message, board: &'a Board, locale: Locale) -> Self {
        Self {
            whose: caption(&whose.render(locale)),
            when: caption(&when.render(locale)),
            board,
            notes: Vec::new(),
            marks: Vec::new(),
            mark_style: GOOD,
        }
    }

    /// Lists some of the program's numbers below the board.
    pub fn with_scalars(mut self, scalars: &Scalars) -> Self {
        for note in findings::scalars(scalars) {
            self.notes.push(caption(&note));
        }
        self
    }

    /// Marks the cells in which the right board and the wrong one differ.
    pub fn pair(mut expected: Self, mut actual: Self) -> [Self; 2] {
        expected.marks = expected.board.differences(actual.board);
        actual.marks = expected.marks.clone();
        actual.mark_style = BAD;
        [expected, actual]
    }
}

fn caption(words: &str) -> String {
    text::clip(&text::safe_line(words), MAX_CAPTION_WIDTH)
}

/// Draws `context` and then `pair`, in as few rows as fit. The boards of `pair` always share a row.
pub fn draw(page: &mut Page, context: &[BoardPanel], pair: &[BoardPanel]) {
    let mut height = 0;
    let mut width = 0;
    let mut cell_width = 1;
    for BoardPanel { board, .. } in context.iter().chain(pair) {
        height = board.height().max(height);
        width = board.width().max(width);
        for cell in board.cells() {
            cell_width = text::visible(cell)
                .width()
                .clamp(cell_width, MAX_CELL_WIDTH);
        }
    }
    // Each cell has a space or a bracket before it, and the last cell has one after it too.
    let room_for_a_board = (WIDTH - INDENT + GUTTER) / pair.len().max(1) - GUTTER;
    let columns_that_fit = (room_for_a_board - 1) / (cell_width + 1);
    let first_mark = pair.first().and_then(|panel| panel.marks.first());
    let (row, column) = first_mark.copied().unwrap_or_default();
    let window = BoardWindow {
        rows: around(row, height, MAX_ROWS),
        columns: around(column, width, columns_that_fit),
        cell_width,
    };

    let mut rows: Vec<Vec<&BoardPanel>> = Vec::new();
    for group in context.chunks(1).chain([pair]) {
        match rows.last_mut() {
            _ if group.is_empty() => {}
            Some(row) if window.fits(row.iter().copied().chain(group)) => row.extend(group),
            _ => rows.push(group.iter().collect()),
        }
    }
    for row in rows {
        page.gap();
        window.draw(page, &row);
    }
    if window.rows.len() < height {
        let part = part_of(&window.rows, height);
        page.wrapped(FAINT, "   ", msg!(rows_shown, part));
    }
    if window.columns.len() < width {
        let part = part_of(&window.columns, width);
        page.wrapped(FAINT, "   ", msg!(columns_shown, part));
    }
    page.gap();
}

/// The part of each board that is drawn.
struct BoardWindow {
    rows: Range<usize>,
    columns: Range<usize>,
    cell_width: usize,
}

impl BoardWindow {
    fn grid_width(&self) -> usize {
        self.columns.len() * (self.cell_width + 1) + 1
    }

    fn panel_width(&self, panel: &BoardPanel) -> usize {
        let captions = [&panel.whose, &panel.when].into_iter().chain(&panel.notes);
        let widths = captions.map(|caption| caption.width() + 1);
        widths.fold(self.grid_width(), usize::max)
    }

    fn fits<'a>(&self, panels: impl Iterator<Item = &'a BoardPanel<'a>>) -> bool {
        let widths = panels.map(|panel| self.panel_width(panel) + GUTTER);
        INDENT + widths.sum::<usize>() <= WIDTH + GUTTER
    }

    /// Draws one row of panels, a line of text at a time.
    fn draw(&self, page: &mut Page, panels: &[&BoardPanel]) {
        self.captions(page, panels, BOLD, |panel| Some(&panel.whose));
        self.captions(page, panels, FAINT, |panel| Some(&panel.when));
        for row in self.rows.clone() {
            let mut line = vec![spaces(INDENT)];
            for panel in panels {
                line.extend(self.cells(panel, row));
                line.push(spaces(self.panel_width(panel) - self.grid_width() + GUTTER));
            }
            page.spans(line);
        }
        let most_notes = panels.iter().map(|panel| panel.notes.len()).max();
        for index in 0..most_notes.unwrap_or(0) {
            self.captions(page, panels, FAINT, |panel| panel.notes.get(index));
        }
    }

    /// Draws one line that has a caption for each panel, aligned with the panel's first cell.
    fn captions(
        &self,
        page: &mut Page,
        panels: &[&BoardPanel],
        style: Style,
        caption_of: impl for<'p> Fn(&'p BoardPanel) -> Option<&'p String>,
    ) {
        let mut line = vec![spaces(INDENT)];
        for panel in panels {
            let caption = caption_of(panel).cloned().unwrap_or_default();
            let padding = self.panel_width(panel) - 1 - caption.width() + GUTTER;
            line.extend([spaces(1), (style, caption), spaces(padding)]);
        }
        page.spans(line);
    }

    /// One row of a board. Neighbouring marked cells share one pair of brackets.
    fn cells(&self, panel: &BoardPanel, row: usize) -> StyledPieces {
        let separator = |was_marked, is_marked| match (was_marked, is_marked) {
            (false, true) => (panel.mark_style, "[".into()),
            (true, false) => (panel.mark_style, "]".into()),
            _ => spaces(1),
        };
        let mut pieces = Vec::new();
        let mut was_marked = false;
        for column in self.columns.clone() {
            let is_marked = panel.marks.binary_search(&(row, column)).is_ok();
            pieces.push(separator(was_marked, is_marked));
            was_marked = is_marked;
            let cell = text::visible(panel.board.cell(row, column).unwrap_or(""));
            let cell = text::clip(&cell, self.cell_width);
            let style = if is_marked {
                panel.mark_style
            } else if cell == EMPTY {
                FAINT
            } else {
                PLAIN
            };
            let padding = " ".repeat(self.cell_width.saturating_sub(cell.width()));
            pieces.push((style, padding + &cell));
        }
        pieces.push(separator(was_marked, false));
        pieces
    }
}

fn spaces(count: usize) -> (Style, String) {
    (PLAIN, " ".repeat(count))
}
