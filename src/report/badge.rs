//! How a file's verdict is shown in every format. A pass on the examples alone has a badge of its own.

use anstyle::Style;

use super::terminal::page::{BAD, GOOD, NOTABLE, PLAIN};
use crate::messages::{Message, msg};
use crate::model::results::FileResult;
use crate::model::verdict::Verdict;

/// The mark of a pass on the examples alone.
pub const EXAMPLES_MARK: char = '○';

pub struct Badge {
    /// Tells verdicts apart without colour.
    pub mark: char,
    /// For a table's cell: `AC`.
    pub code: Message,
    /// For a heading: `ACCEPTED`.
    pub title: Message,
    pub style: Style,
    /// The class of its element on the web page.
    pub class: &'static str,
}

impl Badge {
    pub fn of(result: &FileResult) -> Self {
        if result.passed_only_examples() {
            let title = msg!(passed_examples, count = result.total);
            return Self {
                mark: EXAMPLES_MARK,
                code: msg!(examples_code),
                title,
                style: PLAIN,
                class: "examples",
            };
        }
        let verdict = result.verdict;
        let (mark, style) = match verdict {
            Verdict::Accepted => ('✓', GOOD),
            Verdict::JudgeError => ('!', NOTABLE),
            _ => ('✗', BAD),
        };
        Self {
            mark,
            code: verdict.code().into(),
            title: verdict.title(),
            style,
            class: verdict.code(),
        }
    }
}
