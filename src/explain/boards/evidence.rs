//! Ranks all pairings of the submission's variables with the references', and says what the believed
//! ones show of a run: where the boards part, or that they are right throughout.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use super::answers::RunAnswers;
use super::checkpoint::{self, CheckpointsByVariable};
use super::overlay::Overlay;
use super::pairing::{BoardPairing, RunComparison, pairings};
use super::parting::Parting;
use super::summary;
use super::support::{Belief, Support};
use super::tables::values_in;
use crate::explain::WithheldBecause;
use crate::trace::history::TracedVariable;
use crate::trace::table::CellValue;

/// The boards must be right on this many failing runs before only the answer is blamed. On a single
/// input, the mistake may just not have reached the board.
const FEWEST_FAILING_RUNS: usize = 2;

/// The debug log lists only the pairings that fit best.
const LOGGED_PAIRINGS: usize = 6;

/// All that the runs say of how the submission's variables correspond to the references'.
pub struct Evidence<'a> {
    pub own: &'a [TracedVariable],
    /// The best pairing for each checkpoint of each of the submission's variables, the best first.
    best: Vec<Support<'a>>,
    answers: &'a [RunAnswers],
}

impl<'a> Evidence<'a> {
    /// `overlays` are those of the submission's `own` variables. `answers` says how each run ended.
    pub fn of(
        own: &'a [TracedVariable],
        overlays: &'a [Overlay],
        answers: &'a [RunAnswers],
    ) -> Self {
        let mut best = Vec::new();
        let mut checkpoints = CheckpointsByVariable::default();
        for overlay in overlays {
            let pairings = pairings(overlay, &mut checkpoints);
            let gives_the_answer =
                !pairings.is_empty() && summary::gives_the_answer(overlay, answers);
            for pairing in pairings {
                best.push(Support::of(pairing, answers, gives_the_answer));
            }
        }
        best.sort_by(|one, other| {
            let by_steps = other.pairing.has_steps.cmp(&one.pairing.has_steps);
            let is_believed = |support: &Support| support.belief > Belief::None;
            let by_belief = is_believed(other).cmp(&is_believed(one));
            by_belief.then(other.fit.total_cmp(&one.fit)).then(by_steps)
        });
        // A worse pairing of the same checkpoint would show differences that the best one explains.
        let mut seen = HashSet::new();
        best.retain(|Support { pairing, .. }| {
            seen.insert((std::ptr::from_ref(pairing.overlay.own), pairing.checkpoint))
        });
        for support in best.iter().take(LOGGED_PAIRINGS) {
            log::debug!("{support}");
        }
        Self { own, best, answers }
    }

    fn believed(&self) -> impl Iterator<Item = &Support<'a>> {
        self.best.iter().filter(|each| each.belief > Belief::None)
    }

    /// The believed pairing that fits best and has `run`. Frames need no belief, since they are the
    /// problem's own board.
    pub fn closest(&self, run: usize) -> Option<&BoardPairing<'a>> {
        let is_shown = |each: &&Support| {
            let overlay = each.pairing.overlay;
            let are_frames = overlay.has_frames() && overlay.own.ever_changes();
            let is_the_same_board = each.belief == Belief::SameBoard
                && overlay.own.ever_changes()
                && overlay.are_set_up_alike();
            // Boards that agree only before the work is done would suggest that all is well.
            let sees_the_work = |run: &RunComparison| {
                run.differs || run.covers_both_ends() || !run.tables.own.is_whole
            };
            each.pairing.runs[run].as_ref().is_some_and(sees_the_work)
                && (are_frames || is_the_same_board || each.belief == Belief::SameSteps)
        };
        Some(&self.best.iter().find(is_shown)?.pairing)
    }

    /// Where the boards part in `run`, under each believed pairing that meets no objection.
    pub fn partings(&self, run: usize) -> Vec<Parting<'_>> {
        let mut partings = Vec::new();
        for support in self.believed() {
            let Some(comparison) = support.pairing.runs[run]
                .as_ref()
                .filter(|each| each.differs)
            else {
                continue;
            };
            let marks = own_marks(support.pairing.overlay, self.answers);
            let checked = self.check_better_pairings(support, run);
            match checked.and_then(|()| Parting::of(support, comparison, &marks)) {
                Ok(parting) => partings.push(parting),
                Err(objection) => {
                    let id = &support.pairing.overlay.own.id;
                    log::debug!("`{id}` is not shown to differ, because {objection}.");
                }
            }
        }
        // Steps show an earlier difference than finished tables do.
        partings.sort_by_key(|each| Reverse((each.support.pairing.has_steps, each.support.belief)));
        partings
    }

    /// A variable that is read at the wrong statement differs although it is right. So its
    /// difference does not count if a pairing that fits better finds it right to its end.
    fn check_better_pairings(&self, support: &Support, run: usize) -> Result<(), WithheldBecause> {
        let own = support.pairing.overlay.own;
        for better in self.believed().take_while(|each| each.fit > support.fit) {
            let comparison = better.pairing.runs[run].as_ref();
            let finds_it_right =
                comparison.is_some_and(|each| !each.differs && each.covers_both_ends());
            // Two programs may end alike after different steps, as when all the ice has melted.
            let sees_as_much = better.pairing.has_steps || !support.pairing.has_steps;
            let other = better.pairing.overlay.own;
            if other.id == own.id && other.part == own.part && sees_as_much && finds_it_right {
                return Err("a pairing that fits better finds the same variable right");
            }
        }
        Ok(())
    }

    /// The pairing under which the board is right in every run, so that only the answer is wrong in
    /// `run`. A false claim of this kind would send the learner away from the bug.
    pub fn right_boards(&self, run: usize) -> Result<&BoardPairing<'a>, WithheldBecause> {
        // A table of flags ends the same whatever the search counted on its way.
        let is_board = |each: &&Support| {
            let own = each.pairing.overlay.own;
            !own.is_flat() && (own.holds_input() || !own.is_a_mask())
        };
        let mut boards = self.believed().filter(is_board);
        let Some(support) = boards.find(|each| self.is_always_right(each)) else {
            return Err("no board was seen to be right in all runs, including two failures");
        };
        let pairing = &support.pairing;
        let overlay = pairing.overlay;
        let is_the_input = overlay.own.holds_input();
        let shows_the_work =
            |each: &RunComparison| each.covers_both_ends() && (each.agreed > 0 || is_the_input);
        if !pairing.runs[run].as_ref().is_some_and(shows_the_work) {
            return Err("the final board was not compared, or nothing happened to it");
        }
        if overlay.own.changes_its_border {
            return Err("the file also changes cells outside the board");
        }
        // Boards that end alike may have differed on the way.
        let [own_rounds, their_rounds] = [overlay.own, overlay.theirs].map(checkpoint::finest);
        let skips_rounds = |run: &RunComparison| {
            let own = own_rounds.changes(run.tables.own).len();
            let theirs = their_rounds.changes(run.tables.theirs).len();
            own.max(theirs) > run.agreed + usize::from(pairing.has_steps)
        };
        if !support.agrees_over_steps && pairing.runs.iter().flatten().any(skips_rounds) {
            return Err("not every round was compared");
        }
        // A table that is not the input may be a mere helper, while the mistake is in another.
        let is_right = |variable: &TracedVariable| {
            let mut own = self
                .believed()
                .filter(|each| each.pairing.overlay.own.id == variable.id);
            own.any(|each| self.is_always_right(each))
        };
        let mut changing = self.own.iter().filter(|other| other.ever_changes());
        if !is_the_input && !changing.all(is_right) {
            return Err("another table of the file is not known to be right");
        }
        Ok(pairing)
    }

    /// Whether the variable is right in every run, and to its end in several that the file fails.
    /// A translation could hide a mistake such as being 1 off everywhere, so unless the right boards
    /// are frames, their values must need none.
    fn is_always_right(&self, support: &Support) -> bool {
        let pairing = &support.pairing;
        let mut failing_runs = 0;
        for (run, answer) in pairing.runs.iter().zip(self.answers) {
            match run {
                Some(run) if run.differs => return false,
                Some(run) => {
                    failing_runs +=
                        usize::from(answer.is_wrong() && run.agreed > 0 && run.covers_both_ends())
                }
                None if answer.is_wrong() => return false,
                None => {}
            }
        }
        let overlay = pairing.overlay;
        let needs_no_translation = overlay.values.is_identity() || overlay.has_frames();
        support.belief == Belief::SameSteps
            && needs_no_translation
            && failing_runs >= FEWEST_FAILING_RUNS
    }
}

/// The values that the submission holds in a passed run, and the reference in no run. Such a
/// value is a convention, as -1 for a puddle is in a table that counts paths.
fn own_marks(overlay: &Overlay, answers: &[RunAnswers]) -> BTreeSet<CellValue> {
    let mut marks = BTreeSet::new();
    let mut theirs = BTreeSet::new();
    for (run, answer) in overlay.runs.iter().zip(answers) {
        let Some(run) = run else { continue };
        theirs.extend(values_in(&run.their_tables));
        if answer.passed() {
            marks.extend(values_in(&run.own_tables));
        }
    }
    &marks - &theirs
}
