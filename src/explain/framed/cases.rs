//! Chooses the cases on which a submission is probed, besides its failing input.
//!
//! A reduced input is too small to show how a program holds its board: `AA/AA` is the same upside
//! down and transposed. *Calibration* cases are small boards without such symmetry, on which
//! several rounds are played. *Further failures* are other cases that the file fails. They are
//! probed only when no board goes wrong on the failing input.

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
/// a run of the reference, and a larger board would spend the probes' budget.
const CALIBRATION_CANDIDATES: usize = 16;
const MAX_CALIBRATION_CELLS: usize = 64;

/// With two cases that show the layout, it can still be learnt if the file goes wrong on one.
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

fn play<'a>(grader: &Grader, case: &'a Case) -> Option<PlayedInput<'a>> {
    PlayedInput::of(grader, &case.name, &case.input).ok()?
}

/// The size of a case's board. A case without a board counts as too large for anything.
fn cells(grader: &Grader, case: &Case) -> usize {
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
        let replay = |index: usize| play(grader, candidates.get(index)?);
        return chosen.into_iter().filter_map(replay).collect();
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

fn candidates<'a>(grader: &Grader, cases: &'a [Case]) -> Vec<&'a Case> {
    let is_small = |case: &&Case| cells(grader, case) <= MAX_CALIBRATION_CELLS;
    let small = cases.iter().filter(is_small);
    let mut candidates: Vec<&Case> = small.take(CALIBRATION_CANDIDATES).collect();
    if candidates.is_empty() {
        candidates.extend(cases);
        candidates.sort_by_cached_key(|case| cells(grader, case));
        candidates.truncate(LAYOUT_CASES);
    }
    candidates
}

/// The candidates that best show the layout, and then the smallest that shows where a stage ends.
/// Each candidate comes with its index.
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
            let emptied_first = reference.board(1, 0).map(Board::empty_cells);
            (reference.start.size(), emptied_first)
        });
    candidates.extend(smallest);
    candidates
}

/// Whether there is a first round, and its first stage can be told from its end.
fn shows_stages(reference: &Playthrough) -> bool {
    let first_stage = reference.board(1, 0);
    first_stage.is_some_and(|board| reference.stages() == 1 || board != reference.after(1))
}

/// Whether a flipped or transposed copy of the board could pass for the board.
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

/// The smallest cases that the file answers wrongly, apart from the inputs that are already
/// `known`.
pub fn further_failures<'a>(subject: &'a Subject, known: &[PlayedInput]) -> Vec<PlayedInput<'a>> {
    let grader = subject.grader;
    let mut failed: Vec<&Case> = subject.cases.iter().collect();
    failed.retain(|case| {
        subject.verdict_on(&case.name) == Some(Verdict::WrongAnswer)
            && cells(grader, case) <= MAX_FURTHER_FAILURE_CELLS
            && known.iter().all(|played| *played.input != case.input)
    });
    failed.sort_by_cached_key(|case| cells(grader, case));
    failed.truncate(FURTHER_FAILURES);
    let played = in_parallel(failed, subject.jobs, |case| play(grader, case));
    played.into_iter().flatten().collect()
}
