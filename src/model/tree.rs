//! Binary trees. A value holds one as LeetCode writes it: level by level, with `null` for a missing child.

use super::value::Value;

/// The places of a node's children in a list of nodes.
pub type Children = [Option<usize>; 2];

/// Its nodes from left to right, each with its depth. Whichever are taken out, the rest are still a tree.
#[derive(Clone, Debug, PartialEq)]
pub struct Tree(pub Vec<(Value, usize)>);

/// Whether every item has a place to hang from.
pub fn is_whole(level_order: &[Value]) -> bool {
    let mut places = 1usize;
    level_order.iter().all(|item| {
        let has_place = places > 0;
        places = if *item == Value::Null {
            places.saturating_sub(1)
        } else {
            places + 1
        };
        has_place
    })
}

/// The nodes in the order written, each with its children.
pub fn nodes(level_order: &[Value]) -> Vec<(&Value, Children)> {
    let mut nodes: Vec<(&Value, Children)> = Vec::new();
    for (place, item) in level_order
        .iter()
        .enumerate()
        .filter(|(_, item)| **item != Value::Null)
    {
        let (index, slot) = (nodes.len(), place.saturating_sub(1));
        match nodes.get_mut(slot / 2) {
            Some((_, children)) => children[slot % 2] = Some(index),
            None if place > 0 => break,
            None => {}
        }
        nodes.push((item, [None; 2]));
    }
    nodes
}

/// `visit` gives a node's value and children, or `None` to give up.
pub fn level_order(
    root: Option<usize>,
    mut visit: impl FnMut(usize) -> Option<(Value, Children)>,
) -> Option<Vec<Value>> {
    let (mut places, mut items) = (vec![root], Vec::new());
    while let Some(&place) = places.get(items.len()) {
        items.push(match place {
            Some(node) => {
                visit(node)
                    .map(|(value, children)| (value, places.extend(children)))?
                    .0
            }
            None => Value::Null,
        });
    }
    while items.pop_if(|item| *item == Value::Null).is_some() {}
    Some(items)
}

impl Tree {
    pub fn read(level_order: &[Value]) -> Self {
        let nodes = nodes(level_order);
        let (mut in_order, mut waiting) = (Vec::new(), Vec::new());
        let (mut next, mut depth) = (nodes.first().map(|_| 0), 0);
        loop {
            while let Some(node) = next {
                waiting.push((node, depth));
                (next, depth) = (nodes[node].1[0], depth + 1);
            }
            let Some((node, own_depth)) = waiting.pop() else {
                return Self(in_order);
            };
            in_order.push((nodes[node].0.clone(), own_depth));
            (next, depth) = (nodes[node].1[1], own_depth + 1);
        }
    }

    pub fn values(self) -> Vec<Value> {
        self.0.into_iter().map(|(value, _)| value).collect()
    }

    /// The root, and each node's children. Of any run of nodes the shallowest is the parent, or of two the first.
    pub fn links(&self) -> (Option<usize>, Vec<Children>) {
        let (mut children, mut right_edge) = (vec![[None; 2]; self.0.len()], Vec::<usize>::new());
        for (node, (_, depth)) in self.0.iter().enumerate() {
            children[node][0] =
                std::iter::from_fn(|| right_edge.pop_if(|other| self.0[*other].1 > *depth)).last();
            if let Some(&parent) = right_edge.last() {
                children[parent][1] = Some(node);
            }
            right_edge.push(node);
        }
        (right_edge.first().copied(), children)
    }

    pub fn written(&self) -> Value {
        let (root, children) = self.links();
        Value::Array(
            level_order(root, |node| Some((self.0[node].0.clone(), children[node])))
                .unwrap_or_default(),
        )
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
