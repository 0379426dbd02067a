//! Takes private paths and credentials out of a report, before any format is drawn from it.
//!
//! Code and inputs stay as they were written. An answer loses only the names of temporary folders, since any other
//! path in it may be what the problem asks for.

use std::path::Path;
use std::sync::Arc;

use crate::model::results::{CaseResult, Failure, FileResult, Report};
use crate::model::value::Value;
use crate::text::private::{self, Redactor, without_credentials, without_scratch_folders};

impl Redactor {
    /// Makes a report fit to publish.
    pub fn report(&self, report: &mut Report) {
        for message in report.messages() {
            *message = self.message(std::mem::take(message));
        }
        for result in &mut report.results {
            self.result(result);
        }
        for file in &mut report.ungraded {
            make_relative(&mut file.path);
        }
        for (mut path, code) in std::mem::take(&mut report.sources) {
            make_relative(&mut path);
            report.sources.insert(path, code);
        }
        report
            .source_hashes
            .retain(|path, _| Path::new(path).is_relative());
        for week in report
            .schedule
            .iter_mut()
            .flat_map(|schedule| &mut schedule.weeks)
        {
            for problem in &mut week.problems {
                problem.url = problem.url.as_deref().map(without_credentials);
            }
        }
    }

    fn result(&self, result: &mut FileResult) {
        make_relative(&mut result.path);
        for message in result.messages() {
            *message = self.message(std::mem::take(message));
        }
        let mut texts = vec![&mut result.rerun, &mut result.hint_command];
        if let Some(files) = &mut result.local_files {
            texts.extend([&mut files.input, &mut files.output]);
        }
        if let Some(Failure {
            printed,
            actual,
            difference,
            ..
        }) = &mut result.failure
        {
            texts.push(printed);
            actual.iter_mut().for_each(redact_answer);
            for line in difference
                .iter_mut()
                .flat_map(|difference| &mut difference.actual)
            {
                *line = without_scratch_folders(line);
            }
        }
        for text in texts.into_iter().flatten() {
            *text = self.redacted(text);
        }
        if let Some(explanation) = &mut result.explanation {
            explanation.actual.iter_mut().for_each(redact_answer);
        }
        // Files share equal lists of cases to save memory, so a list is copied only if it must change.
        let needs_change =
            |case: &CaseResult| case.actual.as_deref().is_some_and(names_a_scratch_folder);
        if result.cases.iter().any(needs_change) {
            for case in Arc::make_mut(&mut result.cases) {
                case.actual
                    .iter_mut()
                    .map(Arc::make_mut)
                    .for_each(redact_answer);
            }
        }
    }
}

/// For a program that answers with its own working folder or file name.
pub fn redact_answer(answer: &mut Value) {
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

/// A file outside the workspace is known by the path that the user typed.
fn make_relative(path: &mut String) {
    if Path::new(path).is_absolute() {
        *path = private::from_here(Path::new(path))
            .to_string_lossy()
            .into_owned();
    }
}
