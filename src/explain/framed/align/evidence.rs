//! The rules that decide whether a difference from the reference's frames may be called a mistake.
//!
//! A *frame* is the board after one stage of one round. The rules judge a [`BoardHypothesis`],
//! which is a guess that some variable of the file is the board. It has an [`Alignment`] for each
//! run in which the variable holds the input, which sets that variable's frames beside the
//! reference's. The *failing* run is the one to be explained.
//!
//! A right solution need not hold the reference's boards. One may drop its blocks a cell at a time,
//! and reach each of the reference's boards a round late. Another may count the cleared blocks
//! without ever removing them. When such a file fails for some other reason, its boards differ and
//! are not to blame. Each rule below names the false blame that it prevents, and all but
//! `is_credible` give a [`WithheldBecause`] for the debug log when they forbid a claim.

use std::ops::RangeInclusive;

use super::alignment::Alignment;
use super::cells::CellDecoder;
use super::hypothesis::BoardHypothesis;
use crate::explain::WithheldBecause;
use crate::explain::framed::playthrough::{FrameComparison, FrameMismatch};
use crate::language::Outline;
use crate::model::board::{Board, EMPTY, Frame};
use crate::model::explanation::MismatchKind;
use crate::trace::lines;
use crate::trace::record::name_of;

/// Passing one case round for round may be luck, since on a simple board all methods look alike.
const FEWEST_MATCHING_CASES: usize = 2;

/// What the evidence allows to be said of the failing run.
pub enum FramedClaim {
    /// The comparison can be believed, whether it found a mismatch or none.
    Compared {
        comparison: FrameComparison,
        /// The executed statements, by their index in the trace, from the last right board to the
        /// wrong one. Without a wrong frame, they go on to `usize::MAX`.
        steps: RangeInclusive<usize>,
    },
    /// The program plays the `agreed` frames, and then repeats itself while it holds `board`.
    NeverStops {
        agreed: Vec<Frame>,
        board: Board,
        repeated_lines: Vec<usize>,
    },
}

impl BoardHypothesis<'_> {
    /// Whether no passed case whose last board was seen shows the file to play in another way than
    /// the reference. If one does, the variable's differences on a failing case mean nothing.
    pub fn is_credible(&self) -> bool {
        let mut passed = self.passed().filter(|alignment| alignment.saw_the_end);
        !passed.any(plays_another_way)
    }

    /// The failing run's comparison, if it can be believed.
    pub fn claim(&self, outline: &Outline) -> Result<FramedClaim, WithheldBecause> {
        let failing = self.failing();
        match failing.mismatch() {
            _ if self.agreed_frames() == 0 => self.check_answer_counts_board(outline)?,
            Some(mismatch) if mismatch.kind == MismatchKind::Diverged => {
                self.check_divergence(mismatch, outline)?;
            }
            // An extra round was itself recorded, so it needs no further proof.
            Some(mismatch) if mismatch.kind == MismatchKind::ExtraRound => {}
            // The file stopped early. An unused copy of the input must not be blamed for that.
            Some(_)
                if failing.played.is_empty()
                    && self.alignments.iter().any(Alignment::counts_another_board) =>
            {
                return Err("the file counts cells that this variable never loses");
            }
            // The file stopped early, or every board is right.
            _ => self.check_saw_the_end()?,
        }
        let last_right = match failing.agreed().checked_sub(1) {
            Some(last) => &failing.played[last].state,
            None => &failing.timeline[0],
        };
        let wrong = failing.first_wrong_frame();
        Ok(FramedClaim::Compared {
            comparison: failing.comparison.clone(),
            steps: last_right.step..=wrong.map_or(usize::MAX, |wrong| wrong.state.step),
        })
    }

    /// The runs in which the file gave a right answer.
    fn passed(&self) -> impl Iterator<Item = &Alignment<'_>> {
        self.alignments.iter().filter(|each| each.run.passed)
    }

    /// "It stops early" and "every board is right" are false if the board changed again unseen.
    fn check_saw_the_end(&self) -> Result<(), WithheldBecause> {
        if !self.failing().saw_the_end {
            return Err("its last board was not seen");
        }
        Ok(())
    }

    /// When no frame agrees in any run, the variable might be no board at all. A claim is made only
    /// if the file's answer is the number of cells that this variable lost, which ties the two
    /// together.
    fn check_answer_counts_board(&self, outline: &Outline) -> Result<(), WithheldBecause> {
        let failing = self.failing();
        if failing.played.is_empty() && outline.rewriting_loops(name_of(self.id)).is_empty() {
            return Err("no loop writes to it, so it is only the input");
        }
        self.check_saw_the_end()?;
        if !failing.answer_counts(&failing.last_board(&self.markers)) {
            return Err(
                "none of its boards agrees, and the answer is not its count of empty cells",
            );
        }
        Ok(())
    }

    /// Checks that a board that differs is a mistake, and not another way to the same end.
    fn check_divergence(
        &self,
        mismatch: &FrameMismatch,
        outline: &Outline,
    ) -> Result<(), WithheldBecause> {
        let failing = self.failing();
        // A run whose last board was not seen might have caught up. Only a value that the reference
        // never has in that cell proves a mistake then.
        if !failing.saw_the_end {
            if failing.is_only_early_or_late() {
                return Err("its cells are only early or late, and its last board was not seen");
            }
            return Ok(());
        }
        if self.plays_like_the_reference() {
            return Ok(());
        }

        // The file's method may differ from the reference's, so the difference has to last.
        let reference = &failing.run.reference;
        let last = failing.last_board(&self.markers);
        if last == *reference.last_board() {
            return Err("it ends as the reference's board does");
        }
        if failing.reaches_right_board_late() {
            return Err("it reaches the expected board in a later round");
        }
        if self.may_take_cells_in_another_order(mismatch, &last, outline) {
            return Err("it may only take the cells in another order, as a queue does");
        }

        // Where rounds empty cells, the answer is taken to be their count. A board is then blamed
        // only if it accounts for a wrong count.
        let right_count = reference.emptied(reference.last_board());
        if right_count == 0 {
            return Ok(());
        }
        if reference.emptied(&last) == right_count {
            return Err("it empties the right number of cells, so it does not explain the answer");
        }
        // A right solution may skip a stage, as by looking past holes and never dropping a block.
        if failing.skips_a_stage() && !failing.answer_counts(&last) {
            return Err("it skips a stage, and the answer is not its count of empty cells");
        }
        Ok(())
    }

    /// Whether the variable's frames have no mismatch on the cases that the file passes, and enough
    /// of those have several rounds. Its method is then the reference's, and any difference is a
    /// mistake.
    fn plays_like_the_reference(&self) -> bool {
        let long = self.passed().filter(|each| each.run.reference.rounds() > 1);
        long.count() >= FEWEST_MATCHING_CASES && self.passed().all(|each| each.mismatch().is_none())
    }

    /// Whether the wrong board may be a half-done state of a program that works through a queue.
    /// Such a program handles cells one by one, and goes on to change the cells that differ.
    fn may_take_cells_in_another_order(
        &self,
        mismatch: &FrameMismatch,
        last: &Board,
        outline: &Outline,
    ) -> bool {
        let failing = self.failing();
        let reference = &failing.run.reference;
        let steps = &failing.run.recording.trace.steps;
        let wrong = failing.first_wrong_frame();
        let wrong_line = wrong.map(|wrong| steps[wrong.state.step].line);
        let is_searching = wrong_line.is_some_and(|line| outline.is_in_search(line));
        let ends_round = mismatch.stage + 1 == reference.stages();
        let is_like_a_queue = is_searching
            || (ends_round && failing.is_only_early_or_late())
            || self.alignments.iter().any(Alignment::diverges_harmlessly);
        let catches_up = |&(row, column): &(usize, usize)| {
            let final_cell = last.cell(row, column);
            final_cell != mismatch.actual.cell(row, column)
                && (is_searching || final_cell == reference.last_board().cell(row, column))
        };
        let wrong_cells = mismatch.expected.differences(&mismatch.actual);
        is_like_a_queue && wrong_cells.iter().any(catches_up)
    }

    /// The claim that the program is stuck. A program that is merely slow must not be called
    /// endless, so it has to repeat the same statements while its board stays the same.
    pub fn never_stops(&self) -> Result<FramedClaim, WithheldBecause> {
        let failing = self.failing();
        let trace = &failing.run.recording.trace;
        let reference = &failing.run.reference;
        let Some(endless) = lines::endless_loop(trace, reference.start.size()) else {
            return Err("the file was not seen to repeat the same statements on a small board");
        };
        let timeline = &failing.timeline;
        let last = &timeline[timeline.len() - 1];
        let decoder = CellDecoder::new(reference, &self.markers);
        let states_before = timeline.partition_point(|state| state.step < endless.since);
        // The endless loop runs from the step `since` on. If the board was seen both before and
        // after that, those states tell whether it still changes.
        let still_changes = if (1..timeline.len()).contains(&states_before) {
            let mut states = timeline[states_before - 1..].iter();
            states.any(|state| decoder.differ(state, last))
        } else {
            // The program is stuck in an inner loop, where the timeline has no states.
            lines::changes_from(trace, self.id, last.step + 1)
        };
        if still_changes {
            return Err("it still changes while the file repeats itself");
        }
        Ok(FramedClaim::NeverStops {
            agreed: failing.comparison.agreed.clone(),
            board: decoder.as_held(last),
            repeated_lines: endless.lines,
        })
    }
}

/// Whether a run that passed shows a method other than the reference's. A board that merely
/// diverges does not show that, since a mistake may spoil a board and still leave the answer right.
fn plays_another_way(passed: &Alignment) -> bool {
    let Some(mismatch) = passed.mismatch() else {
        return false;
    };
    let reference = &passed.run.reference;
    let known = reference.cell_values();
    let is_unknown = |cell| cell != EMPTY && !known.contains(cell);
    let plays_other_rounds = mismatch.kind != MismatchKind::Diverged;
    let has_own_values = mismatch.actual.cells().any(is_unknown);
    // Skipping a stage before the last round would spoil the later rounds, unless it is by design.
    let skips_by_design = passed.skips_a_stage() && mismatch.round < reference.rounds();
    plays_other_rounds || has_own_values || skips_by_design
}
