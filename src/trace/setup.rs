//! Finds when an array has been set up, and which part of it the board takes up.
//!
//! A C++ solution may declare `int a[105][105]`, clear it, and read a grid of 3×4 into it from
//! `a[1][1]` on. Its board starts once the grid has been read, and is rows 1 to 3 and columns 1
//! to 4. Without this, clearing and reading would be shown as the first steps of the solution.

use indexmap::IndexSet;

use super::history::RestState;
use super::shape::InputShape;
use super::table::{Area, CellIndex, NumberTable};

/// Whether `table` has the input's grid with its first cell at `origin`. Either of the two may
/// keep digits as characters where the other has numbers.
pub fn holds_grid(table: &NumberTable, shape: &InputShape, origin: CellIndex) -> bool {
    let Some(grid) = &shape.grid else {
        return false;
    };
    if table.is_flat {
        return false;
    }
    let (top, left) = origin;
    let matches_with = |shift: i64| {
        grid.whole().indices().all(|(row, column)| {
            let given = grid.get((row, column));
            table.get((top + row, left + column)) == given.and_then(|code| code.checked_add(shift))
        })
    };
    let zero = i64::from(b'0');
    let digit_shift = if grid.is_text { -zero } else { zero };
    matches_with(0) || (grid.is_text != table.is_text && matches_with(digit_shift))
}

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
    if let (Some((top, left)), Some([height, width])) = (origin, stated)
        && shape.grid.is_some()
    {
        let board = Area {
            rows: top..top + height,
            columns: left..left + width,
        };
        if start.whole().covers(&board) {
            return board;
        }
    }
    // A side that the probes cut short is sized for the largest input, and is only partly in use.
    let [stated_height, stated_width] = stated.unwrap_or([1, 1]);
    let filled = start.filled_area();
    let mut area = start.whole();
    if start.height >= shape.side {
        area.rows.end = stated_height.max(filled.rows.end);
    }
    if start.width >= shape.side {
        area.columns.end = stated_width.max(filled.columns.end);
    }
    area
}
