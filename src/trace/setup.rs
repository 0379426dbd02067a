//! Finds when an array has been set up, and which part of it the board takes up.
//!
//! A C++ solution may declare `int a[105][105]`, clear it, and read a grid of 3×4 into it from
//! `a[1][1]` on. Its board starts once the grid has been read, and is rows 1 to 3 and columns 1
//! to 4. Without this, clearing and reading would be shown as the first steps of the solution.

use indexmap::IndexSet;

use super::history::RestState;
use super::shape::{InputShape, MARGIN};
use super::table::{Area, CellIndex, NumberTable};

/// The index of the first state after the array was cleared and the input was read into it.
/// `reading_lines` are the first lines of the loops that read input.
pub fn end(states: &[RestState], tables: &IndexSet<NumberTable>, reading_lines: &[usize]) -> usize {
    let mut first = 0;
    for (index, [before, after]) in states.array_windows().enumerate() {
        if before.table == after.table {
            continue;
        }
        let old = &tables[before.table];
        let was_blank = old.is_uniform() || (first == 0 && old.looks_uninitialised());
        let is_clearing = was_blank && tables[after.table].is_uniform();
        let is_reading = reading_lines.contains(&loop_line(before))
            && !plays_the_rounds(before, &states[index + 1..]);
        if !is_clearing && !is_reading {
            break;
        }
        first = index + 1;
    }
    first
}

/// Whether `state` is inside a loop that makes all of the `later` changes. If such a loop reads
/// input, it reads one move for each round, and is no part of setting up.
fn plays_the_rounds(state: &RestState, later: &[RestState]) -> bool {
    let mut pairs = later.array_windows();
    state.outer_loop.is_some()
        && pairs.all(|[old, new]| old.table == new.table || loop_line(old) == loop_line(state))
}

/// The first line of the outermost loop that a state is in, or is about to enter.
fn loop_line(state: &RestState) -> usize {
    state.outer_loop.map_or(state.line, |outer| outer.line)
}

/// The part of an array that the board takes up, judging by the array's first value. `origin` is
/// where the program keeps the first cell of the input's grid, if it keeps the grid.
pub fn board_area(start: &NumberTable, shape: &InputShape, origin: Option<CellIndex>) -> Area {
    let stated = match &shape.grid {
        _ if start.is_flat => None,
        Some(grid) => Some([grid.height, grid.width]),
        None => shape.sizes,
    };
    if let (Some(origin), Some(grid)) = (origin, &shape.grid) {
        let board = Area::at(origin, grid.height, grid.width);
        if !start.is_flat && start.whole().covers(&board) {
            return board;
        }
    }
    // A side that is longer than a border explains is sized for the largest input.
    let is_oversized = |side: usize, stated_side: usize| {
        side >= shape.side || (stated.is_some() && side >= stated_side + MARGIN)
    };
    let [stated_height, stated_width] = stated.unwrap_or([1, 1]);
    let filled = start.filled_area();
    let mut area = start.whole();
    if is_oversized(start.height, stated_height) {
        area.rows.end = stated_height.max(filled.rows.end);
    }
    if is_oversized(start.width, stated_width) {
        area.columns.end = stated_width.max(filled.columns.end);
    }
    area
}
