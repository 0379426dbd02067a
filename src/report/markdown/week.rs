//! A week's blocks as Markdown, for a README or a step summary.
//!
//! The text holds no timings and no date of writing, so a workflow that commits it does so only when the week changes.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::{inline, list, table_row};
use crate::messages::Locale;
use crate::report::blocks::week::{WeekBlock, WeekGrid, blocks};
use crate::report::week::{WeekBadge, WeekSheet};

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

/// Who reads a week's Markdown.
#[derive(Clone, Copy)]
pub enum WeekReader<'a> {
    /// A step summary has every block.
    Organiser,
    /// A README is public. `link_prefix` leads from it to the workspace, as `../` does from
    /// `docs/README.md`. Without it, the cells do not link to their files.
    Public { link_prefix: Option<&'a str> },
}

/// The week's heading, table and notes.
pub fn render_week(week: &WeekSheet, reader: WeekReader, locale: Locale) -> String {
    let (link_prefix, is_public) = match reader {
        WeekReader::Organiser => (None, false),
        WeekReader::Public { link_prefix } => (link_prefix, true),
    };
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
            WeekBlock::Legend(_) | WeekBlock::Errors(_) | WeekBlock::Doubts { .. } if is_public => {
            }
            WeekBlock::Legend(legend) => notes.push(legend),
            WeekBlock::Errors(lines) | WeekBlock::Doubts { doubts: lines, .. } => {
                notes.extend(lines)
            }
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
            cells.push(format!("{} {words}", WeekBadge::of(cell).emoji));
        }
        cells.extend(row.fines.iter().map(|fine| inline(fine, locale)));
        table += &table_row(&cells);
    }
    table
}

fn link(words: &str, target: &str, escaped: &'static AsciiSet) -> String {
    format!("[{words}]({})", utf8_percent_encode(target, escaped))
}
