//! `judge run`: judges the files that the user names.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::pipeline::Pipeline;
use super::preflight::{find_workspace, protection};
use super::submission::Submission;
use super::{Event, JudgingOptions, Observer};
use crate::build::{FEWEST_IN_A_BATCH, compile_together};
use crate::grading::Grader;
use crate::model::error::Result;
use crate::model::results::{FileResult, Protection, Report};
use crate::model::verdict::Verdict;
use crate::workspace::Workspace;

/// The arguments of `judge run`.
pub struct RunRequest<'a> {
    pub files: &'a [PathBuf],
    /// The problem of every file, if it is not to be worked out for each.
    pub problem: Option<&'a str>,
    /// The only case to run.
    pub case: Option<&'a str>,
    pub options: JudgingOptions,
}

/// One request, which `--watch` makes again after each save.
pub struct RunSession<'a> {
    request: RunRequest<'a>,
    observer: Observer<'a>,
    protection: Protection,
    /// The case that each file failed in the run before, which it is tried on first.
    failed: HashMap<&'a Path, String>,
}

impl<'a> RunSession<'a> {
    /// Warns of a weak sandbox, once for all of the session's runs.
    pub fn new(request: RunRequest<'a>, observer: Observer<'a>) -> Result<Self> {
        Ok(Self {
            protection: protection(request.options.requires_sandbox, observer)?,
            request,
            observer,
            failed: HashMap::new(),
        })
    }

    /// Judges each file. One that cannot be judged is an error in the report, and stops no other.
    pub fn run(&mut self) -> Result<Report> {
        let files = self.request.files;
        let workspace = find_workspace(files.first().map(PathBuf::as_path), self.observer)?;
        let mut report = Report::new(self.protection);
        report.set_date(jiff::Timestamp::now());
        report.named = true;
        self.compile_ahead(&workspace);
        let mut failed = self.failed.clone();
        for path in files {
            match self.judge(&workspace, path) {
                Ok(result) => {
                    if let Some(failure) = &result.failure {
                        failed.insert(path, failure.case.clone());
                    } else if result.verdict == Verdict::Accepted {
                        failed.remove(path.as_path());
                    }
                    report.results.push(result);
                }
                Err(error) => {
                    (self.observer)(Event::Error(&error));
                    report.errors.push(error.into());
                }
            }
        }
        self.failed = failed;
        Ok(report)
    }

    /// As [`Self::run`], after a pause in which anything may have been installed, edited or removed.
    pub fn run_again(&mut self) -> Result<Report> {
        crate::language::forget_toolchains();
        crate::build::forget_shared_artifacts();
        self.run()
    }

    /// Leaves in the cache the builds that are quicker to make together. Any fault is ignored here,
    /// since it shows when its file is judged.
    fn compile_ahead(&self, workspace: &Workspace) {
        let request = &self.request;
        if request.files.len() < FEWEST_IN_A_BATCH || !request.options.uses_cache {
            return;
        }
        let mut builds = Vec::new();
        for path in request.files {
            if let Ok((file, problem)) = Submission::open(workspace, path, request.problem, &|_| ())
                && let grader = Grader::new(problem, workspace.languages)
                && let Ok(build) = grader.start_build(&file.source, true)
                && build.can_join_a_batch()
            {
                builds.push(build);
            }
        }
        compile_together(&mut builds, request.options.jobs);
    }

    fn judge(&self, workspace: &Workspace, path: &Path) -> Result<FileResult> {
        let RunRequest { case, options, .. } = self.request;
        let observer = self.observer;
        let (submission, problem) =
            Submission::open(workspace, path, self.request.problem, observer)?;
        let pipeline = Pipeline::new(problem, workspace.languages, case, options, observer)?;
        if let Some(case) = self.failed.get(path)
            && let Some(result) = &pipeline.retry(&submission, case)
        {
            observer(Event::Retried { case, result });
        }
        // Whoever runs a file that met a limit once more wants it measured once more.
        let result = match pipeline.cached(&submission) {
            Some(result) if !result.met_a_limit => result,
            _ => {
                let progress = pipeline.progress(path, observer)?;
                let build = pipeline.start_build(&submission);
                pipeline.judge(&submission, build, progress.settings(options.jobs))?
            }
        };
        pipeline.require_fit(&submission, &result.cases)?;
        Ok(result)
    }
}
