//! The verdict on one input.

use super::prints::Prints;
use super::run::{Run, RunOptions, Stop, printed};
use super::{Exam, Program, difference, machine};
use crate::language::Form;
use crate::model::error::{Error, Result};
use crate::model::limits::MIB;
use crate::model::program_io::{answer_text, parse_answer};
use crate::model::results::Difference;
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::problem::checker::Checker;

/// How much of an answer a result keeps.
pub const KEPT_WEIGHT: usize = 4096;

/// How much a program may print beyond its answer's length, as spaces or frames.
const SPARE_OUTPUT: usize = 4 * MIB as usize;

const EXTRA_LINES: &str = "On this input the answer is right apart from extra lines, such as debug prints.";
const ANSWERED_FIRST: &str = "It had already printed the right answer. Look for code that runs after that, such as a \
    second solution in the same file.";

/// How a program did on one input.
#[derive(Clone, Debug, Default)]
pub struct Attempt {
    pub verdict: Verdict,
    pub expected: Option<Value>,
    pub actual: Option<Value>,
    pub message: Option<String>,
    pub line: Option<usize>,
    pub difference: Option<Difference>,
    /// Of a failure in a process of its own.
    pub(super) prints: Option<Prints>,
    /// Whether it failed as a program does whose input or output is a file.
    pub(super) may_lack_files: bool,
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
        let right_text = (program.form == Form::Program).then(|| self.output_text(expected));
        // Twice its length, for spaces and carriage returns that the checker forgives.
        let options = RunOptions { keep, due_output: 2 * right_text.as_ref().map_or(0, String::len), ..self.options() };
        let Run { answer, outcome, folder } = match program.run(input, options) {
            Ok(run) => run,
            Err(error) => return error.into(),
        };
        let (cpu_ms, memory_kib) = (outcome.cpu_ms, outcome.memory_kib);
        let mut attempt = Attempt { cpu_ms, memory_kib, ..self.assess(program.form, answer, input, expected) };
        if attempt.verdict == Verdict::Accepted {
            return attempt;
        }
        if let Err(error) = machine::require_room(&folder, machine::ROOM_TO_RUN) {
            return error.into();
        }
        if attempt.verdict == Verdict::RuntimeError && right_text.is_some() && !outcome.stdout.trim().is_empty() {
            let so_far = self.assess(program.form, Ok(printed(&outcome.stdout, options)), input, expected);
            if so_far.verdict == Verdict::Accepted {
                attempt.message = attempt.message.map(|message| format!("{message}\n\n{ANSWERED_FIRST}"));
            }
        }
        Attempt {
            prints: Some(program.prints(&outcome, options)),
            may_lack_files: program.may_lack_files(&outcome),
            ..attempt
        }
    }

    /// An answer as a program prints it.
    pub(super) fn output_text(&self, answer: &Value) -> String {
        match (self.signature(), answer) {
            (Some(signature), _) => answer_text(answer, signature.returns),
            (None, Value::Str(output)) => output.clone(),
            (None, other) => other.to_string(),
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
        let has_extra_lines = match (&answer, form) {
            (Ok(Value::Str(output)), Form::Program) => {
                self.problem.checker.finds_among_lines(&self.output_text(expected), output)
            }
            _ => false,
        };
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
                let message = if has_extra_lines { Some(EXTRA_LINES.into()) } else { message };
                Attempt { verdict: Verdict::WrongAnswer, message, difference, ..attempt }
            }
        })
    }
}
