//! Edits that make room: a larger array, or a wider type. No switch can choose these, so each costs a build.

use std::collections::HashSet;
use std::ops::Range;

use indexmap::IndexMap;
use regex::regex;
use tree_sitter::Node;

use super::edit::{Edit, EditKind, TextReplacement};
use super::file::File;
use crate::language::kinds::{Category, Classify};
use crate::language::syntax::tokens;

/// How many arrays, and how many types, are tried. Each takes as long as compiling the file.
const MAX_EDITS_OF_A_KIND: usize = 3;
/// A smaller constant counts directions or fields, and a larger one is a modulus or an infinity.
const LIKELY_SIZES: Range<u64> = 10..10_000_000;

/// The first few larger arrays, and then the first few wider types.
pub fn edits(file: &File) -> Vec<Edit> {
    let mut edits = Vec::new();
    for found in [larger_arrays(file), wider_types(file)] {
        edits.extend(found.into_iter().take(MAX_EDITS_OF_A_KIND));
    }
    edits
}

fn unswitched(node: Node, text: String) -> TextReplacement {
    let site = None;
    TextReplacement::of(node, text, site)
}

/// For each number in the file's constants that may be a size, an edit that doubles it in all of them.
fn larger_arrays(file: &File) -> Vec<Edit> {
    let mut by_size: IndexMap<u64, Vec<TextReplacement>> = IndexMap::new();
    for token in file.constants.iter().copied().flat_map(tokens) {
        // The value of a `#define` comes with the spaces around it.
        let text = file.text(token);
        if let Ok(size) = text.trim().parse()
            && LIKELY_SIZES.contains(&size)
        {
            let doubled = text.replace(&size.to_string(), &(2 * size).to_string());
            by_size
                .entry(size)
                .or_default()
                .push(unswitched(token, doubled));
        }
    }
    let edit = |replacements| Edit::new(EditKind::Size, replacements);
    by_size.into_values().map(edit).collect()
}

/// For each variable that may overflow, an edit that widens the types in its declaration.
fn wider_types(file: &File) -> Vec<Edit> {
    let growing = growing_names(file);
    let mut edits = Vec::new();
    for binding in &file.variables.bindings {
        if !growing.contains(binding.name) || binding.statement.is(Category::Parameters) {
            continue;
        }
        let mut widened = Vec::new();
        for token in tokens(binding.statement) {
            if let Some(wider) = file.spelling.wider_integer_type(file.text(token)) {
                widened.push(unswitched(token, wider.into()));
            }
        }
        if !widened.is_empty() {
            edits.push(Edit::new(EditKind::Size, widened));
        }
    }
    edits
}

/// The variables and arrays that take a sum or a product.
fn growing_names<'t>(file: &File<'t>) -> HashSet<&'t str> {
    let growth = regex!(
        r"(?x)
        [+*]= \ * [^\ 1]                                  # sum += x, but not count += 1
        | [^=!<>] = [^=] .* [\]\w] \ * [+*] \ * [a-zA-Z]  # sum = a[i] + b"
    );
    let mut names = HashSet::new();
    for target in file.nodes_within_budget() {
        if target.is_field(&["left"])
            && let Some(assignment) = target.parent()
            && growth.is_match(file.text(assignment))
        {
            names.extend(file.text(target).split('[').next());
        }
    }
    names
}
