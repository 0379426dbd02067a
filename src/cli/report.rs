use std::path::PathBuf;

use super::actions::shielded;
use super::outputs::Outputs;
use super::{Exit, console};
use crate::model::error::Result;
use crate::report::terminal;
use crate::study::{code, saved};
use crate::workspace::Workspace;

#[derive(clap::Args)]
#[command(after_help = "judge report shard-1.json shard-2.json --html report.html")]
pub struct ReportCommand {
    #[arg(required = true, value_name = "JSON")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    outputs: Outputs,
}

impl ReportCommand {
    pub fn execute(self) -> Result<Exit> {
        self.outputs.check()?;
        let mut report = match saved::merge(&self.files) {
            Ok(report) => report,
            // The message may quote a report.
            Err(error) => return Ok(shielded(|| Exit::after(error))),
        };
        if !report.errors.is_empty() {
            shielded(|| {
                report
                    .errors
                    .iter()
                    .for_each(|error| console::error(error.message.clone()))
            });
        }
        if self.outputs.wants_code() {
            code::restore(
                &mut report,
                &Workspace::root_for(self.files.first().map(PathBuf::as_path))?,
            );
        }
        self.outputs.write(&mut report, terminal::render_group)?;
        Ok(Exit::of_report(&report))
    }
}
