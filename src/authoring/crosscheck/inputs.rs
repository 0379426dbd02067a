//! The inputs that a crosscheck runs on.

use std::collections::HashSet;

use crate::authoring::stress::StressInputs;
use crate::grading::Grader;
use crate::model::error::Result;
use crate::model::value::Input;
use crate::problem::cases::Case;

const COUNT: usize = 300;
const MAX_DRAWS: usize = 4 * COUNT;

/// A larger input is slow to run on every file, and nobody could read it.
const MAX_WEIGHT: usize = 20_000;

/// The stored cases, then generated inputs, or where none can be, variations of the cases. The same every time.
pub fn draw(grader: &Grader, cases: &[Case]) -> Result<Vec<Input>> {
    let mut seen = HashSet::new();
    let mut is_wanted = |input: &Input| input.weight() <= MAX_WEIGHT && seen.insert(input.fingerprint());
    let mut inputs: Vec<Input> = cases.iter().map(|case| &case.input).filter(|it| is_wanted(it)).cloned().collect();
    inputs.truncate(COUNT / 2);
    if grader.problem.can_generate() {
        let mut supply = StressInputs::new(grader, 0)?;
        for _ in 0..MAX_DRAWS {
            let Some(input) = (inputs.len() < COUNT).then(|| supply.next_input()).transpose()?.flatten() else { break };
            inputs.extend(is_wanted(&input).then_some(input));
        }
    }
    Ok(inputs)
}
