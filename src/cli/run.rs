use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::judging::{Judging, find_workspace};
use super::outputs::Outputs;
use super::submission::submission;
use super::watch::Watcher;
use super::{Exit, actions, console, rerun};
use crate::model::error::Result;
use crate::model::results::{FileResult, Protection, Report};
use crate::model::text;
use crate::model::verdict::Verdict;
use crate::report::terminal;
use crate::workspace::{Choice, Workspace};
use crate::{language, runner};

/// Judge files and explain a failure
#[derive(clap::Args)]
#[command(after_help = "Example:\n  judge run submissions/alice.rs --case example-1")]
pub struct Run {
    /// Solutions, each one source file
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The problem, where the file's path and comments do not say
    #[arg(long, value_name = "ID")]
    problem: Option<String>,
    /// Run only this case
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
    /// Judge again on every save, until Ctrl-C
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    judging: Judging,
    #[command(flatten)]
    outputs: Outputs,
}

/// The case that each file failed last.
type Failed = HashMap<PathBuf, String>;

impl Run {
    pub fn execute(self) -> Result<Exit> {
        self.outputs.check()?;
        let protection = self.judging.protection()?;
        let mut watcher = self.watch.then(|| Watcher::new(&self.files));
        let mut failed = Failed::new();
        let report = self.judge_all(protection, &mut failed)?;
        let Some(watcher) = watcher.as_mut().filter(|_| !report.results.is_empty()) else {
            return Ok(Exit::of_report(&report));
        };
        loop {
            console::note("Watching for changes. Press Ctrl-C to stop.");
            watcher.wait();
            console::clear();
            // Anything may have been installed, edited or removed meanwhile.
            language::forget_toolchains();
            runner::forget_supports();
            if let Err(error) = self.judge_all(protection, &mut failed) {
                console::error(&error);
            }
        }
    }

    fn judge_all(&self, protection: Protection, failed: &mut Failed) -> Result<Report> {
        let workspace = actions::shielded(|| find_workspace(self.files.first().map(PathBuf::as_path)))?;
        let mut report = Report { named: true, ..Report::new(protection) };
        for path in &self.files {
            match actions::shielded(|| self.judge(&workspace, path, failed).inspect_err(console::error)) {
                Ok(result) => report.results.push(result),
                Err(error) => report.errors.push(error.into()),
            }
        }
        if !report.results.is_empty() {
            self.outputs.write(&report, terminal::render)?;
        }
        Ok(report)
    }

    fn judge(&self, workspace: &Workspace, path: &Path, failed: &mut Failed) -> Result<FileResult> {
        let (source, Choice { problem, by }) = submission(workspace, path, self.problem.as_deref())?;
        let cases = self.judging.cases(problem, self.case.as_deref())?;
        let exam = self.judging.exam(workspace, problem);
        if let Some(case) = cases.all.iter().find(|case| self.watch && failed.get(path) == Some(&case.name)) {
            let result = exam.grade(&source, std::slice::from_ref(case), self.judging.jobs.pace(&|| ())).result;
            self.outputs.aside(&terminal::retried(&case.name, &result));
        }
        let bar = console::progress(&format!("Judging {}", text::path(path)), Some(cases.selected().len()));
        let tick = || bar.inc(1);
        let judge = || self.judging.judge(&exam, &source, exam.plan(&source), &cases, self.judging.jobs.pace(&tick));
        let result = self.judging.recall(&exam, &source, &cases).unwrap_or_else(judge);
        match (&result.failure, result.verdict) {
            (Some(failure), _) => _ = failed.insert(path.into(), failure.case.clone()),
            (None, Verdict::Accepted) => _ = failed.remove(path),
            (None, _) => {}
        }
        let relative = workspace.relative(path);
        Ok(FileResult {
            member: workspace.settings.layout.place(&relative).and_then(|placement| placement.member),
            path: relative,
            chosen_by: by.into(),
            rerun: rerun::run(&path.to_string_lossy(), &result, self.problem.as_ref().map(|_| &*problem.id)),
            ..result
        })
    }
}
