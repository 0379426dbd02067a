//! What a Rust file with edits in it calls. `language/spelling.rs` describes them.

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

pub fn chosen() -> u64 {
    CHOSEN.with(|chosen| *chosen)
}

pub fn tick() {
    FUEL.with(|fuel| match fuel.get() {
        0 => std::process::exit(1),
        left => fuel.set(left - 1),
    });
}
