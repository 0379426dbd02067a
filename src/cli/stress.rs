use std::path::PathBuf;

use super::options::{Deadline, Jobs};
use super::{Exit, console};
use crate::app::stress::{Counterexample, StressRequest, Stressed, USUAL_INPUTS, stress};
use crate::messages::msg;
use crate::model::error::Result;
use crate::report::terminal;
use crate::text;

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
    pub fn execute(self) -> Result<Exit> {
        let deadline = Deadline::after(self.seconds);
        let request = StressRequest {
            file: &self.file,
            problem: self.problem.as_deref(),
            seed: self.seed,
            saves: self.save,
            inputs: self.inputs as usize,
            deadline: deadline.0,
            jobs: self.jobs.count(),
        };
        let Stressed {
            tried,
            seed,
            report,
            counterexample,
        } = stress(&request, &console::observe)?;
        let tried = msg!(inputs_from_seed, seed, count = tried);
        let Some(mut report) = report else {
            console::say(msg!(no_counterexample, tried));
            return Ok(Exit::Passed);
        };
        console::redactor().report(&mut report);
        console::print(&terminal::render(&report, console::locale()));
        match counterexample {
            Some(Counterexample::Saved { case, path }) => console::say(msg!(
                counterexample_saved,
                tried,
                case,
                path = text::path(&path)
            )),
            Some(Counterexample::Unsaved { can_be_saved: true }) => {
                console::say(msg!(counterexample_unsaved, tried))
            }
            Some(Counterexample::Unsaved {
                can_be_saved: false,
            }) => console::say(msg!(counterexample_found, tried)),
            Some(Counterexample::SaveFailed(error)) => return Err(error),
            None => {}
        }
        Ok(Exit::of_report(&report))
    }
}
