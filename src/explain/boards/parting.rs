//! Finds the first boards that differ in one run, under one pairing.
//!
//! A pairing compares whole steps. Within the first step that differs, the first stage that differs
//! is shown, since it lies nearer to the mistake.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::overlay::Overlay;
use super::pairing::{HeldBoard, RunComparison};
use super::stages;
use super::support::Support;
use crate::explain::WithheldBecause;
use crate::model::explanation::MismatchKind;
use crate::trace::table::CellValue;

/// From this likeness on, two programs are taken to make the same step, one of them with a mistake.
const LEAST_LIKENESS: f64 = 0.5;

/// The point at which the submission leaves the reference's boards.
pub struct Parting<'a> {
    pub support: &'a Support<'a>,
    pub comparison: &'a RunComparison<'a>,
    pub kind: MismatchKind,
    /// Each program's board at that point. A program that has stopped has its last board.
    pub expected: HeldBoard,
    pub actual: HeldBoard,
    /// In a round that the reference does not play, the stage that gave `actual`, if it is known.
    pub extra_stage: Option<usize>,
}

impl<'a> Parting<'a> {
    /// The parting of a `comparison` that differs, unless a rule forbids showing it. `own_marks` are
    /// values that only the submission uses.
    pub fn of(
        support: &'a Support,
        comparison: &'a RunComparison,
        own_marks: &BTreeSet<CellValue>,
    ) -> Result<Self, WithheldBecause> {
        let agreed = comparison.agreed;
        let has_steps = support.pairing.has_steps;
        // A finished table that ends as it began is a wrong table. It has not stopped early.
        let kind = if has_steps && agreed == comparison.expected.len() {
            MismatchKind::ExtraRound
        } else if has_steps && agreed == comparison.actual.len() {
            MismatchKind::StoppedEarly
        } else {
            MismatchKind::Diverged
        };
        let mut parting = Self {
            support,
            comparison,
            kind,
            expected: comparison.expected_after(agreed + 1),
            actual: comparison.actual_after(agreed + 1),
            extra_stage: None,
        };
        if has_steps && !support.pairing.has_own_steps && kind != MismatchKind::StoppedEarly {
            return Err("only its last board was seen, which belongs to no one round");
        }
        if has_steps && kind == MismatchKind::Diverged {
            parting.finish_the_round()?;
        }
        parting.check(own_marks)?;
        if has_steps {
            parting.move_to_first_wrong_stage();
        }
        Ok(parting)
    }

    /// A checkpoint may lie in the middle of a loop. That shows when the file's board is right so far,
    /// and cannot be ruled out when no step ever agrees. What counts then is how the round ends.
    fn finish_the_round(&mut self) -> Result<(), WithheldBecause> {
        let tables = self.comparison.tables;
        let never_agrees = self.support.steps == 0;
        if self.is_half_done() || (never_agrees && !tables.own.starts_a_round(self.actual.state)) {
            let state = tables.own.end_of_round(self.actual.state);
            self.actual = HeldBoard::of(state, &tables.own_tables);
        }
        if never_agrees
            && !self.overlay().has_frames()
            && !tables.theirs.starts_a_round(self.expected.state)
        {
            let state = tables.theirs.end_of_round(self.expected.state);
            self.expected = HeldBoard::of(state, &tables.their_tables);
        }
        if self.actual.cells == self.expected.cells {
            return Err("it is read in the middle of a round that ends rightly");
        }
        Ok(())
    }

    /// Each rule names the harmless difference that it keeps out of a report.
    fn check(&self, own_marks: &BTreeSet<CellValue>) -> Result<(), WithheldBecause> {
        let tables = self.comparison.tables;
        let is_untouched = |&cell: &usize| {
            self.expected.cells[cell] == tables.their_tables[0][cell]
                && self.actual.cells[cell] == tables.own_tables[0][cell]
        };
        if self.differing().any(|cell| is_untouched(&cell)) {
            return Err(
                "the programs start differently in a cell, such as in how they mark a wall",
            );
        }
        // A program that has stopped at this checkpoint may still have work after it.
        let is_over = match self.kind {
            MismatchKind::Diverged => true,
            MismatchKind::StoppedEarly => self.actual.cells == *tables.own_end(),
            MismatchKind::ExtraRound => self.expected.cells == *tables.their_end(),
        };
        if !is_over {
            return Err("the program that seems to stop changes its board elsewhere");
        }
        if self.comparison.expected.is_empty() && !self.overlay().has_frames() {
            return Err("the reference changes nothing here, and the file may only leave a mark");
        }
        let is_own_mark = |cell: usize| own_marks.contains(&self.actual.cells[cell]);
        if self.differing().next().is_some() && self.differing().all(is_own_mark) {
            return Err("the file has a mark of its own there, which it also uses on passed cases");
        }
        if self.has_little_in_common() && !self.overlay().has_frames() {
            return Err(
                "no board ever agrees, and this step has little in common with the reference's",
            );
        }
        Ok(())
    }

    fn move_to_first_wrong_stage(&mut self) {
        let stages = stages::of(&self.support.pairing);
        let step = self.comparison.step(self.comparison.agreed);
        let before = self.comparison.actual_after(self.comparison.agreed).cells;
        let own_at = |stage: usize| {
            let mut own = step.own.iter();
            own.rfind(|own| stages.contains(&(own.state.site, stage)))
                .cloned()
        };
        match (self.kind, self.overlay().theirs.stages) {
            (MismatchKind::Diverged, _) => {
                for theirs in &step.theirs {
                    let is_held = theirs.cells != before
                        && step.own.iter().any(|own| own.cells == theirs.cells);
                    if let Some(own) = own_at(theirs.state.site)
                        && own.cells != theirs.cells
                        && !is_held
                    {
                        self.expected = theirs.clone();
                        self.actual = own;
                        return;
                    }
                }
            }
            (MismatchKind::StoppedEarly, Some(_)) => {
                if let Some(first_change) = step.theirs.iter().find(|each| each.cells != before) {
                    self.expected = first_change.clone();
                }
            }
            (MismatchKind::ExtraRound, Some(count)) => {
                let mut boards = (0..count).filter_map(|stage| Some((stage, own_at(stage)?)));
                if let Some((stage, own)) = boards.find(|(_, own)| own.cells != before) {
                    self.extra_stage = Some(stage);
                    self.actual = own;
                }
            }
            (_, None) => {}
        }
    }

    /// The two variables that are compared.
    pub fn overlay(&self) -> &'a Overlay<'a> {
        self.support.pairing.overlay
    }

    /// The places, in reading order, at which the two boards differ.
    fn differing(&self) -> impl Iterator<Item = usize> {
        let places = 0..self.actual.cells.len();
        places.filter(|&cell| self.expected.cells[cell] != self.actual.cells[cell])
    }

    /// The places that differ, the most telling first. A cell that the submission wrote says more
    /// than one that it left alone, which a search that stops early may rightly do.
    pub fn wrong_cells(&self) -> Vec<usize> {
        let before = self.comparison.actual_after(self.comparison.agreed).cells;
        let mut cells: Vec<usize> = self.differing().collect();
        cells.sort_by_key(|&cell| self.actual.cells[cell] == before[cell]);
        cells
    }

    /// The subscripts by which the submission reaches the cell at this place.
    pub fn subscripts(&self, cell: usize) -> Vec<usize> {
        let tables = self.comparison.tables;
        let index = tables.area.index_at(cell);
        self.overlay().own.subscripts(tables.own, index)
    }

    /// Whether nothing but their start suggests that the two programs take the same steps.
    pub fn has_little_in_common(&self) -> bool {
        let support = self.support;
        support.steps == 0
            && !support.gives_the_answer
            && self.comparison.likeness() < LEAST_LIKENESS
    }

    /// Whether the submission's board is one that the reference holds earlier in the same step.
    pub fn is_half_done(&self) -> bool {
        let step = self.comparison.step(self.comparison.agreed);
        let mut theirs = step.theirs.iter();
        self.kind == MismatchKind::Diverged && theirs.any(|each| each.cells == self.actual.cells)
    }

    /// Whether the submission holds the expected board at some other moment from this step on. It
    /// may then only be taking smaller steps than the reference.
    pub fn holds_expected_later(&self) -> bool {
        let tables = self.comparison.tables;
        let since = self
            .comparison
            .actual_after(self.comparison.agreed)
            .state
            .step;
        let mut later = tables.own.states.iter().filter(|state| state.step > since);
        self.kind == MismatchKind::Diverged
            && later.any(|state| tables.own_tables[state.table] == self.expected.cells)
    }

    /// The executed statements from the last board that the reference holds too, up to the one that
    /// differs. If the submission stopped instead, they go on to `usize::MAX`.
    pub fn suspect_steps(&self) -> RangeInclusive<usize> {
        let comparison = self.comparison;
        let own = comparison.tables.own;
        let before = comparison.actual_after(comparison.agreed);
        if comparison.actual.len() == comparison.agreed {
            let earlier = comparison.actual_after(comparison.agreed.saturating_sub(1));
            return earlier.state.step..=usize::MAX;
        }
        let step = comparison.step(comparison.agreed);
        let is_right = |board: &&HeldBoard| {
            let mut theirs = step.theirs.iter();
            board.state.step < self.actual.state.step
                && board.cells != before.cells
                && theirs.any(|each| {
                    each.state.step < self.expected.state.step && each.cells == board.cells
                })
        };
        let last_right = step.own.iter().rfind(is_right).unwrap_or(&before);
        own.first_seen(&last_right.state)..=self.actual.state.step
    }
}
