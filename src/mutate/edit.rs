//! One small change to a file, such as `<` to `<=`, or a statement moved out of its loop.

use std::ops::Range;

use indexmap::IndexSet;
use tree_sitter::Node;

use crate::language::syntax::{Edits, words};
use crate::messages::{Message, msg};
use crate::text;

/// How a statement that prints begins, in any of the languages.
const PRINTS: [&str; 6] = [
    "print",
    "puts",
    "System.out",
    "cout",
    "std::cout",
    "console.log",
];
/// How much of the old and the new code a summary shows, so that both fit on one line.
const SUMMARY_COLUMNS: usize = 32;

/// The slip that an edit would undo. Edits are tried in this order, so the commonest slips come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EditKind {
    /// `<` for `<=`.
    Boundary,
    /// A variable for a closely related one, as `m` for `n`.
    Sibling,
    /// A wrong entry or order in a table of directions.
    Direction,
    /// One more or less of an index, a size or a term.
    OffByOne,
    /// `<` for `>`, or `==` for `!=`.
    Comparison,
    /// `+` for `-`, `and` for `or`, or `min` for `max`.
    Operator,
    /// `break` for `continue`, or `if` for `while`.
    Keyword,
    /// An array that is shared where it should be copied.
    Copy,
    /// A result that was thrown away.
    Result,
    /// A variable that is not set back in each turn of a loop.
    Reset,
    /// A loop that runs the wrong way.
    Reversal,
    /// Two indices or arguments in the wrong order.
    Order,
    /// A character that marks cells, and that the input may hold too.
    Marker,
    /// Any other wrong number, flag or character.
    Literal,
    /// A statement on the wrong side of the start or the end of a body.
    Move,
    /// A condition that is left out, or made to test what another part of it tests already.
    DroppedCondition,
    /// A missing `break`, `continue` or `return`.
    AddedJump,
    /// Two statements in the wrong order.
    Swap,
    Deletion,
    /// A variable for any other of the same type.
    Variable,
    /// One more or less of any value.
    Nudge,
    /// Another number in a test for equality. Often that only makes the test never hold.
    Target,
    /// One slip in several places.
    Repeated,
    /// An array that is too small, or a type that is too narrow.
    Size,
}

/// Replacements that together undo one slip.
#[derive(Clone, Debug)]
pub struct Edit {
    pub kind: EditKind,
    /// There is at least one, and the first is the one that the edit is about.
    pub(super) replacements: Vec<TextReplacement>,
}

/// New text for a range of bytes in the file. An insertion has an empty range.
#[derive(Clone, Debug)]
pub struct TextReplacement {
    pub range: Range<usize>,
    pub text: String,
    /// Where a switch can choose between this text and the original, if anywhere.
    pub site: Option<SwitchSite>,
}

/// A statement or an expression at which a switch can stand.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SwitchSite {
    pub range: Range<usize>,
    pub place: SwitchPlace,
}

/// How a switch stands to its site. Where one range has several switches, they nest in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SwitchPlace {
    /// The switch may add a statement before this one.
    Before,
    /// The switch may add a statement after this one.
    After,
    /// The switch takes the place of the statement.
    Statement,
    /// The switch takes the place of the expression.
    Value,
}

impl TextReplacement {
    /// New text for all of a node.
    pub fn of(node: Node, text: impl Into<String>, site: Option<SwitchSite>) -> Self {
        let range = node.byte_range();
        let text = text.into();
        Self { range, text, site }
    }
}

impl SwitchSite {
    /// Whether `other` is this site, or a switch here takes the place of that one.
    pub fn holds(&self, other: &Self) -> bool {
        let is_inside = self.range.start <= other.range.start && other.range.end <= self.range.end;
        let both_replace = self.place.min(other.place) >= SwitchPlace::Statement;
        self == other || (is_inside && both_replace)
    }
}

impl Edit {
    /// An edit that makes all the `replacements`, which must not overlap.
    pub(super) fn new(
        kind: EditKind,
        replacements: impl IntoIterator<Item = TextReplacement>,
    ) -> Self {
        let replacements = replacements.into_iter().collect();
        Self { kind, replacements }
    }

    /// Whether the edit can share a build with others. If not, it needs a build of its own.
    pub fn can_be_switched(&self) -> bool {
        self.replacements.iter().all(|part| part.site.is_some())
    }

    /// The byte at which the first replacement starts.
    pub(super) fn position(&self) -> usize {
        self.replacements[0].range.start
    }

    /// Whether the edit removes a statement that prints, which may be left over from debugging.
    pub fn deletes_a_print(&self, source: &str) -> bool {
        let code = &source[self.position()..];
        self.kind == EditKind::Deletion && PRINTS.iter().any(|start| code.starts_with(start))
    }

    /// Whether the edit takes away a condition. That passes wherever the cases never need the condition, even
    /// if it was only misspelt.
    pub fn removes_a_check(&self, source: &str) -> bool {
        let is_branch = words(&source[self.position()..]).next() == Some("if");
        // The only statement of a body gives way to one that does nothing.
        let empties_a_body = !self.replacements[0].text.is_empty() && !self.deletes_a_print(source);
        self.kind == EditKind::DroppedCondition
            || (self.kind == EditKind::Deletion && (is_branch || empties_a_body))
    }

    /// The group of edits in which a hint tries this one: first those that keep every check, then those that
    /// remove one openly, then those that may do so in disguise, and last those in several places.
    pub fn tier(&self, source: &str) -> usize {
        match self.kind {
            EditKind::Repeated => 3,
            EditKind::Target => 2,
            _ => usize::from(self.removes_a_check(source)),
        }
    }

    /// The whole file with this edit made.
    pub fn applied(&self, source: &str) -> String {
        let mut edits = Edits::default();
        for TextReplacement { range, text, .. } in &self.replacements {
            let mut range = range.clone();
            // A deleted statement that had its line to itself takes the line with it.
            let before = source[..range.start].trim_end_matches([' ', '\t']);
            if text.is_empty() && before.ends_with('\n') && source[range.end..].starts_with('\n') {
                range.start = before.len() - 1;
            }
            edits.replace(range, text);
        }
        edits.apply(source)
    }

    /// The edit in a few words, for a list of many.
    pub fn summary(&self, source: &str) -> Message {
        let brief = |code: &str| {
            let words: Vec<&str> = code.split_whitespace().collect();
            text::clip(&words.join(" "), SUMMARY_COLUMNS)
        };
        let first = &self.replacements[0];
        let old = brief(&source[first.range.clone()]);
        let new = brief(&first.text);
        match self.kind {
            EditKind::Deletion => msg!(edit_deletes, old),
            EditKind::Move => msg!(edit_moves, old),
            EditKind::Swap => msg!(edit_swaps, old),
            EditKind::Reversal => msg!(edit_reverses),
            _ if old.is_empty() => msg!(edit_adds, new),
            _ if new.is_empty() => msg!(edit_deletes, old),
            _ => format!("`{old}` → `{new}`").into(),
        }
    }

    /// The number of the line on which each replacement starts, in order and without repeats.
    pub fn lines(&self, source: &str) -> Vec<usize> {
        let mut lines = IndexSet::new();
        for replacement in &self.replacements {
            lines.insert(source[..replacement.range.start].matches('\n').count() + 1);
        }
        lines.into_iter().collect()
    }
}
