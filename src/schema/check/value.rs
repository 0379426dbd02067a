//! Whether a value meets its parameter's constraints. Each error names the first constraint that is broken.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::graph;
use crate::messages::{Message, msg};
use crate::model::value::{Input, Value};
use crate::schema::{Bound, Distinct, Graph, Order, Param, Scope, Size};

impl Param {
    /// Checks `value`, which is this parameter's argument in `test`.
    pub fn check(&self, value: &Value, test: &Input) -> Result<(), Message> {
        self.check_in(value, &mut Scope::of(test))
    }

    /// Checks `value`, given the other parameters in `scope`, to which it adds this one.
    pub fn check_in(&self, value: &Value, scope: &mut Scope) -> Result<(), Message> {
        scope.define(&self.name, value);
        let columns = self.column_params();
        if columns.is_empty() {
            self.ty.check(value)?;
        }
        let value = &*self.ty.flattened(value);
        let mut levels = LevelCheck {
            param: self,
            columns: &columns,
            first_lengths: &mut vec![None; self.size.len()],
            scope: &mut scope.clone(),
        };
        levels.check(value, 0)?;
        self.check_distinct(value, &columns)?;
        self.check_order(value)?;
        self.check_counts(value, scope)?;
        self.check_grid(value, scope)?;
        self.check_graph(value, scope)
    }

    /// Checks a number, a string or a character against `values`, `chars`, `min`, `max` and `except`.
    pub fn check_scalar(&self, value: &Value, scope: &Scope) -> Result<(), Message> {
        let name = &self.name;
        if let Some(values) = &self.values
            && !values.iter().any(|allowed| is_same(allowed, value))
        {
            let values = Value::Array(values.clone()).brief();
            return Err(msg!(not_among_values, name, value = value.brief(), values));
        }
        if let (Value::Str(text), Some(alphabet)) = (value, &self.chars)
            && let Some(stranger) = text.chars().find(|&c| !alphabet.contains(c))
        {
            let c = format!("{stranger:?}");
            let chars = alphabet.spelling();
            return Err(msg!(character_not_allowed, name, c, chars));
        }
        let limits = [
            ("min", &self.min, Ordering::Less),
            ("max", &self.max, Ordering::Greater),
        ];
        for (key, bound, outside) in limits {
            let Some(bound) = bound else { continue };
            let limit = match bound {
                Bound::Int(int) => Value::Int(*int),
                Bound::Double(double) => Value::Double(*double),
                Bound::Formula(formula) => Value::Int(formula.required_value(scope)?),
            };
            if compare(value, &limit).is_none_or(|order| order == outside) {
                let bound = match bound {
                    Bound::Formula(formula) => format!("{formula} = {limit}"),
                    _ => limit.to_string(),
                };
                return Err(msg!(out_of_bounds, value, key, bound, name));
            }
        }
        for formula in &self.except {
            let excepted = formula.required_value(scope)?;
            if *value == Value::Int(excepted) {
                let bound = formula.worked_out(excepted);
                return Err(msg!(out_of_bounds, value, key = "except", bound, name));
            }
        }
        Ok(())
    }

    fn check_distinct(&self, value: &Value, columns: &[Self]) -> Result<(), Message> {
        match (self.distinct, value) {
            (Distinct::No, _) => {}
            (Distinct::Items, Value::Array(items)) => all_differ(&self.name, items)?,
            _ => all_differ(&self.name, &self.cells(value))?,
        }
        for (index, column) in columns.iter().enumerate() {
            if column.distinct != Distinct::No {
                let cells = self.cells(value);
                let in_column = cells.iter().skip(index).step_by(columns.len());
                all_differ(&column.name, in_column)?;
            }
        }
        Ok(())
    }

    fn check_order(&self, value: &Value) -> Result<(), Message> {
        let Some(order) = self.order else {
            return Ok(());
        };
        let characters;
        let mut sequences = vec![value.items()];
        if self.ty.rank == 0 {
            characters = self.cells(value);
            sequences = vec![&characters];
        } else if self.ty.linked.is_some() {
            // In an array of lists or trees, the order holds within each list or tree.
            for _ in 0..self.ty.arrays() {
                sequences = sequences.into_iter().flatten().map(Value::items).collect();
            }
        }
        let wrong = match order {
            Order::Sorted => Ordering::Greater,
            Order::Reversed => Ordering::Less,
        };
        for pair in sequences.iter().flat_map(|items| items.windows(2)) {
            if pair[0].partial_cmp(&pair[1]) == Some(wrong) {
                let first = pair[0].brief();
                let second = pair[1].brief();
                let order = order.name();
                return Err(msg!(out_of_order, name = self.name, first, second, order));
            }
        }
        Ok(())
    }

    fn check_counts(&self, value: &Value, scope: &Scope) -> Result<(), Message> {
        if self.counts.is_empty() {
            return Ok(());
        }
        let name = &self.name;
        let cells = self.cells(value);
        for (text, size) in &self.counts {
            let counted = self.parse_cell(text);
            let matching = cells.iter().filter(|&cell| Some(cell) == counted.as_ref());
            let count = matching.count();
            let (low, high) = size.range(scope)?;
            if !(low..=high).contains(&(count as i64)) {
                let allowed = if low == high {
                    low.to_string()
                } else {
                    format!("[{low}, {high}]")
                };
                return Err(msg!(wrong_count, name, value = text, count, allowed));
            }
        }
        Ok(())
    }

    /// Checks `border`, `diagonal` and `symmetric`, and the bounds of the cells that are not fixed.
    fn check_grid(&self, value: &Value, scope: &Scope) -> Result<(), Message> {
        if !self.has_fixed_cells() && !self.symmetric {
            return Ok(());
        }
        let name = &self.name;
        let rows: Vec<Vec<Value>> = value.items().iter().map(|row| self.cells(row)).collect();
        for (y, row) in rows.iter().enumerate() {
            for (x, cell) in row.iter().enumerate() {
                let breaks = |key: &str| {
                    let [row, column] = [y + 1, x + 1];
                    let value = cell.brief();
                    msg!(cell_breaks_key, name, value, row, column, key)
                };
                let mirrored = rows.get(x).and_then(|row| row.get(y));
                match self.fixed_cell([y, x], [rows.len(), row.len()]) {
                    Some((key, fixed)) if !is_same(&fixed, cell) => return Err(breaks(key)),
                    _ if self.symmetric && mirrored != Some(cell) => {
                        return Err(breaks("symmetric"));
                    }
                    Some(_) => {}
                    None => self.check_scalar(cell, scope)?,
                }
            }
        }
        Ok(())
    }

    fn check_graph(&self, value: &Value, scope: &Scope) -> Result<(), Message> {
        let Some(kind) = self.graph else {
            return Ok(());
        };
        let edges: Option<Vec<[i64; 2]>> = value.items().iter().map(Graph::ends).collect();
        graph::check(kind, &edges.unwrap_or_default(), self.vertices(scope))
            .map_err(|cause| msg!(not_that_graph, cause, name = self.name, kind = kind.name()))
    }
}

/// Walks down a value, and checks each length and each scalar on the way.
struct LevelCheck<'a> {
    param: &'a Param,
    columns: &'a [Param],
    /// The first length seen at each level, which the others must equal unless the parameter is `ragged`.
    first_lengths: &'a mut [Option<usize>],
    /// Also holds the columns of the current row, which later columns may name.
    scope: &'a mut Scope,
}

impl LevelCheck<'_> {
    /// Checks the part of the value that lies `level` arrays deep.
    fn check(&mut self, value: &Value, level: usize) -> Result<(), Message> {
        let param = self.param;
        if let (Some(size), Some(length)) = (param.size.get(level), value.length()) {
            let what = || subject(param, value, level);
            if let Some(rule) = broken_size(size, length, self.scope)? {
                return Err(msg!(wrong_length, what = what(), length, rule));
            }
            let first = *self.first_lengths[level].get_or_insert(length);
            if first != length && !param.ragged {
                return Err(msg!(ragged_rows, what = what(), length, first));
            }
        }
        match value {
            Value::Array(_) if !self.columns.is_empty() && level + 1 == param.ty.rank => {
                self.check_columns(value, level)
            }
            Value::Array(items) => items
                .iter()
                .try_for_each(|item| self.check(item, level + 1)),
            _ if level < param.ty.rank => param.ty.check(value),
            // A fixed cell may lie outside the bounds, so `check_grid` checks the cells of such a grid.
            _ if param.has_fixed_cells() => Ok(()),
            _ => param.check_scalar(value, self.scope),
        }
    }

    fn check_columns(&mut self, row: &Value, level: usize) -> Result<(), Message> {
        let length = row.items().len();
        if length != self.columns.len() {
            let what = subject(self.param, row, level);
            let rule = msg!(columns_are, count = self.columns.len());
            return Err(msg!(wrong_length, what, length, rule));
        }
        for (column, cell) in self.columns.iter().zip(row.items()) {
            column.ty.check(cell)?;
            let mut of_cell = LevelCheck {
                param: column,
                columns: &[],
                first_lengths: &mut [None],
                scope: self.scope,
            };
            of_cell.check(cell, 0)?;
            self.scope.define(&column.name, cell);
        }
        Ok(())
    }
}

/// What a message calls the part of a parameter that has the wrong length.
fn subject(param: &Param, value: &Value, level: usize) -> Message {
    match level {
        0 => format!("`{}`", param.name).into(),
        _ => msg!(element_of, name = param.name, value = value.brief()),
    }
}

/// The rule that a length breaks, in words, or `None` if the length is allowed.
fn broken_size(size: &Size, length: usize, scope: &Scope) -> Result<Option<Message>, Message> {
    let (low, high) = size.range(scope)?;
    if (low..=high).contains(&(length as i64)) {
        return Ok(None);
    }
    Ok(Some(match size {
        Size::Exactly(formula) if formula.constant().is_some() => msg!(size_is, size = low),
        Size::Exactly(formula) => msg!(size_follows, name = formula, size = low),
        Size::Between([from, to]) => msg!(
            size_is_range,
            low = from.worked_out(low),
            high = to.worked_out(high)
        ),
    }))
}

/// Takes `1` and `1.0` for equal. `None` for NaN.
fn compare(left: &Value, right: &Value) -> Option<Ordering> {
    match (left, right) {
        (Value::Int(int), Value::Double(double)) => (*int as f64).partial_cmp(double),
        (Value::Double(double), Value::Int(int)) => double.partial_cmp(&(*int as f64)),
        _ => left.partial_cmp(right),
    }
}

fn is_same(left: &Value, right: &Value) -> bool {
    compare(left, right) == Some(Ordering::Equal)
}

fn all_differ<'a>(name: &str, values: impl IntoIterator<Item = &'a Value>) -> Result<(), Message> {
    let mut seen = HashSet::new();
    for value in values {
        if !seen.insert(value.to_string()) {
            return Err(msg!(not_distinct, name, value = value.brief()));
        }
    }
    Ok(())
}
