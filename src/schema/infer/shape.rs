//! The lines of an input in outline, and whether a text follows it.

use std::ops::Range;

use crate::model::value::Input;
use crate::schema::{Formula, Scope, Tests};

#[derive(Clone)]
pub struct Shape {
    pub parts: Vec<Part>,
    pub tests: Option<Tests>,
}

#[derive(Clone)]
pub enum Part {
    /// One line, with a name for each word.
    Scalars(Vec<String>),
    /// Without `rows`, it runs to the end.
    Block { rows: Option<Formula>, width: Width },
}

#[derive(Clone)]
pub enum Width {
    Words(Formula),
    Characters(Formula),
    Any,
}

pub struct Text<'a> {
    pub lines: Vec<&'a str>,
    pub words: Measure,
    characters: Measure,
}

/// A number for each line, and how many lines from there on have the same.
pub struct Measure(Vec<(usize, usize)>);

/// A place in a text, and the numbers read so far.
#[derive(Clone, Default)]
pub struct Cursor {
    pub line: usize,
    pub scope: Scope,
}

impl Measure {
    fn of(lines: &[&str], measure: fn(&str) -> usize) -> Self {
        let numbers: Vec<usize> = lines.iter().map(|line| measure(line)).collect();
        Self(
            numbers
                .chunk_by(usize::eq)
                .flat_map(|run| (1..=run.len()).rev().map(|left| (run[0], left)))
                .collect(),
        )
    }

    /// Past the end, lines are blank.
    pub fn at(&self, line: usize) -> (usize, usize) {
        self.0.get(line).copied().unwrap_or((0, 1))
    }

    fn is(&self, number: i64, lines: &Range<usize>) -> bool {
        let (found, run) = self.at(lines.start);
        lines.is_empty() || (found as i64 == number && run >= lines.len())
    }
}

impl<'a> Text<'a> {
    pub fn of(input: &'a Input) -> Option<Self> {
        let Input::Text(text) = input else {
            return None;
        };
        let mut lines: Vec<&str> = text.lines().collect();
        while lines.pop_if(|line| line.trim_ascii().is_empty()).is_some() {}
        let words = Measure::of(&lines, |line| line.split_ascii_whitespace().count());
        Some(Self {
            words,
            characters: Measure::of(&lines, |line| line.chars().count()),
            lines,
        })
    }
}

impl Part {
    pub fn sizes(&self) -> Vec<&Formula> {
        match self {
            Self::Scalars(_) => Vec::new(),
            Self::Block {
                rows,
                width: Width::Any,
            } => rows.iter().collect(),
            Self::Block {
                rows,
                width: Width::Words(count) | Width::Characters(count),
            } => rows.iter().chain([count]).collect(),
        }
    }

    /// Moves past this part, if the text has it there, and gives its lines.
    pub fn take(&self, text: &Text, cursor: &mut Cursor) -> Option<Range<usize>> {
        let start = cursor.line;
        let count = match self {
            Self::Scalars(_) => 1,
            Self::Block {
                rows: Some(rows), ..
            } => usize::try_from(rows.value(&cursor.scope)?).ok()?,
            Self::Block { rows: None, .. } => text.lines.len().saturating_sub(start),
        };
        let lines = start..start.checked_add(count)?;
        let fits = match self {
            Self::Scalars(names) => text.words.is(names.len() as i64, &lines),
            Self::Block {
                width: Width::Words(count),
                ..
            } => text.words.is(count.value(&cursor.scope)?, &lines),
            Self::Block {
                width: Width::Characters(count),
                ..
            } => text.characters.is(count.value(&cursor.scope)?, &lines),
            Self::Block {
                width: Width::Any, ..
            } => lines.end <= text.lines.len(),
        };
        if let (Self::Scalars(names), Some(line), true) = (self, text.lines.get(start), fits) {
            let numbers = names.iter().zip(line.split_ascii_whitespace().map(integer));
            numbers.for_each(|(name, number)| {
                number
                    .into_iter()
                    .for_each(|number| cursor.scope.set(name, number))
            });
        }
        cursor.line = lines.end;
        (fits && lines.end <= text.lines.len() + 1)
            .then(|| start.min(text.lines.len())..lines.end.min(text.lines.len()))
    }
}

impl Shape {
    /// Whether it says where the input ends, which a shape that fits any text does not.
    pub fn is_counted(&self) -> bool {
        let runs_to_end = |part: &Part| matches!(part, Part::Block { rows: None, .. });
        !self.parts.iter().any(runs_to_end)
            && self
                .tests
                .iter()
                .all(|it| it.end.as_deref() != Some(Tests::END_OF_FILE))
    }

    /// The line on which the first test starts.
    pub fn start(&self) -> usize {
        usize::from(self.tests.as_ref().is_some_and(|tests| tests.end.is_none()))
    }

    /// The lines of each part of each test, if the whole text has this shape.
    pub fn split(&self, text: &Text) -> Option<Vec<Range<usize>>> {
        let has_last_line = self.tests.as_ref().and_then(Tests::last_line).is_some();
        let end = text.lines.len().checked_sub(has_last_line.into())?;
        let count = match &self.tests {
            None => Some(1),
            Some(Tests { end: None, .. }) => Some(integer(text.lines.first()?.trim_ascii())?),
            Some(_) => None,
        };
        let (mut line, mut tests, mut ranges) = (self.start(), 0, Vec::new());
        while count.map_or(line < end, |count| tests < count) {
            let mut cursor = Cursor {
                line,
                ..Cursor::default()
            };
            for part in &self.parts {
                ranges.push(part.take(text, &mut cursor)?);
            }
            (line, tests) = (Some(cursor.line).filter(|&next| next > line)?, tests + 1);
        }
        (line == end || (line > end && !has_last_line)).then_some(ranges)
    }
}

/// A word that is printed the same once it is read as a number, unlike `007`.
pub fn integer(word: &str) -> Option<i64> {
    word.parse()
        .ok()
        .filter(|number: &i64| number.to_string() == word)
}
