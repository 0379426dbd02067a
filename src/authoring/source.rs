//! Where one recipe's inputs come from, or with no recipe, those of the constraints alone.

use super::recipes::{generated, narrowed};
use super::search::with_more_rounds;
use crate::build::{Program, build_tool};
use crate::grading::Grader;
use crate::model::error::Result;
use crate::model::value::Input;
use crate::problem::large_cases::{CaseOrigin, Draw};
use crate::problem::recipe::Recipe;
use crate::schema::Schema;
use crate::schema::edges::{self, Profile};
use crate::schema::rng::SeededRng;
use crate::schema::sample::{Distribution, sample_input};

pub struct InputSource<'a> {
    grader: &'a Grader<'a>,
    recipe: Option<&'a Recipe>,
    maker: Maker,
    rng: SeededRng,
    jobs: usize,
}

enum Maker {
    Program(Box<Program>),
    Sampler(Box<Schema>, Vec<Distribution>),
}

pub struct Drawn {
    /// The start of its case's name.
    pub name: String,
    /// `None` if the constraints could not be met.
    pub input: Option<Input>,
    pub origin: CaseOrigin,
}

impl<'a> InputSource<'a> {
    /// `None` if it would need constraints that the problem lacks.
    pub fn new(
        grader: &'a Grader<'a>,
        recipe: Option<&'a Recipe>,
        jobs: usize,
    ) -> Result<Option<Self>> {
        let maker = match (
            recipe.and_then(|recipe| recipe.program.as_ref()),
            grader.problem.bounded_schema(),
        ) {
            (Some(path), _) => Maker::Program(build_tool(path, grader.languages)?.into()),
            (None, Ok(schema)) => {
                let (schema, distributions) =
                    recipe.map_or_else(|| (schema.clone(), Vec::new()), |it| narrowed(it, schema));
                Maker::Sampler(schema.into(), distributions)
            }
            (None, Err(_)) => return Ok(None),
        };
        let rng = recipe.map_or_else(
            || SeededRng::new("", 0),
            |recipe| SeededRng::new(&recipe.name, recipe.seed),
        );
        Ok(Some(Self {
            grader,
            recipe,
            maker,
            rng,
            jobs,
        }))
    }

    /// The constraints that it draws edge cases from, if it draws any.
    pub fn edge_schema(&self) -> Option<&Schema> {
        match &self.maker {
            Maker::Sampler(schema, _) if self.recipe.is_none_or(|recipe| recipe.edges) => {
                Some(schema)
            }
            _ => None,
        }
    }

    pub fn draw(&mut self, draw: Draw, number: usize) -> Result<Drawn> {
        let recipe_name = self.recipe.map(|recipe| recipe.name.clone());
        let origin = CaseOrigin {
            recipe: recipe_name.clone(),
            draw,
            number,
            position: self.rng.position(),
        };
        let (mut name, mut input) = (recipe_name.unwrap_or_default(), None);
        match (&self.maker, self.recipe) {
            (Maker::Program(program), Some(recipe)) => {
                input = Some(generated(
                    self.grader,
                    program,
                    recipe,
                    recipe.seed.wrapping_add(number as u64).wrapping_add(1),
                )?)
            }
            (Maker::Sampler(schema, distributions), Some(recipe)) if draw == Draw::Recipe => {
                if let Some(sampled) = sample_input(schema, distributions, &mut self.rng) {
                    input = Some(with_more_rounds(
                        self.grader,
                        sampled,
                        recipe.search,
                        self.jobs,
                        &mut self.rng,
                    )?);
                }
            }
            (Maker::Sampler(schema, _), recipe) => {
                if let Some((kind, distributions)) = profile(schema, draw, number) {
                    name = if recipe.is_some() {
                        format!("{name}-{kind}")
                    } else {
                        kind
                    };
                    input = sample_input(schema, &distributions, &mut self.rng);
                }
            }
            (Maker::Program(_), None) => {}
        }
        Ok(Drawn {
            name,
            input,
            origin,
        })
    }

    pub fn draw_again(&mut self, origin: &CaseOrigin) -> Result<Option<Input>> {
        self.rng.seek(origin.position);
        Ok(self.draw(origin.draw, origin.number)?.input)
    }
}

fn profile(schema: &Schema, draw: Draw, number: usize) -> Option<Profile> {
    match draw {
        Draw::Edge => edges::of_schema(schema).into_iter().nth(number),
        Draw::Characters => Some(edges::characters(&schema.params, number)),
        Draw::Ordinary => Some(edges::ordinary(&schema.params, number)),
        Draw::FullSize => edges::full_size(&schema.params).into_iter().nth(number),
        Draw::Recipe => None,
    }
}
