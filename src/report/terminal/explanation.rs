//! Draws an explanation: its finding, the boards that bear it out, its lines and its known
//! mistakes.
//!
//! This file chooses the boards and their captions, and `boards.rs` lays them out. For a mismatch,
//! the start and the last frames that agree lead up to the two boards that differ:
//!
//! ```text
//!  input    both ✓       expected     yours
//!  start    cleared 1    settled 1    settled 1
//! ```

use super::boards::{self, BoardPanel};
use super::page::{FAINT, PLAIN, Page};
use crate::messages::{Locale, Message, msg};
use crate::model::explanation::{Basis, Explanation, Finding, FramePair, Mismatch, MismatchKind};
use crate::report::findings;

/// How many frames and cells are drawn, so that a failure stays about a screen long. `judge show`
/// replays all of the reference's frames.
const MAX_FRAMES: usize = 12;
const MAX_CELLS: usize = 1800;

/// Draws everything that the explanation has.
pub fn draw(page: &mut Page, explanation: &Explanation) {
    if let Some(finding) = findings::finding(explanation) {
        let mut sentences = vec![finding];
        sentences.extend(findings::wrong_cell(explanation));
        page.prose(Message::join(sentences, " "));
    }
    match &explanation.finding {
        Finding::Unknown { .. } => uncompared(page, explanation),
        Finding::Mismatch(mismatch) if explanation.basis == Some(Basis::Edit) => {
            beside_the_mended(page, explanation, mismatch);
        }
        Finding::Mismatch(mismatch) => up_to_mismatch(page, explanation, mismatch),
        Finding::AnswerOnly => first_frames(page, explanation),
        Finding::NeverStops { board } => {
            let mut panels = start_and_frames(explanation, &[], page.locale);
            let stuck = BoardPanel::new(msg!(board_yours), msg!(board_stuck), board, page.locale);
            panels.push(stuck);
            boards::draw(page, &panels, &[]);
        }
    }
    if let Some(remark) = findings::counts(explanation).or(findings::untouched(explanation)) {
        page.prose(remark);
    }
    if !explanation.lines.is_empty() {
        page.line(PLAIN, findings::lines_heading(explanation));
        for line in findings::excerpt(&explanation.lines) {
            match line {
                Some(line) => page.indented_source_line(&line, line.indent),
                None => page.line(FAINT, "    ⋮"),
            }
        }
    }
    if !explanation.mistakes.is_empty() {
        page.gap();
        page.prose(findings::mistakes_heading(explanation));
        for (id, hint) in findings::mistakes(explanation, page.locale) {
            let entry = format!("{id}: {hint}");
            page.wrapped(PLAIN, "  ", entry.trim_end_matches([':', ' ']));
        }
    }
}

/// Draws every frame of the reference, for `judge show`.
pub fn replay(page: &mut Page, explanation: &Explanation) {
    page.prose(findings::reference_plays(explanation));
    let panels = start_and_frames(explanation, &explanation.frames, page.locale);
    boards::draw(page, &panels, &[]);
}

/// A variable as the file and its mended copy both had it, and then as each has it.
fn beside_the_mended(page: &mut Page, explanation: &Explanation, mismatch: &Mismatch) {
    let Some(differing) = &mismatch.boards else {
        return;
    };
    let locale = page.locale;
    let panel = |whose, when, board| BoardPanel::new(whose, when, board, locale);
    let start = explanation.start_board.as_ref();
    let before = start.map(|board| panel(msg!(board_both), msg!(board_earlier), board));
    let when = &mismatch.stage;
    let pair = BoardPanel::pair(
        panel(msg!(board_mended), when.clone(), &differing.expected),
        panel(msg!(board_yours), when.clone(), &differing.actual),
    );
    boards::draw(page, before.as_slice(), &pair);
}

/// The last frames that agree, and then the two boards that differ.
fn up_to_mismatch(page: &mut Page, explanation: &Explanation, mismatch: &Mismatch) {
    let (Some(start), Some(differing)) = (&explanation.start_board, &mismatch.boards) else {
        return first_frames(page, explanation);
    };
    let locale = page.locale;
    let when = findings::moment(explanation, mismatch.round, &mismatch.stage);
    // A program that has stopped has no board at that moment, and shows its last board.
    let (expected_when, own_when) = match mismatch.kind {
        MismatchKind::Diverged => (when.clone(), when),
        MismatchKind::StoppedEarly => (when, msg!(board_last)),
        MismatchKind::ExtraRound => (msg!(board_last), when),
    };
    let whose = if mismatch.is_blamed {
        msg!(board_expected)
    } else {
        msg!(board_reference)
    };
    let expected = BoardPanel::new(whose, expected_when, &differing.expected, locale);
    let mut own = BoardPanel::new(msg!(board_yours), own_when, &differing.actual, locale);
    let mut before = &explanation.frames[..];
    if let Some(index) = mismatch.frame {
        own = own.with_scalars(&before[index].scalars);
        before = &before[..index];
    }
    // Half of the room is left for the two boards that differ.
    let room = frames_that_fit(start.size()).div_ceil(2);
    let count = before.len().saturating_sub(room);
    let context = start_and_frames(explanation, &before[count..], locale);
    boards::draw(page, &context, &BoardPanel::pair(expected, own));
    if count > 0 {
        note_left_out(page, msg!(earlier_frames, count));
    }
}

/// The start and the first frames, where there is no difference to lead up to.
fn first_frames(page: &mut Page, explanation: &Explanation) {
    let Some(start) = &explanation.start_board else {
        return;
    };
    let frames = &explanation.frames;
    if frames.is_empty() {
        return;
    }
    let shown = frames_that_fit(start.size()).min(frames.len());
    let panels = start_and_frames(explanation, &frames[..shown], page.locale);
    boards::draw(page, &panels, &[]);
    if shown < frames.len() {
        note_left_out(page, msg!(later_frames, count = frames.len() - shown));
    }
}

/// The submission's boards and then the reference's, with no cell marked.
fn uncompared(page: &mut Page, explanation: &Explanation) {
    let locale = page.locale;
    let start = explanation.start_board.as_ref();
    let mut cells = start.map_or(0, |start| start.size());
    let mut own = Vec::new();
    // Boards that agree are drawn once, as the reference's.
    let agree = explanation.frames.last().is_some_and(FramePair::agrees);
    for held in explanation.replay().iter().filter(|_| !agree) {
        let when = findings::step(held.step);
        let panel = BoardPanel::new(msg!(board_yours), when, &held.board, locale);
        own.push(panel.with_scalars(&held.scalars));
        cells = cells.max(held.board.size());
    }
    let reference = start_and_frames(explanation, &explanation.frames, locale);
    // Each program gets half of the room, for its first boards and its last.
    let room = (frames_that_fit(cells) / 2).max(1);
    for mut panels in [own, reference] {
        // One lone board says nothing that the input does not.
        if panels.len() < 2 {
            continue;
        }
        let count = panels.len().saturating_sub(room);
        let last = panels.len() - 1;
        panels.drain(last - count..last);
        boards::draw(page, &panels, &[]);
        if count > 0 {
            note_left_out(page, msg!(boards_left_out, count));
        }
    }
}

fn frames_that_fit(cells_of_a_board: usize) -> usize {
    (MAX_CELLS / cells_of_a_board.max(1)).clamp(1, MAX_FRAMES)
}

fn note_left_out(page: &mut Page, note: Message) {
    page.line(FAINT, note);
    page.gap();
}

/// A panel for the start, and one for the right board of each of `frames`.
fn start_and_frames<'a>(
    explanation: &'a Explanation,
    frames: &'a [FramePair],
    locale: Locale,
) -> Vec<BoardPanel<'a>> {
    let mut panels = Vec::from_iter(start(explanation, locale));
    for frame in frames {
        let Some(board) = &frame.expected else {
            continue;
        };
        let whose = if frame.agrees() {
            msg!(board_both)
        } else {
            msg!(board_reference)
        };
        let when = findings::moment(explanation, frame.round, &frame.stage);
        panels.push(BoardPanel::new(whose, when, board, locale).with_scalars(&frame.scalars));
    }
    panels
}

/// Frames start from the input's board. Captured boards start from a variable of one program.
fn start(explanation: &Explanation, locale: Locale) -> Option<BoardPanel<'_>> {
    let start = explanation.start_board.as_ref();
    let (whose, board) = match explanation.finding {
        _ if !explanation.has_captured_reference() => (msg!(board_input), start?),
        Finding::Unknown { .. } if !explanation.frames.iter().any(FramePair::agrees) => {
            (msg!(board_reference), start?)
        }
        Finding::NeverStops { .. } => (msg!(board_yours), &explanation.replay().first()?.board),
        _ => (msg!(board_yours), start?),
    };
    Some(BoardPanel::new(whose, msg!(board_start), board, locale))
}
