//! `judge crosscheck`: runs the members' solutions against one another, and against the problem's reference.

use std::path::PathBuf;

use super::options::Jobs;
use super::{Exit, actions, console, destination};
use crate::app::crosscheck::crosscheck;
use crate::model::error::Result;
use crate::report::pretty_json;
use crate::report::redaction::redact_crosscheck;
use crate::report::terminal::render_crosscheck;

/// The arguments of `judge crosscheck`.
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
    /// Fails if a majority contradicts a reference. A member who differs from the majority is only warned of.
    pub fn execute(self) -> Result<Exit> {
        destination::check(self.json.as_deref().as_slice())?;
        let jobs = self.jobs.count();
        let (mut found, errors) =
            actions::shielded(|| crosscheck(&self.problems, self.adopt, jobs, &console::observe))?;
        redact_crosscheck(&mut found);
        if !self.json.as_deref().is_some_and(destination::is_stdout) {
            actions::print_shielded(&render_crosscheck(&found, self.adopt, console::locale()));
        }
        if let Some(path) = &self.json {
            destination::write(path, |to| to.write_all(pretty_json(&found).as_bytes()))?;
        }
        let mut exits = Vec::from_iter(errors.iter().map(|error| Exit::of_error(error.kind)));
        for problem in &found.problems {
            exits.push(Exit::of_check(problem.dispute.is_none()));
        }
        Ok(Exit::worst(exits))
    }
}
