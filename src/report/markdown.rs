//! GitHub-flavoured Markdown. A failure is quoted from the text report, whose boards need a fixed pitch anyway.

use super::defuse::{Escape, defused};
use super::grid::{Cell, Grid};
use super::{summary, terminal};
use crate::model::results::{FileResult, Report};

/// A table with more columns than this is turned, if that makes it narrower.
const COMFORTABLE_COLUMNS: usize = 10;

pub fn render(report: &Report) -> String {
    within(report, usize::MAX)
}

/// At most `bytes` long: cut between two rows or two failures, and saying so.
pub fn within(report: &Report, bytes: usize) -> String {
    let notice = format!("\nThe rest does not fit here. {}\n", summary::SEE_ALL);
    let Some(room) = bytes.checked_sub(notice.len()) else { return String::new() };
    let mut document = String::new();
    for piece in pieces(report).map(|piece| defused(&piece, Escape::Backslash)) {
        if document.len() + piece.len() > room {
            return document + &notice;
        }
        document += &piece;
    }
    document
}

fn pieces(report: &Report) -> impl Iterator<Item = String> {
    let (counted, outdone) = report.failures();
    let section = |heading: &str, results: Vec<_>| {
        let heading = (!results.is_empty()).then(|| format!("\n## {heading}\n"));
        heading.into_iter().chain(results.into_iter().map(|result| failure(report, result)))
    };
    [format!("# Grading report\n\n{}\n\n", summary::outcome(report))]
        .into_iter()
        .chain(table(report))
        .chain(section("Failures", counted))
        .chain(section(summary::OUTDONE, outdone))
        .chain(with_files(report))
        .chain(ungraded(report))
        .chain(wanted(report))
}

fn table(report: &Report) -> Vec<String> {
    if report.results.is_empty() {
        return Vec::new();
    }
    let mut grid = Grid::of(report, true);
    if grid.columns() > COMFORTABLE_COLUMNS.max(grid.0.len()) {
        grid = grid.transposed();
    }
    let cell = |cell: &Cell| if cell.verdict.is_some() { cell.text.clone() } else { inline(&cell.text) };
    let line = |row: &Vec<Cell>| format!("| {} |\n", row.iter().map(cell).collect::<Vec<_>>().join(" | "));
    let mut lines: Vec<String> = grid.0.iter().map(line).collect();
    lines[0] += &format!("|{}\n", "---|".repeat(grid.columns()));
    lines
}

fn failure(report: &Report, result: &FileResult) -> String {
    let text = terminal::plain(result, report.sandbox);
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!("\n### {} {}\n\n{fence}text\n{text}{fence}\n", result.verdict.code(), inline(&result.path))
}

fn with_files(report: &Report) -> Option<String> {
    let row = |(path, files): (&str, String)| format!("- {}: {}\n", inline(path), inline(&files));
    let rows: String = summary::accepted_with_files(report).into_iter().map(row).collect();
    (!rows.is_empty()).then(|| format!("\n## {}\n\n{rows}", summary::WITH_FILES))
}

fn ungraded(report: &Report) -> Option<String> {
    let (reasons, rest) = summary::brief_reasons(report);
    let row = |reason: &summary::Reason| {
        let paths: Vec<String> = reason.paths.iter().map(|path| inline(path)).collect();
        format!("| {} | {} |\n", inline(&reason.heading()), paths.join(", "))
    };
    let rows: String = reasons.iter().map(row).collect();
    let rest = rest.map(|rest| format!("\n{rest}\n")).unwrap_or_default();
    (!rows.is_empty())
        .then(|| format!("\n## {}\n\n| Reason | Files |\n|---|---|\n{rows}{rest}", summary::ungraded(report)))
}

fn wanted(report: &Report) -> Option<String> {
    let wanted = report.wanted().into_iter().take(summary::MAX_WANTED);
    let rows: String =
        wanted.map(|wanted| format!("| {} | {} |\n", inline(wanted.problem), summary::demand(&wanted))).collect();
    (!rows.is_empty()).then(|| format!("\n## {}\n\n| Problem | Waiting |\n|---|---|\n{rows}", summary::WANTED))
}

/// Text that stays text in a heading or a table cell: no tag, cell, emphasis or link.
fn inline(text: &str) -> String {
    let mut safe = String::new();
    for c in summary::name(text).chars() {
        match c {
            // Renderers disagree on a backslash before these.
            '<' | '>' | '&' | '|' => safe += &format!("&#{};", u32::from(c)),
            '\\' | '`' | '*' | '_' | '~' | '[' | ']' | '#' | '$' => safe.extend(['\\', c]),
            '/' if safe.ends_with(':') => safe.extend(['\\', c]),
            '.' if safe.ends_with("www") => safe.extend(['\\', c]),
            _ => safe.push(c),
        }
    }
    safe
}
