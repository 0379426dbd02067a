//! Finds the function in a Python file.

use tree_sitter::Node;

use super::Python;
use crate::language::declared::{Declared, read_node_type};
use crate::language::syntax::{Syntax, ancestors, children_of, descendants};
use crate::language::{Definition, Functions};
use crate::model::types::Type;
use crate::schema::signature::Signature;

impl Functions for Python {
    fn find(&self, syntax: &Syntax, signature: &Signature) -> Option<Definition> {
        definition(syntax, signature).map(|(_, returns_value)| Definition { returns_value })
    }

    fn declarations(&self, syntax: &Syntax, name: &str) -> Vec<Declared> {
        let functions = syntax
            .all(&["function_definition"])
            .into_iter()
            .filter(|&function| syntax.field(function, "name") == name);
        let declare = |function: Node| {
            // Python 2's files have their types in a docstring.
            let spelling = |node: Node, field, tag: &str| match syntax.field(node, field) {
                "" => syntax
                    .text(function)
                    .lines()
                    .find_map(|line| line.trim().strip_prefix(tag))
                    .unwrap_or(""),
                annotation => annotation,
            };
            let param = |node: Node| {
                let name = syntax.text(node.named_child(0).unwrap_or(node));
                (
                    name.to_owned(),
                    read_node_type(spelling(node, "type", &format!(":type {name}:"))),
                )
            };
            let params = children_of(function, "parameters")
                .into_iter()
                .map(param)
                .filter(|(name, _)| name != "self");
            let returns = spelling(function, "return_type", ":rtype:");
            Declared {
                params: params.collect(),
                returns: read_node_type(returns),
                is_void: returns.trim().starts_with("None"),
            }
        };
        functions.map(declare).collect()
    }

    fn stdin_pattern(&self) -> &'static str {
        r"\binput\s*\(|\bstdin\b|\bfileinput\b|\bopen\s*\(|\bread\s*\(\s*0\b|\bread_text\b"
    }

    fn starter(&self, signature: &Signature) -> String {
        let names = [
            "int",
            "int",
            "float",
            "bool",
            "str",
            "str",
            "Optional[ListNode]",
            "Optional[TreeNode]",
        ];
        let spell = |ty: Type| ty.spell(names, "list[", "]");
        let params = signature.spell_params(|param| format!("{}: {}", param.name, spell(param.ty)));
        let (returns, nothing) = signature
            .return_type()
            .map_or(("None".into(), "None"), |ty| {
                (spell(ty), ty.blank(["[]", "False", "None"]))
            });
        format!(
            "def {}({params}) -> {returns}:\n    return {nothing}\n",
            signature.name
        )
    }
}

/// The function or the assignment that counts, and whether it returns a value.
pub fn definition<'t>(syntax: &'t Syntax, signature: &Signature) -> Option<(Node<'t>, bool)> {
    let named = |node: Node, field| syntax.field(node, field) == signature.name;
    let is_outermost =
        |node: Node| !ancestors(node).any(|outer| outer.kind() == "function_definition");
    syntax
        .all(&["function_definition", "assignment"])
        .into_iter()
        .rev()
        .find_map(|node| {
            if named(node, "left") && is_outermost(node) {
                let value = node.child_by_field_name("right")?;
                return matches!(value.kind(), "lambda" | "identifier" | "attribute")
                    .then_some((node, true));
            }
            let returns = || {
                descendants(node).any(|inner| {
                    inner.kind() == "return_statement" && inner.named_child_count() > 0
                })
            };
            (named(node, "name")
                && is_outermost(node)
                && takes(syntax, node, signature.schema.params.len()))
            .then(|| (node, returns()))
        })
}

fn takes(syntax: &Syntax, function: Node, arity: usize) -> bool {
    let is_method = ancestors(function).any(|outer| outer.kind() == "class_definition");
    let is_static = function
        .prev_named_sibling()
        .is_some_and(|before| syntax.text(before) == "@staticmethod");
    let params = children_of(function, "parameters");
    let params: Vec<&str> = params
        .iter()
        .map(|&param| syntax.text(param))
        .filter(|param| *param != "/")
        .collect();
    let positional = params.iter().take_while(|param| !param.starts_with('*'));
    let required = positional
        .clone()
        .filter(|param| !param.contains('='))
        .count();
    let takes_any = params
        .iter()
        .any(|param| param.len() > 1 && param.starts_with('*') && !param.starts_with("**"));
    let arity = arity + usize::from(is_method && !is_static);
    required <= arity && (takes_any || arity <= positional.count())
}
