//! Runs a copy of a program that has a *probe* before every statement: code that records the
//! variables there.
//!
//! The copy writes its variables to a file called `trace`, and environment variables tell it how
//! much to write (see `language/probes.rs`). Probes can change a program: one that reads memory it
//! never set may answer 7 without them and 9 with them. [`RunRecord::can_stand_for`] lets a caller
//! check one run for this.

use crate::execute::{RunOptions, Runner};
use crate::grading::{Attempt, Grader, assess};
use crate::language::{BuildMode, Outline, Source};
use crate::model::limits::{Limits, MIB};
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::trace::history::Recording;
use crate::trace::record::RunTrace;
use crate::trace::rest::DEEPEST_REST;
use crate::trace::shape::InputShape;

/// A run's budget: how many statements it may execute, recorded or not, before the probes record
/// only its outermost statements. A larger budget would cover more of a long run, and would be slower.
const STATEMENTS: usize = 100_000;

/// A program that may never end uses up its budget in every run, so it gets a smaller one.
const STATEMENTS_IF_ENDLESS: usize = 30_000;

/// A larger trace is dropped, since several traces are parsed and held in memory at once.
const MAX_TRACE_BYTES: u64 = 24 * MIB;

/// The CPU time of a probed run. The learner waits for these runs, whatever the problem's limit is.
const SECONDS: f64 = 3.0;

/// Room for the probes beyond the problem's limits. The trace counts as output.
const EXTRA_MEMORY_MIB: u64 = 128;
const EXTRA_OUTPUT_MIB: u64 = 64;

/// Which statements a run records.
#[derive(Clone, Copy)]
pub enum Coverage<'a> {
    /// Every statement, as is needed to tell which lines wrote to a board.
    AllStatements,
    /// Only statements inside at most [`DEEPEST_REST`] loops, which is much cheaper. Deeper in, a
    /// board is halfway through an update, and is never compared.
    OuterLoops,
    /// The same statements, while the tracer changes a variable as this `JUDGE_TRACE_WRITE` says.
    Writing(&'a str),
}

/// A program that was built with probes.
pub struct ProbedCopy<'a> {
    grader: &'a Grader<'a>,
    runner: Runner,
    /// The loops, reads and writes of the program's source.
    pub outline: Outline,
    /// For a program that may never end, after how many statements a run is stopped. With `None`, a
    /// run goes on when its budget is spent.
    pub stop_after: Option<usize>,
}

/// What a probed run left behind.
pub struct RunRecord {
    /// The text of the trace, which is empty if none could be read.
    pub trace: String,
    pub attempt: Attempt,
}

impl<'a> ProbedCopy<'a> {
    /// Builds the program of `original` again, with probes. `None` if its language has no probes,
    /// or the build fails.
    pub fn of(grader: &'a Grader, original: &Runner, may_be_endless: bool) -> Option<Self> {
        let Some(runner) = original.rebuilt(BuildMode::Capture) else {
            log::debug!("No board is captured, because the file cannot be built with probes.");
            return None;
        };
        let mut copy = Self::new(grader, runner);
        copy.stop_after = may_be_endless.then_some(STATEMENTS_IF_ENDLESS);
        Some(copy)
    }

    /// Wraps a `runner` that already has probes.
    pub fn new(grader: &'a Grader, runner: Runner) -> Self {
        Self {
            grader,
            outline: outline(&runner.program.source),
            runner,
            stop_after: None,
        }
    }

    /// Runs on `input`, whose right answer is `answer`. Tables are cut to `side` rows and columns,
    /// and flat arrays to 40 times `side` items. If the program cannot be run or leaves no
    /// usable trace, the record has an empty trace and the verdict `JudgeError`.
    pub fn record(
        &self,
        input: &Input,
        answer: &Value,
        side: usize,
        coverage: Coverage,
    ) -> RunRecord {
        let side = side.to_string();
        let statements = self.stop_after.unwrap_or(STATEMENTS).to_string();
        let depth = match coverage {
            Coverage::AllStatements => i32::MAX.to_string(),
            Coverage::OuterLoops | Coverage::Writing(_) => DEEPEST_REST.to_string(),
        };
        let mut env = vec![
            ("JUDGE_TRACE_SIDE", side.as_str()),
            ("JUDGE_TRACE_EVENTS", &statements),
            ("JUDGE_TRACE_DEPTH", &depth),
        ];
        if let Coverage::Writing(write) = coverage {
            env.push(("JUDGE_TRACE_WRITE", write));
        }
        if self.stop_after.is_some() {
            env.push(("JUDGE_TRACE_STOP", "1"));
        }
        self.run(input, answer, &env).unwrap_or_else(|| RunRecord {
            trace: String::new(),
            attempt: Verdict::JudgeError.into(),
        })
    }

    /// `None` if the program cannot be run, or its trace is missing, too large or not UTF-8.
    fn run(&self, input: &Input, answer: &Value, env: &[(&str, &str)]) -> Option<RunRecord> {
        let program = &self.runner.program;
        let options = RunOptions {
            env,
            limits: Some(Limits {
                time: SECONDS,
                memory: program.limits.memory + EXTRA_MEMORY_MIB,
                output: program.limits.output + EXTRA_OUTPUT_MIB,
            }),
            keep: Some(MIB as usize),
            answer: Some(answer),
            ..self.grader.run_options()
        };
        let run = self.runner.run(input, options).ok()?;
        let bytes = run.folder.read("trace", MAX_TRACE_BYTES)?;
        if bytes.len() as u64 >= MAX_TRACE_BYTES {
            return None;
        }
        let trace = String::from_utf8(bytes).ok()?;
        // The probes write a line `~` when the budget is spent. They then stop the program by
        // exiting, which would look as if the program had finished.
        let attempt = if self.stop_after.is_some() && trace.contains("\n~\n") {
            Verdict::TimeLimit.into()
        } else {
            assess(self.grader, program.invocation, run.answer, input, answer)
        };
        Some(RunRecord { trace, attempt })
    }
}

impl RunRecord {
    /// Whether this run shows what the file did in its `original` run on the same input. Probes
    /// that change the answer have changed the program, whose boards are then not the learner's. An
    /// `original` that met the time or output limit has no answer to compare, so any trace stands
    /// for it.
    pub fn can_stand_for(&self, original: &Attempt) -> bool {
        if self.trace.is_empty() {
            log::debug!("No board is captured, because the probed run left no usable trace.");
            return false;
        }
        if !original.verdict.is_endless() && self.attempt.answer_digest != original.answer_digest {
            log::debug!("No board is captured, because the probes changed the file's answer.");
            return false;
        }
        true
    }

    /// Whether the probed run gave a right answer.
    pub fn passed(&self) -> bool {
        self.attempt.verdict == Verdict::Accepted
    }

    /// The parsed trace, and whether the program ran to its end.
    pub fn recording(&self) -> Recording {
        Recording {
            trace: RunTrace::parse(&self.trace),
            finished: self.passed() || self.attempt.verdict == Verdict::WrongAnswer,
        }
    }
}

/// The loops, reads and writes of a source. There are none if the judge cannot parse its language.
pub fn outline(source: &Source) -> Outline {
    match source.language.grammar() {
        Some(grammar) => Outline::of(source.text(), grammar),
        None => Outline::default(),
    }
}

/// The whole trace of a program on `input`. `None` if it has no probes, or the reference fails.
pub fn trace_of(grader: &Grader, runner: &Runner, input: &Input) -> Option<RunTrace> {
    let answer = grader.reference.solve(input).ok()?;
    let side = InputShape::of(input, grader.problem.schema()).side;
    let may_be_endless = false;
    let probed = ProbedCopy::of(grader, runner, may_be_endless)?;
    let record = probed.record(input, &answer, side, Coverage::AllStatements);
    (!record.trace.is_empty()).then(|| RunTrace::parse(&record.trace))
}
