//! `judge gen`: generates a problem's cases and fills in their answers, or checks that they are up to date.

use super::options::Jobs;
use super::{Exit, console};
use crate::app::generate::generate;
use crate::app::own_problems;
use crate::messages::{Message, msg};
use crate::model::error::Result;
use crate::problem::{MANIFEST, Problem};
use crate::text;
use crate::workspace::Workspace;

/// The arguments of `judge gen`.
#[derive(clap::Args)]
#[command(after_help = "judge gen --check")]
pub struct GenerateCommand {
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    jobs: Jobs,
}

impl GenerateCommand {
    /// Works through the problems, and goes on after an error in one of them.
    pub fn execute(self) -> Result<Exit> {
        let workspace = Workspace::find(None)?;
        let mut worst = Exit::Passed;
        for problem in own_problems(&workspace, &self.problems, &console::observe)? {
            let outcome = problem.and_then(|problem| self.refresh(&workspace, problem));
            worst = worst.max(outcome.unwrap_or_else(Exit::after));
        }
        Ok(worst)
    }

    /// Fails if a handwritten answer disagrees with the reference or, under `--check`, if a file is out of date.
    fn refresh(&self, workspace: &Workspace, problem: &Problem) -> Result<Exit> {
        let jobs = self.jobs.count();
        let refresh = generate(workspace, problem, self.check, jobs, &console::observe)?;
        let id = &problem.id;
        for warning in refresh.warnings {
            console::warn(Message::join([id.into(), warning], ": "));
        }
        let count = refresh.written + refresh.generated;
        console::say(msg!(generated, id, count, generated = refresh.generated));
        let manifest = text::path(&problem.folder.join(MANIFEST));
        console::list(msg!(fill_in_to_generate, manifest), &refresh.gaps);
        for (path, _) in &refresh.changes {
            let path = text::path(path);
            let line = if self.check {
                msg!(out_of_date, path, id = text::shell_word(id))
            } else {
                msg!(wrote, path)
            };
            console::say(Message::join(["  ".into(), line], ""));
        }
        for disagreement in &refresh.disagreements {
            console::say(msg!(kept_as_written, disagreement));
        }
        let is_stale = self.check && !refresh.changes.is_empty();
        let agrees = refresh.disagreements.is_empty();
        Ok(Exit::of_check(agrees && !is_stale))
    }
}
