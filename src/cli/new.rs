//! `judge new`: its arguments, and what it says about the problem that it added.

use std::path::PathBuf;

use super::options::Jobs;
use super::{Exit, console};
use crate::app::Added;
use crate::app::new::{ReferenceTrial, add_problem};
use crate::messages::msg;
use crate::model::error::Result;
use crate::problem::MANIFEST;
use crate::problem::cases::EXAMPLES;
use crate::text;

/// The arguments of `judge new`.
#[derive(clap::Args)]
#[command(after_help = "judge new carpet --from '프로그래머스/2/42842. 카펫/README.md'")]
pub struct NewCommand {
    id: String,
    #[arg(long, value_name = "PATH")]
    from: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

impl NewCommand {
    /// Adds the problem, and says what was guessed and what to do next.
    pub fn execute(self) -> Result<Exit> {
        let from = self.from.as_deref();
        let solution = self.solution.as_deref();
        let added = add_problem(
            &self.id,
            from,
            solution,
            self.jobs.count(),
            &console::observe,
        )?;
        let problem = &added.problem;
        let folder = text::path(&problem.folder);
        console::say(msg!(
            added,
            folder,
            title = problem.title,
            count = added.case_count
        ));
        if let Some(signature) = &problem.signature {
            console::say(format!("  {signature}"));
        }
        if let ReferenceTrial::Passed(count) = added.trial {
            console::say(msg!(trial_agrees, count));
        }
        console::list(msg!(guessed), &added.guesses);
        self.say_next_step(&added);
        Ok(Exit::Passed)
    }

    fn say_next_step(&self, Added { problem, cases, .. }: &Added) {
        let id = text::shell_word(&problem.id);
        let manifest = text::path(&problem.folder.join(MANIFEST));
        if self.from.is_none() {
            let examples = text::path(&problem.folder.join(EXAMPLES));
            return console::say(msg!(next_fill_in, manifest, examples, id));
        }
        let is_function = problem.signature.is_some();
        if is_function {
            console::list(msg!(examples_ready, manifest), &problem.gaps());
        }
        let lacks_answer = cases.iter().any(|case| case.expected.is_none());
        let command = if is_function || lacks_answer {
            "gen"
        } else {
            "check"
        };
        console::say(msg!(next_run, id, command));
    }
}
