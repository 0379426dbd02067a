//! Which inputs to draw when no recipe says: every bound, then the shapes that catch mistakes.

use super::invent::{Pick, Style};
use crate::model::signature::{Param, Size};
use crate::problem::recipe::Order;

const TINY: Pick = Pick::Near(3);
const SMALL: Pick = Pick::Near(8);
const MEDIUM: Pick = Pick::Near(30);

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
        let mut vary = |what: &str, sizes, change: &dyn Fn(&mut Style)| {
            let mut styles = uniform(params, sizes, Style::default());
            change(&mut styles[index]);
            plans.push((format!("{}-{what}", param.name), styles));
        };
        for (end, pick) in [("min", Pick::Min), ("max", Pick::Max)] {
            vary(end, TINY, &|style| style.values = pick);
            for level in (0..param.size.len()).filter(|&level| matches!(param.size[level], Size::Between(_))) {
                let sizes: Vec<Pick> =
                    (0..param.size.len()).map(|other| if other == level { pick } else { TINY }).collect();
                vary(&format!("{end}-length"), TINY, &|style| style.sizes = sizes.clone());
            }
        }
    }
    let shapes = [
        ("ends", values(Pick::Ends)),
        ("repeats", distinct(1)),
        ("sorted", ordered(Order::Sorted)),
        ("reversed", ordered(Order::Reversed)),
    ];
    if params.iter().any(|param| param.ty.dimensions() > 0) {
        plans.extend(shapes.iter().map(|(name, style)| plan(name, MEDIUM, style.clone())));
        plans
            .extend(shapes[2..].iter().map(|(name, style)| plan(&format!("largest-{name}"), Pick::Max, style.clone())));
        plans.push(plan("largest", Pick::Max, distinct(2)));
        plans.push(plan("largest", Pick::Max, Style::default()));
    }
    plans.push(plan("largest", Pick::Max, values(Pick::Max)));
    plans
}

/// Uses each parameter's characters in turn, from `offset`.
pub fn characters(params: &[Param], offset: usize) -> Plan {
    ("characters".into(), uniform(params, MEDIUM, values(Pick::Each(offset))))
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
