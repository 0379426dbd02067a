//! The steps from a submission to its result: cache, build, grade, diagnose.

use super::file_result::{diagnose, file_result};
use super::preflight::warned_cases;
use super::submission::Submission;
use super::{Observer, result_cache};
use crate::build::{BuildError, PendingBuild};
use crate::cache::Key;
use crate::execute::RunSettings;
use crate::grading::Grader;
use crate::language::Languages;
use crate::model::error::Result;
use crate::model::results::FileResult;
use crate::problem::Problem;
use crate::problem::cases::Case;

#[derive(Clone, Copy)]
pub struct JudgingOptions {
    pub jobs: usize,
    pub isolate: bool,
    pub keep_going: bool,
    pub uses_cache: bool,
    pub explains: bool,
    pub requires_sandbox: bool,
}

/// Where the result belongs in the cache, if it may be kept.
pub struct CacheMiss(Option<Key>);

/// Judges any number of files on one problem.
pub struct Pipeline<'a> {
    grader: Grader<'a>,
    options: JudgingOptions,
    all_cases: Vec<Case>,
    /// The only case to run, if not all.
    picked: Option<usize>,
    /// Of the problem's files, if results are cached.
    digest: Option<String>,
}

impl<'a> Pipeline<'a> {
    pub fn new(
        problem: &'a Problem,
        languages: Languages,
        case: Option<&str>,
        options: JudgingOptions,
        observer: Observer,
    ) -> Result<Self> {
        // First, so that an edit while the cases are read can only make the digest stale, never the cases.
        let digest = options.uses_cache.then(|| problem.digest());
        let all_cases = warned_cases(problem, observer)?;
        let picked = case.map(|name| problem.position_of(name, &all_cases)).transpose()?;
        Ok(Self { grader: Grader::new(problem, languages), options, all_cases, picked, digest })
    }

    pub fn cases(&self) -> &[Case] {
        self.picked.map_or(&self.all_cases, |index| &self.all_cases[index..=index])
    }

    /// The result that the cache has for this very file, problem and options.
    pub fn cached(&self, submission: &Submission) -> Result<FileResult, CacheMiss> {
        let key = self.key(submission);
        key.and_then(result_cache::load).ok_or(CacheMiss(key))
    }

    pub fn start_build(&self, submission: &Submission) -> Result<PendingBuild, BuildError> {
        self.grader.start_build(&submission.source, self.options.uses_cache)
    }

    pub fn judge(
        &self,
        submission: &Submission,
        CacheMiss(key): CacheMiss,
        build: Result<PendingBuild, BuildError>,
        settings: RunSettings,
    ) -> FileResult {
        let result = self.judge_on(self.cases(), self.options.explains, submission, build, settings);
        key.inspect(|&key| result_cache::store(key, &self.grader, &result));
        result
    }

    /// On one case, with no explanation. `None` if the problem no longer has it.
    pub fn retry(&self, submission: &Submission, name: &str) -> Option<FileResult> {
        let case = std::slice::from_ref(self.all_cases.iter().find(|case| case.name == name)?);
        Some(self.judge_on(
            case,
            false,
            submission,
            self.start_build(submission),
            RunSettings::quiet(self.options.jobs),
        ))
    }

    fn judge_on(
        &self,
        cases: &[Case],
        explains: bool,
        submission: &Submission,
        build: Result<PendingBuild, BuildError>,
        settings: RunSettings,
    ) -> FileResult {
        let JudgingOptions { isolate, keep_going, .. } = self.options;
        let settings = RunSettings { isolate, keep_going, ..settings };
        let graded = self.grader.grade(build, cases, settings);
        let diagnosis = diagnose(&self.grader, &graded, explains.then_some(&self.all_cases), settings);
        file_result(self.grader.problem, submission, graded, diagnosis)
    }

    fn key(&self, submission: &Submission) -> Option<Key> {
        let JudgingOptions { isolate, keep_going, explains, .. } = self.options;
        result_cache::key(
            &self.grader,
            submission,
            &(self.digest.as_ref()?, self.picked, isolate, keep_going, explains),
        )
    }
}
