//! Compares a submission's boards with those that unmodified references hold.
//!
//! All are watched on the failing input and on small cases. Where the cases show that a variable of the
//! submission, at one place in it, holds the same boards as one of a reference, the first that it does not hold
//! is named. `docs/explanations.md` has the method.

mod checkpoint;
mod claim;
mod pairing;
mod probes;
mod references;
mod support;
mod translation;

use super::deciding::Source;
use super::probed::{self, Detail, Record};
use super::replay::{boards_of, kept, main_variable, with_replay};
use super::{Boards, Subject};
use crate::grading::Grader;
use crate::language::{BuildMode, Outline};
use crate::messages::msg;
use crate::model::board::Board;
use crate::model::explanation::{
    Basis, Explanation, Finding, FramePair, Reason, Scalars, WrongCell,
};
use crate::model::value::{Input, Value};
use crate::parallel::in_parallel;
use crate::problem::cases::Case;
use crate::trace::history::{self, Variable};
use crate::trace::record::Trace;
use crate::trace::shape::InputShape;
use crate::trace::{lines, scalars};
use checkpoint::Checkpoint;
use claim::{Claim, Evidence};
use pairing::{Cells, Comparison, pairings};
use probes::{Probe, Shapes};
use support::Outcome;

/// How many cases are watched of those that the file passes, and of those that it fails.
const PASSED_CASES: usize = 10;
const FAILED_CASES: usize = 4;
/// For `judge show`, which only has to tell the board from the other variables.
const SHOWN_CASES: usize = 4;
/// A slow search of a large board repeats itself too, without being endless.
const MAX_ENDLESS_LOOP_CELLS: usize = 150;
/// How many agreeing boards before the wrong one a result keeps.
const MAX_EARLIER_BOARDS: usize = 30;

pub fn boards(subject: &Subject) -> Boards {
    let Subject {
        grader,
        runner,
        failing,
        jobs,
        ..
    } = subject;
    let no_board = || Boards::unknown(Reason::NoBoard, Explanation::default());
    let Some(answer) = subject.answer() else {
        return no_board();
    };
    let shapes = Shapes::of(grader.problem, subject.cases);
    let mut probes = vec![shapes.probe(&failing.case, &failing.input, &answer)];
    if probes[0].shape.is_too_large() {
        return Boards::unknown(Reason::TooLarge, Explanation::default());
    }
    let fails = |case: &Case| subject.verdict_on(case).is_some_and(|it| it.is_failure());
    probes.extend(
        shapes
            .cases(|case| !fails(case) && case.input != failing.input)
            .take(PASSED_CASES),
    );
    let fails_alike = |case: &Case| {
        subject.verdict_on(case) == Some(subject.verdict()) && case.input != failing.input
    };
    probes.extend(shapes.cases(fails_alike).take(FAILED_CASES));
    let references = references::variables(grader, &probes, *jobs);
    if probes[0].shape.grid.is_none() && !references.iter().flatten().any(Variable::ever_changes) {
        return no_board();
    }
    let right = reference_boards(&references, &probes[0].shape);
    let has_board = right.is_some() || probes[0].shape.grid.is_some();
    let unseen = |reason| {
        if has_board {
            Boards::unknown(reason, right.clone().unwrap_or_default())
        } else {
            no_board()
        }
    };

    let Some(probed) = runner.rebuilt(BuildMode::Capture) else {
        return unseen(Reason::NotProbed);
    };
    let record = |run: usize, is_deep: bool| {
        let (
            Probe {
                input,
                answer,
                shape,
                ..
            },
            is_endless,
        ) = (&probes[run], subject.verdict().is_endless());
        probed::record(
            grader,
            &probed,
            input,
            answer,
            Detail::new(shape.side, is_deep, is_endless),
        )
        .unwrap_or_default()
    };
    let records: Vec<Record> = in_parallel(0..probes.len(), *jobs, |run| record(run, run == 0));
    if !records[0].is_faithful_to(&failing.attempt) || records[0].trace.is_empty() {
        return unseen(Reason::NotProbed);
    }
    let outline = probed::outline(&runner.program.source);
    let shapes: Vec<InputShape> = probes.iter().map(|probe| probe.shape.clone()).collect();
    let outcomes: Vec<Outcome> = records
        .iter()
        .zip(&probes)
        .map(|(record, probe)| Outcome::of(record, probe.answer))
        .collect();
    let mut recordings: Vec<_> = records.iter().map(Record::recording).collect();
    let own = history::variables(&recordings, &shapes, &outline);
    let found = pairings(&own, &references);
    let evidence = Evidence::of(&found, &own, &outcomes);
    let trace = &recordings[0].trace;
    if let Some(claim) = evidence.claim(0, trace) {
        return Boards {
            explanation: claimed(subject, &claim, trace, &outline),
            instead: None,
        };
    }

    let main = main_variable(
        &own,
        0,
        &shapes[0],
        right.as_ref().and_then(|it| it.start_board.as_ref()),
    );
    let Some((variable, history)) = main.and_then(|it| Some((it, it.runs[0].as_ref()?))) else {
        // A list of words looks like a grid too.
        return if right.is_some() {
            unseen(Reason::NotFound)
        } else {
            no_board()
        };
    };
    let seen = with_replay(
        right.clone().unwrap_or_default(),
        &variable.id,
        boards_of(history),
        trace,
        &outline,
    );
    let seen = Explanation {
        spaced: true,
        ..seen
    };
    if let Some((since, lines)) =
        lines::repetition(trace).filter(|_| subject.verdict().is_endless())
        && history.area.places().count() <= MAX_ENDLESS_LOOP_CELLS
        && own.iter().all(|it| lines::is_still(trace, &it.id, since))
        && let Some(board) = seen.replay.last().cloned()
    {
        let (finding, lines) = (Finding::NeverStops, subject.source_lines(lines));
        return Boards {
            explanation: Explanation {
                finding,
                lines,
                actual_board: Some(board),
                ..seen
            },
            instead: None,
        };
    }
    let reason = match () {
        () if right.is_none() => Reason::NoReference,
        () if evidence.has_match() => Reason::Unproven,
        () => Reason::Unmatched,
    };
    let fallback = match evidence.clearance(0, variable) {
        Some(claim) => Boards {
            explanation: claimed(subject, &claim, trace, &outline),
            instead: None,
        },
        None => Boards::unknown(subject.reason(reason), seen),
    };

    // The smallest input may be one on which the mistake does not reach the board.
    let mut others: Vec<usize> = (1..probes.len())
        .filter(|&run| {
            !outcomes[run].passed && evidence.claim(run, &recordings[run].trace).is_some()
        })
        .collect();
    others.sort_by_key(|&run| probes[run].input.weight());
    let elsewhere = others.first().and_then(|&run| {
        let instead =
            subject.failure_on(probes[run].case, probes[run].input, probes[run].answer)?;
        recordings[run] = Some(record(run, true))
            .filter(|it| it.is_faithful_to(&instead.attempt))?
            .recording();
        let (own, trace) = (
            history::variables(&recordings, &shapes, &outline),
            &recordings[run].trace,
        );
        let found = pairings(&own, &references);
        let explanation = claimed(
            subject,
            &Evidence::of(&found, &own, &outcomes).claim(run, trace)?,
            trace,
            &outline,
        );
        Some(Boards {
            explanation,
            instead: Some(instead),
        })
    });
    elsewhere.unwrap_or(fallback)
}

/// The reference's boards, with nothing to set against them.
pub fn reference_only(
    grader: &Grader,
    input: &Input,
    answer: &Value,
    cases: &[Case],
    jobs: usize,
) -> Option<Explanation> {
    let shapes = Shapes::of(grader.problem, cases);
    let own = Some(shapes.probe("", input, answer)).filter(|probe| !probe.shape.is_too_large())?;
    let probes: Vec<Probe> = [own]
        .into_iter()
        .chain(shapes.cases(|_| true).take(SHOWN_CASES))
        .collect();
    reference_boards(
        &references::variables(grader, &probes, jobs),
        &probes[0].shape,
    )
}

/// In the first run, of the first reference whose board ever changes.
fn reference_boards(references: &[Vec<Variable>], shape: &InputShape) -> Option<Explanation> {
    let mut mains = references
        .iter()
        .filter_map(|variables| main_variable(variables, 0, shape, None));
    let history = mains.find(|variable| variable.ever_changes())?.runs[0].as_ref()?;
    let mut boards = kept(boards_of(history), history.area.places().count()).into_iter();
    let start_board = boards.next().map(|(_, (_, board))| board);
    let frame = |(round, (_, board))| FramePair {
        round,
        stage: msg!(stage_step),
        expected: Some(board),
        actual: None,
        scalars: Scalars::new(),
    };
    Some(Explanation {
        basis: Some(Basis::Reference),
        spaced: true,
        start_board,
        frames: boards.map(frame).collect(),
        ..Explanation::default()
    })
}

fn claimed(subject: &Subject, claim: &Claim, trace: &Trace, outline: &Outline) -> Explanation {
    let Claim {
        pairing,
        comparison:
            Comparison {
                area,
                start,
                expected,
                actual,
                agreed,
                ..
            },
        finding,
        history,
        ..
    } = claim;
    let width = area.columns.len();
    let board = |cells: &Cells| -> Board {
        history.start().drawn(area, |(row, column)| {
            cells[(row - area.rows.start) * width + column - area.columns.start]
        })
    };
    let is_one_table =
        pairing.checkpoint == Checkpoint::End && expected.len().max(actual.len()) == 1;
    let stage = if is_one_table {
        msg!(stage_complete)
    } else {
        msg!(stage_step)
    };
    let shown =
        agreed.saturating_sub(MAX_EARLIER_BOARDS)..expected.len().max(actual.len()).min(agreed + 1);
    let states = [&history.states[0]]
        .into_iter()
        .chain(actual.iter().map(|(state, _)| state));
    let steps: Vec<usize> = states.map(|state| history.first_seen(state)).collect();
    let scalars = scalars::moving(trace, outline, &steps);
    let frame = |index: usize| FramePair {
        round: index + 1,
        stage: stage.clone(),
        expected: expected.get(index).map(board),
        actual: actual.get(index).map(|(_, cells)| board(cells)),
        scalars: scalars
            .get(index + 1)
            .filter(|_| !is_one_table)
            .cloned()
            .unwrap_or_default(),
    };
    let last_agreed = agreed.checked_sub(1).map_or(start, |last| &expected[last]);
    let (right, wrong) = (
        expected.get(*agreed).unwrap_or(last_agreed),
        actual.get(*agreed).map_or(last_agreed, |(_, cells)| cells),
    );
    let cell = area
        .places()
        .zip(right.iter().zip(&**wrong))
        .find(|(_, (right, wrong))| right != wrong);
    let cell = cell.map(|((row, column), (&right, &wrong))| WrongCell {
        index: if history.start().is_flat {
            vec![column]
        } else {
            vec![row, column]
        },
        expected: history.start().spell(right),
        actual: history.start().spell(wrong),
    });
    let (source, id) = (Source { trace, outline }, &pairing.own.id);
    let is_blamed = *finding != Finding::AnswerOnly;
    let explanation = Explanation {
        basis: Some(Basis::Reference),
        finding: *finding,
        round: is_blamed.then_some(agreed + 1),
        stage: is_blamed.then(|| stage.clone()),
        spaced: true,
        start_board: Some(board(start)),
        expected_board: is_blamed.then(|| board(right)),
        actual_board: is_blamed.then(|| board(wrong)),
        cell,
        frames: shown.map(frame).collect(),
        lines: subject.source_lines(if is_blamed {
            source.of_board(id, claim.since..=claim.step())
        } else {
            source.of_answer(id)
        }),
        ..Explanation::default()
    };
    with_replay(explanation, id, boards_of(history), trace, outline)
}
