//! The blocks of the report on one file, which follow a heading with its verdict and path.
//!
//! A wrong answer, for example, is the failing case, its input, both answers, the explanation, and the command that
//! runs the case again. Long answers also get their first difference.

use crate::messages::{Locale, Message, msg};
use crate::model::explanation::Explanation;
use crate::model::results::{Difference, Failure, FileResult, Protection};
use crate::model::source_line::SourceLine;
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::report::{findings, growth, trees, wording};
use crate::text;

/// In outputs of this many short lines, a reader sees the difference without help.
const MAX_PLAIN_LINES: usize = 4;
const MAX_PLAIN_LINE_BYTES: usize = 20;

/// One part of the report on a file.
pub enum FileBlock<'a> {
    /// A blank line, for formats that do not space their paragraphs themselves.
    Gap,
    Sentence(Message),
    /// A sentence that most readers can skip.
    SmallPrint(Message),
    /// Both answers in one sentence. Longer ones are `Outputs`, or are each `Returned`.
    ShortAnswers(Message),
    Input(&'a Input),
    /// An input that was reduced from a case's. No file holds it, so the reader must be able to copy it.
    ReducedInput(&'a Input),
    /// Text that a program printed, or should have.
    Output {
        label: Message,
        text: String,
    },
    /// What a program should have printed, and what it did print.
    Outputs {
        expected: &'a str,
        actual: &'a str,
    },
    /// A value that a function returned, or should have.
    Returned {
        label: Message,
        value: &'a Value,
    },
    /// The lines of a drawing of both answers.
    Trees(Vec<String>),
    /// Both answers around the place where they first differ.
    Difference {
        place: &'a Message,
        expected: Vec<String>,
        actual: Vec<String>,
    },
    /// Why the case failed, such as the exception or the checker's objection.
    CaseMessage(&'a Message),
    /// Why the file did not run, such as a compiler's errors. The columns of its lines matter.
    ToolMessage(&'a Message),
    /// Lines of the submission.
    Lines {
        heading: Message,
        lines: &'a [SourceLine],
    },
    /// What `judge hint` found for this file.
    Hint(&'a FileResult),
    Explanation(&'a Explanation),
    /// A shell command for the reader to run next.
    Command {
        label: Message,
        command: &'a str,
    },
}

impl<'a> FileBlock<'a> {
    /// The block for an answer to `input`: text if the problem reads standard input, and otherwise a value.
    pub fn answer(label: Message, value: &'a Value, input: &Input) -> Self {
        match (value, input) {
            (Value::Str(text), Input::Text(_)) => Self::Output {
                label,
                text: text.clone(),
            },
            _ => Self::Returned { label, value },
        }
    }
}

/// The blocks of one file, which was judged under the protection of `sandbox`.
pub fn blocks(result: &FileResult, sandbox: Protection, locale: Locale) -> Vec<FileBlock<'_>> {
    let mut blocks = Vec::new();
    let is_accepted = result.verdict == Verdict::Accepted;
    if is_accepted {
        blocks.push(FileBlock::Sentence(wording::usage(result)));
    } else {
        blocks.push(FileBlock::Gap);
        if let Some(failure) = &result.failure {
            blocks.extend(failing_case(failure, result, locale));
            blocks.extend(diagnosis(failure, result, locale));
        } else if let Some(message) = &result.message {
            blocks.push(FileBlock::ToolMessage(message));
        }
        blocks.push(FileBlock::Gap);
    }
    if let Some(failure) = &result.failure
        && failure.is_beyond_examples
    {
        blocks.push(FileBlock::SmallPrint(msg!(input_is_ours)));
    }
    blocks.extend(wording::notes(result).into_iter().map(FileBlock::Sentence));
    let problem = &result.problem;
    let sandbox = sandbox.words();
    let provenance = msg!(provenance, problem, sandbox, by = result.chosen_by);
    blocks.push(FileBlock::SmallPrint(provenance));
    for (label, command) in [
        (msg!(run_again), &result.rerun),
        (msg!(find_the_line), &result.hint_command),
    ] {
        if !is_accepted && let Some(command) = command {
            blocks.push(FileBlock::Command { label, command });
        }
    }
    blocks
}

/// The input, both answers, and how the answers differ.
fn failing_case<'a>(
    failure: &'a Failure,
    result: &FileResult,
    locale: Locale,
) -> Vec<FileBlock<'a>> {
    let sentence = findings::failing_case(failure, result);
    let mut blocks = vec![FileBlock::Sentence(sentence)];
    blocks.push(if failure.reduced {
        FileBlock::ReducedInput(&failure.input)
    } else {
        FileBlock::Input(&failure.input)
    });
    if matches!(failure.input, Input::Text(_)) {
        blocks.push(FileBlock::Gap);
    }
    let mut is_plain = false;
    if let Some(sentence) = wording::answers(failure) {
        is_plain = true;
        blocks.push(FileBlock::ShortAnswers(sentence));
    } else if let (Input::Text(_), Some(Value::Str(expected)), Some(Value::Str(actual))) =
        (&failure.input, &failure.expected, &failure.actual)
    {
        is_plain = differ_plainly(expected, actual);
        blocks.push(FileBlock::Outputs { expected, actual });
    } else {
        let labels = [msg!(label_expected), msg!(label_got)];
        for (label, answer) in labels.into_iter().zip([&failure.expected, &failure.actual]) {
            if let Some(answer) = answer {
                blocks.push(FileBlock::answer(label, answer, &failure.input));
            }
        }
    }
    blocks.extend(answers_before_reducing(failure, result).map(FileBlock::SmallPrint));
    if let Some(lines) = trees::drawn(failure, locale) {
        blocks.push(FileBlock::Trees(lines));
    } else if !is_plain && let Some(difference) = &failure.difference {
        blocks.push(FileBlock::Difference {
            place: &difference.place,
            expected: lines_of(&difference.expected, difference.is_row, locale),
            actual: lines_of(&difference.actual, difference.is_row, locale),
        });
    }
    blocks
}

/// Whether both outputs are small, and differ in more than their spaces.
fn differ_plainly(expected: &str, actual: &str) -> bool {
    let is_short = |line: &str| line.len() <= MAX_PLAIN_LINE_BYTES;
    let is_small =
        |text: &str| text.lines().count() <= MAX_PLAIN_LINES && text.lines().all(is_short);
    is_small(expected)
        && is_small(actual)
        && !expected.split_whitespace().eq(actual.split_whitespace())
}

/// Whatever else is known about why the case failed.
fn diagnosis<'a>(
    failure: &'a Failure,
    result: &'a FileResult,
    locale: Locale,
) -> Vec<FileBlock<'a>> {
    let mut blocks = Vec::new();
    blocks.extend(failure.message.as_ref().map(FileBlock::CaseMessage));
    if let Some(measured) = &failure.growth {
        let is_memory = result.verdict == Verdict::MemoryLimit;
        blocks.push(FileBlock::Output {
            label: growth::label(measured),
            text: growth::table(measured, is_memory, locale),
        });
        blocks.extend(growth::sentence(measured, is_memory).map(FileBlock::Sentence));
    }
    if let Some(SourceLine { number: line, .. }) = failure.line {
        let heading = match result.verdict {
            _ if failure.is_endless => msg!(loop_never_left, line),
            Verdict::TimeLimit => msg!(time_goes_to, line),
            Verdict::MemoryLimit => msg!(memory_ran_out_at, line),
            _ => msg!(stopped_at, line),
        };
        let lines = failure.line.as_slice();
        blocks.push(FileBlock::Lines { heading, lines });
    }
    if let Some(prints) = debugging_prints(failure) {
        let label = msg!(label_printed);
        let text = prints.replace('\t', "    ");
        blocks.push(FileBlock::Output { label, text });
    }
    if !failure.left_out.is_empty() {
        let heading = msg!(left_out_heading);
        let lines = &failure.left_out;
        blocks.push(FileBlock::Lines { heading, lines });
    }
    if result.edit_search.is_some() {
        blocks.push(FileBlock::Hint(result));
    }
    blocks.extend(result.explanation.as_ref().map(FileBlock::Explanation));
    blocks
}

/// Both answers to the case's own input, if they are short, and are not the answers to the reduced input.
fn answers_before_reducing(failure: &Failure, result: &FileResult) -> Option<Message> {
    if !failure.reduced {
        return None;
    }
    let case = result
        .cases
        .iter()
        .find(|case| *case.name == failure.case)?;
    let inline = |answer: Option<&Value>| wording::inline_answer(answer?, &failure.input);
    let expected = inline(case.expected.as_deref())?;
    let actual = inline(case.actual.as_deref())?;
    let is_shown =
        |answer: &str, shown: &Option<Value>| inline(shown.as_ref()).as_deref() == Some(answer);
    if is_shown(&expected, &failure.expected) && is_shown(&actual, &failure.actual) {
        return None;
    }
    Some(msg!(before_reducing, expected, actual, case = case.name))
}

/// What the file printed, apart from the output that is already shown as its answer.
fn debugging_prints(failure: &Failure) -> Option<&str> {
    let mut printed = failure.printed.as_deref()?;
    if let (Some(Value::Str(answer)), Input::Text(_)) = (&failure.actual, &failure.input) {
        let answer = text::opening(answer);
        printed = printed.strip_prefix(&answer).unwrap_or(printed);
    }
    (!printed.is_empty()).then_some(printed)
}

/// The pieces of a difference as they are drawn. A saved one has English words in place of each empty line.
fn lines_of(pieces: &[String], is_row: bool, locale: Locale) -> Vec<String> {
    if is_row && !pieces.is_empty() {
        return vec![pieces.join(" ")];
    }
    let mut lines = pieces.to_vec();
    for line in &mut lines {
        if line == Difference::BLANK_LINE {
            *line = msg!(blank_line).render(locale);
        }
    }
    lines
}
