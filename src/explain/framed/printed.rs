//! Frames that a submission prints itself.

use super::compare::Playthrough;
use crate::model::board::{Board, EMPTY, Frame};

/// Tidies what a learner's frames may have that a reference's do not. `None` if they are not
/// frames of this board at all.
pub fn tidy(mut frames: Vec<Frame>, reference: &Playthrough) -> Option<Vec<Frame>> {
    let shape = |board: &Board| board.rows.iter().map(Vec::len).collect::<Vec<_>>();
    if frames.is_empty()
        || frames
            .iter()
            .any(|frame| shape(&frame.board) != shape(&reference.start))
    {
        return None;
    }
    // One that never prints the usual empty cell has a marker of its own.
    if frames.iter().all(|frame| frame.board.empty_cells() == 0) {
        let known = reference.cells();
        let cells = frames
            .iter_mut()
            .flat_map(|frame| frame.board.rows.iter_mut().flatten());
        cells
            .filter(|cell| !known.contains(cell.as_str()))
            .for_each(|cell| *cell = EMPTY.into());
    }
    let mut kept: Vec<Frame> = Vec::new();
    for round in frames.chunk_by(|left, right| left.round == right.round) {
        let (number, before) = kept
            .last()
            .map_or((1, &reference.start), |last| (last.round + 1, &last.board));
        if round.iter().any(|frame| frame.board != *before) {
            kept.extend(round.iter().map(|frame| Frame {
                round: number,
                ..frame.clone()
            }));
        }
    }
    Some(kept)
}
