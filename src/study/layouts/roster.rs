//! Finds a repository's members under a given layout, and writes them as tables of `judge.toml`.
//!
//! Everyone in `[members]` is expected to hand in. So whoever has stopped handing in goes under
//! `[former_members]`, and a name that the patterns find and that is nobody's goes in
//! `not_members`.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use toml_edit::{Array, Key};

use super::people::{NameRole, roles};
use super::placing::{PlacedFile, place_all};
use super::tally::NameTally;
use crate::messages::{Locale, msg};
use crate::study::authorship::AuthoredFile;
use crate::study::membership::ACTIVE_FOR;
use crate::study::spellings::misspellings;
use crate::text;
use crate::workspace::layout::Layout;

/// How often the paths are read at most. Once a name is known to be nobody's, a later pattern may
/// find another in the same path. Few layouts have more patterns than this.
const MOST_ROUNDS: usize = 4;

/// Who was found. Each member comes with the other spellings of their name.
#[derive(Default)]
pub struct FoundRoster {
    pub members: BTreeMap<String, Vec<String>>,
    pub former_members: BTreeMap<String, Vec<String>>,
    /// The names that the patterns find and that are nobody's.
    pub not_members: Vec<String>,
    /// By member, other names that look like theirs, though the commits do not show one person
    /// behind both. They are only suggested, in a comment.
    pub lookalikes: BTreeMap<String, Vec<String>>,
}

impl FoundRoster {
    /// Finds the members by the patterns and the owner of `layout`, whatever names it lists.
    pub fn of(layout: &Layout, sources: &[AuthoredFile]) -> Self {
        let mut layout = layout.without_names();
        let mut roster = Self::default();
        let mut files = Vec::new();
        for _ in 0..MOST_ROUNDS {
            files = place_all(&layout, sources);
            let refused_before = roster.not_members.len();
            roster.assign_roles(&files);
            layout.refuse(&roster.not_members);
            if roster.not_members.len() == refused_before {
                break;
            }
        }
        roster.not_members.sort();
        roster.set_former_apart(&files);
        if let Some(owner) = layout.owner {
            roster.members.entry(owner).or_default();
        }
        roster
    }

    /// Fills in the members afresh, and adds to the names that are nobody's.
    fn assign_roles(&mut self, files: &[Option<PlacedFile>]) {
        let mut refused: BTreeSet<String> = self.not_members.drain(..).collect();
        let mut placed: Vec<&PlacedFile> = files.iter().flatten().collect();
        placed.retain(|file| !refused.contains(&file.member) && !is_address(&file.member));
        let tally = NameTally::of(&placed);
        let mut counts = BTreeMap::new();
        let roles = roles(&tally);
        self.members.clear();
        for (&name, &role) in &roles {
            match role {
                NameRole::Member => {
                    self.members.insert(name.into(), Vec::new());
                }
                NameRole::SpellingOf(member) => {
                    self.members
                        .entry(member.into())
                        .or_default()
                        .push(name.into());
                    continue;
                }
                NameRole::Nobody => {
                    refused.insert(name.into());
                }
            }
            counts.insert(name.to_owned(), tally.names[name].files);
        }
        for (member, mut others) in misspellings(&counts) {
            // A name under which some author wrote the most files is a person of its own.
            others.retain(|other| tally.written_at_home(other) == 0);
            if !others.is_empty() && roles[member] == NameRole::Member {
                let others = others.into_iter().map(String::from).collect();
                self.lookalikes.insert(member.into(), others);
            }
        }
        self.not_members = refused.into_iter().collect();
    }

    /// Moves those who have stopped to the former members. Whoever has no dated file stays.
    fn set_former_apart(&mut self, files: &[Option<PlacedFile>]) {
        let mut member_by_name = HashMap::new();
        for (member, others) in &self.members {
            member_by_name.extend(others.iter().chain([member]).map(|name| (name, member)));
        }
        let mut last_solutions = BTreeMap::new();
        for file in files.iter().flatten() {
            if let (Some(&member), Some(time)) =
                (member_by_name.get(&file.member), file.source.time)
            {
                let last = last_solutions.entry(member.clone()).or_insert(time);
                *last = time.max(*last);
            }
        }
        let Some(&groups_last) = last_solutions.values().max() else {
            return;
        };
        for (member, time) in last_solutions {
            if groups_last.duration_since(time) > ACTIVE_FOR {
                log::debug!("`{member}` is a former member, since their last solution is too old");
                self.former_members
                    .extend(self.members.remove_entry(&member));
            }
        }
    }

    /// The end of `[submissions]`, and then the tables of members, with comments in `locale`.
    pub fn to_toml(&self, locale: Locale) -> String {
        let mut toml = String::new();
        if !self.not_members.is_empty() {
            toml += &text::commented(&msg!(not_members_comment).render(locale));
            toml += &format!("not_members = {}\n", Array::from_iter(&self.not_members));
        }
        if !self.former_members.is_empty() {
            toml += "\n[former_members]\n";
            toml += &text::commented(&msg!(former_members_comment).render(locale));
            toml += &self.rows(&self.former_members, locale);
        }
        toml += "\n[members]\n";
        toml += &text::commented(&msg!(members_comment).render(locale));
        if self.members.is_empty() {
            toml += "# alice = [\"앨리스\", \"AL\"]\n";
        }
        toml + &self.rows(&self.members, locale)
    }

    fn rows(&self, members: &BTreeMap<String, Vec<String>>, locale: Locale) -> String {
        let mut rows = String::new();
        for (name, others) in members {
            if let Some(lookalikes) = self.lookalikes.get(name) {
                let names = text::safe_line(&Array::from_iter(lookalikes).to_string());
                rows += &text::commented(&msg!(lookalikes_comment, names).render(locale));
            }
            rows += &format!("{} = {}\n", Key::new(name), Array::from_iter(others));
        }
        rows
    }
}

/// A folder may be named by an e-mail address. It still owns its files, and is never written down.
fn is_address(name: &str) -> bool {
    name.split_once('@')
        .is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
}
