//! `judge check`: verifies problems and, under `--mutants`, tests how well their cases catch wrong solutions.

use std::time::Instant;

use super::options::{AllowedTime, Jobs};
use super::{Exit, console};
use crate::app::check::{Checked, check};
use crate::app::mutants::{MutantsRequest, mutants};
use crate::app::own_problems;
use crate::budget;
use crate::model::error::Result;
use crate::problem::Problem;
use crate::report::terminal;
use crate::report::terminal::page::{BOLD, FAINT};
use crate::workspace::Workspace;

/// The arguments of `judge check`.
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
    /// Works through the problems, and goes on after an error in one of them.
    pub fn execute(self) -> Result<Exit> {
        let time = self.mutants.then(|| AllowedTime::start(self.seconds));
        let workspace = Workspace::find(None)?;
        let problems = own_problems(&workspace, &self.problems, &console::observe)?;
        let mut problems_left = problems.len() as u32;
        let mut worst = Exit::Passed;
        for problem in problems {
            let outcome = problem.and_then(|problem| {
                let exit = self.verify(&workspace, problem)?;
                // A reference that fails its own cases would make every mutant look caught.
                let (Exit::Passed, Some(time)) = (exit, &time) else {
                    return Ok(exit);
                };
                let fair_share = budget::time_until(time.end) / problems_left;
                self.try_mutants(&workspace, problem, Instant::now() + fair_share)
            });
            worst = worst.max(outcome.unwrap_or_else(Exit::after));
            problems_left -= 1;
        }
        Ok(worst)
    }

    /// Prints one problem's checklist.
    fn verify(&self, workspace: &Workspace, problem: &Problem) -> Result<Exit> {
        let Checked { items, caveats } =
            check(workspace, problem, self.jobs.count(), &console::observe)?;
        let mut page = console::page();
        page.line(BOLD, format!("{} ({})", problem.title, problem.id));
        let mut exits = Vec::new();
        for item in items {
            match item {
                Ok(mut item) => {
                    item.message = console::redactor().message(item.message);
                    page.item(&item);
                    exits.push(Exit::of_check(item.passed));
                }
                Err(error) => exits.push(Exit::after(error)),
            }
        }
        for caveat in caveats {
            page.wrapped(FAINT, "  ", caveat);
        }
        console::print(&page.finish());
        Ok(Exit::worst(exits))
    }

    fn try_mutants(&self, workspace: &Workspace, problem: &Problem, end: Instant) -> Result<Exit> {
        let request = MutantsRequest {
            saves: self.save,
            deadline: end,
            jobs: self.jobs.count(),
        };
        let report = mutants(workspace, problem, &request, &console::observe)?;
        let mut page = console::page();
        terminal::mutants::draw(&mut page, &report);
        console::print(&page.finish());
        Ok(Exit::of_check(report.is_passed()))
    }
}
