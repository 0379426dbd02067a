//! A group's weeks: what was set, and which files were handed in. Verdicts are joined to it later.

use std::collections::BTreeMap;
use std::fmt;

use jiff::fmt::temporal::Pieces;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan, ZonedDateTime};
use serde::{Deserialize, Serialize};

use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::text;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Schedule {
    /// For each missing, late or rejected problem.
    pub fine: Option<u64>,
    /// In the order of their deadlines. There is at least one.
    pub weeks: Vec<Week>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Week {
    pub name: String,
    pub due: Deadline,
    /// Whether the deadline has passed.
    pub closed: bool,
    pub problems: Vec<Assignment>,
    pub members: Vec<String>,
    pub excused: Vec<String>,
    pub files: Vec<HandedIn>,
    /// By member, the files of this week whose problem could not be told.
    pub unrecognised: BTreeMap<String, Vec<String>>,
    /// By problem, its files whose member could not be told.
    #[serde(default)]
    pub unowned: BTreeMap<String, Vec<String>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Assignment {
    pub id: String,
    pub title: Option<String>,
    pub url: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HandedIn {
    pub member: String,
    pub problem: String,
    pub path: String,
    pub late: bool,
    #[serde(default)]
    pub is_empty: bool,
}

/// A moment, in the zone in which it was written.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Deadline(ZonedDateTime);

impl Schedule {
    /// The next one due, or else the last.
    pub fn current(&self) -> usize {
        self.weeks
            .iter()
            .position(|week| !week.closed)
            .unwrap_or(self.weeks.len().saturating_sub(1))
    }
}

impl Deadline {
    pub fn parse(written: &str) -> Result<Self> {
        let shown = text::clip(&text::safe_line(written), 60);
        let unreadable = |_| Error::input(msg!(bad_deadline, date = shown), msg!(bad_deadline_fix));
        let pieces = Pieces::parse(written.trim()).map_err(unreadable)?;
        let moment = pieces
            .date()
            .to_datetime(pieces.time().unwrap_or(jiff::civil::time(23, 59, 59, 0)));
        let Some(offset) = pieces.to_numeric_offset() else {
            let mended = format!("{}+09:00", moment.strftime("%Y-%m-%dT%H:%M:%S"));
            return Err(Error::input(
                msg!(deadline_lacks_zone, date = shown),
                msg!(deadline_lacks_zone_fix, mended),
            ));
        };
        moment
            .to_zoned_datetime(TimeZone::fixed(offset))
            .map(Self)
            .map_err(unreadable)
    }

    pub fn moment(&self) -> Timestamp {
        self.0.timestamp()
    }

    /// The same time of a later week: the first that is still to come.
    pub fn next(&self, now: Timestamp) -> Option<Self> {
        self.0
            .series(1.week())
            .skip(1)
            .map(Self)
            .find(|it| it.moment() > now)
    }

    /// "Wed 2026-03-11 23:59 +09:00".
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
        msg!(
            deadline,
            day,
            date = self.0.date(),
            time = self.0.strftime("%H:%M %:z")
        )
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
