//! Cuts the timeline of a submission's board into rounds and stages.
//!
//! The *timeline* is the board's states in one run, leaving out those halfway through an update.
//! Rounds count from 1 and their stages from 0, and a *frame* is the board after one stage.
//!
//! A wrong board matches no frame of the reference, so only its place in the program can tell which
//! stage it belongs to. Those places are learnt mainly from the rounds that the submission plays
//! rightly:
//!
//! ```text
//! while True:
//!     clear(grid)     # the board here is what the last round left: a round starts
//!     drop(grid)      # the board here is the reference's "cleared": stage 0 has ended
//! ```
//!
//! A round then lasts until the program comes to the start of a round again, and its last stage
//! ends with it. A place is a *site*, the number of a statement in the source. A state's *step*
//! says when it was seen, as a count of executed statements.

use std::collections::BTreeSet;

use super::cells::CellDecoder;
use crate::model::board::Frame;
use crate::trace::timeline::BoardState;

/// The sites at which a solution starts a round and ends each stage.
#[derive(Default)]
pub struct RoundBoundaries {
    round_starts: BTreeSet<usize>,
    /// Each entry is a stage, and a site at which that stage has just ended.
    stage_ends: BTreeSet<(usize, usize)>,
    /// Whether the solution was seen to play several stages in one pass.
    fuses_stages: bool,
}

/// One of the submission's frames, and the state that it was read from.
pub struct CapturedFrame {
    pub frame: Frame,
    pub state: BoardState,
}

impl RoundBoundaries {
    /// Learns from each change in `timeline` that leads to one of the reference's boards for the
    /// round that has been reached.
    pub fn learn(&mut self, timeline: &[BoardState], decoder: &CellDecoder) {
        let reference = decoder.reference;
        // The stage matters to the decoder only once it knows what the program leaves in empty
        // cells, which is learnt later.
        let any_stage = 0;
        let holds = |state, board| decoder.shows(state, board, any_stage);
        let mut round = 1;
        for [old, new] in timeline.array_windows() {
            if !decoder.differ(old, new) {
                continue;
            }
            let Some(stage) = (0..reference.stages()).find(|&stage| {
                let board = reference.board(round, stage);
                board.is_some_and(|board| holds(new, board))
            }) else {
                continue;
            };
            // If the first stage has nothing to do, the first change comes in the middle of a
            // round.
            let before = reference.after(round - 1);
            let first_stage_acts = reference.board(round, 0) != Some(before);
            if holds(old, before) && first_stage_acts {
                self.round_starts.insert(old.site);
                self.fuses_stages |= stage > 0;
            }
            if holds(new, reference.after(round)) {
                round += 1;
            } else {
                self.stage_ends.insert((stage, new.site));
            }
        }
    }

    /// The fallback for when no stage's end was learnt, and the solution was not seen to play
    /// several stages in one pass. Otherwise this does nothing. If a round makes as many passes
    /// over the board as there are stages, each pass is taken for a stage. A pass may change
    /// nothing, so `starts_pass` tells whether a step enters an inner loop that could write to the
    /// board.
    pub fn learn_from_passes(
        &mut self,
        timeline: &[BoardState],
        decoder: &CellDecoder,
        starts_pass: impl Fn(usize) -> bool,
    ) {
        if !self.stage_ends.is_empty() || self.fuses_stages {
            return;
        }
        // An unfinished last round does no harm, since its passes are counted.
        let has_the_end = true;
        for round in self.rounds(timeline, decoder, has_the_end) {
            let mut pass_ends = Vec::new();
            for [old, new] in round.array_windows() {
                if (old.step..new.step).any(&starts_pass) || decoder.differ(old, new) {
                    pass_ends.push(new.site);
                }
            }
            if pass_ends.len() == decoder.reference.stages() {
                // The last stage ends with its round, and needs no site.
                pass_ends.pop();
                self.stage_ends.extend(pass_ends.into_iter().enumerate());
                return;
            }
        }
    }

    /// The submission's frames. Unless the timeline `has_the_end` of the run, its last round may be
    /// unfinished, and is left out.
    pub fn frames(
        &self,
        timeline: &[BoardState],
        decoder: &CellDecoder,
        has_the_end: bool,
    ) -> Vec<CapturedFrame> {
        let mut rounds = self.rounds(timeline, decoder, has_the_end);
        // One round more than the reference plays is all that a finding needs.
        rounds.truncate(decoder.reference.rounds() + 1);
        let mut frames = Vec::new();
        for (states, round) in rounds.into_iter().zip(1..) {
            frames.extend(self.frames_of_round(states, round, decoder));
        }
        frames
    }

    /// The states of each round that changes the board. A round's last state is also the first of
    /// the round that follows it.
    fn rounds<'a>(
        &self,
        timeline: &'a [BoardState],
        decoder: &CellDecoder,
        has_the_end: bool,
    ) -> Vec<&'a [BoardState]> {
        let mut pairs = timeline.array_windows();
        let Some(first_change) = pairs.position(|[old, new]| decoder.differ(old, new)) else {
            return Vec::new();
        };
        // If no learnt start of a round precedes the first change, the first round starts where
        // that change does.
        let starts_round = |state: &BoardState| self.round_starts.contains(&state.site);
        let learnt = timeline[..=first_change].iter().rposition(starts_round);
        let first = learnt.unwrap_or(first_change);

        let mut rounds = Vec::new();
        let mut start = first;
        for (index, state) in timeline.iter().enumerate().skip(first + 1) {
            if state.site == timeline[first].site || starts_round(state) {
                rounds.push(&timeline[start..=index]);
                start = index;
            }
        }
        if has_the_end {
            // What happens to the board after the loop, such as counting, belongs to no round.
            let last = &timeline[start..];
            // A state's `depth` is how many loops are around its statement.
            let after_loop = last.iter().position(|state| state.depth < last[0].depth);
            rounds.push(after_loop.map_or(last, |end| &last[..=end]));
        }
        rounds.retain(|states| decoder.differ(&states[0], &states[states.len() - 1]));
        rounds
    }

    /// The frames of one round. A stage whose end cannot be found gets no frame.
    fn frames_of_round(
        &self,
        mut states: &[BoardState],
        round: usize,
        decoder: &CellDecoder,
    ) -> Vec<CapturedFrame> {
        let reference = decoder.reference;
        let last_stage = reference.stages() - 1;
        let last_state = &states[states.len() - 1];
        let ends_rightly = decoder.shows(last_state, reference.after(round), last_stage);
        let mut frames = Vec::new();
        for stage in 0..=last_stage {
            let expected = reference.board(round, stage);
            let ends_stage =
                |&index: &usize| self.stage_ends.contains(&(stage, states[index].site));
            let at_learnt_site = (1..states.len()).find(ends_stage);
            let end = match expected {
                _ if stage == last_stage => Some(states.len() - 1),
                Some(expected) => {
                    let is_expected = |state| decoder.shows(state, expected, stage);
                    // A stage that should change nothing matches before it has even run. That match
                    // would hide a mistake in the stage, unless the whole round ends rightly.
                    match states.iter().position(is_expected) {
                        Some(index) if index > 0 || ends_rightly => Some(index),
                        _ => at_learnt_site,
                    }
                }
                // In an extra round, only a stage that changes the board is worth showing.
                None => at_learnt_site.filter(|&index| decoder.differ(&states[0], &states[index])),
            };
            let Some(end) = end else { continue };
            states = &states[end..];
            let expected = expected.unwrap_or(reference.last_board());
            frames.push(CapturedFrame {
                frame: Frame {
                    round,
                    stage,
                    board: decoder.board(&states[0], expected, stage),
                },
                state: states[0].clone(),
            });
        }
        frames
    }
}
