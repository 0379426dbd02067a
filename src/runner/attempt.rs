//! The verdict on one input.

use super::run::{Run, RunOptions, Stop};
use super::{Exam, Program, difference};
use crate::language::Form;
use crate::model::error::{Error, Result};
use crate::model::limits::MIB;
use crate::model::program_io::{answer_text, parse_answer};
use crate::model::results::Difference;
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::problem::checker::Checker;
use crate::sandbox::Outcome;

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
    pub message: Option<String>,
    pub line: Option<usize>,
    pub difference: Option<Difference>,
    pub cpu_ms: f64,
    pub memory_kib: u64,
}

impl From<Error> for Attempt {
    fn from(error: Error) -> Self {
        Self { verdict: Verdict::JudgeError, message: Some(error.to_string()), ..Self::default() }
    }
}

impl Exam<'_> {
    pub fn attempt(&self, program: &Program, input: &Input, expected: &Value) -> Attempt {
        let keep = match (program.form, expected) {
            (Form::Function { .. }, _) => Some(64 * 1024),
            _ if self.problem.checker.file.is_some() => None,
            (Form::Program, expected) => Some(SPARE_OUTPUT + 32 * expected.weight()),
        };
        match program.run(input, RunOptions { keep, ..self.options() }) {
            Ok(Run { answer, outcome: Outcome { cpu_ms, memory_kib, .. }, .. }) => {
                Attempt { cpu_ms, memory_kib, ..self.assess(program.form, answer, input, expected) }
            }
            Err(error) => error.into(),
        }
    }

    /// The verdict on what a program answered.
    pub fn assess(&self, form: Form, answer: Result<Value, Stop>, input: &Input, expected: &Value) -> Attempt {
        let attempt = self.compare(form, answer, input, expected).unwrap_or_else(Attempt::from);
        Attempt { expected: Some(expected.abridged(KEPT_WEIGHT)), ..attempt }
    }

    fn compare(&self, form: Form, answer: Result<Value, Stop>, input: &Input, expected: &Value) -> Result<Attempt> {
        let stopped =
            |verdict, message, line| Ok(Attempt { verdict, message: Some(message), line, ..Attempt::default() });
        let returns = self.signature().map(|signature| signature.returns);
        let actual = match (answer, form, returns) {
            (Err(Stop { verdict, message, line }), ..) => return stopped(verdict, message, line),
            // Text cannot show where a string with spaces ends, so the right text is the right answer.
            (Ok(Value::Str(output)), Form::Program, Some(ty))
                if Checker::lines().accepts_text(&answer_text(expected, ty), &output) =>
            {
                expected.clone()
            }
            (Ok(Value::Str(output)), Form::Program, Some(_)) if output.is_empty() => {
                return stopped(
                    Verdict::RuntimeError,
                    "It exited with code 0 without printing an answer.".into(),
                    None,
                );
            }
            (Ok(Value::Str(output)), Form::Program, Some(ty)) => parse_answer(&output, ty),
            (Ok(actual), ..) => actual,
        };
        let attempt =
            Attempt { verdict: Verdict::Accepted, actual: Some(actual.abridged(KEPT_WEIGHT)), ..Attempt::default() };
        Ok(match self.check(input, expected, &actual)? {
            Ok(()) => attempt,
            Err(message) => {
                let difference = difference::find(&self.problem.checker, expected, &actual, returns.is_none());
                Attempt { verdict: Verdict::WrongAnswer, message, difference, ..attempt }
            }
        })
    }
}
