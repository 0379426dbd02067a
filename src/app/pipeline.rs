//! The steps from a submission to its result: cache, build, grade, diagnose.
//!
//! [`Pipeline::cached`] and [`Pipeline::start_build`] are steps of their own, so that a caller with
//! many files can compile together those that the cache does not know.

use std::path::Path;
use std::sync::OnceLock;

use super::diagnosis::{DiagnosisDepth, diagnose, unplaced_result};
use super::events::Progress;
use super::result_cache::CacheSlot;
use super::submission::Submission;
use super::{Event, Observer};
use crate::build::{BuildError, PendingBuild};
use crate::cache::{self, Key};
use crate::execute::RunSettings;
use crate::grading::{CaseList, CaseSlice, Graded, Grader};
use crate::language::Languages;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::results::{CaseResult, FileResult};
use crate::model::verdict::Verdict;
use crate::problem::Problem;
use crate::text;

/// The flags that the commands which judge files have in common.
#[derive(Clone, Copy)]
pub struct JudgingOptions {
    /// How many programs may run at once.
    pub jobs: usize,
    /// Whether every case gets a process of its own, and no warm host.
    pub isolate: bool,
    /// Whether to run the cases that follow a case which met a limit.
    pub keep_going: bool,
    /// Whether a submission's build and result may come from the cache.
    pub uses_cache: bool,
    /// Whether a failure is reduced and explained.
    pub explains: bool,
    /// Whether only verdicts are shown, so that it does not matter whether a kept failure is explained.
    pub needs_only_verdicts: bool,
    /// Whether anything less than the full sandbox is an error.
    pub requires_sandbox: bool,
}

impl JudgingOptions {
    /// The options for verdicts alone, with no explanation.
    pub fn plain(jobs: usize) -> Self {
        Self {
            jobs,
            isolate: false,
            keep_going: false,
            uses_cache: true,
            explains: false,
            needs_only_verdicts: true,
            requires_sandbox: false,
        }
    }
}

/// Judges any number of files on one problem.
pub struct Pipeline<'a> {
    pub grader: Grader<'a>,
    /// The cases are read when a file first needs them, since a result from the cache needs none.
    cases: OnceLock<Result<CaseList>>,
    options: JudgingOptions,
    /// The name of the only case to run, if not all are.
    picked: Option<&'a str>,
    /// The digest of the problem's files, if results are cached.
    digest: Option<String>,
}

impl<'a> Pipeline<'a> {
    /// Fails if the problem's stored cases are invalid. With a `picked` name, only that case is run.
    pub fn new(
        problem: &'a Problem,
        languages: Languages,
        picked: Option<&'a str>,
        options: JudgingOptions,
        observer: Observer,
    ) -> Result<Self> {
        // The digest comes first, so that an edit meanwhile never files old cases under a new digest.
        let digest = options.uses_cache.then(|| problem.digest());
        check_stored_cases(problem, digest.as_deref(), observer)?;
        Ok(Self {
            grader: Grader::new(problem, languages),
            cases: OnceLock::new(),
            options,
            picked,
            digest,
        })
    }

    /// All of the problem's cases. An `Err` if the small ones cannot be drawn.
    pub fn cases(&self) -> Result<&CaseList> {
        let grader = &self.grader;
        let read = || CaseList::new(grader, grader.problem.some_cases()?, self.options.jobs);
        self.cases.get_or_init(read).as_ref().map_err(Error::clone)
    }

    /// Announces that the file at `path` is being judged, with a step for each case.
    pub fn progress<'o>(&self, path: &Path, observer: Observer<'o>) -> Result<Progress<'o>> {
        let task = msg!(judging, path = text::path(path));
        let count = self.cases_to_run()?.count();
        Ok(Progress::start(observer, task, Some(count)))
    }

    /// The result that the cache has for this source, problem and options, wherever the file lay.
    pub fn cached(&self, submission: &Submission) -> Option<FileResult> {
        let load = |explains| self.slot(submission, explains)?.load();
        let options = self.options;
        let mut result = load(options.explains);
        if result.is_none() && options.needs_only_verdicts {
            result = load(!options.explains);
        }
        Some(submission.place(self.grader.problem, result?))
    }

    /// Prepares the file's build. It is compiled when it is graded, if not before.
    pub fn start_build(&self, submission: &Submission) -> Result<PendingBuild, BuildError> {
        let uses_cache = self.options.uses_cache;
        self.grader
            .start_build_for_either(&submission.source, uses_cache)
    }

    /// Finishes the build and runs the cases, for a caller that goes on to run the file itself.
    pub fn grade(
        &self,
        submission: &Submission,
        build: Result<PendingBuild, BuildError>,
        settings: RunSettings,
    ) -> Result<Graded> {
        let (source, settings) = (&submission.source, self.with_options(settings));
        let cases = self.cases_to_run()?;
        Ok(self.grader.grade_on_either(source, build, cases, settings))
    }

    /// Grades and diagnoses a file, and keeps the result if it may. An `Err` is the problem's fault.
    pub fn judge(
        &self,
        submission: &Submission,
        build: Result<PendingBuild, BuildError>,
        settings: RunSettings,
    ) -> Result<FileResult> {
        let (grader, source) = (&self.grader, &submission.source);
        log::debug!("{} is judged afresh", source.name);
        let slot = self.slot(submission, self.options.explains);
        let graded = self.grade(submission, build, settings)?;
        let depth = if self.options.explains && !graded.is_always_slow {
            DiagnosisDepth::Explain
        } else {
            DiagnosisDepth::Describe
        };
        let stored = self.cases()?.stored();
        let diagnosis = diagnose(grader, &graded, stored, depth, self.with_options(settings));
        let may_be_chance = graded.may_be_chance;
        let result = unplaced_result(grader.problem, source, graded, diagnosis);
        if let Some(slot) = slot {
            slot.store(grader, &result, may_be_chance);
        }
        Ok(submission.place(grader.problem, result))
    }

    /// Judges the file on one case, with no explanation. `None` if the problem has no such case.
    pub fn retry(&self, submission: &Submission, name: &str) -> Option<FileResult> {
        let mut options = self.options;
        options.explains = false;
        let Grader {
            problem, languages, ..
        } = self.grader;
        let alone = Pipeline::new(problem, languages, Some(name), options, &|_| ()).ok()?;
        alone.cached(submission).or_else(|| {
            let build = alone.start_build(submission);
            let settings = RunSettings::quiet(options.jobs);
            alone.judge(submission, build, settings).ok()
        })
    }

    /// The verdict on one of a file's cases. If the file skipped the case, it is run now.
    pub fn verdict_on(&self, submission: &Submission, case: &CaseResult) -> Verdict {
        if case.verdict == Verdict::Skipped
            && let Some(result) = self.retry(submission, &case.name)
        {
            return result.verdict;
        }
        case.verdict
    }

    fn slot<'s>(&self, submission: &'s Submission, explains: bool) -> Option<CacheSlot<'s>> {
        let options = self.options;
        let digest = self.digest.as_ref()?;
        let rest = (digest, self.picked, options.isolate, options.keep_going);
        CacheSlot::of(&self.grader, &submission.source, &rest, explains)
    }

    fn cases_to_run(&self) -> Result<CaseSlice<'_>> {
        match self.picked {
            Some(name) => self.cases()?.named(self.grader.problem, name),
            None => Ok(self.cases()?.all()),
        }
    }

    fn with_options<'s>(&self, mut settings: RunSettings<'s>) -> RunSettings<'s> {
        settings.isolate = self.options.isolate;
        settings.keep_going = self.options.keep_going;
        settings.hurries_after_failure = !settings.isolate && !settings.keep_going;
        settings
    }
}

/// Reads the stored cases for their errors and warnings, unless the cache knows that the problem
/// with this `digest` has none.
fn check_stored_cases(problem: &Problem, digest: Option<&str>, observer: Observer) -> Result<()> {
    let key = digest.map(|digest| Key::of("sound cases", &(digest, cache::judge_stamp())));
    if key.and_then(Key::read).is_some() {
        return Ok(());
    }
    let cases = problem.some_cases();
    let warnings = problem.warnings(cases.as_deref().unwrap_or_default());
    if let Some(key) = key.filter(|_| cases.is_ok() && warnings.is_empty()) {
        key.write(&[]);
    }
    for warning in warnings {
        observer(Event::Warning(warning));
    }
    cases.map(drop)
}
