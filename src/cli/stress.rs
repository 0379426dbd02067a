//! `judge stress`: looks for a generated input on which a file differs from the reference.

use std::path::PathBuf;

use super::options::{AllowedTime, Jobs};
use super::{Exit, actions, console};
use crate::app::stress::{Counterexample, StressRequest, USUAL_INPUTS, stress};
use crate::messages::msg;
use crate::model::error::Result;
use crate::report::terminal;
use crate::text;

/// The arguments of `judge stress`.
#[derive(clap::Args)]
#[command(after_help = "judge stress submissions/alice.rs --seed 7 --save")]
pub struct StressCommand {
    file: PathBuf,
    #[arg(long, value_name = "ID")]
    problem: Option<String>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long)]
    save: bool,
    #[arg(long, value_name = "N", default_value_t = USUAL_INPUTS, value_parser = clap::value_parser!(u32).range(1..))]
    inputs: u32,
    #[arg(long, value_name = "N", default_value_t = 20)]
    seconds: u32,
    #[command(flatten)]
    jobs: Jobs,
}

impl StressCommand {
    /// Prints the failure if one is found, and the seed with which to repeat the search.
    pub fn execute(self) -> Result<Exit> {
        let time = AllowedTime::start(self.seconds);
        let request = StressRequest {
            file: &self.file,
            problem: self.problem.as_deref(),
            seed: self.seed,
            saves: self.save,
            inputs: self.inputs as usize,
            deadline: time.end,
            jobs: self.jobs.count(),
        };
        let found = actions::shielded(|| stress(&request, &console::observe))?;
        let tried = msg!(inputs_from_seed, seed = found.seed, count = found.tried);
        let Some(mut report) = found.report else {
            console::say(msg!(no_counterexample, tried));
            return Ok(Exit::Passed);
        };
        console::redactor().report(&mut report);
        actions::print_shielded(&terminal::render(&report, console::locale()));
        if let Some(counterexample) = found.counterexample {
            console::say(match counterexample {
                Counterexample::Saved { case, path } => {
                    msg!(counterexample_saved, tried, case, path = text::path(&path))
                }
                Counterexample::Unsaved { can_be_saved } if can_be_saved => {
                    msg!(counterexample_unsaved, tried)
                }
                Counterexample::Unsaved { .. } => msg!(counterexample_found, tried),
                Counterexample::SaveFailed(error) => return Err(error),
            });
        }
        Ok(Exit::of_report(&report))
    }
}
