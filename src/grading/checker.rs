//! Whether an answer is right, by a comparison or by the problem's own program.

use std::sync::OnceLock;

use super::compare::Comparer;
use super::convention::{Role, accepts, uses_testlib};
use crate::build::{self, Program};
use crate::execute::run_tool;
use crate::language::Languages;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::limits::MIB;
use crate::model::value::{Input, Value};
use crate::problem::Problem;
use crate::sandbox::ScratchDir;
use crate::schema::stdio::{answer_text, input_text};
use crate::text;

pub struct Checker<'a> {
    problem: &'a Problem,
    languages: Languages,
    program: OnceLock<Result<Program>>,
}

#[derive(PartialEq)]
pub enum Decision {
    Right,
    /// With anything that can be said about why.
    Wrong(Option<Message>),
}

impl<'a> Checker<'a> {
    pub fn new(problem: &'a Problem, languages: Languages) -> Self {
        Self {
            problem,
            languages,
            program: OnceLock::new(),
        }
    }

    pub fn check(&self, input: &Input, expected: &Value, actual: &Value) -> Result<Decision> {
        let settings = &self.problem.checker;
        let returns = self
            .problem
            .signature
            .as_ref()
            .map(|signature| signature.returns);
        if let Some(Err(mismatch)) = returns.map(|ty| ty.check(actual)) {
            let is_cycle = mismatch == msg!(nodes_in_a_cycle);
            return Ok(Decision::Wrong(Some(if is_cycle {
                msg!(answer_has_cycle)
            } else {
                msg!(wrong_type, mismatch)
            })));
        }
        let Some(file) = &settings.file else {
            return Ok(if Comparer(settings).accepts(expected, actual, returns) {
                Decision::Right
            } else {
                Decision::Wrong(None)
            });
        };
        let program = self
            .program
            .get_or_init(|| build::build_tool(file, self.languages));
        let program = program.as_ref().map_err(Error::clone)?;
        let folder = ScratchDir::new()?;
        folder.write("case.in", input_text(self.problem.schema(), input))?;
        folder.write("case.ans", self.output_text(expected))?;
        std::fs::create_dir(folder.path().join("feedback"))?;
        let output = self.output_text(actual);
        let (arguments, stdin) = if uses_testlib(program) {
            folder.write("case.out", output)?;
            (["case.in", "case.out", "case.ans"], String::new())
        } else {
            (["case.in", "case.ans", "feedback/"], output)
        };
        let arguments = arguments.map(|name| folder.arg(name));
        let outcome = run_tool(
            program,
            &folder,
            &[&arguments[..], &settings.args].concat(),
            &stdin,
        )?;
        if accepts(program, Role::Checker, &outcome)? {
            return Ok(Decision::Right);
        }
        let feedback = ["teammessage.txt", "judgemessage.txt"]
            .iter()
            .find_map(|name| folder.read(&format!("feedback/{name}"), MIB));
        let words = feedback.map_or(outcome.stderr, |bytes| {
            String::from_utf8_lossy(&bytes).into()
        });
        let words = Some(text::excerpt(&words, 5)).filter(|words| !words.is_empty());
        Ok(Decision::Wrong(
            words.map(|words| msg!(checker_says, words)),
        ))
    }

    /// An answer as a program prints it.
    pub fn output_text(&self, answer: &Value) -> String {
        match (&self.problem.signature, answer) {
            (Some(signature), _) => answer_text(answer, signature.returns),
            (None, Value::Str(output)) => output.clone(),
            (None, other) => other.to_string(),
        }
    }
}
