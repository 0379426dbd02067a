//! Edits that make room: a larger array, or a wider type. No switch can choose these, so each costs a build.

use std::collections::HashSet;

use indexmap::IndexMap;
use regex::regex;
use tree_sitter::Node;

use super::edit::{Change, Edit, Kind};
use super::file::{File, is_field};
use crate::language::syntax::descendants;

const MOST_OF_A_KIND: usize = 3;
/// A smaller constant counts directions or fields, and a larger one is a modulus or an infinity.
const SIZES: std::ops::Range<u64> = 10..10_000_000;

pub fn edits(file: &File) -> Vec<Edit> {
    larger_arrays(file)
        .take(MOST_OF_A_KIND)
        .chain(wider_sums(file).take(MOST_OF_A_KIND))
        .collect()
}

fn unswitched(node: Node, text: String) -> Change {
    Change {
        range: node.byte_range(),
        text,
        site: None,
    }
}

/// Doubles one constant, wherever it is a size.
fn larger_arrays(file: &File) -> impl Iterator<Item = Edit> {
    let mut sizes: IndexMap<u64, Vec<Change>> = IndexMap::new();
    for node in file
        .constants
        .iter()
        .flat_map(|&it| descendants(it))
        .filter(|it| it.child_count() == 0)
    {
        if let Some(size) = file
            .text(node)
            .trim()
            .parse()
            .ok()
            .filter(|size| SIZES.contains(size))
        {
            let text = file
                .text(node)
                .replace(&size.to_string(), &(2 * size).to_string());
            sizes.entry(size).or_default().push(unswitched(node, text));
        }
    }
    sizes
        .into_values()
        .map(|changes| Edit::new(Kind::Size, changes))
}

/// Of each declaration of something that is added to or multiplied.
fn wider_sums<'a>(file: &'a File) -> impl Iterator<Item = Edit> + 'a {
    let growth = regex!(r"[+*]= *[^ 1]|[^=!<>]=[^=].*[\]\w] *[+*] *[a-zA-Z]");
    let mut growing = HashSet::new();
    for target in file
        .nodes_within_budget()
        .filter(|&node| is_field(node, "left"))
    {
        if target
            .parent()
            .is_some_and(|assignment| growth.is_match(file.text(assignment)))
        {
            growing.extend(file.text(target).split('[').next());
        }
    }
    file.variables
        .bindings
        .iter()
        .filter(move |binding| growing.contains(binding.name))
        .filter_map(|binding| {
            let types = descendants(binding.statement)
                .filter(|it| it.child_count() == 0 && it.kind() != "identifier");
            let widened = types
                .filter_map(|it| Some(unswitched(it, file.spelling.wider(file.text(it))?.into())));
            Some(Edit::new(Kind::Size, widened)).filter(|it| {
                !it.changes.is_empty() && !binding.statement.kind().contains("parameter")
            })
        })
}
