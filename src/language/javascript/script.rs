//! Turns a function's file into a plain script that only defines things.

use tree_sitter::Node;

use super::function::function;
use super::{FUNCTIONS, JavaScript};
use crate::language::syntax::{Edits, Syntax, ancestors, children};
use crate::language::test_calls::{self, Binding, Script};

/// The text without module syntax and the file's own test calls, and the line of each of those.
pub fn callable(syntax: &Syntax, name: &str) -> (String, Vec<usize>) {
    let tests = function(syntax, name)
        .map(|function| test_calls::find::<JavaScript>(syntax, function, name));
    let tests = tests.unwrap_or_default();
    (
        plain(syntax, &tests),
        tests
            .iter()
            .map(|test| test.start_position().row + 1)
            .collect(),
    )
}

/// The text without module syntax, and without the statements that are `left_out`.
pub fn plain(syntax: &Syntax, left_out: &[Node]) -> String {
    let mut edits = Edits::default();
    for statement in children(syntax.root()) {
        match statement.kind() {
            _ if left_out.contains(&statement) => {
                // The semicolon keeps its neighbours from joining into one expression.
                edits.insert(statement.start_byte(), ";");
                edits.blank(syntax, statement.byte_range());
            }
            "hash_bang_line" => edits.blank(syntax, statement.byte_range()),
            "import_statement" => {
                edits.replace(statement.byte_range(), as_require(syntax, statement))
            }
            "export_statement" => match exported(statement) {
                Some(exported) => {
                    edits.blank(syntax, statement.start_byte()..exported.start_byte())
                }
                None => edits.blank(syntax, statement.byte_range()),
            },
            _ => {}
        }
    }
    edits.apply(syntax.source)
}

fn exported(statement: Node) -> Option<Node> {
    ["declaration", "value"]
        .iter()
        .find_map(|field| statement.child_by_field_name(field))
}

fn is_function(node: &Node) -> bool {
    FUNCTIONS.contains(&node.kind()) || node.kind().starts_with("generator_function")
}

impl Script for JavaScript {
    const REPORTERS: &[&str] = &["console", "assert", "expect", "stdout"];
    const READERS: &[&str] = &["readFileSync"];

    fn bindings<'t>(syntax: &Syntax, node: Node<'t>) -> Vec<Binding<'t>> {
        let field = |name| node.child_by_field_name(name);
        let enclosing_function = || ancestors(node).find(is_function);
        let enclosing_block = || {
            ancestors(node).find(|outer| {
                matches!(
                    outer.kind(),
                    "statement_block" | "for_statement" | "switch_body"
                )
            })
        };
        let (pattern, scope) = match node.kind() {
            "variable_declarator"
                if node
                    .parent()
                    .is_some_and(|parent| parent.kind() == "lexical_declaration") =>
            {
                (field("name"), enclosing_block())
            }
            "variable_declarator"
            | "function_declaration"
            | "generator_function_declaration"
            | "class_declaration" => (field("name"), enclosing_function()),
            "formal_parameters" => (Some(node), node.parent()),
            "arrow_function" | "catch_clause" => (field("parameter"), Some(node)),
            "for_in_statement" => (
                field("left"),
                Some(node).filter(|_| !syntax.field(node, "kind").is_empty()),
            ),
            "assignment_expression" | "augmented_assignment_expression" => (field("left"), None),
            "update_expression" => (field("argument"), None),
            "import_clause" => (Some(node), None),
            _ => (None, None),
        };
        pattern
            .into_iter()
            .flat_map(bound_names)
            .map(|name| Binding { name, scope })
            .collect()
    }

    fn is_variable(node: Node) -> bool {
        node.kind() == "identifier" || node.kind().starts_with("shorthand_property_identifier")
    }

    fn is_definition(statement: Node) -> bool {
        let statement = exported(statement)
            .filter(|_| statement.kind() == "export_statement")
            .unwrap_or(statement);
        let value = |node: &Node<'_>| {
            let value = ["value", "right"]
                .iter()
                .find_map(|field| node.child_by_field_name(field));
            value.is_some_and(|value| is_function(&value) || value.kind() == "class")
        };
        match (statement.kind(), &children(statement)[..]) {
            ("lexical_declaration" | "variable_declaration", [only]) => value(only),
            ("expression_statement", [only]) => {
                only.kind() == "assignment_expression" && value(only)
            }
            (kind, _) => {
                is_function(&statement)
                    || matches!(
                        kind,
                        "class_declaration" | "import_statement" | "export_statement"
                    )
            }
        }
    }
}

/// `a[i] = …` and `a.b = …` bind nothing, nor does a default value.
fn bound_names(pattern: Node) -> Vec<Node> {
    let (mut names, mut pending) = (Vec::new(), vec![pattern]);
    while let Some(node) = pending.pop() {
        match node.kind() {
            _ if JavaScript::is_variable(node) => names.push(node),
            "subscript_expression" | "member_expression" => {}
            "assignment_pattern" | "object_assignment_pattern" => {
                pending.extend(node.child_by_field_name("left"))
            }
            _ => pending.extend(children(node)),
        }
    }
    names
}

fn as_require(syntax: &Syntax, import: Node) -> String {
    let module = format!("require({})", syntax.field(import, "source"));
    let clauses = children(import)
        .into_iter()
        .filter(|child| child.kind() == "import_clause")
        .flat_map(children);
    let bindings = clauses.map(|clause| {
        let pattern = syntax
            .text(clause)
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        format!(
            "const {} = {module};",
            pattern.trim_start_matches("* as ").replace(" as ", ": ")
        )
    });
    bindings
        .chain(syntax.text(import).matches('\n').map(String::from))
        .collect()
}
