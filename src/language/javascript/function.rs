//! Finds the problem's function in a JavaScript file, tells the driver how to reach it, and writes
//! a starter.
//!
//! On Programmers and LeetCode a submission is only a function, which the judge's *driver* calls.
//! The problem's `Signature` gives its name and types. A *starter* is a file in which it does
//! nothing yet. If the signature has a `result`, the answer is the argument of that index, as the
//! call leaves it.

use regex::regex;
use tree_sitter::Node;

use super::{FUNCTIONS, JavaScript};
use crate::language::declared::{Declared, read_node_type};
use crate::language::functions::{Definition, Functions};
use crate::language::nodes::NodeDefinitions;
use crate::language::syntax::{Syntax, children_of, enclosing, returns_value};
use crate::schema::signature::Signature;

const NODES: NodeDefinitions = NodeDefinitions {
    list: "function ListNode(val = 0, next = null) { this.val = val; this.next = next; }",
    tree: "function TreeNode(val = 0, left = null, right = null) \
        { this.val = val; this.left = left; this.right = right; }",
};

/// The kinds of node that can give a function a name.
const NAMERS: [&str; 6] = [
    "function_declaration",
    "function_expression",
    "method_definition",
    "variable_declarator",
    "assignment_expression",
    "pair",
];

impl Functions for JavaScript {
    fn find_definition(&self, syntax: &Syntax, signature: &Signature) -> Option<Definition> {
        let function = function(syntax, &signature.name)?;
        // Nothing is known of a function that is only assigned, as in `solution = memoize(f)`.
        let is_opaque = !FUNCTIONS.contains(&function.kind());
        let body = function.child_by_field_name("body");
        let is_expression = body.is_some_and(|body| body.kind() != "statement_block");
        // Extra parameters are harmless, but with too few this is some other function.
        let params = parameters(function);
        let takes_arguments = params.len() >= signature.schema.params.len()
            || params.iter().any(|param| param.kind() == "rest_pattern")
            || syntax.text(function).contains("arguments");
        let returns = is_expression || returns_value(function);
        let returns_value = is_opaque || (returns && takes_arguments);
        Some(Definition { returns_value })
    }

    /// The types from which `judge import` drafts a signature. Only `ListNode` and `TreeNode` are
    /// read, from the JSDoc comment that LeetCode's files have before the function.
    fn declarations(&self, syntax: &Syntax, name: &str) -> Vec<Declared> {
        let Some(function) = function(syntax, name) else {
            return Vec::new();
        };
        let before = &syntax.source[..function.start_byte()];
        let doc = before.rfind("/**").map_or("", |start| &before[start..]);
        let mut params = Vec::new();
        for param in parameters(function) {
            let name = syntax.text(without_default(param));
            let ty = documented_type(doc, "param", Some(name));
            params.push((name.into(), read_node_type(ty)));
        }
        let returns = documented_type(doc, "return", None);
        vec![Declared {
            params,
            returns: read_node_type(returns),
            is_void: returns == "void",
        }]
    }

    /// Whether the code reads standard input or opens a file, as a whole program would.
    fn reads_input(&self, code: &str) -> bool {
        regex!(r"stdin|\breadline\b|\breadFile(Sync)?\b|\breadSync\s*\(\s*0\b|\bcreateReadStream\b")
            .is_match(code)
    }

    fn starter(&self, signature: &Signature) -> String {
        let name = &signature.name;
        let params = signature.spell_params(|param| param.name.clone());
        let value = match signature.return_type() {
            Some(ty) => ty.blank(["[]", "false", "null"]),
            None => "undefined",
        };
        format!("function {name}({params}) {{\n  return {value};\n}}\n")
    }
}

/// The `TYPE` of the first `@TAG {TYPE} NAME` in `doc`, which is empty if there is no such tag.
/// Without a `name`, any `NAME` will do.
fn documented_type<'a>(doc: &'a str, tag: &str, name: Option<&str>) -> &'a str {
    for found in regex!(r"@(\w+)\s*\{(.*?)\} *(\w*)").captures_iter(doc) {
        let (_, [found_tag, ty, found_name]) = found.extract();
        // `@returns` is another spelling of `@return`.
        if found_tag.starts_with(tag) && name.is_none_or(|name| name == found_name) {
            return ty;
        }
    }
    ""
}

/// A function's parameters. The single one of `x => …` is in a field of its own.
pub fn parameters(function: Node) -> Vec<Node> {
    let mut params = children_of(function, "parameters");
    params.extend(function.child_by_field_name("parameter"));
    params
}

/// The name or the pattern of a parameter that may have a default value.
pub fn without_default(param: Node) -> Node {
    param.child_by_field_name("left").unwrap_or(param)
}

/// The value that a declarator, an assignment or a property gives.
pub fn assigned_value(node: Node) -> Option<Node> {
    let declared = node.child_by_field_name("value");
    declared.or(node.child_by_field_name("right"))
}

/// The last function or method of this name that is inside no other. Failing that, it is the last
/// variable or call whose value is assigned to the name.
pub fn function<'t>(syntax: &'t Syntax, name: &str) -> Option<Node<'t>> {
    let mut assigned = None;
    for node in syntax.all(&NAMERS).into_iter().rev() {
        // The name may be a property, as in `module.exports.solution = …`.
        let has_name_in = |field| syntax.field(node, field).rsplit('.').next() == Some(name);
        let is_named = ["name", "left", "key"].into_iter().any(has_name_in);
        if !is_named || enclosing(node, &FUNCTIONS).is_some() {
            continue;
        }
        let value = assigned_value(node).unwrap_or(node);
        if FUNCTIONS.contains(&value.kind()) {
            return Some(value);
        }
        if matches!(value.kind(), "identifier" | "call_expression") {
            assigned.get_or_insert(value);
        }
    }
    assigned
}

/// The text of `judge_entry.txt`: an expression for the driver's `Entry`, which is evaluated at the
/// end of the user's file, and then the definitions of `ListNode` and `TreeNode` if the file lacks
/// them. `a`, `L` and `T` are the classes from which the driver makes arrays, lists and trees.
pub fn entry(syntax: &Syntax, signature: &Signature) -> String {
    let name = &signature.name;
    // A function that is no variable is a method, static or not, or else something that is
    // exported.
    let mut owner = "module.exports".to_owned();
    if let Some(function) = function(syntax, name)
        && let Some(class) = enclosing(function, &["class_declaration"])
    {
        let class = syntax.field(class, "name");
        owner = format!("{class}.{name} ? {class} : new {class}()");
    }
    let result = match signature.result {
        Some(index) => index.to_string(),
        None => "undefined".into(),
    };
    format!(
        "{{ solution: typeof {name} === 'function' ? {name} \
         : ((owner) => owner.{name} ? owner.{name}.bind(owner) : owner)({owner}), \
         result: {result}, a: Array, \
         L: typeof ListNode === 'function' ? ListNode : Object, \
         T: typeof TreeNode === 'function' ? TreeNode : Object }};{}",
        NODES.missing_from(syntax)
    )
}
