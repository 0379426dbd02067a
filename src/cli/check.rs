use std::time::Duration;

use super::options::Jobs;
use super::{Exit, console};
use crate::app::check::{Checked, check};
use crate::app::mutants::{MutantsRequest, mutants};
use crate::app::own_problems;
use crate::model::error::Result;
use crate::problem::Problem;
use crate::report::terminal;
use crate::report::terminal::page::{BOLD, FAINT};
use crate::workspace::Workspace;

#[derive(clap::Args)]
#[command(after_help = "judge check")]
pub struct CheckCommand {
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    #[arg(long)]
    mutants: bool,
    #[arg(long, requires = "mutants")]
    save: bool,
    #[arg(long, value_name = "N", default_value_t = 300, requires = "mutants")]
    seconds: u32,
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
        // A reference that fails its own cases would make every mutant look caught.
        if !self.mutants || exit != Exit::Passed {
            return Ok(exit);
        }
        let request = MutantsRequest {
            saves: self.save,
            time: Duration::from_secs(self.seconds.into()),
            jobs: self.jobs.count(),
        };
        let (report, mut page) = (mutants(workspace, problem, &request, &console::observe)?, console::page());
        terminal::mutants::draw(&mut page, &report);
        console::print(&page.finish());
        Ok(Exit::of_check(!report.has_open_gaps()))
    }
}
