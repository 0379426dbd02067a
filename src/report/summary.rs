//! What every format says about a run as a whole.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use indexmap::IndexMap;

use super::badge::{Badge, EXAMPLES_MARK};
use super::wording;
use crate::messages::{Locale, Message, msg};
use crate::model::results::{FileResult, LocalFiles, Protection, Report, Shard};
use crate::model::verdict::Verdict;
use crate::study::standings::MissingProblem;
use crate::text;

/// How many of the problems worth adding a short report names.
pub const MAX_WANTED: usize = 10;

/// Up to this many ungraded files are all named.
const FEW_FILES: usize = 20;
const MAX_REASONS: usize = 8;
const EXAMPLES: usize = 3;
/// How many problems the note on untested speed names.
const MAX_UNTESTED: usize = 5;

/// The files that were left ungraded for one reason.
pub struct Reason<'a> {
    pub text: String,
    pub files: usize,
    pub paths: Vec<&'a str>,
}

pub fn outdone_heading() -> Message {
    msg!(outdone_heading)
}

pub fn with_files_heading() -> Message {
    msg!(with_files_heading)
}

pub fn wanted_heading() -> Message {
    msg!(wanted_heading)
}

pub fn warnings_heading() -> Message {
    msg!(warnings_heading)
}

/// A line for each problem and kind of warning, about the first case that has it.
pub fn warnings(report: &Report) -> Vec<Message> {
    warnings_about(report, |_| true)
}

pub fn warnings_about(report: &Report, is_wanted: impl Fn(&str) -> bool) -> Vec<Message> {
    let mut alike: IndexMap<_, Vec<&Message>> = IndexMap::new();
    for warning in report.warnings.iter().filter(|it| is_wanted(&it.problem)) {
        alike
            .entry((&warning.problem, warning.kind))
            .or_default()
            .push(&warning.message);
    }
    let line = |((problem, _), messages): ((&String, _), Vec<&Message>)| {
        let count = messages.len() - 1;
        let more = (count > 0).then(|| msg!(warning_other_cases, count));
        let title = report
            .results
            .iter()
            .find(|it| it.problem == *problem && !["", problem].contains(&&*it.title));
        let problem = title.map_or(problem.clone(), |it| format!("{} ({problem})", it.title));
        Message::join(
            [format!("{}:", name(&problem)).into(), messages[0].clone()]
                .into_iter()
                .chain(more),
            " ",
        )
    };
    alike.into_iter().map(line).collect()
}

/// "3 of 5 files accepted.", with the passes on examples alone counted apart.
pub fn accepted(report: &Report) -> Message {
    let count = report.results.len();
    let accepted = report
        .results
        .iter()
        .filter(|result| result.is_solved())
        .count();
    let passed = report
        .results
        .iter()
        .filter(|result| result.passed_only_examples())
        .count();
    match (accepted, passed) {
        (_, 0) => msg!(files_accepted, accepted, count),
        (0, _) => msg!(files_passed_examples, passed, count),
        _ => Message::join(
            [
                msg!(files_accepted, accepted, count),
                msg!(more_passed_examples, passed),
            ],
            " ",
        ),
    }
}

/// What the passes in a table of results rest on, where that is less than it may seem.
pub fn strength_notes(report: &Report) -> Vec<Message> {
    let has_examples_only = report.results.iter().any(FileResult::passed_only_examples);
    let legend = has_examples_only.then(|| msg!(examples_legend, mark = EXAMPLES_MARK));
    legend
        .into_iter()
        .chain(untested_speed(&report.results))
        .collect()
}

/// Names the problems on which files were accepted with no test of their speed.
pub fn untested_speed<'a>(results: impl IntoIterator<Item = &'a FileResult>) -> Option<Message> {
    let untested = results
        .into_iter()
        .filter(|result| result.has_untested_speed());
    let titles: BTreeMap<&str, String> = untested
        .map(|result| (&*result.problem, name(&result.title)))
        .collect();
    if titles.is_empty() {
        return None;
    }
    let problems = Message::join(at_most(MAX_UNTESTED, titles.into_values()), ", ");
    Some(msg!(speed_untested_on, problems))
}

pub fn outcome(report: &Report) -> Message {
    let sentences = [
        report
            .shard
            .map(|Shard { index, count }| msg!(shard_of, index, count)),
        Some(match (report.results.is_empty(), report.changed) {
            (true, true) => msg!(no_changed_file),
            (true, false) => msg!(no_file_graded),
            (false, true) => msg!(changed_only, outcome = accepted(report)),
            (false, false) => accepted(report),
        }),
        (!report.ungraded.is_empty()).then(|| Message::join([ungraded(report), ".".into()], "")),
        (!report.errors.is_empty()).then(|| msg!(error_count, count = report.errors.len())),
    ];
    Message::join(sentences.into_iter().flatten(), " ")
}

pub fn ungraded(report: &Report) -> Message {
    msg!(files_not_graded, count = report.ungraded.len())
}

pub fn provenance(result: &FileResult, sandbox: Protection) -> Message {
    msg!(
        provenance,
        sandbox,
        problem = result.problem,
        by = result.chosen_by
    )
}

/// The accepted files that a site may refuse.
pub fn accepted_with_files(report: &Report) -> Vec<(&str, String)> {
    let accepted = report
        .results
        .iter()
        .filter(|result| result.verdict == Verdict::Accepted);
    let files = |result: &FileResult| {
        let LocalFiles { input, output } = result.local_files.as_ref()?;
        Some(
            input
                .iter()
                .chain(output)
                .map(|file| name(file))
                .collect::<Vec<_>>()
                .join(", "),
        )
    };
    accepted
        .filter_map(|result| Some((&*result.path, files(result)?)))
        .collect()
}

/// "WRONG ANSWER: 31 of 96 cases passed".
pub fn verdict(result: &FileResult) -> Message {
    Message::join(
        [Badge::of(result).title]
            .into_iter()
            .chain(wording::score_beside_title(result)),
        ": ",
    )
}

/// "31/96", for a file that ran and failed.
pub fn fraction(result: &FileResult) -> Option<String> {
    let ran_and_failed = result.verdict != Verdict::Accepted && wording::score(result).is_some();
    ran_and_failed.then(|| format!("{}/{}", result.passed, result.total))
}

/// "5 files by 3 members".
pub fn demand(wanted: &MissingProblem) -> Message {
    match wanted.members {
        0 => msg!(file_count, count = wanted.files),
        members => msg!(files_by_members, members, files = wanted.files),
    }
}

/// The first `most` lines, and then one that counts the rest.
pub fn at_most(most: usize, lines: impl IntoIterator<Item = impl Into<Message>>) -> Vec<Message> {
    let mut lines: Vec<Message> = lines.into_iter().map(Into::into).collect();
    let count = lines.drain(most.min(lines.len())..).count();
    lines
        .into_iter()
        .chain((count > 0).then(|| msg!(and_more, count)))
        .collect()
}

/// A name or a path as one harmless line.
pub fn name(name: &str) -> String {
    text::safe_line(&text::composed(name))
}

/// The commonest first.
pub fn reasons(report: &Report, locale: Locale) -> Vec<Reason<'_>> {
    let mut paths: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for file in &report.ungraded {
        paths
            .entry(file.reason.render(locale))
            .or_default()
            .push(&file.path);
    }
    let mut reasons: Vec<_> = paths
        .into_iter()
        .map(|(text, paths)| Reason {
            text,
            files: paths.len(),
            paths,
        })
        .collect();
    reasons.sort_by_key(|reason| Reverse(reason.files));
    reasons
}

/// As [`reasons`], with only examples where there are many, and then a sentence on what is left out.
pub fn brief_reasons(report: &Report, locale: Locale) -> (Vec<Reason<'_>>, Option<Message>) {
    let mut reasons = reasons(report, locale);
    if report.ungraded.len() > FEW_FILES {
        reasons.truncate(MAX_REASONS);
        reasons
            .iter_mut()
            .for_each(|reason| reason.paths.truncate(EXAMPLES));
    }
    let unnamed = report.ungraded.len()
        - reasons
            .iter()
            .map(|reason| reason.paths.len())
            .sum::<usize>();
    (
        reasons,
        (unnamed > 0).then(|| msg!(more_files, count = unnamed)),
    )
}

impl Reason<'_> {
    pub fn heading(&self) -> Message {
        msg!(
            reason_heading,
            reason = text::clip(&name(&self.text), 300),
            count = self.files
        )
    }
}
