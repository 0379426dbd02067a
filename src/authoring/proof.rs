//! Decides whether an edited file is right: on every case in new processes, and on generated inputs.

use std::sync::OnceLock;
use std::time::Duration;

use super::large::rebuilt;
use super::stress::fresh_cases;
use crate::execute::{RunSettings, Runner};
use crate::grading::{Attempt, Grader, TestInput, attempt_until};
use crate::model::error::Result;
use crate::model::verdict::Verdict;
use crate::problem::cases::Case;
use crate::problem::large_cases::LargeCase;

const STRESS_INPUTS: usize = 500;
/// Generators and validators may be programs, which take a process for each input.
const DRAWING_TIME: Duration = Duration::from_millis(1500);

pub struct Prover<'a> {
    grader: &'a Grader<'a>,
    cases: &'a [Case],
    large: &'a [LargeCase],
    jobs: usize,
    fresh: OnceLock<Result<Vec<Case>>>,
}

impl<'a> Prover<'a> {
    pub fn new(
        grader: &'a Grader<'a>,
        cases: &'a [Case],
        large: &'a [LargeCase],
        jobs: usize,
    ) -> Self {
        Self {
            grader,
            cases,
            large,
            jobs,
            fresh: OnceLock::new(),
        }
    }

    /// The generated inputs, with their answers. None where the problem cannot generate.
    pub fn fresh_cases(&self) -> Result<&[Case]> {
        let fresh = self
            .fresh
            .get_or_init(|| fresh_cases(self.grader, STRESS_INPUTS, DRAWING_TIME, self.jobs));
        fresh.as_deref().map_err(Clone::clone)
    }

    /// The first input that it fails. `likely` are tried before all others.
    pub fn counterexample(&self, runner: &Runner, likely: &[Case]) -> Result<Option<Case>> {
        if let Some(case) = self.first_failed(runner, likely, false) {
            return Ok(Some(case));
        }
        match self.first_failed(runner, self.fresh_cases()?, false) {
            None => self.failed_case(runner, true),
            found => Ok(found),
        }
    }

    /// The first of the problem's own cases that it fails.
    pub fn failed_case(&self, runner: &Runner, isolate: bool) -> Result<Option<Case>> {
        let mut found = self.first_failed(runner, self.cases, isolate);
        for large in self.large {
            if found.is_none() {
                found = self.first_failed(runner, &[rebuilt(self.grader, large)?], isolate);
            }
        }
        Ok(found)
    }

    pub fn first_failed(&self, runner: &Runner, cases: &[Case], isolate: bool) -> Option<Case> {
        let tests: Vec<_> = cases
            .iter()
            .map(|it| TestInput {
                input: &it.input,
                expected: it.expected.as_ref(),
            })
            .collect();
        let fails = |attempt: &Attempt| attempt.verdict != Verdict::Accepted;
        let settings = RunSettings {
            isolate,
            ..RunSettings::quiet(self.jobs)
        };
        let attempts = attempt_until(self.grader, runner, &tests, settings, &fails);
        attempts
            .iter()
            .position(fails)
            .map(|index| cases[index].clone())
    }
}
