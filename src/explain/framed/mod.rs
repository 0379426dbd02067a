//! Compares a submission's boards with the frames that the reference prints.
//!
//! A problem with a `[board]` is played in rounds of named stages, and its reference may print the
//! board after each stage. Each such board is a *frame*. In a game of falling blocks, round 1 may
//! be:
//!
//! ```text
//! start    cleared   settled
//!  AA        AA        ..
//!  BB        ..        ..
//!  BB        ..        AA
//!  AA        AA        AA
//! ```
//!
//! A submission that gives a wrong answer and prints such frames too is compared directly
//! (`printed`). Any other submission runs with probes that record its variables (`captured`), on
//! the failing input and on a few small cases (`cases`). Then `align` finds the variable that is
//! its board, and cuts that variable's values into the same rounds and stages.

mod align;
mod captured;
mod cases;
mod playthrough;
mod printed;

use super::probed::ProbedCopy;
use super::{BoardAnalysis, Subject};
use crate::messages::msg;
use crate::model::board::Frame;
use crate::model::explanation::{Explanation, Reason};
use crate::model::value::Input;
use crate::problem::Problem;
use crate::trace::shape::MAX_SIDE;
use cases::PlayedInput;
use playthrough::Playthrough;

/// Compares the subject's boards with the reference's frames. `None` if there are no frames,
/// because the problem has no `[board]`, the failing input holds none, or the reference prints no
/// frame on any input that is tried.
pub fn analyse(subject: &Subject) -> Option<BoardAnalysis> {
    let grader = subject.grader;
    let failing = &subject.failing;
    let cells = grader.problem.start_board(&failing.input)?.size();
    if cells > MAX_SIDE * MAX_SIDE {
        log::debug!("No board is compared, because {cells} cells are too many to record.");
        return Some(Explanation::default().withheld(Reason::TooLarge).into());
    }
    let played = match PlayedInput::of(grader, &failing.case, &failing.input) {
        Ok(played) => played?,
        Err(error) => {
            log::debug!("No board is compared, because the reference could not play the input.");
            let note = Some(msg!(rounds_unavailable, error = error.message()));
            let start = reference_only(grader.problem, &failing.input, &[])?;
            return Some(start.withheld_with_note(Reason::NoReference, note).into());
        }
    };
    if let Some(explanation) = printed::compare(subject, &played) {
        return Some(explanation.into());
    }

    let may_be_endless = subject.verdict().is_endless() || failing.attempt.may_be_stack_overflow;
    // Calibration cases are small boards, asymmetric if possible, that show how the file stores its
    // board. They are chosen while the probed copy builds.
    let (probed, calibrations) = std::thread::scope(|scope| {
        let calibrations = scope.spawn(|| cases::calibrations(grader, subject.cases));
        let probed = ProbedCopy::of(grader, subject.runner, may_be_endless);
        (probed, calibrations.join().unwrap_or_default())
    });
    let reference = played.reference.explanation();
    let mut inputs = vec![played];
    inputs.extend(calibrations);
    if inputs.iter().all(|input| input.reference.rounds() == 0) {
        log::debug!("The reference prints no frames, so its variables are compared instead.");
        return None;
    }
    let analysis = probed.and_then(|probed| captured::compare(subject, &probed, inputs));
    Some(analysis.unwrap_or_else(|| subject.not_probed(reference).into()))
}

/// The `frames` that the reference printed for `input`, with no submission's boards beside them.
/// `None` if the problem has no `[board]`, or `input` holds none.
pub fn reference_only(problem: &Problem, input: &Input, frames: &[Frame]) -> Option<Explanation> {
    Some(Playthrough::of(problem, input, frames)?.explanation())
}
