//! Draws legal, distinct inputs, as the recipes or the constraints say.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap, HashSet};

use indexmap::IndexMap;

use super::source::{Drawn, InputSource};
use crate::grading::Grader;
use crate::messages::{Message, msg};
use crate::model::error::Result;
use crate::model::value::{Input, Value};
use crate::problem::cases::Case;
use crate::problem::large_cases::{CaseOrigin, Draw};
use crate::schema::Schema;
use crate::schema::{case_toml, edges};

/// How many cases a problem gets from its constraints alone.
const USUAL_COUNT: usize = 100;

/// After this many draws in a row that are repeats or illegal, there are taken to be no more.
const MAX_MISSES: usize = 200;
const TRIES_PER_EDGE: usize = 8;

/// A rejected draw counts as one more miss for each this many values in it, since large inputs are slow to draw.
const WEIGHT_PER_MISS: usize = 20_000;

/// Of each input, when looking for a character that no case has yet.
const CHARS_SCANNED: usize = 10_000;

/// Keeps the cases to a size that can be held in memory and answered. The full-size ones come on top.
const BYTE_BUDGET: usize = 48_000_000;

pub struct NewCase {
    pub name: String,
    pub input: Input,
    pub origin: CaseOrigin,
}

pub struct CaseGenerator<'a> {
    grader: &'a Grader<'a>,
    jobs: usize,
    /// Each input so far, and what was wrong with it.
    seen: HashMap<blake3::Hash, Option<Message>>,
    names: HashSet<String>,
    numbers: HashMap<String, usize>,
    bytes: usize,
    last_violation: Option<Message>,
    /// Those that are to give full-size cases.
    edge_sources: Vec<InputSource<'a>>,
    pub drawn: Vec<NewCase>,
    pub warnings: Vec<Message>,
}

impl<'a> CaseGenerator<'a> {
    pub fn new(grader: &'a Grader<'a>, existing: &[Case], jobs: usize) -> Self {
        Self {
            grader,
            jobs,
            seen: existing
                .iter()
                .map(|case| (case.input.fingerprint(), None))
                .collect(),
            names: existing.iter().map(|case| case.name.clone()).collect(),
            numbers: HashMap::new(),
            bytes: 0,
            last_violation: None,
            edge_sources: Vec::new(),
            drawn: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// Returns what must be filled in before anything can be invented, if anything.
    pub fn draw_all(&mut self) -> Result<Vec<Message>> {
        let problem = self.grader.problem;
        let recipes = problem
            .recipes
            .iter()
            .map(Some)
            .chain(problem.recipes.is_empty().then_some(None));
        let mut gaps = Vec::new();
        for recipe in recipes {
            let Some(mut source) = InputSource::new(self.grader, recipe, self.jobs)? else {
                gaps = problem.bounded_schema().err().unwrap_or_default();
                continue;
            };
            let (first, count) = (
                self.drawn.len(),
                recipe.map_or(USUAL_COUNT, |recipe| recipe.count),
            );
            self.last_violation = None;
            if let Some(schema) = source.edge_schema().cloned() {
                self.edges(&mut source, &schema, first + count)?;
                self.edge_sources.push(source);
            } else {
                self.fill(&mut source, Draw::Recipe, first + count)?;
            }
            let (found, why) = (self.drawn.len() - first, self.last_violation.take());
            self.warnings.extend(match recipe {
                _ if found == count => None,
                None => why.map(|why| msg!(few_legal_inputs, found, why)),
                Some(recipe) => {
                    let why = why.map(|why| msg!(last_refused, why)).unwrap_or_default();
                    Some(msg!(
                        recipe_falls_short,
                        found,
                        why,
                        name = recipe.name,
                        wanted = count
                    ))
                }
            });
        }
        Ok(gaps)
    }

    /// After [`Self::draw_all`], the cases that have every size at its bound.
    pub fn draw_full_size(&mut self) -> Result<()> {
        for mut source in std::mem::take(&mut self.edge_sources) {
            for number in 0..source
                .edge_schema()
                .map_or(0, |schema| edges::full_size(&schema.params).len())
            {
                self.offer(source.draw(Draw::FullSize, number)?)?;
            }
        }
        Ok(())
    }

    fn edges(&mut self, source: &mut InputSource, schema: &Schema, wanted: usize) -> Result<()> {
        let mut scanned = self.drawn.len();
        let mut offer = |generator: &mut Self, draw, number| {
            let mut tries =
                (0..TRIES_PER_EDGE).map(|_| generator.offer(source.draw(draw, number)?));
            tries
                .find(|kept| !matches!(kept, Ok(false)))
                .unwrap_or(Ok(false))
        };
        let mut refused = IndexMap::new();
        for (number, (name, _)) in edges::of_schema(schema).into_iter().enumerate() {
            self.last_violation = None;
            if self.drawn.len() < wanted && !offer(self, Draw::Edge, number)? {
                refused.extend(self.last_violation.take().map(|why| (name, why)));
            }
        }
        if let Some((name, why)) = refused.last() {
            let names = refused
                .keys()
                .map(String::as_str)
                .collect::<Vec<_>>()
                .join(", ");
            self.warnings
                .push(msg!(edges_without_case, names, name, why));
        }
        let mut used = vec![BTreeSet::new(); schema.params.len()];
        // Not all of the rest, since an alphabet can be vast.
        for _ in 0..(wanted - self.drawn.len()) * 4 / 5 {
            let Some(offset) = first_unused_char(schema, &self.drawn[scanned..], &mut used) else {
                break;
            };
            scanned = self.drawn.len();
            offer(self, Draw::Characters, offset)?;
        }
        self.fill(source, Draw::Ordinary, wanted)
    }

    fn fill(&mut self, source: &mut InputSource, draw: Draw, wanted: usize) -> Result<()> {
        let mut misses = 0;
        for number in 0.. {
            if self.drawn.len() >= wanted || misses >= MAX_MISSES {
                break;
            }
            let drawn = source.draw(draw, number)?;
            let cost = 1 + drawn.input.as_ref().map_or(0, Input::weight) / WEIGHT_PER_MISS;
            misses = if self.offer(drawn)? {
                0
            } else {
                misses + cost.min(MAX_MISSES / 4)
            };
        }
        Ok(())
    }

    fn offer(
        &mut self,
        Drawn {
            name,
            input,
            origin,
        }: Drawn,
    ) -> Result<bool> {
        // A one-digit number is short to write, but no cheaper to read back.
        let size = |input: &Input| {
            case_toml::case(&name, input, None, None)
                .len()
                .max(4 * input.weight())
        };
        let bytes = input
            .as_ref()
            .filter(|_| origin.draw != Draw::FullSize)
            .map_or(0, size);
        let Some(input) = input.filter(|_| self.bytes + bytes <= BYTE_BUDGET) else {
            self.last_violation = Some(msg!(sizes_cannot_be_met));
            return Ok(false);
        };
        let (is_new, violation) = match self.seen.entry(input.fingerprint()) {
            Entry::Occupied(known) => (false, known.get().clone()),
            Entry::Vacant(new) => (
                true,
                new.insert(self.grader.validator.violation(&input)?).clone(),
            ),
        };
        if !is_new || violation.is_some() {
            self.last_violation = violation.or(self.last_violation.take());
            return Ok(false);
        }
        let number = self.numbers.entry(name.clone()).or_default();
        let name = loop {
            *number += 1;
            let numbered = format!("{name}-{number}");
            if self.names.insert(numbered.clone()) {
                break numbered;
            }
        };
        self.bytes += bytes;
        self.drawn.push(NewCase {
            name,
            input,
            origin,
        });
        Ok(true)
    }
}

/// The position in its alphabet of an allowed character that is not `used`, once those of `cases` are.
fn first_unused_char(
    schema: &Schema,
    cases: &[NewCase],
    used: &mut [BTreeSet<char>],
) -> Option<usize> {
    let alphabets = || {
        schema
            .params
            .iter()
            .map(|param| param.chars.as_ref().filter(|_| param.has_char_cells()))
    };
    alphabets().flatten().next()?;
    for test in cases
        .iter()
        .flat_map(|case| schema.read(&case.input).unwrap_or_default())
    {
        for (value, used) in test.arguments().zip(&mut *used) {
            used.extend(
                Value::strings(value)
                    .into_iter()
                    .flat_map(str::chars)
                    .take(CHARS_SCANNED),
            );
        }
    }
    alphabets()
        .zip(used)
        .find_map(|(alphabet, used)| alphabet?.chars().iter().position(|c| !used.contains(c)))
}
