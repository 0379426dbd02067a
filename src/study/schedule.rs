//! Builds each week from the settings and the history: who was to hand in what, and what stood at
//! the deadline. No file is run here. Verdicts are joined to the schedule later.
//!
//! `membership` decides who belongs to a week, and `lateness` fills in each cell, which is one
//! member's work on one problem.

use std::collections::{BTreeMap, HashSet};

use indexmap::IndexMap;
use jiff::Timestamp;

use super::history::FileHistory;
use super::homes::AuthorHomes;
use super::lateness::{AtDeadline, PendingCell};
use super::ledger::Ledger;
use super::membership;
use super::selection::Selection;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::week::{Assignment, CellDoubt, DoubtKind, Quota, Schedule, Week};
use crate::text;
use crate::workspace::settings::Settings;
use crate::workspace::weeks::SetWeek;
use crate::workspace::{AssignedProblems, Workspace};

/// The weeks, as far as they are known before anything is judged.
pub struct WeekPlan {
    pub schedule: Schedule,
    /// The cells in which an earlier version, once judged, may spare the member a fine.
    pub pending: Vec<PendingCell>,
    /// What may make the fines wrong.
    pub warnings: Vec<Message>,
}

/// The weeks with their files, or `None` if no week is set. `selection` must be of the whole workspace.
pub fn plan(workspace: &Workspace, selection: &Selection) -> Result<Option<WeekPlan>> {
    let settings = &workspace.settings;
    if settings.weeks.is_empty() {
        return Ok(None);
    }
    let now = Timestamp::now();
    let assigned = AssignedProblems::of(workspace, &selection.sites(), &selection.ungraded);
    let paths = Vec::from_iter(selection.paths().map(String::as_str));
    let history = FileHistory::read(workspace, &paths, now)?;
    let ledger = Ledger::of(&history, selection, &assigned);

    let mut warnings = membership::warnings(settings, selection, &ledger);
    if !history.is_dated {
        warnings.insert(0, msg!(no_history));
    }
    let submodules = submodule_doubts(&history, settings);
    for doubt in &submodules {
        warnings.push(msg!(submodule_unread, path = text::safe_line(&doubt.path)));
    }
    let mut weeks = Vec::new();
    let mut pending = Vec::new();
    for (position, set) in settings.weeks.iter().enumerate() {
        let due = set.due.moment();
        let authors = AuthorHomes::until(due, &ledger, &settings.layout);
        let problems = problems_of(set, &assigned);
        let members =
            membership::members_in_week(settings, position, &problems, &ledger, &authors, now);
        let excused = set.excused.iter();
        let mut week = Week {
            name: set.name.clone(),
            due: set.due.clone(),
            closed: now > due,
            waived: waivers(set, &problems, &assigned, settings)?,
            problems,
            members: members.all,
            guests: members.guests,
            excused: excused
                .map(|name| settings.layout.member_called(name))
                .collect(),
            quota: quota_of(set, &settings.weeks[..position]),
            files: Vec::new(),
            earlier: Vec::new(),
            doubts: submodules.clone(),
            unrecognised: BTreeMap::new(),
            unowned: BTreeMap::new(),
        };
        let deadline = AtDeadline {
            due,
            ledger: &ledger,
            authors: &authors,
            assigned: &assigned,
            layout: &settings.layout,
        };
        pending.extend(fill(&mut week, &deadline, history.is_dated));
        note_near_misses(&mut week, &deadline);
        weeks.push(week);
    }
    let schedule = Schedule {
        fine: settings.study.fine.map(u64::from),
        max_fine: settings.study.max_fine.map(u64::from),
        fine_rejected: settings.study.fine_rejected,
        weeks,
    };
    Ok(Some(WeekPlan {
        schedule,
        pending,
        warnings,
    }))
}

/// The week's problems in order. A problem that is written twice, under any names, comes once.
fn problems_of(set: &SetWeek, assigned: &AssignedProblems) -> Vec<Assignment> {
    let mut seen = HashSet::new();
    let problems = set.problems.iter().filter_map(|name| assigned.named(name));
    problems
        .filter(|problem| seen.insert(&problem.id))
        .cloned()
        .collect()
}

/// By member, the ids of the waived problems, each of which must be one of the week's `problems`.
fn waivers(
    set: &SetWeek,
    problems: &[Assignment],
    assigned: &AssignedProblems,
    settings: &Settings,
) -> Result<BTreeMap<String, Vec<String>>> {
    let mut waived: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (member, names) in &set.waived {
        for name in names {
            let id = assigned.named(name).map(|problem| &problem.id);
            let exact = problems.iter().find(|problem| Some(&problem.id) == id);
            let is_key = |problem: &&Assignment| {
                let after_site = problem.id.split_once('-').map(|(_, key)| key);
                after_site == Some(name.as_str())
            };
            let Some(problem) = exact.or_else(|| problems.iter().find(is_key)) else {
                let cause = msg!(waived_not_set, name, week = set.name);
                let key = format!("week/{}/waived/{member}", set.index);
                return Err(settings.point_at(&key, Error::input(cause, msg!(waived_not_set_fix))));
            };
            let member = settings.layout.member_called(member);
            waived.entry(member).or_default().push(problem.id.clone());
        }
    }
    Ok(waived)
}

/// The week's quota, if it has one. The quota counts from the previous deadline or, if there is
/// none, from seven days before this week's.
fn quota_of(set: &SetWeek, earlier_weeks: &[SetWeek]) -> Option<Quota> {
    let mut deadlines = earlier_weeks.iter().rev().map(|week| &week.due);
    let before = deadlines.find(|due| due.moment() < set.due.moment());
    Some(Quota {
        count: set.quota?,
        after: before.cloned().unwrap_or_else(|| set.due.previous()),
    })
}

/// A doubt about the dates of all of a member's work, for each submodule of the member's whose
/// history is not in the clone.
fn submodule_doubts(history: &FileHistory, settings: &Settings) -> Vec<CellDoubt> {
    let mut doubts = Vec::new();
    for folder in &history.unread_submodules {
        if folder != "problems"
            && !settings.layout.excludes(folder)
            && let Some(placement) = settings.layout.place(&format!("{folder}/"))
            && let Some(member) = placement.member
        {
            doubts.push(CellDoubt {
                member,
                problem: None,
                kind: DoubtKind::Submodule,
                path: folder.clone(),
                is_judged: false,
            });
        }
    }
    doubts
}

/// Enters each member's files for the set problems and, under a quota, for the member's own choice.
/// It gives the cells that have earlier versions to judge. `is_dated` is false outside a repository.
fn fill(week: &mut Week, deadline: &AtDeadline, is_dated: bool) -> Vec<PendingCell> {
    let mut pending = Vec::new();
    for member in week.members.clone() {
        let mut problems = IndexMap::new();
        for problem in &week.problems {
            problems.insert(problem.id.clone(), problem.clone());
        }
        if let Some(quota) = &week.quota {
            let start = is_dated.then(|| quota.after.moment());
            week.doubts
                .extend(deadline.reused_numbers(&member, quota.after.moment()));
            for id in deadline.new_problems(&member, start) {
                problems.entry(id.into()).or_insert_with(|| Assignment {
                    id: id.into(),
                    title: None,
                    url: None,
                });
            }
        }
        for problem in problems.values() {
            pending.push(deadline.hand_in(week, &member, problem));
        }
    }
    pending.retain(|cell| !cell.versions.is_empty());
    pending
}

/// Notes the files that count for no cell and may be meant for one, since someone may be about to
/// be fined by mistake: those of an unknown problem, and those of no member. A week with a quota
/// gets no such notes.
fn note_near_misses(week: &mut Week, deadline: &AtDeadline) {
    if week.quota.is_some() {
        return;
    }
    for member in &week.members {
        for (id, entry) in deadline.recent(deadline.ledger.members.get(member)) {
            let Some(path) = entry.today else { continue };
            let is_unknown =
                entry.subject.number.is_none() && deadline.assigned.judged_as(id).is_none();
            // A query solves no problem that a program solves.
            let may_be_any = is_unknown && !path.to_lowercase().ends_with(".sql");
            if !deadline.assigned.is_set(id) && (may_be_any || deadline.assigned.has_title_in(path))
            {
                let paths = week.unrecognised.entry(member.clone()).or_default();
                paths.push(path.into());
            }
        }
    }
    for (owner, page) in deadline.ledger.pages() {
        let is_someone =
            |name: &str| deadline.layout.lists(name) || deadline.authors.is_a_person(name);
        if owner.is_some_and(is_someone) {
            continue;
        }
        for problem in &week.problems {
            for entry in page.get(&problem.id).into_iter().flatten() {
                if let Some(path) = entry.today.filter(|_| entry.holds_code) {
                    let paths = week.unowned.entry(problem.id.clone()).or_default();
                    paths.push(path.into());
                }
            }
        }
    }
}
