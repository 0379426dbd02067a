//! A failed attempt, with the details that a report shows.

use super::attempt::KEPT_WEIGHT;
use super::{Attempt, Grader};
use crate::execute::{RunOptions, Runner};
use crate::language::BuildMode;
use crate::model::limits::MIB;
use crate::model::results::Failure;
use crate::model::source_line::SourceLine;
use crate::model::types::Linked;
use crate::model::value::Input;
use crate::model::verdict::Verdict;

/// An input on which a file failed.
#[derive(Clone)]
pub struct FailingInput {
    /// The case that it is, or was reduced from.
    pub case: String,
    pub input: Input,
    pub attempt: Attempt,
    pub is_reduced: bool,
}

pub fn describe_failure(grader: &Grader, runner: &Runner, failing: &FailingInput) -> Failure {
    let FailingInput {
        case,
        input,
        attempt,
        is_reduced,
    } = failing;
    let options = RunOptions {
        keep: Some(MIB as usize),
        answer: attempt.expected.as_ref(),
        ..grader.run_options()
    };
    let rerun = |runner: &Runner| {
        let run = runner.run(input, options).ok()?;
        let prints = runner.prints(&run, options);
        Some((run.answer.err(), prints))
    };
    // A host keeps no prints.
    let mut prints = attempt
        .prints
        .clone()
        .or_else(|| Some(rerun(runner)?.1))
        .unwrap_or_default();
    let mut line = attempt.line;
    // The usual build loses the line of a crash, and whatever was still in a buffer.
    if attempt.verdict == Verdict::RuntimeError
        && line.is_none()
        && let Some((Some(failure), unbuffered)) = runner
            .rebuilt(BuildMode::CrashSite)
            .as_ref()
            .and_then(rerun)
    {
        (line, prints) = (failure.line, unbuffered);
    }
    let source_line = |number| SourceLine::of(runner.program.source.text(), number);
    Failure {
        case: case.into(),
        reduced: *is_reduced,
        input: input.abridged(KEPT_WEIGHT),
        expected: attempt.expected.clone(),
        actual: attempt.actual.clone(),
        is_tree: grader
            .problem
            .signature
            .as_ref()
            .is_some_and(|it| it.returns.node() == Some(Linked::Tree)),
        message: attempt.message.clone(),
        line: line.and_then(source_line),
        difference: attempt.difference.clone(),
        printed: Some(prints.text).filter(|text| !text.is_empty()),
        left_out: prints
            .left_out
            .into_iter()
            .filter_map(source_line)
            .collect(),
    }
}
