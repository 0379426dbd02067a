//! Faults that show in one parameter alone: keys that do not suit its type, or that contradict each other.

use crate::messages::{Message, msg};
use crate::model::types::{Scalar, Type};
use crate::schema::describe::param::cell_text;
use crate::schema::{Distinct, Formula, Param, Scope};

/// A mistake in a schema: its cause, and what to do about it.
pub type Fault = (Message, Message);

/// Checks the keys that a column can have too.
pub fn check_scalar_keys(param: &Param) -> Result<(), Fault> {
    let ty = param.ty;
    let scalar = ty.innermost();
    check_bounds(param)?;
    if param.chars.is_some() && !ty.holds_text() {
        return Err((msg!(chars_need_strings, ty), msg!(remove_chars)));
    }
    if !param.except.is_empty() && !scalar.is_integer() {
        return Err(misplaced("except", ty));
    }
    if param.values.as_ref().is_some_and(Vec::is_empty) {
        return Err((msg!(no_values), msg!(remove_key, key = "values")));
    }
    for value in param.values.iter().flatten() {
        if let Err(cause) = scalar.check(&scalar.coerce(value.clone())) {
            return Err((cause, msg!(write_value_of_type, ty = scalar)));
        }
    }
    check_sizes(param)
}

/// Checks `min` and `max`, as far as they are constants.
fn check_bounds(param: &Param) -> Result<(), Fault> {
    let ty = param.ty;
    if !ty.holds_numbers() && (param.min.is_some() || param.max.is_some()) {
        return Err((msg!(bounds_need_numbers, ty), msg!(bounds_need_numbers_fix)));
    }
    let bounds = [&param.min, &param.max].map(|bound| bound.as_ref()?.as_double(&Scope::default()));
    let ints = f64::from(i32::MIN)..=f64::from(i32::MAX);
    for bound in bounds.iter().flatten() {
        if !bound.is_finite() || (ty.scalar == Scalar::Int && !ints.contains(bound)) {
            return Err((msg!(bound_does_not_fit, ty), msg!(bound_does_not_fit_fix)));
        }
    }
    match bounds {
        [Some(min), Some(max)] if min > max => Err((msg!(min_above_max), msg!(swap_them))),
        _ => Ok(()),
    }
}

/// Checks `size` and `counts`, as far as they are constants.
fn check_sizes(param: &Param) -> Result<(), Fault> {
    let given = param.size.len();
    let dimensions = param.ty.dimensions();
    // The length of the strings may be left out where they are whole cells.
    if ![0, param.depth(), dimensions].contains(&given) {
        let cause = msg!(size_dimensions, ty = param.ty, dimensions, given);
        return Err((cause, msg!(size_dimensions_fix)));
    }
    for size in param.size.iter().chain(param.counts.values()) {
        match size.ends().map(Formula::constant) {
            [Some(low), Some(high)] if low > high => {
                return Err((msg!(size_backwards, low, high), msg!(swap_ends)));
            }
            [Some(..0), _] | [_, Some(..0)] => return Err((msg!(not_a_size), msg!(mend_line))),
            _ => {}
        }
    }
    Ok(())
}

/// Checks the keys that constrain an array or a string as a whole.
pub fn check_array_keys(param: &Param) -> Result<(), Fault> {
    let row_keys = keys_that_are_set([
        ("columns", !param.columns.is_empty()),
        ("graph", param.graph.is_some()),
        ("order", param.order.is_some()),
        ("distinct", param.distinct != Distinct::No),
    ]);
    let cell_keys = keys_that_are_set([
        ("counts", !param.counts.is_empty()),
        ("border", param.border.is_some()),
        ("diagonal", param.diagonal.is_some()),
        ("symmetric", param.symmetric),
    ]);
    for key in row_keys.iter().chain(&cell_keys) {
        if !applies(key, param) {
            return Err(misplaced(key, param.ty));
        }
    }
    // The sampler meets the keys on cells by overwriting cells, which would undo a key on rows.
    if let (Some(key), Some(other)) = (row_keys.first(), cell_keys.first()) {
        return Err(conflict(key, other));
    }
    if !param.counts.is_empty() && param.symmetric {
        return Err(conflict("counts", "symmetric"));
    }
    let fixed_cells = param.border.iter().chain(&param.diagonal).map(cell_text);
    for value in param.counts.keys().cloned().chain(fixed_cells) {
        if param.parse_cell(&value).is_none() {
            return Err((msg!(not_a_cell, value), msg!(not_a_cell_fix)));
        }
    }
    Ok(())
}

fn keys_that_are_set(keys: [(&str, bool); 4]) -> Vec<&str> {
    let set = keys.into_iter().filter(|(_, is_set)| *is_set);
    set.map(|(key, _)| key).collect()
}

fn applies(key: &str, param: &Param) -> bool {
    let is_grid = param.depth() == 2 && param.ty.linked.is_none();
    match key {
        "columns" => param.ty.rank > 0 && param.ty.linked.is_none(),
        "graph" => is_grid && has_edges_for_rows(param),
        "border" | "diagonal" | "symmetric" => is_grid,
        _ => param.depth() > 0,
    }
}

/// Whether every row starts with two integers that can be any in their range.
fn has_edges_for_rows(param: &Param) -> bool {
    let is_vertex = |field: &Param| field.ty.innermost().is_integer() && field.values.is_none();
    let has_vertices = match &param.column_params()[..] {
        [] => is_vertex(param),
        [from, to, ..] => is_vertex(from) && is_vertex(to),
        [_] => false,
    };
    let has_pairs = match param.size.get(1) {
        Some(width) => width.constant() >= Some(2),
        None => !param.columns.is_empty(),
    };
    has_vertices && has_pairs
}

fn misplaced(key: &str, ty: Type) -> Fault {
    (msg!(key_does_not_apply, key, ty), msg!(remove_key, key))
}

fn conflict(key: &str, other: &str) -> Fault {
    (msg!(keys_conflict, key, other), msg!(keys_conflict_fix))
}
