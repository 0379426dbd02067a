//! Finds the variable that is the board, and decides whether to believe what it shows.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

use super::alignment::{Alignment, ProbedRun, saw_the_end};
use super::cells::{CellDecoder, Marker};
use super::rounds::RoundBoundaries;
use super::{Aligned, Capture};
use crate::explain::framed::compare::Comparison;
use crate::language::Outline;
use crate::model::board::{Board, EMPTY, Frame};
use crate::model::explanation::Finding;
use crate::trace::history::Recording;
use crate::trace::lines;
use crate::trace::record::{Trace, changes, name_of};
use crate::trace::timeline::{self, StableSnapshot};
use crate::trace::view::View;

/// Rounds are played in one loop or none; now and then that loop is inside another.
const STABLE_DEPTHS: [usize; 3] = [1, 0, 2];

/// A slow search of a large board repeats itself too, without being endless.
const MAX_ENDLESS_LOOP_CELLS: usize = 150;

/// A guess at how the program holds its board, and what each run shows under it.
struct BoardHypothesis<'a> {
    id: &'a str,
    alignments: Vec<Alignment<'a>>,
    markers: BTreeSet<Marker>,
}

/// The first run is the failing one, and the rest calibrate.
pub fn align(runs: &[&ProbedRun], outline: &Outline, is_endless: bool) -> Aligned {
    let views = views(runs);
    let boards: BTreeSet<&str> = views.iter().map(|(id, _)| *id).collect();
    let guesses = STABLE_DEPTHS
        .iter()
        .flat_map(|&depth| views.iter().map(move |(id, view)| (*id, view, depth)));
    let mut hypotheses: Vec<BoardHypothesis> = guesses
        .filter_map(|(id, view, depth)| {
            BoardHypothesis::new(runs, id, view, depth, &boards, outline)
        })
        .collect();
    let Some(best) = hypotheses
        .iter()
        .min_by_key(|it| (Reverse((it.agreed(), it.ever_moves())), it.nesting()))
    else {
        return Aligned::default();
    };
    let (most, unclaimed) = (best.agreed(), best.aligned(None));
    hypotheses.retain(|hypothesis| hypothesis.agreed() == most && hypothesis.is_credible());
    if hypotheses.iter().any(BoardHypothesis::ever_moves) {
        hypotheses.retain(BoardHypothesis::ever_moves);
    }
    if hypotheses
        .iter()
        .any(|hypothesis| hypothesis.alignments[0].saw_last_state)
    {
        hypotheses.retain(|hypothesis| hypothesis.alignments[0].saw_last_state);
    }
    // Cut at the wrong depth, a variable shows half a pass or several rounds, which lie further off.
    let distances: Vec<(&str, usize)> = hypotheses
        .iter()
        .map(|hypothesis| (hypothesis.id, hypothesis.distance()))
        .collect();
    hypotheses.retain(|hypothesis| {
        distances
            .iter()
            .all(|&(id, distance)| id != hypothesis.id || distance >= hypothesis.distance())
    });
    hypotheses.sort_by_cached_key(BoardHypothesis::nesting);
    let capture = |it: &BoardHypothesis| {
        if is_endless {
            it.endless_loop()
        } else {
            it.capture(outline)
        }
    };
    let captures: Vec<_> = hypotheses
        .iter()
        .filter_map(|it| Some((it, capture(it)?)))
        .collect();
    let is_unanimous = is_endless
        || captures
            .windows(2)
            .all(|pair| pair[0].1.claim() == pair[1].1.claim());
    captures
        .into_iter()
        .next()
        .filter(|_| is_unanimous)
        .map_or(unclaimed, |(it, capture)| it.aligned(Some(capture)))
}

/// Each variable and view under which the input appears in the failing run and in another. On one
/// small symmetrical board, a flipped copy or a grid of flags could pass for the board.
fn views<'a>(runs: &[&'a ProbedRun]) -> Vec<(&'a str, View)> {
    let holds = |run: &ProbedRun, id: &str, view: &View| {
        values(&run.recording.trace, id).any(|value| view.shows(value, &run.reference.start))
    };
    let mut found = Vec::new();
    for id in runs[0].recording.trace.variables.keys() {
        let mut calibrations = runs[1..].iter().map(|run| {
            let views = values(&run.recording.trace, id)
                .flat_map(|value| View::showing(value, &run.reference.start));
            views
                .filter(|view| holds(runs[0], id, view))
                .collect::<Vec<_>>()
        });
        for view in calibrations
            .find(|views| !views.is_empty())
            .unwrap_or_default()
        {
            if !found.contains(&(id.as_str(), view.clone())) {
                found.push((id.as_str(), view));
            }
        }
    }
    found
}

/// The values that a variable has outside any pass over the board.
fn values<'a>(trace: &'a Trace, id: &str) -> impl Iterator<Item = &'a serde_json::Value> {
    let snapshots = trace.variables.get(id).into_iter().flatten();
    let mut values: Vec<_> = snapshots
        .filter(|snapshot| trace.steps[snapshot.step].depth <= 2)
        .map(|snapshot| &snapshot.value)
        .collect();
    values.dedup_by(|left, right| Rc::ptr_eq(left, right));
    values.into_iter().take(200).map(Rc::as_ref)
}

impl<'a> BoardHypothesis<'a> {
    fn new(
        runs: &[&'a ProbedRun],
        id: &'a str,
        view: &View,
        depth: usize,
        boards: &BTreeSet<&str>,
        outline: &Outline,
    ) -> Option<Self> {
        let timeline_in = |run: &'a ProbedRun| {
            let trace = &run.recording.trace;
            let is_at_rest = |step: usize| trace.steps[step].depth <= depth && !run.in_pass[step];
            Some((
                run,
                timeline::of(
                    trace,
                    trace.variables.get(id)?,
                    view,
                    &run.reference.start,
                    is_at_rest,
                )?,
            ))
        };
        let timelines: Vec<_> = [timeline_in(runs[0])?]
            .into_iter()
            .chain(runs[1..].iter().copied().filter_map(timeline_in))
            .collect();
        let (unknown, writers) = (BTreeSet::new(), outline.rewriting_loops(name_of(id)));
        let mut boundaries = RoundBoundaries::default();
        for (run, timeline) in &timelines {
            boundaries.learn(
                timeline,
                &run.reference,
                &CellDecoder::new(&run.reference, &unknown),
            );
        }
        for (run, timeline) in &timelines {
            let rewrites = |step: usize| writers.contains(&run.recording.trace.steps[step].line);
            let decoder = CellDecoder::new(&run.reference, &unknown);
            boundaries.learn_by_count(timeline, run.reference.stages, &decoder, rewrites);
        }
        let alignment = |(run, timeline): &(&'a ProbedRun, Vec<StableSnapshot>),
                         markers: &BTreeSet<Marker>| {
            let decoder = CellDecoder::new(&run.reference, markers);
            let saw_last_state =
                run.recording.finished && saw_the_end(&run.recording.trace, id, timeline, boards);
            let played = boundaries.frames(timeline, &run.reference, &decoder, saw_last_state);
            let frames: Vec<Frame> = played.iter().map(|played| played.frame.clone()).collect();
            Alignment {
                run,
                timeline: timeline.clone(),
                comparison: run.reference.compare(&frames),
                played,
                saw_last_state,
            }
        };
        let mut alignments: Vec<Alignment> = timelines
            .iter()
            .map(|timeline| alignment(timeline, &unknown))
            .collect();
        let markers = alignments
            .iter()
            .filter(|alignment| alignment.run.passed)
            .flat_map(Alignment::markers)
            .collect();
        alignments[0] = alignment(&timelines[0], &markers);
        Some(Self {
            id,
            alignments,
            markers,
        })
    }

    fn agreed(&self) -> usize {
        self.alignments
            .iter()
            .map(|alignment| alignment.comparison.agreed)
            .sum()
    }

    /// How many cells are wrong in the first boards that differ.
    fn distance(&self) -> usize {
        let comparisons = self
            .alignments
            .iter()
            .map(|alignment| &alignment.comparison);
        comparisons
            .filter_map(|found| {
                Some(
                    found
                        .expected
                        .as_ref()?
                        .differences(found.actual.as_ref()?)
                        .len(),
                )
            })
            .sum()
    }

    fn ever_moves(&self) -> bool {
        self.alignments
            .iter()
            .any(|alignment| !alignment.played.is_empty())
    }

    /// Of several names for one board, the outermost and longest-lived is the author's own. Deeper states do not
    /// count as life, so that they are taken for states at rest only where they show more of the reference's.
    fn nesting(&self) -> (usize, Reverse<usize>) {
        let Alignment { run, timeline, .. } = &self.alignments[0];
        (
            timeline
                .iter()
                .map(|rest| run.recording.trace.steps[rest.step].calls_deep)
                .min()
                .unwrap_or(0),
            Reverse(
                timeline
                    .iter()
                    .filter(|rest| rest.depth <= STABLE_DEPTHS[0])
                    .count(),
            ),
        )
    }

    /// A solution can be right without ever holding the reference's boards. That shows on the cases
    /// that it passes.
    fn is_credible(&self) -> bool {
        self.alignments
            .iter()
            .filter(|alignment| alignment.run.passed && alignment.saw_last_state)
            .all(|alignment| {
                let (
                    reference,
                    Comparison {
                        finding,
                        at,
                        actual,
                        ..
                    },
                ) = (&alignment.run.reference, &alignment.comparison);
                let (Finding::Diverged, Some((round, _))) = (finding, *at) else {
                    return *finding == Finding::AnswerOnly;
                };
                let has_own_values = actual
                    .iter()
                    .flat_map(Board::cells)
                    .any(|cell| cell != EMPTY && !reference.cells().contains(cell));
                !(has_own_values || alignment.skips_a_stage() && round < reference.rounds())
            })
    }

    /// Whether it holds each of the reference's boards on the cases that it passes, through several rounds.
    fn keeps_in_step(&self) -> bool {
        let passed = || {
            self.alignments
                .iter()
                .filter(|alignment| alignment.run.passed)
        };
        passed().all(|alignment| alignment.comparison.finding == Finding::AnswerOnly)
            && passed()
                .filter(|alignment| alignment.run.reference.rounds() > 1)
                .count()
                > 1
    }

    /// Whether the first difference is a mistake, and not just another way to the same end.
    fn diverges_wrongly(&self, outline: &Outline) -> bool {
        let alignment = &self.alignments[0];
        let (
            ProbedRun {
                reference, answer, ..
            },
            Comparison {
                expected, actual, ..
            },
        ) = (alignment.run, &alignment.comparison);
        let (Some(expected), Some(actual)) = (expected, actual) else {
            return false;
        };
        let differences = expected.differences(actual);
        if !alignment.saw_last_state {
            // Without its last board, only a cell that the reference never has there proves a mistake.
            return !alignment.is_only_out_of_step();
        }
        if self.keeps_in_step() {
            return true;
        }
        let (last, right) = (
            alignment.last_board(&self.markers),
            reference.after(usize::MAX),
        );
        let is_searching = alignment
            .played
            .get(alignment.comparison.agreed)
            .is_some_and(|blamed| {
                outline.is_in_search(alignment.run.recording.trace.steps[blamed.rest.step].line)
            });
        let catches_up = |&(y, x): &(usize, usize)| {
            last.cell(y, x) != actual.cell(y, x)
                && (is_searching || last.cell(y, x) == right.cell(y, x))
        };
        // A queue takes other steps than the reference, but so does a mistake that happens not to matter.
        let ends_round = alignment
            .comparison
            .at
            .is_some_and(|(_, stage)| stage + 1 == reference.stages);
        let is_like_a_queue = is_searching
            || ends_round && alignment.is_only_out_of_step()
            || self.alignments.iter().any(Alignment::takes_other_steps);
        let may_be_timing = alignment.reaches_right_board_late()
            || is_like_a_queue && differences.iter().any(catches_up);
        // A skipped stage is to blame only if the answer is the count of its own board's emptied cells.
        let explains_count = reference.emptied(&last) != reference.emptied(right)
            && (!alignment.skips_a_stage() || Some(reference.emptied(&last)) == *answer);
        last != *right && !may_be_timing && (reference.emptied(right) == 0 || explains_count)
    }

    fn capture(&self, outline: &Outline) -> Option<Capture> {
        let alignment = &self.alignments[0];
        let Alignment {
            run: ProbedRun {
                reference, answer, ..
            },
            comparison,
            played,
            ..
        } = alignment;
        let is_believable = match comparison.finding {
            _ if self.agreed() == 0 => {
                // A variable that no line writes to is only the input.
                (!played.is_empty() || !outline.rewriting_loops(name_of(self.id)).is_empty())
                    && alignment.saw_last_state
                    && Some(reference.emptied(&alignment.last_board(&self.markers))) == *answer
            }
            Finding::Diverged => self.diverges_wrongly(outline),
            Finding::ExtraRound => true,
            Finding::StoppedEarly
                if played.is_empty() && self.alignments.iter().any(Alignment::counts_unseen) =>
            {
                false
            }
            _ => alignment.saw_last_state,
        };
        let since = comparison
            .agreed
            .checked_sub(1)
            .map_or(&alignment.timeline[0], |last| &played[last].rest);
        is_believable.then(|| Capture {
            frames: played.iter().map(|played| played.frame.clone()).collect(),
            comparison: comparison.clone(),
            steps: since.step
                ..=played
                    .get(comparison.agreed)
                    .map_or(usize::MAX, |blamed| blamed.rest.step),
            repeated: Vec::new(),
        })
    }

    fn endless_loop(&self) -> Option<Capture> {
        let alignment = &self.alignments[0];
        let Alignment {
            run:
                ProbedRun {
                    recording: Recording { trace, .. },
                    reference,
                    ..
                },
            timeline,
            ..
        } = alignment;
        let (since, lines) = lines::repetition(trace)
            .filter(|_| reference.start.cells().count() <= MAX_ENDLESS_LOOP_CELLS)?;
        let last = timeline.last()?;
        let decoder = CellDecoder::new(reference, &self.markers);
        let is_still = match timeline.iter().rposition(|rest| rest.step < since) {
            Some(before) if before + 1 < timeline.len() => timeline[before..]
                .iter()
                .all(|rest| !decoder.differ(&rest.codes, &last.codes)),
            // It is stuck in an inner loop, so the last stable snapshot must still hold there.
            _ => changes(&trace.variables[self.id]).all(|(_, new)| new.step <= last.step),
        };
        let board = decoder.as_held(&last.codes);
        let comparison = Comparison {
            finding: Finding::NeverStops,
            at: None,
            expected: None,
            actual: Some(board),
            ..alignment.comparison
        };
        let frames = alignment
            .played
            .iter()
            .take(comparison.agreed)
            .map(|played| played.frame.clone())
            .collect();
        is_still.then_some(Capture {
            frames,
            comparison,
            steps: 0..=0,
            repeated: lines,
        })
    }

    fn aligned(&self, capture: Option<Capture>) -> Aligned {
        let Alignment {
            run,
            timeline,
            comparison,
            saw_last_state,
            ..
        } = &self.alignments[0];
        let decoder = CellDecoder::new(&run.reference, &self.markers);
        let mut replay: Vec<(usize, Board)> = timeline
            .iter()
            .map(|rest| (rest.step, decoder.as_held(&rest.codes)))
            .collect();
        replay.dedup_by(|(_, new), (_, old)| new == old);
        replay.drain(
            ..replay
                .iter()
                .position(|(_, board)| *board == run.reference.start)
                .unwrap_or(0),
        );
        let is_right = *saw_last_state && comparison.finding == Finding::AnswerOnly;
        Aligned {
            variable: Some(self.id.into()),
            replay,
            is_right,
            capture,
        }
    }
}
