//! The tables that a variable held at rest, which is to say outside any search or pass over it.
//!
//! A variable that is seen as A, A, B, B, A in one run has a history of two tables, A and B, and of
//! five states that point to them. `variables.rs` builds histories from traces.

use std::collections::BTreeSet;

use indexmap::IndexSet;

use super::part::Part;
use super::record::RunTrace;
use super::rest::OuterLoop;
use super::table::{Area, CellIndex, NumberTable};
use super::view::View;

/// One probed run.
pub struct Recording {
    pub trace: RunTrace,
    /// Whether the program ran to its end, without crashing or meeting a limit.
    pub finished: bool,
}

/// One table in a variable of a program, over several runs.
#[derive(Default)]
pub struct TracedVariable {
    pub id: String,
    pub part: Part,
    /// If the variable starts as the input's grid, how it lays that out. Its tables have then been
    /// read under this view, so they have the grid's size and orientation.
    pub view: Option<View>,
    /// Whether it also changes in cells that the view leaves out.
    pub changes_its_border: bool,
    /// For boards that a program printed as frames, how many stages a round has. A state's `site`
    /// is then its stage.
    pub stages: Option<usize>,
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
    /// Whether the variable is local to a function, so that each call has a new array.
    pub is_local: bool,
    /// Whether the program ran to its end, and the probes recorded all of the run.
    pub is_whole: bool,
}

/// A step at which a variable was seen at rest. `site`, `call` and `line` are the step's.
#[derive(Clone, Copy, Default, PartialEq)]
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
    /// The history of `states`, which point into `tables`. All of the table is taken to be in use,
    /// and the run to be whole. `None` if there is no state.
    pub fn new(tables: &IndexSet<NumberTable>, mut states: Vec<RestState>) -> Option<Self> {
        let mut used = IndexSet::new();
        for state in &mut states {
            state.table = used.insert_full(state.table).0;
        }
        let tables: Vec<NumberTable> = used.iter().map(|&old| tables[old].clone()).collect();
        let area = tables.first()?.whole();
        let mut changed = Area::default();
        for table in &tables {
            changed = changed.union(&tables[0].difference(table));
        }
        Some(Self {
            tables,
            states,
            area,
            changed,
            is_local: false,
            is_whole: true,
        })
    }

    /// The value with which the variable starts.
    pub fn start(&self) -> &NumberTable {
        &self.tables[0]
    }

    /// The last time that the variable was seen.
    pub fn last_state(&self) -> &RestState {
        &self.states[self.states.len() - 1]
    }

    /// The first state in the loop that `here` is in. Rounds that a function plays by calling itself
    /// are in no loop, and start at a site that recurs.
    fn top_of_loop(&self, here: RestState) -> Option<&RestState> {
        let visits = |site| self.states.iter().filter(move |state| state.site == site);
        let mut in_loop = self
            .states
            .iter()
            .filter(|state| state.outer_loop == here.outer_loop);
        in_loop.find(|state| here.outer_loop.is_some() || visits(state.site).count() > 1)
    }

    /// Whether the board has not changed since the top of the loop that `here` is in. It is then
    /// still the board with which the round before ended.
    pub fn starts_a_round(&self, here: RestState) -> bool {
        self.top_of_loop(here).is_none_or(|top| {
            let mut so_far = self.states.iter().filter(|state| state.step <= here.step);
            let last_top = so_far.rfind(|state| state.site == top.site);
            last_top.is_none_or(|state| state.table == here.table)
        })
    }

    /// The state with which the turn of the loop that `here` is in ends. If the loop comes straight
    /// back to the site of `here`, that is `here` itself.
    pub fn end_of_round(&self, here: RestState) -> RestState {
        let mut later = self.states.iter().filter(|state| state.step > here.step);
        let end = self.top_of_loop(here).and_then(|top| {
            let has_left =
                |state: &RestState| top.outer_loop.is_some() && state.outer_loop != top.outer_loop;
            later.find(|state| state.site == top.site || has_left(state))
        });
        *end.filter(|state| state.site != here.site).unwrap_or(&here)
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

    /// Whether the variable only ever holds two values, as a table of visited cells does.
    pub fn is_a_mask(&self) -> bool {
        let mut values = BTreeSet::new();
        for history in self.histories() {
            for table in &history.tables {
                values.extend(table.cells_in(&history.area));
            }
        }
        values.len() <= 2
    }

    /// Whether the variable starts as the input's grid.
    pub fn holds_input(&self) -> bool {
        self.view.is_some()
    }

    /// The subscripts by which the program reaches a `cell` of one of this variable's histories.
    pub fn subscripts(&self, history: &TableHistory, cell: CellIndex) -> Vec<usize> {
        let (index, is_flat) = match self.view {
            Some(view) => (view.index(&history.area, cell), view.is_flat()),
            None => (cell, history.start().is_flat),
        };
        if is_flat {
            return vec![index.1];
        }
        self.part.subscripts(index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_site_before_the_work_of_a_round_still_has_the_last_rounds_board() {
        let tables = IndexSet::from([0, 1, 2].map(|cell| NumberTable::of_one(Some(cell))));
        // The loop has three sites, and changes the board between the second and the third.
        let visits = [(1, 0), (2, 0), (3, 1), (1, 1), (2, 1), (3, 2)];
        let mut states = Vec::new();
        for (step, (site, table)) in visits.into_iter().enumerate() {
            states.push(RestState {
                table,
                step,
                site,
                outer_loop: Some(OuterLoop::default()),
                ..RestState::default()
            });
        }
        let history = TableHistory::new(&tables, states.clone()).unwrap();
        assert!(history.starts_a_round(states[4]));
        assert!(!history.starts_a_round(states[2]));
    }
}
