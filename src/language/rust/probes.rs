//! Puts probes into a Rust file. A *probe* is code before a statement, on the same line, that hands
//! the variables there to the tracer in `trace.rs`.
//!
//! [`crate::language::probes`] walks the file. This module tells it where the functions and
//! variables are, and gives the code that it inserts.
//!
//! A probe may borrow a variable that has moved or is borrowed already, which only rustc can tell.
//! So the code that records each variable stands between two marks, and [`blank_rejected_records`]
//! blanks the pieces that rustc complains of before the file is compiled again.

use std::collections::BTreeSet;
use std::ops::Range;

use serde_json::Value;
use tree_sitter::Node;

use crate::language::probes::{self, Dialect, ProbedFunction, ProbedVariable};
use crate::language::syntax::{
    Edits, Syntax, ancestors, child_of_kind, children, children_of, children_of_kind, descendants,
    parent_of_kind,
};

/// The marks around the code that records one variable.
const OPEN: &str = "/*judge<*/";
const CLOSE: &str = "/*>judge*/";

/// rustc's code for the use of a value that has moved.
const USE_AFTER_MOVE: &str = "E0382";

struct RustDialect;

/// The text of a Rust file with its probes.
pub fn insert(text: &str) -> String {
    let syntax = Syntax::parse(text, tree_sitter_rust::LANGUAGE);
    probes::insert::<RustDialect>(&syntax) + "\nmod judge_trace;\n"
}

/// Blanks the marked pieces that rustc's JSON `errors` point into, and says whether there were any.
pub fn blank_rejected_records(text: &mut String, errors: &str) -> bool {
    let mut refused = BTreeSet::new();
    for line in errors.lines() {
        let error: Value = serde_json::from_str(line).unwrap_or_default();
        for span in error["spans"].as_array().into_iter().flatten() {
            let position = span["byte_start"].as_u64();
            let Some(piece) = position.and_then(|at| piece_around(text, at as usize)) else {
                continue;
            };
            refused.insert((piece.start, piece.len()));
            // rustc names only the first use of a moved value, and the later uses are as wrong.
            if error["code"]["code"] == USE_AFTER_MOVE {
                for (offset, copy) in text[piece.end..].match_indices(&text[piece.clone()]) {
                    refused.insert((piece.end + offset, copy.len()));
                }
            }
        }
    }
    for &(start, length) in &refused {
        text.replace_range(start..start + length, &" ".repeat(length));
    }
    !refused.is_empty()
}

/// The marked piece, with its marks, that holds the byte at `position`.
fn piece_around(text: &str, position: usize) -> Option<Range<usize>> {
    let start = text.get(..position)?.rfind(OPEN)?;
    let end = start + text[start..].find(CLOSE)? + CLOSE.len();
    (position < end).then_some(start..end)
}

impl Dialect for RustDialect {
    const BLOCKS: &[&str] = &["block"];
    const LOOPS: &[&str] = &["for_expression", "while_expression", "loop_expression"];
    const BRANCHES: &[&str] = &[];

    /// `None` for a node that is walked as ordinary code. A result without a `body` gets no probes.
    fn as_function<'t>(syntax: &Syntax, node: Node<'t>) -> Option<ProbedFunction<'t>> {
        // Code that the compiler may run cannot call the tracer.
        let is_const = match node.kind() {
            "function_item" | "closure_expression" => child_of_kind(node, "function_modifiers")
                .is_some_and(|modifiers| syntax.text(modifiers).contains("const")),
            "const_item" | "static_item" | "const_block" => true,
            _ => return None,
        };
        let mut params = Vec::new();
        for param in children_of(node, "parameters") {
            match param.kind() {
                "self_parameter" => {
                    let block = ancestors(node).nth(1);
                    let ty = block.map_or("", |block| syntax.field(block, "type"));
                    params.extend(fields(syntax, "self", ty));
                }
                "parameter" => params.extend(bound_variables(syntax, param)),
                "identifier" => params.push(ProbedVariable::plain(syntax.text(param))),
                _ => {}
            }
        }
        // The closure in `BOARD.with(|board| …)` runs once, to reach a thread-local variable.
        let call = parent_of_kind(node, "arguments").and_then(|arguments| arguments.parent());
        let method = call.and_then(|call| syntax.field(call, "function").rsplit('.').next());
        Some(ProbedFunction {
            body: node.child_by_field_name("body").filter(|_| !is_const),
            params,
            can_read_outer: ProbedVariable::is_global,
            is_callback: method.is_some_and(|method| !method.starts_with("with")),
        })
    }

    fn globals_or_fields(syntax: &Syntax, node: Node) -> Vec<ProbedVariable> {
        let mut globals = Vec::new();
        if node.kind() != "source_file" {
            return globals;
        }
        for item in children(node) {
            if item.kind() == "static_item" {
                let name = syntax.field(item, "name");
                let code = format!("*unsafe {{ &*std::ptr::addr_of!({name}) }}");
                globals.push(ProbedVariable::read_by(name, code));
            } else if syntax.text(item).starts_with("thread_local!") {
                // The parser does not look inside a macro, so its `static NAME:` is read as text.
                let declarations = syntax.text(item).split("static ").skip(1);
                for (name, _) in declarations.filter_map(|rest| rest.split_once(':')) {
                    let code = format!("crate::judge_trace::Local(&{})", name.trim());
                    globals.push(ProbedVariable::read_by(name.trim(), code));
                }
            }
        }
        globals
    }

    fn declared_variables(syntax: &Syntax, node: Node, _: &mut Edits) -> Vec<ProbedVariable> {
        match node.kind() {
            "let_declaration" => bound_variables(syntax, node),
            _ => Vec::new(),
        }
    }

    fn can_follow_probe(node: Node) -> bool {
        // A probe must not part an attribute from its statement.
        let before = node.prev_named_sibling();
        before.is_none_or(|before| before.kind() != "attribute_item")
            && !node.kind().ends_with("_item")
            && !matches!(node.kind(), "label" | "use_declaration")
    }

    fn record_code(variable: &ProbedVariable, code: &str) -> String {
        let id = variable.quoted_id();
        format!("{OPEN}(&crate::judge_trace::Probe(&({code}))).judge_see({id});{CLOSE}")
    }

    /// `site_arguments` tell the tracer which probe this is. `records` runs if it wants the
    /// variables.
    fn probe_code(site_arguments: &str, records: &str) -> String {
        let traits = "use crate::judge_trace::{Known as _, Unknown as _};";
        format!("if crate::judge_trace::at({site_arguments}) {{ {traits} {records} }}; ")
    }

    fn function_entry_code(id: &str) -> String {
        format!("let _judge_call = crate::judge_trace::enter({id});")
    }

    fn function_exit_code(function: Node, _: &str, probe_with_locals: &str) -> String {
        // Nothing may follow a last expression that is the function's value.
        let may_return_value = function.kind() != "function_item"
            || function.child_by_field_name("return_type").is_some();
        if may_return_value {
            return String::new();
        }
        format!(";{probe_with_locals}")
    }
}

/// The variables that a `let` or a parameter binds, with their fields if the declaration plainly
/// shows a struct of this file.
fn bound_variables(syntax: &Syntax, declaration: Node) -> Vec<ProbedVariable> {
    // The first capitalised word is taken for the type, as in `game: &mut Game` or `= Game::new()`.
    let written = ["type", "value"].map(|field| syntax.field(declaration, field));
    let ty = written
        .iter()
        .flat_map(|text| text.split(|c: char| !c.is_alphanumeric()))
        .find(|word| word.starts_with(char::is_uppercase));
    let mut variables = Vec::new();
    let pattern = declaration.child_by_field_name("pattern");
    for node in pattern.into_iter().flat_map(descendants) {
        let name = syntax.text(node);
        // A capitalised name in a pattern is a variant or a struct, such as `Some`.
        if node.kind() == "identifier" && !name.starts_with(char::is_uppercase) {
            variables.extend(fields(syntax, name, ty.unwrap_or("")));
            variables.push(ProbedVariable::plain(name));
        }
    }
    // The comment lets `blank_rejected_records` tell this variable from a later one of the same
    // name.
    let position = declaration.start_byte();
    for variable in &mut variables {
        variable.code = Some(format!("{} /*{position}*/", variable.name));
    }
    variables
}

/// The fields of the variable `owner`, if its type is a top-level struct of this file.
fn fields(syntax: &Syntax, owner: &str, ty: &str) -> Vec<ProbedVariable> {
    let mut fields = Vec::new();
    for item in children_of_kind(syntax.root(), "struct_item") {
        if syntax.field(item, "name") != ty {
            continue;
        }
        for (index, field) in children_of(item, "body").into_iter().enumerate() {
            fields.push(match syntax.field(field, "name") {
                "" => ProbedVariable::field(owner, &index.to_string()),
                name => ProbedVariable::field(owner, name),
            });
        }
    }
    fields
}
