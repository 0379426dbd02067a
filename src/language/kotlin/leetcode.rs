//! Makes a Kotlin function's file compile alone: adds what LeetCode supplies, and takes out the
//! author's unit tests, whose libraries the judge lacks.

use regex::regex;

use crate::language::nodes::NodeDefinitions;
use crate::language::syntax::{Edits, Syntax, children};

/// The site has this import. It hides Kotlin's own `ArrayDeque`, so a file is tried without it
/// first.
pub const JAVA_UTIL: &str = "import java.util.*; ";

const NODES: NodeDefinitions = NodeDefinitions {
    list: "class ListNode(var `val`: Int) { var next: ListNode? = null }",
    tree: "class TreeNode(var `val`: Int) { var left: TreeNode? = null; var right: TreeNode? = null }",
};

/// The text without its unit tests, and with `imports`, `kotlin.math`, and any `ListNode` or
/// `TreeNode` that it lacks. No line moves.
pub fn completed(syntax: &Syntax, imports: &str) -> String {
    let mut edits = Edits::default();
    // Imports must follow the package line and the file's annotations.
    let mut start = 0;
    for node in children(syntax.root()) {
        if matches!(node.kind(), "package_header" | "file_annotation") {
            start = node.start_byte() + syntax.text(node).trim_end().len();
        }
    }
    if start > 0 && !syntax.source[..start].ends_with(';') {
        edits.insert(start, "; ");
    }
    edits.insert(start, format!("{imports}import kotlin.math.*; "));
    let for_tests = regex!(
        r"(?x) ^import\s+(org\.junit|io\.kotest|org\.assertj|kotlin\.test)\b
        | ^(@\w+(\(.*\))?\s+)* @(Parameterized)?Test\b"
    );
    for node in syntax.all(&["import", "function_declaration"]) {
        if for_tests.is_match(syntax.text(node)) {
            edits.blank(syntax, node.byte_range());
        }
    }
    edits.apply(syntax.source) + &NODES.missing_from(syntax)
}
