//! Finds the problem's function in a TypeScript file, and writes a starter for it.
//!
//! On Programmers and LeetCode a submission is only a function, which the judge's *driver* calls.
//! The problem's `Signature` gives its name and types. A *starter* is a file in which it does
//! nothing yet.

use super::TypeScript;
use super::erase::erased;
use crate::language::declared::{Declared, read_node_type};
use crate::language::functions::{Definition, Functions};
use crate::language::javascript::{self, JavaScript};
use crate::language::syntax::{Syntax, children_of};
use crate::model::types::Type;
use crate::schema::signature::Signature;

impl Functions for TypeScript {
    fn find_definition(&self, syntax: &Syntax, signature: &Signature) -> Option<Definition> {
        let text = erased(syntax);
        let syntax = Syntax::parse(&text, tree_sitter_javascript::LANGUAGE);
        JavaScript.find_definition(&syntax, signature)
    }

    /// The types from which `judge import` drafts a signature. Only `ListNode` and `TreeNode` are
    /// read, since the other types do not tell an `int` from a `long`, or a character from a
    /// string.
    fn declarations(&self, syntax: &Syntax, name: &str) -> Vec<Declared> {
        let Some(function) = javascript::function::function(syntax, name) else {
            return Vec::new();
        };
        let mut params = Vec::new();
        for param in children_of(function, "parameters") {
            let ty = read_node_type(syntax.field(param, "type"));
            params.push((syntax.field(param, "pattern").into(), ty));
        }
        let annotation = syntax.field(function, "return_type");
        let returns = annotation.trim_start_matches([':', ' ']);
        vec![Declared {
            params,
            returns: read_node_type(returns),
            is_void: returns == "void",
        }]
    }

    /// Whether the code reads standard input or opens a file, as a whole program would.
    fn reads_input(&self, code: &str) -> bool {
        JavaScript.reads_input(code)
    }

    fn starter(&self, signature: &Signature) -> String {
        let name = &signature.name;
        let params =
            signature.spell_params(|param| format!("{}: {}", param.name, type_name(param.ty)));
        let (returns, value) = match signature.return_type() {
            Some(ty) => (type_name(ty), ty.blank(["[]", "false", "null"])),
            None => ("void".into(), "undefined"),
        };
        format!("function {name}({params}): {returns} {{\n  return {value};\n}}\n")
    }
}

/// A problem's type as this language writes it. `names` has one entry for each innermost type.
fn type_name(ty: Type) -> String {
    let list = "(ListNode | null)";
    let tree = "(TreeNode | null)";
    let names = [
        "number", "number", "number", "boolean", "string", "string", list, tree,
    ];
    let spelt = ty.spell(names, "", "[]");
    // Only an array of nodes needs the parentheses.
    match ty.node() {
        Some(_) => spelt.replace(['(', ')'], ""),
        None => spelt,
    }
}
