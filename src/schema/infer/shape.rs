//! The shape of an input, which is its lines without their types, and whether a text follows a shape.
//!
//! The text `2 3 / 010 / 111` has two parts: a line of the scalars `v0_0` and `v0_1`, and then a block of
//! `v0_0` lines, each of `v0_1` characters.

use std::fmt;
use std::ops::Range;

use crate::schema::{Formula, Scope, Tests};

/// A guess at how the lines of an input are counted.
#[derive(Clone)]
pub struct TextShape {
    /// The parts of one test, in order.
    pub parts: Vec<ShapePart>,
    /// `None` if the input is one test.
    pub tests: Option<Tests>,
}

/// Some consecutive lines of a test.
#[derive(Clone)]
pub enum ShapePart {
    /// One line, with a name for each word.
    Scalars(Vec<String>),
    /// `rows` lines of one width. Without `rows`, the block runs to the end of the text.
    Block { rows: Option<Formula>, width: Width },
}

/// The length of each line in a block.
#[derive(Clone)]
pub enum Width {
    Words(Formula),
    Characters(Formula),
    Any,
}

/// An input's lines, measured once so that a block of any height is checked in constant time.
pub struct MeasuredText<'a> {
    /// The lines, without the blank ones at the end.
    pub lines: Vec<&'a str>,
    pub words: LineLengths,
    characters: LineLengths,
}

/// For each line: its length, and how many lines in a row from there on have that length.
pub struct LineLengths(Vec<(usize, usize)>);

/// A place in a text, and the numbers that have been read before it.
#[derive(Clone)]
pub struct TextCursor {
    pub line: usize,
    pub scope: Scope,
}

impl TextCursor {
    /// The start of a test, where no number has been read yet.
    pub fn at(line: usize) -> Self {
        let scope = Scope::default();
        Self { line, scope }
    }
}

impl LineLengths {
    fn of(lines: &[&str], length: fn(&str) -> usize) -> Self {
        let lengths: Vec<usize> = lines.iter().map(|line| length(line)).collect();
        let mut runs = Vec::new();
        for run in lengths.chunk_by(usize::eq) {
            runs.extend((1..=run.len()).rev().map(|left| (run[0], left)));
        }
        Self(runs)
    }

    /// A line's length, and how many lines from there on share it. Past the end there is one blank line.
    pub fn at(&self, line: usize) -> (usize, usize) {
        self.0.get(line).copied().unwrap_or((0, 1))
    }

    fn are_all(&self, length: i64, lines: &Range<usize>) -> bool {
        let (found, run) = self.at(lines.start);
        lines.is_empty() || (found as i64 == length && run >= lines.len())
    }
}

impl<'a> MeasuredText<'a> {
    /// Counts the words and the characters of each line.
    pub fn of(text: &'a str) -> Self {
        let mut lines: Vec<&str> = text.lines().collect();
        while lines.pop_if(|line| line.trim_ascii().is_empty()).is_some() {}
        Self {
            words: LineLengths::of(&lines, |line| line.split_ascii_whitespace().count()),
            characters: LineLengths::of(&lines, |line| line.chars().count()),
            lines,
        }
    }

    /// The number on the first line, if the line holds nothing else.
    pub fn leading_number(&self) -> Option<i64> {
        integer(self.lines.first()?.trim_ascii())
    }
}

impl ShapePart {
    /// Whether the part's height or width depends on the scalar `name`.
    pub fn is_sized_by(&self, name: &str) -> bool {
        let Self::Block { rows, width } = self else {
            return false;
        };
        let sizes_width = match width {
            Width::Words(count) | Width::Characters(count) => count.mentions(name),
            Width::Any => false,
        };
        sizes_width || rows.as_ref().is_some_and(|rows| rows.mentions(name))
    }

    /// Moves the cursor past this part and gives its lines, or `None` if the text has no such part there.
    pub fn take(&self, text: &MeasuredText, cursor: &mut TextCursor) -> Option<Range<usize>> {
        let start = cursor.line;
        let total = text.lines.len();
        let count = match self {
            Self::Scalars(_) => 1,
            Self::Block { rows: None, .. } => total.saturating_sub(start),
            Self::Block {
                rows: Some(rows), ..
            } => rows.value(&cursor.scope)?.try_into().ok()?,
        };
        let lines = start..start.checked_add(count)?;
        let fits = match self {
            Self::Scalars(names) => text.words.are_all(names.len() as i64, &lines),
            Self::Block { width, .. } => match width {
                Width::Words(count) => text.words.are_all(count.value(&cursor.scope)?, &lines),
                Width::Characters(count) => {
                    text.characters.are_all(count.value(&cursor.scope)?, &lines)
                }
                Width::Any => lines.end <= total,
            },
        };
        // The last line may be that of an empty array, which was trimmed for being blank.
        if !fits || lines.end > total + 1 {
            return None;
        }
        if let (Self::Scalars(names), Some(line)) = (self, text.lines.get(start)) {
            for (name, word) in names.iter().zip(line.split_ascii_whitespace()) {
                if let Some(number) = integer(word) {
                    cursor.scope.set(name, number);
                }
            }
        }
        cursor.line = lines.end;
        Some(start.min(total)..lines.end.min(total))
    }
}

impl TextShape {
    /// Whether the shape says where the input ends. A shape that does not would fit almost any text.
    pub fn is_counted(&self) -> bool {
        let runs_to_end = |part: &ShapePart| matches!(part, ShapePart::Block { rows: None, .. });
        let end = self.tests.as_ref().and_then(|tests| tests.end.as_deref());
        !self.parts.iter().any(runs_to_end) && end != Some(Tests::END_OF_FILE)
    }

    /// The index of the line on which the first test starts.
    pub fn start(&self) -> usize {
        usize::from(self.tests.as_ref().is_some_and(Tests::is_counted))
    }

    /// The lines of each part of each test, if the whole text has this shape.
    pub fn split(&self, text: &MeasuredText) -> Option<Vec<Range<usize>>> {
        let has_last_line = self.tests.as_ref().and_then(Tests::last_line).is_some();
        let end = text.lines.len().checked_sub(has_last_line.into())?;
        let stated_tests = match &self.tests {
            None => Some(1),
            Some(tests) if tests.is_counted() => Some(text.leading_number()?),
            Some(_) => None,
        };
        let mut line = self.start();
        let mut tests = 0;
        let mut ranges = Vec::new();
        while stated_tests.map_or(line < end, |stated| tests < stated) {
            let mut cursor = TextCursor::at(line);
            for part in &self.parts {
                ranges.push(part.take(text, &mut cursor)?);
            }
            if cursor.line == line {
                return None;
            }
            line = cursor.line;
            tests += 1;
        }
        (line == end || (line > end && !has_last_line)).then_some(ranges)
    }
}

/// For the debug log: `v0_0 v0_1; v0_0 lines of v0_1 characters`.
impl fmt::Display for TextShape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let parts: Vec<String> = self.parts.iter().map(ShapePart::to_string).collect();
        write!(f, "{}", parts.join("; "))?;
        match self.tests.as_ref().map(|tests| &tests.end) {
            None => Ok(()),
            Some(None) => write!(f, ", in tests that the first line counts"),
            Some(Some(end)) => write!(f, ", in tests that end at {end}"),
        }
    }
}

impl fmt::Display for ShapePart {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (rows, width) = match self {
            Self::Scalars(names) => return write!(f, "{}", names.join(" ")),
            Self::Block { rows, width } => (rows, width),
        };
        let rows = rows
            .as_ref()
            .map_or("all remaining".into(), Formula::to_string);
        match width {
            Width::Words(count) => write!(f, "{rows} lines of {count} words"),
            Width::Characters(count) => write!(f, "{rows} lines of {count} characters"),
            Width::Any => write!(f, "{rows} lines"),
        }
    }
}

/// Reads a word as an integer, if printing the integer gives the same word again, unlike `007`.
pub fn integer(word: &str) -> Option<i64> {
    let number: i64 = word.parse().ok()?;
    (number.to_string() == word).then_some(number)
}
