//! Draws the blocks of the report on a week.

use super::page::{BOLD, FAINT, PLAIN, Page};
use super::table;
use crate::messages::{Locale, Message};
use crate::report::blocks::week::{ProblemColumn, WeekBlock, WeekGrid, blocks};
use crate::report::grid::{Grid, GridCell};
use crate::report::week::{WeekBadge, WeekCell, WeekSheet};

/// The report of `judge week`.
pub fn render_week(week: &WeekSheet, locale: Locale) -> String {
    let mut page = Page::new(locale);
    for block in blocks(week) {
        match block {
            WeekBlock::Title { name, deadline } => {
                page.wrapped(BOLD, "", Message::join([name, deadline], " · "));
            }
            WeekBlock::Table(grid) => {
                // The table's headings cannot be links, so the addresses are listed above it.
                for problem in ProblemColumn::of_set(week) {
                    page.indented(PLAIN, [title_and_address(&problem, locale)]);
                }
                table::draw(&mut page, [as_text(&grid, locale)]);
                page.gap();
            }
            WeekBlock::Legend(note) | WeekBlock::Caveat(note) => page.wrapped(FAINT, "", note),
            // The command has already printed these on standard error.
            WeekBlock::Errors(_) => {}
            WeekBlock::Doubts { heading, doubts } => page.section(heading, doubts),
        }
    }
    page.finish()
}

/// A problem's title, followed by its URL or else by its number, unless the title is that number.
fn title_and_address(problem: &ProblemColumn, locale: Locale) -> String {
    let title = problem.title.render(locale);
    let number = problem.number.render(locale);
    match &problem.url {
        Some(url) => format!("{title}  {url}"),
        None if number != title => format!("{title}  {number}"),
        None => title,
    }
}

fn as_text(grid: &WeekGrid, locale: Locale) -> Grid {
    let plain = |words: &Message| GridCell::plain(words, locale);
    let mut headings = vec![GridCell::default()];
    headings.extend(grid.problems.iter().map(|problem| plain(&problem.title)));
    headings.extend(grid.fine_headings.iter().map(plain));
    let mut rows = vec![headings];
    for row in &grid.rows {
        let mut cells = vec![plain(&row.label)];
        cells.extend(row.cells.iter().map(|cell| marked(cell, locale)));
        cells.extend(row.fines.iter().map(plain));
        rows.push(cells);
    }
    Grid { rows }
}

fn marked(cell: &WeekCell, locale: Locale) -> GridCell {
    let WeekBadge { mark, tone, .. } = WeekBadge::of(cell);
    let text = format!("{mark} {}", cell.words().render(locale));
    GridCell { text, tone }
}
