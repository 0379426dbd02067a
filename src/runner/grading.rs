//! One file against a list of cases.

use super::batch::{self, Pace};
use super::exam::KEPT_WEIGHT;
use super::{Attempt, Exam, Program};
use crate::language::{Purpose, Source};
use crate::model::results::{CaseResult, Failure, FileResult, SourceLine, Verdict};
use crate::model::value::{Input, Value};
use crate::problem::cases::Case;

pub struct Graded {
    /// Without what only the caller knows: the path, the member, and why this problem.
    pub result: FileResult,
    /// For running again, if it compiled.
    pub program: Option<Program>,
}

impl Exam<'_> {
    pub fn grade(&self, source: &Source, cases: &[Case], pace: Pace) -> Graded {
        let unjudged = FileResult {
            problem: self.problem.id.clone(),
            title: self.problem.title.clone(),
            language: source.language.name().into(),
            total: cases.len(),
            cases: cases.iter().map(skipped).collect(),
            ..FileResult::default()
        };
        let stopped = |verdict, message| Graded {
            result: FileResult { verdict, message: Some(message), ..unjudged.clone() },
            program: None,
        };
        let program = match self.build(source) {
            Ok(Ok(program)) => program,
            Ok(Err(errors)) => return stopped(Verdict::CompileError, errors),
            Err(error) => return stopped(Verdict::JudgeError, error.to_string()),
        };
        let attempts = self.attempt_all(&program, cases, pace);
        let first_failure = attempts.iter().find(|attempt| attempt.verdict != Verdict::Accepted);
        let verdict = first_failure.map_or(Verdict::Accepted, |attempt| attempt.verdict);
        let message = first_failure.and_then(|attempt| attempt.message.clone());
        if verdict == Verdict::CompileError {
            return stopped(verdict, message.unwrap_or_default());
        }
        let alike =
            cases.iter().zip(&attempts).filter(|(_, attempt)| first_failure.is_some() && attempt.verdict == verdict);
        let failure = alike
            .min_by_key(|(case, _)| case.input.weight())
            .map(|(case, attempt)| self.failure(&program, &case.name, &case.input, attempt));
        let mut result = FileResult { verdict, message, failure, ..unjudged };
        for (case, attempt) in result.cases.iter_mut().zip(attempts) {
            let Attempt { verdict, expected, actual, cpu_ms, memory_kib, .. } = attempt;
            *case = CaseResult { name: std::mem::take(&mut case.name), verdict, expected, actual, cpu_ms, memory_kib };
            result.passed += usize::from(verdict == Verdict::Accepted);
        }
        Graded { result, program: Some(program) }
    }

    /// Up to the case after which the rest are skipped.
    pub fn attempt_all(&self, program: &Program, cases: &[Case], pace: Pace) -> Vec<Attempt> {
        let attempt = |case: &Case| {
            let attempt = match &case.expected {
                Some(expected) => self.attempt(program, &case.input, expected),
                None => self
                    .solve(&case.input)
                    .map_or_else(Attempt::from, |expected| self.attempt(program, &case.input, &expected)),
            };
            (pace.tick)();
            attempt
        };
        let is_last = |attempt: &Attempt| {
            attempt.verdict == Verdict::CompileError || (attempt.verdict.is_endless() && !pace.keep_going)
        };
        batch::until(cases, pace.jobs, attempt, is_last)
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
