//! Edits inside an expression: its operators, numbers, variables and conditions.

use std::collections::BTreeMap;

use regex::regex;
use tree_sitter::Node;

use super::edit::{Edit, Kind};
use super::file::{File, is_field};
use super::variables::is_subscript;
use crate::language::is_loop;
use crate::language::syntax::{ancestors, children};

/// How many other variables are tried for each that is read.
const MAX_SUBSTITUTES: usize = 4;
/// Stands for a marker that a file's input may hold too.
const UNUSED_MARKERS: [char; 3] = ['#', '@', '~'];

/// Each word, and what is written by mistake for it.
#[rustfmt::skip]
const CONFUSED: &[(&str, Kind, &[&str])] = &[
    ("<", Kind::Boundary, &["<="]), ("<=", Kind::Boundary, &["<"]), (">", Kind::Boundary, &[">="]), (">=", Kind::Boundary, &[">"]),
    ("<", Kind::Comparison, &[">"]), ("<=", Kind::Comparison, &[">=", "=="]), (">", Kind::Comparison, &["<", "!="]),
    (">=", Kind::Comparison, &["<=", "=="]), ("==", Kind::Comparison, &["!="]), ("!=", Kind::Comparison, &["=="]),
    ("===", Kind::Comparison, &["!==", "=="]), ("!==", Kind::Comparison, &["===", "!="]), ("is", Kind::Comparison, &["=="]),
    ("in", Kind::Comparison, &["not in"]), ("not in", Kind::Comparison, &["in"]),
    ("+", Kind::Operator, &["-"]), ("-", Kind::Operator, &["+"]), ("*", Kind::Operator, &["+"]), ("/", Kind::Operator, &["%"]),
    ("//", Kind::Operator, &["%"]), ("%", Kind::Operator, &["/"]), ("&", Kind::Operator, &["|"]), ("|", Kind::Operator, &["&"]),
    ("^", Kind::Operator, &["&"]), ("++", Kind::Operator, &["--"]), ("--", Kind::Operator, &["++"]),
    ("+=", Kind::Operator, &["=", "-="]), ("-=", Kind::Operator, &["+="]), ("*=", Kind::Operator, &["+="]),
    ("|=", Kind::Operator, &["="]), ("^=", Kind::Operator, &["&="]),
    ("&&", Kind::Operator, &["||"]), ("||", Kind::Operator, &["&&"]), ("and", Kind::Operator, &["or"]), ("or", Kind::Operator, &["and"]),
    ("min", Kind::Operator, &["max"]), ("max", Kind::Operator, &["min"]), ("any", Kind::Operator, &["all"]), ("all", Kind::Operator, &["any"]),
    ("true", Kind::Literal, &["false"]), ("false", Kind::Literal, &["true"]), ("True", Kind::Literal, &["False"]), ("False", Kind::Literal, &["True"]),
];

/// A node, and what to write for it.
type Rewrite<'t> = (Kind, Node<'t>, String);

pub fn edits(file: &File) -> Vec<Edit> {
    let mut edits = markers(file);
    for node in file
        .nodes_within_budget()
        .filter(|&node| !is_fixed(file, node))
    {
        let rewrites = [words, number, nudges, variable, conditions, orders, copy]
            .into_iter()
            .flat_map(|it| it(file, node));
        edits.extend(
            rewrites.map(|(kind, node, text)| Edit::new(kind, [file.replacing(node, text)])),
        );
    }
    edits
}

/// A compiler counts on `while (true)` never ending, and a loop that counts the other way never does.
fn is_fixed(file: &File, node: Node) -> bool {
    let is_header = |it: Node| {
        ["update", "increment"]
            .iter()
            .any(|field| is_field(it, field))
    };
    let is_endless = |it: Node| {
        is_loop(it)
            && regex!(r"^\(?\s*([tT]rue|1)\s*\)?$").is_match(file.syntax.field(it, "condition"))
    };
    let mut near = [node].into_iter().chain(ancestors(node)).take(2);
    near.any(|it| {
        (is_header(it) && it.kind() == "update_expression")
            || (is_field(it, "condition") && it.parent().is_some_and(is_endless))
    })
}

fn is_operation(node: Node) -> bool {
    regex!("^(binary|boolean|comparison|update|augmented|compound)_|^assignment")
        .is_match(node.kind())
}

fn operator<'t>(file: &File<'t>, node: Node) -> &'t str {
    let symbol = node.children(&mut node.walk()).find(|it| !it.is_named());
    symbol
        .filter(|_| is_operation(node))
        .map_or("", |it| file.text(it))
}

fn words<'t>(file: &File<'t>, node: Node<'t>) -> Vec<Rewrite<'t>> {
    let is_word = regex!("identifier$|^true$|^false$|^boolean_literal$").is_match(node.kind());
    let words = match is_operation(node) {
        true => node
            .children(&mut node.walk())
            .filter(|it| !it.is_named())
            .collect(),
        false
            if is_word
                && file
                    .variables
                    .visible(file.text(node), node.end_byte())
                    .is_none()
                && !is_declared(node) =>
        {
            vec![node]
        }
        false => Vec::new(),
    };
    let mut found = Vec::new();
    for word in words {
        let rows = CONFUSED.iter().filter(|(own, ..)| *own == file.text(word));
        found.extend(rows.flat_map(|(_, kind, others)| {
            others.iter().map(move |it| (*kind, word, it.to_string()))
        }));
        let [left, right] = [node.named_child(0), node.named_child(1)]
            .map(|side| side.is_some_and(|it| is_numeric(file, it)));
        let others: &[(Kind, &str)] = match file.text(word) {
            "==" | "===" if left && right => &[(Kind::Comparison, "<="), (Kind::Comparison, ">=")],
            "!=" | "!==" if left && right => &[(Kind::Comparison, "<"), (Kind::Comparison, ">")],
            "=" if left && right && file.is_statement(node.parent().unwrap_or(node)) => {
                &[(Kind::Operator, "+=")]
            }
            "/" if file.spelling.terminator().is_empty() => &[(Kind::Operator, "//")],
            _ => &[],
        };
        found.extend(
            others
                .iter()
                .map(|(kind, other)| (*kind, word, other.to_string())),
        );
    }
    // `+` joins strings too, and a compiler would refuse `-` there.
    found.retain(|(_, word, _)| {
        !file.text(*word).starts_with('+') || !file.text(node).contains('"')
    });
    found
}

fn is_declared(node: Node) -> bool {
    node.parent()
        .is_some_and(|it| regex!("declarat|parameter|definition|_item").is_match(it.kind()))
        && !is_field(node, "value")
}

fn integer(file: &File, node: Node) -> Option<i64> {
    let is_literal =
        regex!("^(integer|number|(number|integer|decimal_integer)_literal)$").is_match(node.kind());
    file.text(node)
        .parse()
        .ok()
        .filter(|number: &i64| is_literal && number.abs() < i64::from(i32::MAX))
}

/// Whether it is a number, as far as can be told. Without declared types, whatever is called or indexed may be one.
fn is_numeric(file: &File, node: Node) -> bool {
    let root = |it: Node<'_>| file.text(it).split('[').next().unwrap_or_default();
    match node.kind() {
        "identifier" => file
            .variables
            .visible(file.text(node), node.end_byte())
            .is_some_and(|it| file.variables.is_number(it)),
        _ if integer(file, node).is_some() => true,
        _ if is_operation(node) => {
            regex!("^([-+*/%]|//)$").is_match(operator(file, node))
                && !file.text(node).contains('"')
        }
        _ if is_subscript(node) => file
            .variables
            .visible(root(node), node.start_byte())
            .is_some_and(|it| {
                let rank = file.variables.shape(it.name).rank;
                let indices = std::iter::successors(Some(node), |it| it.child(0))
                    .take_while(|it| is_subscript(*it))
                    .count();
                indices == rank
                    && (it.ty.is_empty()
                        || regex!(r"\b(int|long|ll|[iu](32|64|size))").is_match(&it.ty))
            }),
        kind => {
            regex!(r"^len\(|\b(size|length|len)(\(\))?$").is_match(file.text(node))
                || (!file.is_compiled && kind.starts_with("call"))
        }
    }
}

/// `x + 1` or `x - 2`.
fn is_offset(file: &File, node: Node) -> bool {
    matches!(operator(file, node), "+" | "-")
        && node
            .named_child(1)
            .is_some_and(|it| integer(file, it).is_some())
}

fn number<'t>(file: &File<'t>, node: Node<'t>) -> Vec<Rewrite<'t>> {
    if regex!("^unary_|^not_operator$").is_match(node.kind())
        && regex!("^(-|!|not)").is_match(file.text(node))
    {
        return children(node)
            .last()
            .map(|&it| (Kind::Operator, node, file.text(it).into()))
            .into_iter()
            .collect();
    }
    let (Some(number), Some(parent)) = (integer(file, node), node.parent()) else {
        return Vec::new();
    };
    let is_signed = regex!("^([-+*/%]|//)$").is_match(operator(file, parent))
        || parent.kind().starts_with("unary");
    let kind = if is_signed || is_bound(file, node) {
        Kind::OffByOne
    } else {
        Kind::Literal
    };
    let less = match (number, parent.named_child(0)) {
        (1, Some(left)) if is_offset(file, parent) && left != node => {
            Some((kind, parent, file.text(left).into()))
        }
        (1, Some(left)) if left == node && operator(file, parent) == "+" => children(parent)
            .last()
            .map(|&right| (kind, parent, file.text(right).into())),
        (1, _) if parent.kind().starts_with("unary") => Some((kind, parent, "0".into())),
        (0, _) if is_signed => None,
        _ => Some((kind, node, (number - 1).to_string())),
    };
    less.into_iter()
        .chain([(kind, node, (number + 1).to_string())])
        .collect()
}

/// Whether it is an index, a size, or an end of a range.
fn is_bound(file: &File, node: Node) -> bool {
    let Some(parent) = node.parent() else {
        return false;
    };
    let is_in_header = ancestors(node).take(3).any(is_loop)
        && (is_field(node, "value") || is_field(node, "right"));
    regex!("^(slice|range_expression|dimensions_expr|subscript_argument_list)$")
        .is_match(parent.kind())
        || (is_subscript(parent)
            && parent.child(0) != Some(node)
            && node.kind() != "slice"
            && !node.kind().ends_with("list"))
        || (regex!("^[<>]=?$").is_match(operator(file, parent))
            && parent.named_child(0) != Some(node))
        || parent.parent().is_some_and(|call| {
            file.syntax.field(call, "function") == "range" && !is_field(node, "function")
        })
        || (is_in_header && is_numeric(file, node))
}

fn nudges<'t>(file: &File<'t>, node: Node<'t>) -> Vec<Rewrite<'t>> {
    let Some(parent) = node.parent() else {
        return Vec::new();
    };
    let is_handed_on = regex!("^(argument(s|_list)|return_statement)$").is_match(parent.kind())
        || (is_field(node, "value") && !is_subscript(parent))
        || (is_field(node, "right") && regex!("^[-+]?=$|^[=!]=").is_match(operator(file, parent)));
    let is_loose = regex!("ternary|conditional|range|update|assign").is_match(node.kind())
        || (is_operation(node) && !is_numeric(file, node));
    let kind = match () {
        () if is_loose || is_offset(file, node) || integer(file, node).is_some() => {
            return Vec::new();
        }
        () if is_bound(file, node) => Kind::OffByOne,
        () if is_handed_on && is_numeric(file, node) && !node.kind().starts_with("call") => {
            Kind::Nudge
        }
        () => return Vec::new(),
    };
    ["-", "+"]
        .map(|sign| (kind, node, format!("{} {sign} 1", file.text(node))))
        .into()
}

fn variable<'t>(file: &File<'t>, node: Node<'t>) -> Vec<Rewrite<'t>> {
    let is_set = node.parent().is_some_and(|it| {
        regex!("assign|update").is_match(it.kind()) && it.named_child(0) == Some(node)
    });
    if !file.is_compiled && file.variables.is_undefined(node) {
        return file
            .variables
            .nearest(node)
            .take(2 * MAX_SUBSTITUTES)
            .map(|name| (Kind::Variable, node, name.into()))
            .collect();
    }
    let Some(own) = file.variables.read_by(node).filter(|_| !is_set) else {
        return Vec::new();
    };
    let others = file
        .variables
        .substitutes(own, node)
        .into_iter()
        .take(MAX_SUBSTITUTES);
    others
        .map(|(name, is_sibling)| {
            (
                if is_sibling {
                    Kind::Sibling
                } else {
                    Kind::Variable
                },
                node,
                name.into(),
            )
        })
        .collect()
}

/// Drops one side of an `and` or an `or`.
fn conditions<'t>(file: &File<'t>, node: Node<'t>) -> Vec<Rewrite<'t>> {
    let sides = if regex!(r"^(&&|\|\||and|or)$").is_match(operator(file, node)) {
        children(node)
    } else {
        Vec::new()
    };
    sides
        .into_iter()
        .map(|side| (Kind::DroppedCondition, node, file.text(side).into()))
        .collect()
}

/// Swaps two indices, or two arguments that are neighbours.
fn orders<'t>(file: &File<'t>, node: Node<'t>) -> Vec<Rewrite<'t>> {
    let index = |it: Node<'t>| children(it).last().copied().filter(|_| is_subscript(it));
    let pairs: Vec<(Node, Node)> = match node.kind() {
        "argument_list" | "arguments" | "tuple" | "tuple_expression" | "expression_list"
        | "array_initializer" | "initializer_list" => children(node)
            .windows(2)
            .map(|pair| (pair[0], pair[1]))
            .collect(),
        _ => node
            .child(0)
            .and_then(index)
            .zip(index(node))
            .into_iter()
            .collect(),
    };
    let is_swappable = |(one, other): &(Node, Node)| {
        let is_constant = integer(file, *one).is_some() && integer(file, *other).is_some();
        let is_named = other.kind() == "keyword_argument";
        is_subscript(node)
            || (!is_constant
                && !is_named
                && (!file.is_compiled || (is_numeric(file, *one) && is_numeric(file, *other))))
    };
    let swap = |(one, other): (Node, Node)| {
        let part = |start, end| &file.syntax.source[start..end];
        let (before, between) = (
            part(node.start_byte(), one.start_byte()),
            part(one.end_byte(), other.start_byte()),
        );
        let text = [
            before,
            file.text(other),
            between,
            file.text(one),
            part(other.end_byte(), node.end_byte()),
        ];
        (Kind::Order, node, text.concat())
    };
    pairs.into_iter().filter(is_swappable).map(swap).collect()
}

fn copy<'t>(file: &File<'t>, node: Node<'t>) -> Vec<Rewrite<'t>> {
    let Some(parent) = node.parent() else {
        return Vec::new();
    };
    let is_stored = regex!("^assignment|declarator$").is_match(parent.kind())
        && (is_field(node, "right") || is_field(node, "value"));
    if !is_stored && !parent.kind().starts_with("argument") {
        return Vec::new();
    }
    // A table may be indexed only under the name of its copy.
    let target = parent
        .named_child(0)
        .filter(|_| is_stored)
        .map_or(0, |it| file.variables.shape(file.text(it)).rank);
    let rank_of = |name: &str| {
        file.variables
            .visible(name, node.start_byte())
            .map_or(0, |_| file.variables.shape(name).rank.max(target))
    };
    file.spelling
        .unshared(file.syntax, node, &rank_of)
        .map(|text| (Kind::Copy, node, text))
        .into_iter()
        .collect()
}

/// Changes one character everywhere, or writes in one place another that the file has.
fn markers(file: &File) -> Vec<Edit> {
    let mut uses: BTreeMap<char, Vec<Node>> = BTreeMap::new();
    for &node in file
        .nodes
        .iter()
        .filter(|it| regex!("^(string|char(acter)?)(_literal)?$").is_match(it.kind()))
    {
        if let Some(found) = regex!(r#"^b?['"]([ -~])['"]$"#).captures(file.text(node)) {
            uses.entry(found[1].chars().next().unwrap_or_default())
                .or_default()
                .push(node);
        }
    }
    let respelt = |node: Node, old: char, new: char| {
        file.replacing(node, file.text(node).replacen(old, &new.to_string(), 1))
    };
    let unused = UNUSED_MARKERS
        .into_iter()
        .find(|marker| !uses.contains_key(marker));
    let mut edits = Vec::new();
    for (&old, nodes) in uses.iter().filter(|(marker, _)| !"'\"b".contains(**marker)) {
        edits.extend(unused.map(|new| {
            Edit::new(
                Kind::Marker,
                nodes.iter().map(|&node| respelt(node, old, new)),
            )
        }));
        for &new in uses
            .keys()
            .filter(|&&new| new != old && !"'\"".contains(new))
            .take(MAX_SUBSTITUTES)
        {
            edits.extend(
                nodes
                    .iter()
                    .map(|&node| Edit::new(Kind::Literal, [respelt(node, old, new)])),
            );
        }
    }
    edits
}
