//! Boards side by side. Differing cells are bracketed, so that they read without colour.

use std::ops::Range;

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::page::{BAD, BOLD, FAINT, GOOD, PLAIN, Page, WIDTH};
use crate::messages::{Locale, Message, msg};
use crate::model::board::{Board, EMPTY};
use crate::report::crop::around;
use crate::report::wording;
use crate::text;

const INDENT: usize = 2;
const GUTTER: usize = 2;
const MAX_ROWS: usize = 40;
const MAX_CELL_WIDTH: usize = 11;
const MAX_TITLE_WIDTH: usize = 24;

type Spans = Vec<(Style, String)>;

pub struct Panel {
    /// Whose it is, and then when it was held.
    titles: [String; 2],
    /// The numbers that go with it.
    notes: Vec<String>,
    board: Board,
    marks: Vec<(usize, usize)>,
    is_wrong: bool,
}

impl Panel {
    pub fn new(whose: Message, when: Message, board: Board, locale: Locale) -> Self {
        let titles = [whose, when]
            .map(|title| text::clip(&text::safe_line(&title.render(locale)), MAX_TITLE_WIDTH));
        Self {
            titles,
            notes: Vec::new(),
            board,
            marks: Vec::new(),
            is_wrong: false,
        }
    }

    pub fn with_notes(self, notes: Vec<String>) -> Self {
        Self {
            notes: notes
                .iter()
                .map(|note| text::clip(&text::safe_line(note), MAX_TITLE_WIDTH))
                .collect(),
            ..self
        }
    }

    /// Marks the cells in which the right board and the wrong one differ.
    pub fn pair(expected: Self, actual: Self) -> [Self; 2] {
        let marks = expected.board.differences(&actual.board);
        [
            Self {
                marks: marks.clone(),
                ..expected
            },
            Self {
                marks,
                is_wrong: true,
                ..actual
            },
        ]
    }
}

/// The part of each board that is drawn.
struct Window {
    rows: Range<usize>,
    columns: Range<usize>,
    cell: usize,
}

/// Draws `context` and then `pair`, which always share a row, in as few rows as fit.
pub fn draw(page: &mut Page, context: &[Panel], pair: &[Panel]) {
    let panels = || context.iter().chain(pair);
    let cells = panels().flat_map(|panel| panel.board.cells());
    let cell = cells
        .map(|cell| text::visible(cell).width())
        .max()
        .unwrap_or(1)
        .clamp(1, MAX_CELL_WIDTH);
    let height = panels()
        .map(|panel| panel.board.height())
        .max()
        .unwrap_or(0);
    let width = panels().map(|panel| panel.board.width()).max().unwrap_or(0);
    let room = (WIDTH - INDENT + GUTTER) / pair.len().max(1) - GUTTER - 1;
    let (row, column) = pair
        .iter()
        .find_map(|panel| panel.marks.first().copied())
        .unwrap_or_default();
    let window = Window {
        rows: around(row, height, MAX_ROWS),
        columns: around(column, width, room / (cell + 1)),
        cell,
    };

    let fits = |row: &[&Panel]| {
        INDENT
            + row
                .iter()
                .map(|panel| window.width_of(panel) + GUTTER)
                .sum::<usize>()
            <= WIDTH + GUTTER
    };
    let mut rows: Vec<Vec<&Panel>> = Vec::new();
    for group in context
        .chunks(1)
        .chain([pair])
        .filter(|group| !group.is_empty())
    {
        match rows.last_mut() {
            Some(row) if fits(&row.iter().copied().chain(group).collect::<Vec<_>>()) => {
                row.extend(group)
            }
            _ => rows.push(group.iter().collect()),
        }
    }
    for row in rows {
        page.gap();
        window.draw(page, &row);
    }
    if window.rows.len() < height {
        page.wrapped(
            FAINT,
            "   ",
            msg!(rows_shown, part = wording::part_of(&window.rows, height)),
        );
    }
    if window.columns.len() < width {
        page.wrapped(
            FAINT,
            "   ",
            msg!(
                columns_shown,
                part = wording::part_of(&window.columns, width)
            ),
        );
    }
    page.gap();
}

impl Window {
    fn grid_width(&self) -> usize {
        self.columns.len() * (self.cell + 1) + 1
    }

    fn width_of(&self, panel: &Panel) -> usize {
        panel
            .titles
            .iter()
            .chain(&panel.notes)
            .map(|words| words.width() + 1)
            .fold(self.grid_width(), usize::max)
    }

    fn draw(&self, page: &mut Page, panels: &[&Panel]) {
        let spaces = |count: usize| (PLAIN, " ".repeat(count));
        let mut line = |part: &dyn Fn(&Panel) -> (Spans, usize)| {
            let parts = panels.iter().flat_map(|panel| {
                let (spans, used) = part(panel);
                spans
                    .into_iter()
                    .chain([spaces(self.width_of(panel) - used + GUTTER)])
            });
            page.spans([spaces(INDENT)].into_iter().chain(parts));
        };
        let label = |style, words: &str| {
            (
                vec![spaces(1), (style, words.to_owned())],
                words.width() + 1,
            )
        };
        line(&|panel| label(BOLD, &panel.titles[0]));
        line(&|panel| label(FAINT, &panel.titles[1]));
        for row in self.rows.clone() {
            line(&|panel| (self.row(panel, row), self.grid_width()));
        }
        for index in 0..panels
            .iter()
            .map(|panel| panel.notes.len())
            .max()
            .unwrap_or(0)
        {
            line(&|panel| label(FAINT, panel.notes.get(index).map_or("", |note| note)));
        }
    }

    fn row(&self, panel: &Panel, row: usize) -> Spans {
        let marked = if panel.is_wrong { BAD } else { GOOD };
        let mut spans = Vec::new();
        let mut inside = false;
        for column in self.columns.start..=self.columns.end {
            let is_marked =
                column < self.columns.end && panel.marks.binary_search(&(row, column)).is_ok();
            spans.push(match (inside, is_marked) {
                (false, true) => (marked, "[".into()),
                (true, false) => (marked, "]".into()),
                _ => (PLAIN, " ".into()),
            });
            inside = is_marked;
            if column < self.columns.end {
                let cell = text::clip(
                    &text::visible(panel.board.cell(row, column).unwrap_or("")),
                    self.cell,
                );
                let style = if is_marked {
                    marked
                } else if cell == EMPTY {
                    FAINT
                } else {
                    PLAIN
                };
                spans.push((
                    style,
                    " ".repeat(self.cell.saturating_sub(cell.width())) + &cell,
                ));
            }
        }
        spans
    }
}
