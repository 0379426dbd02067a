//! Joins a report's verdicts to its weeks: how each member did on each problem, and what they owe.

mod cells;

use std::collections::{BTreeMap, HashSet};

use serde::Serialize;

use super::summary;
use super::wording::name;
use crate::messages::{Message, msg};
use crate::model::results::{FORMAT, Report};
use crate::model::week::{Assignment, Deadline, DoubtKind, Quota, Schedule, Week};
use crate::text;
use cells::{ResultsByPath, cells};

pub use cells::{HandInStatus, WeekBadge, WeekCell};

/// A doubt's list of paths is cut to this width, so that one member's files cannot bury the other doubts.
const MAX_PATHS_WIDTH: usize = 200;

/// Brings the commits of GitHub's pull requests, which a clone leaves out.
const FETCH_PULL_REQUESTS: &str = "git fetch origin '+refs/pull/*/head:refs/pull/*/head'";

/// One week, worked out. The names of the serialised fields are the JSON format of `judge week`.
#[derive(Serialize)]
pub struct WeekSheet<'a> {
    format: u32,
    #[serde(rename = "week")]
    pub name: &'a str,
    pub due: &'a Deadline,
    pub closed: bool,
    pub problems: &'a [Assignment],
    pub quota: Option<&'a Quota>,
    /// In the order of `members`, and for each member in the order of `problems`, or of a quota's places.
    pub cells: Vec<WeekCell<'a>>,
    /// By member. Until the week is closed, these are what the fines would be if nothing changed.
    pub fines: BTreeMap<&'a str, u64>,
    /// By member, the sum over the closed weeks up to and including this one.
    pub fines_so_far: BTreeMap<&'a str, u64>,
    pub excused: &'a [String],
    /// Those with a row who owe nothing, since they were not members at the deadline.
    pub guests: &'a [String],
    /// The cells that are not fined because the history leaves them in doubt, in words, with what settles each.
    pub doubted: Vec<Message>,
    /// What may make the fines wrong.
    pub warnings: &'a [Message],
    /// For each member who misses a problem, their files of this week whose problem could not be told.
    unrecognised: BTreeMap<&'a str, &'a [String]>,
    /// For each problem that a member misses, its files whose member could not be told.
    unowned: BTreeMap<&'a str, &'a [String]>,
    #[serde(skip)]
    pub members: &'a [String],
    /// Whether the group has set a fine at all.
    #[serde(skip)]
    pub has_fines: bool,
    #[serde(skip)]
    pub report: &'a Report,
}

impl<'a> WeekSheet<'a> {
    /// A sheet for each week of the report's schedule, the earliest first.
    pub fn all(report: &'a Report) -> Vec<Self> {
        let Some(schedule) = &report.schedule else {
            return Vec::new();
        };
        let mut results = ResultsByPath::new();
        for result in &report.results {
            results.insert(&result.path, result);
        }
        let mut sheets = Vec::new();
        let mut totals: BTreeMap<&str, u64> = BTreeMap::new();
        for week in &schedule.weeks {
            let cells = cells(week, &results, schedule.fine_rejected);
            let fines = fines(week, &cells, schedule);
            for (member, &fine) in &fines {
                let total = totals.entry(member).or_default();
                if week.closed {
                    *total = total.saturating_add(fine);
                }
            }
            sheets.push(Self {
                format: FORMAT,
                name: &week.name,
                due: &week.due,
                closed: week.closed,
                problems: &week.problems,
                unrecognised: near_misses(&week.unrecognised, &cells, |cell| cell.member),
                unowned: near_misses(&week.unowned, &cells, |cell| cell.problem),
                quota: week.quota.as_ref(),
                doubted: doubted(&cells),
                guests: &week.guests,
                warnings: &report.week_warnings,
                cells,
                fines,
                fines_so_far: totals.clone(),
                excused: &week.excused,
                members: &week.members,
                has_fines: schedule.fine.is_some(),
                report,
            });
        }
        sheets
    }

    /// Every member's cell for one problem.
    pub fn cells_of(&self, problem: &Assignment) -> impl Iterator<Item = &WeekCell<'a>> {
        self.cells.iter().filter(|cell| cell.problem == problem.id)
    }

    /// What the organiser should look into before anyone is fined. Unlike `doubted`, these lift no
    /// fine, and are not for the members to read.
    pub fn doubts(&self) -> Vec<Message> {
        let mut doubts = Vec::new();
        let is_squashed = |cell: &WeekCell| cell.doubt == Some(DoubtKind::Squashed);
        if self.cells.iter().any(is_squashed) {
            doubts.push(msg!(fetch_pull_requests, command = FETCH_PULL_REQUESTS));
        }
        let is_untitled = |cell: &WeekCell| cell.doubt == Some(DoubtKind::Untitled);
        for problem in self.problems {
            let is_untouched = |cell: &WeekCell| cell.path.is_none() && (cell.owed || cell.waived);
            if self.closed && self.quota.is_none() && self.cells_of(problem).all(is_untouched) {
                let id = name(&problem.id);
                doubts.push(match problem.title {
                    Some(_) => msg!(week_untouched, id),
                    None => msg!(week_untouched_untitled, id),
                });
            }
        }
        for (member, paths) in &self.unrecognised {
            let paths = listed(paths);
            doubts.push(msg!(week_unrecognised, paths, member = name(member)));
        }
        if !self.unrecognised.is_empty() || self.cells.iter().any(is_untitled) {
            doubts.push(msg!(week_unrecognised_fix));
        }
        for (id, paths) in &self.unowned {
            doubts.push(msg!(week_unowned, paths = listed(paths), id = name(id)));
        }
        let mut problems_with_a_rejection = HashSet::new();
        for cell in &self.cells {
            doubts.extend(cell.remark.clone());
            if cell.status == HandInStatus::Rejected
                && let Some(result) = cell.result
            {
                problems_with_a_rejection.insert(result.problem.as_str());
            }
        }
        let may_cost_a_fine = |problem: &str| problems_with_a_rejection.contains(problem);
        doubts.extend(summary::warnings_about(self.report, may_cost_a_fine));
        doubts
    }
}

/// What each member owes for one week.
fn fines<'a>(
    week: &'a Week,
    cells: &[WeekCell<'a>],
    schedule: &Schedule,
) -> BTreeMap<&'a str, u64> {
    let mut fines = BTreeMap::from_iter(week.members.iter().map(|member| (member.as_str(), 0_u64)));
    for cell in cells.iter().filter(|cell| cell.owed) {
        let sum = fines.entry(cell.member).or_default();
        *sum = sum.saturating_add(schedule.fine.unwrap_or(0));
        *sum = schedule.max_fine.unwrap_or(u64::MAX).min(*sum);
    }
    for member in week.excused.iter().chain(&week.guests) {
        fines.entry(member).and_modify(|sum| *sum = 0);
    }
    fines
}

/// A sentence for each doubt, in words that the members may read. One squash merge or submodule
/// often holds a whole week, so those sentences name members and not cells.
fn doubted(cells: &[WeekCell]) -> Vec<Message> {
    let mut sentences = Vec::new();
    let mut squashed = Vec::new();
    for cell in cells {
        let Some(kind) = cell.doubt else { continue };
        let member = name(cell.member);
        let id = name(cell.problem);
        let path = name(cell.doubt_path.unwrap_or_default());
        match kind {
            DoubtKind::Squashed => squashed.push(member),
            DoubtKind::Submodule => sentences.push(msg!(doubt_submodule, member, path)),
            DoubtKind::Mistyped => sentences.push(msg!(doubt_mistyped, member, id, path)),
            DoubtKind::Misfiled => sentences.push(msg!(doubt_misfiled, member, id, path)),
            DoubtKind::Untitled | DoubtKind::Other => {
                sentences.push(msg!(doubt_untitled, member, id, path))
            }
        }
    }
    sentences.dedup();
    squashed.dedup();
    if !squashed.is_empty() {
        sentences.insert(0, msg!(doubt_squashed, members = squashed.join(", ")));
    }
    sentences
}

/// The unplaced files that may belong in a missing cell. `unplaced` lists paths by member or by problem, and `key_of`
/// gives a cell's member or problem accordingly.
fn near_misses<'a>(
    unplaced: &'a BTreeMap<String, Vec<String>>,
    cells: &[WeekCell<'a>],
    key_of: fn(&WeekCell<'a>) -> &'a str,
) -> BTreeMap<&'a str, &'a [String]> {
    let mut relevant = BTreeMap::new();
    for cell in cells {
        if cell.status == HandInStatus::Missing
            && cell.owed
            && let Some(paths) = unplaced.get(key_of(cell))
        {
            relevant.insert(key_of(cell), paths.as_slice());
        }
    }
    relevant
}

fn listed(paths: &[String]) -> String {
    text::clip(&name(&paths.join(", ")), MAX_PATHS_WIDTH)
}
