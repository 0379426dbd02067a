//! Renders a [`Report`]. Each renderer is a pure function of that value.

pub mod actions;
mod badge;
mod causes;
mod crop;
mod defuse;
mod findings;
mod grid;
pub mod html;
pub mod junit;
pub mod markdown;
pub mod recognise;
pub mod redaction;
mod summary;
pub mod terminal;
mod trees;
pub mod week;
mod wording;

use std::io::{self, Write};

use crate::model::results::Report;
use defuse::{Defusing, Escape, defused};

/// A line at a time, since a large group's is hundreds of megabytes.
pub fn write_json(report: &Report, to: &mut dyn Write) -> io::Result<()> {
    let mut lines = Defusing::new(to, Escape::Json);
    serde_json::to_writer_pretty(&mut lines, &report.clone().ready_to_save())?;
    lines.write_all(b"\n")
}

pub fn pretty_json(result: &impl serde::Serialize) -> String {
    defused(
        &(serde_json::to_string_pretty(result).expect("a result has no map with odd keys") + "\n"),
        Escape::Json,
    )
}
