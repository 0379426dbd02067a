//! Draws the value of one parameter: builds it, then sorts it, overwrites the cells that keys dictate,
//! and gives trees their shape.

use super::builder::{DrawnField, ValueBuilder};
use super::codes::CellCodes;
use super::rng::SeededRng;
use super::{Distribution, Miss, grid, tree};
use crate::model::types::Linked;
use crate::model::value::Value;
use crate::schema::{Order, Param, Scope};

/// A value that meets all of the parameter's constraints. `scope` holds the parameters that it depends
/// on, and `room` is how many more scalars and characters the input may have.
pub fn sample(
    param: &Param,
    distribution: &Distribution,
    mut scope: Scope,
    room: &mut usize,
    rng: &mut SeededRng,
) -> Result<Value, Miss> {
    let counted_texts = param.counts.keys();
    let counted: Vec<Value> = counted_texts
        .filter_map(|text| param.parse_cell(text))
        .collect();
    let mut fields = Vec::new();
    for field in param.fields() {
        fields.push(DrawnField::new(field, distribution, &counted, &scope, rng));
    }
    let mut builder = ValueBuilder::new(param, distribution, &fields, scope.clone(), room, rng);
    let mut value = builder.build()?;
    // The items of a lone row with columns each have their own place, and must stay in it.
    let can_reorder = param.ty.rank > 1 || param.columns.is_empty();
    if builder.has_counted_in_order() && can_reorder {
        rng.shuffle(value.items_mut());
    }
    if let Some(order) = param.order.or(distribution.order.filter(|_| can_reorder)) {
        if param.ty.linked.is_none() {
            sort(param, &mut value, order);
        }
        for nodes in param.ty.nodes_mut(&mut value) {
            sort(param, nodes, order);
        }
    }
    scope.define(&param.name, &value);
    if !counted.is_empty() || param.has_fixed_cells() || param.symmetric {
        let is_all_counted = CellCodes::of(param, &scope, &counted).is_none();
        let pick = distribution.values;
        grid::arrange(param, &mut value, is_all_counted, pick, &scope, rng).ok_or(Miss::Unmet)?;
    }
    if param.ty.linked == Some(Linked::Tree) {
        for nodes in param.ty.nodes_mut(&mut value) {
            *nodes = tree::grown(nodes.items(), rng);
        }
    }
    // Keys can work against one another in ways that the steps above do not foresee.
    param.check_in(&value, &mut scope).or(Err(Miss::Unmet))?;
    Ok(value)
}

/// Sorts an array's items or a string's characters.
fn sort(param: &Param, value: &mut Value, order: Order) {
    let compare = |left: &Value, right: &Value| match order {
        Order::Sorted => left.order(right),
        Order::Reversed => right.order(left),
    };
    if let Value::Array(items) = value {
        items.sort_by(compare);
        return;
    }
    let mut cells = param.cells(value);
    cells.sort_by(compare);
    param.set_cells(value, cells);
}
