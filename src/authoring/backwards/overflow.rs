//! Finds the drawn cases on which the reference's own integers overflow.
//!
//! A statement may promise that the answer fits in 32 or 64 bits, and a validator seldom checks that. An
//! input that breaks the promise gets a wrong answer from the reference, which would fail right files.

use crate::execute::Runner;
use crate::grading::Grader;
use crate::language::BuildMode;
use crate::problem::cases::Case;

/// A number that has wrapped round is nearly always beyond this, or negative. Only then is the reference
/// built again, which takes as long as all the drawing.
const GREATEST_UNSUSPECTED: i128 = 1 << 24;

/// The names of those `drawn` cases. A reference that overflows on the `existing` cases too does so
/// harmlessly, as in a hash, and then none is named.
pub fn cases(
    grader: &Grader,
    reference: &Runner,
    drawn: &[&Case],
    existing: &[Case],
) -> Vec<String> {
    if !drawn.iter().copied().any(is_suspect) {
        return Vec::new();
    }
    let Some(checked) = reference.rebuilt(BuildMode::Overflow) else {
        return Vec::new();
    };
    let mut options = grader.run_options();
    options.limits = Some(grader.reference.limits());
    let overflows = |case: &&Case| {
        let run = checked.run(&case.input, options);
        run.is_ok_and(|run| run.answer.is_err())
    };
    let found = drawn.iter().copied().filter(overflows);
    let names = Vec::from_iter(found.map(|case| case.name.clone()));
    if !names.is_empty() && existing.iter().any(|case| overflows(&case)) {
        return Vec::new();
    }
    names
}

fn is_suspect(case: &Case) -> bool {
    let words = case.expected.as_ref().map(|answer| answer.words());
    let words = words.unwrap_or_default();
    let mut numbers = words
        .split(' ')
        .filter_map(|word| word.parse::<i128>().ok());
    numbers.any(|number| !(-1..=GREATEST_UNSUSPECTED).contains(&number))
}
