//! Finds the function in a C++ file, and writes the `main` that calls it.

use tree_sitter::Node;

use super::{Cpp, FILE};
use crate::language::declared::{Declared, read_type};
use crate::language::syntax::{Syntax, ancestors, children_of, descendants};
use crate::language::{Definition, Functions};
use crate::model::types::Type;
use crate::schema::signature::Signature;

impl Functions for Cpp {
    fn find(&self, syntax: &Syntax, signature: &Signature) -> Option<Definition> {
        let function = function(syntax, signature)?;
        Some(Definition {
            returns_value: syntax.field(function, "type") != "void",
        })
    }

    fn declarations(&self, syntax: &Syntax, name: &str) -> Vec<Declared> {
        let param = |node| {
            (
                syntax
                    .field(node, "declarator")
                    .trim_matches(['&', '*', ' '])
                    .into(),
                read_type(syntax.field(node, "type")),
            )
        };
        let declare = |function| {
            Some(Declared {
                params: children_of(declarator(function)?, "parameters")
                    .into_iter()
                    .map(param)
                    .collect(),
                returns: read_type(syntax.field(function, "type")),
                is_void: syntax.field(function, "type") == "void",
            })
        };
        namesakes(syntax, name)
            .into_iter()
            .filter_map(declare)
            .collect()
    }

    fn stdin_pattern(&self) -> &'static str {
        r"\b(cin|scanf|getchar\w*|gets|stdin|STDIN_FILENO|i?fstream|fopen)\b|\bread\s*\(\s*0"
    }

    fn starter(&self, signature: &Signature) -> String {
        let changed = signature
            .result
            .map(|index| &signature.schema.params[index])
            .filter(|it| it.ty.node().is_none());
        let mark = |name: &str| {
            if changed.is_some_and(|it| it.name == name) {
                "&"
            } else {
                ""
            }
        };
        let params = signature.spell_params(|param| {
            format!(
                "{}{} {}",
                spell(param.ty, ""),
                mark(&param.name),
                param.name
            )
        });
        let (returns, body) = signature
            .return_type()
            .map_or(("void".into(), "return;"), |ty| {
                (spell(ty, ""), "return {};")
            });
        let head = format!("{returns} {}({params})", signature.name).replace("struct ", "");
        format!(
            "#include <string>\n#include <vector>\n\nusing namespace std;\n\n{head} {{\n    {body}\n}}\n"
        )
    }
}

pub const NODES: [&str; 2] = [
    "struct ListNode { int val; ListNode *next; ListNode(int val = 0, ListNode *next = nullptr) : val(val), next(next) {} };",
    "struct TreeNode { int val; TreeNode *left, *right; \
     TreeNode(int val = 0, TreeNode *left = nullptr, TreeNode *right = nullptr) : val(val), left(left), right(right) {} };",
];

fn spell(ty: Type, namespace: &str) -> String {
    let string = &format!("{namespace}string");
    let names = [
        "int",
        "long long",
        "double",
        "bool",
        string,
        "char",
        "struct ListNode*",
        "struct TreeNode*",
    ];
    ty.spell(names, &format!("{namespace}vector<"), ">")
}

pub fn declarator(function: Node) -> Option<Node> {
    descendants(function.child_by_field_name("declarator")?)
        .find(|node| node.kind() == "function_declarator")
}

pub fn namesakes<'t>(syntax: &'t Syntax, name: &str) -> Vec<Node<'t>> {
    let is_named =
        |declarator| syntax.field(declarator, "declarator").rsplit("::").next() == Some(name);
    syntax
        .all(&["function_definition"])
        .into_iter()
        .filter(|&function| declarator(function).is_some_and(is_named))
        .collect()
}

fn function<'t>(syntax: &'t Syntax, signature: &Signature) -> Option<Node<'t>> {
    namesakes(syntax, &signature.name)
        .into_iter()
        .find(|&function| {
            let params = declarator(function)
                .map(|node| children_of(node, "parameters"))
                .unwrap_or_default();
            let required = params
                .iter()
                .filter(|param| param.kind() == "parameter_declaration")
                .count();
            (required..=params.len()).contains(&signature.schema.params.len())
        })
}

pub fn main(text: &str, signature: &Signature) -> String {
    let syntax = Syntax::parse(text, tree_sitter_cpp::LANGUAGE);
    let function = function(&syntax, signature);
    let written = function
        .and_then(declarator)
        .map_or(&*signature.name, |node| syntax.field(node, "declarator"));
    let outer: Vec<Node> = function.into_iter().flat_map(ancestors).collect();
    let scopes = [
        "class_specifier",
        "struct_specifier",
        "namespace_definition",
    ];
    let names = outer
        .iter()
        .rev()
        .filter(|node| scopes.contains(&node.kind()))
        .map(|&scope| syntax.field(scope, "name"));
    let path = names
        .filter(|name| !name.is_empty())
        .chain([written])
        .collect::<Vec<_>>()
        .join("::");
    let in_class =
        outer.iter().any(|node| scopes[..2].contains(&node.kind())) || written.contains("::");
    let callee = match path.rsplit_once("::") {
        Some((class, name)) if in_class => format!("(new {class}())->{name}"),
        _ => format!("::{path}"),
    };
    // The function's own parameter types are known only when its address is unambiguous.
    let is_plain = namesakes(&syntax, &signature.name).len() == 1
        && outer
            .iter()
            .all(|node| node.kind() != "template_declaration");
    let usual: String = signature
        .schema
        .params
        .iter()
        .enumerate()
        .map(|(index, param)| {
            format!(
                "using judge_usual_{index} = {};\n",
                spell(param.ty, "std::")
            )
        })
        .collect();
    let (mut reads, mut arguments) = (String::new(), Vec::new());
    for index in 0..signature.schema.params.len() {
        let ty = if is_plain {
            format!("decltype(judge_driver::parameter<{index}>(&{path}))")
        } else {
            format!("judge_usual_{index}")
        };
        reads += &format!("    auto judge_{index} = judge_driver::read<{ty}>();\n");
        arguments.push(format!("judge_{index}"));
    }
    let call = format!("{callee}({})", arguments.join(", "));
    let answer = signature.result.map_or(call.clone(), |index| {
        format!("((void){call}, judge_{index})")
    });
    format!(
        "#include \"judge_driver.hpp\"\n{usual}#define main judge_unused_main\n#include \"{FILE}\"\n#undef main\n\
         signed main() {{\n{reads}    judge_driver::finish({answer});\n}}\n"
    )
}
