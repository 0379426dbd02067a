//! Turns the constraints of a statement from any site into the keys of its parameters in
//! `problem.toml`, such as `min`, `size` and `distinct`.
//!
//! Two kinds of sentence are understood: symbolic bounds such as `1 ≤ k < n ≤ 10^5`, which `chain`
//! reads, and those in the table of `patterns`. Both add to a [`Knowledge`], from which `bounds`
//! works out each `min`, `max` and `size`. `doubts` looks for restrictions in the rest of the text.
//!
//! An illegal input gives a false verdict. So a line is taken only if each of its sentences matches
//! whole, the keys can say all of it, and the examples obey it. Any other line is `unread`, and no
//! input is invented until a person has dealt with it.

mod bounds;
mod chain;
mod doubts;
pub mod knowledge;
mod literals;
pub mod notation;
mod patterns;
mod sentence;
#[cfg(test)]
mod tests;
pub mod wording;

use indexmap::IndexSet;
use log::debug;

use crate::messages::Locale;
use crate::model::value::Input;
use crate::schema::{Param, Schema};
use knowledge::{Aspect, Inequality, Knowledge, Quantity};

/// Lines past this many stay unread. Each is checked against all the others, in quadratic time.
const MAX_LINES: usize = 120;

/// What a statement says about its input.
pub struct StatementLines<'a> {
    /// The lines that are meant to bound the input.
    pub constraints: &'a [String],
    /// The other lines. They give no keys, but one that seems to restrict the input becomes
    /// `unread`.
    pub story: &'a [String],
    /// The arguments of each example.
    pub examples: &'a [Input],
    /// The names of the parameters whose types are guesses, and so become `long` if a bound needs
    /// it.
    pub may_become_long: &'a [String],
    /// The statement's language, in which notes are added to `unread`.
    pub locale: Locale,
}

/// The outcome of reading a statement's constraints.
pub struct BoundedParams {
    /// The parameters, with the keys that the lines which were read give them.
    pub params: Vec<Param>,
    /// Whatever may restrict the input further.
    pub unread: Vec<String>,
}

/// Bounds the parameters that `known` holds by what the statement says.
pub fn read(mut known: Knowledge, statement: &StatementLines) -> BoundedParams {
    let lines = statement.constraints;
    let mut params = bounds::apply(&known, statement).unwrap_or_else(|| known.params.clone());
    // For each line, the values and lengths that it bounds, or `None` while it is not taken.
    let mut taken: Vec<Option<Vec<Quantity>>> = vec![None; lines.len()];
    // A line may use a name that a later line defines, so the rest are tried a second time.
    for _ in 0..2 {
        for (line, compared) in lines.iter().zip(&mut taken).take(MAX_LINES) {
            if compared.is_some() {
                continue;
            }
            let Some(extended) = sentence::read_line(&known, line) else {
                continue;
            };
            let Some(bounded) = checked_params(&extended, statement) else {
                debug!("The keys cannot say the constraint `{line}`, or an example breaks it.");
                continue;
            };
            // A comparison bounds whichever of its quantities the generator draws last.
            let added = &extended.comparisons[known.comparisons.len()..];
            *compared = Some(added.iter().filter_map(Inequality::last_drawn).collect());
            known = extended;
            params = bounded;
        }
    }

    // `size` is written only if every level above a parameter's cells is bounded. So a line that
    // was taken is still unread if it bounds a length that no `size` has kept.
    let is_written = |quantity: &Quantity| match quantity.aspect {
        Aspect::Length(level) => level < params[quantity.param].size.len(),
        _ => true,
    };
    let mut unread = IndexSet::new();
    for (line, compared) in lines.iter().zip(taken) {
        if !compared.is_some_and(|compared| compared.iter().all(is_written)) {
            debug!("The constraint `{line}` is left unread.");
            unread.insert(line.clone());
        }
    }
    unread.extend(doubts::in_story(statement.story, &params));
    unread.extend(doubts::in_examples(&known, &params, statement));
    let unread = unread.into_iter().collect();
    BoundedParams { params, unread }
}

/// The parameters with their keys, if the keys are valid and every example obeys them.
fn checked_params(known: &Knowledge, statement: &StatementLines) -> Option<Vec<Param>> {
    let schema = Schema::of_function(bounds::apply(known, statement)?);
    let is_legal = |example| schema.check(example).is_ok();
    let is_sound = schema.fault().is_none() && statement.examples.iter().all(is_legal);
    is_sound.then_some(schema.params)
}
