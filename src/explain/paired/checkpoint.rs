//! The places in a program at which a variable's boards make a sequence.

use std::collections::BTreeSet;

use crate::trace::history::{History, State, Variable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Checkpoint {
    /// Its last state in each call: a table once it is complete.
    End,
    /// Its states at one statement, which a loop comes back to in each round.
    Site(usize),
    /// No probe follows a loop's last statement, so the last round's board is seen only afterwards.
    SiteAndEnd(usize),
}

impl Checkpoint {
    /// One for each different way to see the variable change.
    pub fn all(variable: &Variable) -> Vec<Self> {
        let histories = || variable.runs.iter().flatten();
        let sites: BTreeSet<usize> = histories()
            .flat_map(|history| &history.states)
            .map(|state| state.site)
            .collect();
        let at_sites = sites
            .iter()
            .flat_map(|&site| [Self::SiteAndEnd(site), Self::Site(site)]);
        let mut seen = BTreeSet::new();
        let is_new = |checkpoint: &Self| {
            let tables = |history: &History| {
                checkpoint
                    .states(history)
                    .iter()
                    .map(|it| it.table)
                    .collect::<Vec<_>>()
            };
            let runs: Vec<Vec<usize>> = histories().map(tables).collect();
            runs.iter().any(|run| !run.is_empty()) && seen.insert(runs)
        };
        [Self::End]
            .into_iter()
            .chain(at_sites)
            .filter(is_new)
            .collect()
    }

    /// Each state that differs from the one before it, beginning with the first change.
    pub fn states(self, history: &History) -> Vec<State> {
        let is_here = |(index, state): &(usize, &State)| {
            let next = history
                .states
                .get(index + 1)
                .filter(|_| history.is_local || self != Self::End);
            let is_last = index + 1 == history.states.len();
            match self {
                Self::End => {
                    history.is_whole
                        && (is_last || next.is_some_and(|next| next.call != state.call))
                }
                Self::Site(site) => state.site == site,
                Self::SiteAndEnd(site) => state.site == site || (is_last && history.is_whole),
            }
        };
        let here = history
            .states
            .iter()
            .enumerate()
            .filter(is_here)
            .map(|(_, state)| *state);
        let mut states: Vec<State> = history.states[..1].iter().copied().chain(here).collect();
        states.dedup_by_key(|state| state.table);
        states.split_off(1)
    }
}
