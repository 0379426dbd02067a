//! Chooses the small cases that show how a program holds its board.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::explain::compare::Game;
use crate::explain::game;
use crate::model::board::Board;
use crate::model::value::{Input, Value};
use crate::problem::cases::Case;
use crate::runner::Exam;

/// Calibration cases are chosen from the first few of at most this many cells.
const CALIBRATION_CELLS: usize = 64;
const CALIBRATION_CHOICES: usize = 16;

/// Two boards that no mirror or mask resembles, with the most rounds, then the smallest on which
/// the stages of a round differ.
pub fn calibrations<'a>(exam: &Exam, cases: &'a [Case]) -> Vec<(&'a Input, Value, Game)> {
    let size = |case: &&Case| exam.problem.start_board(&case.input).map_or(usize::MAX, |board| board.cells().count());
    let mut small: Vec<&Case> =
        cases.iter().filter(|case| size(case) <= CALIBRATION_CELLS).take(CALIBRATION_CHOICES).collect();
    if small.is_empty() {
        small = cases.iter().collect();
        small.sort_by_cached_key(size);
        small.truncate(2);
    }
    let mut games: Vec<_> = small
        .iter()
        .filter_map(|case| {
            let (answer, frames) = exam.play(&case.input).ok()?;
            Some((&case.input, answer, game(exam.problem, &case.input, &frames)?))
        })
        .collect();
    games.sort_by_cached_key(|(_, _, game)| {
        let variety = game.start.cells().collect::<BTreeSet<_>>().len();
        Reverse((game.rounds() > 0, is_lopsided(&game.start), game.rounds().min(2), variety.min(4)))
    });
    let rest = games.split_off(games.len().min(2));
    let staged = rest
        .into_iter()
        .filter(|(_, _, game)| game.rounds() > 0 && (game.stages == 1 || game.board(1, 0) != Some(game.after(1))));
    games.extend(
        staged.min_by_key(|(_, _, game)| (game.start.cells().count(), game.board(1, 0).map(Board::empty_cells))),
    );
    games
}

fn is_lopsided(board: &Board) -> bool {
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
