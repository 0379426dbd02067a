//! Runs a new problem's reference on its first cases, which shows a misread example early.

use crate::model::error::{Error, Result};
use crate::model::value::Input;
use crate::problem::cases::Case;
use crate::runner::{Exam, Pace};

/// Enough for any statement's examples. `judge check` runs them all.
const MAX_CASES: usize = 10;

/// How many answers the reference agrees with, or else its first disagreement.
pub fn try_reference(exam: &Exam, cases: &[Case]) -> Result<Result<usize, String>> {
    let answered = cases.iter().filter_map(|case| Some((case, case.expected.as_ref()?))).take(MAX_CASES);
    let inputs: Vec<&Input> = answered.clone().map(|(case, _)| &case.input).collect();
    exam.reference()?;
    for ((case, expected), answer) in answered.zip(exam.solve_all(&inputs, Pace::quiet(1))) {
        let within = |error: Error| error.within(format!("case `{}`", case.name));
        let answer = answer.map_err(within)?;
        if exam.check(&case.input, expected, &answer).map_err(within)?.is_err() {
            let (name, expected, answer) = (&case.name, expected.brief(), answer.brief());
            return Ok(Err(format!("case `{name}` expects {expected}, and the reference answers {answer}")));
        }
    }
    Ok(Ok(inputs.len()))
}
