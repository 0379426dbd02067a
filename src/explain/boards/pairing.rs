//! Lists the guesses that a variable of the submission holds the same boards as one of a reference.
//!
//! A *pairing* is one such guess in full: "the submission's `map` at line 20 is the reference's `a`
//! at its line 31, transposed, with the same values". It adds a *checkpoint* of each program to an
//! overlay. A *step* is one change of the board at a checkpoint, and may be many writes.
//!
//! If the reference goes from the start to A, B, C and the submission to A, X, then one board has
//! `agreed`, and the run `differs`.

use std::rc::Rc;

use super::checkpoint::{Checkpoint, Checkpoints, CheckpointsByVariable};
use super::overlay::Overlay;
use super::tables::{RunOverlay, SharedCells};
use crate::trace::history::RestState;

/// A guess that two checkpoints hold the same boards, and what each run shows under that guess.
pub struct BoardPairing<'a> {
    pub overlay: &'a Overlay<'a>,
    pub checkpoint: Checkpoint,
    pub their_checkpoint: Checkpoint,
    /// Whether the reference's checkpoint gives a board for each round, and not one finished table.
    pub has_steps: bool,
    /// Whether the submission's does.
    pub has_own_steps: bool,
    /// One for each of the overlay's runs.
    pub runs: Vec<Option<RunComparison<'a>>>,
}

/// A board, and when its program held it.
#[derive(Clone)]
pub struct HeldBoard {
    pub state: RestState,
    pub cells: SharedCells,
}

impl HeldBoard {
    /// The board of `state`, which points into `tables`.
    pub fn of(state: RestState, tables: &[SharedCells]) -> Self {
        let cells = tables[state.table].clone();
        Self { state, cells }
    }
}

/// Two sequences of boards, and how far they agree.
pub struct RunComparison<'a> {
    pub tables: &'a RunOverlay<'a>,
    /// The reference's board after each step.
    pub expected: Rc<[HeldBoard]>,
    /// The submission's board after each step.
    pub actual: Rc<[HeldBoard]>,
    /// How many boards agree, from the first on.
    pub agreed: usize,
    /// Whether the sequences differ after that. A sequence that is shorter only because its trace
    /// broke off does not differ.
    pub differs: bool,
}

/// One program's boards at one checkpoint, in each run that the overlay has.
struct CheckpointBoards {
    checkpoint: Checkpoint,
    repeats: bool,
    runs: Vec<Option<Rc<[HeldBoard]>>>,
}

/// The pairings of an overlay that are worth weighing.
pub fn pairings<'a>(
    overlay: &'a Overlay,
    checkpoints: &mut CheckpointsByVariable,
) -> Vec<BoardPairing<'a>> {
    let shares_a_board = overlay.runs.iter().flatten().any(|run| {
        let mut tables = run.own_tables.iter();
        tables.any(|table| *table != run.own_tables[0] && run.their_tables.contains(table))
    });
    // A file that is wrong on every case has no board that agrees. Its pairing can still be
    // believed, if the variables start alike.
    let starts_alike = overlay.starts_alike();
    if !shares_a_board && !starts_alike {
        return Vec::new();
    }
    let own = boards_at(overlay, checkpoints.of(overlay.own), own_steps);
    let theirs = boards_at(
        overlay,
        checkpoints.of(overlay.theirs),
        |run, checkpoint| {
            let boards = held(checkpoint.changes(run.theirs), &run.their_tables);
            // A round of frames counts even if the file's marker hides what it changes.
            match overlay.theirs.stages {
                Some(_) => boards.into(),
                None => without_repeats(boards, &run.own_tables[0]),
            }
        },
    );
    let mut pairings = Vec::new();
    for own in own {
        for theirs in &theirs {
            let mut runs = Vec::new();
            for ((tables, actual), expected) in overlay.runs.iter().zip(&own.runs).zip(&theirs.runs)
            {
                let all = tables.as_ref().zip(expected.clone()).zip(actual.clone());
                runs.push(all.map(|((tables, expected), actual)| {
                    RunComparison::of(tables, expected, actual)
                }));
            }
            // A finished table equals the first of several steps on a run of one step. It is set
            // against those steps only if it is also the first of several, as when a loop is missing.
            let mut compared = runs.iter().flatten();
            let is_plausible = if own.repeats == theirs.repeats {
                starts_alike || compared.any(|run| run.agreed > 0)
            } else {
                theirs.repeats
                    && (!overlay.own.ever_changes()
                        || compared.any(|run| run.agreed > 0 && run.differs))
            };
            if is_plausible {
                pairings.push(BoardPairing {
                    overlay,
                    checkpoint: own.checkpoint,
                    their_checkpoint: theirs.checkpoint,
                    has_steps: theirs.repeats,
                    has_own_steps: own.repeats,
                    runs,
                });
            }
        }
    }
    pairings
}

/// The boards that `steps` finds in each run, at each of one program's `checkpoints`.
fn boards_at(
    overlay: &Overlay,
    checkpoints: &Checkpoints,
    steps: impl Fn(&RunOverlay, Checkpoint) -> Rc<[HeldBoard]>,
) -> Vec<CheckpointBoards> {
    let mut boards = Vec::new();
    for &(checkpoint, repeats) in checkpoints {
        let in_run = |run: &Option<RunOverlay>| Some(steps(run.as_ref()?, checkpoint));
        boards.push(CheckpointBoards {
            checkpoint,
            repeats,
            runs: overlay.runs.iter().map(in_run).collect(),
        });
    }
    boards
}

fn own_steps(run: &RunOverlay, checkpoint: Checkpoint) -> Rc<[HeldBoard]> {
    let boards = held(checkpoint.changes(run.own), &run.own_tables);
    without_repeats(boards, &run.own_tables[0])
}

/// The board of each of `states`, which point into `tables`.
pub fn held(states: impl IntoIterator<Item = RestState>, tables: &[SharedCells]) -> Vec<HeldBoard> {
    let with_cells = |state| HeldBoard::of(state, tables);
    states.into_iter().map(with_cells).collect()
}

/// Cutting and translating may make two boards in a row the same.
fn without_repeats(mut boards: Vec<HeldBoard>, start: &SharedCells) -> Rc<[HeldBoard]> {
    boards.dedup_by(|new, old| new.cells == old.cells);
    let is_start = boards.first().is_some_and(|first| first.cells == *start);
    boards.split_off(is_start.into()).into()
}

impl<'a> RunComparison<'a> {
    fn of(tables: &'a RunOverlay, expected: Rc<[HeldBoard]>, actual: Rc<[HeldBoard]>) -> Self {
        let pairs = expected.iter().zip(actual.iter());
        let agreed = pairs
            .take_while(|(right, own)| right.cells == own.cells)
            .count();
        // A program counts as having stopped only if its whole run was recorded.
        let differs = match (expected.get(agreed), actual.get(agreed)) {
            (Some(_), Some(_)) => true,
            (Some(_), None) => tables.own.is_whole,
            (None, Some(_)) => tables.theirs.is_whole,
            (None, None) => false,
        };
        Self {
            tables,
            expected,
            actual,
            agreed,
            differs,
        }
    }

    /// The submission's board after `steps` steps. After its last step, the board stays as it is.
    pub fn actual_after(&self, steps: usize) -> HeldBoard {
        self.after(&self.actual, steps, self.tables.own.states[0])
    }

    /// The same for the reference. Its start is given as the submission's, which it stands for.
    pub fn expected_after(&self, steps: usize) -> HeldBoard {
        self.after(&self.expected, steps, self.tables.theirs.states[0])
    }

    /// One program's board after `steps` of its `boards`. `state` is the one in which it starts.
    fn after(&self, boards: &[HeldBoard], steps: usize, state: RestState) -> HeldBoard {
        let cells = self.tables.own_tables[0].clone();
        let taken = &boards[..steps.min(boards.len())];
        taken.last().cloned().unwrap_or(HeldBoard { state, cells })
    }

    /// Whether both programs' last boards were compared. A checkpoint may come before their work.
    pub fn covers_both_ends(&self) -> bool {
        self.tables.own.is_whole
            && self.actual_after(self.agreed).cells == *self.tables.own_end()
            && self.expected_after(self.agreed).cells == *self.tables.their_end()
    }

    /// How alike the first step that differs is, from 0 to 1. Of the cells that either program
    /// changes in that step, this is the share that both change to the same value.
    pub fn likeness(&self) -> f64 {
        let before = self.actual_after(self.agreed).cells;
        let expected = self.expected_after(self.agreed + 1).cells;
        let actual = self.actual_after(self.agreed + 1).cells;
        let mut changed = 0;
        let mut alike = 0;
        for (cell, before) in before.iter().enumerate() {
            if expected[cell] != *before || actual[cell] != *before {
                changed += 1;
                alike += u32::from(expected[cell] == actual[cell]);
            }
        }
        f64::from(alike) / f64::from(changed.max(1))
    }
}
