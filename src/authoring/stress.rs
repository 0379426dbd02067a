//! An endless, seeded supply of legal inputs for `judge stress`, and a home for the one it finds.

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::recipes::{generated, narrowed};
use crate::budget;
use crate::build::{Program, build_tool};
use crate::execute::RunSettings;
use crate::files::{self, Splice, toml_splice};
use crate::grading::Grader;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_CASE_FILE_BYTES;
use crate::model::value::{Input, Value};
use crate::problem::Problem;
use crate::problem::cases::Case;
use crate::problem::recipe::Recipe;
use crate::schema::Schema;
use crate::schema::rng::SeededRng;
use crate::schema::sample::sample_input;
use crate::schema::{case_toml, edges};

/// How many draws in a row may be repeats or illegal. Stress wants even the last few inputs of a small problem.
const MAX_MISSES: usize = 500;

/// The largest inputs are slow to run and hard to read, so they come only after this many others.
const EDGES_FROM: usize = 200;

pub struct StressInputs<'a> {
    grader: &'a Grader<'a>,
    schema: Option<&'a Schema>,
    /// With its program, if it has one.
    recipes: Vec<(&'a Recipe, Option<Program>)>,
    rng: SeededRng,
    draws: usize,
    seen: HashSet<blake3::Hash>,
}

impl<'a> StressInputs<'a> {
    pub fn new(grader: &'a Grader<'a>, seed: u64) -> Result<Self> {
        let problem = grader.problem;
        let schema = problem.bounded_schema();
        let mut recipes = Vec::new();
        for recipe in problem
            .recipes
            .iter()
            .filter(|recipe| recipe.program.is_some() || schema.is_ok())
        {
            recipes.push((
                recipe,
                recipe
                    .program
                    .as_ref()
                    .map(|path| build_tool(path, grader.languages))
                    .transpose()?,
            ));
        }
        if let (Err(gaps), []) = (&schema, &recipes[..]) {
            let cause = msg!(cannot_invent, id = problem.id);
            return Err(Error::input(
                cause,
                msg!(fill_in_manifest, gaps = Message::join(gaps, "\n- ")),
            ));
        }
        Ok(Self {
            grader,
            schema: schema.ok(),
            recipes,
            rng: SeededRng::new("stress", seed),
            draws: 0,
            seen: HashSet::new(),
        })
    }

    /// `None` once there seem to be no more, or the budget is spent.
    pub fn next_input(&mut self) -> Result<Option<Input>> {
        for _ in 0..MAX_MISSES {
            if budget::is_spent() {
                break;
            }
            if let Some(input) = self.draw()?
                && self.seen.insert(input.fingerprint())
                && self.grader.validator.violation(&input)?.is_none()
            {
                return Ok(Some(input));
            }
        }
        Ok(None)
    }

    /// From the recipes and from the constraints alone, by turns.
    fn draw(&mut self) -> Result<Option<Input>> {
        self.draws += 1;
        let turn = self.draws / 2;
        let recipe = self
            .recipes
            .get(turn % self.recipes.len().max(1))
            .filter(|_| self.draws.is_multiple_of(2) || self.schema.is_none());
        let (schema, distributions) = match (recipe, self.schema) {
            (Some((recipe, Some(program))), _) => {
                return generated(
                    self.grader,
                    program,
                    recipe,
                    self.rng.between(1, i32::MAX.into()) as u64,
                )
                .map(Some);
            }
            (Some((recipe, None)), Some(schema)) => narrowed(recipe, schema),
            (_, Some(schema)) => {
                let edge = self
                    .draws
                    .checked_sub(EDGES_FROM)
                    .and_then(|index| edges::of_schema(schema).into_iter().nth(index / 2));
                (
                    schema.clone(),
                    edge.unwrap_or_else(|| edges::ordinary(&schema.params, turn))
                        .1,
                )
            }
            (_, None) => return Ok(None),
        };
        Ok(sample_input(&schema, &distributions, &mut self.rng))
    }
}

/// Up to `most` inputs that the reference can answer, always the same ones in the same order. None if the problem
/// cannot generate, or has no reference.
pub fn fresh_cases(grader: &Grader, most: usize, time: Duration, jobs: usize) -> Result<Vec<Case>> {
    const FEWEST: usize = 100;
    if !grader.problem.can_generate() || grader.problem.references.is_empty() {
        return Ok(Vec::new());
    }
    let mut supply = StressInputs::new(grader, 1)?;
    let usual_end = Instant::now() + time;
    let latest_end = budget::halfway();
    let mut inputs = Vec::new();
    while inputs.len() < most
        && (inputs.len() < FEWEST || Instant::now() < usual_end)
        && !budget::has_passed(latest_end)
    {
        let Some(input) = supply.next_input()? else {
            break;
        };
        inputs.push(input);
    }
    grader.reference.runner()?;
    let answers = grader
        .reference
        .solve_all(&inputs.iter().collect::<Vec<_>>(), RunSettings::quiet(jobs));
    let case = |((input, answer), number): ((Input, Result<Value>), usize)| {
        Some(Case {
            expected: Some(answer.ok()?),
            ..Case::new(format!("input {number}"), input, PathBuf::new())
        })
    };
    Ok(inputs
        .into_iter()
        .zip(answers)
        .zip(1..)
        .filter_map(case)
        .collect())
}

/// The command that found an input.
#[derive(Clone, Copy)]
pub enum Finder {
    Stress,
    Mutants,
}

/// Adds a case, unless one has this input already. Says which case has it, and where.
pub fn save(
    problem: &Problem,
    input: &Input,
    expected: &Value,
    finder: Finder,
) -> Result<(String, PathBuf)> {
    let (file, prefix, command) = match finder {
        Finder::Stress => ("cases/stress.toml", "stress", "stress"),
        Finder::Mutants => ("cases/mutants.toml", "mutant", "check --mutants"),
    };
    // Read afresh, since another process may have saved a case meanwhile.
    let _lock = problem.lock();
    let cases = problem.cases()?;
    if let Some(case) = cases.iter().find(|case| case.input == *input) {
        return Ok((case.name.clone(), case.file.clone()));
    }
    let mut names = (1..).map(|number| format!("{prefix}-{number}"));
    let name = names
        .find(|name| cases.iter().all(|case| case.name != *name))
        .unwrap_or_default();
    let path = problem.folder.join(file);
    let table = case_toml::case(&name, input, Some(expected), problem.signature.as_ref());
    files::edit(&path, MAX_CASE_FILE_BYTES, |file| {
        if file.text.is_empty() {
            return Ok(vec![Splice::at(
                0,
                format!("# Found by `judge {command}`.\n\n{table}"),
            )]);
        }
        Ok(vec![toml_splice::at_end(file, &path, &table)?])
    })?;
    Ok((name, path))
}
