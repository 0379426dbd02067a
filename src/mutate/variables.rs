//! Which variables a file has, where each is visible, and which could be mistaken for one another.
//!
//! Where a type is not declared, it is guessed from how the name is used anywhere in the file.

use std::collections::{HashMap, HashSet};

use tree_sitter::Node;

use super::bindings::VariableBinding;
use crate::budget;
use crate::language::kinds::Category::{
    Computation, Import, Loop, Member, Mutation, Subscript, ValueHolder,
};
use crate::language::kinds::Classify;
use crate::language::syntax::{Syntax, descendants, words};

/// The names of integer types, as [`VariableBinding::ty`] spells them.
pub const INTEGER_TYPES: [&str; 10] = [
    "int", "long", "longlong", "ll", "i32", "i64", "isize", "u32", "u64", "usize",
];

/// Only this many bindings of one name in one scope are looked at, which keeps a long Python file fast.
/// The first binding alone is not enough, since it is not visible inside its own statement.
const MAX_BINDINGS_PER_SCOPE: usize = 3;

/// All the variables of a file.
pub struct Variables<'t> {
    syntax: &'t Syntax<'t>,
    /// In source order, with those inside constants last.
    pub bindings: Vec<VariableBinding<'t>>,
    /// The ids of the nodes of all the `bindings`.
    binding_nodes: HashSet<usize>,
    /// For each name, the indices of its first few `bindings` in each scope.
    by_name: HashMap<&'t str, Vec<usize>>,
    usages: HashMap<&'t str, NameUsage>,
    /// The names that anything in the file defines, imports or assigns to.
    defined: HashSet<&'t str>,
    /// The words that follow a `[` somewhere.
    indices: HashSet<&'t str>,
}

/// What the uses of a name say of its value. A plain number has the default.
#[derive(Clone, Copy, Default, PartialEq)]
struct NameUsage {
    /// The most indices that follow the name: 2 for `grid[y][x]`.
    rank: usize,
    /// Whether the value has members, items or a length.
    is_object: bool,
    /// Whether the name is ever set to `true` or `false`.
    is_flag: bool,
}

impl<'t> Variables<'t> {
    /// Finds the variables among the `nodes`, and anywhere inside the `constants`.
    pub fn of(syntax: &'t Syntax<'t>, nodes: &[Node<'t>], constants: &[Node<'t>]) -> Self {
        let mut variables = Self {
            syntax,
            bindings: Vec::new(),
            binding_nodes: HashSet::new(),
            by_name: HashMap::new(),
            usages: HashMap::new(),
            defined: defined_names(syntax),
            indices: syntax.source.split('[').skip(1).map(first_word).collect(),
        };
        let mut counts = HashMap::new();
        let in_constants = constants.iter().copied().flat_map(descendants);
        for node in identifiers(nodes.iter().copied().chain(in_constants)) {
            let name = syntax.text(node);
            variables
                .usages
                .entry(name)
                .or_default()
                .learn(syntax, node);
            let Some(binding) = VariableBinding::of(syntax, node) else {
                continue;
            };
            let count = counts.entry((name, binding.scope.clone())).or_insert(0);
            *count += 1;
            if *count <= MAX_BINDINGS_PER_SCOPE {
                let index = variables.bindings.len();
                variables.by_name.entry(name).or_default().push(index);
            }
            variables.binding_nodes.insert(node.id());
            variables.bindings.push(binding);
        }
        variables
    }

    /// The most indices that follow a name anywhere in the file: 2 for `grid[y][x]`.
    pub fn rank(&self, name: &str) -> usize {
        self.usage(name).rank
    }

    fn usage(&self, name: &str) -> NameUsage {
        self.usages.get(name).copied().unwrap_or_default()
    }

    /// The variable that a node uses, if the node is an identifier that neither binds nor labels anything.
    pub fn used_by(&self, node: Node) -> Option<&VariableBinding<'t>> {
        if node.kind() != "identifier"
            || self.binding_nodes.contains(&node.id())
            || node.is_field(&["name", "field", "attribute", "function"])
            || node.parent()?.kind() == "global_statement"
        {
            return None;
        }
        self.visible(self.syntax.text(node), node.start_byte())
    }

    /// The variable that a name means at this byte: the visible one with the narrowest scope.
    pub fn visible(&self, name: &str, position: usize) -> Option<&VariableBinding<'t>> {
        let indices = self.by_name.get(name)?.iter();
        indices
            .map(|&index| &self.bindings[index])
            .filter(|binding| binding.is_visible_at(position))
            .min_by_key(|binding| binding.scope.len())
    }

    /// Whether the variable holds one number, as far as can be told.
    pub fn is_number(&self, binding: &VariableBinding) -> bool {
        self.usage(binding.name) == NameUsage::default()
            && (binding.ty.is_empty() || INTEGER_TYPES.contains(&&*binding.ty))
    }

    /// The names of the variables that are visible at `node`, the latest bound first.
    pub fn nearest(&self, node: Node) -> impl Iterator<Item = &'t str> {
        let latest_first = self.bindings.iter().rev();
        latest_first
            .filter(move |binding| binding.is_visible_at(node.start_byte()))
            .map(|binding| binding.name)
    }

    /// Whether the node is a name that is used as a value, and that nothing in the file defines.
    pub fn is_undefined(&self, node: Node) -> bool {
        let name = self.syntax.text(node);
        node.kind() == "identifier"
            && !self.by_name.contains_key(name)
            && !self.defined.contains(name)
            && node.parent().is_some_and(|parent| parent.is(Computation))
    }

    /// The other variables that could stand for `own` at `node`: its siblings, and then the rest, each
    /// group by how near to `own` they are bound.
    pub fn substitutes(&self, own: &VariableBinding<'t>, node: Node) -> Vec<&VariableBinding<'t>> {
        let mut others = Vec::new();
        for &name in self.by_name.keys() {
            if ![own.name, "_", "self"].contains(&name)
                && let Some(other) = self.visible(name, node.start_byte())
                && self.are_alike(own, other)
            {
                others.push(other);
            }
        }
        others.sort_by_cached_key(|other| {
            let position = other.node.start_byte();
            let distance = position.abs_diff(own.node.start_byte());
            (!own.is_sibling_of(other), distance, position)
        });
        others
    }

    /// Whether the two seem to have the same type.
    fn are_alike(&self, one: &VariableBinding, other: &VariableBinding) -> bool {
        one.ty == other.ty
            && (!one.ty.is_empty() || self.usage(one.name) == self.usage(other.name))
            && self.is_typed_by_use(one) == self.is_typed_by_use(other)
    }

    /// Rust's `let n = 0` takes its type from its uses. Unless `n` is an index already, one edit that made
    /// it an index would change its type for the whole build.
    fn is_typed_by_use(&self, binding: &VariableBinding) -> bool {
        let is_integer = |value| self.syntax.text(value).parse::<i64>().is_ok();
        binding.statement.kind() == "let_declaration"
            && binding.ty.is_empty()
            && binding.value().is_some_and(is_integer)
            && !self.indices.contains(binding.name)
    }
}

impl NameUsage {
    /// Takes in one more use of the name.
    fn learn(&mut self, syntax: &Syntax, node: Node) {
        let mut indexed = node;
        let mut indices = 0;
        while let Some(outer) = indexed.parent()
            && outer.is(Subscript)
            && outer.child(0) == Some(indexed)
        {
            indexed = outer;
            indices += 1;
        }
        self.rank = self.rank.max(indices);
        let Some(parent) = node.parent() else { return };
        let has_member = parent.is(Member) && parent.child(0) == Some(node);
        let is_measured = parent
            .parent()
            .is_some_and(|call| syntax.field(call, "function") == "len");
        let is_iterated = parent.is(Loop) && node.is_field(&["right", "value"]);
        self.is_object |= has_member || is_measured || is_iterated || indices > 0;
        let booleans = ["true", "false", "True", "False"];
        let is_boolean = |field| booleans.contains(&syntax.field(parent, field));
        self.is_flag |=
            parent.is_any(&[Mutation, ValueHolder]) && (is_boolean("value") || is_boolean("right"));
    }
}

/// The identifiers among the nodes, until the command's time budget is spent.
fn identifiers<'t>(nodes: impl Iterator<Item = Node<'t>>) -> impl Iterator<Item = Node<'t>> {
    nodes
        .filter(|node| node.kind() == "identifier")
        .take_while(|_| !budget::is_spent())
}

fn defined_names<'t>(syntax: &Syntax<'t>) -> HashSet<&'t str> {
    let mut names = HashSet::new();
    for node in identifiers(descendants(syntax.root())) {
        if node.is_field(&["name", "left"]) || node.parent().is_some_and(|parent| parent.is(Import))
        {
            names.insert(syntax.text(node));
        }
    }
    names
}

/// The name or number that some code starts with, which may be empty.
pub fn first_word(code: &str) -> &str {
    words(code).next().unwrap_or_default()
}
