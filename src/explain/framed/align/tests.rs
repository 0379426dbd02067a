//! Tests the search for a board on recorded traces. Each was written by a file in
//! `tests/fixtures/corpus` with a planted mistake, in a game where blocks are cleared and then
//! fall. A fixture has a line for each run, and the failing run is first.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde::Deserialize;

use super::{BoardVariable, FramedClaim, ProbedRun, align};
use crate::explain::framed::playthrough::Playthrough;
use crate::explain::{deciding, probed};
use crate::language::{Languages, Outline, Source};
use crate::model::board::{Board, Frame};
use crate::model::explanation::MismatchKind::{Diverged, ExtraRound, StoppedEarly};
use crate::model::verdict::Verdict;
use crate::trace::history::Recording;
use crate::trace::record::{RunTrace, name_of};
use crate::trace::rest;

const STAGES: [&str; 2] = ["cleared", "settled"];

/// One line of a fixture. `start` and `frames` are the reference's boards.
#[derive(Deserialize)]
struct FixtureRun {
    verdict: Verdict,
    answer: Option<i64>,
    start: Board,
    frames: Vec<Board>,
    trace: String,
}

fn fixture(path: String) -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    root.join("tests/fixtures").join(path)
}

fn fixture_runs(name: &str) -> Vec<FixtureRun> {
    let text = std::fs::read_to_string(fixture(format!("traces/{name}.jsonl"))).unwrap();
    let parse = |line| serde_json::from_str(line).unwrap();
    text.lines().map(parse).collect()
}

fn outline(name: &str) -> Outline {
    let path = fixture(format!("corpus/{name}"));
    probed::outline(&Source::read_with_header(&path, Languages::default()).unwrap())
}

fn aligned(name: &str, fixture_runs: Vec<FixtureRun>) -> Option<BoardVariable> {
    let outline = outline(name);
    let mut runs = Vec::new();
    for run in fixture_runs {
        let mut frames = Vec::new();
        for (index, board) in run.frames.into_iter().enumerate() {
            frames.push(Frame {
                round: index / STAGES.len() + 1,
                stage: index % STAGES.len(),
                board,
            });
        }
        let trace = RunTrace::parse(&run.trace);
        let finished = true;
        runs.push(ProbedRun {
            in_pass: rest::in_counted_loops(&trace, &outline),
            recording: Recording { trace, finished },
            reference: Playthrough::new(run.start, STAGES.map(Into::into).into(), &frames),
            passed: run.verdict == Verdict::Accepted,
            answer: run.answer,
        });
    }
    let may_be_endless = false;
    align(&runs.iter().collect::<Vec<_>>(), &outline, may_be_endless)
}

#[test]
fn each_way_of_holding_a_board_gives_the_planted_mistake() {
    // A mismatch is its kind, its round, its stage and the file's board. `None` means that every
    // board is right.
    let falls_one_cell = Some((Diverged, 1, 1, ".. AA .. AA"));
    let never_falls = Some((Diverged, 1, 1, "AA .. .. AA"));
    let plays_once = Some((StoppedEarly, 2, 0, ".. .. AA AA"));
    let clears_three = Some((ExtraRound, 1, 0, ".. .."));
    for (name, variable, expected) in [
        ("transposed-falls-one-cell.java", "columns", falls_one_cell),
        ("dict-falls-one-cell.py", "blocks", falls_one_cell),
        ("padded-no-gravity.js", "map", never_falls),
        ("upside-down-one-round-only.cpp", "b", plays_once),
        ("rows-three-make-a-square.py", "grid", clears_three),
        ("flat-overlap-counted-twice.rs", "cells", None),
    ] {
        let found = aligned(name, fixture_runs(name)).expect(name);
        assert_eq!(name_of(&found.id), variable, "{name}");
        let Some(FramedClaim::Compared { comparison, .. }) = found.claim else {
            panic!("nothing is claimed of {name}");
        };
        let mismatch = comparison.mismatch.as_ref();
        let rows = mismatch.map(|found| found.actual.lines().join(" "));
        let rows = rows.unwrap_or_default();
        let actual = mismatch.map(|found| (found.kind, found.round, found.stage, &*rows));
        assert_eq!(actual, expected, "{name}");
    }
}

#[test]
fn the_lines_include_those_that_wrote_to_the_board() {
    let name = "transposed-falls-one-cell.java";
    let found = aligned(name, fixture_runs(name)).unwrap();
    let Some(FramedClaim::Compared { steps, .. }) = found.claim else {
        panic!("nothing is claimed");
    };
    let trace = RunTrace::parse(&fixture_runs(name)[0].trace);
    let lines = deciding::of_board(&trace, &outline(name), &found.id, steps);
    assert!(lines.contains(&57) && lines.contains(&58), "{lines:?}");
}

#[test]
fn nothing_is_claimed_of_a_trace_from_another_input() {
    let name = "padded-no-gravity.js";
    let mut runs = fixture_runs(name);
    runs[0].trace = runs[1].trace.clone();
    assert!(aligned(name, runs).is_none_or(|found| found.claim.is_none()));
}

/// A process has only one logger, so the test starts itself again to have a logger of its own.
#[test]
fn the_log_says_why_a_claim_is_withheld() {
    const FILTER: &str = "JUDGE_TEST_LOG";
    if std::env::var_os(FILTER).is_some() {
        env_logger::init_from_env(FILTER);
        // The file stops early, but a trace cannot prove that once `~` says that statements went
        // unrecorded.
        let name = "upside-down-one-round-only.cpp";
        let mut runs = fixture_runs(name);
        runs[0].trace.push_str("~\n");
        assert!(aligned(name, runs).unwrap().claim.is_none());
        return;
    }
    let child = Command::new(std::env::current_exe().unwrap())
        .args(["the_log_says_why_a_claim_is_withheld", "--nocapture"])
        .env(FILTER, "judge::explain=debug")
        .output()
        .unwrap();
    let log = String::from_utf8_lossy(&child.stderr);
    assert!(child.status.success(), "{log}");
    assert!(log.contains("because its last board was not seen"), "{log}");
}
