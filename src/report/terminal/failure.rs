//! A failing case: its input, both answers, and what went wrong.

use similar::{Algorithm, DiffTag};

use super::page::{BAD, BOLD, FAINT, GOOD, PLAIN, Page};
use crate::messages::{Message, msg};
use crate::model::results::{Difference, Failure, FileResult};
use crate::model::value::{Input, Value};
use crate::report::findings;
use crate::report::{trees, wording};
use crate::text;

const MAX_TEXT_LINES: usize = 12;
const MAX_PASTED_LINES: usize = 40;
const MAX_PASTED_BYTES: usize = 2000;
const MAX_SHOWN_WEIGHT: usize = 300;

pub fn draw(page: &mut Page, failure: &Failure, result: &FileResult) {
    let explanation = result.explanation.as_ref();
    let answers = wording::answers(failure);
    page.prose(Message::join(
        [findings::failing_case(failure, explanation)]
            .into_iter()
            .chain(answers.clone()),
        " ",
    ));
    match &failure.input {
        Input::Text(text) if failure.reduced && can_be_pasted(text) => pasteable(page, text),
        other => input(page, other),
    }
    if answers.is_none() {
        answer(
            page,
            msg!(label_expected),
            failure.expected.as_ref(),
            &failure.input,
        );
        answer(
            page,
            msg!(label_got),
            failure.actual.as_ref(),
            &failure.input,
        );
    }
    wording::before_reducing(result)
        .iter()
        .for_each(|answers| page.wrapped(FAINT, "", answers));
    if let Some(trees) = trees::drawn(failure, page.locale) {
        page.gap();
        trees
            .iter()
            .for_each(|line| page.line(PLAIN, format!("  {line}")));
    } else if let Some(difference) = &failure.difference {
        diff(page, difference);
    }
    if let Some(message) = &failure.message {
        page.gap();
        page.prose(message);
    }
    if let Some(line) = &failure.line {
        page.gap();
        page.line(PLAIN, msg!(stopped_at, line = line.number));
        page.source_line(line);
    }
    if let Some(prints) = wording::prints(failure) {
        text_block(page, msg!(label_printed), &prints.replace('\t', "    "));
    }
    if !failure.left_out.is_empty() {
        page.gap();
        page.prose(wording::left_out_heading());
        failure
            .left_out
            .iter()
            .for_each(|line| page.source_line(line));
    }
    super::hint::draw(page, result);
    if let Some(explanation) = explanation {
        page.gap();
        super::explanation::draw(page, explanation);
    }
}

pub fn case(page: &mut Page, name: &str, given: &Input, expected: Option<&Value>) {
    page.line(BOLD, msg!(case_heading, name));
    input(page, given);
    answer(page, msg!(label_expected), expected, given);
    page.gap();
}

pub fn answer(page: &mut Page, label: Message, answer: Option<&Value>, input: &Input) {
    match (answer, input) {
        (Some(Value::Str(output)), Input::Text(_)) => text_block(page, label, output),
        (Some(answer), _) => page.wrapped(
            PLAIN,
            "  ",
            Message::join(
                [label, answer.abridged(MAX_SHOWN_WEIGHT).to_string().into()],
                ": ",
            ),
        ),
        (None, _) => {}
    }
}

pub fn input(page: &mut Page, input: &Input) {
    match input {
        Input::Text(input) => text_block(page, msg!(label_input), input),
        Input::Arguments(arguments) => {
            let spelt: Vec<String> = arguments
                .iter()
                .map(|(name, value)| format!("{name} = {}", value.abridged(1024)))
                .collect();
            match spelt.join(", ") {
                line if line.len() <= 76 => page.line(PLAIN, format!("  {line}")),
                _ => spelt
                    .iter()
                    .for_each(|argument| page.wrapped(PLAIN, "  ", argument)),
            }
        }
    }
}

fn can_be_pasted(text: &str) -> bool {
    !text.is_empty() && text.len() <= MAX_PASTED_BYTES && text.lines().count() <= MAX_PASTED_LINES
}

/// Whole and with no indent, which a program that reads by lines would take for input.
fn pasteable(page: &mut Page, text: &str) {
    page.heading(msg!(label_input));
    text.lines().for_each(|line| page.line(PLAIN, line));
}

fn text_block(page: &mut Page, label: Message, block: &str) {
    page.heading(label);
    let lines = block
        .lines()
        .take(MAX_TEXT_LINES)
        .map(|line| text::clip(&text::visible(line), 78));
    lines.for_each(|line| page.line(PLAIN, format!("  {line}")));
    if block.is_empty() || block.lines().count() > MAX_TEXT_LINES {
        page.line(
            FAINT,
            if block.is_empty() {
                msg!(nothing_block)
            } else {
                "  …".into()
            },
        );
    }
}

fn diff(page: &mut Page, difference: &Difference) {
    let Difference {
        place,
        expected,
        actual,
    } = &wording::difference(difference, page.locale);
    page.gap();
    page.prose(msg!(first_difference, place));
    let mut lines = |style, sign: char, lines: &[String], dots: bool| {
        for line in lines {
            page.line(
                style,
                format!(
                    "  {sign} {}",
                    if dots {
                        line.replace(' ', "·")
                    } else {
                        line.clone()
                    }
                ),
            );
        }
    };
    for operation in similar::capture_diff_slices(Algorithm::Myers, expected, actual) {
        let (tag, old, new) = operation.as_tag_tuple();
        let (old, new) = (&expected[old], &actual[new]);
        if tag == DiffTag::Equal {
            lines(FAINT, ' ', old, false);
        } else {
            // Spaces are drawn where they are all that differs.
            let dots = old.concat().replace(' ', "") == new.concat().replace(' ', "")
                && tag == DiffTag::Replace;
            lines(GOOD, '-', old, dots);
            lines(BAD, '+', new, dots);
        }
    }
}
