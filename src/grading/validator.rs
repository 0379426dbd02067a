//! Whether an input is legal, by the schema and by the problem's own program.

use std::sync::OnceLock;

use super::convention::{Role, accepts, uses_testlib};
use crate::build::{self, Program};
use crate::execute::run_tool;
use crate::language::Languages;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::value::Input;
use crate::problem::Problem;
use crate::sandbox::ScratchDir;
use crate::schema::stdio::input_text;
use crate::text;

pub struct Validator<'a> {
    problem: &'a Problem,
    languages: Languages,
    program: OnceLock<Result<Program>>,
}

impl<'a> Validator<'a> {
    pub fn new(problem: &'a Problem, languages: Languages) -> Self {
        Self {
            problem,
            languages,
            program: OnceLock::new(),
        }
    }

    /// Why an input is illegal, if it is.
    pub fn violation(&self, input: &Input) -> Result<Option<Message>> {
        let schema = self.problem.schema();
        if let Some(Err(violation)) = schema.map(|schema| schema.check(input)) {
            return Ok(Some(violation));
        }
        let Some(file) = &self.problem.validator else {
            return Ok(None);
        };
        let program = self
            .program
            .get_or_init(|| build::build_tool(file, self.languages));
        let program = program.as_ref().map_err(Error::clone)?;
        let mut text = input_text(schema, input);
        // testlib insists on the last line break, which a submission is given in any case.
        if uses_testlib(program) && !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        let outcome = run_tool(program, &ScratchDir::new()?, &[], &text)?;
        let words = Some(text::excerpt(
            &[&*outcome.stdout, &outcome.stderr].concat(),
            3,
        ))
        .filter(|words| !words.is_empty());
        let violation = Message::join(
            [msg!(validator_rejects)]
                .into_iter()
                .chain(words.map(Message::from)),
            ": ",
        );
        Ok((!accepts(program, Role::Validator, &outcome)?).then_some(violation))
    }
}
