//! One file against a list of cases.

use super::attempt::KEPT_WEIGHT;
use super::{Attempt, Built, Exam, Pace, Program, Question};
use crate::language::Source;
use crate::model::error::Result;
use crate::model::results::{CaseResult, FileResult};
use crate::model::value::Value;
use crate::model::verdict::Verdict;
use crate::problem::cases::Case;

pub struct Graded {
    /// Without what only the caller knows: the path, the member, and why this problem.
    pub result: FileResult,
    /// For running again, if it compiled.
    pub program: Option<Program>,
    /// Of the cases that have the file's verdict.
    pub smallest_failure: Option<(Case, Attempt)>,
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

    pub fn rejected(&self, source: &Source, cases: &[Case], message: String) -> Graded {
        self.ungraded(source, cases, Verdict::CompileError, Some(message))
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
        Graded { result, program: None, smallest_failure: None }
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
        graded.result.local_files = program.local_files().cloned();
        Graded { program: Some(program), ..graded }
    }
}

fn skipped(case: &Case) -> CaseResult {
    let expected = case.expected.as_ref().map(|expected| Value::abridged(expected, KEPT_WEIGHT));
    CaseResult { name: case.name.clone(), verdict: Verdict::Skipped, expected, ..CaseResult::default() }
}
