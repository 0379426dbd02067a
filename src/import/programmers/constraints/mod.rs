//! Turns the statement's constraints into bounds.
//!
//! An illegal input gives a false verdict, so this errs one way: a line is unread unless every word
//! of it was understood, the examples obey it, and `problem.toml` can say all that it says.

mod alphabet;
mod bounds;
mod doubts;
mod quantity;
mod sentence;

use indexmap::IndexSet;

use super::function::ImportedFunction;
use super::page::SavedPage;
use crate::model::types::Scalar;
use bounds::Bounds;
use sentence::{Fact, ParsedLine};

/// Bounds the function's parameters, and returns what is left unread.
pub fn apply(page: &SavedPage, function: &mut ImportedFunction) -> Vec<String> {
    let lines = page.constraints();
    let parsed: Vec<ParsedLine> = lines.iter().map(|line| sentence::read(line, &function.signature)).collect();
    parsed.iter().flat_map(|parsed_line| &parsed_line.facts).for_each(|fact| widen(function, fact));
    let mut bounds = Bounds::default();
    let taken: Vec<bool> = parsed.iter().map(|parsed_line| bounds.take(&parsed_line.facts, function)).collect();
    function.signature = bounds.signature(function);
    let is_kept =
        |fact: &Fact| fact.sized().is_none_or(|param| !function.signature.schema.params[param].size.is_empty());
    let is_read = |index: usize| taken[index] && parsed[index].is_whole && parsed[index].facts.iter().all(is_kept);
    let unread = (0..lines.len()).filter(|&index| !is_read(index)).map(|index| lines[index].clone());
    let unread: IndexSet<String> = unread
        .chain(page.side_constraints())
        .chain(doubts::about_parameters(page.other_lines(), function))
        .chain(doubts::in_story(&page.story()))
        .chain(doubts::in_examples(function))
        .collect();
    unread.into_iter().collect()
}

/// Examples are small, so a bound may be the only sign of a `long`.
fn widen(function: &mut ImportedFunction, fact: &Fact) {
    let Fact::Within(quantity, range) = fact else { return };
    let param = &mut function.signature.schema.params[quantity.param];
    let is_wide = [range.low, range.high].into_iter().flatten().any(|bound| i32::try_from(bound).is_err());
    if is_wide && quantity.level.is_none() && param.ty.scalar == Scalar::Int && function.inferred.contains(&param.name)
    {
        param.ty.scalar = Scalar::Long;
    }
}
