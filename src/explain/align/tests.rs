//! Alignment on traces that files of the corpus wrote. A fixture has a line for each run, the failing one first.

use serde::Deserialize;

use super::{Capture, ProbedRun, align};
use crate::explain::compare::Playthrough;
use crate::model::board::{Board, Frame};
use crate::model::explanation::Finding;
use crate::model::verdict::Verdict;
use crate::trace::record::Trace;

const STAGES: usize = 2;

#[derive(Deserialize)]
struct Recording {
    verdict: Verdict,
    answer: Option<i64>,
    /// The reference's boards.
    start: Board,
    frames: Vec<Board>,
    trace: String,
}

fn recordings(name: &str) -> Vec<Recording> {
    let path = format!("{}/tests/fixtures/traces/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn aligned(recordings: Vec<Recording>) -> Option<Capture> {
    let run = |Recording { verdict, answer, start, frames, trace }| {
        let frame = |(index, board)| Frame { round: index / STAGES + 1, stage: index % STAGES, board };
        let frames: Vec<Frame> = frames.into_iter().enumerate().map(frame).collect();
        ProbedRun {
            trace: Trace::parse(&trace),
            reference: Playthrough::new(start, STAGES, &frames),
            passed: verdict == Verdict::Accepted,
            answer,
            finished: true,
        }
    };
    align(&recordings.into_iter().map(run).collect::<Vec<_>>(), false)
}

#[test]
fn each_way_of_holding_a_board_gives_the_planted_mistake() {
    for (name, variable, finding, at, board) in [
        ("transposed-falls-one-cell.java", "columns", Finding::Diverged, Some((1, 1)), ".. AA .. AA"),
        ("dict-falls-one-cell.py", "blocks", Finding::Diverged, Some((1, 1)), ".. AA .. AA"),
        ("padded-no-gravity.js", "map", Finding::Diverged, Some((1, 1)), "AA .. .. AA"),
        ("upside-down-one-round-only.cpp", "b", Finding::StoppedEarly, Some((2, 0)), ".. .. AA AA"),
        ("rows-three-make-a-square.py", "grid", Finding::ExtraRound, Some((1, 0)), ".. .."),
        ("flat-overlap-counted-twice.rs", "cells", Finding::AnswerOnly, None, ""),
    ] {
        let Capture { variable: found, comparison, .. } = aligned(recordings(name)).expect(name);
        let rows = comparison.actual.map(|board| board.lines().join(" ")).unwrap_or_default();
        assert_eq!((&*found, comparison.finding, comparison.at, &*rows), (variable, finding, at, board), "{name}");
    }
}

#[test]
fn the_lines_are_those_that_wrote_to_the_board() {
    assert_eq!(aligned(recordings("transposed-falls-one-cell.java")).unwrap().lines, [57, 58]);
}

#[test]
fn nothing_is_claimed_of_a_trace_from_another_input() {
    let mut recordings = recordings("padded-no-gravity.js");
    recordings[0].trace = recordings[1].trace.clone();
    assert!(aligned(recordings).is_none());
}
