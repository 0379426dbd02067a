//! Finds the function in a Go file, and writes the `main` that calls it.

use tree_sitter::Node;

use super::Go;
use crate::language::declared::{Declared, read_type};
use crate::language::syntax::{Edits, Syntax, children_of};
use crate::language::{Definition, Functions, nodes};
use crate::model::types::Type;
use crate::schema::signature::Signature;

const NODES: [&str; 2] = [
    "type ListNode struct { Val int; Next *ListNode }",
    "type TreeNode struct { Val int; Left, Right *TreeNode }",
];

impl Functions for Go {
    fn find(&self, syntax: &Syntax, signature: &Signature) -> Option<Definition> {
        let declared = self.declarations(syntax, &signature.name).pop()?;
        (declared.params.len() == signature.schema.params.len()).then_some(Definition {
            returns_value: !declared.is_void,
        })
    }

    fn declarations(&self, syntax: &Syntax, name: &str) -> Vec<Declared> {
        // `m, n int` is one node.
        let params = |group: Node| {
            let ty = read_type(syntax.field(group, "type"));
            group
                .children_by_field_name("name", &mut group.walk())
                .map(|it| (syntax.text(it).into(), ty))
                .collect::<Vec<_>>()
        };
        let declare = |function| {
            let (params, returns) = (
                children_of(function, "parameters")
                    .into_iter()
                    .flat_map(params),
                syntax.field(function, "result"),
            );
            Declared {
                params: params.collect(),
                returns: read_type(returns),
                is_void: returns.is_empty(),
            }
        };
        named(syntax, name).map(declare).into_iter().collect()
    }

    fn stdin_pattern(&self) -> &'static str {
        r"\bos\.(Stdin|Open|ReadFile)\b|\bfmt\.Scan"
    }

    fn starter(&self, signature: &Signature) -> String {
        let spell = |ty: Type| {
            ty.spell(
                [
                    "int",
                    "int64",
                    "float64",
                    "bool",
                    "string",
                    "byte",
                    "*ListNode",
                    "*TreeNode",
                ],
                "[]",
                "",
            )
        };
        let params = signature.spell_params(|param| format!("{} {}", param.name, spell(param.ty)));
        let rest = match signature.return_type() {
            Some(ty) => format!(
                "{} {{\n\treturn {}\n}}",
                spell(ty),
                ty.blank(["nil", "false", "nil"])
            ),
            None => "{\n}".into(),
        };
        format!("func {}({params}) {rest}\n", signature.name)
    }
}

fn named<'t>(syntax: &'t Syntax, name: &str) -> Option<Node<'t>> {
    syntax
        .all(&["function_declaration"])
        .into_iter()
        .find(|&function| syntax.field(function, "name") == name)
}

/// The sites' functions are in no package, and a repository's are in one of their own. No line moves.
pub fn in_package_main(syntax: &Syntax, is_function: bool) -> String {
    let mut edits = Edits::default();
    match syntax.all(&["package_clause"]).first() {
        Some(clause) => edits.replace(clause.byte_range(), "package main"),
        None => edits.insert(0, "package main; "),
    }
    if let Some(name) = named(syntax, "main")
        .and_then(|it| it.child_by_field_name("name"))
        .filter(|_| is_function)
    {
        edits.replace(name.byte_range(), "judgeUnusedMain");
    }
    edits.apply(syntax.source)
}

pub fn main(syntax: &Syntax, Signature { name, result, .. }: &Signature) -> String {
    let (nodes, result) = (
        nodes::missing(syntax, NODES),
        result.map_or(-1, |index| index as isize),
    );
    format!(
        "package main\nimport \"judgedriver\"\n{nodes}func main() {{ judgedriver.Run({name}, {result}) }}\n"
    )
}
