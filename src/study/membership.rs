//! Decides who is expected to hand in, and warns where the settings may have that wrong.

use std::collections::{BTreeMap, BTreeSet};

use super::selection::Selection;
use super::spellings::misspellings;
use crate::messages::{Message, msg};
use crate::workspace::Workspace;
use crate::workspace::settings::Settings;

/// The members, in order: everyone in `[members]`, and everyone who has a file. Under
/// `roster = true`, a file makes nobody a member. `selection` must be of the whole workspace.
pub fn roster(workspace: &Workspace, selection: &Selection) -> Vec<String> {
    let settings = &workspace.settings;
    let mut members: BTreeSet<&String> = settings.members.iter().collect();
    if !settings.study.roster || members.is_empty() {
        members.extend(owners(selection));
    }
    members.into_iter().cloned().collect()
}

/// The members of the `roster` who had joined by the week at this position of the settings.
pub fn members_in_week(settings: &Settings, roster: &[String], week: usize) -> Vec<String> {
    let later_weeks = &settings.weeks[week + 1..];
    let mut members = Vec::new();
    for member in roster {
        let mut joined = settings.study.joined.iter();
        let entry = joined.find(|(name, _)| settings.layout.member_called(name) == *member);
        match entry {
            Some((_, first)) if later_weeks.iter().any(|later| later.name == first.0) => {}
            _ => members.push(member.clone()),
        }
    }
    members
}

/// Warns of two slips that may cost someone a fine: a name in `joined` or `excused` that is no
/// member's, and one person who counts as two members because paths spell the name in two ways.
pub fn warnings(settings: &Settings, selection: &Selection, roster: &[String]) -> Vec<Message> {
    let mut warnings = Vec::new();
    let mut named: BTreeSet<&String> = settings.study.joined.keys().collect();
    named.extend(settings.weeks.iter().flat_map(|week| &week.excused));
    for name in named {
        if !roster.contains(&settings.layout.member_called(name)) {
            warnings.push(msg!(not_on_roster, name));
        }
    }
    let mut file_counts: BTreeMap<String, usize> = BTreeMap::new();
    for member in owners(selection) {
        *file_counts.entry(member.clone()).or_default() += 1;
    }
    for (name, others) in misspellings(&file_counts) {
        for other in others {
            if !settings.members.iter().any(|listed| listed == other) {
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
