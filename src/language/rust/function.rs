//! Finds the function in a Rust file, and writes the `main` that calls it.

use tree_sitter::Node;

use super::Rust;
use crate::language::declared::{Declared, read_type};
use crate::language::syntax::{Edits, Syntax, ancestors, children, children_of};
use crate::language::{Definition, Functions, nodes};
use crate::model::types::{Linked, Type};
use crate::schema::signature::Signature;

const NODES: [&str; 2] = [
    "#[derive(PartialEq, Eq, Clone, Debug)] pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> } \
     impl ListNode { pub fn new(val: i32) -> Self { Self { val, next: None } } }",
    "#[derive(PartialEq, Eq, Debug)] pub struct TreeNode { pub val: i32, \
     pub left: Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>, pub right: Option<std::rc::Rc<std::cell::RefCell<TreeNode>>> } \
     impl TreeNode { pub fn new(val: i32) -> Self { Self { val, left: None, right: None } } }",
];

impl Functions for Rust {
    fn find(&self, syntax: &Syntax, signature: &Signature) -> Option<Definition> {
        let function = function(syntax, signature)?;
        Some(Definition {
            returns_value: function.child_by_field_name("return_type").is_some(),
        })
    }

    fn declarations(&self, syntax: &Syntax, name: &str) -> Vec<Declared> {
        let param = |node| {
            (
                syntax.field(node, "pattern").into(),
                read_type(syntax.field(node, "type")),
            )
        };
        let functions = syntax
            .all(&["function_item"])
            .into_iter()
            .filter(|&function| syntax.field(function, "name") == name);
        functions
            .map(|function| Declared {
                params: parameters(function).into_iter().map(param).collect(),
                returns: read_type(syntax.field(function, "return_type")),
                is_void: function.child_by_field_name("return_type").is_none(),
            })
            .collect()
    }

    fn stdin_pattern(&self) -> &'static str {
        r"stdin|\bFile::open\b|\bfs::read"
    }

    fn starter(&self, signature: &Signature) -> String {
        let changed = signature
            .result
            .map(|index| &signature.schema.params[index].name);
        let borrow = |name| if changed == Some(name) { "&mut " } else { "" };
        let params: Vec<String> = signature
            .schema
            .params
            .iter()
            .map(|it| format!("{}: {}{}", it.name, borrow(&it.name), spell(it.ty)))
            .collect();
        let returns = signature
            .return_type()
            .map(|ty| format!(" -> {}", spell(ty)))
            .unwrap_or_default();
        let imports = if signature.uses(Linked::Tree) {
            "use std::cell::RefCell;\nuse std::rc::Rc;\n\n"
        } else {
            ""
        };
        format!(
            "{imports}fn {}({}){returns} {{\n    Default::default()\n}}\n",
            signature.name,
            params.join(", ")
        )
    }
}

fn spell(ty: Type) -> String {
    let [list, tree] = ["Option<Box<ListNode>>", "Option<Rc<RefCell<TreeNode>>>"];
    ty.spell(
        ["i32", "i64", "f64", "bool", "String", "char", list, tree],
        "Vec<",
        ">",
    )
}

fn parameters(function: Node) -> Vec<Node> {
    children_of(function, "parameters")
        .into_iter()
        .filter(|node| node.kind() == "parameter")
        .collect()
}

/// LeetCode spells `twoSum` as `two_sum` in Rust.
fn function<'t>(syntax: &'t Syntax, signature: &Signature) -> Option<Node<'t>> {
    let fold = |name: &str| name.replace('_', "").to_lowercase();
    let is_snake_case = |name: &str| {
        signature.name.contains(char::is_uppercase) && fold(name) == fold(&signature.name)
    };
    let candidates = syntax
        .all(&["function_item"])
        .into_iter()
        .filter(|&function| {
            let name = syntax.field(function, "name");
            (name == signature.name || is_snake_case(name))
                && parameters(function).len() == signature.schema.params.len()
                && !ancestors(function).any(|outer| outer.kind() == "function_item")
        });
    candidates.min_by_key(|&function| ancestors(function).count())
}

/// LeetCode declares `struct Solution` and the nodes on the author's behalf.
pub fn with_missing_struct(text: &str) -> String {
    let syntax = Syntax::parse(text, tree_sitter_rust::LANGUAGE);
    let has = |kinds: &[&str], field| {
        syntax
            .all(kinds)
            .into_iter()
            .any(|item| syntax.field(item, field) == "Solution")
    };
    let missing =
        has(&["impl_item"], "type") && !has(&["struct_item", "enum_item", "type_item"], "name");
    [
        text,
        if missing {
            "\npub struct Solution;\n"
        } else {
            ""
        },
        &nodes::missing(&syntax, NODES),
    ]
    .concat()
}

pub fn with_main(text: &str, signature: &Signature) -> String {
    let syntax = Syntax::parse(text, tree_sitter_rust::LANGUAGE);
    let mut edits = Edits::default();
    for item in children(syntax.root())
        .into_iter()
        .filter(|item| item.kind() == "function_item")
    {
        if let Some(name) = item
            .child_by_field_name("name")
            .filter(|&name| syntax.text(name) == "main")
        {
            edits.replace(name.byte_range(), "judge_unused_main");
        }
    }
    let call = match function(&syntax, signature) {
        Some(function) => call(&syntax, function, signature),
        None => format!(
            "{}({})",
            signature.name,
            signature.spell_params(|_| "judge_arguments.next()".into())
        ),
    };
    let kinds = [
        (Linked::List, "judge_driver::list!(ListNode);"),
        (Linked::Tree, "judge_driver::tree!(TreeNode);"),
    ];
    let nodes: String = kinds
        .into_iter()
        .filter(|(kind, _)| signature.uses(*kind))
        .map(|(_, code)| code)
        .collect();
    format!(
        "{}\n{nodes}fn main() {{ judge_driver::run(|judge_arguments| {call}) }}\n",
        edits.apply(text)
    )
}

fn call(syntax: &Syntax, function: Node, signature: &Signature) -> String {
    let mut path = syntax.field(function, "name").to_owned();
    let takes_self = children_of(function, "parameters")
        .iter()
        .any(|node| node.kind() == "self_parameter");
    for outer in ancestors(function) {
        path = match outer.kind() {
            "impl_item" if takes_self => format!("{} {{}}.{path}", syntax.field(outer, "type")),
            "impl_item" => format!("{}::{path}", syntax.field(outer, "type")),
            "mod_item" => format!("{}::{path}", syntax.field(outer, "name")),
            _ => path,
        };
    }
    let generics = children_of(function, "type_parameters");
    let generics: Vec<&str> = generics
        .iter()
        .filter(|node| node.kind() == "type_parameter")
        .map(|&node| syntax.field(node, "name"))
        .collect();
    let arguments = parameters(function)
        .into_iter()
        .zip(&signature.schema.params)
        .map(|(parameter, param)| {
            let written = syntax.field(parameter, "type");
            // Nothing can be inferred from a generic type, so it gets the usual one.
            if written
                .split(|c: char| !c.is_alphanumeric())
                .any(|word| word == "impl" || generics.contains(&word))
            {
                format!(
                    "{}judge_arguments.next::<{}>()",
                    if written.starts_with('&') {
                        "&mut "
                    } else {
                        ""
                    },
                    spell(param.ty)
                )
            } else {
                "judge_arguments.next()".into()
            }
        });
    let mut arguments: Vec<String> = arguments.collect();
    let Some(result) = signature.result else {
        return format!("{path}({})", arguments.join(", "));
    };
    // It is kept here, to be read after the call. A slice is one of a vector.
    let written = syntax
        .field(parameters(function)[result], "type")
        .trim_start_matches("&mut")
        .trim();
    let ty = written
        .strip_prefix('[')
        .and_then(|it| it.strip_suffix(']'))
        .map_or(written.into(), |it| format!("Vec<{it}>"));
    arguments[result] = "{ judge_result = judge_arguments.next(); &mut judge_result }".into();
    format!(
        "{{ let mut judge_result: {ty}; {path}({}); judge_result }}",
        arguments.join(", ")
    )
}
