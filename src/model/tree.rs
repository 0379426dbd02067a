//! Binary trees, in the two orders that the judge needs.
//!
//! A value holds a tree in *level order*, as LeetCode writes it: level by level, with `null` for a
//! missing child. `[1, null, 2, 3]` is a root 1, whose right child 2 has a left child 3.
//! A [`Tree`] holds the same nodes from left to right, each with its depth, so that any of them can
//! be taken out when an input is reduced.

use super::value::Value;

/// The indices of a node's left and right child in a list of nodes.
pub type Children = [Option<usize>; 2];

/// A tree's nodes from left to right, each with its depth. Any list of depths describes some tree.
#[derive(Clone, Debug, PartialEq)]
pub struct Tree(pub Vec<(Value, usize)>);

/// Whether every item in level order has a parent to hang from.
pub fn is_whole(level_order: &[Value]) -> bool {
    let mut free_places = 1;
    for item in level_order {
        if free_places == 0 {
            return false;
        }
        // An item fills one place, and a node opens two more.
        free_places -= 1;
        if *item != Value::Null {
            free_places += 2;
        }
    }
    true
}

/// The nodes in level order, each with its children. The list ends at a node that has no parent.
pub fn nodes(level_order: &[Value]) -> Vec<(&Value, Children)> {
    let mut nodes: Vec<(&Value, Children)> = Vec::new();
    for (position, item) in level_order.iter().enumerate() {
        if *item == Value::Null {
            continue;
        }
        // After the root, the items come in pairs: the two children of each node in turn.
        if let Some(slot) = position.checked_sub(1) {
            let index = nodes.len();
            let Some((_, children)) = nodes.get_mut(slot / 2) else {
                break;
            };
            children[slot % 2] = Some(index);
        }
        nodes.push((item, [None; 2]));
    }
    nodes
}

/// Writes a tree in level order. `visit` gives a node's value and children, or `None` to give up.
pub fn level_order(
    root: Option<usize>,
    mut visit: impl FnMut(usize) -> Option<(Value, Children)>,
) -> Option<Vec<Value>> {
    let mut queue = vec![root];
    let mut items = Vec::new();
    while let Some(&next) = queue.get(items.len()) {
        let Some(node) = next else {
            items.push(Value::Null);
            continue;
        };
        let (value, children) = visit(node)?;
        items.push(value);
        queue.extend(children);
    }
    drop_trailing_nulls(&mut items);
    Some(items)
}

/// Removes the missing children at the end of a level order, which say nothing.
pub fn drop_trailing_nulls(level_order: &mut Vec<Value>) {
    while level_order.last() == Some(&Value::Null) {
        level_order.pop();
    }
}

impl Tree {
    /// Reads a tree from level order, without recursion, since a tree may be as deep as it is large.
    pub fn read(level_order: &[Value]) -> Self {
        let nodes = nodes(level_order);
        let mut in_order = Vec::new();
        let mut ancestors = Vec::new();
        let mut next = nodes.first().map(|_| 0);
        let mut depth = 0;
        loop {
            while let Some(node) = next {
                let (_, [left, _]) = nodes[node];
                ancestors.push((node, depth));
                next = left;
                depth += 1;
            }
            let Some((node, own_depth)) = ancestors.pop() else {
                return Self(in_order);
            };
            let (value, [_, right]) = nodes[node];
            in_order.push((value.clone(), own_depth));
            next = right;
            depth = own_depth + 1;
        }
    }

    /// The nodes' values from left to right.
    pub fn values(self) -> Vec<Value> {
        self.0.into_iter().map(|(value, _)| value).collect()
    }

    /// The root, and each node's children. The parent of a run of nodes is the first of its shallowest.
    pub fn links(&self) -> (Option<usize>, Vec<Children>) {
        let mut children = vec![[None; 2]; self.0.len()];
        // This is the path from the root to the rightmost node so far.
        let mut right_edge: Vec<usize> = Vec::new();
        for (node, (_, depth)) in self.0.iter().enumerate() {
            while let Some(deeper) = right_edge.pop_if(|other| self.0[*other].1 > *depth) {
                children[node][0] = Some(deeper);
            }
            if let Some(&parent) = right_edge.last() {
                children[parent][1] = Some(node);
            }
            right_edge.push(node);
        }
        (right_edge.first().copied(), children)
    }

    /// The tree as a value, in level order.
    pub fn written(&self) -> Value {
        let (root, children) = self.links();
        let items = level_order(root, |node| Some((self.0[node].0.clone(), children[node])));
        Value::Array(items.unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::arbitrary::seeded;
    use proptest::prelude::*;

    fn items(json: &str) -> Vec<Value> {
        serde_json::from_str(json).unwrap()
    }

    #[test]
    fn a_missing_child_has_no_children() {
        let tree = Tree::read(&items("[1, null, 2, 3]"));
        assert_eq!(
            tree,
            Tree(
                [(1, 0), (3, 2), (2, 1)]
                    .map(|(int, depth)| (Value::Int(int), depth))
                    .into()
            )
        );
        assert!(!is_whole(&items("[1, null, null, 2]")) && !is_whole(&items("[null, 1]")));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_depths_give_a_tree_that_reads_back(depths in prop::collection::vec(0..6usize, 0..20)) {
            let tree = Tree((0..).map(Value::Int).zip(depths).collect());
            let written = tree.written();
            prop_assert!(is_whole(written.items()));
            prop_assert_eq!(&Tree::read(written.items()).written(), &written);
            prop_assert_eq!(Tree::read(written.items()).values(), tree.values());
        }
    }
}
