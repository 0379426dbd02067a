//! Makes a random input from the parameters' constraints.
//!
//! Each parameter is built to meet its constraints, given the parameters that it depends on. Where those
//! leave it no value, as 3 vertices do for 9 edges, one of them is drawn again. That step is a *repair*.
//!
//! A problem's generated cases must be the same in every release, so no change in this folder may add,
//! drop or reorder a random draw.

mod builder;
mod choosing;
mod codes;
pub mod edges;
mod graph;
mod grid;
mod pick;
pub mod rng;
#[cfg(test)]
mod tests;
mod tree;
mod value;

pub use pick::{Distribution, Pick};

use indexmap::{IndexMap, IndexSet};

use crate::model::value::{Input, Value};
use crate::schema::{Param, Schema, Scope, Size, size_given_by};
use rng::SeededRng;

/// No input has more scalars and characters than this, whatever its bounds allow together.
pub const MAX_WEIGHT: usize = 10_000_000;
/// An input that weighs this much gets no more tests than it must have, which keeps its file small.
const ENOUGH_TESTS_WEIGHT: usize = 50_000;
/// More repairs would meet tighter constraints, and take longer to give up on impossible ones.
const MAX_REPAIRS: usize = 60;
/// How the number of tests is chosen when no distribution says.
const FEW_TESTS: Pick = Pick::Near(2);
/// How a parameter's lengths are chosen after a repair has blamed the parameter itself.
const SHORT_LENGTHS: Pick = Pick::Near(8);

/// Why a parameter got no value.
enum Miss {
    /// The value would pass [`MAX_WEIGHT`]. No repair is tried.
    TooLarge,
    /// Some constraint could not be met.
    Unmet,
    /// The parameter's own length would have to be in this range, both ends included.
    Length(i64, i64),
}

/// An input as a case keeps it: text under an `[input]`, and otherwise arguments. `None` if the
/// constraints could not be met.
///
/// There is one distribution for each parameter. One more, if given, is for the number of tests.
pub fn sample_input(
    schema: &Schema,
    distributions: &[Distribution],
    rng: &mut SeededRng,
) -> Option<Input> {
    let mut required = 1;
    let mut wanted = 1;
    if let Some(tests) = schema.tests() {
        let of_tests = distributions.get(schema.params.len());
        let pick = of_tests.map_or(FEW_TESTS, |distribution| distribution.values);
        let [low, high] = [tests.min, tests.max].map(|count| count.min(MAX_WEIGHT) as i64);
        required = tests.min;
        wanted = pick.choose((low, high), 0, rng) as usize;
    }
    let mut tests = Vec::new();
    let mut weight = 0;
    while tests.len() < required || (tests.len() < wanted && weight < ENOUGH_TESTS_WEIGHT) {
        let test = sample_test(&schema.params, distributions, rng)?;
        if weight >= MAX_WEIGHT {
            return None;
        }
        weight += test.weight().max(1);
        tests.push(test);
    }
    Some(schema.write(tests))
}

fn sample_test(
    params: &[Param],
    distributions: &[Distribution],
    rng: &mut SeededRng,
) -> Option<Input> {
    let mut test = PartialTest {
        params,
        distributions: distributions.into(),
        values: IndexMap::new(),
    };
    let mut room = MAX_WEIGHT;
    let mut repairs = 0;
    while test.values.len() < params.len() {
        let index = params.iter().position(|param| test.is_due(param))?;
        let param = &params[index];
        let distribution = test.distributions.get(index)?;
        let miss = match value::sample(param, distribution, test.scope(), &mut room, rng) {
            Ok(value) => {
                test.values.insert(param.name.clone(), value);
                continue;
            }
            Err(miss) => miss,
        };
        match (miss, test.length_giver(index)) {
            (Miss::TooLarge, _) => return None,
            _ if repairs == MAX_REPAIRS => return None,
            // The length that is needed may be out of bounds, so the two kinds of repair take turns.
            (Miss::Length(low, high), Some((giver, pick))) if repairs % 2 == 0 => {
                test.redraw(giver, pick.choose((low, high), 0, rng))
            }
            _ => test.nudge(index, rng),
        }
        repairs += 1;
    }
    let in_order = params
        .iter()
        .filter_map(|param| test.values.swap_remove_entry(&param.name));
    Some(Input::Arguments(in_order.collect()))
}

/// A test whose arguments are being drawn. Its methods name a parameter by its index.
struct PartialTest<'a> {
    params: &'a [Param],
    /// One for each parameter. Repairs change them.
    distributions: Vec<Distribution>,
    /// The arguments so far, in the order that they were drawn.
    values: IndexMap<String, Value>,
}

impl PartialTest<'_> {
    /// Whether the parameter has no value yet, and all that it depends on have.
    fn is_due(&self, param: &Param) -> bool {
        let is_drawn = |name: &str| self.values.contains_key(name);
        !is_drawn(&param.name) && param.dependencies().all(is_drawn)
    }

    fn scope(&self) -> Scope {
        let mut scope = Scope::default();
        for (name, value) in &self.values {
            scope.define(name, value);
        }
        scope
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        self.params.iter().position(|param| param.name == name)
    }

    /// The one parameter whose draw decides this parameter's length, and how that draw is made.
    fn length_giver(&self, index: usize) -> Option<(usize, Pick)> {
        let size = self.params[index].size.first()?;
        if let Size::Between(_) = size {
            return Some((index, self.distributions[index].size(0)));
        }
        let giver = self.index_of(size.name()?)?;
        if self.params[giver].ty.is_integer() {
            return Some((giver, self.distributions[giver].values));
        }
        self.length_giver(giver)
    }

    /// Changes at random the parameter itself, or one that it depends on, directly or not.
    fn nudge(&mut self, index: usize, rng: &mut SeededRng) {
        let mut causes = IndexSet::from([index]);
        let mut next = 0;
        while let Some(&cause) = causes.get_index(next) {
            let names = self.params[cause].dependencies();
            causes.extend(names.filter_map(|name| self.index_of(name)));
            next += 1;
        }
        let cause = causes[rng.index(causes.len())];
        let drawn = self.values.get(&self.params[cause].name);
        let Some(current) = drawn.and_then(size_given_by) else {
            self.distributions[cause].sizes = vec![SHORT_LENGTHS];
            return;
        };
        // Most steps go up, since small numbers leave the least room.
        let steps = [1, 1, 2, current.saturating_abs(), -1, -(current / 2)];
        let step = steps[rng.index(steps.len())];
        self.redraw(cause, current.saturating_add(step));
    }

    /// Forgets a parameter and all that depend on it, and has its value or length drawn close to `target`.
    fn redraw(&mut self, index: usize, target: i64) {
        let param = &self.params[index];
        let distribution = &mut self.distributions[index];
        if param.ty.is_integer() {
            // Listed values are drawn by their rank.
            let code = match &param.values {
                Some(values) => {
                    let lesser = values.iter().filter(|value| value.as_int() < Some(target));
                    lesser.count() as i64
                }
                None => target,
            };
            *distribution = Distribution::of_values(Pick::Toward(code));
        } else {
            let levels = 0..=param.size.len();
            distribution.sizes = levels.map(|level| distribution.size(level)).collect();
            distribution.sizes[0] = Pick::Toward(target);
        }
        // The values go back in the order of drawing, so each stays only if all that it depends on have stayed.
        for (name, value) in std::mem::take(&mut self.values) {
            if let Some(other) = self.index_of(&name)
                && other != index
                && self.is_due(&self.params[other])
            {
                self.values.insert(name, value);
            }
        }
    }
}
