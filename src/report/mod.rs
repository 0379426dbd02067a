//! Renders a [`Report`]. Each renderer is a pure function of that value.

pub mod actions;
mod crop;
mod defuse;
mod grid;
pub mod html;
pub mod junit;
pub mod markdown;
pub mod standings;
mod summary;
pub mod terminal;
mod wording;

use crate::model::results::Report;
use defuse::{Escape, defused};

pub fn json(report: &Report) -> String {
    let json = serde_json::to_string_pretty(&report.clone().ready_to_save())
        .expect("a report has no map with odd keys")
        + "\n";
    defused(&json, Escape::Json)
}
