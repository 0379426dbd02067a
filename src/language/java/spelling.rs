//! The Java code for the trial edits that `mutate` makes to a submission.
//!
//! One build holds many numbered edits, each behind a *switch* that runs it only if it is the
//! *active* edit of this run. A run also has *fuel*: how many loop turns and calls it may take
//! before it is ended. `Edits.java` holds both numbers.

use tree_sitter::Node;

use super::Java;
use crate::language::Spelling;
use crate::language::spelling::unused_name;
use crate::language::syntax::Syntax;

impl Spelling for Java {
    fn active_edit_expression(&self) -> &'static str {
        "judge_runtime.Edits.chosen"
    }

    fn burn_fuel_statement(&self) -> &'static str {
        "judge_runtime.Edits.tick();"
    }

    /// A switch is decided at run time, so it cannot stand where the compiler needs a constant.
    fn forbids_switches(&self, _: &Syntax, node: Node) -> bool {
        matches!(node.kind(), "switch_label" | "annotation")
    }

    /// Rewrites `value` so that it shares no array with a variable, and no row with another row.
    /// `dimensions_of` is 0 for text that names no array. `None` if nothing is seen to be shared.
    fn independent_copy(
        &self,
        syntax: &Syntax,
        value: Node,
        dimensions_of: &dyn Fn(&str) -> usize,
    ) -> Option<String> {
        let text = syntax.text(value);
        let name = text.trim_end_matches(".clone()");
        match dimensions_of(name) {
            1 if name == text => Some(format!("{name}.clone()")),
            2 => {
                // A lambda's parameter may not have the name of a local variable.
                let row = unused_name(syntax.source, "each");
                let rows = format!("java.util.Arrays.stream({name}).map({row} -> {row}.clone())");
                // `toArray` fills an array of the right type, which a clone provides without naming
                // the type.
                Some(format!(
                    "{rows}.collect(java.util.stream.Collectors.toList()).toArray({name}.clone())"
                ))
            }
            _ => None,
        }
    }

    /// A block may not declare a local variable whose name is visible already.
    fn can_shadow(&self) -> bool {
        false
    }

    fn wider_integer_type(&self, ty: &str) -> Option<&'static str> {
        (ty == "int").then_some("long")
    }
}
