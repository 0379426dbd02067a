//! Turns a week's blocks into the data of `week.html`.

use minijinja::value::Serde;
use minijinja::{Value, context};

use super::lists::week_link;
use super::{Website, page_id};
use crate::report::blocks::week::{WeekBlock, WeekGrid, blocks};
use crate::report::week::{HandInStatus, WeekCell, WeekSheet};
use crate::report::wording::name;

/// The week's blocks, each with the `kind` by which the template draws it, and links to all weeks, the latest first.
pub fn data(site: &Website, week: &WeekSheet) -> Value {
    let blocks = blocks(week).into_iter();
    context! {
        link => week_link(site, week),
        blocks => Value::from_iter(blocks.map(|block| block_data(site, block))),
        weeks => Value::from_iter(site.weeks.iter().rev().map(|week| week_link(site, week))),
    }
}

fn block_data(site: &Website, block: WeekBlock) -> Value {
    match block {
        WeekBlock::Title { name, deadline } => context! {
            kind => "title",
            name => site.words(&name),
            deadline => site.words(&deadline),
        },
        WeekBlock::Table(grid) => table(site, &grid),
        WeekBlock::Legend(note) | WeekBlock::Caveat(note) => {
            context! { kind => "caveat", words => site.words(&note) }
        }
        WeekBlock::Errors(errors) => {
            context! { kind => "errors", errors => site.all_words(&errors) }
        }
        WeekBlock::Doubts { heading, doubts } => context! {
            kind => "notes",
            heading => site.words(&heading),
            notes => site.all_words(&doubts),
        },
    }
}

fn table(site: &Website, grid: &WeekGrid) -> Value {
    let mut problems = Vec::new();
    for problem in &grid.problems {
        problems.push(context! {
            name => site.words(&problem.title),
            number => site.words(&problem.number),
            // A problem has a page only if one of its files has a verdict.
            id => problem.judged_as.map(|id| page_id("problem", id)),
            url => problem.url.as_deref(),
            other_names => problem.judged_as.map(|id| site.other_names(id)),
        });
    }
    let mut rows = Vec::new();
    for row in &grid.rows {
        rows.push(context! {
            id => page_id("member", row.member),
            name => site.words(&row.label),
            cells => Value::from_iter(row.cells.iter().map(|cell| cell_data(site, cell))),
            fines => site.all_words(&row.fines),
        });
    }
    let fine_headings = site.all_words(&grid.fine_headings);
    context! { kind => "table", problems, fine_headings, rows }
}

fn cell_data(site: &Website, cell: &WeekCell) -> Value {
    // The colours follow the fine: a waived or doubted cell is neutral, and a mended one is like a late one.
    let is_good = cell.status <= HandInStatus::Submitted;
    let status = if is_good || cell.owed {
        cell.status
    } else {
        HandInStatus::Submitted
    };
    context! {
        status => Serde(status),
        late => cell.late || (is_good && cell.owed),
        words => site.words(&cell.words()),
        path => cell.path.map(name),
        id => cell.result.map(|result| site.file_id(result)),
    }
}
