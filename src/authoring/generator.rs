//! Chooses the inputs of a problem's generated cases: legal, distinct, and the same on every run.
//!
//! Each recipe gives the number of cases that it asks for. From constraints alone come first the
//! edges, such as the smallest input, then inputs that use each allowed character, and then ordinary
//! random inputs. The inputs of full size come last of all.

use std::collections::{HashMap, HashSet};

use indexmap::{IndexMap, IndexSet};

use crate::grading::Grader;
use crate::grading::inputs::{Drawn, InputSource};
use crate::messages::{Message, msg};
use crate::model::error::Result;
use crate::model::value::Input;
use crate::problem::cases::Case;
use crate::problem::large_cases::{CaseOrigin, Draw};
use crate::problem::recipe::Recipe;
use crate::schema::rng::SeededRng;
use crate::schema::{Schema, case_toml, edges};

/// How many cases a problem gets if it has no recipe.
const USUAL_COUNT: usize = 100;

/// After this many draws in a row that are repeats or illegal, there are taken to be no more.
const MAX_MISSES: usize = 200;
/// Large inputs are slow to draw, so a miss counts once more for each this many values in it. It
/// still counts for no more than the heaviest miss, so that a large recipe gets a few tries.
const WEIGHT_PER_MISS: usize = 20_000;
const HEAVIEST_MISS: usize = MAX_MISSES / 4;
/// An edge leaves some values to chance, so an input that is refused may be drawn legal next time.
const TRIES_PER_EDGE: usize = 8;

/// Only this much of each input is searched for the characters that it uses, to save time.
const CHARS_SCANNED: usize = 10_000;

/// Keeps the cases to a size that can be held in memory and answered. Those of full size are extra.
const BYTE_BUDGET: usize = 48_000_000;
/// A one-digit number is short to write, but no cheaper to hold. So a value counts as this at least.
const LEAST_BYTES_PER_VALUE: usize = 4;

/// An input that has been chosen and named, and has no answer yet.
pub struct NewCase {
    pub name: String,
    pub input: Input,
    pub origin: CaseOrigin,
}

/// Gives a recipe's input of this kind and number, from the next of the recipe's random numbers.
type Drawer<'a> = &'a mut dyn FnMut(Draw, usize) -> Result<Drawn>;

/// Draws cases into [`Self::drawn`].
pub struct CaseGenerator<'a> {
    grader: &'a Grader<'a>,
    jobs: usize,
    /// Every input so far by its fingerprint, with the reason if it is illegal.
    seen: HashMap<blake3::Hash, Option<Message>>,
    names: HashSet<String>,
    /// The last number given to each stem of a name: 3 for `small` after `small-3`.
    numbers: HashMap<String, usize>,
    bytes: usize,
    /// Why the latest draw that was illegal or too large was refused, for a warning.
    last_refusal: Option<Message>,
    /// The sources that drew edges, each with its random numbers as far as it has used them.
    edge_sources: Vec<(InputSource<'a>, SeededRng)>,
    pub drawn: Vec<NewCase>,
    pub warnings: Vec<Message>,
    /// The names, without their numbers, of the inputs that the budget of bytes had no room for.
    pub crowded_out: IndexSet<String>,
}

impl<'a> CaseGenerator<'a> {
    /// No new case will have the name or the input of an `existing` one.
    pub fn new(grader: &'a Grader<'a>, existing: &[Case], jobs: usize) -> Self {
        let fingerprints = existing.iter().map(|case| case.input.fingerprint());
        Self {
            grader,
            jobs,
            seen: fingerprints.map(|known| (known, None)).collect(),
            names: existing.iter().map(|case| case.name.clone()).collect(),
            numbers: HashMap::new(),
            bytes: 0,
            last_refusal: None,
            edge_sources: Vec::new(),
            drawn: Vec::new(),
            warnings: Vec::new(),
            crowded_out: IndexSet::new(),
        }
    }

    /// Draws every case except those of full size. If a recipe cannot be drawn for want of
    /// constraints, this returns what the author must fill in.
    pub fn draw_all(&mut self) -> Result<Vec<Message>> {
        let problem = self.grader.problem;
        let mut recipes: Vec<Option<&Recipe>> = problem.recipes.iter().map(Some).collect();
        if recipes.is_empty() {
            recipes.push(None);
        }
        let mut gaps = Vec::new();
        for recipe in recipes {
            match InputSource::new(self.grader, recipe, self.jobs) {
                Some(source) => self.draw_recipe(source, recipe)?,
                None => gaps = problem.bounded_schema().err().unwrap_or_default(),
            }
        }
        Ok(gaps)
    }

    /// Draws the cases that have every size at its bound. This must follow [`Self::draw_all`].
    pub fn draw_full_size(&mut self) -> Result<()> {
        for (source, mut rng) in std::mem::take(&mut self.edge_sources) {
            let schema = source.edge_schema();
            for number in 0..schema.map_or(0, |schema| edges::full_size(&schema.params).len()) {
                self.offer(source.draw(Draw::FullSize, number, &mut rng)?)?;
            }
        }
        Ok(())
    }

    fn draw_recipe(&mut self, source: InputSource<'a>, recipe: Option<&Recipe>) -> Result<()> {
        let before = self.drawn.len();
        let wanted = recipe.map_or(USUAL_COUNT, |recipe| recipe.count);
        let goal = before + wanted;
        let mut rng = source.own_rng();
        let draw = &mut |kind, number| source.draw(kind, number, &mut rng);
        self.last_refusal = None;
        if let Some(schema) = source.edge_schema() {
            self.draw_edges(draw, schema, goal)?;
            self.draw_characters(draw, schema, before, goal)?;
            self.fill(draw, Draw::Ordinary, goal)?;
            self.edge_sources.push((source, rng));
        } else {
            self.fill(draw, Draw::Recipe, goal)?;
        }

        let found = self.drawn.len() - before;
        let warning = match (recipe, self.last_refusal.take()) {
            _ if found == wanted => return Ok(()),
            // Nothing was refused, so the problem simply has no more inputs.
            (None, None) => return Ok(()),
            (None, Some(why)) => msg!(few_legal_inputs, found, why),
            (Some(recipe), why) => {
                let why = why.map(|why| msg!(last_refused, why)).unwrap_or_default();
                msg!(recipe_falls_short, found, why, wanted, name = recipe.name)
            }
        };
        self.warnings.push(warning);
        Ok(())
    }

    /// Draws a case for each edge, and warns of the edges that got none.
    fn draw_edges(&mut self, draw: Drawer, schema: &Schema, goal: usize) -> Result<()> {
        let mut refused = IndexMap::new();
        for (number, (name, _)) in edges::of_schema(schema).into_iter().enumerate() {
            self.last_refusal = None;
            if self.drawn.len() < goal
                && !self.try_edge(draw, Draw::Edge, number)?
                && let Some(why) = self.last_refusal.take()
            {
                refused.insert(name, why);
            }
        }
        if let Some((name, why)) = refused.last() {
            let names = Vec::from_iter(refused.keys().cloned()).join(", ");
            let warning = msg!(edges_without_case, names, name, why);
            self.warnings.push(warning);
        }
        Ok(())
    }

    /// Draws cases with the allowed characters that no case from the index `first` on has yet.
    fn draw_characters(
        &mut self,
        draw: Drawer,
        schema: &Schema,
        mut first: usize,
        goal: usize,
    ) -> Result<()> {
        let mut used = vec![HashSet::new(); schema.params.len()];
        // An alphabet can be vast, so a fifth of the remaining cases is kept for ordinary inputs.
        for _ in 0..(goal - self.drawn.len()) * 4 / 5 {
            let Some(offset) = first_unused_char(schema, &self.drawn[first..], &mut used) else {
                break;
            };
            first = self.drawn.len();
            self.try_edge(draw, Draw::Characters, offset)?;
        }
        Ok(())
    }

    /// Says whether one of a few draws of the same kind was kept.
    fn try_edge(&mut self, draw: Drawer, kind: Draw, number: usize) -> Result<bool> {
        for _ in 0..TRIES_PER_EDGE {
            if self.offer(draw(kind, number)?)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Draws until there are `goal` cases in all, or there seem to be no more inputs.
    fn fill(&mut self, draw: Drawer, kind: Draw, goal: usize) -> Result<()> {
        let mut number = 0;
        let mut misses = 0;
        while self.drawn.len() < goal && misses < MAX_MISSES {
            let drawn = draw(kind, number)?;
            let weight = drawn.input.as_ref().map_or(0, Input::weight);
            if self.offer(drawn)? {
                misses = 0;
            } else {
                misses += HEAVIEST_MISS.min(1 + weight / WEIGHT_PER_MISS);
            }
            number += 1;
        }
        Ok(())
    }

    /// Keeps the input as a case if it fits the budget, is new and is legal. Says whether it did.
    fn offer(&mut self, drawn: Drawn) -> Result<bool> {
        let bytes = match &drawn.input {
            Some(input) if drawn.origin.draw != Draw::FullSize => {
                let written = case_toml::case(&drawn.name, input, None, None).len();
                written.max(LEAST_BYTES_PER_VALUE * input.weight())
            }
            _ => 0,
        };
        let input = match drawn.input {
            Some(input) if self.bytes + bytes <= BYTE_BUDGET => input,
            refused => {
                self.crowded_out.extend(refused.map(|_| drawn.name));
                self.last_refusal = Some(msg!(sizes_cannot_be_met));
                return Ok(false);
            }
        };
        let fingerprint = input.fingerprint();
        let is_new = !self.seen.contains_key(&fingerprint);
        if is_new {
            let violation = self.grader.validator.violation(&input)?;
            self.seen.insert(fingerprint, violation);
        }
        if let Some(violation) = &self.seen[&fingerprint] {
            self.last_refusal = Some(violation.clone());
            return Ok(false);
        }
        if is_new {
            self.bytes += bytes;
            let name = self.free_name(&drawn.name);
            self.drawn.push(NewCase {
                name,
                input,
                origin: drawn.origin,
            });
        }
        Ok(is_new)
    }

    fn free_name(&mut self, stem: &str) -> String {
        let number = self.numbers.entry(stem.into()).or_default();
        loop {
            *number += 1;
            let name = format!("{stem}-{number}");
            if self.names.insert(name.clone()) {
                return name;
            }
        }
    }
}

/// Adds the characters of `cases` to `used`, which has a set for each parameter. Then gives the
/// position, in its alphabet, of the first allowed character that some parameter has not used.
fn first_unused_char(
    schema: &Schema,
    cases: &[NewCase],
    used: &mut [HashSet<char>],
) -> Option<usize> {
    let params = schema.params.iter();
    let alphabets: Vec<_> = params
        .map(|param| param.chars.as_ref().filter(|_| param.has_char_cells()))
        .collect();
    if alphabets.iter().all(Option::is_none) {
        return None;
    }
    for case in cases {
        for test in schema.read(&case.input).unwrap_or_default() {
            for (value, used) in test.arguments().zip(&mut *used) {
                let chars = value.strings().into_iter().flat_map(str::chars);
                used.extend(chars.take(CHARS_SCANNED));
            }
        }
    }
    let mut params = alphabets.into_iter().zip(used);
    params.find_map(|(alphabet, used)| alphabet?.chars().iter().position(|c| !used.contains(c)))
}
