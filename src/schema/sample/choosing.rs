//! Ways of choosing numbers, for when the draws that were asked for keep missing.
//!
//! To draw 1,000 distinct numbers "near zero" is hopeless. So the sampler widens the range, then draws
//! from all of it, and at last counts through every possibility, which finds a value or proves there is none.

use super::pick::Pick;

/// Each way is taken up when the one before it keeps missing.
#[derive(Default)]
pub enum Choosing {
    /// By the parameter's distribution.
    #[default]
    AsAsked,
    Wider(Pick),
    InOrder(Odometer),
}

/// How far `Wider` first reaches for each item of an array. Small values stay small, and seldom collide.
const REACH_PER_ITEM: i64 = 4;

impl Choosing {
    /// The next way to try, for an array of `length` items whose cells should be chosen by `asked`.
    pub fn widened(&self, asked: Pick, length: usize) -> Self {
        match (self, asked) {
            (Self::AsAsked, Pick::Min | Pick::Near(_)) => {
                Self::Wider(Pick::Near(REACH_PER_ITEM * length as i64))
            }
            (Self::AsAsked | Self::Wider(Pick::Near(_)), _) => Self::Wider(Pick::Any),
            _ => Self::InOrder(Odometer::default()),
        }
    }

    /// Whether every possibility has been tried.
    pub fn is_exhausted(&self) -> bool {
        matches!(self, Self::InOrder(odometer) if odometer.is_finished)
    }
}

/// Stands in for the random numbers, so that repeated draws give every possible result once.
///
/// One draw may make several choices, such as the cells of a row. Each choice is a digit, and the last
/// digit turns fastest.
#[derive(Default)]
pub struct Odometer {
    /// For each choice of the current draw: its value, and the highest value that it can have.
    digits: Vec<(i64, i64)>,
    /// How many choices the current draw has made.
    used: usize,
    is_finished: bool,
}

impl Odometer {
    /// Makes the next choice of the current draw.
    pub fn choose(&mut self, (low, high): (i64, i64)) -> i64 {
        if self.used == self.digits.len() {
            self.digits.push((low, high));
        }
        let (digit, _) = self.digits[self.used];
        self.used += 1;
        digit.clamp(low, high)
    }

    /// Moves on to the next draw.
    pub fn advance(&mut self) {
        self.digits.truncate(self.used);
        self.used = 0;
        while self.digits.pop_if(|(digit, high)| digit >= high).is_some() {}
        match self.digits.last_mut() {
            Some((digit, _)) => *digit += 1,
            None => self.is_finished = true,
        }
    }
}
