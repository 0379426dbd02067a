//! The reference's boards on one input, and the comparison of a submission's frames with them.
//!
//! A game is played in *rounds*, counted from one, and each round has the same *stages*, counted
//! from zero. A *frame* is the board after one stage of one round.
//!
//! If the reference plays the rounds A, B, C, then a submission that plays A, X has *diverged* in
//! round 2. With A, B it has *stopped early*, and with A, B, C, D it plays an *extra round*. This
//! file only finds such a mismatch. Whether it is a mistake is for the caller to judge.

use std::collections::BTreeSet;

use crate::messages::Message;
use crate::model::board::{Board, Frame};
use crate::model::explanation::{
    Basis, Explanation, Finding, FramePair, Mismatch, MismatchKind, MismatchedBoards,
};
use crate::model::value::Input;
use crate::problem::Problem;

/// The reference's boards, with one for every stage of every round.
#[derive(Clone)]
pub struct Playthrough {
    pub start: Board,
    stage_names: Vec<Message>,
    /// The board after each stage, round by round.
    boards: Vec<Board>,
}

/// How far a submission's frames follow a playthrough.
#[derive(Clone)]
pub struct FrameComparison {
    /// The submission's frames, for as long as they are the reference's.
    pub agreed: Vec<Frame>,
    /// `None` if the submission plays exactly the reference's rounds.
    pub mismatch: Option<FrameMismatch>,
}

/// The first frame that the two programs do not share.
#[derive(Clone)]
pub struct FrameMismatch {
    pub kind: MismatchKind,
    pub round: usize,
    pub stage: usize,
    pub expected: Board,
    pub actual: Board,
}

impl Playthrough {
    /// From the frames that the reference `printed`. `None` if the problem has no `[board]`, or
    /// `input` holds none.
    pub fn of(problem: &Problem, input: &Input, printed: &[Frame]) -> Option<Self> {
        let stage_names = problem.board.as_ref()?.stages.clone();
        Some(Self::new(problem.start_board(input)?, stage_names, printed))
    }

    /// A stage for which no frame was printed left the board as it was.
    pub fn new(start: Board, stage_names: Vec<Message>, printed: &[Frame]) -> Self {
        let rounds = printed.last().map_or(0, |frame| frame.round);
        let mut printed = printed.iter().peekable();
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
        Self {
            start,
            stage_names,
            boards,
        }
    }

    /// How many stages each round has.
    pub fn stages(&self) -> usize {
        self.stage_names.len()
    }

    /// How many rounds the reference plays.
    pub fn rounds(&self) -> usize {
        self.boards.len() / self.stages()
    }

    /// The start, and then the board after each stage.
    pub fn all_boards(&self) -> impl Iterator<Item = &Board> {
        [&self.start].into_iter().chain(&self.boards)
    }

    /// Every value that a cell has at some point.
    pub fn cell_values(&self) -> BTreeSet<&str> {
        self.all_boards().flat_map(Board::cells).collect()
    }

    /// The board after one stage, or `None` if the reference does not play that round.
    pub fn board(&self, round: usize, stage: usize) -> Option<&Board> {
        let earlier_rounds = round.checked_sub(1)?;
        self.boards.get(earlier_rounds * self.stages() + stage)
    }

    /// The board once `round` is over. After round 0 it is the start, and after a round that the
    /// reference does not play it is the last board.
    pub fn after(&self, round: usize) -> &Board {
        let board = self.board(round.min(self.rounds()), self.stages() - 1);
        board.unwrap_or(&self.start)
    }

    /// The board with which the reference ends.
    pub fn last_board(&self) -> &Board {
        self.after(self.rounds())
    }

    /// How many more empty cells `board` has than the start.
    pub fn emptied(&self, board: &Board) -> i64 {
        board.empty_cells() as i64 - self.start.empty_cells() as i64
    }

    /// Compares a submission's frames with the reference's. `played` may leave stages out, since
    /// many solutions do two stages in one pass.
    pub fn compare<'a>(&self, played: impl IntoIterator<Item = &'a Frame>) -> FrameComparison {
        let mut agreed = Vec::new();
        for frame in played {
            let (kind, expected) = match self.board(frame.round, frame.stage) {
                Some(board) if *board == frame.board => {
                    agreed.push(frame.clone());
                    continue;
                }
                Some(board) => (MismatchKind::Diverged, board),
                None => (MismatchKind::ExtraRound, self.last_board()),
            };
            let mismatch = Some(FrameMismatch {
                kind,
                round: frame.round,
                stage: frame.stage,
                expected: expected.clone(),
                actual: frame.board.clone(),
            });
            return FrameComparison { agreed, mismatch };
        }
        let mismatch = self.stopping_after(agreed.last().map_or(0, |frame| frame.round));
        FrameComparison { agreed, mismatch }
    }

    /// The mismatch of a submission that plays `rounds` rightly and then stops. `None` if the
    /// reference stops there too.
    fn stopping_after(&self, rounds: usize) -> Option<FrameMismatch> {
        let actual = self.after(rounds);
        let round = rounds + 1;
        // The first stage that changes the board is shown, since an earlier one would set two equal
        // boards side by side.
        let changing = (0..self.stages()).find(|&stage| self.board(round, stage) != Some(actual));
        let stage = changing.unwrap_or(0);
        Some(FrameMismatch {
            kind: MismatchKind::StoppedEarly,
            round,
            stage,
            expected: self.board(round, stage)?.clone(),
            actual: actual.clone(),
        })
    }

    /// The reference's rounds, with no submission's boards beside them.
    pub fn explanation(&self) -> Explanation {
        let mut frames = Vec::new();
        for (boards, round) in self.boards.chunks(self.stages()).zip(1..) {
            for (board, stage) in boards.iter().zip(&self.stage_names) {
                frames.push(FramePair::new(round, stage.clone(), Some(board.clone())));
            }
        }
        Explanation {
            basis: Some(Basis::Frames),
            start_board: Some(self.start.clone()),
            frames,
            ..Explanation::default()
        }
    }

    /// The reference's rounds with the submission's frames beside them, and the finding that
    /// follows. Without a mismatch, the finding is that only the answer is wrong.
    pub fn explain(&self, comparison: FrameComparison) -> Explanation {
        let mut explanation = self.explanation();
        let frames = &mut explanation.frames;
        let index_of = |round: usize, stage: usize| (round - 1) * self.stages() + stage;
        for frame in comparison.agreed {
            frames[index_of(frame.round, frame.stage)].actual = Some(frame.board);
        }
        let Some(mismatch) = comparison.mismatch else {
            explanation.finding = Finding::AnswerOnly;
            return explanation;
        };
        let stage = self.stage_names[mismatch.stage].clone();
        let mut index = index_of(mismatch.round, mismatch.stage);
        if mismatch.kind == MismatchKind::ExtraRound {
            index = frames.len();
            frames.push(FramePair::new(mismatch.round, stage.clone(), None));
        }
        if mismatch.kind != MismatchKind::StoppedEarly {
            frames[index].actual = Some(mismatch.actual.clone());
        }
        explanation.finding = Finding::Mismatch(Box::new(Mismatch {
            kind: mismatch.kind,
            round: mismatch.round,
            stage,
            frame: Some(index),
            boards: Some(MismatchedBoards {
                expected: mismatch.expected,
                actual: mismatch.actual,
            }),
            cell: None,
        }));
        explanation
    }
}
