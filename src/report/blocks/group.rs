//! The blocks of the report on a whole group. Each format puts `summary::outcome` before or after them.

use crate::messages::{Locale, Message, msg};
use crate::model::results::{FileResult, Report};
use crate::model::verdict::Verdict;
use crate::report::badge::EXAMPLES_MARK;
use crate::report::causes::{Cause, causes};
use crate::report::summary;
use crate::report::ungraded::UngradedList;
use crate::report::wording::name;

/// One part of the report on a group. No block holds an empty list.
pub enum GroupBlock<'a> {
    /// The table of each member's best attempts, which a format lays out for the room that it has.
    Standings,
    /// Says that some passes in the table mean less than they seem to.
    Caveat(Message),
    /// What kept the run from being whole, such as an invalid problem.
    Errors(Vec<Message>),
    /// Sentences under a heading.
    Notes {
        heading: Message,
        notes: Vec<Message>,
    },
    /// Lines under a heading that each start with a path, and so should not be wrapped.
    Paths {
        heading: Message,
        lines: Vec<Message>,
    },
    /// The failures that decide the exit code.
    Failures(Vec<Cause<'a>>),
    /// The failures that another attempt by the same member makes up for.
    OutdoneFailures {
        heading: Message,
        causes: Vec<Cause<'a>>,
    },
    Ungraded(UngradedList),
    /// The problems that would let the most members' files be graded, the most useful first.
    Wanted {
        heading: Message,
        problems: Vec<WantedProblem>,
    },
}

/// A problem that ungraded files seem to solve, and that the workspace lacks.
pub struct WantedProblem {
    /// Such as `programmers:42586`.
    pub name: String,
    /// "5 files by 3 members".
    pub demand: Message,
}

/// The blocks of a group. Doubts about the verdicts come before the failures, which a format may cut short.
pub fn blocks(report: &Report, locale: Locale) -> Vec<GroupBlock<'_>> {
    let mut blocks = Vec::new();
    if !report.results.is_empty() || report.members.len() > 1 {
        blocks.push(GroupBlock::Standings);
    }
    let has_no_member = |result: &FileResult| result.member.is_none();
    if !report.members.is_empty() && report.results.iter().any(has_no_member) {
        blocks.push(GroupBlock::Caveat(msg!(unowned_legend)));
    }
    if report.results.iter().any(FileResult::passed_only_examples) {
        let legend = msg!(examples_legend, mark = EXAMPLES_MARK);
        blocks.push(GroupBlock::Caveat(legend));
    }
    blocks.extend(summary::untested_speed(&report.results).map(GroupBlock::Caveat));
    if !report.errors.is_empty() {
        blocks.push(GroupBlock::Errors(summary::errors(report)));
    }
    // Where there are weeks, each week's own blocks have their warnings.
    if report.schedule.is_none() && !report.week_warnings.is_empty() {
        let heading = msg!(weeks_unknown_heading);
        let notes = report.week_warnings.clone();
        blocks.push(GroupBlock::Notes { heading, notes });
    }
    if !report.warnings.is_empty() {
        let heading = msg!(warnings_heading);
        let notes = summary::warnings(report);
        blocks.push(GroupBlock::Notes { heading, notes });
    }
    let (counted, outdone) = report.failures();
    if !counted.is_empty() {
        blocks.push(GroupBlock::Failures(causes(&counted)));
    }
    if !outdone.is_empty() {
        let heading = msg!(outdone_heading);
        let causes = causes(&outdone);
        blocks.push(GroupBlock::OutdoneFailures { heading, causes });
    }
    blocks.extend(passes_that_open_files(report));
    if !report.ungraded.is_empty() {
        blocks.push(GroupBlock::Ungraded(UngradedList::of(report, locale)));
    }
    blocks.extend(wanted_problems(report));
    blocks
}

/// Lists the accepted programs that use files in place of the standard streams, which a site may refuse.
fn passes_that_open_files(report: &Report) -> Option<GroupBlock<'_>> {
    let mut lines = Vec::new();
    for result in &report.results {
        if result.verdict == Verdict::Accepted
            && let Some(files) = &result.local_files
        {
            let opened = files.input.iter().chain(&files.output);
            let opened = Message::join(opened.map(|file| name(file)), ", ");
            lines.push(Message::join([name(&result.path).into(), opened], ": "));
        }
    }
    let heading = msg!(with_files_heading);
    (!lines.is_empty()).then_some(GroupBlock::Paths { heading, lines })
}

fn wanted_problems(report: &Report) -> Option<GroupBlock<'_>> {
    let mut problems = Vec::new();
    for wanted in report.wanted() {
        let demand = match wanted.members {
            0 => msg!(file_count, count = wanted.files),
            members => msg!(files_by_members, members, files = wanted.files),
        };
        let name = name(wanted.problem);
        problems.push(WantedProblem { name, demand });
    }
    let heading = msg!(wanted_heading);
    (!problems.is_empty()).then_some(GroupBlock::Wanted { heading, problems })
}
