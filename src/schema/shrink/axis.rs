//! The lengths that must change together.
//!
//! With `size = ["n", "n"]` on a grid and `size = ["n"]` on a list, the axis of `n` has three dimensions.
//! Removing its place 2 takes a row and a column from the grid, an item from the list, and one from `n`.

use crate::model::tree::Tree;
use crate::model::types::{Linked, Type};
use crate::model::value::{Input, Value};
use crate::schema::{Formula, Param, Schema, Size};

/// Dimensions that must keep one length.
pub struct Axis {
    /// The integer parameter that states the length, if there is one.
    count: Option<String>,
    /// Empty for a count that only bounds values, such as the number of a graph's vertices.
    dimensions: Vec<AxisDimension>,
}

/// One level of one parameter: 0 for its own length, 1 for the length of its rows.
struct AxisDimension {
    param: String,
    ty: Type,
    level: usize,
}

/// An axis for each integer that an array depends on, and for each length that is free within a range.
pub fn axes(schema: &Schema) -> Vec<Axis> {
    let mut axes = Vec::new();
    for param in &schema.params {
        let name = &param.name;
        let is_its_name = |size: &Size| size.name() == Some(name);
        let mut arrays = schema
            .params
            .iter()
            .filter(|other| other.ty.dimensions() > 0);
        if param.ty.is_integer() && arrays.any(|array| array.depends_on(name)) {
            axes.push(Axis {
                count: Some(name.clone()),
                dimensions: dimensions_sized(schema, is_its_name),
            });
        }
        let its_width = Size::Exactly(Formula::Width(name.clone()));
        for (level, size) in param.size.iter().enumerate() {
            if let Size::Exactly(_) = size {
                continue;
            }
            let mut dimensions = vec![AxisDimension::of(param, level)];
            match level {
                0 => dimensions.extend(dimensions_sized(schema, is_its_name)),
                1 => dimensions.extend(dimensions_sized(schema, |size| *size == its_width)),
                _ => {}
            }
            axes.push(Axis {
                count: None,
                dimensions,
            });
        }
    }
    axes
}

/// The dimensions, of any parameter, whose size `is_wanted`.
fn dimensions_sized(schema: &Schema, is_wanted: impl Fn(&Size) -> bool) -> Vec<AxisDimension> {
    let mut dimensions = Vec::new();
    for param in &schema.params {
        for (level, size) in param.size.iter().enumerate() {
            if is_wanted(size) {
                dimensions.push(AxisDimension::of(param, level));
            }
        }
    }
    dimensions
}

impl AxisDimension {
    fn of(param: &Param, level: usize) -> Self {
        Self {
            param: param.name.clone(),
            ty: param.ty,
            level,
        }
    }
}

impl Axis {
    /// How many places the axis has in a test. Among ragged rows, the longest counts.
    pub fn length(&self, test: &Input) -> usize {
        if let Some(dimension) = self.dimensions.first() {
            let value = test.argument(&dimension.param);
            return value.map_or(0, |value| longest(value, dimension.level));
        }
        match self.count.as_ref().and_then(|name| test.argument(name)) {
            Some(&Value::Int(count @ 0..)) => count as usize,
            _ => 0,
        }
    }

    /// Whether the axis is the parameter's own length, so that a cut removes whole items of it.
    pub fn runs_along(&self, param: &Param) -> bool {
        let mut dimensions = self.dimensions.iter();
        dimensions.any(|dimension| dimension.param == param.name && dimension.level == 0)
    }

    /// Takes the places that `is_removed` picks out of every dimension, and their number off the count.
    pub fn remove(&self, test: &mut Input, is_removed: &dyn Fn(usize) -> bool, number: usize) {
        if let Some(name) = &self.count
            && let Some(Value::Int(count)) = test.argument_mut(name)
        {
            *count = count.saturating_sub(number as i64);
        }
        for AxisDimension { param, ty, level } in &self.dimensions {
            if let Some(value) = test.argument_mut(param) {
                retain(value, *ty, *level, &|place| !is_removed(place));
            }
        }
    }
}

/// Keeps the items, nodes or characters, `level` arrays deep, whose places pass `keeps`.
pub fn retain(value: &mut Value, ty: Type, level: usize, keeps: &dyn Fn(usize) -> bool) {
    let mut places = 0..;
    let mut keeps_next = || places.next().is_some_and(keeps);
    match value {
        Value::Array(items) if level > 0 => {
            for item in items {
                retain(item, ty.element().unwrap_or(ty), level - 1, keeps);
            }
        }
        Value::Array(items) if ty.node() == Some(Linked::Tree) => {
            let mut tree = Tree::read(items);
            tree.0.retain(|_| keeps_next());
            *value = tree.written();
        }
        Value::Array(items) => items.retain(|_| keeps_next()),
        Value::Str(text) => text.retain(|_| keeps_next()),
        _ => {}
    }
}

fn longest(value: &Value, level: usize) -> usize {
    match value {
        Value::Array(items) if level > 0 => {
            let lengths = items.iter().map(|item| longest(item, level - 1));
            lengths.max().unwrap_or(0)
        }
        _ => value.length().unwrap_or(0),
    }
}
