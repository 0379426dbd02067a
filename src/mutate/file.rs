//! A parsed file that is to be edited: the nodes that may change, and where a switch can stand for each.
//!
//! A switch can replace a whole statement, or the whole expression of a header or a declaration. So a change
//! to the `<` in `x = a < b;` has the statement for its site, and in `while (a < b)` the condition.

use regex::regex;
use tree_sitter::Node;

use super::bindings::VariableBinding;
use super::edit::{Edit, EditKind, SwitchPlace, SwitchSite, TextReplacement};
use super::variables::{Variables, first_word};
use crate::budget;
use crate::language::Spelling;
use crate::language::kinds::Category::{
    Block, Branch, Declaration, Function, Loop, Template, ValueHolder, Wrapper,
};
use crate::language::kinds::{Category, Classify};
use crate::language::syntax::{Syntax, ancestors, children, descendants};

/// Deeper code is left as it is, since finding a node's parent takes as many steps as the node is deep.
const MAX_NESTING: usize = 80;

/// What the finders of edits know about a file.
pub struct File<'t> {
    pub syntax: &'t Syntax<'t>,
    pub spelling: &'t dyn Spelling,
    /// Whether a compiler checks types and flow, so that one careless edit could fail a build of hundreds.
    pub is_compiled: bool,
    pub variables: Variables<'t>,
    /// The named nodes that may be edited, in source order.
    pub nodes: Vec<Node<'t>>,
    /// The outermost nodes that the compiler works out. Nothing inside them is among the `nodes`.
    pub constants: Vec<Node<'t>>,
}

impl<'t> File<'t> {
    /// With `is_function`, the code that only tests the function is left out.
    pub fn new(
        syntax: &'t Syntax<'t>,
        spelling: &'t dyn Spelling,
        is_compiled: bool,
        is_function: bool,
    ) -> Self {
        let mut nodes = Vec::new();
        let mut constants = Vec::new();
        let mut pending = vec![(syntax.root(), 0)];
        while let Some((node, depth)) = pending.pop() {
            if spelling.forbids_switches(syntax, node) {
                constants.push(node);
                continue;
            }
            let never_runs = is_function && is_test_code(syntax, node, depth);
            if depth < MAX_NESTING && !node.is_error() && !never_runs {
                nodes.push(node);
                for child in children(node).into_iter().rev() {
                    pending.push((child, depth + 1));
                }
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

    /// The [`Self::nodes`], until the command's time budget is spent.
    pub fn nodes_within_budget(&self) -> impl Iterator<Item = Node<'t>> {
        let nodes = self.nodes.iter().copied();
        nodes.take_while(|_| !budget::is_spent())
    }

    /// Those of [`Self::nodes_within_budget`] that are in any of these categories.
    pub fn nodes_of(&self, categories: &[Category]) -> impl Iterator<Item = Node<'t>> {
        self.nodes_within_budget()
            .filter(|node| node.is_any(categories))
    }

    /// The variable that a name means where `place` starts.
    pub fn variable_at(&self, name: &str, place: Node) -> Option<&VariableBinding<'t>> {
        self.variables.visible(name, place.start_byte())
    }

    /// The source text of a node.
    pub fn text(&self, node: Node) -> &'t str {
        self.syntax.text(node)
    }

    /// The smallest node that holds all of what is replaced.
    pub fn node_of(&self, replacement: &TextReplacement) -> Node<'t> {
        let root = self.syntax.root();
        let range = &replacement.range;
        root.descendant_for_byte_range(range.start, range.end)
            .unwrap_or(root)
    }

    /// Whether a loop's condition is a literal that always holds, as in `while (true)`.
    pub fn has_true_condition(&self, repeated: Node) -> bool {
        let condition = self.syntax.field(repeated, "condition");
        ["true", "True", "1"].contains(&condition.trim_matches(['(', ')']).trim())
    }

    /// The edit that only replaces one node.
    pub fn rewrite(&self, kind: EditKind, node: Node, text: impl Into<String>) -> Edit {
        Edit::new(kind, [self.replacing(node, text)])
    }

    /// Replaces a node, under a switch at the nearest site around it.
    pub fn replacing(&self, node: Node, text: impl Into<String>) -> TextReplacement {
        TextReplacement::of(node, text, self.site_around(node))
    }

    /// Replaces a node under a switch for the whole `statement`, as a change of keyword or of scope needs.
    pub fn replacing_in(
        &self,
        statement: Node,
        node: Node,
        text: impl Into<String>,
    ) -> TextReplacement {
        TextReplacement::of(node, text, self.site_at(statement))
    }

    /// Removes a statement. The only statement of a body gives way to one that does nothing.
    pub fn deleting(&self, statement: Node) -> TextReplacement {
        match statement.parent() {
            Some(block) if block.is(Block) && children(block).len() > 1 => {
                self.replacing(statement, "")
            }
            _ => self.replacing(statement, self.spelling.empty_statement()),
        }
    }

    /// Puts `code`, which is indented for its new place, `Before` or `After` the statement `anchor`.
    pub fn inserting(&self, place: SwitchPlace, anchor: Node, code: &str) -> TextReplacement {
        let gap_after = |earlier: &str| match indent_at(self.syntax.source, anchor.start_byte()) {
            Some(indent) => format!("\n{indent}"),
            None if is_terminated(earlier) => " ".into(),
            None => "; ".into(),
        };
        let anchor_text = self.text(anchor);
        let (position, text) = match place {
            SwitchPlace::Before => (anchor.start_byte(), code.to_owned() + &gap_after(code)),
            _ => (anchor.end_byte(), gap_after(anchor_text) + code),
        };
        // In Rust, nothing can follow the expression that gives a block its value.
        let is_block_value = self.is_compiled && !is_terminated(anchor_text);
        let has_room = anchor.parent().is_some_and(|parent| parent.is(Block))
            && self.has_own_line(anchor)
            && (place == SwitchPlace::Before || !is_block_value);
        TextReplacement {
            range: position..position,
            text,
            site: has_room.then(|| SwitchSite::of(anchor, place)),
        }
    }

    /// A simple statement such as `break`, with what ends it in the file's language.
    pub fn statement(&self, code: &str) -> String {
        format!("{code}{}", self.spelling.terminator())
    }

    /// A statement's text, indented to stand beside another statement.
    pub fn moved(&self, statement: Node, beside: Node) -> String {
        let line_start = |node: Node| {
            let indent = indent_of_line(self.syntax.source, node.start_byte());
            format!("\n{indent}")
        };
        let text = self.text(statement);
        text.replace(&line_start(statement), &line_start(beside))
    }

    /// Whether the node is a statement that a switch can replace. A declaration is not, since its names
    /// would end with the switch.
    pub fn is_statement(&self, node: Node) -> bool {
        let Some(parent) = node.parent() else {
            return false;
        };
        let is_body_without_braces = node.kind().ends_with("_statement")
            && (parent.kind() == "else_clause"
                || node.is_field(&["body", "consequence", "alternative"]));
        // The label of a `case` is the `value` of its block.
        (parent.is(Block) || is_body_without_braces)
            && !node.is_any(&[Block, Declaration])
            && !node.is_field(&["value"])
            && !node.has_error()
            && self.has_own_line(node)
    }

    /// The site that replaces a whole statement, if the node is a statement that can be replaced.
    pub fn site_at(&self, statement: Node) -> Option<SwitchSite> {
        self.is_statement(statement)
            .then(|| SwitchSite::of(statement, SwitchPlace::Statement))
    }

    /// Where indentation counts, a switch takes whole lines. In other languages this always holds.
    fn has_own_line(&self, node: Node) -> bool {
        let source = self.syntax.source;
        let starts_line = || indent_at(source, node.start_byte()).is_some();
        let ends_line = || !source[node.end_byte()..].trim_start().starts_with(';');
        !self.spelling.terminator().is_empty() || (starts_line() && ends_line())
    }

    fn site_around(&self, node: Node) -> Option<SwitchSite> {
        let around: Vec<Node> = [node].into_iter().chain(ancestors(node)).collect();
        // A switch takes several lines and has comments, which a string cannot hold.
        let outermost_string = around.iter().rposition(|outer| outer.is(Template));
        for &outer in &around[outermost_string.unwrap_or(0)..] {
            if let Some(site) = self.site_at(outer) {
                return Some(site);
            }
            if is_whole_value(outer) {
                return Some(SwitchSite::of(outer, SwitchPlace::Value));
            }
        }
        None
    }
}

impl SwitchSite {
    fn of(node: Node, place: SwitchPlace) -> Self {
        let range = node.byte_range();
        Self { range, place }
    }
}

/// Whether the node is the whole expression that a header, a declaration or a lambda takes.
fn is_whole_value(node: Node) -> bool {
    let Some(parent) = node.parent() else {
        return false;
    };
    if is_wrapper(node) || node.is_any(&[Block, Function]) {
        return false;
    }
    if parent.kind() == "argument_list" {
        // Only the arguments of a C++ declaration count, as in `vector<int> row(n);`.
        return parent.is_field(&["value"]);
    }
    if node.has_error() || node.is(Declaration) || node.is_field(&["pattern"]) {
        return false;
    }
    if parent.is(Function) {
        return node.is_field(&["body"]);
    }
    if parent.is_any(&[Loop, Branch, ValueHolder]) {
        return node.is_field(&["condition", "value", "right"]);
    }
    if parent.kind() == "assignment_expression" {
        // The `0` of `for (i = 0; …)`.
        return parent.is_field(&["init", "initializer", "update"]) && node.is_field(&["right"]);
    }
    is_wrapper(parent)
}

/// Whether the node is syntax that must stay around its expressions, so that a switch goes inside it.
fn is_wrapper(node: Node) -> bool {
    match node.kind() {
        "parenthesized_expression" | "expression_statement" => node.is_field(&["condition"]),
        _ => node.is(Wrapper),
    }
}

/// Whether the node is a `main`, or is at the top level and neither holds a function nor sets a constant.
fn is_test_code(syntax: &Syntax, node: Node, depth: usize) -> bool {
    let is_main = |field| first_word(syntax.field(node, field)) == "main";
    if node.is(Function) {
        return is_main("name") || is_main("declarator");
    }
    depth == 1
        && !descendants(node).any(|inner| inner.is(Function))
        && !sets_a_constant(syntax.text(node))
}

/// Whether the code sets variables without a call, as `dx, dy = [0, 1], [1, 0]` and `int d[] = {1, -1};` do.
fn sets_a_constant(code: &str) -> bool {
    let Some((names, value)) = code.split_once('=') else {
        return false;
    };
    let is_plain = |c: char| c.is_alphanumeric() || c.is_whitespace() || "_,[]<>:".contains(c);
    names.chars().all(is_plain) && !regex!(r"\w\(").is_match(value)
}

/// Whether another statement can follow this code with no `;` between them.
pub fn is_terminated(code: &str) -> bool {
    code.ends_with([';', '}'])
}

/// The indentation before `position`, or `None` if code precedes it on its line.
pub fn indent_at(source: &str, position: usize) -> Option<&str> {
    let before = source[..position].rsplit('\n').next().unwrap_or_default();
    before.trim().is_empty().then_some(before)
}

/// The indentation of the line that `position` is on.
pub fn indent_of_line(source: &str, position: usize) -> &str {
    let before = source[..position].rsplit('\n').next().unwrap_or_default();
    &before[..before.len() - before.trim_start().len()]
}
