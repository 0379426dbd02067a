//! What the commands that judge files have in common.

use std::num::NonZeroUsize;

use super::console;
use crate::explain;
use crate::language::Source;
use crate::model::error::{Error, Result, suggest};
use crate::model::results::{FileResult, Protection};
use crate::model::text;
use crate::problem::Problem;
use crate::problem::cases::Case;
use crate::runner::{Exam, Pace};
use crate::sandbox;
use crate::workspace::Workspace;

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

    pub fn judge(&self, exam: &Exam, source: &Source, cases: &Cases, pace: Pace) -> FileResult {
        let flags = (self.isolate, self.keep_going, self.no_explain);
        let key = exam.result_key(source, &(&cases.digest, cases.picked, flags)).filter(|_| !self.no_cache);
        if let Some(result) = key.and_then(|key| key.load::<FileResult>()) {
            result.cases.iter().for_each(|_| (pace.tick)());
            return result;
        }
        let pace = Pace { isolate: self.isolate, keep_going: self.keep_going, ..pace };
        let mut graded = exam.grade(source, cases.selected(), pace);
        if !self.no_explain {
            explain::explain(exam, &mut graded, &cases.all, Pace { tick: &|| (), ..pace });
        }
        if let Some(key) = key.filter(|_| exam.is_lasting(&graded.result)) {
            key.store(&graded.result);
        }
        graded.result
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
    digest: String,
}

impl Cases {
    /// No cases is never a pass.
    pub fn of(problem: &Problem, name: Option<&str>) -> Result<Self> {
        // First, so that an edit while they are read can only make the digest stale, never the cases.
        let digest = problem.digest();
        let all = problem.cases()?;
        let id = &problem.id;
        if all.is_empty() {
            let next_step =
                format!("Add some to cases/examples.toml in its folder, or run `judge gen {}`.", text::shell_word(id));
            return Err(Error::input(format!("problem `{id}` has no cases"), next_step));
        }
        let pick = |name: &str| {
            all.iter().position(|case| text::composed(&case.name) == text::composed(name)).ok_or_else(|| {
                Error::input(
                    format!("problem `{id}` has no case `{name}`"),
                    suggest(name, all.iter().map(|case| &case.name)),
                )
            })
        };
        Ok(Self { picked: name.map(pick).transpose()?, all, digest })
    }

    pub fn selected(&self) -> &[Case] {
        self.picked.map_or(&self.all, |index| &self.all[index..=index])
    }
}

/// The command that shows a result's failure again. `problem` is for a file that does not name its own.
pub fn rerun(path: &str, result: &FileResult, problem: Option<&str>) -> Option<String> {
    let option = |flag: &str, value: &str| {
        format!(" {flag}{}{}", if value.starts_with('-') { '=' } else { ' ' }, text::shell_word(value))
    };
    let path = text::shell_word(&if path.starts_with('-') { format!("./{path}") } else { path.into() });
    let problem = problem.map(|id| option("--problem", id)).unwrap_or_default();
    let case = result.failure.as_ref().map(|failure| option("--case", &failure.case)).unwrap_or_default();
    (result.verdict != crate::model::results::Verdict::Accepted).then(|| format!("judge run {path}{problem}{case}"))
}

/// The named problems, or with no names, all that are files of the workspace.
pub fn own_problems<'a>(workspace: &'a Workspace, names: &[String]) -> Result<Vec<&'a Problem>> {
    let problems = match names {
        [] => workspace.local_problems().iter().collect(),
        names => names.iter().map(|name| workspace.problem(name)).collect::<Result<Vec<_>>>()?,
    };
    if problems.is_empty() {
        return Err(Error::input(
            "there is no problems/ID/problem.toml here or above",
            "Add a problem with `judge new ID`.",
        ));
    }
    Ok(problems)
}
