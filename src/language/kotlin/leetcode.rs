//! What LeetCode supplies to a Kotlin file, and what its author's test runner did.

use regex::{Regex, regex};

use crate::language::nodes;
use crate::language::syntax::{Edits, Syntax, children, mentions};

const NODES: [&str; 2] = [
    "class ListNode(var `val`: Int) { var next: ListNode? = null }",
    "class TreeNode(var `val`: Int) { var left: TreeNode? = null; var right: TreeNode? = null }",
];

/// Imported one by one, since all of `java.util` would hide Kotlin's own `ArrayDeque`.
const JAVA_UTIL: &str =
    "Arrays BitSet Collections Deque LinkedList PriorityQueue Queue Stack StringTokenizer TreeMap TreeSet";

/// Without its unit tests, whose libraries are not here. No line moves.
pub fn completed(syntax: &Syntax) -> String {
    let (code, mut edits) = (syntax.without_comments(), Edits::default());
    let is_known = |name: &str| {
        let known = Regex::new(&format!(r"\b(class|interface|typealias)\s+{name}\b|\bimport\s+[\w.]*\.{name}\b"));
        known.expect("a constant pattern").is_match(&code)
    };
    let wanted = JAVA_UTIL.split(' ').filter(|name| mentions(&code, name) && !is_known(name));
    let imports: String = wanted.map(|name| format!("import java.util.{name}; ")).collect();
    let heading =
        children(syntax.root()).into_iter().rfind(|it| matches!(it.kind(), "package_header" | "file_annotation"));
    let start = heading.map_or(0, |it| it.start_byte() + syntax.text(it).trim_end().len());
    let separator = if start == 0 || syntax.source[..start].ends_with(';') { "" } else { "; " };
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
