//! Joins a report's verdicts to its weeks: how each member did on each problem, and what they owe.

mod cells;

use std::collections::{BTreeMap, HashSet};

use serde::Serialize;

use super::summary;
use super::wording::name;
use crate::messages::{Message, msg};
use crate::model::results::{FORMAT, Report};
use crate::model::week::{Assignment, Deadline, Week};
use crate::text;
use cells::{ResultsByPath, cells};

pub use cells::{HandInStatus, WeekCell};

/// A doubt's list of paths is cut to this width, so that one member's files cannot bury the other doubts.
const MAX_PATHS_WIDTH: usize = 200;

/// One week, worked out. The names of the serialised fields are the JSON format of `judge week`.
#[derive(Serialize)]
pub struct WeekSheet<'a> {
    format: u32,
    #[serde(rename = "week")]
    pub name: &'a str,
    pub due: &'a Deadline,
    pub closed: bool,
    pub problems: &'a [Assignment],
    /// In the order of `members`, and for each member in the order of `problems`.
    pub cells: Vec<WeekCell<'a>>,
    /// By member. Until the week is closed, these are what the fines would be if nothing changed.
    pub fines: BTreeMap<&'a str, u64>,
    /// By member, the sum over the closed weeks up to and including this one.
    pub fines_so_far: BTreeMap<&'a str, u64>,
    pub excused: &'a [String],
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
            let cells = cells(week, &results);
            let fines = fines(week, &cells, schedule.fine.unwrap_or(0));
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

    /// What the organiser should look into before anyone is fined.
    pub fn doubts(&self) -> Vec<Message> {
        let mut doubts = Vec::new();
        for problem in self.problems {
            if self.closed && self.cells_of(problem).all(|cell| cell.path.is_none()) {
                doubts.push(msg!(week_untouched, id = name(&problem.id)));
            }
        }
        for (member, paths) in &self.unrecognised {
            let paths = listed(paths);
            doubts.push(msg!(week_unrecognised, paths, member = name(member)));
        }
        if !self.unrecognised.is_empty() {
            doubts.push(msg!(week_unrecognised_fix));
        }
        for (id, paths) in &self.unowned {
            doubts.push(msg!(week_unowned, paths = listed(paths), id = name(id)));
        }
        let mut problems_with_a_rejection = HashSet::new();
        for cell in &self.cells {
            doubts.extend(cell.doubt.clone());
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

/// What each member owes for one week, at `fine` for each problem that is missing, late or rejected.
fn fines<'a>(week: &'a Week, cells: &[WeekCell], fine: u64) -> BTreeMap<&'a str, u64> {
    let mut fines = BTreeMap::new();
    for member in &week.members {
        let mut owed = 0;
        if !week.excused.contains(member) {
            let own_cells = cells.iter().filter(|cell| cell.member == member);
            owed = own_cells.filter(|cell| cell.is_owed()).count() as u64;
        }
        fines.insert(member.as_str(), fine.saturating_mul(owed));
    }
    fines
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
