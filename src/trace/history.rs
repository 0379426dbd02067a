//! The tables that a variable held at rest, which is to say outside any search or pass over it.
//!
//! A variable that is seen as A, A, B, B, A in one run has a history of two tables, A and B, and of
//! five states that point to them. `variables.rs` builds histories from traces.

use super::record::RunTrace;
use super::rest::OuterLoop;
use super::table::{Area, NumberTable};

/// One probed run.
pub struct Recording {
    pub trace: RunTrace,
    /// Whether the program ran to its end, without crashing or meeting a limit.
    pub finished: bool,
}

/// One variable of a program, over several runs.
pub struct TracedVariable {
    pub id: String,
    /// A history for each run, or `None` for a run in which the variable was no table.
    pub runs: Vec<Option<TableHistory>>,
    /// Whether its last change always comes from a pass over its rows or columns, as in a DP table.
    pub is_swept: bool,
}

/// One variable in one run, from the moment that the program finished setting it up.
pub struct TableHistory {
    /// The distinct values, in order of first appearance.
    pub tables: Vec<NumberTable>,
    /// Every time that the variable was seen at rest. There is at least one state.
    pub states: Vec<RestState>,
    /// The part of the array that is in use.
    pub area: Area,
    /// The part of the array that changes.
    pub changed: Area,
    /// Whether the variable starts as the grid of the input.
    pub holds_input: bool,
    /// Whether the variable is local to a function, so that each call has a new array.
    pub is_local: bool,
    /// Whether the program ran to its end, and the probes recorded all of the run.
    pub is_whole: bool,
}

/// A step at which a variable was seen at rest. `site`, `call` and `line` are the step's.
#[derive(Clone, Copy)]
pub struct RestState {
    /// An index into the history's tables. Two states have the same value only if this is equal.
    pub table: usize,
    pub step: usize,
    pub site: usize,
    pub call: usize,
    pub line: usize,
    /// The outermost loop that the step is in.
    pub outer_loop: Option<OuterLoop>,
}

impl TableHistory {
    /// The value with which the variable starts.
    pub fn start(&self) -> &NumberTable {
        &self.tables[0]
    }

    /// The last time that the variable was seen.
    pub fn last_state(&self) -> &RestState {
        &self.states[self.states.len() - 1]
    }

    /// The step since which the variable has had the value that it has in `state`.
    pub fn first_seen(&self, state: &RestState) -> usize {
        let mut since = state.step;
        let backwards = self.states.iter().rev();
        for earlier in backwards.skip_while(|other| other.step > state.step) {
            if earlier.table != state.table {
                break;
            }
            since = earlier.step;
        }
        since
    }
}

impl TracedVariable {
    /// The histories of the runs in which the variable was a table.
    pub fn histories(&self) -> impl Iterator<Item = &TableHistory> {
        self.runs.iter().flatten()
    }

    /// Whether the variable changes after it is set up, in any run.
    pub fn ever_changes(&self) -> bool {
        self.histories().any(|history| !history.changed.is_empty())
    }

    /// Whether the variable is one list in every run, and never a list of rows.
    pub fn is_flat(&self) -> bool {
        self.histories().all(|history| history.start().is_flat)
    }

    /// Whether the variable starts as the input's grid in most runs. In a single run, an array of
    /// zeros may do so by chance.
    pub fn holds_input(&self) -> bool {
        let holding = self.histories().filter(|history| history.holds_input);
        2 * holding.count() > self.histories().count()
    }
}
