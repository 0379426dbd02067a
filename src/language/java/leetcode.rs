//! What LeetCode supplies to a Java file.

use crate::language::syntax::{Syntax, children, mentions};

const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.util.regex.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.math.*; ";

/// The site has JavaFX's class of this name.
const PAIR: &str = "\nclass Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {\n\
    Pair(K key, V value) { super(key, value); }\n}\n";

const NODES: [&str; 2] = [
    "class ListNode { int val; ListNode next; ListNode() {} ListNode(int val) { this.val = val; } \
     ListNode(int val, ListNode next) { this.val = val; this.next = next; } }",
    "class TreeNode { int val; TreeNode left, right; TreeNode() {} TreeNode(int val) { this.val = val; } \
     TreeNode(int val, TreeNode left, TreeNode right) { this.val = val; this.left = left; this.right = right; } }",
];

pub fn missing_nodes(syntax: &Syntax) -> String {
    crate::language::nodes::missing(syntax, NODES)
}

/// No line moves.
pub fn with_imports(text: &str) -> String {
    let syntax = Syntax::parse(text, tree_sitter_java::LANGUAGE);
    let package = children(syntax.root())
        .into_iter()
        .find(|item| item.kind() == "package_declaration");
    let (before, after) = text.split_at(package.map_or(0, |package| package.end_byte()));
    let declares_pair = syntax
        .all(&super::TYPES)
        .into_iter()
        .any(|class| syntax.field(class, "name") == "Pair");
    let lacks_pair = mentions(text, "Pair") && !declares_pair && !syntax.root().has_error();
    [before, IMPORTS, after, if lacks_pair { PAIR } else { "" }].concat()
}
