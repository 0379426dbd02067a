//! Makes an input from the parameters' constraints.
//!
//! Each parameter is built to meet its constraints, given those that it depends on. Where they leave
//! it no value, as 3 vertices do for 9 edges, one of them is drawn again.

mod codes;
mod graph;
mod grid;
mod odometer;
mod pick;
mod tree;
mod value;

pub use pick::{Distribution, Pick};

use indexmap::{IndexMap, IndexSet};

use super::rng::SeededRng;
use crate::model::value::{Input, Value};
use crate::schema::{Param, Schema, Scope, Size, size_given_by};

/// No input has more scalars and characters than this, whatever its bounds allow together.
pub const MAX_WEIGHT: usize = 10_000_000;
/// An input with this much gets no more tests than it must have.
const ENOUGH_TESTS_WEIGHT: usize = 50_000;
const MAX_REPAIRS: usize = 60;

/// Why a parameter got no value.
enum Miss {
    TooLarge,
    Unmet,
    /// Its own length would have to be in this range.
    Length(i64, i64),
}

/// An input as a case keeps it: text under an `[input]`, and otherwise arguments.
/// A distribution after those of the parameters is for the number of tests.
pub fn sample_input(
    schema: &Schema,
    distributions: &[Distribution],
    rng: &mut SeededRng,
) -> Option<Input> {
    let (mut least, mut count) = (1, 1);
    if let Some(tests) = schema.tests() {
        let pick = distributions
            .get(schema.params.len())
            .map_or(Pick::Near(2), |it| it.values);
        let [low, high] = [tests.min, tests.max].map(|count| count.min(MAX_WEIGHT) as i64);
        (least, count) = (tests.min, pick.choose((low, high), 0, rng) as usize);
    }
    let (mut tests, mut weight) = (Vec::new(), 0);
    while tests.len() < least || (tests.len() < count && weight < ENOUGH_TESTS_WEIGHT) {
        let test = sample(&schema.params, distributions, rng).filter(|_| weight < MAX_WEIGHT)?;
        weight += test.weight().max(1);
        tests.push(test);
    }
    Some(schema.write(tests))
}

/// The arguments of one test. `None` if the constraints could not be met.
pub fn sample(
    params: &[Param],
    distributions: &[Distribution],
    rng: &mut SeededRng,
) -> Option<Input> {
    let mut draft = Draft {
        params,
        distributions: distributions.into(),
        values: IndexMap::new(),
    };
    let (mut room, mut repairs) = (MAX_WEIGHT, 0..MAX_REPAIRS);
    while draft.values.len() < params.len() {
        let index = params.iter().position(|param| draft.is_due(param))?;
        let mut scope = Scope::default();
        draft
            .values
            .iter()
            .for_each(|(name, value)| scope.define(name, value));
        match value::sample(
            &params[index],
            draft.distributions.get(index)?,
            scope,
            &mut room,
            rng,
        ) {
            Ok(value) => _ = draft.values.insert(params[index].name.clone(), value),
            Err(Miss::TooLarge) => return None,
            // A length that was asked for may be out of its own bounds, so the other repair gets its turns.
            Err(Miss::Length(low, high))
                if repairs.next()? % 2 == 0 && draft.resize(index, (low, high), rng) => {}
            Err(Miss::Length(..)) => draft.nudge(index, rng),
            Err(Miss::Unmet) => repairs.next().map(|_| draft.nudge(index, rng))?,
        }
    }
    let in_order = params
        .iter()
        .filter_map(|param| draft.values.swap_remove_entry(&param.name));
    Some(Input::Arguments(in_order.collect()))
}

struct Draft<'a> {
    params: &'a [Param],
    distributions: Vec<Distribution>,
    /// In the order that they were drawn.
    values: IndexMap<String, Value>,
}

impl Draft<'_> {
    fn is_due(&self, param: &Param) -> bool {
        !self.values.contains_key(&param.name)
            && param
                .dependencies()
                .all(|name| self.values.contains_key(name))
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.params.iter().position(|param| param.name == name)
    }

    /// Steers whatever decides a parameter's length into `range`, if one thing does.
    fn resize(&mut self, index: usize, range: (i64, i64), rng: &mut SeededRng) -> bool {
        let (giver, pick) = match self.params[index].size.first() {
            Some(Size::Between(_)) => (index, self.distributions[index].size(0)),
            size => match size
                .and_then(Size::name)
                .and_then(|name| self.position(name))
            {
                Some(giver) if self.params[giver].ty.is_integer() => {
                    (giver, self.distributions[giver].values)
                }
                Some(giver) => return self.resize(giver, range, rng),
                None => return false,
            },
        };
        self.redraw(giver, pick.choose(range, 0, rng));
        true
    }

    /// Moves one of the numbers that a parameter depends on, more often up, since small ones leave least room.
    fn nudge(&mut self, index: usize, rng: &mut SeededRng) {
        let mut causes = IndexSet::from([index]);
        for next in 0..self.params.len() {
            let names = causes
                .get_index(next)
                .map(|&cause| self.params[cause].dependencies());
            causes.extend(
                names
                    .into_iter()
                    .flatten()
                    .filter_map(|name| self.position(name)),
            );
        }
        let cause = causes[rng.index(causes.len())];
        match self
            .values
            .get(&self.params[cause].name)
            .and_then(size_given_by)
        {
            Some(now) => {
                let step = [1, 1, 2, now.saturating_abs(), -1, -(now / 2)][rng.index(6)];
                self.redraw(cause, now.saturating_add(step));
            }
            None => self.distributions[cause].sizes = vec![Pick::Near(8)],
        }
    }

    /// Forgets a parameter and what depends on it, and has its value or length drawn close to `target`.
    fn redraw(&mut self, index: usize, target: i64) {
        let (param, distribution) = (&self.params[index], &mut self.distributions[index]);
        if param.ty.is_integer() {
            let code = param
                .values
                .iter()
                .flatten()
                .filter(|value| value.as_int() < Some(target))
                .count();
            let target = if param.values.is_some() {
                code as i64
            } else {
                target
            };
            *distribution = Distribution {
                values: Pick::Toward(target),
                ..Distribution::default()
            };
        } else {
            distribution.sizes = (0..=param.size.len())
                .map(|level| distribution.size(level))
                .collect();
            distribution.sizes[0] = Pick::Toward(target);
        }
        for (name, value) in std::mem::take(&mut self.values) {
            if self
                .position(&name)
                .is_some_and(|other| other != index && self.is_due(&self.params[other]))
            {
                self.values.insert(name, value);
            }
        }
    }
}

#[cfg(test)]
mod tests;
