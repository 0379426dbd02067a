//! Builds the history of each array from several runs of one program.
//!
//! Three kinds of value are left out, because they are no board of the problem:
//!
//! 1. Values in a search or in a nested loop, which `rest.rs` finds from the steps alone.
//! 2. Values in a single loop that turns out to be a pass over the array, such as
//!    `for i in range(n): dp[i] = ...`. One run cannot tell such a loop from a loop over rounds, so
//!    a loop counts as a pass only if it moves steadily across the array in every run.
//! 3. Values from before the array was set up, which `setup.rs` finds.

use std::collections::BTreeSet;
use std::rc::Rc;

use indexmap::{IndexMap, IndexSet};

use super::history::{Recording, RestState, TableHistory, TracedVariable};
use super::record::{RunTrace, is_global};
use super::rest::{self, Activity, OuterLoop};
use super::setup;
use super::shape::{InputShape, MAX_PADDING};
use super::table::{Area, CellIndex, NumberTable};
use crate::language::Outline;

/// One variable's states in one run, with the passes and the setting up still among them.
#[derive(Clone, Default)]
struct RawHistory {
    tables: IndexSet<NumberTable>,
    states: Vec<RestState>,
}

/// For each variable's id, a raw history for each run in which the variable was a table.
type RawHistories<'a> = IndexMap<&'a str, Vec<Option<RawHistory>>>;

/// The variables that were a table in some run. `shapes` has the input of each recording.
pub fn of(
    recordings: &[Recording],
    shapes: &[InputShape],
    outline: &Outline,
) -> Vec<TracedVariable> {
    let raw = raw_histories(recordings, outline);
    let builder = HistoryBuilder {
        recordings,
        shapes,
        origin: origin(&raw, shapes),
    };
    let reading_loops = outline.loops.iter().filter(|each| each.reads_input);
    let reading_lines: Vec<usize> = reading_loops.map(|each| *each.lines.start()).collect();
    let mut variables = Vec::new();
    for (id, runs) in &raw {
        let mut variable = builder.variable(id, runs, &reading_lines);
        if !variable.ever_changes() && !variable.holds_input() {
            // The variable is not the input, yet only the loops that read the input change it. So
            // the program computes it while reading, and those changes are the ones to show.
            variable = builder.variable(id, runs, &[]);
        }
        if variable.histories().next().is_some() {
            variables.push(variable);
        }
    }
    variables
}

fn raw_histories<'a>(recordings: &'a [Recording], outline: &Outline) -> RawHistories<'a> {
    let traces: Vec<&RunTrace> = recordings.iter().map(|run| &run.trace).collect();
    let test_loop = rest::test_loop(&traces, outline);
    let mut raw = RawHistories::new();
    for (run, trace) in traces.into_iter().enumerate() {
        let activities = rest::activities(trace, outline, test_loop);
        for id in trace.variables.keys() {
            let runs = raw.entry(id).or_insert(vec![None; recordings.len()]);
            runs[run] = RawHistory::of(trace, id, &activities);
        }
    }
    raw
}

/// The index at which the program's arrays have the first cell of the input's grid, such as (1, 1)
/// in a program that puts a border around its board. `None` if no array ever holds the grid.
fn origin(raw: &RawHistories, shapes: &[InputShape]) -> Option<CellIndex> {
    let mut best = None;
    let mut most_votes = 0;
    for origin in Area::corner(MAX_PADDING + 1, MAX_PADDING + 1).indices() {
        let mut votes = 0;
        for (run, shape) in raw.values().flat_map(|runs| runs.iter().zip(shapes)) {
            let mut tables = run.iter().flat_map(|run| &run.tables);
            if tables.any(|table| setup::holds_grid(table, shape, origin)) {
                votes += 1;
            }
        }
        if votes > most_votes {
            best = Some(origin);
            most_votes = votes;
        }
    }
    best
}

/// The loops that go over a variable a row or a column at a time, whenever they run.
fn passes(runs: &[Option<RawHistory>]) -> BTreeSet<OuterLoop> {
    let mut sweeping = BTreeSet::new();
    let mut others = BTreeSet::new();
    for RawHistory { tables, states } in runs.iter().flatten() {
        let pairs: Vec<&[RestState; 2]> = states.array_windows().collect();
        for in_one_loop in pairs.chunk_by(|[one, _], [next, _]| one.outer_loop == next.outer_loop) {
            let [first, _] = in_one_loop[0];
            let Some(outer_loop) = first.outer_loop else {
                continue;
            };
            let mut changes = Vec::new();
            for [old, new] in in_one_loop {
                if old.table != new.table {
                    changes.push(tables[old.table].difference(&tables[new.table]));
                }
            }
            changes.retain(|area| !area.is_empty());
            let transposed: Vec<Area> = changes.iter().map(Area::transposed).collect();
            let has_rows = !tables[first.table].is_flat;
            if (has_rows && goes_row_by_row(&changes)) || goes_row_by_row(&transposed) {
                sweeping.insert(outer_loop);
            } else {
                others.insert(outer_loop);
            }
        }
    }
    &sweeping - &others
}

/// Whether each change is within one row, and the changes never turn back. Changes that turn back
/// are the moves of something that walks on the board.
fn goes_row_by_row(changes: &[Area]) -> bool {
    let first_cell = |area: &Area| (area.rows.start, area.columns.start);
    let starts = changes.iter().map(first_cell);
    changes.iter().all(|area| area.rows.len() == 1)
        && (starts.clone().is_sorted() || starts.rev().is_sorted())
}

fn is_in_pass(state: &RestState, passes: &BTreeSet<OuterLoop>) -> bool {
    state.outer_loop.is_some_and(|each| passes.contains(&each))
}

impl RawHistory {
    fn of(trace: &RunTrace, id: &str, activities: &[Activity]) -> Option<Self> {
        let mut raw = Self::default();
        let mut last_value = None;
        let mut table = None;
        for snapshot in trace.snapshots(id) {
            if snapshot.step >= trace.complete_steps() {
                break;
            }
            let Activity::AtRest(outer_loop) = activities[snapshot.step] else {
                continue;
            };
            if last_value.is_none_or(|last| !Rc::ptr_eq(last, &snapshot.value)) {
                last_value = Some(&snapshot.value);
                table = NumberTable::of(&snapshot.value).map(|new| raw.tables.insert_full(new).0);
            }
            let Some(table) = table else { continue };
            let step = trace.steps[snapshot.step];
            raw.states.push(RestState {
                table,
                step: snapshot.step,
                site: step.site,
                call: step.call,
                line: step.line,
                outer_loop,
            });
        }
        (!raw.states.is_empty()).then_some(raw)
    }

    /// Whether the last change, if there is any, is made by one of the `passes`.
    fn ends_in_a_pass(&self, passes: &BTreeSet<OuterLoop>) -> bool {
        let mut pairs = self.states.array_windows();
        let last_change = pairs.rfind(|[old, new]| old.table != new.table);
        last_change.is_none_or(|[old, _]| is_in_pass(old, passes))
    }
}

/// What the histories of all of a program's variables have in common.
struct HistoryBuilder<'a> {
    recordings: &'a [Recording],
    shapes: &'a [InputShape],
    origin: Option<CellIndex>,
}

impl HistoryBuilder<'_> {
    /// The loops that start on `reading_lines` count as setting the variable up.
    fn variable(
        &self,
        id: &str,
        runs: &[Option<RawHistory>],
        reading_lines: &[usize],
    ) -> TracedVariable {
        let passes = passes(runs);
        let mut histories = Vec::new();
        for (run, raw) in runs.iter().enumerate() {
            histories.push(raw.as_ref().and_then(|raw| {
                let mut states = raw.states.clone();
                states.retain(|state| !is_in_pass(state, &passes));
                self.history(id, run, &raw.tables, &states, reading_lines)
            }));
        }
        TracedVariable {
            id: id.into(),
            runs: histories,
            is_swept: runs.iter().flatten().all(|raw| raw.ends_in_a_pass(&passes)),
        }
    }

    /// Drops the states in which the variable was still being set up. `None` if there is no state.
    fn history(
        &self,
        id: &str,
        run: usize,
        tables: &IndexSet<NumberTable>,
        mut states: &[RestState],
        reading_lines: &[usize],
    ) -> Option<TableHistory> {
        let shape = &self.shapes[run];
        // Until an array has its final size, it is being built or is no board at all.
        let whole = tables[states.last()?.table].whole();
        let has_other_size = |state: &RestState| tables[state.table].whole() != whole;
        if let Some(last) = states.iter().rposition(has_other_size) {
            states = &states[last + 1..];
        }
        let holding_input = self.origin.and_then(|origin| {
            let holds = |state: &RestState| setup::holds_grid(&tables[state.table], shape, origin);
            states.iter().position(holds)
        });
        let first = holding_input.unwrap_or_else(|| setup::end(states, tables, reading_lines));
        let mut states = states[first..].to_vec();

        let mut used = IndexSet::new();
        for state in &mut states {
            state.table = used.insert_full(state.table).0;
        }
        let tables: Vec<NumberTable> = used.iter().map(|&old| tables[old].clone()).collect();
        let mut changed = Area::default();
        for table in &tables {
            changed = changed.union(&tables[0].difference(table));
        }
        let board = setup::board_area(&tables[0], shape, self.origin);
        let recording = &self.recordings[run];
        Some(TableHistory {
            tables,
            states,
            area: board.union(&changed).intersection(&whole),
            changed,
            holds_input: holding_input.is_some(),
            is_local: !is_global(id),
            is_whole: recording.finished && recording.trace.gap.is_none(),
        })
    }
}
