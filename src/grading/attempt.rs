//! The verdict on one input.

use super::compare::Comparer;
use super::{Decision, Grader, difference};
use crate::build::machine;
use crate::execute::{Prints, RunFailure, RunOptions, Runner, printed_answer};
use crate::language::Invocation;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::limits::MIB;
use crate::model::results::Difference;
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::problem::checker::CheckerSettings;
use crate::schema::stdio::{answer_text, parse_answer};

/// How much of an answer a result keeps.
pub const KEPT_WEIGHT: usize = 4096;

/// How much a program may print beyond its answer's length, as spaces or frames.
const SPARE_OUTPUT: usize = 4 * MIB as usize;

/// How a program did on one input.
#[derive(Clone, Debug, Default)]
pub struct Attempt {
    pub verdict: Verdict,
    pub expected: Option<Value>,
    pub actual: Option<Value>,
    /// Of the whole answer, where `actual` may be cut.
    pub answer_digest: Option<blake3::Hash>,
    pub message: Option<Message>,
    pub line: Option<usize>,
    /// Whether recursion that went too deep may have caused a crash.
    pub may_be_stack_overflow: bool,
    pub difference: Option<Difference>,
    /// Of a failure in a process of its own.
    pub(super) prints: Option<Prints>,
    /// Whether it failed as a program does whose input or output is a file.
    pub(super) may_lack_files: bool,
    pub cpu_ms: f64,
    pub memory_kib: u64,
}

impl From<Verdict> for Attempt {
    fn from(verdict: Verdict) -> Self {
        Self {
            verdict,
            ..Self::default()
        }
    }
}

impl From<Error> for Attempt {
    fn from(error: Error) -> Self {
        Self {
            verdict: Verdict::JudgeError,
            message: Some(error.message()),
            ..Self::default()
        }
    }
}

pub fn attempt(grader: &Grader, runner: &Runner, input: &Input, expected: &Value) -> Attempt {
    let keep = match (runner.program.invocation, expected) {
        (Invocation::Function { .. }, _) => Some(64 * 1024),
        _ if grader.problem.checker.file.is_some() => None,
        (Invocation::Program, expected) => Some(SPARE_OUTPUT + 32 * expected.weight()),
    };
    let right_text = (runner.program.invocation == Invocation::Program)
        .then(|| grader.checker.output_text(expected));
    // Twice its length, for spaces and carriage returns that the checker forgives.
    let options = RunOptions {
        keep,
        due_output: 2 * right_text.as_ref().map_or(0, String::len),
        answer: Some(expected),
        ..grader.run_options()
    };
    let run = match runner.run(input, options) {
        Ok(run) => run,
        Err(error) => return error.into(),
    };
    let (cpu_ms, memory_kib) = (run.outcome.cpu_ms, run.outcome.memory_kib);
    let mut attempt = Attempt {
        cpu_ms,
        memory_kib,
        ..assess(
            grader,
            runner.program.invocation,
            run.answer.clone(),
            input,
            expected,
        )
    };
    if attempt.verdict == Verdict::Accepted {
        return attempt;
    }
    if let Err(error) = machine::require_room(&run.folder, machine::ROOM_TO_RUN) {
        return error.into();
    }
    if attempt.verdict == Verdict::RuntimeError
        && right_text.is_some()
        && !run.outcome.stdout.trim().is_empty()
    {
        let so_far = assess(
            grader,
            runner.program.invocation,
            Ok(printed_answer(&run.outcome.stdout, options)),
            input,
            expected,
        );
        if so_far.verdict == Verdict::Accepted {
            attempt.message = attempt
                .message
                .map(|message| Message::join([message, msg!(answered_first)], "\n\n"));
        }
    }
    Attempt {
        prints: Some(runner.prints(&run, options)),
        may_lack_files: runner.may_lack_files(&run),
        ..attempt
    }
}

/// The verdict on what a program answered.
pub fn assess(
    grader: &Grader,
    invocation: Invocation,
    answer: Result<Value, RunFailure>,
    input: &Input,
    expected: &Value,
) -> Attempt {
    let attempt =
        compare(grader, invocation, answer, input, expected).unwrap_or_else(Attempt::from);
    Attempt {
        expected: Some(expected.abridged(KEPT_WEIGHT)),
        ..attempt
    }
}

fn compare(
    grader: &Grader,
    invocation: Invocation,
    answer: Result<Value, RunFailure>,
    input: &Input,
    expected: &Value,
) -> Result<Attempt> {
    let stopped = |verdict, message, line| {
        Result::Ok(Attempt {
            verdict,
            message: Some(message),
            line,
            ..Attempt::default()
        })
    };
    let returns = grader
        .problem
        .signature
        .as_ref()
        .map(|signature| signature.returns);
    let has_extra_lines = match (&answer, invocation) {
        (Ok(Value::Str(output)), Invocation::Program) => Comparer(&grader.problem.checker)
            .finds_among_lines(&grader.checker.output_text(expected), output),
        _ => false,
    };
    let actual = match (answer, invocation, returns) {
        (Err(failure), ..) => {
            return Ok(Attempt {
                may_be_stack_overflow: failure.may_be_stack_overflow,
                ..stopped(failure.verdict, failure.message, failure.line)?
            });
        }
        // Text cannot show where a string with spaces ends, so the right text is the right answer.
        (Ok(Value::Str(output)), Invocation::Program, Some(ty))
            if Comparer(&CheckerSettings::lines())
                .accepts_text(&answer_text(expected, ty), &output) =>
        {
            expected.clone()
        }
        (Ok(Value::Str(output)), Invocation::Program, Some(_)) if output.is_empty() => {
            return stopped(Verdict::RuntimeError, msg!(printed_nothing), None);
        }
        (Ok(Value::Str(output)), Invocation::Program, Some(ty)) => parse_answer(&output, ty),
        (Ok(actual), ..) => actual,
    };
    let attempt = Attempt {
        verdict: Verdict::Accepted,
        actual: Some(actual.abridged(KEPT_WEIGHT)),
        answer_digest: Some(actual.digest()),
        ..Attempt::default()
    };
    Ok(match grader.checker.check(input, expected, &actual)? {
        Decision::Right => attempt,
        Decision::Wrong(message) => {
            let difference = difference::find(
                Comparer(&grader.problem.checker),
                expected,
                &actual,
                returns.is_none(),
            );
            let message = if has_extra_lines {
                Some(msg!(extra_lines))
            } else {
                message
            };
            Attempt {
                verdict: Verdict::WrongAnswer,
                message,
                difference,
                ..attempt
            }
        }
    })
}
