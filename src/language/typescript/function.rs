//! Finds the function in a TypeScript file.

use super::erase::erased;
use super::{JavaScript, TypeScript};
use crate::language::declared::{Declared, read_node_type};
use crate::language::syntax::{Syntax, children_of};
use crate::language::{Definition, Functions};
use crate::model::types::Type;
use crate::schema::signature::Signature;

impl Functions for TypeScript {
    fn find(&self, syntax: &Syntax, signature: &Signature) -> Option<Definition> {
        JavaScript.find(
            &Syntax::parse(&erased(syntax), tree_sitter_javascript::LANGUAGE),
            signature,
        )
    }

    fn declarations(&self, syntax: &Syntax, name: &str) -> Vec<Declared> {
        let param = |node| {
            (
                syntax.field(node, "pattern").into(),
                read_node_type(syntax.field(node, "type")),
            )
        };
        let declare = |function| {
            let returns = syntax
                .field(function, "return_type")
                .trim_start_matches([':', ' ']);
            let params = children_of(function, "parameters")
                .into_iter()
                .map(param)
                .collect();
            Declared {
                params,
                returns: read_node_type(returns),
                is_void: returns == "void",
            }
        };
        crate::language::javascript::function::function(syntax, name)
            .map(declare)
            .into_iter()
            .collect()
    }

    fn stdin_pattern(&self) -> &'static str {
        JavaScript.stdin_pattern()
    }

    fn starter(&self, signature: &Signature) -> String {
        let names = [
            "number",
            "number",
            "number",
            "boolean",
            "string",
            "string",
            "(ListNode | null)",
            "(TreeNode | null)",
        ];
        let spell = |ty: Type| {
            let spelt = ty.spell(names, "", "[]");
            if ty.node().is_some() {
                spelt.replace(['(', ')'], "")
            } else {
                spelt
            }
        };
        let params = signature.spell_params(|param| format!("{}: {}", param.name, spell(param.ty)));
        let (returns, nothing) = signature
            .return_type()
            .map_or(("void".into(), "undefined"), |ty| {
                (spell(ty), ty.blank(["[]", "false", "null"]))
            });
        format!(
            "function {}({params}): {returns} {{\n  return {nothing};\n}}\n",
            signature.name
        )
    }
}
