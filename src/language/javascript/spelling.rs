//! The JavaScript code for the trial edits that `mutate` makes to a submission.
//!
//! One build holds many numbered edits, each behind a *switch* that runs it only if it is the
//! *active* edit of this run. A run also has *fuel*: how many loop turns and calls it may take
//! before it is ended. `judge_edits.cjs` holds both numbers.

use tree_sitter::Node;

use super::JavaScript;
use crate::language::Spelling;
use crate::language::spelling::unwrapped;
use crate::language::syntax::Syntax;

/// What stands before and after an array's name in a copy that still shares its rows.
const SHALLOW_COPIES: [(&str, &str); 3] = [("", ".slice()"), ("[...", "]"), ("Array.from(", ")")];

impl Spelling for JavaScript {
    fn active_edit_expression(&self) -> &'static str {
        "judgeEdits.chosen"
    }

    fn burn_fuel_statement(&self) -> &'static str {
        "judgeEdits.tick();"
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
        // `Array(n).fill([])` puts the same array in every row.
        let fill = regex::regex!(r"^(.*?)\.fill\((\[.*|(?:new )?Array.*)\)$");
        if let Some(found) = fill.captures(text) {
            let (_, [rows, row]) = found.extract();
            return Some(format!("{rows}.fill().map(() => {row})"));
        }
        let name = unwrapped(text, &SHALLOW_COPIES);
        match dimensions_of(name) {
            1 if name == text => Some(format!("[...{name}]")),
            2 => Some(format!("{name}.map((row) => [...row])")),
            _ => None,
        }
    }
}
