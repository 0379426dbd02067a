//! Runs a build that has many edits in it. Its answers only pick out the edits that are worth a build of their own.

use std::fmt;
use std::time::Instant;

use super::warm::{self, Request, Served};
use super::{RunOptions, Runner};
use crate::model::limits::Limits;
use crate::model::value::{Input, Value};
use crate::sandbox::{Ending, Limit};

/// Fuel stops the endless loops, so this is only for an edit that makes one statement take for ever.
const SECONDS: f64 = 1.5;
const OUTPUT_MIB: u64 = 16;
const MOST_AT_ONCE: usize = 2000;

/// Which edit is in force in a run, and how many turns of loops and calls that may take.
#[derive(Clone, Copy)]
pub struct Switch {
    pub edit: usize,
    pub fuel: u64,
}

impl fmt::Display for Switch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.edit, self.fuel)
    }
}

impl Runner {
    pub fn has_host(&self) -> bool {
        !self.program.spec.host.is_empty() && self.local_files().is_none()
    }

    /// The answers of the first of `runs`: at least one, unless it is past the `deadline`.
    pub fn run_switched(
        &self,
        runs: &[(&Input, Switch)],
        in_host: bool,
        options: RunOptions,
        deadline: Instant,
    ) -> Vec<Option<Value>> {
        let Some(&(input, switch)) = runs.first().filter(|_| Instant::now() < deadline) else {
            return Vec::new();
        };
        let limits = Limits {
            time: SECONDS,
            output: OUTPUT_MIB,
            ..self.program.limits
        };
        if !in_host {
            let options = RunOptions {
                env: &[("JUDGE_EDIT", &switch.to_string())],
                limits: Some(limits),
                ..options
            };
            return vec![
                self.run(input, options)
                    .ok()
                    .and_then(|run| run.answer.ok()),
            ];
        }
        let requests = runs
            .iter()
            .take(MOST_AT_ONCE)
            .map(|&(input, switch)| Request {
                input,
                edit: Some(switch),
            });
        let requests: Vec<Request> = requests.collect();
        let Some(Served { answers, ending }) =
            warm::serve(&self.program, &requests, limits, options)
        else {
            return vec![None];
        };
        let mut answers: Vec<_> = answers
            .into_iter()
            .map(|found| found?.answer.ok())
            .collect();
        // The time and the output are the whole batch's, so the run that met their limits need not be to blame.
        let may_be_innocent = !answers.is_empty()
            && matches!(
                ending,
                Ending::Exceeded(Limit::CpuTime | Limit::WallTime | Limit::Output)
            );
        if answers.len() < requests.len() && !may_be_innocent {
            answers.push(None);
        }
        answers
    }
}
