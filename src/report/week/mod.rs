//! Members against one week's problems, and the fines. Its field names are the JSON format.

mod cells;
pub mod markdown;
pub mod notice;
pub mod terminal;

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use super::summary::{self, name};
use crate::messages::{Message, msg};
use crate::model::results::{FORMAT, Report};
use crate::model::week::{Assignment, Deadline, Week};
use crate::site::SiteProblem;
use crate::text;
use cells::{Results, cells, doubt_about, fines};

pub use cells::{Cell, Status};

#[derive(Serialize)]
pub struct WeekTable<'a> {
    format: u32,
    pub week: &'a str,
    due: &'a Deadline,
    pub closed: bool,
    pub problems: &'a [Assignment],
    /// By member, then in the order of the problems.
    cells: Vec<Cell<'a>>,
    /// Until the week is closed, what they would be if nothing changed.
    fines: BTreeMap<&'a str, u64>,
    /// Of the closed weeks up to this one.
    fines_so_far: BTreeMap<&'a str, u64>,
    excused: &'a [String],
    /// By member who misses a problem, the files of this week whose problem could not be told.
    unrecognised: BTreeMap<&'a str, &'a [String]>,
    /// By problem that a member misses, its files whose member could not be told.
    unowned: BTreeMap<&'a str, &'a [String]>,
    #[serde(skip)]
    has_fines: bool,
    /// By the id of a set problem that has verdicts, its id in the workspace.
    #[serde(skip)]
    pub judged: HashMap<&'a str, &'a str>,
    #[serde(skip)]
    members: &'a [String],
    /// About verdicts, and about files that count as submitted.
    #[serde(skip)]
    warnings: Vec<Message>,
    /// Names the problems whose accepted files were not tested for speed.
    #[serde(skip)]
    pub untested_speed: Option<Message>,
}

pub struct Row<'a> {
    pub member: &'a str,
    pub cells: &'a [Cell<'a>],
    pub is_excused: bool,
    /// For the week and so far. Nothing where there are no fines.
    pub fines: Vec<Message>,
}

impl<'a> WeekTable<'a> {
    /// One for each week of the report's schedule.
    pub fn all(report: &'a Report) -> Vec<Self> {
        let Some(schedule) = &report.schedule else {
            return Vec::new();
        };
        let results: Results = report
            .results
            .iter()
            .map(|result| (&*result.path, result))
            .collect();
        let mut so_far: BTreeMap<&str, u64> = BTreeMap::new();
        let table = |week: &'a Week| {
            let cells = cells(week, &results);
            let fines = fines(week, &cells, schedule.fine.unwrap_or(0));
            for (member, fine) in &fines {
                let total = so_far.entry(member).or_default();
                *total = total.saturating_add(if week.closed { *fine } else { 0 });
            }
            let has = |status: Status| cells.iter().filter(move |cell| cell.status == status);
            let misses = |member: &str| has(Status::Missing).any(|cell| cell.member == member);
            let unrecognised = week
                .unrecognised
                .iter()
                .map(|(member, paths)| (&**member, &**paths));
            let is_missed =
                |problem: &str| has(Status::Missing).any(|cell| cell.problem == problem);
            let unowned = week
                .unowned
                .iter()
                .map(|(problem, paths)| (&**problem, &**paths));
            let judged = cells
                .iter()
                .filter_map(|cell| Some((cell.problem, &*results.get(cell.path?)?.problem)));
            let judged: HashMap<&str, &str> = judged.collect();
            let rejects =
                |problem: &str| has(Status::Rejected).any(|cell| judged[cell.problem] == problem);
            let doubts =
                has(Status::Submitted).filter_map(|cell| doubt_about(cell, week, &results));
            Self {
                format: FORMAT,
                week: &week.name,
                due: &week.due,
                closed: week.closed,
                problems: &week.problems,
                unrecognised: unrecognised.filter(|(member, _)| misses(member)).collect(),
                unowned: unowned.filter(|(problem, _)| is_missed(problem)).collect(),
                warnings: doubts
                    .chain(summary::warnings_about(report, rejects))
                    .collect(),
                untested_speed: summary::untested_speed(
                    cells
                        .iter()
                        .filter_map(|cell| results.get(cell.path?).copied()),
                ),
                judged,
                cells,
                fines,
                fines_so_far: so_far.clone(),
                excused: &week.excused,
                has_fines: schedule.fine.is_some(),
                members: &week.members,
            }
        };
        schedule.weeks.iter().map(table).collect()
    }

    pub fn name(&self) -> Message {
        let week = name(self.week);
        if week.bytes().all(|byte| byte.is_ascii_digit()) {
            msg!(week_number, week)
        } else {
            week.into()
        }
    }

    pub fn deadline(&self) -> Message {
        let due = self.due.spoken();
        if self.closed {
            msg!(week_closed, due)
        } else {
            msg!(week_due, due)
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.members.iter().enumerate().map(|(index, member)| {
            let fines = [&self.fines, &self.fines_so_far].map(|fines| money(fines[&**member]));
            Row {
                member,
                cells: &self.cells[index * self.problems.len()..][..self.problems.len()],
                is_excused: self.excused.contains(member),
                fines: fines.into_iter().filter(|_| self.has_fines).collect(),
            }
        })
    }

    /// "치즈 missing", for each problem that costs a fine.
    pub fn owed_by(&self, row: &Row) -> Vec<Message> {
        let owed = self
            .problems
            .iter()
            .zip(row.cells)
            .filter(|(_, cell)| cell.is_owed() && !row.is_excused);
        owed.map(|(problem, cell)| Message::join([title(problem), cell.words()], " "))
            .collect()
    }

    /// The headings over [`Row::fines`].
    pub fn fine_headings(&self) -> Vec<Message> {
        let week = if self.closed {
            msg!(column_fine)
        } else {
            msg!(column_fine_pending)
        };
        [week, msg!(column_fines_so_far)]
            .into_iter()
            .filter(|_| self.has_fines)
            .collect()
    }

    /// What to look into before anyone is fined.
    pub fn doubts(&self) -> Vec<Message> {
        let is_untouched = |it: &&Assignment| {
            self.cells
                .iter()
                .all(|cell| cell.problem != it.id || cell.path.is_none())
        };
        let untouched = self
            .problems
            .iter()
            .filter(|_| self.closed)
            .filter(is_untouched);
        let listed = |paths: &[String]| {
            text::clip(
                &paths
                    .iter()
                    .map(|it| name(it))
                    .collect::<Vec<_>>()
                    .join(", "),
                200,
            )
        };
        let unrecognised = self.unrecognised.iter().map(|(member, paths)| {
            msg!(
                week_unrecognised,
                paths = listed(paths),
                member = name(member)
            )
        });
        let unowned = self
            .unowned
            .iter()
            .map(|(id, paths)| msg!(week_unowned, paths = listed(paths), id = name(id)));
        let untouched = untouched.map(|problem| msg!(week_untouched, id = name(&problem.id)));
        let advice = (!self.unrecognised.is_empty()).then(|| msg!(week_unrecognised_fix));
        untouched
            .chain(unrecognised)
            .chain(advice)
            .chain(unowned)
            .chain(self.warnings.iter().cloned())
            .collect()
    }

    /// What `submitted` means, if any cell is, and what `accepted` rests on.
    pub fn legend(&self) -> Vec<Message> {
        let has_submitted = self
            .cells
            .iter()
            .any(|cell| cell.status == Status::Submitted);
        has_submitted
            .then(|| msg!(week_submitted_means))
            .into_iter()
            .chain(self.untested_speed.clone())
            .collect()
    }
}

impl Row<'_> {
    pub fn label(&self) -> Message {
        let member = name(self.member);
        if self.is_excused {
            msg!(member_excused, member)
        } else {
            member.into()
        }
    }
}

/// Its title, or else its site and number.
pub fn title(problem: &Assignment) -> Message {
    problem
        .title
        .as_ref()
        .map_or_else(|| numbered(problem), |title| name(title).into())
}

/// "Baekjoon 2638".
pub fn numbered(problem: &Assignment) -> Message {
    match SiteProblem::parse(&problem.id).filter(|on_site| on_site.number().is_some()) {
        Some(SiteProblem { site, key }) => msg!(site_number, site = site.name(), number = key),
        None => name(&problem.id).into(),
    }
}

/// Only a web address, since a problem's `url` may be anything.
pub fn link(problem: &Assignment) -> Option<String> {
    problem
        .url
        .as_deref()
        .filter(|url| url.starts_with("https://") || url.starts_with("http://"))
        .map(name)
}

fn money(amount: u64) -> Message {
    msg!(money, amount = text::grouped(amount as usize))
}
