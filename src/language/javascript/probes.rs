//! Puts probes into a JavaScript file. A *probe* is code before a statement, on the same line, that
//! hands the variables there to the tracer in `judge_trace.cjs`.
//!
//! [`crate::language::probes`] walks the file. This module tells it where the functions and
//! variables are, and gives the code that it inserts.
//!
//! A probe reads each variable through a function such as `() => board`. Reading one that is not
//! defined yet then fails inside the tracer, where the error is caught.

use tree_sitter::Node;

use super::FUNCTIONS;
use super::function::{parameters, without_default};
use crate::language::probes::{self, Dialect, ProbedFunction, ProbedVariable};
use crate::language::syntax::{
    Edits, Syntax, children, children_of_kind, descendants, parent_of_kind,
};

struct JavaScriptDialect;

/// The text of a JavaScript file with its probes.
pub fn insert(text: &str) -> String {
    probes::insert::<JavaScriptDialect>(&Syntax::parse(text, tree_sitter_javascript::LANGUAGE))
}

impl Dialect for JavaScriptDialect {
    const BLOCKS: &[&str] = &["statement_block", "program"];
    const LOOPS: &[&str] = &[
        "for_statement",
        "for_in_statement",
        "while_statement",
        "do_statement",
    ];
    const BRANCHES: &[&str] = &["if_statement", "else_clause"];

    /// `None` for a node that is walked as ordinary code. A result without a `body` gets no probes.
    fn as_function<'t>(syntax: &Syntax, node: Node<'t>) -> Option<ProbedFunction<'t>> {
        let body = match node.child_by_field_name("body")? {
            // A generator gets no probes, since its calls do not nest as the trace's must.
            _ if node.kind().starts_with("generator_function") => None,
            body if FUNCTIONS.contains(&node.kind()) && body.kind() == "statement_block" => {
                Some(body)
            }
            // An arrow's bare expression gets no probe, but may hold functions that do.
            _ => return None,
        };
        let mut params = Vec::new();
        for param in parameters(node) {
            params.extend(variables_in(syntax, without_default(param)));
        }
        if node.kind() == "method_definition" {
            params.push(ProbedVariable::plain("this"));
        }
        // The handler of an event or a promise is not called in a loop of the program's.
        let method = receiving_method(syntax, node);
        Some(ProbedFunction {
            body,
            params,
            can_read_outer: |_| true,
            is_callback: !matches!(method, None | Some("on" | "once" | "then")),
        })
    }

    /// The globals are the variables that are assigned and never declared, and those of the top
    /// level.
    fn globals_or_fields(syntax: &Syntax, node: Node) -> Vec<ProbedVariable> {
        let mut globals = Vec::new();
        if node.kind() != "program" {
            return globals;
        }
        let mut declared = Vec::new();
        for declarer in syntax.all(&["variable_declarator", "formal_parameters"]) {
            let pattern = declarer.child_by_field_name("name").unwrap_or(declarer);
            declared.extend(variables_in(syntax, pattern));
        }
        for assignment in syntax.all(&["assignment_expression"]) {
            if let Some(left) = assignment.child_by_field_name("left")
                && left.kind() == "identifier"
                && declared.iter().all(|other| other.name != syntax.text(left))
            {
                globals.push(ProbedVariable::plain(syntax.text(left)));
            }
        }
        let unused = &mut Edits::default();
        for statement in children(node) {
            globals.extend(Self::declared_variables(syntax, statement, unused));
        }
        globals
    }

    fn declared_variables(syntax: &Syntax, node: Node, _: &mut Edits) -> Vec<ProbedVariable> {
        let mut variables = Vec::new();
        for declarator in children_of_kind(node, "variable_declarator") {
            let value = declarator.child_by_field_name("value");
            if value.is_none_or(|value| !FUNCTIONS.contains(&value.kind()))
                && let Some(pattern) = declarator.child_by_field_name("name")
            {
                variables.extend(variables_in(syntax, pattern));
            }
        }
        variables
    }

    fn can_follow_probe(node: Node) -> bool {
        match node.kind() {
            "function_declaration"
            | "class_declaration"
            | "hash_bang_line"
            | "import_statement"
            | "empty_statement" => false,
            // A directive such as `"use strict"` counts only before any statement.
            "expression_statement" => node
                .named_child(0)
                .is_none_or(|part| part.kind() != "string"),
            _ => true,
        }
    }

    fn record_code(variable: &ProbedVariable, code: &str) -> String {
        format!("judgeTrace.see({}, () => {code});", variable.quoted_id())
    }

    /// `site_arguments` tell the tracer which probe this is. `records` runs if it wants the
    /// variables.
    fn probe_code(site_arguments: &str, records: &str) -> String {
        // The semicolons part the probe from statements that have none of their own.
        format!(";if (judgeTrace.at({site_arguments})) {{{records}}}; ")
    }

    fn function_entry_code(id: &str) -> String {
        format!("judgeTrace.enter({id}); try {{")
    }

    fn function_exit_code(_: Node, probe: &str, probe_with_locals: &str) -> String {
        format!("{probe_with_locals} }} finally {{ {probe} judgeTrace.leave(); }}")
    }
}

/// The method to which a function is passed, as `map` is in `rows.map(function …)`. `None` if it is
/// passed to a plain function, or to nothing.
fn receiving_method<'a>(syntax: &Syntax<'a>, function: Node) -> Option<&'a str> {
    let call = parent_of_kind(function, "arguments")?.parent()?;
    let callee = call.child_by_field_name("function")?;
    Some(syntax.text(callee.child_by_field_name("property")?))
}

/// The variables of a name, or of a pattern such as `[row, { column }]`.
fn variables_in(syntax: &Syntax, pattern: Node) -> Vec<ProbedVariable> {
    let kinds = ["identifier", "shorthand_property_identifier_pattern"];
    descendants(pattern)
        .filter(|node| kinds.contains(&node.kind()))
        .map(|name| ProbedVariable::plain(syntax.text(name)))
        .collect()
}
