//! Enters each version of each file under its member and its problem.
//!
//! A version is what a file held from one commit on. It counts for whatever its own path and text
//! name. It also counts for its file's *last name*, which is the latest path that the file had, so
//! a member who tidies `Main.py` into `1000.py` after the deadline is on time.

use std::collections::{BTreeMap, HashMap};

use jiff::Timestamp;

use super::history::{FileHistory, SourceVersion};
use super::placeholder::holds_code;
use super::selection::Selection;
use crate::parallel::{cores, in_parallel};
use crate::text;
use crate::workspace::{AssignedProblems, FileSubject};

/// By a problem's id, the entries of one member, or of nobody. The oldest comes first.
pub type LedgerPage<'a> = BTreeMap<String, Vec<LedgerEntry<'a>>>;

/// Who has committed what, and when.
#[derive(Default)]
pub struct Ledger<'a> {
    /// By each name that a path has ever given as a member's, whether or not it is a person's.
    pub members: BTreeMap<String, LedgerPage<'a>>,
    /// The files whose paths name no member.
    pub unowned: LedgerPage<'a>,
}

/// One version, as work on one problem.
#[derive(Clone)]
pub struct LedgerEntry<'a> {
    pub version: &'a SourceVersion,
    /// The file's path as reports print it, or `None` if this version is not the one in the checkout.
    pub today: Option<&'a str>,
    /// What the file is about, by the last name that it had.
    pub subject: FileSubject,
    /// False for an empty file, comments or an untouched starter. A file that is no text counts as code.
    pub holds_code: bool,
    /// Whether the file first held code in this version, which is thus no edit and no move.
    pub is_original: bool,
    /// Whether the file is this member's by its last name, or was until it moved to a folder such
    /// as `alumni/bob`.
    pub is_last_owner: bool,
    /// Whether the file's last name names this problem first. A quota counts the file only for that problem.
    pub is_main_problem: bool,
    /// When a new name took the file away from this member or problem, or `None` if none did.
    renamed: Option<Timestamp>,
}

/// Whose a version is and what it solves, by the last name of its file.
#[derive(Clone)]
struct LastName {
    member: Option<String>,
    subject: FileSubject,
    /// When a later name changed the member or the problem. It is the start of time if none did.
    since: Timestamp,
}

impl LastName {
    /// The name of a version that no later name has replaced.
    fn own(member: &Option<String>, subject: FileSubject) -> Self {
        Self {
            member: member.clone(),
            subject,
            since: Timestamp::MIN,
        }
    }
}

impl<'a> Ledger<'a> {
    /// Enters the `history`. A file in the checkout has the member and the problem that `selection`
    /// gives it, and `history` must have been read with all of those files.
    pub fn of(
        history: &'a FileHistory,
        selection: &'a Selection,
        assigned: &AssignedProblems,
    ) -> Self {
        let versions = &history.versions;
        let read = in_parallel(versions, cores(), |version| {
            let text = version.text.as_deref();
            let subject = assigned.subject_of(&version.path, text.unwrap_or_default());
            (
                subject,
                text.is_none_or(|text| holds_code(&version.path, text)),
            )
        });
        let (subjects, has_code): (Vec<_>, Vec<_>) = read.into_iter().unzip();

        let mut last_names: HashMap<usize, LastName> = HashMap::new();
        let mut paths_today = HashMap::new();
        let graded = selection
            .entries
            .iter()
            .map(|file| (&file.relative, &file.member, Some(file.choice.problem)));
        let others = selection.ungraded.iter().chain(&selection.unplaced);
        for (path, member, problem) in
            graded.chain(others.map(|file| (&file.path, &file.member, None)))
        {
            let position = history.current[&text::composed(path)];
            let mut subject = subjects[position].clone();
            if let Some(problem) = problem {
                subject.problems = assigned.ids_of(&problem.id);
                subject.is_recognised = true;
            }
            last_names.insert(position, LastName::own(member, subject));
            paths_today.insert(position, path.as_str());
        }

        // The newest version comes first, so that each can hand its last name to the one before it.
        let mut ledger = Self::default();
        for (position, version) in versions.iter().enumerate().rev() {
            let own = &subjects[position];
            let last = last_names.remove(&position);
            let last = last.unwrap_or_else(|| LastName::own(&version.member, own.clone()));
            let previous = version
                .previous
                .filter(|&old| is_same_work(&versions[old], &subjects[old], version, own));
            if let Some(old) = previous {
                let mut inherited = last.clone();
                if versions[old].member != version.member || subjects[old].problems != own.problems
                {
                    inherited.since = version.date;
                }
                if is_archived(&versions[old], version) {
                    inherited.member = versions[old].member.clone();
                }
                last_names.entry(old).or_insert(inherited);
            }
            let entry = LedgerEntry {
                version,
                today: paths_today.get(&position).copied(),
                subject: last.subject.clone(),
                holds_code: has_code[position],
                is_original: has_code[position] && !previous.is_some_and(|old| has_code[old]),
                is_last_owner: true,
                is_main_problem: true,
                renamed: None,
            };
            ledger.enter(&entry, own, &last);
            ledger.enter_by_function(&entry, own, &last);
        }
        for page in ledger.members.values_mut().chain([&mut ledger.unowned]) {
            for entries in page.values_mut() {
                entries.reverse();
                entries.sort_by_key(|entry| entry.version.date);
            }
        }
        ledger
    }

    /// Enters a version for the members and the problems of both its `own` name and its `last`.
    fn enter(&mut self, entry: &LedgerEntry<'a>, own: &FileSubject, last: &LastName) {
        let mut members = vec![&last.member];
        if entry.version.member.is_some() && entry.version.member != last.member {
            members.push(&entry.version.member);
        }
        let last_problems = &last.subject.problems;
        let lost_problems = own.problems.iter().filter(|id| !last_problems.contains(id));
        for (index, problem) in last_problems.iter().chain(lost_problems).enumerate() {
            for &member in &members {
                let is_last_owner = *member == last.member;
                let still_holds = is_last_owner && index < last_problems.len();
                let page = match member {
                    Some(member) => self.members.entry(member.clone()).or_default(),
                    None => &mut self.unowned,
                };
                page.entry(problem.clone()).or_default().push(LedgerEntry {
                    is_last_owner,
                    is_main_problem: index == 0,
                    renamed: (!still_holds).then_some(last.since),
                    ..entry.clone()
                });
            }
        }
    }

    /// Enters a past version that names no known problem under each problem whose function it has.
    /// The version is judged there if a fine depends on it. A version in the checkout is skipped,
    /// since it has been run to find its problem.
    fn enter_by_function(&mut self, entry: &LedgerEntry<'a>, own: &FileSubject, last: &LastName) {
        let Some(member) = last.member.as_ref().filter(|_| entry.today.is_none()) else {
            return;
        };
        for problem in &own.same_function {
            if !last.subject.problems.contains(problem) {
                let page = self.members.entry(member.clone()).or_default();
                page.entry(problem.clone()).or_default().push(LedgerEntry {
                    is_main_problem: false,
                    ..entry.clone()
                });
            }
        }
    }

    /// Each page with its member, and last the page of nobody.
    pub fn pages(&self) -> impl Iterator<Item = (Option<&str>, &LedgerPage<'a>)> {
        let owned = self
            .members
            .iter()
            .map(|(member, page)| (Some(member.as_str()), page));
        owned.chain([(None, &self.unowned)])
    }
}

impl LedgerEntry<'_> {
    /// The version's path, as reports print it if the version is in the checkout.
    pub fn path(&self) -> &str {
        self.today.unwrap_or(&self.version.path)
    }

    /// Whether the entry holds for the deadline `due`. It does not if the file was renamed to another
    /// member or problem by then.
    pub fn holds_at(&self, due: Timestamp) -> bool {
        self.renamed.is_none_or(|renamed| renamed > due)
    }

    /// Whether this is code that was committed by `due`.
    pub fn is_in_time(&self, due: Timestamp) -> bool {
        self.holds_code && self.holds_at(due) && self.version.date <= due
    }

    /// Whether this is code that was committed by `due`, or that came in a squash merge of unknown date.
    pub fn may_be_in_time(&self, due: Timestamp) -> bool {
        let is_undated = self.holds_code && self.holds_at(due) && self.version.is_squashed;
        is_undated || self.is_in_time(due)
    }
}

/// Whether `new`, which `is` about one thing, carries on the work of `old`, which `was` about
/// another or the same. Solutions to two problems often share most of their
/// lines, so similar text proves nothing where the older file names another problem.
fn is_same_work(
    old: &SourceVersion,
    was: &FileSubject,
    new: &SourceVersion,
    is: &FileSubject,
) -> bool {
    // People write one problem after another into the same `Solution.java`.
    let functions = [&was.same_function, &is.same_function];
    let is_reused = functions.iter().all(|ids| !ids.is_empty()) && functions[0] != functions[1];
    let may_be_same = !is_reused && (!was.is_recognised || was.problems == is.problems);
    let is_same = old.text == new.text || may_be_same;
    if !is_same {
        log::debug!(
            "{} does not continue {}, which is about another problem",
            new.path,
            old.path
        );
    }
    is_same
}

/// Whether a file went to a folder such as `alumni/bob`, which leaves the earlier work bob's. A move
/// from `algo/bob` to `bob/algo` only puts the same folders in another order.
fn is_archived(old: &SourceVersion, new: &SourceVersion) -> bool {
    let lies_under = |version: &SourceVersion, member: &Option<String>| {
        let mut folders = version.path.split('/');
        folders.any(|folder| member.as_deref() == Some(folder))
    };
    let is_reordered = lies_under(old, &new.member);
    old.member != new.member && lies_under(new, &old.member) && !is_reordered
}
