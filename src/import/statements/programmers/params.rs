//! Bounds the function's parameters by what the page says.

use indexmap::IndexSet;

use super::function::ImportedFunction;
use super::page::SavedPage;
use crate::import::draft::Draft;
use crate::import::statements::constraints::{self, Names, Reading, Statement, wording};
use crate::model::value::Input;

/// Returns what is left unread.
pub fn bound(page: &SavedPage, function: &mut ImportedFunction, draft: &mut Draft) -> Vec<String> {
    let (lines, story) = (page.constraints(), page.story());
    let names = Names {
        params: function.signature.schema.params.clone(),
        ..Names::default()
    };
    let is_about_one = |line: &String| {
        !names.mentioned(line).is_empty() && (wording::restricts(line) || line.contains("같은"))
    };
    let others: Vec<String> = page
        .other_lines()
        .into_iter()
        .filter(is_about_one)
        .collect();
    let notes = page
        .side_constraints()
        .into_iter()
        .filter(|line| !wording::is_only_remarks(line));
    let examples: Vec<Input> = function
        .cases
        .iter()
        .map(|(input, _)| input.clone())
        .collect();
    let Reading {
        params,
        unread,
        guesses,
    } = constraints::read(Statement {
        names,
        inferred: &function.inferred,
        given: Vec::new(),
        constraints: &lines,
        story: &story,
        examples: &examples,
    });
    function.signature.schema.params = params;
    draft.guesses.extend(guesses);
    unread
        .into_iter()
        .chain(notes)
        .chain(others)
        .collect::<IndexSet<_>>()
        .into_iter()
        .collect()
}
