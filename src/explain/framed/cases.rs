//! Chooses the cases on which a submission is *probed*, or run with its variables recorded, besides
//! its failing input.
//!
//! A failing input that has been shrunk is too small to show how a program holds its board: `AA/AA`
//! is the same upside down and transposed. *Calibration* cases show it, whether or not the file
//! passes them. They are small boards that, as far as the problem has such cases, lack that
//! symmetry and are played for several *rounds*, or turns of the game's main loop, each of which
//! has the same *stages*, such as clearing and dropping. *Further failures* are other cases that
//! the file answers wrongly. They are probed only when no board is blamed on the failing input.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::playthrough::Playthrough;
use crate::cache::{self, Key};
use crate::explain::Subject;
use crate::grading::Grader;
use crate::model::board::Board;
use crate::model::error::Result;
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::parallel::in_parallel;
use crate::problem::cases::Case;

/// Calibration cases are chosen among the first few cases with a small board. Each candidate costs
/// a run of the reference, and a larger board may take more statements than a probed run records.
const CALIBRATION_CANDIDATES: usize = 16;
const MAX_CALIBRATION_CELLS: usize = 64;

/// How many calibration cases are chosen to show the layout of the file's board. With two, it can
/// still be learnt if the file goes wrong on one.
const LAYOUT_CASES: usize = 2;

/// Two rounds show where a program starts a round, and four kinds of cell make a match by chance
/// unlikely. More of either does not make a better calibration case.
const ENOUGH_ROUNDS: usize = 2;
const ENOUGH_KINDS_OF_CELL: usize = 4;

/// Each further failure costs a probed run, and must be small enough to show without reducing.
const FURTHER_FAILURES: usize = 6;
const MAX_FURTHER_FAILURE_CELLS: usize = 150;

/// An input, with the reference's answer to it and the reference's boards on the way.
pub struct PlayedInput<'a> {
    pub case: &'a str,
    pub input: &'a Input,
    pub answer: Value,
    pub reference: Playthrough,
}

impl<'a> PlayedInput<'a> {
    /// Runs the reference. The result is `Ok(None)` if the input has no board.
    pub fn of(grader: &Grader, case: &'a str, input: &'a Input) -> Result<Option<Self>> {
        let (answer, frames) = grader.reference.play(input)?;
        let reference = Playthrough::of(grader.problem, input, &frames);
        Ok(reference.map(|reference| Self {
            case,
            input,
            answer,
            reference,
        }))
    }
}

/// `None` if the case has no board, or the reference fails on it.
fn play<'a>(grader: &Grader, case: &'a Case) -> Option<PlayedInput<'a>> {
    PlayedInput::of(grader, &case.name, &case.input).ok()?
}

/// How many cells a case's board has. A case without a board sorts after every other.
fn board_size(grader: &Grader, case: &Case) -> usize {
    let board = grader.problem.start_board(&case.input);
    board.map_or(usize::MAX, |board| board.size())
}

/// Up to three calibration cases. The choice depends on the problem alone, so it is cached.
pub fn calibrations<'a>(grader: &Grader, cases: &'a [Case]) -> Vec<PlayedInput<'a>> {
    let candidates = candidates(grader, cases);
    let fingerprint = |case: &&Case| *case.input.fingerprint().as_bytes();
    let inputs: Vec<_> = candidates.iter().map(fingerprint).collect();
    let dependencies = (grader.problem.digest(), inputs, cache::judge_stamp());
    let key = Key::of("calibration", &dependencies);
    if let Some(chosen) = key.load::<Vec<usize>>() {
        let play_again = |index: usize| play(grader, candidates.get(index)?);
        return chosen.into_iter().filter_map(play_again).collect();
    }
    let mut played = Vec::new();
    for (index, case) in candidates.iter().enumerate() {
        played.extend(play(grader, case).map(|input| (index, input)));
    }
    let has_played_all = played.len() == candidates.len();
    let (indices, chosen): (Vec<usize>, _) = choose(played).into_iter().unzip();
    if has_played_all {
        key.store(&indices);
    }
    chosen
}

/// The first cases with a small board or, if there are none, the cases with the smallest boards.
fn candidates<'a>(grader: &Grader, cases: &'a [Case]) -> Vec<&'a Case> {
    let is_small = |case: &&Case| board_size(grader, case) <= MAX_CALIBRATION_CELLS;
    let small = cases.iter().filter(is_small);
    let mut candidates: Vec<&Case> = small.take(CALIBRATION_CANDIDATES).collect();
    if candidates.is_empty() {
        candidates.extend(cases);
        candidates.sort_by_cached_key(|case| board_size(grader, case));
        candidates.truncate(LAYOUT_CASES);
    }
    candidates
}

/// The candidates that best show the layout, and then the smallest other one, if any, that shows
/// where a stage ends. Each candidate comes with its index.
fn choose(mut candidates: Vec<(usize, PlayedInput)>) -> Vec<(usize, PlayedInput)> {
    candidates.sort_by_cached_key(|(_, PlayedInput { reference, .. })| {
        let kinds_of_cell = reference.start.cells().collect::<BTreeSet<_>>().len();
        Reverse((
            reference.rounds() > 0,
            !is_symmetric(&reference.start),
            reference.rounds().min(ENOUGH_ROUNDS),
            kinds_of_cell.min(ENOUGH_KINDS_OF_CELL),
        ))
    });
    let mut others = candidates.split_off(candidates.len().min(LAYOUT_CASES));
    others.retain(|(_, played)| shows_stages(&played.reference));
    let smallest = others
        .into_iter()
        .min_by_key(|(_, PlayedInput { reference, .. })| {
            let empty_cells = after_first_stage(reference).map(Board::empty_cells);
            (reference.start.size(), empty_cells)
        });
    candidates.extend(smallest);
    candidates
}

/// The board after the first stage of the first round. `None` if no round is played.
fn after_first_stage(reference: &Playthrough) -> Option<&Board> {
    let (round, stage) = (1, 0);
    reference.board(round, stage)
}

/// Whether there is a first round, and the board after its first stage differs from the board at
/// its end. A round of one stage needs no such difference.
fn shows_stages(reference: &Playthrough) -> bool {
    let first_stage = after_first_stage(reference);
    first_stage.is_some_and(|board| reference.stages() == 1 || board != reference.after(1))
}

/// Whether a flipped, half-turned or transposed copy of the board could pass for the board.
fn is_symmetric(board: &Board) -> bool {
    let rows = &board.rows;
    let upside_down = rows.iter().rev().eq(rows);
    let mirrored = rows.iter().all(|row| row.iter().rev().eq(row));
    let half_turned = rows.iter().flatten().rev().eq(board.cells());
    let transposed = rows.iter().enumerate().all(|(row, cells)| {
        (0..cells.len()).all(|column| board.cell(column, row) == board.cell(row, column))
    });
    upside_down || mirrored || half_turned || transposed
}

/// A few cases with small boards that the file answers wrongly, the smallest first, apart from the
/// inputs that are already `known`.
pub fn further_failures<'a>(subject: &'a Subject, known: &[PlayedInput]) -> Vec<PlayedInput<'a>> {
    let grader = subject.grader;
    let mut failed: Vec<&Case> = subject.cases.iter().collect();
    failed.retain(|case| {
        subject.verdict_on(&case.name) == Some(Verdict::WrongAnswer)
            && board_size(grader, case) <= MAX_FURTHER_FAILURE_CELLS
            && known.iter().all(|played| *played.input != case.input)
    });
    failed.sort_by_cached_key(|case| board_size(grader, case));
    failed.truncate(FURTHER_FAILURES);
    let played = in_parallel(failed, subject.jobs, |case| play(grader, case));
    played.into_iter().flatten().collect()
}
