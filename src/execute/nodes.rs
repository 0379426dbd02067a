//! Converts linked lists and trees between a case's form and a driver's.
//!
//! A case has a list's values in order, and a tree's in level order with nulls for gaps. A driver
//! has a table with a row for each node: its value, then its link or its two links. A link counts
//! the rows from 1, and 0 is no node. So the list `[7, 8]` is the table `7 2  8 0`. A driver only
//! numbers the nodes that a function returns, and any cycle among them is found here.

use crate::model::tree::{self, Children};
use crate::model::types::Linked;
use crate::model::value::Value;

/// The table, row after row, for a list or a tree that a case has as `items`.
pub fn table(items: &[Value], linked: Linked) -> Vec<Value> {
    let link = |node: Option<usize>| Value::Int(node.map_or(0, |index| index as i64 + 1));
    let mut table = Vec::new();
    match linked {
        Linked::List => {
            for (index, item) in items.iter().enumerate() {
                let next = (index + 1 < items.len()).then_some(index + 1);
                table.extend([item.clone(), link(next)]);
            }
        }
        Linked::Tree => {
            for (item, [left, right]) in tree::nodes(items) {
                table.extend([item.clone(), link(left), link(right)]);
            }
        }
    }
    table
}

/// The items that a table stands for, or `None` if a link leads outside the table.
///
/// A branch that two nodes share is repeated, which can make a small table a vast tree. So each
/// repeat is taken from `items_left`, and the result is `None` too when that runs out.
pub fn read(table: &[Value], linked: Linked, items_left: &mut usize) -> Option<Vec<Value>> {
    let rows = table.chunks_exact(if linked == Linked::List { 2 } else { 3 });
    let count = rows.len();
    let mut nodes: Vec<(&Value, Children)> = Vec::new();
    for row in rows {
        let mut children = [None; 2];
        for (child, link) in children.iter_mut().zip(&row[1..]) {
            let number = usize::try_from(link.as_int()?).ok()?;
            if number > count {
                return None;
            }
            *child = number.checked_sub(1);
        }
        nodes.push((&row[0], children));
    }

    let is_cyclic = has_cycle(&nodes);
    let mut seen = vec![false; count];
    let root = (count > 0).then_some(0);
    let mut items = tree::level_order(root, |node| {
        if seen[node] {
            // A node adds an item for each of its two children.
            *items_left = items_left.checked_sub(2)?;
            if is_cyclic {
                return Some((Value::cycle(), [None; 2]));
            }
        }
        seen[node] = true;
        let (value, children) = nodes[node];
        Some((value.clone(), children))
    })?;
    // A list was read as a tree with no right children, whose gaps are not items.
    if linked == Linked::List {
        items.retain(|item| *item != Value::Null);
    }
    Some(items)
}

/// Takes away, again and again, the nodes that nothing links to. Only a cycle leaves any over.
fn has_cycle(nodes: &[(&Value, Children)]) -> bool {
    let mut links_to = vec![0usize; nodes.len()];
    for (_, children) in nodes {
        for &child in children.iter().flatten() {
            links_to[child] += 1;
        }
    }
    let mut unlinked: Vec<usize> = (0..nodes.len()).collect();
    unlinked.retain(|&node| links_to[node] == 0);
    while let Some(node) = unlinked.pop() {
        let (_, children) = nodes[node];
        for child in children.into_iter().flatten() {
            links_to[child] -= 1;
            if links_to[child] == 0 {
                unlinked.push(child);
            }
        }
    }
    links_to.iter().any(|&count| count > 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spelt(table: &[i64], linked: Linked) -> Option<String> {
        let table: Vec<Value> = table.iter().copied().map(Value::Int).collect();
        read(&table, linked, &mut 1000).map(|items| Value::Array(items).to_string())
    }

    #[test]
    fn a_cycle_is_marked_and_a_shared_branch_is_repeated() {
        assert_eq!(spelt(&[7, 2, 8, 1], Linked::List).unwrap(), "[7, 8, ↺]");
        assert_eq!(
            spelt(&[7, 0, 2, 8, 1, 2], Linked::Tree).unwrap(),
            "[7, null, 8, ↺, ↺]"
        );
        assert_eq!(
            spelt(&[7, 2, 2, 8, 0, 0], Linked::Tree).unwrap(),
            "[7, 8, 8]"
        );
    }

    #[test]
    fn a_false_link_and_a_tree_that_doubles_for_ever_are_refused() {
        assert_eq!(spelt(&[7, 2], Linked::List), None);
        let doubling: Vec<i64> = (2..60)
            .flat_map(|next| [0, next, next])
            .chain([0; 3])
            .collect();
        assert_eq!(spelt(&doubling, Linked::Tree), None);
    }
}
