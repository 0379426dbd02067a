//! Finds the variable that is the board, and decides whether to believe what it shows.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

use super::account::{Account, Sample, saw_the_end};
use super::cells::{Legend, Marker};
use super::rounds::{self, Landmarks, Rest};
use super::trace::{Trace, changes};
use super::view::View;
use super::{Reading, lines};
use crate::explain::compare::Comparison;
use crate::model::board::{Board, EMPTY, Frame};
use crate::model::explanation::Finding;

/// Rounds are played in one loop or none; now and then that loop is inside another.
const REST_DEPTHS: [usize; 3] = [1, 0, 2];

/// A slow search of a large board repeats itself too, without being endless.
const MAX_SPINNING_CELLS: usize = 150;

/// A guess at how the program holds its board, and what each sample shows under it.
struct Theory<'a> {
    id: &'a str,
    accounts: Vec<Account<'a>>,
    markers: BTreeSet<Marker>,
}

/// The first sample is the failing one, and the rest calibrate.
pub fn read(samples: &[Sample], is_endless: bool) -> Option<Reading> {
    let views = views(samples);
    let boards: BTreeSet<&str> = views.iter().map(|(id, _)| *id).collect();
    let guesses = REST_DEPTHS.iter().flat_map(|&depth| views.iter().map(move |(id, view)| (*id, view, depth)));
    let mut theories: Vec<Theory> =
        guesses.filter_map(|(id, view, depth)| Theory::new(samples, id, view, depth, &boards)).collect();
    let most = theories.iter().map(Theory::agreed).max()?;
    theories.retain(|theory| theory.agreed() == most && theory.is_credible());
    if theories.iter().any(Theory::ever_moves) {
        theories.retain(Theory::ever_moves);
    }
    if theories.iter().any(|theory| theory.accounts[0].is_whole) {
        theories.retain(|theory| theory.accounts[0].is_whole);
    }
    // Cut at the wrong depth, a variable shows half a pass or several rounds, which lie further off.
    let distances: Vec<(&str, usize)> = theories.iter().map(|theory| (theory.id, theory.distance())).collect();
    theories.retain(|theory| distances.iter().all(|&(id, distance)| id != theory.id || distance >= theory.distance()));
    theories.sort_by_cached_key(Theory::remoteness);
    if is_endless {
        return theories.first()?.spinning();
    }
    let readings: Vec<Reading> = theories.iter().filter_map(Theory::reading).collect();
    let is_unanimous = readings.windows(2).all(|pair| pair[0].verdict() == pair[1].verdict());
    readings.into_iter().next().filter(|_| is_unanimous)
}

/// Each variable and view under which the input appears in the failing run and in another. On a
/// small symmetrical board alone, a mask or a mirror image would pass.
fn views(samples: &[Sample]) -> Vec<(&str, View)> {
    let holds = |sample: &Sample, id: &str, view: &View| {
        values(&sample.trace, id).any(|value| view.shows(value, &sample.game.start))
    };
    let mut found = Vec::new();
    for id in samples[0].trace.variables.keys() {
        let mut calibrations = samples[1..].iter().map(|sample| {
            let views = values(&sample.trace, id).flat_map(|value| View::showing(value, &sample.game.start));
            views.filter(|view| holds(&samples[0], id, view)).collect::<Vec<_>>()
        });
        for view in calibrations.find(|views| !views.is_empty()).unwrap_or_default() {
            if !found.contains(&(id.as_str(), view.clone())) {
                found.push((id.as_str(), view));
            }
        }
    }
    found
}

/// The values that a variable has outside any pass over the board.
fn values<'a>(trace: &'a Trace, id: &str) -> impl Iterator<Item = &'a serde_json::Value> {
    let sightings = trace.variables.get(id).into_iter().flatten();
    let mut values: Vec<_> =
        sightings.filter(|sighting| trace.steps[sighting.step].depth <= 2).map(|sighting| &sighting.value).collect();
    values.dedup_by(|left, right| Rc::ptr_eq(left, right));
    values.into_iter().take(200).map(Rc::as_ref)
}

impl<'a> Theory<'a> {
    fn new(samples: &'a [Sample], id: &'a str, view: &View, depth: usize, boards: &BTreeSet<&str>) -> Option<Self> {
        let rests_in = |sample: &'a Sample| {
            Some((sample, rounds::rests(&sample.trace, sample.trace.variables.get(id)?, view, &sample.game, depth)?))
        };
        let histories: Vec<_> =
            [rests_in(&samples[0])?].into_iter().chain(samples[1..].iter().filter_map(rests_in)).collect();
        let unknown = BTreeSet::new();
        let mut landmarks = Landmarks::default();
        for (sample, rests) in &histories {
            landmarks.learn(rests, &sample.game, &Legend::new(&sample.game, &unknown));
        }
        let account = |(sample, rests): &(&'a Sample, Vec<Rest>), markers: &BTreeSet<Marker>| {
            let legend = Legend::new(&sample.game, markers);
            let is_whole = sample.finished && saw_the_end(&sample.trace, id, rests, boards);
            let played = landmarks.frames(rests, &sample.game, &legend, is_whole);
            let frames: Vec<Frame> = played.iter().map(|played| played.frame.clone()).collect();
            Account { sample, rests: rests.clone(), comparison: sample.game.compare(&frames), played, is_whole }
        };
        let mut accounts: Vec<Account> = histories.iter().map(|history| account(history, &unknown)).collect();
        let markers = accounts.iter().filter(|account| account.sample.passed).flat_map(Account::markers).collect();
        accounts[0] = account(&histories[0], &markers);
        Some(Self { id, accounts, markers })
    }

    fn agreed(&self) -> usize {
        self.accounts.iter().map(|account| account.comparison.agreed).sum()
    }

    /// How many cells are wrong in the first boards that differ.
    fn distance(&self) -> usize {
        let comparisons = self.accounts.iter().map(|account| &account.comparison);
        comparisons.filter_map(|found| Some(found.expected.as_ref()?.differences(found.actual.as_ref()?).len())).sum()
    }

    fn ever_moves(&self) -> bool {
        self.accounts.iter().any(|account| !account.played.is_empty())
    }

    /// Of several names for one board, the outermost and longest-lived is the author's own.
    fn remoteness(&self) -> (usize, Reverse<usize>) {
        let Account { sample, rests, .. } = &self.accounts[0];
        (rests.iter().map(|rest| sample.trace.steps[rest.step].calls_deep).min().unwrap_or(0), Reverse(rests.len()))
    }

    /// A solution can be right without ever holding the reference's boards. That shows on the cases
    /// that it passes.
    fn is_credible(&self) -> bool {
        self.accounts.iter().filter(|account| account.sample.passed && account.is_whole).all(|account| {
            let (game, Comparison { finding, at, actual, .. }) = (&account.sample.game, &account.comparison);
            let (Finding::Diverged, Some((round, _))) = (finding, *at) else {
                return *finding == Finding::AnswerOnly;
            };
            let has_own_values =
                actual.iter().flat_map(Board::cells).any(|cell| cell != EMPTY && !game.cells().contains(cell));
            !(has_own_values || account.skips_a_stage() && round < game.rounds())
        })
    }

    /// Whether the first difference is a mistake, and not just another way to the same end.
    fn diverges_wrongly(&self) -> bool {
        let account = &self.accounts[0];
        let (Sample { game, answer, .. }, Comparison { expected, actual, .. }) = (account.sample, &account.comparison);
        let (Some(expected), Some(actual)) = (expected, actual) else { return false };
        let differences = expected.differences(actual);
        if !account.is_whole {
            // With no end to go by, the difference must speak for itself.
            return !account.is_only_out_of_step();
        }
        let (last, right) = (account.last_board(&self.markers), game.after(usize::MAX));
        let catches_up =
            |&(y, x): &(usize, usize)| last.cell(y, x) != actual.cell(y, x) && last.cell(y, x) == right.cell(y, x);
        // A queue takes other steps than the reference, but so does a mistake that happens not to matter.
        let ends_round = account.comparison.at.is_some_and(|(_, stage)| stage + 1 == game.stages);
        let is_like_a_queue =
            ends_round && account.is_only_out_of_step() || self.accounts.iter().any(Account::takes_other_steps);
        let may_be_timing = account.rejoins() || is_like_a_queue && differences.iter().any(catches_up);
        // A stage that it does without is missed only if the answer is what its own board shows.
        let explains_count = game.emptied(&last) != game.emptied(right)
            && (!account.skips_a_stage() || Some(game.emptied(&last)) == *answer);
        last != *right && !may_be_timing && (game.emptied(right) == 0 || explains_count)
    }

    fn reading(&self) -> Option<Reading> {
        let account = &self.accounts[0];
        let Account { sample: Sample { trace, game, answer, .. }, comparison, played, .. } = account;
        let is_believable = match comparison.finding {
            _ if self.agreed() == 0 => {
                !played.is_empty()
                    && account.is_whole
                    && Some(game.emptied(&account.last_board(&self.markers))) == *answer
            }
            Finding::Diverged => self.diverges_wrongly(),
            Finding::ExtraRound => true,
            Finding::StoppedEarly if played.is_empty() && self.accounts.iter().any(Account::counts_unseen) => false,
            _ => account.is_whole,
        };
        let since = comparison.agreed.checked_sub(1).map_or(&account.rests[0], |last| &played[last].rest);
        let blamed =
            played.get(comparison.agreed).map(|blamed| lines::writers(trace, self.id, since.step..=blamed.rest.step));
        is_believable.then(|| Reading {
            variable: self.name(),
            frames: played.iter().map(|played| played.frame.clone()).collect(),
            comparison: comparison.clone(),
            lines: blamed.unwrap_or_default(),
        })
    }

    fn spinning(&self) -> Option<Reading> {
        let account = &self.accounts[0];
        let Account { sample: Sample { trace, game, .. }, rests, .. } = account;
        let (since, lines) = lines::repetition(trace).filter(|_| game.start.cells().count() <= MAX_SPINNING_CELLS)?;
        let last = rests.last()?;
        let legend = Legend::new(game, &self.markers);
        let is_still = match rests.iter().rposition(|rest| rest.step < since) {
            Some(before) if before + 1 < rests.len() => {
                rests[before..].iter().all(|rest| !legend.differ(&rest.codes, &last.codes))
            }
            // It spins in an inner loop, so the last state at rest must still hold there.
            _ => changes(&trace.variables[self.id]).all(|(_, new)| new.step <= last.step),
        };
        let board = legend.board(&last.codes, game.after(usize::MAX), false);
        let comparison = Comparison {
            finding: Finding::NeverStops,
            at: None,
            expected: None,
            actual: Some(board),
            ..account.comparison
        };
        let frames = account.played.iter().take(comparison.agreed).map(|played| played.frame.clone()).collect();
        is_still.then(|| Reading { variable: self.name(), frames, comparison, lines })
    }

    fn name(&self) -> String {
        self.id.rsplit(':').next().unwrap_or("").into()
    }
}
