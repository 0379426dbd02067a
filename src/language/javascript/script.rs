//! Turns a function's file into a plain script that only defines things.

use std::collections::HashSet;

use tree_sitter::Node;

use super::FUNCTIONS;
use crate::language::syntax::{Edits, Syntax, children, descendants};

/// Without module syntax, and without the file's own test calls: they would change its globals
/// before the real call, and hang or fail on a wrong solution.
pub fn callable(syntax: &Syntax, function: &str) -> String {
    let mut edits = Edits::default();
    // What cannot be parsed is left as it is, for Node to find the fault in.
    let mut unwanted = if syntax.root().has_error() { HashSet::new() } else { callers(syntax, function) };
    for statement in children(syntax.root()) {
        match statement.kind() {
            "hash_bang_line" => edits.blank(syntax, statement.byte_range()),
            "import_statement" => edits.replace(statement.byte_range(), as_require(syntax, statement)),
            "export_statement" => {
                match ["declaration", "value"].iter().find_map(|field| statement.child_by_field_name(field)) {
                    Some(exported) => edits.blank(syntax, statement.start_byte()..exported.start_byte()),
                    None => edits.blank(syntax, statement.byte_range()),
                }
            }
            _ if runs_code(syntax, statement, function) && !mentioned(syntax, statement).is_disjoint(&unwanted) => {
                // The semicolon keeps its neighbours from joining into one expression.
                edits.insert(statement.start_byte(), ";");
                edits.blank(syntax, statement.byte_range());
                unwanted.extend(declared(syntax, statement));
            }
            _ => {}
        }
    }
    edits.apply(syntax.source)
}

fn mentioned<'a>(syntax: &Syntax<'a>, node: Node) -> HashSet<&'a str> {
    descendants(node).filter(|inner| inner.kind().contains("identifier")).map(|inner| syntax.text(inner)).collect()
}

fn declarators(statement: Node) -> impl Iterator<Item = Node> {
    children(statement).into_iter().filter(|child| child.kind() == "variable_declarator")
}

fn declared<'a>(syntax: &Syntax<'a>, statement: Node) -> Vec<&'a str> {
    let names = declarators(statement).filter_map(|declarator| declarator.child_by_field_name("name"));
    names.flat_map(|name| mentioned(syntax, name)).collect()
}

/// Whether the statement does more than define the function, or something that it may need.
fn runs_code(syntax: &Syntax, statement: Node, function: &str) -> bool {
    let is_inert =
        |value: Node| FUNCTIONS.contains(&value.kind()) || matches!(value.kind(), "class" | "object" | "identifier");
    let defines = |node: Node, name, value| {
        syntax.field(node, name) == function || node.child_by_field_name(value).is_none_or(is_inert)
    };
    match (statement.kind(), children(statement).first()) {
        ("function_declaration" | "generator_function_declaration" | "class_declaration", _) => false,
        ("lexical_declaration" | "variable_declaration", _) => {
            !declarators(statement).any(|node| defines(node, "name", "value"))
        }
        ("expression_statement", Some(&inner)) if inner.kind() == "assignment_expression" => {
            !defines(inner, "left", "right")
        }
        _ => true,
    }
}

/// The function, and the top-level functions that lead to it.
fn callers<'a>(syntax: &Syntax<'a>, function: &'a str) -> HashSet<&'a str> {
    let statements = children(syntax.root());
    let definitions = statements.iter().flat_map(|&statement| declarators(statement).chain([statement]));
    let uses: Vec<_> = definitions
        .filter(|node| FUNCTIONS.contains(&node.child_by_field_name("value").unwrap_or(*node).kind()))
        .map(|node| {
            let inner = descendants(node.child_by_field_name("value").unwrap_or(node));
            let locals: HashSet<&str> = inner.flat_map(|statement| declared(syntax, statement)).collect();
            (syntax.field(node, "name"), &mentioned(syntax, node) - &locals)
        })
        .collect();
    let mut found = HashSet::from([function]);
    while let Some((name, _)) = uses.iter().find(|(name, used)| !found.contains(name) && !used.is_disjoint(&found)) {
        found.insert(name);
    }
    found
}

fn as_require(syntax: &Syntax, import: Node) -> String {
    let module = format!("require({})", syntax.field(import, "source"));
    let clauses = children(import).into_iter().filter(|child| child.kind() == "import_clause").flat_map(children);
    let bindings = clauses.map(|clause| {
        let pattern = syntax.text(clause).split_whitespace().collect::<Vec<_>>().join(" ");
        format!("const {} = {module};", pattern.trim_start_matches("* as ").replace(" as ", ": "))
    });
    bindings.chain(syntax.text(import).matches('\n').map(String::from)).collect()
}
