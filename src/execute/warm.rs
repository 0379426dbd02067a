//! When a warm host may be used, and which of its answers count. A host runs many inputs in one
//! process, and may only find sooner what a new process for each would find.
//!
//! A host gets less than the limits of a single case for its whole batch, so every case that it
//! finishes is well inside them. A case that meets a limit, or comes near one, gets no answer here:
//! the caller runs it in a new process.

use super::RunOptions;
use super::host::{self, HostAnswer, HostRequest};
use crate::build::Program;
use crate::model::limits::Limits;
use crate::model::value::Input;
use crate::parallel::in_parallel;

/// With fewer inputs than this, starting a host saves no time.
const FEWEST_PER_HOST: usize = 2;
/// A host that ran out of time is followed by another only if it got through this many inputs.
const FEWEST_TO_GO_ON: usize = 3;
/// Hosts run side by side only if each gets this many inputs, since each pays for a start-up.
const FEWEST_TO_SHARE: usize = 24;

/// Under tighter limits, a runtime's start-up alone could decide a verdict.
const TIGHTEST: Limits = Limits {
    time: 0.5,
    memory: 96,
    output: 2,
};

/// A new process runs cold code, which may be this many times slower than a host's warm code.
const COLD_SLOWDOWN: f64 = 4.0;

/// A host gets this many CPU seconds at least, unless that is over half of one case's limit.
const SHORTEST_LIFE: f64 = 1.0;

/// The most inputs, and the most weight of input, in one window. A larger window starts fewer
/// hosts, but holds more answers in memory and wastes more runs after a failure.
const WINDOW_INPUTS: usize = 512;
const WINDOW_WEIGHT: usize = 2_000_000;

/// The first of `inputs`, as many as should be given to hosts at once. It is at least one.
pub fn next_window<'a>(inputs: impl Iterator<Item = &'a Input>) -> Vec<&'a Input> {
    let mut window = Vec::new();
    let mut weight = 0;
    for input in inputs.take(WINDOW_INPUTS) {
        window.push(input);
        weight += input.weight();
        if weight >= WINDOW_WEIGHT {
            break;
        }
    }
    window
}

/// Why `program` gets no host for this number of inputs, in words for the debug log.
pub fn refusal(program: &Program, inputs: usize) -> Option<&'static str> {
    let limits = program.limits;
    if program.spec.host.is_empty() {
        Some("its language has none, or the file names something that a host cannot keep apart")
    } else if limits.time < TIGHTEST.time
        || limits.memory < TIGHTEST.memory
        || limits.output < TIGHTEST.output
    {
        Some("under limits this tight, start-up alone could decide a verdict")
    } else if inputs < FEWEST_PER_HOST {
        Some("there are too few inputs to save any time")
    } else {
        None
    }
}

/// For each of the first inputs, what a host found, if anything. The others are left for new hosts,
/// since these have used up their time on many short cases. At most `jobs` hosts run at once.
pub fn run(
    program: &Program,
    inputs: &[&Input],
    jobs: usize,
    options: RunOptions,
) -> Vec<Option<HostAnswer>> {
    let hosts = jobs.min(inputs.len() / FEWEST_TO_SHARE).max(1);
    // The inputs are dealt out like cards, since the large ones tend to come together.
    let mut shares = in_parallel(0..hosts, hosts, |host| {
        let share = inputs.iter().copied().skip(host).step_by(hosts);
        run_share(program, share, options).into_iter()
    });
    let answers: Vec<_> = (0..inputs.len())
        .map_while(|index| shares[index % hosts].next())
        .collect();
    if answers.iter().any(Option::is_none) {
        log::debug!(
            "a warm host answered only {} of {} inputs of {}: a new process decides any input \
             that did not end cleanly, well inside the limits",
            answers.iter().flatten().count(),
            answers.len(),
            program.source.name
        );
    }
    answers
}

/// Runs one host. It gives fewer answers than there are `inputs` only if another host should go on.
fn run_share<'a>(
    program: &Program,
    inputs: impl Iterator<Item = &'a Input>,
    options: RunOptions,
) -> Vec<Option<HostAnswer>> {
    // No answer counts beyond this share of the limit, but a host needs some time to earn its start.
    let time = (program.limits.time / COLD_SLOWDOWN).max(SHORTEST_LIFE);
    let limits = Limits {
        time: time.min(program.limits.time / 2.0),
        memory: program.limits.memory * 3 / 4,
        output: program.limits.output / 2,
    };
    let is_well_inside = |answer: &HostAnswer| {
        answer.cpu_ms * COLD_SLOWDOWN < program.limits.time * 1000.0
            && answer.memory_kib < limits.memory * 1024
    };
    let request = |input| HostRequest {
        input,
        switch: None,
    };
    let requests: Vec<HostRequest> = inputs.map(request).collect();
    let Some(served) = host::serve(program, &requests, limits, options) else {
        return vec![None; requests.len()];
    };
    let mut answers = served.answers;
    let mut useful_seconds = 0.0;
    for answer in &mut answers {
        answer.take_if(|answer| !is_well_inside(answer));
        useful_seconds += answer.as_ref().map_or(0.0, |answer| answer.cpu_ms / 1000.0);
    }
    let count = answers.len();
    if count < requests.len() && (count < FEWEST_TO_GO_ON || useful_seconds <= limits.time / 2.0) {
        let (name, ending) = (&program.source.name, served.ending);
        log::debug!("{name} leaves its warm host, which ended after {count} inputs: {ending:?}");
        answers.resize(requests.len(), None);
    }
    answers
}
