//! A program's own boards, which are a fact whether or not anything can be claimed of them.

use std::collections::BTreeSet;

use crate::language::Outline;
use crate::model::board::Board;
use crate::model::explanation::{BoardSource, Explanation, ReplayStep};
use crate::trace::history::{History, Variable};
use crate::trace::record::{Trace, name_of};
use crate::trace::scalars;
use crate::trace::shape::InputShape;

/// How many boards a result keeps, and how many cells of them.
const MAX_BOARDS: usize = 40;
const MAX_CELLS: usize = 20_000;

/// The variable that is most like the problem's board in a run: one that starts as the input and changes,
/// or else the table that comes to hold the most. Without a grid, the reference's board tells the size, if `known`.
pub fn main_variable<'a>(
    variables: &'a [Variable],
    run: usize,
    shape: &InputShape,
    known: Option<&Board>,
) -> Option<&'a Variable> {
    let sides = |height: usize, width: usize| (height.min(width), height.max(width));
    let grid = shape
        .grid
        .as_ref()
        .map(|grid| sides(grid.height, grid.width));
    let given = grid.or(known.map(|board| {
        sides(
            board.height().saturating_sub(1),
            board.width().saturating_sub(1),
        )
    }));
    let rank = |variable: &'a Variable| {
        let (history, changes) = (variable.runs[run].as_ref()?, variable.ever_changes());
        // One row of a table may be all that a program keeps.
        let start = Some(history.start())
            .filter(|it| !it.is_flat || (grid.is_none() && known.is_some() && changes))?;
        let own = sides(start.height, start.width);
        let fits = given.is_some_and(|given| own.0 >= given.0 && own.1 >= given.1);
        let fits = !start.is_flat && (fits || (grid.is_none() && changes));
        let histories = || variable.runs.iter().flatten();
        let last = |it: &'a History| {
            it.area
                .places()
                .map(|at| it.tables[it.tables.len() - 1].get(at))
        };
        let variety = histories()
            .flat_map(last)
            .collect::<BTreeSet<_>>()
            .len()
            .min(3);
        let rank = (
            !start.is_flat,
            fits,
            changes,
            variable.holds_input(),
            variety,
            history.states.len(),
        );
        (fits || changes).then_some((rank, variable))
    };
    variables
        .iter()
        .rev()
        .filter_map(rank)
        .max_by_key(|(rank, _)| *rank)
        .map(|(_, variable)| variable)
}

/// Its boards, each with the step at which it was first seen.
pub fn boards_of(history: &History) -> Vec<(usize, Board)> {
    history
        .changes()
        .iter()
        .map(|state| (state.step, history.table(state).board(&history.area)))
        .collect()
}

/// The first ones and the last, each with its place among all.
pub fn kept<T>(boards: Vec<T>, cells: usize) -> Vec<(usize, T)> {
    let (most, count) = (
        (MAX_CELLS / cells.max(1)).clamp(2, MAX_BOARDS),
        boards.len(),
    );
    boards
        .into_iter()
        .enumerate()
        .filter(|(index, _)| index + 1 < most || index + 1 == count)
        .collect()
}

/// Adds the boards of the variable `id`.
pub fn with_replay(
    explanation: Explanation,
    id: &str,
    boards: Vec<(usize, Board)>,
    trace: &Trace,
    outline: &Outline,
) -> Explanation {
    let cells = boards.first().map_or(0, |(_, board)| board.cells().count());
    let (numbers, (steps, replay)): (Vec<usize>, (Vec<usize>, Vec<Board>)) =
        kept(boards, cells).into_iter().unzip();
    let scalars = scalars::moving(trace, outline, &steps);
    Explanation {
        boards: BoardSource::Captured,
        variable: Some(name_of(id).into()),
        replay_steps: numbers
            .into_iter()
            .zip(scalars)
            .map(|(step, scalars)| ReplayStep { step, scalars })
            .collect(),
        replay,
        ..explanation
    }
}
