use std::path::PathBuf;

use super::options::Jobs;
use super::{Exit, console};
use crate::app::Added;
use crate::app::new::{Trial, add_problem};
use crate::messages::{Message, msg};
use crate::model::error::Result;
use crate::problem::MANIFEST;
use crate::problem::cases::EXAMPLES;
use crate::text;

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
    pub fn execute(self) -> Result<Exit> {
        let added = add_problem(
            &self.id,
            self.from.as_deref(),
            self.solution.as_deref(),
            self.jobs.count(),
            &console::observe,
        )?;
        let Added {
            problem,
            case_count,
            guesses,
            trial,
            ..
        } = &added;
        console::say(msg!(
            added,
            folder = text::path(&problem.folder),
            title = problem.title,
            count = *case_count
        ));
        if let Some(signature) = &problem.signature {
            console::say(format!("  {signature}"));
        }
        if let &Trial::Passed(count) = trial {
            console::say(msg!(trial_agrees, count));
        }
        console::list(msg!(guessed), guesses);
        console::say(self.next_step(&added));
        Ok(Exit::Passed)
    }

    fn next_step(&self, Added { problem, cases, .. }: &Added) -> Message {
        let id = text::shell_word(&problem.id);
        let [manifest, examples] =
            [MANIFEST, EXAMPLES].map(|name| text::path(&problem.folder.join(name)));
        if self.from.is_none() {
            return msg!(next_fill_in, manifest, examples, id);
        }
        if problem.signature.is_some() {
            console::list(msg!(examples_ready, manifest), &problem.gaps());
        }
        let is_complete =
            problem.signature.is_none() && cases.iter().all(|case| case.expected.is_some());
        msg!(
            next_run,
            id,
            command = if is_complete { "check" } else { "gen" }
        )
    }
}
