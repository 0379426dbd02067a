//! Looks for a smaller input that still fails, whatever the caller means by failing.
//!
//! The search is greedy. It tries candidates that a [`Shrinker`] makes from the best input so far,
//! adopts the first that fails, and goes on from there. It cuts pieces out, then simplifies single
//! values, and repeats both until neither helps. Its effort is counted in runs and in weight of
//! input, so the result is the same every time, unless `--seconds` ends the search.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::time::Instant;

use super::Validator;
use crate::budget;
use crate::model::value::Input;
use crate::problem::Problem;
use crate::schema::Schema;
use crate::schema::infer;
use crate::schema::shrink::Shrinker;

/// The whole effort. More would find smaller inputs, and keep a learner waiting for longer.
const MAX_RUNS: usize = 400;
const MAX_WEIGHT: usize = 20_000_000;
/// One round of cuts takes at most this much, so that a huge input leaves effort for finer cuts.
const MAX_WEIGHT_OF_CUTS: usize = MAX_WEIGHT / 4;
/// A costly run counts as this many, so that the second ends the search.
const RUNS_PER_COSTLY_ONE: usize = MAX_RUNS / 2;
/// A candidate that is refused still took time to make and check. This many count as one run.
const REFUSALS_PER_RUN: usize = 4;

/// How many candidates are run at once. The runs after a failure are wasted, which costs little
/// for a function's arguments in a warm host, and more for texts, which may each take a process.
const BATCH_OF_ARGUMENTS: usize = 32;
const BATCH_OF_TEXTS: usize = 4;
const BATCH_WEIGHT: usize = 100_000;

/// After this many substitutions in a row that do not fail, cutting gets its turn again.
const MAX_SUBSTITUTIONS: usize = 64;

/// The slow passes are for a board with this many cells, or a text of at most this many bytes. A
/// smaller board is easy to read as it is, and a larger input has too many pairs of cuts.
const CELLS_FOR_SLOW_PASSES: RangeInclusive<usize> = 17..=100;
const BYTES_FOR_SLOW_PASSES: usize = 200;

/// What became of a candidate when it was run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CandidateOutcome {
    /// It fails as the starting input does.
    Fails,
    /// It passes, or fails in another way.
    Differs,
    /// It had to be stopped, or took seconds to differ.
    Costly,
}

/// Runs candidates in order, and says what became of each. It may stop after any candidate, and
/// must stop after one that `Fails`.
pub type RunCandidates<'a> = &'a mut dyn FnMut(&[&Input]) -> Vec<CandidateOutcome>;

/// The smallest input found that fails, or `None` if none is smaller than `start`.
///
/// Every candidate has passed `validator`, and so is legal if the problem's rules are complete.
/// Where the problem has no schema, one is inferred from `start` and its `others` inputs.
pub fn search(
    problem: &Problem,
    validator: &Validator,
    start: &Input,
    others: &[&Input],
    run: RunCandidates,
) -> Option<Input> {
    let schemas = match problem.schema() {
        Some(schema) => vec![infer::with_sizes(schema, start)],
        None => infer::schemas(start, others),
    };
    let likeliest = schemas.first()?;
    let mut search = InputSearch {
        problem,
        validator,
        run,
        best: start.clone(),
        tried: HashSet::from([start.fingerprint()]),
        runs: 0,
        refusals: 0,
        weight: 0,
        deadline: budget::halfway(),
    };
    loop {
        let mut has_shrunk = false;
        for schema in &schemas {
            has_shrunk |= search.cut(schema);
        }
        for schema in &schemas {
            has_shrunk |= search.substitute(schema);
        }
        if !has_shrunk && !search.try_harder(likeliest) {
            break;
        }
    }
    let reason = if search.is_spent() {
        "its effort is spent"
    } else {
        "no smaller candidate fails"
    };
    log::debug!("the reduction ends after {} runs: {reason}", search.runs);
    (search.best != *start).then_some(search.best)
}

/// Each pass says whether it found a better input.
struct InputSearch<'a, 'r> {
    problem: &'a Problem,
    validator: &'a Validator<'a>,
    run: RunCandidates<'r>,
    best: Input,
    /// The fingerprints of the inputs that were run or refused.
    tried: HashSet<blake3::Hash>,
    /// The effort so far.
    runs: usize,
    refusals: usize,
    weight: usize,
    deadline: Option<Instant>,
}

impl InputSearch<'_, '_> {
    /// Removes halves, then ever smaller pieces: first of the tests, in an input that holds several,
    /// and then along each axis, such as a board's rows and its columns.
    fn cut(&mut self, schema: &Schema) -> bool {
        let mut has_shrunk = false;
        let mut shrinker = Shrinker::new(schema, &self.best);
        for piece in halves(shrinker.test_count()) {
            while self.adopt(shrinker.test_cuts(piece), MAX_RUNS) {
                shrinker = Shrinker::new(schema, &self.best);
                has_shrunk = true;
            }
        }
        let lengths = shrinker.lengths();
        for piece in halves(lengths.iter().copied().max().unwrap_or(0)) {
            for axis in 0..lengths.len() {
                while self.adopt(shrinker.cuts(axis, piece).take(self.most_cuts()), MAX_RUNS) {
                    shrinker = Shrinker::new(schema, &self.best);
                    has_shrunk = true;
                }
            }
        }
        has_shrunk
    }

    fn most_cuts(&self) -> usize {
        MAX_WEIGHT_OF_CUTS / self.best.weight().max(1) + 1
    }

    /// Replaces values with simpler ones.
    fn substitute(&mut self, schema: &Schema) -> bool {
        let mut has_shrunk = false;
        loop {
            let shrinker = Shrinker::new(schema, &self.best);
            if !self.adopt(shrinker.substitutions(false), MAX_SUBSTITUTIONS) {
                return has_shrunk;
            }
            has_shrunk = true;
        }
    }

    /// Where no single cut keeps the failure, two cuts at once may, or a changed cell may allow one.
    fn try_harder(&mut self, schema: &Schema) -> bool {
        let board = self.problem.start_board(&self.best);
        let cells = board.map_or(0, |board| board.cells().count());
        let is_short =
            matches!(&self.best, Input::Text(text) if text.len() <= BYTES_FOR_SLOW_PASSES);
        if !CELLS_FOR_SLOW_PASSES.contains(&cells) && !is_short {
            return false;
        }
        let single_cuts = |input: &Input| -> Vec<Input> {
            let shrinker = Shrinker::new(schema, input);
            let axes = 0..shrinker.lengths().len();
            axes.flat_map(|axis| shrinker.cuts(axis, 1)).collect()
        };
        let cut_once = single_cuts(&self.best);
        if self.adopt(cut_once.iter().flat_map(single_cuts), MAX_RUNS) {
            return true;
        }
        let shrinker = Shrinker::new(schema, &self.best);
        self.adopt(shrinker.substitutions(true), MAX_RUNS)
    }

    /// Makes the first candidate that fails the best input. It gives up after about `most_runs`.
    fn adopt(&mut self, mut candidates: impl Iterator<Item = Input>, most_runs: usize) -> bool {
        let limit = self.runs + most_runs;
        while self.runs < limit {
            let batch = self.next_batch(&mut candidates);
            if batch.is_empty() {
                break;
            }
            let outcomes = (self.run)(&batch.iter().collect::<Vec<_>>());
            for (candidate, outcome) in batch.into_iter().zip(outcomes) {
                self.tried.insert(candidate.fingerprint());
                self.weight += candidate.weight();
                self.runs += match outcome {
                    CandidateOutcome::Costly => RUNS_PER_COSTLY_ONE,
                    _ => 1,
                };
                if outcome == CandidateOutcome::Fails {
                    self.best = candidate;
                    return true;
                }
            }
        }
        false
    }

    /// The next few candidates that are new and legal. An illegal input must not even be run, since
    /// the reference need not end on it.
    fn next_batch(&mut self, candidates: &mut impl Iterator<Item = Input>) -> Vec<Input> {
        let size = match self.best {
            Input::Text(_) => BATCH_OF_TEXTS,
            Input::Arguments(_) => BATCH_OF_ARGUMENTS,
        };
        let mut batch = Vec::new();
        let mut weight = 0;
        while batch.len() < size && weight < BATCH_WEIGHT && !self.is_spent() {
            let Some(input) = candidates.next() else {
                break;
            };
            let is_new = !self.tried.contains(&input.fingerprint()) && !batch.contains(&input);
            if is_new && self.is_legal(&input) {
                weight += input.weight();
                batch.push(input);
            } else {
                self.weight += input.weight() / REFUSALS_PER_RUN;
            }
        }
        batch
    }

    fn is_legal(&mut self, input: &Input) -> bool {
        if let Ok(None) = self.validator.violation(input) {
            return true;
        }
        self.tried.insert(input.fingerprint());
        // Only a refusal by the validator program counts, since the schema's starts no process.
        let schema = self.problem.schema();
        if schema.is_none_or(|schema| schema.check(input).is_ok()) {
            self.refusals += 1;
        }
        false
    }

    fn is_spent(&self) -> bool {
        self.runs + self.refusals / REFUSALS_PER_RUN >= MAX_RUNS
            || self.weight >= MAX_WEIGHT
            || budget::has_passed(self.deadline)
    }
}

/// Half of `length`, half of that half, and so on down to 1.
fn halves(mut length: usize) -> Vec<usize> {
    let mut pieces = Vec::new();
    while length > 1 {
        length = length.div_ceil(2);
        pieces.push(length);
    }
    pieces
}
