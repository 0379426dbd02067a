//! Where each parameter stands in the text that a stdin/stdout program reads.

use serde::Deserialize;

use super::param::Param;

/// The `lines` and `tests` keys of an `[input]` table.
#[derive(Clone, Debug)]
pub struct TextLayout {
    /// Each entry names the scalars of one line, as `"n m"` does, or one array.
    pub lines: Vec<String>,
    /// `None` if an input is always one test.
    pub tests: Option<Tests>,
}

/// How many times an input repeats its lines, and how a program can tell.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tests {
    pub min: usize,
    pub max: usize,
    /// The line after the last test, or [`Tests::END_OF_FILE`].
    /// `None` if the input starts with the number of tests.
    pub end: Option<String>,
}

impl Tests {
    /// The `end` of tests that go on until the input runs out.
    pub const END_OF_FILE: &str = "EOF";

    /// Whether the first line of an input is the number of tests.
    pub fn is_counted(&self) -> bool {
        self.end.is_none()
    }

    /// The line that follows the last test, such as `0 0`, if there is one.
    pub fn last_line(&self) -> Option<&str> {
        self.end.as_deref().filter(|&end| end != Self::END_OF_FILE)
    }
}

impl Param {
    /// How many outer dimensions go down the page, and not along a line:
    /// none for `int[]`, and one for `int[][]` or `string[]`.
    pub fn levels_of_lines(&self) -> usize {
        let is_list_of_strings = self.ty.rank == 1 && self.ty.dimensions() == 2;
        if is_list_of_strings && self.columns.is_empty() {
            return 1;
        }
        self.ty.rank.saturating_sub(1)
    }
}
