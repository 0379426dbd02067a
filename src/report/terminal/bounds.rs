//! Draws a problem's bounds as a statement would write them, such as `1 ≤ len(maps) ≤ 100`.

use super::page::{PLAIN, Page};
use crate::messages::{Message, msg};
use crate::model::value::Value;
use crate::schema::alphabet::Alphabet;
use crate::schema::{Bound, Distinct, Order, Param, Schema, Size};

/// The index of each dimension, from the outermost. Deeper ones repeat them.
const INDICES: [&str; 3] = ["[i]", "[j]", "[k]"];

/// Draws the sizes, ranges and orders of all parameters. Rarer constraints are left to the statement.
pub fn bounds(page: &mut Page, schema: &Schema) {
    let lines: Vec<Message> = schema.params.iter().flat_map(lines_of).collect();
    if !lines.is_empty() {
        page.heading(msg!(bounds_heading));
    }
    for line in lines {
        page.wrapped(PLAIN, "  ", line);
    }
}

fn lines_of(param: &Param) -> Vec<Message> {
    let name = &param.name;
    let at_depth = |depth: usize| {
        let indices = INDICES.into_iter().cycle().take(depth);
        name.clone() + &String::from_iter(indices)
    };
    let mut lines = Vec::new();
    for (depth, size) in param.size.iter().enumerate() {
        lines.push(length(&at_depth(depth), size));
    }
    let item = at_depth(param.ty.rank);
    lines.extend(range(&item, &param.min, &param.max));
    lines.extend(allowed(&item, &param.values, &param.chars));
    for (index, column) in param.columns.iter().enumerate() {
        let mut item = format!("{name}[i][{index}]");
        if let Some(column_name) = &column.name {
            item = format!("{column_name} = {item}");
        }
        lines.extend(column.size.iter().map(|size| length(&item, size)));
        lines.extend(range(&item, &column.min, &column.max));
        lines.extend(allowed(&item, &column.values, &column.chars));
    }
    let mut lines: Vec<Message> = lines.into_iter().map(Message::from).collect();
    if param.distinct != Distinct::No {
        lines.push(msg!(bound_distinct, name));
    }
    lines.extend(param.order.map(|order| match order {
        Order::Sorted => msg!(bound_sorted, name),
        Order::Reversed => msg!(bound_reversed, name),
    }));
    lines
}

fn length(subject: &str, size: &Size) -> String {
    match size {
        Size::Exactly(exact) => format!("len({subject}) = {exact}"),
        Size::Between([low, high]) => format!("{low} ≤ len({subject}) ≤ {high}"),
    }
}

fn range(subject: &str, min: &Option<Bound>, max: &Option<Bound>) -> Option<String> {
    match (min, max) {
        (Some(min), Some(max)) => Some(format!("{min} ≤ {subject} ≤ {max}")),
        (Some(min), None) => Some(format!("{min} ≤ {subject}")),
        (None, Some(max)) => Some(format!("{subject} ≤ {max}")),
        (None, None) => None,
    }
}

/// The only values, or else the only characters.
fn allowed(subject: &str, values: &Option<Vec<Value>>, chars: &Option<Alphabet>) -> Option<String> {
    let Some(values) = values else {
        return Some(format!("{subject}: [{}]", chars.as_ref()?.spelling()));
    };
    let values: Vec<String> = values.iter().map(Value::to_string).collect();
    Some(format!("{subject} ∈ {{{}}}", values.join(", ")))
}
