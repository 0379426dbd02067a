//! Draws the value of one parameter.

use std::borrow::Cow;
use std::collections::HashSet;

use super::codes::Codes;
use super::odometer::Odometer;
use super::{Distribution, MAX_WEIGHT, Miss, Pick, graph, grid, tree};
use crate::model::types::Linked;
use crate::model::value::Value;
use crate::schema::rng::SeededRng;
use crate::schema::{Bound, Distinct, Graph, Order, Param, Scope, Size};

/// After this many misses in a row, a wider way of choosing takes over.
const PATIENCE: usize = 12;

/// `room` is how many more scalars and characters may be drawn.
pub fn sample(
    param: &Param,
    distribution: &Distribution,
    mut scope: Scope,
    room: &mut usize,
    rng: &mut SeededRng,
) -> Result<Value, Miss> {
    let counted: Vec<Value> = param
        .counts
        .keys()
        .filter_map(|spelling| param.cell_spelt(spelling))
        .collect();
    let fields: Vec<Field> = param
        .fields()
        .into_iter()
        .map(|it| Field::new(it, distribution, &counted, &scope, rng))
        .collect();
    let mut sampler = ValueSampler {
        param,
        distribution,
        fields: &fields,
        counted: &counted,
        scope: scope.clone(),
        rng,
        room,
        lengths: Vec::new(),
        made: 0,
        choosing: Choosing::AsAsked,
        histories: (0..=fields.len()).map(|_| History::default()).collect(),
    };
    let mut value = match param.graph {
        Some(graph) => sampler.graph(graph)?,
        None => sampler.value(0)?,
    };
    let was_counted_off = sampler
        .histories
        .iter()
        .any(|it| matches!(it.choosing, Choosing::InOrder(_)));
    let is_list = param.ty.rank > 1 || param.columns.is_empty();
    if let (Value::Array(items), true) = (&mut value, was_counted_off && is_list) {
        rng.shuffle(items);
    }
    if let Some(order) = param.order.or(distribution.order.filter(|_| is_list)) {
        match param.ty.linked {
            Some(_) => param
                .ty
                .nodes_mut(&mut value)
                .into_iter()
                .for_each(|nodes| sort(param, nodes, order)),
            None => sort(param, &mut value, order),
        }
    }
    scope.define(&param.name, &value);
    if !counted.is_empty() || param.has_fixed_cells() || param.symmetric {
        let is_all_counted = Codes::of(param, &scope, &counted).is_none();
        grid::arrange(
            param,
            &mut value,
            is_all_counted,
            distribution.values,
            &scope,
            rng,
        )
        .ok_or(Miss::Unmet)?;
    }
    if param.ty.linked == Some(Linked::Tree) {
        param
            .ty
            .nodes_mut(&mut value)
            .into_iter()
            .for_each(|nodes| *nodes = tree::grown(nodes.items(), rng));
    }
    // Keys can work against one another in ways that building does not foresee.
    param
        .check_in(&value, &mut scope)
        .map(|()| value)
        .map_err(|_| Miss::Unmet)
}

/// A column, or the whole of a parameter that has none.
struct Field {
    param: Param,
    /// `None` if they depend on the row or on the parameter's own length.
    codes: Option<Codes>,
    /// The only codes to use, if there are any.
    palette: Vec<i64>,
}

impl Field {
    fn new(
        param: Param,
        distribution: &Distribution,
        counted: &[Value],
        scope: &Scope,
        rng: &mut SeededRng,
    ) -> Self {
        let is_settled = param
            .value_formulas()
            .all(|formula| formula.value(scope).is_some());
        let codes = free_codes(&param, scope, counted).filter(|_| is_settled);
        let (low, high) = codes.as_ref().map_or((0, 0), Codes::range);
        let wanted = distribution
            .distinct
            .filter(|&distinct| distinct as u64 <= high.abs_diff(low))
            .unwrap_or(0);
        let mut palette = indexmap::IndexSet::new();
        while palette.len() < wanted.min(MAX_WEIGHT) {
            palette.insert(rng.between(low, high));
        }
        Self {
            param,
            codes,
            palette: palette.into_iter().collect(),
        }
    }
}

/// Counted cells are put in afterwards, so they are drawn only where there is nothing else.
fn free_codes(param: &Param, scope: &Scope, counted: &[Value]) -> Option<Codes> {
    Codes::of(param, scope, counted).or_else(|| Codes::of(param, scope, &[]))
}

/// Each way is taken up when the one before it keeps missing.
#[derive(Default)]
enum Choosing {
    #[default]
    AsAsked,
    Wider(Pick),
    InOrder(Odometer),
}

/// What was drawn for one set of values that must differ.
#[derive(Default)]
struct History {
    seen: HashSet<String>,
    choosing: Choosing,
}

struct ValueSampler<'a> {
    param: &'a Param,
    distribution: &'a Distribution,
    fields: &'a [Field],
    counted: &'a [Value],
    scope: Scope,
    rng: &'a mut SeededRng,
    room: &'a mut usize,
    /// The length that each dimension's rows share.
    lengths: Vec<usize>,
    made: usize,
    choosing: Choosing,
    /// The parameter's own, then one for each field.
    histories: Vec<History>,
}

impl ValueSampler<'_> {
    fn value(&mut self, level: usize) -> Result<Value, Miss> {
        let param = self.param;
        if level == param.depth() {
            return self.cell(0);
        }
        let length = self.length(level)?;
        if !param.columns.is_empty() && level + 1 == param.ty.rank {
            return self.persist(&mut Choosing::AsAsked, |sampler| sampler.row(&[], length));
        }
        let has_key = param.columns.iter().any(|column| column.distinct);
        let rows_differ =
            level == 0 && param.distinct == Distinct::Items && param.depth() > 1 && !has_key;
        let items = (0..length).map(|_| match rows_differ {
            true => self.unseen(0, |sampler| sampler.value(1)),
            false => self.value(level + 1),
        });
        if level < param.ty.rank {
            items.collect::<Result<_, _>>().map(Value::Array)
        } else {
            joined(items)
        }
    }

    fn graph(&mut self, graph: Graph) -> Result<Value, Miss> {
        let (count, width) = (self.length(0)?, self.length(1)?);
        let (low, high) = self.param.vertices(&self.scope).ok_or(Miss::Unmet)?;
        let vertices = high
            .checked_sub(low)
            .and_then(|span| span.checked_add(1))
            .filter(|&it| it > 0)
            .ok_or(Miss::Unmet)?;
        let is_ordered = self.fields.get(1).is_some_and(|Field { param: to, .. }| {
            let formulas = to.min.iter().chain(&to.max).filter_map(Bound::formula);
            formulas
                .flat_map(|formula| formula.names())
                .any(|name| name == self.fields[0].param.name)
        });
        let edges = graph::edges(
            graph,
            vertices,
            count,
            is_ordered,
            self.distribution.values,
            self.rng,
        )?;
        let row = |[from, to]: [i64; 2]| {
            let (from, to) = (low + from, low + to);
            self.persist(&mut Choosing::AsAsked, |it| {
                it.row(&[from, to], width)
                    .or_else(|_| it.row(&[to, from], width))
            })
        };
        edges
            .into_iter()
            .map(row)
            .collect::<Result<_, _>>()
            .map(Value::Array)
    }

    /// A row that starts with the `given` numbers.
    fn row(&mut self, given: &[i64], length: usize) -> Result<Value, Miss> {
        let mut row = Vec::new();
        for place in 0..length {
            let field = place.min(self.fields.len() - 1);
            let column = &self.fields[field].param;
            let cell = match given.get(place) {
                Some(&int) if column.check_scalar(&Value::Int(int), &self.scope).is_ok() => {
                    Value::Int(int)
                }
                Some(_) => return Err(Miss::Unmet),
                None => self.cell(field)?,
            };
            if !self.param.columns.is_empty() {
                self.scope.define(&column.name, &cell);
            }
            row.push(cell);
        }
        Ok(Value::Array(row))
    }

    fn cell(&mut self, index: usize) -> Result<Value, Miss> {
        let (param, field) = (self.param, &self.fields[index]);
        let is_column = !param.columns.is_empty();
        let draw = |sampler: &mut Self| match field.param.size.first() {
            Some(size) if is_column && field.param.has_char_cells() => {
                let length = sampler.choose_length(size, param.ty.rank)?;
                sampler.spend(length)?;
                joined((0..length).map(|_| sampler.scalar(field)))
            }
            _ => sampler.scalar(field),
        };
        match param.distinct {
            Distinct::Cells => self.unseen(0, draw),
            Distinct::Items if param.depth() == 1 => self.unseen(0, draw),
            _ if is_column && param.columns[index].distinct => self.unseen(1 + index, draw),
            _ => draw(self),
        }
    }

    fn scalar(&mut self, field: &Field) -> Result<Value, Miss> {
        let codes = match &field.codes {
            Some(codes) => Cow::Borrowed(codes),
            None => {
                Cow::Owned(free_codes(&field.param, &self.scope, self.counted).ok_or(Miss::Unmet)?)
            }
        };
        let code = match (&self.choosing, field.palette.len()) {
            (Choosing::AsAsked, colours @ 1..) => field.palette[self.rng.index(colours)],
            _ => self.choose(self.distribution.values, codes.range()),
        };
        self.made += 1;
        Ok(codes.cell(code))
    }

    fn length(&mut self, level: usize) -> Result<usize, Miss> {
        let length = match self.lengths.get(level) {
            Some(&shared) if !self.param.ragged => shared,
            _ => self.choose_length(self.param.size.get(level).ok_or(Miss::TooLarge)?, level)?,
        };
        if self.lengths.len() == level {
            self.lengths.push(length);
            self.scope.set(&self.param.name, self.lengths[0] as i64);
            self.scope.set_width(
                &self.param.name,
                self.lengths.get(1).map_or(0, |&width| width as i64),
            );
            // Gives up at the first row, not after millions of values.
            let fits = |all: usize, &length: &usize| {
                length.checked_mul(all).filter(|&all| all <= MAX_WEIGHT)
            };
            self.lengths
                .iter()
                .try_fold(1, fits)
                .ok_or(Miss::TooLarge)?;
        }
        self.spend(length).map(|()| length)
    }

    fn choose_length(&mut self, size: &Size, level: usize) -> Result<usize, Miss> {
        let (low, high) = size.range(&self.scope).map_err(|_| Miss::Unmet)?;
        match size {
            // A repair would use random numbers, and so change the cases of a released problem.
            _ if high < 0 && size.name().is_some() => Err(Miss::TooLarge),
            _ if high < low.max(0) => Err(Miss::Unmet),
            Size::Exactly(_) => Ok(high as usize),
            Size::Between(_) => {
                Ok(self.choose(self.distribution.size(level), (low.max(0), high)) as usize)
            }
        }
    }

    fn choose(&mut self, asked: Pick, range: (i64, i64)) -> i64 {
        match &mut self.choosing {
            Choosing::AsAsked => asked.choose(range, self.made, self.rng),
            Choosing::Wider(pick) => pick.choose(range, self.made, self.rng),
            Choosing::InOrder(odometer) => odometer.choose(range),
        }
    }

    fn spend(&mut self, weight: usize) -> Result<(), Miss> {
        *self.room = self.room.checked_sub(weight).ok_or(Miss::TooLarge)?;
        Ok(())
    }

    /// A value that is new to one of the histories.
    fn unseen(
        &mut self,
        index: usize,
        draw: impl Fn(&mut Self) -> Result<Value, Miss>,
    ) -> Result<Value, Miss> {
        let History {
            mut seen,
            mut choosing,
        } = std::mem::take(&mut self.histories[index]);
        let value = self.persist(&mut choosing, |sampler| {
            draw(sampler).and_then(|value| {
                if seen.insert(value.to_string()) {
                    Ok(value)
                } else {
                    Err(Miss::Unmet)
                }
            })
        });
        let cells_in_item: usize = match self.param.distinct {
            Distinct::Cells => self.lengths.iter().skip(1).product(),
            _ => 1,
        };
        let most = seen.len() / cells_in_item.max(1);
        self.histories[index] = History { seen, choosing };
        value.map_err(|miss| {
            if matches!(miss, Miss::Unmet) {
                Miss::Length(0, most as i64)
            } else {
                miss
            }
        })
    }

    /// Draws until a value comes, or until every possible choice has been tried.
    fn persist(
        &mut self,
        choosing: &mut Choosing,
        mut draw: impl FnMut(&mut Self) -> Result<Value, Miss>,
    ) -> Result<Value, Miss> {
        if !matches!(self.choosing, Choosing::AsAsked) {
            return draw(self);
        }
        for misses in 1.. {
            if matches!(choosing, Choosing::InOrder(odometer) if odometer.is_finished) {
                break;
            }
            let room = *self.room;
            std::mem::swap(&mut self.choosing, choosing);
            let drawn = draw(self);
            std::mem::swap(&mut self.choosing, choosing);
            match choosing {
                Choosing::InOrder(odometer) => odometer.advance(),
                _ if misses % PATIENCE == 0 => *choosing = self.wider(choosing),
                _ => {}
            }
            if !matches!(drawn, Err(Miss::Unmet)) {
                return drawn;
            }
            // A miss costs a little, so that a search with no end stops.
            *self.room += (room - *self.room) / 2;
            self.spend(1)?;
        }
        Err(Miss::Unmet)
    }

    fn wider(&self, choosing: &Choosing) -> Choosing {
        let stays_small = matches!(self.distribution.values, Pick::Min | Pick::Near(_));
        match choosing {
            Choosing::AsAsked if stays_small => Choosing::Wider(Pick::Near(
                4 * self.lengths.first().map_or(1, |&it| it as i64),
            )),
            Choosing::AsAsked | Choosing::Wider(Pick::Near(_)) => Choosing::Wider(Pick::Any),
            _ => Choosing::InOrder(Odometer::default()),
        }
    }
}

fn joined(characters: impl Iterator<Item = Result<Value, Miss>>) -> Result<Value, Miss> {
    let mut text = String::new();
    for character in characters {
        if let Value::Str(character) = character? {
            text += &character;
        }
    }
    Ok(Value::Str(text))
}

fn sort(param: &Param, value: &mut Value, order: Order) {
    let directed = |left: &Value, right: &Value| {
        if order == Order::Reversed {
            right.order(left)
        } else {
            left.order(right)
        }
    };
    match value {
        Value::Array(items) => items.sort_by(directed),
        _ => {
            let mut cells = param.cells(value);
            cells.sort_by(directed);
            param.set_cells(value, &mut cells.into_iter());
        }
    }
}
