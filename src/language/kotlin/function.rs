//! Finds the function in a Kotlin file, and the class that it is compiled into.

use regex::regex;
use tree_sitter::Node;

use super::Kotlin;
use crate::language::declared::{Declared, read_type};
use crate::language::syntax::{Syntax, ancestors, children};
use crate::language::{Definition, Functions};
use crate::model::types::Type;
use crate::schema::signature::Signature;

/// Holds the functions of `submission.kt` that are in no class.
const FILE_CLASS: &str = "SubmissionKt";

impl Functions for Kotlin {
    fn find(&self, syntax: &Syntax, signature: &Signature) -> Option<Definition> {
        let function = function(syntax, &signature.name, Some(signature.schema.params.len()))?;
        Some(Definition {
            returns_value: return_type(syntax, function) != Some("Unit"),
        })
    }

    fn declarations(&self, syntax: &Syntax, name: &str) -> Vec<Declared> {
        let param = |node| {
            let (name, ty) = syntax.text(node).split_once(':').unwrap_or_default();
            (name.trim().into(), read_type(ty))
        };
        let declare = |function| {
            let (params, returns) = (
                parameters(function).into_iter().map(param).collect(),
                return_type(syntax, function),
            );
            Declared {
                params,
                returns: returns.and_then(read_type),
                is_void: returns == Some("Unit"),
            }
        };
        function(syntax, name, None)
            .map(declare)
            .into_iter()
            .collect()
    }

    fn stdin_pattern(&self) -> &'static str {
        r"System\s*\.\s*`in`|\bread(ln|lnOrNull|Line)\s*\(|\bFile(Reader|InputStream)?\s*\("
    }

    fn starter(&self, signature: &Signature) -> String {
        let params = signature.spell_params(|param| format!("{}: {}", param.name, spell(param.ty)));
        let returns = signature
            .return_type()
            .map(|ty| format!(": {}", spell(ty)))
            .unwrap_or_default();
        format!(
            "class Solution {{\n    fun {}({params}){returns} {{\n        TODO()\n    }}\n}}\n",
            signature.name
        )
    }
}

fn spell(ty: Type) -> String {
    let names = [
        "Int",
        "Long",
        "Double",
        "Boolean",
        "String",
        "Char",
        "ListNode?",
        "TreeNode?",
    ];
    regex!("Array<(Int|Long|Double|Boolean|Char)>")
        .replace(&ty.spell(names, "Array<", ">"), "${1}Array")
        .into()
}

fn child<'t>(node: Node<'t>, kind: &str) -> Option<Node<'t>> {
    children(node)
        .into_iter()
        .find(|child| child.kind() == kind)
}

fn parameters(function: Node) -> Vec<Node> {
    let all = child(function, "function_value_parameters")
        .map(children)
        .unwrap_or_default();
    all.into_iter()
        .filter(|node| node.kind() == "parameter")
        .collect()
}

/// `None` where it is inferred.
fn return_type<'t>(syntax: &Syntax<'t>, function: Node) -> Option<&'t str> {
    let next = child(function, "function_value_parameters")?.next_named_sibling()?;
    match next.kind() {
        "function_body" => syntax.text(next).starts_with('{').then_some("Unit"),
        _ => Some(syntax.text(next)),
    }
}

/// Of several, the one in `Solution`, then the least deeply nested.
fn function<'t>(syntax: &'t Syntax, name: &str, arity: Option<usize>) -> Option<Node<'t>> {
    let candidates = syntax
        .all(&["function_declaration"])
        .into_iter()
        .filter(|&function| {
            syntax.field(function, "name") == name
                && arity.is_none_or(|arity| parameters(function).len() == arity)
                && ancestors(function).all(|outer| outer.kind() != "function_declaration")
        });
    candidates.min_by_key(|&function| {
        (
            classes(syntax, function) != ["Solution"],
            ancestors(function).count(),
        )
    })
}

/// Those around a function, outermost first.
fn classes<'t>(syntax: &Syntax<'t>, function: Node) -> Vec<&'t str> {
    let name = |outer: Node| match outer.kind() {
        "class_declaration" | "object_declaration" => Some(syntax.field(outer, "name")),
        "companion_object" => Some("Companion"),
        _ => None,
    };
    ancestors(function)
        .filter_map(name)
        .collect::<Vec<_>>()
        .into_iter()
        .rev()
        .collect()
}

/// The binary name of the class that has the function, or else `main`. A backquote stands for a space in it.
pub fn class_of(syntax: &Syntax, signature: Option<&Signature>) -> String {
    let found = match signature {
        Some(signature) => function(syntax, &signature.name, Some(signature.schema.params.len())),
        None => function(syntax, "main", None),
    };
    let mut classes = found
        .map(|function| classes(syntax, function))
        .unwrap_or_default();
    // `@JvmStatic` puts a companion's `main` in its owner.
    classes.retain(|class| signature.is_some() || *class != "Companion");
    let unseen = found.is_none() && signature.is_some();
    let class = if classes.is_empty() {
        String::from(if unseen { "Solution" } else { FILE_CLASS })
    } else {
        classes.join("$")
    };
    let code = syntax.without_comments();
    let package = regex!(r"(?m)^\s*package\s+([^;\n]*[^;\s])")
        .captures(&code)
        .map(|found| format!("{}.", &found[1]));
    (package.unwrap_or_default() + &class)
        .replace('`', "")
        .replace(' ', "`")
}
