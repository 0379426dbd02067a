//! Finds the problem's function in a Rust file, and writes a starter for it and the `main` that
//! calls it.
//!
//! On Programmers and LeetCode a submission is only a function, which the judge's *driver* calls.
//! The problem's `Signature` gives its name and types. A *starter* is a file in which it does
//! nothing yet. If the signature has a `result`, the answer is the argument of that index, as the
//! call leaves it.

use regex::regex;
use tree_sitter::Node;

use super::Rust;
use crate::language::declared::{Declared, read_type};
use crate::language::functions::{Definition, Functions};
use crate::language::nodes::NodeDefinitions;
use crate::language::syntax::{
    Edits, Syntax, ancestors, children_of, children_of_kind, enclosing, mentions,
};
use crate::model::types::{Linked, Type};
use crate::schema::signature::Signature;

const NODES: NodeDefinitions = NodeDefinitions {
    list: "#[derive(PartialEq, Eq, Clone, Debug)] \
        pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> } \
        impl ListNode { pub fn new(val: i32) -> Self { Self { val, next: None } } }",
    tree: "#[derive(PartialEq, Eq, Debug)] pub struct TreeNode { pub val: i32, \
        pub left: Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>, \
        pub right: Option<std::rc::Rc<std::cell::RefCell<TreeNode>>> } \
        impl TreeNode { pub fn new(val: i32) -> Self { Self { val, left: None, right: None } } }",
};

/// The expression that reads the next argument, as whichever type is wanted of it.
const NEXT_ARGUMENT: &str = "judge_arguments.next()";

impl Functions for Rust {
    fn find_definition(&self, syntax: &Syntax, signature: &Signature) -> Option<Definition> {
        let function = function(syntax, signature)?;
        let returns_value = function.child_by_field_name("return_type").is_some();
        Some(Definition { returns_value })
    }

    /// The types that the file gives a function of this name, from which `judge import` drafts a
    /// signature.
    fn declarations(&self, syntax: &Syntax, name: &str) -> Vec<Declared> {
        let mut declarations = Vec::new();
        for function in syntax.all_named(&["function_item"], name) {
            let mut params = Vec::new();
            for param in parameters(function, "parameter") {
                let ty = read_type(syntax.field(param, "type"));
                params.push((syntax.field(param, "pattern").into(), ty));
            }
            let returns = syntax.field(function, "return_type");
            declarations.push(Declared {
                params,
                returns: read_type(returns),
                is_void: returns.is_empty(),
            });
        }
        declarations
    }

    /// Whether the code reads standard input or opens a file, as a whole program would.
    fn reads_input(&self, code: &str) -> bool {
        regex!(r"stdin|\bFile::open\b|\bfs::read").is_match(code)
    }

    fn starter(&self, signature: &Signature) -> String {
        let mut params = Vec::new();
        for (index, param) in signature.schema.params.iter().enumerate() {
            let is_changed = signature.result == Some(index);
            let borrow = if is_changed { "&mut " } else { "" };
            params.push(format!("{}: {borrow}{}", param.name, type_name(param.ty)));
        }
        let mut starter = String::new();
        if signature.uses(Linked::Tree) {
            starter += "use std::cell::RefCell;\nuse std::rc::Rc;\n\n";
        }
        starter += &format!("fn {}({})", signature.name, params.join(", "));
        if let Some(ty) = signature.return_type() {
            starter += &format!(" -> {}", type_name(ty));
        }
        starter + " {\n    Default::default()\n}\n"
    }
}

/// A problem's type as this language writes it. `names` has one entry for each innermost type.
fn type_name(ty: Type) -> String {
    let list = "Option<Box<ListNode>>";
    let tree = "Option<Rc<RefCell<TreeNode>>>";
    let names = ["i32", "i64", "f64", "bool", "String", "char", list, tree];
    ty.spell(names, "Vec<", ">")
}

/// A function's parameters of one kind: `parameter`, or `self_parameter` for its receiver.
fn parameters<'t>(function: Node<'t>, kind: &str) -> Vec<Node<'t>> {
    let list = function.child_by_field_name("parameters");
    list.map_or(Vec::new(), |list| children_of_kind(list, kind))
}

/// The least deeply nested function that fits the signature and is inside no other function.
fn function<'t>(syntax: &'t Syntax, signature: &Signature) -> Option<Node<'t>> {
    // LeetCode spells `twoSum` as `two_sum` in Rust.
    let is_camel_case = signature.name.contains(char::is_uppercase);
    let letters = |name: &str| name.replace('_', "").to_lowercase();
    let mut functions = syntax.all(&["function_item"]);
    functions.retain(|&function| {
        let name = syntax.field(function, "name");
        (name == signature.name || (is_camel_case && letters(name) == letters(&signature.name)))
            && parameters(function, "parameter").len() == signature.schema.params.len()
            && enclosing(function, &["function_item"]).is_none()
    });
    functions
        .into_iter()
        .min_by_key(|&function| ancestors(function).count())
}

/// `text` with `struct Solution`, `ListNode` and `TreeNode`, where it leaves them for LeetCode to
/// define.
pub fn with_site_types(text: &str) -> String {
    let syntax = Syntax::parse(text, tree_sitter_rust::LANGUAGE);
    let is_for_solution = |&block: &Node| syntax.field(block, "type") == "Solution";
    let is_used = syntax.all(&["impl_item"]).iter().any(is_for_solution);
    let definitions = syntax.all_named(&["struct_item", "enum_item", "type_item"], "Solution");
    let mut completed = text.to_owned();
    if is_used && definitions.is_empty() {
        completed += "\npub struct Solution;\n";
    }
    completed + &NODES.missing_from(&syntax)
}

/// `text` with a `main` that calls the function. The file's own `main`, if it has one, is renamed.
pub fn with_main(text: &str, signature: &Signature) -> String {
    let syntax = Syntax::parse(text, tree_sitter_rust::LANGUAGE);
    let mut edits = Edits::default();
    for function in children_of_kind(syntax.root(), "function_item") {
        if let Some(name) = function.child_by_field_name("name")
            && syntax.text(name) == "main"
        {
            edits.replace(name.byte_range(), "judge_unused_main");
        }
    }
    let mut code = edits.apply(text) + "\n";
    if signature.uses(Linked::List) {
        code += "judge_driver::list!(ListNode);";
    }
    if signature.uses(Linked::Tree) {
        code += "judge_driver::tree!(TreeNode);";
    }
    let call = match function(&syntax, signature) {
        Some(function) => call(&syntax, function, signature),
        // The parser missed the function, so the plainest call is tried.
        None => {
            let arguments = signature.spell_params(|_| NEXT_ARGUMENT.into());
            format!("{}({arguments})", signature.name)
        }
    };
    code + &format!("fn main() {{ judge_driver::run(|judge_arguments| {call}) }}\n")
}

/// An expression that calls `function` and whose value is the answer.
fn call(syntax: &Syntax, function: Node, signature: &Signature) -> String {
    // Nothing can be inferred from a generic type, so such a parameter gets the problem's own.
    let mut generic_words = String::from("impl");
    for generic in children_of(function, "type_parameters") {
        if generic.kind() == "type_parameter" {
            generic_words.extend([" ", syntax.field(generic, "name")]);
        }
    }
    let declared = parameters(function, "parameter");
    let mut arguments = Vec::new();
    for (&declared, param) in declared.iter().zip(&signature.schema.params) {
        let written = syntax.field(declared, "type");
        if mentions(written, &generic_words) {
            let borrow = if written.starts_with('&') {
                "&mut "
            } else {
                ""
            };
            let ty = type_name(param.ty);
            arguments.push(format!("{borrow}judge_arguments.next::<{ty}>()"));
        } else {
            arguments.push(NEXT_ARGUMENT.into());
        }
    }
    let callee = callee(syntax, function);
    let Some(result) = signature.result else {
        return format!("{callee}({})", arguments.join(", "));
    };
    // The argument that holds the answer is kept in a variable, which for a slice is a vector.
    let written = syntax.field(declared[result], "type");
    let mut ty = written.trim_start_matches("&mut").trim().to_owned();
    if let Some(item) = ty.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        ty = format!("Vec<{item}>");
    }
    arguments[result] = format!("{{ judge_result = {NEXT_ARGUMENT}; &mut judge_result }}");
    let arguments = arguments.join(", ");
    format!("{{ let mut judge_result: {ty}; {callee}({arguments}); judge_result }}")
}

/// How `main` names a function: `solve`, `Solution::solve`, or `Solution {}.solve` for a method.
fn callee(syntax: &Syntax, function: Node) -> String {
    let takes_self = !parameters(function, "self_parameter").is_empty();
    let mut path = syntax.field(function, "name").to_owned();
    for outer in ancestors(function) {
        path = match outer.kind() {
            "impl_item" if takes_self => format!("{} {{}}.{path}", syntax.field(outer, "type")),
            "impl_item" => format!("{}::{path}", syntax.field(outer, "type")),
            "mod_item" => format!("{}::{path}", syntax.field(outer, "name")),
            _ => path,
        };
    }
    path
}
