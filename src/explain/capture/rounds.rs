//! Cuts one variable's history into rounds and stages.
//!
//! Only states at rest count: those seen inside few enough loops that no pass over the board is
//! under way. A round starts at an anchor, the last statement at rest before its first change, and
//! lasts until an anchor comes round again.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::cells::Legend;
use super::trace::{Sighting, Trace};
use super::view::{Codes, View};
use crate::explain::compare::Game;
use crate::model::board::Frame;

#[derive(Clone)]
pub struct Rest {
    pub step: usize,
    site: usize,
    depth: usize,
    pub codes: Rc<Codes>,
}

/// Where a solution starts a round and ends each stage, learnt from rounds that it plays rightly.
#[derive(Default)]
pub struct Landmarks {
    anchors: BTreeSet<usize>,
    /// A stage, and a site at which it has just ended.
    stage_ends: BTreeSet<(usize, usize)>,
}

/// One of the submission's frames, and the state that it was read from.
pub struct Played {
    pub frame: Frame,
    pub rest: Rest,
}

/// The states at rest from the input onwards, or `None` if the variable never holds the input.
pub fn rests(trace: &Trace, sightings: &[Sighting], view: &View, game: &Game, max_depth: usize) -> Option<Vec<Rest>> {
    let mut rests: Vec<Rest> = Vec::new();
    let mut last: Option<(&Sighting, Rc<Codes>)> = None;
    let mut start: Option<Codes> = None;
    let mut has_begun = false;
    for sighting in sightings.iter().filter(|sighting| trace.steps[sighting.step].depth <= max_depth) {
        let codes = match &last {
            Some((earlier, codes)) if Rc::ptr_eq(&earlier.value, &sighting.value) => codes.clone(),
            _ => {
                let codes = view.codes(&sighting.value, &game.start);
                // Turning the board over before play is no move.
                if !has_begun && view.shows(&sighting.value, &game.start) {
                    rests.clear();
                    start = Some(sorted(&codes));
                }
                has_begun |=
                    start.as_ref().is_some_and(|start| *start != sorted(&codes)) && codes.iter().any(Option::is_some);
                Rc::new(codes)
            }
        };
        let step = trace.steps[sighting.step];
        rests.push(Rest { step: sighting.step, site: step.site, depth: step.depth, codes: codes.clone() });
        last = Some((sighting, codes));
    }
    start.map(|_| rests)
}

fn sorted(codes: &Codes) -> Codes {
    let mut codes = codes.clone();
    codes.sort();
    codes
}

/// Each pair of neighbouring states between which the board changes.
fn moves<'a>(rests: &'a [Rest], legend: &'a Legend) -> impl Iterator<Item = (&'a Rest, &'a Rest)> {
    let pairs = rests.windows(2).map(|pair| (&pair[0], &pair[1]));
    pairs.filter(|(old, new)| !Rc::ptr_eq(&old.codes, &new.codes) && legend.differ(&old.codes, &new.codes))
}

impl Landmarks {
    pub fn learn(&mut self, rests: &[Rest], game: &Game, legend: &Legend) {
        let is = |rest: &Rest, board| legend.board(&rest.codes, board, false) == *board;
        let mut round = 1;
        for (old, new) in moves(rests, legend) {
            let Some(stage) =
                (0..game.stages).find(|&stage| game.board(round, stage).is_some_and(|board| is(new, board)))
            else {
                continue;
            };
            // Where the first stage has nothing to do, the first change comes in mid-round.
            if is(old, game.after(round - 1)) && game.board(round, 0) != Some(game.after(round - 1)) {
                self.anchors.insert(old.site);
            }
            if is(new, game.after(round)) {
                round += 1;
            } else {
                self.stage_ends.insert((stage, new.site));
            }
        }
    }

    /// With `is_whole` false, the trace breaks off, and its last round is left out.
    pub fn frames(&self, rests: &[Rest], game: &Game, legend: &Legend, is_whole: bool) -> Vec<Played> {
        let Some((first, _)) = moves(rests, legend).next() else { return Vec::new() };
        let is_anchor = |rest: &Rest| self.anchors.contains(&rest.site);
        let first = rests.iter().rfind(|rest| rest.step <= first.step && is_anchor(rest)).unwrap_or(first);
        let rests = &rests[rests.partition_point(|rest| rest.step < first.step)..];
        let starts: Vec<usize> =
            (0..rests.len()).filter(|&index| rests[index].site == first.site || is_anchor(&rests[index])).collect();
        let mut cycles: Vec<&[Rest]> = starts.windows(2).map(|pair| &rests[pair[0]..=pair[1]]).collect();
        if let Some(last) = starts.last().map(|&start| &rests[start..]).filter(|_| is_whole) {
            // What happens to the board after the loop, such as counting, is no part of the game.
            let after_loop = last.iter().position(|rest| rest.depth < last[0].depth);
            cycles.push(after_loop.map_or(last, |end| &last[..=end]));
        }
        cycles.retain(|cycle| legend.differ(&cycle[0].codes, &cycle[cycle.len() - 1].codes));
        // One round too many is all that a finding needs.
        let rounds = cycles.into_iter().zip(1..=game.rounds() + 1);
        rounds.flat_map(|(cycle, round)| self.stages(cycle, round, game, legend)).collect()
    }

    fn stages(&self, mut cycle: &[Rest], round: usize, game: &Game, legend: &Legend) -> Vec<Played> {
        let mut played = Vec::new();
        let end = game.after(round);
        let ends_rightly = legend.board(&cycle[cycle.len() - 1].codes, end, true) == *end;
        for stage in 0..game.stages {
            let expected = game.board(round, stage).unwrap_or(game.after(round));
            let is_last = stage + 1 == game.stages;
            let read = |rest: &Rest| legend.board(&rest.codes, expected, is_last);
            let at_landmark =
                || cycle.iter().skip(1).position(|rest| self.stage_ends.contains(&(stage, rest.site))).map(|at| at + 1);
            // With a move left for each stage, the first move is this stage.
            let by_count = || match moves(cycle, legend).collect::<Vec<_>>() {
                moves if moves.len() == game.stages - stage => {
                    cycle.iter().position(|rest| rest.step == moves[0].1.step)
                }
                _ => None,
            };
            // A stage that should change nothing matches before it has even run.
            let matching = cycle.iter().position(|rest| read(rest) == *expected).filter(|&at| at > 0 || ends_rightly);
            let index = match round <= game.rounds() {
                _ if is_last => Some(cycle.len() - 1),
                true => matching.or_else(at_landmark).or_else(by_count),
                false => at_landmark().filter(|&at| legend.differ(&cycle[0].codes, &cycle[at].codes)),
            };
            if let Some(index) = index {
                played.push(Played {
                    frame: Frame { round, stage, board: read(&cycle[index]) },
                    rest: cycle[index].clone(),
                });
                cycle = &cycle[index..];
            }
        }
        played
    }
}
