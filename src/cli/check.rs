use std::time::{Duration, Instant};

use super::options::{Deadline, Jobs};
use super::{Exit, console};
use crate::app::check::{Checked, check};
use crate::app::mutants::{MutantsRequest, mutants};
use crate::app::own_problems;
use crate::budget;
use crate::model::checklist::ChecklistItem;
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
        let deadline = self.mutants.then(|| Deadline::after(self.seconds));
        let workspace = Workspace::find(None)?;
        let problems = own_problems(&workspace, &self.problems, &console::observe)?;
        let mut exits = Vec::new();
        for (problems_left, problem) in (1..=problems.len() as u32).rev().zip(problems) {
            let exit =
                problem.and_then(
                    |problem| match (self.check(&workspace, problem)?, &deadline) {
                        // A reference that fails its own cases would make every mutant look caught.
                        (Exit::Passed, Some(Deadline(end))) => self.try_mutants(
                            &workspace,
                            problem,
                            budget::time_until(*end) / problems_left,
                        ),
                        (exit, _) => Ok(exit),
                    },
                );
            exits.push(exit.unwrap_or_else(Exit::after));
        }
        Ok(Exit::worst(exits))
    }

    fn check(&self, workspace: &Workspace, problem: &Problem) -> Result<Exit> {
        let Checked { items, caveats } =
            check(workspace, problem, self.jobs.count(), &console::observe)?;
        let mut page = console::page();
        page.line(BOLD, format!("{} ({})", problem.title, problem.id));
        for item in items.iter().flatten() {
            page.item(&ChecklistItem {
                passed: item.passed,
                message: console::redactor().message(item.message.clone()),
            });
        }
        let exit = Exit::worst(
            items
                .into_iter()
                .map(|item| item.map_or_else(Exit::after, |item| Exit::of_check(item.passed))),
        );
        caveats
            .into_iter()
            .for_each(|caveat| page.wrapped(FAINT, "  ", caveat));
        console::print(&page.finish());
        Ok(exit)
    }

    fn try_mutants(
        &self,
        workspace: &Workspace,
        problem: &Problem,
        time: Duration,
    ) -> Result<Exit> {
        let request = MutantsRequest {
            saves: self.save,
            deadline: Instant::now() + time,
            jobs: self.jobs.count(),
        };
        let report = mutants(workspace, problem, &request, &console::observe)?;
        let mut page = console::page();
        terminal::mutants::draw(&mut page, &report);
        console::print(&page.finish());
        Ok(Exit::of_check(report.is_passed()))
    }
}
