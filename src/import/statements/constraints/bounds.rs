//! Turns comparisons into bounds on each quantity, in terms of those that are drawn before it.

use std::collections::BTreeMap;

use super::facts::{Part, Quantity};
use super::sum::{Range, Sum};

/// On one side of one quantity. Each pair of bounds implies another, so without a limit they could multiply.
const MAX_BOUNDS: usize = 16;
const ANY: Range = (i64::MIN as i128, i64::MAX as i128);

#[derive(Clone, Default)]
pub struct Ends {
    pub lows: Vec<Sum>,
    pub highs: Vec<Sum>,
}

#[derive(Default)]
pub struct Bounds {
    ends: BTreeMap<Quantity, Ends>,
    ranges: BTreeMap<Quantity, Range>,
    /// The bounds hold only if these are positive.
    divisors: Vec<Sum>,
}

impl Bounds {
    /// From sums that are never negative. `None` if they contradict one another, or one cannot be solved.
    pub fn solve<'a>(sums: impl IntoIterator<Item = &'a Sum>) -> Option<Self> {
        let mut bounds = Self::default();
        sums.into_iter().try_for_each(|sum| bounds.add(sum))?;
        let mut next = bounds.ends.keys().next_back().copied();
        while let Some(quantity) = next {
            bounds.leave_room_for(quantity)?;
            next = bounds
                .ends
                .range(..quantity)
                .next_back()
                .map(|(earlier, _)| *earlier);
        }
        bounds
            .ends
            .keys()
            .copied()
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|quantity| bounds.simplify(quantity));
        let is_positive = |sum: &Sum| sum.range(&|quantity| bounds.range(quantity)).0 > 0;
        bounds.divisors.iter().all(is_positive).then_some(bounds)
    }

    fn add(&mut self, sum: &Sum) -> Option<()> {
        let Some(quantity) = sum.latest() else {
            return (sum.constant()? >= 0).then_some(());
        };
        let (bound, is_low) = sum.solved_for(quantity).or_else(|| {
            let (bound, is_low, divisor) = sum.solved_as_factor(quantity)?;
            self.divisors.push(divisor);
            Some((bound, is_low))
        })?;
        let ends = self.ends.entry(quantity).or_default();
        let side = if is_low {
            &mut ends.lows
        } else {
            &mut ends.highs
        };
        if !side.contains(&bound) {
            side.push(bound);
        }
        (side.len() <= MAX_BOUNDS).then_some(())
    }

    /// Of `1 ≤ k < n ≤ 50`, concludes that `k ≤ 49`.
    fn leave_room_for(&mut self, quantity: Quantity) -> Option<()> {
        let ends = self.ends.get_mut(&quantity)?;
        if matches!(quantity.part, Part::Length(_)) && ends.lows.is_empty() {
            ends.lows.push(1.into());
        }
        let mut ends = ends.clone();
        if matches!(quantity.part, Part::Column(_)) {
            let shared = self.of(Quantity {
                part: Part::Values,
                ..quantity
            });
            ends.lows.extend(shared.lows);
            ends.highs.extend(shared.highs);
        }
        for low in &ends.lows {
            for room in ends.highs.iter().map(|high| high.clone() - low.clone()) {
                // It follows from the others, so nothing is lost if it cannot be solved.
                if room
                    .latest()
                    .is_none_or(|latest| room.solved_for(latest).is_some())
                {
                    self.add(&room).or(room.latest().map(drop))?;
                }
            }
        }
        Some(())
    }

    /// Drops each bound that another makes needless.
    fn simplify(&mut self, quantity: Quantity) {
        let range = |sum: &Sum| sum.range(&|quantity| self.range(quantity));
        let strictest = |bounds: Vec<Sum>, sign: i64| {
            let covers = |one: &Sum, other: &Sum| {
                range(&((one.clone() - other.clone()) * sign.into())).0 >= 0
            };
            bounds
                .into_iter()
                .fold(Vec::new(), |mut kept: Vec<Sum>, bound| {
                    if !kept.iter().any(|other| covers(other, &bound)) {
                        kept.retain(|other| !covers(&bound, other));
                        kept.push(bound);
                    }
                    kept
                })
        };
        let Ends { lows, highs } = self.of(quantity);
        let ends = Ends {
            lows: strictest(lows, 1),
            highs: strictest(highs, -1),
        };
        let low = ends
            .lows
            .iter()
            .map(|low| range(low).0)
            .max()
            .unwrap_or(ANY.0);
        let high = ends
            .highs
            .iter()
            .map(|high| range(high).1)
            .min()
            .unwrap_or(ANY.1);
        self.ranges.insert(quantity, (low, high));
        self.ends.insert(quantity, ends);
    }

    pub fn of(&self, quantity: Quantity) -> Ends {
        self.ends.get(&quantity).cloned().unwrap_or_default()
    }

    pub fn range(&self, quantity: Quantity) -> Range {
        self.ranges.get(&quantity).copied().unwrap_or(ANY)
    }

    pub fn exact(&self, quantity: Quantity) -> Option<Sum> {
        let Ends { lows, highs } = self.of(quantity);
        lows.into_iter().find(|low| highs.contains(low))
    }

    pub fn quantities(&self) -> impl Iterator<Item = Quantity> {
        self.ends.keys().copied()
    }

    /// Whether a bound that it has lies outside 32 bits.
    pub fn is_wide(&self, quantity: Quantity) -> bool {
        let (low, high) = self.range(quantity);
        let is_known = |end: i128| end.unsigned_abs() < ANY.1.unsigned_abs() / 2;
        let ends = self.of(quantity);
        let constants = ends
            .lows
            .iter()
            .chain(&ends.highs)
            .filter_map(Sum::constant);
        [low, high]
            .into_iter()
            .filter(|end| is_known(*end))
            .chain(constants)
            .any(|end| i32::try_from(end).is_err())
    }
}
