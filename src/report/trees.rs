//! A wrong tree, drawn beside the right one.

use unicode_width::UnicodeWidthStr;

use crate::messages::{Locale, msg};
use crate::model::results::Failure;
use crate::model::tree::{self, Tree};
use crate::model::value::Value;

const MAX_NODES: usize = 40;
const MAX_DEPTH: usize = 10;
const COLUMNS: usize = 76;
const GAP: usize = 4;

/// One below the other if they do not fit side by side, and `None` if they are too large for that too.
pub fn drawn(failure: &Failure, locale: Locale) -> Option<Vec<String>> {
    let read = |answer: &Option<Value>| match answer {
        Some(Value::Array(items)) if failure.is_tree && tree::is_whole(items) => {
            Some(Tree::read(items))
                .filter(|it| it.0.len() <= MAX_NODES && it.0.iter().all(|node| node.1 < MAX_DEPTH))
        }
        _ => None,
    };
    let (expected, actual) = (read(&failure.expected)?, read(&failure.actual)?);
    let [left, right] = [
        (msg!(label_expected), &expected, &actual),
        (msg!(label_got), &actual, &expected),
    ]
    .map(|(heading, own, other)| [vec![heading.render(locale)], picture(own, other)].concat());
    let width = |lines: &[String]| lines.iter().map(|line| line.width()).max().unwrap_or(0);
    let offset = width(&left) + GAP;
    if offset + width(&right) > COLUMNS {
        return (width(&left).max(width(&right)) <= COLUMNS)
            .then(|| [left, vec![String::new()], right].concat());
    }
    let row = |index: usize| {
        let [left, right] =
            [&left, &right].map(|lines| lines.get(index).map_or("", String::as_str));
        format!("{left}{}{right}", " ".repeat(offset - left.width()))
            .trim_end()
            .to_owned()
    };
    Some((0..left.len().max(right.len())).map(row).collect())
}

/// Each node's way from the root, as the bits after a leading 1.
fn paths(tree: &Tree) -> Vec<u32> {
    let ((root, children), mut paths) = (tree.links(), vec![0; tree.0.len()]);
    let mut pending = Vec::from_iter(root.map(|root| (root, 1)));
    while let Some((node, path)) = pending.pop() {
        paths[node] = path;
        pending.extend(
            children[node]
                .iter()
                .zip(0..)
                .filter_map(|(child, side)| Some(((*child)?, 2 * path + side))),
        );
    }
    paths
}

/// A node is in brackets unless `other` has the same in the same place.
fn picture(tree: &Tree, other: &Tree) -> Vec<String> {
    let theirs: Vec<(u32, &Value)> = paths(other)
        .into_iter()
        .zip(other.0.iter().map(|node| &node.0))
        .collect();
    let mut canvas = vec![Vec::new(); tree.0.iter().map(|node| 2 * node.1 + 1).max().unwrap_or(1)];
    let mut put = |row: usize, column: usize, c: char| {
        let line: &mut Vec<char> = &mut canvas[row];
        line.resize(line.len().max(column + 1), ' ');
        line[column] = c;
    };
    let (mut centres, mut start) = (Vec::new(), 0);
    for ((value, depth), path) in tree.0.iter().zip(paths(tree)) {
        let label = if theirs.contains(&(path, value)) {
            value.brief()
        } else {
            format!("[{}]", value.brief())
        };
        label
            .chars()
            .zip(start..)
            .for_each(|(c, column)| put(2 * depth, column, c));
        centres.push(start + label.chars().count() / 2);
        start += label.chars().count() + 1;
    }
    for (node, children) in tree
        .links()
        .1
        .into_iter()
        .enumerate()
        .filter(|(_, children)| *children != [None; 2])
    {
        let (row, centre) = (2 * tree.0[node].1 + 1, centres[node]);
        let [from, to] = children.map(|child| child.map_or(centre, |child| centres[child]));
        (from..to).for_each(|column| put(row, column, '─'));
        put(row, from, '┌');
        put(row, to, '┐');
        put(
            row,
            centre,
            if from == centre {
                '└'
            } else if to == centre {
                '┘'
            } else {
                '┴'
            },
        );
    }
    if tree.0.is_empty() {
        vec!["null".into()]
    } else {
        canvas.into_iter().map(String::from_iter).collect()
    }
}
