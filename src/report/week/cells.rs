//! Which of a member's files counts for each problem, and what it costs.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use crate::messages::{Message, msg};
use crate::model::results::FileResult;
use crate::model::strength::Strength;
use crate::model::verdict::Verdict;
use crate::model::week::{HandedIn, Week};
use crate::report::summary::name;

/// By path.
pub type Results<'a> = HashMap<&'a str, &'a FileResult>;

#[derive(Serialize)]
pub struct Cell<'a> {
    pub member: &'a str,
    pub problem: &'a str,
    pub status: Status,
    pub late: bool,
    pub path: Option<&'a str>,
    pub verdict: Option<Verdict>,
    pub strength: Option<Strength>,
}

/// The better first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Accepted,
    /// Nothing can judge it, or it passes the examples and there are no other cases.
    Submitted,
    Rejected,
    Missing,
}

/// By member, then in the order of the problems. A file that costs no fine counts before any that does.
pub fn cells<'a>(week: &'a Week, results: &Results) -> Vec<Cell<'a>> {
    let mut files: Vec<Cell> = week
        .files
        .iter()
        .map(|file| Cell::of(file, results))
        .collect();
    files.sort_by_key(|cell| {
        (
            cell.is_owed(),
            cell.status,
            cell.verdict != Some(Verdict::Accepted),
            cell.late,
            cell.path,
        )
    });
    let mut best: HashMap<(&str, &str), Cell> = HashMap::new();
    files
        .into_iter()
        .for_each(|cell| _ = best.entry((cell.member, cell.problem)).or_insert(cell));
    let places = week
        .members
        .iter()
        .flat_map(|member| week.problems.iter().map(move |it| (&**member, &*it.id)));
    places
        .map(|place| best.remove(&place).unwrap_or(Cell::missing(place)))
        .collect()
}

pub fn fines<'a>(week: &'a Week, cells: &[Cell], each: u64) -> BTreeMap<&'a str, u64> {
    let owed = |member: &String| {
        cells
            .iter()
            .filter(|cell| cell.member == member && cell.is_owed())
            .count() as u64
    };
    let fine = |member| {
        if week.excused.contains(member) {
            0
        } else {
            each.saturating_mul(owed(member))
        }
    };
    week.members
        .iter()
        .map(|member| (&**member, fine(member)))
        .collect()
}

/// Why a file that counts as submitted may not deserve to.
pub fn doubt_about(cell: &Cell, week: &Week, results: &Results) -> Option<Message> {
    let files = || {
        week.files
            .iter()
            .filter(|file| file.member == cell.member && file.problem == cell.problem)
    };
    let path = name(
        cell.path
            .filter(|_| cell.verdict != Some(Verdict::Accepted))?,
    );
    if files().any(|file| file.is_empty && cell.path == Some(&file.path)) {
        return Some(msg!(week_empty_file, path));
    }
    let rejected = files().find(|file| Cell::of(file, results).status == Status::Rejected)?;
    Some(msg!(
        week_covers_rejected,
        path,
        other = name(&rejected.path)
    ))
}

impl<'a> Cell<'a> {
    fn of(
        HandedIn {
            member,
            problem,
            path,
            late,
            ..
        }: &'a HandedIn,
        results: &Results,
    ) -> Self {
        let result = results.get(&**path);
        let verdict = result.map(|result| result.verdict);
        let status = match verdict {
            _ if result.is_some_and(|result| result.is_solved()) => Status::Accepted,
            None | Some(Verdict::Accepted | Verdict::JudgeError) => Status::Submitted,
            Some(_) => Status::Rejected,
        };
        let strength = result.and_then(|result| result.strength);
        Self {
            member,
            problem,
            status,
            late: *late,
            path: Some(path),
            verdict,
            strength,
        }
    }

    fn missing((member, problem): (&'a str, &'a str)) -> Self {
        Self {
            member,
            problem,
            status: Status::Missing,
            late: false,
            path: None,
            verdict: None,
            strength: None,
        }
    }

    pub fn is_owed(&self) -> bool {
        self.late || self.status >= Status::Rejected
    }

    /// "accepted", or "rejected (WA), late".
    pub fn words(&self) -> Message {
        let status = match (self.status, self.verdict) {
            (Status::Accepted, _) => msg!(status_accepted),
            (Status::Submitted, Some(Verdict::Accepted)) => msg!(status_passed_examples),
            (Status::Submitted, _) => msg!(status_submitted),
            (Status::Rejected, Some(verdict)) => msg!(status_rejected, verdict = verdict.code()),
            _ => msg!(status_missing),
        };
        if self.late {
            msg!(status_late, status)
        } else {
            status
        }
    }
}
