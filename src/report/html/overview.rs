//! Turns a group's blocks into the data of `overview.html`, and of `ungraded.html`, which lists what would swamp it.

use minijinja::{Value, context};

use super::Website;
use super::lists::{file_entry, member_link, problem_link};
use crate::report::blocks::group::{GroupBlock, blocks};
use crate::report::causes::Cause;
use crate::report::summary;
use crate::report::wording::name;

/// A table with more problems is likely to scroll sideways, so it is transposed if it has fewer members.
const COMFORTABLE_COLUMNS: usize = 14;

/// The data of both templates. Each block has a `kind`, by which a template chooses how to draw it.
pub fn data(site: &Website) -> Value {
    let blocks = blocks(site.report, site.locale).into_iter();
    context! {
        outcome => site.words(&summary::outcome(site.report)),
        blocks => Value::from_iter(blocks.map(|block| block_data(site, block))),
    }
}

fn block_data(site: &Website, block: GroupBlock) -> Value {
    let causes_data =
        |causes: &[Cause]| Value::from_iter(causes.iter().map(|cause| cause_data(site, cause)));
    match block {
        GroupBlock::Standings => standings(site),
        GroupBlock::Caveat(caveat) => context! { kind => "caveat", words => site.words(&caveat) },
        GroupBlock::Errors(errors) => {
            context! { kind => "errors", errors => site.all_words(&errors) }
        }
        GroupBlock::Notes {
            heading,
            notes: lines,
        }
        | GroupBlock::Paths { heading, lines } => context! {
            kind => "notes",
            heading => site.words(&heading),
            notes => site.all_words(&lines),
        },
        GroupBlock::Failures(causes) => {
            context! { kind => "failures", causes => causes_data(&causes) }
        }
        GroupBlock::OutdoneFailures { heading, causes } => context! {
            kind => "outdone",
            heading => site.words(&heading),
            causes => causes_data(&causes),
        },
        GroupBlock::Ungraded(files) => {
            let mut groups = Vec::new();
            for group in files.groups {
                groups.push(context! { reason => site.words(&group.reason), paths => group.paths });
            }
            context! { kind => "ungraded", heading => site.words(&files.heading), groups }
        }
        GroupBlock::Wanted { heading, problems } => {
            let mut wanted = Vec::new();
            for problem in problems {
                let demand = site.words(&problem.demand);
                wanted.push(context! { name => problem.name, demand });
            }
            context! { kind => "wanted", heading => site.words(&heading), problems => wanted }
        }
    }
}

/// The group's figures and its table. `attempts` is indexed by member and then by problem.
fn standings(site: &Website) -> Value {
    let standings = &site.standings;
    let mut members = Vec::new();
    let mut attempts = Vec::new();
    for member in standings.best.keys() {
        members.push(context! {
            link => member_link(member),
            solved => standings.solved(member),
            ungraded => site.report.ungraded_of(member).count(),
        });
        let mut row = Vec::new();
        for problem in standings.problems.keys() {
            let best = standings.attempt(member, problem);
            row.push(best.map(|result| file_entry(site, result)));
        }
        attempts.push(row);
    }
    let mut problems = Vec::new();
    for id in standings.problems.keys() {
        problems.push(context! {
            link => problem_link(site, id),
            other_names => site.other_names(id),
            solved => standings.solvers(id),
        });
    }
    let (counted_failures, _) = site.report.failures();
    context! {
        kind => "standings",
        failing => counted_failures.len(),
        turned => problems.len() > COMFORTABLE_COLUMNS.max(members.len()),
        members,
        problems,
        attempts,
    }
}

fn cause_data(site: &Website, cause: &Cause) -> Value {
    let mut others = Vec::new();
    for other in &cause.others {
        others.push(context! { id => site.file_id(other), name => name(&other.path) });
    }
    context! {
        file => file_entry(site, cause.first),
        gist => cause.gist(site.locale),
        others_heading => cause.others_heading().map(|heading| site.words(&heading)),
        others,
    }
}
