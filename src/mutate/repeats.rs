//! Joins edits that undo one slip in several places, as when a line was copied along with its mistake.

use indexmap::IndexMap;
use tree_sitter::Node;

use super::edit::{Edit, EditKind};
use super::file::File;
use crate::language::kinds::Category::{Block, Branch, Loop};
use crate::language::kinds::Classify;
use crate::language::syntax::ancestors;

/// Code is copied for each of four directions. More places than that seldom share a slip.
const MAX_PLACES: usize = 4;
/// Each of a file's prints is tried as the one that gives the answer, if there are at most this many.
const MAX_PRINTS: usize = 12;
const REPEATED_KINDS: [EditKind; 8] = [
    EditKind::Boundary,
    EditKind::Sibling,
    EditKind::OffByOne,
    EditKind::Comparison,
    EditKind::Operator,
    EditKind::Keyword,
    EditKind::Order,
    EditKind::Literal,
];

/// The edits that are made of several of the `singles`, those with the fewest places first.
pub fn edits(file: &File, singles: &[Edit]) -> Vec<Edit> {
    let mut alike: IndexMap<_, Vec<&Edit>> = IndexMap::new();
    for edit in singles {
        if REPEATED_KINDS.contains(&edit.kind)
            && let [only] = &edit.replacements[..]
            && let node = file.node_of(only)
            && let Some(parent) = node.parent()
        {
            let old = squeezed(file.text(node));
            let new = squeezed(&only.text);
            // Equal expressions share a slip anywhere in the file, and others where one body holds them.
            let whole_file = file.syntax.root().id();
            let expression = squeezed(file.text(parent));
            let in_copies = (new.clone(), old.clone(), expression, whole_file);
            alike.entry(in_copies).or_default().push(edit);
            let (old, new) = general(edit.kind, old, new);
            for scope in ancestors(node).filter(|outer| outer.is_any(&[Block, Branch, Loop])) {
                let in_scope = (new.clone(), old.clone(), role(file, node), scope.id());
                alike.entry(in_scope).or_default().push(edit);
            }
        }
    }
    let mut groups = Vec::from_iter(alike.into_values());
    groups.retain(|group| (2..=MAX_PLACES).contains(&group.len()));
    groups.sort_by_key(|group| (group.len(), group[0].kind));
    let mut edits = without_debug_prints(file, singles);
    for group in groups {
        edits.extend(joined(EditKind::Repeated, &group));
    }
    edits
}

fn squeezed(code: &str) -> String {
    code.split_whitespace().collect()
}

/// The old and the new text, without what it is that gets one more or one less.
fn general(kind: EditKind, old: String, new: String) -> (String, String) {
    let change = match (old.parse::<i64>(), new.parse::<i64>()) {
        (Ok(old), Ok(new)) => Some(format!("{:+}", new - old)),
        _ => new.strip_prefix(&old).map(String::from),
    };
    match change {
        Some(change) if kind == EditKind::OffByOne => (String::new(), change),
        _ => (old, new),
    }
}

/// What the node is to the code around it: its parent's kind, whether it is that one's first operand, and
/// whether it is in the header of a loop.
fn role(file: &File, node: Node) -> String {
    let Some(parent) = node.parent() else {
        return String::new();
    };
    let is_first = parent.named_child(0) == Some(node);
    let statement = ancestors(node).find(|&outer| outer.is(Block) || file.is_statement(outer));
    let is_in_header = statement.is_some_and(|statement| statement.is(Loop));
    format!("{} {is_first} {is_in_header}", parent.kind())
}

/// For each statement that prints, an edit that deletes all the others.
fn without_debug_prints(file: &File, singles: &[Edit]) -> Vec<Edit> {
    let prints = singles
        .iter()
        .filter(|edit| edit.deletes_a_print(file.syntax.source));
    let prints = Vec::from_iter(prints);
    if !(3..=MAX_PRINTS).contains(&prints.len()) {
        return Vec::new();
    }
    let keeping = |kept: usize| {
        let others = [&prints[..kept], &prints[kept + 1..]].concat();
        joined(EditKind::Deletion, &others)
    };
    (0..prints.len()).rev().filter_map(keeping).collect()
}

/// `None` if two of the edits overlap.
fn joined(kind: EditKind, edits: &[&Edit]) -> Option<Edit> {
    let mut replacements = Vec::from_iter(edits.iter().flat_map(|edit| edit.replacements.clone()));
    replacements.sort_by_key(|part| part.range.start);
    let are_apart = replacements
        .windows(2)
        .all(|pair| pair[0].range.end <= pair[1].range.start);
    are_apart.then(|| Edit::new(kind, replacements))
}
