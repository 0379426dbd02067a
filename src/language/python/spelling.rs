//! Edits, as Python spells them. `judge_edits.py` defines `judge_edit` and `judge_tick`.

use tree_sitter::Node;

use super::Python;
use crate::language::spelling::unwrapped;
use crate::language::syntax::{Syntax, children_of};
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
    fn chosen(&self) -> &'static str {
        "judge_edit"
    }

    fn tick(&self) -> &'static str {
        "judge_tick()"
    }

    fn choice_of_values(&self, variants: &[Variant], original: &str) -> String {
        let mut cases = String::new();
        for (id, code) in variants {
            cases += &format!("({code}) if judge_edit == {id} else ");
        }
        let is_unedited = none_is_chosen(variants);
        format!("(({original}) if {is_unedited} else {cases}None)")
    }

    fn choice_of_statements(&self, variants: &[Variant], original: &str, indent: &str) -> String {
        let line = format!("\n{indent}");
        // Each branch is indented by one more space, and starts with `pass` in case its code is empty.
        let block =
            |code: &str| format!("{line}pass{line}{code}").replace(&line, &format!("{line} "));
        let mut choice = format!("if {}:{}", none_is_chosen(variants), block(original));
        for (id, code) in variants {
            choice += &format!("{line}elif judge_edit == {id}:{}", block(code));
        }
        choice
    }

    fn terminator(&self) -> &'static str {
        ""
    }

    fn nothing(&self) -> &'static str {
        "pass"
    }

    fn can_shadow(&self) -> bool {
        false
    }

    fn reversed<'t>(&self, syntax: &Syntax, repeated: Node<'t>) -> Option<Vec<(Node<'t>, String)>> {
        let items = repeated.child_by_field_name("right")?;
        let arguments = children_of(items, "arguments");
        let backwards = match (syntax.field(items, "function"), &arguments[..]) {
            ("reversed", [inner]) => syntax.text(*inner).into(),
            ("range", _) => format!("reversed({})", syntax.text(items)),
            _ => format!("reversed(list({}))", syntax.text(items)),
        };
        Some(vec![(items, backwards)])
    }

    fn unshared(
        &self,
        syntax: &Syntax,
        value: Node,
        rank_of: &dyn Fn(&str) -> usize,
    ) -> Option<String> {
        // `[[0] * m] * n` puts the same list in every row.
        if syntax.field(value, "operator") == "*"
            && syntax.field(value, "left").starts_with("[[")
            && let [row] = children_of(value, "left")[..]
        {
            let count = syntax.field(value, "right");
            return Some(format!("[{} for _ in range({count})]", syntax.text(row)));
        }
        let text = syntax.text(value);
        let name = unwrapped(text, &SHALLOW_COPIES);
        match rank_of(name) {
            1 if name == text => Some(format!("{name}[:]")),
            2 => Some(format!("[row[:] for row in {name}]")),
            _ => None,
        }
    }
}

/// The condition under which the original code runs. It is tested first, since it nearly always holds.
fn none_is_chosen(variants: &[Variant]) -> String {
    let ids: String = variants.iter().map(|(id, _)| format!("{id},")).collect();
    format!("judge_edit not in {{{ids}}}")
}
