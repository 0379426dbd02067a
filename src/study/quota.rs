//! Finds the problems that may count towards a member's quota: those that are new in the week.
//!
//! A quota asks for a number of problems of the member's own choice.

use jiff::Timestamp;

use super::lateness::{AtDeadline, FORTNIGHT};
use super::ledger::{LedgerEntry, LedgerPage};
use crate::model::week::{CellDoubt, DoubtKind};

impl<'a> AtDeadline<'a> {
    /// The problems for which the member first committed code after `start` and by the deadline,
    /// the earliest first. An id may come twice. `start` is `None` outside a repository, where every
    /// problem is new.
    ///
    /// The file must name a known problem or look like a solution. A squash merge from soon after the
    /// deadline is included, and so is a file of no listed member that seems to be this member's.
    /// [`Self::hand_in`] raises a doubt for either.
    pub fn new_problems(&self, member: &str, start: Option<Timestamp>) -> Vec<&'a str> {
        let mut found = Vec::new();
        for (owner, page) in self.ledger.pages() {
            if owner != Some(member) && owner.is_some_and(|other| self.layout.lists(other)) {
                continue;
            }
            for (id, entries) in page {
                let counts = |entry: &&LedgerEntry| {
                    entry.holds_code && entry.is_main_problem && entry.holds_at(self.due)
                };
                let Some(first) = entries.iter().find(counts) else {
                    continue;
                };
                let date = first.version.date;
                if start.is_none_or(|start| date > start)
                    && first.may_be_in_time(self.due)
                    && date.duration_since(self.due) < FORTNIGHT
                    && (first.subject.is_recognised || first.subject.looks_like_a_solution)
                    && (owner == Some(member) || self.seems_to_be_by(member, first))
                {
                    found.push((date, id.as_str()));
                }
            }
        }
        found.sort_unstable();
        found.into_iter().map(|(_, id)| id).collect()
    }

    /// A doubt for each file that first held code after `start`, and has the same problem as an
    /// earlier file of the member's but another title. Edits and moves are ignored. The number may
    /// have been copied from the earlier file, and the problem may be new after all. Each doubt has
    /// the title in place of a problem's id, and so fills a place of its own in the quota.
    pub fn reused_numbers(&self, member: &str, start: Timestamp) -> Vec<CellDoubt> {
        let mut doubts = Vec::new();
        for entries in self
            .ledger
            .members
            .get(member)
            .into_iter()
            .flat_map(LedgerPage::values)
        {
            let mut titles: Vec<&str> = Vec::new();
            for entry in entries {
                if !entry.is_original || !entry.is_main_problem || !entry.is_in_time(self.due) {
                    continue;
                }
                let title = entry.subject.title.as_str();
                let is_alike = |other: &&str| title.starts_with(other) || other.starts_with(title);
                if titles.iter().any(is_alike) {
                    continue;
                }
                if !titles.is_empty() && entry.version.date > start {
                    doubts.push(CellDoubt {
                        member: member.into(),
                        problem: Some(title.into()),
                        kind: DoubtKind::Mistyped,
                        path: entry.path().into(),
                        is_judged: false,
                    });
                }
                titles.push(title);
            }
        }
        doubts
    }
}
