//! The data of `member.html`. What a member owes is copied from the weeks' blocks, so that no two pages can disagree.

use minijinja::{Value, context};

use super::Website;
use super::lists::{file_entry, week_link};
use crate::model::results::FileResult;
use crate::model::verdict::Verdict;
use crate::report::blocks::week::deadline;
use crate::report::wording::name;

/// The data of one member's page. The failures that count are listed first.
pub fn data(site: &Website, member: &str) -> Value {
    let mut files = Vec::from_iter(&site.report.results);
    files.retain(|result| result.owner() == member);
    files.sort_by_key(|result| {
        let needs_work = result.verdict != Verdict::Accepted && site.standings.counts(result);
        (!needs_work, &result.problem)
    });
    let mut ungraded = Vec::new();
    for file in site.report.ungraded_of(member) {
        ungraded.push(context! { path => name(&file.path), reason => site.words(&file.reason) });
    }
    context! {
        name => name(member),
        solved => site.standings.solved(member),
        on_examples => site.standings.count(member, FileResult::passed_only_examples),
        problems => site.standings.problems.len(),
        files => Value::from_iter(files.iter().map(|result| file_entry(site, result))),
        weeks => weeks(site, member),
        ungraded,
    }
}

/// The weeks that are not yet due, the soonest first; the closed weeks for which the member owes, the latest first;
/// and the member's fines so far.
fn weeks(site: &Website, member: &str) -> Value {
    let mut open = Vec::new();
    let mut owing = Vec::new();
    let mut fines_so_far = None;
    for (week, grid) in site.weeks.iter().zip(&site.week_grids) {
        let Some(row) = grid.rows.iter().find(|row| row.member == member) else {
            continue;
        };
        fines_so_far = row.fines.last().map(|total| site.words(total));
        let entry = context! {
            link => week_link(site, week),
            deadline => site.words(&deadline(week)),
            owed => row.owed.as_ref().map(|owed| site.words(owed)),
            fine_heading => grid.fine_headings.first().map(|heading| site.words(heading)),
            fine => row.fines.first().map(|fine| site.words(fine)),
        };
        if !week.closed {
            open.push(entry);
        } else if row.owed.is_some() {
            owing.push(entry);
        }
    }
    owing.reverse();
    context! { open, owing, fines_so_far }
}
