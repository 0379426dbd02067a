//! `judge run`: judges the files that the user names.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::events::Progress;
use super::pipeline::Pipeline;
use super::preflight::{find_workspace, protection};
use super::submission::open_submission;
use super::{Event, JudgingOptions, Observer};
use crate::execute::RunSettings;
use crate::messages::msg;
use crate::model::error::Result;
use crate::model::results::{FileResult, Protection, Report};
use crate::model::text;
use crate::model::verdict::Verdict;
use crate::workspace::Workspace;

pub struct RunRequest<'a> {
    pub files: &'a [PathBuf],
    pub problem: Option<&'a str>,
    pub case: Option<&'a str>,
    pub options: JudgingOptions,
}

/// One request, which `--watch` makes again after each save.
pub struct RunSession<'a> {
    request: RunRequest<'a>,
    observer: Observer<'a>,
    protection: Protection,
    /// The case that each file failed last.
    failed: HashMap<&'a Path, String>,
}

impl<'a> RunSession<'a> {
    pub fn new(request: RunRequest<'a>, observer: Observer<'a>) -> Result<Self> {
        let protection = protection(request.options.requires_sandbox, observer)?;
        Ok(Self { request, observer, protection, failed: HashMap::new() })
    }

    pub fn run(&mut self) -> Result<Report> {
        let workspace = find_workspace(self.request.files.first().map(PathBuf::as_path), self.observer)?;
        let mut report = Report { named: true, ..Report::new(self.protection) };
        for path in self.request.files {
            match self.judge(&workspace, path).inspect_err(|error| (self.observer)(Event::Error(error))) {
                Ok(result) => report.results.push(result),
                Err(error) => report.errors.push(error.into()),
            }
        }
        Ok(report)
    }

    pub fn run_again(&mut self) -> Result<Report> {
        // Anything may have been installed, edited or removed meanwhile.
        crate::language::forget_toolchains();
        crate::build::forget_shared_artifacts();
        self.run()
    }

    fn judge(&mut self, workspace: &Workspace, path: &'a Path) -> Result<FileResult> {
        let (RunRequest { problem, case, options, .. }, observer) = (&self.request, self.observer);
        let (submission, problem) = open_submission(workspace, path, *problem, observer)?;
        let pipeline = Pipeline::new(problem, workspace.languages, *case, *options, observer)?;
        if let Some(case) = self.failed.get(path)
            && let Some(result) = pipeline.retry(&submission, case)
        {
            observer(Event::Retried { case, result: &result });
        }
        let progress = Progress::start(observer, msg!(judging, path = text::path(path)), Some(pipeline.cases().len()));
        let settings = RunSettings { tick: &|| progress.advance(), ..RunSettings::quiet(options.jobs) };
        let result = pipeline
            .cached(&submission)
            .unwrap_or_else(|| pipeline.judge(&submission, pipeline.start_build(&submission), settings));
        match (&result.failure, result.verdict) {
            (Some(failure), _) => _ = self.failed.insert(path, failure.case.clone()),
            (None, Verdict::Accepted) => _ = self.failed.remove(path),
            (None, _) => {}
        }
        Ok(result)
    }
}
