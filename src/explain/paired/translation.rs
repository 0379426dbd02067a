//! How one program's cells are spelt in another: where they lie, and what their values are.

use std::collections::{BTreeMap, BTreeSet};

use crate::trace::history::History;
use crate::trace::table::{Area, Cell, Table};

/// A value that is seen in fewer runs says nothing of how it is spelt.
const FEWEST_RUNS: usize = 3;

/// Where the reference has the submission's cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    transposed: bool,
    shift: [isize; 2],
}

/// The submission's value for each of the reference's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spelling {
    offset: i64,
    /// Those that are not just `offset` apart, such as each program's own mark for "not reached".
    exceptions: BTreeMap<Cell, Cell>,
}

impl Placement {
    /// The plainest first.
    pub fn all() -> impl Iterator<Item = Self> {
        let shifts = [
            [0, 0],
            [1, 1],
            [-1, -1],
            [0, 1],
            [0, -1],
            [1, 0],
            [-1, 0],
            [1, -1],
            [-1, 1],
        ];
        [false, true]
            .into_iter()
            .flat_map(move |transposed| shifts.map(|shift| Self { transposed, shift }))
    }

    pub fn of(self, (row, column): (usize, usize)) -> (usize, usize) {
        let (row, column) = (
            row.wrapping_add_signed(self.shift[0]),
            column.wrapping_add_signed(self.shift[1]),
        );
        if self.transposed {
            (column, row)
        } else {
            (row, column)
        }
    }

    /// The submission's cells that both have in use, if that leaves out none that either changes.
    pub fn shared(self, own: &History, reference: &History) -> Option<Area> {
        let back = |area: &Area| {
            let (rows, columns) = if self.transposed {
                (&area.columns, &area.rows)
            } else {
                (&area.rows, &area.columns)
            };
            let moved = |range: &std::ops::Range<usize>, by: isize| {
                range.start.saturating_add_signed(-by)..range.end.saturating_add_signed(-by)
            };
            Area {
                rows: moved(rows, self.shift[0]),
                columns: moved(columns, self.shift[1]),
            }
        };
        let both = own
            .start()
            .whole()
            .within(&back(&reference.start().whole()));
        let changed = back(&reference.changed);
        let is_whole =
            both.covers(&changed) && changed.places().count() == reference.changed.places().count();
        let area = own.area.with(&changed).within(&both);
        (is_whole && both.covers(&own.changed) && !area.is_empty()).then_some(area)
    }
}

impl Spelling {
    /// By the most common counterpart of each value. Each item is a run's number, a value and its counterpart.
    pub fn learn(pairs: impl Iterator<Item = (usize, Cell, Cell)>) -> Self {
        let mut seen: BTreeMap<Cell, (BTreeSet<usize>, BTreeMap<Cell, usize>)> = BTreeMap::new();
        for (run, theirs, own) in pairs {
            let (runs, counterparts) = seen.entry(theirs).or_default();
            runs.insert(run);
            *counterparts.entry(own).or_default() += 1;
        }
        let usual = |counts: &BTreeMap<Cell, usize>| {
            counts
                .iter()
                .max_by_key(|(_, count)| **count)
                .and_then(|(own, _)| *own)
        };
        let mut offsets = BTreeMap::from([(0, 0)]);
        for offset in seen
            .iter()
            .filter_map(|(theirs, (_, counts))| usual(counts)?.checked_sub((*theirs)?))
        {
            *offsets.entry(offset).or_default() += 1;
        }
        let offset = offsets
            .into_iter()
            .max_by_key(|&(offset, count): &(i64, usize)| (count, offset == 0))
            .map_or(0, |it| it.0);
        let plain = Self {
            offset,
            exceptions: BTreeMap::new(),
        };
        let common = seen
            .iter()
            .filter(|(_, (runs, _))| runs.len() >= FEWEST_RUNS);
        let exceptions = common
            .map(|(theirs, (_, counts))| (*theirs, usual(counts)))
            .filter(|(theirs, own)| plain.of(*theirs) != *own);
        Self {
            exceptions: exceptions.collect(),
            ..plain
        }
    }

    pub fn of(&self, theirs: Cell) -> Cell {
        self.exceptions
            .get(&theirs)
            .copied()
            .unwrap_or_else(|| theirs.map(|value| value.saturating_add(self.offset)))
    }

    /// What it costs a pairing, since enough exceptions make any boards agree.
    pub fn oddness(&self) -> f64 {
        self.exceptions.len() as f64 + if self.is_plain() { 0.0 } else { 0.5 }
    }

    pub fn is_plain(&self) -> bool {
        *self == Self::default()
    }
}

pub fn own_cells(table: &Table, area: &Area) -> Vec<Cell> {
    area.places().map(|at| table.get(at)).collect()
}
