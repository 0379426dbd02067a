//! The Rust code for the trial edits that `mutate` makes to a submission.
//!
//! One build holds many numbered edits, each behind a *switch* that runs it only if it is the
//! *active* edit of this run. A run also has *fuel*: how many loop turns and calls it may take
//! before it is ended. `edits.rs`, which is linked in as the crate `judge_edits`, holds both
//! numbers.

use tree_sitter::Node;

use super::Rust;
use crate::language::syntax::{Syntax, children};
use crate::language::{Spelling, Variant};

impl Spelling for Rust {
    fn active_edit_expression(&self) -> &'static str {
        "judge_edits::active()"
    }

    fn burn_fuel_statement(&self) -> &'static str {
        "judge_edits::burn_fuel();"
    }

    fn expression_switch(&self, variants: &[Variant], original: &str) -> String {
        format!("({})", self.switch(variants, original, ['(', ')']))
    }

    fn statement_switch(&self, variants: &[Variant], original: &str, _: &str) -> String {
        self.switch(variants, original, ['{', '}'])
    }

    /// A switch is decided at run time, so it cannot stand where the compiler needs a constant.
    fn forbids_switches(&self, syntax: &Syntax, node: Node) -> bool {
        let says_const = |child: Node| {
            child.kind() == "function_modifiers" && syntax.text(child).contains("const")
        };
        match node.kind() {
            "const_item" | "static_item" | "const_block" | "match_pattern" | "attribute_item"
            | "macro_definition" => true,
            "function_item" => children(node).into_iter().any(says_const),
            // The length of an array.
            _ => node
                .parent()
                .is_some_and(|parent| parent.child_by_field_name("length") == Some(node)),
        }
    }

    /// What a `for` runs over, with the text that runs over it backwards. `None` unless that is a
    /// range, or ends in `.rev()`.
    fn reversed_loop_header<'t>(
        &self,
        syntax: &Syntax,
        whole_loop: Node<'t>,
    ) -> Option<Vec<(Node<'t>, String)>> {
        let items = whole_loop.child_by_field_name("value")?;
        let text = syntax.text(items);
        let backwards = match text.strip_suffix(".rev()") {
            Some(forwards) => forwards.into(),
            None if items.kind() == "range_expression" => format!("({text}).rev()"),
            None => return None,
        };
        Some(vec![(items, backwards)])
    }
}

impl Rust {
    /// A `match` whose arms hold their code between `open` and `close`. The original comes first,
    /// so that it sets the type, and the compiler blames an edit that has another type.
    fn switch(&self, variants: &[Variant], original: &str, [open, close]: [char; 2]) -> String {
        let ids: Vec<String> = variants.iter().map(|(id, _)| id.to_string()).collect();
        let is_unedited = format!("!matches!(judge_edit, {})", ids.join("|"));
        let mut arms = format!("judge_edit if {is_unedited} => {open}{original}{close}, ");
        for (id, code) in variants {
            arms += &format!("{id} => {open}{code}{close},");
        }
        let active = self.active_edit_expression();
        // The last arm is never taken, and `loop {}` has any type.
        format!("match {active} {{ {arms} _ => loop {{}} }}")
    }
}
