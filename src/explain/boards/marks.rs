//! Learns what a submission leaves in the cells that the frames show as empty.
//!
//! The reference's row `A..B` may be `A00B`, `A  B` or `AccB` in a submission, and none of those is
//! a mistake. A *mark* is any such value. The commonest is the program's *marker*, and the others
//! are read as that one.

use std::collections::{BTreeMap, BTreeSet};

use super::tables::{RunOverlay, SharedCells, values_in};
use crate::trace::table::CellValue;

/// One variable's marks, over all runs.
pub struct EmptyMarks {
    pub marker: CellValue,
    /// What the program adds to the value of each block, as in `c - 'A'`.
    offset: i64,
    /// Marks of a kind that most passed runs never use. Such a mark may be the very mistake, so it
    /// is not read as empty.
    unusual: BTreeSet<CellValue>,
}

impl EmptyMarks {
    /// `runs` are not translated yet, and `passed` says of each whether its answer was right.
    pub fn of(runs: &[Option<RunOverlay>], passed: &[bool], offset: i64) -> Self {
        let mut counts: BTreeMap<CellValue, usize> = BTreeMap::new();
        let mut kinds_when_passed: Vec<BTreeSet<CellValue>> = Vec::new();
        let mut unusual = BTreeSet::new();
        for (run, &passed) in runs.iter().zip(passed) {
            let Some(run) = run else { continue };
            let marks = marks(run, offset);
            for &cell in run.own_end().iter().filter(|cell| marks.contains(cell)) {
                *counts.entry(cell).or_default() += 1;
            }
            if passed && !marks.is_empty() {
                kinds_when_passed.push(marks.iter().copied().map(kind).collect());
            }
            unusual.extend(marks);
        }
        unusual.retain(|&mark| {
            let having_it = kinds_when_passed
                .iter()
                .filter(|kinds| kinds.contains(&kind(mark)));
            2 * having_it.count() < kinds_when_passed.len()
        });
        counts.retain(|mark, _| !unusual.contains(mark));
        let commonest = counts.into_iter().max_by_key(|&(_, count)| count);
        Self {
            marker: commonest.and_then(|(mark, _)| mark),
            offset,
            unusual,
        }
    }

    /// The submission's tables in an untranslated `run`, with the marker for each of its marks.
    pub fn unify(&self, run: &RunOverlay) -> Vec<SharedCells> {
        let marks = &marks(run, self.offset) - &self.unusual;
        let read = |cell: &CellValue| {
            if marks.contains(cell) {
                self.marker
            } else {
                *cell
            }
        };
        let tables = run.own_tables.iter();
        tables
            .map(|table| table.iter().map(read).collect())
            .collect()
    }
}

/// The submission's values that no frame has. On a board of numbers, a new positive number is more
/// likely a wrong value, and is no mark.
fn marks(run: &RunOverlay, offset: i64) -> BTreeSet<CellValue> {
    let theirs = values_in(&run.their_tables).into_iter().flatten();
    let blocks: BTreeSet<i64> = theirs.map(|value| value.saturating_add(offset)).collect();
    let is_text = run.theirs.start().is_text;
    let mut marks = values_in(&run.own_tables);
    marks.retain(|cell| {
        cell.is_none_or(|value| {
            let may_mark = is_text || value <= offset || run.own_tables[0].contains(cell);
            may_mark && !blocks.contains(&value)
        })
    });
    marks
}

/// Some programs derive a mark from the block that was there, so all lower-case letters are one
/// kind of mark, and so are all negative numbers.
fn kind(mark: CellValue) -> CellValue {
    mark.map(|value| match u8::try_from(value) {
        Ok(b'a'..=b'z') => b'a'.into(),
        _ => value.max(-1),
    })
}
