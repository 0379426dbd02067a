//! Which inputs to draw when no recipe says: every bound, then the shapes that catch mistakes.

use super::sample::{Distribution, MAX_WEIGHT, Pick};
use crate::model::value::Value;
use crate::schema::{Bound, Order, Param, Schema, Scope, Size};

const TINY: Pick = Pick::Near(3);
const SMALL: Pick = Pick::Near(8);
const MEDIUM: Pick = Pick::Near(30);

/// Bounds such as 10^6 × 10^6 are not meant to be met together. Each is met alone, and the largest
/// edges stop at this many values in a parameter.
const LARGEST: f64 = 1e6;
/// Enough for an unlucky order to time a quadratic solution out.
const LARGE: f64 = 2e5;

/// A name for the cases, and a distribution for each parameter.
pub type Profile = (String, Vec<Distribution>);

/// The same choices for every parameter. An integer that gives a size is chosen as sizes are.
fn uniform(params: &[Param], sizes: Pick, distribution: Distribution) -> Vec<Distribution> {
    let distribution_of = |param: &Param| match is_a_size(param, params) {
        true => Distribution {
            values: sizes,
            ..Distribution::default()
        },
        false => Distribution {
            sizes: vec![sizes],
            ..distribution.clone()
        },
    };
    params.iter().map(distribution_of).collect()
}

/// Whether an integer decides a length, or how many vertices or positions there are.
fn is_a_size(param: &Param, params: &[Param]) -> bool {
    let is_vast = param
        .max
        .as_ref()
        .and_then(|max| max.as_double(&Scope::default()))
        > Some(LARGEST);
    let follows = |other: &Param| match other.ty.dimensions() {
        _ if other.dependencies().all(|name| name != param.name) => false,
        0 => {
            !is_vast
                && params.iter().any(|array| {
                    array
                        .size
                        .iter()
                        .any(|size| size.name() == Some(&other.name))
                })
        }
        _ => {
            !is_vast
                || other.graph.is_some()
                || other
                    .size_formulas()
                    .any(|it| it.names().any(|name| name == param.name))
        }
    };
    param.ty.is_integer() && params.iter().any(follows)
}

fn values(values: Pick) -> Distribution {
    Distribution {
        values,
        ..Distribution::default()
    }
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

/// The [`edges`] of its parameters, and those of its number of tests.
pub fn of_schema(schema: &Schema) -> Vec<Profile> {
    let mut profiles = edges(&schema.params);
    if schema.tests().is_some() {
        let tiny = uniform(&schema.params, TINY, values(SMALL));
        let profile =
            |(name, pick): (&str, Pick)| (name.into(), [&tiny[..], &[values(pick)]].concat());
        profiles.extend([("tests-min", Pick::Min), ("tests-max", Pick::Max)].map(profile));
    }
    profiles
}

/// Each of these is worth one case.
pub fn edges(params: &[Param]) -> Vec<Profile> {
    let profile =
        |name: &str, sizes, distribution| (name.to_owned(), uniform(params, sizes, distribution));
    let mut profiles = vec![
        profile("smallest", Pick::Min, values(Pick::Min)),
        profile("smallest", Pick::Min, values(Pick::Max)),
    ];
    for (index, param) in params.iter().enumerate() {
        // The other sizes are small, but not zero, which would hide the bound.
        let mut vary = |what: &str, change: &dyn Fn(&mut Distribution, Pick)| {
            let changed = |sizes, distribution| {
                let mut distributions = uniform(params, sizes, distribution);
                change(&mut distributions[index], sizes);
                distributions
            };
            // Where only the length matters, short numbers save megabytes.
            let is_long =
                weight(params, &changed(Pick::Toward(1), Distribution::default())) > LARGE;
            let distribution = if is_long {
                values(SMALL)
            } else {
                Distribution::default()
            };
            let distributions = fitted(params, 3, LARGE, |sizes| {
                changed(sizes, distribution.clone())
            });
            profiles.push((format!("{}-{what}", param.name), distributions));
        };
        for (end, pick) in [("min", Pick::Min), ("max", Pick::Max)] {
            vary(end, &|distribution, _| distribution.values = pick);
            for level in
                (0..param.size.len()).filter(|&level| matches!(param.size[level], Size::Between(_)))
            {
                vary(&format!("{end}-length"), &|distribution, sizes| {
                    distribution.sizes = vec![sizes; param.size.len()];
                    distribution.sizes[level] = pick;
                });
            }
        }
    }
    let largest = |name: &str, budget, distribution: Distribution| {
        (
            name.to_owned(),
            fitted(params, LARGEST as i64, budget, |sizes| {
                uniform(params, sizes, distribution.clone())
            }),
        )
    };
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
    profiles
}

/// The most scalars and characters that a parameter can have.
pub fn heaviest(params: &[Param]) -> f64 {
    weight(params, &uniform(params, Pick::Max, Distribution::default()))
}

/// Every size at its bound, in each order that [`edges`] stops short of that. None where the bounds are
/// too vast to be meant together.
pub fn full_size(params: &[Param]) -> Vec<Profile> {
    let kinds = [
        ("full-size", LARGEST, Distribution::default()),
        ("full-size-sorted", LARGE, ordered(Order::Sorted)),
        ("full-size-reversed", LARGE, ordered(Order::Reversed)),
    ];
    let weight = heaviest(params);
    let wanted = kinds
        .into_iter()
        .filter(|(_, reached, _)| *reached < weight && weight <= MAX_WEIGHT as f64);
    wanted
        .map(|(name, _, distribution)| (name.into(), uniform(params, Pick::Max, distribution)))
        .collect()
}

/// The distributions for the greatest size, from 1 to `most`, that keeps the input within `budget`.
fn fitted(
    params: &[Param],
    most: i64,
    budget: f64,
    distributions: impl Fn(Pick) -> Vec<Distribution>,
) -> Vec<Distribution> {
    let (mut low, mut high) = (1, most);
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

/// The most scalars and characters that the heaviest parameter can come to.
fn weight(params: &[Param], distributions: &[Distribution]) -> f64 {
    let length =
        |size: &Size, pick, scope: &Scope| size.range(scope).map_or(0, |range| reach(pick, range));
    let mut scope = Scope::default();
    // A size may name a later parameter, so one pass need not settle them all.
    for (param, distribution) in params
        .iter()
        .zip(distributions)
        .cycle()
        .take(params.len().pow(2))
    {
        let whole =
            |bound: &Option<Bound>, round| bound.as_ref().and_then(|it| it.as_int(&scope, round));
        let listed = param.values.iter().flatten().filter_map(Value::as_int);
        let low = whole(&param.min, f64::ceil)
            .or(listed.clone().min())
            .unwrap_or(0);
        let high = whole(&param.max, f64::floor).or(listed.max()).unwrap_or(0);
        let own = param
            .size
            .first()
            .map(|size| length(size, distribution.size(0), &scope));
        scope.set(
            &param.name,
            own.unwrap_or_else(|| reach(distribution.values, (low, high))),
        );
        scope.set_width(
            &param.name,
            param
                .size
                .get(1)
                .map_or(0, |size| length(size, distribution.size(1), &scope)),
        );
    }
    let cells = |(param, distribution): (&Param, &Distribution)| {
        let length = |(level, size)| length(size, distribution.size(level), &scope) as f64;
        let words = param
            .columns
            .iter()
            .flat_map(|column| &column.size)
            .map(|size| length((param.ty.rank, size)));
        param.size.iter().enumerate().map(length).product::<f64>() * words.fold(1.0, f64::max)
    };
    params
        .iter()
        .zip(distributions)
        .map(cells)
        .fold(0.0, f64::max)
}

/// The most that a pick can give.
fn reach(pick: Pick, (low, high): (i64, i64)) -> i64 {
    match pick {
        Pick::Min => low,
        Pick::Toward(target) => high.min(target).max(low),
        _ => high,
    }
}

/// Uses each parameter's characters in turn, from `offset`.
pub fn characters(params: &[Param], offset: usize) -> Profile {
    (
        "characters".into(),
        fitted(params, 30, LARGE, |sizes| {
            uniform(params, sizes, values(Pick::Each(offset)))
        }),
    )
}

/// An endless round of ordinary inputs, mostly small and with few different values.
pub fn ordinary(params: &[Param], number: usize) -> Profile {
    let (name, sizes, distribution) = match number % 8 {
        0 => ("tiny", TINY, values(TINY)),
        1 => ("tiny", TINY, distinct(2)),
        2 => ("small", SMALL, distinct(2)),
        3 => ("small", SMALL, values(SMALL)),
        4 => ("small", SMALL, Distribution::default()),
        5 => ("medium", MEDIUM, distinct(3)),
        6 => ("medium", MEDIUM, values(MEDIUM)),
        _ => ("medium", MEDIUM, Distribution::default()),
    };
    (name.into(), uniform(params, sizes, distribution))
}
