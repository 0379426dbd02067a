//! Draws legal, distinct inputs, as the recipes or the constraints say.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap, HashSet};

use indexmap::IndexMap;

use super::recipes::{generated, narrowed};
use super::search::with_more_rounds;
use crate::build::{Program, build};
use crate::grading::Grader;
use crate::inputs::case_toml;
use crate::inputs::edges::{self, Profile};
use crate::inputs::rng::SeededRng;
use crate::inputs::sample::sample_input;
use crate::messages::{Message, msg};
use crate::model::error::Result;
use crate::model::limits::Limits;
use crate::model::schema::Schema;
use crate::model::value::{Input, Value};
use crate::problem::cases::Case;
use crate::problem::recipe::Recipe;

/// How many cases a problem gets from its constraints alone.
const USUAL_COUNT: usize = 100;

/// After this many draws in a row that are repeats or illegal, there are taken to be no more.
const MAX_MISSES: usize = 200;
const TRIES_PER_EDGE: usize = 8;

/// A rejected draw counts as one more miss for each this many values in it, since large inputs are slow to draw.
const WEIGHT_PER_MISS: usize = 20_000;

/// Of each input, when looking for a character that no case has yet.
const CHARS_SCANNED: usize = 10_000;

/// Keeps `cases/generated.toml` to a size that can be committed and read back.
const BYTE_BUDGET: usize = 48_000_000;

pub struct CaseGenerator<'a> {
    grader: &'a Grader<'a>,
    jobs: usize,
    /// Each input so far, and what was wrong with it.
    seen: HashMap<blake3::Hash, Option<Message>>,
    names: HashSet<String>,
    numbers: HashMap<String, usize>,
    bytes: usize,
    last_violation: Option<Message>,
    pub drawn: Vec<(String, Input)>,
    pub warnings: Vec<Message>,
}

impl<'a> CaseGenerator<'a> {
    pub fn new(grader: &'a Grader<'a>, existing: &[Case], jobs: usize) -> Self {
        Self {
            grader,
            jobs,
            seen: existing.iter().map(|case| (case.input.fingerprint(), None)).collect(),
            names: existing.iter().map(|case| case.name.clone()).collect(),
            numbers: HashMap::new(),
            bytes: 0,
            last_violation: None,
            drawn: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// Returns what must be filled in before anything can be invented, if anything.
    pub fn draw_all(&mut self) -> Result<Vec<Message>> {
        let problem = self.grader.problem;
        let schema = problem.bounded_schema();
        if let (Ok(schema), []) = (&schema, &problem.recipes[..]) {
            self.edges(schema, "", USUAL_COUNT, &mut SeededRng::new("", 0))?;
            if let Some(why) = self.last_violation.take().filter(|_| self.drawn.len() < USUAL_COUNT) {
                let found = self.drawn.len();
                self.warnings.push(msg!(few_legal_inputs, found, why));
            }
        }
        for recipe in &problem.recipes {
            let wanted = self.drawn.len() + recipe.count;
            self.last_violation = None;
            match (&recipe.program, &schema) {
                (Some(path), _) => {
                    self.printed(recipe, &build(path, self.grader.languages, None, Limits::TOOL)?, wanted)?
                }
                (None, Ok(schema)) => self.sample_recipe(recipe, schema, wanted)?,
                (None, Err(_)) => continue,
            }
            if self.drawn.len() < wanted {
                let why = self.last_violation.take().map(|why| msg!(last_refused, why)).unwrap_or_default();
                let found = recipe.count - (wanted - self.drawn.len());
                self.warnings.push(msg!(recipe_falls_short, found, why, name = recipe.name, wanted = recipe.count));
            }
        }
        let needs_constraints =
            problem.recipes.is_empty() || problem.recipes.iter().any(|recipe| recipe.program.is_none());
        Ok(schema.err().filter(|_| needs_constraints).unwrap_or_default())
    }

    fn edges(&mut self, schema: &Schema, prefix: &str, count: usize, rng: &mut SeededRng) -> Result<()> {
        let (params, mut scanned, wanted) = (&schema.params, self.drawn.len(), self.drawn.len() + count);
        let mut offer = |generator: &mut Self, (name, distributions): &Profile| {
            let mut tries = (0..TRIES_PER_EDGE)
                .map(|_| generator.offer(&format!("{prefix}{name}"), sample_input(schema, distributions, rng)));
            tries.find(|kept| !matches!(kept, Ok(false))).unwrap_or(Ok(false))
        };
        let mut refused = IndexMap::new();
        for profile in edges::of_schema(schema) {
            self.last_violation = None;
            if self.drawn.len() < wanted && !offer(self, &profile)? {
                refused.extend(self.last_violation.take().map(|why| (profile.0, why)));
            }
        }
        if let Some((name, why)) = refused.last() {
            let names = refused.keys().map(String::as_str).collect::<Vec<_>>().join(", ");
            self.warnings.push(msg!(edges_without_case, names, name, why));
        }
        let mut used = vec![BTreeSet::new(); params.len()];
        // Not all of the rest, since an alphabet can be vast.
        for _ in 0..(wanted - self.drawn.len()) * 4 / 5 {
            let Some(offset) = first_unused_char(schema, &self.drawn[scanned..], &mut used) else { break };
            scanned = self.drawn.len();
            offer(self, &edges::characters(params, offset))?;
        }
        self.fill(wanted, |_, number| {
            let (name, distributions) = edges::ordinary(params, number);
            Ok((format!("{prefix}{name}"), sample_input(schema, &distributions, rng)))
        })
    }

    fn sample_recipe(&mut self, recipe: &Recipe, schema: &Schema, wanted: usize) -> Result<()> {
        let (schema, distributions) = narrowed(recipe, schema);
        let mut rng = SeededRng::new(&recipe.name, recipe.seed);
        if recipe.edges {
            return self.edges(&schema, &format!("{}-", recipe.name), recipe.count, &mut rng);
        }
        let jobs = self.jobs;
        self.fill(wanted, |grader, _| {
            let input = sample_input(&schema, &distributions, &mut rng);
            Ok((
                recipe.name.clone(),
                input.map(|input| with_more_rounds(grader, input, recipe.search, jobs, &mut rng)).transpose()?,
            ))
        })
    }

    fn printed(&mut self, recipe: &Recipe, generator: &Program, wanted: usize) -> Result<()> {
        self.fill(wanted, |grader, number| {
            let input = generated(grader, generator, recipe, recipe.seed.wrapping_add(number as u64 + 1))?;
            Ok((recipe.name.clone(), Some(input)))
        })
    }

    fn fill(
        &mut self,
        wanted: usize,
        mut draw: impl FnMut(&Grader, usize) -> Result<(String, Option<Input>)>,
    ) -> Result<()> {
        let mut misses = 0;
        for number in 0.. {
            if self.drawn.len() >= wanted || misses >= MAX_MISSES {
                break;
            }
            let (name, input) = draw(self.grader, number)?;
            let cost = 1 + input.as_ref().map_or(0, Input::weight) / WEIGHT_PER_MISS;
            misses = if self.offer(&name, input)? { 0 } else { misses + cost.min(MAX_MISSES / 4) };
        }
        Ok(())
    }

    fn offer(&mut self, name: &str, input: Option<Input>) -> Result<bool> {
        // A one-digit number is short to write, but no cheaper to read back.
        let bytes = input.as_ref().map_or(0, |input| case_toml::case(name, input, None).len().max(4 * input.weight()));
        let Some(input) = input.filter(|_| self.bytes + bytes <= BYTE_BUDGET) else {
            self.last_violation = Some(msg!(sizes_cannot_be_met));
            return Ok(false);
        };
        let (is_new, violation) = match self.seen.entry(input.fingerprint()) {
            Entry::Occupied(known) => (false, known.get().clone()),
            Entry::Vacant(new) => (true, new.insert(self.grader.validator.violation(&input)?).clone()),
        };
        if !is_new || violation.is_some() {
            self.last_violation = violation.or(self.last_violation.take());
            return Ok(false);
        }
        let number = self.numbers.entry(name.into()).or_default();
        let name = loop {
            *number += 1;
            let numbered = format!("{name}-{number}");
            if self.names.insert(numbered.clone()) {
                break numbered;
            }
        };
        self.bytes += bytes;
        self.drawn.push((name, input));
        Ok(true)
    }
}

/// The position in its alphabet of an allowed character that is not `used`, once those of `inputs` are.
fn first_unused_char(schema: &Schema, inputs: &[(String, Input)], used: &mut [BTreeSet<char>]) -> Option<usize> {
    let alphabets = || schema.params.iter().map(|param| param.chars.as_ref().filter(|_| param.has_char_cells()));
    alphabets().flatten().next()?;
    for test in inputs.iter().flat_map(|(_, input)| schema.read(input).unwrap_or_default()) {
        for (value, used) in test.arguments().zip(&mut *used) {
            used.extend(Value::strings(value).into_iter().flat_map(str::chars).take(CHARS_SCANNED));
        }
    }
    alphabets().zip(used).find_map(|(alphabet, used)| alphabet?.chars().iter().position(|c| !used.contains(c)))
}
