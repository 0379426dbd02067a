//! The library that a Rust submission calls once `mutate` has written numbered trial edits into it.
//!
//! `JUDGE_EDIT` holds two numbers: the edit that is active in this run, and the fuel, which is how
//! many loop turns and calls the run may take.

use std::cell::Cell;

const EDIT_WORD: usize = 0;
const FUEL_WORD: usize = 1;

thread_local! {
    static ACTIVE: u64 = setting(EDIT_WORD);
    static FUEL: Cell<u64> = Cell::new(setting(FUEL_WORD));
}

/// One of the numbers in `JUDGE_EDIT`, or 0 if it is missing.
fn setting(index: usize) -> u64 {
    let words = std::env::var("JUDGE_EDIT").unwrap_or_default();
    words
        .split_whitespace()
        .nth(index)
        .and_then(|word| word.parse().ok())
        .unwrap_or(0)
}

/// The number of the edit to run.
pub fn active() -> u64 {
    ACTIVE.with(|active| *active)
}

/// Burns one unit of fuel, and ends the run if there is none.
pub fn burn_fuel() {
    FUEL.with(|fuel| match fuel.get() {
        0 => std::process::exit(1),
        left => fuel.set(left - 1),
    });
}
