//! How to choose a number within its bounds, which is how a caller steers the sampler.

use super::rng::SeededRng;
use crate::schema::Order;

/// A way to choose from a range of integers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Pick {
    Min,
    Max,
    /// Either end.
    Ends,
    /// At most this far from zero or, if zero is out of range, from the lower end.
    Near(i64),
    /// As close to this number as the range allows.
    Toward(i64),
    /// Each number in turn, starting this far above the lower end.
    Each(usize),
    /// Uniformly.
    #[default]
    Any,
}

/// How to draw one parameter. The parameter's constraints prevail over all of it.
#[derive(Clone, Debug, Default)]
pub struct Distribution {
    /// How each cell is chosen.
    pub values: Pick,
    /// How the length of each dimension is chosen. The last entry serves for any further dimensions.
    pub sizes: Vec<Pick>,
    /// Draws the cells from only this many different values, so that they repeat.
    pub distinct: Option<usize>,
    /// Sorts the items, if the parameter has no `order` of its own.
    pub order: Option<Order>,
}

impl Pick {
    /// A number from `low` to `high`, both included. `turn` is how many were chosen before.
    pub(super) fn choose(self, (low, high): (i64, i64), turn: usize, rng: &mut SeededRng) -> i64 {
        match self {
            Self::Min => low,
            Self::Max => high,
            Self::Toward(target) => target.min(high).max(low),
            Self::Ends => [low, high][rng.index(2)],
            Self::Near(reach) => {
                let centre = if (low..=high).contains(&0) { 0 } else { low };
                let from = centre.saturating_sub(reach).max(low);
                let to = centre.saturating_add(reach).min(high);
                rng.between(from, to)
            }
            Self::Each(offset) => {
                let choices = high.abs_diff(low).saturating_add(1);
                low + ((offset + turn) as u64 % choices) as i64
            }
            Self::Any => rng.between(low, high),
        }
    }

    /// A number that [`Self::choose`] never exceeds.
    pub(super) fn most(self, (low, high): (i64, i64)) -> i64 {
        match self {
            Self::Min => low,
            Self::Toward(target) => target.min(high).max(low),
            _ => high,
        }
    }
}

impl Distribution {
    /// Steers only the cells.
    pub(super) fn of_values(values: Pick) -> Self {
        Self {
            values,
            ..Self::default()
        }
    }

    /// How to choose a length that lies `level` arrays deep.
    pub fn size(&self, level: usize) -> Pick {
        let pick = self.sizes.get(level).or(self.sizes.last());
        pick.copied().unwrap_or_default()
    }
}
