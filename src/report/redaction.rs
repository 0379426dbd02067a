//! Takes private paths and credentials out of a report, before any format is drawn from it.
//!
//! Code and inputs stay as they were written. An answer loses only the names of the judge's temporary folders, since
//! any other path in it may be what the problem asks for.

use std::mem::take;
use std::path::Path;
use std::sync::Arc;

use crate::model::crosscheck::Crosscheck;
use crate::model::results::{CaseResult, Failure, FileResult, Report};
use crate::model::value::Value;
use crate::text::private::{self, Redactor, without_credentials, without_scratch_folders};

impl Redactor {
    /// Makes a report fit to publish.
    pub fn report(&self, report: &mut Report) {
        for message in report.messages() {
            *message = self.message(take(message));
        }
        for result in &mut report.results {
            self.result(result);
        }
        for file in &mut report.ungraded {
            make_relative(&mut file.path);
        }
        for (mut path, code) in take(&mut report.sources) {
            make_relative(&mut path);
            report.sources.insert(path, code);
        }
        for mut path in take(&mut report.long_sources) {
            make_relative(&mut path);
            report.long_sources.insert(path);
        }
        // A hash serves only to find its file in a checkout, which a file outside the workspace is not part of.
        let hashes = &mut report.source_hashes;
        hashes.retain(|path, _| Path::new(path).is_relative());
        if let Some(schedule) = &mut report.schedule {
            for week in &mut schedule.weeks {
                for problem in &mut week.problems {
                    problem.url = problem.url.as_deref().map(without_credentials);
                }
            }
        }
    }

    fn result(&self, result: &mut FileResult) {
        make_relative(&mut result.path);
        for message in result.messages() {
            *message = self.message(take(message));
        }
        self.optional_text(&mut result.rerun);
        self.optional_text(&mut result.hint_command);
        if let Some(files) = &mut result.local_files {
            self.optional_text(&mut files.input);
            self.optional_text(&mut files.output);
        }
        if let Some(failure) = &mut result.failure {
            self.failure(failure);
        }
        if let Some(explanation) = &mut result.explanation {
            explanation.actual.iter_mut().for_each(redact_answer);
        }
        // Files share equal lists of cases to save memory, so a list is copied only if it must change.
        let needs_change =
            |case: &CaseResult| case.actual.as_deref().is_some_and(names_a_scratch_folder);
        if result.cases.iter().any(needs_change) {
            for case in Arc::make_mut(&mut result.cases) {
                if let Some(answer) = &mut case.actual {
                    redact_answer(Arc::make_mut(answer));
                }
            }
        }
    }

    fn failure(&self, failure: &mut Failure) {
        self.optional_text(&mut failure.printed);
        failure.actual.iter_mut().for_each(redact_answer);
        if let Some(difference) = &mut failure.difference {
            for line in &mut difference.actual {
                *line = without_scratch_folders(line);
            }
        }
    }

    fn optional_text(&self, text: &mut Option<String>) {
        if let Some(text) = text {
            *text = self.redacted(text);
        }
    }
}

/// Makes what `judge crosscheck` found fit to publish.
pub fn redact_crosscheck(crosscheck: &mut Crosscheck) {
    for problem in &mut crosscheck.problems {
        for suspect in problem.suspects.iter_mut().chain(&mut problem.dispute) {
            suspect.path = shown_path(&suspect.path);
            suspect.actual.iter_mut().for_each(redact_answer);
        }
    }
}

/// A program may answer with its own working folder or file name.
fn redact_answer(answer: &mut Value) {
    match answer {
        Value::Str(text) | Value::Other(text) => *text = without_scratch_folders(text),
        Value::Array(items) => items.iter_mut().for_each(redact_answer),
        _ => {}
    }
}

fn names_a_scratch_folder(answer: &Value) -> bool {
    match answer {
        Value::Str(text) | Value::Other(text) => without_scratch_folders(text) != *text,
        Value::Array(items) => items.iter().any(names_a_scratch_folder),
        _ => false,
    }
}

/// Only a file outside the workspace can have an absolute path in a report: the path that the user typed.
fn make_relative(path: &mut String) {
    if Path::new(path).is_absolute() {
        *path = shown_path(path);
    }
}

fn shown_path(path: &str) -> String {
    private::from_here(Path::new(path)).display().to_string()
}
