//! Runs a recipe's generator program, which prints one input for the seed that it is given.

use crate::build::Program;
use crate::execute::{failure_of, run_tool};
use crate::grading::Grader;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::value::{Input, Value};
use crate::problem::recipe::Recipe;
use crate::sandbox::ScratchDir;

/// The input that `generator` prints for `seed`: a text, or a function's arguments as a JSON array.
pub fn generated(
    grader: &Grader,
    generator: &Program,
    recipe: &Recipe,
    seed: u64,
) -> Result<Input> {
    let failed = |cause: Message| {
        let name = &generator.source.name;
        Error::judge(msg!(generator_failed, cause, name), msg!(mend_generator))
    };
    let mut arguments = vec![seed.to_string()];
    arguments.extend_from_slice(&recipe.args);
    let outcome = run_tool(generator, &ScratchDir::new()?, &arguments, "")?;
    if !outcome.ending.is_success() {
        let failure = failure_of(generator, &outcome, generator.limits);
        return Err(failed(failure.message));
    }
    let Some(signature) = &grader.problem.signature else {
        return Ok(Input::Text(outcome.stdout));
    };
    let params = &signature.schema.params;
    let values = match serde_json::from_str::<Vec<Value>>(&outcome.stdout) {
        Ok(values) if values.len() == params.len() => values,
        _ => return Err(failed(msg!(generator_output, count = params.len()))),
    };
    let arguments = params.iter().zip(values);
    let arguments = arguments.map(|(param, value)| param.ty.coerce(value));
    Ok(signature.schema.input(arguments))
}
