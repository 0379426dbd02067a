//! The boards that each variable of a program held at rest, in several runs.

use std::cmp::Reverse;
use std::rc::Rc;

use indexmap::{IndexMap, IndexSet};

use super::record::{Snapshot, Trace};
use super::rest::{self, Phase};
use super::shape::InputShape;
use super::table::{Area, Table};
use crate::language::Outline;

/// How far from the corner of its array a program may put the board.
const MAX_PADDING: usize = 2;

/// One probed run.
#[derive(Default)]
pub struct Recording {
    pub trace: Trace,
    /// Whether the program ran to its end.
    pub finished: bool,
}

/// A variable, with a history for each run in which it was a table.
pub struct Variable {
    pub id: String,
    pub runs: Vec<Option<History>>,
    /// Whether it gets its last values in a pass over its rows or columns.
    pub is_swept: bool,
}

pub struct History {
    /// Each that it held, once, beginning with the first.
    pub tables: Vec<Table>,
    /// From the moment that it was set up. There is at least one.
    pub states: Vec<State>,
    /// The part of the array that is in use.
    pub area: Area,
    /// The part that ever changes.
    pub changed: Area,
    pub holds_input: bool,
    /// Whether each call of its function has one of its own.
    pub is_local: bool,
    /// Whether the whole run was recorded.
    pub is_whole: bool,
}

#[derive(Clone, Copy)]
pub struct State {
    /// An index into the history's tables, which all differ.
    pub table: usize,
    pub step: usize,
    pub site: usize,
    pub call: usize,
    line: usize,
    phase: Option<Phase>,
}

impl State {
    /// The header of the outermost loop that it is in, or is about to enter.
    fn loop_line(&self) -> usize {
        self.phase.map_or(self.line, |(_, line)| line)
    }
}

/// A variable's states at rest in one run, before anything is known from the others.
struct Sightings {
    tables: IndexSet<Table>,
    states: Vec<State>,
}

pub fn variables(
    recordings: &[Recording],
    shapes: &[InputShape],
    outline: &Outline,
) -> Vec<Variable> {
    let mut seen: IndexMap<&str, Vec<Option<Sightings>>> = IndexMap::new();
    let test_loop = rest::test_loop(recordings.iter().map(|it| &it.trace), outline);
    for (run, Recording { trace, .. }) in recordings.iter().enumerate() {
        let phases = rest::phases(trace, outline, test_loop);
        for (id, snapshots) in &trace.variables {
            let runs = seen
                .entry(id)
                .or_insert_with(|| recordings.iter().map(|_| None).collect());
            runs[run] = Sightings::of(trace, snapshots, &phases);
        }
    }
    let origin = origin(&seen, shapes);
    let variable = |(id, runs): (&str, Vec<Option<Sightings>>)| {
        let passes = rest::passes(runs.iter().flatten().map(|run| {
            run.states
                .iter()
                .map(|state| (state.phase, &run.tables[state.table]))
                .collect()
        }));
        let history = |(run, (recording, shape)): (&Option<Sightings>, (&Recording, _)),
                       outline| {
            let is_whole = recording.finished && recording.trace.gap.is_none();
            let history = run.as_ref()?.history(shape, origin, &passes, outline)?;
            Some(History {
                is_whole,
                is_local: !id.starts_with(':'),
                ..history
            })
        };
        let ends_in_a_pass = |run: &Sightings| {
            let last = run
                .states
                .windows(2)
                .rfind(|pair| pair[0].table != pair[1].table);
            last.is_none_or(|pair| pair[0].phase.is_some_and(|phase| passes.contains(&phase)))
        };
        let variable = |outline| Variable {
            id: id.into(),
            is_swept: runs.iter().flatten().all(ends_in_a_pass),
            runs: runs
                .iter()
                .zip(recordings.iter().zip(shapes))
                .map(|run| history(run, outline))
                .collect(),
        };
        // If reading is all that happens to it, and it is not the input, it is worked out while the input is read.
        Some(variable(Some(outline)))
            .filter(|it| it.ever_changes() || it.holds_input())
            .unwrap_or_else(|| variable(None))
    };
    seen.into_iter()
        .map(variable)
        .filter(|variable| variable.runs.iter().any(Option::is_some))
        .collect()
}

/// Where the program's arrays have the first cell of the input's grid, if any holds it.
fn origin(
    seen: &IndexMap<&str, Vec<Option<Sightings>>>,
    shapes: &[InputShape],
) -> Option<(usize, usize)> {
    let runs = || seen.values().flat_map(|runs| runs.iter().zip(shapes));
    let votes = |origin| {
        let holds_it = |(run, shape): &(&Option<Sightings>, &InputShape)| {
            run.iter()
                .flat_map(|run| &run.tables)
                .any(|table| holds(table, shape, origin))
        };
        runs().filter(holds_it).count()
    };
    let corner = Area {
        rows: 0..MAX_PADDING + 1,
        columns: 0..MAX_PADDING + 1,
    };
    let (votes, Reverse(origin)) = corner
        .places()
        .map(|origin| (votes(origin), Reverse(origin)))
        .max()?;
    (votes > 0).then_some(origin)
}

/// Whether it has the input's grid at `origin`, with digits as characters or as numbers.
fn holds(table: &Table, shape: &InputShape, (top, left): (usize, usize)) -> bool {
    let Some(grid) = shape.grid.as_ref().filter(|_| !table.is_flat) else {
        return false;
    };
    let is_at = |shift: i64| {
        let expected = |at| grid.get(at).and_then(|code| code.checked_add(shift));
        grid.whole()
            .places()
            .all(|(row, column)| table.get((top + row, left + column)) == expected((row, column)))
    };
    is_at(0) || (grid.is_text != table.is_text && is_at(if grid.is_text { -48 } else { 48 }))
}

impl Sightings {
    fn of(trace: &Trace, snapshots: &[Snapshot], phases: &[Option<Option<Phase>>]) -> Option<Self> {
        let (mut tables, mut states) = (IndexSet::new(), Vec::new());
        let mut last: Option<(&Snapshot, Option<usize>)> = None;
        for snapshot in snapshots
            .iter()
            .filter(|snapshot| trace.gap.is_none_or(|gap| snapshot.step < gap))
        {
            let Some(phase) = phases[snapshot.step] else {
                continue;
            };
            let table = match last {
                Some((earlier, table)) if Rc::ptr_eq(&earlier.value, &snapshot.value) => table,
                _ => Table::of(&snapshot.value).map(|table| tables.insert_full(table).0),
            };
            let (step, at) = (snapshot.step, trace.steps[snapshot.step]);
            states.extend(table.map(|table| State {
                table,
                step,
                site: at.site,
                call: at.call,
                line: at.line,
                phase,
            }));
            last = Some((snapshot, table));
        }
        (!states.is_empty()).then_some(Self { tables, states })
    }

    /// With an `outline`, it starts once the input has been read.
    fn history(
        &self,
        shape: &InputShape,
        origin: Option<(usize, usize)>,
        passes: &[Phase],
        outline: Option<&Outline>,
    ) -> Option<History> {
        let (tables, mut states) = (&self.tables, self.states.clone());
        states.retain(|state| state.phase.is_none_or(|phase| !passes.contains(&phase)));
        // Before it had its last size it was being built, or was no board at all.
        let whole = tables[states.last()?.table].whole();
        states.drain(
            ..states
                .iter()
                .rposition(|state| tables[state.table].whole() != whole)
                .map_or(0, |last| last + 1),
        );
        let first_hold = origin.and_then(|origin| {
            states
                .iter()
                .position(|it| holds(&tables[it.table], shape, origin))
        });
        states.drain(..first_hold.unwrap_or_else(|| end_of_reading(&states, tables, outline)));
        let mut used = IndexSet::new();
        states
            .iter_mut()
            .for_each(|state| state.table = used.insert_full(state.table).0);
        let tables: Vec<Table> = used
            .into_iter()
            .map(|index| tables[index].clone())
            .collect();
        let start = &tables[0];
        let changed = tables.iter().fold(Area::default(), |area, table| {
            area.with(&start.difference(table))
        });
        let area = board_area(start, shape, origin)
            .with(&changed)
            .within(&whole);
        Some(History {
            area,
            changed,
            holds_input: first_hold.is_some(),
            is_local: false,
            is_whole: false,
            tables,
            states,
        })
    }
}

/// The first state after the table was blanked and the input was read into it.
fn end_of_reading(states: &[State], tables: &IndexSet<Table>, outline: Option<&Outline>) -> usize {
    let mut start = 0;
    for (index, pair) in states
        .windows(2)
        .enumerate()
        .filter(|(_, pair)| pair[0].table != pair[1].table)
    {
        let mut loops = outline.iter().flat_map(|outline| &outline.loops);
        let has_read = loops.any(|it| it.reads_input && *it.lines.start() == pair[0].loop_line());
        let is_last_loop = states[index + 1..]
            .windows(2)
            .all(|it| it[0].table == it[1].table || it[0].loop_line() == pair[0].loop_line());
        let (old, new) = (&tables[pair[0].table], &tables[pair[1].table]);
        let is_blanked =
            new.is_uniform() && (old.is_uniform() || (start == 0 && old.looks_uninitialised()));
        if !is_blanked && (!has_read || (is_last_loop && pair[0].phase.is_some())) {
            break;
        }
        start = index + 1;
    }
    start
}

/// The part of an array that the input's board takes up. An array that the probes cut is sized for the largest input.
fn board_area(start: &Table, shape: &InputShape, origin: Option<(usize, usize)>) -> Area {
    let (top, left) = origin.unwrap_or_default();
    if let Some(grid) = shape
        .grid
        .as_ref()
        .filter(|_| origin.is_some() && !start.is_flat)
    {
        let board = Area {
            rows: top..top + grid.height,
            columns: left..left + grid.width,
        };
        if start.whole().covers(&board) {
            return board;
        }
    }
    let sizes = shape
        .grid
        .as_ref()
        .map(|grid| [grid.height, grid.width])
        .or(shape.sizes)
        .filter(|_| !start.is_flat);
    let filler = start.get((start.height - 1, start.width - 1));
    let filled = Area::around(start.whole().places().filter(|&at| start.get(at) != filler));
    let extent = |length: usize, axis: usize, filled: usize| match length >= shape.side {
        true => 0..sizes.map_or(1, |sizes| sizes[axis]).max(filled),
        false => 0..length,
    };
    Area {
        rows: extent(start.height, 0, filled.rows.end),
        columns: extent(start.width, 1, filled.columns.end),
    }
}

impl History {
    pub fn table(&self, state: &State) -> &Table {
        &self.tables[state.table]
    }

    pub fn start(&self) -> &Table {
        &self.tables[0]
    }

    /// The step since which the variable has been as it is in `state`.
    pub fn first_seen(&self, state: &State) -> usize {
        let earlier = self
            .states
            .iter()
            .rev()
            .skip_while(|it| it.step > state.step);
        earlier
            .take_while(|it| it.table == state.table)
            .last()
            .map_or(state.step, |it| it.step)
    }

    /// Each state that differs from the one before it, and the first.
    pub fn changes(&self) -> Vec<State> {
        let mut states = self.states.clone();
        states.dedup_by_key(|state| state.table);
        states
    }
}

impl Variable {
    pub fn ever_changes(&self) -> bool {
        self.runs
            .iter()
            .flatten()
            .any(|history| !history.changed.is_empty())
    }

    pub fn is_flat(&self) -> bool {
        self.runs
            .iter()
            .flatten()
            .all(|history| history.start().is_flat)
    }

    pub fn holds_input(&self) -> bool {
        2 * self
            .runs
            .iter()
            .flatten()
            .filter(|history| history.holds_input)
            .count()
            > self.runs.iter().flatten().count()
    }
}
