//! Chooses the small cases that show how a program holds its board.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::capture::Solved;
use super::compare::Playthrough;
use crate::grading::Grader;
use crate::model::board::Board;
use crate::problem::cases::Case;

/// Calibration cases are chosen from the first few of at most this many cells.
const CALIBRATION_CELLS: usize = 64;
const CALIBRATION_CHOICES: usize = 16;

/// Two asymmetric boards with the most rounds, on which no flipped copy can pass for the board, then the smallest on which
/// the stages of a round differ.
pub fn calibrations<'a>(grader: &Grader, cases: &'a [Case]) -> Vec<Solved<'a>> {
    let size = |case: &&Case| grader.problem.start_board(&case.input).map_or(usize::MAX, |board| board.cells().count());
    let mut small: Vec<&Case> =
        cases.iter().filter(|case| size(case) <= CALIBRATION_CELLS).take(CALIBRATION_CHOICES).collect();
    if small.is_empty() {
        small = cases.iter().collect();
        small.sort_by_cached_key(size);
        small.truncate(2);
    }
    let mut playthroughs: Vec<_> = small
        .iter()
        .filter_map(|case| {
            let (answer, frames) = grader.reference.play(&case.input).ok()?;
            Some(Solved {
                input: &case.input,
                answer,
                reference: Playthrough::of(grader.problem, &case.input, &frames)?,
            })
        })
        .collect();
    playthroughs.sort_by_cached_key(|Solved { reference, .. }| {
        let variety = reference.start.cells().collect::<BTreeSet<_>>().len();
        Reverse((reference.rounds() > 0, is_asymmetric(&reference.start), reference.rounds().min(2), variety.min(4)))
    });
    let rest = playthroughs.split_off(playthroughs.len().min(2));
    let staged = rest.into_iter().filter(|Solved { reference, .. }| {
        reference.rounds() > 0 && (reference.stages == 1 || reference.board(1, 0) != Some(reference.after(1)))
    });
    playthroughs.extend(staged.min_by_key(|Solved { reference, .. }| {
        (reference.start.cells().count(), reference.board(1, 0).map(Board::empty_cells))
    }));
    playthroughs
}

fn is_asymmetric(board: &Board) -> bool {
    let upside_down = board.rows.iter().rev().eq(&board.rows);
    let mirrored = board.rows.iter().all(|row| row.iter().rev().eq(row));
    let turned = board.cells().collect::<Vec<_>>().into_iter().rev().eq(board.cells());
    let transposed = board
        .rows
        .iter()
        .enumerate()
        .all(|(row, cells)| (0..cells.len()).all(|column| board.cell(column, row) == board.cell(row, column)));
    !(upside_down || mirrored || turned || transposed)
}
