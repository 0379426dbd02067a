//! Turns a function's file into a plain script that the judge can load: one without `import`,
//! `export` and the file's own test calls. Every TypeScript file also loses its module syntax here.
//! To find the tests, this file also describes JavaScript's variables and scopes to
//! [`crate::language::test_calls`].

use tree_sitter::Node;

use super::function::{assigned_value, function};
use super::{FUNCTIONS, JavaScript};
use crate::language::syntax::{
    Edits, Syntax, ancestors, child_of_kind, children, enclosing, parent_of_kind,
};
use crate::language::test_calls::{self, BoundName, Script};

/// The kinds of node to which a `let` or a `const` is local.
const BLOCKS: [&str; 3] = ["statement_block", "for_statement", "switch_body"];

/// The top-level statements with which a file tests its function of this name, and any from a
/// top-level exit after the function onwards.
pub fn test_calls<'t>(syntax: &'t Syntax, name: &str) -> Vec<Node<'t>> {
    match function(syntax, name) {
        Some(function) => test_calls::find::<JavaScript>(syntax, function, name),
        None => Vec::new(),
    }
}

/// The text without module syntax, and without the statements that are `left_out`. No line moves.
pub fn plain(syntax: &Syntax, left_out: &[Node]) -> String {
    let mut edits = Edits::default();
    for statement in children(syntax.root()) {
        let range = statement.byte_range();
        match statement.kind() {
            _ if left_out.contains(&statement) => {
                // The semicolon keeps the statement's neighbours from joining into one expression.
                edits.insert(range.start, ";");
                edits.blank(syntax, range);
            }
            "hash_bang_line" => edits.blank(syntax, range),
            "import_statement" => edits.replace(range, as_require(syntax, statement)),
            "export_statement" => {
                let end = exported(statement).map_or(range.end, |kept| kept.start_byte());
                edits.blank(syntax, range.start..end);
            }
            _ => {}
        }
    }
    edits.apply(syntax.source)
}

/// The declaration or the value after an `export` or an `export default`.
fn exported(statement: Node) -> Option<Node> {
    let declaration = statement.child_by_field_name("declaration");
    declaration.or(statement.child_by_field_name("value"))
}

/// An `import` as a `require`, on as many lines: `import { a as b } from "m"` becomes
/// `const { a: b } = require("m");`.
fn as_require(syntax: &Syntax, import: Node) -> String {
    let module = syntax.field(import, "source");
    let clause = child_of_kind(import, "import_clause");
    let mut code = String::new();
    for imported in clause.map(children).unwrap_or_default() {
        let words = Vec::from_iter(syntax.text(imported).split_whitespace()).join(" ");
        let pattern = words.trim_start_matches("* as ").replace(" as ", ": ");
        code += &format!("const {pattern} = require({module});");
    }
    code.extend(syntax.text(import).matches('\n'));
    code
}

fn is_function(node: &Node) -> bool {
    FUNCTIONS.contains(&node.kind()) || node.kind().starts_with("generator_function")
}

impl Script for JavaScript {
    const OUTPUT_WORDS: &[&str] = &["console", "assert", "expect", "stdout"];
    const INPUT_WORDS: &[&str] = &["readFileSync"];

    /// The variables that `node` itself assigns or declares. One whose `scope` is `None` is global.
    fn bindings<'t>(syntax: &Syntax, node: Node<'t>) -> Vec<BoundName<'t>> {
        let field = |name| node.child_by_field_name(name);
        let (pattern, scope) = match node.kind() {
            "variable_declarator" if parent_of_kind(node, "lexical_declaration").is_some() => {
                (field("name"), enclosing(node, &BLOCKS))
            }
            "variable_declarator"
            | "function_declaration"
            | "generator_function_declaration"
            | "class_declaration" => (field("name"), ancestors(node).find(is_function)),
            "formal_parameters" => (Some(node), node.parent()),
            "arrow_function" | "catch_clause" => (field("parameter"), Some(node)),
            // `for (x of …)` declares its variable only with `let`, `const` or `var`.
            "for_in_statement" if syntax.field(node, "kind").is_empty() => (field("left"), None),
            "for_in_statement" => (field("left"), Some(node)),
            "assignment_expression" | "augmented_assignment_expression" => (field("left"), None),
            "update_expression" => (field("argument"), None),
            "import_clause" => (Some(node), None),
            _ => return Vec::new(),
        };
        let mut bindings = Vec::new();
        let mut patterns = Vec::from_iter(pattern);
        while let Some(part) = patterns.pop() {
            match part.kind() {
                _ if Self::is_variable(part) => bindings.push(BoundName { name: part, scope }),
                // `a[i] = …` and `a.b = …` bind no name, and nor does a default value.
                "subscript_expression" | "member_expression" => {}
                "assignment_pattern" | "object_assignment_pattern" => {
                    patterns.extend(part.child_by_field_name("left"));
                }
                _ => patterns.extend(children(part)),
            }
        }
        bindings
    }

    fn is_variable(node: Node) -> bool {
        node.kind() == "identifier" || node.kind().starts_with("shorthand_property_identifier")
    }

    /// Whether a top-level statement only imports, or defines a function or a class.
    fn is_definition(mut statement: Node) -> bool {
        if statement.kind() == "export_statement" {
            statement = exported(statement).unwrap_or(statement);
        }
        let assigns_code = |node: Node| {
            assigned_value(node).is_some_and(|value| is_function(&value) || value.kind() == "class")
        };
        match (statement.kind(), &children(statement)[..]) {
            ("lexical_declaration" | "variable_declaration", &[only]) => assigns_code(only),
            ("expression_statement", &[only]) => {
                only.kind() == "assignment_expression" && assigns_code(only)
            }
            ("class_declaration" | "import_statement" | "export_statement", _) => true,
            _ => is_function(&statement),
        }
    }
}
