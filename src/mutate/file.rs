//! A file's statements, and the places in it where a switch can stand.

use regex::regex;
use tree_sitter::Node;

use super::edit::{Change, Place, Site};
use super::variables::Variables;
use crate::budget;
use crate::language::syntax::{Syntax, ancestors, children, descendants};
use crate::language::{Spelling, is_loop};

/// Deeper code is left as it is: finding a node's parent takes as many steps as it is deep.
const MAX_NESTING: usize = 80;

pub struct File<'t> {
    pub syntax: &'t Syntax<'t>,
    pub spelling: &'t dyn Spelling,
    /// Whether a compiler follows its flow, so that one careless edit could fail a build of hundreds.
    pub is_compiled: bool,
    pub variables: Variables<'t>,
    /// The named nodes that may be edited, in source order.
    pub nodes: Vec<Node<'t>>,
    /// The outermost of those that the compiler works out.
    pub constants: Vec<Node<'t>>,
}

impl<'t> File<'t> {
    pub fn new(
        syntax: &'t Syntax<'t>,
        spelling: &'t dyn Spelling,
        is_compiled: bool,
        is_function: bool,
    ) -> Self {
        let (mut nodes, mut constants, mut pending) =
            (Vec::new(), Vec::new(), vec![(syntax.root(), 0)]);
        while let Some((node, depth)) = pending.pop() {
            if spelling.is_constant(syntax, node) {
                constants.push(node);
            } else if depth < MAX_NESTING
                && !node.is_error()
                && !(is_function && is_test_code(syntax, node, depth))
            {
                nodes.push(node);
                pending.extend(
                    children(node)
                        .into_iter()
                        .rev()
                        .map(|child| (child, depth + 1)),
                );
            }
        }
        let variables = Variables::of(syntax, &nodes, &constants);
        Self {
            syntax,
            spelling,
            is_compiled,
            variables,
            nodes,
            constants,
        }
    }

    /// The [`Self::nodes`], until the command's budget is spent.
    pub fn nodes_within_budget(&self) -> impl Iterator<Item = Node<'t>> {
        self.nodes
            .iter()
            .copied()
            .take_while(|_| !budget::is_spent())
    }

    pub fn text(&self, node: Node) -> &'t str {
        self.syntax.text(node)
    }

    pub fn replacing(&self, node: Node, text: impl Into<String>) -> Change {
        Change {
            range: node.byte_range(),
            text: text.into(),
            site: self.site_of(node),
        }
    }

    /// As [`Self::replacing`], for a change of type or of scope, which only the whole `statement` can hold.
    pub fn replacing_in(&self, statement: Node, node: Node, text: impl Into<String>) -> Change {
        let site = self.is_statement(statement).then(|| Site {
            range: statement.byte_range(),
            place: Place::Statement,
        });
        Change {
            site,
            ..self.replacing(node, text)
        }
    }

    pub fn deleting(&self, statement: Node) -> Change {
        let has_company = statement
            .parent()
            .is_some_and(|parent| is_block(parent) && children(parent).len() > 1);
        self.replacing(
            statement,
            if has_company {
                ""
            } else {
                self.spelling.nothing()
            },
        )
    }

    /// Puts `code`, which is indented for that place, before or after a statement of a block.
    pub fn inserting(&self, place: Place, anchor: Node, code: &str) -> Change {
        let indent = indent_at(self.syntax.source, anchor.start_byte());
        let gap = |earlier: &str| match indent {
            Some(indent) => format!("\n{indent}"),
            None if earlier.ends_with([';', '}']) => " ".into(),
            None => "; ".into(),
        };
        let (at, text) = match place {
            Place::Before => (anchor.start_byte(), format!("{code}{}", gap(code))),
            _ => (
                anchor.end_byte(),
                format!("{}{code}", gap(self.text(anchor))),
            ),
        };
        // Nothing can follow the value of a block.
        let is_closed =
            place == Place::Before || !self.is_compiled || self.text(anchor).ends_with([';', '}']);
        let has_room =
            anchor.parent().is_some_and(is_block) && self.has_own_line(anchor) && is_closed;
        Change {
            range: at..at,
            text,
            site: has_room.then(|| Site {
                range: anchor.byte_range(),
                place,
            }),
        }
    }

    /// A statement's text, indented to stand beside another.
    pub fn moved(&self, statement: Node, beside: Node) -> String {
        let line = |node: Node| {
            format!(
                "\n{}",
                indent_of_line(self.syntax.source, node.start_byte())
            )
        };
        self.text(statement)
            .replace(&line(statement), &line(beside))
    }

    /// Whether a switch can take its place. A declaration's names would not outlive one.
    pub fn is_statement(&self, node: Node) -> bool {
        let Some(parent) = node.parent() else {
            return false;
        };
        let is_body = node.kind().ends_with("_statement")
            && (parent.kind() == "else_clause"
                || ["body", "consequence", "alternative"]
                    .iter()
                    .any(|it| is_field(node, it)));
        let declares = regex!(
            "definition|declaration|_item$|specifier|port_|global|nonlocal|case|default|preproc|label$|bang"
        );
        (is_block(parent) || is_body)
            && !is_block(node)
            && !declares.is_match(node.kind())
            && !is_field(node, "value")
            && !node.has_error()
            && self.has_own_line(node)
    }

    /// Where indentation counts, a switch takes whole lines.
    fn has_own_line(&self, node: Node) -> bool {
        let source = self.syntax.source;
        !self.spelling.terminator().is_empty()
            || (indent_at(source, node.start_byte()).is_some()
                && !source[node.end_byte()..].trim_start().starts_with(';'))
    }

    fn site_of(&self, node: Node) -> Option<Site> {
        let around: Vec<Node> = [node].into_iter().chain(ancestors(node)).collect();
        let outside_strings = around
            .iter()
            .rposition(|it| it.kind().ends_with("string"))
            .unwrap_or(0);
        around[outside_strings..].iter().find_map(|&it| {
            let place = if self.is_statement(it) {
                Place::Statement
            } else {
                is_value(it).then_some(Place::Value)?
            };
            Some(Site {
                range: it.byte_range(),
                place,
            })
        })
    }
}

/// Whether it is the whole expression that a header or a declaration takes.
fn is_value(node: Node) -> bool {
    let is_wrapper = |it: Node| {
        regex!("^(condition_clause|let_condition|let_chain|array_initializer|initializer_list|argument_list)$")
            .is_match(it.kind())
            || (regex!("^(parenthesized_expression|expression_statement)$").is_match(it.kind())
                && is_field(it, "condition"))
    };
    let Some(parent) = node
        .parent()
        .filter(|_| !is_wrapper(node) && !is_block(node) && !is_function(node))
    else {
        return false;
    };
    let starts_a_loop = parent.kind() == "assignment_expression"
        && (is_field(parent, "init") || is_field(parent, "initializer"));
    match parent.kind() {
        "argument_list" => is_field(parent, "value"),
        _ if node.has_error()
            || node.kind().ends_with("declaration")
            || is_field(node, "pattern") =>
        {
            false
        }
        _ if is_wrapper(parent) => true,
        _ if is_function(parent) => is_field(node, "body"),
        kind if is_loop(parent)
            || regex!("^(if|elif|switch|match)_|declarator$|^let_|field_def").is_match(kind) =>
        {
            ["condition", "value", "right"]
                .iter()
                .any(|field| is_field(node, field))
        }
        _ => starts_a_loop && is_field(node, "right"),
    }
}

/// A `main`, or a statement outside every function that calls one of the file's own or prints.
fn is_test_code(syntax: &Syntax, node: Node, depth: usize) -> bool {
    let name = [syntax.field(node, "name"), syntax.field(node, "declarator")].concat();
    let is_setting = || {
        descendants(node).any(is_function)
            || regex!(r"^(\w+\s+)?[\w\s,]+=[^(]*$").is_match(syntax.text(node))
    };
    (is_function(node) && regex!(r"^main\b").is_match(&name)) || (depth == 1 && !is_setting())
}

pub fn is_field(node: Node, field: &str) -> bool {
    let Some(parent) = node.parent() else {
        return false;
    };
    // Most parents lack the field, and walking the children of a long block for each of them would be quadratic.
    parent.child_by_field_name(field).is_some()
        && parent
            .children_by_field_name(field, &mut parent.walk())
            .any(|child| child == node)
}

pub fn is_block(node: Node) -> bool {
    regex!("^(block|(compound|case)_statement|statement_block|module|program|constructor_body|switch_(case|default)|.*_group)$")
        .is_match(node.kind())
}

pub fn is_function(node: Node) -> bool {
    regex!("^(function_(definition|declaration|item|expression)|(method|constructor)_de.*ion|arrow_function|lambda(_expression)?|closure_expression)$")
        .is_match(node.kind())
}

/// What is before `position` on its line, if that is only indentation.
pub fn indent_at(source: &str, position: usize) -> Option<&str> {
    let before = source[..position].rsplit('\n').next().unwrap_or_default();
    before.trim().is_empty().then_some(before)
}

pub fn indent_of_line(source: &str, position: usize) -> &str {
    let before = source[..position].rsplit('\n').next().unwrap_or_default();
    &before[..before.len() - before.trim_start().len()]
}
