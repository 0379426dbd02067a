//! What LeetCode supplies to a Kotlin file, and what its author's test runner did.

use regex::regex;

use crate::language::nodes;
use crate::language::syntax::{Edits, Syntax, children};

/// The site has it, but it hides Kotlin's own `ArrayDeque`, so a file is tried without it first.
pub const JAVA_UTIL: &str = "import java.util.*; ";

const NODES: [&str; 2] = [
    "class ListNode(var `val`: Int) { var next: ListNode? = null }",
    "class TreeNode(var `val`: Int) { var left: TreeNode? = null; var right: TreeNode? = null }",
];

/// Without its unit tests, whose libraries are not here, and with the `imports`. No line moves.
pub fn completed(syntax: &Syntax, imports: &str) -> String {
    let mut edits = Edits::default();
    let heading = children(syntax.root())
        .into_iter()
        .rfind(|it| matches!(it.kind(), "package_header" | "file_annotation"));
    let start = heading.map_or(0, |it| it.start_byte() + syntax.text(it).trim_end().len());
    let separator = if start == 0 || syntax.source[..start].ends_with(';') {
        ""
    } else {
        "; "
    };
    edits.insert(start, format!("{separator}{imports}import kotlin.math.*; "));
    let is_test = regex!(
        r"^import\s+(org\.junit|io\.kotest|org\.assertj|kotlin\.test)\b|^(@\w+(\(.*\))?\s+)*@(Parameterized)?Test\b"
    );
    for node in syntax.all(&["import", "function_declaration"]) {
        if is_test.is_match(syntax.text(node)) {
            edits.blank(syntax, node.byte_range());
        }
    }
    edits.apply(syntax.source) + &nodes::missing(syntax, NODES)
}
