//! Puts probes into a Java file. A *probe* is code before a statement, on the same line, that hands
//! the variables there to the tracer in `Trace.java`.
//!
//! [`crate::language::probes`] walks the file. This module tells it where the functions and
//! variables are, and gives the code that it inserts.

use tree_sitter::Node;

use super::has_modifier;
use crate::language::probes::{self, Dialect, ProbedFunction, ProbedVariable};
use crate::language::syntax::{
    Edits, Syntax, ancestors, children_of, children_of_kind, parent_of_kind,
};

const TRACER: &str = "judge_runtime.Trace";

struct JavaDialect;

/// The text of a Java file with its probes.
pub fn insert(text: &str) -> String {
    probes::insert::<JavaDialect>(&Syntax::parse(text, tree_sitter_java::LANGUAGE))
}

impl Dialect for JavaDialect {
    const BLOCKS: &[&str] = &["block"];
    const LOOPS: &[&str] = &[
        "for_statement",
        "enhanced_for_statement",
        "while_statement",
        "do_statement",
    ];
    const BRANCHES: &[&str] = &["if_statement"];

    /// `None` for a node that is walked as ordinary code. A result without a `body` gets no probes.
    fn as_function<'t>(syntax: &Syntax, node: Node<'t>) -> Option<ProbedFunction<'t>> {
        let body = match node.kind() {
            "method_declaration" => node.child_by_field_name("body"),
            // A lambda may read only final variables, and an initialiser may not read a final field
            // before it is assigned. So neither gets probes.
            "lambda_expression"
            | "constructor_declaration"
            | "compact_constructor_declaration"
            | "static_initializer" => None,
            "block" if parent_of_kind(node, "class_body").is_some() => None,
            _ => return None,
        };
        let params = children_of(node, "parameters").into_iter();
        Some(ProbedFunction {
            body,
            params: params.map(|param| variable(syntax, param, param)).collect(),
            can_read_outer: if has_modifier(node, "static") {
                |variable| variable.is_global() && !variable.needs_instance
            } else {
                ProbedVariable::is_global
            },
            is_callback: false,
        })
    }

    fn globals_or_fields(syntax: &Syntax, node: Node) -> Vec<ProbedVariable> {
        let mut fields = Vec::new();
        if node.kind() != "class_body" {
            return fields;
        }
        // A nested class may have no instance of the classes around it, so their instance fields
        // are not read.
        for outer in ancestors(node).filter(|outer| outer.kind() == "class_body") {
            for field in fields_of(syntax, outer) {
                if field.needs_instance {
                    fields.push(ProbedVariable::unreadable(&field.name));
                }
            }
        }
        fields.extend(fields_of(syntax, node));
        fields
    }

    /// The locals that a statement declares. `edits` gains a first value for each that lacks one,
    /// is not `final`, and has a type that probes read.
    fn declared_variables(syntax: &Syntax, node: Node, edits: &mut Edits) -> Vec<ProbedVariable> {
        let mut locals = Vec::new();
        if node.kind() != "local_variable_declaration" {
            return locals;
        }
        for declarator in children_of_kind(node, "variable_declarator") {
            let mut local = variable(syntax, node, declarator);
            // Java refuses to read a variable that may be unassigned, so such a variable gets a
            // value.
            if local.code.is_some() && declarator.child_by_field_name("value").is_none() {
                if has_modifier(node, "final") {
                    local.code = None;
                } else if local.is_scalar {
                    edits.insert(declarator.end_byte(), " = 0");
                } else {
                    edits.insert(declarator.end_byte(), " = null");
                }
            }
            locals.push(local);
        }
        locals
    }

    fn can_follow_probe(_: Node) -> bool {
        true
    }

    fn record_code(variable: &ProbedVariable, code: &str) -> String {
        format!("{TRACER}.see({}, {code});", variable.quoted_id())
    }

    /// `site_arguments` tell the tracer which probe this is. `records` runs if it wants the
    /// variables.
    fn probe_code(site_arguments: &str, records: &str) -> String {
        format!("if ({TRACER}.at({site_arguments})) {{{records}}} ")
    }

    fn function_entry_code(id: &str) -> String {
        format!("int judgeOuter = {TRACER}.enter({id}); try {{")
    }

    /// Closes the `try` that the entry code opened. The body's locals are out of scope in
    /// `finally`.
    fn function_exit_code(_: Node, probe: &str, _: &str) -> String {
        format!("}} finally {{ {probe} {TRACER}.leave(judgeOuter); }}")
    }
}

fn fields_of(syntax: &Syntax, class_body: Node) -> Vec<ProbedVariable> {
    let mut fields = Vec::new();
    for declaration in children_of_kind(class_body, "field_declaration") {
        for declarator in children_of_kind(declaration, "variable_declarator") {
            let mut field = variable(syntax, declaration, declarator);
            field.needs_instance = !has_modifier(declaration, "static");
            fields.push(field);
        }
    }
    fields
}

/// The variable that `declarator` names, whose type is in `declaration`. A single `float`, `double`
/// or `boolean` is not read, and nor is a parameter such as `int... rest`.
fn variable(syntax: &Syntax, declaration: Node, declarator: Node) -> ProbedVariable {
    let mut variable = ProbedVariable::plain(syntax.field(declarator, "name"));
    // With brackets after its name, the variable is an array whatever its type says.
    if declarator.child_by_field_name("dimensions").is_none() {
        match declaration.child_by_field_name("type").map(|ty| ty.kind()) {
            Some("integral_type") => variable.is_scalar = true,
            Some("floating_point_type" | "boolean_type") | None => variable.code = None,
            Some(_) => {}
        }
    }
    variable
}
