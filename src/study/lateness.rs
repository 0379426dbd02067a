//! Decides whether a member's file was late for a week.
//!
//! A file is handed in at its first commit. If the member once had another file for the same problem
//! and deleted it, the new file takes that file's earlier date. Outside a repository nothing is late.

use std::collections::HashMap;
use std::path::Path;

use jiff::{SignedDuration, Timestamp};

use super::history::FileHistory;
use super::sources::is_code;
use crate::workspace::{AssignedProblems, Workspace};

/// A file from this long before a deadline may have been meant for it. This allows for a member who
/// works a week ahead, and keeps old files out of the week's warnings.
const FORTNIGHT: SignedDuration = SignedDuration::from_hours(14 * 24);

/// When the members' files were handed in.
pub struct HandInDates<'a> {
    history: FileHistory,
    /// By member and problem, the earliest first commit among the files that have been deleted.
    deleted: HashMap<(String, &'a str), Timestamp>,
}

impl<'a> HandInDates<'a> {
    /// Works out, from their paths alone, whose the deleted files were and what they solved.
    pub fn new(
        history: FileHistory,
        workspace: &Workspace,
        assigned: &'a AssignedProblems,
    ) -> Self {
        let mut deleted = HashMap::new();
        for (path, date) in history.deleted() {
            if is_code(Path::new(path), workspace.languages)
                && let Some(placement) = workspace.settings.layout.place(path)
                && let Some(member) = placement.member
            {
                for problem in assigned.solved_by(path, "") {
                    let earliest = deleted.entry((member.clone(), problem)).or_insert(date);
                    *earliest = date.min(*earliest);
                }
            }
        }
        Self { history, deleted }
    }

    /// Whether the member's file at `path`, which solves `problem`, came after `due`.
    pub fn is_late(&self, member: &str, path: &str, problem: &str, due: Timestamp) -> bool {
        let own = self.history.first_commit(path);
        let replaced = self.deleted.get(&(member.to_owned(), problem)).copied();
        match own.into_iter().chain(replaced).min() {
            Some(date) if date > due => {
                log::debug!("{path} is late for {due}, since it was first committed at {date}");
                true
            }
            _ => false,
        }
    }

    /// Whether the file at `path` was first committed in time for `due`, and not long before.
    pub fn came_shortly_before(&self, path: &str, due: Timestamp) -> bool {
        let date = self.history.first_commit(path);
        date.is_some_and(|date| date <= due && due.duration_since(date) < FORTNIGHT)
    }
}
