//! Weighs how well the runs bear out a pairing. Some of hundreds agree by chance, and right programs differ in
//! when they stop and in what they mark, so agreement alone is not enough.

use std::collections::HashSet;

use super::checkpoint::Checkpoint;
use super::pairing::{Cells, Comparison, Pairing};
use crate::explain::probed::Record;
use crate::model::value::Value;

const FEWEST_RUNS: usize = 3;
/// Boards that are all one value agree too easily to count.
const FEWEST_VARIED_BOARDS: usize = 3;
/// So that one long run does not outweigh the rest.
const MAX_STEPS_OF_A_RUN: usize = 3;
/// How alike two boards must be, to be one board with a mistake in it.
pub const LEAST_LIKENESS: f64 = 0.5;

/// How a probed run of the submission ended. Answers have nothing between their items.
pub struct Outcome {
    pub passed: bool,
    pub expected: String,
    pub actual: Option<String>,
}

/// Why a pairing is believed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ground {
    /// The boards agree where the file passes, and differ where it fails.
    Agreement,
    /// Both programs take their answer from the table, which leaves them no freedom in it.
    Answer,
    /// Both start as the input, and change most of its cells alike.
    Likeness,
}

pub struct Support<'a> {
    pub pairing: &'a Pairing<'a>,
    /// Of the pairings of one checkpoint, only the one that fits best counts.
    pub fit: f64,
    pub ground: Option<Ground>,
    /// Whether enough boards agree that could well have differed.
    pub is_telling: bool,
    /// Whether it agrees through several steps, to the end of some run.
    pub keeps_in_step: bool,
}

impl Outcome {
    pub fn of(record: &Record, answer: &Value) -> Self {
        Self {
            passed: record.passed(),
            expected: packed(answer),
            actual: record.attempt.actual.as_ref().map(packed),
        }
    }
}

fn packed(answer: &Value) -> String {
    match answer {
        Value::Array(items) => items.iter().map(packed).collect(),
        Value::Str(text) => text.split_whitespace().collect(),
        other => other.to_string(),
    }
}

impl<'a> Support<'a> {
    pub fn of(pairing: &'a Pairing<'a>, outcomes: &[Outcome]) -> Self {
        let runs = || {
            pairing
                .runs
                .iter()
                .zip(outcomes)
                .filter_map(|(run, outcome)| Some((run.as_ref()?, outcome)))
        };
        let tally = |passed: bool| {
            let runs = || {
                runs()
                    .filter(move |(_, outcome)| outcome.passed == passed)
                    .map(|(run, _)| run)
            };
            (
                runs().filter(|run| run.agreed > 0 && !run.differs).count(),
                runs().filter(|run| run.differs).count(),
            )
        };
        let ((right_and_passed, wrong_and_passed), (right_and_failed, wrong_and_failed)) =
            (tally(true), tally(false));
        let agreed = runs().flat_map(|(run, _)| &run.expected[..run.agreed]);
        let varied: HashSet<&Cells> = agreed
            .filter(|cells| cells.iter().any(|cell| *cell != cells[0]))
            .collect();
        let is_telling = varied.len() >= FEWEST_VARIED_BOARDS;
        let is_plain_input = pairing.have_input && pairing.spelling.is_plain();
        let likeness: f64 = runs()
            .filter(|(run, _)| run.differs)
            .map(|(run, _)| run.likeness())
            .sum();
        let grounds = [
            (
                Ground::Agreement,
                right_and_passed >= FEWEST_RUNS.max(2 * wrong_and_passed)
                    && (is_telling || is_plain_input),
            ),
            (
                Ground::Answer,
                gives_the_answer(pairing, &runs().collect::<Vec<_>>()),
            ),
            (
                Ground::Likeness,
                is_plain_input
                    && wrong_and_passed <= right_and_passed
                    && right_and_failed <= wrong_and_failed
                    && likeness >= LEAST_LIKENESS * (wrong_and_passed + wrong_and_failed) as f64,
            ),
        ];
        let steps: usize = runs()
            .map(|(run, _)| run.agreed.min(MAX_STEPS_OF_A_RUN))
            .sum();
        Self {
            pairing,
            fit: (steps + right_and_passed + right_and_failed) as f64 + likeness
                - pairing.spelling.oddness(),
            ground: grounds
                .into_iter()
                .find_map(|(ground, holds)| holds.then_some(ground)),
            is_telling,
            keeps_in_step: runs().any(|(run, _)| run.agreed > 1 && !run.differs),
        }
    }
}

/// Whether each program's answer is its complete table, or the last cell of one that it fills row by row.
/// A search may stop at that cell, and leave the others as it likes.
fn gives_the_answer(pairing: &Pairing, runs: &[(&Comparison, &Outcome)]) -> bool {
    let Some(own) = pairing
        .own
        .runs
        .iter()
        .flatten()
        .next()
        .map(|history| history.start())
    else {
        return false;
    };
    let answered = || runs.iter().filter(|(_, outcome)| outcome.actual.is_some());
    let holds_from = |first: fn(&Cells) -> usize| {
        let spelt = |cells: &Cells| {
            cells[first(cells)..]
                .iter()
                .map(|&cell| own.spell(cell))
                .collect::<String>()
        };
        answered().all(|(run, outcome)| {
            spelt(run.expected.last().unwrap_or(&run.start)) == outcome.expected
                && Some(spelt(
                    run.actual.last().map_or(&run.start, |(_, cells)| cells),
                )) == outcome.actual
        })
    };
    let answers: HashSet<&String> = answered().map(|(_, outcome)| &outcome.expected).collect();
    pairing.checkpoint == Checkpoint::End
        && pairing.spelling.is_plain()
        && answers.len() >= FEWEST_RUNS
        && (holds_from(|_| 0) || (pairing.fill_alike && holds_from(|cells| cells.len() - 1)))
}
