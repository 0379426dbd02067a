//! Looks for a board on which the reference plays many rounds.

use crate::grading::Grader;
use crate::model::error::{Error, Result};
use crate::model::value::{Input, Value};
use crate::parallel::in_parallel;
use crate::schema::rng::SeededRng;

/// Fixed, so that the cases do not depend on the number of cores.
const TRIES_AT_ONCE: usize = 2;

/// Hill-climbs: copies some cells over others, and keeps the change unless it costs a round.
pub fn with_more_rounds(
    grader: &Grader,
    mut input: Input,
    tries: usize,
    jobs: usize,
    rng: &mut SeededRng,
) -> Result<Input> {
    let Some(rules) = grader.problem.board.as_ref().filter(|_| tries > 0) else {
        return Ok(input);
    };
    let rounds = |input: &Input| match grader.validator.violation(input)? {
        None => Ok::<_, Error>(Some(
            grader
                .reference
                .play(input)?
                .1
                .last()
                .map_or(0, |frame| frame.round),
        )),
        Some(_) => Ok(None),
    };
    let mut best = rounds(&input)?;
    for _ in 0..tries.div_ceil(TRIES_AT_ONCE) {
        let mut candidates = vec![input.clone(); TRIES_AT_ONCE];
        for candidate in &mut candidates {
            if let Input::Arguments(arguments) = candidate
                && let Some(Value::Array(rows)) = arguments.get_mut(&rules.param)
            {
                // One cell in hundreds seldom alters the game, so a taller board gets more.
                for _ in 0..=rng.index(rows.len().max(1)) {
                    copy_a_cell(rows, rng);
                }
            }
        }
        candidates.retain(|candidate| *candidate != input);
        for (found, candidate) in in_parallel(&candidates, jobs, rounds)
            .into_iter()
            .zip(candidates)
        {
            let found = found?;
            if found >= best {
                (input, best) = (candidate, found);
            }
        }
    }
    Ok(input)
}

fn copy_a_cell(rows: &mut [Value], rng: &mut SeededRng) -> Option<()> {
    let mut cell = || {
        let row = rng.index(rows.len().max(1));
        Some((
            row,
            rng.index(rows.get(row)?.length().filter(|&length| length > 0)?),
        ))
    };
    let (from, to) = (cell()?, cell()?);
    match (rows[from.0].clone(), &mut rows[to.0]) {
        (Value::Array(source), Value::Array(target)) => target[to.1] = source[from.1].clone(),
        (Value::Str(source), Value::Str(target)) => {
            let copied = source.chars().nth(from.1)?;
            *target = target
                .chars()
                .enumerate()
                .map(|(column, c)| if column == to.1 { copied } else { c })
                .collect();
        }
        _ => {}
    }
    Some(())
}
