//! The sentences of a report, which read the same in every format.

use crate::model::board::Board;
use crate::model::explanation::{BoardSource, Explanation, Finding};
use crate::model::results::{Failure, FileResult, LocalFiles};
use crate::model::text::{self, count};
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;

/// "31 of 96 cases passed", where any case ran.
pub fn score(result: &FileResult) -> Option<String> {
    let skipped = result.cases.iter().filter(|case| case.verdict == Verdict::Skipped).count();
    let passed = format!("{} of {} passed", result.passed, count(result.total, "case"));
    match skipped {
        _ if skipped == result.cases.len() => None,
        0 => Some(passed),
        _ => Some(format!("{passed}, {skipped} skipped")),
    }
}

pub fn usage(result: &FileResult) -> String {
    format!("At most {} ms and {} MiB a case.", result.slowest_ms().ceil(), result.peak_mib())
}

/// What a reader should know about how the file was run.
pub fn notes(result: &FileResult) -> Vec<String> {
    let files = result.local_files.as_ref().map(|LocalFiles { input, output }| {
        let uses = [input.as_ref().map(|name| format!("reads its input from `{name}`")), output.as_ref().map(|name| format!("writes its answer to `{name}`"))];
        format!(
            "Note: it {}. The judge allows that, but a site promises only standard input and output, and may refuse it.",
            uses.into_iter().flatten().collect::<Vec<_>>().join(" and ")
        )
    });
    let first_skipped = result.cases.iter().position(|case| case.verdict == Verdict::Skipped);
    let skipped = first_skipped.and_then(|first| {
        let last_run = &result.cases[first.checked_sub(1)?];
        let limit = if last_run.verdict == Verdict::TimeLimit { "time" } else { "output" };
        Some(format!(
            "Skipped {} after {} went past the {limit} limit, since each might too. --keep-going runs them.",
            count(result.cases.len() - first, "case"),
            last_run.name
        ))
    });
    files.into_iter().chain(skipped).collect()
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

pub const LEFT_OUT: &str =
    "These top-level statements were left out, as the file's own tests or because they failed without their input:";

pub fn failing_case(failure: &Failure, explanation: Option<&Explanation>) -> String {
    let start = explanation.and_then(|explanation| explanation.board(&explanation.start_board));
    let board = start.map(|board| format!("a {}×{} board", board.height(), board.width()));
    let case = &failure.case;
    match (failure.reduced, board) {
        (true, Some(board)) => format!("Smallest failing case: {case}, reduced to {board}."),
        (true, None) => format!("Smallest failing case: {case}, reduced."),
        (false, Some(board)) => format!("Smallest failing case: {case}, {board}."),
        (false, None) => format!("Smallest failing case: {case}."),
    }
}

/// "Expected 8, got 4.", for answers that fit in a sentence.
pub fn answers(failure: &Failure) -> Option<String> {
    let short = |value: &Value| Some(value.to_string()).filter(|spelt| spelt.chars().count() <= 40);
    match (&failure.input, &failure.actual) {
        (Input::Text(_), _) => None,
        (_, Some(actual)) => Some(format!("Expected {}, got {}.", short(failure.expected.as_ref()?)?, short(actual)?)),
        (_, None) => Some(format!("Expected {}.", short(failure.expected.as_ref()?)?)),
    }
}

/// Both answers on the case itself, where the report shows a reduced input that has others.
pub fn before_reducing(result: &FileResult) -> Option<String> {
    let failure = result.failure.as_ref().filter(|failure| failure.reduced)?;
    let case = result.cases.iter().find(|case| case.name == failure.case);
    let spelt = |answers: [&Option<Value>; 2]| answers.map(|answer| answer.as_ref().map(Value::to_string));
    let case =
        case.filter(|case| spelt([&case.expected, &case.actual]) != spelt([&failure.expected, &failure.actual]))?;
    Some(format!(
        "On {} itself: expected {}, got {}.",
        case.name,
        case.expected.as_ref()?.brief(),
        case.actual.as_ref()?.brief()
    ))
}

/// For a stage that left the board as the stage before it had.
pub fn untouched(explanation: &Explanation) -> Option<&'static str> {
    let mut boards = explanation.frames.iter().rev().filter_map(|frame| frame.actual.as_ref());
    let is_untouched =
        explanation.finding == Finding::Diverged && explanation.lines.is_empty() && boards.next()? == boards.next()?;
    is_untouched.then_some("Your board did not change in this step.")
}

pub fn finding(explanation: &Explanation) -> Option<String> {
    let yours = match (&explanation.variable, explanation.boards) {
        (Some(variable), _) => format!("Your `{variable}`"),
        (None, BoardSource::Printed) => "The board that you print".into(),
        (None, _) => "Your board".into(),
    };
    let round = explanation.round.unwrap_or(1);
    let stage = explanation.stage.as_deref().unwrap_or("");
    let rounds = count(explanation.reference_rounds(), "round");
    Some(match explanation.finding {
        Finding::Diverged => {
            let agreed =
                explanation.frames.iter().rfind(|frame| frame.round == round && frame.stage != stage && frame.agrees());
            let after = agreed.map(|frame| format!("after \"{}\", ", frame.stage)).unwrap_or_default();
            format!("{yours} first differs in round {round}, {after}at \"{stage}\".")
        }
        Finding::StoppedEarly if round == 1 => format!("{yours} never changes, but the reference plays {rounds}."),
        Finding::StoppedEarly => format!(
            "{yours} is right up to round {}, then stops. The reference plays {rounds}.",
            round.saturating_sub(1)
        ),
        Finding::ExtraRound if round == 1 => format!("{yours} changes, but the reference leaves this board as it is."),
        Finding::ExtraRound if round == 2 => {
            format!("{yours} is right for the reference's only round, then changes again.")
        }
        Finding::ExtraRound => format!("{yours} is right for all {rounds} of the reference, then changes again."),
        Finding::AnswerOnly if explanation.frames.is_empty() => {
            format!("{yours} rightly stays as it is. Only the answer is wrong.")
        }
        Finding::AnswerOnly => format!("{yours} is right in every round. Only the answer is wrong."),
        Finding::NeverStops => format!("Your program keeps repeating the same lines. {yours} stays like this:"),
        Finding::Unknown if explanation.note.is_none() && !explanation.frames.is_empty() => {
            format!("The reference plays {rounds}:")
        }
        Finding::Unknown => explanation.note.clone()?,
    })
}

/// The cells that each round empties, if the right answer is their sum.
pub fn counts(explanation: &Explanation) -> Option<String> {
    let start = explanation.board(&explanation.start_board)?;
    let ends = explanation
        .frames
        .chunk_by(|left, right| left.round == right.round)
        .filter_map(|round| explanation.board(&round.last()?.expected));
    let empty: Vec<i64> = [start].into_iter().chain(ends).map(|board| Board::empty_cells(&board) as i64).collect();
    let removed: Vec<i64> = empty.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let total: i64 = removed.iter().sum();
    let rounds: Vec<String> =
        removed.iter().enumerate().map(|(index, cells)| format!("{cells} in round {}", index + 1)).collect();
    let is_the_answer =
        explanation.finding == Finding::AnswerOnly && total > 0 && explanation.expected == Some(Value::Int(total));
    let sum = if rounds.len() > 1 { format!(": {total} in all") } else { String::new() };
    is_the_answer.then(|| format!("The right count is {}{sum}.", rounds.join(", ")))
}

/// Introduces an explanation's lines. They are where the board changed, which is seldom the bug.
pub fn lines_heading(explanation: &Explanation) -> &'static str {
    match explanation.finding {
        Finding::NeverStops => "The outermost lines that it repeats:",
        _ => "Lines that changed your board in this step:",
    }
}

pub fn mistakes_heading(explanation: &Explanation) -> &'static str {
    match explanation.mistakes.len() {
        1 => "Same answers on every case as a known mistake:",
        _ => "Same answers on every case as these known mistakes:",
    }
}
