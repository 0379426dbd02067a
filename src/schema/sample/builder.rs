//! Builds one parameter's value from the outside in: a length, then that many items, down to the cells.
//!
//! The value meets the bounds, `size`, `columns`, `distinct` and `graph`. A row or a cell that breaks one
//! of those is drawn again, in ever wider ways of [`Choosing`].

use std::borrow::Cow;
use std::collections::HashSet;
use std::mem;

use indexmap::IndexSet;

use super::choosing::Choosing;
use super::codes::CellCodes;
use super::rng::SeededRng;
use super::{Distribution, MAX_WEIGHT, Miss, Pick, graph};
use crate::model::value::Value;
use crate::schema::{Bound, Distinct, Graph, Param, Scope, Size};

/// After this many draws for one value, a wider way of choosing takes over. Fewer would abandon the
/// distribution that was asked for after a little bad luck.
const PATIENCE: usize = 12;

/// What is prepared for drawing the cells of a column, or of a parameter that has no columns.
pub struct DrawnField {
    param: Param,
    /// `None` if the cells depend on the rest of their row, or on the parameter's own length.
    codes: Option<CellCodes>,
    /// The few codes to draw from, if the distribution wants repeats. Otherwise empty.
    palette: Vec<i64>,
    /// The cells that `counts` puts in afterwards.
    counted: Vec<Value>,
}

impl DrawnField {
    /// Works out the cells that can be known in advance, and draws the palette.
    pub fn new(
        param: Param,
        distribution: &Distribution,
        counted: &[Value],
        scope: &Scope,
        rng: &mut SeededRng,
    ) -> Self {
        let is_settled = param
            .value_formulas()
            .all(|formula| formula.value(scope).is_some());
        let codes = CellCodes::uncounted(&param, scope, counted).filter(|_| is_settled);
        let (low, high) = codes.as_ref().map_or((0, 0), CellCodes::range);
        let mut palette = IndexSet::new();
        if let Some(wanted) = distribution.distinct
            && wanted as u64 <= high.abs_diff(low)
        {
            while palette.len() < wanted.min(MAX_WEIGHT) {
                palette.insert(rng.between(low, high));
            }
        }
        Self {
            param,
            codes,
            palette: palette.into_iter().collect(),
            counted: counted.into(),
        }
    }
}

/// A set of values that must all differ, and the way of choosing that it has come to need.
#[derive(Default)]
struct DistinctValues {
    seen: HashSet<String>,
    choosing: Choosing,
}

/// The index of the parameter's own [`DistinctValues`]. Those of the columns follow it.
const WHOLE_PARAMETER: usize = 0;

/// The state of building one value.
pub struct ValueBuilder<'a> {
    param: &'a Param,
    distribution: &'a Distribution,
    fields: &'a [DrawnField],
    /// Also holds the value's own lengths, and the columns of the current row.
    scope: Scope,
    /// How many more scalars and characters may be drawn.
    room: &'a mut usize,
    rng: &'a mut SeededRng,
    /// The first length drawn at each level, which later rows share unless the parameter is `ragged`.
    lengths: Vec<usize>,
    scalars_drawn: usize,
    /// The way of choosing that is in force for the current draw.
    choosing: Choosing,
    distinct: Vec<DistinctValues>,
}

impl<'a> ValueBuilder<'a> {
    /// `fields` has an entry for each of [`Param::fields`].
    pub fn new(
        param: &'a Param,
        distribution: &'a Distribution,
        fields: &'a [DrawnField],
        scope: Scope,
        room: &'a mut usize,
        rng: &'a mut SeededRng,
    ) -> Self {
        Self {
            param,
            distribution,
            fields,
            scope,
            room,
            rng,
            lengths: Vec::new(),
            scalars_drawn: 0,
            choosing: Choosing::AsAsked,
            distinct: (0..=fields.len()).map(|_| Default::default()).collect(),
        }
    }

    /// Draws the whole value.
    pub fn build(&mut self) -> Result<Value, Miss> {
        match self.param.graph {
            Some(graph) => self.graph(graph),
            None => self.value(0),
        }
    }

    /// Whether some items were counted off in order, so that the value needs a shuffle to look random.
    pub fn has_counted_in_order(&self) -> bool {
        let mut sets = self.distinct.iter();
        sets.any(|set| matches!(set.choosing, Choosing::InOrder(_)))
    }

    /// The part of the value that lies `level` arrays deep.
    fn value(&mut self, level: usize) -> Result<Value, Miss> {
        let param = self.param;
        if level == param.depth() {
            return self.cell(0);
        }
        let length = self.length(level)?;
        if !param.columns.is_empty() && level + 1 == param.ty.rank {
            return self.persist(&mut Choosing::AsAsked, |builder| builder.row(&[], length));
        }
        // A distinct column is enough to make the rows differ.
        let must_compare_rows = level == 0
            && param.distinct == Distinct::Items
            && param.depth() > 1
            && !param.columns.iter().any(|column| column.distinct);
        let items = (0..length).map(|_| {
            if must_compare_rows {
                self.unseen(WHOLE_PARAMETER, |builder| builder.value(1))
            } else {
                self.value(level + 1)
            }
        });
        if level == param.ty.rank {
            return joined(items);
        }
        items.collect::<Result<_, _>>().map(Value::Array)
    }

    fn graph(&mut self, graph: Graph) -> Result<Value, Miss> {
        let count = self.length(0)?;
        let width = self.length(1)?;
        let (low, high) = self.param.vertices(&self.scope).ok_or(Miss::Unmet)?;
        let Ok(vertices @ 1..) = i64::try_from(i128::from(high) - i128::from(low) + 1) else {
            return Err(Miss::Unmet);
        };
        let is_ordered = self.has_ordered_ends();
        let pick = self.distribution.values;
        let mut rows = Vec::new();
        for edge in graph::edges(graph, vertices, count, is_ordered, pick, self.rng)? {
            let [from, to] = edge.map(|vertex| low + vertex);
            // The columns' bounds may allow an edge only one way round.
            rows.push(self.persist(&mut Choosing::AsAsked, |builder| {
                let forwards = builder.row(&[from, to], width);
                forwards.or_else(|_| builder.row(&[to, from], width))
            })?);
        }
        Ok(Value::Array(rows))
    }

    /// Whether an edge's second end is bounded by its first, as with `min = "from + 1"`.
    fn has_ordered_ends(&self) -> bool {
        let [from, to, ..] = self.fields else {
            return false;
        };
        let bounds = to.param.min.iter().chain(&to.param.max);
        bounds
            .filter_map(Bound::formula)
            .any(|formula| formula.mentions(&from.param.name))
    }

    /// A row that starts with the `given` numbers.
    fn row(&mut self, given: &[i64], length: usize) -> Result<Value, Miss> {
        let mut row = Vec::new();
        for place in 0..length {
            let field = place.min(self.fields.len() - 1);
            let column = &self.fields[field].param;
            let cell = match given.get(place).copied().map(Value::Int) {
                Some(cell) if column.check_scalar(&cell, &self.scope).is_ok() => cell,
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

    /// A cell of the field at `index`. In a column, a whole string is one cell.
    fn cell(&mut self, index: usize) -> Result<Value, Miss> {
        let param = self.param;
        let field = &self.fields[index];
        let is_column = !param.columns.is_empty();
        let draw = |builder: &mut Self| match field.param.size.first() {
            Some(size) if is_column && field.param.has_char_cells() => {
                let length = builder.choose_length(size, param.ty.rank)?;
                builder.spend(length)?;
                joined((0..length).map(|_| builder.scalar(field)))
            }
            _ => builder.scalar(field),
        };
        match param.distinct {
            Distinct::Cells => self.unseen(WHOLE_PARAMETER, draw),
            Distinct::Items if param.depth() == 1 => self.unseen(WHOLE_PARAMETER, draw),
            _ if is_column && param.columns[index].distinct => self.unseen(1 + index, draw),
            _ => draw(self),
        }
    }

    /// A number, a flag, a character or a listed value.
    fn scalar(&mut self, field: &DrawnField) -> Result<Value, Miss> {
        let codes = match &field.codes {
            Some(codes) => Cow::Borrowed(codes),
            None => {
                let codes = CellCodes::uncounted(&field.param, &self.scope, &field.counted);
                Cow::Owned(codes.ok_or(Miss::Unmet)?)
            }
        };
        let code = match (&self.choosing, field.palette.len()) {
            (Choosing::AsAsked, count @ 1..) => field.palette[self.rng.index(count)],
            _ => self.choose(self.distribution.values, codes.range()),
        };
        self.scalars_drawn += 1;
        Ok(codes.cell(code))
    }

    /// The length of the next array or string at `level`.
    fn length(&mut self, level: usize) -> Result<usize, Miss> {
        let param = self.param;
        let length = match self.lengths.get(level) {
            Some(&shared) if !param.ragged => shared,
            _ => self.choose_length(param.size.get(level).ok_or(Miss::TooLarge)?, level)?,
        };
        if self.lengths.len() == level {
            self.lengths.push(length);
            let width = self.lengths.get(1).copied().unwrap_or(0);
            self.scope.set(&param.name, self.lengths[0] as i64);
            self.scope.set_width(&param.name, width as i64);
            // A value that is too large is given up at its first row, not after millions of cells.
            if self.lengths.iter().copied().fold(1, usize::saturating_mul) > MAX_WEIGHT {
                return Err(Miss::TooLarge);
            }
        }
        self.spend(length)?;
        Ok(length)
    }

    fn choose_length(&mut self, size: &Size, level: usize) -> Result<usize, Miss> {
        let (low, high) = size.range(&self.scope).or(Err(Miss::Unmet))?;
        let low = low.max(0);
        match size {
            // `Unmet` would start a repair, whose draws would change the cases of released problems.
            _ if high < 0 && size.name().is_some() => Err(Miss::TooLarge),
            _ if high < low => Err(Miss::Unmet),
            Size::Exactly(_) => Ok(high as usize),
            Size::Between(_) => {
                Ok(self.choose(self.distribution.size(level), (low, high)) as usize)
            }
        }
    }

    /// Chooses by `asked`, unless a wider way is in force.
    fn choose(&mut self, asked: Pick, range: (i64, i64)) -> i64 {
        match &mut self.choosing {
            Choosing::AsAsked => asked.choose(range, self.scalars_drawn, self.rng),
            Choosing::Wider(pick) => pick.choose(range, self.scalars_drawn, self.rng),
            Choosing::InOrder(odometer) => odometer.choose(range),
        }
    }

    fn spend(&mut self, weight: usize) -> Result<(), Miss> {
        *self.room = self.room.checked_sub(weight).ok_or(Miss::TooLarge)?;
        Ok(())
    }

    /// Draws a value that is new to the [`DistinctValues`] at `index`. If none is left, the miss says how
    /// many items the parameter could have had.
    fn unseen(
        &mut self,
        index: usize,
        draw: impl Fn(&mut Self) -> Result<Value, Miss>,
    ) -> Result<Value, Miss> {
        let mut set = mem::take(&mut self.distinct[index]);
        let drawn = self.persist(&mut set.choosing, |builder| {
            let value = draw(builder)?;
            if !set.seen.insert(value.to_string()) {
                return Err(Miss::Unmet);
            }
            Ok(value)
        });
        let found = set.seen.len();
        self.distinct[index] = set;
        if !matches!(drawn, Err(Miss::Unmet)) {
            return drawn;
        }
        let values_per_item: usize = match self.param.distinct {
            Distinct::Cells => self.lengths.iter().skip(1).product(),
            _ => 1,
        };
        Err(Miss::Length(0, (found / values_per_item.max(1)) as i64))
    }

    /// Repeats `draw` under `choosing`, which it widens, until a value comes or every choice has been tried.
    fn persist(
        &mut self,
        choosing: &mut Choosing,
        mut draw: impl FnMut(&mut Self) -> Result<Value, Miss>,
    ) -> Result<Value, Miss> {
        // An outer call that has widened its way of choosing does the repeating for both.
        if !matches!(self.choosing, Choosing::AsAsked) {
            return draw(self);
        }
        let mut draws = 0;
        while !choosing.is_exhausted() {
            let room_before = *self.room;
            mem::swap(&mut self.choosing, choosing);
            let drawn = draw(self);
            mem::swap(&mut self.choosing, choosing);
            draws += 1;
            if let Choosing::InOrder(odometer) = choosing {
                odometer.advance();
            } else if draws % PATIENCE == 0 {
                let length = self.lengths.first().copied().unwrap_or(1);
                *choosing = choosing.widened(self.distribution.values, length);
            }
            if !matches!(drawn, Err(Miss::Unmet)) {
                return drawn;
            }
            // A miss gets back only half of the room that it took, so that a search with no end stops.
            *self.room += (room_before - *self.room) / 2;
            self.spend(1)?;
        }
        Err(Miss::Unmet)
    }
}

/// The string made of these characters.
fn joined(characters: impl Iterator<Item = Result<Value, Miss>>) -> Result<Value, Miss> {
    let mut text = String::new();
    for character in characters {
        if let Value::Str(character) = character? {
            text += &character;
        }
    }
    Ok(Value::Str(text))
}
