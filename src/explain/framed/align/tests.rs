//! Alignment on traces that files of the corpus wrote. A fixture has a line for each run, the failing one first.

use serde::Deserialize;

use super::{Aligned, ProbedRun, align};
use crate::explain::deciding::Source;
use crate::explain::framed::compare::Playthrough;
use crate::explain::probed;
use crate::language::{self, Languages, Outline};
use crate::model::board::{Board, Frame};
use crate::model::explanation::Finding;
use crate::model::verdict::Verdict;
use crate::trace::record::{Trace, name_of};
use crate::trace::{history, rest};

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
    let path = format!(
        "{}/tests/fixtures/traces/{name}.jsonl",
        env!("CARGO_MANIFEST_DIR")
    );
    std::fs::read_to_string(path)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn outline(name: &str) -> Outline {
    let path = format!(
        "{}/tests/fixtures/corpus/{name}",
        env!("CARGO_MANIFEST_DIR")
    );
    probed::outline(
        &language::Source::read_with_header(path.as_ref(), Languages::default()).unwrap(),
    )
}

fn aligned(name: &str, recordings: Vec<Recording>) -> Aligned {
    let outline = outline(name);
    let run = |Recording {
                   verdict,
                   answer,
                   start,
                   frames,
                   trace,
               }| {
        let frame = |(index, board)| Frame {
            round: index / STAGES + 1,
            stage: index % STAGES,
            board,
        };
        let frames: Vec<Frame> = frames.into_iter().enumerate().map(frame).collect();
        let trace = Trace::parse(&trace);
        ProbedRun {
            in_pass: rest::in_counted_loops(&trace, &outline),
            recording: history::Recording {
                trace,
                finished: true,
            },
            reference: Playthrough::new(start, STAGES, &frames),
            passed: verdict == Verdict::Accepted,
            answer,
        }
    };
    let runs: Vec<ProbedRun> = recordings.into_iter().map(run).collect();
    align(&runs.iter().collect::<Vec<_>>(), &outline, false)
}

#[test]
fn each_way_of_holding_a_board_gives_the_planted_mistake() {
    for (name, variable, finding, at, board) in [
        (
            "transposed-falls-one-cell.java",
            "columns",
            Finding::Diverged,
            Some((1, 1)),
            ".. AA .. AA",
        ),
        (
            "dict-falls-one-cell.py",
            "blocks",
            Finding::Diverged,
            Some((1, 1)),
            ".. AA .. AA",
        ),
        (
            "padded-no-gravity.js",
            "map",
            Finding::Diverged,
            Some((1, 1)),
            "AA .. .. AA",
        ),
        (
            "upside-down-one-round-only.cpp",
            "b",
            Finding::StoppedEarly,
            Some((2, 0)),
            ".. .. AA AA",
        ),
        (
            "rows-three-make-a-square.py",
            "grid",
            Finding::ExtraRound,
            Some((1, 0)),
            ".. ..",
        ),
        (
            "flat-overlap-counted-twice.rs",
            "cells",
            Finding::AnswerOnly,
            None,
            "",
        ),
    ] {
        let Aligned {
            variable: found,
            capture,
            ..
        } = aligned(name, recordings(name));
        let (found, comparison) = (found.expect(name), capture.expect(name).comparison);
        let rows = comparison
            .actual
            .map(|board| board.lines().join(" "))
            .unwrap_or_default();
        assert_eq!(
            (name_of(&found), comparison.finding, comparison.at, &*rows),
            (variable, finding, at, board),
            "{name}"
        );
    }
}

#[test]
fn the_lines_include_those_that_wrote_to_the_board() {
    let name = "transposed-falls-one-cell.java";
    let Aligned {
        variable, capture, ..
    } = aligned(name, recordings(name));
    let source = Source {
        trace: &Trace::parse(&recordings(name)[0].trace),
        outline: &outline(name),
    };
    let lines = source.of_board(&variable.unwrap(), capture.unwrap().steps);
    assert!(lines.contains(&57) && lines.contains(&58), "{lines:?}");
}

#[test]
fn nothing_is_claimed_of_a_trace_from_another_input() {
    let mut recordings = recordings("padded-no-gravity.js");
    recordings[0].trace = recordings[1].trace.clone();
    assert!(
        aligned("padded-no-gravity.js", recordings)
            .capture
            .is_none()
    );
}
