//! The code with which each language expresses the trial edits that `mutate` makes to a submission.
//!
//! A build in [`super::BuildMode::Edits`] holds many numbered edits, each behind a *switch* that
//! tests which one is *active* in this run: `a < b` becomes
//! `(judge_edit == 7 ? (a <= b) : (a < b))`. Each run is given that number and its *fuel*, which is
//! how many loop turns and calls it may take.

use tree_sitter::Node;

use super::syntax::{Syntax, descendants, mentions};

/// An edit's number, and the code that runs under it.
pub type Variant = (usize, String);

/// The code that a language needs for edits and switches. The defaults suit C's family.
pub trait Spelling {
    /// An expression for the number of the active edit.
    fn active_edit_expression(&self) -> &'static str;

    /// A statement that burns one unit of fuel, and ends the run if there is none.
    fn burn_fuel_statement(&self) -> &'static str;

    /// A switch between expressions: the active edit's variant, or else `original`.
    fn expression_switch(&self, variants: &[Variant], original: &str) -> String {
        let mut cases = String::new();
        for (id, code) in variants {
            cases += &format!("{} == {id} ? ({code}) : ", self.active_edit_expression());
        }
        format!("({cases}({original}))")
    }

    /// A switch between statements, for a place whose lines start with `_indent`.
    fn statement_switch(&self, variants: &[Variant], original: &str, _indent: &str) -> String {
        let active = self.active_edit_expression();
        let mut cases = String::new();
        for (id, code) in variants {
            cases += &format!("if ({active} == {id}) {{{code}}} else ");
        }
        format!("{{{cases}{{{original}}}}}")
    }

    /// What ends a simple statement. `mutate` takes an empty one to mean Python, where lines and
    /// indentation count.
    fn terminator(&self) -> &'static str {
        ";"
    }

    /// A statement that does nothing.
    fn empty_statement(&self) -> &'static str {
        "{}"
    }

    /// Whether no switch can stand in this node, because it is worked out or erased before the run.
    fn forbids_switches(&self, _syntax: &Syntax, _node: Node) -> bool {
        false
    }

    /// Makes a loop run backwards: gives the parts of its header to replace, each with its new
    /// text. `None` for a loop whose form is not recognised.
    fn reversed_loop_header<'t>(
        &self,
        syntax: &Syntax,
        whole_loop: Node<'t>,
    ) -> Option<Vec<(Node<'t>, String)>> {
        counting_backwards(syntax, whole_loop)
    }

    /// Rewrites `_value` so that it shares no array with a variable, and its rows none with each
    /// other. `_dimensions_of` gives the number of array levels of a variable or, if that is more,
    /// of what the value is stored in, and 0 for any text that is no variable. `None` if the value
    /// is not seen to share anything.
    fn independent_copy(
        &self,
        _syntax: &Syntax,
        _value: Node,
        _dimensions_of: &dyn Fn(&str) -> usize,
    ) -> Option<String> {
        None
    }

    /// Whether a block may declare a name that is visible already.
    fn can_shadow(&self) -> bool {
        true
    }

    /// A statement that sets an array of fixed size to zeros, if the language has one.
    fn zeroing_statement(&self, _name: &str) -> Option<String> {
        None
    }

    /// A statement that empties a collection.
    fn emptying_statement(&self, name: &str) -> String {
        format!("{name}.clear(){}", self.terminator())
    }

    /// The 64-bit type to use in place of `_ty`, if that is a 32-bit integer.
    fn wider_integer_type(&self, _ty: &str) -> Option<&'static str> {
        None
    }
}

/// Turns `for (i = a; i < b; i++)` into `for (i = b - 1; i >= a; i--)`, and the other way round.
fn counting_backwards<'t>(
    syntax: &Syntax,
    whole_loop: Node<'t>,
) -> Option<Vec<(Node<'t>, String)>> {
    let either = |node: Node<'t>, fields: [&str; 2]| {
        fields
            .iter()
            .find_map(|field| node.child_by_field_name(field))
    };
    let init = either(whole_loop, ["init", "initializer"])?;
    let update = either(whole_loop, ["update", "increment"])?;
    let first = descendants(init).find_map(|node| either(node, ["value", "right"]))?;
    let condition = whole_loop.child_by_field_name("condition")?;
    let test = descendants(condition).find(|node| node.kind() == "binary_expression")?;
    let counter = syntax.field(test, "left");
    let bound = syntax.field(test, "right");
    let step = syntax.text(update).replace(counter, "");
    let (last, comparison, step) = match (syntax.field(test, "operator"), step.trim()) {
        ("<", "++") => (format!("{bound} - 1"), ">=", "--"),
        ("<=", "++") => (bound.into(), ">=", "--"),
        (">", "--") => (format!("{bound} + 1"), "<=", "++"),
        (">=", "--") => (bound.into(), "<=", "++"),
        _ => return None,
    };
    let new_test = format!("{counter} {comparison} {}", syntax.text(first));
    let new_update = format!("{counter}{step}");
    Some(vec![(first, last), (test, new_test), (update, new_update)])
}

/// What stands between the first pair of `forms` that `text` starts and ends with, or else all of
/// `text`. With the form `("list(", ")")`, `list(grid)` gives `grid`.
pub fn unwrapped<'a>(text: &'a str, forms: &[(&str, &str)]) -> &'a str {
    let inside = |(start, end): &(&str, &str)| text.strip_prefix(start)?.strip_suffix(end);
    forms.iter().find_map(inside).unwrap_or(text)
}

/// A name for a new variable that is no word of `code`: `wanted`, with a number after it if need
/// be.
pub fn unused_name(code: &str, wanted: &str) -> String {
    let mut name = wanted.to_owned();
    let mut number = 1;
    while mentions(code, &name) {
        number += 1;
        name = format!("{wanted}{number}");
    }
    name
}

#[cfg(test)]
mod tests {
    use crate::language::{Language, java, python};

    /// The independent copy of the file's first node of this kind, where every name is a table.
    fn copy(language: &Language, text: &str, kind: &str) -> String {
        let syntax = language.parse(text).unwrap();
        let value = syntax.all(&[kind])[0];
        let spelling = language.spelling().unwrap();
        spelling.independent_copy(&syntax, value, &|_| 2).unwrap()
    }

    #[test]
    fn a_copy_takes_no_name_that_the_file_uses() {
        let text = "class A { void f(int each, int each2) { b = a.clone(); } }";
        let copied = copy(&java::LANGUAGE, text, "method_invocation");
        assert!(copied.contains("map(each3 -> each3.clone())"), "{copied}");
        let copied = copy(&python::LANGUAGE, "b = [[_, 0]] * n", "binary_operator");
        assert_eq!(copied, "[[_, 0] for _2 in range(n)]");
    }

    #[test]
    fn a_reversed_loop_does_not_call_a_variable_named_list() {
        let syntax = python::LANGUAGE.parse("for x in list: pass").unwrap();
        let whole_loop = syntax.all(&["for_statement"])[0];
        let spelling = python::LANGUAGE.spelling().unwrap();
        let parts = spelling.reversed_loop_header(&syntax, whole_loop).unwrap();
        assert_eq!(parts[0].1, "reversed([*list])");
    }
}
