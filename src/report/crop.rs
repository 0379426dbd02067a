//! The part of a large board that is drawn.

use std::ops::Range;

/// At most `most` of `all` rows or columns, with `focus` near their middle.
pub fn around(focus: usize, all: usize, most: usize) -> Range<usize> {
    let start = focus.saturating_sub(most / 2).min(all.saturating_sub(most));
    start..all.min(start + most)
}
