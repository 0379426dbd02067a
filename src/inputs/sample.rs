//! Makes an input from the parameters' constraints.

use indexmap::IndexMap;

use super::rng::SeededRng;
use crate::model::schema::{Bound, Order, Param, Scope, Size};
use crate::model::types::{Scalar, Type};
use crate::model::value::{Input, Value};

/// No input has more scalars and characters than this, whatever its bounds allow together.
const MAX_WEIGHT: usize = 10_000_000;

/// Doubles are drawn as millionths of their range, which every machine computes alike.
const DOUBLE_STEPS: i64 = 1_000_000;

/// How to choose within a range.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Pick {
    Min,
    Max,
    /// Either end.
    Ends,
    /// At most this far from the lower end, or from zero if that is inside.
    Near(i64),
    /// As close to this as the range allows.
    Toward(i64),
    /// Each in turn, from this offset.
    Each(usize),
    #[default]
    Any,
}

/// How to draw one parameter.
#[derive(Clone, Debug, Default)]
pub struct Distribution {
    pub values: Pick,
    /// For each dimension. The last entry serves for any further ones.
    pub sizes: Vec<Pick>,
    pub distinct: Option<usize>,
    pub order: Option<Order>,
}

impl Distribution {
    pub fn size(&self, level: usize) -> Pick {
        self.sizes.get(level).or(self.sizes.last()).copied().unwrap_or_default()
    }
}

/// `None` if the sizes that were drawn cannot be met.
pub fn sample(params: &[Param], distributions: &[Distribution], rng: &mut SeededRng) -> Option<Input> {
    let mut values: IndexMap<String, Value> = IndexMap::new();
    let mut scope = Scope::default();
    let mut room = MAX_WEIGHT;
    while values.len() < params.len() {
        let mut pending = params.iter().zip(distributions).filter(|(param, _)| !values.contains_key(&param.name));
        let (param, distribution) =
            pending.find(|(param, _)| param.dependencies().all(|name| values.contains_key(name)))?;
        let mut sampler = ValueSampler {
            param,
            distribution,
            known: &scope,
            rng,
            room: &mut room,
            palette: Vec::new(),
            lengths: Vec::new(),
            made: 0,
        };
        sampler.palette = sampler.palette();
        let mut value = sampler.value(param.ty, 0)?;
        if let Some(order) = distribution.order {
            sort(&mut value, order);
        }
        scope.define(&param.name, &value);
        values.insert(param.name.clone(), value);
    }
    let in_order = params.iter().filter_map(|param| values.swap_remove_entry(&param.name));
    Some(Input::Arguments(in_order.collect()))
}

struct ValueSampler<'a> {
    param: &'a Param,
    distribution: &'a Distribution,
    known: &'a Scope,
    rng: &'a mut SeededRng,
    room: &'a mut usize,
    /// The only codes to use, if there are any. See [`ValueSampler::codes`].
    palette: Vec<i64>,
    /// The length that each dimension's rows share.
    lengths: Vec<usize>,
    made: usize,
}

impl ValueSampler<'_> {
    /// Every scalar is drawn as an integer in this range: itself, a step, or an index of `chars`.
    fn codes(&self) -> (i64, i64) {
        let whole =
            |bound: &Option<Bound>, round| bound.as_ref().and_then(|it| it.as_int(self.known, round)).unwrap_or(0);
        match self.param.ty.scalar {
            Scalar::Int | Scalar::Long => (whole(&self.param.min, f64::ceil), whole(&self.param.max, f64::floor)),
            Scalar::Double => (0, DOUBLE_STEPS),
            Scalar::Bool => (0, 1),
            Scalar::String => (0, self.chars().len() as i64 - 1),
        }
    }

    fn chars(&self) -> &[char] {
        self.param.chars.as_ref().map_or(&['a'], |alphabet| alphabet.chars())
    }

    fn palette(&mut self) -> Vec<i64> {
        let (low, high) = self.codes();
        let wanted = self.distribution.distinct.filter(|&distinct| distinct as u64 <= high.abs_diff(low)).unwrap_or(0);
        let mut palette = indexmap::IndexSet::new();
        while palette.len() < wanted.min(MAX_WEIGHT) {
            palette.insert(self.rng.between(low, high));
        }
        palette.into_iter().collect()
    }

    fn pick(&mut self, pick: Pick, low: i64, high: i64) -> i64 {
        match pick {
            Pick::Min => low,
            Pick::Max => high,
            Pick::Toward(target) => target.min(high).max(low),
            Pick::Ends => [low, high][self.rng.index(2)],
            Pick::Near(reach) => {
                let centre = if (low..=high).contains(&0) { 0 } else { low };
                self.rng.between(centre.saturating_sub(reach).max(low), centre.saturating_add(reach).min(high))
            }
            Pick::Each(offset) => low + ((offset + self.made) as u64 % high.abs_diff(low).saturating_add(1)) as i64,
            Pick::Any => self.rng.between(low, high),
        }
    }

    fn code(&mut self) -> i64 {
        let (low, high) = self.codes();
        let code = match self.palette.len() {
            0 => self.pick(self.distribution.values, low, high.max(low)),
            colours => self.palette[self.rng.index(colours)],
        };
        self.made += 1;
        code
    }

    fn length(&mut self, level: usize) -> Option<usize> {
        let length = match (self.lengths.get(level), self.param.size.get(level)?) {
            (Some(&shared), _) if !self.param.ragged => shared,
            (_, Size::Exactly(length)) => usize::try_from(length.value(self.known)?).ok()?,
            (_, size) => {
                let (low, high) = size.range(self.known).ok()?;
                self.pick(self.distribution.size(level), low, high) as usize
            }
        };
        if self.lengths.len() == level {
            self.lengths.push(length);
            // Gives up at the first row, not after millions of values.
            self.lengths.iter().try_fold(1, |all, &length| length.checked_mul(all).filter(|&all| all <= MAX_WEIGHT))?;
        }
        *self.room = self.room.checked_sub(length)?;
        Some(length)
    }

    fn value(&mut self, ty: Type, level: usize) -> Option<Value> {
        Some(match (ty.element(), ty.scalar) {
            (Some(element), _) => {
                Value::Array((0..self.length(level)?).map(|_| self.value(element, level + 1)).collect::<Option<_>>()?)
            }
            (None, Scalar::String) => Value::Str(
                (0..self.length(level)?)
                    .map(|_| {
                        let index = self.code() as usize;
                        self.chars()[index]
                    })
                    .collect(),
            ),
            (None, Scalar::Int | Scalar::Long) => Value::Int(self.code()),
            (None, Scalar::Bool) => Value::Bool(self.code() == 1),
            (None, Scalar::Double) => {
                let (low, high) =
                    (self.param.min.as_ref()?.as_double(self.known)?, self.param.max.as_ref()?.as_double(self.known)?);
                let share = self.code() as f64 / DOUBLE_STEPS as f64;
                Value::Double((low * (1.0 - share) + high * share).clamp(low, high))
            }
        })
    }
}

fn sort(value: &mut Value, order: Order) {
    let directed = |ordering: std::cmp::Ordering| if order == Order::Reversed { ordering.reverse() } else { ordering };
    match value {
        Value::Array(items) => {
            items.sort_by(|left, right| directed(left.partial_cmp(right).unwrap_or(std::cmp::Ordering::Equal)))
        }
        Value::Str(text) => {
            let mut chars: Vec<char> = text.chars().collect();
            chars.sort_by(|left, right| directed(left.cmp(right)));
            *text = chars.into_iter().collect();
        }
        _ => {}
    }
}
