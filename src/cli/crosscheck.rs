use std::path::{Path, PathBuf};

use super::destination::{self, Destination};
use super::options::Jobs;
use super::{Exit, actions, console};
use crate::app::crosscheck::crosscheck;
use crate::model::error::Result;
use crate::report::pretty_json;
use crate::report::redaction::redact_answer;
use crate::report::terminal::render_crosscheck;
use crate::text::private;

#[derive(clap::Args)]
#[command(after_help = "judge crosscheck baekjoon-2382 --adopt")]
pub struct CrosscheckCommand {
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    #[arg(long)]
    adopt: bool,
    #[arg(long, value_name = "PATH")]
    json: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

impl CrosscheckCommand {
    pub fn execute(self) -> Result<Exit> {
        destination::check(self.json.as_deref().as_slice())?;
        let run = || {
            crosscheck(
                &self.problems,
                self.adopt,
                self.jobs.count(),
                &console::observe,
            )
        };
        let (mut found, errors) = actions::shielded(run)?;
        for problem in &mut found.problems {
            for suspect in problem.suspects.iter_mut().chain(&mut problem.dispute) {
                suspect.path = private::from_here(Path::new(&suspect.path))
                    .to_string_lossy()
                    .into();
                suspect.actual.iter_mut().for_each(redact_answer);
            }
        }
        if self.json.as_deref().map(Destination::of) != Some(Destination::StandardOutput) {
            let text = render_crosscheck(&found, self.adopt, console::locale());
            actions::shielded_on(std::io::stdout(), || console::print(&text));
        }
        if let Some(path) = &self.json {
            destination::write(path, |to| to.write_all(pretty_json(&found).as_bytes()))?;
        }
        let stands = found
            .problems
            .iter()
            .all(|problem| problem.dispute.is_none());
        Ok(Exit::worst(
            errors
                .iter()
                .map(|error| Exit::of_error(error.kind))
                .chain([Exit::of_check(stands)]),
        ))
    }
}
