//! `judge run`: judges the files that the user names.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::events::Progress;
use super::pipeline::Pipeline;
use super::preflight::{find_workspace, protection};
use super::submission::open_submission;
use super::{Event, JudgingOptions, Observer};
use crate::build::{FEWEST_IN_A_BATCH, PendingBuild, compile_together};
use crate::execute::RunSettings;
use crate::grading::Grader;
use crate::messages::msg;
use crate::model::error::Result;
use crate::model::results::{FileResult, Protection, Report};
use crate::model::verdict::Verdict;
use crate::text;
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
        Ok(Self {
            request,
            observer,
            protection,
            failed: HashMap::new(),
        })
    }

    pub fn run(&mut self) -> Result<Report> {
        self.judge_all(&HashMap::new())
    }

    /// Tries each file first on the case that it failed last.
    pub fn run_again(&mut self) -> Result<Report> {
        // Anything may have been installed, edited or removed meanwhile.
        crate::language::forget_toolchains();
        crate::build::forget_shared_artifacts();
        self.judge_all(&self.failed.clone())
    }

    fn judge_all(&mut self, retries: &HashMap<&Path, String>) -> Result<Report> {
        let workspace = find_workspace(
            self.request.files.first().map(PathBuf::as_path),
            self.observer,
        )?;
        let mut report = Report {
            named: true,
            ..Report::new(self.protection)
        };
        self.compile_ahead(&workspace);
        for path in self.request.files {
            let retry = retries.get(&**path).map(String::as_str);
            match self
                .judge(&workspace, path, retry)
                .inspect_err(|error| (self.observer)(Event::Error(error)))
            {
                Ok(result) => report.results.push(result),
                Err(error) => report.errors.push(error.into()),
            }
        }
        Ok(report)
    }

    /// Leaves in the cache the builds that are quicker to make together. Any fault shows when its file is judged.
    fn compile_ahead(&self, workspace: &Workspace) {
        let RunRequest {
            files,
            problem,
            options,
            ..
        } = self.request;
        if files.len() < FEWEST_IN_A_BATCH || !options.uses_cache {
            return;
        }
        let start = |path: &PathBuf| {
            let (submission, problem) = open_submission(workspace, path, problem, &|_| ()).ok()?;
            Grader::new(problem, workspace.languages)
                .start_build(&submission.source, true)
                .ok()
        };
        let mut builds: Vec<_> = files
            .iter()
            .filter_map(start)
            .filter(PendingBuild::can_join_a_batch)
            .collect();
        compile_together(&mut builds, options.jobs);
    }

    fn judge(
        &mut self,
        workspace: &Workspace,
        path: &'a Path,
        retry: Option<&str>,
    ) -> Result<FileResult> {
        let (
            RunRequest {
                problem,
                case,
                options,
                ..
            },
            observer,
        ) = (&self.request, self.observer);
        let (submission, problem) = open_submission(workspace, path, *problem, observer)?;
        let pipeline = Pipeline::new(problem, workspace.languages, *case, *options, observer)?;
        if let Some(case) = retry
            && let Some(result) = pipeline.retry(&submission, case)
        {
            observer(Event::Retried {
                case,
                result: &result,
            });
        }
        let progress = Progress::start(
            observer,
            msg!(judging, path = text::path(path)),
            Some(pipeline.case_count()),
        );
        let settings = RunSettings {
            tick: &|| progress.advance(),
            ..RunSettings::quiet(options.jobs)
        };
        let result = pipeline.cached(&submission).unwrap_or_else(|miss| {
            pipeline.judge(
                &submission,
                miss,
                pipeline.start_build(&submission),
                settings,
            )
        });
        submission.require_fit(problem, &result.cases)?;
        match (&result.failure, result.verdict) {
            (Some(failure), _) => _ = self.failed.insert(path, failure.case.clone()),
            (None, Verdict::Accepted) => _ = self.failed.remove(path),
            (None, _) => {}
        }
        Ok(result)
    }
}
