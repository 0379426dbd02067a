//! Works out `min`, `max` and `size` from comparisons.
//!
//! Each comparison bounds the quantity in it that is drawn last. Then, from the last quantity to the
//! first, each lower bound is compared with each upper bound, so that whatever is drawn earlier
//! leaves room. With `k` drawn first, `1 ≤ k < n ≤ 50` gives `n` the range from `k + 1` to 50, and
//! so `k` the range from 1 to 49.

use std::collections::BTreeMap;

use super::StatementLines;
use super::knowledge::{Amount, Aspect, Inequality, Knowledge, Quantity};
use crate::model::types::Scalar;
use crate::model::value::{Input, Value};
use crate::schema::{Bound, Formula, Param, Size};

/// More comparisons than any statement has. They are all solved again for each line.
const MAX_COMPARISONS: usize = 300;
/// The most bounds on one side of a quantity. Each pair implies another, so they could multiply.
const MAX_BOUNDS: usize = 16;

/// The comparisons that bound one quantity from below, and those that bound it from above.
#[derive(Clone, Default)]
struct Ends {
    lower: Vec<Inequality>,
    upper: Vec<Inequality>,
}

/// The parameters with their bounds, or `None` if the keys cannot say all of the comparisons.
pub fn apply(known: &Knowledge, statement: &StatementLines) -> Option<Vec<Param>> {
    let mut params = known.params.clone();
    let is_ragged = |param: usize| has_uneven_rows(statement.examples, param);
    if known.rectangular.iter().any(|&param| is_ragged(param)) {
        return None;
    }
    let mut sizes = BTreeMap::new();
    for (quantity, ends) in solve(&known.comparisons)? {
        let lows = ends.lower.iter().map(|end| (&end.low, end.gap));
        let highs = ends.upper.iter().map(|end| (&end.high, -end.gap));
        let mut is_wide = false;
        for (amount, _) in lows.clone().chain(highs.clone()) {
            for named in amount.quantities() {
                // A formula has only the first row's length.
                if named.aspect == Aspect::Length(1) && is_ragged(named.param) {
                    return None;
                }
                is_wide |= params[named.param].ty.scalar == Scalar::Long;
            }
        }
        let min = formulas(known, lows)?.into_iter().reduce(Formula::greatest);
        let max = formulas(known, highs)?.into_iter().reduce(Formula::least);
        for formula in min.iter().chain(&max) {
            // The formula must be short enough to be read back.
            formula.to_string().parse::<Formula>().ok()?;
            is_wide |= formula
                .constant()
                .is_some_and(|end| i32::try_from(end).is_err());
        }
        let param = &mut params[quantity.param];
        match quantity.aspect {
            Aspect::Length(level) => {
                if let (Some(min), Some(max)) = (min, max) {
                    sizes.insert((quantity.param, level), size_between(min, max, param));
                }
                continue;
            }
            Aspect::Values => {
                param.min = min.map(Bound::from);
                param.max = max.map(Bound::from);
            }
            Aspect::Column(index) => {
                param.columns[index].min = min.map(Bound::from);
                param.columns[index].max = max.map(Bound::from);
            }
        }
        if is_wide && param.ty.scalar == Scalar::Int && statement.inferred.contains(&param.name) {
            param.ty.scalar = Scalar::Long;
        }
    }
    for (index, param) in params.iter_mut().enumerate() {
        let levels = 0..param.ty.dimensions();
        let size: Vec<Size> = levels
            .map_while(|level| sizes.remove(&(index, level)))
            .collect();
        // Strings that are listed in `values` need no length, and `depth` leaves it out.
        if size.len() >= param.depth() {
            param.size = size;
            // Rows of one length are legal either way, so only an example calls for `ragged`.
            param.ragged = param.size.len() > 1 && is_ragged(index);
        }
    }
    Some(params)
}

fn solve(comparisons: &[Inequality]) -> Option<BTreeMap<Quantity, Ends>> {
    if comparisons.len() > MAX_COMPARISONS {
        return None;
    }
    let mut pending = BTreeMap::new();
    for comparison in comparisons {
        comparison.latest()?;
        assign(&mut pending, comparison.clone())?;
    }
    let mut solved = BTreeMap::new();
    while let Some((quantity, mut ends)) = pending.pop_last() {
        if matches!(quantity.aspect, Aspect::Length(_)) && ends.lower.is_empty() {
            // A statement that names no least length may still not mean an empty array.
            ends.lower.push(Inequality {
                low: Amount::Computed(Formula::Number(1), Vec::new()),
                gap: 0,
                high: Amount::Alone(quantity),
            });
        }
        if ends.lower.len().max(ends.upper.len()) > MAX_BOUNDS {
            return None;
        }
        let mut exact = None;
        let mut are_all_assigned = true;
        for lower in &ends.lower {
            for upper in &ends.upper {
                let implied = Inequality {
                    low: lower.low.clone(),
                    gap: lower.gap + upper.gap,
                    high: upper.high.clone(),
                };
                if implied.gap == 0 && implied.low == implied.high {
                    exact = Some(Ends {
                        lower: vec![lower.clone()],
                        upper: vec![upper.clone()],
                    });
                }
                are_all_assigned &= assign(&mut pending, implied).is_some();
            }
        }
        // An exact quantity needs no other bound, once those have passed to what it equals.
        solved.insert(quantity, exact.filter(|_| are_all_assigned).unwrap_or(ends));
    }
    Some(solved)
}

/// Adds a comparison to the ends of its latest quantity. `None` if that quantity does not stand
/// alone on its side, or if the comparison is false.
fn assign(all: &mut BTreeMap<Quantity, Ends>, comparison: Inequality) -> Option<()> {
    let Inequality { low, gap, high } = &comparison;
    let is_before = |amount: &Amount, later| amount.quantities().iter().all(|named| named < later);
    let side = match (low, high) {
        _ if low == high => return (*gap == 0).then_some(()),
        (_, Amount::Alone(own)) if is_before(low, own) => &mut all.entry(*own).or_default().lower,
        (Amount::Alone(own), _) if is_before(high, own) => &mut all.entry(*own).or_default().upper,
        (Amount::Computed(low, _), Amount::Computed(high, _)) => {
            return (low.constant()?.checked_add(*gap)? <= high.constant()?).then_some(());
        }
        _ => return None,
    };
    if !side.contains(&comparison) {
        side.push(comparison);
    }
    Some(())
}

/// Spells each amount with its offset added. Constants come first, so that they fold into one.
fn formulas<'a>(
    known: &Knowledge,
    amounts: impl Iterator<Item = (&'a Amount, i64)>,
) -> Option<Vec<Formula>> {
    let mut formulas = Vec::new();
    for (amount, offset) in amounts {
        let formula = match amount {
            Amount::Alone(quantity) => known.formula(*quantity)?,
            Amount::Computed(formula, _) => formula.clone(),
        };
        formulas.push(match offset {
            0 => formula,
            _ => format!("{formula} {offset:+}").parse().ok()?,
        });
    }
    formulas.sort_by_key(|formula| formula.constant().is_none());
    Some(formulas)
}

/// A size that equals another parameter, or its length, is written as that parameter's name.
fn size_between(min: Formula, max: Formula, param: &Param) -> Size {
    let size = Size::between(min, max);
    match size.name() {
        Some(name) if name != param.name => Size::named(name),
        _ => size,
    }
}

/// Whether some example gives the parameter arrays or strings of different lengths at one depth.
fn has_uneven_rows(examples: &[Input], param: usize) -> bool {
    for example in examples {
        let mut rows: Vec<&Value> = example.arguments().skip(param).take(1).collect();
        while !rows.is_empty() {
            if rows.iter().any(|row| row.length() != rows[0].length()) {
                return true;
            }
            rows = rows.into_iter().flat_map(Value::items).collect();
        }
    }
    false
}
