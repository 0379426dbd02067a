//! Groups the failures that seem to have one cause, so that a report describes each cause once.
//!
//! Files that ran share a cause if they give the same wrong answers to the same cases of a problem. Files that never
//! ran share a cause if the compiler says the same about them, apart from file names and line numbers.

use std::cmp::Reverse;

use indexmap::IndexMap;
use regex::regex;

use super::findings;
use super::wording::{self, at_most, name};
use crate::messages::{Locale, Message, msg};
use crate::model::results::FileResult;
use crate::model::verdict::Verdict;
use crate::text;

/// How much of a compiler's message is compared. Different slips often get the same first line, so this reaches as
/// far as the source line that the compiler quotes.
const COMPARED_MESSAGE_LINES: usize = 6;
/// A tool's error is cut to two lines of a terminal when it stands for a whole failure.
const MAX_GIST_WIDTH: usize = 160;

/// The files that fail in one way.
pub struct Cause<'a> {
    /// The file that the report describes.
    pub first: &'a FileResult,
    /// The files that the report only names.
    pub others: Vec<&'a FileResult>,
}

/// Equal for failures that have one cause.
#[derive(PartialEq, Eq, Hash)]
enum CauseKey<'a> {
    /// The verdict and the message of a file that never ran, whatever its problem.
    NeverRan(Verdict, String),
    /// The problem's id, and a digest of how each failed case ended.
    FailedCases(&'a str, blake3::Hash),
    /// The path of a file that has nothing to compare, and so stands alone.
    Unique(&'a str),
}

/// Groups `failures` by cause. The cause with the most files comes first.
pub fn causes<'a>(failures: &[&'a FileResult]) -> Vec<Cause<'a>> {
    let mut by_key: IndexMap<CauseKey, Vec<&FileResult>> = IndexMap::new();
    for result in failures {
        by_key.entry(key_of(result)).or_default().push(result);
    }
    let mut causes = Vec::new();
    for mut others in by_key.into_values() {
        let first = others.remove(0);
        causes.push(Cause { first, others });
    }
    causes.sort_by_key(|cause| Reverse(cause.others.len()));
    causes
}

fn key_of(result: &FileResult) -> CauseKey<'_> {
    if matches!(result.verdict, Verdict::CompileError | Verdict::JudgeError)
        && let Some(message) = &result.message
    {
        let words = without_locations(&message.english(), &result.path);
        return CauseKey::NeverRan(result.verdict, words);
    }
    if result.failed_cases().next().is_none() {
        return CauseKey::Unique(&result.path);
    }
    let mut hasher = blake3::Hasher::new();
    for case in result.failed_cases() {
        let answer = case.actual.as_ref().map(|answer| answer.words());
        hasher.update(format!("{:?}", (&case.name, case.verdict, answer)).as_bytes());
    }
    if result.verdict == Verdict::RuntimeError
        && let Some(crash) = &result.message
    {
        hasher.update(error_line(&crash.english()).as_bytes());
    }
    CauseKey::FailedCases(&result.problem, hasher.finalize())
}

/// The start of a compiler's message about the file at `path`, without the file's name or any line number.
fn without_locations(message: &str, path: &str) -> String {
    // This matches the numbers in `a.c:12:3`, in `line 12`, and in the margin of a quoted line.
    let line_number = regex!(r"(:|line |^ *)[0-9]+");
    let file_name = path.rsplit('/').next().unwrap_or_default();
    let mut words = String::new();
    for line in message.lines().take(COMPARED_MESSAGE_LINES) {
        words += &line_number.replace_all(&line.replace(file_name, ""), "$1");
        words.push('\n');
    }
    words
}

/// The line of a tool's message that names the error, or else the first line.
fn error_line(message: &str) -> &str {
    // This matches `SyntaxError:`, `NullPointerException:` and `error[E0308]:`.
    let error_name = regex!(r"(?i)(error|exception)(\[\w+\])?:");
    let named = message.lines().find(|line| error_name.is_match(line));
    named.or(message.lines().next()).unwrap_or_default().trim()
}

impl Cause<'_> {
    /// The failure in one sentence: a tool's error, or what the explanation found, or else the verdict and score.
    pub fn gist(&self, locale: Locale) -> String {
        if let Some(message) = &self.first.message {
            return text::clip(error_line(&message.render(locale)), MAX_GIST_WIDTH);
        }
        if let Some(explanation) = &self.first.explanation
            && explanation.reason().is_none()
            && let Some(finding) = findings::finding(explanation)
        {
            return finding.render(locale);
        }
        wording::verdict(self.first).render(locale)
    }

    /// "WA alice/1000.py (and 2 more)".
    pub fn label(&self) -> Message {
        let first = format!("{} {}", self.first.verdict.code(), name(&self.first.path));
        match self.others.len() {
            0 => first.into(),
            count => msg!(file_and_others, first, count),
        }
    }

    /// "2 more files fail in the same way:", if any do.
    pub fn others_heading(&self) -> Option<Message> {
        let count = self.others.len();
        (count > 0).then(|| msg!(same_failure, count))
    }

    /// The paths of the first `most` other files, and a count of the rest.
    pub fn other_paths(&self, most: usize) -> Vec<Message> {
        at_most(most, self.others.iter().map(|result| name(&result.path)))
    }
}
