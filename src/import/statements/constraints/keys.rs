//! Gives facts as the keys of `problem.toml`.

use super::bounds::Bounds;
use super::facts::{Fact, Part, Quantity};
use super::sum::Sum;
use crate::model::types::Scalar;
use crate::model::value::{Input, Value};
use crate::schema::alphabet::Alphabet;
use crate::schema::{Bound, Distinct, Formula, Graph, Param, ParamColumn, Schema, Size};
use crate::text::is_identifier;

/// Multiples are listed in `values`, so there must be few.
const MAX_MULTIPLES: i128 = 100;
const MAX_COLUMNS: usize = 16;

/// Parameters without constraints, and what is known of them apart from the statement's words.
pub struct Unbounded<'a> {
    pub params: &'a [Param],
    /// The parameters whose types are guesses. Examples are small, so a bound may be the only sign of a `long`.
    pub inferred: &'a [String],
    pub examples: &'a [Input],
}

struct Writer<'a> {
    unbounded: &'a Unbounded<'a>,
    bounds: Bounds,
    params: Vec<Param>,
}

impl Unbounded<'_> {
    /// `None` if the keys cannot say all the facts, or an example is against one.
    pub fn with(&self, facts: &[Fact]) -> Option<Vec<Param>> {
        let sums = facts.iter().filter_map(|fact| {
            if let Fact::NotNegative(sum) = fact {
                Some(sum)
            } else {
                None
            }
        });
        let mut writer = Writer {
            unbounded: self,
            bounds: Bounds::solve(sums)?,
            params: self.params.to_vec(),
        };
        let (rows, others): (Vec<&Fact>, Vec<&Fact>) =
            facts.iter().partition(|fact| matches!(fact, Fact::Row(..)));
        rows.into_iter().try_for_each(|fact| writer.write(fact))?;
        writer
            .bounds
            .quantities()
            .collect::<Vec<_>>()
            .into_iter()
            .try_for_each(|it| writer.write_bounds(it))?;
        let open: Vec<bool> = (0..self.params.len())
            .map(|param| writer.write_size(param))
            .collect::<Option<_>>()?;
        others.into_iter().try_for_each(|fact| writer.write(fact))?;
        let mut schema = Schema::of_function(writer.params);
        if schema.fault().is_some()
            || self
                .examples
                .iter()
                .any(|example| schema.check(example).is_err())
        {
            return None;
        }
        for (index, param) in schema
            .params
            .iter_mut()
            .enumerate()
            .filter(|(index, _)| open[*index])
        {
            // Listed strings need no length.
            let has_rows = (0..param.ty.rank).all(|level| {
                !writer
                    .bounds
                    .of(Quantity::length(index, level))
                    .highs
                    .is_empty()
            });
            param.size.truncate(if has_rows && param.values.is_some() {
                param.ty.rank
            } else {
                0
            });
            param.ragged = false;
        }
        Some(schema.params)
    }

    /// Each length that the examples show in one dimension of a parameter.
    fn lengths(&self, param: usize, level: usize) -> Vec<Vec<usize>> {
        let lengths = |value: &Value| {
            let inside = (0..level).fold(vec![value], |values, _| {
                values.into_iter().flat_map(Value::items).collect()
            });
            inside.into_iter().filter_map(Value::length).collect()
        };
        self.examples
            .iter()
            .filter_map(|example| example.arguments().nth(param))
            .map(lengths)
            .collect()
    }
}

impl Writer<'_> {
    fn write_bounds(&mut self, quantity: Quantity) -> Option<()> {
        if matches!(quantity.part, Part::Length(_)) {
            return Some(());
        }
        let column = self.column(quantity)?;
        let [min, max] = self.ends(quantity)?.map(|end| end.map(Bound::from));
        let param = &mut self.params[quantity.param];
        if param.ty.scalar == Scalar::Int
            && self.bounds.is_wide(quantity)
            && self.unbounded.inferred.contains(&param.name)
        {
            param.ty.scalar = Scalar::Long;
        }
        match column {
            Some(index) => (param.columns[index].min, param.columns[index].max) = (min, max),
            None => (param.min, param.max) = (min, max),
        }
        Some(())
    }

    /// Says whether a dimension is left open. It gets any length for now, so that the others can be checked.
    fn write_size(&mut self, param: usize) -> Option<bool> {
        let (mut is_open, ty) = (false, self.params[param].ty);
        for level in 0..ty.dimensions() {
            let width = self.params[param].columns.len() as i64;
            let size = match self.ends(Quantity::length(param, level))? {
                [Some(low), Some(high)] => Size::between(low, high),
                _ if level + 1 == ty.rank && width > 0 => Size::between(width, width),
                [low, _] => {
                    is_open = true;
                    Size::between(low.unwrap_or(0.into()), i64::from(i32::MAX))
                }
            };
            let named = size
                .name()
                .filter(|name| *name != self.params[param].name)
                .map(Size::named);
            self.params[param].size.push(named.unwrap_or(size));
            // Rows of one length are legal either way, so only an example can call for `ragged`.
            let lengths = self.unbounded.lengths(param, level);
            self.params[param].ragged |= lengths
                .iter()
                .any(|lengths| lengths.windows(2).any(|it| it[0] != it[1]));
        }
        Some(is_open)
    }

    fn write(&mut self, fact: &Fact) -> Option<()> {
        match fact {
            Fact::NotNegative(_) | Fact::Likely(_) => {}
            Fact::NotZero(sum) => {
                let quantity = sum.latest()?;
                let column = self.column(quantity)?;
                let excepted = self.formula(&sum.solved_for(quantity)?.0, quantity)?;
                let param = &mut self.params[quantity.param];
                let except =
                    column.map_or(&mut param.except, |index| &mut param.columns[index].except);
                except.extend((!except.contains(&excepted)).then_some(excepted));
            }
            Fact::OneOf(quantity, values) => self.allow(*quantity, values.clone())?,
            Fact::MultipleOf(quantity, factor) => {
                let ((low, high), factor) = (self.bounds.range(*quantity), i128::from(*factor));
                (factor > 0 && high.saturating_sub(low) / factor <= MAX_MULTIPLES).then_some(())?;
                let multiples = (low.div_euclid(factor)..=high.div_euclid(factor))
                    .map(|it| it.saturating_mul(factor));
                let multiples = multiples
                    .filter(|it| *it >= low)
                    .map(|it| it.try_into().ok().map(Value::Int));
                self.allow(*quantity, multiples.collect::<Option<_>>()?)?;
            }
            Fact::MadeOf(param, chars) => {
                let known = self.params[*param]
                    .chars
                    .get_or_insert_with(|| Alphabet::from(chars));
                known.chars().iter().eq(chars).then_some(())?;
            }
            Fact::Row(param, names) => self.name_columns(*param, names)?,
            Fact::Even(param) => (!self.params[*param].ragged).then_some(())?,
            Fact::Distinct(quantity) => {
                let column = self.column(*quantity)?;
                let param = &mut self.params[quantity.param];
                match column {
                    Some(index) => param.columns[index].distinct = true,
                    None if param.ty.rank > 1 && param.columns.is_empty() => {
                        param.distinct = Distinct::Cells
                    }
                    None => param.distinct = Distinct::Items,
                }
            }
            Fact::Ordered(param, order) => {
                (self.params[*param].order.get_or_insert(*order) == order).then_some(())?
            }
            Fact::Graph(param, graph) => {
                let kinds = [Graph::Simple, Graph::Connected, Graph::Tree, Graph::Rooted];
                let known = &mut self.params[*param].graph;
                *known = kinds
                    .into_iter()
                    .rfind(|kind| kind == graph || Some(*kind) == *known);
            }
            Fact::Occurs(param, cell, count) => (self.params[*param]
                .counts
                .entry(cell.clone())
                .or_insert(count.clone())
                == count)
                .then_some(())?,
        }
        Some(())
    }

    fn allow(&mut self, quantity: Quantity, mut values: Vec<Value>) -> Option<()> {
        let column = self.column(quantity)?;
        let param = &mut self.params[quantity.param];
        let known = column.map_or(&mut param.values, |index| &mut param.columns[index].values);
        values.retain(|value| known.as_ref().is_none_or(|known| known.contains(value)));
        *known = Some(values);
        Some(())
    }

    fn name_columns(&mut self, param: usize, names: &[String]) -> Option<()> {
        let is_free = |name: &&String| {
            is_identifier(name)
                && name.is_ascii()
                && self.params.iter().all(|it| it.name != **name)
                && names.iter().filter(|it| it == name).count() == 1
        };
        let name = |(name, index)| {
            Some(name)
                .filter(is_free)
                .cloned()
                .or(Some(format!("{}_{index}", self.params[param].name)))
        };
        let columns: Vec<ParamColumn> = names
            .iter()
            .zip(0..)
            .map(|it| ParamColumn {
                name: name(it),
                ..ParamColumn::default()
            })
            .collect();
        let known = &mut self.params[param].columns;
        if known.is_empty() {
            *known = columns;
        }
        (known.len() == names.len()).then_some(())
    }

    /// The quantity's column, if it is one. `None` for a length, or a column that rows do not have.
    fn column(&mut self, Quantity { param, part }: Quantity) -> Option<Option<usize>> {
        let Part::Column(index) = part else {
            return (part == Part::Values).then_some(None);
        };
        if self.params[param].columns.is_empty() {
            let level = self.params[param].ty.rank.checked_sub(1)?;
            let stated = self
                .bounds
                .exact(Quantity::length(param, level))
                .and_then(|it| it.constant()?.try_into().ok());
            let shown = || {
                self.unbounded
                    .lengths(param, level)
                    .concat()
                    .first()
                    .copied()
                    .filter(|_| level > 0)
            };
            let width = stated
                .or_else(shown)
                .filter(|width| *width <= MAX_COLUMNS)?;
            self.name_columns(param, &vec![String::new(); width])?;
        }
        (index < self.params[param].columns.len()).then_some(Some(index))
    }

    /// The lower and the upper bound.
    fn ends(&self, quantity: Quantity) -> Option<[Option<Formula>; 2]> {
        let ends = self.bounds.of(quantity);
        let all = |sums: &[Sum]| {
            sums.iter()
                .map(|sum| self.formula(sum, quantity))
                .collect::<Option<Vec<_>>>()
        };
        Some([
            all(&ends.lows)?.into_iter().reduce(Formula::greatest),
            all(&ends.highs)?.into_iter().reduce(Formula::least),
        ])
    }

    fn formula(&self, sum: &Sum, bounded: Quantity) -> Option<Formula> {
        sum.spelt(&|quantity| self.name(quantity, bounded))?
            .parse()
            .ok()
    }

    /// What a formula that bounds `bounded` calls the quantity.
    fn name(&self, quantity: Quantity, bounded: Quantity) -> Option<String> {
        let param = &self.params[quantity.param];
        match quantity.part {
            Part::Length(0) => Some(format!("len({})", param.name)),
            Part::Length(level) => match self.bounds.exact(quantity) {
                Some(exact) => Some(format!("({})", exact.spelt(&|it| self.name(it, bounded))?)),
                None => (level == 1 && !param.ragged).then(|| format!("len({}[0])", param.name)),
            },
            Part::Values => param.ty.is_integer().then(|| param.name.clone()),
            Part::Column(index) => param
                .columns
                .get(index)
                .filter(|_| quantity.param == bounded.param)?
                .name
                .clone(),
        }
    }
}
