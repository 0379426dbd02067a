//! Runs the edits of one build on tests, and drops each edit at the first test that it fails.
//!
//! An edit may never end, and waiting out a time limit for each would be slow. So a run gets *fuel*: a number
//! of loop turns and calls. How much is enough is learnt from *control* runs, with no edit in force.
//! A sieve only saves work: what it lets through is proved in a build of its own.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::trial::{EditTrial, EditedBuild};
use crate::budget;
use crate::execute::{Runner, Switch};
use crate::grading::assess;
use crate::model::error::Result;
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::parallel::in_parallel;

/// A control run starts on this much fuel, and is repeated on `FUEL_GROWTH` times as much until it ends.
const LEAST_FUEL: u64 = 2_000;
const FUEL_GROWTH: u64 = 8;
const MAX_CONTROL_RUNS: u32 = 7;
/// An edit may take this many times the fuel that the file did. More would let slower mends through, and
/// make each endless edit cost more.
const SLACK: u64 = 4;
/// Where the file gives no measure, the fuel goes by the size of the input.
const FUEL_PER_WEIGHT: u64 = 200;

/// Starting a host costs as much as many runs, so a batch takes several tests while it stays within these.
const MAX_RUNS_PER_BATCH: usize = 1000;
const MAX_FUEL_PER_BATCH: u64 = 20_000_000;
/// Most edits fail the first tests, so a batch has at most this many times the tests that came before it.
const BATCH_GROWTH: usize = 3;
/// An input is heavy if its weight, times the edits that must read it, is more than this.
const HEAVY: usize = 2_000_000;
/// Edits are scored on every test and not dropped, so only on inputs up to this weight.
const MAX_SCORED_WEIGHT: usize = 600;

/// An input, and the answer that an edit must give for it.
#[derive(Clone, Copy)]
pub struct SieveTest<'a> {
    pub input: &'a Input,
    pub expected: &'a Value,
    /// The verdict of the file with no edit, where it is known.
    pub verdict: Option<Verdict>,
}

/// One build, and how its edits have fared.
pub struct Sieve<'a> {
    trial: EditTrial<'a>,
    runner: Runner,
    /// Whether the runs share a warm host, and do not each start a process.
    in_host: bool,
    /// The edits that have failed no test so far, as indices into the trial's edits.
    pub standing: Vec<usize>,
    /// How many edits have failed a test.
    pub fallen: usize,
    /// The edits that have passed a test which the file fails.
    pub helpful: BTreeSet<usize>,
}

/// One run of a build.
#[derive(Clone, Copy)]
struct SieveRun {
    /// An index into the tests.
    test: usize,
    /// An index into the trial's edits, or `None` for a control run.
    edit: Option<usize>,
    fuel: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum SieveAnswer {
    Right,
    Wrong,
    /// The run crashed or used up its fuel.
    Missing,
}

/// How the file does on a test with no edit in force.
#[derive(Clone, Copy, Default)]
struct ControlRun {
    /// An amount of fuel on which the file gave an answer, if it ever did.
    fuel: Option<u64>,
    passes: bool,
}

impl<'a> EditTrial<'a> {
    /// Builds a wave in parallel, and does `work` on a sieve for each build.
    pub fn with_sieves<R: Send>(
        self,
        wave: Vec<usize>,
        work: impl Fn(&mut Sieve) -> R + Sync,
    ) -> Result<Vec<(Sieve<'a>, R)>> {
        let work_on_share = |share: Vec<usize>| -> Result<Vec<(Sieve<'a>, R)>> {
            let count = share.len();
            let builds = self.build(share)?;
            let built: usize = builds.iter().map(|build| build.edits.len()).sum();
            for _ in built..count {
                (self.tick)();
            }
            let mut done = Vec::new();
            for build in builds {
                let mut sieve = Sieve::new(self, build);
                let result = work(&mut sieve);
                done.push((sieve, result));
            }
            Ok(done)
        };
        let mut all = Vec::new();
        for done in in_parallel(self.shares(wave), self.jobs, work_on_share) {
            all.extend(done?);
        }
        Ok(all)
    }
}

impl<'a> Sieve<'a> {
    fn new(trial: EditTrial<'a>, build: EditedBuild) -> Self {
        Self {
            trial,
            in_host: build.runner.has_host(),
            runner: build.runner,
            standing: build.edits,
            fallen: 0,
            helpful: BTreeSet::new(),
        }
    }

    /// Runs the standing edits on the tests. Gives each edit that falls, with the index of the test that it
    /// failed. `None` if time ran out, or if this build does not do what the file does.
    pub fn sift(&mut self, tests: &[SieveTest]) -> Option<Vec<(usize, usize)>> {
        let controls = self.faithful_controls(tests)?;
        // A test that the file fails drops the most edits, so it comes first. But a heavy input is slow,
        // and waits until the light ones have thinned the edits.
        let mut order: Vec<usize> = (0..tests.len()).collect();
        order.sort_by_key(|&test| {
            let weight = tests[test].input.weight();
            let is_heavy = weight * self.standing.len() > HEAVY;
            (is_heavy, controls[test].passes, weight)
        });
        let mut fallen = Vec::new();
        let mut done = 0;
        while done < order.len() && !self.standing.is_empty() {
            let fuel_of = |test| fuel_for(test, tests, &controls, self.fallen > 0);
            let batch = self.next_batch(&order[done..], done, fuel_of);
            done += batch.len() / self.standing.len();
            let mut waiting = &batch[..];
            while !waiting.is_empty() {
                let answers = self.run(tests, waiting)?;
                for (run, answer) in waiting.iter().zip(&answers) {
                    if *answer != SieveAnswer::Right {
                        fallen.extend(self.drop_edit(run));
                    } else if !controls[run.test].passes {
                        self.helpful.extend(run.edit);
                    }
                }
                waiting = &waiting[answers.len()..];
            }
        }
        Some(fallen)
    }

    /// Each of the `helpful` edits that passes more of the tests than the file does, with how many more.
    /// Heavy tests are left out. `None` as for [`Self::sift`].
    pub fn gains(&mut self, tests: &[SieveTest]) -> Option<Vec<(usize, usize)>> {
        let mut tests = tests.to_vec();
        tests.retain(|test| test.input.weight() <= MAX_SCORED_WEIGHT);
        let controls = self.faithful_controls(&tests)?;
        let mut runs = Vec::new();
        for test in 0..tests.len() {
            let fuel = fuel_for(test, &tests, &controls, true);
            for edit in self.helpful.iter().copied().map(Some) {
                runs.push(SieveRun { test, edit, fuel });
            }
        }
        let mut passes: BTreeMap<usize, usize> = BTreeMap::new();
        for (run, answer) in runs.iter().zip(self.run_all(&tests, &runs)?) {
            *passes.entry(run.edit?).or_default() += usize::from(answer == SieveAnswer::Right);
        }
        let before = controls.iter().filter(|control| control.passes).count();
        let better = passes.into_iter().filter(|&(_, count)| count > before);
        Some(better.map(|(edit, count)| (edit, count - before)).collect())
    }

    /// A run of each standing edit on each of the first few `waiting` tests, of which there is at least one.
    fn next_batch(
        &self,
        waiting: &[usize],
        tests_done: usize,
        fuel_of: impl Fn(usize) -> u64,
    ) -> Vec<SieveRun> {
        let edits = self.standing.len();
        let max_tests = (MAX_RUNS_PER_BATCH / edits).min(BATCH_GROWTH * tests_done);
        let mut batch = Vec::new();
        let mut total_fuel = 0;
        for &test in waiting.iter().take(max_tests.max(1)) {
            let fuel = fuel_of(test);
            total_fuel += fuel * edits as u64;
            if total_fuel > MAX_FUEL_PER_BATCH && !batch.is_empty() {
                break;
            }
            for edit in self.standing.iter().copied().map(Some) {
                batch.push(SieveRun { test, edit, fuel });
            }
        }
        batch
    }

    /// Drops the edit of a failed run, and gives it with the run's test. `None` if it had fallen already.
    fn drop_edit(&mut self, run: &SieveRun) -> Option<(usize, usize)> {
        let edit = run.edit?;
        let place = self.standing.iter().position(|&other| other == edit)?;
        self.standing.remove(place);
        self.fallen += 1;
        (self.trial.tick)();
        Some((edit, run.test))
    }

    /// The control runs, if they show that the build behaves as the file does. Where it does not in a host,
    /// the sieve leaves the host and tries again.
    fn faithful_controls(&mut self, tests: &[SieveTest]) -> Option<Vec<ControlRun>> {
        let controls = self.controls(tests)?;
        let file_had = |verdict| tests.iter().any(|test| test.verdict == Some(verdict));
        let is_faithful = if file_had(Verdict::Accepted) {
            controls.iter().any(|control| control.passes)
        } else {
            !file_had(Verdict::WrongAnswer) || controls.iter().any(|control| control.fuel.is_some())
        };
        if is_faithful {
            return Some(controls);
        }
        if !self.in_host {
            log::debug!(
                "A build of edits is set aside, since with no edit it does not act as the file does"
            );
            return None;
        }
        log::debug!("A build of edits leaves its host, where it does not act as the file does");
        self.in_host = false;
        self.faithful_controls(tests)
    }

    /// A control run for each test. `None` if time ran out.
    fn controls(&self, tests: &[SieveTest]) -> Option<Vec<ControlRun>> {
        let mut controls = vec![ControlRun::default(); tests.len()];
        for attempt in 0..MAX_CONTROL_RUNS {
            let fuel = LEAST_FUEL * FUEL_GROWTH.pow(attempt);
            let mut runs = Vec::new();
            for (test, control) in controls.iter().enumerate() {
                // More fuel is worth giving only while the file may be expected to end.
                let is_worth_a_run = match tests[test].verdict {
                    Some(Verdict::Accepted | Verdict::WrongAnswer) => true,
                    Some(_) => attempt == 0,
                    None => attempt <= 1,
                };
                if control.fuel.is_none() && is_worth_a_run {
                    let edit = None;
                    runs.push(SieveRun { test, edit, fuel });
                }
            }
            for (run, answer) in runs.iter().zip(self.run_all(tests, &runs)?) {
                controls[run.test] = ControlRun {
                    fuel: (answer != SieveAnswer::Missing).then_some(fuel),
                    passes: answer == SieveAnswer::Right,
                };
            }
        }
        Some(controls)
    }

    /// The answers of all the `runs`. `None` if time ran out.
    fn run_all(&self, tests: &[SieveTest], runs: &[SieveRun]) -> Option<Vec<SieveAnswer>> {
        let mut answers = Vec::new();
        while answers.len() < runs.len() {
            answers.extend(self.run(tests, &runs[answers.len()..])?);
        }
        Some(answers)
    }

    /// The answers of the first of the `runs`: at least one, and perhaps not all. `None` if time ran out.
    fn run(&self, tests: &[SieveTest], runs: &[SieveRun]) -> Option<Vec<SieveAnswer>> {
        let grader = self.trial.grader;
        let mut switched = Vec::new();
        for &SieveRun { test, edit, fuel } in runs {
            let edit = edit.map_or(0, |index| index + 1);
            switched.push((tests[test].input, Switch { edit, fuel }));
        }
        let options = grader.run_options();
        let values =
            self.runner
                .run_switched(&switched, self.in_host, options, self.trial.deadline);
        // Most edits give one of a few values, and a checker may be a program, so each value is checked once.
        let mut checked = HashMap::new();
        let mut answers = Vec::new();
        for (value, run) in values.into_iter().zip(runs) {
            answers.push(match value {
                None => SieveAnswer::Missing,
                Some(value) => *checked
                    .entry((run.test, value.digest()))
                    .or_insert_with(|| self.check(value, &tests[run.test])),
            });
        }
        // A run that the budget cut short says nothing about its edit.
        if answers.is_empty() || budget::is_spent() {
            return None;
        }
        Some(answers)
    }

    fn check(&self, value: Value, test: &SieveTest) -> SieveAnswer {
        let grader = self.trial.grader;
        let invocation = self.runner.program.invocation;
        match assess(grader, invocation, Ok(value), test.input, test.expected).verdict {
            Verdict::Accepted => SieveAnswer::Right,
            _ => SieveAnswer::Wrong,
        }
    }
}

/// The fuel that an edit gets on one test. `is_thinned` says whether any edit has fallen yet.
fn fuel_for(test: usize, tests: &[SieveTest], controls: &[ControlRun], is_thinned: bool) -> u64 {
    let control = controls[test];
    if let Some(fuel) = control.fuel
        && control.passes
    {
        return SLACK * fuel;
    }
    // A wrong run may have ended early, so the runs on inputs no heavier than this only set a minimum.
    let weight = tests[test].input.weight();
    let mut most_seen = 0;
    for (other, control) in tests.iter().zip(controls) {
        if other.input.weight() <= weight {
            most_seen = most_seen.max(control.fuel.unwrap_or(0));
        }
    }
    let mut by_weight = LEAST_FUEL + FUEL_PER_WEIGHT * weight as u64;
    // With no measure, the guess is generous. But most edits of an endless file are endless too, and it
    // would be slow to be generous to all of them.
    let is_endless = |test: &SieveTest| test.verdict.is_some_and(Verdict::is_endless);
    if control.fuel.is_none() && (is_thinned || !tests.iter().any(is_endless)) {
        by_weight *= FUEL_GROWTH;
    }
    by_weight.max(SLACK * most_seen)
}
