//! Each member's best attempt at each problem.

use std::collections::{BTreeMap, BTreeSet};

use super::results::{FileResult, Report, Verdict};

pub struct Standings<'a> {
    /// By member, then by problem id. A file of no member stands under its own path.
    pub best: BTreeMap<&'a str, BTreeMap<&'a str, &'a FileResult>>,
    pub problems: BTreeSet<&'a str>,
}

impl<'a> Standings<'a> {
    pub fn of(report: &'a Report) -> Self {
        let mut best: BTreeMap<_, BTreeMap<_, &FileResult>> = BTreeMap::new();
        for result in &report.results {
            let slot = best.entry(result.owner()).or_default().entry(&*result.problem).or_insert(result);
            if merit(result) > merit(slot) {
                *slot = result;
            }
        }
        Self { best, problems: report.results.iter().map(|result| &*result.problem).collect() }
    }

    pub fn attempts(&self) -> impl Iterator<Item = &'a FileResult> {
        self.best.values().flat_map(BTreeMap::values).copied()
    }
}

/// A file that could not be judged may be right, so it ranks above one that is known to be wrong.
fn merit(result: &FileResult) -> (bool, bool, usize) {
    (result.verdict == Verdict::Accepted, result.verdict == Verdict::JudgeError, result.passed)
}

impl FileResult {
    pub fn owner(&self) -> &str {
        self.member.as_deref().unwrap_or(&self.path)
    }
}
