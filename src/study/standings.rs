//! Each member's best attempt at each problem, and what follows from that for the group.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::model::results::{FileResult, Report, Ungraded};
use crate::model::verdict::Verdict;

pub struct Standings<'a> {
    /// By member, then by problem id. A file of no member stands under its own path.
    pub best: BTreeMap<&'a str, BTreeMap<&'a str, &'a FileResult>>,
    /// By id, what to call each: its title, with its id if another has the same.
    pub problems: BTreeMap<&'a str, String>,
    every_file_counts: bool,
}

/// A problem that ungraded files seem to solve.
pub struct MissingProblem<'a> {
    pub problem: &'a str,
    pub members: usize,
    pub files: usize,
}

impl<'a> Standings<'a> {
    pub fn of(report: &'a Report) -> Self {
        let mut best: BTreeMap<_, BTreeMap<_, &FileResult>> = BTreeMap::new();
        for result in &report.results {
            let slot = best
                .entry(result.owner())
                .or_default()
                .entry(&*result.problem)
                .or_insert(result);
            if merit(result) > merit(slot) {
                *slot = result;
            }
        }
        // A member with nothing to grade is whom an organiser looks for.
        let listed = report.members.iter().filter(|_| report.shard.is_none());
        let others = report
            .ungraded
            .iter()
            .filter_map(|file| file.member.as_ref())
            .chain(listed);
        others.for_each(|member| _ = best.entry(member).or_default());
        let titles: BTreeMap<&str, &str> = report
            .results
            .iter()
            .map(|it| (&*it.problem, &*it.title))
            .collect();
        let mut namesakes: BTreeMap<&str, usize> = BTreeMap::new();
        for title in titles.values() {
            *namesakes.entry(title).or_default() += 1;
        }
        let label = |id: &str, title: &str| match namesakes[title] {
            _ if title.is_empty() => id.into(),
            1 => title.into(),
            _ => format!(
                "{title} ({})",
                id.rsplit('-')
                    .next()
                    .filter(|it| it.parse::<u32>().is_ok())
                    .unwrap_or(id)
            ),
        };
        let problems = titles
            .iter()
            .map(|(&id, title)| (id, label(id, title)))
            .collect();
        Self {
            best,
            problems,
            every_file_counts: report.changed || report.named,
        }
    }

    pub fn attempt(&self, member: &str, problem: &str) -> Option<&'a FileResult> {
        self.best.get(member)?.get(problem).copied()
    }

    /// How many of a member's best attempts are of this kind.
    pub fn count(&self, member: &str, is_of_kind: fn(&FileResult) -> bool) -> usize {
        let attempts = self.best.get(member).into_iter().flat_map(BTreeMap::values);
        attempts.filter(|result| is_of_kind(result)).count()
    }

    pub fn solved(&self, member: &str) -> usize {
        self.count(member, FileResult::is_solved)
    }

    pub fn solvers(&self, problem: &str) -> usize {
        self.best
            .values()
            .filter(|attempts| attempts.get(problem).is_some_and(|best| best.is_solved()))
            .count()
    }

    fn is_best(&self, result: &FileResult) -> bool {
        self.attempt(result.owner(), &result.problem)
            .is_some_and(|best| std::ptr::eq(best, result))
    }

    /// Whether one of the report's results bears on the exit code.
    pub fn counts(&self, result: &FileResult) -> bool {
        self.is_best(result) || self.every_file_counts || result.verdict == Verdict::JudgeError
    }
}

impl Report {
    /// The verdicts that decide the exit code.
    pub fn verdicts_that_count(&self) -> impl Iterator<Item = Verdict> {
        let standings = Standings::of(self);
        self.results
            .iter()
            .filter(move |result| standings.counts(result))
            .map(|result| result.verdict)
    }

    /// The failures that count, and those that a better attempt makes up for.
    pub fn failures(&self) -> (Vec<&FileResult>, Vec<&FileResult>) {
        let standings = Standings::of(self);
        let failures = self
            .results
            .iter()
            .filter(|result| result.verdict != Verdict::Accepted);
        failures.partition(|result| standings.counts(result))
    }

    pub fn ungraded_of(&self, member: &str) -> impl Iterator<Item = &Ungraded> {
        self.ungraded
            .iter()
            .filter(move |file| file.member.as_deref() == Some(member))
    }

    /// The problems most worth adding come first: by members, then by files.
    pub fn wanted(&self) -> Vec<MissingProblem<'_>> {
        let mut guesses: BTreeMap<&str, (BTreeSet<&str>, usize)> = BTreeMap::new();
        for file in &self.ungraded {
            let Some(guess) = &file.guess else { continue };
            let (members, files) = guesses.entry(guess).or_default();
            members.extend(file.member.as_deref());
            *files += 1;
        }
        let mut wanted: Vec<MissingProblem> = guesses
            .into_iter()
            .map(|(problem, (members, files))| MissingProblem {
                problem,
                members: members.len(),
                files,
            })
            .collect();
        wanted.sort_by_key(|wanted| Reverse((wanted.members, wanted.files)));
        wanted
    }
}

/// A file that could not be judged may be right, so it ranks above one that is known to be wrong.
fn merit(result: &FileResult) -> (bool, bool, usize) {
    (
        result.verdict == Verdict::Accepted,
        result.verdict == Verdict::JudgeError,
        result.passed,
    )
}
