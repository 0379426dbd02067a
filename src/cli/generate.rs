use super::options::Jobs;
use super::{Exit, console};
use crate::app::generate::generate;
use crate::app::own_problems;
use crate::authoring::Refresh;
use crate::messages::{Message, msg};
use crate::model::error::Result;
use crate::problem::{MANIFEST, Problem};
use crate::text;
use crate::workspace::Workspace;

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
    pub fn execute(self) -> Result<Exit> {
        let workspace = Workspace::find(None)?;
        let problems = own_problems(&workspace, &self.problems, &console::observe)?;
        let generate = |problem: Result<&Problem>| self.generate(&workspace, problem?);
        Ok(Exit::worst(problems.into_iter().map(|problem| {
            generate(problem).unwrap_or_else(Exit::after)
        })))
    }

    fn generate(&self, workspace: &Workspace, problem: &Problem) -> Result<Exit> {
        let Refresh {
            changes,
            written,
            generated,
            disagreements,
            gaps,
            warnings,
            ..
        } = generate(
            workspace,
            problem,
            self.check,
            self.jobs.count(),
            &console::observe,
        )?;
        let id = &problem.id;
        warnings
            .into_iter()
            .for_each(|warning| console::warn(Message::join([id.into(), warning], ": ")));
        console::say(msg!(generated, id, generated, count = written + generated));
        console::list(
            msg!(
                fill_in_to_generate,
                manifest = text::path(&problem.folder.join(MANIFEST))
            ),
            &gaps,
        );
        for path in changes.iter().map(|(path, _)| text::path(path)) {
            let line = if self.check {
                msg!(out_of_date, path, id = text::shell_word(id))
            } else {
                msg!(wrote, path)
            };
            console::say(Message::join(["  ".into(), line], ""));
        }
        for disagreement in &disagreements {
            console::say(msg!(kept_as_written, disagreement));
        }
        let is_stale = self.check && !changes.is_empty();
        Ok(Exit::of_check(!is_stale && disagreements.is_empty()))
    }
}
