//! Keeps out the drawn cases whose answers overflow.
//!
//! A statement may promise that the answer fits in 32 or 64 bits, and a validator seldom checks that. An
//! input that breaks the promise would fail right files.

use std::cell::OnceCell;

use super::PlannedCase;
use crate::execute::Runner;
use crate::grading::Grader;
use crate::language::BuildMode;
use crate::problem::cases::Case;

/// A number that has wrapped round is nearly always beyond this, or negative.
const GREATEST_UNSUSPECTED: i128 = 1 << 24;

/// The reference in a build that crashes where a signed integer overflows.
pub struct OverflowCheck<'a> {
    grader: &'a Grader<'a>,
    reference: &'a Runner,
    existing: &'a [Case],
    /// The build takes as long as all the drawing, so it waits for the first answer that is suspect.
    checked: OnceCell<Option<Runner>>,
    is_harmless: OnceCell<bool>,
}

impl<'a> OverflowCheck<'a> {
    /// Builds nothing yet.
    pub fn new(grader: &'a Grader<'a>, reference: &'a Runner, existing: &'a [Case]) -> Self {
        Self {
            grader,
            reference,
            existing,
            checked: OnceCell::new(),
            is_harmless: OnceCell::new(),
        }
    }

    /// The `drawn` cases on which the reference does not overflow. One that overflows on the problem's
    /// existing cases too does so harmlessly, as in a hash, and then all are kept.
    pub fn sift(&self, mut drawn: Vec<PlannedCase>) -> Vec<PlannedCase> {
        let is_suspect = |number| !(-1..=GREATEST_UNSUSPECTED).contains(&number);
        if drawn.iter().any(|new| answers_with(&new.case, is_suspect)) {
            self.checked
                .get_or_init(|| self.reference.rebuilt(BuildMode::Overflow));
        }
        let on_existing = || self.existing.iter().any(|case| self.overflows(case));
        drawn
            .retain(|new| !self.overflows(&new.case) || *self.is_harmless.get_or_init(on_existing));
        drawn
    }

    fn overflows(&self, case: &Case) -> bool {
        let Some(Some(checked)) = self.checked.get() else {
            return false;
        };
        let mut options = self.grader.run_options();
        options.limits = Some(self.grader.reference.limits());
        checked
            .run(&case.input, options)
            .is_ok_and(|run| run.answer.is_err())
    }
}

/// Whether the case's answer has a number that an `int` cannot hold.
pub fn needs_long(case: &Case) -> bool {
    answers_with(case, |number| i32::try_from(number).is_err())
}

fn answers_with(case: &Case, is_wanted: impl Fn(i128) -> bool) -> bool {
    let words = case.expected.as_ref().map(|answer| answer.words());
    let words = words.unwrap_or_default();
    words
        .split(' ')
        .filter_map(|word| word.parse().ok())
        .any(is_wanted)
}
