//! The sentences of an explanation, which read the same in every format.
//!
//! One finding is worded by where the right boards came from. Against printed frames, a divergence
//! is "Your `grid` first differs in round 1, at "settled"". Against a reference's variable there
//! are no named stages, so it is "Your `grid` first differs from the reference's at step 1".

use std::collections::BTreeSet;

use crate::messages::{Locale, Message, msg};
use crate::model::explanation::{
    Basis, CellPart, Explanation, Finding, Mismatch, MismatchKind, OwnBoards, Reason, Scalars,
    WrongCell,
};
use crate::model::results::{Failure, FileResult};
use crate::model::source_line::SourceLine;
use crate::model::value::Value;

/// Each level of indentation is drawn this wide, which leaves a terminal room for the code.
const INDENT: usize = 2;

/// Names the failing case, and says whether it was reduced and how large its board is.
pub fn failing_case(failure: &Failure, result: &FileResult) -> Message {
    let explanation = result.explanation.as_ref();
    let case = &failure.case;
    if explanation.is_some_and(|explanation| explanation.other_case) {
        return msg!(failing_case_other, case);
    }
    match explanation.and_then(size_of_input_board) {
        Some(size) if failure.reduced => msg!(failing_case_reduced_board, case, size),
        Some(size) => msg!(failing_case_board, case, size),
        None if failure.reduced => msg!(failing_case_reduced, case),
        // A case that meets a limit is often the largest, and none is tried after it.
        None if result.verdict.skips_the_rest() => msg!(failing_case_at_limit, case),
        None => msg!(failing_case, case),
    }
}

/// Only a problem with frames starts from the input's board. Any other start is some variable's.
fn size_of_input_board(explanation: &Explanation) -> Option<String> {
    if !matches!(explanation.basis, None | Some(Basis::Frames)) {
        return None;
    }
    let board = explanation.start_board.as_ref()?;
    Some(format!("{}×{}", board.height(), board.width()))
}

/// The finding in one sentence, or why there is none. `None` if there is nothing to say.
pub fn finding(explanation: &Explanation) -> Option<Message> {
    let yours = match &explanation.own_boards {
        OwnBoards::Captured { variable, .. } => msg!(your_variable, variable),
        OwnBoards::Printed => msg!(your_printed_board),
        OwnBoards::Unseen => msg!(your_board),
    };
    let has_frames = !explanation.frames.is_empty();
    Some(match &explanation.finding {
        Finding::Mismatch(mismatch) if explanation.basis == Some(Basis::Edit) => {
            let line = explanation.lines.first()?.number;
            msg!(mended_differs, line, visit = mismatch.round)
        }
        Finding::Mismatch(mismatch) if !mismatch.is_blamed => {
            difference(explanation, mismatch, yours)
        }
        Finding::Mismatch(mismatch) if explanation.has_captured_reference() => {
            mismatch_in_steps(explanation, mismatch, yours)
        }
        Finding::Mismatch(mismatch) => mismatch_in_rounds(explanation, mismatch, yours),
        Finding::AnswerOnly if has_frames => msg!(answer_only, yours),
        Finding::AnswerOnly => msg!(answer_only_unchanged, yours),
        Finding::NeverStops { .. } => msg!(never_stops, yours),
        Finding::Unknown { note: None, .. } if has_frames => {
            msg!(reference_rounds, rounds = explanation.reference_rounds())
        }
        Finding::Unknown { note, .. } => note.clone()?,
    })
}

/// States a difference, and blames nothing.
fn difference(explanation: &Explanation, mismatch: &Mismatch, yours: Message) -> Message {
    let Mismatch { round, stage, .. } = mismatch;
    match (mismatch.kind, explanation.basis) {
        (MismatchKind::StoppedEarly, _) => msg!(differs_by_stopping, yours, round),
        (MismatchKind::ExtraRound, _) => msg!(differs_by_going_on, yours, round),
        (_, Some(Basis::CompleteTable)) => msg!(differs_when_complete, yours),
        (_, Some(Basis::Reference)) => msg!(differs_at_step, yours, round),
        _ => msg!(differs_at_stage, yours, round, stage),
    }
}

fn mismatch_in_steps(explanation: &Explanation, mismatch: &Mismatch, yours: Message) -> Message {
    let last_right = mismatch.round.saturating_sub(1);
    let is_complete_table = explanation.basis == Some(Basis::CompleteTable);
    match mismatch.kind {
        MismatchKind::Diverged if is_complete_table => msg!(table_differs, yours),
        MismatchKind::Diverged => msg!(step_differs, yours, round = mismatch.round),
        MismatchKind::StoppedEarly if last_right == 0 => msg!(step_never_taken, yours),
        MismatchKind::StoppedEarly => msg!(step_missing, yours, round = last_right),
        MismatchKind::ExtraRound if last_right == 0 => msg!(changes_needlessly, yours),
        MismatchKind::ExtraRound => msg!(step_too_many, yours, round = last_right),
    }
}

fn mismatch_in_rounds(explanation: &Explanation, mismatch: &Mismatch, yours: Message) -> Message {
    let Mismatch { round, stage, .. } = mismatch;
    let last_right = round.saturating_sub(1);
    let rounds = explanation.reference_rounds();
    match mismatch.kind {
        MismatchKind::Diverged => {
            let mut frames = explanation.frames.iter();
            match frames.rfind(|frame| frame.round == *round && frame.agrees()) {
                Some(right) => msg!(diverged_after, yours, round, stage, agreed = right.stage),
                None => msg!(diverged, yours, round, stage),
            }
        }
        MismatchKind::StoppedEarly if last_right == 0 => msg!(never_changes, yours, rounds),
        MismatchKind::StoppedEarly => msg!(stopped_early, yours, rounds, round = last_right),
        MismatchKind::ExtraRound if last_right == 0 => msg!(changes_needlessly, yours),
        MismatchKind::ExtraRound if last_right == 1 => msg!(extra_second_round, yours),
        MismatchKind::ExtraRound => msg!(extra_round, yours, rounds),
    }
}

/// The first cell that differs, as the submission would index it, for a finding that has one.
pub fn wrong_cell(explanation: &Explanation) -> Option<Message> {
    let mismatch = explanation.mismatch()?;
    let WrongCell {
        index,
        part,
        expected,
        actual,
    } = mismatch.cell.as_ref()?;
    let OwnBoards::Captured { variable, .. } = &explanation.own_boards else {
        return None;
    };
    let mut cell = variable.clone();
    cell.extend(index.iter().map(|subscript| format!("[{subscript}]")));
    if let Some(CellPart::Field(name)) = part {
        cell += &format!(".{name}");
    }
    Some(match explanation.basis {
        _ if matches!(part, Some(CellPart::Length)) => {
            msg!(differing_length, cell, actual, expected)
        }
        _ if !mismatch.is_blamed => msg!(differing_cell, cell, actual, expected),
        Some(Basis::Edit) if actual.is_empty() => msg!(mended_cell_lacking, cell, expected),
        Some(Basis::Edit) if expected.is_empty() => msg!(mended_cell_extra, cell, actual),
        Some(Basis::Edit) => msg!(mended_cell, cell, actual, expected),
        _ => msg!(wrong_cell, cell, actual, expected),
    })
}

/// A remark for a wrong stage that left the submission's board just as the stage before had.
pub fn untouched(explanation: &Explanation) -> Option<Message> {
    let has_diverged = explanation.mismatch()?.kind == MismatchKind::Diverged;
    let frames = explanation.frames.iter().rev();
    let mut own_boards = frames.filter_map(|frame| frame.actual.as_ref());
    let wrong = own_boards.next()?;
    let before = own_boards.next()?;
    (has_diverged && wrong == before).then(|| msg!(board_untouched))
}

/// Where only the answer is wrong, how many cells each round empties, if the right answer is their
/// sum.
pub fn counts(explanation: &Explanation) -> Option<Message> {
    if !matches!(explanation.finding, Finding::AnswerOnly) {
        return None;
    }
    let empty_at_start = explanation.start_board.as_ref()?.empty_cells() as i64;
    let mut total = 0;
    let mut by_round = Vec::new();
    let frames = &explanation.frames;
    for stages in frames.chunk_by(|one, next| one.round == next.round) {
        let Some(end) = &stages.last()?.expected else {
            continue;
        };
        let cells = end.empty_cells() as i64 - empty_at_start - total;
        total += cells;
        by_round.push(msg!(cells_in_round, cells, round = by_round.len() + 1));
    }
    if total <= 0 || explanation.expected != Some(Value::Int(total)) {
        return None;
    }
    let is_one_round = by_round.len() == 1;
    let rounds = Message::join(by_round, ", ");
    if is_one_round {
        return Some(msg!(right_count, rounds));
    }
    Some(msg!(right_count_in_all, rounds, total))
}

/// Introduces the reference's boards in `judge show`.
pub fn reference_plays(explanation: &Explanation) -> Message {
    if explanation.has_captured_reference() {
        return msg!(reference_holds);
    }
    msg!(reference_plays, count = explanation.reference_rounds())
}

/// The caption that says when the boards of one round and stage were held.
pub fn moment(explanation: &Explanation, round: usize, stage: &Message) -> Message {
    match explanation.basis {
        Some(Basis::Reference) => step(round),
        Some(Basis::CompleteTable | Basis::Edit) => stage.clone(),
        Some(Basis::Frames) | None => msg!(frame_title, stage, round),
    }
}

/// The caption of a board that has changed `step` times.
pub fn step(step: usize) -> Message {
    match step {
        0 => msg!(board_start),
        _ => msg!(step_number, step),
    }
}

/// Each number as `x=2`, to stand with a board.
pub fn scalars(scalars: &Scalars) -> Vec<String> {
    let assignment = |(name, value)| format!("{name}={value}");
    scalars.iter().map(assignment).collect()
}

/// Introduces an explanation's lines, without promising that they hold the bug.
pub fn lines_heading(explanation: &Explanation) -> Message {
    match explanation.finding {
        _ if explanation.basis == Some(Basis::Edit) => msg!(mended_line),
        Finding::NeverStops { .. } => msg!(repeated_lines),
        Finding::AnswerOnly => match explanation.origin {
            Some(line) => msg!(answering_lines_from, line),
            None => msg!(answering_lines),
        },
        _ if explanation.reason() == Some(Reason::PrintsTooMuch) => msg!(printing_lines),
        // A report of the first release has no basis, and only the lines that wrote to the board.
        _ if explanation.basis.is_none() => msg!(writing_lines),
        _ => match explanation.origin {
            Some(line) => msg!(deciding_lines_from, line),
            None => msg!(deciding_lines),
        },
    }
}

/// An explanation's lines with their nesting, from the outermost of them.
/// `None` stands for lines that are left out between two others.
pub fn excerpt(lines: &[SourceLine]) -> Vec<Option<SourceLine>> {
    let levels: BTreeSet<usize> = lines.iter().map(|line| line.indent).collect();
    let mut excerpt = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if index > 0 && line.number > lines[index - 1].number + 1 {
            excerpt.push(None);
        }
        let indent = INDENT * levels.range(..line.indent).count();
        excerpt.push(Some(SourceLine {
            indent,
            ..line.clone()
        }));
    }
    excerpt
}

/// Introduces the known mistakes that give the same answers as the submission.
pub fn mistakes_heading(explanation: &Explanation) -> Message {
    msg!(mistakes_heading, count = explanation.mistakes.len())
}

/// The id of each known mistake, and its hint in words.
pub fn mistakes(explanation: &Explanation, locale: Locale) -> Vec<(String, String)> {
    let mistakes = explanation.mistakes.iter();
    let in_words = mistakes.map(|mistake| (mistake.id.clone(), mistake.hint.render(locale)));
    in_words.collect()
}
