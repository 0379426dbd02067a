//! A line of a submission that a report points at.

use serde::{Deserialize, Serialize};

use crate::text;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SourceLine {
    pub number: usize,
    pub text: String,
}

impl SourceLine {
    pub fn of(source: &str, number: usize) -> Option<Self> {
        let text = source.lines().nth(number.checked_sub(1)?)?;
        Some(Self {
            number,
            text: text::clip(text.trim(), 200),
        })
    }
}
