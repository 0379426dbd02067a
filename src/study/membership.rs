//! Decides who is expected to hand in, and warns where the settings may have that wrong.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};

use super::homes::AuthorHomes;
use super::ledger::{Ledger, LedgerPage};
use super::selection::Selection;
use super::spellings::misspellings;
use crate::messages::{Message, msg};
use crate::model::week::Assignment;
use crate::text;
use crate::workspace::Workspace;
use crate::workspace::settings::Settings;
use crate::workspace::weeks::LooseString;

/// Someone outside `[members]` owes for this long after a solution. Four weeks of silence are more
/// than a holiday or an exam, and are how people leave a group. `judge init` takes someone for a
/// former member whose last solution is this much older than the group's last.
pub const ACTIVE_FOR: SignedDuration = SignedDuration::from_hours(28 * 24);

/// Who has a row in one week.
#[derive(Default)]
pub struct WeekMembers {
    /// Everyone with a row, by name, including the guests.
    pub all: Vec<String>,
    /// Those outside `[members]` who have code for one of the week's problems, but owe nothing,
    /// since they were not yet or no longer active at the deadline.
    pub guests: Vec<String>,
}

/// The members, in order: everyone in `[members]`, and everyone who has a file. Under
/// `roster = true`, only `[members]` counts, unless it is empty. `selection` must be of the whole workspace.
pub fn roster(workspace: &Workspace, selection: &Selection) -> Vec<String> {
    let settings = &workspace.settings;
    let mut members: BTreeSet<&String> = settings.members.iter().collect();
    if !settings.study.roster || members.is_empty() {
        members.extend(owners(selection));
    }
    members.into_iter().cloned().collect()
}

/// Who has a row in `settings.weeks[week]`, which sets the `problems`. `authors` must be as of that
/// week's deadline.
pub fn members_in_week(
    settings: &Settings,
    week: usize,
    problems: &[Assignment],
    ledger: &Ledger,
    authors: &AuthorHomes,
    now: Timestamp,
) -> WeekMembers {
    // An open week shows who would owe if it closed now.
    let due = settings.weeks[week].due.moment().min(now);
    let mut all: BTreeSet<&String> = settings.members.iter().collect();
    let mut guests = Vec::new();
    let has_closed_roster = settings.study.roster && !all.is_empty();
    for (name, page) in &ledger.members {
        if has_closed_roster || all.contains(name) {
            continue;
        }
        if !authors.is_a_person(name) {
            log::debug!("`{name}` owes nothing at {due}, since the name seems to be no person's");
        } else if is_active(page, due) || (settings.study.roster && has_begun(page, due)) {
            all.insert(name);
        } else {
            log::debug!("`{name}` owes nothing at {due}, with no solution in the weeks before");
            if has_taken_part(page, problems, due) {
                all.insert(name);
                guests.push(name.clone());
            }
        }
    }
    all.retain(|member| is_between_joining_and_leaving(settings, member, week));
    guests.retain(|guest| all.contains(guest));
    let all = all.into_iter().cloned().collect();
    WeekMembers { all, guests }
}

/// Whether someone added a solution in the weeks up to `due`, and still had a file then. Only a
/// file's first version with code (`is_original`) counts as adding, and not an edit or a move.
fn is_active(page: &LedgerPage, due: Timestamp) -> bool {
    let mut has_recent_solution = false;
    let mut has_file = false;
    for entry in page.values().flatten() {
        if entry.is_last_owner && entry.subject.is_recognised && entry.is_in_time(due) {
            has_recent_solution |= entry.is_original && is_recent(entry.version.date, due);
            has_file |= entry.version.ended.is_none_or(|ended| ended > due);
        }
    }
    has_recent_solution && has_file
}

/// Whether someone had committed any code by `due`. That is enough under `roster = true` with
/// nobody listed.
fn has_begun(page: &LedgerPage, due: Timestamp) -> bool {
    let mut entries = page.values().flatten();
    entries.any(|entry| entry.is_last_owner && entry.is_in_time(due))
}

/// Whether someone has a solution to one of `problems` that is not from long before `due`.
fn has_taken_part(page: &LedgerPage, problems: &[Assignment], due: Timestamp) -> bool {
    let mut entries = problems
        .iter()
        .filter_map(|problem| page.get(&problem.id))
        .flatten();
    entries
        .any(|entry| entry.is_last_owner && entry.is_original && is_recent(entry.version.date, due))
}

/// Outside a repository every file has the earliest date there is, and may be recent.
fn is_recent(date: Timestamp, due: Timestamp) -> bool {
    date == Timestamp::MIN || due.duration_since(date) < ACTIVE_FOR
}

fn is_between_joining_and_leaving(settings: &Settings, member: &str, week: usize) -> bool {
    let position_in = |table: &BTreeMap<String, LooseString>| {
        let mut entries = table.iter();
        let (_, name) = entries.find(|(name, _)| settings.layout.member_called(name) == member)?;
        settings.weeks.iter().position(|week| week.name == name.0)
    };
    position_in(&settings.study.joined).is_none_or(|first| first <= week)
        && position_in(&settings.study.left).is_none_or(|last| week <= last)
}

/// Warns of two slips that may cost someone a fine: a name in the settings that is no
/// member's, and one person who counts as two members because paths spell the name in two ways.
pub fn warnings(settings: &Settings, selection: &Selection, ledger: &Ledger) -> Vec<Message> {
    let mut warnings = Vec::new();
    let mut named: BTreeSet<&String> = settings.study.joined.keys().collect();
    named.extend(settings.study.left.keys());
    for week in &settings.weeks {
        named.extend(week.excused.iter().chain(week.waived.keys()));
    }
    let has_closed_roster = settings.study.roster && !settings.members.is_empty();
    for name in named {
        let has_had_a_file = ledger.members.contains_key(&text::composed(name));
        if !settings.layout.lists(name) && (has_closed_roster || !has_had_a_file) {
            warnings.push(msg!(not_on_roster, name));
        }
    }
    let mut file_counts: BTreeMap<String, usize> = BTreeMap::new();
    for member in owners(selection) {
        *file_counts.entry(member.clone()).or_default() += 1;
    }
    for (name, others) in misspellings(&file_counts) {
        for other in others {
            if !settings.layout.lists(other) {
                warnings.push(msg!(one_member_twice, name, other));
            }
        }
    }
    warnings
}

/// The member of each file that has one, graded or not.
fn owners<'a>(selection: &'a Selection) -> impl Iterator<Item = &'a String> {
    let of_graded = selection.entries.iter().map(|entry| &entry.member);
    let of_ungraded = selection.ungraded.iter().map(|file| &file.member);
    of_graded.chain(of_ungraded).flatten()
}
