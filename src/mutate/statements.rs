//! Edits of whole statements: their keywords, their order, and the loops that they are in.

use regex::regex;
use tree_sitter::Node;

use super::edit::{Change, Edit, Kind, Place};
use super::file::{File, is_block, is_field, is_function};
use super::variables::{Binding, is_subscript};
use crate::language::is_loop;
use crate::language::syntax::{ancestors, children, descendants, mentions};

pub fn edits(file: &File) -> Vec<Edit> {
    let statements = file
        .nodes_within_budget()
        .filter(|&node| file.is_statement(node));
    let kinds = [
        keywords,
        reversal,
        kept_result,
        resets,
        moves,
        added_jumps,
        swap,
        deletion,
    ];
    statements
        .flat_map(|statement| {
            kinds
                .into_iter()
                .flat_map(move |edits| edits(file, statement))
        })
        .collect()
}

/// The loop, branch or expression that a statement is.
fn core(statement: Node) -> Node {
    let is_wrapper = matches!(
        statement.kind(),
        "expression_statement" | "labeled_statement"
    );
    children(statement)
        .last()
        .copied()
        .filter(|_| is_wrapper)
        .unwrap_or(statement)
}

fn is_branch(node: Node) -> bool {
    node.kind().starts_with("if_") && !node.kind().ends_with("clause")
}

/// The statements of a loop, or of a branch that has no other.
fn body(node: Node) -> Vec<Node> {
    let block = match () {
        () if is_loop(node) => node.child_by_field_name("body"),
        () if is_branch(node) && node.child_by_field_name("alternative").is_none() => {
            node.child_by_field_name("consequence")
        }
        () => None,
    };
    block
        .filter(|it| is_block(*it))
        .map(children)
        .unwrap_or_default()
}

fn enclosing_loop(node: Node) -> Option<Node> {
    ancestors(node)
        .take_while(|it| !is_function(*it))
        .find(|it| is_loop(*it))
}

/// The statements before and after it in its block.
fn neighbours(statement: Node) -> [Option<Node>; 2] {
    let all = statement
        .parent()
        .filter(|it| is_block(*it))
        .map(children)
        .unwrap_or_default();
    let at = all.iter().position(|it| *it == statement);
    [at.and_then(|at| at.checked_sub(1)), at.map(|at| at + 1)].map(|at| all.get(at?).copied())
}

fn is_jump(node: Node) -> bool {
    regex!("^(break|continue|return|throw|raise)").is_match(core(node).kind())
}

/// Whether it has a `break` or a `continue` of a loop around it.
fn leaves_its_loop(statement: Node) -> bool {
    let mut jumps = descendants(statement).filter(|it| matches!(it.kind(), "break" | "continue"));
    jumps.any(|jump| enclosing_loop(jump).is_none_or(|it| it.start_byte() < statement.start_byte()))
}

/// Whether a compiler counts on it: to return a value, or to set a variable that was declared without one.
fn is_relied_on(file: &File, statement: Node) -> bool {
    let sets_first = |it: Node| {
        let target = file.variables.read_by(it).filter(|_| is_field(it, "left"));
        target.is_some_and(|it| {
            !it.is_global && it.value().is_none() && it.statement.kind() != "formal_parameters"
        })
    };
    let is_last = neighbours(statement)[1].is_none();
    let returns = || {
        descendants(statement)
            .any(|it| it.kind().starts_with("return_") && it.named_child_count() > 0)
    };
    let is_value = !file.text(statement).ends_with([';', '}']);
    file.is_compiled
        && (is_value || (is_last && returns()) || descendants(statement).any(sets_first))
}

/// Whether all that `statement` reads from outside itself is in sight at `position`, and all that it declares is free there.
fn fits_at(file: &File, statement: Node, position: usize) -> bool {
    let read = descendants(statement).filter_map(|it| file.variables.read_by(it));
    let mut outer = read.filter(|it| !statement.byte_range().contains(&it.node.start_byte()));
    let mut own = file
        .variables
        .bindings
        .iter()
        .filter(|it| statement.byte_range().contains(&it.node.start_byte()));
    let clashes = |it: &Binding| {
        file.variables
            .visible(it.name, position)
            .is_some_and(|seen| !seen.is_global && seen.node != it.node)
    };
    !file.is_compiled
        || (outer.all(|it| file.variables.visible(it.name, position).is_some())
            && (file.spelling.can_shadow() || !own.any(clashes)))
}

fn keywords(file: &File, statement: Node) -> Vec<Edit> {
    let node = core(statement);
    let Some(word) = node.child(0) else {
        return Vec::new();
    };
    let alternative = node.child_by_field_name("alternative");
    let other = match word.kind() {
        "break" if enclosing_loop(node).is_some() && node.named_child_count() == 0 => {
            Some((word, "continue"))
        }
        "continue" => Some((word, "break")),
        "if" if alternative.is_none() && !leaves_its_loop(node) => Some((word, "while")),
        "while"
            if alternative.is_none()
                && !body(node).into_iter().any(leaves_its_loop)
                && !is_relied_on(file, statement) =>
        {
            Some((word, "if"))
        }
        // Two branches that may both be taken.
        "if" if !is_relied_on(file, statement) => alternative.and_then(|other| {
            let tokens = [other.prev_sibling(), other.child(0)].into_iter().flatten();
            let word = tokens
                .into_iter()
                .find(|it| matches!(it.kind(), "else" | "elif"))?;
            match word.kind() {
                "elif" => Some((word, "if")),
                _ => word
                    .next_named_sibling()
                    .filter(|it| is_branch(*it))
                    .map(|_| (word, "")),
            }
        }),
        _ => None,
    };
    other
        .map(|(word, text)| Edit::new(Kind::Keyword, [file.replacing_in(statement, word, text)]))
        .into_iter()
        .collect()
}

fn reversal(file: &File, statement: Node) -> Vec<Edit> {
    let parts = Some(core(statement))
        .filter(|it| is_loop(*it))
        .and_then(|it| file.spelling.reversed(file.syntax, it));
    let change = |(part, text): (Node, String)| file.replacing_in(statement, part, text);
    parts
        .map(|parts| Edit::new(Kind::Reversal, parts.into_iter().map(change)))
        .into_iter()
        .collect()
}

/// `s.replace(…)` or `sorted(s)`, which leave `s` as it was.
fn kept_result(file: &File, statement: Node) -> Vec<Edit> {
    let call = core(statement);
    let is_pure = regex!(
        r"^(?:\w+(?:\[[^()]*\])*\.(?:replace|[lr]?strip|trim|sub(?:string|str)|slice|concat|filter|map|to[A-Z]\w+|upper|lower|union|difference|zfill)\w*|sorted|reversed|list|set|abs|Math\.\w+|m(?:in|ax))\("
    );
    if !regex!("^(call|method_invocation)").is_match(call.kind())
        || !is_pure.is_match(file.text(call))
    {
        return Vec::new();
    }
    let Some(name) = descendants(call).find(|it| file.variables.read_by(*it).is_some()) else {
        return Vec::new();
    };
    let indexed = ancestors(name).take_while(|it| is_subscript(*it)).last();
    if indexed.is_none()
        && file
            .variables
            .read_by(name)
            .is_some_and(|it| !can_set(file, it, statement))
    {
        return Vec::new();
    }
    let text = format!(
        "{} = {}",
        file.text(indexed.unwrap_or(name)),
        file.text(call)
    );
    vec![Edit::new(Kind::Result, [file.replacing(call, text)])]
}

/// Repeats a variable's first setting in each turn of a loop, or takes one out of its loop.
fn resets(file: &File, statement: Node) -> Vec<Edit> {
    let repeated = core(statement);
    let Some(&first) = body(repeated).first().filter(|_| is_loop(repeated)) else {
        return Vec::new();
    };
    let is_outermost = enclosing_loop(repeated).is_none();
    let is_near = |it: &&Binding| {
        let is_used = mentions(file.text(repeated), it.name) || (it.is_global && is_outermost);
        is_used
            && file
                .variables
                .visible(it.name, statement.start_byte())
                .is_some_and(|seen| seen.scope == it.scope)
    };
    let earlier = file
        .variables
        .bindings
        .iter()
        .filter(|it| it.is_global || it.node.start_byte() < statement.start_byte());
    let mut edits: Vec<Edit> = earlier
        .filter(is_near)
        .filter_map(|binding| {
            Some(Edit::new(
                Kind::Reset,
                [reset(file, binding, statement, first)?],
            ))
        })
        .collect();
    let declares = |it: &Node| {
        it.kind().ends_with("declaration") && fits_at(file, *it, statement.start_byte())
    };
    for declaration in body(repeated).into_iter().filter(declares) {
        let hoisted = Change {
            site: None,
            ..file.inserting(Place::Before, statement, file.text(declaration))
        };
        let removed = file.replacing_in(statement, declaration, "");
        edits.push(Edit::new(
            Kind::Move,
            [
                removed.clone(),
                Change {
                    site: removed.site,
                    ..hoisted
                },
            ],
        ));
    }
    edits
}

/// Whether an assignment at `place` would leave the variable what it is.
fn can_set(file: &File, binding: &Binding, place: Node) -> bool {
    let function = |node| ancestors(node).find(|it| is_function(*it));
    let mut lambdas = file
        .nodes
        .iter()
        .filter(|it| it.kind() == "lambda_expression");
    match binding.statement.kind() {
        // Where nothing is declared, it would become a variable of the inner function.
        "assignment" | "parameters" => function(binding.node) == function(place),
        // Java's lambdas read only what is set once.
        "local_variable_declaration" => !lambdas.any(|it| mentions(file.text(*it), binding.name)),
        _ => true,
    }
}

/// Sets a variable back before `first`, which begins the loop `statement`.
fn reset(file: &File, binding: &Binding, statement: Node, first: Node) -> Option<Change> {
    let declaration = file.text(binding.statement);
    let is_blank = |value: &str| {
        !regex!(r"(?i)input|read|next|scan|split|pars|require|stream|token").is_match(value)
    };
    let is_counter = is_loop(binding.statement) || binding.statement.parent().is_some_and(is_loop);
    if is_counter || binding.statement.kind().contains("parameter") || !is_blank(declaration) {
        return None;
    }
    let is_constant = !can_set(file, binding, statement)
        || regex!(r"\b(const|final)\b").is_match(declaration)
        || regex!(r"^let (?:[^m]|m[^u]).*;$").is_match(declaration) && file.is_compiled;
    let is_assignable = |value: &&str| !value.starts_with(['{', '(']) || !file.is_compiled;
    let code = match binding
        .value()
        .map(|it| file.text(it))
        .filter(is_assignable)
    {
        Some(value) if !is_constant => {
            format!("{} = {value}{}", binding.name, file.spelling.terminator())
        }
        _ if binding.ty.ends_with("[]") => file
            .spelling
            .zeroing(binding.name)
            .filter(|_| !is_constant)?,
        // Declared again, it hides the outer one.
        _ if file.variables.is_number(binding)
            || binding.is_global
            || !file.spelling.can_shadow() =>
        {
            return None;
        }
        _ => {
            let site = file.replacing_in(statement, first, "").site;
            return Some(Change {
                site,
                ..file.inserting(Place::Before, first, declaration)
            });
        }
    };
    Some(file.inserting(Place::Before, first, &code))
}

/// Moves a statement across either end of a loop's or a branch's body.
fn moves(file: &File, statement: Node) -> Vec<Edit> {
    let (inside, [before, after]) = (body(core(statement)), neighbours(statement));
    let (Some(&first), Some(&last)) = (inside.first(), inside.last()) else {
        return Vec::new();
    };
    let can_leave =
        |moved: &Node| inside.len() > 1 && !(is_loop(core(statement)) && leaves_its_loop(*moved));
    let ways = [
        (Some(first).filter(can_leave), Place::Before, statement),
        (Some(last).filter(can_leave), Place::After, statement),
        (before, Place::Before, first),
        (after.filter(|_| !is_jump(last)), Place::After, last),
    ];
    let edit = |(moved, place, anchor): (Option<Node>, Place, Node)| {
        let moved = moved.filter(|&it| {
            file.is_statement(it) && !is_relied_on(file, it) && !(file.is_compiled && is_jump(it))
        })?;
        let insertion = file.inserting(place, anchor, &file.moved(moved, anchor));
        fits_at(file, moved, anchor.start_byte())
            .then(|| Edit::new(Kind::Move, [file.deleting(moved), insertion]))
    };
    ways.into_iter().filter_map(edit).collect()
}

/// Ends a branch that is in a loop with `break` or `continue`.
fn added_jumps(file: &File, statement: Node) -> Vec<Edit> {
    let is_conditional = statement
        .parent()
        .and_then(|block| block.parent())
        .is_some_and(|it| !is_loop(it));
    let is_endless = |it: &Node| {
        regex!(r"^(\(?\s*(true|1)\s*\)?)?$").is_match(file.syntax.field(*it, "condition"))
    };
    let Some(repeated) = enclosing_loop(statement)
        .filter(|_| neighbours(statement)[1].is_none() && !is_jump(statement))
    else {
        return Vec::new();
    };
    // A compiler would find that the function can now reach its end.
    let is_final = file.is_compiled
        && !repeated.kind().contains("for")
        && is_endless(&repeated)
        && !file.text(repeated).contains("break");
    let jumps = [("break", !is_final), ("continue", is_conditional)]
        .into_iter()
        .filter(|(_, is_wanted)| *is_wanted);
    let code = jumps.map(|(jump, _)| format!("{jump}{}", file.spelling.terminator()));
    code.map(|code| {
        Edit::new(
            Kind::AddedJump,
            [file.inserting(Place::After, statement, &code)],
        )
    })
    .collect()
}

/// With the next statement, if the two share a variable.
fn swap(file: &File, statement: Node) -> Vec<Edit> {
    let Some(next) = neighbours(statement)[1].filter(|&it| file.is_statement(it)) else {
        return Vec::new();
    };
    let mut names = descendants(statement)
        .filter(|it| it.kind() == "identifier")
        .map(|it| file.text(it));
    let shares = names.any(|name| {
        file.variables.visible(name, next.start_byte()).is_some() && mentions(file.text(next), name)
    });
    if !shares || is_jump(next) || is_relied_on(file, statement) || is_relied_on(file, next) {
        return Vec::new();
    }
    vec![Edit::new(
        Kind::Swap,
        [
            file.replacing(statement, file.text(next)),
            file.replacing(next, file.text(statement)),
        ],
    )]
}

/// Deletes a statement, or the condition that it is under.
fn deletion(file: &File, statement: Node) -> Vec<Edit> {
    if is_relied_on(file, statement) || is_loop(core(statement)) {
        return Vec::new();
    }
    let mut edits = vec![Edit::new(Kind::Deletion, [file.deleting(statement)])];
    if let [only] = body(core(statement))[..]
        && !is_jump(only)
    {
        edits.push(Edit::new(
            Kind::DroppedCondition,
            [file.replacing(statement, file.moved(only, statement))],
        ));
    }
    edits
}
