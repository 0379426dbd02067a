//! What one probed run shows under one guess at how the program holds its board.

use std::collections::BTreeSet;

use super::cells::{Legend, Marker};
use super::rounds::{Played, Rest};
use super::trace::{Trace, changes};
use crate::explain::compare::{Comparison, Game};
use crate::model::board::{Board, EMPTY};
use crate::model::explanation::Finding;

/// One probed run, and the reference's game on the same input.
pub struct Sample {
    pub trace: Trace,
    pub game: Game,
    pub passed: bool,
    /// Its answer, if that is a count.
    pub answer: Option<i64>,
    /// Whether the program ran to its end.
    pub finished: bool,
}

pub struct Account<'a> {
    pub sample: &'a Sample,
    pub rests: Vec<Rest>,
    pub played: Vec<Played>,
    pub comparison: Comparison,
    /// Whether the board's last state was seen.
    pub is_whole: bool,
}

impl Account<'_> {
    pub fn last_board(&self, markers: &BTreeSet<Marker>) -> Board {
        let game = &self.sample.game;
        let last = self.rests.iter().rfind(|rest| {
            self.played.last().is_none_or(|last| last.frame.round > game.rounds() || rest.step <= last.rest.step)
        });
        last.map_or(game.start.clone(), |rest| {
            Legend::new(game, markers).board(&rest.codes, game.after(usize::MAX), true)
        })
    }

    /// Whether the board first differs by staying as the stage before had rightly left it.
    pub fn skips_a_stage(&self) -> bool {
        let before = self.comparison.agreed.checked_sub(1).map(|last| &self.played[last].frame);
        let differing = self.played.get(self.comparison.agreed).map(|played| &played.frame);
        before.zip(differing).is_some_and(|(old, new)| old.round == new.round && old.board == new.board)
    }

    /// Whether it gets late to the board with which the differing round should have ended.
    pub fn rejoins(&self) -> bool {
        let Some((differing, later)) = self.played[self.comparison.agreed..].split_first() else { return false };
        let (round, game) = (differing.frame.round, &self.sample.game);
        later.iter().any(|played| played.frame.round > round && played.frame.board == *game.after(round))
    }

    /// Whether the first difference is only of cells that are early or late.
    pub fn is_only_out_of_step(&self) -> bool {
        let game = &self.sample.game;
        let (Some(expected), Some(actual)) = (&self.comparison.expected, &self.comparison.actual) else { return false };
        let boards = || game.frames.iter().map(|frame| &frame.board).chain([&game.start]);
        expected.differences(actual).iter().all(|&(y, x)| boards().any(|board| board.cell(y, x) == actual.cell(y, x)))
    }

    /// Whether it diverges, yet ends on the right board.
    pub fn takes_other_steps(&self) -> bool {
        self.is_whole
            && self.comparison.finding == Finding::Diverged
            && self.last_board(&BTreeSet::new()) == *self.sample.game.after(usize::MAX)
    }

    /// Whether it counts cells that it never empties, so that its game is played somewhere else.
    pub fn counts_unseen(&self) -> bool {
        let Sample { game, answer, .. } = self.sample;
        self.is_whole
            && answer.is_some_and(|answer| answer != 0)
            && game.emptied(game.after(usize::MAX)) != 0
            && game.emptied(&self.last_board(&BTreeSet::new())) == 0
    }

    /// What stands in the empty cells when a round has ended rightly.
    pub fn markers(&self) -> Vec<Marker> {
        let ends = self.played[..self.comparison.agreed]
            .iter()
            .filter(|played| played.frame.stage + 1 == self.sample.game.stages);
        let cells = ends.flat_map(|played| played.frame.board.cells().zip(played.rest.codes.iter()));
        cells.filter(|(cell, _)| *cell == EMPTY).filter_map(|(_, code)| code.map(Marker::of)).collect()
    }
}

/// Whether no board changed unseen: after this variable's last state, or during the trace's gap.
pub fn saw_the_end(trace: &Trace, id: &str, rests: &[Rest], boards: &BTreeSet<&str>) -> bool {
    let (Some(last), Some(own)) = (rests.last(), trace.variables.get(id)) else { return false };
    let value = own.iter().rfind(|sighting| sighting.step == last.step).map(|sighting| &sighting.value);
    let others = boards.iter().filter_map(|id| trace.variables.get(*id));
    let mut later =
        others.filter_map(|sightings| changes(sightings).next_back()).filter(|(_, new)| new.step > last.step);
    let spans_gap = |gap: usize| last.step >= gap && changes(own).all(|(_, new)| new.step < gap * 3 / 4);
    later.all(|(_, new)| Some(&new.value) == value) && trace.gap.is_none_or(spans_gap)
}
