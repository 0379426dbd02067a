//! Decides whether a difference between two boards is shown, and whether it is to blame.
//!
//! Right programs differ too, so a difference alone is only a fact. It is blamed if the file takes
//! the reference's steps, and either of two proofs holds:
//!
//! - *Intervention*: the file runs again, and at that step the reference's board is written into
//!   its variable. If the answer then comes right, this board is what made it wrong.
//! - Both programs read their answer off their last board, and the file's never comes right again.
//!
//! An intervention that leaves the answer as it was clears a board of which little else is known.

use std::collections::HashSet;

use super::answers::{self, RunAnswers};
use super::inputs::ProbedInput;
use super::parting::Parting;
use super::support::{Belief, Support};
use crate::explain::probed::{Coverage, ProbedCopy};
use crate::model::explanation::MismatchKind;
use crate::trace::record::RunTrace;

/// Each intervention is another run, for which the learner waits.
const MAX_INTERVENTIONS: usize = 3;

/// What became of the answer when the right board was written into the file's variable.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Effect {
    CameRight,
    Changed,
    Stayed,
    /// The board could not be written, or the run then gave no answer.
    Unknown,
}

/// One failing run, and the means to run it again.
pub struct BoardProver<'a> {
    pub probed: &'a ProbedCopy<'a>,
    pub input: &'a ProbedInput<'a>,
    /// The run, with all of its statements.
    pub trace: &'a RunTrace,
    pub answer: &'a RunAnswers,
}

impl BoardProver<'_> {
    /// The first of `partings` that may be shown, and whether it is to blame.
    pub fn choose<'p>(&self, partings: Vec<Parting<'p>>) -> Option<(Parting<'p>, bool)> {
        let mut tried = HashSet::new();
        let is_new = |each: &Parting| {
            tried.insert((each.overlay().own.id.clone(), each.actual.cells.clone()))
        };
        for parting in partings.into_iter().filter(is_new).take(MAX_INTERVENTIONS) {
            if self.answer.is_wrong() && accounts_for_the_answer(&parting) {
                return Some((parting, true));
            }
            let effect = self.intervene(&parting);
            let id = &parting.overlay().own.id;
            log::debug!("With the right board written into `{id}`, the answer: {effect:?}.");
            if effect == Effect::CameRight && has_their_steps(&parting) {
                return Some((parting, true));
            }
            if is_worth_showing(&parting, effect) {
                return Some((parting, false));
            }
        }
        None
    }

    fn intervene(&self, parting: &Parting) -> Effect {
        let Some(write) = self.write(parting) else {
            return Effect::Unknown;
        };
        log::debug!("The tracer is told to write: {}.", write.setting);
        let coverage = Coverage::Writing(&write.setting);
        let record = self.input.record(self.probed, coverage);
        let trace = RunTrace::parse(&record.trace);
        let id = &parting.overlay().own.id;
        let value_there = |trace: &RunTrace| {
            let mut at_site =
                (0..trace.steps.len()).filter(|&step| trace.steps[step].site == write.site);
            let step = at_site.nth(write.visit - 1)?;
            let snapshot = trace.snapshots(id).iter().find(|each| each.step == step)?;
            Some(snapshot.value.clone())
        };
        let actual = record.attempt.actual.as_ref().map(answers::packed);
        if value_there(&trace) == value_there(self.trace) || actual.is_none() {
            Effect::Unknown
        } else if record.passed() {
            Effect::CameRight
        } else if actual == self.answer.actual {
            Effect::Stayed
        } else {
            Effect::Changed
        }
    }

    /// `None` if there is no step to write at, or a cell that differs cannot be set.
    fn write(&self, parting: &Parting) -> Option<BoardWrite> {
        let variable = parting.overlay().own;
        if parting.kind == MismatchKind::StoppedEarly || !variable.part.is_writable() {
            return None;
        }
        // The board is written as soon as the file has it, before anything reads it.
        let own = parting.comparison.tables.own;
        let since = *parting.suspect_steps().start();
        let first_seen = own.first_seen(&parting.actual.state);
        let step = if first_seen > since {
            first_seen
        } else {
            parting.actual.state.step
        };
        let site = self.trace.steps[step].site;
        let so_far = self.trace.steps[..=step].iter();
        let visit = so_far.filter(|each| each.site == site).count();
        let mut setting = format!("{site} {visit} {}", variable.id);
        for cell in parting.wrong_cells() {
            setting.push(' ');
            for subscript in parting.subscripts(cell) {
                setting += &format!("{subscript},");
            }
            setting += &parting.expected.cells[cell]?.to_string();
        }
        Some(BoardWrite {
            site,
            visit,
            setting,
        })
    }
}

/// Whether the reference's steps are ones that this file ought to take. Frames are the steps that
/// the problem itself defines. A variable's steps must be borne out by the passed cases, since a
/// board that differs on most of those, or that comes right later, may be another way to the answer.
fn has_their_steps(parting: &Parting) -> bool {
    let passed = &parting.support.passed;
    let are_frames = parting.overlay().has_frames();
    are_frames || (passed.differing <= passed.agreeing && !parting.holds_expected_later())
}

/// The proof that needs no run.
fn accounts_for_the_answer(parting: &Parting) -> bool {
    let tables = parting.comparison.tables;
    let ends_wrong =
        tables.own_end() != tables.their_end() || parting.kind != MismatchKind::Diverged;
    parting.support.gives_the_answer
        && ends_wrong
        && has_their_steps(parting)
        && !parting.holds_expected_later()
}

/// Whether a difference that is not proved is unlikely to be just the file's own way of working.
fn is_worth_showing(parting: &Parting, effect: Effect) -> bool {
    let Support {
        passed,
        belief,
        agrees_over_steps,
        ..
    } = parting.support;
    let comparison = parting.comparison;
    // Any table can be written so that the answer comes right, so this one must be the same board.
    if effect == Effect::CameRight && parting.overlay().are_set_up_alike() {
        return true;
    }
    // Two programs may share their first step, and rightly go different ways after it.
    let takes_the_same_steps =
        *belief == Belief::SameSteps && (comparison.agreed == 0 || *agrees_over_steps);
    // A right board does not mend a count that the faulty step has already spoilt. So an answer
    // that stays clears the board only if a passed case shows that it can differ harmlessly.
    let never_differs_harmlessly = takes_the_same_steps && passed.differing == 0;
    let matters = effect == Effect::Changed
        && !parting.holds_expected_later()
        && (takes_the_same_steps || passed.differing <= passed.agreeing);
    // Where nothing could be written, the steps must speak for themselves: they are the problem's
    // own frames, or the file has followed the reference through several rounds.
    let follows_the_steps =
        parting.overlay().has_frames() || (takes_the_same_steps && *agrees_over_steps);
    let leaves_the_steps = effect == Effect::Unknown
        && follows_the_steps
        && !parting.is_half_done()
        && !parting.holds_expected_later();
    !parting.has_little_in_common() && (never_differs_harmlessly || matters || leaves_the_steps)
}

/// When the tracer is to write, and its `JUDGE_TRACE_WRITE`.
struct BoardWrite {
    site: usize,
    /// Counted from 1.
    visit: usize,
    setting: String,
}
