//! Shrinks a failing input while it stays legal and fails in the same way.

use std::collections::HashSet;

use crate::execute::{RunSettings, Runner};
use crate::grading::{Attempt, FailingInput, Grader, TestInput, attempt_until};
use crate::inputs::shrink::{self, Axis};
use crate::model::schema::Schema;
use crate::model::value::Input;
use crate::model::verdict::Verdict;

/// The budget is in runs and in input, never in seconds, so the result is the same every time.
const MAX_RUNS: usize = 400;
const MAX_WEIGHT: usize = 20_000_000;
/// What a candidate that has to be stopped counts as.
const RUNS_PER_TIMEOUT: usize = 200;

const BATCH: usize = 32;

/// A board of more cells is worth the slower passes.
const SMALL_ENOUGH: usize = 16;

/// Only the last input is shown, so only that is confirmed in a process, unless a host was wrong about it.
pub fn reduce(grader: &Grader, runner: &Runner, failing: FailingInput, settings: RunSettings) -> FailingInput {
    let best = search(grader, runner, failing.clone(), RunSettings { confirms: false, ..settings });
    if !best.is_reduced {
        return best;
    }
    let test = TestInput { input: &best.input, expected: None };
    let alone = attempt_until(grader, runner, &[test], RunSettings { isolate: true, ..settings }, &|_| true).pop();
    match alone.filter(|alone| (alone.verdict, alone.line) == (best.attempt.verdict, best.attempt.line)) {
        Some(attempt) => FailingInput { attempt, ..best },
        None => search(grader, runner, failing, settings),
    }
}

fn search(grader: &Grader, runner: &Runner, failing: FailingInput, settings: RunSettings) -> FailingInput {
    let is_reducible = matches!(failing.attempt.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    let (Ok(schema), true, Ok(_)) = (grader.problem.bounded_schema(), is_reducible, grader.reference.runner()) else {
        return failing;
    };
    let mut reducer =
        Reducer { grader, runner, settings, schema, best: failing, tried: HashSet::new(), runs: 0, weight: 0 };
    let axes = shrink::axes(schema);
    loop {
        let mut progress = reducer.cut(&axes);
        while reducer.adopt_from(|input| shrink::substitutions(schema, input, false).take(BATCH * 2).collect()) {
            progress = true;
        }
        if !progress && !reducer.try_harder(&axes) {
            return reducer.best;
        }
    }
}

struct Reducer<'a> {
    grader: &'a Grader<'a>,
    runner: &'a Runner,
    settings: RunSettings<'a>,
    schema: &'a Schema,
    best: FailingInput,
    tried: HashSet<blake3::Hash>,
    runs: usize,
    weight: usize,
}

impl Reducer<'_> {
    /// Removes halves, then ever smaller pieces, along each axis in turn.
    fn cut(&mut self, axes: &[Axis]) -> bool {
        let mut progress = false;
        let mut piece = axes.iter().map(|axis| axis.length(&self.best.input)).max().unwrap_or(0);
        while piece > 1 {
            piece = piece.div_ceil(2);
            for axis in axes {
                while self.adopt_from(|input| {
                    axis.cuts(input, piece).take(MAX_WEIGHT / 4 / input.weight().max(1) + 1).collect()
                }) {
                    progress = true;
                }
            }
        }
        progress
    }

    /// Where no single cut keeps the failure, two at once may, or one changed cell may free them.
    fn try_harder(&mut self, axes: &[Axis]) -> bool {
        let schema = self.schema;
        let cells = self.grader.problem.start_board(&self.best.input).map_or(0, |board| board.cells().count());
        if !(SMALL_ENOUGH + 1..=100).contains(&cells) {
            return false;
        }
        let two_cuts = |input: &Input| {
            let once: Vec<Input> = axes.iter().flat_map(|axis| axis.cuts(input, 1)).collect();
            once.iter().flat_map(|input| axes.iter().flat_map(|axis| axis.cuts(input, 1))).collect()
        };
        self.adopt_from(two_cuts) || self.adopt_from(|input| shrink::substitutions(schema, input, true).collect())
    }

    /// Takes the first candidate that fails as the best one does.
    fn adopt_from(&mut self, candidates: impl FnOnce(&Input) -> Vec<Input>) -> bool {
        if self.is_spent() {
            return false;
        }
        let mut candidates = candidates(&self.best.input);
        let mut fresh = HashSet::new();
        candidates.retain(|input| {
            !self.tried.contains(&input.fingerprint())
                && fresh.insert(input.fingerprint())
                && self.schema.check(input).is_ok()
        });
        let mut rest = &candidates[..];
        while !rest.is_empty() && !self.is_spent() {
            let (batch, after) = rest.split_at(rest.len().min(BATCH));
            rest = after;
            // An illegal input must not even be run: the reference need not end on it.
            let batch: Vec<&Input> =
                batch.iter().filter(|input| matches!(self.grader.validator.violation(input), Ok(None))).collect();
            let original = &self.best.attempt;
            let is_alike = |attempt: &Attempt| attempt.verdict == original.verdict && attempt.line == original.line;
            let tests: Vec<TestInput> = batch.iter().map(|&input| TestInput { input, expected: None }).collect();
            let mut attempts = attempt_until(self.grader, self.runner, &tests, self.settings, &|attempt| {
                is_alike(attempt) || attempt.verdict.is_endless()
            });
            for (input, attempt) in batch.iter().zip(&attempts) {
                self.tried.insert(input.fingerprint());
                self.runs += if attempt.verdict.is_endless() { RUNS_PER_TIMEOUT } else { 1 };
                self.weight += input.weight();
            }
            if let Some(attempt) = attempts.pop().filter(is_alike) {
                self.best = FailingInput {
                    case: self.best.case.clone(),
                    input: batch[attempts.len()].clone(),
                    attempt,
                    is_reduced: true,
                };
                return true;
            }
        }
        false
    }

    fn is_spent(&self) -> bool {
        self.runs >= MAX_RUNS || self.weight >= MAX_WEIGHT
    }
}
