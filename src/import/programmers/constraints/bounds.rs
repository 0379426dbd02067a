//! Gathers facts, and gives them as the keys of `problem.toml`.

use std::collections::{BTreeSet, HashMap};

use super::quantity::Quantity;
use super::sentence::{Fact, Range};
use crate::import::programmers::function::ImportedFunction;
use crate::model::alphabet::Alphabet;
use crate::model::schema::{Bound, Param, Schema, Size, size_given_by};
use crate::model::signature::Signature;
use crate::model::types::Scalar;
use crate::model::value::{Input, Value};

#[derive(Clone, Default)]
pub struct Bounds {
    ranges: HashMap<Quantity, Range>,
    /// From a length to what it equals, which itself follows nothing.
    leaders: HashMap<Quantity, Quantity>,
    chars: HashMap<usize, BTreeSet<char>>,
}

impl Bounds {
    /// Takes all of a line's facts, or none if an example or an earlier line is against one.
    pub fn take(&mut self, facts: &[Fact], function: &ImportedFunction) -> bool {
        let mut grown = self.clone();
        let is_sound = facts.iter().all(|fact| {
            function.cases.iter().all(|(input, _)| holds(fact, input)) && grown.add(fact, &function.signature)
        });
        if is_sound {
            *self = grown;
        }
        is_sound
    }

    fn add(&mut self, fact: &Fact, signature: &Signature) -> bool {
        match fact {
            Fact::Within(quantity, range) => {
                self.ranges.entry(*quantity).or_default().narrow(*range);
                let fits = |bound: i64| match quantity.level {
                    Some(_) => bound >= 0,
                    None => {
                        signature.schema.params[quantity.param].ty.scalar != Scalar::Int || i32::try_from(bound).is_ok()
                    }
                };
                let Range { low, high } = self.ranges[quantity];
                low.into_iter().chain(high).all(fits) && low.zip(high).is_none_or(|(low, high)| low <= high)
            }
            Fact::Tied(follower, leader) => {
                // Sizes are drawn leader first, so a parameter may lead or follow but not both.
                let is_chained =
                    self.leaders.iter().any(|(from, to)| from.param == leader.param || to.param == follower.param);
                !is_chained && *self.leaders.entry(*follower).or_insert(*leader) == *leader
            }
            Fact::MadeOf(param, chars) => self.chars.entry(*param).or_insert_with(|| chars.clone()) == chars,
        }
    }

    pub fn signature(&self, function: &ImportedFunction) -> Signature {
        let bounded = function.signature.schema.params.iter().enumerate().map(|(index, param)| {
            let Range { low, high } = self.range(Quantity { param: index, level: None });
            let lengths = (0..param.ty.dimensions()).map(|level| Quantity { param: index, level: Some(level) });
            let size: Option<Vec<Size>> = lengths.clone().map(|it| self.size(it, &function.signature)).collect();
            // Rows of one length are legal either way, so only an example can call for `ragged`.
            let is_uneven = |length: Quantity| {
                function.cases.iter().any(|(input, _)| measure(length, input).windows(2).any(|it| it[0] != it[1]))
            };
            Param {
                min: low.map(Bound::Int),
                max: high.map(Bound::Int),
                ragged: size.is_some() && lengths.clone().any(is_uneven),
                size: size.unwrap_or_default(),
                chars: self.chars.get(&index).map(Alphabet::from),
                ..param.clone()
            }
        });
        Signature { schema: Schema::of_function(bounded.collect()), ..function.signature.clone() }
    }

    /// A leader takes on its followers' ranges, since they can have none of their own.
    fn range(&self, quantity: Quantity) -> Range {
        let followers = self.leaders.iter().filter(|(_, leader)| **leader == quantity).map(|(follower, _)| follower);
        let mut range = Range::default();
        followers.chain([&quantity]).filter_map(|it| self.ranges.get(it)).for_each(|other| range.narrow(*other));
        range
    }

    fn size(&self, length: Quantity, signature: &Signature) -> Option<Size> {
        if let Some(leader) = self.leaders.get(&length) {
            return Some(Size::named(&signature.schema.params[leader.param].name));
        }
        let Range { low, high } = self.range(length);
        Some(Size::between(low?, high?))
    }
}

fn holds(fact: &Fact, input: &Input) -> bool {
    match fact {
        Fact::Within(quantity, Range { low, high }) => measure(*quantity, input)
            .iter()
            .all(|&number| low.is_none_or(|low| low as f64 <= number) && high.is_none_or(|high| number <= high as f64)),
        Fact::Tied(follower, leader) => {
            let size = input.arguments().nth(leader.param).and_then(size_given_by);
            measure(*follower, input).iter().all(|&length| Some(length as i64) == size)
        }
        Fact::MadeOf(param, chars) => {
            let strings = input.arguments().nth(*param).map(Value::strings).unwrap_or_default();
            strings.iter().flat_map(|text| text.chars()).all(|c| chars.contains(&c))
        }
    }
}

/// Every number that the quantity stands for in one example.
fn measure(quantity: Quantity, input: &Input) -> Vec<f64> {
    fn inside(value: &Value, level: Option<usize>) -> Vec<f64> {
        match (value, level) {
            (_, Some(0)) => value.length().map(|length| length as f64).into_iter().collect(),
            (Value::Array(items), _) => items.iter().flat_map(|it| inside(it, level.map(|level| level - 1))).collect(),
            (Value::Int(int), None) => vec![*int as f64],
            (Value::Double(double), None) => vec![*double],
            _ => Vec::new(),
        }
    }
    input.arguments().nth(quantity.param).map(|value| inside(value, quantity.level)).unwrap_or_default()
}
