//! Which inputs to draw when no recipe says: every bound, then the shapes that catch mistakes.

use super::invent::{Pick, Style};
use crate::model::signature::{Bound, Param, Size};
use crate::problem::recipe::Order;

const TINY: Pick = Pick::Near(3);
const SMALL: Pick = Pick::Near(8);
const MEDIUM: Pick = Pick::Near(30);

/// Bounds such as 10^6 × 10^6 are not meant to be met together. Each is met alone, and the largest
/// inputs stop at this many values in a parameter.
const LARGEST: f64 = 1e6;
/// Enough for an unlucky order to time a quadratic solution out, at a fifth of the disk space.
const LARGE: f64 = 2e5;

/// A name for the cases, and a style for each parameter.
pub type Plan = (String, Vec<Style>);

/// The same choices for every parameter. An integer that gives a size is chosen as sizes are.
fn uniform(params: &[Param], sizes: Pick, style: Style) -> Vec<Style> {
    let style_of = |param: &Param| match is_a_size(param, params) {
        true => Style { values: sizes, ..Style::default() },
        false => Style { sizes: vec![sizes], ..style.clone() },
    };
    params.iter().map(style_of).collect()
}

fn is_a_size(param: &Param, params: &[Param]) -> bool {
    param.ty.is_integer() && params.iter().any(|other| other.size.contains(&Size::Param(param.name.clone())))
}

fn values(values: Pick) -> Style {
    Style { values, ..Style::default() }
}

fn distinct(count: usize) -> Style {
    Style { distinct: Some(count), ..Style::default() }
}

fn ordered(order: Order) -> Style {
    Style { order: Some(order), ..Style::default() }
}

/// Each of these is worth one case.
pub fn edges(params: &[Param]) -> Vec<Plan> {
    let plan = |name: &str, sizes, style| (name.to_owned(), uniform(params, sizes, style));
    let mut plans =
        vec![plan("smallest", Pick::Min, values(Pick::Min)), plan("smallest", Pick::Min, values(Pick::Max))];
    for (index, param) in params.iter().enumerate() {
        // The other sizes are small, but not zero, which would hide the bound.
        let mut vary = |what: &str, change: &dyn Fn(&mut Style, Pick)| {
            let changed = |sizes, style| {
                let mut styles = uniform(params, sizes, style);
                change(&mut styles[index], sizes);
                styles
            };
            // Where only the length matters, short numbers save megabytes.
            let is_long = weight(params, &changed(Pick::Toward(1), Style::default())) > LARGE;
            let style = if is_long { values(SMALL) } else { Style::default() };
            let styles = fitted(params, 3, LARGE, |sizes| changed(sizes, style.clone()));
            plans.push((format!("{}-{what}", param.name), styles));
        };
        for (end, pick) in [("min", Pick::Min), ("max", Pick::Max)] {
            vary(end, &|style, _| style.values = pick);
            for level in (0..param.size.len()).filter(|&level| matches!(param.size[level], Size::Between(_))) {
                vary(&format!("{end}-length"), &|style, sizes| {
                    style.sizes = vec![sizes; param.size.len()];
                    style.sizes[level] = pick;
                });
            }
        }
    }
    let largest = |name: &str, budget, style: Style| {
        (name.to_owned(), fitted(params, LARGEST as i64, budget, |sizes| uniform(params, sizes, style.clone())))
    };
    if params.iter().any(|param| param.ty.dimensions() > 0) {
        plans.extend([
            plan("ends", MEDIUM, values(Pick::Ends)),
            plan("repeats", MEDIUM, distinct(1)),
            plan("sorted", MEDIUM, ordered(Order::Sorted)),
            plan("reversed", MEDIUM, ordered(Order::Reversed)),
            largest("largest-sorted", LARGE, ordered(Order::Sorted)),
            largest("largest-reversed", LARGE, ordered(Order::Reversed)),
            largest("largest", LARGE, distinct(2)),
            largest("largest", LARGEST, Style::default()),
        ]);
    }
    plans.push(largest("largest", LARGEST, values(Pick::Max)));
    plans
}

/// The styles for the greatest size, from 1 to `most`, that keeps the input within `budget`.
fn fitted(params: &[Param], most: i64, budget: f64, styles: impl Fn(Pick) -> Vec<Style>) -> Vec<Style> {
    let (mut low, mut high) = (1, most);
    while low < high {
        let middle = (low + high + 1) / 2;
        if weight(params, &styles(Pick::Toward(middle))) <= budget { low = middle } else { high = middle - 1 }
    }
    styles(Pick::Toward(low))
}

/// The most scalars and characters that the heaviest parameter can come to.
fn weight(params: &[Param], styles: &[Style]) -> f64 {
    let cells =
        |index: usize| (0..params[index].size.len()).map(|level| length(params, styles, index, level)).product();
    (0..params.len()).map(cells).fold(0.0, f64::max)
}

fn length(params: &[Param], styles: &[Style], index: usize, level: usize) -> f64 {
    let reach = |pick, low: f64, high: f64| match pick {
        Pick::Min => low,
        Pick::Toward(target) => high.min(target as f64).max(low),
        _ => high,
    };
    match params[index].size.get(level) {
        Some(&Size::Exactly(length)) => length as f64,
        Some(&Size::Between([low, high])) => reach(styles[index].size(level), low as f64, high as f64),
        Some(Size::Param(name)) => {
            let giver = params.iter().position(|param| param.name == *name);
            giver.map_or(0.0, |giver| length(params, styles, giver, 0))
        }
        // An integer that gives another parameter's size.
        None => {
            let [low, high] = [params[index].min, params[index].max].map(|bound| bound.map_or(0.0, Bound::as_double));
            reach(styles[index].values, low, high)
        }
    }
}

/// Uses each parameter's characters in turn, from `offset`.
pub fn characters(params: &[Param], offset: usize) -> Plan {
    ("characters".into(), fitted(params, 30, LARGE, |sizes| uniform(params, sizes, values(Pick::Each(offset)))))
}

/// An endless round of ordinary inputs, mostly small and with few different values.
pub fn ordinary(params: &[Param], number: usize) -> Plan {
    let (name, sizes, style) = match number % 8 {
        0 => ("tiny", TINY, values(TINY)),
        1 => ("tiny", TINY, distinct(2)),
        2 => ("small", SMALL, distinct(2)),
        3 => ("small", SMALL, values(SMALL)),
        4 => ("small", SMALL, Style::default()),
        5 => ("medium", MEDIUM, distinct(3)),
        6 => ("medium", MEDIUM, values(MEDIUM)),
        _ => ("medium", MEDIUM, Style::default()),
    };
    (name.into(), uniform(params, sizes, style))
}
