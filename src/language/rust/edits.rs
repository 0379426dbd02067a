//! What a Rust file with edits in it uses: see `language/spelling.rs`.
//!
//! `JUDGE_EDIT` holds two numbers: the edit to run, and the fuel, which is how many loop turns and
//! calls the run may take.

use std::cell::Cell;

thread_local! {
    static CHOSEN: u64 = setting(0);
    static FUEL: Cell<u64> = Cell::new(setting(1));
}

fn setting(index: usize) -> u64 {
    let words = std::env::var("JUDGE_EDIT").unwrap_or_default();
    words
        .split_whitespace()
        .nth(index)
        .and_then(|word| word.parse().ok())
        .unwrap_or(0)
}

/// The number of the edit to run.
pub fn chosen() -> u64 {
    CHOSEN.with(|chosen| *chosen)
}

/// Burns one unit of fuel, and ends the run if there is none.
pub fn tick() {
    FUEL.with(|fuel| match fuel.get() {
        0 => std::process::exit(1),
        left => fuel.set(left - 1),
    });
}
