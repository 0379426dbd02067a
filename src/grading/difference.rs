//! Finds where two long answers first differ, and cuts out that part.

use super::compare::{self, Comparer};
use crate::messages::{Message, msg};
use crate::model::results::Difference;
use crate::model::value::Value;
use crate::problem::checker::CheckerKind;
use crate::text;

const BEFORE: usize = 2;
const SHOWN: usize = 8;
const COLUMNS: usize = 68;

/// `None` where both answers say it all, or where several answers are right.
pub fn find(
    comparer: Comparer,
    expected: &Value,
    actual: &Value,
    is_output: bool,
) -> Option<Difference> {
    match (comparer.0.kind(), expected, actual) {
        (CheckerKind::Program | CheckerKind::Unordered, ..) => None,
        (_, Value::Str(expected), Value::Str(actual)) if is_output => {
            Some(in_output(comparer, expected, actual))
        }
        (_, Value::Str(left), Value::Str(right)) => {
            let place = msg!(at_character, number = shared_start(left, right) + 1);
            Some(cut(
                place,
                [vec![expected.to_string()], vec![actual.to_string()]],
                0,
            ))
        }
        (_, Value::Array(expected), Value::Array(actual)) => {
            Some(in_array(comparer, expected, actual))
        }
        _ => None,
    }
}

fn in_output(comparer: Comparer, expected: &str, actual: &str) -> Difference {
    // Where a space may stand for a line break, lines that differ say nothing unless the words are the same.
    let has_same_words = || {
        expected
            .split_ascii_whitespace()
            .eq(actual.split_ascii_whitespace())
    };
    let by_token = match comparer.0.kind() {
        CheckerKind::Spacing => !has_same_words(),
        kind => matches!(kind, CheckerKind::Tokens | CheckerKind::Float),
    };
    let pieces = |output| -> Box<dyn Iterator<Item = &str>> {
        match comparer.0.kind() {
            _ if by_token => Box::new(str::split_ascii_whitespace(output)),
            CheckerKind::Exact => Box::new(str::split_inclusive(output, '\n')),
            _ => Box::new(compare::lines(output)),
        }
    };
    let first = pieces(expected)
        .zip(pieces(actual))
        .take_while(|(left, right)| comparer.same_token(left, right))
        .count();
    let start = first.saturating_sub(BEFORE);
    let spell = |piece: &str| {
        if piece.is_empty() {
            Difference::BLANK_LINE.into()
        } else {
            text::visible(piece)
        }
    };
    let sides = [expected, actual]
        .map(|output| pieces(output).skip(start).take(SHOWN).map(spell).collect());
    let number = first + 1;
    cut(
        if by_token {
            msg!(at_word, number)
        } else {
            msg!(at_line, number)
        },
        sides,
        first - start,
    )
}

fn in_array(comparer: Comparer, expected: &[Value], actual: &[Value]) -> Difference {
    let first_unlike = |left: &[Value], right: &[Value]| {
        left.iter()
            .zip(right)
            .take_while(|(left, right)| comparer.same_value(left, right))
            .count()
    };
    let first = first_unlike(expected, actual);
    let mut index = format!("[{first}]");
    if let (Some(Value::Array(left)), Some(Value::Array(right))) =
        (expected.get(first), actual.get(first))
    {
        index += &format!("[{}]", first_unlike(left, right));
    }
    let place = match expected.len() == actual.len() {
        true => msg!(at_index, index),
        false => msg!(
            at_index_of_other_length,
            index,
            expected = expected.len(),
            actual = actual.len()
        ),
    };
    let start = first.saturating_sub(BEFORE);
    cut(
        place,
        [expected, actual].map(|items| {
            items
                .iter()
                .skip(start)
                .take(SHOWN)
                .map(Value::to_string)
                .collect()
        }),
        first - start,
    )
}

/// Cuts every line to the same columns: those in which line `first` differs.
fn cut(place: Message, sides: [Vec<String>; 2], first: usize) -> Difference {
    let column = sides[0]
        .get(first)
        .zip(sides[1].get(first))
        .map_or(0, |(left, right)| shared_start(left, right));
    // Wide characters take two columns, so the difference must lie in the first half.
    let skipped = if column < COLUMNS / 2 - 2 {
        0
    } else {
        column - COLUMNS / 4
    };
    let window = |line: String| {
        let rest: String = line.chars().skip(skipped).take(COLUMNS + 1).collect();
        text::clip(
            &if skipped > 0 {
                format!("…{rest}")
            } else {
                rest
            },
            COLUMNS,
        )
    };
    let [expected, actual] = sides.map(|lines| lines.into_iter().map(window).collect());
    Difference {
        place,
        expected,
        actual,
    }
}

fn shared_start(left: &str, right: &str) -> usize {
    left.chars()
        .zip(right.chars())
        .take_while(|(left, right)| left == right)
        .count()
}
