//! A group's weeks: what was set, and which files were handed in. `report::week` adds the verdicts.

use std::collections::BTreeMap;
use std::fmt;

use jiff::fmt::temporal::Pieces;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan, ZonedDateTime};
use serde::{Deserialize, Serialize};

use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::merit::{FineRejected, Merit};
use crate::text;

/// An error quotes this much of a bad deadline, which is more than any good deadline has.
const MAX_QUOTED_WIDTH: usize = 60;

/// All of a group's weeks, as a report saves them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Schedule {
    /// The fine for each missing, late or rejected problem, if the group has fines.
    pub fine: Option<u64>,
    /// The most that one member owes for one week.
    #[serde(default)]
    pub max_fine: Option<u64>,
    /// A report from before this setting fined every rejection.
    #[serde(default = "FineRejected::always")]
    pub fine_rejected: FineRejected,
    /// In the order of their deadlines. There is at least one week.
    pub weeks: Vec<Week>,
}

/// The problems that share one deadline, and the files that were found for them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Week {
    pub name: String,
    pub due: Deadline,
    /// Whether the deadline had passed when the report was made.
    pub closed: bool,
    pub problems: Vec<Assignment>,
    /// Everyone who has a row in this week, including the excused.
    pub members: Vec<String>,
    /// The members who owe nothing this week.
    pub excused: Vec<String>,
    pub files: Vec<HandedIn>,
    /// By member, the files of this week whose problem could not be told.
    pub unrecognised: BTreeMap<String, Vec<String>>,
    /// By problem, its files whose member could not be told.
    #[serde(default)]
    pub unowned: BTreeMap<String, Vec<String>>,
    /// Those with a row who owe nothing, since they were not members at the deadline.
    #[serde(default)]
    pub guests: Vec<String>,
    /// By member, the ids of the problems that the member need not hand in.
    #[serde(default)]
    pub waived: BTreeMap<String, Vec<String>>,
    /// With a quota, no problem in particular is owed, and `files` has each member's own choice.
    #[serde(default)]
    pub quota: Option<Quota>,
    /// The versions from before the deadline that have been changed or deleted since. Only those
    /// that had to be judged to settle a fine are here.
    #[serde(default)]
    pub earlier: Vec<EarlierVersion>,
    #[serde(default)]
    pub doubts: Vec<CellDoubt>,
}

/// How many problems each member is to solve, of those that are new to the member.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Quota {
    pub count: u8,
    /// A problem is new if the member first solved it after this.
    pub after: Deadline,
}

/// A version that a member committed in time, and that is no longer in the checkout.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EarlierVersion {
    pub member: String,
    pub problem: String,
    pub merit: Merit,
}

/// A reason why a member may have been in time, though no file shows it for certain. It lifts
/// the fine of a cell, which is one member's work on one problem.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CellDoubt {
    pub member: String,
    /// `None` if the doubt is about all of the member's problems.
    pub problem: Option<String>,
    pub kind: DoubtKind,
    /// The file or the folder that raises the doubt.
    pub path: String,
    /// Whether the version that raises the doubt was judged apart from today's files, and is good enough.
    #[serde(default)]
    pub is_judged: bool,
}

/// Why a cell is in doubt. The names in lower case are the JSON format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DoubtKind {
    /// The file came in a squash merge whose own commits are not in the clone.
    Squashed,
    /// The member's folder is a submodule whose history is not in the clone.
    Submodule,
    /// A file's number may be a slip: it is nearly the problem's, it differs from its folder's, or
    /// under a quota it is that of an earlier file with another title.
    Mistyped,
    /// The member committed a solution under a path that does not name the member.
    Misfiled,
    /// A file has only a title, and the problem's title is not known.
    Untitled,
    /// A kind from a later release reads as this one.
    #[serde(other)]
    Other,
}

/// A problem that a week sets. The workspace need not have the problem, and then nothing can judge its files.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Assignment {
    pub id: String,
    pub title: Option<String>,
    pub url: Option<String>,
}

/// One file of a member for one of the week's problems. A member may have several for the same problem.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HandedIn {
    pub member: String,
    /// The id of an [`Assignment`] or, under a quota, of a problem that the member chose.
    pub problem: String,
    pub path: String,
    /// Whether the file's present text came after the deadline.
    pub late: bool,
    /// Whether the file holds no code: it is empty, or has only comments or a starter.
    #[serde(default)]
    pub is_empty: bool,
}

/// The moment at which a week closes, in the time zone in which the organiser wrote it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Deadline(ZonedDateTime);

impl Schedule {
    /// The index of the next week that is due, or of the last week if all are closed.
    pub fn current(&self) -> usize {
        let first_open = self.weeks.iter().position(|week| !week.closed);
        first_open.unwrap_or(self.weeks.len().saturating_sub(1))
    }

    /// Adds what another shard of the same run found by judging earlier versions.
    pub fn absorb(&mut self, other: Self) {
        for (week, other) in self.weeks.iter_mut().zip(other.weeks) {
            week.earlier.extend(other.earlier);
            week.doubts.extend(other.doubts);
        }
        self.sort();
    }

    /// Orders the earlier versions and the doubts, so that they are the same however the work was split.
    pub fn sort(&mut self) {
        for week in &mut self.weeks {
            week.earlier.sort();
            week.earlier.dedup();
            week.doubts.sort();
            week.doubts.dedup();
        }
    }
}

impl Deadline {
    /// Reads a deadline such as `2026-03-11T23:59+09:00`. The offset is required, or who is late would depend on the
    /// machine. The error then suggests Korea's offset, and the end of the day if the time is missing too.
    pub fn parse(written: &str) -> Result<Self> {
        let date = text::clip(&text::safe_line(written), MAX_QUOTED_WIDTH);
        let unreadable = |_| Error::input(msg!(bad_deadline, date), msg!(bad_deadline_fix));
        let pieces = Pieces::parse(written.trim()).map_err(unreadable)?;
        let time = pieces.time().unwrap_or(jiff::civil::time(23, 59, 59, 0));
        let moment = pieces.date().to_datetime(time);
        let Some(offset) = pieces.to_numeric_offset() else {
            let mended = format!("{}+09:00", moment.strftime("%Y-%m-%dT%H:%M:%S"));
            let advice = msg!(deadline_lacks_zone_fix, mended);
            return Err(Error::input(msg!(deadline_lacks_zone, date), advice));
        };
        let zoned = moment.to_zoned_datetime(TimeZone::fixed(offset));
        zoned.map(Self).map_err(unreadable)
    }

    /// The deadline without its zone, to compare with the time of a commit.
    pub fn moment(&self) -> Timestamp {
        self.0.timestamp()
    }

    /// The offset from UTC in which the deadline was written.
    pub fn offset(&self) -> jiff::tz::Offset {
        self.0.offset()
    }

    /// The same weekday and time in the first later week in which that time is still to come.
    pub fn next(&self, now: Timestamp) -> Option<Self> {
        let mut later_weeks = self.0.series(1.week()).skip(1).map(Self);
        later_weeks.find(|deadline| deadline.moment() > now)
    }

    /// The same weekday and time in the week before.
    pub fn previous(&self) -> Self {
        Self(self.0.checked_sub(1.week()).unwrap_or(self.0.clone()))
    }

    /// The deadline as a report shows it: "Wed 2026-03-11 23:59 +09:00".
    pub fn spoken(&self) -> Message {
        let day = match self.0.weekday().to_monday_zero_offset() {
            0 => msg!(monday),
            1 => msg!(tuesday),
            2 => msg!(wednesday),
            3 => msg!(thursday),
            4 => msg!(friday),
            5 => msg!(saturday),
            _ => msg!(sunday),
        };
        let time = self.0.strftime("%H:%M %:z");
        msg!(deadline, day, time, date = self.0.date())
    }
}

impl fmt::Display for Deadline {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.strftime("%Y-%m-%dT%H:%M:%S%:z").fmt(f)
    }
}

impl From<Deadline> for String {
    fn from(deadline: Deadline) -> Self {
        deadline.to_string()
    }
}

impl TryFrom<String> for Deadline {
    type Error = String;

    fn try_from(written: String) -> Result<Self, String> {
        Self::parse(&written).map_err(|error| error.cause.english())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_deadline_keeps_the_day_and_time_and_is_never_past() {
        let due = Deadline::parse("2026-03-11 23:59+09:00").unwrap();
        let next = |now: &str| due.next(now.parse().unwrap()).unwrap().to_string();
        assert_eq!(next("2026-03-01T00:00Z"), "2026-03-18T23:59:00+09:00");
        assert_eq!(next("2026-03-25T15:00Z"), "2026-04-01T23:59:00+09:00");
    }
}
