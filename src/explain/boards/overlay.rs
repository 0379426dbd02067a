//! Lays a variable of the submission over a variable of a reference, so that their tables can be
//! compared cell by cell.
//!
//! A *placement* shifts or transposes the reference's cells onto the submission's, and a map
//! translates their values. Both programs ran on the same inputs, and a *run* is one of those.

use std::collections::BTreeSet;

use super::marks::EmptyMarks;
use super::tables::{RunOverlay, values_in};
use super::translation::{CellPlacement, ValueMap, ValueTally};
use crate::trace::history::TracedVariable;
use crate::trace::table::CellValue;

/// A program that writes more new values than this into its table is counting, and not marking.
const MAX_NEW_MARKS: usize = 2;

/// Two variables under one placement and one map of values.
pub struct Overlay<'a> {
    pub own: &'a TracedVariable,
    pub theirs: &'a TracedVariable,
    pub placement: CellPlacement,
    pub values: ValueMap,
    /// `None` for a run in which either variable is no table, or the two do not *fit*, because the
    /// area that they share is empty or leaves out a cell that one of them changes.
    pub runs: Vec<Option<RunOverlay<'a>>>,
}

/// The first or the last board of a run.
#[derive(Clone, Copy)]
enum RunEnd {
    First,
    Last,
}

/// Every overlay that fits, of a variable of the submission whose id `is_wanted` on a reference's
/// that changes. `passed` says of each run whether the submission gave a right answer.
pub fn all<'a>(
    own: &'a [TracedVariable],
    is_wanted: impl Fn(&str) -> bool,
    references: &'a [TracedVariable],
    passed: &[bool],
) -> Vec<Overlay<'a>> {
    let is_played_on = own
        .iter()
        .any(|each| each.holds_input() && each.ever_changes());
    let mut overlays = Vec::new();
    for theirs in references.iter().filter(|each| each.ever_changes()) {
        for own in own.iter().filter(|each| is_wanted(&each.id)) {
            let are_frames = theirs.stages.is_some();
            // A board that never changes is compared only if the file has no other to play on.
            let is_idle = !own.ever_changes() && (!are_frames || is_played_on);
            if is_idle || own.is_flat() != theirs.is_flat() || (are_frames && !own.holds_input()) {
                continue;
            }
            // Two copies of the input's grid already have its size and orientation, and must
            // start alike under any map of their values.
            let are_aligned = own.holds_input() && theirs.holds_input();
            for placement in CellPlacement::all().filter(|each| !are_aligned || each.is_identity())
            {
                let Some(plain) = Overlay::placed(own, theirs, placement) else {
                    continue;
                };
                if are_frames {
                    overlays.push(plain.on_frames(passed));
                } else {
                    let translated = plain
                        .value_maps()
                        .into_iter()
                        .map(|map| plain.translated(map));
                    overlays.extend(translated.filter(|each| !are_aligned || each.starts_alike()));
                }
            }
        }
    }
    overlays
}

impl<'a> Overlay<'a> {
    /// With no value translated. `None` if the placement fits under half of the submission's runs.
    fn placed(
        own: &'a TracedVariable,
        theirs: &'a TracedVariable,
        placement: CellPlacement,
    ) -> Option<Self> {
        let mut runs = Vec::new();
        for (own, theirs) in own.runs.iter().zip(&theirs.runs) {
            let both = own.as_ref().zip(theirs.as_ref());
            runs.push(both.and_then(|(own, theirs)| RunOverlay::of(own, theirs, placement)));
        }
        let fits = 2 * runs.iter().flatten().count() >= own.histories().count();
        let values = ValueMap::default();
        fits.then_some(Self {
            own,
            theirs,
            placement,
            values,
            runs,
        })
    }

    /// What the two variables have in the same cells, at their starts or at their ends or at both.
    fn tally(&self, ends: &[RunEnd]) -> ValueTally {
        let mut tally = ValueTally::default();
        for (index, run) in self.runs.iter().enumerate() {
            let Some(run) = run else { continue };
            for end in ends {
                match end {
                    RunEnd::First => tally.add(index, &run.their_tables[0], &run.own_tables[0]),
                    RunEnd::Last => tally.add(index, run.their_end(), run.own_end()),
                }
            }
        }
        tally
    }

    /// The maps worth trying: no translation, and those that the first and last boards suggest.
    /// There are none if the reference's table counts rounds and the submission's does not.
    fn value_maps(&self) -> Vec<ValueMap> {
        let last = self.tally(&[RunEnd::Last]);
        if last.lacks_rounds() {
            return Vec::new();
        }
        let first = self.tally(&[RunEnd::First]);
        let both = self.tally(&[RunEnd::First, RunEnd::Last]);
        let marks = self.their_marks();
        let mut maps = vec![ValueMap::default()];
        for tally in [first, both, last] {
            let map = tally.value_map(&marks);
            if !maps.contains(&map) {
                maps.push(map);
            }
        }
        maps
    }

    /// The reference's values that stand for something, such as a wall, and for which the submission
    /// may have others: those that it starts with, or all if it has only a few. Any other value is a
    /// distance or a count, and translating it by itself would explain the mistake away.
    fn their_marks(&self) -> BTreeSet<CellValue> {
        let mut at_start = BTreeSet::new();
        let mut all = BTreeSet::new();
        for run in self.runs.iter().flatten() {
            at_start.extend(run.their_tables[0].iter().copied());
            all.extend(values_in(&run.their_tables));
        }
        if all.difference(&at_start).count() <= MAX_NEW_MARKS {
            all
        } else {
            at_start
        }
    }

    fn translated(&self, values: ValueMap) -> Self {
        let mut runs = self.runs.clone();
        for table in runs
            .iter_mut()
            .flatten()
            .flat_map(|run| &mut run.their_tables)
        {
            *table = table.iter().map(|&cell| values.translate(cell)).collect();
        }
        Self {
            values,
            runs,
            ..*self
        }
    }

    /// Frames say which cells are empty, and each program has its own marks for those. They are all
    /// read as one marker.
    fn on_frames(&self, passed: &[bool]) -> Self {
        let starts = self.tally(&[RunEnd::First]);
        let offset = starts.value_map(&BTreeSet::new()).offset;
        let marks = EmptyMarks::of(&self.runs, passed, offset);
        let mut overlay = self.translated(ValueMap::for_frames(offset, marks.marker));
        for (run, plain) in overlay
            .runs
            .iter_mut()
            .flatten()
            .zip(self.runs.iter().flatten())
        {
            run.own_tables = marks.unify(plain);
        }
        overlay
    }

    /// Whether the right boards are frames that the reference printed, and not one of its variables.
    pub fn has_frames(&self) -> bool {
        self.theirs.stages.is_some()
    }

    /// Whether both variables start as the same board in every run. The reference may spend its first
    /// changes on setting that board up.
    pub fn starts_alike(&self) -> bool {
        let mut runs = self.runs.iter().flatten();
        runs.all(|run| run.their_tables.contains(&run.own_tables[0]))
    }

    /// Whether they start alike by more than chance: as the input's grid, or with other numbers than
    /// the 0, 1, -1 and ∞ with which any table may be filled.
    pub fn are_set_up_alike(&self) -> bool {
        let are_the_input = self.own.holds_input() && self.theirs.holds_input();
        let has_own_numbers = |run: &RunOverlay| {
            let mut numbers = run.own_tables[0].iter().flatten();
            numbers.any(|&number| number.unsigned_abs() > 1 && !run.own.start().is_sentinel(number))
        };
        let is_filled =
            self.values.is_identity() && self.runs.iter().flatten().all(has_own_numbers);
        self.starts_alike() && (are_the_input || is_filled)
    }
}
