//! Builds each week from the settings and the members' files: who was to hand in what, and which
//! files came, on time or late. No file is run here. Verdicts are joined to the schedule later.
//!
//! `membership` decides who belongs to a week, and `lateness` decides what is late.

use std::collections::{BTreeMap, HashMap};

use jiff::Timestamp;

use super::history::FileHistory;
use super::lateness::HandInDates;
use super::membership;
use super::selection::Selection;
use crate::files;
use crate::messages::{Message, msg};
use crate::model::error::Result;
use crate::model::limits::MAX_SOURCE_BYTES;
use crate::model::week::{Assignment, HandedIn, Schedule, Week};
use crate::workspace::weeks::SetWeek;
use crate::workspace::{AssignedProblems, Workspace};

pub use super::membership::roster;

/// A member's file that matters to some week.
struct MembersFile<'a> {
    member: &'a str,
    path: &'a str,
    /// The ids of the set problems that the file solves. With none, the file is unrecognised: it
    /// may be meant for a set problem under a name that the judge cannot read.
    problems: Vec<&'a str>,
    is_empty: bool,
}

/// The weeks with their files, or `None` if no week is set. `selection` must be of the whole workspace.
pub fn schedule(
    workspace: &Workspace,
    selection: &Selection,
    warn: &dyn Fn(Message),
) -> Result<Option<Schedule>> {
    let settings = &workspace.settings;
    if settings.weeks.is_empty() {
        return Ok(None);
    }
    let now = Timestamp::now();
    let assigned = AssignedProblems::of(workspace, &selection.ungraded);
    let files = members_files(workspace, selection, &assigned);
    let history = FileHistory::read(&workspace.root, files.iter().map(|file| file.path), now)?;
    if history.is_none() {
        warn(msg!(no_history));
    }
    let dates = HandInDates::new(history.unwrap_or_default(), workspace, &assigned);
    let roster = roster(workspace, selection);
    for warning in membership::warnings(settings, selection, &roster) {
        warn(warning);
    }
    let unowned = unowned_files(selection, &assigned);
    let mut weeks = Vec::new();
    for (position, set) in settings.weeks.iter().enumerate() {
        let excused = set
            .excused
            .iter()
            .map(|name| settings.layout.member_called(name));
        let mut week = Week {
            name: set.name.clone(),
            due: set.due.clone(),
            closed: now > set.due.moment(),
            problems: problems_of(set, &assigned),
            members: membership::members_in_week(settings, &roster, position),
            excused: excused.collect(),
            files: Vec::new(),
            unrecognised: BTreeMap::new(),
            unowned: BTreeMap::new(),
        };
        for problem in &week.problems {
            if let Some(paths) = unowned.get(problem.id.as_str()) {
                week.unowned.insert(problem.id.clone(), paths.clone());
            }
        }
        for file in &files {
            hand_in(&mut week, file, &dates);
        }
        weeks.push(week);
    }
    let fine = settings.study.fine.map(u64::from);
    Ok(Some(Schedule { fine, weeks }))
}

/// The week's problems in order. A problem that is written twice, under any names, comes once.
fn problems_of(set: &SetWeek, assigned: &AssignedProblems) -> Vec<Assignment> {
    let mut problems: Vec<Assignment> = Vec::new();
    for written in &set.problems {
        let problem = assigned.named(written);
        if problems.iter().all(|earlier| earlier.id != problem.id) {
            problems.push(problem.clone());
        }
    }
    problems
}

/// Enters a file in the week for each of the week's problems that it solves. An unrecognised file is
/// noted if it came near the deadline, since its author may be about to be fined by mistake.
fn hand_in(week: &mut Week, file: &MembersFile, dates: &HandInDates) {
    let due = week.due.moment();
    for problem in &week.problems {
        if file.problems.contains(&problem.id.as_str()) {
            week.files.push(HandedIn {
                member: file.member.into(),
                problem: problem.id.clone(),
                path: file.path.into(),
                late: dates.is_late(file.member, file.path, &problem.id, due),
                is_empty: file.is_empty,
            });
        }
    }
    if file.problems.is_empty() && dates.came_shortly_before(file.path, due) {
        let paths = week.unrecognised.entry(file.member.into()).or_default();
        paths.push(file.path.into());
    }
}

/// The members' files that solve a set problem, or that may have been meant to.
fn members_files<'a>(
    workspace: &Workspace,
    selection: &'a Selection,
    assigned: &'a AssignedProblems,
) -> Vec<MembersFile<'a>> {
    let text_of = |path: &str| files::read_text(&workspace.root.join(path), MAX_SOURCE_BYTES).ok();
    let mut files = Vec::new();
    for entry in &selection.entries {
        let Some(member) = &entry.member else {
            continue;
        };
        let path = &entry.relative;
        let problems = assigned.ids_of(entry.choice.problem);
        // A set problem's title beside another number, as in `2636_치즈`, may be a mistyped 2638.
        if !problems.is_empty() || assigned.has_title_in(path) {
            let is_empty = text_of(path).is_some_and(|text| text.trim().is_empty());
            files.push(MembersFile {
                member,
                path,
                problems,
                is_empty,
            });
        }
    }
    for file in &selection.ungraded {
        let Some(member) = &file.member else { continue };
        let path = &file.path;
        let text = text_of(path);
        let problems = assigned.solved_by(path, text.as_deref().unwrap_or_default());
        // A file with no problem's number, such as `monday.py`, may be for any problem.
        let has_number = file.guess.as_deref().is_some_and(is_a_number);
        if !problems.is_empty() || assigned.has_title_in(path) || !has_number {
            let is_empty = text.is_some_and(|text| text.trim().is_empty());
            files.push(MembersFile {
                member,
                path,
                problems,
                is_empty,
            });
        }
    }
    files
}

/// Whether a guess at a file's problem is like `1260` or `baekjoon:1260`, and not a title.
fn is_a_number(guess: &str) -> bool {
    let key = guess.rsplit(':').next().unwrap_or(guess);
    !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_digit())
}

/// By set problem, the paths of the files that solve it and have no member.
fn unowned_files<'a>(
    selection: &Selection,
    assigned: &'a AssignedProblems,
) -> HashMap<&'a str, Vec<String>> {
    let graded = selection
        .entries
        .iter()
        .map(|entry| (&entry.relative, &entry.member));
    let others = selection.ungraded.iter().chain(&selection.unplaced);
    let mut by_problem: HashMap<&str, Vec<String>> = HashMap::new();
    for (path, member) in graded.chain(others.map(|file| (&file.path, &file.member))) {
        if member.is_none() {
            for id in assigned.solved_by(path, "") {
                by_problem.entry(id).or_default().push(path.clone());
            }
        }
    }
    by_problem
}
