//! Runs a build that has many edits written into it, of which a [`Switch`] turns one on.
//!
//! These answers decide no verdict. They only pick out the edits that are worth a build of their own.

use std::time::Instant;

use super::host::{self, HostRequest, Switch};
use super::{RunOptions, Runner};
use crate::model::limits::Limits;
use crate::model::value::{Input, Value};
use crate::sandbox::{Ending, Limit};

/// A switch's fuel stops endless loops, so time only stops an edit that stalls in one statement.
const SECONDS: f64 = 1.5;
/// The answers of a whole batch count as its host's output.
const OUTPUT_MIB: u64 = 16;
/// The inputs of the runs that a host does not reach are written out in vain, so a batch is bounded.
const MOST_AT_ONCE: usize = 2000;

impl Runner {
    /// Whether [`Self::run_switched`] can use a warm host, which runs many inputs in one process.
    pub fn has_host(&self) -> bool {
        !self.program.spec.host.is_empty() && self.local_files().is_none()
    }

    /// Makes some of `runs`, from the first, and gives the answer of each, or `None` where it failed.
    /// It makes at least one run before the `deadline`, and none after it.
    pub fn run_switched(
        &self,
        runs: &[(&Input, Switch)],
        in_host: bool,
        options: RunOptions,
        deadline: Instant,
    ) -> Vec<Option<Value>> {
        if runs.is_empty() || Instant::now() >= deadline {
            return Vec::new();
        }
        let limits = Limits {
            time: SECONDS,
            output: OUTPUT_MIB,
            ..self.program.limits
        };
        if !in_host {
            let (input, switch) = runs[0];
            let options = RunOptions {
                env: &[("JUDGE_EDIT", &switch.to_string())],
                limits: Some(limits),
                ..options
            };
            let run = self.run(input, options).ok();
            return vec![run.and_then(|run| run.answer.ok())];
        }

        let mut requests = Vec::new();
        for &(input, switch) in runs.iter().take(MOST_AT_ONCE) {
            let switch = Some(switch);
            requests.push(HostRequest { input, switch });
        }
        let Some(served) = host::serve(&self.program, &requests, limits, options) else {
            return vec![None];
        };
        let answers = served.answers.into_iter();
        let mut answers: Vec<_> = answers.map(|hosted| hosted?.answer.ok()).collect();
        // The run in which the host ended has failed, unless earlier runs used up the batch's limit.
        let met_shared_limit = matches!(
            served.ending,
            Ending::Exceeded(Limit::CpuTime | Limit::WallTime | Limit::Output)
        );
        if answers.len() < requests.len() && (answers.is_empty() || !met_shared_limit) {
            answers.push(None);
        }
        answers
    }
}
