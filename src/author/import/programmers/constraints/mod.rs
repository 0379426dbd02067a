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

use super::function::Function;
use super::page::Page;
use crate::model::types::Scalar;
use bounds::Bounds;
use sentence::{Fact, Reading};

/// Bounds the function's parameters, and returns what is left unread.
pub fn apply(page: &Page, function: &mut Function) -> Vec<String> {
    let lines = page.constraints();
    let readings: Vec<Reading> = lines.iter().map(|line| sentence::read(line, &function.signature)).collect();
    readings.iter().flat_map(|reading| &reading.facts).for_each(|fact| widen(function, fact));
    let mut bounds = Bounds::default();
    let taken: Vec<bool> = readings.iter().map(|reading| bounds.take(&reading.facts, function)).collect();
    function.signature = bounds.signature(function);
    let is_kept = |fact: &Fact| fact.sized().is_none_or(|param| !function.signature.params[param].size.is_empty());
    let is_read = |index: usize| taken[index] && readings[index].is_whole && readings[index].facts.iter().all(is_kept);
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
fn widen(function: &mut Function, fact: &Fact) {
    let Fact::Within(quantity, range) = fact else { return };
    let param = &mut function.signature.params[quantity.param];
    let is_wide = [range.low, range.high].into_iter().flatten().any(|bound| i32::try_from(bound).is_err());
    if is_wide && quantity.level.is_none() && param.ty.scalar == Scalar::Int && function.inferred.contains(&param.name)
    {
        param.ty.scalar = Scalar::Long;
    }
}
