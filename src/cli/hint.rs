//! `judge hint`: looks for one small change that makes a wrong file pass.

use std::path::PathBuf;

use super::options::{AllowedTime, Jobs};
use super::outputs::Outputs;
use super::{Exit, actions, console};
use crate::app::hint::{HintRequest, hint};
use crate::model::error::Result;
use crate::report::terminal;

/// The arguments of `judge hint`.
#[derive(clap::Args)]
#[command(after_help = "judge hint submissions/alice.rs --reveal")]
pub struct HintCommand {
    file: PathBuf,
    #[arg(long, value_name = "ID")]
    problem: Option<String>,
    #[arg(long)]
    reveal: bool,
    #[arg(long, value_name = "N", default_value_t = 60)]
    seconds: u32,
    #[arg(long, value_name = "PATH")]
    json: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

impl HintCommand {
    /// Prints the file's report with the hint in it. The exit code is that of the file as it stands.
    pub fn execute(self) -> Result<Exit> {
        let time = AllowedTime::start(self.seconds);
        let outputs = Outputs::json_only(self.json);
        outputs.check()?;
        let request = HintRequest {
            file: &self.file,
            problem: self.problem.as_deref(),
            reveals: self.reveal,
            deadline: time.end,
            jobs: self.jobs.count(),
        };
        let mut report = actions::shielded(|| hint(&request, &console::observe))?;
        outputs.write(&mut report, terminal::render)?;
        Ok(Exit::of_report(&report))
    }
}
