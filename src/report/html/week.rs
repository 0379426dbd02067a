//! A week's page, arranged for the template.

use serde::Serialize;

use super::groups::Link;
use super::{Site, page_id};
use crate::messages::Message;
use crate::model::week::Assignment;
use crate::report::summary::name;
use crate::report::week::{Cell, Row, Status, WeekTable, link, numbered, title};

#[derive(Serialize)]
pub struct WeekPage {
    name: String,
    deadline: String,
    weeks: Vec<Link>,
    problems: Vec<Column>,
    fine_headings: Vec<String>,
    /// Each member, their cells and their fines.
    rows: Vec<(Link, Vec<CellView>, Vec<String>)>,
    doubts: Vec<String>,
    legend: Vec<String>,
}

#[derive(Serialize)]
struct Column {
    name: String,
    number: String,
    /// Its page, if any file of it has a verdict.
    id: Option<String>,
    url: Option<String>,
}

#[derive(Serialize)]
struct CellView {
    status: Status,
    late: bool,
    words: String,
    path: Option<String>,
    /// The file's page, if it has a verdict.
    id: Option<String>,
}

impl WeekPage {
    pub fn of(site: &Site, week: &WeekTable) -> Self {
        let words = |message: Message| message.render(site.locale);
        let column = |problem: &Assignment| Column {
            name: words(title(problem)),
            number: words(numbered(problem)),
            id: week
                .judged
                .get(&*problem.id)
                .map(|id| page_id("problem", id)),
            url: link(problem),
        };
        let cell = |cell: &Cell| CellView {
            status: cell.status,
            late: cell.late,
            words: words(cell.words()),
            path: cell.path.map(name),
            id: cell
                .verdict
                .and(cell.path)
                .map(|path| page_id("file", path)),
        };
        let row = |row: Row| {
            let member = Link {
                name: words(row.label()),
                ..site.member(row.member)
            };
            (
                member,
                row.cells.iter().map(cell).collect(),
                row.fines.into_iter().map(words).collect(),
            )
        };
        Self {
            name: words(week.name()),
            deadline: words(week.deadline()),
            weeks: site
                .weeks
                .iter()
                .rev()
                .map(|week| site.week(week))
                .collect(),
            problems: week.problems.iter().map(column).collect(),
            fine_headings: week.fine_headings().into_iter().map(words).collect(),
            rows: week.rows().map(row).collect(),
            doubts: week.doubts().into_iter().map(words).collect(),
            legend: week.legend().into_iter().map(words).collect(),
        }
    }
}
