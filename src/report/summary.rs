//! Sentences about many files at once: how a run ended, and which of its verdicts to doubt.

use std::collections::BTreeMap;

use indexmap::IndexMap;

use super::wording::{at_most, name};
use crate::messages::{Message, msg};
use crate::model::results::{FileResult, Report, Shard, Warning};

/// The note on untested speed names this many problems and counts the rest, so that it stays one short sentence.
const MAX_UNTESTED_NAMED: usize = 5;

/// How the run ended: "Shard 1 of 2. 3 of 5 files accepted. 6 files not graded."
pub fn outcome(report: &Report) -> Message {
    let mut sentences = Vec::new();
    if let Some(Shard { index, count }) = report.shard {
        sentences.push(msg!(shard_of, index, count));
    }
    sentences.push(match &report.results[..] {
        [] if report.changed => msg!(no_changed_file),
        [] => msg!(no_file_graded),
        results if report.changed => msg!(changed_only, outcome = accepted(results)),
        results => accepted(results),
    });
    if !report.ungraded.is_empty() {
        let ungraded = msg!(files_not_graded, count = report.ungraded.len());
        sentences.push(Message::join([ungraded, ".".into()], ""));
    }
    if !report.errors.is_empty() {
        sentences.push(msg!(error_count, count = report.errors.len()));
    }
    Message::join(sentences, " ")
}

/// "3 of 5 files accepted.", with the passes on examples alone counted apart.
pub fn accepted(results: &[FileResult]) -> Message {
    let count = results.len();
    let accepted = results.iter().filter(|result| result.is_solved()).count();
    let passes = results.iter().filter(|file| file.passed_only_examples());
    let passed = passes.count();
    if accepted == 0 && passed > 0 {
        return msg!(files_passed_examples, passed, count);
    }
    let mut sentences = vec![msg!(files_accepted, accepted, count)];
    if passed > 0 {
        sentences.push(msg!(more_passed_examples, passed));
    }
    Message::join(sentences, " ")
}

/// Names the problems on which some of `results` were accepted with no test of their speed.
pub fn untested_speed<'a>(results: impl IntoIterator<Item = &'a FileResult>) -> Option<Message> {
    let mut titles_by_id = BTreeMap::new();
    for result in results {
        if result.has_untested_speed() {
            titles_by_id.insert(&result.problem, name(&result.title));
        }
    }
    if titles_by_id.is_empty() {
        return None;
    }
    let titles = at_most(MAX_UNTESTED_NAMED, titles_by_id.into_values());
    let problems = Message::join(titles, ", ");
    Some(msg!(speed_untested_on, problems))
}

/// What kept the run from being whole, each with its next step.
pub fn errors(report: &Report) -> Vec<Message> {
    let errors = report.errors.iter();
    errors.map(|error| error.message.clone()).collect()
}

/// The report's warnings about doubtful verdicts, as [`warnings_about`] words them.
pub fn warnings(report: &Report) -> Vec<Message> {
    warnings_about(report, |_| true)
}

/// A line for each kind of warning about each problem whose id `is_wanted`. The line describes the first case that
/// has the warning, and counts the other cases.
pub fn warnings_about(report: &Report, is_wanted: impl Fn(&str) -> bool) -> Vec<Message> {
    let mut groups: IndexMap<_, Vec<&Warning>> = IndexMap::new();
    for warning in &report.warnings {
        if is_wanted(&warning.problem) {
            let key = (&warning.problem, warning.kind);
            groups.entry(key).or_default().push(warning);
        }
    }
    let mut lines = Vec::new();
    for alike in groups.values() {
        let problem = name(&title_and_id(report, &alike[0].problem));
        let mut parts = vec![format!("{problem}:").into(), alike[0].message.clone()];
        if alike.len() > 1 {
            parts.push(msg!(warning_other_cases, count = alike.len() - 1));
        }
        lines.push(Message::join(parts, " "));
    }
    lines
}

/// "치즈 (baekjoon-2638)", or the id alone if the problem has no other title.
fn title_and_id(report: &Report, id: &str) -> String {
    for result in &report.results {
        if result.problem == id && !result.title.is_empty() && result.title != id {
            return format!("{} ({id})", result.title);
        }
    }
    id.into()
}
