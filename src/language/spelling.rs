//! How a language spells what `mutate` does to a file.
//!
//! A build in [`super::BuildMode::Edits`] holds many edits, each behind a *switch* that tests the number of
//! the edit in force: `a < b` becomes `(judge_edit == 7 ? (a <= b) : (a < b))`. `JUDGE_EDIT`, or a host,
//! gives each run that number and its *fuel*, which is how many turns of loops and calls it may take.

use tree_sitter::Node;

use super::syntax::{Syntax, descendants};

/// An edit's number, and the code that runs under it.
pub type Variant = (usize, String);

/// The code that a language needs for edits and switches. The defaults suit C's family.
pub trait Spelling {
    /// An expression for the number of the edit in force.
    fn chosen(&self) -> &'static str;

    /// A statement that burns one unit of fuel, and ends the run if there is none.
    fn tick(&self) -> &'static str;

    /// A switch between expressions: the variant in force, or else `original`.
    fn choice_of_values(&self, variants: &[Variant], original: &str) -> String {
        let mut cases = String::new();
        for (id, code) in variants {
            cases += &format!("{} == {id} ? ({code}) : ", self.chosen());
        }
        format!("({cases}({original}))")
    }

    /// A switch between statements, for a place whose lines start with `_indent`.
    fn choice_of_statements(&self, variants: &[Variant], original: &str, _indent: &str) -> String {
        let mut cases = String::new();
        for (id, code) in variants {
            cases += &format!("if ({} == {id}) {{{code}}} else ", self.chosen());
        }
        format!("{{{cases}{{{original}}}}}")
    }

    /// What ends a simple statement. It is empty in a language where lines and indentation count.
    fn terminator(&self) -> &'static str {
        ";"
    }

    /// A statement that does nothing.
    fn nothing(&self) -> &'static str {
        "{}"
    }

    /// Whether the compiler works this node out, so that no switch can stand in it.
    fn is_constant(&self, _syntax: &Syntax, _node: Node) -> bool {
        false
    }

    /// Makes a loop run backwards: gives the parts of its header to replace, each with its new text.
    fn reversed<'t>(&self, syntax: &Syntax, repeated: Node<'t>) -> Option<Vec<(Node<'t>, String)>> {
        counting_backwards(syntax, repeated)
    }

    /// Rewrites `_value` so that it shares no array with a variable, and its rows none with each other.
    /// `_rank_of` gives a variable's number of array levels, and 0 for any text that is no variable.
    fn unshared(
        &self,
        _syntax: &Syntax,
        _value: Node,
        _rank_of: &dyn Fn(&str) -> usize,
    ) -> Option<String> {
        None
    }

    /// Whether a block may declare a name that is visible already.
    fn can_shadow(&self) -> bool {
        true
    }

    /// A statement that sets an array of fixed size to zeros.
    fn zeroing(&self, _name: &str) -> Option<String> {
        None
    }

    /// The 64-bit type to use in place of `_ty`, if that is a 32-bit integer.
    fn wider(&self, _ty: &str) -> Option<&'static str> {
        None
    }
}

/// Turns `for (i = a; i < b; i++)` into `for (i = b - 1; i >= a; i--)`, and the other way round.
fn counting_backwards<'t>(syntax: &Syntax, repeated: Node<'t>) -> Option<Vec<(Node<'t>, String)>> {
    let either = |node: Node<'t>, fields: [&str; 2]| {
        fields
            .iter()
            .find_map(|field| node.child_by_field_name(field))
    };
    let init = either(repeated, ["init", "initializer"])?;
    let update = either(repeated, ["update", "increment"])?;
    let first = descendants(init).find_map(|node| either(node, ["value", "right"]))?;
    let condition = repeated.child_by_field_name("condition")?;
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
    Some(vec![
        (first, last),
        (
            test,
            format!("{counter} {comparison} {}", syntax.text(first)),
        ),
        (update, format!("{counter}{step}")),
    ])
}

/// What stands between the first pair of `forms` that `text` starts and ends with, or else all of `text`.
/// With the form `("list(", ")")`, `list(grid)` gives `grid`.
pub fn unwrapped<'a>(text: &'a str, forms: &[(&str, &str)]) -> &'a str {
    let inside = |(start, end): &(&str, &str)| text.strip_prefix(start)?.strip_suffix(end);
    forms.iter().find_map(inside).unwrap_or(text)
}
