//! The TypeScript code for the trial edits that `mutate` makes to a submission.
//!
//! One build holds many numbered edits, each behind a *switch* that runs it only if it is the
//! *active* edit of this run. A run also has *fuel*: how many loop turns and calls it may take
//! before it is ended. The code is JavaScript's, and no switch is put in a type or an enum.

use tree_sitter::Node;

use super::{JavaScript, TypeScript, erase};
use crate::language::Spelling;
use crate::language::syntax::Syntax;

impl Spelling for TypeScript {
    fn active_edit_expression(&self) -> &'static str {
        JavaScript.active_edit_expression()
    }

    fn burn_fuel_statement(&self) -> &'static str {
        JavaScript.burn_fuel_statement()
    }

    fn forbids_switches(&self, _: &Syntax, node: Node) -> bool {
        erase::is_only_type(node) || node.kind() == "enum_declaration"
    }

    /// Rewrites `value` so that it shares no array, or gives `None` if it is not seen to share any.
    fn independent_copy(
        &self,
        syntax: &Syntax,
        value: Node,
        dimensions_of: &dyn Fn(&str) -> usize,
    ) -> Option<String> {
        JavaScript.independent_copy(syntax, value, dimensions_of)
    }
}
