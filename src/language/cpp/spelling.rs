//! Edits, as C++ and C spell them. `edits.c` and `edits.h` define `judge_edit` and `judge_tick`.

use tree_sitter::Node;

use crate::language::Spelling;
use crate::language::kinds::Classify;
use crate::language::syntax::{Syntax, ancestors, children, mentions};

/// The two languages differ only in that C has more constants.
pub struct CppSpelling<const IS_C: bool>;

impl<const IS_C: bool> Spelling for CppSpelling<IS_C> {
    fn chosen(&self) -> &'static str {
        "judge_edit"
    }

    fn tick(&self) -> &'static str {
        "judge_tick();"
    }

    fn is_constant(&self, syntax: &Syntax, node: Node) -> bool {
        let says = |words| {
            let mut parts = children(node).into_iter();
            parts.any(|part| part.child_count() <= 1 && mentions(syntax.text(part), words))
        };
        match node.kind() {
            "template_argument_list"
            | "enumerator"
            | "preproc_def"
            | "static_assert_declaration" => true,
            "function_definition" => says("constexpr consteval"),
            "declaration" | "field_declaration" => {
                // A constant number may be the size of an array.
                let is_number = !syntax.text(node).contains(['[', '(', '&']);
                let is_global =
                    || ancestors(node).all(|outer| outer.kind() != "compound_statement");
                // C works out the first value of a global or a static variable as it compiles.
                says("constexpr")
                    || (says("const") && is_number)
                    || (IS_C && (is_global() || says("static")))
            }
            // The length of an array, or the label of a `case`.
            _ => match node.parent() {
                Some(parent) if parent.kind() == "case_statement" => node.is_field(&["value"]),
                Some(parent) => parent.child_by_field_name("size") == Some(node),
                None => false,
            },
        }
    }

    fn zeroing(&self, name: &str) -> Option<String> {
        Some(format!("__builtin_memset({name}, 0, sizeof {name});"))
    }

    fn wider(&self, ty: &str) -> Option<&'static str> {
        (ty == "int").then_some("long long")
    }
}
