//! Compares a submission's boards with the frames that the reference prints.
//!
//! A probed copy runs on the failing input and on a few small cases, which show how it holds its board.
//! `docs/explanations.md` has the method.

mod align;
mod calibration;
mod compare;
mod printed;

use super::deciding::Source;
use super::probed::{self, Detail, Record};
use super::replay::{boards_of, main_variable, with_replay};
use super::{Boards, Subject};
use crate::execute::{RunOptions, Runner};
use crate::grading::frames_of;
use crate::language::{BuildMode, Outline};
use crate::messages::msg;
use crate::model::board::Frame;
use crate::model::explanation::{
    Basis, BoardSource, Explanation, Finding, FramePair, Reason, Scalars,
};
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::parallel::in_parallel;
use crate::problem::Problem;
use crate::trace::history;
use crate::trace::shape::{InputShape, MAX_SIDE};
use align::{Aligned, Capture, ProbedRun, align};
use calibration::calibrations;
use compare::{Comparison, Playthrough};

/// Further failing cases that are looked at when the smallest input shows no wrong board, and their most cells.
const WITNESSES: usize = 6;
const WITNESS_CELLS: usize = 150;

/// An input, the reference's answer to it, and its boards on the way.
struct Solved<'a> {
    case: &'a str,
    input: &'a Input,
    answer: Value,
    reference: Playthrough,
    /// Of the frames that it printed.
    frames: Vec<Frame>,
}

impl<'a> Solved<'a> {
    fn of(
        problem: &Problem,
        case: &'a str,
        input: &'a Input,
        answer: Value,
        frames: &[Frame],
    ) -> Option<Self> {
        Some(Self {
            case,
            input,
            answer,
            reference: Playthrough::of(problem, input, frames)?,
            frames: frames.into(),
        })
    }
}

/// `None` if the problem has no frames.
pub fn boards(subject: &Subject) -> Option<Boards> {
    let (
        Subject {
            grader,
            runner,
            failing,
            cases,
            ..
        },
        problem,
    ) = (subject, subject.grader.problem);
    if problem.start_board(&failing.input)?.cells().count() > MAX_SIDE * MAX_SIDE {
        return Some(Boards::unknown(Reason::TooLarge, Explanation::default()));
    }
    let (answer, frames) = match grader.reference.play(&failing.input) {
        Ok(played) => played,
        Err(error) => {
            let note = Some(msg!(rounds_unavailable, error = error.message()));
            let alone = reference_only(problem, &failing.input, &[])?;
            return Some(Boards::unknown(
                Reason::NoReference,
                Explanation { note, ..alone },
            ));
        }
    };
    let solved = Solved::of(problem, &failing.case, &failing.input, answer, &frames)?;
    let alone = reference_only(problem, &failing.input, &frames)?;
    if subject.verdict() == Verdict::WrongAnswer
        && let Ok(run) = runner.run(
            solved.input,
            RunOptions {
                env: &[("JUDGE_FRAMES", "1")],
                ..grader.run_options()
            },
        )
        && let Some(own) = printed::tidy(frames_of(problem, &run, solved.input), &solved.reference)
    {
        let explanation = compared(alone, problem, &own, solved.reference.compare(&own));
        return Some(Boards {
            explanation: Explanation {
                boards: BoardSource::Printed,
                ..explanation
            },
            instead: None,
        });
    }
    let (probed, calibrations) = std::thread::scope(|scope| {
        let calibrations = scope.spawn(|| calibrations(grader, cases));
        (
            runner.rebuilt(BuildMode::Capture),
            calibrations.join().unwrap_or_default(),
        )
    });
    let inputs: Vec<Solved> = [solved].into_iter().chain(calibrations).collect();
    inputs
        .iter()
        .any(|solved| !solved.frames.is_empty())
        .then_some(())?;
    Some(
        probed
            .and_then(|probed| captured(subject, &probed, inputs))
            .unwrap_or_else(|| Boards::unknown(Reason::NotProbed, alone)),
    )
}

/// The first of the `inputs` is the failing one. `None` if the probes are of no use.
fn captured<'a>(
    subject: &'a Subject,
    probed: &Runner,
    mut inputs: Vec<Solved<'a>>,
) -> Option<Boards> {
    let outline = probed::outline(&subject.runner.program.source);
    // Recursion without end is a crash.
    let overflows = subject.failing.attempt.message.as_ref().is_some_and(|it| {
        regex::regex!("(?i)stack ?(size|overflow)|recursion|overflowed its stack")
            .is_match(&it.english())
    });
    let is_endless = subject.verdict().is_endless() || overflows;
    let record = |solved: &Solved| {
        let side = solved
            .reference
            .start
            .height()
            .max(solved.reference.start.width())
            + 3;
        probed::record(
            subject.grader,
            probed,
            solved.input,
            &solved.answer,
            Detail::new(side, true, is_endless),
        )
        .unwrap_or_default()
    };
    let records = in_parallel(&inputs, subject.jobs, record);
    (records[0].is_faithful_to(&subject.failing.attempt) && !records[0].trace.is_empty())
        .then_some(())?;
    let run = |(record, solved): (Record, &Solved)| {
        ProbedRun::new(&record, solved.reference.clone(), &outline)
    };
    let mut runs: Vec<ProbedRun> = records.into_iter().zip(&inputs).map(run).collect();
    let calibrated = runs.len();
    let aligned = |runs: &[ProbedRun], first: usize| {
        let others = (0..calibrated).filter(|&run| run != first);
        align(
            &[first]
                .into_iter()
                .chain(others)
                .map(|run| &runs[run])
                .collect::<Vec<_>>(),
            &outline,
            is_endless,
        )
    };
    let mut found = aligned(&runs, 0);
    let finding = |found: &Aligned| found.capture.as_ref().map(|it| it.comparison.finding);
    if subject.verdict() == Verdict::WrongAnswer
        && found.variable.is_some()
        && finding(&found).is_none_or(|it| it == Finding::AnswerOnly)
    {
        let further = witnesses(subject, &inputs);
        runs.extend(
            in_parallel(&further, subject.jobs, record)
                .into_iter()
                .zip(&further)
                .map(run),
        );
        inputs.extend(further);
        let mut failed: Vec<usize> = (1..runs.len())
            .filter(|&run| !runs[run].passed && runs[run].recording.finished)
            .collect();
        failed.sort_by_key(|&run| inputs[run].input.weight());
        let mut is_cleared = !failed.is_empty();
        for run in failed {
            let (
                other,
                Solved {
                    case,
                    input,
                    answer,
                    ..
                },
            ) = (aligned(&runs, run), &inputs[run]);
            is_cleared &= other.is_right;
            if finding(&other).is_some_and(|it| it != Finding::AnswerOnly)
                && let instead @ Some(_) = subject.failure_on(case, input, answer)
            {
                return Some(Boards {
                    instead,
                    ..shown(subject, other, &inputs[run], &runs[run], &outline)?
                });
            }
        }
        found.capture = found.capture.filter(|_| is_cleared);
    }
    shown(subject, found, &inputs[0], &runs[0], &outline)
}

/// The smallest cases that the file fails, beyond those that are `known`.
fn witnesses<'a>(subject: &'a Subject, known: &[Solved]) -> Vec<Solved<'a>> {
    let Subject { grader, cases, .. } = subject;
    let cells = |input| {
        grader
            .problem
            .start_board(input)
            .map_or(usize::MAX, |board| board.cells().count())
    };
    let mut failed: Vec<_> = cases
        .iter()
        .filter(|case| subject.verdict_on(case) == Some(Verdict::WrongAnswer))
        .collect();
    failed.retain(|case| {
        cells(&case.input) <= WITNESS_CELLS && known.iter().all(|it| *it.input != case.input)
    });
    failed.sort_by_cached_key(|case| cells(&case.input));
    failed.truncate(WITNESSES);
    let solved = in_parallel(failed, subject.jobs, |case| {
        let (answer, frames) = grader.reference.play(&case.input).ok()?;
        Solved::of(grader.problem, &case.name, &case.input, answer, &frames)
    });
    solved.into_iter().flatten().collect()
}

fn shown(
    subject: &Subject,
    found: Aligned,
    solved: &Solved,
    run: &ProbedRun,
    outline: &Outline,
) -> Option<Boards> {
    let (problem, trace) = (subject.grader.problem, &run.recording.trace);
    let alone = reference_only(problem, solved.input, &solved.frames)?;
    let Some(id) = found.variable else {
        let shapes = [InputShape::of(solved.input, problem.schema())];
        let variables = history::variables(std::slice::from_ref(&run.recording), &shapes, outline);
        let Some(main) = main_variable(&variables, 0, &shapes[0], None) else {
            return Some(Boards::unknown(subject.reason(Reason::NotFound), alone));
        };
        let boards = boards_of(main.runs[0].as_ref()?);
        return Some(Boards::unknown(
            subject.reason(Reason::Unmatched),
            with_replay(alone.spaced_out(), &main.id, boards, trace, outline),
        ));
    };
    let seen = with_replay(alone, &id, found.replay, trace, outline);
    let Some(Capture {
        frames,
        comparison,
        steps,
        repeated,
    }) = found.capture
    else {
        return Some(Boards::unknown(subject.reason(Reason::Unproven), seen));
    };
    let source = Source { trace, outline };
    let lines = subject.source_lines(match comparison.finding {
        Finding::NeverStops => repeated,
        Finding::AnswerOnly => source.of_answer(&id),
        _ => source.of_board(&id, steps),
    });
    Some(Boards {
        explanation: Explanation {
            lines,
            ..compared(seen, problem, &frames, comparison)
        },
        instead: None,
    })
}

/// The reference's rounds, with nothing to set against them yet. `None` for a problem without a `[board]`.
pub fn reference_only(problem: &Problem, input: &Input, frames: &[Frame]) -> Option<Explanation> {
    let (rules, reference) = (
        problem.board.as_ref()?,
        Playthrough::of(problem, input, frames)?,
    );
    let pair = |Frame {
                    round,
                    stage,
                    board,
                }| FramePair {
        round,
        stage: rules.stages[stage].clone(),
        expected: Some(board),
        actual: None,
        scalars: Scalars::new(),
    };
    Some(Explanation {
        basis: Some(Basis::Frames),
        spaced: reference.start.spaced,
        start_board: Some(reference.start),
        frames: reference.frames.into_iter().map(pair).collect(),
        ..Explanation::default()
    })
}

/// With the submission's `own` frames, up to the first that is not the reference's.
fn compared(
    reference: Explanation,
    problem: &Problem,
    own: &[Frame],
    comparison: Comparison,
) -> Explanation {
    let stages = problem
        .board
        .as_ref()
        .map_or(&[][..], |rules| &rules.stages);
    let mut frames = reference.frames;
    for frame in own.iter().take(comparison.agreed + 1) {
        let (round, stage, actual) = (frame.round, &stages[frame.stage], Some(frame.board.clone()));
        match frames
            .iter_mut()
            .find(|pair| pair.round == round && pair.stage == *stage)
        {
            Some(pair) => pair.actual = actual,
            None => frames.push(FramePair {
                round,
                stage: stage.clone(),
                expected: None,
                actual,
                scalars: Scalars::new(),
            }),
        }
    }
    Explanation {
        finding: comparison.finding,
        round: comparison.at.map(|(round, _)| round),
        stage: comparison.at.map(|(_, stage)| stages[stage].clone()),
        expected_board: comparison.expected,
        actual_board: comparison.actual,
        frames,
        ..reference
    }
}
