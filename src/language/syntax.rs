//! Reads source code with tree-sitter, and edits it by byte offsets.
//!
//! A node's *kind* is its rule in the grammar, such as `if_statement`, and a *field* is a child
//! that the grammar labels, such as `body`. tree-sitter finds errors in some valid files, so a
//! parse error is never a reason to reject a file.

use std::ops::Range;

use tree_sitter::{Node, Parser, Tree};

/// A text and its syntax tree.
pub struct Syntax<'a> {
    pub source: &'a str,
    tree: Tree,
}

impl<'a> Syntax<'a> {
    /// Parses any text. What the grammar cannot read becomes error nodes.
    pub fn parse(source: &'a str, grammar: impl Into<tree_sitter::Language>) -> Self {
        let mut parser = Parser::new();
        parser
            .set_language(&grammar.into())
            .expect("the grammars are built with this tree-sitter");
        let tree = parser
            .parse(source, None)
            .expect("a parser with a language and no deadline");
        Self { source, tree }
    }

    /// The node of the whole file.
    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    /// The part of the source that a node spans.
    pub fn text(&self, node: Node) -> &'a str {
        self.source.get(node.byte_range()).unwrap_or("")
    }

    /// The text of a node's field, which is empty if the node has no such field.
    pub fn field(&self, node: Node, name: &str) -> &'a str {
        node.child_by_field_name(name)
            .map_or("", |child| self.text(child))
    }

    /// Every node of one of these kinds, in source order.
    pub fn all(&self, kinds: &[&str]) -> Vec<Node<'_>> {
        descendants(self.root())
            .filter(|node| kinds.contains(&node.kind()))
            .collect()
    }

    /// Every node of one of these kinds whose field `name` is this name, in source order.
    pub fn all_named(&self, kinds: &[&str], name: &str) -> Vec<Node<'_>> {
        let mut nodes = self.all(kinds);
        nodes.retain(|&node| self.field(node, "name") == name);
        nodes
    }

    /// Whether the file has a node of one of these kinds.
    pub fn has(&self, kinds: &[&str]) -> bool {
        descendants(self.root()).any(|node| kinds.contains(&node.kind()))
    }

    /// The source with spaces in the place of its comments.
    pub fn without_comments(&self) -> String {
        let mut edits = Edits::default();
        for comment in descendants(self.root()).filter(is_comment) {
            edits.blank(self, comment.byte_range());
        }
        edits.apply(self.source)
    }
}

/// Whether a character can be part of a name.
pub fn is_word_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The names, keywords and numbers of `text`, with an empty word between two adjacent separators.
pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c| !is_word_character(c))
}

/// The first word of `text` that is one of the space-separated `names`.
pub fn first_mention<'a>(text: &'a str, names: &str) -> Option<&'a str> {
    let names: Vec<&str> = names.split_whitespace().collect();
    words(text).find(|word| names.contains(word))
}

/// Whether any of the space-separated `names` is a word of `text`.
pub fn mentions(text: &str, names: &str) -> bool {
    first_mention(text, names).is_some()
}

/// Whether a node is a comment, in any of the grammars.
pub fn is_comment(node: &Node) -> bool {
    matches!(node.kind(), "comment" | "line_comment" | "block_comment")
}

/// A node's children, without the comments, keywords and punctuation.
pub fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk())
        .filter(|child| !is_comment(child))
        .collect()
}

/// The [`children`] of a node's field, such as each parameter in a function's `parameters`.
pub fn children_of<'t>(node: Node<'t>, field: &str) -> Vec<Node<'t>> {
    node.child_by_field_name(field)
        .map(children)
        .unwrap_or_default()
}

/// A node's children of one kind. The kind of a keyword or of punctuation is its text.
pub fn children_of_kind<'t>(node: Node<'t>, kind: &str) -> Vec<Node<'t>> {
    node.children(&mut node.walk())
        .filter(|child| child.kind() == kind)
        .collect()
}

/// The first child of one kind, which may be a keyword or punctuation.
pub fn child_of_kind<'t>(node: Node<'t>, kind: &str) -> Option<Node<'t>> {
    children_of_kind(node, kind).first().copied()
}

/// Every child that has this label, for a field that may repeat.
pub fn repeated_field<'t>(node: Node<'t>, field: &str) -> Vec<Node<'t>> {
    node.children_by_field_name(field, &mut node.walk())
        .collect()
}

/// `node` and every node inside it, in source order. It does not recurse, since a file may nest
/// without bound.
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

/// The leaves under `node` that are not comments, in source order.
pub fn tokens(node: Node) -> impl Iterator<Item = Node> {
    descendants(node).filter(|inner| inner.child_count() == 0 && !is_comment(inner))
}

/// The nodes around `node`, from its parent outwards.
pub fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(node.parent(), Node::parent)
}

/// The nearest node around `node` that is of one of these kinds.
pub fn enclosing<'t>(node: Node<'t>, kinds: &[&str]) -> Option<Node<'t>> {
    ancestors(node).find(|outer| kinds.contains(&outer.kind()))
}

/// The parent of `node`, if the parent is of this kind.
pub fn parent_of_kind<'t>(node: Node<'t>, kind: &str) -> Option<Node<'t>> {
    node.parent().filter(|parent| parent.kind() == kind)
}

/// Whether there is a `return` with a value anywhere inside `node`.
pub fn returns_value(node: Node) -> bool {
    descendants(node)
        .any(|inner| inner.kind() == "return_statement" && inner.named_child_count() > 0)
}

/// Changes to a text, each at byte offsets of the original. Changes at one offset keep the order in
/// which they were made.
#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    /// Puts `text` before the byte at this offset.
    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    /// Puts `text` in the place of a range of bytes.
    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.0.push((range, text.into()));
    }

    /// Turns a range into spaces, keeping its line breaks.
    pub fn blank(&mut self, syntax: &Syntax, range: Range<usize>) {
        let old = syntax.source.get(range.clone()).unwrap_or("");
        self.replace(range, old.replace(|c| c != '\n', " "));
    }

    /// The edited text. An edit that starts inside a range which is already replaced is dropped.
    pub fn apply(mut self, source: &str) -> String {
        self.0.sort_by_key(|(range, _)| range.start);
        let mut edited = String::with_capacity(source.len());
        let mut done = 0;
        for (range, text) in self.0 {
            if let Some(kept) = source.get(done..range.start)
                && source.is_char_boundary(range.end)
            {
                edited.extend([kept, &text]);
                done = range.end;
            }
        }
        edited + &source[done..]
    }
}
