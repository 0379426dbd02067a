//! Cuts a timeline into rounds and stages.
//!
//! A round starts at an anchor, the statement of the last snapshot before its first change, and lasts
//! until the program reaches an anchor again.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::cells::CellDecoder;
use crate::explain::framed::compare::Playthrough;
use crate::model::board::Frame;
use crate::trace::timeline::StableSnapshot;

/// Where a solution starts a round and ends each stage, learnt from rounds that it plays rightly.
#[derive(Default)]
pub struct RoundBoundaries {
    anchors: BTreeSet<usize>,
    /// A stage, and a site at which it has just ended.
    stage_ends: BTreeSet<(usize, usize)>,
    /// Whether it was seen to play several stages in one pass.
    fuses_stages: bool,
}

/// One of the submission's frames, and the state that it was read from.
pub struct CapturedFrame {
    pub frame: Frame,
    pub rest: StableSnapshot,
}

/// Each pair of neighbouring states between which the board changes.
fn moves<'a>(
    timeline: &'a [StableSnapshot],
    decoder: &'a CellDecoder,
) -> impl Iterator<Item = (&'a StableSnapshot, &'a StableSnapshot)> {
    let pairs = timeline.windows(2).map(|pair| (&pair[0], &pair[1]));
    pairs.filter(|(old, new)| {
        !Rc::ptr_eq(&old.codes, &new.codes) && decoder.differ(&old.codes, &new.codes)
    })
}

impl RoundBoundaries {
    pub fn learn(
        &mut self,
        timeline: &[StableSnapshot],
        reference: &Playthrough,
        decoder: &CellDecoder,
    ) {
        let is = |rest: &StableSnapshot, board| decoder.shows(&rest.codes, board, false);
        let mut round = 1;
        for (old, new) in moves(timeline, decoder) {
            let Some(stage) = (0..reference.stages).find(|&stage| {
                reference
                    .board(round, stage)
                    .is_some_and(|board| is(new, board))
            }) else {
                continue;
            };
            // Where the first stage has nothing to do, the first change comes in mid-round.
            if is(old, reference.after(round - 1))
                && reference.board(round, 0) != Some(reference.after(round - 1))
            {
                self.anchors.insert(old.site);
                self.fuses_stages |= stage > 0;
            }
            if is(new, reference.after(round)) {
                round += 1;
            } else {
                self.stage_ends.insert((stage, new.site));
            }
        }
    }

    /// For a solution that plays no round rightly: if a round has a pass over the board for each stage, those are
    /// its stages. A pass may change nothing, so `rewrites` tells whether the statement at a step could have.
    pub fn learn_by_count(
        &mut self,
        timeline: &[StableSnapshot],
        stages: usize,
        decoder: &CellDecoder,
        rewrites: impl Fn(usize) -> bool,
    ) {
        let is_pass = |pair: &&[StableSnapshot]| {
            (pair[0].step..pair[1].step).any(&rewrites)
                || decoder.differ(&pair[0].codes, &pair[1].codes)
        };
        let ends = |cycle: &[StableSnapshot]| {
            cycle
                .windows(2)
                .filter(is_pass)
                .map(|pair| pair[1].site)
                .collect()
        };
        let sites = self
            .cycles(timeline, decoder, true)
            .into_iter()
            .map(ends)
            .find(|it: &Vec<_>| it.len() == stages);
        if self.stage_ends.is_empty() && !self.fuses_stages {
            self.stage_ends
                .extend(sites.into_iter().flatten().enumerate().take(stages - 1));
        }
    }

    pub fn frames(
        &self,
        timeline: &[StableSnapshot],
        reference: &Playthrough,
        decoder: &CellDecoder,
        saw_last_state: bool,
    ) -> Vec<CapturedFrame> {
        // One round too many is all that a finding needs.
        let rounds = self
            .cycles(timeline, decoder, saw_last_state)
            .into_iter()
            .zip(1..=reference.rounds() + 1);
        rounds
            .flat_map(|(cycle, round)| self.stages(cycle, round, reference, decoder))
            .collect()
    }

    /// The states of each round. With `saw_last_state` false, the trace breaks off, and its last round is left out.
    fn cycles<'a>(
        &self,
        timeline: &'a [StableSnapshot],
        decoder: &CellDecoder,
        saw_last_state: bool,
    ) -> Vec<&'a [StableSnapshot]> {
        let Some((first, _)) = moves(timeline, decoder).next() else {
            return Vec::new();
        };
        let is_anchor = |rest: &StableSnapshot| self.anchors.contains(&rest.site);
        let first = timeline
            .iter()
            .rfind(|rest| rest.step <= first.step && is_anchor(rest))
            .unwrap_or(first);
        let timeline = &timeline[timeline.partition_point(|rest| rest.step < first.step)..];
        let starts: Vec<usize> = (0..timeline.len())
            .filter(|&index| timeline[index].site == first.site || is_anchor(&timeline[index]))
            .collect();
        let mut cycles: Vec<&[StableSnapshot]> = starts
            .windows(2)
            .map(|pair| &timeline[pair[0]..=pair[1]])
            .collect();
        if let Some(last) = starts
            .last()
            .map(|&start| &timeline[start..])
            .filter(|_| saw_last_state)
        {
            // What happens to the board after the loop, such as counting, belongs to no round.
            let after_loop = last.iter().position(|rest| rest.depth < last[0].depth);
            cycles.push(after_loop.map_or(last, |end| &last[..=end]));
        }
        cycles.retain(|cycle| decoder.differ(&cycle[0].codes, &cycle[cycle.len() - 1].codes));
        cycles
    }

    fn stages(
        &self,
        mut cycle: &[StableSnapshot],
        round: usize,
        reference: &Playthrough,
        decoder: &CellDecoder,
    ) -> Vec<CapturedFrame> {
        let mut played = Vec::new();
        let end = reference.after(round);
        let ends_rightly = decoder.shows(&cycle[cycle.len() - 1].codes, end, true);
        for stage in 0..reference.stages {
            let expected = reference
                .board(round, stage)
                .unwrap_or(reference.after(round));
            let is_last = stage + 1 == reference.stages;
            let read = |rest: &StableSnapshot| decoder.board(&rest.codes, expected, is_last);
            let at_boundary = || {
                cycle
                    .iter()
                    .skip(1)
                    .position(|rest| self.stage_ends.contains(&(stage, rest.site)))
                    .map(|at| at + 1)
            };
            // A stage that should change nothing matches before it has even run.
            let matching = cycle
                .iter()
                .position(|rest| decoder.shows(&rest.codes, expected, is_last))
                .filter(|&at| at > 0 || ends_rightly);
            let index = match round <= reference.rounds() {
                _ if is_last => Some(cycle.len() - 1),
                true => matching.or_else(at_boundary),
                false => {
                    at_boundary().filter(|&at| decoder.differ(&cycle[0].codes, &cycle[at].codes))
                }
            };
            if let Some(index) = index {
                played.push(CapturedFrame {
                    frame: Frame {
                        round,
                        stage,
                        board: read(&cycle[index]),
                    },
                    rest: cycle[index].clone(),
                });
                cycle = &cycle[index..];
            }
        }
        played
    }
}
