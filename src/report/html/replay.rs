//! An explanation's boards as steps for `player.js`, which declares the same shapes.

use std::ops::Range;

use indexmap::IndexSet;
use serde::Serialize;

use crate::messages::{Locale, Message, msg};
use crate::model::board::{Board, EMPTY};
use crate::model::explanation::{Basis, Explanation, Finding, Scalars};
use crate::report::crop::around;
use crate::report::findings;
use crate::report::wording::part_of;
use crate::text;

/// Of a larger board, the part around the first difference is drawn.
const MAX_SIDE: usize = 50;
const MAX_CELL_WIDTH: usize = 11;

#[derive(Serialize)]
pub struct Replay {
    json: String,
    /// Whether any of the submission's own boards is known.
    has_yours: bool,
    /// The label of the step that the finding is about.
    finding: Option<String>,
    cropped: Option<String>,
}

#[derive(Serialize)]
struct PlayerData {
    /// Cells are indices into this, and 0 is the empty cell.
    symbols: Vec<String>,
    steps: Vec<PlayerStep>,
    finding: Option<usize>,
    /// Whether the two boards of a step ought to be the same.
    compares: bool,
}

#[derive(Serialize)]
struct PlayerStep {
    label: String,
    status: String,
    expected: Option<Vec<Vec<usize>>>,
    actual: Option<Vec<Vec<usize>>>,
}

/// A label, and the reference's board and the submission's.
type Moment = (String, [Option<Board>; 2]);

impl Replay {
    pub fn of(explanation: &Explanation, locale: Locale) -> Option<Self> {
        let compares = explanation.finding != Finding::Unknown
            && (explanation.finding, explanation.basis)
                != (Finding::NeverStops, Some(Basis::Reference))
            && explanation.start_board.is_some();
        let (moments, finding) = if compares {
            moments(explanation, locale)?
        } else {
            (side_by_side(explanation, locale), None)
        };
        let has_yours = moments
            .iter()
            .skip(usize::from(compares))
            .any(|(_, [_, actual])| actual.is_some());
        let boards = || moments.iter().flat_map(|(_, boards)| boards).flatten();
        let (height, width) = (
            boards().map(Board::height).max()?,
            boards().map(Board::width).max()?,
        );
        let (row, column) = finding
            .and_then(|step| differences(&moments[step].1)?.first().copied())
            .unwrap_or_default();
        let (rows, columns) = (
            around(row, height, MAX_SIDE),
            around(column, width, MAX_SIDE),
        );

        let mut symbols = IndexSet::from([EMPTY]);
        let mut steps = Vec::new();
        for (label, boards) in &moments {
            let [expected, actual] = boards
                .each_ref()
                .map(|board| Some(indices(board.as_ref()?, &rows, &columns, &mut symbols)));
            let status = match differences(boards).map(|cells| cells.len()) {
                None => String::new(),
                Some(_) if steps.is_empty() || !compares => String::new(),
                Some(0) => msg!(boards_agree).render(locale),
                Some(cells) => msg!(boards_differ, cells).render(locale),
            };
            steps.push(PlayerStep {
                label: label.clone(),
                status,
                expected,
                actual,
            });
        }
        let symbols = symbols
            .iter()
            .map(|cell| text::clip(&text::visible(cell), MAX_CELL_WIDTH))
            .collect();
        Some(Self {
            json: serde_json::to_string(&PlayerData {
                symbols,
                steps,
                finding,
                compares,
            })
            .ok()?,
            has_yours,
            finding: finding.map(|step| moments[step].0.clone()),
            cropped: (height.max(width) > MAX_SIDE).then(|| {
                msg!(
                    rows_and_columns,
                    rows = part_of(&rows, height),
                    columns = part_of(&columns, width)
                )
                .render(locale)
            }),
        })
    }
}

fn label(explanation: &Explanation, round: usize, stage: &Message, locale: Locale) -> String {
    let frame = explanation
        .frames
        .iter()
        .find(|frame| frame.round == round && frame.stage == *stage);
    let when = match explanation.basis {
        Some(Basis::Reference) => findings::moment(explanation, round, stage),
        _ => msg!(step_round, round, stage),
    };
    with_scalars(when.render(locale), frame.map(|frame| &frame.scalars))
}

fn with_scalars(label: String, scalars: Option<&Scalars>) -> String {
    text::safe_line(
        &[label]
            .into_iter()
            .chain(scalars.into_iter().flat_map(findings::scalars))
            .collect::<Vec<_>>()
            .join(" · "),
    )
}

/// The reference's boards and the submission's, each in its own order.
fn side_by_side(explanation: &Explanation, locale: Locale) -> Vec<Moment> {
    let frames = explanation.frames.iter().map(|frame| {
        (
            label(explanation, frame.round, &frame.stage, locale),
            frame.expected.clone(),
        )
    });
    let start = explanation
        .start_board
        .clone()
        .map(|board| (msg!(step_start).render(locale), Some(board)));
    let theirs: Vec<(String, Option<Board>)> = start.into_iter().chain(frames).collect();
    let moment = |index: usize| {
        let (their_label, expected) = theirs.get(index).cloned().unwrap_or_default();
        let own = explanation
            .replay_steps
            .get(index)
            .map(|at| with_scalars(findings::step(at.step).render(locale), Some(&at.scalars)));
        (
            own.unwrap_or(their_label),
            [expected, explanation.replay.get(index).cloned()],
        )
    };
    (0..theirs.len().max(explanation.replay.len()))
        .map(moment)
        .collect()
}

/// The start and every frame, and which of them the finding is about.
fn moments(explanation: &Explanation, locale: Locale) -> Option<(Vec<Moment>, Option<usize>)> {
    let start = explanation.start_board.clone()?;
    let pair = |expected, actual| [expected, actual].map(Option::clone);
    let label = |round: usize, stage: &Message| label(explanation, round, stage, locale);
    let mut moments = vec![(
        msg!(step_start).render(locale),
        [Some(start.clone()), Some(start)],
    )];
    let frames = explanation.frames.iter();
    moments.extend(frames.map(|frame| {
        (
            label(frame.round, &frame.stage),
            pair(&frame.expected, &frame.actual),
        )
    }));
    if explanation.actual_board.is_none() {
        return Some((moments, None));
    }
    let at = explanation.round.zip(explanation.stage.as_ref());
    let step = explanation
        .frame_of_finding()
        .map_or(moments.len(), |frame| frame + 1);
    let label = at.map_or(msg!(step_stays).render(locale), |(round, stage)| {
        label(round, stage)
    });
    let found = (
        label,
        pair(&explanation.expected_board, &explanation.actual_board),
    );
    match moments.get_mut(step) {
        Some(moment) => *moment = found,
        None => moments.push(found),
    }
    Some((moments, Some(step)))
}

fn differences([expected, actual]: &[Option<Board>; 2]) -> Option<Vec<(usize, usize)>> {
    Some(expected.as_ref()?.differences(actual.as_ref()?))
}

fn indices<'a>(
    board: &'a Board,
    rows: &Range<usize>,
    columns: &Range<usize>,
    symbols: &mut IndexSet<&'a str>,
) -> Vec<Vec<usize>> {
    let mut index = |row, column| symbols.insert_full(board.cell(row, column).unwrap_or("")).0;
    rows.clone()
        .map(|row| columns.clone().map(|column| index(row, column)).collect())
        .collect()
}
