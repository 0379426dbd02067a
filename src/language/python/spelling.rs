//! Edits, as Python spells them.

use tree_sitter::Node;

use super::Python;
use crate::language::syntax::{Syntax, children, children_of};
use crate::language::{Spelling, Variant};

impl Spelling for Python {
    fn chosen(&self) -> &'static str {
        "judge_edit"
    }

    fn tick(&self) -> &'static str {
        "judge_tick()"
    }

    fn choice_of_values(&self, variants: &[Variant], original: &str) -> String {
        let cases: String = variants
            .iter()
            .map(|(id, code)| format!("({code}) if judge_edit == {id} else "))
            .collect();
        format!(
            "(({original}) if {} else {cases}None)",
            is_elsewhere(variants)
        )
    }

    fn choice_of_statements(&self, variants: &[Variant], original: &str, indent: &str) -> String {
        let line = format!("\n{indent}");
        let block =
            |code: &str| format!("{line}pass{line}{code}").replace(&line, &format!("{line} "));
        let cases: String = variants
            .iter()
            .map(|(id, code)| format!("{line}elif judge_edit == {id}:{}", block(code)))
            .collect();
        format!("if {}:{}{cases}", is_elsewhere(variants), block(original))
    }

    fn terminator(&self) -> &'static str {
        ""
    }

    fn nothing(&self) -> &'static str {
        "pass"
    }

    fn can_shadow(&self) -> bool {
        false
    }

    fn reversed<'t>(&self, syntax: &Syntax, header: Node<'t>) -> Option<Vec<(Node<'t>, String)>> {
        let items = header.child_by_field_name("right")?;
        let backwards = match (
            syntax.field(items, "function"),
            &children_of(items, "arguments")[..],
        ) {
            ("reversed", [inner]) => syntax.text(*inner).into(),
            ("range", _) => format!("reversed({})", syntax.text(items)),
            _ => format!("reversed(list({}))", syntax.text(items)),
        };
        Some(vec![(items, backwards)])
    }

    fn unshared(
        &self,
        syntax: &Syntax,
        value: Node,
        rank_of: &dyn Fn(&str) -> usize,
    ) -> Option<String> {
        if let ([row], "*") = (
            &children_of(value, "left")[..],
            syntax.field(value, "operator"),
        ) && syntax.field(value, "left").starts_with("[[")
        {
            return Some(format!(
                "[{} for _ in range({})]",
                syntax.text(*row),
                syntax.field(value, "right")
            ));
        }
        let shallow =
            regex::regex!(r"^(?:(\w+)(?:\[:\]|\.copy\(\))?|(?:list|copy|copy\.copy)\((\w+)\))$");
        let name = shallow
            .captures(syntax.text(value))?
            .iter()
            .skip(1)
            .flatten()
            .next()?
            .as_str();
        match rank_of(name) {
            1 if children(value).is_empty() => Some(format!("{name}[:]")),
            2 => Some(format!("[row[:] for row in {name}]")),
            _ => None,
        }
    }
}

/// One test, which spares the usual run all the others.
fn is_elsewhere(variants: &[Variant]) -> String {
    format!(
        "judge_edit not in {{{}}}",
        variants
            .iter()
            .map(|(id, _)| format!("{id},"))
            .collect::<String>()
    )
}
