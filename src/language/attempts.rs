//! People keep several attempts at a problem in one file, and submit each alone under the site's name.

use std::collections::HashSet;

use indexmap::IndexSet;
use regex::regex;
use tree_sitter::Node;

use super::syntax::{Edits, Syntax, mentions};
use super::{Invocation, Language, Source};
use crate::schema::signature::Signature;

const CLASSES: [&str; 2] = ["class_declaration", "class_specifier"];
const FUNCTIONS: [&str; 3] = [
    "method_declaration",
    "function_definition",
    "function_declaration",
];
const CONSTANT: &str = "lexical_declaration";
/// Each name costs a parse.
const MOST_ATTEMPTS: usize = 20;

/// That of the last attempt, where a file lacks the function and has several such as `f1` and `f2`, or `fA` and `fB`.
pub fn numbered_attempt(source: &Source, signature: &Signature) -> Option<Signature> {
    let is_numbered = |word: &&str| {
        word.strip_prefix(&signature.name)
            .is_some_and(|rest| regex!(r"^(_?[vV]?[0-9]+|[A-Z])$").is_match(rest))
    };
    let words = source
        .text()
        .split(|c: char| !c.is_alphanumeric() && c != '_');
    let names: IndexSet<&str> = words.filter(is_numbered).collect();
    if !(2..=MOST_ATTEMPTS).contains(&names.len()) || source.invocation(signature).is_ok() {
        return None;
    }
    let named = names.into_iter().rev().map(|name| Signature {
        name: name.into(),
        ..signature.clone()
    });
    let mut attempts =
        named.filter(|it| matches!(source.invocation(it), Ok(Invocation::Function { .. })));
    attempts.next().filter(|_| attempts.next().is_some())
}

/// With only the last of the `Solution` classes, and of the copies of the `function` and its helpers. No line moves.
pub fn last_attempt(text: &str, language: &dyn Language, function: &str) -> String {
    let Some(grammar) = language.grammar() else {
        return text.into();
    };
    let syntax = Syntax::parse(text, grammar);
    // A script may define a function again, and may use each definition until then.
    let functions = if language.is_interpreted() {
        &[]
    } else {
        &FUNCTIONS[..]
    };
    let identity = |node: Node| {
        let name = match node.kind() {
            CONSTANT => {
                Some(syntax.field(node.named_child(0)?, "name")).filter(|name| *name == function)
            }
            kind if CLASSES.contains(&kind) => node
                .child_by_field_name("body")
                .map(|_| syntax.field(node, "name"))
                .filter(|name| *name == "Solution"),
            _ => text.get(node.start_byte()..node.child_by_field_name("body")?.start_byte()),
        };
        Some((node.parent()?.id(), name?))
    };
    let (mut later, mut edits, mut has_attempts) = (HashSet::new(), Edits::default(), false);
    for node in syntax
        .all(&[&CLASSES, functions, &[CONSTANT]].concat())
        .into_iter()
        .rev()
    {
        if let Some((parent, name)) = identity(node)
            && !later.insert((parent, name.split_whitespace().collect::<String>()))
        {
            edits.blank(&syntax, node.byte_range());
            has_attempts |= name == "Solution" || mentions(name, function);
        }
    }
    if has_attempts {
        edits.apply(text)
    } else {
        text.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::{cpp::Cpp, go::Go, java::Java, python::Python};

    fn kept(text: &str, language: &dyn Language) -> String {
        last_attempt(text, language, "f")
            .split(' ')
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[test]
    fn earlier_attempts_leave_only_their_line_breaks() {
        let last = "public class Solution { int f() { return 2; } }";
        assert_eq!(
            kept(
                &format!("class Solution {{\nint f() {{ return 1; }} }} {last}"),
                &Java
            ),
            format!("\n {last}")
        );
        assert_eq!(
            kept("class A { int f(int a) {1;} int f(int a){2;} }", &Java),
            "class A { int f(int a){2;} }"
        );
        assert_eq!(
            kept("class Solution {int a;}; class Solution {int b;};", &Cpp),
            "; class Solution {int b;};"
        );
        assert_eq!(
            kept("func f() int { return 1 }\nfunc f() int { return 2 }", &Go),
            "\nfunc f() int { return 2 }"
        );
        assert_eq!(
            kept(
                "func f() {1}\nfunc g() {1}\nfunc f() {2}\nfunc g() {2}",
                &Go
            ),
            "\n \nfunc f() {2}\nfunc g() {2}"
        );
    }

    #[test]
    fn other_namesakes_stay() {
        let files: [(&str, &dyn Language); _] = [
            (
                "class Solution { int f(int a) {} int f(long a) {} int g() {} int g() {} }",
                &Java,
            ),
            (
                "class Solution { Solution() {} int f() {} } class Other { int f() {} }",
                &Java,
            ),
            ("class Solution; class Solution {};", &Cpp),
            (
                "#ifdef A\nint f() { return 1; }\n#else\nint f() { return 2; }\n#endif\n",
                &Cpp,
            ),
            ("def f(): return 1\ng = f\ndef f(): return g()\n", &Python),
        ];
        files
            .into_iter()
            .for_each(|(text, language)| assert_eq!(kept(text, language), text));
    }
}
