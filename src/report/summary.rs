//! What every format says about a run as a whole.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::wording;
use crate::model::results::{FileResult, LocalFiles, Protection, Report, Shard};
use crate::model::standings::Wanted;
use crate::model::text::{self, count};
use crate::model::verdict::Verdict;

pub const OUTDONE: &str = "Failed attempts that do not count, since the member has one at least as good";
pub const WITH_FILES: &str = "Accepted, but a site may refuse the files that they open";
pub const WANTED: &str = "Problems most worth adding";
pub const SEE_ALL: &str = "The JSON and HTML reports list every file.";

/// How many of the problems worth adding a short report names.
pub const MAX_WANTED: usize = 10;

/// Up to this many ungraded files are all named.
const FEW_FILES: usize = 20;
const MAX_REASONS: usize = 8;
const EXAMPLES: usize = 3;

/// The files that were left ungraded for one reason.
pub struct Reason<'a> {
    pub text: &'a str,
    pub files: usize,
    pub paths: Vec<&'a str>,
}

pub fn accepted(report: &Report) -> String {
    let accepted = report.results.iter().filter(|result| result.verdict == Verdict::Accepted).count();
    format!("{accepted} of {} accepted.", count(report.results.len(), "file"))
}

pub fn outcome(report: &Report) -> String {
    let sentences = [
        report.shard.map(|Shard { index, count }| format!("Shard {index} of {count}.")),
        Some(match (report.results.is_empty(), report.changed) {
            (true, true) => "No changed file to grade.".into(),
            (true, false) => "No file was graded.".into(),
            (false, true) => format!("Changed files only: {}", accepted(report)),
            (false, false) => accepted(report),
        }),
        (!report.ungraded.is_empty()).then(|| format!("{}.", ungraded(report))),
        (!report.errors.is_empty()).then(|| format!("{}.", count(report.errors.len(), "error"))),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub fn ungraded(report: &Report) -> String {
    format!("{} not graded", count(report.ungraded.len(), "file"))
}

pub fn provenance(result: &FileResult, sandbox: Protection) -> String {
    format!("Problem {}, chosen by {}. Sandbox: {sandbox}.", result.problem, result.chosen_by)
}

/// The accepted files that a site may refuse.
pub fn accepted_with_files(report: &Report) -> Vec<(&str, String)> {
    let accepted = report.results.iter().filter(|result| result.verdict == Verdict::Accepted);
    let files = |result: &FileResult| {
        let LocalFiles { input, output } = result.local_files.as_ref()?;
        Some(input.iter().chain(output).map(|file| name(file)).collect::<Vec<_>>().join(", "))
    };
    accepted.filter_map(|result| Some((&*result.path, files(result)?))).collect()
}

/// "WRONG ANSWER: 31 of 96 cases passed".
pub fn verdict(result: &FileResult) -> String {
    let title = result.verdict.title();
    wording::score(result).map_or_else(|| title.into(), |score| format!("{title}: {score}"))
}

/// "31/96", for a file that ran and failed.
pub fn fraction(result: &FileResult) -> Option<String> {
    let ran_and_failed = result.verdict != Verdict::Accepted && wording::score(result).is_some();
    ran_and_failed.then(|| format!("{}/{}", result.passed, result.total))
}

/// "5 files by 3 members".
pub fn demand(wanted: &Wanted) -> String {
    match wanted.members {
        0 => count(wanted.files, "file"),
        members => format!("{} by {}", count(wanted.files, "file"), count(members, "member")),
    }
}

/// A name or a path as one harmless line.
pub fn name(name: &str) -> String {
    text::safe_line(&text::composed(name))
}

/// The commonest first.
pub fn reasons(report: &Report) -> Vec<Reason<'_>> {
    let mut paths: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for file in &report.ungraded {
        paths.entry(&file.reason).or_default().push(&file.path);
    }
    let mut reasons: Vec<_> =
        paths.into_iter().map(|(text, paths)| Reason { text, files: paths.len(), paths }).collect();
    reasons.sort_by_key(|reason| Reverse(reason.files));
    reasons
}

/// As [`reasons`], with only examples where there are many, and then a sentence on what is left out.
pub fn brief_reasons(report: &Report) -> (Vec<Reason<'_>>, Option<String>) {
    let mut reasons = reasons(report);
    if report.ungraded.len() > FEW_FILES {
        reasons.truncate(MAX_REASONS);
        reasons.iter_mut().for_each(|reason| reason.paths.truncate(EXAMPLES));
    }
    let unnamed = report.ungraded.len() - reasons.iter().map(|reason| reason.paths.len()).sum::<usize>();
    (reasons, (unnamed > 0).then(|| format!("And {}. {SEE_ALL}", count(unnamed, "more file"))))
}

impl Reason<'_> {
    pub fn heading(&self) -> String {
        format!("{} ({})", text::clip(&name(self.text), 300), count(self.files, "file"))
    }
}
