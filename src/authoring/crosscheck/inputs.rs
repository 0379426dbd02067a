//! The inputs that a crosscheck runs on.

use std::collections::HashSet;

use crate::authoring::stress::StressInputs;
use crate::grading::Grader;
use crate::model::error::Result;
use crate::model::value::Input;
use crate::problem::cases::Case;
use crate::schema::vary::variations;

const COUNT: usize = 300;
const MAX_DRAWS: usize = 4 * COUNT;

/// A larger input is slow to run on every file, and nobody could read it.
const MAX_WEIGHT: usize = 20_000;

/// The stored cases, then generated inputs, or where none can be, variations of the cases. The same every time.
pub fn draw(grader: &Grader, cases: &[Case]) -> Result<Vec<Input>> {
    let mut seen = HashSet::new();
    let mut is_wanted =
        |input: &Input| input.weight() <= MAX_WEIGHT && seen.insert(input.fingerprint());
    let mut inputs: Vec<Input> = cases
        .iter()
        .map(|case| &case.input)
        .filter(|it| is_wanted(it))
        .cloned()
        .collect();
    inputs.truncate(COUNT / 2);
    if grader.problem.can_generate() {
        let mut supply = StressInputs::new(grader, 0)?;
        for _ in 0..MAX_DRAWS {
            let Some(input) = (inputs.len() < COUNT)
                .then(|| supply.next_input())
                .transpose()?
                .flatten()
            else {
                break;
            };
            inputs.extend(is_wanted(&input).then_some(input));
        }
        return Ok(inputs);
    }
    let examples = inputs.clone();
    let others: Vec<&Input> = examples.iter().collect();
    let mut supplies: Vec<_> = examples
        .iter()
        .map(|it| variations(grader.problem.schema(), it, &others, 0))
        .collect();
    let mut draws = 0;
    while inputs.len() < COUNT && draws < MAX_DRAWS {
        let round: Vec<Input> = supplies.iter_mut().filter_map(Iterator::next).collect();
        draws += if round.is_empty() {
            MAX_DRAWS
        } else {
            round.len()
        };
        for input in round {
            if inputs.len() < COUNT
                && is_wanted(&input)
                && grader.validator.violation(&input)?.is_none()
            {
                inputs.push(input);
            }
        }
    }
    Ok(inputs)
}
