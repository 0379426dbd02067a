//! Draws legal, distinct inputs, as the recipes or the constraints say.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap, HashSet};

use indexmap::IndexMap;

use super::case_text;
use super::dice::Dice;
use super::edges::{self, Plan};
use super::invent::invent;
use super::recipes::{generated, steering};
use super::search::deepen;
use crate::model::error::Result;
use crate::model::limits::Limits;
use crate::model::signature::{Param, Signature};
use crate::model::text;
use crate::model::value::{Input, Value};
use crate::problem::cases::Case;
use crate::problem::recipe::Recipe;
use crate::runner::{Exam, Program};

/// How many cases a problem gets from its constraints alone.
const USUAL_COUNT: usize = 100;

/// After this many draws in a row that are repeats or illegal, there are taken to be no more.
const PATIENCE: usize = 200;
const TRIES_PER_EDGE: usize = 8;

/// A miss counts once more for this many values, since large inputs are slow to draw.
const WEIGHT_PER_MISS: usize = 20_000;

/// Of each input, when looking for a character that no case has yet.
const CHARS_SCANNED: usize = 10_000;

/// Keeps `cases/generated.toml` to a size that can be committed and read back.
const BYTE_BUDGET: usize = 48_000_000;

pub struct Drawer<'a> {
    exam: &'a Exam<'a>,
    jobs: usize,
    /// Each input so far, and what was wrong with it.
    seen: HashMap<blake3::Hash, Option<String>>,
    names: HashSet<String>,
    numbers: HashMap<String, usize>,
    bytes: usize,
    last_objection: Option<String>,
    pub drawn: Vec<(String, Input)>,
    pub warnings: Vec<String>,
}

impl<'a> Drawer<'a> {
    pub fn new(exam: &'a Exam<'a>, existing: &[Case], jobs: usize) -> Self {
        Self {
            exam,
            jobs,
            seen: existing.iter().map(|case| (case.input.fingerprint(), None)).collect(),
            names: existing.iter().map(|case| case.name.clone()).collect(),
            numbers: HashMap::new(),
            bytes: 0,
            last_objection: None,
            drawn: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// Returns what must be filled in before anything can be invented, if anything.
    pub fn draw_all(&mut self) -> Result<Vec<String>> {
        let problem = self.exam.problem;
        let signature = problem.bounded_signature();
        if let (Ok(signature), []) = (&signature, &problem.recipes[..]) {
            self.edges(&signature.params, "", USUAL_COUNT, &mut Dice::new("", 0))?;
            if let Some(why) = self.last_objection.take().filter(|_| self.drawn.len() < USUAL_COUNT) {
                let found = text::count(self.drawn.len(), "legal input");
                self.warnings.push(format!(
                    "the bounds gave only {found}; a generator `program` can make more. The last refused: {why}"
                ));
            }
        }
        for recipe in &problem.recipes {
            let wanted = self.drawn.len() + recipe.count;
            self.last_objection = None;
            match (&recipe.program, &signature) {
                (Some(path), _) => self.printed(recipe, &self.exam.build_own(path, None, Limits::TOOL)?, wanted)?,
                (None, Ok(signature)) => self.steered(recipe, signature, wanted)?,
                (None, Err(_)) => continue,
            }
            if self.drawn.len() < wanted {
                let why = self.last_objection.take().map(|why| format!(" The last refused: {why}")).unwrap_or_default();
                let found = text::count(recipe.count - (wanted - self.drawn.len()), "distinct legal input");
                self.warnings
                    .push(format!("recipe `{}` asks for {}, and found only {found}.{why}", recipe.name, recipe.count));
            }
        }
        let needs_constraints =
            problem.recipes.is_empty() || problem.recipes.iter().any(|recipe| recipe.program.is_none());
        Ok(signature.err().filter(|_| needs_constraints).unwrap_or_default())
    }

    fn edges(&mut self, params: &[Param], prefix: &str, count: usize, dice: &mut Dice) -> Result<()> {
        let (first, wanted) = (self.drawn.len(), self.drawn.len() + count);
        let mut offer = |drawer: &mut Self, (name, styles): &Plan| {
            let mut tries =
                (0..TRIES_PER_EDGE).map(|_| drawer.offer(&format!("{prefix}{name}"), invent(params, styles, dice)));
            tries.find(|kept| !matches!(kept, Ok(false))).unwrap_or(Ok(false))
        };
        let mut refused = IndexMap::new();
        for plan in edges::edges(params) {
            self.last_objection = None;
            if self.drawn.len() < wanted && !offer(self, &plan)? {
                refused.extend(self.last_objection.take().map(|why| (plan.0, why)));
            }
        }
        if let Some((name, why)) = refused.last() {
            let names = refused.keys().map(String::as_str).collect::<Vec<_>>().join(", ");
            self.warnings.push(format!(
                "these edges got no case: {names}. For {name}, {why}. A [[generate]] table or a written case can cover them."
            ));
        }
        // Not all of the rest, since an alphabet can be vast.
        for _ in 0..(wanted - self.drawn.len()) * 4 / 5 {
            let Some(offset) = first_unused_char(params, &self.drawn[first..]) else { break };
            offer(self, &edges::characters(params, offset))?;
        }
        self.fill(wanted, |_, number| {
            let (name, styles) = edges::ordinary(params, number);
            Ok((format!("{prefix}{name}"), invent(params, &styles, dice)))
        })
    }

    fn steered(&mut self, recipe: &Recipe, signature: &Signature, wanted: usize) -> Result<()> {
        let (params, styles) = steering(recipe, signature);
        let mut dice = Dice::new(&recipe.name, recipe.seed);
        if recipe.edges {
            return self.edges(&params, &format!("{}-", recipe.name), recipe.count, &mut dice);
        }
        let jobs = self.jobs;
        self.fill(wanted, |exam, _| {
            let input = invent(&params, &styles, &mut dice);
            Ok((
                recipe.name.clone(),
                input.map(|input| deepen(exam, input, recipe.search, jobs, &mut dice)).transpose()?,
            ))
        })
    }

    fn printed(&mut self, recipe: &Recipe, generator: &Program, wanted: usize) -> Result<()> {
        self.fill(wanted, |exam, number| {
            let input = generated(exam, generator, recipe, recipe.seed.wrapping_add(number as u64 + 1))?;
            Ok((recipe.name.clone(), Some(input)))
        })
    }

    fn fill(
        &mut self,
        wanted: usize,
        mut draw: impl FnMut(&Exam, usize) -> Result<(String, Option<Input>)>,
    ) -> Result<()> {
        let mut misses = 0;
        for number in 0.. {
            if self.drawn.len() >= wanted || misses >= PATIENCE {
                break;
            }
            let (name, input) = draw(self.exam, number)?;
            let cost = 1 + input.as_ref().map_or(0, Input::weight) / WEIGHT_PER_MISS;
            misses = if self.offer(&name, input)? { 0 } else { misses + cost.min(PATIENCE / 4) };
        }
        Ok(())
    }

    fn offer(&mut self, name: &str, input: Option<Input>) -> Result<bool> {
        // A one-digit number is short to write, but no cheaper to read back.
        let bytes = input.as_ref().map_or(0, |input| case_text::case(name, input, None).len().max(4 * input.weight()));
        let Some(input) = input.filter(|_| self.bytes + bytes <= BYTE_BUDGET) else {
            self.last_objection = Some("its sizes cannot be met, or it is too large to keep".into());
            return Ok(false);
        };
        let (is_new, objection) = match self.seen.entry(input.fingerprint()) {
            Entry::Occupied(known) => (false, known.get().clone()),
            Entry::Vacant(new) => (true, new.insert(self.exam.objection(&input)?).clone()),
        };
        if !is_new || objection.is_some() {
            self.last_objection = objection.or(self.last_objection.take());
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

/// The position in its alphabet of an allowed character that none of `inputs` uses.
fn first_unused_char(params: &[Param], inputs: &[(String, Input)]) -> Option<usize> {
    params.iter().find_map(|param| {
        let alphabet = param.chars.as_ref()?.chars();
        let values = inputs.iter().filter_map(|(_, input)| input.argument(&param.name));
        let start = |value| Value::strings(value).into_iter().flat_map(str::chars).take(CHARS_SCANNED);
        let used: BTreeSet<char> = values.flat_map(start).collect();
        alphabet.iter().position(|c| !used.contains(c))
    })
}
