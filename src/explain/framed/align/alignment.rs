//! What one probed run shows under one guess at how the program holds its board.

use std::collections::BTreeSet;

use super::cells::{CellDecoder, Marker};
use super::rounds::CapturedFrame;
use crate::explain::framed::compare::{Comparison, Playthrough};
use crate::explain::probed::Record;
use crate::language::Outline;
use crate::model::board::{Board, EMPTY};
use crate::model::explanation::Finding;
use crate::trace::history::Recording;
use crate::trace::record::{Trace, changes};
use crate::trace::rest;
use crate::trace::timeline::StableSnapshot;

/// One probed run, and the reference's boards on the same input.
pub struct ProbedRun {
    pub recording: Recording,
    /// For each step, whether it is in a pass over the board.
    pub in_pass: Vec<bool>,
    pub reference: Playthrough,
    pub passed: bool,
    /// Its answer, if that is a count.
    pub answer: Option<i64>,
}

impl ProbedRun {
    pub fn new(record: &Record, reference: Playthrough, outline: &Outline) -> Self {
        let (recording, answer) = (record.recording(), record.attempt.actual.as_ref());
        let answer = answer.and_then(|it| {
            it.as_int()
                .or_else(|| it.strings().first()?.trim().parse().ok())
        });
        Self {
            in_pass: rest::in_counted_loops(&recording.trace, outline),
            recording,
            reference,
            passed: record.passed(),
            answer,
        }
    }
}

pub struct Alignment<'a> {
    pub run: &'a ProbedRun,
    pub timeline: Vec<StableSnapshot>,
    pub played: Vec<CapturedFrame>,
    pub comparison: Comparison,
    /// Whether the board's last state was seen.
    pub saw_last_state: bool,
}

impl Alignment<'_> {
    pub fn last_board(&self, markers: &BTreeSet<Marker>) -> Board {
        let reference = &self.run.reference;
        let last = self.timeline.iter().rfind(|rest| {
            self.played.last().is_none_or(|last| {
                last.frame.round > reference.rounds() || rest.step <= last.rest.step
            })
        });
        last.map_or(reference.start.clone(), |rest| {
            CellDecoder::new(reference, markers).board(
                &rest.codes,
                reference.after(usize::MAX),
                true,
            )
        })
    }

    /// Whether the board first differs by staying as the stage before had rightly left it.
    pub fn skips_a_stage(&self) -> bool {
        let before = self
            .comparison
            .agreed
            .checked_sub(1)
            .map(|last| &self.played[last].frame);
        let differing = self
            .played
            .get(self.comparison.agreed)
            .map(|played| &played.frame);
        before
            .zip(differing)
            .is_some_and(|(old, new)| old.round == new.round && old.board == new.board)
    }

    /// Whether it gets late to the board with which the differing round should have ended.
    pub fn reaches_right_board_late(&self) -> bool {
        let Some((differing, later)) = self.played[self.comparison.agreed..].split_first() else {
            return false;
        };
        let (round, reference) = (differing.frame.round, &self.run.reference);
        later.iter().any(|played| {
            played.frame.round > round && played.frame.board == *reference.after(round)
        })
    }

    /// Whether the first difference is only of cells that are early or late.
    pub fn is_only_out_of_step(&self) -> bool {
        let reference = &self.run.reference;
        let (Some(expected), Some(actual)) = (&self.comparison.expected, &self.comparison.actual)
        else {
            return false;
        };
        let boards = || {
            reference
                .frames
                .iter()
                .map(|frame| &frame.board)
                .chain([&reference.start])
        };
        expected
            .differences(actual)
            .iter()
            .all(|&(y, x)| boards().any(|board| board.cell(y, x) == actual.cell(y, x)))
    }

    /// Whether it diverges, yet ends on the right board.
    pub fn takes_other_steps(&self) -> bool {
        self.saw_last_state
            && self.comparison.finding == Finding::Diverged
            && self.last_board(&BTreeSet::new()) == *self.run.reference.after(usize::MAX)
    }

    /// Whether it counts cells that it never empties, so that its real board must be another variable.
    pub fn counts_unseen(&self) -> bool {
        let ProbedRun {
            reference, answer, ..
        } = self.run;
        self.saw_last_state
            && answer.is_some_and(|answer| answer != 0)
            && reference.emptied(reference.after(usize::MAX)) != 0
            && reference.emptied(&self.last_board(&BTreeSet::new())) == 0
    }

    /// What stands in the empty cells when a round has ended rightly.
    pub fn markers(&self) -> Vec<Marker> {
        let ends = self.played[..self.comparison.agreed]
            .iter()
            .filter(|played| played.frame.stage + 1 == self.run.reference.stages);
        let cells =
            ends.flat_map(|played| played.frame.board.cells().zip(played.rest.codes.iter()));
        cells
            .filter(|(cell, _)| *cell == EMPTY)
            .filter_map(|(_, code)| code.map(Marker::of))
            .collect()
    }
}

/// Whether no board changed unseen: after this variable's last state, or during the trace's gap.
pub fn saw_the_end(
    trace: &Trace,
    id: &str,
    timeline: &[StableSnapshot],
    boards: &BTreeSet<&str>,
) -> bool {
    let (Some(last), Some(own)) = (timeline.last(), trace.variables.get(id)) else {
        return false;
    };
    let value = own
        .iter()
        .rfind(|snapshot| snapshot.step == last.step)
        .map(|snapshot| &snapshot.value);
    let others = boards.iter().filter_map(|id| trace.variables.get(*id));
    let mut later = others
        .filter_map(|snapshots| changes(snapshots).next_back())
        .filter(|(_, new)| new.step > last.step);
    let spans_gap =
        |gap: usize| last.step >= gap && changes(own).all(|(_, new)| new.step < gap * 3 / 4);
    later.all(|(_, new)| Some(&new.value) == value) && trace.gap.is_none_or(spans_gap)
}
