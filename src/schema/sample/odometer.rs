//! Stands in for the random numbers, so that drawing again and again gives every possible result once.

#[derive(Default)]
pub struct Odometer {
    /// Each choice of the current draw, and the highest that it could be.
    digits: Vec<(i64, i64)>,
    used: usize,
    pub is_finished: bool,
}

impl Odometer {
    pub fn choose(&mut self, (low, high): (i64, i64)) -> i64 {
        if self.used == self.digits.len() {
            self.digits.push((low, high));
        }
        self.used += 1;
        self.digits[self.used - 1].0.clamp(low, high)
    }

    /// Moves on to the next draw.
    pub fn advance(&mut self) {
        self.digits.truncate(std::mem::take(&mut self.used));
        while self.digits.pop_if(|(digit, high)| digit >= high).is_some() {}
        match self.digits.last_mut() {
            Some((digit, _)) => *digit += 1,
            None => self.is_finished = true,
        }
    }
}
