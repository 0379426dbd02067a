//! Finds the function in a Rust file, and writes the `main` that calls it.

use tree_sitter::Node;

use super::Rust;
use crate::language::declared::{Declared, read_type};
use crate::language::syntax::{Edits, Syntax, ancestors, children, children_of};
use crate::language::{Definition, Functions};
use crate::model::signature::Signature;
use crate::model::types::Type;

impl Functions for Rust {
    fn find(&self, syntax: &Syntax, signature: &Signature) -> Option<Definition> {
        let function = function(syntax, signature)?;
        Some(Definition { returns_value: function.child_by_field_name("return_type").is_some() })
    }

    fn declarations(&self, syntax: &Syntax, name: &str) -> Vec<Declared> {
        let param = |node| (syntax.field(node, "pattern").into(), read_type(syntax.field(node, "type")));
        let functions =
            syntax.all(&["function_item"]).into_iter().filter(|&function| syntax.field(function, "name") == name);
        functions
            .map(|function| Declared {
                params: parameters(function).into_iter().map(param).collect(),
                returns: read_type(syntax.field(function, "return_type")),
            })
            .collect()
    }

    fn stdin_pattern(&self) -> &'static str {
        r"stdin|\bFile::open\b|\bfs::read"
    }

    fn starter(&self, signature: &Signature) -> String {
        let params = signature.spell_params(|param| format!("{}: {}", param.name, spell(param.ty)));
        format!("fn {}({params}) -> {} {{\n    Default::default()\n}}\n", signature.name, spell(signature.returns))
    }
}

fn spell(ty: Type) -> String {
    ty.spell(["i32", "i64", "f64", "bool", "String"], "Vec<", ">")
}

fn parameters(function: Node) -> Vec<Node> {
    children_of(function, "parameters").into_iter().filter(|node| node.kind() == "parameter").collect()
}

/// LeetCode spells `twoSum` as `two_sum` in Rust.
fn function<'t>(syntax: &'t Syntax, signature: &Signature) -> Option<Node<'t>> {
    let fold = |name: &str| name.replace('_', "").to_lowercase();
    let is_snake_case = |name: &str| signature.name.contains(char::is_uppercase) && fold(name) == fold(&signature.name);
    let candidates = syntax.all(&["function_item"]).into_iter().filter(|&function| {
        let name = syntax.field(function, "name");
        (name == signature.name || is_snake_case(name))
            && parameters(function).len() == signature.schema.params.len()
            && !ancestors(function).any(|outer| outer.kind() == "function_item")
    });
    candidates.min_by_key(|&function| ancestors(function).count())
}

/// LeetCode declares `struct Solution` on the author's behalf.
pub fn with_missing_struct(text: &str) -> String {
    let syntax = Syntax::parse(text, tree_sitter_rust::LANGUAGE);
    let has = |kinds: &[&str], field| syntax.all(kinds).into_iter().any(|item| syntax.field(item, field) == "Solution");
    let missing = has(&["impl_item"], "type") && !has(&["struct_item", "enum_item", "type_item"], "name");
    format!("{text}{}", if missing { "\npub struct Solution;\n" } else { "" })
}

pub fn with_main(text: &str, signature: &Signature) -> String {
    let syntax = Syntax::parse(text, tree_sitter_rust::LANGUAGE);
    let mut edits = Edits::default();
    for item in children(syntax.root()).into_iter().filter(|item| item.kind() == "function_item") {
        if let Some(name) = item.child_by_field_name("name").filter(|&name| syntax.text(name) == "main") {
            edits.replace(name.byte_range(), "judge_unused_main");
        }
    }
    let call = match function(&syntax, signature) {
        Some(function) => call(&syntax, function, signature),
        None => format!("{}({})", signature.name, signature.spell_params(|_| "judge_arguments.next()".into())),
    };
    format!("{}\nfn main() {{ judge_driver::run(|judge_arguments| {call}) }}\n", edits.apply(text))
}

fn call(syntax: &Syntax, function: Node, signature: &Signature) -> String {
    let mut path = syntax.field(function, "name").to_owned();
    let takes_self = children_of(function, "parameters").iter().any(|node| node.kind() == "self_parameter");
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
    let arguments = parameters(function).into_iter().zip(&signature.schema.params).map(|(parameter, param)| {
        let written = syntax.field(parameter, "type");
        // Nothing can be inferred from a generic type, so it gets the usual one.
        if written.split(|c: char| !c.is_alphanumeric()).any(|word| word == "impl" || generics.contains(&word)) {
            format!(
                "{}judge_arguments.next::<{}>()",
                if written.starts_with('&') { "&mut " } else { "" },
                spell(param.ty)
            )
        } else {
            "judge_arguments.next()".into()
        }
    });
    format!("{path}({})", arguments.collect::<Vec<_>>().join(", "))
}
