//! One parameter, and the keys of `problem.toml` that constrain it.
//!
//! A *cell* is the unit that constraints such as `distinct` and `counts` speak of: a number, a flag,
//! or a character of a string. A string that is one of `values`, or stands in a column, is one cell.
//! A *field* is a column, or the whole of a parameter that has no columns.

use std::fmt;

use indexmap::IndexMap;
use serde::Deserialize;

use super::alphabet::Alphabet;
use super::bound::{Bound, Size};
use super::formula::Formula;
use super::graph::Graph;
use super::scope::Scope;
use crate::messages::msg;
use crate::model::types::{Scalar, Type};
use crate::model::value::Value;

/// An entry of `params`. `min`, `max`, `values`, `except` and `chars` apply to every scalar inside.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Param {
    pub name: String,
    #[serde(rename = "type")]
    pub ty: Type,
    pub min: Option<Bound>,
    pub max: Option<Bound>,
    /// The only numbers or whole strings that are allowed.
    pub values: Option<Vec<Value>>,
    /// Integers that are not allowed.
    #[serde(default)]
    pub except: Vec<Formula>,
    /// One entry for each dimension, outermost first. Empty for any shape.
    #[serde(default)]
    pub size: Vec<Size>,
    /// Whether rows may differ in length.
    #[serde(default)]
    pub ragged: bool,
    pub chars: Option<Alphabet>,
    /// One entry for each place in a row.
    #[serde(default)]
    pub columns: Vec<ParamColumn>,
    #[serde(default)]
    pub distinct: Distinct,
    pub order: Option<Order>,
    pub graph: Option<Graph>,
    /// How often a cell occurs, by the cell's text.
    #[serde(default)]
    pub counts: IndexMap<String, Size>,
    /// The cell all around the edge of a grid.
    pub border: Option<Value>,
    /// The cell along the main diagonal of a grid.
    pub diagonal: Option<Value>,
    /// Whether a grid equals its transpose.
    #[serde(default)]
    pub symmetric: bool,
}

/// The constraints on one place in a row, on top of the parameter's own.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct ParamColumn {
    /// The name by which the formulas of later columns refer to this one.
    pub name: Option<String>,
    #[serde(rename = "type")]
    pub ty: Option<Type>,
    pub min: Option<Bound>,
    pub max: Option<Bound>,
    pub values: Option<Vec<Value>>,
    pub except: Vec<Formula>,
    /// The length of a string.
    pub size: Vec<Size>,
    pub chars: Option<Alphabet>,
    /// Whether no two rows agree in this column.
    pub distinct: bool,
}

/// Which parts of a value must all differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Value")]
pub enum Distinct {
    #[default]
    No,
    /// An array's items, which may be rows, or a string's characters.
    Items,
    /// The cells, at any depth.
    Cells,
}

/// The order of an array's items or a string's characters. Equal neighbours are allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    Sorted,
    Reversed,
}

impl Param {
    /// A parameter that any value of its type meets.
    pub fn unbounded(name: String, ty: Type) -> Self {
        Self {
            name,
            ty,
            min: None,
            max: None,
            values: None,
            except: Vec::new(),
            size: Vec::new(),
            ragged: false,
            chars: None,
            columns: Vec::new(),
            distinct: Distinct::No,
            order: None,
            graph: None,
            counts: IndexMap::new(),
            border: None,
            diagonal: None,
            symmetric: false,
        }
    }

    /// The keys that must still be set before a value can be sampled.
    pub fn missing_bounds(&self) -> Vec<&'static str> {
        let mut fields = self.fields();
        // A list of `values` needs no other bound.
        fields.retain(|field| field.values.is_none());
        let any = |lacks: fn(&Self) -> bool| fields.iter().any(lacks);
        let mut missing = Vec::new();
        if any(|field| field.ty.holds_numbers() && field.min.is_none()) {
            missing.push("min");
        }
        if any(|field| field.ty.holds_numbers() && field.max.is_none()) {
            missing.push("max");
        }
        if self.size.len() < self.ty.rank || any(|field| field.size.len() < field.ty.dimensions()) {
            missing.push("size");
        }
        if any(|field| field.ty.holds_text() && field.chars.is_none()) {
            missing.push("chars");
        }
        missing
    }

    /// Each column as a scalar parameter, with the constraints that it inherits.
    pub fn column_params(&self) -> Vec<Self> {
        (0..self.columns.len())
            .map(|index| self.column_param(index))
            .collect()
    }

    fn column_param(&self, index: usize) -> Self {
        let column = self.columns[index].clone();
        let ty = column.ty.unwrap_or(self.ty.innermost());
        let name = column
            .name
            .unwrap_or_else(|| format!("{}[{index}]", self.name));
        let mut param = Self {
            min: column.min,
            max: column.max,
            values: column.values,
            except: column.except,
            size: column.size,
            chars: column.chars,
            ..Self::unbounded(name, ty)
        };
        if column.distinct {
            param.distinct = Distinct::Items;
        }
        // A column of words among numbers, or the reverse, inherits nothing.
        if ty.scalar == self.ty.scalar || (ty.holds_numbers() && self.ty.holds_numbers()) {
            param.inherit(self);
        }
        param
    }

    /// Adds to a column the constraints of the whole parameter.
    fn inherit(&mut self, whole: &Self) {
        let mins = self.min.take().into_iter().chain(whole.min.clone());
        self.min = mins.reduce(Bound::greatest);
        let maxes = self.max.take().into_iter().chain(whole.max.clone());
        self.max = maxes.reduce(Bound::least);
        self.values = self.values.take().or_else(|| whole.values.clone());
        self.chars = self.chars.take().or_else(|| whole.chars.clone());
        self.except.extend_from_slice(&whole.except);
        if self.size.is_empty() {
            self.size = whole.size.get(whole.ty.rank..).unwrap_or_default().into();
        }
    }

    /// The columns as parameters, or the parameter itself if it has none.
    pub fn fields(&self) -> Vec<Self> {
        if self.columns.is_empty() {
            return vec![self.clone()];
        }
        self.column_params()
    }

    /// Whether the cells are the characters of strings, and not whole values.
    pub fn has_char_cells(&self) -> bool {
        self.ty.scalar == Scalar::String && self.values.is_none() && self.columns.is_empty()
    }

    /// How many levels lie above the cells: 2 for a grid, whether `int[][]` or `string[]`.
    pub fn depth(&self) -> usize {
        self.ty.rank + usize::from(self.has_char_cells())
    }

    /// The cells of a value of this parameter, in reading order.
    pub fn cells(&self, value: &Value) -> Vec<Value> {
        let mut cells = Vec::new();
        let mut pending = vec![value];
        while let Some(value) = pending.pop() {
            match value {
                Value::Array(items) => pending.extend(items.iter().rev()),
                Value::Str(text) if self.has_char_cells() => {
                    cells.extend(text.chars().map(|c| Value::Str(c.into())))
                }
                Value::Null => {}
                cell => cells.push(cell.clone()),
            }
        }
        cells
    }

    /// Replaces the cells of a value in reading order. The value keeps its shape.
    pub fn set_cells(&self, value: &mut Value, cells: impl IntoIterator<Item = Value>) {
        let mut cells = cells.into_iter();
        for scalar in value.scalars_mut() {
            if let Value::Str(text) = scalar
                && self.has_char_cells()
            {
                let characters = cells.by_ref().take(text.chars().count());
                *text = characters.map(|cell| cell_text(&cell)).collect();
            } else if let Some(cell) = cells.next() {
                *scalar = cell;
            }
        }
    }

    /// The cell that a text stands for, such as a key of `counts`.
    pub fn parse_cell(&self, text: &str) -> Option<Value> {
        if self.has_char_cells() && text.chars().count() != 1 {
            return None;
        }
        self.ty.scalar.parse(text)
    }

    /// Whether `border` or `diagonal` dictates some cells.
    pub fn has_fixed_cells(&self) -> bool {
        self.border.is_some() || self.diagonal.is_some()
    }

    /// If a key dictates this cell of a grid: the key's name, and the cell that it puts there.
    pub fn fixed_cell(
        &self,
        [y, x]: [usize; 2],
        [height, width]: [usize; 2],
    ) -> Option<(&'static str, Value)> {
        let is_outermost = y == 0 || x == 0 || y + 1 == height || x + 1 == width;
        let (key, cell) = match (&self.border, &self.diagonal) {
            (Some(cell), _) if is_outermost => ("border", cell),
            (_, Some(cell)) if y == x => ("diagonal", cell),
            _ => return None,
        };
        Some((key, self.parse_cell(&cell_text(cell))?))
    }

    /// The least and the greatest vertex of a `graph`, by the bounds on the first two columns.
    /// A bound that `scope` cannot work out, as when one end names the other, is left out.
    pub fn vertices(&self, scope: &Scope) -> Option<(i64, i64)> {
        let mut ends = self.fields();
        ends.truncate(2);
        let low = ends.iter().filter_map(|end| end.least_int(scope)).min()?;
        let high = ends
            .iter()
            .filter_map(|end| end.greatest_int(scope))
            .max()?;
        Some((low, high))
    }

    /// The least integer that `min` allows, if it is set and can be worked out.
    pub fn least_int(&self, scope: &Scope) -> Option<i64> {
        self.min.as_ref()?.as_int(scope, f64::ceil)
    }

    /// The greatest integer that `max` allows, if it is set and can be worked out.
    pub fn greatest_int(&self, scope: &Scope) -> Option<i64> {
        self.max.as_ref()?.as_int(scope, f64::floor)
    }

    /// The formulas in `min`, `max` and `except`, including the columns'.
    pub fn value_formulas(&self) -> impl Iterator<Item = &Formula> {
        let of_columns = self
            .columns
            .iter()
            .flat_map(|column| formulas_in(&column.min, &column.max, &column.except));
        formulas_in(&self.min, &self.max, &self.except).chain(of_columns)
    }

    /// The formulas in `size`, including the columns'.
    pub fn size_formulas(&self) -> impl Iterator<Item = &Formula> {
        let of_columns = self.columns.iter().flat_map(|column| &column.size);
        self.size.iter().chain(of_columns).flat_map(Size::ends)
    }

    /// The other parameters that the constraints name, perhaps with repeats.
    pub fn dependencies(&self) -> impl Iterator<Item = &str> {
        self.size_formulas()
            .chain(self.value_formulas())
            .chain(self.counts.values().flat_map(Size::ends))
            .flat_map(Formula::names)
            .filter(|name| !self.owns_name(name))
    }

    /// Whether the constraints name the parameter `other`.
    pub fn depends_on(&self, other: &str) -> bool {
        self.dependencies().any(|name| name == other)
    }

    fn owns_name(&self, name: &str) -> bool {
        let mut columns = self.columns.iter();
        name == self.name || columns.any(|column| column.name.as_deref() == Some(name))
    }
}

fn formulas_in<'a>(
    min: &'a Option<Bound>,
    max: &'a Option<Bound>,
    except: &'a [Formula],
) -> impl Iterator<Item = &'a Formula> {
    let bounds = min.iter().chain(max);
    bounds.filter_map(Bound::formula).chain(except)
}

/// A cell as a program reads it: a string has no quotes, and a double has no exponent.
pub fn cell_text(cell: &Value) -> String {
    match cell {
        Value::Str(text) => text.clone(),
        Value::Double(double) => double.to_string(),
        other => other.to_string(),
    }
}

impl fmt::Display for Param {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.name, self.ty)
    }
}

impl TryFrom<Value> for Distinct {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        match value {
            Value::Bool(false) => Ok(Self::No),
            Value::Bool(true) => Ok(Self::Items),
            Value::Str(word) if word == "cells" => Ok(Self::Cells),
            _ => Err(msg!(bad_distinct).encode()),
        }
    }
}

impl Order {
    /// The word for this order in `problem.toml`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sorted => "sorted",
            Self::Reversed => "reversed",
        }
    }
}
