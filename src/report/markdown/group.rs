//! A group's blocks as Markdown. A failure is quoted from the text report, since its boards need a fixed pitch anyway.
//!
//! The document is built as a list of pieces, such as a table's row or a whole failure. A document that is too long
//! is cut between two pieces, so no table or code block is left open.

use super::{inline, list, table_row};
use crate::messages::{Locale, Message, msg};
use crate::model::results::Report;
use crate::report::blocks::group::{GroupBlock, WantedProblem, blocks};
use crate::report::causes::Cause;
use crate::report::defuse::{Escape, defused};
use crate::report::grid::{Grid, GridCell, Scores};
use crate::report::ungraded::UngradedList;
use crate::report::wording::at_most;
use crate::report::{recognise, summary, terminal};

/// GitHub drops a longer step summary whole.
pub const MAX_BYTES: usize = 1 << 20;

/// A table with more columns is likely to scroll sideways, so it is transposed if that makes it narrower.
const COMFORTABLE_COLUMNS: usize = 10;
/// A larger table is too large to read, and gives way to each member's totals.
const MAX_CELLS: usize = 3000;

// These limits trade completeness for a page that a person can scroll through. The HTML report has everything.
const MAX_CAUSES_IN_FULL: usize = 40;
const MAX_LIST_ITEMS: usize = 200;
const MAX_PATHS_OF_A_CAUSE: usize = 40;
const MAX_WANTED: usize = 10;

/// The sealed report, in at most `max_bytes`. It says so if it was cut, and is empty if not even that fits.
pub fn render_group(report: &Report, max_bytes: usize, locale: Locale) -> String {
    let cut_notice = format!("\n{}\n", msg!(rest_does_not_fit).render(locale));
    let Some(room) = max_bytes.checked_sub(cut_notice.len() + recognise::SEAL_BYTES) else {
        return String::new();
    };
    let mut document = String::new();
    for piece in pieces(report, locale) {
        let piece = defused(&piece, Escape::Backslash);
        if document.len() + piece.len() > room {
            log::debug!("The Markdown report is cut, since it has only {max_bytes} bytes of room.");
            document += &cut_notice;
            break;
        }
        document += &piece;
    }
    recognise::sealed(&document)
}

fn pieces(report: &Report, locale: Locale) -> Vec<String> {
    let title = msg!(report_title).render(locale);
    let outcome = summary::outcome(report).render(locale);
    let mut pieces = vec![format!("# {title}\n\n{outcome}\n\n")];
    for block in blocks(report, locale) {
        match block {
            GroupBlock::Standings => pieces.extend(standings(report, locale)),
            GroupBlock::Caveat(caveat) => pieces.push(format!("\n{}\n", inline(caveat, locale))),
            // The outcome counts the errors, and the command's log has their words.
            GroupBlock::Errors(_) => {}
            GroupBlock::Notes {
                heading,
                notes: lines,
            }
            | GroupBlock::Paths { heading, lines } => {
                let items = list(&at_most(MAX_LIST_ITEMS, lines), locale);
                pieces.push(section(&heading, &items, locale));
            }
            GroupBlock::Failures(causes) => {
                pieces.extend(failures(&msg!(failures_heading), &causes, report, locale));
            }
            GroupBlock::OutdoneFailures { heading, causes } => {
                pieces.extend(failures(&heading, &causes, report, locale));
            }
            GroupBlock::Ungraded(files) => pieces.push(ungraded(files, locale)),
            GroupBlock::Wanted { heading, problems } => {
                pieces.push(section(&heading, &wanted(&problems, locale), locale));
            }
        }
    }
    pieces
}

fn section(heading: &Message, body: &str, locale: Locale) -> String {
    format!("\n## {}\n\n{body}", heading.render(locale))
}

/// A piece for each row of the table.
fn standings(report: &Report, locale: Locale) -> Vec<String> {
    let mut grid = Grid::of_attempts(report, Scores::Shown, locale);
    let cells = grid.rows.len() * grid.columns();
    if report.results.is_empty() || cells > MAX_CELLS {
        log::debug!("The Markdown table has only totals: its attempts are none, or {cells} cells.");
        grid = Grid::of_totals(report, locale);
    }
    if grid.columns() > COMFORTABLE_COLUMNS.max(grid.rows.len()) {
        grid = grid.transposed();
    }
    let mut lines = Vec::new();
    for row in &grid.rows {
        let escaped = |cell: &GridCell| inline(&cell.text, locale);
        lines.push(table_row(&Vec::from_iter(row.iter().map(escaped))));
    }
    lines[0] += &format!("|{}\n", "---|".repeat(grid.columns()));
    lines
}

/// The heading, a piece for each of the first causes in full, and then one list of the other causes.
fn failures(heading: &Message, causes: &[Cause], report: &Report, locale: Locale) -> Vec<String> {
    let mut pieces = vec![format!("\n## {}\n", heading.render(locale))];
    let mut further = Vec::new();
    for (index, cause) in causes.iter().enumerate() {
        if index < MAX_CAUSES_IN_FULL {
            pieces.push(failure(cause, report, locale));
        } else {
            let gist = cause.gist(locale).into();
            further.push(Message::join([cause.label(), gist], ": "));
        }
    }
    if !further.is_empty() {
        let heading = msg!(further_failures).render(locale);
        let items = list(&at_most(MAX_LIST_ITEMS, further), locale);
        pieces.push(format!("\n### {heading}\n\n{items}"));
    }
    pieces
}

fn failure(cause: &Cause, report: &Report, locale: Locale) -> String {
    let verdict = cause.first.verdict.code();
    let path = inline(&cause.first.path, locale);
    let text = terminal::plain(cause.first, report.sandbox, locale);
    let fence = fence_for(&text);
    let mut piece = format!("\n### {verdict} {path}\n\n{fence}text\n{text}{fence}\n");
    if let Some(heading) = cause.others_heading() {
        let paths = list(&cause.other_paths(MAX_PATHS_OF_A_CAUSE), locale);
        piece += &format!("\n{}\n\n{paths}", heading.render(locale));
    }
    piece
}

/// A code fence that is longer than any run of backticks in `text`, so that the text cannot close it.
fn fence_for(text: &str) -> String {
    let runs = text.split(|character| character != '`');
    let longest_run = runs.map(str::len).max().unwrap_or(0);
    "`".repeat((longest_run + 1).max(3))
}

fn ungraded(mut files: UngradedList, locale: Locale) -> String {
    let left_out = files.shorten();
    let mut body = table_head([msg!(column_reason), msg!(column_files)], locale);
    for group in &files.groups {
        let paths = inline(group.paths.join(", "), locale);
        body += &table_row(&[inline(&group.reason, locale), paths]);
    }
    if let Some(left_out) = left_out {
        body += &format!("\n{}\n", left_out.render(locale));
    }
    section(&files.heading, &body, locale)
}

fn wanted(problems: &[WantedProblem], locale: Locale) -> String {
    let mut table = table_head([msg!(column_problem), msg!(column_waiting)], locale);
    for problem in problems.iter().take(MAX_WANTED) {
        table += &table_row(&[inline(&problem.name, locale), problem.demand.render(locale)]);
    }
    table
}

fn table_head(headings: [Message; 2], locale: Locale) -> String {
    table_row(&headings.map(|heading| heading.render(locale))) + "|---|---|\n"
}
