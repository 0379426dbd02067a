//! How a language spells what `mutate` does to a file.
//!
//! A build in [`super::BuildMode::Edits`] holds many edits, each behind a test of its number. `JUDGE_EDIT`, or a
//! host, gives each run the number of its edit and its fuel: how many turns of loops and calls it may take.

use tree_sitter::Node;

use super::syntax::{Syntax, descendants};

/// An edit's number, and the code that runs under it.
pub type Variant = (usize, String);

/// The defaults are those of C's family.
pub trait Spelling {
    /// An expression for the number of the edit in force.
    fn chosen(&self) -> &'static str;

    /// A statement that burns one unit of fuel, and ends the run if there is none.
    fn tick(&self) -> &'static str;

    fn choice_of_values(&self, variants: &[Variant], original: &str) -> String {
        let cases: String = variants
            .iter()
            .map(|(id, code)| format!("{} == {id} ? ({code}) : ", self.chosen()))
            .collect();
        format!("({cases}({original}))")
    }

    /// For statements whose lines start with `_indent`.
    fn choice_of_statements(&self, variants: &[Variant], original: &str, _indent: &str) -> String {
        let case =
            |(id, code): &Variant| format!("if ({} == {id}) {{{code}}} else ", self.chosen());
        format!(
            "{{{}{{{original}}}}}",
            variants.iter().map(case).collect::<String>()
        )
    }

    /// What ends a simple statement.
    fn terminator(&self) -> &'static str {
        ";"
    }

    /// A statement that does nothing.
    fn nothing(&self) -> &'static str {
        "{}"
    }

    /// Whether the compiler works this node out, so that no choice can be made in it at run time.
    fn is_constant(&self, _syntax: &Syntax, _node: Node) -> bool {
        false
    }

    /// What to write for a loop's header so that it runs backwards, and over which of its parts.
    fn reversed<'t>(&self, syntax: &Syntax, header: Node<'t>) -> Option<Vec<(Node<'t>, String)>> {
        counting_backwards(syntax, header)
    }

    /// The same value with nothing shared, given how many levels of arrays the name that it copies has.
    fn unshared(
        &self,
        _syntax: &Syntax,
        _value: Node,
        _rank_of: &dyn Fn(&str) -> usize,
    ) -> Option<String> {
        None
    }

    /// Whether a block may declare a name that is in sight already.
    fn can_shadow(&self) -> bool {
        true
    }

    /// A statement that empties an array of fixed size.
    fn zeroing(&self, _name: &str) -> Option<String> {
        None
    }

    /// The 64-bit type for this one of 32 bits.
    fn wider(&self, _ty: &str) -> Option<&'static str> {
        None
    }
}

/// `for (i = a; i < b; i++)` as `for (i = b - 1; i >= a; i--)`, and the other way round.
fn counting_backwards<'t>(syntax: &Syntax, header: Node<'t>) -> Option<Vec<(Node<'t>, String)>> {
    let part = |names: [&str; 2]| {
        names
            .into_iter()
            .find_map(|name| header.child_by_field_name(name))
    };
    let (init, update) = (
        part(["init", "initializer"])?,
        part(["update", "increment"])?,
    );
    let first = descendants(init).find_map(|node| {
        node.child_by_field_name("value")
            .or(node.child_by_field_name("right"))
    })?;
    let test = descendants(header.child_by_field_name("condition")?)
        .find(|node| node.kind() == "binary_expression")?;
    let (counter, bound) = (syntax.field(test, "left"), syntax.field(test, "right"));
    let step = syntax.text(update).replace(counter, "");
    let (last, comparison, step) = match (syntax.field(test, "operator"), step.trim()) {
        ("<", "++") => (format!("{bound} - 1"), ">=", "--"),
        ("<=", "++") => (bound.into(), ">=", "--"),
        (">", "--") => (format!("{bound} + 1"), "<=", "++"),
        (">=", "--") => (bound.into(), "<=", "++"),
        _ => return None,
    };
    let test_text = format!("{counter} {comparison} {}", syntax.text(first));
    Some(vec![
        (first, last),
        (test, test_text),
        (update, format!("{counter}{step}")),
    ])
}
