//! The `graph` key, for a parameter whose rows are edges: the first two numbers of a row are its vertices.

use serde::Deserialize;

use crate::model::value::Value;

/// A kind of graph. No kind has an edge from a vertex to itself, or the same edge twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Graph {
    /// Undirected, and perhaps in several pieces.
    Simple,
    Connected,
    Tree,
    /// A tree whose edges go from parent to child, and whose root is the least vertex.
    Rooted,
    Directed,
    /// Directed, with no cycle.
    Acyclic,
}

impl Graph {
    /// The word for this kind in `problem.toml`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Simple => "simple",
            Self::Connected => "connected",
            Self::Tree => "tree",
            Self::Rooted => "rooted",
            Self::Directed => "directed",
            Self::Acyclic => "acyclic",
        }
    }

    /// Whether the edges must join all the vertices.
    pub fn is_connected(self) -> bool {
        matches!(self, Self::Connected | Self::Tree | Self::Rooted)
    }

    /// Whether the graph has exactly one edge fewer than it has vertices.
    pub fn is_tree(self) -> bool {
        matches!(self, Self::Tree | Self::Rooted)
    }

    /// The two vertices that a row joins.
    pub fn ends(row: &Value) -> Option<[i64; 2]> {
        match row.items() {
            [Value::Int(from), Value::Int(to), ..] => Some([*from, *to]),
            _ => None,
        }
    }
}
