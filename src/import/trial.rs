//! Runs a new problem's reference on its first cases, which shows a misread example early.

use crate::grading::{Decision, Grader};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::problem::cases::Case;

/// Enough for any statement's examples. `judge check` runs them all.
const MAX_CASES: usize = 10;

pub enum Trial {
    /// With this many answers.
    Agrees(usize),
    Disagrees(Message),
}

pub fn try_reference(grader: &Grader, cases: &[Case]) -> Result<Trial> {
    let answered = cases.iter().filter_map(|case| Some((case, case.expected.as_ref()?))).take(MAX_CASES);
    let mut agreed = 0;
    grader.reference.runner()?;
    for (case, expected) in answered {
        let within = |error: Error| error.within(msg!(case_named, name = case.name));
        let answer = grader.reference.solve(&case.input).map_err(within)?;
        if grader.checker.check(&case.input, expected, &answer).map_err(within)? != Decision::Right {
            let (name, expected, answer) = (&case.name, expected.brief(), answer.brief());
            return Ok(Trial::Disagrees(msg!(reference_answers, name, expected, answer)));
        }
        agreed += 1;
    }
    Ok(Trial::Agrees(agreed))
}
