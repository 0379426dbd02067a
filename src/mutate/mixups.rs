//! Edits that put something else of the file's own in the place of a name or a number: another field,
//! another position, another marker, or the outer variable.

use indexmap::{IndexMap, IndexSet};
use tree_sitter::Node;

use super::edit::{Edit, EditKind, SwitchPlace};
use super::expressions::{MAX_SUBSTITUTES, index_of};
use super::file::File;
use super::numbers::{integer, is_bound, operator};
use super::variables::first_word;
use crate::language::kinds::Category::{
    Arguments, Brackets, Call, Function, Loop, Member, Mutation, Parameters, Pattern, Quoted,
    Subscript, Tuple,
};
use crate::language::kinds::Classify;
use crate::language::syntax::{ancestors, children, descendants, mentions};

/// Two names that are used more often than this were hardly exchanged in every one of those places.
const MAX_EXCHANGED_USES: usize = 6;

/// The edits of these kinds in the whole file.
pub fn edits(file: &File) -> Vec<Edit> {
    let mut edits = Vec::new();
    for find in [
        wrong_fields,
        wrong_positions,
        exchanged_names,
        wrong_markers,
        fixed_numbers,
    ] {
        edits.extend(find(file));
    }
    edits
}

/// Uses another field, if some object in the file has both.
fn wrong_fields(file: &File) -> Vec<Edit> {
    let mut uses = Vec::new();
    let mut fields_of: IndexMap<&str, IndexSet<&str>> = IndexMap::new();
    for node in file.nodes_of(&[Member]).filter(|node| !node.is(Call)) {
        let object = first_word(file.text(node));
        let is_class = object.starts_with(char::is_uppercase) && file.variables.rank(object) == 0;
        if let Some(field) = children(node).pop()
            && !is_class
            && !node.is_field(&["function"])
            && file.text(field) != "length"
        {
            fields_of
                .entry(object)
                .or_default()
                .insert(file.text(field));
            uses.push((object, field));
        }
    }
    let mut edits = Vec::new();
    for (object, field) in uses {
        let own = file.text(field);
        let related = fields_of.values().filter(|fields| fields.contains(own));
        let mut others: IndexSet<&str> = fields_of[object]
            .iter()
            .chain(related.flatten())
            .copied()
            .collect();
        others.shift_remove(own);
        others.sort_by_cached_key(|other| strsim::levenshtein(own, other));
        for other in others.into_iter().take(MAX_SUBSTITUTES) {
            edits.push(file.rewrite(EditKind::Sibling, field, other));
        }
    }
    edits
}

/// The two plain names that are the last indices of a subscript.
fn position_in(node: Node) -> Option<[Node; 2]> {
    fn index(subscript: Node) -> Option<Node> {
        let mut index = index_of(subscript)?;
        if index.is(Brackets) {
            index = index.named_child(0)?;
        }
        (index.kind() == "identifier").then_some(index)
    }
    Some([index(node.child(0)?)?, index(node)?])
}

/// Uses another of the file's positions, as `[x][y]` for `[nx][ny]`, in a subscript or among arguments.
fn wrong_positions<'t>(file: &File<'t>) -> Vec<Edit> {
    let names = |position: [Node; 2]| position.map(|node| file.text(node));
    let mut uses = Vec::from_iter(file.nodes_within_budget().filter_map(position_in));
    let known: IndexSet<[&str; 2]> = uses.iter().copied().map(names).collect();
    for list in file.nodes_of(&[Arguments, Tuple]) {
        for &pair in children(list).array_windows() {
            if known.contains(&names(pair)) {
                uses.push(pair);
            }
        }
    }
    let mut edits = Vec::new();
    for nodes in uses {
        let own = names(nodes);
        let is_visible = |name| file.variable_at(name, nodes[0]).is_some();
        let can_replace = |name: &&'t str| !own.contains(name) && is_visible(*name);
        let others = known.iter().filter(|other| other.iter().all(can_replace));
        for other in others.take(MAX_SUBSTITUTES) {
            let replacements = [0, 1].map(|side| file.replacing(nodes[side], other[side]));
            edits.push(Edit::new(EditKind::Sibling, replacements));
        }
    }
    edits
}

/// Exchanges two sibling numbers, such as `n` and `m`, throughout one statement, condition or loop.
fn exchanged_names(file: &File) -> Vec<Edit> {
    let variable_of = |node: Node| file.variables.used_by(node);
    let mut uses_in: IndexMap<_, IndexMap<&str, Vec<Node>>> = IndexMap::new();
    for node in file.nodes_within_budget() {
        let is_use = variable_of(node).is_some_and(|own| file.variables.is_number(own));
        if is_use && let Some(site) = file.replacing(node, "").site {
            let loops = ancestors(node).filter(|outer| outer.is(Loop));
            let loops = loops.map(|outer| outer.byte_range());
            for range in [site.range].into_iter().chain(loops) {
                let uses = uses_in.entry(range).or_default();
                uses.entry(file.text(node)).or_default().push(node);
            }
        }
    }
    let mut edits = Vec::new();
    for (range, uses) in uses_in {
        // The counters of a loop could be exchanged only along with their declarations.
        let is_outer = |nodes: &&Vec<Node>| {
            variable_of(nodes[0]).is_some_and(|own| !range.contains(&own.node.start_byte()))
        };
        let uses = Vec::from_iter(uses.values().filter(is_outer));
        for (index, left) in uses.iter().enumerate() {
            for right in &uses[..index] {
                if let (Some(one), Some(other)) = (variable_of(left[0]), variable_of(right[0]))
                    && one.is_sibling_of(other)
                    && left.len() + right.len() <= MAX_EXCHANGED_USES
                {
                    let to_left = right.iter().map(|&node| file.replacing(node, one.name));
                    let to_right = left.iter().map(|&node| file.replacing(node, other.name));
                    edits.push(Edit::new(EditKind::Order, to_left.chain(to_right)));
                }
            }
        }
    }
    // Python binds a name anew in each assignment, so `x, y = …` has no uses to exchange.
    let patterns = file.nodes_of(&[Pattern]);
    for pattern in patterns.filter(|node| node.kind() == "pattern_list") {
        for pair in children(pattern).windows(2) {
            let replacements =
                [0, 1].map(|side| file.replacing(pair[side], file.text(pair[1 - side])));
            edits.push(Edit::new(EditKind::Order, replacements));
        }
    }
    edits
}

/// Tests a cell for another marker that its array is tested for, as `!= 1` in place of `== 0`.
fn wrong_markers(file: &File) -> Vec<Edit> {
    let mut tests = Vec::new();
    let mut markers_of: IndexMap<&str, IndexSet<&str>> = IndexMap::new();
    for node in file.nodes_within_budget() {
        if matches!(operator(file, node), "==" | "!=")
            && let [cell, marker] = children(node)[..]
            && cell.is(Subscript)
            && (marker.is(Quoted) || file.text(marker).parse::<i64>().is_ok())
        {
            let array = first_word(file.text(cell));
            markers_of
                .entry(array)
                .or_default()
                .insert(file.text(marker));
            tests.push((node, cell, marker, array));
        }
    }
    let mut edits = Vec::new();
    for (test, cell, own, array) in tests {
        let others = markers_of[array]
            .iter()
            .filter(|&&other| other != file.text(own));
        for other in others.take(MAX_SUBSTITUTES) {
            for comparison in ["==", "!="] {
                let text = format!("{} {comparison} {other}", file.text(cell));
                edits.push(file.rewrite(EditKind::Literal, test, text));
            }
        }
    }
    edits
}

/// Puts a variable in the place of an index or a bound that is a number above 1.
fn fixed_numbers(file: &File) -> Vec<Edit> {
    let variables = &file.variables;
    let mut edits = Vec::new();
    for node in file.nodes_within_budget() {
        if integer(file, node).is_some_and(|number| number > 1)
            && node
                .parent()
                .is_some_and(|parent| is_bound(file, node, parent))
        {
            let is_number = |name: &&str| {
                let variable = file.variable_at(name, node);
                variable.is_some_and(|own| variables.is_number(own))
            };
            let names: IndexSet<&str> = variables.nearest(node).filter(is_number).collect();
            for name in names.into_iter().take(MAX_SUBSTITUTES) {
                edits.push(file.rewrite(EditKind::Variable, node, name));
            }
        }
    }
    edits
}

/// Adds Python's `global` or `nonlocal` where a function assigns to the name of an outer variable. No
/// switch can choose these, since the word holds for the whole function.
pub fn missing_globals(file: &File) -> Vec<Edit> {
    let mut edits = Vec::new();
    for function in file.nodes_of(&[Function]) {
        let body = function.child_by_field_name("body");
        let Some(first) = body.and_then(|body| body.named_child(0)) else {
            continue;
        };
        if !function.has_keyword("def") {
            continue;
        }
        let is_declared = |name| {
            let declares = |node: &Node| {
                node.is(Parameters)
                    || matches!(node.kind(), "global_statement" | "nonlocal_statement")
            };
            descendants(function)
                .filter(declares)
                .any(|node| mentions(file.text(node), name))
        };
        let targets = descendants(function)
            .filter(|node| node.is(Mutation))
            .filter_map(|node| node.child(0));
        let names: IndexSet<&str> = targets.map(|target| file.text(target)).collect();
        for name in names {
            if let Some(outer) = file
                .variables
                .visible(name, function.start_byte().saturating_sub(1))
                && !is_declared(name)
            {
                let word = if outer.is_global {
                    "global"
                } else {
                    "nonlocal"
                };
                let mut insertion =
                    file.inserting(SwitchPlace::Before, first, &format!("{word} {name}"));
                insertion.site = None;
                edits.push(Edit::new(EditKind::Keyword, [insertion]));
            }
        }
    }
    edits
}
