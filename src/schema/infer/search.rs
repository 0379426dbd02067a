//! Finds the simplest shapes that all the texts follow.
//!
//! Each way to describe some lines has a cost, which is higher the rarer it is in problems and the more
//! easily it fits by chance. The search always extends the cheapest unfinished shape by one part, so the
//! first shapes to cover all the texts are the cheapest. Only the costs' relative sizes matter.

use std::collections::BTreeMap;

use super::shape::{MeasuredText, ShapePart, TextCursor, TextShape, Width};
use crate::schema::{Formula, Tests};

/// More steps would find shapes with more parts, and take longer over a text that has no shape.
const MAX_STEPS: usize = 1500;
/// Two counts that happen to be equal give shapes that only a validator can tell apart, so a few are kept.
const MAX_SHAPES: usize = 3;
/// A shape that costs this much more than the cheapest is still kept.
const COST_TOLERANCE: usize = 1;
/// A line of more words is a list.
const MAX_SCALARS_ON_A_LINE: usize = 12;
/// How many of the latest numbers may give a size. The formulas to try grow with the square of this.
const MAX_COUNTS: usize = 6;

/// The costs of the ways to describe lines.
mod cost {
    /// Any part. A line of scalars also costs 1 for each of them.
    pub const PART: usize = 2;
    pub const COUNTED_TESTS: usize = 4;
    pub const TESTS_WITH_LAST_LINE: usize = 5;
    pub const TESTS_TO_END_OF_FILE: usize = 14;
    /// Lines whose number nothing states, which fit any text.
    pub const ROWS_TO_THE_END: usize = 18;
    pub const CONSTANT_ROWS: usize = 7;
    pub const CONSTANT_WIDTH: usize = 1;
    pub const ANY_WIDTH: usize = 7;
    /// A lone line whose length nothing states is more often scalars than a list.
    pub const LONE_LINE_OF_ANY_WIDTH: usize = 2;
    pub const LONE_LINE_OF_CONSTANT_WIDTH: usize = super::MAX_SCALARS_ON_A_LINE + 2;
    /// With two counts to hand, a grid more often uses both.
    pub const SQUARE: usize = 1;
    /// `n`, when it has sized something already. A number's first use is free.
    pub const REUSED_COUNT: usize = 2;
    /// The same as a width costs less, since lists of one length often follow one another.
    pub const REUSED_WIDTH: usize = 1;
    /// `n - 1`, as for the edges of a tree.
    pub const ONE_FEWER: usize = 2;
    /// `n + 1` or `2 * n`.
    pub const ONE_MORE_OR_DOUBLE: usize = 4;
    /// `n * m` or `n + m`.
    pub const TWO_COUNTS: usize = 5;
}

/// The first parts of a shape.
struct PartialShape {
    shape: TextShape,
    /// For each text, where these parts end in its first test.
    cursors: Vec<TextCursor>,
}

/// The cheapest shapes that all the texts follow, cheapest first. If the search finds none, the one shape
/// is "any lines".
pub fn shapes(texts: &[MeasuredText]) -> Vec<TextShape> {
    // The key is the cost, and then the order of arrival.
    let mut queue = BTreeMap::new();
    let mut arrivals = 0..;
    for (cost, tests) in repetitions(texts) {
        let parts = Vec::new();
        let shape = TextShape { parts, tests };
        let cursors = vec![TextCursor::at(shape.start()); texts.len()];
        queue.insert((cost, arrivals.next()), PartialShape { shape, cursors });
    }
    let mut found = Vec::new();
    let mut max_cost = usize::MAX;
    for _ in 0..MAX_STEPS {
        let Some(((cost, _), partial)) = queue.pop_first() else {
            break;
        };
        if cost > max_cost || found.len() == MAX_SHAPES {
            break;
        }
        let shape = &partial.shape;
        if !shape.parts.is_empty() && texts.iter().all(|text| shape.split(text).is_some()) {
            let count = texts.len();
            log::debug!("The shape `{shape}` is inferred: it fits {count} input(s) at cost {cost}");
            found.push(partial.shape);
            max_cost = max_cost.min(cost + COST_TOLERANCE);
            continue;
        }
        for (extra_cost, part) in partial.next_parts(&texts[0]) {
            if let Some(longer) = partial.followed_by(part, texts) {
                queue.insert((cost + extra_cost, arrivals.next()), longer);
            }
        }
    }
    if found.is_empty() {
        log::debug!(
            "No shape fits every input within {MAX_STEPS} steps, so each is taken as plain lines"
        );
        let parts = vec![ShapePart::Block {
            rows: None,
            width: Width::Any,
        }];
        found.push(TextShape { parts, tests: None });
    }
    found
}

/// The ways in which the texts may hold one test or several, with their costs.
fn repetitions(texts: &[MeasuredText]) -> Vec<(usize, Option<Tests>)> {
    let tests = |end: Option<&str>| {
        Some(Tests {
            min: 1,
            max: usize::MAX,
            end: end.map(String::from),
        })
    };
    let to_end_of_file = tests(Some(Tests::END_OF_FILE));
    let mut ways = vec![(0, None), (cost::TESTS_TO_END_OF_FILE, to_end_of_file)];
    if texts.iter().all(|text| text.leading_number().is_some()) {
        ways.push((cost::COUNTED_TESTS, tests(None)));
    }
    if let Some(last) = texts[0].lines.last()
        && looks_like_an_end(last)
        && texts.iter().all(|text| text.lines.last() == Some(last))
    {
        ways.push((cost::TESTS_WITH_LAST_LINE, tests(Some(last))));
    }
    ways
}

fn looks_like_an_end(line: &str) -> bool {
    let mut words = line.split_ascii_whitespace();
    ["#", ".", "*", "end", "END"].contains(&line) || words.all(|word| word == "0" || word == "-1")
}

impl PartialShape {
    /// `None` unless every text has `part` next, and the part takes a line of at least one text.
    fn followed_by(&self, part: ShapePart, texts: &[MeasuredText]) -> Option<Self> {
        let mut cursors = Vec::new();
        let mut has_moved = false;
        for (text, before) in texts.iter().zip(&self.cursors) {
            let mut cursor = before.clone();
            part.take(text, &mut cursor)?;
            has_moved |= cursor.line > before.line;
            cursors.push(cursor);
        }
        let mut shape = self.shape.clone();
        shape.parts.push(part);
        has_moved.then_some(Self { shape, cursors })
    }

    /// The parts that may come next in `text`, which is the first of the texts, with their costs.
    fn next_parts(&self, text: &MeasuredText) -> Vec<(usize, ShapePart)> {
        let (words, alike_lines) = text.words.at(self.cursors[0].line);
        let mut parts = Vec::new();
        if words <= MAX_SCALARS_ON_A_LINE {
            let names = (0..words).map(|word| format!("v{}_{word}", self.shape.parts.len()));
            parts.push((cost::PART + words, ShapePart::Scalars(names.collect())));
        }
        let counts = self.counts();
        let widths = self.widths(&counts, text);
        let mut heights = Vec::new();
        for (cost, count) in counts {
            heights.push((cost, Some(count)));
        }
        heights.push((0, Some(1.into())));
        if alike_lines > 1 {
            heights.push((cost::CONSTANT_ROWS, Some((alike_lines as i64).into())));
        }
        if self.shape.tests.is_none() {
            heights.push((cost::ROWS_TO_THE_END, None));
        }
        for (rows_cost, rows) in heights {
            for (width_cost, width) in widths.iter().cloned() {
                let cost = cost::PART + rows_cost + width_cost + pairing_cost(&rows, &width);
                let rows = rows.clone();
                parts.push((cost, ShapePart::Block { rows, width }));
            }
        }
        parts
    }

    /// The widths that the next line of `text` may have, with their costs.
    fn widths(&self, counts: &[(usize, Formula)], text: &MeasuredText) -> Vec<(usize, Width)> {
        let cursor = &self.cursors[0];
        let (words, _) = text.words.at(cursor.line);
        let line = text.lines.get(cursor.line).unwrap_or(&"");
        let may_be_characters = words == 1 || line.contains(char::is_alphabetic);
        let mut widths = vec![(cost::ANY_WIDTH, Width::Any)];
        for (cost, count) in counts {
            let cost = match count {
                Formula::Name(_) => cost::REUSED_WIDTH.min(*cost),
                _ => *cost,
            };
            let value = count.value(&cursor.scope);
            if value == Some(words as i64) {
                widths.push((cost, Width::Words(count.clone())));
            }
            if may_be_characters && value > Some(0) {
                widths.push((cost, Width::Characters(count.clone())));
            }
        }
        if words > 0 {
            widths.push((cost::CONSTANT_WIDTH, Width::Words((words as i64).into())));
        }
        widths
    }

    /// The formulas of earlier numbers that may give a size, with their costs.
    fn counts(&self) -> Vec<(usize, Formula)> {
        let parts = &self.shape.parts;
        let mut names: Vec<&String> = Vec::new();
        for part in parts {
            if let ShapePart::Scalars(scalars) = part {
                names.extend(scalars);
            }
        }
        names.retain(|name| self.cursors[0].scope.get(name) >= Some(0));
        let names = &names[names.len().saturating_sub(MAX_COUNTS)..];
        let mut counts = Vec::new();
        let mut add = |cost: usize, formula: String| {
            counts.push((cost, formula.parse().expect("a formula of our own names")));
        };
        for (index, name) in names.iter().enumerate() {
            let is_used = parts.iter().any(|part| part.is_sized_by(name));
            add(usize::from(is_used) * cost::REUSED_COUNT, name.to_string());
            add(cost::ONE_FEWER, format!("{name} - 1"));
            add(cost::ONE_MORE_OR_DOUBLE, format!("{name} + 1"));
            add(cost::ONE_MORE_OR_DOUBLE, format!("2 * {name}"));
            for other in &names[..index] {
                add(cost::TWO_COUNTS, format!("{other} * {name}"));
                add(cost::TWO_COUNTS, format!("{other} + {name}"));
            }
        }
        counts
    }
}

/// What a block costs for having this height and this width together.
fn pairing_cost(rows: &Option<Formula>, width: &Width) -> usize {
    match (rows, width) {
        (Some(Formula::Number(1)), Width::Any) => cost::LONE_LINE_OF_ANY_WIDTH,
        (Some(Formula::Number(1)), Width::Words(Formula::Number(_))) => {
            cost::LONE_LINE_OF_CONSTANT_WIDTH
        }
        (Some(rows), Width::Words(count) | Width::Characters(count)) if rows == count => {
            cost::SQUARE
        }
        _ => 0,
    }
}
