//! Decides which names in the paths are people, and which are two spellings of one person's name.
//!
//! Joining two people would hide one's work behind the other's. So names that differ in more than
//! case are joined only if one git author wrote the files of both, and a second sign agrees.
//!
//! An author's *home* is the name under which they wrote the most files, and a *writer* is an
//! author, known by that home. A *scribe* is an author who also commits for somebody else, so that
//! their commits prove less. A name is *signed* if the author of one of its files commits under it.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;

use super::tally::{NameTally, NameUse};
use crate::study::spellings::{FILES_PER_TYPO, seem_alike};
use crate::workspace::member_names::{is_bare, is_full_korean_name, may_be_a_name};

/// Two spellings of one name have at most one problem in this many in common, since a member seldom
/// solves a problem twice.
const PROBLEMS_PER_REPEAT: usize = 10;

/// One person wrote a name's files if others wrote at most one in this many, as by moving them.
const FILES_PER_STRANGER: usize = 5;

/// A name that is no author's home may be a stray if it has fewer than one file for this many of a
/// typical member's.
const TYPICAL_FILES_PER_FILE: usize = 20;

/// Where a typical member has no more files than this, a single file is no sign of a stray.
const FILES_OF_A_YOUNG_GROUP: usize = 2;

/// A home with this many files need not solve any numbered or shared problem. Fewer may be an
/// organiser's scripts.
const FILES_BEYOND_SCRIPTS: usize = 5;

/// What a name in the paths turns out to be.
#[derive(Clone, Copy, PartialEq)]
pub enum NameRole<'a> {
    Member,
    /// Another spelling of this member's name.
    SpellingOf(&'a str),
    Nobody,
}

/// The role of each name, the name with the most files first.
pub fn roles<'a>(tally: &NameTally<'a>) -> IndexMap<&'a str, NameRole<'a>> {
    let group = GroupHabits::of(tally);
    let mut names: Vec<&str> = tally.names.keys().copied().collect();
    names.sort_by_key(|name| {
        (
            Reverse(tally.names[name].files),
            Reverse(tally.written_at_home(name)),
        )
    });
    let mut roles = IndexMap::new();
    let mut by_lower_case: HashMap<String, &str> = HashMap::new();
    for name in names {
        let namesake = by_lower_case.get(&name.to_lowercase()).copied();
        let namesake = namesake.filter(|other| !group.are_two_people(name, other));
        let writer = group.only_writer(name).filter(|writer| {
            roles.get(writer) == Some(&NameRole::Member) && group.is_spelling_of(name, writer)
        });
        let role = if let Some(member) = namesake.or(writer) {
            log::debug!("`{name}` is another spelling of `{member}`, by its case or its author");
            by_lower_case.insert(name.to_lowercase(), member);
            NameRole::SpellingOf(member)
        } else if let Some(reason) = group.why_nobody(name) {
            log::debug!("`{name}` is no member, since {reason}");
            NameRole::Nobody
        } else {
            by_lower_case.insert(name.to_lowercase(), name);
            NameRole::Member
        };
        roles.insert(name, role);
    }
    roles
}

/// What is usual in this repository, against which each name is weighed.
struct GroupHabits<'t, 'a> {
    tally: &'t NameTally<'a>,
    /// Whether the members commit for themselves, so that the authors tell them apart.
    has_authors: bool,
    /// Whether any path has a problem's number, or a problem that another name has too.
    shows_problems: bool,
    /// Half of all files are under names with at least this many.
    typical_files: usize,
    /// The homes of the scribes.
    scribes: HashSet<&'a str>,
}

impl<'t, 'a> GroupHabits<'t, 'a> {
    fn of(tally: &'t NameTally<'a>) -> Self {
        let mut sizes = Vec::new();
        for name in tally.names.values() {
            sizes.extend(std::iter::repeat_n(name.files, name.files));
        }
        sizes.sort_unstable();
        let (_, told_apart) = tally.at_home_and_told_apart();
        let mut group = Self {
            tally,
            has_authors: told_apart > 0,
            shows_problems: tally.names.values().any(solves_problems),
            typical_files: sizes.get(sizes.len() / 2).copied().unwrap_or(0),
            scribes: HashSet::new(),
        };
        for (&name, used) in &tally.names {
            if let Some(writer) = group.only_writer(name)
                && used.files > 1
                && !is_numbered_copy(name, writer)
                && group.solve_the_same(name, writer)
            {
                log::debug!("the author of `{writer}` also commits for `{name}`");
                group.scribes.insert(writer);
            }
        }
        group
    }

    /// The home of the authors who wrote nearly all of this name's files. `None` if there is no
    /// such home, if this name is itself a home, or if the authors do not tell the members apart.
    fn only_writer(&self, name: &str) -> Option<&'a str> {
        let used = &self.tally.names[name];
        let (&writer, &count) = used.writers.iter().max_by_key(|(_, count)| **count)?;
        let by_strangers = used.authored() - count;
        let is_alone = by_strangers * FILES_PER_STRANGER <= used.authored();
        let is_nobodys_home = self.tally.written_at_home(name) == 0;
        (self.has_authors && is_nobodys_home && is_alone).then_some(writer)
    }

    /// Whether more of this name's problems are also the other's than second attempts explain.
    fn solve_the_same(&self, name: &str, other: &str) -> bool {
        let problems = &self.tally.names[name].problems;
        let in_common = problems.intersection(&self.tally.names[other].problems);
        in_common.count() * PROBLEMS_PER_REPEAT > problems.len()
    }

    /// Whether `name`, which differs from `other` only in case, is a home and has the same
    /// problems.
    fn are_two_people(&self, name: &str, other: &str) -> bool {
        self.has_authors && self.tally.written_at_home(name) > 0 && self.solve_the_same(name, other)
    }

    /// Whether anything besides the commits shows that `name` is another spelling of `writer`.
    fn is_spelling_of(&self, name: &str, writer: &str) -> bool {
        let used = &self.tally.names[name];
        let usual = &self.tally.names[writer];
        let is_far_rarer = usual.files >= FILES_PER_TYPO * used.files;
        let is_scribe = self.scribes.contains(writer);
        if is_scribe && !is_far_rarer {
            return false;
        }
        if is_numbered_copy(name, writer) {
            return 2 * used.files <= usual.files;
        }
        if self.solve_the_same(name, writer) {
            return false;
        }
        if seem_alike(name, writer, is_far_rarer) {
            return true;
        }
        // Where the members solve the same problems, a second person would share some with the writer.
        let fills_the_gaps = 2 * used.shared_problems > used.problems.len();
        let is_change_of_name = precedes(used, usual) || precedes(usual, used);
        let is_word = name.chars().all(char::is_alphabetic) || may_be_a_name(name);
        !is_scribe && is_word && used.problems.len() > 1 && (fills_the_gaps || is_change_of_name)
    }

    /// Why a name that is no other's spelling is no member's either. `None` if it is a member's.
    fn why_nobody(&self, name: &str) -> Option<&'static str> {
        let used = &self.tally.names[name];
        let is_home = self.has_authors && self.tally.written_at_home(name) > 0;
        let is_small = used.files * TYPICAL_FILES_PER_FILE < self.typical_files;
        // A word that is cut from the names of several files for one problem is that problem's title.
        let has_one_problem = used.files == 1 || (!used.is_whole && used.problems.len() == 1);
        let is_single = has_one_problem && self.typical_files > FILES_OF_A_YOUNG_GROUP;
        if used.is_signed || (is_home && used.is_like_its_author) {
            return None;
        }
        if is_bare(name) && !(is_home && used.problems.len() > 1) {
            return Some("it is a number or a letter with no author of its own");
        }
        let fewest_files = if is_home {
            FILES_BEYOND_SCRIPTS
        } else {
            (self.typical_files / 2).max(2)
        };
        if self.shows_problems && !solves_problems(used) && used.files < fewest_files {
            return Some("its files solve no numbered problem, and none that others solve");
        }
        if is_home {
            let is_stray = is_single
                && !used.is_whole
                && used.shared_problems == 0
                && !is_full_korean_name(name);
            return is_stray
                .then_some("it ends one file's name, for a problem that nobody else has");
        }
        if self.has_authors && used.authored() > 0 {
            let by_scribe = self
                .only_writer(name)
                .is_some_and(|writer| self.scribes.contains(writer));
            if self.has_several_writers(used) {
                return Some("several members wrote its files");
            }
            let is_stray = has_one_problem || (is_small && !(by_scribe && used.is_whole));
            return is_stray.then_some("it has few files, which other members wrote");
        }
        let is_stray = if used.is_whole {
            is_single && used.shared_problems == 0
        } else {
            is_single || is_small
        };
        is_stray.then_some("it has few files, and no author of its own")
    }

    /// Whether a name's files come from several members who otherwise commit only their own.
    fn has_several_writers(&self, used: &NameUse) -> bool {
        let mut counts = Vec::new();
        for (writer, count) in &used.writers {
            if !self.scribes.contains(writer) {
                counts.push(*count);
            }
        }
        let is_most = |count: usize| 3 * count > 2 * used.authored();
        is_most(counts.iter().sum()) && !counts.into_iter().any(is_most)
    }
}

fn solves_problems(used: &NameUse) -> bool {
    used.has_number || used.shared_problems > 0
}

/// Whether `name` is `member` with a count of attempts, as `alice2` and `alice (1)` are.
fn is_numbered_copy(name: &str, member: &str) -> bool {
    let rest = name.strip_prefix(member);
    rest.is_some_and(|rest| !rest.contains(char::is_alphabetic))
}

/// Whether every file of one name was written before any of the other.
fn precedes(earlier: &NameUse, later: &NameUse) -> bool {
    let last = earlier.times.iter().max();
    last.is_some() && last < later.times.iter().min()
}
