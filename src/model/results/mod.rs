//! The [`Report`] of a run, from which every format is drawn.
//!
//! The field names are the released JSON format, so a report that an earlier or a later release
//! saved must still read: a new field needs a default.

mod case;
mod sharing;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

use super::error::{Error, ErrorKind};
use super::explanation::Explanation;
use super::growth::Growth;
use super::hint::{EditSearch, Hint};
use super::json::Exact;
use super::source_line::SourceLine;
use super::strength::{Strength, is_sample};
use super::value::{Input, Value};
use super::verdict::Verdict;
use super::week::Schedule;
use crate::messages::{Message, msg};

pub use case::CaseResult;
pub use sharing::SharedCases;

/// The version of every file format: TOML and JSON.
pub const FORMAT: u32 = 1;

/// The parts that each message is made of, by its English text, so that saved prose can be shown in
/// another locale. It is filled only while a value is saved: see [`super::saved_messages`].
pub type SavedMessages = BTreeMap<String, serde_json::Value>;

/// All that one command found out about the files that it judged.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Report {
    pub format: u32,
    pub sandbox: Protection,
    /// The day of the run, as `2026-03-11`. It has no time of day, so that shards equal the whole run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub graded_on: Option<String>,
    /// The part of a run that this is, if the run was split over several machines.
    pub shard: Option<Shard>,
    /// On a shard, a digest of the whole run's file list, which tells the shards of two runs apart.
    #[serde(default)]
    pub selection: Option<String>,
    /// Whether only changed files were graded. Then every file counts, and not only each
    /// member's best attempt at a problem.
    #[serde(default)]
    pub changed: bool,
    /// Whether the files were named one by one, as to `judge run`. Then every file counts too.
    #[serde(default)]
    pub named: bool,
    #[serde(deserialize_with = "sharing::read")]
    pub results: Vec<FileResult>,
    #[serde(default)]
    pub ungraded: Vec<Ungraded>,
    /// What kept the run from being whole, such as an invalid problem.
    #[serde(default)]
    pub errors: Vec<RunError>,
    /// Doubts about the problems. They follow from `results`, so they are never read back.
    #[serde(default, skip_deserializing)]
    pub warnings: Vec<Warning>,
    /// The members who get a row even if they have no file.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub members: Vec<String>,
    /// By problem id, the problem's other names, such as `programmers:17679`, for the web page's search.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub aliases: BTreeMap<String, Vec<String>>,
    /// The group's weeks, if it has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub schedule: Option<Schedule>,
    /// What may make the weeks' fines wrong, or why the weeks could not be worked out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub week_warnings: Vec<Message>,
    /// By path, the text of each judged file.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub sources: BTreeMap<String, Arc<str>>,
    /// By path, a hash of each judged file's bytes, by which `judge report` knows the file in a
    /// checkout.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub source_hashes: BTreeMap<String, String>,
    /// The paths of the judged files whose code is too long to keep.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub long_sources: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "SavedMessages::is_empty")]
    pub message_parts: SavedMessages,
}

/// An [`Error`] that spoilt a part of a run, as it is saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunError {
    pub message: Message,
    #[serde(rename = "fault")]
    pub kind: ErrorKind,
}

/// How well the sandbox confined the programs, from the best to the worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Protection {
    Full,
    /// The kernel offers only some kinds of confinement.
    Partial,
    /// Only time, memory and output are limited. A level from a later release reads as this one.
    #[default]
    #[serde(other)]
    LimitsOnly,
}

/// One of the `count` parts of a run, as in `--shard 2/5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    /// Counted from 1.
    pub index: usize,
    pub count: usize,
}

/// A file that was found and has no verdict, such as a solution to a problem that is not here.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ungraded {
    pub path: String,
    pub reason: Message,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub member: Option<String>,
    /// The problem that the path seems to name, such as `programmers:42586`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guess: Option<String>,
    /// Whether `judge import` has failed to add that problem, or reads nothing of its site.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub cannot_be_imported: bool,
}

/// How one file did on one problem.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct FileResult {
    /// The file's path from the workspace's root.
    pub path: String,
    pub member: Option<String>,
    /// The problem's id.
    pub problem: String,
    pub title: String,
    /// The id of the problem's site, if it has one.
    pub site: Option<String>,
    /// Why this problem was taken for the file.
    pub chosen_by: Message,
    pub language: String,
    /// Which of its language's runtimes gave the verdict, if there are several: `cpython` or `pypy`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub runtime: Option<String>,
    /// Equal for sources that differ only in their comments and spacing.
    pub source_digest: Option<String>,
    /// The verdict of the first case that failed, if the file ran at all.
    pub verdict: Verdict,
    /// What a pass on these cases rests on. The first release did not save it.
    #[serde(deserialize_with = "super::strength::if_known")]
    pub strength: Option<Strength>,
    /// How many cases it passed, of `total`.
    pub passed: usize,
    pub total: usize,
    /// Why it has this verdict, such as the compiler's errors.
    pub message: Option<Message>,
    pub cases: Arc<[CaseResult]>,
    pub failure: Option<Failure>,
    pub explanation: Option<Explanation>,
    /// The command that shows the failure again.
    pub rerun: Option<String>,
    /// The command that looks for the line to change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint_command: Option<String>,
    pub hint: Option<Hint>,
    /// How far `judge hint` got through the edits that it could try.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edit_search: Option<EditSearch>,
    pub local_files: Option<LocalFiles>,
    /// The function that was called, if the file lacks the problem's own and has only numbered
    /// attempts, such as `solution2`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub judged_function: Option<String>,
    /// In a group that has weeks, whether a rejected file fails a published example. `cases` may not
    /// show that, since an example can have any name, and is skipped after a case that met a limit.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub fails_an_example: bool,
    /// Whether the file needs something that the judge cannot use. A group's report lists it as ungraded.
    #[serde(skip)]
    pub is_unsupported: bool,
    /// Whether a failed file ran out of time or memory, even under a runtime whose cases are not shown.
    #[serde(skip)]
    pub met_a_limit: bool,
    #[serde(skip_serializing_if = "SavedMessages::is_empty")]
    pub message_parts: SavedMessages,
}

/// The files that a program uses in place of its standard streams, named as it names them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LocalFiles {
    pub input: Option<String>,
    pub output: Option<String>,
}

/// One failing input, in enough detail to show it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Failure {
    pub case: String,
    /// Whether `input` is a smaller input that was made from the case's own.
    #[serde(default)]
    pub reduced: bool,
    #[serde(serialize_with = "Exact::input")]
    pub input: Input,
    #[serde(serialize_with = "Exact::answer")]
    pub expected: Option<Value>,
    #[serde(serialize_with = "Exact::answer")]
    pub actual: Option<Value>,
    /// Whether the answers are trees.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_tree: bool,
    /// Whether the file passed a built-in problem's examples, so that `input` is the judge's own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_beyond_examples: bool,
    pub message: Option<Message>,
    /// The line of the submission at which it crashed or ran out of memory, or where its time goes.
    pub line: Option<SourceLine>,
    /// Whether the submission seems never to leave the loop that starts on `line`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_endless: bool,
    #[serde(default)]
    pub growth: Option<Growth>,
    pub difference: Option<Difference>,
    /// The start of what the submission printed, on either stream.
    pub printed: Option<String>,
    /// The first line of each statement that was not run, such as the file's own test call.
    #[serde(default)]
    pub left_out: Vec<SourceLine>,
}

/// Both answers around their first difference, spelt so that nothing is invisible.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Difference {
    /// Such as "line 3" or "index [2][0]".
    pub place: Message,
    pub expected: Vec<String>,
    pub actual: Vec<String>,
    /// Whether the pieces are words or numbers, which are drawn on one line.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_row: bool,
}

impl Difference {
    /// Stands for an empty line in `expected` and `actual`.
    pub const BLANK_LINE: &str = "(blank line)";
}

impl From<Error> for RunError {
    fn from(error: Error) -> Self {
        Self {
            message: error.message(),
            kind: error.kind,
        }
    }
}

/// A sign, from the members' answers taken together, that a problem is at fault.
#[derive(Clone, Debug, Serialize)]
pub struct Warning {
    pub kind: WarningKind,
    pub problem: String,
    pub case: String,
    pub message: Message,
}

/// What a [`Warning`] puts in doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum WarningKind {
    /// Most members give one and the same answer to a case, and the case has another.
    ReferenceDisputed,
    /// Several members fail this case and no other.
    CaseDisputed,
    /// Members who seem right give different answers to a case.
    SeveralAnswers,
    /// Nobody passes any case.
    ProblemDisputed,
}

impl Report {
    /// A report with no files in it.
    pub fn new(sandbox: Protection) -> Self {
        Self {
            format: FORMAT,
            sandbox,
            ..Self::default()
        }
    }

    /// Dates the report, in the time zone of the group's last deadline, or without weeks in UTC.
    pub fn set_date(&mut self, now: Timestamp) {
        let weeks = self.schedule.as_ref().map(|schedule| &schedule.weeks);
        let last_week = weeks.and_then(|weeks| weeks.last());
        let offset = last_week.map_or(Offset::UTC, |week| week.due.offset());
        self.graded_on = Some(offset.to_datetime(now).date().to_string());
    }

    /// Orders the files by path and the errors by text, and drops repeated errors. The report is
    /// then the same however the work was split.
    pub fn sort(&mut self) {
        self.results
            .sort_by(|left, right| left.path.cmp(&right.path));
        self.ungraded
            .sort_by(|left, right| left.path.cmp(&right.path));
        self.errors
            .sort_by_cached_key(|error| error.message.english());
        self.errors.dedup();
    }
}

impl Ungraded {
    /// A file with no guess at its problem.
    pub fn new(path: String, member: Option<String>, reason: Message) -> Self {
        Self {
            path,
            reason,
            member,
            guess: None,
            cannot_be_imported: false,
        }
    }
}

impl FileResult {
    /// The member whose file it is. A file of no member's is its own owner, by its path.
    pub fn owner(&self) -> &str {
        self.member.as_deref().unwrap_or(&self.path)
    }

    /// Whether it passed, and on nothing but the published examples.
    pub fn passed_only_examples(&self) -> bool {
        let has_only_examples = match self.strength {
            Some(strength) => strength == Strength::Examples,
            None => !self.cases.is_empty() && self.cases.iter().all(|case| is_sample(&case.name)),
        };
        self.verdict == Verdict::Accepted && has_only_examples
    }

    /// Whether it passed on more than the published examples.
    pub fn is_solved(&self) -> bool {
        self.verdict == Verdict::Accepted && !self.passed_only_examples()
    }

    /// Whether it was accepted on cases so small that its site may yet find it too slow.
    pub fn has_untested_speed(&self) -> bool {
        self.verdict == Verdict::Accepted
            && self.site.is_some()
            && self.strength == Some(Strength::Small)
    }

    /// The most CPU time that any case took.
    pub fn slowest_ms(&self) -> f64 {
        let times = self.cases.iter().map(|case| case.cpu_ms);
        times.fold(0.0, f64::max)
    }

    /// The most memory that any case used, rounded up.
    pub fn peak_mib(&self) -> u64 {
        let peak_kib = self.cases.iter().map(|case| case.memory_kib).max();
        peak_kib.unwrap_or(0).div_ceil(1024)
    }

    /// Whether the file, or any of its cases, has this verdict.
    pub fn has(&self, verdict: Verdict) -> bool {
        self.verdict == verdict || self.cases.iter().any(|case| case.verdict == verdict)
    }

    /// The cases that ran and were not accepted.
    pub fn failed_cases(&self) -> impl Iterator<Item = &CaseResult> {
        self.cases.iter().filter(|case| case.verdict.is_failure())
    }
}

impl Protection {
    /// The level as a report words it.
    pub fn words(self) -> Message {
        match self {
            Self::Full => msg!(protection_full),
            Self::Partial => msg!(protection_partial),
            Self::LimitsOnly => msg!(protection_limits_only),
        }
    }
}

impl fmt::Display for Protection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Full => "full",
            Self::Partial => "partial",
            Self::LimitsOnly => "limits-only",
        })
    }
}
