//! Lists and trees as the tables of [`super::wire`]. A driver only numbers the nodes, and cycles are found here.

use crate::model::tree::{self, Children};
use crate::model::types::Linked;
use crate::model::value::Value;

pub fn table(items: &[Value], linked: Linked) -> Vec<Value> {
    let link = |node: Option<usize>| Value::Int(node.map_or(0, |index| index as i64 + 1));
    match linked {
        Linked::List => {
            let next = |index: usize| link(Some(index + 1).filter(|&next| next < items.len()));
            items
                .iter()
                .enumerate()
                .flat_map(|(index, item)| [item.clone(), next(index)])
                .collect()
        }
        Linked::Tree => {
            let nodes = tree::nodes(items).into_iter();
            nodes
                .flat_map(|(item, [left, right])| [item.clone(), link(left), link(right)])
                .collect()
        }
    }
}

/// `None` if the table is unsound, or stands for more than `room` items. Trees may share their branches.
pub fn read(table: &[Value], linked: Linked, room: &mut usize) -> Option<Vec<Value>> {
    let rows = table.chunks_exact(if linked == Linked::List { 2 } else { 3 });
    let count = rows.len();
    let link = |cell: Option<&Value>| {
        let number = usize::try_from(cell.map_or(Some(0), Value::as_int)?).ok()?;
        (number <= count).then(|| number.checked_sub(1))
    };
    let nodes: Vec<(&Value, Children)> = rows
        .map(|row| Some((&row[0], [link(row.get(1))?, link(row.get(2))?])))
        .collect::<Option<_>>()?;
    let (is_cyclic, mut seen) = (has_cycle(&nodes), vec![false; count]);
    let mut items = tree::level_order(nodes.first().map(|_| 0), |node| {
        if !std::mem::replace(&mut seen[node], true) {
            return Some((nodes[node].0.clone(), nodes[node].1));
        }
        *room = room.checked_sub(2)?;
        Some(if is_cyclic {
            (Value::cycle(), [None; 2])
        } else {
            (nodes[node].0.clone(), nodes[node].1)
        })
    })?;
    items.retain(|item| linked == Linked::Tree || *item != Value::Null);
    Some(items)
}

/// Takes away nodes that nothing links to. Those of a cycle are left over.
fn has_cycle(nodes: &[(&Value, Children)]) -> bool {
    let mut parents = vec![0usize; nodes.len()];
    nodes
        .iter()
        .flat_map(|(_, children)| children.iter().flatten())
        .for_each(|&child| parents[child] += 1);
    let mut free: Vec<usize> = (0..nodes.len())
        .filter(|&node| parents[node] == 0)
        .collect();
    while let Some(node) = free.pop() {
        for &child in nodes[node].1.iter().flatten() {
            parents[child] -= 1;
            free.extend((parents[child] == 0).then_some(child));
        }
    }
    parents.iter().any(|&count| count > 0)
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
