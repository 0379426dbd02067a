//! What the commands that judge files have in common.

use std::num::NonZeroUsize;
use std::path::Path;

use super::console;
use crate::cache::Key;
use crate::language::Source;
use crate::model::error::{Error, Result};
use crate::model::results::{FileResult, Protection};
use crate::model::text;
use crate::problem::Problem;
use crate::problem::cases::Case;
use crate::runner::{Exam, Pace, Plan, Planned};
use crate::workspace::Workspace;
use crate::{explain, sandbox};

#[derive(clap::Args)]
pub struct Jobs {
    /// How many programs to run at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

#[derive(clap::Args)]
pub struct Judging {
    #[command(flatten)]
    pub jobs: Jobs,
    /// Start a new process for every case
    #[arg(long)]
    isolate: bool,
    /// Reuse no submission's build or result
    #[arg(long)]
    no_cache: bool,
    /// Give the verdict without reducing the input or capturing the board
    #[arg(long)]
    no_explain: bool,
    /// Run the cases that follow a timeout too
    #[arg(long)]
    keep_going: bool,
    /// Refuse to run anything without the full sandbox
    #[arg(long)]
    require_sandbox: bool,
}

impl Jobs {
    pub fn count(&self) -> usize {
        self.jobs.or(std::thread::available_parallelism().ok()).map_or(1, usize::from).min(256)
    }

    pub fn pace<'a>(&self, tick: &'a (dyn Fn() + Sync)) -> Pace<'a> {
        Pace { tick, ..Pace::quiet(self.count()) }
    }
}

impl Judging {
    pub fn protection(&self) -> Result<Protection> {
        protection(self.require_sandbox)
    }

    pub fn exam<'a>(&self, workspace: &Workspace, problem: &'a Problem) -> Exam<'a> {
        let mut exam = Exam::new(problem, workspace.languages);
        exam.reuses_builds = !self.no_cache;
        exam
    }

    /// The result that the cache has for this very file, problem and flags.
    pub fn recall(&self, exam: &Exam, source: &Source, cases: &Cases) -> Option<FileResult> {
        self.key(exam, source, cases)?.load()
    }

    pub fn judge(&self, exam: &Exam, source: &Source, plan: Planned, cases: &Cases, pace: Pace) -> FileResult {
        let key = self.key(exam, source, cases);
        let pace = Pace { isolate: self.isolate, keep_going: self.keep_going, ..pace };
        let mut graded = exam.grade_build(source, Plan::build(plan), cases.selected(), pace);
        if !self.no_explain {
            explain::explain(exam, &mut graded, &cases.all, Pace { tick: &|| (), ..pace });
        }
        if let Some(key) = key.filter(|_| exam.is_lasting(&graded.result)) {
            key.store(&graded.result);
        }
        graded.result
    }

    pub fn cases(&self, problem: &Problem, name: Option<&str>) -> Result<Cases> {
        // First, so that an edit while they are read can only make the digest stale, never the cases.
        let digest = (!self.no_cache).then(|| problem.digest());
        let all = warned_cases(problem)?;
        Ok(Cases { picked: name.map(|name| problem.position_of(name, &all)).transpose()?, all, digest })
    }

    fn key(&self, exam: &Exam, source: &Source, cases: &Cases) -> Option<Key> {
        let flags = (self.isolate, self.keep_going, self.no_explain);
        exam.result_key(source, &(cases.digest.as_ref()?, cases.picked, flags))
    }
}

/// The sandbox's level. Less than full is warned of or, if `required`, refused.
pub fn protection(required: bool) -> Result<Protection> {
    let level = sandbox::protection();
    let cause = format!("the sandbox here is `{level}`: a submission could read or change your files");
    match level {
        Protection::Full => {}
        _ if required => {
            return Err(Error::judge(cause, "Run `judge doctor` to see why, or leave out --require-sandbox."));
        }
        _ => console::warn(format!("{cause}. Run only code that you trust; `judge doctor` says more.")),
    }
    Ok(level)
}

/// A problem's cases, of which one may be picked.
pub struct Cases {
    pub all: Vec<Case>,
    picked: Option<usize>,
    /// Of the problem's files, if results are cached.
    digest: Option<String>,
}

impl Cases {
    pub fn selected(&self) -> &[Case] {
        self.picked.map_or(&self.all, |index| &self.all[index..=index])
    }
}

/// A problem's cases, of which it must have some, after warning of whatever seems not to be meant.
pub fn warned_cases(problem: &Problem) -> Result<Vec<Case>> {
    let cases = problem.some_cases();
    problem.warnings(cases.as_deref().unwrap_or_default()).iter().for_each(console::warn);
    cases
}

/// For a command about one problem, which the others' faults do not stop.
pub fn find_workspace(near: Option<&Path>) -> Result<Workspace> {
    let workspace = Workspace::find(near)?;
    for id in workspace.broken.iter().map(|broken| &broken.id) {
        console::warn(format!("problem `{id}` is invalid. `judge check {}` says why.", text::shell_word(id)));
    }
    Ok(workspace)
}

/// The named problems, or with no names, all that are files of the workspace.
pub fn own_problems<'a>(workspace: &'a Workspace, names: &[String]) -> Result<Vec<Result<&'a Problem>>> {
    let broken = workspace.broken.iter().map(|broken| Err(broken.error.clone()));
    let problems: Vec<_> = match names {
        [] => broken.chain(workspace.local_problems().iter().map(Ok)).collect(),
        names => names.iter().map(|name| workspace.problem(name)).collect(),
    };
    if problems.is_empty() {
        return Err(Error::input(
            "there is no problems/ID/problem.toml here or above",
            "Add a problem with `judge new ID`.",
        ));
    }
    Ok(problems)
}
