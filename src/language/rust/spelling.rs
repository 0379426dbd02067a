//! Edits, as Rust spells them. `edits.rs` is the crate `judge_edits` of such a build.

use tree_sitter::Node;

use super::Rust;
use crate::language::syntax::{Syntax, children};
use crate::language::{Spelling, Variant};

impl Spelling for Rust {
    fn chosen(&self) -> &'static str {
        "judge_edits::chosen()"
    }

    fn tick(&self) -> &'static str {
        "judge_edits::tick();"
    }

    fn choice_of_values(&self, variants: &[Variant], original: &str) -> String {
        format!("({})", self.choice(variants, original, ['(', ')']))
    }

    fn choice_of_statements(&self, variants: &[Variant], original: &str, _: &str) -> String {
        self.choice(variants, original, ['{', '}'])
    }

    fn is_constant(&self, syntax: &Syntax, node: Node) -> bool {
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

    fn reversed<'t>(&self, syntax: &Syntax, repeated: Node<'t>) -> Option<Vec<(Node<'t>, String)>> {
        let items = repeated.child_by_field_name("value")?;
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
    /// A `match` whose arms hold their code between `open` and `close`. The original comes first, so that
    /// it sets the type, and the compiler blames an edit that has another type.
    fn choice(&self, variants: &[Variant], original: &str, [open, close]: [char; 2]) -> String {
        let ids: Vec<String> = variants.iter().map(|(id, _)| id.to_string()).collect();
        let is_unedited = format!("!matches!(judge_edit, {})", ids.join("|"));
        let mut arms = format!("judge_edit if {is_unedited} => {open}{original}{close}, ");
        for (id, code) in variants {
            arms += &format!("{id} => {open}{code}{close},");
        }
        // The last arm is never taken, and `loop {}` has any type.
        format!("match {} {{ {arms} _ => loop {{}} }}", self.chosen())
    }
}
