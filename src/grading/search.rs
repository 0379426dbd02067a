//! Looks for a smaller input that still fails, whatever the caller means by failing.

use std::collections::HashSet;
use std::time::Instant;

use super::Validator;
use crate::budget;
use crate::model::value::Input;
use crate::problem::Problem;
use crate::schema::Schema;
use crate::schema::infer;
use crate::schema::shrink::Shrinker;

/// Only `--seconds` makes time count. These limits are in runs and in input, so the result is the same every time.
const MAX_RUNS: usize = 400;
const MAX_WEIGHT: usize = 20_000_000;
const RUNS_PER_COSTLY_ONE: usize = 200;
/// A candidate that is not run still costs something: this many count as one that is.
const REFUSALS_PER_RUN: usize = 4;

/// A function's candidates share a warm host, where each text takes a process.
const BATCH_OF_ARGUMENTS: usize = 32;
const BATCH_OF_TEXTS: usize = 4;
const BATCH_WEIGHT: usize = 100_000;

/// How many legal substitutions are tried before cutting gets its turn again.
const MAX_SUBSTITUTIONS: usize = 64;

/// A board of more cells is worth the slower passes.
const SMALL_ENOUGH: usize = 16;
/// So is a text of at most this many bytes.
const SHORT_TEXT: usize = 200;

/// What became of a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    /// It fails as the starting input does.
    Fails,
    /// It passes, or fails in another way.
    Differs,
    /// It had to be stopped, or took seconds to differ.
    Costly,
}

/// Is given candidates, and says what became of each in order. It may stop after any that it has tried,
/// and must after one that `Fails`, which becomes the best input so far.
pub type Run<'a> = &'a mut dyn FnMut(&[&Input]) -> Vec<Trial>;

/// The smallest input found that fails, or `None` if none is smaller than `start`.
///
/// Every candidate has passed `validator`. That makes it legal only if the problem's rules are complete.
/// Without a schema the shape is inferred, for which `others` are further inputs of the problem.
pub fn search(
    problem: &Problem,
    validator: &Validator,
    start: &Input,
    others: &[&Input],
    run: Run,
) -> Option<Input> {
    let schemas = problem.schema().map_or_else(
        || infer::schemas(start, others),
        |schema| vec![infer::with_sizes(schema, start)],
    );
    let tried = HashSet::from([start.fingerprint()]);
    let deadline = budget::halfway();
    let mut search = Search {
        problem,
        validator,
        run,
        best: start.clone(),
        tried,
        runs: 0,
        refusals: 0,
        weight: 0,
        deadline,
    };
    loop {
        let mut progress = false;
        schemas
            .iter()
            .for_each(|schema| progress |= search.cut(schema));
        schemas
            .iter()
            .for_each(|schema| progress |= search.substitute(schema));
        if !progress
            && !schemas
                .first()
                .is_some_and(|schema| search.try_harder(schema))
        {
            return Some(search.best).filter(|best| best != start);
        }
    }
}

struct Search<'a, 'r> {
    problem: &'a Problem,
    validator: &'a Validator<'a>,
    run: Run<'r>,
    best: Input,
    tried: HashSet<blake3::Hash>,
    runs: usize,
    refusals: usize,
    weight: usize,
    deadline: Option<Instant>,
}

impl Search<'_, '_> {
    /// Removes halves, then ever smaller pieces: of the tests, and then along each axis in turn.
    fn cut(&mut self, schema: &Schema) -> bool {
        let (mut shrinker, mut progress) = (Shrinker::new(schema, &self.best), false);
        for piece in halves(shrinker.test_count()) {
            while self.adopt(shrinker.test_cuts(piece), usize::MAX) {
                (shrinker, progress) = (Shrinker::new(schema, &self.best), true);
            }
        }
        let lengths = shrinker.lengths();
        for piece in halves(lengths.iter().copied().max().unwrap_or(0)) {
            for axis in 0..lengths.len() {
                while self.adopt(
                    shrinker
                        .cuts(axis, piece)
                        .take(MAX_WEIGHT / 4 / self.best.weight().max(1) + 1),
                    usize::MAX,
                ) {
                    (shrinker, progress) = (Shrinker::new(schema, &self.best), true);
                }
            }
        }
        progress
    }

    fn substitute(&mut self, schema: &Schema) -> bool {
        let mut progress = false;
        while self.adopt(
            Shrinker::new(schema, &self.best).substitutions(false),
            MAX_SUBSTITUTIONS,
        ) {
            progress = true;
        }
        progress
    }

    /// Where no single cut keeps the failure, two at once may, or one changed cell may free them.
    fn try_harder(&mut self, schema: &Schema) -> bool {
        let cells = self
            .problem
            .start_board(&self.best)
            .map_or(0, |board| board.cells().count());
        let is_short_text = matches!(&self.best, Input::Text(text) if text.len() <= SHORT_TEXT);
        if !(SMALL_ENOUGH + 1..=100).contains(&cells) && !is_short_text {
            return false;
        }
        let single_cuts = |input: &Input| {
            let shrinker = Shrinker::new(schema, input);
            (0..shrinker.lengths().len())
                .flat_map(|axis| shrinker.cuts(axis, 1))
                .collect::<Vec<_>>()
        };
        self.adopt(
            single_cuts(&self.best).iter().flat_map(single_cuts),
            usize::MAX,
        ) || self.adopt(
            Shrinker::new(schema, &self.best).substitutions(true),
            usize::MAX,
        )
    }

    /// Takes the first candidate that fails, having run at most `most`.
    fn adopt(&mut self, mut candidates: impl Iterator<Item = Input>, most: usize) -> bool {
        let limit = self.runs.saturating_add(most);
        while self.runs < limit {
            let mut batch = self.next_batch(&mut candidates);
            let trials = if batch.is_empty() {
                return false;
            } else {
                (self.run)(&batch.iter().collect::<Vec<_>>())
            };
            for (index, trial) in trials.into_iter().enumerate().take(batch.len()) {
                self.tried.insert(batch[index].fingerprint());
                self.runs += if trial == Trial::Costly {
                    RUNS_PER_COSTLY_ONE
                } else {
                    1
                };
                self.weight += batch[index].weight();
                if trial == Trial::Fails {
                    self.best = batch.swap_remove(index);
                    return true;
                }
            }
        }
        false
    }

    /// The next few that are new and legal. An illegal input must not even be run: the reference need not end on it.
    fn next_batch(&mut self, candidates: &mut impl Iterator<Item = Input>) -> Vec<Input> {
        let size = if matches!(self.best, Input::Text(_)) {
            BATCH_OF_TEXTS
        } else {
            BATCH_OF_ARGUMENTS
        };
        let (mut batch, mut weight) = (Vec::new(), 0);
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
        let is_legal = matches!(self.validator.violation(input), Ok(None));
        if !is_legal {
            self.tried.insert(input.fingerprint());
            // A schema's own refusal starts no process.
            self.refusals += usize::from(
                self.problem
                    .schema()
                    .is_none_or(|schema| schema.check(input).is_ok()),
            );
        }
        is_legal
    }

    fn is_spent(&self) -> bool {
        self.runs + self.refusals / REFUSALS_PER_RUN >= MAX_RUNS
            || self.weight >= MAX_WEIGHT
            || budget::has_passed(self.deadline)
    }
}

/// Half of `length`, half of that, and so on down to 1.
fn halves(length: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(length), |&piece| {
        (piece > 1).then(|| piece.div_ceil(2))
    })
    .skip(1)
}
