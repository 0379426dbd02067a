//! One small change to a file.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::language::syntax::Edits;
use crate::messages::{Message, msg};
use crate::text;

/// The slips that people make most come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// `<` for `<=`.
    Boundary,
    /// A variable for one that is declared with it, as `m` for `n`.
    Sibling,
    OffByOne,
    Comparison,
    Operator,
    /// `break` for `continue`, or `if` for `while`.
    Keyword,
    Copy,
    /// A result that was thrown away.
    Result,
    Reset,
    Reversal,
    /// Two indices or arguments.
    Order,
    Marker,
    Literal,
    Move,
    DroppedCondition,
    AddedJump,
    Swap,
    Deletion,
    Variable,
    /// One more or less of any value.
    Nudge,
    /// A larger array or a wider type.
    Size,
}

#[derive(Clone, Debug)]
pub struct Edit {
    pub kind: Kind,
    pub(super) changes: Vec<Change>,
}

#[derive(Clone, Debug)]
pub struct Change {
    pub range: Range<usize>,
    pub text: String,
    /// Where a switch can choose between it and the original, if anywhere.
    pub site: Option<Site>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Site {
    pub range: Range<usize>,
    pub place: Place,
}

/// From the outermost, for sites of one node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    Before,
    After,
    Statement,
    Value,
}

impl Edit {
    pub(super) fn new(kind: Kind, changes: impl IntoIterator<Item = Change>) -> Self {
        Self {
            kind,
            changes: changes.into_iter().collect(),
        }
    }

    /// If not, it needs a build of its own.
    pub fn can_be_switched(&self) -> bool {
        self.changes.iter().all(|change| change.site.is_some())
    }

    pub(super) fn position(&self) -> usize {
        self.changes[0].range.start
    }

    pub fn deletes_a_print(&self, source: &str) -> bool {
        let printing = regex::regex!(r"^(print\w*|puts|System\.out|(std::)?cout|console\.log)\b");
        self.kind == Kind::Deletion && printing.is_match(&source[self.changes[0].range.clone()])
    }

    pub fn applied(&self, source: &str) -> String {
        let mut edits = Edits::default();
        for Change { range, text, .. } in &self.changes {
            // A statement that had its line to itself takes the line with it.
            let start = source[..range.start].trim_end_matches([' ', '\t']).len();
            let is_alone = source[..start].ends_with('\n') && source[range.end..].starts_with('\n');
            edits.replace(
                if is_alone && text.is_empty() {
                    start - 1..range.end
                } else {
                    range.clone()
                },
                text,
            );
        }
        edits.apply(source)
    }

    /// Its first change, for a list of many.
    pub fn summary(&self, source: &str) -> Message {
        let brief =
            |code: &str| text::clip(&code.split_whitespace().collect::<Vec<_>>().join(" "), 32);
        let (old, new) = (
            brief(&source[self.changes[0].range.clone()]),
            brief(&self.changes[0].text),
        );
        match self.kind {
            Kind::Deletion => msg!(edit_deletes, old),
            Kind::Move => msg!(edit_moves, old),
            Kind::Swap => msg!(edit_swaps, old),
            Kind::Reversal => msg!(edit_reverses),
            _ if old.is_empty() => msg!(edit_adds, new),
            _ if new.is_empty() => msg!(edit_deletes, old),
            _ => format!("`{old}` → `{new}`").into(),
        }
    }

    /// The lines that it changes or stands beside, beginning with the one that it is about.
    pub fn lines(&self, source: &str) -> Vec<usize> {
        let mut seen = BTreeSet::new();
        let lines = self
            .changes
            .iter()
            .map(|change| source[..change.range.start].matches('\n').count() + 1);
        lines.filter(|line| seen.insert(*line)).collect()
    }
}
