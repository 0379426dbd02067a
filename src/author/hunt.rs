//! An endless, seeded supply of legal inputs for `judge stress`, and a home for the one it finds.

use std::collections::HashSet;
use std::path::PathBuf;

use super::dice::Dice;
use super::invent::invent;
use super::recipes::{generated, steering};
use super::{case_text, edges};
use crate::model::error::{Error, Result};
use crate::model::limits::{Limits, MAX_CASE_FILE_BYTES};
use crate::model::signature::Signature;
use crate::model::value::{Input, Value};
use crate::model::{file, text};
use crate::problem::Problem;
use crate::problem::recipe::Recipe;
use crate::runner::{Exam, Program};
use crate::sandbox;

const SAVED: &str = "cases/stress.toml";

/// How many draws in a row may be repeats or illegal. A hunt wants even the last few inputs of a small problem.
const PATIENCE: usize = 500;

/// The largest inputs are slow to run and hard to read, so they come only after this many others.
const EDGES_FROM: usize = 200;

pub struct Hunt<'a> {
    exam: &'a Exam<'a>,
    signature: Option<&'a Signature>,
    /// With its program, if it has one.
    recipes: Vec<(&'a Recipe, Option<Program>)>,
    dice: Dice,
    draws: usize,
    seen: HashSet<blake3::Hash>,
}

impl<'a> Hunt<'a> {
    pub fn new(exam: &'a Exam<'a>, seed: u64) -> Result<Self> {
        let problem = exam.problem;
        let signature = problem.bounded_signature();
        let mut recipes = Vec::new();
        for recipe in problem.recipes.iter().filter(|recipe| recipe.program.is_some() || signature.is_ok()) {
            recipes.push((
                recipe,
                recipe.program.as_ref().map(|path| exam.build_own(path, None, Limits::TOOL)).transpose()?,
            ));
        }
        if let (Err(gaps), []) = (&signature, &recipes[..]) {
            let cause = format!(
                "no input can be invented for `{}`, since an illegal one would give a false verdict",
                problem.id
            );
            return Err(Error::input(cause, format!("Fill in its problem.toml:\n- {}", gaps.join("\n- "))));
        }
        Ok(Self {
            exam,
            signature: signature.ok(),
            recipes,
            dice: Dice::new("stress", seed),
            draws: 0,
            seen: HashSet::new(),
        })
    }

    /// `None` once there seem to be no more.
    pub fn next_input(&mut self) -> Result<Option<Input>> {
        for _ in 0..PATIENCE {
            if let Some(input) = self.draw()?
                && self.seen.insert(input.fingerprint())
                && self.exam.objection(&input)?.is_none()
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
            .filter(|_| self.draws.is_multiple_of(2) || self.signature.is_none());
        let (params, styles) = match (recipe, self.signature) {
            (Some((recipe, Some(program))), _) => {
                return generated(self.exam, program, recipe, self.dice.between(1, i32::MAX.into()) as u64).map(Some);
            }
            (Some((recipe, None)), Some(signature)) => steering(recipe, signature),
            (_, Some(Signature { params, .. })) => {
                let edge = self
                    .draws
                    .checked_sub(EDGES_FROM)
                    .and_then(|index| edges::edges(params).into_iter().nth(index / 2));
                (params.clone(), edge.unwrap_or_else(|| edges::ordinary(params, turn)).1)
            }
            (_, None) => return Ok(None),
        };
        Ok(invent(&params, &styles, &mut self.dice))
    }
}

/// Adds a case, unless one has this input already. Says which case has it, and where.
pub fn save(problem: &Problem, input: &Input, expected: &Value) -> Result<(String, PathBuf)> {
    // Read afresh, since another hunt may have saved a case meanwhile.
    let _lock = problem.lock();
    let cases = problem.cases()?;
    if let Some(case) = cases.iter().find(|case| case.input == *input) {
        return Ok((case.name.clone(), case.file.clone()));
    }
    let mut names = (1..).map(|number| format!("stress-{number}"));
    let name = names.find(|name| cases.iter().all(|case| case.name != *name)).unwrap_or_default();
    let path = problem.folder.join(SAVED);
    let original = if path.exists() {
        file::read_whole(&path, MAX_CASE_FILE_BYTES)?
    } else {
        "# Found by `judge stress`.\n".into()
    };
    let contents =
        format!("{}\n{}", text::decode(&original).unwrap_or_default(), case_text::case(&name, input, Some(expected)));
    sandbox::uninterrupted(|| file::replace(&path, &text::encode_like(&contents, &original)))?;
    Ok((name, path))
}
