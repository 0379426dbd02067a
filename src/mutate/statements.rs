//! Edits of whole statements: their keywords, their order, and which body they are in.
//!
//! Where a compiler would refuse an edit, the edit is not made, since each refusal costs another build.

use regex::regex;
use tree_sitter::Node;

use super::edit::SwitchPlace::{After, Before};
use super::edit::{Edit, EditKind, SwitchPlace};
use super::file::{File, indent_of_line, is_terminated};
use super::flow::{
    body, core, enclosing_function, enclosing_loop, fits_at, is_jump, leaves_its_loop,
    next_statement, previous_statement,
};
use super::resets::can_assign;
use crate::language::kinds::Category::{Block, Call, If, Jump, Loop, Subscript};
use crate::language::kinds::Classify;
use crate::language::syntax::{ancestors, children, descendants, mentions};

/// The edits of one statement.
pub fn edits(file: &File, statement: Node) -> Vec<Edit> {
    let mut edits = Vec::new();
    for find in [wrong_keyword, reversal, kept_result, swap] {
        edits.extend(find(file, statement));
    }
    for find in [moves, added_jumps, wrong_exits, deletions] {
        edits.extend(find(file, statement));
    }
    edits
}

/// Whether a compiler counts on the statement: to give a block its value, to return a value, or to set a
/// variable that was declared without one.
fn is_relied_on(file: &File, statement: Node) -> bool {
    if !file.is_compiled {
        return false;
    }
    let is_last = next_statement(statement).is_none();
    let sets_unset_variable = |node: Node| match file.variables.used_by(node) {
        Some(variable) if node.is_field(&["left"]) => {
            !variable.is_global
                && variable.value().is_none()
                && variable.statement.kind() != "formal_parameters"
        }
        _ => false,
    };
    !is_terminated(file.text(statement))
        || (is_last && descendants(statement).any(gives_a_value))
        || descendants(statement).any(sets_unset_variable)
}

fn gives_a_value(node: Node) -> bool {
    node.is(Jump) && node.has_keyword("return") && node.named_child_count() > 0
}

/// Exchanges `break` and `continue`, or `if` and `while`, or makes an `else if` an `if` of its own.
fn wrong_keyword(file: &File, statement: Node) -> Option<Edit> {
    let node = core(statement);
    let keyword = node.child(0)?;
    let has_label = node.named_child_count() > 0;
    let (old, new) = match (keyword.kind(), node.child_by_field_name("alternative")) {
        ("break", _) if enclosing_loop(node).is_some() && !has_label => (keyword, "continue"),
        ("continue", _) => (keyword, "break"),
        ("if", None) if !leaves_its_loop(node) => (keyword, "while"),
        _ if is_relied_on(file, statement) => return None,
        ("while", None) if !body(node).into_iter().any(leaves_its_loop) => (keyword, "if"),
        ("if", Some(alternative)) => detached(alternative)?,
        _ => return None,
    };
    let replacement = file.replacing_in(statement, old, new);
    Some(Edit::new(EditKind::Keyword, [replacement]))
}

/// The keyword to replace, and its new text, so that an `else if` is tested even after the first branch ran.
fn detached(alternative: Node) -> Option<(Node, &'static str)> {
    // Java has the `else` before the alternative, and the other grammars inside it.
    let mut tokens = alternative
        .prev_sibling()
        .into_iter()
        .chain(alternative.child(0));
    let keyword = tokens.find(|token| matches!(token.kind(), "else" | "elif"))?;
    match keyword.kind() {
        "elif" => Some((keyword, "if")),
        _ if keyword.next_named_sibling()?.is(If) => Some((keyword, "")),
        _ => None,
    }
}

/// Runs a loop backwards.
fn reversal(file: &File, statement: Node) -> Option<Edit> {
    let repeated = core(statement);
    if !repeated.is(Loop) {
        return None;
    }
    let parts = file.spelling.reversed_loop_header(file.syntax, repeated)?;
    let replacing = |(part, text): (Node, String)| file.replacing_in(statement, part, text);
    let replacements = parts.into_iter().map(replacing);
    Some(Edit::new(EditKind::Reversal, replacements))
}

/// Assigns the result of a call such as `s.replace(…)` or `sorted(s)`, which leaves `s` as it was, to `s`.
fn kept_result(file: &File, statement: Node) -> Option<Edit> {
    let pure_call = regex!(
        r"(?x) ^(?:
            \w+ (?:\[[^()]*\])* \.  # A variable, perhaps with indices, and then its method.
            (?: replace | [lr]?strip | trim | substr | slice | concat | filter | map | to[A-Z]\w
              | upper | lower | union | difference | zfill ) \w*
            | sorted | reversed | list | set | abs | min | max | Math\.\w+
        ) \("
    );
    let call = core(statement);
    if !call.is(Call) || !pure_call.is_match(file.text(call)) {
        return None;
    }
    let name = descendants(call).find(|&node| file.variables.used_by(node).is_some())?;
    let subscripts = ancestors(name).take_while(|outer| outer.is(Subscript));
    let target = subscripts.last().unwrap_or(name);
    if target == name && !can_assign(file, file.variables.used_by(name)?, statement) {
        return None;
    }
    let assignment = format!("{} = {}", file.text(target), file.text(call));
    Some(file.rewrite(EditKind::Result, call, assignment))
}

/// Exchanges the statement with the next, if the two share a variable.
fn swap(file: &File, statement: Node) -> Option<Edit> {
    let next = next_statement(statement)?;
    let is_shared = |node: Node| {
        let name = file.text(node);
        node.kind() == "identifier"
            && file.variable_at(name, next).is_some()
            && mentions(file.text(next), name)
    };
    if !file.is_statement(next) || is_jump(next) || !descendants(statement).any(is_shared) {
        return None;
    }
    if is_relied_on(file, statement) || is_relied_on(file, next) {
        return None;
    }
    let replacements = [
        file.replacing(statement, file.text(next)),
        file.replacing(next, file.text(statement)),
    ];
    Some(Edit::new(EditKind::Swap, replacements))
}

/// Moves a statement across either end of the body of `outer`, which is a loop or an `if`.
fn moves(file: &File, outer: Node) -> Vec<Edit> {
    let inside = body(core(outer));
    let (Some(&first), Some(&last)) = (inside.first(), inside.last()) else {
        return Vec::new();
    };
    let mut edits = Vec::new();
    for (moved, place) in [(first, Before), (last, After)] {
        let needs_the_loop = core(outer).is(Loop) && leaves_its_loop(moved);
        if inside.len() > 1 && !needs_the_loop {
            edits.extend(moving(file, moved, place, outer));
        }
    }
    if let Some(previous) = previous_statement(outer) {
        edits.extend(moving(file, previous, Before, first));
    }
    if let Some(next) = next_statement(outer)
        && !is_jump(last)
    {
        edits.extend(moving(file, next, After, last));
    }
    edits
}

/// Moves one statement to before or after `anchor`.
fn moving(file: &File, moved: Node, place: SwitchPlace, anchor: Node) -> Option<Edit> {
    let would_be_refused = is_relied_on(file, moved) || (file.is_compiled && is_jump(moved));
    if !file.is_statement(moved) || would_be_refused || !fits_at(file, moved, anchor.start_byte()) {
        return None;
    }
    let insertion = file.inserting(place, anchor, &file.moved(moved, anchor));
    Some(Edit::new(EditKind::Move, [file.deleting(moved), insertion]))
}

/// Adds a `break` or a `continue` after the last statement of a block that is in a loop.
fn added_jumps(file: &File, statement: Node) -> Vec<Edit> {
    let Some(repeated) = enclosing_loop(statement) else {
        return Vec::new();
    };
    if next_statement(statement).is_some() || is_jump(statement) {
        return Vec::new();
    }
    let mut jumps = Vec::new();
    // With a `break` in a loop that had no end, a compiler would find that the function may return nothing.
    let is_unconditional = file.has_true_condition(repeated) || repeated.has_keyword("loop");
    let has_no_end =
        is_unconditional && !repeated.has_keyword("for") && !file.text(repeated).contains("break");
    if !(file.is_compiled && has_no_end) {
        jumps.push("break");
    }
    // At the end of the loop's own body, a `continue` would change nothing.
    if block_owner(statement).is_some_and(|owner| !owner.is(Loop)) {
        jumps.push("continue");
    }
    let adding = |jump| added_jump(file, statement, jump);
    jumps.into_iter().map(adding).collect()
}

fn added_jump(file: &File, after: Node, jump: &str) -> Edit {
    let insertion = file.inserting(After, after, &file.statement(jump));
    Edit::new(EditKind::AddedJump, [insertion])
}

/// The loop, branch or function whose block a statement is in.
fn block_owner(statement: Node) -> Option<Node> {
    statement.parent()?.parent()
}

/// In a function that gives no value, exchanges `return` with a loop's jumps, or ends a branch with it.
fn wrong_exits(file: &File, statement: Node) -> Vec<Edit> {
    let function = enclosing_function(statement);
    if function.is_none_or(|function| descendants(function).any(gives_a_value)) {
        return Vec::new();
    }
    let replaced = |jump| file.rewrite(EditKind::Keyword, statement, file.statement(jump));
    let is_in_branch = block_owner(statement).is_some_and(|owner| owner.is(If));
    if core(statement).has_keyword("return") {
        let in_loop = enclosing_loop(statement).map(|_| ["continue", "break"].map(replaced));
        in_loop.into_iter().flatten().collect()
    } else if is_jump(statement) {
        vec![replaced("return")]
    } else if is_in_branch && next_statement(statement).is_none() {
        vec![added_jump(file, statement, "return")]
    } else {
        Vec::new()
    }
}

/// Deletes a statement that is no loop. An `if` around one statement may also lose just its condition, and
/// an `if` with an `else` its first branch.
fn deletions(file: &File, statement: Node) -> Vec<Edit> {
    if is_relied_on(file, statement) || core(statement).is(Loop) {
        return Vec::new();
    }
    let mut edits = vec![Edit::new(EditKind::Deletion, [file.deleting(statement)])];
    if let [only] = body(core(statement))[..]
        && !is_jump(only)
    {
        let unguarded = file.moved(only, statement);
        edits.push(file.rewrite(EditKind::DroppedCondition, statement, unguarded));
    }
    if let Some(rest) = without_first_branch(file, statement) {
        edits.push(file.rewrite(EditKind::DroppedCondition, statement, rest));
    }
    edits
}

/// The code that an `if` runs when its condition does not hold, indented to stand in its place.
fn without_first_branch(file: &File, statement: Node) -> Option<String> {
    let mut alternative = core(statement)
        .child_by_field_name("alternative")
        .filter(|_| core(statement).is(If))?;
    if let Some((keyword, word)) = detached(alternative) {
        let rest = &file.syntax.source[keyword.end_byte()..statement.end_byte()];
        return Some(format!("{word}{rest}").trim_start().into());
    }
    if alternative.kind() == "else_clause" {
        alternative = children(alternative).pop()?;
    }
    let inside = if alternative.is(Block) {
        children(alternative)
    } else {
        vec![alternative]
    };
    let indent = indent_of_line(file.syntax.source, statement.start_byte());
    let moved = Vec::from_iter(inside.into_iter().map(|inner| file.moved(inner, statement)));
    (!moved.is_empty()).then(|| moved.join(&format!("\n{indent}")))
}
