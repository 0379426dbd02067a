//! Turns a claim into the boards, the cell and the lines that a report shows.
//!
//! The claim compares a variable of the submission with one of a reference, and says that it goes
//! wrong or that it is right throughout. A *step* is one change of that board, though a state's
//! `step` and `blame.steps` count executed statements. A *frame* shows both programs' boards after
//! one step.
//!
//! The right boards are drawn in the submission's own places and values. A learner who marks "not
//! reached" with -1 thus sees -1 in the expected board too, whatever the reference uses.

use super::checkpoint::Checkpoint;
use super::claim::PairedClaim;
use super::comparison::{RunComparison, SharedCells};
use crate::explain::{Subject, deciding};
use crate::language::Outline;
use crate::messages::{Message, msg};
use crate::model::board::Board;
use crate::model::explanation::{
    Basis, Explanation, Finding, FramePair, Mismatch, MismatchedBoards, Scalars, WrongCell,
};
use crate::trace::record::RunTrace;
use crate::trace::scalars;

/// How many agreeing boards a result keeps before the wrong one. This bounds the size of the JSON.
const MAX_EARLIER_BOARDS: usize = 30;

/// `trace` is the run that the claim is about, and `outline` is the submission's.
pub fn explanation(
    subject: &Subject,
    claim: &PairedClaim,
    trace: &RunTrace,
    outline: &Outline,
) -> Explanation {
    let comparison = claim.comparison;
    let id = &claim.board.variable.id;
    let mut explanation = Explanation {
        start_board: Some(draw(claim, &comparison.start)),
        own_boards: claim.board.captured(trace, outline),
        ..Explanation::default()
    };
    let stage;
    if claim.checkpoint == Checkpoint::End && step_count(comparison) == 1 {
        // Only the finished tables are compared, so no numbers are shown beside them.
        stage = msg!(stage_complete);
        explanation.basis = Some(Basis::CompleteTable);
        explanation.frames = frames(claim, &stage, &[]);
    } else {
        stage = msg!(stage_step);
        explanation.basis = Some(Basis::Reference);
        explanation.frames = frames(claim, &stage, &scalars(claim, trace, outline));
    }
    let Some(blame) = &claim.blame else {
        explanation.finding = Finding::AnswerOnly;
        explanation.lines = subject.source_lines(deciding::of_answer(trace, outline, id));
        return explanation;
    };
    let next_expected = comparison.next_expected();
    let right = next_expected.unwrap_or(comparison.last_agreed());
    let wrong = comparison.actual_where_they_part();
    explanation.finding = Finding::Mismatch(Box::new(Mismatch {
        kind: blame.kind,
        round: comparison.agreed + 1,
        stage,
        frame: explanation.frames.len().checked_sub(1),
        boards: Some(MismatchedBoards {
            expected: draw(claim, right),
            actual: draw(claim, wrong),
        }),
        cell: first_wrong_cell(claim, right, wrong),
    }));
    let lines = deciding::of_board(trace, outline, id, blame.steps.clone());
    explanation.lines = subject.source_lines(lines);
    explanation
}

/// How many steps the longer of the two programs takes.
fn step_count(comparison: &RunComparison) -> usize {
    comparison.expected.len().max(comparison.actual.len())
}

fn draw(claim: &PairedClaim, cells: &SharedCells) -> Board {
    let table = claim.board.history.start();
    table.draw(&claim.comparison.area, cells.iter().copied())
}

/// The last steps that agree, and then the first step that does not, if there is one. `scalars` has
/// the numbers to show beside each step, and may be empty.
fn frames(claim: &PairedClaim, stage: &Message, scalars: &[Scalars]) -> Vec<FramePair> {
    let comparison = claim.comparison;
    let first = comparison.agreed.saturating_sub(MAX_EARLIER_BOARDS);
    let end = step_count(comparison).min(comparison.agreed + 1);
    let mut frames = Vec::new();
    for index in first..end {
        let expected = comparison.expected.get(index);
        let actual = comparison.actual.get(index);
        frames.push(FramePair {
            round: index + 1,
            stage: stage.clone(),
            expected: expected.map(|cells| draw(claim, cells)),
            actual: actual.map(|held| draw(claim, &held.cells)),
            scalars: scalars.get(index).cloned().unwrap_or_default(),
        });
    }
    frames
}

/// A few of the program's single numbers, such as a position, that change along with the board.
/// There is an entry for each of the submission's steps.
fn scalars(claim: &PairedClaim, trace: &RunTrace, outline: &Outline) -> Vec<Scalars> {
    let history = claim.board.history;
    // The start is included so that a number which changes only in the first step counts as moving.
    let mut moments = vec![history.states[0].step];
    for held in claim.comparison.actual.iter() {
        moments.push(history.first_seen(&held.state));
    }
    scalars::moving(trace, outline, &moments).split_off(1)
}

/// `None` if the two boards are the same.
fn first_wrong_cell(
    claim: &PairedClaim,
    right: &SharedCells,
    wrong: &SharedCells,
) -> Option<WrongCell> {
    let table = claim.board.history.start();
    let first = (0..right.len()).find(|&cell| right[cell] != wrong[cell])?;
    let (row, column) = claim.comparison.area.indices().nth(first)?;
    Some(WrongCell {
        index: if table.is_flat {
            vec![column]
        } else {
            vec![row, column]
        },
        expected: table.spell(right[first]),
        actual: table.spell(wrong[first]),
    })
}
