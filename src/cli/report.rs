//! `judge report`: merges saved JSON reports, and writes the result in any format without judging anything.

use std::path::PathBuf;

use super::outputs::Outputs;
use super::{Exit, actions, console};
use crate::model::error::Result;
use crate::report::terminal;
use crate::study::{code, saved};
use crate::workspace::Workspace;

/// The arguments of `judge report`.
#[derive(clap::Args)]
#[command(after_help = "judge report shard-1.json shard-2.json --html report.html")]
pub struct ReportCommand {
    #[arg(required = true, value_name = "JSON")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    outputs: Outputs,
}

impl ReportCommand {
    /// Writes the reports, repeats the saved errors, and exits as the run that saved them did.
    pub fn execute(self) -> Result<Exit> {
        self.outputs.check()?;
        let mut report = saved::merge(&self.files)?;
        for error in &report.errors {
            actions::shielded(|| console::error(error.message.clone()));
        }
        if self.outputs.wants_code() {
            let root = Workspace::root_for(self.files.first().map(PathBuf::as_path))?;
            code::restore(&mut report, &root);
        }
        self.outputs.write(&mut report, terminal::render_group)?;
        Ok(Exit::of_report(&report))
    }
}
