//! The steps from a submission to its result: cache, build, grade, diagnose.

use super::file_result::{diagnose, file_result};
use super::preflight::warned_cases;
use super::submission::Submission;
use super::{Observer, result_cache};
use crate::authoring::large::grade_large;
use crate::build::{BuildError, PendingBuild};
use crate::cache::Key;
use crate::execute::RunSettings;
use crate::grading::Grader;
use crate::language::Languages;
use crate::model::error::Result;
use crate::model::results::FileResult;
use crate::model::verdict::Verdict;
use crate::problem::Problem;
use crate::problem::cases::Case;
use crate::problem::large_cases::LargeCase;

#[derive(Clone, Copy)]
pub struct JudgingOptions {
    pub jobs: usize,
    pub isolate: bool,
    pub keep_going: bool,
    pub uses_cache: bool,
    pub explains: bool,
    pub requires_sandbox: bool,
}

impl JudgingOptions {
    /// For verdicts alone.
    pub fn plain(jobs: usize) -> Self {
        Self {
            jobs,
            isolate: false,
            keep_going: false,
            uses_cache: true,
            explains: false,
            requires_sandbox: false,
        }
    }
}

/// Where the result belongs in the cache, if it may be kept.
pub struct CacheMiss(Option<Key>);

/// Judges any number of files on one problem.
pub struct Pipeline<'a> {
    grader: Grader<'a>,
    options: JudgingOptions,
    all_cases: Vec<Case>,
    large_cases: Vec<LargeCase>,
    /// The only case to run, if not all. The large ones are counted after the others.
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
        let (grader, large_cases) = (Grader::new(problem, languages), problem.large_cases()?);
        let pipeline = Self {
            grader,
            options,
            all_cases,
            large_cases,
            picked: None,
            digest,
        };
        Ok(Self {
            picked: case.map(|name| pipeline.position_of(name)).transpose()?,
            ..pipeline
        })
    }

    pub fn case_count(&self) -> usize {
        self.picked
            .map_or(self.all_cases.len() + self.large_cases.len(), |_| 1)
    }

    fn position_of(&self, name: &str) -> Result<usize> {
        let names = self
            .all_cases
            .iter()
            .map(|case| &case.name)
            .chain(self.large_cases.iter().map(|case| &case.name));
        self.grader.problem.position_of(name, names)
    }

    /// The result that the cache has for this very file, problem and options.
    pub fn cached(&self, submission: &Submission) -> Result<FileResult, CacheMiss> {
        let key = self.key(submission).ok_or(CacheMiss(None))?;
        let shared = result_cache::load(key)
            .filter(|it| self.options.explains || it.verdict == Verdict::Accepted);
        let unexplained = || self.unexplained(key).and_then(result_cache::load);
        shared.or_else(unexplained).ok_or(CacheMiss(Some(key)))
    }

    /// Where a failure is kept if it is not explained. A pass has no explanation, so one entry serves either way.
    fn unexplained(&self, key: Key) -> Option<Key> {
        (!self.options.explains).then(|| key.derived("unexplained"))
    }

    pub fn start_build(&self, submission: &Submission) -> Result<PendingBuild, BuildError> {
        self.grader
            .start_build(&submission.source, self.options.uses_cache)
    }

    pub fn judge(
        &self,
        submission: &Submission,
        CacheMiss(key): CacheMiss,
        build: Result<PendingBuild, BuildError>,
        settings: RunSettings,
    ) -> FileResult {
        let result = self.judge_on(
            self.picked,
            self.options.explains,
            submission,
            build,
            settings,
        );
        let key = key.map(|key| {
            self.unexplained(key)
                .filter(|_| result.verdict != Verdict::Accepted)
                .unwrap_or(key)
        });
        key.inspect(|&key| result_cache::store(key, &self.grader, &result));
        result
    }

    /// On one case, with no explanation. `None` if the problem no longer has it.
    pub fn retry(&self, submission: &Submission, name: &str) -> Option<FileResult> {
        let case = Some(self.position_of(name).ok()?);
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
        picked: Option<usize>,
        explains: bool,
        submission: &Submission,
        build: Result<PendingBuild, BuildError>,
        settings: RunSettings,
    ) -> FileResult {
        let JudgingOptions {
            isolate,
            keep_going,
            ..
        } = self.options;
        let settings = RunSettings {
            isolate,
            keep_going,
            ..settings
        };
        let (cases, large) =
            match picked.map(|index| (index, index.checked_sub(self.all_cases.len()))) {
                None => (&self.all_cases[..], &self.large_cases[..]),
                Some((index, None)) => (&self.all_cases[index..=index], &[][..]),
                Some((_, Some(index))) => (&[][..], &self.large_cases[index..=index]),
            };
        let graded = grade_large(
            &self.grader,
            self.grader.grade(build, cases, settings),
            large,
            settings,
        );
        let diagnosis = diagnose(
            &self.grader,
            &graded,
            explains.then_some(&self.all_cases),
            settings,
        );
        file_result(self.grader.problem, submission, graded, diagnosis)
    }

    fn key(&self, submission: &Submission) -> Option<Key> {
        let JudgingOptions {
            isolate,
            keep_going,
            ..
        } = self.options;
        result_cache::key(
            &self.grader,
            submission,
            &(self.digest.as_ref()?, self.picked, isolate, keep_going),
        )
    }
}
