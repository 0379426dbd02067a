//! An explanation's boards as steps for `player.js`, which declares the same shapes.

use std::ops::Range;

use indexmap::IndexSet;
use serde::Serialize;

use crate::model::board::{Board, EMPTY};
use crate::model::explanation::Explanation;
use crate::model::text;
use crate::report::crop::around;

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
struct Script {
    /// Cells are indices into this, and 0 is the empty cell.
    symbols: Vec<String>,
    steps: Vec<Step>,
    finding: Option<usize>,
}

#[derive(Serialize)]
struct Step {
    label: String,
    status: String,
    expected: Option<Vec<Vec<usize>>>,
    actual: Option<Vec<Vec<usize>>>,
}

/// A label, the reference's board and the submission's.
type Moment = (String, [Option<Board>; 2]);

impl Replay {
    pub fn of(explanation: &Explanation) -> Option<Self> {
        let (moments, finding) = moments(explanation)?;
        let has_yours = moments[1..].iter().any(|(_, [_, actual])| actual.is_some());
        let boards = || moments.iter().flat_map(|(_, boards)| boards).flatten();
        let (height, width) = (boards().map(Board::height).max()?, boards().map(Board::width).max()?);
        let (row, column) =
            finding.and_then(|step| differences(&moments[step].1)?.first().copied()).unwrap_or_default();
        let (rows, columns) = (around(row, height, MAX_SIDE), around(column, width, MAX_SIDE));

        let mut symbols = IndexSet::from([EMPTY]);
        let mut steps = Vec::new();
        for (label, boards) in &moments {
            let [expected, actual] =
                boards.each_ref().map(|board| Some(indices(board.as_ref()?, &rows, &columns, &mut symbols)));
            let status = match differences(boards).map(|cells| cells.len()) {
                None => String::new(),
                Some(_) if steps.is_empty() => String::new(),
                Some(0) => "✓ The boards agree".into(),
                Some(cells) => format!("✗ The boards differ in {}", text::count(cells, "cell")),
            };
            steps.push(Step { label: label.clone(), status, expected, actual });
        }
        let symbols = symbols.iter().map(|cell| text::clip(&text::visible(cell), MAX_CELL_WIDTH)).collect();
        let span = |part: &Range<usize>, all| format!("{} to {} of {all}", part.start + 1, part.end);
        Some(Self {
            json: serde_json::to_string(&Script { symbols, steps, finding }).ok()?,
            has_yours,
            finding: finding.map(|step| moments[step].0.clone()),
            cropped: (height.max(width) > MAX_SIDE)
                .then(|| format!("Rows {}, columns {}.", span(&rows, height), span(&columns, width))),
        })
    }
}

/// The start and every frame, and which of them the finding is about.
fn moments(explanation: &Explanation) -> Option<(Vec<Moment>, Option<usize>)> {
    let start = explanation.board(&explanation.start_board)?;
    let pair = |expected, actual| [expected, actual].map(|lines| explanation.board(lines));
    let label = |round: usize, stage: &str| format!("Round {round}: {}", text::safe_line(stage));
    let mut moments = vec![("Start".into(), [Some(start.clone()), Some(start)])];
    let frames = explanation.frames.iter();
    moments.extend(frames.map(|frame| (label(frame.round, &frame.stage), pair(&frame.expected, &frame.actual))));
    if explanation.actual_board.is_none() {
        return Some((moments, None));
    }
    let at = explanation.round.zip(explanation.stage.as_deref());
    let step = explanation.frame_of_finding().map_or(moments.len(), |frame| frame + 1);
    let label = at.map_or("Where it stays".into(), |(round, stage)| label(round, stage));
    let found = (label, pair(&explanation.expected_board, &explanation.actual_board));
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
    rows.clone().map(|row| columns.clone().map(|column| index(row, column)).collect()).collect()
}
