//! A week's blocks as Markdown, for a README or a step summary.
//!
//! The text holds no timings and no date of writing, so a workflow that commits it does so only when the week changes.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::{inline, list, table_row};
use crate::messages::Locale;
use crate::report::blocks::week::{WeekBlock, WeekGrid, blocks};
use crate::report::week::{HandInStatus, WeekCell, WeekSheet};

/// The characters that would end a link, or the table cell that holds it.
const ESCAPED_IN_URL: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'"')
    .add(b'(')
    .add(b')')
    .add(b'<')
    .add(b'>')
    .add(b'[')
    .add(b']')
    .add(b'\\')
    .add(b'`')
    .add(b'|');
/// A file's path must also escape the characters that have a meaning in a URL.
const ESCAPED_IN_PATH: &AsciiSet = &ESCAPED_IN_URL
    .add(b'#')
    .add(b'%')
    .add(b'&')
    .add(b':')
    .add(b'?');

/// The week's heading, table and notes. `link_prefix` leads from the document to the workspace, as `../` does from
/// `docs/README.md`. Without it, the cells do not link to their files.
pub fn render_week(week: &WeekSheet, link_prefix: Option<&str>, locale: Locale) -> String {
    let mut document = String::new();
    let mut notes = Vec::new();
    for block in blocks(week) {
        match block {
            WeekBlock::Title { name, deadline } => {
                let name = inline(name, locale);
                document += &format!("### {name}\n\n{}\n\n", inline(deadline, locale));
            }
            WeekBlock::Table(grid) => document += &(table(&grid, link_prefix, locale) + "\n"),
            WeekBlock::Caveat(caveat) => notes.push(caveat),
            WeekBlock::Doubts { doubts, .. } => notes.extend(doubts),
            // A README is public, and these blocks tell the organiser which commands to run.
            WeekBlock::Legend(_) | WeekBlock::Errors(_) => {}
        }
    }
    if !notes.is_empty() {
        document += &(list(&notes, locale) + "\n");
    }
    document
}

fn table(grid: &WeekGrid, link_prefix: Option<&str>, locale: Locale) -> String {
    let mut headings = vec![String::new()];
    let mut alignments = String::from("|---|");
    for problem in &grid.problems {
        let title = inline(&problem.title, locale);
        headings.push(match &problem.url {
            Some(url) => link(&title, url, ESCAPED_IN_URL),
            None => title,
        });
        alignments += "---|";
    }
    for heading in &grid.fine_headings {
        headings.push(inline(heading, locale));
        alignments += "--:|";
    }
    let mut table = table_row(&headings) + &alignments + "\n";
    for row in &grid.rows {
        let mut cells = vec![inline(&row.label, locale)];
        for cell in row.cells {
            let mut words = inline(cell.words(), locale);
            if let (Some(prefix), Some(path)) = (link_prefix, cell.path) {
                words = link(&words, &format!("{prefix}{path}"), ESCAPED_IN_PATH);
            }
            cells.push(format!("{} {words}", mark(cell)));
        }
        cells.extend(row.fines.iter().map(|fine| inline(fine, locale)));
        table += &table_row(&cells);
    }
    table
}

fn link(words: &str, target: &str, escaped: &'static AsciiSet) -> String {
    format!("[{words}]({})", utf8_percent_encode(target, escaped))
}

fn mark(cell: &WeekCell) -> char {
    match cell.status {
        HandInStatus::Missing => '⬜',
        HandInStatus::Rejected => '❌',
        _ if cell.late => '⏰',
        HandInStatus::Submitted => '📝',
        HandInStatus::Accepted => '✅',
    }
}
