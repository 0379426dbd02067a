//! Learns where two programs meet in the middle of a step.
//!
//! ```text
//! while True:
//!     clear(grid)
//!     drop(grid)      # the board here is the reference's "cleared"
//! ```
//!
//! Such a place is a *stage*. A wrong board matches no board of the reference, so only its place in
//! the program can tell which stage it belongs to.

use std::collections::{BTreeMap, BTreeSet};

use super::pairing::{BoardPairing, HeldBoard, RunComparison, held};
use crate::trace::history::TableHistory;

/// Stages are looked for in only so many steps of a run, since each step shows the same ones.
const MAX_STEPS_SEARCHED: usize = 4;

/// Pairs of sites, the submission's and then the reference's.
pub type Stages = BTreeSet<(usize, usize)>;

/// The boards that each program holds during one step, after those with which the step begins.
pub struct StepBoards {
    pub own: Vec<HeldBoard>,
    pub theirs: Vec<HeldBoard>,
}

impl RunComparison<'_> {
    /// The boards of the step with this index. A program that does not take it has none.
    pub fn step(&self, index: usize) -> StepBoards {
        let during = |history: &TableHistory, tables, [before, after]: [HeldBoard; 2]| {
            let steps = before.state.step + 1..=after.state.step;
            let states = history.states.iter().copied();
            held(states.filter(|state| steps.contains(&state.step)), tables)
        };
        let tables = self.tables;
        let own_ends = [index, index + 1].map(|steps| self.actual_after(steps));
        let their_ends = [index, index + 1].map(|steps| self.expected_after(steps));
        StepBoards {
            own: during(tables.own, &tables.own_tables, own_ends),
            theirs: during(tables.theirs, &tables.their_tables, their_ends),
        }
    }
}

/// The stages that the runs of a pairing show.
pub fn of(pairing: &BoardPairing) -> Stages {
    let mut steps = Vec::new();
    for run in pairing.runs.iter().flatten() {
        steps.extend((0..=run.agreed.min(MAX_STEPS_SEARCHED)).map(|index| (run, index)));
    }
    let met = by_meeting(&steps);
    match pairing.overlay.theirs.stages {
        Some(count) if met.is_empty() => by_counting(&steps, count),
        _ => met,
    }
}

/// The sites at which both programs hold the same half-done board, and never different boards in a
/// step that they agree on.
fn by_meeting(steps: &[(&RunComparison, usize)]) -> Stages {
    let mut always_meet = BTreeMap::new();
    for &(run, index) in steps {
        let step = run.step(index);
        let ends = [index, index + 1].map(|steps| run.expected_after(steps).cells);
        for theirs in step
            .theirs
            .iter()
            .filter(|each| !ends.contains(&each.cells))
        {
            for own in &step.own {
                let sites = (own.state.site, theirs.state.site);
                if own.cells == theirs.cells {
                    always_meet.entry(sites).or_insert(true);
                } else if index < run.agreed && own.cells != ends[0] {
                    always_meet.insert(sites, false);
                }
            }
        }
    }
    always_meet.retain(|_, always| *always);
    always_meet.into_keys().collect()
}

/// A file whose first stage is always wrong never meets the frames. If it changes its board as often
/// in a round as there are stages, each change is taken for a stage.
fn by_counting(steps: &[(&RunComparison, usize)], count: usize) -> Stages {
    let mut stages = Stages::new();
    for &(run, index) in steps {
        let before = run.actual_after(index).cells;
        let mut own = run.step(index).own;
        own.retain(|board| board.cells != before);
        own.dedup_by(|new, old| new.cells == old.cells);
        if own.len() == count {
            let sites = own.iter().map(|board| board.state.site);
            stages.extend(sites.zip(0..count - 1));
        }
    }
    stages
}
