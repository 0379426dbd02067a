//! The Python code for the trial edits that `mutate` makes to a submission.
//!
//! One build holds many numbered edits, each behind a *switch* that runs it only if it is the
//! *active* edit of this run. A run also has *fuel*: how many loop turns and calls it may take
//! before it is ended. `judge_edits.py` holds both numbers.

use tree_sitter::Node;

use super::Python;
use crate::language::spelling::{unused_name, unwrapped};
use crate::language::syntax::{Syntax, children_of, mentions};
use crate::language::{Spelling, Variant};

/// What stands before and after a list's name in a copy that still shares its rows.
const SHALLOW_COPIES: [(&str, &str); 5] = [
    ("", "[:]"),
    ("", ".copy()"),
    ("list(", ")"),
    ("copy(", ")"),
    ("copy.copy(", ")"),
];

impl Spelling for Python {
    fn active_edit_expression(&self) -> &'static str {
        "judge_edit"
    }

    fn burn_fuel_statement(&self) -> &'static str {
        "judge_tick()"
    }

    fn expression_switch(&self, variants: &[Variant], original: &str) -> String {
        let mut cases = String::new();
        for (id, code) in variants {
            cases += &format!("({code}) if judge_edit == {id} else ");
        }
        let is_unedited = none_is_active(variants);
        format!("(({original}) if {is_unedited} else {cases}None)")
    }

    /// An `if` with an `elif` for each variant, at a place whose lines start with `indent`.
    fn statement_switch(&self, variants: &[Variant], original: &str, indent: &str) -> String {
        let line = format!("\n{indent}");
        // Each branch is indented by one more space, and starts with `pass` in case its code is
        // empty.
        let block =
            |code: &str| format!("{line}pass{line}{code}").replace(&line, &format!("{line} "));
        let mut choice = format!("if {}:{}", none_is_active(variants), block(original));
        for (id, code) in variants {
            choice += &format!("{line}elif judge_edit == {id}:{}", block(code));
        }
        choice
    }

    /// A statement ends with its line, and needs no semicolon.
    fn terminator(&self) -> &'static str {
        ""
    }

    fn empty_statement(&self) -> &'static str {
        "pass"
    }

    /// A block has no variables of its own, so it cannot declare a visible name anew.
    fn can_shadow(&self) -> bool {
        false
    }

    /// What a `for` runs over, with the text that runs over it backwards. `None` for a `while`.
    fn reversed_loop_header<'t>(
        &self,
        syntax: &Syntax,
        whole_loop: Node<'t>,
    ) -> Option<Vec<(Node<'t>, String)>> {
        let items = whole_loop.child_by_field_name("right")?;
        let arguments = children_of(items, "arguments");
        let backwards = match (syntax.field(items, "function"), &arguments[..]) {
            ("reversed", [inner]) => syntax.text(*inner).into(),
            ("range", _) => format!("reversed({})", syntax.text(items)),
            // A file that mentions `list` may have a variable of that name.
            _ if mentions(syntax.source, "list") => format!("reversed([*{}])", syntax.text(items)),
            _ => format!("reversed(list({}))", syntax.text(items)),
        };
        Some(vec![(items, backwards)])
    }

    /// Rewrites `value` so that it shares no array with a variable, and no row with another row.
    /// `dimensions_of` is 0 for text that names no array. `None` if nothing is seen to be shared.
    fn independent_copy(
        &self,
        syntax: &Syntax,
        value: Node,
        dimensions_of: &dyn Fn(&str) -> usize,
    ) -> Option<String> {
        // `[[0] * m] * n` puts the same list in every row.
        if syntax.field(value, "operator") == "*"
            && syntax.field(value, "left").starts_with("[[")
            && let [row] = children_of(value, "left")[..]
        {
            let count = syntax.field(value, "right");
            let row = syntax.text(row);
            let counter = unused_name(row, "_");
            return Some(format!("[{row} for {counter} in range({count})]"));
        }
        let text = syntax.text(value);
        let name = unwrapped(text, &SHALLOW_COPIES);
        match dimensions_of(name) {
            1 if name == text => Some(format!("{name}[:]")),
            2 => Some(format!("[row[:] for row in {name}]")),
            _ => None,
        }
    }
}

/// The condition under which the original code runs. It is tested first, since it nearly always
/// holds.
fn none_is_active(variants: &[Variant]) -> String {
    let ids: String = variants.iter().map(|(id, _)| format!("{id},")).collect();
    format!("judge_edit not in {{{ids}}}")
}
