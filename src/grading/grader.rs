//! One file against a list of cases.

use super::attempt::KEPT_WEIGHT;
use super::{
    Attempt, Checker, FailingInput, Reference, TestInput, Validator, attempt, attempt_until,
};
use crate::build::{BuildError, PendingBuild};
use crate::execute::{RunOptions, RunSettings, Runner};
use crate::language::{BuildMode, Languages, Source, UnmetNeed, unmet_need};
use crate::messages::Message;
use crate::model::error::Error;
use crate::model::limits::MANAGED_STACK_MIB;
use crate::model::results::CaseResult;
use crate::model::strength::Strength;
use crate::model::verdict::Verdict;
use crate::problem::Problem;
use crate::problem::cases::Case;
use crate::problem::checker::CheckerKind;

/// A problem, with its own programs.
pub struct Grader<'a> {
    pub problem: &'a Problem,
    pub languages: Languages,
    pub reference: Reference<'a>,
    pub checker: Checker<'a>,
    pub validator: Validator<'a>,
}

/// How a file did.
pub struct Graded {
    /// That of its first failing case.
    pub verdict: Verdict,
    pub message: Option<Message>,
    pub cases: Vec<CaseResult>,
    /// For running it again, if it compiled.
    pub runner: Option<Runner>,
    /// Of the cases that have the file's verdict.
    pub smallest_failure: Option<FailingInput>,
    /// What a pass on these cases rests on. `None` for inputs that are no cases of the problem's.
    pub strength: Option<Strength>,
    /// Whether it needs something that the judge cannot use, wherever it runs.
    pub is_unsupported: bool,
}

impl<'a> Grader<'a> {
    pub fn new(problem: &'a Problem, languages: Languages) -> Self {
        Self {
            problem,
            languages,
            reference: Reference::new(problem, languages),
            checker: Checker::new(problem, languages),
            validator: Validator::new(problem, languages),
        }
    }

    pub fn run_options(&self) -> RunOptions<'static> {
        run_options(self.problem)
    }

    /// Starts on a submission's build, under the problem's limits.
    pub fn start_build(
        &self,
        source: &Source,
        uses_cache: bool,
    ) -> Result<PendingBuild, BuildError> {
        let limits = self.problem.limits_for(source.runtime.name);
        PendingBuild::new(
            source,
            self.problem.signature.as_ref(),
            limits,
            *self.problem.rules(),
            BuildMode::Verdict,
            uses_cache,
        )
    }

    /// Finishes a submission's build, and runs it on some of the problem's cases.
    pub fn grade(
        &self,
        build: Result<PendingBuild, BuildError>,
        cases: &[Case],
        settings: RunSettings,
    ) -> Graded {
        let graded = match build {
            Ok(build) => self.finish_and_grade(build, cases, settings),
            Err(error) => Graded::unbuilt(error, cases),
        };
        Graded {
            strength: Some(self.problem.strength(cases)),
            ..graded
        }
    }

    fn finish_and_grade(
        &self,
        build: PendingBuild,
        cases: &[Case],
        settings: RunSettings,
    ) -> Graded {
        let source = build.source().clone();
        match build.finish() {
            Ok(program) => self.grade_built(Runner::new(program), cases, settings),
            Err(BuildError::Rejected(errors)) => self
                .excused(&source, Verdict::CompileError, Some(&errors), cases)
                .unwrap_or_else(|| Graded::unbuilt(BuildError::Rejected(errors), cases)),
            Err(error) => Graded::unbuilt(error, cases),
        }
    }

    /// A judge error in place of a failure that is for want of something on this machine.
    fn excused(
        &self,
        source: &Source,
        verdict: Verdict,
        words: Option<&Message>,
        cases: &[Case],
    ) -> Option<Graded> {
        let words = words.map(Message::english).unwrap_or_default();
        let UnmetNeed {
            error,
            can_be_installed,
        } = unmet_need(source, self.problem.rules(), verdict, &words)?;
        Some(Graded {
            is_unsupported: !can_be_installed,
            ..Graded::unbuilt(error.into(), cases)
        })
    }

    pub fn grade_built(&self, runner: Runner, cases: &[Case], settings: RunSettings) -> Graded {
        let tests: Vec<_> = cases
            .iter()
            .map(|case| TestInput {
                input: &case.input,
                expected: case.expected.as_ref(),
            })
            .collect();
        let is_last = |attempt: &Attempt| {
            let is_costly = attempt.verdict.skips_the_rest() || self.filled_a_large_stack(attempt);
            attempt.verdict == Verdict::CompileError || (is_costly && !settings.keep_going)
        };
        let attempts = attempt_until(self, &runner, &tests, settings, &is_last);
        let first_failure = attempts
            .iter()
            .find(|attempt| attempt.verdict != Verdict::Accepted);
        let verdict = first_failure.map_or(Verdict::Accepted, |attempt| attempt.verdict);
        let message = first_failure.and_then(|attempt| attempt.message.clone());
        // The driver found no function that it could call.
        if verdict == Verdict::CompileError {
            return Graded::unbuilt(BuildError::Rejected(message.unwrap_or_default()), cases);
        }
        if let Some(excused) =
            self.excused(&runner.program.source, verdict, message.as_ref(), cases)
        {
            return excused;
        }
        let alike = cases
            .iter()
            .zip(&attempts)
            .filter(|(_, attempt)| first_failure.is_some() && attempt.verdict == verdict);
        let smallest_failure =
            alike
                .min_by_key(|(case, _)| case.input.weight())
                .map(|(case, attempt)| FailingInput {
                    case: case.name.clone(),
                    input: case.input.clone(),
                    attempt: self.with_message(&runner, case, attempt),
                    is_reduced: false,
                });
        let mut attempts = attempts.into_iter();
        let cases = cases
            .iter()
            .map(|case| case_result(case, attempts.next()))
            .collect();
        Graded {
            verdict,
            message,
            cases,
            runner: Some(runner),
            smallest_failure,
            strength: None,
            is_unsupported: false,
        }
    }

    /// Overflowing a site's stack for the JVM takes about as long as filling the memory does.
    fn filled_a_large_stack(&self, attempt: &Attempt) -> bool {
        let says_so = |words: &Message| words.english().contains("java.lang.StackOverflowError");
        self.problem.rules().jvm_stack > MANAGED_STACK_MIB
            && attempt.message.as_ref().is_some_and(says_so)
    }

    /// A host says only where a case crashed.
    fn with_message(&self, runner: &Runner, case: &Case, found: &Attempt) -> Attempt {
        let lacks_one = found.verdict == Verdict::RuntimeError && found.message.is_none();
        match case
            .expected
            .as_ref()
            .or(found.expected.as_ref())
            .filter(|_| lacks_one)
        {
            Some(expected) => attempt::attempt(self, runner, &case.input, expected),
            None => found.clone(),
        }
    }

    /// Adds the cases of these `names`, which are only made if the file is to run on them.
    pub fn grade_further<'n>(
        &self,
        mut graded: Graded,
        names: impl Iterator<Item = &'n str>,
        make: impl FnOnce() -> Result<Vec<Case>, Error>,
        settings: RunSettings,
    ) -> Graded {
        let ends_the_run =
            |case: &CaseResult| case.verdict.skips_the_rest() || case.verdict == Verdict::Skipped;
        let has_stopped = !settings.keep_going && graded.cases.iter().any(ends_the_run);
        let unrun = |verdict| {
            names.map(move |name| CaseResult {
                name: name.into(),
                verdict,
                ..CaseResult::default()
            })
        };
        let Some(runner) = graded.runner.take_if(|_| !has_stopped) else {
            graded.cases.extend(unrun(Verdict::Skipped));
            return graded;
        };
        let mut further = match make() {
            Ok(cases) => self.grade_built(runner, &cases, settings),
            Err(error) => Graded {
                cases: unrun(Verdict::JudgeError).collect(),
                runner: Some(runner),
                ..Graded::unbuilt(error.into(), &[])
            },
        };
        graded.cases.append(&mut further.cases);
        match graded.verdict {
            Verdict::Accepted => Graded {
                cases: graded.cases,
                strength: graded.strength,
                ..further
            },
            _ => Graded {
                runner: further.runner,
                ..graded
            },
        }
    }
}

impl Graded {
    pub fn unbuilt(error: BuildError, cases: &[Case]) -> Self {
        let (verdict, message) = match error {
            BuildError::Rejected(message) => (Verdict::CompileError, message),
            BuildError::Failed(error) => (Verdict::JudgeError, error.message()),
        };
        let cases = cases.iter().map(|case| case_result(case, None)).collect();
        Self {
            verdict,
            message: Some(message),
            cases,
            runner: None,
            smallest_failure: None,
            strength: None,
            is_unsupported: false,
        }
    }

    pub fn failed_cases(&self) -> impl Iterator<Item = &CaseResult> {
        self.cases.iter().filter(|case| case.verdict.is_failure())
    }
}

pub fn run_options(problem: &Problem) -> RunOptions<'static> {
    let is_verbatim = problem.checker.kind() == CheckerKind::Exact;
    RunOptions {
        has_frames: problem.board.is_some(),
        is_verbatim,
        ..RunOptions::default()
    }
}

/// A case without an attempt was skipped.
fn case_result(case: &Case, attempt: Option<Attempt>) -> CaseResult {
    let expected = || {
        case.expected
            .as_ref()
            .map(|expected| expected.abridged(KEPT_WEIGHT))
    };
    let Attempt {
        verdict,
        expected,
        actual,
        cpu_ms,
        memory_kib,
        ..
    } = attempt.unwrap_or_else(|| Attempt {
        verdict: Verdict::Skipped,
        expected: expected(),
        ..Attempt::default()
    });
    let [expected, actual] = [expected, actual].map(|answer| answer.map(Into::into));
    CaseResult {
        name: case.name.as_str().into(),
        verdict,
        expected,
        actual,
        cpu_ms,
        memory_kib,
    }
}
