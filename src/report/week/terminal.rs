//! The week as text.

use super::{Status, WeekTable, link, numbered, title};
use crate::messages::{Locale, Message, msg};
use crate::report::grid::{Cell, Grid};
use crate::report::terminal::page::{BAD, BOLD, FAINT, GOOD, NOTABLE, PLAIN, Page};
use crate::report::terminal::table;

pub fn render(week: &WeekTable, locale: Locale) -> String {
    let mut page = Page::new(locale);
    page.wrapped(
        BOLD,
        "",
        Message::join([week.name(), week.deadline()], " · "),
    );
    for problem in week.problems {
        let [title, number] = [title(problem), numbered(problem)].map(|words| words.render(locale));
        let address = link(problem)
            .or(Some(number).filter(|number| *number != title))
            .unwrap_or_default();
        page.line(PLAIN, format!("  {title}  {address}").trim_end());
    }
    let label = |words: Message| Cell::plain(words.render(locale));
    let cell = |cell: &super::Cell| {
        let (style, mark) = match cell.status {
            Status::Missing => (BAD, '·'),
            Status::Rejected => (BAD, '✗'),
            _ if cell.late => (NOTABLE, '!'),
            Status::Submitted => (PLAIN, '○'),
            Status::Accepted => (GOOD, '✓'),
        };
        Cell {
            text: format!("{mark} {}", cell.words().render(locale)),
            style: Some(style),
        }
    };
    let header = [Message::default()]
        .into_iter()
        .chain(week.problems.iter().map(title))
        .chain(week.fine_headings());
    let rows = week.rows().map(|row| {
        let cells = row.cells.iter().map(cell);
        [label(row.label())]
            .into_iter()
            .chain(cells)
            .chain(row.fines.into_iter().map(label))
            .collect()
    });
    table::draw(
        &mut page,
        [Grid(
            [header.map(label).collect()]
                .into_iter()
                .chain(rows)
                .collect(),
        )],
    );
    page.gap();
    week.legend()
        .into_iter()
        .for_each(|legend| page.wrapped(FAINT, "", legend));
    let doubts = week.doubts();
    if !doubts.is_empty() {
        page.heading(msg!(week_doubts_heading));
        doubts
            .into_iter()
            .for_each(|doubt| page.wrapped(PLAIN, "  ", doubt));
    }
    page.finish()
}
