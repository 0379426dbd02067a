//! Builds the history of each array from several runs of one program.
//!
//! Three kinds of value are left out, because they are no board of the problem:
//!
//! 1. Values in a search or in a nested loop, which `rest.rs` finds from the steps alone.
//! 2. Values in a single loop that turns out to be a pass over the array, such as
//!    `for i in range(n): dp[i] = ...`. One run cannot tell such a loop from a loop over rounds, so
//!    a loop counts as a pass only if it uses its counter, and moves steadily across the array in
//!    every run.
//! 3. Values from before the array was set up, which `setup.rs` finds.

use std::collections::BTreeSet;
use std::rc::Rc;

use indexmap::IndexSet;
use serde_json::Value as Json;

use super::history::{Recording, RestState, TableHistory, TracedVariable};
use super::part::Part;
use super::record::{RunTrace, is_global};
use super::rest::{self, Activity, OuterLoop};
use super::setup;
use super::shape::InputShape;
use super::table::{Area, CellIndex, NumberTable};
use super::view::View;
use crate::language::Outline;

/// The input is looked for in only so many of a variable's first values, since each costs a search.
const MAX_SEARCHED_TABLES: usize = 60;

/// A variable that turns its board holds the input under several views, of which few are tried.
const MAX_VIEWS: usize = 3;

/// One variable's states in one run, with the passes and the setting up still among them.
#[derive(Clone, Default, PartialEq)]
struct RawHistory {
    tables: IndexSet<NumberTable>,
    states: Vec<RestState>,
}

/// One way to read a variable, with a raw history for each run in which it gives a table.
struct RawVariable<'a> {
    id: &'a str,
    part: Part,
    view: Option<View>,
    changes_its_border: bool,
    runs: Vec<Option<RawHistory>>,
}

/// A recorded value, and the step at rest at which a variable had it.
type SeenValue<'a> = (RestState, &'a Rc<Json>);

/// The tables in a program's variables. `shapes` has the input of each recording.
pub fn of(
    recordings: &[Recording],
    shapes: &[InputShape],
    outline: &Outline,
) -> Vec<TracedVariable> {
    let mut raw = Vec::new();
    for variable in raw_variables(recordings, outline) {
        let viewed = variable.under_views(shapes);
        if viewed.is_empty() {
            raw.push(variable);
        }
        raw.extend(viewed);
    }
    let builder = HistoryBuilder {
        recordings,
        shapes,
        outline,
        origin: raw.iter().find_map(|variable| variable.view?.origin()),
    };
    let reading_loops = outline.loops.iter().filter(|each| each.reads_input);
    let reading_lines: Vec<usize> = reading_loops.map(|each| *each.lines.start()).collect();
    let mut variables = Vec::new();
    for raw in &raw {
        let mut variable = builder.variable(raw, &reading_lines);
        if !variable.ever_changes() && !variable.holds_input() {
            // The variable is not the input, yet only the loops that read the input change it. So
            // the program computes it while reading, and those changes are the ones to show.
            variable = builder.variable(raw, &[]);
        }
        if variable.histories().next().is_some() {
            variables.push(variable);
        }
    }
    variables
}

/// Each part of each array, as it was recorded.
fn raw_variables<'a>(recordings: &'a [Recording], outline: &Outline) -> Vec<RawVariable<'a>> {
    let traces: Vec<&RunTrace> = recordings.iter().map(|run| &run.trace).collect();
    let test_loop = rest::test_loop(&traces, outline);
    let mut activities = Vec::new();
    let mut ids = IndexSet::new();
    for trace in &traces {
        activities.push(rest::activities(trace, outline, test_loop));
        ids.extend(trace.variables.keys());
    }
    let mut variables = Vec::new();
    for id in ids {
        let runs = traces.iter().zip(&activities);
        let seen: Vec<_> = runs.map(|(trace, each)| at_rest(trace, id, each)).collect();
        let mut values: Vec<&Json> = seen.iter().flatten().map(|(_, value)| &***value).collect();
        values.dedup_by(|new, old| std::ptr::eq(*new, *old));
        for part in Part::all(&values) {
            let runs = seen.iter().map(|run| RawHistory::of(run, &part)).collect();
            variables.push(RawVariable {
                id,
                part,
                view: None,
                changes_its_border: false,
                runs,
            });
        }
    }
    variables
}

fn at_rest<'a>(trace: &'a RunTrace, id: &str, activities: &[Activity]) -> Vec<SeenValue<'a>> {
    let mut seen = Vec::new();
    for snapshot in trace.snapshots(id) {
        if snapshot.step < trace.complete_steps()
            && let Activity::AtRest(outer_loop) = activities[snapshot.step]
        {
            let step = trace.steps[snapshot.step];
            let state = RestState {
                table: 0,
                step: snapshot.step,
                site: step.site,
                call: step.call,
                line: step.line,
                outer_loop,
            };
            seen.push((state, &snapshot.value));
        }
    }
    seen
}

impl<'a> RawVariable<'a> {
    /// The variable read under each view that shows the input's grid in the most runs, if those are
    /// over half of its runs. On one small board, a flipped copy or a table of zeros could pass for
    /// the grid.
    fn under_views(&self, shapes: &[InputShape]) -> Vec<Self> {
        let mut runs = Vec::new();
        for (raw, shape) in self.runs.iter().zip(shapes) {
            runs.extend(raw.as_ref().zip(shape.grid.as_ref()));
        }
        // The largest grids rule out the most views, so only they propose any.
        runs.sort_by_key(|(_, grid)| grid.whole().size());
        let mut views = Vec::new();
        for (raw, grid) in runs.iter().rev().take(2) {
            for table in raw.tables.iter().take(MAX_SEARCHED_TABLES) {
                for view in View::showing(table, grid) {
                    if !views.contains(&view) {
                        views.push(view);
                    }
                }
            }
        }
        let votes = |view: &View| {
            let showing = runs
                .iter()
                .filter_map(|(raw, grid)| raw.first_showing(view, grid));
            showing.count()
        };
        let voted: Vec<(usize, View)> = views.iter().map(|view| (votes(view), *view)).collect();
        let most_votes = voted.iter().map(|&(votes, _)| votes).max().unwrap_or(0);
        if 2 * most_votes <= runs.len() {
            return Vec::new();
        }

        let mut variables: Vec<Self> = Vec::new();
        for (_, view) in voted.into_iter().filter(|&(votes, _)| votes == most_votes) {
            if variables.len() == MAX_VIEWS {
                break;
            }
            let changes_its_border = runs
                .iter()
                .any(|(raw, grid)| raw.changes_outside(&view, grid));
            let mut runs = Vec::new();
            for (raw, shape) in self.runs.iter().zip(shapes) {
                let both = raw.as_ref().zip(shape.grid.as_ref());
                runs.push(both.and_then(|(raw, grid)| raw.under(&view, grid)));
            }
            if variables.iter().all(|other| other.runs != runs) {
                variables.push(Self {
                    id: self.id,
                    part: self.part.clone(),
                    view: Some(view),
                    changes_its_border,
                    runs,
                });
            }
        }
        variables
    }
}

/// The loops that go over a variable a row or a column at a time, whenever they run.
fn passes(runs: &[Option<RawHistory>], outline: &Outline) -> BTreeSet<OuterLoop> {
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
    sweeping.retain(|each| !others.contains(each) && outline.uses_counter(each.line));
    sweeping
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
    fn of(seen: &[SeenValue], part: &Part) -> Option<Self> {
        let mut raw = Self::default();
        for unchanged in seen.chunk_by(|(_, old), (_, new)| Rc::ptr_eq(old, new)) {
            let Some(table) = part.table(unchanged[0].1) else {
                continue;
            };
            let table = raw.tables.insert_full(table).0;
            let states = unchanged
                .iter()
                .map(|&(state, _)| RestState { table, ..state });
            raw.states.extend(states);
        }
        (!raw.states.is_empty()).then_some(raw)
    }

    /// The index of the first table that is the input's `grid` under `view`.
    fn first_showing(&self, view: &View, grid: &NumberTable) -> Option<usize> {
        let mut early = self.tables.iter().take(MAX_SEARCHED_TABLES);
        early.position(|table| view.shows(table, grid))
    }

    /// Whether the last table differs from the input's outside the `grid`. That can be told only
    /// under a view that keeps the grid the right way up.
    fn changes_outside(&self, view: &View, grid: &NumberTable) -> bool {
        let Some((start, origin)) = self.first_showing(view, grid).zip(view.origin()) else {
            return false;
        };
        let inside = Area::at(origin, grid.height, grid.width);
        let mut last = self
            .states
            .last()
            .into_iter()
            .map(|state| &self.tables[state.table]);
        last.any(|last| !inside.covers(&self.tables[start].difference(last)))
    }

    /// The states from the first that shows `grid`, read under `view`. `None` if none shows it.
    fn under(&self, view: &View, grid: &NumberTable) -> Option<Self> {
        let start = self.first_showing(view, grid)?;
        let mut viewed = Self::default();
        let mut renumbered = Vec::new();
        for table in &self.tables {
            let read = view.read(table, &grid.whole());
            renumbered.push(viewed.tables.insert_full(read).0);
        }
        for state in self.states.iter().skip_while(|state| state.table != start) {
            let table = renumbered[state.table];
            viewed.states.push(RestState { table, ..*state });
        }
        Some(viewed)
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
    outline: &'a Outline,
    /// Where the program keeps the first cell of the input's grid, such as (1, 1) inside a border.
    origin: Option<CellIndex>,
}

impl HistoryBuilder<'_> {
    /// The loops that start on `reading_lines` count as setting the variable up.
    fn variable(&self, raw: &RawVariable, reading_lines: &[usize]) -> TracedVariable {
        let passes = passes(&raw.runs, self.outline);
        let mut runs = Vec::new();
        for (run, history) in raw.runs.iter().enumerate() {
            runs.push(history.as_ref().and_then(|RawHistory { tables, states }| {
                let mut kept = states.clone();
                kept.retain(|state| !is_in_pass(state, &passes));
                let mut history = if raw.view.is_some() {
                    // The first state is the input, even if it was first seen in a pass.
                    kept.retain(|state| state.step > states[0].step);
                    kept.insert(0, states[0]);
                    TableHistory::new(tables, kept)?
                } else {
                    self.once_set_up(run, tables, kept, reading_lines)?
                };
                history.is_local = !is_global(raw.id);
                history.is_whole = saw_the_end(&self.recordings[run], raw.id);
                Some(history)
            }));
        }
        let mut histories = raw.runs.iter().flatten();
        TracedVariable {
            id: raw.id.into(),
            part: raw.part.clone(),
            view: raw.view,
            changes_its_border: raw.changes_its_border,
            stages: None,
            runs,
            is_swept: histories.all(|history| history.ends_in_a_pass(&passes)),
        }
    }

    /// The history of a table that is not the input's grid, from the end of its setting up.
    fn once_set_up(
        &self,
        run: usize,
        tables: &IndexSet<NumberTable>,
        mut states: Vec<RestState>,
        reading_lines: &[usize],
    ) -> Option<TableHistory> {
        // An array of another size than its final one is being built, or is between a pop and a push.
        let last = &tables[states.last()?.table];
        if last.is_empty_or_a_string() {
            return None;
        }
        states.retain(|state| tables[state.table].whole() == last.whole());
        states.drain(..setup::end(&states, tables, reading_lines));
        let mut history = TableHistory::new(tables, states)?;
        let board = setup::board_area(history.start(), &self.shapes[run], self.origin);
        history.area = board.union(&history.changed).intersection(&history.area);
        Some(history)
    }
}

/// Whether the trace has the final value of the variable `id`. A long run is recorded in full only
/// up to its gap, so the variable must then have been still since well before that.
fn saw_the_end(recording: &Recording, id: &str) -> bool {
    let trace = &recording.trace;
    let last_seen = trace.snapshots(id).last().map_or(0, |last| last.step);
    let is_still = |gap| last_seen >= gap && trace.changes(id).all(|[_, new]| new.step < gap / 2);
    recording.finished && trace.gap.is_none_or(is_still)
}
