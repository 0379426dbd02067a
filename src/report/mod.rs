//! Renders a [`Report`]. Each renderer is a pure function of that value.

pub mod terminal;
mod wording;

use crate::model::results::Report;

pub fn json(report: &Report) -> String {
    serde_json::to_string_pretty(report).expect("a report has no map with odd keys") + "\n"
}
