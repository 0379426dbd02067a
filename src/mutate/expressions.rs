//! Edits inside an expression: of its operators, variables, conditions, order and characters.

use std::collections::BTreeMap;

use tree_sitter::Node;

use super::edit::Edit;
use super::edit::EditKind::{self, Boundary, Comparison, Operator};
use super::file::File;
use super::numbers::{self, integer, is_numeric, operator};
use crate::language::kinds::Category::{
    Arguments, Assignment, Binary, Boolean, Declaration, Declarator, Loop, Mutation, Parameter,
    Parameters, Quoted, Subscript, Tuple, Unary,
};
use crate::language::kinds::Classify;
use crate::language::syntax::{ancestors, children, words};

/// How many other variables or characters are tried for each. More would find rarer slips, and multiply
/// the edits to build.
pub const MAX_SUBSTITUTES: usize = 4;
/// An undefined name is surely wrong and has no type to go by, so it gets more tries.
const MAX_SUBSTITUTES_FOR_UNDEFINED: usize = 2 * MAX_SUBSTITUTES;
/// Characters that an input seldom holds, to replace a marker that an input may hold.
const UNUSED_MARKERS: [char; 3] = ['#', '@', '~'];

/// The edits of every expression in the file.
pub fn edits(file: &File) -> Vec<Edit> {
    let finders = [
        wrong_words,
        dropped_sign,
        numbers::edits,
        wrong_variable,
        dropped_sides,
        wrong_order,
        missing_copy,
    ];
    let mut edits = wrong_characters(file);
    for node in file.nodes_within_budget() {
        if !must_stay(file, node) && !node.parent().is_some_and(|parent| must_stay(file, parent)) {
            edits.extend(finders.iter().flat_map(|find| find(file, node)));
        }
    }
    edits
}

/// Whether the node is the `i++` of a loop, which would never end if it counted the other way, or the
/// condition of a `while (true)`, which a compiler counts on never ending.
fn must_stay(file: &File, node: Node) -> bool {
    if node.kind() == "update_expression" && node.is_field(&["update", "increment"]) {
        return true;
    }
    let is_endless = |parent: Node| parent.is(Loop) && file.has_true_condition(parent);
    node.is_field(&["condition"]) && node.parent().is_some_and(is_endless)
}

/// What may have been meant where a file has this operator or name.
fn confused_with(word: &str) -> &'static [(EditKind, &'static str)] {
    match word {
        "<" => &[(Boundary, "<="), (Comparison, ">"), (Comparison, "!=")],
        "<=" => &[(Boundary, "<"), (Comparison, ">="), (Comparison, "==")],
        ">" => &[(Boundary, ">="), (Comparison, "<"), (Comparison, "!=")],
        ">=" => &[(Boundary, ">"), (Comparison, "<="), (Comparison, "==")],
        "==" => &[(Comparison, "!=")],
        "!=" | "is" => &[(Comparison, "==")],
        "===" => &[(Comparison, "!=="), (Comparison, "==")],
        "!==" => &[(Comparison, "==="), (Comparison, "!=")],
        "in" => &[(Comparison, "not in")],
        "not in" => &[(Comparison, "in")],
        "+" => &[(Operator, "-")],
        "-" | "*" => &[(Operator, "+")],
        "/" | "//" => &[(Operator, "%")],
        "%" => &[(Operator, "/")],
        "&" => &[(Operator, "|")],
        "|" | "^" => &[(Operator, "&")],
        "++" => &[(Operator, "--")],
        "--" => &[(Operator, "++")],
        "+=" => &[(Operator, "="), (Operator, "-=")],
        "-=" | "*=" => &[(Operator, "+=")],
        "|=" => &[(Operator, "=")],
        "^=" => &[(Operator, "&=")],
        "&&" => &[(Operator, "||")],
        "||" => &[(Operator, "&&")],
        "and" => &[(Operator, "or")],
        "or" => &[(Operator, "and")],
        "min" => &[(Operator, "max")],
        "max" => &[(Operator, "min")],
        "any" => &[(Operator, "all")],
        "all" => &[(Operator, "any")],
        "true" => &[(EditKind::Literal, "false")],
        "false" => &[(EditKind::Literal, "true")],
        "True" => &[(EditKind::Literal, "False")],
        "False" => &[(EditKind::Literal, "True")],
        _ => &[],
    }
}

/// What else may have been meant by the operator `word`, given the `operation` that it stands in.
fn confused_in(file: &File, operation: Node, word: &str) -> &'static [(EditKind, &'static str)] {
    let is_number = |side: Option<Node>| side.is_some_and(|side| is_numeric(file, side));
    let has_numbers = || is_number(operation.named_child(0)) && is_number(operation.named_child(1));
    let parent = operation.parent();
    let is_statement = || parent.is_some_and(|parent| file.is_statement(parent));
    match word {
        "==" | "===" if has_numbers() => &[(Comparison, "<="), (Comparison, ">=")],
        "!=" | "!==" if has_numbers() => &[(Comparison, "<"), (Comparison, ">")],
        "=" if has_numbers() && is_statement() => &[(Operator, "+=")],
        // Only Python, which has no terminator, has `//`.
        "/" if file.spelling.terminator().is_empty() => &[(Operator, "//")],
        _ => &[],
    }
}

/// Replaces each operator of an operation, or a built-in name such as `min` or `true`.
fn wrong_words(file: &File, node: Node) -> Vec<Edit> {
    let mut words = Vec::new();
    if node.is_any(&[Binary, Mutation]) {
        words.extend(node.children(&mut node.walk()));
        words.retain(|child| !child.is_named());
    } else if is_built_in(file, node) {
        words.push(node);
    }
    let mut edits = Vec::new();
    for word in words {
        let text = file.text(word);
        // `+` joins strings too, and a compiler would refuse `-` there.
        if text.starts_with('+') && file.text(node).contains('"') {
            continue;
        }
        for (kind, meant) in [confused_with(text), confused_in(file, node, text)].concat() {
            edits.push(file.rewrite(kind, word, meant));
        }
    }
    edits
}

/// Whether the node is a name or a flag that is neither one of the file's variables nor being declared.
fn is_built_in(file: &File, node: Node) -> bool {
    let is_declared = || {
        let declares =
            |parent: Node| parent.is_any(&[Declaration, Declarator, Parameter, Parameters]);
        node.parent().is_some_and(declares) && !node.is_field(&["value"])
    };
    (node.is_name() || node.is(Boolean))
        && file
            .variables
            .visible(file.text(node), node.end_byte())
            .is_none()
        && !is_declared()
}

/// Drops a leading `-`, `!` or `not`.
fn dropped_sign(file: &File, node: Node) -> Vec<Edit> {
    let text = file.text(node);
    if node.is(Unary)
        && (text.starts_with(['-', '!']) || text.starts_with("not"))
        && let Some(operand) = children(node).pop()
    {
        return vec![file.rewrite(Operator, node, file.text(operand))];
    }
    Vec::new()
}

/// Reads another variable in place of this one.
fn wrong_variable(file: &File, node: Node) -> Vec<Edit> {
    let variables = &file.variables;
    if !file.is_compiled && variables.is_undefined(node) {
        let names = variables.nearest(node).take(MAX_SUBSTITUTES_FOR_UNDEFINED);
        return names
            .map(|name| file.rewrite(EditKind::Variable, node, name))
            .collect();
    }
    let Some(own) = variables.used_by(node) else {
        return Vec::new();
    };
    let sets_it = |parent: Node| parent.is(Mutation) && parent.named_child(0) == Some(node);
    if node.parent().is_some_and(sets_it) {
        return Vec::new();
    }
    let mut edits = Vec::new();
    let others = variables.substitutes(own, node);
    for other in others.iter().take(MAX_SUBSTITUTES) {
        let kind = if loses_a_check(file, node, other.name) {
            EditKind::DroppedCondition
        } else if own.is_sibling_of(other) {
            EditKind::Sibling
        } else {
            EditKind::Variable
        };
        edits.push(file.rewrite(kind, node, other.name));
    }
    edits
}

/// Whether `other` in the place of this compared variable would be tested more often than the variable is
/// now. So `r < n && c < n` loses its check of `c` to `r`, and none to `m`.
fn loses_a_check(file: &File, node: Node, other: &str) -> bool {
    let is_compared = node
        .parent()
        .is_some_and(|parent| operator(file, parent).starts_with(['<', '>']));
    let Some(condition) = ancestors(node)
        .filter(|&outer| is_logical(file, outer))
        .last()
    else {
        return false;
    };
    let condition = file.text(condition);
    let uses = |name| words(condition).filter(|&word| word == name).count();
    is_compared && uses(other) >= uses(file.text(node))
}

/// Whether the edit makes both sides of a comparison the same, so that it tests nothing.
pub fn compares_with_itself(file: &File, edit: &Edit) -> bool {
    let [part] = &edit.replacements[..] else {
        return false;
    };
    let node = file.node_of(part);
    let comparisons = ["==", "!=", "===", "!==", "<", "<=", ">", ">="];
    let is_comparison = |&outer: &Node| comparisons.contains(&operator(file, outer));
    let sides = ancestors(node).find(is_comparison).map(children);
    let edited = |side: Node| {
        let mut text = file.text(side).to_owned();
        if side.byte_range().contains(&part.range.start) && part.range.end <= side.end_byte() {
            let start = part.range.start - side.start_byte();
            text.replace_range(start..start + part.range.len(), &part.text);
        }
        text.replace(' ', "")
    };
    matches!(sides.as_deref(), Some(&[left, right]) if edited(left) == edited(right))
}

fn is_logical(file: &File, node: Node) -> bool {
    matches!(operator(file, node), "&&" | "||" | "and" | "or")
}

/// Keeps only one side of an `and` or an `or`.
fn dropped_sides(file: &File, node: Node) -> Vec<Edit> {
    if !is_logical(file, node) {
        return Vec::new();
    }
    let keeping = |side| file.rewrite(EditKind::DroppedCondition, node, file.text(side));
    children(node).into_iter().map(keeping).collect()
}

/// Swaps the last two indices of a subscript, or two neighbours among arguments or in a tuple.
fn wrong_order(file: &File, node: Node) -> Vec<Edit> {
    let mut edits = Vec::new();
    if node.is_any(&[Arguments, Tuple]) {
        for pair in children(node).windows(2) {
            if can_swap(file, pair[0], pair[1]) {
                edits.push(swapped(file, node, pair[0], pair[1]));
            }
        }
    } else if let Some(second) = index_of(node)
        && let Some(first) = node.child(0).and_then(index_of)
    {
        edits.push(swapped(file, node, first, second));
    }
    edits
}

/// The last index of a subscript, with its brackets where those are a node.
pub fn index_of(node: Node) -> Option<Node> {
    if !node.is(Subscript) {
        return None;
    }
    children(node).pop()
}

fn can_swap(file: &File, first: Node, second: Node) -> bool {
    let are_literals = integer(file, first).is_some() && integer(file, second).is_some();
    let would_compile = !file.is_compiled || (is_numeric(file, first) && is_numeric(file, second));
    would_compile && !are_literals && second.kind() != "keyword_argument"
}

/// Rewrites `node` with two of the nodes inside it exchanged.
fn swapped(file: &File, node: Node, first: Node, second: Node) -> Edit {
    let source = file.syntax.source;
    let parts = [
        &source[node.start_byte()..first.start_byte()],
        file.text(second),
        &source[first.end_byte()..second.start_byte()],
        file.text(first),
        &source[second.end_byte()..node.end_byte()],
    ];
    file.rewrite(EditKind::Order, node, parts.concat())
}

/// Copies an array that is stored in a variable or passed to a function.
fn missing_copy(file: &File, node: Node) -> Vec<Edit> {
    let Some(parent) = node.parent() else {
        return Vec::new();
    };
    let is_stored = parent.is_any(&[Assignment, Declarator]) && node.is_field(&["right", "value"]);
    // A grid may be indexed only under the name of its copy.
    let dimensions_of_copy = match parent.named_child(0) {
        Some(target) if is_stored => file.variables.rank(file.text(target)),
        _ if parent.is(Arguments) => 0,
        _ => return Vec::new(),
    };
    let dimensions_of = |name: &str| match file.variable_at(name, node) {
        Some(_) => file.variables.rank(name).max(dimensions_of_copy),
        None => 0,
    };
    let copy = file
        .spelling
        .independent_copy(file.syntax, node, &dimensions_of);
    Vec::from_iter(copy.map(|text| file.rewrite(EditKind::Copy, node, text)))
}

/// Changes a quoted character everywhere to one that the file lacks, or in one place to another that it has.
fn wrong_characters(file: &File) -> Vec<Edit> {
    let mut uses: BTreeMap<char, Vec<Node>> = BTreeMap::new();
    for &node in file.nodes.iter().filter(|node| node.is(Quoted)) {
        if let Some(character) = quoted_character(file.text(node)) {
            uses.entry(character).or_default().push(node);
        }
    }
    let unused = UNUSED_MARKERS
        .into_iter()
        .find(|marker| !uses.contains_key(marker));
    let mut edits = Vec::new();
    // A literal's first `b` may be Rust's prefix, so that character is left alone.
    for (&old, nodes) in uses.iter().filter(|(old, _)| **old != 'b') {
        let respelt = |node: Node, new: char| {
            file.replacing(node, file.text(node).replacen(old, &new.to_string(), 1))
        };
        if let Some(new) = unused {
            let everywhere = nodes.iter().map(|&node| respelt(node, new));
            edits.push(Edit::new(EditKind::Marker, everywhere));
        }
        for &new in uses.keys().filter(|&&new| new != old).take(MAX_SUBSTITUTES) {
            for &node in nodes {
                edits.push(Edit::new(EditKind::Literal, [respelt(node, new)]));
            }
        }
    }
    edits
}

/// The `x` of `'x'`, `"x"` or `b'x'`, if it is printable and no quote itself.
fn quoted_character(literal: &str) -> Option<char> {
    match literal.strip_prefix('b').unwrap_or(literal).as_bytes() {
        [_, b'\'' | b'"', _] => None,
        [b'\'' | b'"', byte @ b' '..=b'~', b'\'' | b'"'] => Some(char::from(*byte)),
        _ => None,
    }
}
