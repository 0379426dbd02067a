use std::path::PathBuf;

use super::judging::{find_workspace, protection};
use super::{Exit, console};
use crate::author::import::{self, Added};
use crate::model::error::Result;
use crate::model::text;
use crate::problem::cases::EXAMPLES;
use crate::problem::{MANIFEST, Problem};
use crate::runner::Exam;
use crate::workspace::Workspace;

/// Add a problem: import one, or write a skeleton to fill in
#[derive(clap::Args)]
#[command(after_help = "Example:\n  judge new carpet --from '프로그래머스/2/42842. 카펫/README.md'")]
pub struct New {
    /// The name of its folder in problems/
    id: String,
    /// A Programmers README.md, a Kattis package, or a folder of .in and .out files
    #[arg(long, value_name = "PATH")]
    from: Option<PathBuf>,
    /// A right solution, to be the reference [default: one that comes with --from]
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,
}

impl New {
    pub fn execute(self) -> Result<Exit> {
        let workspace = find_workspace(None)?;
        let added = import::add(&workspace, &self.id, self.from.as_deref(), self.solution.as_deref())?;
        let Added { problem, cases, guesses } = &added;
        let (folder, count) = (text::path(&problem.folder), text::count(cases.len(), "case"));
        console::say(format!("Added {folder}: {}, with {count}.", problem.title));
        if let Some(signature) = &problem.signature {
            console::say(format!("  {signature}"));
        }
        if !problem.references.is_empty() && cases.iter().any(|case| case.expected.is_some()) {
            try_reference(&workspace, &added)?;
        }
        problem.warnings(cases).iter().for_each(console::warn);
        warn_of_namesake(&workspace, problem);
        list("Guessed:", guesses);
        console::say(self.next_step(&added));
        Ok(Exit::Passed)
    }

    fn next_step(&self, Added { problem, cases, .. }: &Added) -> String {
        let id = text::shell_word(&problem.id);
        let [manifest, examples] = [MANIFEST, EXAMPLES].map(|name| text::path(&problem.folder.join(name)));
        if self.from.is_none() {
            return format!(
                "Next: fill in {manifest}, its `reference` too, and {examples}; then run `judge gen {id}`."
            );
        }
        if problem.signature.is_none() {
            let command = if cases.iter().any(|case| case.expected.is_none()) { "gen" } else { "check" };
            return format!("Next: run `judge {command} {id}`.");
        }
        let mut gaps = problem.bounded_signature().err().unwrap_or_default();
        gaps.extend(problem.references.is_empty().then(|| "name a `reference`, to give the answers".into()));
        list(&format!("The examples can be judged now. To have cases invented, fill in {manifest}:"), &gaps);
        format!("Next: run `judge gen {id}`.")
    }
}

/// The problem is in place by now, so what goes wrong here is only a warning.
fn try_reference(workspace: &Workspace, Added { problem, cases, .. }: &Added) -> Result<()> {
    protection(false)?;
    let bar = console::progress("Running the reference", None);
    let trial = import::try_reference(&Exam::new(problem, workspace.languages), cases);
    drop(bar);
    match trial {
        Ok(Ok(agreed)) => {
            console::say(format!("  The reference was tried on {}, and agrees.", text::count(agreed, "case")))
        }
        Ok(Err(disagreement)) => console::warn(format!("{disagreement}. Mend whichever is wrong.")),
        Err(error) => console::warn(format!("the reference could not be tried: {error}")),
    }
    Ok(())
}

fn warn_of_namesake(workspace: &Workspace, problem: &Problem) {
    for other in workspace.local_problems() {
        if let Some(alias) = problem.aliases.iter().find(|alias| other.aliases.contains(alias)) {
            let other = &other.id;
            console::warn(format!("`{other}` has the alias `{alias}` too. Remove one, so that paths can match it."));
        }
    }
}

fn list(heading: &str, items: &[String]) {
    if !items.is_empty() {
        console::say(heading);
        items.iter().for_each(|item| console::say(format!("  - {item}")));
    }
}
