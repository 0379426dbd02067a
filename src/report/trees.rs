//! Draws a wrong binary tree beside the right one. A node is in brackets if the other tree differs at its place.
//!
//! ```text
//! Expected    Got
//!     2           2
//!  ┌──┴─┐      ┌──┴─┐
//! [1]   3     [4]   3
//! ```

use unicode_width::UnicodeWidthStr;

use crate::messages::{Locale, msg};
use crate::model::results::Failure;
use crate::model::tree::{self, Tree};
use crate::model::value::Value;
use crate::text;

/// A node takes at least two columns, so a tree with more nodes could not fit the page.
const MAX_NODES: usize = 40;
/// A level takes two lines, so a deeper tree would not fit a screen.
const MAX_DEPTH: usize = 10;
/// The width of a terminal's page, less a margin on each side.
const MAX_WIDTH: usize = 76;
/// The columns between the two trees.
const GAP: usize = 4;

struct DrawnNode {
    value: Value,
    depth: usize,
    /// The indices of the left and the right child.
    children: [Option<usize>; 2],
    /// The turns from the root, such as `LRL`, by which the node is found in the other tree.
    route: String,
}

/// The lines of both trees: side by side, or else one below the other. `None` if the answers are not trees, or are
/// too large to draw.
pub fn drawn(failure: &Failure, locale: Locale) -> Option<Vec<String>> {
    if !failure.is_tree {
        return None;
    }
    let expected = nodes_of(failure.expected.as_ref()?)?;
    let actual = nodes_of(failure.actual.as_ref()?)?;
    let mut left = picture(&expected, &actual);
    left.insert(0, msg!(label_expected).render(locale));
    let mut right = picture(&actual, &expected);
    right.insert(0, msg!(label_got).render(locale));

    if width(&left).max(width(&right)) > MAX_WIDTH {
        return None;
    }
    let offset = width(&left) + GAP;
    if offset + width(&right) > MAX_WIDTH {
        return Some([left, vec![String::new()], right].concat());
    }
    left.resize(left.len().max(right.len()), String::new());
    for (line, beside) in left.iter_mut().zip(&right) {
        *line = (text::pad(line, offset) + beside).trim_end().into();
    }
    Some(left)
}

fn width(lines: &[String]) -> usize {
    lines.iter().map(|line| line.width()).max().unwrap_or(0)
}

/// The nodes from left to right, if the answer is a tree that is small enough to draw.
fn nodes_of(answer: &Value) -> Option<Vec<DrawnNode>> {
    let tree = match answer {
        Value::Array(items) if tree::is_whole(items) => Tree::read(items),
        _ => return None,
    };
    let (root, children) = tree.links();
    let mut nodes = Vec::new();
    for ((value, depth), children) in tree.0.into_iter().zip(children) {
        if depth >= MAX_DEPTH || nodes.len() >= MAX_NODES {
            return None;
        }
        nodes.push(DrawnNode {
            value,
            depth,
            children,
            route: String::new(),
        });
    }
    let mut parents = Vec::from_iter(root);
    while let Some(parent) = parents.pop() {
        for (child, turn) in nodes[parent].children.into_iter().zip(['L', 'R']) {
            let Some(child) = child else { continue };
            nodes[child].route = format!("{}{turn}", nodes[parent].route);
            parents.push(child);
        }
    }
    Some(nodes)
}

/// Draws one tree. Each node has columns of its own, and the lines of nodes alternate with lines of branches.
fn picture(nodes: &[DrawnNode], other_tree: &[DrawnNode]) -> Vec<String> {
    if nodes.is_empty() {
        return vec!["null".into()];
    }
    let mut canvas = TreeCanvas::default();
    let mut centres = Vec::new();
    let mut column = 0;
    for node in nodes {
        let is_twin = |other: &DrawnNode| other.route == node.route && other.value == node.value;
        let mut label = node.value.brief();
        if !other_tree.iter().any(is_twin) {
            label = format!("[{label}]");
        }
        centres.push(column + label.chars().count() / 2);
        for character in label.chars() {
            canvas.put(2 * node.depth, column, character);
            column += 1;
        }
        column += 1;
    }
    for (node, &centre) in nodes.iter().zip(&centres) {
        let joint = match node.children {
            [None, None] => continue,
            [None, Some(_)] => '└',
            [Some(_), None] => '┘',
            [Some(_), Some(_)] => '┴',
        };
        let row = 2 * node.depth + 1;
        let from = node.children[0].map_or(centre, |left| centres[left]);
        let to = node.children[1].map_or(centre, |right| centres[right]);
        for column in from..to {
            canvas.put(row, column, '─');
        }
        canvas.put(row, from, '┌');
        canvas.put(row, to, '┐');
        canvas.put(row, centre, joint);
    }
    canvas.rows.into_iter().map(String::from_iter).collect()
}

/// Rows of characters, which grow to hold whatever is put on them.
#[derive(Default)]
struct TreeCanvas {
    rows: Vec<Vec<char>>,
}

impl TreeCanvas {
    fn put(&mut self, row: usize, column: usize, character: char) {
        self.rows.resize(self.rows.len().max(row + 1), Vec::new());
        let line = &mut self.rows[row];
        line.resize(line.len().max(column + 1), ' ');
        line[column] = character;
    }
}
