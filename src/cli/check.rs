use super::judging::{Jobs, own_problems, protection, warned_cases};
use super::{Exit, console};
use crate::author;
use crate::model::error::Result;
use crate::problem::Problem;
use crate::report::terminal::page::{BOLD, FAINT, Page};
use crate::runner::Exam;
use crate::workspace::Workspace;

/// Verify a problem: its cases, references and known mistakes
#[derive(clap::Args)]
#[command(after_help = "Example:\n  judge check")]
pub struct Check {
    /// [default: every problem in the workspace]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    #[command(flatten)]
    jobs: Jobs,
}

impl Check {
    pub fn execute(self) -> Result<Exit> {
        let workspace = Workspace::find(None)?;
        let problems = own_problems(&workspace, &self.problems)?;
        protection(false)?;
        let check = |problem: Result<&Problem>| self.check(&workspace, problem?);
        Ok(Exit::worst(problems.into_iter().map(|problem| check(problem).unwrap_or_else(Exit::after))))
    }

    fn check(&self, workspace: &Workspace, problem: &Problem) -> Result<Exit> {
        let cases = warned_cases(problem)?;
        if !problem.has_fresh_mistakes(&cases)? {
            console::warn(format!(
                "{}: the record of its mistakes is out of date, so hints may not show. Run `judge gen`.",
                problem.id
            ));
        }
        let runs = cases.len() * (problem.references.len() + problem.mistakes.len());
        let bar = console::progress(&format!("Checking {}", problem.id), Some(runs));
        let findings = author::verify(&Exam::new(problem, workspace.languages), &cases, self.jobs.pace(&|| bar.inc(1)));
        drop(bar);
        let mut page = Page::default();
        page.line(BOLD, format!("{} ({})", problem.title, problem.id));
        let exits: Vec<Exit> = findings
            .into_iter()
            .map(|finding| match finding {
                Ok(outcome) => Exit::of_check(page.item(outcome)),
                Err(error) => Exit::after(error),
            })
            .collect();
        if problem.references.is_empty() {
            page.wrapped(FAINT, "  ", "It has no reference, so nothing vouches for its answers.");
        }
        console::print(&page.finish());
        Ok(Exit::worst(exits))
    }
}
