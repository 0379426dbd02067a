//! Sorts the members' files into the weeks that set their problems.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};

use super::Selection;
use super::history::History;
use crate::files;
use crate::messages::{Message, msg};
use crate::model::error::Result;
use crate::model::limits::MAX_SOURCE_BYTES;
use crate::model::results::Ungraded;
use crate::model::week::{Assignment, HandedIn, Schedule, Week};
use crate::workspace::study::SetWeek;
use crate::workspace::{AssignedProblems, Workspace};

const A_WEEK: SignedDuration = SignedDuration::from_hours(7 * 24);

struct MembersFile<'a> {
    member: &'a str,
    path: &'a str,
    /// The ids of the set problems that it solves.
    problems: Vec<&'a str>,
    /// Whether its path gives no problem's number, nor any name that the workspace knows.
    is_nameless: bool,
}

/// Who is expected to hand in. `selection` is of the whole workspace.
pub fn roster(workspace: &Workspace, selection: &Selection) -> Vec<String> {
    let settings = &workspace.settings;
    let with_files =
        selection.entries.iter().map(|it| &it.member).chain(selection.ungraded.iter().map(|it| &it.member));
    let others = with_files.flatten().filter(|_| !settings.study.roster || settings.members.is_empty());
    settings.members.iter().chain(others).cloned().collect::<BTreeSet<_>>().into_iter().collect()
}

/// `None` if no week is set. `selection` is of the whole workspace.
pub fn schedule(workspace: &Workspace, selection: &Selection, warn: &dyn Fn(Message)) -> Result<Option<Schedule>> {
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
    let (roster, member_called) = (roster(workspace, selection), |name: &String| settings.layout.member_called(name));
    let named = settings.study.joined.keys().chain(settings.weeks.iter().flat_map(|week| &week.excused));
    for name in named.filter(|name| !roster.contains(&member_called(name))).collect::<BTreeSet<_>>() {
        warn(msg!(not_on_roster, name));
    }
    let week = |(index, set): (usize, &SetWeek)| {
        let joins_later = |member: &String| {
            let first = settings.study.joined.iter().find(|(name, _)| member_called(name) == *member);
            first.is_some_and(|(_, first)| settings.weeks[index + 1..].iter().any(|later| later.name == first.0))
        };
        let mut problems: Vec<Assignment> = set.problems.iter().map(|it| assigned.named(it).clone()).collect();
        let mut seen = BTreeSet::new();
        problems.retain(|problem| seen.insert(problem.id.clone()));
        let mut week = Week {
            name: set.name.clone(),
            due: set.due.clone(),
            closed: now > set.due.moment(),
            problems,
            members: roster.iter().filter(|member| !joins_later(member)).cloned().collect(),
            excused: set.excused.iter().map(member_called).collect(),
            files: Vec::new(),
            unrecognised: BTreeMap::new(),
        };
        files.iter().for_each(|file| hand_in(&mut week, file, history.as_ref()));
        week
    };
    let weeks = settings.weeks.iter().enumerate().map(week).collect();
    Ok(Some(Schedule { fine: settings.study.fine.map(u64::from), weeks }))
}

fn members_files<'a>(
    workspace: &Workspace,
    selection: &'a Selection,
    assigned: &'a AssignedProblems,
) -> Vec<MembersFile<'a>> {
    let graded = selection.entries.iter().filter_map(|entry| {
        let problems = assigned.ids_of(entry.choice.problem);
        Some(MembersFile { member: entry.member.as_ref()?, path: &entry.relative, problems, is_nameless: false })
    });
    let others = selection.ungraded.iter().filter_map(|Ungraded { path, member, guess, .. }| {
        let text = files::read_text(&workspace.root.join(path), MAX_SOURCE_BYTES).unwrap_or_default();
        let problems = assigned.solved_by(path, &text);
        let is_nameless =
            problems.is_empty() && !guess.as_ref().is_some_and(|it| it.ends_with(|c: char| c.is_ascii_digit()));
        Some(MembersFile { member: member.as_ref()?, path, problems, is_nameless })
    });
    graded.chain(others).filter(|file| file.is_nameless || !file.problems.is_empty()).collect()
}

fn hand_in(
    week: &mut Week,
    &MembersFile { member, path, ref problems, is_nameless }: &MembersFile,
    history: Option<&History>,
) {
    let lead = || history?.first_commit(path).map(|date| week.due.moment().duration_since(date));
    for Assignment { id, .. } in week.problems.iter().filter(|problem| problems.contains(&&*problem.id)) {
        let late = lead().is_some_and(|lead| lead.is_negative());
        week.files.push(HandedIn { member: member.into(), problem: id.clone(), path: path.into(), late });
    }
    if is_nameless && lead().is_some_and(|lead| !lead.is_negative() && lead < A_WEEK) {
        week.unrecognised.entry(member.into()).or_default().push(path.into());
    }
}
