//! The places in a program at which a variable's values can be read as a sequence of boards.
//!
//! Two right programs need not agree in the middle of a round:
//!
//! ```text
//! for _ in range(t):
//!     spread(room)      # read here, `room` is the board after each whole round
//!     purify(room)      # read here, it is a board that another program may never hold
//! ```
//!
//! So each statement is a *checkpoint* of its own, and so are the variable's final value, and a
//! statement followed by that value. One checkpoint of the submission is compared with one
//! checkpoint of a reference.
//!
//! A variable's *history* in a run is a list of *states*, one for each time that it was seen, once
//! set up, outside any search of it or pass over it. A state has the *site*, or number of the
//! statement, where it was seen, and an index of the table that it held, which is equal for equal
//! tables.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use crate::trace::history::{RestState, TableHistory, TracedVariable};

/// Which of a variable's states are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Checkpoint {
    /// The last state, which is a table once it is complete. A local variable has one in each call.
    End,
    /// The states at the statement with this site, which a loop comes back to in each round.
    Site(usize),
    /// The states at a site, and then the last state. Variables are recorded only before a
    /// statement, so the board of the last round is seen only after the loop.
    SiteAndEnd(usize),
}

/// Checkpoints, each with whether it gives a board for each round.
pub type Checkpoints = Vec<(Checkpoint, bool)>;

/// Works out the checkpoints of each variable only once, since a variable is in many overlays.
#[derive(Default)]
pub struct CheckpointsByVariable(HashMap<*const TracedVariable, Checkpoints>);

impl CheckpointsByVariable {
    /// The checkpoints at which `variable` is worth reading.
    pub fn of(&mut self, variable: &TracedVariable) -> &Checkpoints {
        let known = self.0.entry(variable);
        known.or_insert_with(|| Checkpoint::all(variable))
    }
}

impl Checkpoint {
    /// The end, and the checkpoints at which the variable changes. Of several that give the same boards in every
    /// run, only the first in a loop and the first outside one are kept. A reference's frames are
    /// read only where a round ends, since a right program may skip the boards before that.
    fn all(variable: &TracedVariable) -> Checkpoints {
        if let Some(stages) = variable.stages {
            let ends = [Self::Site(stages - 1), Self::End];
            return ends.map(|each| (each, each.repeats(variable))).into();
        }
        let mut candidates = vec![Self::End];
        for site in sites(variable) {
            candidates.extend([Self::SiteAndEnd(site), Self::Site(site)]);
        }
        let mut seen = BTreeSet::new();
        let mut checkpoints = Vec::new();
        for checkpoint in candidates {
            let mut runs: Vec<Vec<usize>> = Vec::new();
            for history in variable.histories() {
                let changes = checkpoint.changes(history);
                runs.push(changes.iter().map(|state| state.table).collect());
            }
            if checkpoint != Self::End && runs.iter().all(Vec::is_empty) {
                continue;
            }
            let repeats = checkpoint.repeats(variable);
            if seen.insert((runs, repeats)) {
                checkpoints.push((checkpoint, repeats));
            }
        }
        checkpoints
    }

    /// Whether this checkpoint gives a board for each round, and not one finished table.
    fn repeats(self, variable: &TracedVariable) -> bool {
        let (Self::Site(site) | Self::SiteAndEnd(site)) = self else {
            return variable
                .histories()
                .any(|each| self.changes(each).len() > 1);
        };
        variable.histories().any(|history| {
            // A `break` is in the loop too, but is reached only once.
            let mut visits = history.states.iter().filter(|state| state.site == site);
            let outer_loop = visits.nth(1).and_then(|state| state.outer_loop);
            let mut pairs = history.states.array_windows();
            let loop_changes_it =
                pairs.any(|[old, new]| old.outer_loop == outer_loop && old.table != new.table);
            (outer_loop.is_some() && loop_changes_it) || self.changes(history).len() > 1
        })
    }

    /// The states at this checkpoint that differ from the checkpoint's previous state or, for the
    /// first, from the variable's start. The start is not among them.
    pub fn changes(self, history: &TableHistory) -> Vec<RestState> {
        let mut changes = Vec::new();
        let mut table = history.states[0].table;
        for (index, state) in history.states.iter().enumerate() {
            let next = history.states.get(index + 1);
            // The last state of a run that broke off is not the variable's final value.
            let ends_run = history.is_whole && next.is_none();
            let ends_call = history.is_whole && next.is_some_and(|next| next.call != state.call);
            let is_here = match self {
                Self::End => ends_run || (history.is_local && ends_call),
                Self::Site(site) => state.site == site,
                Self::SiteAndEnd(site) => state.site == site || ends_run,
            };
            if is_here && state.table != table {
                table = state.table;
                changes.push(*state);
            }
        }
        changes
    }
}

/// The statements that may end a round: those in a loop, and those that a run comes to again.
fn sites(variable: &TracedVariable) -> BTreeSet<usize> {
    let mut sites = BTreeSet::new();
    for history in variable.histories() {
        let mut seen = BTreeSet::new();
        for state in &history.states {
            if !seen.insert(state.site) || state.outer_loop.is_some() {
                sites.insert(state.site);
            }
        }
    }
    sites
}

/// The checkpoint at which the variable takes the most steps, over all runs.
pub fn finest(variable: &TracedVariable) -> Checkpoint {
    let steps = |each: &Checkpoint| -> usize {
        variable
            .histories()
            .map(|history| each.changes(history).len())
            .sum()
    };
    let all = Checkpoint::all(variable).into_iter().map(|(each, _)| each);
    all.min_by_key(|each| Reverse(steps(each)))
        .unwrap_or(Checkpoint::End)
}
