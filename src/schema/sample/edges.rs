//! Which inputs to draw when no recipe says: the edge cases, and then ordinary ones.
//!
//! Each input is described by a [`Profile`]. An input's *weight* is its number of scalars and characters.

use super::{Distribution, MAX_WEIGHT, Pick};
use crate::model::value::Value;
use crate::schema::{Order, Param, Schema, Scope, Size};

/// A tiny input can be followed by hand, and a medium one has room for mistakes that need some length.
const TINY: Pick = Pick::Near(3);
const SMALL: Pick = Pick::Near(8);
const MEDIUM: Pick = Pick::Near(MEDIUM_SIZE);
const MEDIUM_SIZE: i64 = 30;
/// The other sizes while one bound is tested. They are small, but not zero, which would hide the bound.
const BACKGROUND_SIZE: i64 = 3;

/// Bounds such as 10^6 × 10^6 are not meant to be met together. Each is met alone, and the largest
/// edge cases stop at this weight in a parameter.
const LARGEST: f64 = 1e6;
/// This weight is enough for an unlucky order to time a quadratic solution out.
const LARGE: f64 = 2e5;

/// A name for the cases, and a distribution for each parameter.
pub type Profile = (String, Vec<Distribution>);

/// The edge cases, each worth one input: the smallest, each bound in turn, sorted and repeated values,
/// the largest, and the fewest and most tests.
pub fn of_schema(schema: &Schema) -> Vec<Profile> {
    let params = &schema.params[..];
    let values = Distribution::of_values;
    let profile = |name: &str, sizes, cells| (name.into(), for_all(params, sizes, &cells));
    let largest = |name: &str, budget, cells| {
        let sized = |sizes| for_all(params, sizes, &cells);
        (name.into(), fitted(params, LARGEST as i64, budget, sized))
    };
    let mut profiles = vec![
        profile("smallest", Pick::Min, values(Pick::Min)),
        profile("smallest", Pick::Min, values(Pick::Max)),
    ];
    for index in 0..params.len() {
        profiles.extend(bounds_of(params, index));
    }
    if params.iter().any(|param| param.ty.dimensions() > 0) {
        profiles.extend([
            profile("ends", MEDIUM, values(Pick::Ends)),
            profile("repeats", MEDIUM, distinct(1)),
            profile("sorted", MEDIUM, ordered(Order::Sorted)),
            profile("reversed", MEDIUM, ordered(Order::Reversed)),
            largest("largest-sorted", LARGE, ordered(Order::Sorted)),
            largest("largest-reversed", LARGE, ordered(Order::Reversed)),
            largest("largest", LARGE, distinct(2)),
            largest("largest", LARGEST, Distribution::default()),
        ]);
    }
    profiles.push(largest("largest", LARGEST, values(Pick::Max)));
    if schema.tests().is_some() {
        for (name, pick) in [("tests-min", Pick::Min), ("tests-max", Pick::Max)] {
            let mut distributions = for_all(params, TINY, &values(SMALL));
            distributions.push(values(pick));
            profiles.push((name.into(), distributions));
        }
    }
    profiles
}

/// A profile for each end of the values of the parameter at `index`, and for each end of each of its lengths.
fn bounds_of(params: &[Param], index: usize) -> Vec<Profile> {
    let Param { name, size, .. } = &params[index];
    let mut profiles = Vec::new();
    for (end, pick) in [("min", Pick::Min), ("max", Pick::Max)] {
        let distributions = with_one_steered(params, index, |own| own.values = pick);
        profiles.push((format!("{name}-{end}"), distributions));
        for level in (0..size.len()).filter(|&level| matches!(size[level], Size::Between(_))) {
            let distributions = with_one_steered(params, index, |own| {
                own.sizes = vec![own.size(0); size.len()];
                own.sizes[level] = pick;
            });
            profiles.push((format!("{name}-{end}-length"), distributions));
        }
    }
    profiles
}

/// Distributions for a small input, with the distribution at `index` changed by `steer`.
fn with_one_steered(
    params: &[Param],
    index: usize,
    steer: impl Fn(&mut Distribution),
) -> Vec<Distribution> {
    let steered = |sizes, values| {
        let mut distributions = for_all(params, sizes, &Distribution::of_values(values));
        steer(&mut distributions[index]);
        distributions
    };
    // Where a length is what is tested, short numbers save megabytes.
    let is_long = weight(params, &steered(Pick::Toward(1), Pick::Any)) > LARGE;
    let values = if is_long { SMALL } else { Pick::Any };
    fitted(params, BACKGROUND_SIZE, LARGE, |sizes| {
        steered(sizes, values)
    })
}

/// Inputs with every size at its bound, in each order whose edge case stops short of that.
/// There are none if the bounds are too vast to be meant together.
pub fn full_size(params: &[Param]) -> Vec<Profile> {
    let kinds = [
        ("full-size", LARGEST, Distribution::default()),
        ("full-size-sorted", LARGE, ordered(Order::Sorted)),
        ("full-size-reversed", LARGE, ordered(Order::Reversed)),
    ];
    let weight = heaviest(params);
    let mut profiles = Vec::new();
    for (name, weight_of_edge_case, cells) in kinds {
        if weight_of_edge_case < weight && weight <= MAX_WEIGHT as f64 {
            profiles.push((name.into(), for_all(params, Pick::Max, &cells)));
        }
    }
    profiles
}

/// An input that uses each parameter's characters in turn, starting with the one at `offset`.
pub fn characters(params: &[Param], offset: usize) -> Profile {
    let cells = Distribution::of_values(Pick::Each(offset));
    let sized = |sizes| for_all(params, sizes, &cells);
    let distributions = fitted(params, MEDIUM_SIZE, LARGE, sized);
    ("characters".into(), distributions)
}

/// One of an endless round of ordinary inputs, mostly small and with few different values.
pub fn ordinary(params: &[Param], number: usize) -> Profile {
    let (name, sizes, cells) = match number % 8 {
        0 => ("tiny", TINY, Distribution::of_values(TINY)),
        1 => ("tiny", TINY, distinct(2)),
        2 => ("small", SMALL, distinct(2)),
        3 => ("small", SMALL, Distribution::of_values(SMALL)),
        4 => ("small", SMALL, Distribution::default()),
        5 => ("medium", MEDIUM, distinct(3)),
        6 => ("medium", MEDIUM, Distribution::of_values(MEDIUM)),
        _ => ("medium", MEDIUM, Distribution::default()),
    };
    (name.into(), for_all(params, sizes, &cells))
}

/// The greatest weight that any one parameter can have.
pub fn heaviest(params: &[Param]) -> f64 {
    let largest = for_all(params, Pick::Max, &Distribution::default());
    weight(params, &largest)
}

fn distinct(count: usize) -> Distribution {
    Distribution {
        distinct: Some(count),
        ..Distribution::default()
    }
}

fn ordered(order: Order) -> Distribution {
    Distribution {
        order: Some(order),
        ..Distribution::default()
    }
}

/// The same choices for every parameter. An integer that acts as a size is chosen as sizes are.
fn for_all(params: &[Param], sizes: Pick, cells: &Distribution) -> Vec<Distribution> {
    let distribution_of = |param: &Param| {
        if is_a_size(param, params) {
            return Distribution::of_values(sizes);
        }
        Distribution {
            sizes: vec![sizes],
            ..cells.clone()
        }
    };
    params.iter().map(distribution_of).collect()
}

/// Whether an integer decides a length, or how many vertices or positions there are.
fn is_a_size(param: &Param, params: &[Param]) -> bool {
    // A vast integer that only bounds other values is more likely a coordinate than a count.
    let max = param
        .max
        .as_ref()
        .and_then(|max| max.as_double(&Scope::default()));
    let is_vast = max > Some(LARGEST);
    let is_sized_by_it = |other: &Param| {
        if other.ty.dimensions() == 0 {
            // `n` is a size if it bounds `m`, and `m` is a length.
            let mut sizes = params.iter().flat_map(|array| &array.size);
            return !is_vast && sizes.any(|size| size.name() == Some(&other.name));
        }
        let mut lengths = other.size_formulas();
        !is_vast || other.graph.is_some() || lengths.any(|length| length.mentions(&param.name))
    };
    let mut dependents = params.iter().filter(|other| other.depends_on(&param.name));
    param.ty.is_integer() && dependents.any(is_sized_by_it)
}

/// Searches for the greatest size, from 1 to `most`, whose distributions weigh no more than `budget`.
fn fitted(
    params: &[Param],
    most: i64,
    budget: f64,
    distributions: impl Fn(Pick) -> Vec<Distribution>,
) -> Vec<Distribution> {
    let mut low = 1;
    let mut high = most;
    while low < high {
        let middle = (low + high + 1) / 2;
        if weight(params, &distributions(Pick::Toward(middle))) <= budget {
            low = middle
        } else {
            high = middle - 1
        }
    }
    distributions(Pick::Toward(low))
}

/// The greatest weight that any one parameter can have under these distributions.
fn weight(params: &[Param], distributions: &[Distribution]) -> f64 {
    let scope = greatest_scope(params, distributions);
    let mut heaviest: f64 = 0.0;
    for (param, distribution) in params.iter().zip(distributions) {
        let length = |level, size| longest(size, distribution.size(level), &scope) as f64;
        let mut cells = 1.0;
        for (level, size) in param.size.iter().enumerate() {
            cells *= length(level, size);
        }
        let mut longest_word: f64 = 1.0;
        for size in param.columns.iter().flat_map(|column| &column.size) {
            longest_word = longest_word.max(length(param.ty.rank, size));
        }
        heaviest = heaviest.max(cells * longest_word);
    }
    heaviest
}

/// A scope with every integer and every length as great as the distributions allow.
fn greatest_scope(params: &[Param], distributions: &[Distribution]) -> Scope {
    let mut scope = Scope::default();
    // A size may name a later parameter, so one pass need not settle them all.
    for _ in 0..params.len() {
        for (param, distribution) in params.iter().zip(distributions) {
            let length = |level: usize, scope: &Scope| {
                let size = param.size.get(level)?;
                Some(longest(size, distribution.size(level), scope))
            };
            let listed = || param.values.iter().flatten().filter_map(Value::as_int);
            let low = param.least_int(&scope).or(listed().min()).unwrap_or(0);
            let high = param.greatest_int(&scope).or(listed().max()).unwrap_or(0);
            let value = distribution.values.most((low, high));
            scope.set(&param.name, length(0, &scope).unwrap_or(value));
            scope.set_width(&param.name, length(1, &scope).unwrap_or(0));
        }
    }
    scope
}

fn longest(size: &Size, pick: Pick, scope: &Scope) -> i64 {
    size.range(scope).map_or(0, |range| pick.most(range))
}
