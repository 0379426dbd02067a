//! How a file's verdict is shown in every format. A pass on the examples alone has a badge of its own.

use crate::messages::{Message, msg};
use crate::model::results::FileResult;
use crate::model::verdict::Verdict;

/// The mark of a pass on the examples alone.
pub const EXAMPLES_MARK: char = '○';

/// What a colour should convey. Each format chooses its own colours.
#[derive(Clone, Copy, Default)]
pub enum Tone {
    #[default]
    Neutral,
    Good,
    /// Neither right nor wrong, but in need of attention.
    Notable,
    Bad,
}

/// The symbol, words and colour that stand for one file's verdict.
pub struct Badge {
    /// Tells verdicts apart without colour.
    pub mark: char,
    /// For a table's cell: `AC`.
    pub code: Message,
    /// For a heading: `ACCEPTED`.
    pub title: Message,
    pub tone: Tone,
    /// The CSS class of the badge on the web page.
    pub class: &'static str,
}

impl Badge {
    /// The badge of a file, which never says "accepted" if only the examples were run.
    pub fn of(result: &FileResult) -> Self {
        if result.passed_only_examples() {
            return Self {
                mark: EXAMPLES_MARK,
                code: msg!(examples_code),
                title: msg!(passed_examples, count = result.total),
                tone: Tone::Neutral,
                class: "examples",
            };
        }
        let verdict = result.verdict;
        let (mark, tone) = match verdict {
            Verdict::Accepted => ('✓', Tone::Good),
            Verdict::JudgeError => ('!', Tone::Notable),
            _ => ('✗', Tone::Bad),
        };
        Self {
            mark,
            code: verdict.code().into(),
            title: verdict.title(),
            tone,
            class: verdict.code(),
        }
    }
}
