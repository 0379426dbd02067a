//! Finds the method in a Java file, and the name by which its class is loaded.

use tree_sitter::Node;

use super::{Java, TYPES, UNNAMED};
use crate::language::declared::{Declared, read_type};
use crate::language::syntax::{Edits, Syntax, ancestors, children, children_of};
use crate::language::{Definition, Functions};
use crate::messages::{Message, msg};
use crate::model::types::Type;
use crate::schema::signature::Signature;

impl Functions for Java {
    fn find(&self, syntax: &Syntax, signature: &Signature) -> Option<Definition> {
        let method = method(
            syntax,
            &signature.name,
            signature.schema.params.len(),
            "Solution",
        )?;
        Some(Definition {
            returns_value: syntax.field(method, "type") != "void",
        })
    }

    fn declarations(&self, syntax: &Syntax, name: &str) -> Vec<Declared> {
        let typed = |node| {
            read_type(&[syntax.field(node, "type"), syntax.field(node, "dimensions")].concat())
        };
        let param = |node| (syntax.field(node, "name").into(), typed(node));
        let methods = syntax
            .all(&["method_declaration"])
            .into_iter()
            .filter(|&method| syntax.field(method, "name") == name);
        methods
            .map(|method| Declared {
                params: children_of(method, "parameters")
                    .into_iter()
                    .map(param)
                    .collect(),
                returns: typed(method),
                is_void: syntax.field(method, "type") == "void",
            })
            .collect()
    }

    fn stdin_pattern(&self) -> &'static str {
        r"System\s*\.\s*in\b|FileDescriptor\.in\b|\bIO\s*\.\s*readln\b|\bnew\s+File(Reader|InputStream)?\s*\(|\bFiles\s*\.|import\s+static\s+java\.lang\.System\."
    }

    fn starter(&self, signature: &Signature) -> String {
        let params = signature.spell_params(|param| format!("{} {}", spell(param.ty), param.name));
        let array = format!("new {} {{}}", spell(signature.returns));
        let (returns, body) = match signature.return_type() {
            Some(ty) => (
                spell(ty),
                format!("return {};", ty.blank([&array, "false", "null"])),
            ),
            None => ("void".into(), "return;".into()),
        };
        let name = &signature.name;
        format!(
            "class Solution {{\n    public {returns} {name}({params}) {{\n        {body}\n    }}\n}}\n"
        )
    }
}

fn spell(ty: Type) -> String {
    ty.spell(
        [
            "int", "long", "double", "boolean", "String", "char", "ListNode", "TreeNode",
        ],
        "",
        "[]",
    )
}

/// What the driver is told to call.
pub fn target(class: &str, signature: &Signature) -> String {
    let types: Vec<String> = signature
        .schema
        .params
        .iter()
        .map(|param| spell(param.ty))
        .collect();
    format!(
        "{class} {} {} {}",
        signature.name,
        signature.result.map_or(-1, |index| index as isize),
        types.join(" ")
    )
}

pub fn says(syntax: &Syntax, declaration: Node, modifier: &str) -> bool {
    let modifiers = children(declaration)
        .into_iter()
        .find(|child| child.kind() == "modifiers");
    modifiers.is_some_and(|modifiers| {
        syntax
            .text(modifiers)
            .split_whitespace()
            .any(|word| word == modifier)
    })
}

/// Of several, the one in the class that the site would call, then the least deeply nested.
pub fn method<'t>(
    syntax: &'t Syntax,
    name: &str,
    arity: usize,
    usual_class: &str,
) -> Option<Node<'t>> {
    let methods = syntax
        .all(&["method_declaration"])
        .into_iter()
        .filter(|&method| {
            syntax.field(method, "name") == name && children_of(method, "parameters").len() == arity
        });
    methods.min_by_key(|&method| {
        let class = class_of(syntax, method);
        let in_public_class = ancestors(method)
            .any(|outer| TYPES.contains(&outer.kind()) && says(syntax, outer, "public"));
        (
            is_in_local_class(method),
            class.rsplit('$').next() != Some(usual_class),
            class.matches('$').count(),
            !in_public_class,
        )
    })
}

/// The binary name, without the package.
pub fn class_of(syntax: &Syntax, method: Node) -> String {
    let classes = ancestors(method).filter(|outer| TYPES.contains(&outer.kind()));
    let mut names: Vec<&str> = classes.map(|class| syntax.field(class, "name")).collect();
    names.reverse();
    if names.is_empty() {
        UNNAMED.into()
    } else {
        names.join("$")
    }
}

/// Whether its class is declared inside a method or an expression, where nothing else can name it.
fn is_in_local_class(method: Node) -> bool {
    ancestors(method).any(|outer| {
        matches!(
            outer.kind(),
            "block" | "constructor_body" | "object_creation_expression"
        )
    })
}

pub fn entry_point_error(syntax: &Syntax, function: Option<&Signature>) -> Option<Message> {
    let Some(Signature { name, schema, .. }) = function else {
        let mut methods = syntax.all(&["method_declaration"]).into_iter();
        return (!methods.any(|method| syntax.field(method, "name") == "main"))
            .then(|| msg!(no_main));
    };
    is_in_local_class(method(syntax, name, schema.params.len(), "Solution")?)
        .then(|| msg!(local_class, name))
}

/// The text, and the prefix of its classes' names. A package line follows the author's folders,
/// and may be one that Java refuses (`7week`, `java.kakao`), so it stays only if the file needs it.
pub fn without_needless_package(syntax: &Syntax) -> (String, String) {
    let code = syntax.without_comments();
    let name = code
        .trim_start()
        .strip_prefix("package")
        .and_then(|rest| Some(rest.split_once(';')?.0.trim()));
    let Some(name) = name else {
        return (syntax.source.into(), String::new());
    };
    let classes = syntax.all(&TYPES);
    if classes
        .iter()
        .any(|&class| code.contains(&format!("{name}.{}", syntax.field(class, "name"))))
    {
        return (syntax.source.into(), format!("{name}."));
    }
    let mut edits = Edits::default();
    if let Some(start) = children(syntax.root()).first().map(Node::start_byte) {
        edits.blank(
            syntax,
            start..start + syntax.source[start..].find(';').map_or(0, |end| end + 1),
        );
    }
    (edits.apply(syntax.source), String::new())
}
