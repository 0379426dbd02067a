//! Gets a submission's own boards from a separate run with probes in it.
//!
//! The probed program runs on the failing input and on a few small cases, which show how it holds
//! its board. `docs/explanations.md` has the method.

mod cells;
mod lines;
mod reading;
mod rounds;
mod trace;
mod view;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::compare::{Comparison, Game};
use super::{Failing, game};
use crate::language::Purpose;
use crate::model::board::{Board, Frame};
use crate::model::explanation::Finding;
use crate::model::limits::{Limits, MIB};
use crate::model::results::Verdict;
use crate::model::value::{Input, Value};
use crate::problem::cases::Case;
use crate::runner::{Exam, Program, RunOptions, in_parallel};
use reading::Sample;
use trace::Trace;

const EVENTS: usize = 100_000;
const EVENTS_WHEN_ENDLESS: usize = 30_000;
const MAX_TRACE_BYTES: u64 = 24 * MIB;
const SECONDS: f64 = 3.0;

/// Calibration cases are chosen from the first few of at most this many cells.
const CALIBRATION_CELLS: usize = 64;
const CALIBRATION_CHOICES: usize = 16;

pub struct Reading {
    pub variable: String,
    pub frames: Vec<Frame>,
    pub comparison: Comparison,
    pub lines: Vec<usize>,
}

impl Reading {
    /// What two readings must share to be the same explanation.
    fn verdict(&self) -> (Finding, Option<usize>, Option<&Board>) {
        (self.comparison.finding, self.comparison.at.map(|(round, _)| round), self.comparison.actual.as_ref())
    }
}

pub fn capture(
    exam: &Exam,
    program: &Program,
    failing: &Failing,
    game: &Game,
    cases: &[Case],
    jobs: usize,
) -> Option<Reading> {
    let is_endless = failing.attempt.verdict.is_endless();
    let (probed, calibrations) = std::thread::scope(|scope| {
        let calibrations = scope.spawn(|| calibrations(exam, cases));
        (program.rebuilt(Purpose::Capture), calibrations.join().unwrap_or_default())
    });
    let probed = probed?;
    let own = (&failing.input, failing.expected.clone(), game.clone());
    let inputs: Vec<_> = [own].into_iter().chain(calibrations).collect();
    let runs =
        in_parallel(&inputs, jobs, |(input, expected, game)| record(exam, &probed, input, expected, game, is_endless));
    // Probes that change the answer have changed the program.
    if !is_endless && runs[0].as_ref()?.2 != failing.attempt.actual {
        return None;
    }
    let samples = runs.into_iter().zip(inputs).map(|(run, (_, _, game))| {
        let (trace, verdict, answer) = run.unwrap_or_default();
        Sample {
            trace: Trace::parse(&trace),
            game,
            passed: verdict == Verdict::Accepted,
            answer: answer.as_ref().and_then(Value::as_int),
            finished: matches!(verdict, Verdict::Accepted | Verdict::WrongAnswer),
        }
    });
    reading::read(&samples.collect::<Vec<_>>(), is_endless)
}

/// The trace, the verdict and the answer of one probed run.
fn record(
    exam: &Exam,
    probed: &Program,
    input: &Input,
    expected: &Value,
    game: &Game,
    is_endless: bool,
) -> Option<(String, Verdict, Option<Value>)> {
    let side = (game.start.height().max(game.start.width()) + 3).to_string();
    let events = if is_endless { EVENTS_WHEN_ENDLESS } else { EVENTS }.to_string();
    let env = [("JUDGE_TRACE_SIDE", &*side), ("JUDGE_TRACE_EVENTS", &*events), ("JUDGE_TRACE_STOP", "1")];
    let limits = Limits { time: SECONDS, memory: probed.limits.memory + 128, ..probed.limits };
    let options = RunOptions {
        env: &env[..if is_endless { 3 } else { 2 }],
        limits: Some(limits),
        keep: Some(MIB as usize),
        ..exam.options()
    };
    let run = probed.run(input, options).ok()?;
    let trace = String::from_utf8(
        run.folder.read("trace", MAX_TRACE_BYTES).filter(|trace| trace.len() < MAX_TRACE_BYTES as usize)?,
    )
    .ok()?;
    let attempt = exam.assess(probed.form, run.answer, input, expected);
    Some((trace, attempt.verdict, attempt.actual))
}

/// Two boards that no mirror or mask resembles, with the most rounds, then the smallest on which
/// the stages of a round differ.
fn calibrations<'a>(exam: &Exam, cases: &'a [Case]) -> Vec<(&'a Input, Value, Game)> {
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
