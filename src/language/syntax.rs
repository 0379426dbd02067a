//! Reads source code with tree-sitter, and edits it without moving a line.
//!
//! tree-sitter finds errors in valid files, so nothing here ever rejects one.

use std::ops::Range;

use tree_sitter::{Node, Parser, Tree};

pub struct Syntax<'a> {
    pub source: &'a str,
    tree: Tree,
}

impl<'a> Syntax<'a> {
    pub fn parse(source: &'a str, grammar: impl Into<tree_sitter::Language>) -> Self {
        let mut parser = Parser::new();
        parser
            .set_language(&grammar.into())
            .expect("the grammars are built with this tree-sitter");
        Self {
            source,
            tree: parser
                .parse(source, None)
                .expect("a parser with a language and no deadline"),
        }
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub fn text(&self, node: Node) -> &'a str {
        self.source.get(node.byte_range()).unwrap_or("")
    }

    /// The text of a node's field, or nothing.
    pub fn field(&self, node: Node, name: &str) -> &'a str {
        node.child_by_field_name(name)
            .map_or("", |child| self.text(child))
    }

    pub fn all(&self, kinds: &[&str]) -> Vec<Node<'_>> {
        descendants(self.root())
            .filter(|node| kinds.contains(&node.kind()))
            .collect()
    }

    pub fn without_comments(&self) -> String {
        let mut edits = Edits::default();
        for comment in descendants(self.root()).filter(is_comment) {
            edits.blank(self, comment.byte_range());
        }
        edits.apply(self.source)
    }
}

/// Whether any of the space-separated `names` is a word of `text`.
pub fn mentions(text: &str, names: &str) -> bool {
    let names: Vec<&str> = names.split_whitespace().collect();
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
        .any(|word| names.contains(&word))
}

pub fn is_comment(node: &Node) -> bool {
    matches!(node.kind(), "comment" | "line_comment" | "block_comment")
}

/// The named children, comments left out.
pub fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk())
        .filter(|child| !is_comment(child))
        .collect()
}

/// The named children of a node's field.
pub fn children_of<'t>(node: Node<'t>, field: &str) -> Vec<Node<'t>> {
    node.child_by_field_name(field)
        .map(children)
        .unwrap_or_default()
}

/// `node` and all inside it, in source order. No recursion, since a file may nest without bound.
pub fn descendants(node: Node) -> impl Iterator<Item = Node> {
    let mut cursor = Some(node.walk());
    std::iter::from_fn(move || {
        let walker = cursor.as_mut()?;
        let current = walker.node();
        if !walker.goto_first_child() {
            while !walker.goto_next_sibling() {
                if !walker.goto_parent() {
                    cursor = None;
                    break;
                }
            }
        }
        Some(current)
    })
}

/// From the parent outwards.
pub fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(node.parent(), Node::parent)
}

/// Changes to a text. Those at one position keep the order in which they were made.
#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.0.push((range, text.into()));
    }

    /// Turns a range into spaces, keeping its line breaks.
    pub fn blank(&mut self, syntax: &Syntax, range: Range<usize>) {
        let old = syntax.source.get(range.clone()).unwrap_or("");
        self.replace(
            range,
            old.chars()
                .map(|c| if c == '\n' { c } else { ' ' })
                .collect::<String>(),
        );
    }

    /// An edit inside a range that is already replaced is dropped.
    pub fn apply(mut self, source: &str) -> String {
        self.0.sort_by_key(|(range, _)| range.start);
        let mut edited = String::with_capacity(source.len());
        let mut done = 0;
        for (range, text) in self.0 {
            if let Some(kept) = source
                .get(done..range.start)
                .filter(|_| source.is_char_boundary(range.end))
            {
                edited.extend([kept, &text]);
                done = range.end;
            }
        }
        edited + &source[done..]
    }
}
