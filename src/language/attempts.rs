//! Picks the last of several attempts at a problem that share one file.
//!
//! People keep their attempts together, and paste one at a time into the site. The attempts either
//! have numbered names, such as `twoSum1` and `twoSum2`, or all have the same name.

use std::collections::HashSet;

use indexmap::IndexSet;
use tree_sitter::Node;

use super::syntax::{Edits, Syntax, mentions, words};
use super::{Invocation, Language, Source};
use crate::schema::signature::Signature;

const CLASSES: [&str; 2] = ["class_declaration", "class_specifier"];
const FUNCTIONS: [&str; 3] = [
    "method_declaration",
    "function_definition",
    "function_declaration",
];
/// JavaScript's `const` and `let`, either of which may hold the function.
const LET_OR_CONST: &str = "lexical_declaration";

/// A file with more numbered names is left alone, since each name costs a parse.
const MOST_ATTEMPTS: usize = 20;

/// The signature under the name of the last attempt, if the file can run neither as the function
/// itself nor as a program, and has two or more numbered attempts. The last attempt is the one
/// whose name first appears latest.
pub fn numbered_attempt(source: &Source, signature: &Signature) -> Option<Signature> {
    let names: IndexSet<&str> = words(source.text())
        .filter(|word| word.strip_prefix(&signature.name).is_some_and(is_numbering))
        .collect();
    if !(2..=MOST_ATTEMPTS).contains(&names.len()) || source.invocation(signature).is_ok() {
        return None;
    }
    let mut last = None;
    for name in names.into_iter().rev() {
        let attempt = Signature {
            name: name.into(),
            ..signature.clone()
        };
        if let Ok(Invocation::Function { .. }) = source.invocation(&attempt) {
            if last.is_some() {
                return last;
            }
            last = Some(attempt);
        }
    }
    None
}

/// Whether this ending of a name numbers an attempt, as `2`, `_v2` and `B` do.
fn is_numbering(ending: &str) -> bool {
    if let [b'A'..=b'Z'] = ending.as_bytes() {
        return true;
    }
    let number = ending.strip_prefix('_').unwrap_or(ending);
    let number = number.strip_prefix(['v', 'V']).unwrap_or(number);
    !number.is_empty() && number.chars().all(|c| c.is_ascii_digit())
}

/// If `text` defines `function` or the class `Solution` twice, blanks all but the last copy of each
/// repeated definition, helper functions included. No line moves. In an interpreted language, a
/// repeated `def` or `function` is legal, and stays.
pub fn last_attempt(text: &str, language: &Language, function: &str) -> String {
    let Some(syntax) = language.parse(text) else {
        return text.into();
    };
    let mut kinds = [&CLASSES[..], &[LET_OR_CONST]].concat();
    // A script may define a function again, and may use each definition until then.
    if !language.is_interpreted {
        kinds.extend(FUNCTIONS);
    }
    let mut later_definitions = HashSet::new();
    let mut edits = Edits::default();
    let mut has_attempts = false;
    for node in syntax.all(&kinds).into_iter().rev() {
        let Some(heading) = heading(&syntax, node, function) else {
            continue;
        };
        let scope = node.parent().map(|parent| parent.id());
        let unspaced: String = heading.split_whitespace().collect();
        if !later_definitions.insert((scope, unspaced)) {
            edits.blank(&syntax, node.byte_range());
            has_attempts |= heading == "Solution" || mentions(heading, function);
        }
    }
    if !has_attempts {
        return text.into();
    }
    log::debug!("a file defines `{function}` more than once, so only its last attempt is built");
    edits.apply(text)
}

/// What two copies of a definition have in common: the name of a class or a variable, or all of a
/// function before its body. `None` for a node that is no part of an attempt.
fn heading<'a>(syntax: &Syntax<'a>, node: Node, function: &str) -> Option<&'a str> {
    if node.kind() == LET_OR_CONST {
        let name = syntax.field(node.named_child(0)?, "name");
        return (name == function).then_some(name);
    }
    let body = node.child_by_field_name("body")?;
    if CLASSES.contains(&node.kind()) {
        let name = syntax.field(node, "name");
        return (name == "Solution").then_some(name);
    }
    syntax.source.get(node.start_byte()..body.start_byte())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::{cpp, go, java, python};

    /// What is left of `text`, with each run of spaces made one.
    fn kept(text: &str, language: &Language) -> String {
        let kept = last_attempt(text, language, "f");
        Vec::from_iter(kept.split(' ').filter(|word| !word.is_empty())).join(" ")
    }

    #[test]
    fn earlier_attempts_leave_only_their_line_breaks() {
        let text = "class Solution {\nint f() { return 1; } } public class Solution { int f() {} }";
        let last = "\n public class Solution { int f() {} }";
        assert_eq!(kept(text, &java::LANGUAGE), last);
        let text = "class A { int f(int a) {1;} int f(int a){2;} }";
        assert_eq!(kept(text, &java::LANGUAGE), "class A { int f(int a){2;} }");
        let text = "class Solution {int a;}; class Solution {int b;};";
        assert_eq!(kept(text, &cpp::LANGUAGE), "; class Solution {int b;};");
        let text = "func f() int { return 1 }\nfunc f() int { return 2 }";
        assert_eq!(kept(text, &go::LANGUAGE), "\nfunc f() int { return 2 }");
        let text = "func f() {1}\nfunc g() {1}\nfunc f() {2}\nfunc g() {2}";
        assert_eq!(kept(text, &go::LANGUAGE), "\n \nfunc f() {2}\nfunc g() {2}");
    }

    #[test]
    fn other_namesakes_stay() {
        let text = "class Solution { int f(int a) {} int f(long a) {} int g() {} int g() {} }";
        assert_eq!(kept(text, &java::LANGUAGE), text);
        let text = "class Solution { Solution() {} int f() {} } class Other { int f() {} }";
        assert_eq!(kept(text, &java::LANGUAGE), text);
        let text = "class Solution; class Solution {};";
        assert_eq!(kept(text, &cpp::LANGUAGE), text);
        let text = "#ifdef A\nint f() { return 1; }\n#else\nint f() { return 2; }\n#endif\n";
        assert_eq!(kept(text, &cpp::LANGUAGE), text);
        let text = "def f(): return 1\ng = f\ndef f(): return g()\n";
        assert_eq!(kept(text, &python::LANGUAGE), text);
    }
}
