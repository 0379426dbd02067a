//! Groups the failures that have one cause, so that a report tells each once.

use std::cmp::Reverse;

use indexmap::IndexMap;
use regex::regex;

use super::summary::{self, name};
use crate::messages::{Locale, Message, msg};
use crate::model::results::FileResult;
use crate::model::verdict::Verdict;
use crate::report::findings;
use crate::text;

pub struct Cause<'a> {
    pub first: &'a FileResult,
    pub others: Vec<&'a FileResult>,
}

#[derive(PartialEq, Eq, Hash)]
enum Symptom<'a> {
    /// Of a file that never ran, on whatever problem.
    Message(Verdict, String),
    /// The problem, and how each failed case ended.
    Answers(&'a str, blake3::Hash),
    /// Nothing tells its cause from another's, so it stands alone.
    Path(&'a str),
}

/// Those with the most files first.
pub fn causes<'a>(failures: &[&'a FileResult]) -> Vec<Cause<'a>> {
    let mut alike: IndexMap<Symptom, Vec<&FileResult>> = IndexMap::new();
    failures
        .iter()
        .for_each(|result| alike.entry(symptom(result)).or_default().push(result));
    let cause = |mut files: Vec<&'a FileResult>| Cause {
        first: files.remove(0),
        others: files,
    };
    let mut causes: Vec<Cause> = alike.into_values().map(cause).collect();
    causes.sort_by_key(|cause| Reverse(cause.others.len()));
    causes
}

fn symptom(result: &FileResult) -> Symptom<'_> {
    match (result.verdict, &result.message) {
        (Verdict::CompileError | Verdict::JudgeError, Some(message)) => {
            let file = result.path.rsplit('/').next().unwrap_or_default();
            // A compiler's words are alike for many a slip, so the line that it quotes must be too.
            let quoted: Vec<String> = message
                .english()
                .lines()
                .take(6)
                .map(|line| without_place(line, file))
                .collect();
            Symptom::Message(result.verdict, quoted.join("\n"))
        }
        _ if result.failed_cases().next().is_none() => Symptom::Path(&result.path),
        (_, message) => {
            let mut hasher = blake3::Hasher::new();
            for case in result.failed_cases() {
                let answer = case.actual.as_ref().map(|answer| answer.words());
                hasher.update(format!("{:?}", (&case.name, case.verdict, answer)).as_bytes());
            }
            let crash = message
                .iter()
                .filter(|_| result.verdict == Verdict::RuntimeError);
            crash.for_each(|message| _ = hasher.update(error_line(&message.english()).as_bytes()));
            Symptom::Answers(&result.problem, hasher.finalize())
        }
    }
}

fn without_place(line: &str, file: &str) -> String {
    regex!(r"(:|line |^ *)[0-9]+")
        .replace_all(&line.replace(file, ""), "$1")
        .into()
}

/// The line of a tool's words that names the error. Python puts it last, and a compiler first.
fn error_line(message: &str) -> &str {
    let names_it = |line: &&str| regex!(r"(?i)(error|exception)(\[\w+\])?:").is_match(line);
    message
        .lines()
        .find(names_it)
        .or(message.lines().next())
        .unwrap_or_default()
        .trim()
}

/// A failure in one sentence.
pub fn gist(result: &FileResult, locale: Locale) -> String {
    let message = result
        .message
        .as_ref()
        .map(|message| text::clip(error_line(&message.render(locale)), 160));
    let finding = || {
        findings::finding(
            result
                .explanation
                .as_ref()
                .filter(|it| it.reason().is_none())?,
        )
    };
    message.unwrap_or_else(|| {
        finding()
            .unwrap_or_else(|| summary::verdict(result))
            .render(locale)
    })
}

impl Cause<'_> {
    /// Introduces the other files.
    pub fn likeness(&self) -> Option<Message> {
        (!self.others.is_empty()).then(|| msg!(same_failure, count = self.others.len()))
    }

    pub fn other_paths(&self, most: usize) -> Vec<Message> {
        summary::at_most(most, self.others.iter().map(|result| name(&result.path)))
    }

    /// "WA alice/1000.py and 2 more".
    pub fn label(&self) -> Message {
        let first = format!("{} {}", self.first.verdict.code(), name(&self.first.path));
        if self.others.is_empty() {
            first.into()
        } else {
            msg!(file_and_others, first, count = self.others.len())
        }
    }
}
