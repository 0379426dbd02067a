//! Explains a failure: reduces its input, gets the submission's own boards, and finds where they
//! leave the reference's. Nothing here can change a verdict, and when unsure it says `unknown`.

mod capture;
mod compare;
mod printed;
mod reduce;
mod shrink;

use crate::model::board::{Board, Frame};
use crate::model::explanation::{BoardSource, Explanation, FramePair};
use crate::model::results::Failure;
use crate::model::source_line::SourceLine;
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::problem::Problem;
use crate::problem::cases::Case;
use crate::runner::{Attempt, Exam, Graded, Pace, Program, RunOptions};
use compare::{Comparison, Game};

/// Nobody could read the rounds of a larger board.
const MAX_CELLS: usize = 2500;

/// An input, its right answer, and how the submission did on it.
pub struct Failing {
    pub input: Input,
    pub expected: Value,
    pub attempt: Attempt,
}

/// Adds an explanation to a result that has a failing case, and returns the input that it is about.
/// `cases` are all of the problem's.
pub fn explain(exam: &Exam, graded: &mut Graded, cases: &[Case], pace: Pace) -> Option<Failing> {
    let (program, (case, attempt)) = (graded.program.as_ref()?, graded.smallest_failure.take()?);
    let expected = attempt.expected.clone().filter(|_| attempt.verdict != Verdict::JudgeError)?;
    let failing = reduce::reduce(exam, program, Failing { input: case.input.clone(), expected, attempt }, pace);
    if failing.input != case.input {
        graded.result.failure =
            Some(Failure { reduced: true, ..exam.failure(program, &case.name, &failing.input, &failing.attempt) });
    }
    let mistakes = exam.problem.mistakes_like(cases, &graded.result.cases).unwrap_or_default();
    graded.result.explanation = Some(Explanation {
        case: case.name,
        input: graded.result.failure.as_ref().map(|failure| failure.input.clone()),
        expected: failing.attempt.expected.clone(),
        actual: failing.attempt.actual.clone(),
        mistakes: mistakes.iter().map(|mistake| mistake.id()).collect(),
        hints: mistakes.iter().map(|mistake| mistake.hint.clone()).collect(),
        ..boards(exam, program, &failing, cases, pace.jobs).unwrap_or_default()
    });
    Some(failing)
}

/// The part of an explanation that is about boards, if the problem has any.
fn boards(exam: &Exam, program: &Program, failing: &Failing, cases: &[Case], jobs: usize) -> Option<Explanation> {
    let (problem, input) = (exam.problem, &failing.input);
    problem.start_board(input).filter(|board| board.cells().count() <= MAX_CELLS)?;
    let without_rounds = |note: String| Some(Explanation { note: Some(note), ..reference_only(problem, input, &[]) });
    let frames = match exam.play(input) {
        Ok((_, frames)) => frames,
        Err(error) => return without_rounds(format!("The rounds cannot be shown or compared: {error}")),
    };
    let game = game(problem, input, &frames)?;
    let mut explanation = reference_only(problem, input, &frames);
    let verdict = failing.attempt.verdict;
    if verdict == Verdict::WrongAnswer
        && let Ok(run) = program.run(input, RunOptions { env: &[("JUDGE_FRAMES", "1")], ..exam.options() })
        && let Some(played) = printed::tidy(exam.frames(&run, input), &game)
    {
        explanation.boards = BoardSource::Printed;
        set_against(&mut explanation, problem, &played, game.compare(&played));
    } else if matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError) || verdict.is_endless() {
        if let Some(reading) = capture::capture(exam, program, failing, &game, cases, jobs) {
            explanation.boards = BoardSource::Captured;
            explanation.variable = Some(reading.variable);
            explanation.lines =
                reading.lines.iter().filter_map(|&number| SourceLine::of(program.source.text(), number)).collect();
            set_against(&mut explanation, problem, &reading.frames, reading.comparison);
        } else if verdict != Verdict::RuntimeError {
            explanation.note = Some(
                "The judge could not follow your board with certainty, so here are the reference's rounds alone."
                    .into(),
            );
        }
    }
    Some(explanation)
}

fn game(problem: &Problem, input: &Input, frames: &[Frame]) -> Option<Game> {
    Some(Game::new(problem.start_board(input)?, problem.board.as_ref()?.stages.len(), frames))
}

/// The reference's rounds, with nothing to set against them yet.
pub fn reference_only(problem: &Problem, input: &Input, frames: &[Frame]) -> Explanation {
    let (Some(rules), Some(game)) = (&problem.board, game(problem, input, frames)) else {
        return Explanation::default();
    };
    let pair = |frame: &Frame| FramePair {
        round: frame.round,
        stage: rules.stages[frame.stage].clone(),
        expected: Some(frame.board.lines()),
        actual: None,
    };
    Explanation {
        start_board: Some(game.start.lines()),
        spaced: game.start.spaced,
        frames: game.frames.iter().map(pair).collect(),
        ..Explanation::default()
    }
}

/// Adds the submission's frames, up to the first that is not the reference's.
fn set_against(explanation: &mut Explanation, problem: &Problem, played: &[Frame], comparison: Comparison) {
    let stages = problem.board.as_ref().map_or(&[][..], |rules| &rules.stages);
    for frame in played.iter().take(comparison.agreed + 1) {
        let (round, stage, actual) = (frame.round, &stages[frame.stage], Some(frame.board.lines()));
        match explanation.frames.iter_mut().find(|pair| pair.round == round && pair.stage == *stage) {
            Some(pair) => pair.actual = actual,
            None => explanation.frames.push(FramePair { round, stage: stage.clone(), expected: None, actual }),
        }
    }
    explanation.finding = comparison.finding;
    explanation.round = comparison.at.map(|(round, _)| round);
    explanation.stage = comparison.at.map(|(_, stage)| stages[stage].clone());
    explanation.expected_board = comparison.expected.as_ref().map(Board::lines);
    explanation.actual_board = comparison.actual.as_ref().map(Board::lines);
}
