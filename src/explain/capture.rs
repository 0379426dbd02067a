//! Gets a submission's own boards from a separate run with probes in it.
//!
//! The probed program runs on the failing input and on a few small cases, which show how it holds
//! its board. `docs/explanations.md` has the method.

use super::align::{Capture, ProbedRun, align};
use super::calibration::calibrations;
use super::compare::Playthrough;
use crate::execute::{RunOptions, Runner};
use crate::grading::{Attempt, Grader, assess};
use crate::language::BuildMode;
use crate::model::limits::{Limits, MIB};
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::problem::cases::Case;
use crate::sandbox::parallel::in_parallel;
use crate::trace::record::Trace;

const EVENTS: usize = 100_000;
const EVENTS_WHEN_ENDLESS: usize = 30_000;
const MAX_TRACE_BYTES: u64 = 24 * MIB;
const SECONDS: f64 = 3.0;

/// An input, the reference's answer to it, and its boards on the way.
pub struct Solved<'a> {
    pub input: &'a Input,
    pub answer: Value,
    pub reference: Playthrough,
}

/// `original` is how the file itself did on `failing`.
pub fn capture(
    grader: &Grader,
    runner: &Runner,
    failing: Solved,
    original: &Attempt,
    cases: &[Case],
    jobs: usize,
) -> Option<Capture> {
    let is_endless = original.verdict.is_endless();
    let (probed, calibrations) = std::thread::scope(|scope| {
        let calibrations = scope.spawn(|| calibrations(grader, cases));
        (runner.rebuilt(BuildMode::Capture), calibrations.join().unwrap_or_default())
    });
    let probed = probed?;
    let inputs: Vec<Solved> = [failing].into_iter().chain(calibrations).collect();
    let records = in_parallel(&inputs, jobs, |solved| record(grader, &probed, solved, is_endless));
    // Probes that change the answer have changed the program.
    if !is_endless && records[0].as_ref()?.1.answer_digest != original.answer_digest {
        return None;
    }
    let runs = records.into_iter().zip(inputs).map(|(record, Solved { reference, .. })| {
        let (trace, attempt) = record.unwrap_or_default();
        ProbedRun {
            trace: Trace::parse(&trace),
            reference,
            passed: attempt.verdict == Verdict::Accepted,
            answer: attempt.actual.as_ref().and_then(Value::as_int),
            finished: matches!(attempt.verdict, Verdict::Accepted | Verdict::WrongAnswer),
        }
    });
    align(&runs.collect::<Vec<_>>(), is_endless)
}

/// The trace of one probed run, and how it did.
fn record(grader: &Grader, probed: &Runner, solved: &Solved, is_endless: bool) -> Option<(String, Attempt)> {
    let (Solved { input, answer, reference }, program) = (solved, &probed.program);
    let side = (reference.start.height().max(reference.start.width()) + 3).to_string();
    let events = if is_endless { EVENTS_WHEN_ENDLESS } else { EVENTS }.to_string();
    let env = [("JUDGE_TRACE_SIDE", &*side), ("JUDGE_TRACE_EVENTS", &*events), ("JUDGE_TRACE_STOP", "1")];
    let options = RunOptions {
        env: &env[..if is_endless { 3 } else { 2 }],
        limits: Some(Limits { time: SECONDS, memory: program.limits.memory + 128, ..program.limits }),
        keep: Some(MIB as usize),
        ..grader.run_options()
    };
    let run = probed.run(input, options).ok()?;
    let trace = run.folder.read("trace", MAX_TRACE_BYTES).filter(|trace| trace.len() < MAX_TRACE_BYTES as usize)?;
    Some((String::from_utf8(trace).ok()?, assess(grader, program.invocation, run.answer, input, answer)))
}
