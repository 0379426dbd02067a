//! Runs a copy of a program that has probes in it.

use crate::execute::{RunOptions, Runner};
use crate::grading::{Attempt, Grader, assess};
use crate::language::{Outline, Source};
use crate::model::limits::{Limits, MIB};
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::trace::history::Recording;
use crate::trace::record::Trace;
use crate::trace::rest::DEEPEST_REST;

const EVENTS: usize = 100_000;
const EVENTS_WHEN_ENDLESS: usize = 30_000;
const MAX_TRACE_BYTES: u64 = 24 * MIB;
const SECONDS: f64 = 3.0;

#[derive(Clone, Copy)]
pub struct Detail {
    /// How many rows and columns of an array to record.
    pub side: usize,
    /// Whether to record the statements inside a pass over the board, which cost the most.
    pub is_deep: bool,
    /// For a run that may never end, after how many statements to end it.
    pub stop_after: Option<usize>,
}

impl Detail {
    pub fn new(side: usize, is_deep: bool, is_endless: bool) -> Self {
        Self {
            side,
            is_deep,
            stop_after: is_endless.then_some(EVENTS_WHEN_ENDLESS),
        }
    }
}

/// What a probed run left.
pub struct Record {
    pub trace: String,
    pub attempt: Attempt,
}

/// `answer` is the right one.
pub fn record(
    grader: &Grader,
    probed: &Runner,
    input: &Input,
    answer: &Value,
    detail: Detail,
) -> Option<Record> {
    let program = &probed.program;
    let events = detail.stop_after.unwrap_or(EVENTS);
    let depth = if detail.is_deep {
        i32::MAX as usize
    } else {
        DEEPEST_REST
    };
    let [side, events, depth] = [detail.side, events, depth].map(|number| number.to_string());
    let env = [
        ("JUDGE_TRACE_SIDE", &*side),
        ("JUDGE_TRACE_EVENTS", &*events),
        ("JUDGE_TRACE_DEPTH", &*depth),
        ("JUDGE_TRACE_STOP", "1"),
    ];
    // With room for the probes, and for the trace, which counts as output.
    let Limits { memory, output, .. } = program.limits;
    let options = RunOptions {
        env: &env[..if detail.stop_after.is_some() { 4 } else { 3 }],
        limits: Some(Limits {
            time: SECONDS,
            memory: memory + 128,
            output: output + 64,
        }),
        keep: Some(MIB as usize),
        answer: Some(answer),
        ..grader.run_options()
    };
    let run = probed.run(input, options).ok()?;
    let trace = run
        .folder
        .read("trace", MAX_TRACE_BYTES)
        .filter(|trace| trace.len() < MAX_TRACE_BYTES as usize)?;
    let mut attempt = assess(grader, program.invocation, run.answer, input, answer);
    // Ending it early made it look as if it had finished.
    if detail.stop_after.is_some() && trace.windows(3).any(|bytes| bytes == b"\n~\n") {
        attempt = Verdict::TimeLimit.into();
    }
    Some(Record {
        trace: String::from_utf8(trace).ok()?,
        attempt,
    })
}

impl Default for Record {
    /// For a run that left nothing.
    fn default() -> Self {
        Self {
            trace: String::new(),
            attempt: Verdict::JudgeError.into(),
        }
    }
}

impl Record {
    /// Probes that change the answer have changed the program.
    pub fn is_faithful_to(&self, original: &Attempt) -> bool {
        original.verdict.is_endless() || self.attempt.answer_digest == original.answer_digest
    }

    pub fn passed(&self) -> bool {
        self.attempt.verdict == Verdict::Accepted
    }

    pub fn recording(&self) -> Recording {
        let finished = matches!(
            self.attempt.verdict,
            Verdict::Accepted | Verdict::WrongAnswer
        );
        Recording {
            trace: Trace::parse(&self.trace),
            finished,
        }
    }
}

pub fn outline(source: &Source) -> Outline {
    source
        .language
        .grammar()
        .map(|grammar| Outline::of(source.text(), grammar))
        .unwrap_or_default()
}
