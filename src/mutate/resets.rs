//! Edits for a variable that should start afresh in each turn of a loop or in each call, and does not, or
//! the reverse.
//!
//! After `count = 0`, a loop gets `count = 0` as its first statement. A declaration inside a loop is moved
//! to before the loop.

use tree_sitter::Node;

use super::bindings::VariableBinding;
use super::edit::{Edit, EditKind, SwitchPlace, TextReplacement};
use super::file::File;
use super::flow::{body, core, enclosing_function, enclosing_loop, fits_at};
use super::numbers::operator;
use crate::language::kinds::Category::{Assignment, Loop, NamedFunction, Parameters};
use crate::language::kinds::Classify;
use crate::language::syntax::{children, mentions};

/// A declaration that holds one of these, in any case, reads input, and so must not run again.
const INPUT_WORDS: [&str; 9] = [
    "input", "read", "next", "scan", "split", "pars", "require", "stream", "token",
];

/// The methods by which a collection grows.
const ADDERS: [&str; 6] = ["add", "offer", "push", "append", "put", "insert"];

/// The edits of this kind for one node. There are none unless it is a loop or a function.
pub fn edits(file: &File, node: Node) -> Vec<Edit> {
    if node.is(NamedFunction) {
        of_function(file, node)
    } else if file.is_statement(node) {
        of_loop(file, node)
    } else {
        Vec::new()
    }
}

/// Starts a function by resetting a global that it uses.
fn of_function(file: &File, function: Node) -> Vec<Edit> {
    let body = function.child_by_field_name("body");
    let Some(first) = body.and_then(|body| children(body).first().copied()) else {
        return Vec::new();
    };
    let mut edits = Vec::new();
    for binding in &file.variables.bindings {
        let visible = file.variable_at(binding.name, first);
        if binding.is_global
            && mentions(file.text(function), binding.name)
            && visible.is_some_and(|visible| visible.is_global)
            && let Some(insertion) = reset(file, binding, first, first)
        {
            edits.push(Edit::new(EditKind::Reset, [insertion]));
        }
    }
    edits
}

fn of_loop(file: &File, statement: Node) -> Vec<Edit> {
    let repeated = core(statement);
    let inside = body(repeated);
    if !repeated.is(Loop) || inside.is_empty() {
        return Vec::new();
    }
    let start = statement.start_byte();
    let is_outermost = enclosing_loop(repeated).is_none();
    let mut edits = Vec::new();
    for binding in &file.variables.bindings {
        let is_earlier = binding.is_global || binding.node.start_byte() < start;
        // The loop over the tests often uses a global only through the functions that it calls.
        let is_used =
            || (binding.is_global && is_outermost) || mentions(file.text(repeated), binding.name);
        if is_earlier
            && is_used()
            && let Some(visible) = file.variables.visible(binding.name, start)
            && visible.scope == binding.scope
            && let Some(insertion) = reset(file, binding, statement, inside[0])
        {
            edits.push(Edit::new(EditKind::Reset, [insertion]));
        }
    }
    for inner in inside {
        if inner.kind().ends_with("declaration") && fits_at(file, inner, start) {
            // The declaration and its loop must be under one switch, or the loop could not see the name.
            let mut insertion = file.inserting(SwitchPlace::Before, statement, file.text(inner));
            insertion.site = file.site_at(statement);
            let removal = file.replacing_in(statement, inner, "");
            edits.push(Edit::new(EditKind::Move, [removal, insertion]));
        }
    }
    edits
}

/// Sets a variable back to its first value before `first`, which is `statement` or begins its body.
fn reset(
    file: &File,
    binding: &VariableBinding,
    statement: Node,
    first: Node,
) -> Option<TextReplacement> {
    if binding.is_counter() || binding.statement.is(Parameters) {
        return None;
    }
    let declaration = file.text(binding.statement);
    let value = binding
        .value()
        .or_else(|| first_assigned(file, binding, first));
    let lowercase = file.text(value.unwrap_or(binding.statement)).to_lowercase();
    if INPUT_WORDS.iter().any(|word| lowercase.contains(word)) {
        return None;
    }
    let name = binding.name;
    let inserting = |code: &str| file.inserting(SwitchPlace::Before, first, code);
    let assigning = |value: &str| inserting(&file.statement(&format!("{name} = {value}")));
    let is_mutable = can_assign(file, binding, statement) && !is_constant(file, declaration);
    if let Some(value) = value.map(|value| file.text(value)) {
        // `{1, 2}` and `(n)` can initialise a variable of a compiled language, but cannot be assigned.
        let only_initialises = file.is_compiled && value.starts_with(['{', '(']);
        if is_mutable && !only_initialises {
            return Some(assigning(value));
        }
    }
    if binding.ty.ends_with("[]") {
        let zeroing = file.spelling.zeroing_statement(name)?;
        return is_mutable.then(|| inserting(&zeroing));
    }
    if binding.is_global {
        let grows = |adder| file.syntax.source.contains(&format!("{name}.{adder}"));
        if ADDERS.iter().any(grows) {
            return Some(inserting(&file.spelling.emptying_statement(name)));
        }
        let is_count = is_mutable && file.variables.is_number(binding);
        return is_count.then(|| assigning("0"));
    }
    if file.variables.is_number(binding) || !file.spelling.can_shadow() {
        return None;
    }
    // What cannot be assigned is declared again, which hides the outer variable. The switch takes the
    // whole loop, so that the new variable lasts for the rest of the body.
    let mut again = inserting(declaration);
    again.site = file.site_at(statement);
    Some(again)
}

/// The value that a variable without one of its own is first given, if that can be worked out before `place`.
fn first_assigned<'t>(file: &File<'t>, binding: &VariableBinding, place: Node) -> Option<Node<'t>> {
    let sets_it = |node: &&Node| {
        let target = node
            .child(0)
            .and_then(|target| file.variables.used_by(target));
        operator(file, **node) == "=" && target.is_some_and(|target| target.node == binding.node)
    };
    let mut assignments = file.nodes.iter().filter(|node| node.is(Assignment));
    let value = assignments.find(sets_it)?.child_by_field_name("right")?;
    let is_fresh = !mentions(file.text(value), binding.name);
    (is_fresh && fits_at(file, value, place.start_byte())).then_some(value)
}

fn is_constant(file: &File, declaration: &str) -> bool {
    // Rust's `let` is constant without `mut`, and JavaScript's never is.
    let is_immutable_let = declaration.starts_with("let ") && !declaration.starts_with("let mut ");
    mentions(declaration, "const final") || (file.is_compiled && is_immutable_let)
}

/// Whether an assignment at `place` would set this very variable, and would compile.
pub fn can_assign(file: &File, binding: &VariableBinding, place: Node) -> bool {
    match binding.statement.kind() {
        // In Python, an assignment in an inner function makes a new variable there.
        "assignment" | "parameters" => {
            enclosing_function(binding.node) == enclosing_function(place)
        }
        // Java's lambdas can read only the variables that are set once.
        "local_variable_declaration" => {
            let mut lambdas = file
                .nodes
                .iter()
                .filter(|node| node.kind() == "lambda_expression");
            !lambdas.any(|&lambda| mentions(file.text(lambda), binding.name))
        }
        _ => true,
    }
}
