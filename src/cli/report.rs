use std::path::PathBuf;

use super::actions::shielded;
use super::outputs::Outputs;
use super::{Exit, console};
use crate::model::error::Result;
use crate::report::terminal;
use crate::study::saved;

/// Merge saved results and render them again
#[derive(clap::Args)]
#[command(after_help = "Example:\n  judge report shard-1.json shard-2.json --html report.html")]
pub struct Merge {
    /// Reports that --json wrote: every shard of one run, or whole runs on different files
    #[arg(required = true, value_name = "JSON")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    outputs: Outputs,
}

impl Merge {
    pub fn execute(self) -> Result<Exit> {
        self.outputs.check()?;
        let report = match saved::merge(&self.files) {
            Ok(report) => report,
            // The message may quote a report.
            Err(error) => return Ok(shielded(|| Exit::after(error))),
        };
        if !report.errors.is_empty() {
            shielded(|| report.errors.iter().for_each(|error| console::error(&error.message)));
        }
        self.outputs.write(&report, terminal::render_group)?;
        Ok(Exit::of_report(&report))
    }
}
