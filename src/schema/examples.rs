//! `[input]` tables that between them use every key, for the tests.

use super::Schema;

/// A grid, and positions in it whose number a formula bounds.
pub const MOVES: &str = r#"lines = ["n m", "grid", "k", "moves"]
params = [
  { name = "n", type = "int", min = 2, max = 50 },
  { name = "m", type = "int", min = 2, max = 50 },
  { name = "grid", type = "int[][]", values = [-1, 0, 1], size = ["n", "m"] },
  { name = "k", type = "int", min = 1, max = "n * m - 1" },
  { name = "moves", type = "int[][]", size = ["k", 2], distinct = true, columns = [{ min = 1, max = "n" }, { min = 1, max = "m" }] },
]
"#;

/// Grids of characters with a border and counted cells, in tests that end at a line.
pub const MAZE: &str = r##"lines = ["h w", "maze"]
tests = { min = 1, max = 5, end = "0 0" }
params = [
  { name = "h", type = "int", min = 3, max = 20 },
  { name = "w", type = "int", min = 3, max = 20 },
  { name = "maze", type = "string[]", size = ["h", "w"], chars = "#.ES", counts = { S = 1, E = [1, 3] }, border = "#" },
]
"##;

/// A permutation, and columns that name one another, in tests that are counted.
pub const QUERIES: &str = r#"lines = ["n q", "order", "queries"]
tests = { min = 1, max = 4 }
params = [
  { name = "n", type = "int", min = 1, max = 40 },
  { name = "q", type = "int", min = 0, max = 40 },
  { name = "order", type = "int[]", min = 1, max = "n", size = ["n"], distinct = true },
  { name = "queries", type = "int[][]", size = ["q", 3], columns = [{ type = "string", values = ["sum", "max"] }, { name = "a", min = 1, max = "n" }, { min = "a + 1", max = "n" }] },
]
"#;

/// Columns of mixed types, a symmetric matrix, an order and ragged rows.
pub const PEOPLE: &str = r#"lines = ["n s t", "people", "costs", "ages", "notes"]
params = [
  { name = "n", type = "int", min = 1, max = 30 },
  { name = "s", type = "int", min = 1, max = "n" },
  { name = "t", type = "int", min = 1, max = "n", except = ["s"] },
  { name = "people", type = "string[][]", size = ["n", 2], columns = [{ size = [[1, 3]], chars = "a-c", distinct = true }, { type = "double", min = 0.5, max = 2 }] },
  { name = "costs", type = "long[][]", min = 1, max = 9000000000, size = ["n", "n"], diagonal = 0, symmetric = true },
  { name = "ages", type = "int[]", min = -20, max = 20, size = [[0, "n"]], distinct = true, order = "reversed" },
  { name = "notes", type = "string[]", size = [[1, 4], [1, "len(notes) + 2"]], ragged = true, chars = "xy" },
]
"#;

/// Distinct cells and a blank line, in tests that go on to the end of the file.
pub const PUZZLE: &str = r#"lines = ["tiles", "", "word"]
tests = { min = 1, max = 3, end = "EOF" }
params = [
  { name = "tiles", type = "int[][]", min = 0, max = 8, size = [3, 3], distinct = "cells" },
  { name = "word", type = "string", size = [[1, 30]], chars = "a-z", distinct = true, order = "sorted" },
]
"#;

/// Two grids that share a width.
pub const TWINS: &str = r#"lines = ["n", "before", "after", "column"]
params = [
  { name = "n", type = "int", min = 1, max = 9 },
  { name = "before", type = "string[]", size = ["n", [1, "40 / n"]], chars = "01" },
  { name = "after", type = "string[]", size = ["n", "len(before[0])"], chars = "01" },
  { name = "column", type = "int", min = 1, max = "len(after[0])" },
]
"#;

/// Every value of the `graph` key.
pub const GRAPH_KINDS: [&str; 6] = [
    "simple",
    "connected",
    "tree",
    "rooted",
    "directed",
    "acyclic",
];

/// Weighted edges that form a graph of this kind.
pub fn graph(kind: &str) -> String {
    format!(
        r#"lines = ["n m", "edges"]
params = [
  {{ name = "n", type = "int", min = 1, max = 60 }},
  {{ name = "m", type = "int", min = 0, max = 500 }},
  {{ name = "edges", type = "int[][]", size = ["m", 3], graph = "{kind}", columns = [{{ min = 1, max = "n" }}, {{ min = 1, max = "n" }}, {{ min = 1, max = 9 }}] }},
]
"#
    )
}

/// The tables above, with a graph of each kind.
pub fn all() -> Vec<String> {
    let tables = [MOVES, MAZE, QUERIES, PEOPLE, PUZZLE, TWINS].map(String::from);
    [tables, GRAPH_KINDS.map(graph)].concat()
}

/// Reads a table, which must have no fault.
pub fn schema(table: &str) -> Schema {
    let schema: Schema = toml::from_str(table).unwrap();
    assert_eq!(schema.fault().map(|(_, (cause, _))| cause.english()), None);
    schema
}
