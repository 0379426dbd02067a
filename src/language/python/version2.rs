//! Recognises a file that fails only because it is Python 2, which LeetCode accepts and saves as
//! `.py`.

use crate::language::syntax::{Syntax, mentions};
use crate::model::verdict::Verdict::{self, CompileError, RuntimeError, WrongAnswer};

/// The kinds of node that Python 2 cannot parse.
const ONLY_IN_PYTHON_3: [&str; 5] = [
    "type",
    "interpolation",
    "nonlocal_statement",
    "named_expression",
    "match_statement",
];

/// Python 3's errors for what it removed. Any of them is enough to suspect Python 2.
const REMOVED: [&str; 16] = [
    "Missing parentheses in call to",
    "multiple exception types must be parenthesized",
    "name 'xrange' is not defined",
    "name 'raw_input' is not defined",
    "name 'unichr' is not defined",
    "name 'unicode' is not defined",
    "name 'basestring' is not defined",
    "has no attribute 'iteritems'",
    "has no attribute 'iterkeys'",
    "has no attribute 'itervalues'",
    "has no attribute 'has_key'",
    "has no attribute 'maxint'",
    "No module named 'Queue'",
    "No module named 'StringIO'",
    "No module named 'cStringIO'",
    "No module named 'sets'",
];

/// Python 3's errors for what it changed. A plain mistake can cause them too, so they count only in
/// a file that was started from LeetCode's template for Python 2.
const CHANGED: [&str; 11] = [
    "name 'reduce' is not defined",
    "name 'cmp' is not defined",
    "name 'long' is not defined",
    "'cmp' is an invalid keyword",
    "not supported between",
    "'range'",
    "'dict_keys'",
    "'dict_values'",
    "'dict_items'",
    "takes no positional arguments",
    "can only concatenate list",
];

/// The functions that give a list or round a half up in Python 2, and do not in Python 3.
const CHANGED_FUNCTIONS: &str = "map filter zip round";

/// Whether Python 2 may accept a file to which Python 3 gave this verdict, with these `words`
/// as its error.
pub fn explains(text: &str, verdict: Verdict, words: &str) -> bool {
    if !matches!(verdict, WrongAnswer | RuntimeError | CompileError) {
        return false;
    }
    let says_any = |errors: &[&str]| errors.iter().any(|error| words.contains(error));
    let unspaced: String = text.split_whitespace().collect();
    let is_from_template = unspaced.contains("classSolution(object)");
    if !is_from_template && !says_any(&REMOVED) {
        return false;
    }
    let syntax = Syntax::parse(text, tree_sitter_python::LANGUAGE);
    if syntax.has(&ONLY_IN_PYTHON_3) {
        return false;
    }
    says_any(&REMOVED)
        || says_any(&CHANGED)
        || divides(&syntax)
        || mentions(&syntax.without_comments(), CHANGED_FUNCTIONS)
}

/// Whether the file uses `/`, which rounds integers down in Python 2.
fn divides(syntax: &Syntax) -> bool {
    let operations = syntax.all(&["binary_operator", "augmented_assignment"]);
    operations
        .into_iter()
        .any(|operation| matches!(syntax.field(operation, "operator"), "/" | "/="))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_python_3_removed_is_no_fault_unless_the_file_is_python_3() {
        let words = "NameError: name 'xrange' is not defined";
        assert!(explains("for i in xrange(3): pass", RuntimeError, words));
        assert!(!explains("def f(n: int): xrange(n)", RuntimeError, words));
        assert!(!explains("print(f'{xrange(3)}')", RuntimeError, words));
        let words = "SyntaxError: Missing parentheses in call to 'print'.";
        assert!(explains("print 1", CompileError, words));
    }

    #[test]
    fn a_file_from_the_old_template_is_excused_only_for_what_changed() {
        let old = |value| format!("class Solution(object):\n    def f(self, a): return {value}\n");
        assert!(explains(&old("sum(a) / len(a)"), WrongAnswer, ""));
        assert!(!explains(&old("sum(a) // len(a)"), WrongAnswer, ""));
        assert!(!explains(&old("a / 2"), Verdict::TimeLimit, ""));
        let words = "'dict_keys' object is not subscriptable";
        assert!(explains(&old("a.keys()[0]"), RuntimeError, words));
        let words = "IndexError: list index out of range";
        assert!(!explains(&old("a[9]"), RuntimeError, words));
        let new = old("a / 2").replace("(object)", "");
        assert!(!explains(&new, WrongAnswer, ""));
    }
}
