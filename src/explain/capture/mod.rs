//! Gets a submission's own boards from a separate run with probes in it.
//!
//! The probed program runs on the failing input and on a few small cases, which show how it holds
//! its board. `docs/explanations.md` has the method.

mod account;
mod calibration;
mod cells;
mod lines;
mod reading;
mod rounds;
mod trace;
mod view;

use super::Failing;
use super::compare::{Comparison, Game};
use crate::language::Purpose;
use crate::model::board::{Board, Frame};
use crate::model::explanation::Finding;
use crate::model::limits::{Limits, MIB};
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::problem::cases::Case;
use crate::runner::{Exam, Program, RunOptions, in_parallel};
use account::Sample;
use calibration::calibrations;
use trace::Trace;

const EVENTS: usize = 100_000;
const EVENTS_WHEN_ENDLESS: usize = 30_000;
const MAX_TRACE_BYTES: u64 = 24 * MIB;
const SECONDS: f64 = 3.0;

pub struct Reading {
    pub variable: String,
    pub frames: Vec<Frame>,
    pub comparison: Comparison,
    pub lines: Vec<usize>,
}

impl Reading {
    /// What two readings must share to be the same explanation.
    fn verdict(&self) -> (Finding, Option<usize>, Option<&Board>) {
        (self.comparison.finding, self.comparison.at.map(|(round, _)| round), self.comparison.actual.as_ref())
    }
}

pub fn capture(
    exam: &Exam,
    program: &Program,
    failing: &Failing,
    game: &Game,
    cases: &[Case],
    jobs: usize,
) -> Option<Reading> {
    let is_endless = failing.attempt.verdict.is_endless();
    let (probed, calibrations) = std::thread::scope(|scope| {
        let calibrations = scope.spawn(|| calibrations(exam, cases));
        (program.rebuilt(Purpose::Capture), calibrations.join().unwrap_or_default())
    });
    let probed = probed?;
    let own = (&failing.input, failing.expected.clone(), game.clone());
    let inputs: Vec<_> = [own].into_iter().chain(calibrations).collect();
    let runs =
        in_parallel(&inputs, jobs, |(input, expected, game)| record(exam, &probed, input, expected, game, is_endless));
    // Probes that change the answer have changed the program.
    if !is_endless && runs[0].as_ref()?.2 != failing.attempt.actual {
        return None;
    }
    let samples = runs.into_iter().zip(inputs).map(|(run, (_, _, game))| {
        let (trace, verdict, answer) = run.unwrap_or_default();
        Sample {
            trace: Trace::parse(&trace),
            game,
            passed: verdict == Verdict::Accepted,
            answer: answer.as_ref().and_then(Value::as_int),
            finished: matches!(verdict, Verdict::Accepted | Verdict::WrongAnswer),
        }
    });
    reading::read(&samples.collect::<Vec<_>>(), is_endless)
}

/// The trace, the verdict and the answer of one probed run.
fn record(
    exam: &Exam,
    probed: &Program,
    input: &Input,
    expected: &Value,
    game: &Game,
    is_endless: bool,
) -> Option<(String, Verdict, Option<Value>)> {
    let side = (game.start.height().max(game.start.width()) + 3).to_string();
    let events = if is_endless { EVENTS_WHEN_ENDLESS } else { EVENTS }.to_string();
    let env = [("JUDGE_TRACE_SIDE", &*side), ("JUDGE_TRACE_EVENTS", &*events), ("JUDGE_TRACE_STOP", "1")];
    let limits = Limits { time: SECONDS, memory: probed.limits.memory + 128, ..probed.limits };
    let options = RunOptions {
        env: &env[..if is_endless { 3 } else { 2 }],
        limits: Some(limits),
        keep: Some(MIB as usize),
        ..exam.options()
    };
    let run = probed.run(input, options).ok()?;
    let trace = String::from_utf8(
        run.folder.read("trace", MAX_TRACE_BYTES).filter(|trace| trace.len() < MAX_TRACE_BYTES as usize)?,
    )
    .ok()?;
    let attempt = exam.assess(probed.form, run.answer, input, expected);
    Some((trace, attempt.verdict, attempt.actual))
}
