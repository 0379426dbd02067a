//! The sentences of an explanation, which read the same in every format.

use crate::messages::{Message, msg};
use crate::model::explanation::{
    Basis, BoardSource, Explanation, Finding, Reason, Scalars, WrongCell,
};
use crate::model::results::Failure;
use crate::model::value::Value;

pub fn failing_case(failure: &Failure, explanation: Option<&Explanation>) -> Message {
    let start = explanation
        .filter(|it| matches!(it.basis, None | Some(Basis::Frames)))
        .and_then(|it| it.start_board.as_ref());
    let case = &failure.case;
    match (
        failure.reduced,
        start.map(|board| format!("{}×{}", board.height(), board.width())),
    ) {
        _ if explanation.is_some_and(|it| it.other_case) => msg!(failing_case_other, case),
        (true, Some(size)) => msg!(failing_case_reduced_board, case, size),
        (true, None) => msg!(failing_case_reduced, case),
        (false, Some(size)) => msg!(failing_case_board, case, size),
        (false, None) => msg!(failing_case, case),
    }
}

/// For a stage that left the board as the stage before it had.
pub fn untouched(explanation: &Explanation) -> Option<Message> {
    let mut boards = explanation
        .frames
        .iter()
        .rev()
        .filter_map(|frame| frame.actual.as_ref());
    let is_untouched =
        explanation.finding == Finding::Diverged && boards.next()? == boards.next()?;
    is_untouched.then(|| msg!(board_untouched))
}

pub fn finding(explanation: &Explanation) -> Option<Message> {
    let yours = match (&explanation.variable, explanation.boards) {
        (Some(variable), _) => msg!(your_variable, variable),
        (None, BoardSource::Printed) => msg!(your_printed_board),
        (None, _) => msg!(your_board),
    };
    let (round, rounds) = (
        explanation.round.unwrap_or(1),
        explanation.reference_rounds(),
    );
    let stage = explanation.stage.clone().unwrap_or_default();
    let is_captured = explanation.basis == Some(Basis::Reference);
    Some(match explanation.finding {
        Finding::Diverged if explanation.basis == Some(Basis::Edit) => {
            msg!(
                mended_differs,
                line = explanation.lines.first()?.number,
                visit = round
            )
        }
        Finding::Diverged if is_captured && stage == msg!(stage_complete) => {
            msg!(table_differs, yours)
        }
        Finding::Diverged if is_captured => msg!(step_differs, yours, round),
        Finding::StoppedEarly if is_captured && round == 1 => msg!(step_never_taken, yours),
        Finding::StoppedEarly if is_captured => {
            msg!(step_missing, yours, round = round.saturating_sub(1))
        }
        Finding::ExtraRound if is_captured && round > 1 => {
            msg!(step_too_many, yours, round = round - 1)
        }
        Finding::Diverged => match explanation
            .frames
            .iter()
            .rfind(|frame| frame.round == round && frame.stage != stage && frame.agrees())
        {
            Some(agreed) => msg!(diverged_after, yours, round, stage, agreed = agreed.stage),
            None => msg!(diverged, yours, round, stage),
        },
        Finding::StoppedEarly if round == 1 => msg!(never_changes, yours, rounds),
        Finding::StoppedEarly => msg!(
            stopped_early,
            yours,
            rounds,
            round = round.saturating_sub(1)
        ),
        Finding::ExtraRound if round == 1 => msg!(changes_needlessly, yours),
        Finding::ExtraRound if round == 2 => msg!(extra_second_round, yours),
        Finding::ExtraRound => msg!(extra_round, yours, rounds),
        Finding::AnswerOnly if explanation.frames.is_empty() => msg!(answer_only_unchanged, yours),
        Finding::AnswerOnly => msg!(answer_only, yours),
        Finding::NeverStops => msg!(never_stops, yours),
        Finding::Unknown if explanation.note.is_none() && !explanation.frames.is_empty() => {
            msg!(reference_rounds, rounds)
        }
        Finding::Unknown => explanation.note.clone()?,
    })
}

/// The first cell that differs, for a finding that has one.
pub fn wrong_cell(explanation: &Explanation) -> Option<Message> {
    let WrongCell {
        index,
        expected,
        actual,
    } = explanation.cell.as_ref()?;
    let cell = index
        .iter()
        .fold(explanation.variable.clone()?, |cell, index| {
            format!("{cell}[{index}]")
        });
    Some(match explanation.basis {
        Some(Basis::Edit) if actual.is_empty() => msg!(mended_cell_lacking, cell, expected),
        Some(Basis::Edit) if expected.is_empty() => msg!(mended_cell_extra, cell, actual),
        Some(Basis::Edit) => msg!(mended_cell, cell, actual, expected),
        _ => msg!(wrong_cell, cell, actual, expected),
    })
}

pub fn reference_plays(explanation: &Explanation) -> Message {
    match explanation.basis {
        Some(Basis::Reference) => msg!(reference_holds),
        _ => msg!(reference_plays, count = explanation.reference_rounds()),
    }
}

/// When a frame's boards were held.
pub fn moment(explanation: &Explanation, round: usize, stage: &Message) -> Message {
    match explanation.basis {
        Some(Basis::Reference) if *stage == msg!(stage_complete) => stage.clone(),
        Some(Basis::Reference) => step(round),
        Some(Basis::Edit) => stage.clone(),
        _ => msg!(frame_title, stage, round),
    }
}

pub fn step(step: usize) -> Message {
    if step == 0 {
        msg!(board_start)
    } else {
        msg!(step_number, step)
    }
}

pub fn scalars(scalars: &Scalars) -> Vec<String> {
    scalars
        .iter()
        .map(|(name, value)| format!("{name}={value}"))
        .collect()
}

/// The cells that each round empties, if the right answer is their sum.
pub fn counts(explanation: &Explanation) -> Option<Message> {
    let start = explanation.start_board.as_ref()?;
    let ends = explanation
        .frames
        .chunk_by(|left, right| left.round == right.round)
        .filter_map(|round| round.last()?.expected.as_ref());
    let empty: Vec<i64> = [start]
        .into_iter()
        .chain(ends)
        .map(|board| board.empty_cells() as i64)
        .collect();
    let removed: Vec<i64> = empty.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let total: i64 = removed.iter().sum();
    let rounds = removed
        .iter()
        .zip(1..)
        .map(|(cells, round): (_, usize)| msg!(cells_in_round, cells, round));
    let rounds = Message::join(rounds, ", ");
    let is_the_answer = explanation.finding == Finding::AnswerOnly
        && total > 0
        && explanation.expected == Some(Value::Int(total));
    is_the_answer.then(|| match removed.len() {
        1 => msg!(right_count, rounds),
        _ => msg!(right_count_in_all, rounds, total),
    })
}

/// Introduces an explanation's lines, which need not hold the bug.
pub fn lines_heading(explanation: &Explanation) -> Message {
    match explanation.finding {
        _ if explanation.basis == Some(Basis::Edit) => msg!(mended_line),
        Finding::NeverStops => msg!(repeated_lines),
        Finding::AnswerOnly => msg!(answering_lines),
        _ if explanation.reason == Some(Reason::PrintsTooMuch) => msg!(printing_lines),
        // A report that an earlier release saved has only the lines that wrote.
        _ if explanation.basis.is_none() => msg!(writing_lines),
        _ => msg!(deciding_lines),
    }
}

pub fn mistakes_heading(explanation: &Explanation) -> Message {
    msg!(mistakes_heading, count = explanation.mistakes.len())
}
