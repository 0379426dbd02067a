//! What a `[[generate]]` table draws from: narrowed constraints, or a program.

use crate::build::Program;
use crate::execute::{failure_of, run_tool};
use crate::grading::Grader;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::value::{Input, Value};
use crate::problem::recipe::{ParamOverride, Recipe};
use crate::sandbox::ScratchDir;
use crate::schema::sample::Distribution;
use crate::schema::signature::Signature;
use crate::schema::{Param, Schema};

/// The schema as a recipe narrows it, and how it draws each parameter.
pub fn narrowed(recipe: &Recipe, schema: &Schema) -> (Schema, Vec<Distribution>) {
    let steer = |param: &Param| {
        let ParamOverride(narrowing) = recipe.params.get(&param.name).cloned().unwrap_or_default();
        (
            recipe.narrowed(param),
            Distribution {
                distinct: narrowing.distinct.map(usize::from),
                order: narrowing.order,
                ..Distribution::default()
            },
        )
    };
    let (params, distributions) = schema.params.iter().map(steer).unzip();
    (
        Schema {
            params,
            layout: schema.layout.clone(),
        },
        distributions,
    )
}

/// What a generator program prints for a seed: the text, or a function's arguments as a JSON array.
pub fn generated(
    grader: &Grader,
    generator: &Program,
    recipe: &Recipe,
    seed: u64,
) -> Result<Input> {
    let failed = |cause: Message| {
        Error::judge(
            msg!(generator_failed, cause, name = generator.source.name),
            msg!(mend_generator),
        )
    };
    let outcome = run_tool(
        generator,
        &ScratchDir::new()?,
        &[&[seed.to_string()], &recipe.args[..]].concat(),
        "",
    )?;
    if !outcome.ending.is_success() {
        return Err(failed(
            failure_of(generator, &outcome, generator.limits).message,
        ));
    }
    let Some(Signature { schema, .. }) = &grader.problem.signature else {
        return Ok(Input::Text(outcome.stdout));
    };
    match serde_json::from_str::<Vec<Value>>(&outcome.stdout) {
        Ok(values) if values.len() == schema.params.len() => Ok(schema.input(
            values
                .into_iter()
                .zip(&schema.params)
                .map(|(value, param)| param.ty.coerce(value)),
        )),
        _ => Err(failed(msg!(generator_output, count = schema.params.len()))),
    }
}
