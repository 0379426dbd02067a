//! Explains a failure: reduces its input, gets the submission's own boards, and finds where they
//! leave the reference's. Nothing here can change a verdict, and when unsure it says `unknown`.

mod compare;
mod printed;

use crate::model::board::{Board, Frame};
use crate::model::explanation::{BoardSource, Explanation, FramePair};
use crate::model::results::Verdict;
use crate::model::value::Input;
use crate::problem::Problem;
use crate::problem::cases::Case;
use crate::runner::{Exam, Graded, RunOptions};
use compare::{Comparison, Game};

pub fn explain(exam: &Exam, graded: &mut Graded, cases: &[Case], _jobs: usize) -> Option<()> {
    let (program, failure) = (graded.program.as_ref()?, graded.result.failure.as_ref()?);
    let case = cases.iter().find(|case| case.name == failure.case && graded.result.verdict != Verdict::JudgeError)?;
    let frames = exam.play(&case.input).ok()?.1;
    let mut explanation = reference_only(exam.problem, &case.input, &frames);
    let game = Game::new(exam.problem.start_board(&case.input)?, exam.problem.board.as_ref()?.stages.len(), &frames);
    let run = program.run(&case.input, RunOptions { env: &[("JUDGE_FRAMES", "1")], ..exam.options() }).ok()?;
    if let Some(played) = printed::tidy(exam.frames(&run, &case.input), &game) {
        explanation.boards = BoardSource::Printed;
        set_against(&mut explanation, exam.problem, &played, game.compare(&played));
    }
    graded.result.explanation = Some(explanation);
    Some(())
}

/// The reference's rounds, with nothing to set against them yet.
pub fn reference_only(problem: &Problem, input: &Input, frames: &[Frame]) -> Explanation {
    let (Some(rules), Some(start)) = (&problem.board, problem.start_board(input)) else {
        return Explanation::default();
    };
    let game = Game::new(start, rules.stages.len(), frames);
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
