//! How a statement stands among others: its body, its neighbours, its loop, and the variables that it needs.

use tree_sitter::Node;

use super::file::File;
use crate::language::kinds::Category::{Block, Function, If, Jump, Loop};
use crate::language::kinds::Classify;
use crate::language::syntax::{ancestors, children, descendants};

/// The loop, branch or expression that a statement consists of, without its label or its `;`.
pub fn core(statement: Node) -> Node {
    match statement.kind() {
        "expression_statement" | "labeled_statement" => {
            children(statement).pop().unwrap_or(statement)
        }
        _ => statement,
    }
}

/// The statements in the block of a loop, or of an `if` that has no `else`. Empty for any other node.
pub fn body(node: Node) -> Vec<Node> {
    let field = |name| node.child_by_field_name(name);
    let body = if node.is(Loop) {
        field("body")
    } else if node.is(If) && field("alternative").is_none() {
        field("consequence")
    } else {
        None
    };
    statements_of(body)
}

fn statements_of(block: Option<Node>) -> Vec<Node> {
    match block {
        Some(block) if block.is(Block) => children(block),
        _ => Vec::new(),
    }
}

/// The statement before this one in its block. A body without braces has none.
pub fn previous_statement(statement: Node) -> Option<Node> {
    let all = statements_of(statement.parent()).into_iter();
    all.take_while(|other| *other != statement).last()
}

/// The statement after this one in its block.
pub fn next_statement(statement: Node) -> Option<Node> {
    let all = statements_of(statement.parent()).into_iter();
    all.skip_while(|other| *other != statement).nth(1)
}

/// The innermost function around a node.
pub fn enclosing_function(node: Node) -> Option<Node> {
    ancestors(node).find(|outer| outer.is(Function))
}

/// The innermost loop around a node, within the same function.
pub fn enclosing_loop(node: Node) -> Option<Node> {
    let mut in_function = ancestors(node).take_while(|outer| !outer.is(Function));
    in_function.find(|outer| outer.is(Loop))
}

/// Whether the statement itself is a `break`, a `continue`, a `return` or a `throw`.
pub fn is_jump(statement: Node) -> bool {
    core(statement).is(Jump)
}

/// Whether the statement holds a `break` or a `continue` that belongs to no loop inside it.
pub fn leaves_its_loop(statement: Node) -> bool {
    let is_outside = |repeated: Node| repeated.start_byte() < statement.start_byte();
    descendants(statement)
        .filter(|token| matches!(token.kind(), "break" | "continue"))
        .any(|jump| enclosing_loop(jump).is_none_or(is_outside))
}

/// Whether a statement would compile at another byte: each variable that it takes from outside is visible
/// there, and none that it declares is taken there.
pub fn fits_at(file: &File, statement: Node, position: usize) -> bool {
    if !file.is_compiled {
        return true;
    }
    let variables = &file.variables;
    let is_inside = |node: Node| statement.byte_range().contains(&node.start_byte());
    for used in descendants(statement).filter_map(|node| variables.used_by(node)) {
        if !is_inside(used.node) && variables.visible(used.name, position).is_none() {
            return false;
        }
    }
    let mut declared = variables.bindings.iter().filter(|own| is_inside(own.node));
    file.spelling.can_shadow()
        || !declared.any(|own| {
            let other = variables.visible(own.name, position);
            other.is_some_and(|other| !other.is_global && other.node != own.node)
        })
}
