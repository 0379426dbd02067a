//! GitHub-flavoured Markdown. A failure is quoted from the text report, whose boards need a fixed pitch anyway.

use super::causes::{Cause, causes, gist};
use super::defuse::{Escape, defused};
use super::grid::{Cell, Grid};
use super::{summary, terminal};
use crate::messages::{Locale, Message, msg};
use crate::model::results::{FileResult, Report};

/// A table with more columns than this is turned, if that makes it narrower.
const COMFORTABLE_COLUMNS: usize = 10;
/// A larger table gives way to each member's totals.
const MAX_CELLS: usize = 3000;
/// Of the causes in a section, so many are told in full, and so many more in a line.
const MAX_TOLD: usize = 40;
const MAX_LISTED: usize = 200;
const MAX_ALIKE: usize = 40;

/// GitHub drops a longer step summary whole.
pub const MAX_BYTES: usize = 1 << 20;

/// At most `bytes` long: cut between two rows or two failures, and saying so.
pub fn within(report: &Report, bytes: usize, locale: Locale) -> String {
    let notice = format!("\n{}\n", msg!(rest_does_not_fit).render(locale));
    let Some(room) = bytes.checked_sub(notice.len()) else {
        return String::new();
    };
    let mut document = String::new();
    for piece in pieces(report, locale).map(|piece| defused(&piece, Escape::Backslash)) {
        if document.len() + piece.len() > room {
            return document + &notice;
        }
        document += &piece;
    }
    document
}

fn pieces(report: &Report, locale: Locale) -> impl Iterator<Item = String> {
    let (counted, outdone) = report.failures();
    let section = move |heading: Message, results: Vec<&FileResult>| {
        let heading = (!results.is_empty()).then(|| format!("\n## {}\n", heading.render(locale)));
        let causes = causes(&results);
        let (told, rest) = causes.split_at(causes.len().min(MAX_TOLD));
        let line = |cause: &Cause| {
            format!(
                "{}: {}",
                cause.label().render(locale),
                gist(cause.first, locale)
            )
        };
        let rest = list(summary::at_most(MAX_LISTED, rest.iter().map(line)), locale);
        let rest = (!rest.is_empty())
            .then(|| format!("\n### {}\n\n{rest}", msg!(further_failures).render(locale)));
        heading
            .into_iter()
            .chain(told.iter().map(|cause| failure(report, cause, locale)))
            .chain(rest)
            .collect::<Vec<_>>()
    };
    [format!(
        "# {}\n\n{}\n\n",
        msg!(report_title).render(locale),
        summary::outcome(report).render(locale)
    )]
    .into_iter()
    .chain(table(report, locale))
    .chain(warnings(report, locale))
    .chain(section(msg!(failures_heading), counted))
    .chain(section(summary::outdone_heading(), outdone))
    .chain(with_files(report, locale))
    .chain(ungraded(report, locale))
    .chain(wanted(report, locale))
}

fn table(report: &Report, locale: Locale) -> Vec<String> {
    if report.results.is_empty() && report.members.len() < 2 {
        return Vec::new();
    }
    let mut grid = Grid::of(report, true, locale);
    if report.results.is_empty() || grid.0.len() * grid.columns() > MAX_CELLS {
        grid = Grid::totals(report, locale);
    }
    if grid.columns() > COMFORTABLE_COLUMNS.max(grid.0.len()) {
        grid = grid.transposed();
    }
    let cell = |cell: &Cell| {
        if cell.style.is_some() {
            cell.text.clone()
        } else {
            inline(&cell.text)
        }
    };
    let line = |row: &Vec<Cell>| {
        format!(
            "| {} |\n",
            row.iter().map(cell).collect::<Vec<_>>().join(" | ")
        )
    };
    let mut lines: Vec<String> = grid.0.iter().map(line).collect();
    lines[0] += &format!("|{}\n", "---|".repeat(grid.columns()));
    lines.extend(
        summary::strength_notes(report)
            .iter()
            .map(|note| format!("\n{}\n", inline(&note.render(locale)))),
    );
    lines
}

fn failure(report: &Report, cause: &Cause, locale: Locale) -> String {
    let result = cause.first;
    let others = |likeness: Message| {
        format!(
            "\n{}\n\n{}",
            likeness.render(locale),
            list(cause.other_paths(MAX_ALIKE), locale)
        )
    };
    let text = terminal::plain(result, report.sandbox, locale);
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!(
        "\n### {} {}\n\n{fence}text\n{text}{fence}\n",
        result.verdict.code(),
        inline(&result.path)
    ) + &cause.likeness().map(others).unwrap_or_default()
}

fn list(items: Vec<Message>, locale: Locale) -> String {
    items
        .iter()
        .map(|item| format!("- {}\n", inline(&item.render(locale))))
        .collect()
}

fn warnings(report: &Report, locale: Locale) -> Option<String> {
    let rows = list(
        summary::at_most(MAX_LISTED, summary::warnings(report)),
        locale,
    );
    (!rows.is_empty()).then(|| {
        format!(
            "\n## {}\n\n{rows}",
            summary::warnings_heading().render(locale)
        )
    })
}

fn with_files(report: &Report, locale: Locale) -> Option<String> {
    let rows = summary::accepted_with_files(report)
        .into_iter()
        .map(|(path, files)| format!("{path}: {files}"));
    let rows = list(summary::at_most(MAX_LISTED, rows), locale);
    (!rows.is_empty()).then(|| {
        format!(
            "\n## {}\n\n{rows}",
            summary::with_files_heading().render(locale)
        )
    })
}

fn ungraded(report: &Report, locale: Locale) -> Option<String> {
    let (reasons, rest) = summary::brief_reasons(report, locale);
    let row = |reason: &summary::Reason| {
        let paths: Vec<String> = reason.paths.iter().map(|path| inline(path)).collect();
        format!(
            "| {} | {} |\n",
            inline(&reason.heading().render(locale)),
            paths.join(", ")
        )
    };
    let rows: String = reasons.iter().map(row).collect();
    let rest = rest
        .map(|rest| format!("\n{}\n", rest.render(locale)))
        .unwrap_or_default();
    (!rows.is_empty()).then(|| {
        table_head(
            summary::ungraded(report),
            [msg!(column_reason), msg!(column_files)],
            locale,
        ) + &rows
            + &rest
    })
}

fn wanted(report: &Report, locale: Locale) -> Option<String> {
    let wanted = report.wanted().into_iter().take(summary::MAX_WANTED);
    let rows: String = wanted
        .map(|wanted| {
            format!(
                "| {} | {} |\n",
                inline(wanted.problem),
                summary::demand(&wanted).render(locale)
            )
        })
        .collect();
    (!rows.is_empty()).then(|| {
        table_head(
            summary::wanted_heading(),
            [msg!(column_problem), msg!(column_waiting)],
            locale,
        ) + &rows
    })
}

fn table_head(heading: Message, columns: [Message; 2], locale: Locale) -> String {
    format!(
        "\n## {}\n\n| {} |\n|---|---|\n",
        heading.render(locale),
        Message::join(columns, " | ").render(locale)
    )
}

/// Text that stays text in a heading or a table cell: no tag, cell, emphasis or link.
pub fn inline(text: &str) -> String {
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
