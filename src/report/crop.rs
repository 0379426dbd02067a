//! Chooses the part of a large board that is drawn.

use std::ops::Range;

/// A run of at most `most` out of `all` rows or columns, with `focus` as near its middle as the edges allow.
pub fn around(focus: usize, all: usize, most: usize) -> Range<usize> {
    let start = focus.saturating_sub(most / 2).min(all.saturating_sub(most));
    start..all.min(start + most)
}
