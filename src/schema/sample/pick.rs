//! How to choose within a range.

use crate::schema::Order;
use crate::schema::rng::SeededRng;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Pick {
    Min,
    Max,
    /// Either end.
    Ends,
    /// At most this far from the lower end, or from zero if that is inside.
    Near(i64),
    /// As close to this as the range allows.
    Toward(i64),
    /// Each in turn, from this offset.
    Each(usize),
    #[default]
    Any,
}

/// How to draw one parameter.
#[derive(Clone, Debug, Default)]
pub struct Distribution {
    pub values: Pick,
    /// For each dimension. The last entry serves for any further ones.
    pub sizes: Vec<Pick>,
    pub distinct: Option<usize>,
    pub order: Option<Order>,
}

impl Pick {
    /// `turn` is how many were chosen before.
    pub(super) fn choose(self, (low, high): (i64, i64), turn: usize, rng: &mut SeededRng) -> i64 {
        match self {
            Self::Min => low,
            Self::Max => high,
            Self::Toward(target) => target.min(high).max(low),
            Self::Ends => [low, high][rng.index(2)],
            Self::Near(reach) => {
                let centre = if (low..=high).contains(&0) { 0 } else { low };
                rng.between(
                    centre.saturating_sub(reach).max(low),
                    centre.saturating_add(reach).min(high),
                )
            }
            Self::Each(offset) => {
                low + ((offset + turn) as u64 % high.abs_diff(low).saturating_add(1)) as i64
            }
            Self::Any => rng.between(low, high),
        }
    }
}

impl Distribution {
    pub fn size(&self, level: usize) -> Pick {
        self.sizes
            .get(level)
            .or(self.sizes.last())
            .copied()
            .unwrap_or_default()
    }
}
