//! Chooses the small cases that show how a program holds its board.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::Solved;
use crate::cache::{self, Key};
use crate::grading::Grader;
use crate::model::board::Board;
use crate::problem::cases::Case;

/// Calibration cases are chosen from the first few of at most this many cells.
const CALIBRATION_CELLS: usize = 64;
const CALIBRATION_CHOICES: usize = 16;

/// The choice depends on the problem alone and takes many runs of the reference, so it is cached.
pub fn calibrations<'a>(grader: &Grader, cases: &'a [Case]) -> Vec<Solved<'a>> {
    let candidates = candidates(grader, cases);
    let inputs: Vec<_> = candidates
        .iter()
        .map(|case| *case.input.fingerprint().as_bytes())
        .collect();
    let key = Key::of(
        "calibration",
        &(grader.problem.digest(), inputs, cache::judge_stamp()),
    );
    let solve = |case: &'a Case| {
        let (answer, frames) = grader.reference.play(&case.input).ok()?;
        Solved::of(grader.problem, &case.name, &case.input, answer, &frames)
    };
    if let Some(chosen) = key.load::<Vec<usize>>() {
        return chosen
            .into_iter()
            .filter_map(|index| solve(candidates.get(index)?))
            .collect();
    }
    let playthroughs: Vec<_> = candidates.iter().copied().filter_map(solve).collect();
    let is_complete = playthroughs.len() == candidates.len();
    let chosen = choose(playthroughs);
    if is_complete {
        let index = |solved: &Solved| {
            candidates
                .iter()
                .position(|case| std::ptr::eq(&case.input, solved.input))
        };
        key.store(&chosen.iter().filter_map(index).collect::<Vec<_>>());
    }
    chosen
}

fn candidates<'a>(grader: &Grader, cases: &'a [Case]) -> Vec<&'a Case> {
    let size = |case: &&Case| {
        grader
            .problem
            .start_board(&case.input)
            .map_or(usize::MAX, |board| board.cells().count())
    };
    let mut small: Vec<&Case> = cases
        .iter()
        .filter(|case| size(case) <= CALIBRATION_CELLS)
        .take(CALIBRATION_CHOICES)
        .collect();
    if small.is_empty() {
        small = cases.iter().collect();
        small.sort_by_cached_key(size);
        small.truncate(2);
    }
    small
}

/// Two asymmetric boards with the most rounds, on which no flipped copy can pass for the board, then the
/// smallest on which the stages of a round differ.
fn choose(mut playthroughs: Vec<Solved>) -> Vec<Solved> {
    playthroughs.sort_by_cached_key(|Solved { reference, .. }| {
        let variety = reference.start.cells().collect::<BTreeSet<_>>().len();
        Reverse((
            reference.rounds() > 0,
            is_asymmetric(&reference.start),
            reference.rounds().min(2),
            variety.min(4),
        ))
    });
    let rest = playthroughs.split_off(playthroughs.len().min(2));
    let staged = rest.into_iter().filter(|Solved { reference, .. }| {
        reference.rounds() > 0
            && (reference.stages == 1 || reference.board(1, 0) != Some(reference.after(1)))
    });
    playthroughs.extend(staged.min_by_key(|Solved { reference, .. }| {
        (
            reference.start.cells().count(),
            reference.board(1, 0).map(Board::empty_cells),
        )
    }));
    playthroughs
}

fn is_asymmetric(board: &Board) -> bool {
    let upside_down = board.rows.iter().rev().eq(&board.rows);
    let mirrored = board.rows.iter().all(|row| row.iter().rev().eq(row));
    let turned = board
        .cells()
        .collect::<Vec<_>>()
        .into_iter()
        .rev()
        .eq(board.cells());
    let transposed = board.rows.iter().enumerate().all(|(row, cells)| {
        (0..cells.len()).all(|column| board.cell(column, row) == board.cell(row, column))
    });
    !(upside_down || mirrored || turned || transposed)
}
