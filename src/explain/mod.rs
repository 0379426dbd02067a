//! Explains a failure: reduces its input, gets the submission's own boards, and finds where they
//! leave the reference's. Nothing here can change a verdict, and when unsure it says `unknown`.

mod align;
mod calibration;
mod capture;
mod compare;
mod printed;
mod reduce;

use crate::execute::{RunOptions, Runner};
use crate::explain::capture::Solved;
use crate::explain::compare::{Comparison, Playthrough};
use crate::grading::{FailingInput, Grader, KEPT_WEIGHT, frames_of};
use crate::messages::msg;
use crate::model::board::Frame;
use crate::model::explanation::{BoardSource, Explanation, FramePair};
use crate::model::results::CaseResult;
use crate::model::source_line::SourceLine;
use crate::model::value::Input;
use crate::model::verdict::Verdict;
use crate::problem::Problem;
use crate::problem::cases::Case;

pub use reduce::reduce;

/// Nobody could read the rounds of a larger board.
const MAX_CELLS: usize = 2500;

/// `results` are the file's on the cases that it ran, and `cases` all of the problem's.
pub fn explain(
    grader: &Grader,
    runner: &Runner,
    failing: &FailingInput,
    results: &[CaseResult],
    cases: &[Case],
    jobs: usize,
) -> Explanation {
    let mistakes = grader.problem.mistakes_like(cases, results).unwrap_or_default();
    Explanation {
        case: failing.case.clone(),
        input: Some(failing.input.abridged(KEPT_WEIGHT)),
        expected: failing.attempt.expected.clone(),
        actual: failing.attempt.actual.clone(),
        mistakes: mistakes.iter().map(|mistake| mistake.id()).collect(),
        hints: mistakes.iter().map(|mistake| mistake.hint.clone()).collect(),
        ..boards(grader, runner, failing, cases, jobs).unwrap_or_default()
    }
}

/// The part of an explanation that is about boards, if the problem has any.
fn boards(
    grader: &Grader,
    runner: &Runner,
    failing: &FailingInput,
    cases: &[Case],
    jobs: usize,
) -> Option<Explanation> {
    let (problem, FailingInput { input, attempt, .. }) = (grader.problem, failing);
    problem.start_board(input).filter(|board| board.cells().count() <= MAX_CELLS)?;
    let (answer, frames) = match grader.reference.play(input) {
        Ok(played) => played,
        Err(error) => {
            let note = msg!(rounds_unavailable, error = error.message());
            return Some(Explanation { note: Some(note), ..reference_only(problem, input, &[]) });
        }
    };
    let reference = Playthrough::of(problem, input, &frames)?;
    let alone = reference_only(problem, input, &frames);
    if attempt.verdict == Verdict::WrongAnswer
        && let Ok(run) = runner.run(input, RunOptions { env: &[("JUDGE_FRAMES", "1")], ..grader.run_options() })
        && let Some(own) = printed::tidy(frames_of(problem, &run, input), &reference)
    {
        return Some(Explanation {
            boards: BoardSource::Printed,
            ..compared(alone, problem, &own, reference.compare(&own))
        });
    }
    if !(matches!(attempt.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) || attempt.verdict.is_endless()) {
        return Some(alone);
    }
    let Some(capture) = capture::capture(grader, runner, Solved { input, answer, reference }, attempt, cases, jobs)
    else {
        let note = msg!(board_not_followed);
        return Some(Explanation { note: Some(note).filter(|_| attempt.verdict != Verdict::RuntimeError), ..alone });
    };
    Some(Explanation {
        boards: BoardSource::Captured,
        variable: Some(capture.variable),
        lines: capture
            .lines
            .iter()
            .filter_map(|&number| SourceLine::of(runner.program.source.text(), number))
            .collect(),
        ..compared(alone, problem, &capture.frames, capture.comparison)
    })
}

/// The reference's rounds, with nothing to set against them yet.
pub fn reference_only(problem: &Problem, input: &Input, frames: &[Frame]) -> Explanation {
    let (Some(rules), Some(reference)) = (&problem.board, Playthrough::of(problem, input, frames)) else {
        return Explanation::default();
    };
    let pair = |frame: Frame| FramePair {
        round: frame.round,
        stage: rules.stages[frame.stage].clone(),
        expected: Some(frame.board),
        actual: None,
    };
    Explanation {
        spaced: reference.start.spaced,
        start_board: Some(reference.start),
        frames: reference.frames.into_iter().map(pair).collect(),
        ..Explanation::default()
    }
}

/// With the submission's `own` frames, up to the first that is not the reference's.
fn compared(reference: Explanation, problem: &Problem, own: &[Frame], comparison: Comparison) -> Explanation {
    let stages = problem.board.as_ref().map_or(&[][..], |rules| &rules.stages);
    let mut frames = reference.frames;
    for frame in own.iter().take(comparison.agreed + 1) {
        let (round, stage, actual) = (frame.round, &stages[frame.stage], Some(frame.board.clone()));
        match frames.iter_mut().find(|pair| pair.round == round && pair.stage == *stage) {
            Some(pair) => pair.actual = actual,
            None => frames.push(FramePair { round, stage: stage.clone(), expected: None, actual }),
        }
    }
    Explanation {
        finding: comparison.finding,
        round: comparison.at.map(|(round, _)| round),
        stage: comparison.at.map(|(_, stage)| stages[stage].clone()),
        expected_board: comparison.expected,
        actual_board: comparison.actual,
        frames,
        ..reference
    }
}
