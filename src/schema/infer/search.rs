//! Finds the simplest shapes that all the texts follow, by trying cheaper descriptions first.

use std::collections::BTreeMap;

use super::shape::{Cursor, Part, Shape, Text, Width, integer};
use crate::schema::{Formula, Tests};

const MAX_STEPS: usize = 1500;
/// Two counts that happen to be equal give shapes that only a validator can tell apart.
const MAX_SHAPES: usize = 3;
const MAX_SCALARS_ON_A_LINE: usize = 12;
/// How many of the latest numbers may give a size.
const MAX_COUNTS: usize = 6;

/// What it costs to describe lines without saying how many there are, which fits any text.
const UNCOUNTED: usize = 18;

struct Candidate {
    shape: Shape,
    /// Where the parts so far end in the first test of each text.
    cursors: Vec<Cursor>,
}

pub fn shapes(texts: &[Text]) -> Vec<Shape> {
    // By cost, and then by age.
    let mut queue = BTreeMap::new();
    let mut ages = 0..;
    for (cost, tests) in repetitions(texts) {
        let shape = Shape {
            parts: Vec::new(),
            tests,
        };
        let cursors = vec![
            Cursor {
                line: shape.start(),
                ..Cursor::default()
            };
            texts.len()
        ];
        queue.insert((cost, ages.next()), Candidate { shape, cursors });
    }
    let (mut found, mut most) = (Vec::new(), usize::MAX);
    for _ in 0..MAX_STEPS {
        let Some(((cost, _), candidate)) = queue.pop_first().filter(|((cost, _), _)| *cost <= most)
        else {
            break;
        };
        if !candidate.shape.parts.is_empty()
            && texts
                .iter()
                .all(|text| candidate.shape.split(text).is_some())
        {
            found.push(candidate.shape);
            most = if found.len() < MAX_SHAPES {
                most.min(cost + 1)
            } else {
                0
            };
            continue;
        }
        for (more, part) in next_parts(&candidate, &texts[0]) {
            queue.extend(
                candidate
                    .then(part, texts)
                    .map(|next| ((cost + more, ages.next()), next)),
            );
        }
    }
    if found.is_empty() {
        found.push(Shape {
            parts: vec![Part::Block {
                rows: None,
                width: Width::Any,
            }],
            tests: None,
        });
    }
    found
}

impl Candidate {
    fn then(&self, part: Part, texts: &[Text]) -> Option<Self> {
        let moved = |(text, cursor): (&Text, &Cursor)| {
            let mut cursor = cursor.clone();
            part.take(text, &mut cursor).map(|_| cursor)
        };
        let cursors: Vec<Cursor> = texts
            .iter()
            .zip(&self.cursors)
            .map(moved)
            .collect::<Option<_>>()?;
        let has_moved = cursors
            .iter()
            .zip(&self.cursors)
            .any(|(after, before)| after.line > before.line);
        let mut shape = self.shape.clone();
        shape.parts.push(part);
        has_moved.then_some(Self { shape, cursors })
    }
}

/// The ways in which an input may hold several tests, with their costs.
fn repetitions(texts: &[Text]) -> Vec<(usize, Option<Tests>)> {
    let tests = |end: Option<&str>| {
        Some(Tests {
            min: 1,
            max: usize::MAX,
            end: end.map(String::from),
        })
    };
    let mut ways = vec![(0, None), (UNCOUNTED - 4, tests(Some(Tests::END_OF_FILE)))];
    if texts.iter().all(|text| {
        text.lines
            .first()
            .and_then(|line| integer(line.trim_ascii()))
            .is_some()
    }) {
        ways.push((4, tests(None)));
    }
    let is_sentinel = |line: &&str| {
        let is_nothing = line
            .split_ascii_whitespace()
            .all(|word| ["0", "-1"].contains(&word));
        (is_nothing || ["#", ".", "*", "end", "END"].contains(line))
            && texts.iter().all(|it| it.lines.last() == Some(line))
    };
    ways.extend(
        texts[0]
            .lines
            .last()
            .copied()
            .filter(is_sentinel)
            .map(|line| (5, tests(Some(line)))),
    );
    ways
}

/// What may come next, with its cost.
fn next_parts(Candidate { shape, cursors }: &Candidate, text: &Text) -> Vec<(usize, Part)> {
    let (words, alike_lines) = text.words.at(cursors[0].line);
    let counts = counts(shape, &cursors[0]);
    let mut rows: Vec<(usize, Option<Formula>)> = counts
        .iter()
        .map(|(cost, count)| (*cost, Some(count.clone())))
        .collect();
    rows.push((0, Some(1.into())));
    rows.extend((alike_lines > 1).then(|| (7, Some((alike_lines as i64).into()))));
    rows.extend(shape.tests.is_none().then_some((UNCOUNTED, None)));
    let has_letters = text
        .lines
        .get(cursors[0].line)
        .is_some_and(|line| line.contains(char::is_alphabetic));
    let mut widths = vec![(7, Width::Any)];
    for (cost, count) in counts {
        // Lists of one length often follow one another.
        let cost = if count.name().is_some() {
            cost.min(1)
        } else {
            cost
        };
        let value = count.value(&cursors[0].scope);
        widths.extend((value == Some(words as i64)).then(|| (cost, Width::Words(count.clone()))));
        widths.extend(
            ((words == 1 || has_letters) && value > Some(0))
                .then_some((cost, Width::Characters(count))),
        );
    }
    widths.extend((words > 0).then(|| (1, Width::Words((words as i64).into()))));
    let mut parts = Vec::new();
    if words <= MAX_SCALARS_ON_A_LINE {
        let names = (0..words).map(|word| format!("v{}_{word}", shape.parts.len()));
        parts.push((2 + words, Part::Scalars(names.collect())));
    }
    for ((rows_cost, rows), (width_cost, width)) in rows
        .iter()
        .flat_map(|row| widths.iter().map(move |it| (row, it)))
    {
        let is_one_line = *rows == Some(1.into());
        let extra = match width {
            // A line whose length nothing states is more often scalars than a list.
            Width::Any if is_one_line => 2,
            Width::Words(Formula::Number(_)) if is_one_line => MAX_SCALARS_ON_A_LINE + 2,
            // With two counts to hand, a grid more often uses both.
            Width::Words(count) | Width::Characters(count) => {
                usize::from(rows.as_ref() == Some(count))
            }
            Width::Any => 0,
        };
        parts.push((
            2 + rows_cost + width_cost + extra,
            Part::Block {
                rows: rows.clone(),
                width: width.clone(),
            },
        ));
    }
    parts
}

/// The formulas of earlier numbers that may give a size, with their costs.
fn counts(shape: &Shape, cursor: &Cursor) -> Vec<(usize, Formula)> {
    let names = shape.parts.iter().flat_map(|part| {
        if let Part::Scalars(names) = part {
            &names[..]
        } else {
            &[]
        }
    });
    let names: Vec<&String> = names
        .filter(|name| cursor.scope.get(name) >= Some(0))
        .collect();
    let names = &names[names.len().saturating_sub(MAX_COUNTS)..];
    let mut spelt = Vec::new();
    // A number that has sized nothing yet is the likelier one.
    let is_used = |name: &str| {
        shape
            .parts
            .iter()
            .flat_map(Part::sizes)
            .any(|size| size.names().any(|it| it == name))
    };
    for (index, name) in names.iter().enumerate() {
        spelt.extend([
            (if is_used(name) { 2 } else { 0 }, name.to_string()),
            (2, format!("{name} - 1")),
            (4, format!("{name} + 1")),
            (4, format!("2 * {name}")),
        ]);
        spelt.extend(
            names[..index]
                .iter()
                .flat_map(|other| ['*', '+'].map(|sign| (5, format!("{other} {sign} {name}")))),
        );
    }
    spelt
        .into_iter()
        .filter_map(|(cost, formula)| Some((cost, formula.parse().ok()?)))
        .collect()
}
