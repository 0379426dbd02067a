//! Whether a value meets its parameter's constraints.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::bound::{Bound, Size};
use super::formula::Scope;
use super::graph::Graph;
use super::layout::spell;
use super::param::{Distinct, Order, Param};
use crate::messages::{Message, msg};
use crate::model::value::{Input, Value};

impl Param {
    /// Names the first constraint that `value`, an argument of `input`, breaks.
    pub fn check(&self, value: &Value, input: &Input) -> Result<(), Message> {
        self.check_in(value, &mut Scope::of(input))
    }

    pub fn check_in(&self, value: &Value, scope: &mut Scope) -> Result<(), Message> {
        scope.define(&self.name, value);
        let columns = self.column_params();
        if columns.is_empty() {
            self.ty.check(value)?;
        }
        let value = &*self.ty.flattened(value);
        self.check_level(
            value,
            0,
            &mut vec![None; self.size.len()],
            &columns,
            &mut scope.clone(),
        )?;
        self.check_distinct(value, &columns)?;
        self.check_order(value)?;
        self.check_counts(value, scope)?;
        self.check_grid(value, scope)?;
        let Some(graph) = self.graph else {
            return Ok(());
        };
        let edges: Option<Vec<[i64; 2]>> = value.items().iter().map(Graph::ends).collect();
        let checked = graph.check(&edges.unwrap_or_default(), self.vertices(scope));
        checked.map_err(|cause| msg!(not_that_graph, cause, name = self.name, kind = graph.name()))
    }

    fn check_level(
        &self,
        value: &Value,
        level: usize,
        shared: &mut [Option<usize>],
        columns: &[Self],
        scope: &mut Scope,
    ) -> Result<(), Message> {
        let name = &self.name;
        let what = || {
            if level == 0 {
                format!("`{name}`").into()
            } else {
                msg!(element_of, name, value = value.brief())
            }
        };
        if let (Some(size), Some(length)) = (self.size.get(level), value.length()) {
            if let Some(rule) = broken_size(size, length, scope)? {
                return Err(msg!(wrong_length, what = what(), length, rule));
            }
            let first = *shared[level].get_or_insert(length);
            if first != length && !self.ragged {
                return Err(msg!(ragged_rows, what = what(), length, first));
            }
        }
        match value {
            Value::Array(row) if !columns.is_empty() && level + 1 == self.ty.rank => {
                if row.len() != columns.len() {
                    let rule = msg!(columns_are, count = columns.len());
                    return Err(msg!(wrong_length, what = what(), length = row.len(), rule));
                }
                columns.iter().zip(row).try_for_each(|(column, cell)| {
                    column.ty.check(cell)?;
                    column
                        .check_level(cell, 0, &mut [None], &[], scope)
                        .map(|()| scope.define(&column.name, cell))
                })
            }
            Value::Array(items) => items
                .iter()
                .try_for_each(|item| self.check_level(item, level + 1, shared, columns, scope)),
            _ if level < self.ty.rank => self.ty.check(value),
            // A fixed cell need not be one that the others may hold, so `check_grid` sees to both.
            _ if self.has_fixed_cells() => Ok(()),
            _ => self.check_scalar(value, scope),
        }
    }

    /// Checks a number, a string or a character against all but `size`.
    pub fn check_scalar(&self, value: &Value, scope: &Scope) -> Result<(), Message> {
        let name = &self.name;
        if let Some(values) = self
            .values
            .as_ref()
            .filter(|values| !values.iter().any(|it| is_same(it, value)))
        {
            return Err(msg!(
                not_among_values,
                name,
                value = value.brief(),
                values = Value::Array(values.clone()).brief()
            ));
        }
        if let (Value::Str(text), Some(alphabet)) = (value, &self.chars)
            && let Some(c) = text
                .chars()
                .find(|c| alphabet.chars().binary_search(c).is_err())
        {
            return Err(msg!(
                character_not_allowed,
                name,
                c = format!("{c:?}"),
                chars = alphabet.spelling()
            ));
        }
        for (key, bound, outside) in [
            ("min", &self.min, Ordering::Less),
            ("max", &self.max, Ordering::Greater),
        ] {
            let (limit, formula) = match bound {
                None => continue,
                Some(Bound::Int(int)) => (Value::Int(*int), None),
                Some(Bound::Double(double)) => (Value::Double(*double), None),
                Some(Bound::Formula(formula)) => (
                    Value::Int(
                        formula
                            .value(scope)
                            .ok_or_else(|| msg!(formula_has_no_value, formula))?,
                    ),
                    Some(formula),
                ),
            };
            if compare(value, &limit).is_none_or(|order| order == outside) {
                let bound = formula.map_or_else(
                    || limit.to_string(),
                    |formula| format!("{formula} = {limit}"),
                );
                return Err(msg!(out_of_bounds, value, key, bound, name));
            }
        }
        for formula in &self.except {
            let excepted = formula
                .value(scope)
                .ok_or_else(|| msg!(formula_has_no_value, formula))?;
            if *value == Value::Int(excepted) {
                return Err(msg!(
                    out_of_bounds,
                    value,
                    key = "except",
                    bound = formula.worked_out(excepted),
                    name
                ));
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
        for (index, column) in columns
            .iter()
            .enumerate()
            .filter(|(_, column)| column.distinct != Distinct::No)
        {
            all_differ(
                &column.name,
                self.cells(value).iter().skip(index).step_by(columns.len()),
            )?;
        }
        Ok(())
    }

    fn check_order(&self, value: &Value) -> Result<(), Message> {
        let Some(order) = self.order else {
            return Ok(());
        };
        let characters = if self.ty.rank == 0 {
            self.cells(value)
        } else {
            Vec::new()
        };
        let items = if self.ty.rank == 0 {
            &characters
        } else {
            value.items()
        };
        let mut runs = vec![items];
        // Among lists or trees, it is each one that is in order.
        for _ in (0..self.ty.arrays()).filter(|_| self.ty.linked.is_some()) {
            runs = runs.into_iter().flatten().map(Value::items).collect();
        }
        let wrong = if order == Order::Sorted {
            Ordering::Greater
        } else {
            Ordering::Less
        };
        match runs
            .iter()
            .flat_map(|run| run.windows(2))
            .find(|pair| pair[0].partial_cmp(&pair[1]) == Some(wrong))
        {
            Some([first, second]) => Err(msg!(
                out_of_order,
                name = self.name,
                first = first.brief(),
                second = second.brief(),
                order = order.name()
            )),
            _ => Ok(()),
        }
    }

    fn check_counts(&self, value: &Value, scope: &Scope) -> Result<(), Message> {
        let cells = if self.counts.is_empty() {
            Vec::new()
        } else {
            self.cells(value)
        };
        self.counts.iter().try_for_each(|(spelling, size)| {
            let counted = self.cell_spelt(spelling);
            let count = cells
                .iter()
                .filter(|&cell| Some(cell) == counted.as_ref())
                .count();
            let (low, high) = size.range(scope)?;
            if (low..=high).contains(&(count as i64)) {
                return Ok(());
            }
            let allowed = if low == high {
                low.to_string()
            } else {
                format!("[{low}, {high}]")
            };
            Err(msg!(
                wrong_count,
                name = self.name,
                value = spelling,
                count,
                allowed
            ))
        })
    }

    fn check_grid(&self, value: &Value, scope: &Scope) -> Result<(), Message> {
        if !self.has_fixed_cells() && !self.symmetric {
            return Ok(());
        }
        let rows: Vec<Vec<Value>> = value.items().iter().map(|row| self.cells(row)).collect();
        for (y, row) in rows.iter().enumerate() {
            for (x, cell) in row.iter().enumerate() {
                let mirrored = rows.get(x).and_then(|row| row.get(y));
                let key = match self.fixed_cell([y, x], [rows.len(), row.len()]) {
                    Some((key, fixed)) if !is_same(&fixed, cell) => key,
                    _ if self.symmetric && mirrored != Some(cell) => "symmetric",
                    Some(_) => continue,
                    None => {
                        self.check_scalar(cell, scope)?;
                        continue;
                    }
                };
                return Err(msg!(
                    cell_breaks_key,
                    name = self.name,
                    value = cell.brief(),
                    row = y + 1,
                    column = x + 1,
                    key
                ));
            }
        }
        Ok(())
    }

    pub fn has_fixed_cells(&self) -> bool {
        self.border.is_some() || self.diagonal.is_some()
    }

    /// The key that fixes a cell of a grid, if one does, and what it puts there.
    pub fn fixed_cell(
        &self,
        [y, x]: [usize; 2],
        [height, width]: [usize; 2],
    ) -> Option<(&'static str, Value)> {
        let is_outermost = y == 0 || x == 0 || y + 1 == height || x + 1 == width;
        let border = self
            .border
            .as_ref()
            .filter(|_| is_outermost)
            .map(|cell| ("border", cell));
        let (key, cell) = border.or(self
            .diagonal
            .as_ref()
            .filter(|_| y == x)
            .map(|cell| ("diagonal", cell)))?;
        Some((key, self.cell_spelt(&spell(cell))?))
    }

    /// The cell that a key of `counts` stands for.
    pub fn cell_spelt(&self, spelling: &str) -> Option<Value> {
        self.ty
            .scalar
            .parse(spelling)
            .filter(|_| !self.has_char_cells() || spelling.chars().count() == 1)
    }
}

/// The rule that a length breaks, if it does.
fn broken_size(size: &Size, length: usize, scope: &Scope) -> Result<Option<Message>, Message> {
    let (low, high) = size.range(scope)?;
    Ok(
        (!(low..=high).contains(&(length as i64))).then(|| match size {
            Size::Exactly(formula) if formula.constant().is_some() => msg!(size_is, size = low),
            Size::Exactly(formula) => msg!(size_follows, name = formula, size = low),
            Size::Between([from, to]) => msg!(
                size_is_range,
                low = from.worked_out(low),
                high = to.worked_out(high)
            ),
        }),
    )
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
    match values
        .into_iter()
        .find(|value| !seen.insert(value.to_string()))
    {
        Some(value) => Err(msg!(not_distinct, name, value = value.brief())),
        None => Ok(()),
    }
}
