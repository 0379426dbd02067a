//! Draws a pairing's boards for a report.
//!
//! Against a reference's variable, the right boards are drawn in the submission's own places and
//! values. A learner who marks "not reached" with -1 thus sees -1 in the expected board too. Against
//! frames, the submission's boards are drawn as the frames are, with `.` for its empty cells.

use super::FAILING;
use super::inputs::ProbedInput;
use super::pairing::{BoardPairing, RunComparison};
use super::parting::Parting;
use super::playthrough::Playthrough;
use super::tables::{RunOverlay, SharedCells};
use crate::explain::replay::{self, SeenBoard};
use crate::language::Outline;
use crate::messages::msg;
use crate::model::board::Board;
use crate::model::explanation::{
    Basis, CellPart, Explanation, Finding, FramePair, MismatchKind, Scalars, WrongCell,
};
use crate::trace::history::TracedVariable;
use crate::trace::part::Part;
use crate::trace::record::RunTrace;
use crate::trace::scalars;
use crate::trace::shape::InputShape;
use crate::trace::table::CellValue;

/// How many agreeing boards a result keeps before the wrong one. This bounds the size of the JSON.
const MAX_EARLIER_BOARDS: usize = 30;

/// The submission's run whose boards are drawn.
#[derive(Clone, Copy)]
pub struct DrawnRun<'a> {
    pub input: &'a ProbedInput<'a>,
    pub trace: &'a RunTrace,
    pub outline: &'a Outline,
}

/// The boards up to a `parting` in `run`.
pub fn mismatch(parting: &Parting, is_blamed: bool, run: DrawnRun) -> Explanation {
    let comparison = parting.comparison;
    let painter = Painter::of(&parting.support.pairing, comparison, run);
    let mut explanation = painter.agreed_steps();
    let expected = painter.expected(parting.expected.state.table, &parting.expected.cells);
    let actual = painter.board(&parting.actual.cells);
    let index = match painter.rounds {
        Some(playthrough) if parting.kind == MismatchKind::ExtraRound => {
            let stage = parting.extra_stage.unwrap_or(playthrough.stages() - 1);
            explanation
                .frames
                .push(playthrough.frame(playthrough.boards.len() + stage));
            explanation.frames.len() - 1
        }
        Some(_) => {
            let index = parting.expected.state.step.saturating_sub(1);
            painter.mark_held_frames(&mut explanation.frames[..index], comparison.agreed);
            index
        }
        None => {
            let takes_the_step = parting.kind != MismatchKind::ExtraRound;
            let board = takes_the_step.then(|| expected.clone());
            explanation
                .frames
                .push(painter.frame_with_scalars(comparison.agreed, board));
            explanation.frames.len() - 1
        }
    };
    let stopped_at = match parting.kind {
        MismatchKind::StoppedEarly => actual,
        _ => {
            explanation.frames[index].actual = Some(actual);
            expected
        }
    };
    let mut explanation = explanation.parting_at(index, &stopped_at, is_blamed);
    if let Finding::Mismatch(mismatch) = &mut explanation.finding {
        mismatch.cell = wrong_cell(parting).filter(|_| run.input.playthrough.is_none());
    }
    explanation
}

/// The boards of the failing run, all of which agree.
pub fn agreement(pairing: &BoardPairing, run: DrawnRun) -> Explanation {
    let Some(comparison) = &pairing.runs[FAILING] else {
        return Explanation::default();
    };
    Explanation {
        finding: Finding::AnswerOnly,
        ..Painter::of(pairing, comparison, run).agreed_steps()
    }
}

/// Both programs' boards in the failing run, with no finding. If they agree, they are drawn once.
pub fn side_by_side(pairing: &BoardPairing, run: DrawnRun) -> Explanation {
    let Some(comparison) = &pairing.runs[FAILING] else {
        return Explanation::default();
    };
    let mut painter = Painter::of(pairing, comparison, run);
    if comparison.agreed > 0 && !comparison.differs {
        return painter.agreed_steps();
    }
    painter.rounds = run.input.playthrough.as_ref();
    let mut explanation = painter.start();
    if painter.rounds.is_none() {
        let steps = comparison
            .expected
            .iter()
            .take(MAX_EARLIER_BOARDS)
            .enumerate();
        let draw = |cells| Some(painter.board(cells));
        explanation.frames = steps
            .map(|(index, held)| painter.frame(index, draw(&held.cells)))
            .collect();
        // A reference may spend its first changes on setting up the board that the file starts with.
        let tables = comparison.tables;
        if !tables.their_tables.contains(&tables.own_tables[0]) {
            explanation.start_board = draw(&tables.their_tables[0]);
        }
    }
    explanation
}

/// For `judge show`: the boards of the references' variable that is most like a board, in the first
/// run, whose input has `shape`. `None` if no such variable ever changes.
pub fn reference_alone(references: &[TracedVariable], shape: &InputShape) -> Option<Explanation> {
    let main = replay::main_board(references, shape).filter(|main| main.variable.ever_changes())?;
    let mut explanation = Explanation {
        basis: Some(Basis::Reference),
        ..Explanation::default()
    };
    for (changes, seen) in replay::abridged(main.boards()) {
        if changes == 0 {
            explanation.start_board = Some(seen.board);
        } else {
            let frame = FramePair::new(changes, msg!(stage_step), Some(seen.board));
            explanation.frames.push(frame);
        }
    }
    Some(explanation)
}

/// `None` if the two boards are the same.
fn wrong_cell(parting: &Parting) -> Option<WrongCell> {
    let notation = parting.comparison.tables.own.start();
    let cell = *parting.wrong_cells().first()?;
    Some(WrongCell {
        index: parting.subscripts(cell),
        part: match &parting.overlay().own.part {
            Part::Field(name) => Some(CellPart::Field(name.clone())),
            Part::Length => Some(CellPart::Length),
            _ => None,
        },
        expected: notation.spell(parting.expected.cells[cell]),
        actual: notation.spell(parting.actual.cells[cell]),
    })
}

/// Draws the boards of one run of a pairing.
struct Painter<'a> {
    pairing: &'a BoardPairing<'a>,
    comparison: &'a RunComparison<'a>,
    run: DrawnRun<'a>,
    /// A few of the program's numbers, such as a position, at the start and after each of the
    /// submission's steps. A finished table has no step.
    scalars: Vec<Scalars>,
    /// The reference's frames, if it prints any and they are compared round by round.
    rounds: Option<&'a Playthrough>,
}

impl<'a> Painter<'a> {
    fn of(pairing: &'a BoardPairing, comparison: &'a RunComparison, run: DrawnRun<'a>) -> Self {
        let history = comparison.tables.own;
        // The start is included so that a number which changes only in the first step counts as moving.
        let mut moments = vec![history.states[0].step];
        let mut rounds = None;
        if pairing.has_steps {
            let steps = comparison.actual.iter();
            moments.extend(steps.map(|held| history.first_seen(&held.state)));
            rounds = run.input.playthrough.as_ref();
        }
        Self {
            pairing,
            comparison,
            run,
            scalars: scalars::moving(run.trace, run.outline, &moments),
            rounds,
        }
    }

    /// The start and the submission's replay, and all of the reference's frames if it prints any.
    fn start(&self) -> Explanation {
        let tables = self.comparison.tables;
        let history = tables.own;
        let mut states = vec![history.states[0]];
        if self.pairing.has_steps {
            states.extend(self.comparison.actual.iter().map(|held| held.state));
        } else {
            states.extend(&history.states);
        }
        states.push(*history.last_state());
        let mut boards = Vec::new();
        for state in states {
            boards.push(SeenBoard {
                step: history.first_seen(&state),
                board: self.board(&tables.own_tables[state.table]),
            });
        }
        boards.dedup_by(|new, old| new.board == old.board);
        let mut explanation = self
            .rounds
            .map(Playthrough::explanation)
            .unwrap_or_default();
        let id = &self.pairing.overlay.own.id;
        explanation.own_boards = replay::captured(id, boards, self.run.trace, self.run.outline);
        if self.rounds.is_none() {
            explanation.start_board = Some(self.board(&tables.own_tables[0]));
            explanation.basis = Some(if self.pairing.has_steps {
                Basis::Reference
            } else {
                Basis::CompleteTable
            });
        }
        explanation
    }

    /// The same, with the steps that agree.
    fn agreed_steps(&self) -> Explanation {
        let mut explanation = self.start();
        let agreed = self.comparison.agreed;
        if self.rounds.is_some() {
            for index in 0..agreed {
                self.mark_held_frames(&mut explanation.frames, index);
            }
            return explanation;
        }
        for index in agreed.saturating_sub(MAX_EARLIER_BOARDS)..agreed {
            let board = self.board(&self.comparison.actual[index].cells);
            explanation.frames.push(FramePair {
                actual: Some(board.clone()),
                ..self.frame_with_scalars(index, Some(board))
            });
        }
        explanation
    }

    /// Sets the submission's board beside each of `frames` that it holds during the step `index`.
    fn mark_held_frames(&self, frames: &mut [FramePair], index: usize) {
        let step = self.comparison.step(index);
        for theirs in &step.theirs {
            if step.own.iter().any(|own| own.cells == theirs.cells)
                && let Some(frame) = frames.get_mut(theirs.state.step - 1)
            {
                frame.actual = frame.expected.clone();
            }
        }
    }

    /// The frame of a step of a reference's variable.
    fn frame(&self, index: usize, expected: Option<Board>) -> FramePair {
        let stage = if self.pairing.has_steps {
            msg!(stage_step)
        } else {
            msg!(stage_complete)
        };
        FramePair::new(index + 1, stage, expected)
    }

    /// The same, with the program's numbers after that step.
    fn frame_with_scalars(&self, index: usize, expected: Option<Board>) -> FramePair {
        FramePair {
            scalars: self.scalars.get(index + 1).cloned().unwrap_or_default(),
            ..self.frame(index, expected)
        }
    }

    /// The reference's board whose index among its tables is `table`, and whose cells are `cells`.
    fn expected(&self, table: usize, cells: &SharedCells) -> Board {
        let RunOverlay { theirs, area, .. } = self.comparison.tables;
        match self.pairing.overlay.theirs.stages {
            Some(_) => self.as_frame(theirs.tables[table].cells_in(area)),
            None => self.board(cells),
        }
    }

    /// Draws `cells`, which are in the submission's values. On frames, a file's marker may also be
    /// one of the input's letters, and is then drawn as that letter.
    fn board(&self, cells: &SharedCells) -> Board {
        let tables = self.comparison.tables;
        if !self.pairing.overlay.has_frames() {
            return tables.own.start().draw(&tables.area, cells.iter().copied());
        }
        let values = &self.pairing.overlay.values;
        let marker = values.translate(None);
        let mut letters = tables.theirs.start().cells_in(&tables.area).flatten();
        let is_letter = letters.any(|letter| values.translate(Some(letter)) == marker);
        let as_reference = |cell: &CellValue| match *cell {
            own if own == marker && !is_letter => None,
            own => own.map(|value| value.saturating_sub(values.offset)),
        };
        self.as_frame(cells.iter().map(as_reference))
    }

    fn as_frame(&self, cells: impl Iterator<Item = CellValue>) -> Board {
        let RunOverlay { theirs, area, .. } = self.comparison.tables;
        let notation = theirs.start();
        Board {
            spaced: !notation.is_text,
            ..notation.draw(area, cells)
        }
    }
}
