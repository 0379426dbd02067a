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
    pretty_json(&report.clone().ready_to_save())
}

pub fn pretty_json(result: &impl serde::Serialize) -> String {
    defused(&(serde_json::to_string_pretty(result).expect("a result has no map with odd keys") + "\n"), Escape::Json)
}
