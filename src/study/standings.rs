//! Sums up a report by member and problem. Of a member's several files for one problem, only the
//! best counts, so that an early failed attempt can stay in the repository. For the exit code of
//! `judge run` or `--changed`, every file counts.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::model::merit::Merit;
use crate::model::results::{FileResult, Report, Ungraded};
use crate::model::strength::is_sample;
use crate::model::verdict::Verdict;

/// The table of a report's members and problems.
pub struct Standings<'a> {
    /// By member and then by problem id, the best attempt. A file that has no member stands under
    /// its own path.
    pub best: BTreeMap<&'a str, BTreeMap<&'a str, &'a FileResult>>,
    /// By id, what to call each problem: its title, with its number or id if another has that title.
    pub problems: BTreeMap<&'a str, String>,
    /// Whether the files were named one by one, as to `judge run`, or chosen by `--changed`, so
    /// that none makes up for another.
    every_file_counts: bool,
}

/// A problem that the workspace lacks, and that ungraded files seem to solve.
pub struct MissingProblem<'a> {
    /// The guess that the files share, such as `baekjoon:1000`.
    pub problem: &'a str,
    /// How many members have such a file.
    pub members: usize,
    /// How many such files there are.
    pub files: usize,
}

impl<'a> Standings<'a> {
    /// Picks each member's best attempts. Of equally good attempts, the first is kept.
    pub fn of(report: &'a Report) -> Self {
        let mut best: BTreeMap<_, BTreeMap<_, &FileResult>> = BTreeMap::new();
        for result in &report.results {
            let attempts = best.entry(result.owner()).or_default();
            let so_far = attempts.entry(&*result.problem).or_insert(result);
            if rank(Some(result)) > rank(Some(so_far)) {
                *so_far = result;
            }
        }
        // A member with nothing graded gets a row too, since that is whom an organiser looks for.
        for member in report.ungraded.iter().flat_map(|file| &file.member) {
            best.entry(member).or_default();
        }
        // A shard, which is one part of a split run, has only some of the files, and its empty rows would mislead.
        if report.shard.is_none() {
            for member in &report.members {
                best.entry(member).or_default();
            }
        }
        Self {
            best,
            problems: problem_labels(&report.results),
            every_file_counts: report.changed || report.named,
        }
    }

    /// The member's best attempt at the problem with this id.
    pub fn attempt(&self, member: &str, problem: &str) -> Option<&'a FileResult> {
        self.best.get(member)?.get(problem).copied()
    }

    /// How many of a member's best attempts are of this kind.
    pub fn count(&self, member: &str, is_of_kind: fn(&FileResult) -> bool) -> usize {
        let attempts = self.best.get(member).into_iter().flat_map(BTreeMap::values);
        attempts.filter(|result| is_of_kind(result)).count()
    }

    /// How many problems the member has passed, on more than the published examples.
    pub fn solved(&self, member: &str) -> usize {
        self.count(member, FileResult::is_solved)
    }

    /// How many members have passed the problem, on more than the published examples.
    pub fn solvers(&self, problem: &str) -> usize {
        let attempts = self.best.values().filter_map(|row| row.get(problem));
        attempts.filter(|result| result.is_solved()).count()
    }

    /// Whether one of the report's results bears on the exit code. A judge's error always does.
    pub fn counts(&self, result: &FileResult) -> bool {
        let best = self.attempt(result.owner(), &result.problem);
        let is_best = best.is_some_and(|best| std::ptr::eq(best, result));
        is_best || self.every_file_counts || result.verdict == Verdict::JudgeError
    }
}

/// The greater is the better attempt, in the standings and in a week. A file that has no verdict
/// may be right, so it ranks above a file that is known to be wrong.
pub fn rank(result: Option<&FileResult>) -> impl Ord + use<> {
    let verdict = result.map(|result| result.verdict);
    let is_accepted = verdict == Some(Verdict::Accepted);
    let passed = result.map(|result| result.passed);
    let compiles = verdict != Some(Verdict::CompileError);
    (is_accepted, Merit::of(result), passed, compiles)
}

impl Merit {
    /// How well a file with this result did, as far as fines go. A file with no result, or with a
    /// judge's error, is taken for sound.
    pub fn of(result: Option<&FileResult>) -> Self {
        let Some(result) = result else {
            return Self::Sound;
        };
        let mut failed = result.failed_cases();
        match result.verdict {
            Verdict::Accepted | Verdict::JudgeError => Self::Sound,
            Verdict::CompileError => Self::FailsExamples,
            _ if result.fails_an_example => Self::FailsExamples,
            _ if failed
                .any(|case| case.verdict != Verdict::JudgeError && is_sample(&case.name)) =>
            {
                Self::FailsExamples
            }
            _ if result.site.is_some() => Self::FailsBeyondSite,
            _ => Self::FailsOwnProblem,
        }
    }
}

fn problem_labels(results: &[FileResult]) -> BTreeMap<&str, String> {
    let mut titles: BTreeMap<&str, &str> = BTreeMap::new();
    for result in results {
        titles.insert(&result.problem, &result.title);
    }
    let mut uses: BTreeMap<&str, usize> = BTreeMap::new();
    for title in titles.values() {
        *uses.entry(title).or_default() += 1;
    }
    let mut labels = BTreeMap::new();
    for (id, title) in titles {
        let label = match id.rsplit_once('-') {
            _ if title.is_empty() => id.into(),
            _ if uses[title] == 1 => title.into(),
            Some((_, number)) if number.parse::<u32>().is_ok() => format!("{title} ({number})"),
            _ => format!("{title} ({id})"),
        };
        labels.insert(id, label);
    }
    labels
}

impl Report {
    /// The verdicts that decide the exit code, together with the report's errors.
    pub fn verdicts_that_count(&self) -> impl Iterator<Item = Verdict> {
        let standings = Standings::of(self);
        self.results
            .iter()
            .filter(move |result| standings.counts(result))
            .map(|result| result.verdict)
    }

    /// The failures that count, and then the failures that a better attempt makes up for.
    pub fn failures(&self) -> (Vec<&FileResult>, Vec<&FileResult>) {
        let standings = Standings::of(self);
        self.results
            .iter()
            .filter(|result| result.verdict != Verdict::Accepted)
            .partition(|result| standings.counts(result))
    }

    /// The member's files that got no verdict.
    pub fn ungraded_of(&self, member: &str) -> impl Iterator<Item = &Ungraded> {
        let files = self.ungraded.iter();
        files.filter(move |file| file.member.as_deref() == Some(member))
    }

    /// The problems that the workspace lacks, without those that an import has failed to add or
    /// whose site has no source to import from. The most worth adding come first: by members, and
    /// then by files.
    pub fn wanted(&self) -> Vec<MissingProblem<'_>> {
        let mut by_guess: BTreeMap<&str, Vec<&Ungraded>> = BTreeMap::new();
        for file in &self.ungraded {
            if let Some(guess) = &file.guess
                && !file.cannot_be_imported
            {
                by_guess.entry(guess).or_default().push(file);
            }
        }
        let mut wanted = Vec::new();
        for (problem, files) in by_guess {
            let members: BTreeSet<&String> = files.iter().flat_map(|file| &file.member).collect();
            wanted.push(MissingProblem {
                problem,
                members: members.len(),
                files: files.len(),
            });
        }
        wanted.sort_by_key(|missing| Reverse((missing.members, missing.files)));
        wanted
    }
}
