//! Sets a submission's frames, printed or captured, against the reference's.

use std::collections::BTreeSet;

use crate::model::board::{Board, Frame};
use crate::model::explanation::Finding;
use crate::model::value::Input;
use crate::problem::Problem;

/// The reference's boards, with a frame for every stage of every round.
#[derive(Clone)]
pub struct Playthrough {
    pub start: Board,
    pub stages: usize,
    pub frames: Vec<Frame>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub finding: Finding,
    /// The round and stage of the first frame that is not shared.
    pub at: Option<(usize, usize)>,
    pub expected: Option<Board>,
    pub actual: Option<Board>,
    /// How many of the submission's frames agree.
    pub agreed: usize,
}

impl Playthrough {
    /// `None` for a problem without boards.
    pub fn of(problem: &Problem, input: &Input, frames: &[Frame]) -> Option<Self> {
        Some(Self::new(
            problem.start_board(input)?,
            problem.board.as_ref()?.stages.len(),
            frames,
        ))
    }

    /// A stage that printed no frame left the board as it was.
    pub fn new(start: Board, stages: usize, printed: &[Frame]) -> Self {
        let mut frames: Vec<Frame> = Vec::new();
        let mut printed = printed.iter().peekable();
        for round in 1..=printed.clone().last().map_or(0, |frame| frame.round) {
            for stage in 0..stages {
                let own = printed.next_if(|frame| (frame.round, frame.stage) == (round, stage));
                let board = own
                    .or(frames.last())
                    .map_or(&start, |frame| &frame.board)
                    .clone();
                frames.push(Frame {
                    round,
                    stage,
                    board,
                });
            }
        }
        Self {
            start,
            stages,
            frames,
        }
    }

    /// Every value that a cell has at some point.
    pub fn cells(&self) -> BTreeSet<&str> {
        self.frames
            .iter()
            .map(|frame| &frame.board)
            .chain([&self.start])
            .flat_map(Board::cells)
            .collect()
    }

    pub fn rounds(&self) -> usize {
        self.frames.len() / self.stages
    }

    pub fn board(&self, round: usize, stage: usize) -> Option<&Board> {
        self.frames
            .get(round.checked_sub(1)? * self.stages + stage)
            .map(|frame| &frame.board)
    }

    /// The board once `round` is over, or the last if there are fewer rounds.
    pub fn after(&self, round: usize) -> &Board {
        self.board(round.min(self.rounds()), self.stages - 1)
            .unwrap_or(&self.start)
    }

    /// How many more empty cells `board` has than the start.
    pub fn emptied(&self, board: &Board) -> i64 {
        board.empty_cells() as i64 - self.start.empty_cells() as i64
    }

    /// `played` may leave stages out, since many solutions do two in one pass.
    pub fn compare(&self, played: &[Frame]) -> Comparison {
        let shared = played
            .iter()
            .map_while(|frame| self.board(frame.round, frame.stage));
        let agreed = shared
            .zip(played)
            .take_while(|(board, frame)| **board == frame.board)
            .count();
        let rounds = played.last().map_or(0, |frame| frame.round);
        let (finding, at, actual) = match played.get(agreed) {
            Some(frame) if frame.round <= self.rounds() => {
                (Finding::Diverged, (frame.round, frame.stage), &frame.board)
            }
            Some(frame) => (
                Finding::ExtraRound,
                (frame.round, frame.stage),
                &frame.board,
            ),
            None if rounds < self.rounds() => {
                // A stage that changes nothing would set two equal boards side by side.
                let stage = (0..self.stages)
                    .find(|&stage| self.board(rounds + 1, stage) != Some(self.after(rounds)));
                (
                    Finding::StoppedEarly,
                    (rounds + 1, stage.unwrap_or(0)),
                    self.after(rounds),
                )
            }
            None => {
                return Comparison {
                    finding: Finding::AnswerOnly,
                    at: None,
                    expected: None,
                    actual: None,
                    agreed,
                };
            }
        };
        let expected = self.board(at.0, at.1).unwrap_or(self.after(at.0));
        Comparison {
            finding,
            at: Some(at),
            expected: Some(expected.clone()),
            actual: Some(actual.clone()),
            agreed,
        }
    }
}
