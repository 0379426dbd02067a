//! The frames that the reference prints on one input.
//!
//! A game is played in *rounds*, counted from one, and each round has the same *stages*, counted
//! from zero. A *frame* is the board after one stage of one round.

use indexmap::IndexSet;

use crate::messages::Message;
use crate::model::board::{Board, Frame};
use crate::model::explanation::{Basis, Explanation, FramePair};
use crate::model::value::Input;
use crate::problem::Problem;
use crate::trace::history::{RestState, TableHistory};
use crate::trace::rest::OuterLoop;
use crate::trace::table::NumberTable;

/// The reference's boards, with one for every stage of every round.
pub struct Playthrough {
    pub start: Board,
    pub stage_names: Vec<Message>,
    /// The board after each stage, round by round.
    pub boards: Vec<Board>,
}

impl Playthrough {
    /// From the frames that the reference `printed`. A stage without a frame left the board as it
    /// was. `None` if the problem has no `[board]`, or neither `input` nor a frame has its start.
    pub fn of(problem: &Problem, input: &Input, printed: &[Frame]) -> Option<Self> {
        let stage_names = problem.board.as_ref()?.stages.clone();
        let rounds = printed.last().map_or(0, |frame| frame.round);
        let mut printed = printed.iter().peekable();
        let start = match printed.next_if(|frame| frame.round == 0) {
            Some(frame) => frame.board.clone(),
            None => problem.start_board(input)?,
        };
        let mut current = &start;
        let mut boards = Vec::new();
        for round in 1..=rounds {
            for stage in 0..stage_names.len() {
                let is_next = |frame: &&Frame| frame.round == round && frame.stage == stage;
                if let Some(frame) = printed.next_if(is_next) {
                    current = &frame.board;
                }
                boards.push(current.clone());
            }
        }
        Some(Self {
            start,
            stage_names,
            boards,
        })
    }

    /// How many stages each round has.
    pub fn stages(&self) -> usize {
        self.stage_names.len()
    }

    /// How many rounds the reference plays.
    pub fn rounds(&self) -> usize {
        self.boards.len() / self.stages()
    }

    /// The board once `count` frames are over. After the last frame, it stays as it is.
    pub fn after(&self, count: usize) -> &Board {
        let played = &self.boards[..count.min(self.boards.len())];
        played.last().unwrap_or(&self.start)
    }

    /// The frames as a variable's values. A state's `step` counts the frames so far, and its `site`
    /// is its stage. The start has a site of its own.
    pub fn history(&self) -> Option<TableHistory> {
        let mut tables = IndexSet::from([NumberTable::of_board(&self.start)]);
        let mut states = vec![RestState {
            site: self.stages(),
            ..RestState::default()
        }];
        for (index, board) in self.boards.iter().enumerate() {
            states.push(RestState {
                table: tables.insert_full(NumberTable::of_board(board)).0,
                step: index + 1,
                site: index % self.stages(),
                outer_loop: Some(OuterLoop::default()),
                ..RestState::default()
            });
        }
        TableHistory::new(&tables, states)
    }

    /// The frame at `index` of `boards`, or past their end one that has no board.
    pub fn frame(&self, index: usize) -> FramePair {
        let stage = self.stage_names[index % self.stages()].clone();
        let round = index / self.stages() + 1;
        FramePair::new(round, stage, self.boards.get(index).cloned())
    }

    /// The reference's rounds, with no submission's boards beside them.
    pub fn explanation(&self) -> Explanation {
        Explanation {
            basis: Some(Basis::Frames),
            start_board: Some(self.start.clone()),
            frames: Vec::from_iter((0..self.boards.len()).map(|index| self.frame(index))),
            ..Explanation::default()
        }
    }
}
