//! Edits, as Rust spells them.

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
        format!("({})", self.arms(variants, original, ['(', ')']))
    }

    fn choice_of_statements(&self, variants: &[Variant], original: &str, _: &str) -> String {
        self.arms(variants, original, ['{', '}'])
    }

    fn is_constant(&self, syntax: &Syntax, node: Node) -> bool {
        let says_const = |child: Node| {
            child.kind() == "function_modifiers" && syntax.text(child).contains("const")
        };
        match node.kind() {
            "const_item" | "static_item" | "const_block" | "match_pattern" | "attribute_item"
            | "macro_definition" => true,
            "function_item" => children(node).into_iter().any(says_const),
            _ => {
                node.parent()
                    .and_then(|parent| parent.child_by_field_name("length"))
                    == Some(node)
            }
        }
    }

    fn reversed<'t>(&self, syntax: &Syntax, header: Node<'t>) -> Option<Vec<(Node<'t>, String)>> {
        let items = header.child_by_field_name("value")?;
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
    /// The original comes first, so that it sets the type and an edit of another type gets the blame.
    fn arms(&self, variants: &[Variant], original: &str, [open, close]: [char; 2]) -> String {
        let ids: Vec<String> = variants.iter().map(|(id, _)| id.to_string()).collect();
        let arms: String = variants
            .iter()
            .map(|(id, code)| format!("{id} => {open}{code}{close},"))
            .collect();
        format!(
            "match {} {{ judge_edit if !matches!(judge_edit, {}) => {open}{original}{close}, {arms} _ => loop {{}} }}",
            self.chosen(),
            ids.join("|")
        )
    }
}
