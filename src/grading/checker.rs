//! Whether an answer is right, by a built-in comparison or by the problem's own checker program.

use std::sync::OnceLock;

use super::compare::Comparer;
use super::convention::{ToolRole, accepts, uses_testlib};
use crate::build::{self, Program};
use crate::execute::run_tool;
use crate::language::{Invocation, Languages};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::limits::MIB;
use crate::model::value::{Input, Value};
use crate::problem::Problem;
use crate::sandbox::ScratchDir;
use crate::schema::stdio::{answer_text, input_text, parse_answer};
use crate::text;

/// A checker's reason is a sentence or two. Anything longer is most likely a dump of the answer.
const MAX_FEEDBACK_LINES: usize = 5;

/// A problem's way of checking answers. A checker program is built when it is first needed.
pub struct Checker<'a> {
    problem: &'a Problem,
    languages: Languages,
    program: OnceLock<Result<Program>>,
}

/// What a [`Checker`] says of an answer.
#[derive(PartialEq)]
pub enum Decision {
    Right,
    /// The answer is wrong, for this reason if one is known.
    Wrong(Option<Message>),
}

/// A run's answer as a value of the problem's type.
///
/// A function's problem may be solved by a whole program, whose output `1 2` then stands for the
/// array `[1, 2]`. Any other answer is returned as it is.
pub fn decode_answer(problem: &Problem, invocation: Invocation, answer: Value) -> Value {
    match (&problem.signature, invocation, &answer) {
        (Some(signature), Invocation::Program, Value::Str(output)) => {
            parse_answer(output, signature.returns)
        }
        _ => answer,
    }
}

impl<'a> Checker<'a> {
    /// Builds nothing yet.
    pub fn new(problem: &'a Problem, languages: Languages) -> Self {
        Self {
            problem,
            languages,
            program: OnceLock::new(),
        }
    }

    /// Judges `actual` as an answer to `input`. An `Err` is a checker program that failed.
    pub fn check(&self, input: &Input, expected: &Value, actual: &Value) -> Result<Decision> {
        let settings = &self.problem.checker;
        let signature = self.problem.signature.as_ref();
        let returns = signature.map(|signature| signature.returns);
        if let Some(Err(mismatch)) = returns.map(|ty| ty.check(actual)) {
            let reason = if mismatch == msg!(nodes_in_a_cycle) {
                msg!(answer_has_cycle)
            } else {
                msg!(wrong_type, mismatch)
            };
            return Ok(Decision::Wrong(Some(reason)));
        }
        if let Some(file) = &settings.file {
            let build = || build::build_tool(file, self.languages);
            let program = self.program.get_or_init(build).as_ref();
            return self.ask(program.map_err(Error::clone)?, input, expected, actual);
        }
        if Comparer(settings).accepts(expected, actual, returns) {
            return Ok(Decision::Right);
        }
        Ok(Decision::Wrong(None))
    }

    /// Runs the checker program, with the arguments that testlib or else Kattis gives a checker.
    fn ask(
        &self,
        program: &Program,
        input: &Input,
        expected: &Value,
        actual: &Value,
    ) -> Result<Decision> {
        let folder = ScratchDir::new()?;
        folder.write("case.in", input_text(self.problem.schema(), input))?;
        folder.write("case.ans", self.output_text(expected))?;
        std::fs::create_dir(folder.path().join("feedback"))?;
        let output = self.output_text(actual);
        let (files, stdin) = if uses_testlib(program) {
            folder.write("case.out", &output)?;
            (["case.in", "case.out", "case.ans"], "")
        } else {
            (["case.in", "case.ans", "feedback/"], output.as_str())
        };
        let mut arguments = files.map(|name| folder.arg(name)).to_vec();
        arguments.extend_from_slice(&self.problem.checker.args);
        let outcome = run_tool(program, &folder, &arguments, stdin)?;
        if accepts(program, ToolRole::Checker, &outcome)? {
            return Ok(Decision::Right);
        }

        let feedback_files = ["feedback/teammessage.txt", "feedback/judgemessage.txt"];
        let feedback = feedback_files
            .iter()
            .find_map(|name| folder.read(name, MIB));
        let feedback = feedback.unwrap_or(outcome.stderr.into_bytes());
        let words = text::excerpt(&String::from_utf8_lossy(&feedback), MAX_FEEDBACK_LINES);
        let reason = (!words.is_empty()).then(|| msg!(checker_says, words));
        Ok(Decision::Wrong(reason))
    }

    /// An answer as a whole program prints it.
    pub fn output_text(&self, answer: &Value) -> String {
        match (&self.problem.signature, answer) {
            (Some(signature), _) => answer_text(answer, signature.returns),
            (None, Value::Str(output)) => output.clone(),
            (None, other) => other.to_string(),
        }
    }
}
