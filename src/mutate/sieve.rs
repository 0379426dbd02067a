//! A build with many edits in it, and the runs that sort out those which give a wrong answer.

use std::collections::HashMap;
use std::time::Instant;

use super::Edit;
use super::schema::Schema;
use crate::budget;
use crate::build::BuildError;
use crate::execute::{Runner, Switch};
use crate::grading::{Grader, assess};
use crate::language::BuildMode;
use crate::model::error::Result;
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::parallel::in_parallel;

/// More edits in one build would pass the size that Java allows a method.
const MOST_EDITS: usize = 700;
const FEWEST_TO_SPLIT: usize = 24;
/// A compiler reports errors of syntax, of types and of flow in turn.
const MAX_COMPILES: usize = 6;

/// The file itself is run on this much fuel, then on `RUNG` times as much, and so on until it ends.
const LEAST_FUEL: u64 = 2_000;
const RUNG: u64 = 8;
const RUNGS: u32 = 7;
/// An edit may take this many times the fuel that the file did.
const SLACK: u64 = 4;
/// Where the file does not end, the fuel goes by the size of the input.
const FUEL_PER_WEIGHT: u64 = 200;

/// Starting a host costs as much as many runs, so tests are taken several at a time while they stay within these.
const RUNS_AT_ONCE: usize = 1000;
const FUEL_AT_ONCE: u64 = 20_000_000;
/// An input is heavy if it weighs this much when each standing edit has run on it.
const HEAVY: usize = 2_000_000;

#[derive(Clone, Copy)]
pub struct Test<'a> {
    pub input: &'a Input,
    pub expected: &'a Value,
    /// That of the file itself, where it is known.
    pub verdict: Option<Verdict>,
}

/// What the sieves of one file share.
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub grader: &'a Grader<'a>,
    pub original: &'a Runner,
    pub edits: &'a [Edit],
    pub deadline: Instant,
    pub jobs: usize,
    /// Called for each edit, once it has failed or has been set aside.
    pub tick: &'a (dyn Fn() + Sync),
}

pub struct Sieve<'a> {
    trial: Trial<'a>,
    runner: Runner,
    in_host: bool,
    /// The edits that have failed no test so far, as indices into the trial's.
    pub standing: Vec<usize>,
    /// How many have.
    pub fallen: usize,
}

/// How the file does on a test with no edit in force.
#[derive(Clone, Copy, Default)]
struct Control {
    /// Enough to end on, if it ended.
    fuel: Option<u64>,
    passes: bool,
}

impl<'a> Trial<'a> {
    pub fn is_out_of_time(&self) -> bool {
        Instant::now() >= self.deadline
    }

    /// The edits that a switch can choose, in groups that are tried at the same time. The most natural come first.
    pub fn waves(&self) -> Vec<Vec<usize>> {
        let all: Vec<usize> = (0..self.edits.len())
            .filter(|&index| self.edits[index].can_be_switched())
            .collect();
        let count = all.len().div_ceil(MOST_EDITS * self.jobs).max(1);
        all.chunks(all.len().div_ceil(count).max(1))
            .map(Vec::from)
            .collect()
    }

    /// Builds a wave, and does `work` on each build. An edit that does not compile is in none.
    pub fn with_sieves<R: Send>(
        self,
        mut wave: Vec<usize>,
        work: impl Fn(&mut Sieve) -> R + Sync,
    ) -> Result<Vec<(Sieve<'a>, R)>> {
        wave.sort_by_key(|&index| self.edits[index].position());
        let shares = wave.chunks(wave.len().div_ceil(self.jobs).max(4 * FEWEST_TO_SPLIT));
        let sifted = in_parallel(shares, self.jobs, |share| {
            let mut sieves = self.build(share.into())?;
            let built: usize = sieves.iter().map(|it| it.standing.len()).sum();
            (built..share.len()).for_each(|_| (self.tick)());
            let results: Vec<R> = sieves.iter_mut().map(&work).collect();
            Ok(sieves.into_iter().zip(results))
        });
        Ok(sifted
            .into_iter()
            .collect::<Result<Vec<_>>>()?
            .into_iter()
            .flatten()
            .collect())
    }

    /// In one build, or in several if the errors do not show which edit is to blame.
    fn build(self, mut indices: Vec<usize>) -> Result<Vec<Sieve<'a>>> {
        let (source, file) = (
            &self.original.program.source,
            &self.original.program.spec.source_file,
        );
        for _ in 0..MAX_COMPILES {
            if indices.is_empty() || self.is_out_of_time() {
                return Ok(Vec::new());
            }
            let numbered = indices.iter().map(|&index| (index + 1, &self.edits[index]));
            let Some(schema) = Schema::of(source.text(), source.language, numbered) else {
                return Ok(Vec::new());
            };
            let errors = match self.original.edited(&schema.text, BuildMode::Edits, &|it| {
                schema.is_to_blame(it, file)
            }) {
                Ok(runner) => {
                    return Ok(vec![Sieve {
                        trial: self,
                        in_host: runner.has_host(),
                        runner,
                        standing: indices,
                        fallen: 0,
                    }]);
                }
                Err(_) if budget::is_spent() => return Ok(Vec::new()),
                Err(BuildError::Failed(error)) => return Err(error),
                Err(BuildError::Rejected(errors)) => errors.english(),
            };
            let refused = schema.refused(&errors, file);
            if refused.is_empty() {
                break;
            }
            indices.retain(|index| !refused.contains(&(index + 1)));
        }
        if indices.len() < FEWEST_TO_SPLIT {
            return Ok(Vec::new());
        }
        let second = indices.split_off(indices.len() / 2);
        Ok(self
            .build(indices)?
            .into_iter()
            .chain(self.build(second)?)
            .collect())
    }
}

impl Sieve<'_> {
    /// Runs the standing edits on the tests, those that the file fails first. Gives each edit that falls, with the
    /// index of its test. `None` if time ran out, or if this build does not do what the file does.
    pub fn sift(&mut self, tests: &[Test]) -> Option<Vec<(usize, usize)>> {
        let controls = self.faithful_controls(tests)?;
        let mut order: Vec<usize> = (0..tests.len()).collect();
        // A heavy input is slow, so even one that the file fails waits until the light ones have thinned the edits.
        let is_heavy = |index: usize| tests[index].input.weight() * self.standing.len() > HEAVY;
        order.sort_by_key(|&index| {
            (
                is_heavy(index),
                controls[index].passes,
                tests[index].input.weight(),
            )
        });
        let (mut fallen, mut order) = (Vec::new(), &order[..]);
        while !order.is_empty() && !self.standing.is_empty() {
            let (count, done, mut total) = (self.standing.len(), tests.len() - order.len(), 0);
            let fuelled = order
                .iter()
                .map(|&test| (test, fuel_for(test, tests, &controls, self.fallen == 0)));
            let fits = |(_, fuel): &(usize, u64)| {
                total += fuel * count as u64;
                total <= FUEL_AT_ONCE
            };
            // Most edits fall at once, so the batches start small.
            let batch = fuelled
                .clone()
                .take((RUNS_AT_ONCE / count).min(3 * done))
                .take_while(fits)
                .count()
                .max(1);
            let runs: Vec<(usize, usize, u64)> = fuelled
                .take(batch)
                .flat_map(|(test, fuel)| {
                    self.standing.iter().map(move |edit| (test, edit + 1, fuel))
                })
                .collect();
            let mut checked = 0;
            while checked < runs.len() {
                let passes =
                    Some(self.run(tests, &runs[checked..])).filter(|passes| !passes.is_empty())?;
                for (&(test, number, _), passed) in runs[checked..].iter().zip(&passes) {
                    if let Some(at) = self
                        .standing
                        .iter()
                        .position(|edit| edit + 1 == number && *passed != Some(true))
                    {
                        fallen.push((self.standing.remove(at), test));
                        self.fallen += 1;
                        (self.trial.tick)();
                    }
                }
                checked += passes.len();
            }
            order = &order[batch..];
        }
        Some(fallen)
    }

    /// Leaves the host if the file does not work there.
    fn faithful_controls(&mut self, tests: &[Test]) -> Option<Vec<Control>> {
        let has = |verdict| tests.iter().any(|test| test.verdict == Some(verdict));
        let is_faithful = |controls: &Vec<Control>| match () {
            () if has(Verdict::Accepted) => controls.iter().any(|it| it.passes),
            () => !has(Verdict::WrongAnswer) || controls.iter().any(|it| it.fuel.is_some()),
        };
        let controls = Some(self.controls(tests)?).filter(is_faithful);
        if controls.is_none() && std::mem::take(&mut self.in_host) {
            self.faithful_controls(tests)
        } else {
            controls
        }
    }

    fn controls(&self, tests: &[Test]) -> Option<Vec<Control>> {
        let mut controls = vec![Control::default(); tests.len()];
        for rung in 0..RUNGS {
            let fuel = LEAST_FUEL * RUNG.pow(rung);
            let may_end = |index: usize| match tests[index].verdict {
                Some(verdict) => {
                    matches!(verdict, Verdict::Accepted | Verdict::WrongAnswer) || rung == 0
                }
                None => rung <= 1,
            };
            let open =
                (0..tests.len()).filter(|&index| controls[index].fuel.is_none() && may_end(index));
            let runs: Vec<(usize, usize, u64)> = open.map(|index| (index, 0, fuel)).collect();
            let mut passes = Vec::new();
            while passes.len() < runs.len() {
                passes.extend(
                    Some(self.run(tests, &runs[passes.len()..])).filter(|more| !more.is_empty())?,
                );
            }
            for (&(index, ..), passed) in runs.iter().zip(passes) {
                controls[index] = Control {
                    fuel: passed.map(|_| fuel),
                    passes: passed == Some(true),
                };
            }
        }
        Some(controls)
    }

    /// For the first of `runs`, each a test, an edit's number and its fuel: whether its answer is right, if it gave one.
    fn run(&self, tests: &[Test], runs: &[(usize, usize, u64)]) -> Vec<Option<bool>> {
        let Trial {
            grader, deadline, ..
        } = self.trial;
        let switched: Vec<_> = runs
            .iter()
            .map(|&(test, edit, fuel)| (tests[test].input, Switch { edit, fuel }))
            .collect();
        let answers =
            self.runner
                .run_switched(&switched, self.in_host, grader.run_options(), deadline);
        // Most edits give one of a few answers, and a checker may be a program.
        let mut known = HashMap::new();
        let is_right = |(answer, &(index, ..)): (Option<Value>, &(usize, usize, u64))| {
            let (
                answer,
                Test {
                    input, expected, ..
                },
            ) = (answer?, tests[index]);
            Some(*known.entry((index, answer.digest())).or_insert_with(|| {
                assess(
                    grader,
                    self.runner.program.invocation,
                    Ok(answer),
                    input,
                    expected,
                )
                .verdict
                    == Verdict::Accepted
            }))
        };
        let passes = answers.into_iter().zip(runs).map(is_right).collect();
        // A run that the budget cut short says nothing about its edit.
        if budget::is_spent() {
            Vec::new()
        } else {
            passes
        }
    }
}

fn fuel_for(test: usize, tests: &[Test], controls: &[Control], is_first: bool) -> u64 {
    let weight = tests[test].input.weight();
    if let Some(fuel) = controls[test].fuel.filter(|_| controls[test].passes) {
        return SLACK * fuel;
    }
    // A wrong run may have ended early, so it says only how much a right one needs at least.
    let lighter = tests
        .iter()
        .zip(controls)
        .filter(|(other, _)| other.input.weight() <= weight);
    let seen = lighter
        .filter_map(|(_, control)| control.fuel)
        .max()
        .unwrap_or(0);
    // Most edits of an endless file are endless too, and all of them run on the first test.
    let is_endless = is_first
        && tests
            .iter()
            .any(|it| it.verdict.is_some_and(Verdict::is_endless));
    let margin = if is_endless || controls[test].fuel.is_some() {
        1
    } else {
        RUNG
    };
    (SLACK * seen).max(margin * (LEAST_FUEL + FUEL_PER_WEIGHT * weight as u64))
}
