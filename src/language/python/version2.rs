//! Recognises a file that fails only because it is Python 2, which LeetCode accepts and saves as `.py`.

use regex::regex;

use crate::language::syntax::{Syntax, mentions};
use crate::model::verdict::Verdict;

/// The kinds of node that Python 2 cannot parse.
const ONLY_IN_PYTHON_3: [&str; 5] = [
    "type",
    "interpolation",
    "nonlocal_statement",
    "named_expression",
    "match_statement",
];

/// The functions that give a list or round a half up in Python 2, and do not in Python 3.
const CHANGED_FUNCTIONS: &str = "map filter zip round";

/// Whether Python 2 may accept a file to which Python 3 gave this verdict, with these `words`.
pub fn explains(text: &str, verdict: Verdict, words: &str) -> bool {
    if !matches!(
        verdict,
        Verdict::WrongAnswer | Verdict::RuntimeError | Verdict::CompileError
    ) {
        return false;
    }
    let is_from_template = regex!(r"class\s+Solution\s*\(\s*object\s*\)").is_match(text);
    if !is_from_template && !names_what_was_removed(words) {
        return false;
    }
    let syntax = Syntax::parse(text, tree_sitter_python::LANGUAGE);
    if !syntax.all(&ONLY_IN_PYTHON_3).is_empty() {
        return false;
    }
    names_what_was_removed(words) || may_run_otherwise(&syntax, words)
}

fn names_what_was_removed(words: &str) -> bool {
    let removed = regex!(
        r"(?x)
        Missing\ parentheses\ in\ call\ to | multiple\ exception\ types\ must\ be\ parenthesized
        | name\ '(xrange|raw_input|unichr|unicode|basestring)'\ is\ not\ defined
        | has\ no\ attribute\ '(iteritems|iterkeys|itervalues|has_key|maxint)'
        | No\ module\ named\ '(Queue|StringIO|cStringIO|sets)'"
    );
    removed.is_match(words)
}

/// Whether a file that both versions can read does something that they do differently.
fn may_run_otherwise(syntax: &Syntax, words: &str) -> bool {
    let changed_errors = regex!(
        r"(?x)
        name\ '(reduce|cmp|long)'\ is\ not\ defined | 'cmp'\ is\ an\ invalid\ keyword | not\ supported\ between
        | '(range|dict_keys|dict_values|dict_items)' | takes\ no\ positional\ arguments | can\ only\ concatenate\ list"
    );
    let operations = syntax.all(&["binary_operator", "augmented_assignment"]);
    let divides = operations
        .into_iter()
        .any(|operation| ["/", "/="].contains(&syntax.field(operation, "operator")));
    divides
        || changed_errors.is_match(words)
        || mentions(&syntax.without_comments(), CHANGED_FUNCTIONS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use Verdict::*;

    fn in_template(body: &str) -> String {
        format!("class Solution(object):\n    def f(self, a):\n        {body}\n")
    }

    #[test]
    fn what_python_3_removed_is_no_fault_unless_the_file_is_python_3() {
        let words = "NameError: name 'xrange' is not defined";
        assert!(explains("for i in xrange(3): pass", RuntimeError, words));
        assert!(!explains(
            "def f(n: int):\n    return xrange(n)",
            RuntimeError,
            words
        ));
        assert!(!explains("print(f'{xrange(3)}')", RuntimeError, words));
        assert!(explains(
            "print 1",
            CompileError,
            "SyntaxError: Missing parentheses in call to 'print'."
        ));
    }

    #[test]
    fn a_file_from_the_old_template_is_excused_only_for_what_changed() {
        assert!(explains(
            &in_template("return sum(a) / len(a)"),
            WrongAnswer,
            ""
        ));
        assert!(explains(
            &in_template("return a.keys()[0]"),
            RuntimeError,
            "'dict_keys' object is not subscriptable"
        ));
        assert!(!explains(
            &in_template("return sum(a) // len(a)"),
            WrongAnswer,
            ""
        ));
        assert!(!explains(
            &in_template("return a[9]"),
            RuntimeError,
            "IndexError: list index out of range"
        ));
        assert!(!explains(&in_template("return a / 2"), TimeLimit, ""));
        assert!(!explains(
            "class Solution:\n    def f(self, a): return a / 2",
            WrongAnswer,
            ""
        ));
    }
}
