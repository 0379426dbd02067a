//! Edits, as C++ and C spell them.

use tree_sitter::Node;

use crate::language::Spelling;
use crate::language::syntax::{Syntax, ancestors, children, mentions};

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
            children(node)
                .into_iter()
                .any(|it| it.child_count() <= 1 && mentions(syntax.text(it), words))
        };
        let is_global = || !ancestors(node).any(|outer| outer.kind() == "compound_statement");
        let is_field = |name| {
            node.parent()
                .and_then(|parent| parent.child_by_field_name(name))
                == Some(node)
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
                says("constexpr")
                    || (says("const") && is_number)
                    || (IS_C && (is_global() || says("static")))
            }
            _ => {
                is_field("size")
                    || (is_field("value")
                        && node
                            .parent()
                            .is_some_and(|it| it.kind() == "case_statement"))
            }
        }
    }

    fn zeroing(&self, name: &str) -> Option<String> {
        Some(format!("__builtin_memset({name}, 0, sizeof {name});"))
    }

    fn wider(&self, ty: &str) -> Option<&'static str> {
        (ty == "int").then_some("long long")
    }
}
