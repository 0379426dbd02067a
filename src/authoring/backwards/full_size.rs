//! Says which of a problem's cases are within ten times of the largest input that its validator
//! allows. The largest input is only drawn and measured, so it need not be legal. That matters where
//! inputs are small and have intricate rules: the catalogue's own generator then reaches full size.

use std::cmp::Reverse;

use super::planner::NO_CAP;
use super::survey::Survey;
use crate::grading::backwards::{Backwards, PlanReport};
use crate::model::error::Result;
use crate::model::strength::{NEAR, is_sample};
use crate::model::value::Input;
use crate::problem::cases::Case;
use crate::problem::plan::{Plan, PlanStep};

/// A machine without a compiler leaves the largest cases out, so more than one is named. Hundreds would
/// only fill the file.
const MOST_NAMED: usize = 5;

/// The names of a few of the `cases` that are of full size. `plan` is the best that was found.
pub fn names(
    validator: &Backwards,
    survey: &Survey,
    plan: &Plan,
    cases: &[&Case],
) -> Result<Vec<String>> {
    if survey.has_unknown_size {
        return Ok(Vec::new());
    }
    let mut measured = Vec::new();
    for case in cases.iter().filter(|case| !is_sample(&case.name)) {
        if let Input::Text(text) = &case.input {
            measured.push((&case.name, text, weight(text)));
        }
    }
    measured.sort_by_key(|&(.., weight)| Reverse(weight));
    let Some(&(.., heaviest)) = measured.first() else {
        return Ok(Vec::new());
    };
    let mut steps = vec![PlanStep::Cap(NO_CAP), PlanStep::Most(heaviest * NEAR)];
    steps.extend(survey.at_bounds.iter().cloned());
    let largest = validator.report_on(&plan.with(steps))?;
    if !largest.has_ended && !largest.has_read_all {
        return Ok(Vec::new());
    }
    measured.retain(|&(_, text, weight)| match survey.is_scalars {
        true => reaches_bounds(text, &largest),
        false => weight * NEAR >= largest.weight,
    });
    let names = measured.into_iter().take(MOST_NAMED);
    Ok(names.map(|(name, ..)| name.clone()).collect())
}

/// How many numbers and characters the text has, as the validator counts them.
fn weight(text: &str) -> u64 {
    let of_word = |word: &str| match word.parse::<i64>() {
        Ok(_) => 1,
        Err(_) => word.len() as u64,
    };
    text.split_ascii_whitespace().map(of_word).sum()
}

/// Whether the text has a number near each of the upper bounds.
fn reaches_bounds(text: &str, largest: &PlanReport) -> bool {
    let numbers = text.split_ascii_whitespace();
    let mut numbers: Vec<f64> = numbers.filter_map(|word| word.parse().ok()).collect();
    numbers.sort_by(|left, right| right.total_cmp(left));
    let scalars = largest.sites.iter().filter(|site| site.value == site.high);
    let mut bounds: Vec<i64> = scalars.map(|site| site.high).collect();
    bounds.sort_by_key(|&bound| Reverse(bound));
    let is_near = |(&bound, number): (&i64, f64)| (number + 1.0) * NEAR as f64 > bound as f64;
    bounds.iter().zip(numbers).all(is_near)
}
