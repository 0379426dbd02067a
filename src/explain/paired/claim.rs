//! What the pairings that are believed say of a failing run.

use super::checkpoint::Checkpoint;
use super::pairing::{Comparison, Pairing};
use super::support::{Ground, LEAST_LIKENESS, Outcome, Support};
use super::translation::own_cells;
use crate::model::explanation::Finding;
use crate::trace::history::{History, Variable};
use crate::trace::record::{Trace, changes};
use crate::trace::table::Table;

pub struct Evidence<'a> {
    /// For each checkpoint of the submission's, its best pairing. The best of all comes first.
    best: Vec<Support<'a>>,
    own: &'a [Variable],
    outcomes: &'a [Outcome],
}

pub struct Claim<'a> {
    pub pairing: &'a Pairing<'a>,
    pub comparison: &'a Comparison,
    pub history: &'a History,
    pub finding: Finding,
    /// The last step at which the variable was seen to be right.
    pub since: usize,
}

impl<'a> Evidence<'a> {
    pub fn of(pairings: &'a [Pairing<'a>], own: &'a [Variable], outcomes: &'a [Outcome]) -> Self {
        let mut best: Vec<Support> = pairings
            .iter()
            .map(|pairing| Support::of(pairing, outcomes))
            .collect();
        best.sort_by(|one, other| other.fit.total_cmp(&one.fit));
        let mut seen = std::collections::HashSet::new();
        best.retain(|it| seen.insert((&it.pairing.own.id, it.pairing.checkpoint)));
        Self {
            best,
            own,
            outcomes,
        }
    }

    pub fn has_match(&self) -> bool {
        self.best.iter().any(|it| it.ground.is_some())
    }

    /// The first board that goes wrong in a run, whose trace this is.
    pub fn claim(&self, run: usize, trace: &Trace) -> Option<Claim<'a>> {
        let believed = |(rank, support): (usize, &Support<'a>)| {
            let claim = difference(support.pairing, run)?;
            let is_cleared_by = |better: &Support| {
                better.pairing.own.id == support.pairing.own.id
                    && better.is_telling
                    && better.pairing.runs[run]
                        .as_ref()
                        .is_some_and(|run| !run.differs)
            };
            let is_borne_out = match support.ground? {
                Ground::Likeness => claim.comparison.likeness() >= LEAST_LIKENESS,
                // One step that agrees says nothing of how a second would.
                Ground::Agreement | Ground::Answer => {
                    claim.comparison.agreed == 0 || support.keeps_in_step
                }
            };
            // Where the reference does nothing, a right program may still leave its marks.
            let keeps_still = |(run, outcome): (&Option<Comparison>, &Outcome)| {
                outcome.passed
                    && run
                        .as_ref()
                        .is_some_and(|run| run.expected.is_empty() && !run.differs)
            };
            let is_comparable = !claim.comparison.differs_by_spelling()
                && (!claim.comparison.expected.is_empty()
                    || support
                        .pairing
                        .runs
                        .iter()
                        .zip(self.outcomes)
                        .any(keeps_still));
            (is_borne_out
                && is_comparable
                && !self.best[..rank].iter().any(is_cleared_by)
                && !claim.is_held_elsewhere(trace))
            .then_some(claim)
        };
        let first = self.best.iter().enumerate().find_map(believed)?;
        let same = self
            .believed()
            .filter(|it| it.own.id == first.pairing.own.id);
        let right = same
            .filter_map(|it| it.runs[run].as_ref())
            .flat_map(|it| &it.actual[..it.agreed]);
        let since = right
            .map(|(state, _)| state.step)
            .filter(|&step| step < first.step())
            .fold(first.since, usize::max);
        Some(Claim { since, ..first })
    }

    fn believed(&self) -> impl Iterator<Item = &'a Pairing<'a>> {
        self.best
            .iter()
            .filter(|it| it.ground.is_some())
            .map(|it| it.pairing)
    }

    /// That only the answer is wrong: the board changes, and is right in this failing run and every other.
    pub fn clearance(&self, run: usize, main: &'a Variable) -> Option<Claim<'a>> {
        let is_right = |Support {
                            pairing,
                            is_telling,
                            ..
                        }: &&Support| {
            let runs = || pairing.runs.iter().zip(self.outcomes);
            let shows_it = |(run, outcome): &(&Option<Comparison>, &Outcome)| {
                !outcome.passed && run.as_ref().is_some_and(|run| run.agreed > 0)
            };
            *is_telling
                && pairing.spelling.is_plain()
                && runs().all(|(run, _)| run.as_ref().is_some_and(|run| !run.differs))
                && runs().filter(shows_it).count() >= 2
        };
        let right = || self.best.iter().filter(is_right).map(|it| it.pairing);
        let others_are_right = || {
            self.own
                .iter()
                .filter(|it| it.ever_changes())
                .all(|it| right().any(|pairing| pairing.own.id == it.id))
        };
        // A board that ends right may still have gone wrong on the way.
        let strays =
            |it: &Pairing| it.own.id == main.id && it.runs.iter().flatten().any(|run| run.differs);
        let pairing = right()
            .find(|it| it.own.id == main.id)
            .filter(|_| !self.believed().any(strays))?;
        let (comparison, history) = (pairing.runs[run].as_ref()?, main.runs[run].as_ref()?);
        let saw_the_end = history.is_whole
            && comparison.actual.last().map_or(0, |(state, _)| state.table)
                == history.states.last()?.table;
        (saw_the_end && (main.holds_input() || others_are_right())).then_some(Claim {
            pairing,
            comparison,
            history,
            finding: Finding::AnswerOnly,
            since: 0,
        })
    }
}

fn difference<'a>(pairing: &'a Pairing<'a>, run: usize) -> Option<Claim<'a>> {
    let (comparison, history) = (
        pairing.runs[run].as_ref().filter(|run| run.differs)?,
        pairing.own.runs[run].as_ref()?,
    );
    let finding = match (
        comparison.expected.get(comparison.agreed),
        comparison.actual.get(comparison.agreed),
    ) {
        (Some(_), Some(_)) => Finding::Diverged,
        (Some(_), None) if pairing.checkpoint == Checkpoint::End && comparison.agreed == 0 => {
            Finding::Diverged
        }
        (Some(_), None) => Finding::StoppedEarly,
        (None, _) => Finding::ExtraRound,
    };
    let since = comparison
        .agreed
        .checked_sub(1)
        .map_or(history.states[0].step, |last| {
            comparison.actual[last].0.step
        });
    Some(Claim {
        pairing,
        comparison,
        history,
        finding,
        since,
    })
}

impl Claim<'_> {
    /// When it goes wrong.
    pub fn step(&self) -> usize {
        self.comparison
            .actual
            .get(self.comparison.agreed)
            .map_or(usize::MAX, |(state, _)| state.step)
    }

    /// Whether the variable does hold the expected board, only not at the checkpoint.
    fn is_held_elsewhere(&self, trace: &Trace) -> bool {
        let Comparison {
            area,
            expected,
            agreed,
            ..
        } = self.comparison;
        let Some(expected) = expected.get(*agreed) else {
            return false;
        };
        let later = changes(&trace.variables[&self.pairing.own.id])
            .filter(|(_, new)| new.step > self.since);
        later
            .filter_map(|(_, new)| Table::of(&new.value))
            .any(|table| own_cells(&table, area) == **expected)
    }
}
