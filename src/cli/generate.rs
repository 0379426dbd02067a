use super::judging::{Jobs, own_problems, protection};
use super::{Exit, console};
use crate::author::{self, Findings};
use crate::model::error::{Error, Result};
use crate::model::{file, text};
use crate::problem::Problem;
use crate::runner::Exam;
use crate::sandbox;
use crate::workspace::Workspace;

/// Write generated cases and fill in expected answers
#[derive(clap::Args)]
#[command(after_help = "Example:\n  judge gen --check")]
pub struct Generate {
    /// [default: every problem in the workspace]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Write nothing, and fail if a file would change
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    jobs: Jobs,
}

impl Generate {
    pub fn execute(self) -> Result<Exit> {
        let workspace = Workspace::find(None)?;
        let problems = own_problems(&workspace, &self.problems)?;
        protection(false)?;
        let generate = |problem: Result<&Problem>| self.generate(&workspace, problem?);
        Ok(Exit::worst(problems.into_iter().map(|problem| generate(problem).unwrap_or_else(Exit::after))))
    }

    fn generate(&self, workspace: &Workspace, problem: &Problem) -> Result<Exit> {
        let id = &problem.id;
        if !self.check {
            workspace.require_local(problem)?;
        }
        let _lock = problem.lock();
        let digest = problem.digest();
        // Again, so that all that is read is covered by the digest.
        let problem = &Problem::load(&problem.folder, &workspace.languages.names())?;
        let bar = console::progress(&format!("Generating {id}"), None);
        let findings = author::refresh(&Exam::new(problem, workspace.languages), self.jobs.pace(&|| bar.inc(1)))?;
        drop(bar);
        let Findings { changes, written, generated, disagreements, gaps, warnings } = findings;
        if !self.check && !changes.is_empty() && problem.digest() != digest {
            let cause = format!("a file of `{id}` changed while its answers were being worked out, so none is written");
            return Err(Error::input(cause, "Run `judge gen` again."));
        }
        warnings.iter().for_each(|warning| console::warn(format!("{id}: {warning}")));
        console::say(format!("{id}: {}, {generated} of them generated.", text::count(written + generated, "case")));
        if !gaps.is_empty() {
            console::say(format!(
                "  To have cases invented, fill in {}:",
                text::path(&problem.folder.join(crate::problem::MANIFEST))
            ));
            gaps.iter().for_each(|gap| console::say(format!("  - {gap}")));
        }
        for (path, contents) in &changes {
            if self.check {
                console::say(format!(
                    "  {} is out of date. Run `judge gen {}`.",
                    text::path(path),
                    text::shell_word(id)
                ));
            } else {
                sandbox::uninterrupted(|| file::replace(path, contents))?;
                console::say(format!("  Wrote {}.", text::path(path)));
            }
        }
        for disagreement in &disagreements {
            console::say(format!("  Kept as written: {disagreement}. Mend whichever is wrong."));
        }
        let is_stale = self.check && !changes.is_empty();
        Ok(if is_stale || !disagreements.is_empty() { Exit::Rejected } else { Exit::Passed })
    }
}
