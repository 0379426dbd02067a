//! Tells which expressions are numbers, and finds the edits that make a number one more or one less.

use tree_sitter::Node;

use super::edit::{Edit, EditKind};
use super::file::File;
use super::variables::INTEGER_TYPES;
use crate::language::kinds::Category::{
    Arguments, Binary, Brackets, Call, Integer, Loop, Mutation, Range, Subscript, Ternary, Unary,
};
use crate::language::kinds::Classify;
use crate::language::syntax::{ancestors, children, words};

const ARITHMETIC: [&str; 6] = ["+", "-", "*", "/", "//", "%"];
/// The operators that store or compare their right side as it is.
const TAKING_A_VALUE: [&str; 7] = ["=", "+=", "-=", "==", "!=", "===", "!=="];
/// A loop's first value lies at most this far below the loop: in a declarator, in a declaration, in the loop.
const HEADER_DEPTH: usize = 3;

/// The symbol of a binary operation, an assignment or an update. Empty for any other node.
pub fn operator<'t>(file: &File<'t>, node: Node) -> &'t str {
    if !node.is_any(&[Binary, Mutation]) {
        return "";
    }
    let symbol = node
        .children(&mut node.walk())
        .find(|child| !child.is_named());
    symbol.map_or("", |symbol| file.text(symbol))
}

/// The value of an integer literal, if it is small enough that one more still fits an `int`.
pub fn integer(file: &File, node: Node) -> Option<i64> {
    let number: i64 = file.text(node).parse().ok()?;
    (node.is(Integer) && number.unsigned_abs() < i32::MAX as u64).then_some(number)
}

/// Whether an expression is a number, as far as can be told. Without declared types, any call may be one.
pub fn is_numeric(file: &File, node: Node) -> bool {
    let text = file.text(node);
    if node.kind() == "identifier" {
        let variable = file.variables.visible(text, node.end_byte());
        return variable.is_some_and(|variable| file.variables.is_number(variable));
    }
    if node.is_any(&[Binary, Mutation]) {
        return ARITHMETIC.contains(&operator(file, node)) && !text.contains('"');
    }
    if node.is(Subscript) {
        return is_numeric_cell(file, node);
    }
    let last_word = words(text.strip_suffix("()").unwrap_or(text)).next_back();
    let is_length =
        text.starts_with("len(") || matches!(last_word, Some("size" | "length" | "len"));
    is_length || integer(file, node).is_some() || (!file.is_compiled && node.is(Call))
}

/// Whether a subscript goes all the way down an array whose type is not known to be other than integers.
fn is_numeric_cell(file: &File, subscript: Node) -> bool {
    let name = file.text(subscript).split('[').next().unwrap_or_default();
    let Some(array) = file.variable_at(name, subscript) else {
        return false;
    };
    let inwards = std::iter::successors(Some(subscript), |outer| outer.child(0));
    let indices = inwards.take_while(|inner| inner.is(Subscript)).count();
    let is_integer_type = |word: &str| INTEGER_TYPES.iter().any(|ty| word.starts_with(ty));
    indices == file.variables.rank(name)
        && (array.ty.is_empty() || words(&array.ty).any(is_integer_type))
}

/// Whether the node adds or subtracts a literal, as `x + 1` and `x - 2` do.
fn is_offset(file: &File, node: Node) -> bool {
    matches!(operator(file, node), "+" | "-")
        && node
            .named_child(1)
            .is_some_and(|right| integer(file, right).is_some())
}

/// Whether the node is an index, a size, or an end of a range. Those are off by one most often.
pub fn is_bound(file: &File, node: Node, parent: Node) -> bool {
    let is_index = parent.is(Subscript) && parent.child(0) != Some(node) && !node.is(Brackets);
    let is_limit = matches!(operator(file, parent), "<" | "<=" | ">" | ">=")
        && parent.named_child(0) != Some(node);
    let is_range_argument = parent
        .parent()
        .is_some_and(|call| file.syntax.field(call, "function") == "range");
    let is_in_loop_header = || {
        let mut near = ancestors(node).take(HEADER_DEPTH);
        node.is_field(&["value", "right"]) && near.any(|outer| outer.is(Loop))
    };
    parent.is_any(&[Range, Brackets])
        || is_index
        || is_limit
        || is_range_argument
        || (is_in_loop_header() && is_numeric(file, node))
}

/// Makes the node one less and one more, if it is a number that may well be off by one.
pub fn edits(file: &File, node: Node) -> Vec<Edit> {
    let Some(parent) = node.parent() else {
        return Vec::new();
    };
    if let Some(number) = integer(file, node) {
        return of_literal(file, node, parent, number);
    }
    let Some(kind) = nudge_kind(file, node, parent) else {
        return Vec::new();
    };
    let nudged = |sign| file.rewrite(kind, node, format!("{} {sign} 1", file.text(node)));
    vec![nudged('-'), nudged('+')]
}

fn of_literal(file: &File, node: Node, parent: Node, number: i64) -> Vec<Edit> {
    let is_term = ARITHMETIC.contains(&operator(file, parent)) || parent.is(Unary);
    let kind = if is_term || is_bound(file, node, parent) {
        EditKind::OffByOne
    } else {
        EditKind::Literal
    };
    // One less than `x + 1` is written `x`, and not `x + 0`.
    let less = match (number, &children(parent)[..]) {
        (1, &[left, _]) if left != node && is_offset(file, parent) => {
            Some(file.rewrite(kind, parent, file.text(left)))
        }
        (1, &[left, right]) if left == node && operator(file, parent) == "+" => {
            Some(file.rewrite(kind, parent, file.text(right)))
        }
        (1, _) if parent.is(Unary) => Some(file.rewrite(kind, parent, "0")),
        // `x - -1` is no code that anyone meant.
        (0, _) if is_term => None,
        _ => Some(file.rewrite(kind, node, (number - 1).to_string())),
    };
    let more = file.rewrite(kind, node, (number + 1).to_string());
    less.into_iter().chain([more]).collect()
}

/// The kind of edit that appends `+ 1` or `- 1` to the node, or `None` if that is not worth a try.
fn nudge_kind(file: &File, node: Node, parent: Node) -> Option<EditKind> {
    // After these, `+ 1` would apply to the last operand alone.
    let binds_loosely = node.is_any(&[Ternary, Range])
        || (node.is_any(&[Binary, Mutation]) && !is_numeric(file, node));
    // An offset is changed through its literal.
    if binds_loosely || is_offset(file, node) {
        return None;
    }
    if is_bound(file, node, parent) {
        return Some(EditKind::OffByOne);
    }
    let is_passed_on = parent.is(Arguments)
        || parent.kind() == "return_statement"
        || (node.is_field(&["value"]) && !parent.is(Subscript))
        || (node.is_field(&["right"]) && TAKING_A_VALUE.contains(&operator(file, parent)));
    // A call's result is seldom off by one. Java's calls are let through, since only those that give
    // a length count as numbers.
    let is_doubtful_call = node.is(Call) && node.kind() != "method_invocation";
    (is_passed_on && !is_doubtful_call && is_numeric(file, node)).then_some(EditKind::Nudge)
}

/// Whether the edit changes a number that is compared for equality, as `i == 1` to `i == 0` does.
pub fn moves_a_target(file: &File, edit: &Edit) -> bool {
    let node = file.node_of(&edit.replacements[0]);
    let mut operators = ancestors(node).map(|outer| operator(file, outer));
    let nearest = operators.find(|symbol| !ARITHMETIC.contains(symbol));
    matches!(
        edit.kind,
        EditKind::OffByOne
            | EditKind::Operator
            | EditKind::Literal
            | EditKind::Nudge
            | EditKind::Variable
    ) && matches!(nearest, Some("==" | "===" | "!=" | "!=="))
}
