//! Rebuilds large cases and grades on them, a few at a time, so that they are never all in memory.

use super::source::InputSource;
use crate::cache::Key;
use crate::execute::RunSettings;
use crate::grading::{Graded, Grader};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::value::{Input, Value};
use crate::parallel::in_parallel;
use crate::problem::cases::Case;
use crate::problem::checker::CheckerKind;
use crate::problem::large_cases::{LARGE, LargeCase, answer_digest, input_digest};
use crate::text;

/// How much of them is rebuilt at once, unless one case alone is more.
const BATCH_BYTES: usize = 1_000_000;

pub fn rebuilt(grader: &Grader, large: &LargeCase) -> Result<Case> {
    let key = Key::of("large case", &(&large.input, &large.expected));
    let (input, expected) = match key.load() {
        Some(kept) => kept,
        None => draw_and_solve(grader, large)
            .inspect(|made| key.store(made))
            .map_err(|error| error.within(msg!(case_named, name = large.name)))?,
    };
    Ok(Case {
        expected: Some(expected),
        ..Case::new(large.name.clone(), input, grader.problem.folder.join(LARGE))
    })
}

fn draw_and_solve(grader: &Grader, large: &LargeCase) -> Result<(Input, Value)> {
    let problem = grader.problem;
    let differs = |cause| {
        let id = text::shell_word(&problem.id);
        Error::judge(cause, msg!(large_case_stale_fix, id))
    };
    let recipe = problem
        .recipes
        .iter()
        .find(|recipe| Some(&recipe.name) == large.origin.recipe.as_ref());
    let input =
        InputSource::new(grader, recipe, 1)?.map(|mut source| source.draw_again(&large.origin));
    let input = input
        .transpose()?
        .flatten()
        .filter(|input| input_digest(input) == large.input);
    let input = input.ok_or_else(|| differs(msg!(large_input_differs)))?;
    let answer = grader.reference.solve(&input)?;
    let has_one_answer = matches!(
        problem.checker.kind(),
        CheckerKind::Exact | CheckerKind::Lines | CheckerKind::Spacing | CheckerKind::Tokens
    );
    if has_one_answer && answer_digest(&answer) != large.expected {
        return Err(differs(msg!(large_answer_differs)));
    }
    Ok((input, answer))
}

/// Goes on from where `graded` ended.
pub fn grade_large(
    grader: &Grader,
    mut graded: Graded,
    mut large: &[LargeCase],
    settings: RunSettings,
) -> Graded {
    graded.strength = graded.strength.max(grader.problem.strength_of_large(large));
    while !large.is_empty() {
        let mut bytes = 0usize;
        let fits = |case: &&LargeCase| {
            bytes = bytes.saturating_add(case.bytes);
            bytes <= BATCH_BYTES
        };
        let (batch, rest) = large.split_at(large.iter().take_while(fits).count().max(1));
        let rebuild = || {
            in_parallel(batch, settings.jobs, |case| rebuilt(grader, case))
                .into_iter()
                .collect()
        };
        graded = grader.grade_further(
            graded,
            batch.iter().map(|case| &*case.name),
            rebuild,
            settings,
        );
        large = rest;
    }
    graded
}
