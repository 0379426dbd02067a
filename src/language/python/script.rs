//! Python's variables and scopes, for finding a file's own test calls.

use tree_sitter::Node;

use super::Python;
use super::function::definition;
use crate::language::syntax::{Syntax, ancestors, children, descendants};
use crate::language::test_calls::{self, Binding, Script};
use crate::schema::signature::Signature;

const SCOPES: [&str; 3] = ["function_definition", "lambda", "class_definition"];

/// Where each statement that is not to be run starts, as `LINE:COLUMN`.
pub fn left_out(syntax: &Syntax, signature: &Signature) -> Vec<String> {
    let Some((function, _)) = definition(syntax, signature) else {
        return Vec::new();
    };
    // The file is imported, as on the site, so this would not run anyway. Its author should know.
    let is_main_guard = |statement: &Node| {
        let condition = syntax
            .field(*statement, "condition")
            .replace([' ', '"', '\'', '(', ')'], "");
        condition == "__name__==__main__" && statement.child_by_field_name("alternative").is_none()
    };
    let guards = children(syntax.root()).into_iter().filter(is_main_guard);
    let starts = guards
        .chain(test_calls::find::<Python>(
            syntax,
            function,
            &signature.name,
        ))
        .map(|it| it.start_position());
    starts
        .map(|start| format!("{}:{}", start.row + 1, start.column))
        .collect()
}

impl Script for Python {
    const REPORTERS: &[&str] = &["print", "pprint", "assert", "stdout"];

    fn bindings<'t>(syntax: &Syntax, node: Node<'t>) -> Vec<Binding<'t>> {
        let field = |name| node.child_by_field_name(name).into_iter().collect();
        let patterns: Vec<Node> = match node.kind() {
            "assignment" | "augmented_assignment" | "for_statement" | "for_in_clause" => {
                field("left")
            }
            "function_definition" | "class_definition" | "named_expression" => field("name"),
            "parameters" | "lambda_parameters" | "as_pattern_target" => children(node),
            "import_statement" | "import_from_statement" => node
                .children_by_field_name("name", &mut node.walk())
                .collect(),
            _ => return Vec::new(),
        };
        let outer = ancestors(node).find(|outer| SCOPES.contains(&outer.kind()));
        let scope_of = |name: Node<'t>| match node.kind() {
            "for_in_clause" => node.parent(),
            "for_statement" if outer.is_none() => ancestors(name)
                .find(|it| it.parent().is_some_and(|parent| parent.kind() == "module")),
            _ => outer.filter(|&outer| !declares_global(syntax, outer, syntax.text(name))),
        };
        patterns
            .into_iter()
            .flat_map(bound_names)
            .map(|name| Binding {
                name,
                scope: scope_of(name),
            })
            .collect()
    }

    fn is_variable(node: Node) -> bool {
        let is_label = |parent: Node| {
            let field = if parent.kind() == "keyword_argument" {
                "name"
            } else {
                "attribute"
            };
            parent.child_by_field_name(field) == Some(node)
        };
        node.kind() == "identifier" && !node.parent().is_some_and(is_label)
    }

    fn is_definition(statement: Node) -> bool {
        statement.kind().ends_with("_definition") || statement.kind().starts_with("import")
    }
}

/// `a[i] = …` and `a.b = …` bind nothing, nor does a parameter's type or default.
fn bound_names(pattern: Node) -> Vec<Node> {
    let (mut names, mut pending) = (Vec::new(), vec![pattern]);
    while let Some(node) = pending.pop() {
        match node.kind() {
            "identifier" => names.push(node),
            "subscript" | "attribute" => {}
            "aliased_import" => pending.extend(node.child_by_field_name("alias")),
            kind if kind.ends_with("_parameter") || kind == "dotted_name" => {
                pending.extend(node.named_child(0))
            }
            _ => pending.extend(children(node)),
        }
    }
    names
}

fn declares_global(syntax: &Syntax, scope: Node, name: &str) -> bool {
    let statements = descendants(scope).filter(|node| node.kind() == "global_statement");
    syntax.text(scope).contains("global")
        && statements
            .flat_map(children)
            .any(|global| syntax.text(global) == name)
}
