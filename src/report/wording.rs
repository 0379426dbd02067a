//! The sentences of a report, which read the same in every format.

use std::ops::Range;

use crate::messages::{Locale, Message, msg};
use crate::model::results::{CaseResult, Difference, Failure, FileResult};
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::text;

/// "31 of 96 cases passed", where any case ran.
pub fn score(result: &FileResult) -> Option<Message> {
    let skipped = result
        .cases
        .iter()
        .filter(|case| case.verdict == Verdict::Skipped)
        .count();
    let score = msg!(score, passed = result.passed, total = result.total);
    match skipped {
        _ if skipped == result.cases.len() => None,
        0 => Some(score),
        _ => Some(msg!(score_with_skipped, score, skipped)),
    }
}

/// The score, unless the verdict's title says it already.
pub fn score_beside_title(result: &FileResult) -> Option<Message> {
    score(result).filter(|_| !result.passed_only_examples())
}

pub fn usage(result: &FileResult) -> Message {
    msg!(
        usage,
        ms = result.slowest_ms().ceil(),
        mib = result.peak_mib()
    )
}

/// What a reader should know about how the file was run.
pub fn notes(result: &FileResult) -> Vec<Message> {
    let files = result.local_files.as_ref().and_then(|files| {
        let uses = match (&files.input, &files.output) {
            (Some(input), Some(output)) => msg!(uses_both_files, input, output),
            (Some(input), None) => msg!(uses_input_file, input),
            (None, output) => msg!(uses_output_file, output = output.as_ref()?),
        };
        Some(msg!(local_files_note, uses))
    });
    let first_skipped = result
        .cases
        .iter()
        .position(|case| case.verdict == Verdict::Skipped);
    let skipped = first_skipped.and_then(|first| {
        let (CaseResult { name, verdict, .. }, count) = (
            &result.cases[first.checked_sub(1)?],
            result.cases.len() - first,
        );
        Some(match verdict {
            Verdict::TimeLimit => msg!(skipped_after_time, count, name),
            Verdict::MemoryLimit => msg!(skipped_after_memory, count, name),
            Verdict::RuntimeError => msg!(skipped_after_stack, count, name),
            _ => msg!(skipped_after_output, count, name),
        })
    });
    let attempt = result
        .judged_function
        .as_ref()
        .map(|function| msg!(last_attempt_note, function));
    let examples = result
        .passed_only_examples()
        .then(|| msg!(only_examples_note));
    let speed = result
        .has_untested_speed()
        .then(|| msg!(speed_untested_note));
    [examples, speed, attempt, files, skipped]
        .into_iter()
        .flatten()
        .collect()
}

/// Which rows or columns of a large board are drawn.
pub fn part_of(shown: &Range<usize>, all: usize) -> Message {
    msg!(part_of, all, first = shown.start + 1, last = shown.end)
}

/// What the file printed, without the output that a report shows as its answer.
pub fn prints(failure: &Failure) -> Option<&str> {
    let printed = failure.printed.as_deref()?;
    let rest = match (&failure.actual, &failure.input) {
        (Some(Value::Str(output)), Input::Text(_)) => printed.strip_prefix(&text::opening(output)),
        _ => None,
    };
    Some(rest.unwrap_or(printed)).filter(|printed| !printed.is_empty())
}

pub fn left_out_heading() -> Message {
    msg!(left_out_heading)
}

/// "Expected 8, got 4.", for answers that fit in a sentence.
pub fn answers(failure: &Failure) -> Option<Message> {
    let short = |value: &Value| Some(value.to_string()).filter(|spelt| spelt.chars().count() <= 40);
    match (&failure.input, &failure.actual) {
        (Input::Text(_), _) => None,
        (_, Some(actual)) => Some(msg!(
            expected_and_got,
            expected = short(failure.expected.as_ref()?)?,
            actual = short(actual)?
        )),
        (_, None) => Some(msg!(
            expected_only,
            expected = short(failure.expected.as_ref()?)?
        )),
    }
}

/// Both answers on the case itself, where the report shows a reduced input that has others.
pub fn before_reducing(result: &FileResult) -> Option<Message> {
    let failure = result.failure.as_ref().filter(|failure| failure.reduced)?;
    let case = result.cases.iter().find(|case| *case.name == failure.case);
    let spelt = |answers: [Option<&Value>; 2]| answers.map(|answer| answer.map(Value::to_string));
    let shown = spelt([failure.expected.as_ref(), failure.actual.as_ref()]);
    let case =
        case.filter(|case| spelt([case.expected.as_deref(), case.actual.as_deref()]) != shown)?;
    let (expected, actual) = (
        case.expected.as_ref()?.brief(),
        case.actual.as_ref()?.brief(),
    );
    Some(msg!(before_reducing, expected, actual, case = case.name))
}

pub fn difference(difference: &Difference, locale: Locale) -> Difference {
    let line = |line: &String| {
        if line == Difference::BLANK_LINE {
            msg!(blank_line).render(locale)
        } else {
            line.clone()
        }
    };
    let [expected, actual] =
        [&difference.expected, &difference.actual].map(|lines| lines.iter().map(line).collect());
    Difference {
        place: difference.place.render(locale).into(),
        expected,
        actual,
    }
}
