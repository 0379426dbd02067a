//! Works out what one member had committed for one problem by one deadline.
//!
//! The fine rests on that, so a later edit cannot change it, though a later rename can say what an
//! earlier file was for. The verdict on today's file counts if its text was there in time. Any
//! other version that was there in time is left for `app::earlier` to judge if the fine depends on
//! it. Where the history cannot tell, the cell of that member and problem gets a doubt. That lifts
//! its fine, unless only the date is in doubt and the file would be fined at any date.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::Path;
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use super::homes::AuthorHomes;
use super::ledger::{Ledger, LedgerEntry, LedgerPage};
use crate::model::week::{Assignment, CellDoubt, DoubtKind, HandedIn, Week};
use crate::site::SiteProblem;
use crate::workspace::AssignedProblems;
use crate::workspace::layout::Layout;

/// A file from this long before a deadline may have been meant for it. This allows for a member who
/// works a week ahead, and keeps old files out of the week's doubts. `quota` allows as long after a
/// deadline for a squash merge.
pub const FORTNIGHT: SignedDuration = SignedDuration::from_hours(14 * 24);

/// The versions that may yet spare one member the fine for one problem.
pub struct PendingCell {
    /// The week's name.
    pub week: String,
    pub member: String,
    pub problem: String,
    /// The id of the workspace's problem that can judge the versions, or `None` if it has none.
    pub judged_as: Option<String>,
    /// The paths of the member's files for the problem, as they are today.
    pub paths_today: Vec<String>,
    /// The list is judged from its end. The versions that can only raise a doubt are at its start.
    pub versions: Vec<PendingVersion>,
}

/// A version that was, or may have been, committed in time.
pub struct PendingVersion {
    pub path: String,
    /// `None` for a link, or a file that is binary, too large or unreadable.
    pub text: Option<Arc<str>>,
    /// The doubt that the version raises if it is good enough: its number may be a slip, or its date
    /// is a squash merge's. `None` if it is surely for this problem and in time.
    pub doubt: Option<DoubtKind>,
}

/// All that is known at one deadline.
pub struct AtDeadline<'a> {
    pub due: Timestamp,
    pub ledger: &'a Ledger<'a>,
    pub authors: &'a AuthorHomes<'a>,
    pub assigned: &'a AssignedProblems<'a>,
    pub layout: &'a Layout,
}

impl<'a> AtDeadline<'a> {
    /// Enters in `week` the member's files for the problem and any doubt, and gives what is left to judge.
    pub fn hand_in(&self, week: &mut Week, member: &str, problem: &Assignment) -> PendingCell {
        let page = self.ledger.members.get(member);
        let entries = page
            .and_then(|page| page.get(&problem.id))
            .map_or(&[][..], Vec::as_slice);
        let in_time = Vec::from_iter(entries.iter().filter(|entry| entry.is_in_time(self.due)));
        let timely: HashSet<_> = in_time.iter().map(|entry| contents(entry)).collect();
        let mut pending = PendingCell {
            week: week.name.clone(),
            member: member.into(),
            problem: problem.id.clone(),
            judged_as: self.assigned.judged_as(&problem.id).map(String::from),
            paths_today: Vec::new(),
            versions: Vec::new(),
        };
        // No text is judged twice, and today's files are judged anyway.
        let mut seen = HashSet::new();
        for entry in entries.iter().filter(|entry| entry.holds_at(self.due)) {
            let Some(path) = entry.today else { continue };
            let late = entry.version.date > self.due && !timely.contains(&contents(entry));
            if late {
                log::debug!(
                    "{path} was not as it is now by {}, but only at {}",
                    self.due,
                    entry.version.date
                );
            }
            week.files.push(HandedIn {
                member: member.into(),
                problem: problem.id.clone(),
                path: path.into(),
                late,
                is_empty: !entry.holds_code,
            });
            pending.paths_today.push(path.into());
            seen.insert(contents(entry));
        }

        // Only the first version after the deadline can hide earlier work. A later squash merely edits it.
        let is_new_code = |entry: &&LedgerEntry| {
            entry.holds_code && entry.holds_at(self.due) && !timely.contains(&contents(entry))
        };
        let first_late = entries.iter().find(is_new_code);
        let squashed = first_late.filter(|entry| entry.version.is_squashed);
        let mut doubt = None;
        let mut to_judge = Vec::new();
        match squashed {
            Some(entry) if seen.contains(&contents(entry)) => {
                doubt = Some((DoubtKind::Squashed, entry))
            }
            Some(entry) => to_judge.push((entry, Some(DoubtKind::Squashed))),
            None if in_time.is_empty() => {
                let misfiled = self.misfiled(member, &problem.id);
                doubt = misfiled
                    .map(|entry| (DoubtKind::Misfiled, entry))
                    .or_else(|| Some((DoubtKind::Untitled, self.named_by_title(page, problem)?)));
            }
            None => {}
        }
        if in_time.is_empty() && week.quota.is_none() {
            for (id, entry) in self.recent(page) {
                if self.may_be_mistyped(id, entry, problem) {
                    to_judge.push((entry, Some(DoubtKind::Mistyped)));
                }
            }
        }
        to_judge.extend(in_time.iter().map(|&entry| (entry, None)));
        for (entry, doubt) in to_judge {
            if seen.insert(contents(entry)) {
                pending.versions.push(PendingVersion {
                    path: entry.path().into(),
                    text: entry.version.text.clone(),
                    doubt,
                });
            }
        }
        if let Some((kind, entry)) = doubt {
            let path = entry.path();
            log::debug!(
                "{member}'s {} is in doubt because of {path}: {kind:?}",
                problem.id
            );
            week.doubts.push(CellDoubt {
                member: member.into(),
                problem: Some(problem.id.clone()),
                kind,
                path: path.into(),
                is_judged: false,
            });
        }
        pending
    }

    /// The versions on a member's `page` that hold code and came in the fortnight before the
    /// deadline, each with the id of its main problem. Outside a repository, any version may have.
    pub fn recent(
        &self,
        page: Option<&'a LedgerPage<'a>>,
    ) -> impl Iterator<Item = (&'a str, &'a LedgerEntry<'a>)> {
        let due = self.due;
        let problems = page.into_iter().flatten();
        let entries = problems
            .flat_map(|(id, entries)| entries.iter().map(move |entry| (id.as_str(), entry)));
        entries.filter(move |(_, entry)| {
            let date = entry.version.date;
            entry.is_in_time(due)
                && entry.is_main_problem
                && (date == Timestamp::MIN || due.duration_since(date) < FORTNIGHT)
        })
    }

    /// Whether a numbered file for the problem `id` lies in the folder of `problem`, or has its
    /// number but for one digit that is wrong, missing, extra or swapped with its neighbour. A
    /// number that some week sets is not taken for such a slip.
    fn may_be_mistyped(&self, id: &str, entry: &LedgerEntry, problem: &Assignment) -> bool {
        let subject = &entry.subject;
        let (Some(number), Some(wanted)) = (&subject.number, SiteProblem::parse(&problem.id))
        else {
            return false;
        };
        let is_in_its_folder = entry
            .version
            .path
            .split('/')
            .any(|folder| folder == wanted.key);
        // An imported problem `id` is likelier than a slip, unless the examples of `problem` can tell.
        let can_tell =
            self.assigned.judged_as(&problem.id).is_some() || self.assigned.judged_as(id).is_none();
        let is_one_slip = strsim::osa_distance(number, &wanted.key) == 1
            && subject.site.is_none_or(|site| site == wanted.site);
        is_in_its_folder || (is_one_slip && can_tell && !self.assigned.is_set(id))
    }

    /// Whether a file that is no listed member's seems to be this member's. A listed name anywhere
    /// in the path decides, and otherwise the commit's author does.
    pub fn seems_to_be_by(&self, member: &str, entry: &LedgerEntry) -> bool {
        let pieces = entry.version.path.split(['/', '_', '-', '.', ' ']);
        let mut names = pieces.filter(|piece| self.layout.lists(piece)).peekable();
        if names.peek().is_some() {
            return names.any(|name| self.layout.member_called(name) == member);
        }
        self.authors.is_at_home(&entry.version.author, member)
    }

    /// A solution that may be in time and seems to be the member's, but that lies under no name or
    /// under another that is not listed.
    fn misfiled(&self, member: &str, problem: &str) -> Option<&'a LedgerEntry<'a>> {
        for (owner, page) in self.ledger.pages() {
            if owner.is_some_and(|other| other == member || self.layout.lists(other)) {
                continue;
            }
            for entry in page.get(problem).into_iter().flatten() {
                if entry.is_original
                    && entry.may_be_in_time(self.due)
                    && self.seems_to_be_by(member, entry)
                {
                    return Some(entry);
                }
            }
        }
        None
    }

    /// A recent file that names the site of `problem`, but no number and no known problem. It is
    /// looked for only if `problem` is set, has a number and has no known title.
    fn named_by_title(
        &self,
        page: Option<&'a LedgerPage<'a>>,
        problem: &Assignment,
    ) -> Option<&'a LedgerEntry<'a>> {
        let wanted = SiteProblem::parse(&problem.id)?;
        if problem.title.is_some()
            || wanted.number().is_none()
            || !self.assigned.is_set(&problem.id)
        {
            return None;
        }
        let (_, entry) = self.recent(page).find(|(id, entry)| {
            let is_unknown = !self.assigned.is_set(id) && self.assigned.judged_as(id).is_none();
            is_unknown && entry.subject.number.is_none() && entry.subject.site == Some(wanted.site)
        })?;
        Some(entry)
    }
}

/// What decides how a version is judged: its extension and its text.
fn contents<'a>(entry: &LedgerEntry<'a>) -> (Option<&'a OsStr>, Option<&'a str>) {
    let version = entry.version;
    (
        Path::new(&version.path).extension(),
        version.text.as_deref(),
    )
}
