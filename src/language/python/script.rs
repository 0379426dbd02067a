//! Which top-level statements of a Python file are not run before its function is called: the
//! author's own tests, such as `print(solution(3))`, a main guard, and all from an exit after the
//! function onwards. Most of this file describes Python's variables and scopes to [`test_calls`],
//! which finds the tests and the exit.

use tree_sitter::Node;

use super::Python;
use super::function::definition;
use crate::language::syntax::{
    Syntax, ancestors, children, descendants, enclosing, repeated_field,
};
use crate::language::test_calls::{self, BoundName, Script};
use crate::schema::signature::Signature;

/// The kinds of node that have local variables.
const SCOPES: [&str; 3] = ["function_definition", "lambda", "class_definition"];

/// Where each statement that is not to be run starts, as `LINE:COLUMN`.
pub fn left_out(syntax: &Syntax, signature: &Signature) -> Vec<String> {
    let Some(function) = definition(syntax, signature) else {
        return Vec::new();
    };
    let tests = test_calls::find::<Python>(syntax, function, &signature.name);
    // The file is imported, as on the site, so a main guard would not run anyway. It is listed so
    // that the report tells the author.
    let mut guards = children(syntax.root());
    guards.retain(|&statement| is_main_guard(syntax, statement));
    let starts = guards.iter().chain(&tests).map(Node::start_position);
    starts
        .map(|start| format!("{}:{}", start.row + 1, start.column))
        .collect()
}

/// Whether a statement is `if __name__ == "__main__":`, with no `else`.
fn is_main_guard(syntax: &Syntax, statement: Node) -> bool {
    let condition = syntax.field(statement, "condition");
    condition.replace([' ', '"', '\'', '(', ')'], "") == "__name__==__main__"
        && statement.child_by_field_name("alternative").is_none()
}

impl Script for Python {
    const OUTPUT_WORDS: &[&str] = &["print", "pprint", "assert", "stdout"];

    /// The variables that `node` itself assigns or declares. One whose `scope` is `None` is global.
    fn bindings<'t>(syntax: &Syntax, node: Node<'t>) -> Vec<BoundName<'t>> {
        let mut patterns = match node.kind() {
            "assignment" | "augmented_assignment" | "for_statement" | "for_in_clause" => {
                repeated_field(node, "left")
            }
            "function_definition"
            | "class_definition"
            | "named_expression"
            | "import_statement"
            | "import_from_statement" => repeated_field(node, "name"),
            "parameters" | "lambda_parameters" | "as_pattern_target" => children(node),
            _ => return Vec::new(),
        };
        let mut bindings = Vec::new();
        while let Some(pattern) = patterns.pop() {
            match pattern.kind() {
                "identifier" => bindings.push(BoundName {
                    name: pattern,
                    scope: scope_of(syntax, node, syntax.text(pattern)),
                }),
                // `a[i] = …` and `a.b = …` bind no name.
                "subscript" | "attribute" => {}
                "aliased_import" => patterns.extend(pattern.child_by_field_name("alias")),
                // Neither a parameter's type and default nor the `path` of `os.path` is bound.
                kind if kind.ends_with("_parameter") || kind == "dotted_name" => {
                    patterns.extend(pattern.named_child(0));
                }
                _ => patterns.extend(children(pattern)),
            }
        }
        bindings
    }

    fn is_variable(node: Node) -> bool {
        // Neither the `b` of `a.b` nor the `key` of `f(key=1)` is a variable.
        let is_label_in = |parent: Node| {
            let field = match parent.kind() {
                "keyword_argument" => "name",
                _ => "attribute",
            };
            parent.child_by_field_name(field) == Some(node)
        };
        node.kind() == "identifier" && !node.parent().is_some_and(is_label_in)
    }

    /// Whether a top-level statement only imports, or defines a function or a class.
    fn is_definition(statement: Node) -> bool {
        statement.kind().ends_with("_definition") || statement.kind().starts_with("import")
    }
}

/// The node inside which a `name` that `binder` binds is local, or `None` if the name is global.
fn scope_of<'t>(syntax: &Syntax, binder: Node<'t>, name: &str) -> Option<Node<'t>> {
    // A comprehension has variables of its own.
    if binder.kind() == "for_in_clause" {
        return binder.parent();
    }
    match enclosing(binder, &SCOPES) {
        Some(scope) if declares_global(syntax, scope, name) => None,
        // The variable of a loop outside any function belongs to the loop's top-level statement.
        None if binder.kind() == "for_statement" => {
            let outer = ancestors(binder).take_while(|node| node.kind() != "module");
            Some(outer.last().unwrap_or(binder))
        }
        scope => scope,
    }
}

fn declares_global(syntax: &Syntax, scope: Node, name: &str) -> bool {
    // Searching the text first spares most functions a walk of their nodes.
    syntax.text(scope).contains("global")
        && descendants(scope)
            .filter(|node| node.kind() == "global_statement")
            .flat_map(children)
            .any(|global| syntax.text(global) == name)
}
