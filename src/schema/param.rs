//! One parameter, and the keys that constrain it.

use std::fmt;

use indexmap::IndexMap;
use serde::Deserialize;

use super::bound::{Bound, Size};
use super::formula::Formula;
use super::graph::Graph;
use super::layout::spell;
use crate::messages::msg;
use crate::model::types::{Scalar, Type};
use crate::model::value::Value;
use crate::schema::alphabet::Alphabet;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Param {
    pub name: String,
    #[serde(rename = "type")]
    pub ty: Type,
    pub min: Option<Bound>,
    pub max: Option<Bound>,
    /// The only numbers or whole strings that it may hold.
    pub values: Option<Vec<Value>>,
    /// Integers that it may not hold.
    #[serde(default)]
    pub except: Vec<Formula>,
    /// One entry for each dimension, or none for any shape.
    #[serde(default)]
    pub size: Vec<Size>,
    #[serde(default)]
    pub ragged: bool,
    pub chars: Option<Alphabet>,
    /// One entry for each place in a row.
    #[serde(default)]
    pub columns: Vec<Column>,
    #[serde(default)]
    pub distinct: Distinct,
    pub order: Option<Order>,
    pub graph: Option<Graph>,
    /// How often a cell occurs, by its spelling.
    #[serde(default)]
    pub counts: IndexMap<String, Size>,
    pub border: Option<Value>,
    pub diagonal: Option<Value>,
    #[serde(default)]
    pub symmetric: bool,
}

/// The constraints on one place in a row, on top of the parameter's.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Column {
    /// For the formulas of later columns.
    pub name: Option<String>,
    #[serde(rename = "type")]
    pub ty: Option<Type>,
    pub min: Option<Bound>,
    pub max: Option<Bound>,
    pub values: Option<Vec<Value>>,
    pub except: Vec<Formula>,
    pub size: Vec<Size>,
    pub chars: Option<Alphabet>,
    /// Whether no two rows agree here.
    pub distinct: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Value")]
pub enum Distinct {
    #[default]
    No,
    /// An array's items, which may be rows, or a string's characters.
    Items,
    /// Everything inside, at any depth.
    Cells,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    Sorted,
    Reversed,
}

impl Param {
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

    /// The keys that must be set before an input can be invented.
    pub fn missing_bounds(&self) -> Vec<&'static str> {
        let scalars = self.fields();
        let any =
            |lacks: fn(&Self) -> bool| scalars.iter().any(|it| it.values.is_none() && lacks(it));
        let keys = [
            ("min", any(|it| it.ty.holds_numbers() && it.min.is_none())),
            ("max", any(|it| it.ty.holds_numbers() && it.max.is_none())),
            (
                "size",
                self.size.len() < self.ty.rank || any(|it| it.size.len() < it.ty.dimensions()),
            ),
            ("chars", any(|it| it.ty.holds_text() && it.chars.is_none())),
        ];
        keys.into_iter()
            .filter_map(|(key, missing)| missing.then_some(key))
            .collect()
    }

    /// Each column as a scalar parameter, with what it takes from this one.
    pub fn column_params(&self) -> Vec<Self> {
        let param = |(index, column): (usize, &Column)| {
            let Column {
                name,
                ty,
                min,
                max,
                values,
                except,
                size,
                chars,
                distinct,
            } = column.clone();
            let ty = ty.unwrap_or(self.ty.innermost());
            let free = Self::unbounded(
                name.unwrap_or_else(|| format!("{}[{index}]", self.name)),
                ty,
            );
            let is_alike =
                ty.scalar == self.ty.scalar || (ty.holds_numbers() && self.ty.holds_numbers());
            let outer = if is_alike { self } else { &free };
            let length = outer.size.get(self.ty.rank..).unwrap_or_default();
            Self {
                min: min
                    .into_iter()
                    .chain(outer.min.clone())
                    .reduce(Bound::greatest),
                max: max
                    .into_iter()
                    .chain(outer.max.clone())
                    .reduce(Bound::least),
                values: values.or_else(|| outer.values.clone()),
                except: [except, outer.except.clone()].concat(),
                size: if size.is_empty() { length.into() } else { size },
                chars: chars.or_else(|| outer.chars.clone()),
                distinct: if distinct {
                    Distinct::Items
                } else {
                    Distinct::No
                },
                ..free.clone()
            }
        };
        self.columns.iter().enumerate().map(param).collect()
    }

    /// Its columns, or else itself.
    pub fn fields(&self) -> Vec<Self> {
        if self.columns.is_empty() {
            vec![self.clone()]
        } else {
            self.column_params()
        }
    }

    /// Whether its cells are the characters of its strings, and not whole values.
    pub fn has_char_cells(&self) -> bool {
        self.ty.scalar == Scalar::String && self.values.is_none() && self.columns.is_empty()
    }

    /// How many levels lie above its cells: 2 for a grid of either kind.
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

    /// Replaces the cells of a value, which keeps its shape.
    pub fn set_cells(&self, value: &mut Value, cells: &mut impl Iterator<Item = Value>) {
        for scalar in value.scalars_mut() {
            match scalar {
                Value::Str(text) if self.has_char_cells() => {
                    *text = cells
                        .take(text.chars().count())
                        .map(|cell| spell(&cell))
                        .collect()
                }
                _ => *scalar = cells.next().unwrap_or_else(|| scalar.clone()),
            }
        }
    }

    /// The formulas that bound its scalars, in columns too.
    pub fn value_formulas(&self) -> impl Iterator<Item = &Formula> {
        let columns = self
            .columns
            .iter()
            .map(|column| (&column.min, &column.max, &column.except));
        let all = [(&self.min, &self.max, &self.except)]
            .into_iter()
            .chain(columns);
        all.flat_map(|(min, max, except)| {
            min.iter()
                .chain(max)
                .filter_map(Bound::formula)
                .chain(except)
        })
    }

    /// The formulas that bound its lengths.
    pub fn size_formulas(&self) -> impl Iterator<Item = &Formula> {
        self.size
            .iter()
            .chain(self.columns.iter().flat_map(|column| &column.size))
            .flat_map(Size::ends)
    }

    /// The names in its constraints, but for its own and its columns'.
    pub fn dependencies(&self) -> impl Iterator<Item = &str> {
        let is_own = |name: &str| {
            name == self.name
                || self
                    .columns
                    .iter()
                    .any(|it| it.name.as_deref() == Some(name))
        };
        let formulas = self
            .size_formulas()
            .chain(self.value_formulas())
            .chain(self.counts.values().flat_map(Size::ends));
        formulas
            .flat_map(Formula::names)
            .filter(move |name| !is_own(name))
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
    pub fn name(self) -> &'static str {
        match self {
            Self::Sorted => "sorted",
            Self::Reversed => "reversed",
        }
    }
}
