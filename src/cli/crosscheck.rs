use std::path::PathBuf;

use super::options::Jobs;
use super::outputs::refuse_sources;
use super::{Exit, actions, console};
use crate::app::crosscheck::crosscheck;
use crate::files;
use crate::model::error::Result;
use crate::report::pretty_json;
use crate::report::terminal::render_crosscheck;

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
        refuse_sources(self.json.as_deref().as_slice())?;
        let run = || crosscheck(&self.problems, self.adopt, self.jobs.count(), &console::observe);
        let (found, errors) = actions::shielded(run)?;
        if self.json.as_ref().is_some_and(|path| path == "-") {
            console::print_raw(&pretty_json(&found));
        } else {
            let text = render_crosscheck(&found, self.adopt, console::locale());
            actions::shielded_on(std::io::stdout(), || console::print(&text));
            self.json.iter().try_for_each(|path| files::replace(path, pretty_json(&found).as_bytes()))?;
        }
        let stands = found.problems.iter().all(|problem| problem.dispute.is_none());
        Ok(Exit::worst(errors.iter().map(|error| Exit::of_error(error.kind)).chain([Exit::of_check(stands)])))
    }
}
