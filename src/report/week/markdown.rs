//! The week for a README or a step summary. It changes only when the table does, so it is safe to commit often.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::{Cell, Status, WeekTable, link, title};
use crate::messages::{Locale, Message};
use crate::model::week::Assignment;
use crate::report::markdown::inline;

/// What would end a link or its cell.
const IN_URL: &AsciiSet = &CONTROLS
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
/// And what would make a path something else.
const IN_PATH: &AsciiSet = &IN_URL.add(b'#').add(b'%').add(b'&').add(b':').add(b'?');

/// With `root`, the way from the document to the workspace, each cell links to its file.
pub fn render(week: &WeekTable, root: Option<&str>, locale: Locale) -> String {
    let words = |message: Message| inline(&message.render(locale));
    let problem = |problem: &Assignment| match link(problem) {
        Some(url) => format!(
            "[{}]({})",
            words(title(problem)),
            utf8_percent_encode(&url, IN_URL)
        ),
        None => words(title(problem)),
    };
    let cell = |cell: &Cell| match (mark(cell), words(cell.words()), root.zip(cell.path)) {
        (mark, words, Some((root, path))) => {
            format!(
                "{mark} [{words}]({})",
                utf8_percent_encode(&format!("{root}{path}"), IN_PATH)
            )
        }
        (mark, words, None) => format!("{mark} {words}"),
    };
    let line = |first: String, cells: Vec<String>, fines: Vec<Message>| {
        let cells: Vec<String> = [first]
            .into_iter()
            .chain(cells)
            .chain(fines.into_iter().map(words))
            .collect();
        format!("| {} |\n", cells.join(" | "))
    };
    let mut text = format!(
        "### {}\n\n{}\n\n",
        words(week.name()),
        words(week.deadline())
    );
    text += &line(
        String::new(),
        week.problems.iter().map(problem).collect(),
        week.fine_headings(),
    );
    text += &format!(
        "|---|{}{}\n",
        "---|".repeat(week.problems.len()),
        "--:|".repeat(week.fine_headings().len())
    );
    text.extend(week.rows().map(|row| {
        line(
            words(row.label()),
            row.cells.iter().map(cell).collect(),
            row.fines,
        )
    }));
    let notes: String = week
        .untested_speed
        .clone()
        .into_iter()
        .chain(week.doubts())
        .map(|doubt| format!("- {}\n", words(doubt)))
        .collect();
    text + "\n"
        + &if notes.is_empty() {
            notes
        } else {
            notes + "\n"
        }
}

fn mark(cell: &Cell) -> char {
    match cell.status {
        Status::Missing => '⬜',
        Status::Rejected => '❌',
        _ if cell.late => '⏰',
        Status::Submitted => '📝',
        Status::Accepted => '✅',
    }
}
