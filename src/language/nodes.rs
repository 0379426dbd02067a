//! LeetCode defines `ListNode` and `TreeNode`, and its files have them only in a comment.

use regex::Regex;

use super::syntax::{Syntax, mentions};

/// Those of a language's two `definitions` that the file names and does not have.
pub fn missing(syntax: &Syntax, definitions: [&str; 2]) -> String {
    let code = if syntax.source.contains("Node") {
        syntax.without_comments()
    } else {
        String::new()
    };
    let is_defined = |name: &str| {
        let forms = [
            format!(r"\b(class|record|type|function|using)\s+{name}\b"),
            format!(r"\bstruct\s+{name}\s*[{{:]"),
            format!(r"\b(const|let|var)\s+{name}\s*="),
        ];
        Regex::new(&forms.join("|"))
            .expect("a constant pattern")
            .is_match(&code)
    };
    let named = ["ListNode", "TreeNode"].into_iter().zip(definitions);
    named
        .filter(|(name, _)| mentions(&code, name) && !is_defined(name))
        .flat_map(|(_, text)| ["\n", text, "\n"])
        .collect()
}
