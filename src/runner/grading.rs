//! One file against a list of cases.

use super::attempt::KEPT_WEIGHT;
use super::compile::Rejection;
use super::{Attempt, Built, Exam, Pace, Program, Question};
use crate::language::{Purpose, Source};
use crate::model::error::Result;
use crate::model::results::{CaseResult, Failure, FileResult};
use crate::model::source_line::SourceLine;
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::problem::cases::Case;

pub struct Graded {
    /// Without what only the caller knows: the path, the member, and why this problem.
    pub result: FileResult,
    /// For running again, if it compiled.
    pub program: Option<Program>,
    /// Of the cases that have the file's verdict.
    pub smallest_failure: Option<(Case, Attempt)>,
    pub(super) compiler_was_stopped: bool,
}

impl Exam<'_> {
    pub fn grade(&self, source: &Source, cases: &[Case], pace: Pace) -> Graded {
        self.grade_build(source, self.build(source), cases, pace)
    }

    pub fn grade_build(&self, source: &Source, build: Result<Built>, cases: &[Case], pace: Pace) -> Graded {
        match build {
            Ok(Ok(program)) => self.grade_program(program, cases, pace),
            Ok(Err(rejection)) => self.rejected(source, cases, rejection),
            Err(error) => self.ungraded(source, cases, Verdict::JudgeError, Some(error.to_string())),
        }
    }

    pub fn rejected(&self, source: &Source, cases: &[Case], rejection: Rejection) -> Graded {
        let graded = self.ungraded(source, cases, Verdict::CompileError, Some(rejection.message));
        Graded { compiler_was_stopped: rejection.was_stopped, ..graded }
    }

    fn ungraded(&self, source: &Source, cases: &[Case], verdict: Verdict, message: Option<String>) -> Graded {
        let result = FileResult {
            problem: self.problem.id.clone(),
            title: self.problem.title.clone(),
            language: source.language.name().into(),
            verdict,
            message,
            total: cases.len(),
            cases: cases.iter().map(skipped).collect(),
            ..FileResult::default()
        };
        Graded { result, program: None, smallest_failure: None, compiler_was_stopped: false }
    }

    pub fn grade_program(&self, program: Program, cases: &[Case], pace: Pace) -> Graded {
        let questions: Vec<Question> =
            cases.iter().map(|case| Question { input: &case.input, expected: case.expected.as_ref() }).collect();
        let is_last = |attempt: &Attempt| {
            attempt.verdict == Verdict::CompileError || (attempt.verdict.is_endless() && !pace.keep_going)
        };
        let attempts = self.attempt_until(&program, &questions, pace, &is_last);
        let first_failure = attempts.iter().find(|attempt| attempt.verdict != Verdict::Accepted);
        let verdict = first_failure.map_or(Verdict::Accepted, |attempt| attempt.verdict);
        let mut graded =
            self.ungraded(&program.source, cases, verdict, first_failure.and_then(|attempt| attempt.message.clone()));
        if verdict == Verdict::CompileError {
            return graded;
        }
        let alike =
            cases.iter().zip(&attempts).filter(|(_, attempt)| first_failure.is_some() && attempt.verdict == verdict);
        if let Some((case, attempt)) = alike.min_by_key(|(case, _)| case.input.weight()) {
            graded.result.failure = Some(self.failure(&program, &case.name, &case.input, attempt));
            graded.smallest_failure = Some((case.clone(), attempt.clone()));
        }
        for (case, attempt) in graded.result.cases.iter_mut().zip(attempts) {
            let Attempt { verdict, expected, actual, cpu_ms, memory_kib, .. } = attempt;
            *case = CaseResult { name: std::mem::take(&mut case.name), verdict, expected, actual, cpu_ms, memory_kib };
            graded.result.passed += usize::from(verdict == Verdict::Accepted);
        }
        Graded { program: Some(program), ..graded }
    }

    pub fn failure(&self, program: &Program, case: &str, input: &Input, attempt: &Attempt) -> Failure {
        let is_hidden = attempt.verdict == Verdict::RuntimeError && program.source.language.hides_crash_site();
        let line = attempt.line.or_else(|| {
            let run = is_hidden.then(|| program.rebuilt(Purpose::CrashSite))??.run(input, self.options()).ok()?;
            run.answer.err()?.line
        });
        Failure {
            case: case.into(),
            reduced: false,
            input: input.abridged(KEPT_WEIGHT),
            expected: attempt.expected.clone(),
            actual: attempt.actual.clone(),
            message: attempt.message.clone(),
            line: line.and_then(|number| SourceLine::of(program.source.text(), number)),
            difference: attempt.difference.clone(),
        }
    }
}

fn skipped(case: &Case) -> CaseResult {
    let expected = case.expected.as_ref().map(|expected| Value::abridged(expected, KEPT_WEIGHT));
    CaseResult { name: case.name.clone(), verdict: Verdict::Skipped, expected, ..CaseResult::default() }
}
