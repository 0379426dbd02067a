//! The constraints that are arithmetic: `1 <= nums.length <= 10^4`, `n == grid[i].length`.

use std::collections::{BTreeMap, HashMap};

use regex::{Captures, regex};

use crate::model::types::Scalar;
use crate::schema::{Bound, Formula, Param, ParamColumn, Size};

/// Something to bound, in the parameter at an index. A formula may name only those that sort before its own.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Quantity(pub usize, pub Part);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Length(usize),
    Column(usize),
    Values,
}

#[derive(Clone)]
pub struct Bounds {
    pub params: Vec<Param>,
    /// Such as the `n` of `n == nums.length`.
    aliases: HashMap<String, Quantity>,
    /// What each length is the same as.
    equals: BTreeMap<Quantity, Quantity>,
    /// The least and the most.
    ranges: BTreeMap<Quantity, [Option<Formula>; 2]>,
}

impl Bounds {
    /// The `story` may name the places of a row: `intervals[i] = [start_i, end_i]`.
    pub fn new(mut params: Vec<Param>, story: &str) -> Self {
        let mut aliases = HashMap::new();
        for found in
            regex!(r"(\w+)(\[\w\])? = \[([a-zA-Z]\w*(?:, ?[a-zA-Z]\w*)+)\]").captures_iter(story)
        {
            let rank = 1 + usize::from(found.get(2).is_some());
            let Some(index) = params
                .iter()
                .position(|it| it.name == found[1] && it.ty.arrays() == rank)
            else {
                continue;
            };
            let names: Vec<&str> = found[3].split(',').map(str::trim).collect();
            aliases.extend(
                names
                    .iter()
                    .zip(0..)
                    .map(|(name, place)| (name.to_string(), Quantity(index, Part::Column(place)))),
            );
            params[index].columns = names
                .iter()
                .map(|&name| ParamColumn {
                    name: Some(name.into()),
                    ..ParamColumn::default()
                })
                .collect();
        }
        Self {
            params,
            aliases,
            equals: BTreeMap::new(),
            ranges: BTreeMap::new(),
        }
    }

    pub fn with_nodes(&self) -> impl Iterator<Item = usize> {
        (0..self.params.len()).filter(|&index| self.params[index].ty.linked.is_some())
    }

    /// A parameter's index, and how many subscripts follow its name.
    pub fn subscripted(&self, term: &str) -> Option<(usize, usize)> {
        let found = regex!(r"^(\w+)((?:\[[a-z0]\])*)$").captures(term)?;
        Some((
            self.params
                .iter()
                .position(|param| param.name == found[1])?,
            found[2].len() / 3,
        ))
    }

    /// Of a list such as `m, n`.
    fn quantities(&self, terms: &str) -> Option<Vec<Quantity>> {
        if terms.eq_ignore_ascii_case("Node.val") {
            return Some(
                self.with_nodes()
                    .map(|index| Quantity(index, Part::Values))
                    .collect(),
            )
            .filter(|it: &Vec<_>| !it.is_empty());
        }
        terms
            .split(',')
            .map(|term| self.quantity(term.trim()))
            .collect()
    }

    fn quantity(&self, term: &str) -> Option<Quantity> {
        let own = || match term.strip_suffix(".length") {
            Some(array) => self
                .subscripted(array)
                .filter(|&(index, level)| level < self.params[index].ty.dimensions())
                .map(|(index, level)| Quantity(index, Part::Length(level))),
            None => {
                let is_number = |&(index, level): &(usize, usize)| {
                    level == self.params[index].ty.rank && self.params[index].ty.holds_numbers()
                };
                self.subscripted(term)
                    .filter(is_number)
                    .filter(|_| !term.contains("[0]"))
                    .map(|(index, _)| Quantity(index, Part::Values))
            }
        };
        let quantity = own().or_else(|| self.aliases.get(term).copied())?;
        Some(self.equals.get(&quantity).copied().unwrap_or(quantity))
    }

    /// How a formula spells it, if it is one number.
    fn spelt(&self, Quantity(index, part): Quantity) -> Option<String> {
        let Param {
            name, ty, columns, ..
        } = &self.params[index];
        match part {
            Part::Values => ty.is_integer().then(|| name.clone()),
            Part::Column(place) => columns[place].name.clone(),
            Part::Length(level) => [format!("len({name})"), format!("len({name}[0])")]
                .get(level)
                .cloned(),
        }
    }

    /// With the last quantity that it names.
    fn formula(&self, text: &str) -> Option<(Formula, Option<Quantity>)> {
        let power = |it: &Captures| {
            let power = it[1]
                .parse::<i64>()
                .ok()
                .zip(it[2].parse().ok())
                .and_then(|(base, exponent)| base.checked_pow(exponent));
            power.map_or("?".into(), |power| power.to_string())
        };
        let (text, mut last) = (regex!(r"(\d+)\^(\d+)").replace_all(text, power), None);
        let text = regex!(r"[A-Za-z_][\w.\[\]]*").replace_all(&text, |it: &Captures| {
            last = last.max(self.quantity(&it[0]));
            self.quantity(&it[0])
                .and_then(|it| self.spelt(it))
                .unwrap_or("?".into())
        });
        let formula: Formula = text.parse().ok()?;
        Some((formula.constant().map_or(formula, Formula::Number), last))
    }

    /// Makes `name` stand for a length, which must equal it if it is a parameter.
    pub fn name_length(&mut self, name: &str, length: Quantity) {
        match self.quantity(name) {
            Some(known) => _ = self.equals.insert(length, known),
            None => _ = self.aliases.insert(name.into(), length),
        }
    }

    pub fn read_equation(&mut self, line: &str) -> Option<()> {
        let terms: Vec<&str> = regex!("==?").split(line).map(str::trim).collect();
        let is_length = |term: &&str| term.ends_with(".length") && self.quantity(term).is_some();
        let (lengths, others): (Vec<&str>, Vec<&str>) = terms.into_iter().partition(is_length);
        let mut lengths: Vec<Quantity> = lengths
            .into_iter()
            .filter_map(|term| self.quantity(term))
            .collect();
        lengths.sort();
        lengths.dedup();
        let first = *lengths.first().filter(|_| line.contains('='))?;
        match others[..] {
            [] => {}
            [name] if regex!(r"^[A-Za-z]\w*$").is_match(name) => self.name_length(name, first),
            [value] => self.set_range(first, [value, value])?,
            _ => return None,
        }
        let first = self.equals.get(&first).copied().unwrap_or(first);
        self.equals
            .extend(lengths[1..].iter().map(|&length| (length, first)));
        Some(())
    }

    pub fn set_range(&mut self, quantity: Quantity, ends: [&str; 2]) -> Option<()> {
        ends.into_iter()
            .zip(0..)
            .try_for_each(|(text, end)| self.set_end(&[quantity], end, text, 0))
    }

    fn set_end(
        &mut self,
        quantities: &[Quantity],
        end: usize,
        text: &str,
        offset: i64,
    ) -> Option<()> {
        let (formula, last) = self.formula(&format!(
            "{text}{}",
            ["- 1", "", "+ 1"][(offset + 1) as usize]
        ))?;
        for &quantity in quantities {
            let is_whole =
                self.params[quantity.0].ty.scalar != Scalar::Double || quantity.1 != Part::Values;
            (last < Some(quantity) && (is_whole || offset == 0)).then_some(())?;
            let known = &mut self.ranges.entry(quantity).or_default()[end];
            *known = known
                .take()
                .into_iter()
                .chain([formula.clone()])
                .reduce([Formula::greatest, Formula::least][end]);
        }
        Some(())
    }

    /// Each link of a chain must be expressed. The ends also bound all that lies between them.
    pub fn read_inequality(&mut self, line: &str) -> Option<()> {
        let terms: Vec<&str> = regex!("<=?").split(line).map(str::trim).collect();
        let is_strict: Vec<bool> = regex!("<=?")
            .find_iter(line)
            .map(|sign| sign.len() == 1)
            .collect();
        let pairs = (1..terms.len()).flat_map(|high| (0..high).map(move |low| (low, high)));
        for (low, high) in pairs {
            let gap = i64::from(is_strict[low..high].contains(&true));
            let mut bound = |own: &str, end, other: &str, offset| {
                self.set_end(&self.quantities(own)?, end, other, offset)
            };
            let is_read = bound(terms[high], 0, terms[low], gap)
                .or_else(|| bound(terms[low], 1, terms[high], -gap))
                .is_some();
            (is_read || high > low + 1).then_some(())?;
        }
        (terms.len() > 1).then_some(())
    }

    fn size(&self, index: usize, level: usize) -> Option<Size> {
        let own = Quantity(index, Part::Length(level));
        match (self.equals.get(&own), self.ranges.get(&own)) {
            (Some(&Quantity(other, Part::Length(0))), _) if other != index => {
                Some(Size::named(&self.params[other].name))
            }
            (Some(&other), _) => self.spelt(other)?.parse().ok().map(Size::Exactly),
            (None, Some([Some(low), Some(high)])) => Some(Size::between(low.clone(), high.clone())),
            _ => None,
        }
    }

    /// The parameters, with all that has been read.
    pub fn applied(&self) -> Vec<Param> {
        let mut params = self.params.clone();
        for (index, param) in params.iter_mut().enumerate() {
            let ends = |part| {
                self.ranges
                    .get(&Quantity(index, part))
                    .cloned()
                    .unwrap_or_default()
                    .map(|end| end.map(Bound::from))
            };
            [param.min, param.max] = ends(Part::Values);
            for (place, column) in param.columns.iter_mut().enumerate() {
                [column.min, column.max] = ends(Part::Column(place));
            }
            let sizes = (0..param.ty.dimensions()).map(|level| self.size(index, level));
            param.size = sizes.collect::<Option<_>>().unwrap_or_default();
            // The rows of a matrix have a length with a name, and words and lists have each their own.
            let last = Quantity(index, Part::Length(param.size.len().saturating_sub(1)));
            let is_free = matches!(param.size[..], [_, .., Size::Between(_)])
                && !self.aliases.values().any(|it| *it == last);
            param.ragged =
                is_free && (param.ty.scalar == Scalar::String || param.ty.linked.is_some());
        }
        params
    }
}
