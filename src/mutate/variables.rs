//! Which variables a file has, where each can be seen, and which could be mistaken for one another.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use regex::regex;
use tree_sitter::Node;

use super::file::{is_block, is_field, is_function};
use crate::budget;
use crate::language::is_loop;
use crate::language::syntax::{Syntax, ancestors, children, descendants};

/// A variable is out of sight inside the statement that first sets it, where a later setting may stand for it.
const MAX_LEADING: usize = 3;

pub struct Variables<'t> {
    syntax: &'t Syntax<'t>,
    pub bindings: Vec<Binding<'t>>,
    shapes: HashMap<&'t str, Shape>,
    /// The names that anything in the file defines, imports or assigns to.
    defined: HashSet<&'t str>,
    /// The words that follow a `[` somewhere.
    indices: HashSet<&'t str>,
    /// The ids of the nodes of all `bindings`.
    binding_nodes: HashSet<usize>,
    /// The indices of the `bindings` that can be the one in force: the first few of each name in each scope.
    leading: Vec<usize>,
    /// The same indices, by name.
    namesakes: HashMap<&'t str, Vec<usize>>,
}

pub struct Binding<'t> {
    pub name: &'t str,
    pub node: Node<'t>,
    /// The declaration, assignment, loop or list of parameters that binds it.
    pub statement: Node<'t>,
    pub scope: Range<usize>,
    pub is_global: bool,
    /// As declared, or empty.
    pub ty: String,
}

/// What the uses of a name say of its value.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Shape {
    /// How many indices it takes.
    pub rank: usize,
    is_object: bool,
    is_flag: bool,
}

impl<'t> Variables<'t> {
    pub fn of(syntax: &'t Syntax<'t>, nodes: &[Node<'t>], constants: &[Node<'t>]) -> Self {
        let all = nodes
            .iter()
            .copied()
            .chain(constants.iter().flat_map(|&it| descendants(it)));
        let (mut bindings, mut shapes) = (Vec::new(), HashMap::<&str, Shape>::new());
        for node in all
            .filter(|node| node.kind() == "identifier")
            .take_while(|_| !budget::is_spent())
        {
            bindings.extend(binding(syntax, node));
            shapes
                .entry(syntax.text(node))
                .or_default()
                .learn(syntax, node);
        }
        let mut leading = Vec::new();
        let mut namesakes: HashMap<&str, Vec<usize>> = HashMap::new();
        let mut settings: HashMap<_, usize> = HashMap::new();
        for (index, binding) in bindings.iter().enumerate() {
            let count = settings
                .entry((binding.name, binding.scope.clone()))
                .or_default();
            *count += 1;
            if *count <= MAX_LEADING {
                leading.push(index);
                namesakes.entry(binding.name).or_default().push(index);
            }
        }
        let binding_nodes = bindings.iter().map(|binding| binding.node.id()).collect();
        let identifiers = descendants(syntax.root()).filter(|node| node.kind() == "identifier");
        let definitions = identifiers
            .take_while(|_| !budget::is_spent())
            .filter(|&node| is_definition(node));
        let defined = definitions.map(|node| syntax.text(node)).collect();
        let indices = regex!(r"\[\w+")
            .find_iter(syntax.source)
            .map(|found| &found.as_str()[1..])
            .collect();
        Self {
            syntax,
            bindings,
            shapes,
            defined,
            indices,
            binding_nodes,
            leading,
            namesakes,
        }
    }

    pub fn shape(&self, name: &str) -> Shape {
        self.shapes.get(name).copied().unwrap_or_default()
    }

    /// The variable that an identifier reads, if it reads one.
    pub fn read_by(&self, node: Node) -> Option<&Binding<'t>> {
        let is_label = ["name", "field", "attribute", "function"]
            .iter()
            .any(|field| is_field(node, field));
        let is_declared =
            node.parent()?.kind().contains("global") || self.binding_nodes.contains(&node.id());
        let name = Some(self.syntax.text(node))
            .filter(|_| node.kind() == "identifier" && !is_label && !is_declared)?;
        self.visible(name, node.start_byte())
    }

    pub fn visible(&self, name: &str, position: usize) -> Option<&Binding<'t>> {
        let namesakes = self
            .namesakes
            .get(name)?
            .iter()
            .map(|&index| &self.bindings[index]);
        namesakes
            .filter(|binding| binding.is_visible_at(position))
            .min_by_key(|binding| binding.scope.len())
    }

    /// Whether it holds one number, as far as can be told.
    pub fn is_number(&self, binding: &Binding) -> bool {
        self.shape(binding.name) == Shape::default()
            && regex!(r"^(|int|(long)+|ll|[iu](32|64|size))$").is_match(&binding.ty)
    }

    pub fn are_alike(&self, one: &Binding, other: &Binding) -> bool {
        one.ty == other.ty
            && (!one.ty.is_empty() || self.shape(one.name) == self.shape(other.name))
            && self.is_typed_by_use(one) == self.is_typed_by_use(other)
    }

    /// Rust's `let n = 0` takes the type of the first place where it stands, so one edit could retype it for all.
    fn is_typed_by_use(&self, binding: &Binding) -> bool {
        binding.statement.kind() == "let_declaration"
            && binding.ty.is_empty()
            && binding
                .value()
                .is_some_and(|it| self.syntax.text(it).parse::<i64>().is_ok())
            && !self.indices.contains(binding.name)
    }

    /// Those in sight at `node`, the latest declared first.
    pub fn nearest(&self, node: Node) -> impl Iterator<Item = &'t str> {
        self.bindings
            .iter()
            .rev()
            .filter(move |it| it.is_visible_at(node.start_byte()))
            .map(|it| it.name)
    }

    /// Whether it is read as a value, and the file has the name nowhere else.
    pub fn is_undefined(&self, node: Node) -> bool {
        let name = self.syntax.text(node);
        let is_operand = node.parent().is_some_and(|it| {
            is_subscript(it) || regex!("binary|comparison|return|argument").is_match(it.kind())
        });
        node.kind() == "identifier"
            && is_operand
            && !self.namesakes.contains_key(name)
            && !self.defined.contains(name)
    }

    /// The others in sight at `node` that could stand for `own`, each with whether it is its sibling. The nearest come first.
    pub fn substitutes(&self, own: &Binding, node: Node) -> Vec<(&'t str, bool)> {
        let position = node.start_byte();
        let is_in_force = |it: &&Binding| {
            self.visible(it.name, position)
                .is_some_and(|seen| seen.node == it.node)
        };
        let leading = self.leading.iter().map(|&index| &self.bindings[index]);
        let others = leading.filter(|other| ![own.name, "_", "self"].contains(&other.name));
        let mut others: Vec<&Binding> = others
            .filter(|it| self.are_alike(own, it))
            .filter(is_in_force)
            .collect();
        others.sort_by_key(|it| {
            (
                !own.is_sibling_of(it),
                it.node.start_byte().abs_diff(own.node.start_byte()),
            )
        });
        others
            .into_iter()
            .map(|it| (it.name, own.is_sibling_of(it)))
            .collect()
    }
}

impl Binding<'_> {
    fn is_visible_at(&self, position: usize) -> bool {
        let is_declared = self.statement.end_byte() <= position
            || (is_loop(self.statement)
                && self
                    .statement
                    .child_by_field_name("body")
                    .is_some_and(|it| it.start_byte() <= position))
            || self.statement.kind() == "for_in_clause";
        self.scope.contains(&position)
            && (is_declared || (self.is_global && !self.statement.byte_range().contains(&position)))
    }

    fn is_counter(&self) -> bool {
        is_loop(self.statement) || self.statement.parent().is_some_and(is_loop)
    }

    fn is_sibling_of(&self, other: &Self) -> bool {
        self.statement == other.statement
            || (self.is_counter() && other.is_counter())
            || (self.name.len() > 1 && strsim::levenshtein(self.name, other.name) == 1)
            || (self.name.len() == 1
                && other.name.len() == 1
                && self.name.as_bytes()[0].abs_diff(other.name.as_bytes()[0]) == 1)
    }

    /// What it is first set to.
    pub fn value(&self) -> Option<Node<'_>> {
        let own = ancestors(self.node).take_while(|it| Some(*it) != self.statement.parent());
        own.take_while(|it| !regex!("pattern|tuple").is_match(it.kind()) && !is_loop(*it))
            .find_map(|it| {
                it.child_by_field_name("value")
                    .or(it.child_by_field_name("right"))
            })
    }
}

impl Shape {
    fn learn(&mut self, syntax: &Syntax, node: Node) {
        let is_indexed = |it: &Node| {
            it.parent()
                .is_some_and(|parent| is_subscript(parent) && parent.child(0) == Some(*it))
        };
        let indexed = std::iter::successors(Some(node), Node::parent)
            .take_while(is_indexed)
            .count();
        self.rank = self.rank.max(indexed);
        let Some(parent) = node.parent() else { return };
        let is_owner =
            regex!("attribute|member|field_(access|expression)|method_inv").is_match(parent.kind());
        let is_measured = parent
            .parent()
            .is_some_and(|call| syntax.field(call, "function") == "len");
        let is_iterated = is_loop(parent) && (is_field(node, "right") || is_field(node, "value"));
        let value = [syntax.field(parent, "value"), syntax.field(parent, "right")].concat();
        let value = Some(&*value).filter(|_| regex!("assign|declarat").is_match(parent.kind()));
        self.is_flag |= value.is_some_and(|it| regex!("^([tT]rue|[fF]alse)$").is_match(it));
        self.is_object |= (is_owner && parent.child(0) == Some(node))
            || is_measured
            || is_iterated
            || self.rank > 0;
    }
}

fn is_definition(identifier: Node) -> bool {
    is_field(identifier, "name")
        || is_field(identifier, "left")
        || identifier
            .parent()
            .is_some_and(|parent| parent.kind().contains("name"))
}

pub fn is_subscript(node: Node) -> bool {
    regex!("^(subscript(_expression)?|array_access|index_expression)$").is_match(node.kind())
}

fn binding<'t>(syntax: &'t Syntax, node: Node<'t>) -> Option<Binding<'t>> {
    let is_part = |it: &Node| {
        let kind = it.parent().map_or("", |parent| parent.kind());
        regex!("pattern|^structured_binding|^reference_declarator").is_match(kind)
            || (regex!("^(variable|init|array|pointer)_declarator$|parameter(_declaration)?$").is_match(kind)
                && ["name", "declarator", "pattern"].iter().any(|field| is_field(*it, field)))
            // `vector<int> row(n);` reads as the declaration of a function.
            || (kind == "function_declarator" && is_field(*it, "declarator") && ancestors(*it).any(is_block))
            || (kind == "typed_parameter" && !is_field(*it, "type"))
    };
    let parts: Vec<Node> =
        std::iter::successors(Some(node), |it| it.parent().filter(|_| is_part(it))).collect();
    let (whole, statement) = (*parts.last()?, parts.last()?.parent()?);
    let is_named = ["name", "declarator", "pattern", "left", "parameter"]
        .iter()
        .any(|field| is_field(whole, field));
    let binds = match statement.kind() {
        "assignment" | "for_in_clause" | "arrow_function" | "let_condition" | "const_item"
        | "static_item" => is_named,
        "let_declaration" | "declaration" => is_named,
        "local_variable_declaration"
        | "field_declaration"
        | "lexical_declaration"
        | "variable_declaration" => whole != node,
        kind => {
            (is_loop(statement) && is_named)
                || regex!("^(\\w+_)?parameters$|^parameter_list$").is_match(kind)
        }
    };
    let is_callable = parts
        .iter()
        .filter_map(|it| it.child_by_field_name("value"))
        .any(is_function);
    let is_hoisted = regex!("^(assignment|variable_declaration)$").is_match(statement.kind());
    let is_scope = |it: &Node| {
        let is_local = is_block(*it)
            || is_loop(*it)
            || regex!("comprehension|^generator_ex|class_body|^if_ex").is_match(it.kind());
        is_function(*it) || it.parent().is_none() || (is_local && !is_hoisted)
    };
    let scope = Some(statement)
        .filter(|_| binds && !is_callable)
        .into_iter()
        .flat_map(|it| [it].into_iter().chain(ancestors(it)));
    let scope = scope.into_iter().find(is_scope)?;
    Some(Binding {
        name: syntax.text(node),
        node,
        statement,
        scope: scope.byte_range(),
        is_global: scope.parent().is_none() || scope.kind() == "class_body",
        ty: declared_type(syntax, &parts, statement),
    })
}

fn declared_type(syntax: &Syntax, parts: &[Node], statement: Node) -> String {
    // Annotations are optional in Python and TypeScript, and so nothing to compare by.
    let is_annotation = |it: &Node| matches!(it.kind(), "type" | "type_annotation");
    let typed = parts
        .iter()
        .chain([&statement])
        .filter_map(|it| it.child_by_field_name("type"))
        .find(|it| !is_annotation(it));
    let Some(ty) = typed
        .map(|it| syntax.text(it))
        .filter(|it| !regex!(r"^(auto|var)$").is_match(it))
    else {
        return String::new();
    };
    let dimensions = parts.iter().map(|it| match it.kind() {
        "array_declarator" => "[]",
        "pointer_declarator" => "*",
        _ => children(*it)
            .into_iter()
            .find(|child| child.kind() == "dimensions")
            .map_or("", |it| syntax.text(it)),
    });
    ty.split_whitespace().chain(dimensions).collect()
}
