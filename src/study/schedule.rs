//! Sorts the members' files into the weeks that set their problems.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;

use jiff::{SignedDuration, Timestamp};
use regex::regex;

use super::Selection;
use super::history::History;
use super::sources::is_code;
use super::spellings::misspellings;

use crate::files;
use crate::messages::{Message, msg};
use crate::model::error::Result;
use crate::model::limits::MAX_SOURCE_BYTES;
use crate::model::results::Ungraded;
use crate::model::week::{Assignment, HandedIn, Schedule, Week};
use crate::workspace::study::SetWeek;
use crate::workspace::{AssignedProblems, Workspace};

/// How long before a deadline a file may have been meant for it.
const FORTNIGHT: SignedDuration = SignedDuration::from_hours(14 * 24);

struct MembersFile<'a> {
    member: &'a str,
    path: &'a str,
    /// The ids of the set problems that it solves.
    problems: Vec<&'a str>,
    /// Whether it may yet solve one: it has no problem's number, or it has a set problem's title.
    is_nameless: bool,
    is_empty: bool,
}

/// Who is expected to hand in. `selection` is of the whole workspace.
pub fn roster(workspace: &Workspace, selection: &Selection) -> Vec<String> {
    let settings = &workspace.settings;
    let others =
        owners(selection).filter(|_| !settings.study.roster || settings.members.is_empty());
    settings
        .members
        .iter()
        .chain(others)
        .cloned()
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect()
}

/// `None` if no week is set. `selection` is of the whole workspace.
pub fn schedule(
    workspace: &Workspace,
    selection: &Selection,
    warn: &dyn Fn(Message),
) -> Result<Option<Schedule>> {
    let (settings, now) = (&workspace.settings, Timestamp::now());
    if settings.weeks.is_empty() {
        return Ok(None);
    }
    let assigned = AssignedProblems::of(workspace, &selection.ungraded);
    let files = members_files(workspace, selection, &assigned);
    let history = History::read(&workspace.root, files.iter().map(|file| file.path), now)?;
    if history.is_none() {
        warn(msg!(no_history));
    }
    let (roster, member_called) = (roster(workspace, selection), |name: &String| {
        settings.layout.member_called(name)
    });
    doubts(workspace, selection, &roster)
        .into_iter()
        .for_each(warn);
    let unowned = unowned_files(selection, &assigned);
    let dates = history
        .as_ref()
        .map(|history| Dates::of(history, workspace, &assigned));
    let week = |(index, set): (usize, &SetWeek)| {
        let joins_later = |member: &String| {
            let first = settings
                .study
                .joined
                .iter()
                .find(|(name, _)| member_called(name) == *member);
            first.is_some_and(|(_, first)| {
                settings.weeks[index + 1..]
                    .iter()
                    .any(|later| later.name == first.0)
            })
        };
        let mut problems: Vec<Assignment> = set
            .problems
            .iter()
            .map(|it| assigned.named(it).clone())
            .collect();
        let mut seen = BTreeSet::new();
        problems.retain(|problem| seen.insert(problem.id.clone()));
        let mut week = Week {
            name: set.name.clone(),
            due: set.due.clone(),
            closed: now > set.due.moment(),
            unowned: problems
                .iter()
                .filter_map(|it| Some((it.id.clone(), unowned.get(&*it.id)?.clone())))
                .collect(),
            problems,
            members: roster
                .iter()
                .filter(|member| !joins_later(member))
                .cloned()
                .collect(),
            excused: set.excused.iter().map(member_called).collect(),
            files: Vec::new(),
            unrecognised: BTreeMap::new(),
        };
        files
            .iter()
            .for_each(|file| hand_in(&mut week, file, dates.as_ref()));
        week
    };
    let weeks = settings.weeks.iter().enumerate().map(week).collect();
    Ok(Some(Schedule {
        fine: settings.study.fine.map(u64::from),
        weeks,
    }))
}

/// What in the settings may cost someone a fine.
fn doubts(workspace: &Workspace, selection: &Selection, roster: &[String]) -> Vec<Message> {
    let settings = &workspace.settings;
    let named = settings
        .study
        .joined
        .keys()
        .chain(settings.weeks.iter().flat_map(|week| &week.excused));
    let unknown: BTreeSet<_> = named
        .filter(|name| !roster.contains(&settings.layout.member_called(name)))
        .collect();
    let mut doubts: Vec<Message> = unknown
        .into_iter()
        .map(|name| msg!(not_on_roster, name))
        .collect();
    let mut files: BTreeMap<String, usize> = BTreeMap::new();
    owners(selection).for_each(|member| *files.entry(member.clone()).or_default() += 1);
    for (name, others) in misspellings(&files) {
        let unlisted = others
            .into_iter()
            .filter(|other| !settings.members.iter().any(|member| member == other));
        doubts.extend(unlisted.map(|other| msg!(one_member_twice, name, other)));
    }
    doubts
}

/// By set problem, the files that solve it and have no member.
fn unowned_files<'a>(
    selection: &Selection,
    assigned: &'a AssignedProblems,
) -> HashMap<&'a str, Vec<String>> {
    let graded = selection
        .entries
        .iter()
        .filter(|it| it.member.is_none())
        .map(|it| &it.relative);
    let ungraded = selection
        .ungraded
        .iter()
        .filter(|it| it.member.is_none())
        .map(|it| &it.path);
    let mut files: HashMap<&str, Vec<String>> = HashMap::new();
    for path in graded
        .chain(ungraded)
        .chain(selection.unplaced.iter().map(|file| &file.path))
    {
        assigned
            .solved_by(path, "")
            .into_iter()
            .for_each(|id| files.entry(id).or_default().push(path.clone()));
    }
    files
}

/// The member of each file that has one.
fn owners<'a>(selection: &'a Selection) -> impl Iterator<Item = &'a String> {
    selection
        .entries
        .iter()
        .map(|it| &it.member)
        .chain(selection.ungraded.iter().map(|it| &it.member))
        .flatten()
}

fn members_files<'a>(
    workspace: &Workspace,
    selection: &'a Selection,
    assigned: &'a AssignedProblems,
) -> Vec<MembersFile<'a>> {
    let text_of = |path: &str| files::read_text(&workspace.root.join(path), MAX_SOURCE_BYTES).ok();
    let graded = selection.entries.iter().filter_map(|entry| {
        let (member, problems) = (
            entry.member.as_ref()?,
            assigned.ids_of(entry.choice.problem),
        );
        let is_nameless = problems.is_empty() && assigned.has_title_in(&entry.relative);
        let is_empty = !problems.is_empty()
            && text_of(&entry.relative).is_some_and(|text| text.trim().is_empty());
        Some(MembersFile {
            member,
            path: &entry.relative,
            problems,
            is_nameless,
            is_empty,
        })
    });
    let others = selection.ungraded.iter().filter_map(
        |Ungraded {
             path,
             member,
             guess,
             ..
         }| {
            let text = text_of(path);
            let problems = assigned.solved_by(path, text.as_deref().unwrap_or_default());
            let has_number = guess
                .as_ref()
                .is_some_and(|it| regex!(r"(^|:)[0-9]+$").is_match(it));
            let is_nameless = problems.is_empty() && (!has_number || assigned.has_title_in(path));
            let is_empty = text.is_some_and(|text| text.trim().is_empty());
            Some(MembersFile {
                member: member.as_ref()?,
                path,
                problems,
                is_nameless,
                is_empty,
            })
        },
    );
    graded
        .chain(others)
        .filter(|file| file.is_nameless || !file.problems.is_empty())
        .collect()
}

struct Dates<'a> {
    history: &'a History,
    /// By member and problem, the first commit of a file that is gone. One that takes its place is no later.
    deleted: HashMap<(String, &'a str), Timestamp>,
}

impl<'a> Dates<'a> {
    fn of(history: &'a History, workspace: &Workspace, assigned: &'a AssignedProblems) -> Self {
        let mut deleted: HashMap<_, Timestamp> = HashMap::new();
        for (path, date) in history
            .deleted()
            .filter(|(path, _)| is_code(Path::new(path), workspace.languages))
        {
            let member = workspace
                .settings
                .layout
                .place(path)
                .and_then(|placement| placement.member);
            for key in assigned
                .solved_by(path, "")
                .into_iter()
                .filter_map(|problem| Some((member.clone()?, problem)))
            {
                deleted
                    .entry(key)
                    .and_modify(|first| *first = date.min(*first))
                    .or_insert(date);
            }
        }
        Self { history, deleted }
    }

    fn handed_in(&self, file: &MembersFile, problem: &str) -> Option<Timestamp> {
        let earlier = self
            .deleted
            .get(&(file.member.to_owned(), problem))
            .copied();
        self.history
            .first_commit(file.path)
            .into_iter()
            .chain(earlier)
            .min()
    }
}

fn hand_in(week: &mut Week, file: &MembersFile, dates: Option<&Dates>) {
    let (
        &MembersFile {
            member,
            path,
            is_empty,
            ..
        },
        due,
    ) = (file, week.due.moment());
    for Assignment { id, .. } in week
        .problems
        .iter()
        .filter(|problem| file.problems.contains(&&*problem.id))
    {
        let late = dates
            .and_then(|dates| dates.handed_in(file, id))
            .is_some_and(|date| date > due);
        week.files.push(HandedIn {
            member: member.into(),
            problem: id.clone(),
            path: path.into(),
            late,
            is_empty,
        });
    }
    let is_recent = |date: Timestamp| date <= due && due.duration_since(date) < FORTNIGHT;
    if file.is_nameless
        && dates
            .and_then(|dates| dates.history.first_commit(path))
            .is_some_and(is_recent)
    {
        week.unrecognised
            .entry(member.into())
            .or_default()
            .push(path.into());
    }
}
