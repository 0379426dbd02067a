//! Finds the problem's function in a Python file, and writes a starter for it.
//!
//! On Programmers and LeetCode a submission is only a function, which the judge's *driver* calls.
//! The problem's `Signature` gives its name and types. A *starter* is a file in which it does
//! nothing yet.

use regex::regex;
use tree_sitter::Node;

use super::Python;
use crate::language::declared::{Declared, read_node_type};
use crate::language::functions::{Definition, Functions};
use crate::language::syntax::{Syntax, children_of, enclosing, returns_value};
use crate::model::types::Type;
use crate::schema::signature::Signature;

impl Functions for Python {
    fn find_definition(&self, syntax: &Syntax, signature: &Signature) -> Option<Definition> {
        let node = definition(syntax, signature)?;
        // What an assigned name returns is unknown, so it is taken to give the answer.
        let returns_value = node.kind() == "assignment" || returns_value(node);
        Some(Definition { returns_value })
    }

    /// The types from which `judge import` drafts a signature. Only `ListNode` and `TreeNode` are
    /// read, since the other types do not tell an `int` from a `long`, or a character from a
    /// string.
    fn declarations(&self, syntax: &Syntax, name: &str) -> Vec<Declared> {
        let mut declarations = Vec::new();
        for function in syntax.all_named(&["function_definition"], name) {
            // LeetCode's files for Python 2 have their types in a docstring, each after a tag.
            let type_of = |node, field, tag: &str| match syntax.field(node, field) {
                "" => {
                    let mut lines = syntax.text(function).lines();
                    let tagged = lines.find_map(|line| line.trim().strip_prefix(tag));
                    tagged.unwrap_or("")
                }
                annotation => annotation,
            };
            let mut params = Vec::new();
            for param in children_of(function, "parameters") {
                let name = syntax.text(param.named_child(0).unwrap_or(param));
                if name != "self" {
                    let ty = type_of(param, "type", &format!(":type {name}:"));
                    params.push((name.into(), read_node_type(ty)));
                }
            }
            let returns = type_of(function, "return_type", ":rtype:");
            declarations.push(Declared {
                params,
                returns: read_node_type(returns),
                is_void: returns.trim().starts_with("None"),
            });
        }
        declarations
    }

    /// Whether the code reads standard input or opens a file, as a whole program would.
    fn reads_input(&self, code: &str) -> bool {
        regex!(r"\binput\s*\(|\bstdin\b|\bfileinput\b|\bopen\s*\(|\bread\s*\(\s*0\b|\bread_text\b")
            .is_match(code)
    }

    fn starter(&self, signature: &Signature) -> String {
        let name = &signature.name;
        let params =
            signature.spell_params(|param| format!("{}: {}", param.name, type_name(param.ty)));
        let (returns, value) = match signature.return_type() {
            Some(ty) => (type_name(ty), ty.blank(["[]", "False", "None"])),
            None => ("None".into(), "None"),
        };
        format!("def {name}({params}) -> {returns}:\n    return {value}\n")
    }
}

/// A problem's type as this language writes it. `names` has one entry for each innermost type.
fn type_name(ty: Type) -> String {
    let list = "Optional[ListNode]";
    let tree = "Optional[TreeNode]";
    let names = ["int", "int", "float", "bool", "str", "str", list, tree];
    ty.spell(names, "list[", "]")
}

/// The last `def` of the function that takes the arguments, or an assignment such as
/// `solution = lambda …`. Neither may be inside another function.
pub fn definition<'t>(syntax: &'t Syntax, signature: &Signature) -> Option<Node<'t>> {
    let fits = |node: Node| {
        if node.kind() == "function_definition" {
            return syntax.field(node, "name") == signature.name
                && accepts_arguments(syntax, node, signature.schema.params.len());
        }
        let value = node.child_by_field_name("right").map(|value| value.kind());
        syntax.field(node, "left") == signature.name
            && matches!(value, Some("lambda" | "identifier" | "attribute"))
    };
    let nodes = syntax.all(&["function_definition", "assignment"]);
    nodes
        .into_iter()
        .rfind(|&node| fits(node) && enclosing(node, &["function_definition"]).is_none())
}

/// Whether a function or a method can be called with this many positional arguments.
fn accepts_arguments(syntax: &Syntax, function: Node, arguments: usize) -> bool {
    let decorator = function.prev_named_sibling().map(|node| syntax.text(node));
    let takes_self =
        enclosing(function, &["class_definition"]).is_some() && decorator != Some("@staticmethod");
    let given = arguments + usize::from(takes_self);
    let mut fewest = 0;
    let mut most = 0;
    for param in children_of(function, "parameters") {
        match syntax.text(param) {
            "/" => {}
            // Only keywords can reach the parameters after a star.
            "*" => break,
            param if param.starts_with("**") => break,
            param if param.starts_with('*') => return fewest <= given,
            param => {
                most += 1;
                fewest += usize::from(!param.contains('='));
            }
        }
    }
    (fewest..=most).contains(&given)
}
