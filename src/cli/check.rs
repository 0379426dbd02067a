use super::options::Jobs;
use super::{Exit, console};
use crate::app::check::{Checked, check};
use crate::app::own_problems;
use crate::model::error::Result;
use crate::problem::Problem;
use crate::report::terminal::page::{BOLD, FAINT};
use crate::workspace::Workspace;

#[derive(clap::Args)]
#[command(after_help = "judge check")]
pub struct CheckCommand {
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    #[command(flatten)]
    jobs: Jobs,
}

impl CheckCommand {
    pub fn execute(self) -> Result<Exit> {
        let workspace = Workspace::find(None)?;
        let problems = own_problems(&workspace, &self.problems, &console::observe)?;
        let check = |problem: Result<&Problem>| self.check(&workspace, problem?);
        Ok(Exit::worst(problems.into_iter().map(|problem| check(problem).unwrap_or_else(Exit::after))))
    }

    fn check(&self, workspace: &Workspace, problem: &Problem) -> Result<Exit> {
        let Checked { items, caveats } = check(workspace, problem, self.jobs.count(), &console::observe)?;
        let mut page = console::page();
        page.line(BOLD, format!("{} ({})", problem.title, problem.id));
        items.iter().flatten().for_each(|item| page.item(item));
        let exit = Exit::worst(
            items.into_iter().map(|item| item.map_or_else(Exit::after, |item| Exit::of_check(item.passed))),
        );
        caveats.into_iter().for_each(|caveat| page.wrapped(FAINT, "  ", caveat));
        console::print(&page.finish());
        Ok(exit)
    }
}
