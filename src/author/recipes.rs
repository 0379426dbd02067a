//! What a `[[generate]]` table draws from: narrowed constraints, or a program.

use super::invent::Style;
use crate::model::error::{Error, Result};
use crate::model::signature::{Param, Signature};
use crate::model::text;
use crate::model::value::{Input, Value};
use crate::problem::recipe::{Recipe, Steer};
use crate::runner::{Exam, Program};
use crate::sandbox::Folder;

/// The parameters as a recipe narrows them, and how it draws each.
pub fn steering(recipe: &Recipe, signature: &Signature) -> (Vec<Param>, Vec<Style>) {
    let steer = |param: &Param| {
        let Steer(narrowing) = recipe.params.get(&param.name).cloned().unwrap_or_default();
        (
            recipe.narrowed(param),
            Style { distinct: narrowing.distinct.map(usize::from), order: narrowing.order, ..Style::default() },
        )
    };
    signature.params.iter().map(steer).unzip()
}

/// What a generator program prints for a seed: the text, or a function's arguments as a JSON array.
pub fn generated(exam: &Exam, generator: &Program, recipe: &Recipe, seed: u64) -> Result<Input> {
    let failed = |cause: String| {
        Error::judge(format!("the generator {} failed. {cause}", generator.source.name), "Mend the generator.")
    };
    let outcome = generator.run_as_tool(&Folder::new()?, &[&[seed.to_string()], &recipe.args[..]].concat(), "")?;
    if !outcome.ending.is_success() {
        return Err(failed(generator.stop(&outcome, generator.limits).message));
    }
    let Some(signature) = &exam.problem.signature else { return Ok(Input::Text(outcome.stdout)) };
    match serde_json::from_str::<Vec<Value>>(&outcome.stdout) {
        Ok(values) if values.len() == signature.params.len() => {
            Ok(signature.input(values.into_iter().zip(&signature.params).map(|(value, param)| param.ty.coerce(value))))
        }
        _ => Err(failed(format!("It must print a JSON array of {}.", text::count(signature.params.len(), "argument")))),
    }
}
