//! The lengths that must change together.

use super::retain;
use crate::model::types::Type;
use crate::model::value::{Input, Value};
use crate::schema::{Formula, Param, Schema, Size};

/// Dimensions that must keep one length.
pub struct Axis {
    /// The integer that states it, or the array that has it. `None` for the length of rows alone.
    pub name: Option<String>,
    /// A parameter's name and type, and a level inside it. There are none for a number such as that of a graph's vertices.
    dimensions: Vec<(String, Type, usize)>,
}

pub fn axes(schema: &Schema) -> Vec<Axis> {
    let sized = |is_wanted: &dyn Fn(&Size) -> bool| {
        let levels = schema
            .params
            .iter()
            .flat_map(|param| (0..param.size.len()).map(move |level| (param, level)));
        let linked = levels.filter(|(param, level)| is_wanted(&param.size[*level]));
        linked
            .map(|(param, level)| (param.name.clone(), param.ty, level))
            .collect::<Vec<_>>()
    };
    let linked_to = |name: &str| sized(&|size| size.name() == Some(name));
    let mut axes = Vec::new();
    for Param { name, ty, size, .. } in &schema.params {
        let mut arrays = schema
            .params
            .iter()
            .filter(|other| other.ty.dimensions() > 0);
        if ty.is_integer() && arrays.any(|array| array.dependencies().any(|other| other == name)) {
            axes.push(Axis {
                name: Some(name.clone()),
                dimensions: linked_to(name),
            });
        }
        for level in (0..size.len()).filter(|&level| matches!(size[level], Size::Between(_))) {
            let followers = match level {
                0 => linked_to(name),
                _ => sized(&|size| {
                    level == 1 && *size == Size::Exactly(Formula::Width(name.clone()))
                }),
            };
            let dimensions = [vec![(name.clone(), *ty, level)], followers].concat();
            axes.push(Axis {
                name: (level == 0).then(|| name.clone()),
                dimensions,
            });
        }
    }
    axes
}

impl Axis {
    pub fn length(&self, test: &Input) -> usize {
        match (self.dimensions.first(), &self.name) {
            (Some((name, _, level)), _) => test
                .argument(name)
                .map_or(0, |value| longest(value, *level)),
            (None, name) => name
                .iter()
                .find_map(|name| test.argument(name)?.as_int()?.try_into().ok())
                .unwrap_or(0),
        }
    }

    /// Whether it is the parameter's own length.
    pub fn runs_along(&self, param: &Param) -> bool {
        self.dimensions
            .iter()
            .any(|(name, _, level)| *name == param.name && *level == 0)
    }

    /// Takes the `count` places that are `removed` out of every dimension, and out of the number that states them.
    pub fn remove(&self, test: &mut Input, removed: &dyn Fn(usize) -> bool, count: usize) {
        if let Some(Value::Int(length)) =
            self.name.as_ref().and_then(|name| test.argument_mut(name))
        {
            *length = length.saturating_sub(count as i64);
        }
        for (name, ty, level) in &self.dimensions {
            test.argument_mut(name)
                .into_iter()
                .for_each(|value| retain(value, *ty, *level, &|place| !removed(place)));
        }
    }
}

fn longest(value: &Value, level: usize) -> usize {
    match value {
        Value::Array(items) if level > 0 => items
            .iter()
            .map(|item| longest(item, level - 1))
            .max()
            .unwrap_or(0),
        _ => value.length().unwrap_or(0),
    }
}
