//! Edits of a table of directions, such as `dx = [0, 1, 0, -1]` or `[(0, 1), (1, 0), …]`: a wrong entry, or
//! directions in the wrong order.

use std::ops::RangeInclusive;

use indexmap::{IndexMap, IndexSet};
use tree_sitter::Node;

use super::edit::{Edit, EditKind};
use super::file::File;
use crate::language::syntax::children;

/// From three headings of a pipe to eight neighbours, and one more for a table that is counted from 1.
const LENGTHS: RangeInclusive<usize> = 3..=9;
/// A knight's move is the longest.
const LONGEST_STEP: u64 = 2;
/// How many directions are tried in every order. A longer table only has two of them exchanged.
const COMPASS_POINTS: usize = 4;

/// The edits of every table in the file.
pub fn edits(file: &File) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut by_length: IndexMap<usize, Vec<Vec<Node>>> = IndexMap::new();
    for node in file.nodes_within_budget() {
        let entries = entries(file, node);
        if is_table(file, &entries) {
            edits.extend(wrong_entries(file, &entries));
            by_length.entry(entries.len()).or_default().push(entries);
        }
    }
    for (length, tables) in by_length {
        for order in orders(length) {
            // Two tables of steps hold the rows and the columns of the same directions, and change together.
            let together = tables
                .chunks_exact(2)
                .filter(|pair| step(file, pair[0][0]).is_some());
            for group in together.chain(tables.chunks(1)) {
                edits.extend(reordered(file, group, &order));
            }
        }
    }
    edits
}

/// The items of a list, an array or a tuple that is written out. Empty for any other node.
fn entries<'t>(file: &File, node: Node<'t>) -> Vec<Node<'t>> {
    let is_list = file.text(node).starts_with(['[', '{', '(']) && node.kind() != "argument_list";
    if is_list { children(node) } else { Vec::new() }
}

fn step(file: &File, node: Node) -> Option<i64> {
    let number: i64 = file.text(node).parse().ok()?;
    (number.unsigned_abs() <= LONGEST_STEP).then_some(number)
}

/// The nodes of all the numbers, whether each entry is a number or a list of them.
fn steps<'t>(file: &File, table: &[Node<'t>]) -> Vec<Node<'t>> {
    let of_entry = |&entry: &Node<'t>| match entries(file, entry) {
        parts if parts.is_empty() => vec![entry],
        parts => parts,
    };
    table.iter().flat_map(of_entry).collect()
}

fn is_table(file: &File, entries: &[Node]) -> bool {
    let numbers: Option<Vec<i64>> = steps(file, entries)
        .into_iter()
        .map(|node| step(file, node))
        .collect();
    LENGTHS.contains(&entries.len())
        && numbers.is_some_and(|numbers| numbers.iter().any(|&number| number != 0))
}

/// Gives one number each other value up to the table's longest step.
fn wrong_entries(file: &File, table: &[Node]) -> Vec<Edit> {
    let steps = steps(file, table);
    let numbers = steps.iter().filter_map(|&node| step(file, node));
    let longest = numbers.map(i64::abs).max().unwrap_or(0);
    let mut edits = Vec::new();
    for node in steps {
        for number in -longest..=longest {
            edits.push(file.rewrite(EditKind::Direction, node, number.to_string()));
        }
    }
    edits
}

/// Other orders of a table, as the old place of each entry. Those that exchange two entries come first.
fn orders(length: usize) -> Vec<Vec<usize>> {
    // A table of five has an unused first entry, and then the compass points.
    let first = usize::from(length == COMPASS_POINTS + 1);
    let rounds = if length - first <= COMPASS_POINTS {
        COMPASS_POINTS - 1
    } else {
        1
    };
    let mut orders = IndexSet::from([Vec::from_iter(0..length)]);
    for _ in 0..rounds {
        for order in orders.clone() {
            for right in first..length {
                for left in first..right {
                    let mut exchanged = order.clone();
                    exchanged.swap(left, right);
                    orders.insert(exchanged);
                }
            }
        }
    }
    orders.into_iter().skip(1).collect()
}

fn reordered(file: &File, tables: &[Vec<Node>], order: &[usize]) -> Option<Edit> {
    let mut replacements = Vec::new();
    for table in tables {
        // A switch can stand for a number, but not for a row in braces.
        let moved = Vec::from_iter(order.iter().map(|&place| table[place]));
        for (old, new) in steps(file, table).into_iter().zip(steps(file, &moved)) {
            if file.text(old) != file.text(new) {
                replacements.push(file.replacing(old, file.text(new)));
            }
        }
    }
    (!replacements.is_empty()).then(|| Edit::new(EditKind::Direction, replacements))
}
