//! Finds the function in a JavaScript file.

use regex::regex;
use tree_sitter::Node;

use super::{FUNCTIONS, JavaScript};
use crate::language::declared::{Declared, read_node_type};
use crate::language::syntax::{Syntax, ancestors, children_of, descendants};
use crate::language::{Definition, Functions, nodes};
use crate::schema::signature::Signature;

const NODES: [&str; 2] = [
    "function ListNode(val = 0, next = null) { this.val = val; this.next = next; }",
    "function TreeNode(val = 0, left = null, right = null) { this.val = val; this.left = left; this.right = right; }",
];

impl Functions for JavaScript {
    fn find(&self, syntax: &Syntax, signature: &Signature) -> Option<Definition> {
        let function = function(syntax, &signature.name)?;
        if !FUNCTIONS.contains(&function.kind()) {
            return Some(Definition {
                returns_value: true,
            });
        }
        // Extra parameters are harmless here, but too few mean that it is some other function.
        let params = children_of(function, "parameters");
        let count = params.len() + usize::from(function.child_by_field_name("parameter").is_some());
        let takes_any = params.iter().any(|param| param.kind() == "rest_pattern")
            || syntax.text(function).contains("arguments");
        let is_expression = function
            .child_by_field_name("body")
            .is_some_and(|body| body.kind() != "statement_block");
        let returns = descendants(function)
            .any(|node| node.kind() == "return_statement" && node.named_child_count() > 0);
        Some(Definition {
            returns_value: (is_expression || returns)
                && (takes_any || count >= signature.schema.params.len()),
        })
    }

    fn declarations(&self, syntax: &Syntax, name: &str) -> Vec<Declared> {
        let declare = |function: Node| {
            let before = &syntax.source[..function.start_byte()];
            let doc = before.rfind("/**").map_or("", |start| &before[start..]);
            let tagged = |tag: &str, name: &str| {
                let mut tags = regex!(r"@(\w+)\s*\{(.*?)\} *(\w*)")
                    .captures_iter(doc)
                    .map(|found| found.extract().1);
                tags.find(|[own, _, about]| {
                    own.starts_with(tag) && (name.is_empty() || *about == name)
                })
                .map_or("", |it| it[1])
            };
            let param = |node: Node| {
                let name = syntax.text(node.child_by_field_name("left").unwrap_or(node));
                (name.to_owned(), read_node_type(tagged("param", name)))
            };
            let params = children_of(function, "parameters")
                .into_iter()
                .chain(function.child_by_field_name("parameter"));
            let returns = tagged("return", "");
            Declared {
                params: params.map(param).collect(),
                returns: read_node_type(returns),
                is_void: returns == "void",
            }
        };
        function(syntax, name).map(declare).into_iter().collect()
    }

    fn stdin_pattern(&self) -> &'static str {
        r"stdin|\breadline\b|\breadFile(Sync)?\b|\breadSync\s*\(\s*0\b|\bcreateReadStream\b"
    }

    fn starter(&self, signature: &Signature) -> String {
        let nothing = signature
            .return_type()
            .map_or("undefined", |ty| ty.blank(["[]", "false", "null"]));
        format!(
            "function {}({}) {{\n  return {nothing};\n}}\n",
            signature.name,
            signature.spell_params(|param| param.name.clone())
        )
    }
}

/// The top-level function, method, or value that is given this name.
pub fn function<'t>(syntax: &'t Syntax, name: &str) -> Option<Node<'t>> {
    let kinds = [
        "function_declaration",
        "function_expression",
        "method_definition",
        "variable_declarator",
        "assignment_expression",
        "pair",
    ];
    let found = syntax.all(&kinds).into_iter().rev().filter_map(|node| {
        let is_named = ["name", "left", "key"]
            .iter()
            .any(|field| syntax.field(node, field).rsplit('.').next() == Some(name));
        let value = ["value", "right"]
            .iter()
            .find_map(|field| node.child_by_field_name(field))
            .unwrap_or(node);
        let is_callable = FUNCTIONS.contains(&value.kind())
            || matches!(value.kind(), "identifier" | "call_expression");
        (is_named && is_callable && !ancestors(node).any(|outer| FUNCTIONS.contains(&outer.kind())))
            .then_some(value)
    });
    found.min_by_key(|value| !FUNCTIONS.contains(&value.kind()))
}

/// An expression for what the driver needs, to be evaluated at the end of the user's file, and the nodes that it lacks.
pub fn entry(syntax: &Syntax, signature: &Signature) -> String {
    let name = &signature.name;
    let class = function(syntax, name)
        .and_then(|function| ancestors(function).find(|outer| outer.kind() == "class_declaration"));
    let owner = match class.map(|class| syntax.field(class, "name")) {
        Some(class) => format!("{class}.{name} ? {class} : new {class}()"),
        None => "module.exports".into(),
    };
    let solution = format!(
        "typeof {name} === 'function' ? {name} : ((owner) => owner.{name} ? owner.{name}.bind(owner) : owner)({owner})"
    );
    let [list, tree] = ["ListNode", "TreeNode"]
        .map(|class| format!("typeof {class} === 'function' ? {class} : Object"));
    let result = signature
        .result
        .map_or("undefined".into(), |index| index.to_string());
    format!(
        "{{ solution: {solution}, result: {result}, a: Array, L: {list}, T: {tree} }};{}",
        nodes::missing(syntax, NODES)
    )
}
