//! Finds the variable that is the board, and decides whether to believe what it shows.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

use super::Capture;
use super::alignment::{Alignment, ProbedRun, saw_the_end};
use super::cells::{CellDecoder, Marker};
use super::rounds::RoundBoundaries;
use crate::explain::compare::Comparison;
use crate::model::board::{Board, EMPTY, Frame};
use crate::model::explanation::Finding;
use crate::trace::lines;
use crate::trace::record::{Trace, changes};
use crate::trace::timeline::StableSnapshot;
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
pub fn align(runs: &[ProbedRun], is_endless: bool) -> Option<Capture> {
    let views = views(runs);
    let boards: BTreeSet<&str> = views.iter().map(|(id, _)| *id).collect();
    let guesses = STABLE_DEPTHS.iter().flat_map(|&depth| views.iter().map(move |(id, view)| (*id, view, depth)));
    let mut hypotheses: Vec<BoardHypothesis> =
        guesses.filter_map(|(id, view, depth)| BoardHypothesis::new(runs, id, view, depth, &boards)).collect();
    let most = hypotheses.iter().map(BoardHypothesis::agreed).max()?;
    hypotheses.retain(|hypothesis| hypothesis.agreed() == most && hypothesis.is_credible());
    if hypotheses.iter().any(BoardHypothesis::ever_moves) {
        hypotheses.retain(BoardHypothesis::ever_moves);
    }
    if hypotheses.iter().any(|hypothesis| hypothesis.alignments[0].saw_last_state) {
        hypotheses.retain(|hypothesis| hypothesis.alignments[0].saw_last_state);
    }
    // Cut at the wrong depth, a variable shows half a pass or several rounds, which lie further off.
    let distances: Vec<(&str, usize)> =
        hypotheses.iter().map(|hypothesis| (hypothesis.id, hypothesis.distance())).collect();
    hypotheses.retain(|hypothesis| {
        distances.iter().all(|&(id, distance)| id != hypothesis.id || distance >= hypothesis.distance())
    });
    hypotheses.sort_by_cached_key(BoardHypothesis::nesting);
    if is_endless {
        return hypotheses.first()?.endless_loop();
    }
    let captures: Vec<Capture> = hypotheses.iter().filter_map(BoardHypothesis::capture).collect();
    let is_unanimous = captures.windows(2).all(|pair| pair[0].claim() == pair[1].claim());
    captures.into_iter().next().filter(|_| is_unanimous)
}

/// Each variable and view under which the input appears in the failing run and in another. On one
/// small symmetrical board, a flipped copy or a grid of flags could pass for the board.
fn views(runs: &[ProbedRun]) -> Vec<(&str, View)> {
    let holds = |run: &ProbedRun, id: &str, view: &View| {
        values(&run.trace, id).any(|value| view.shows(value, &run.reference.start))
    };
    let mut found = Vec::new();
    for id in runs[0].trace.variables.keys() {
        let mut calibrations = runs[1..].iter().map(|run| {
            let views = values(&run.trace, id).flat_map(|value| View::showing(value, &run.reference.start));
            views.filter(|view| holds(&runs[0], id, view)).collect::<Vec<_>>()
        });
        for view in calibrations.find(|views| !views.is_empty()).unwrap_or_default() {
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
    let mut values: Vec<_> =
        snapshots.filter(|snapshot| trace.steps[snapshot.step].depth <= 2).map(|snapshot| &snapshot.value).collect();
    values.dedup_by(|left, right| Rc::ptr_eq(left, right));
    values.into_iter().take(200).map(Rc::as_ref)
}

impl<'a> BoardHypothesis<'a> {
    fn new(runs: &'a [ProbedRun], id: &'a str, view: &View, depth: usize, boards: &BTreeSet<&str>) -> Option<Self> {
        let timeline_in = |run: &'a ProbedRun| {
            Some((
                run,
                crate::trace::timeline::of(
                    &run.trace,
                    run.trace.variables.get(id)?,
                    view,
                    &run.reference.start,
                    depth,
                )?,
            ))
        };
        let timelines: Vec<_> =
            [timeline_in(&runs[0])?].into_iter().chain(runs[1..].iter().filter_map(timeline_in)).collect();
        let unknown = BTreeSet::new();
        let mut boundaries = RoundBoundaries::default();
        for (run, timeline) in &timelines {
            boundaries.learn(timeline, &run.reference, &CellDecoder::new(&run.reference, &unknown));
        }
        let alignment = |(run, timeline): &(&'a ProbedRun, Vec<StableSnapshot>), markers: &BTreeSet<Marker>| {
            let decoder = CellDecoder::new(&run.reference, markers);
            let saw_last_state = run.finished && saw_the_end(&run.trace, id, timeline, boards);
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
        let mut alignments: Vec<Alignment> = timelines.iter().map(|timeline| alignment(timeline, &unknown)).collect();
        let markers = alignments.iter().filter(|alignment| alignment.run.passed).flat_map(Alignment::markers).collect();
        alignments[0] = alignment(&timelines[0], &markers);
        Some(Self { id, alignments, markers })
    }

    fn agreed(&self) -> usize {
        self.alignments.iter().map(|alignment| alignment.comparison.agreed).sum()
    }

    /// How many cells are wrong in the first boards that differ.
    fn distance(&self) -> usize {
        let comparisons = self.alignments.iter().map(|alignment| &alignment.comparison);
        comparisons.filter_map(|found| Some(found.expected.as_ref()?.differences(found.actual.as_ref()?).len())).sum()
    }

    fn ever_moves(&self) -> bool {
        self.alignments.iter().any(|alignment| !alignment.played.is_empty())
    }

    /// Of several names for one board, the outermost and longest-lived is the author's own.
    fn nesting(&self) -> (usize, Reverse<usize>) {
        let Alignment { run, timeline, .. } = &self.alignments[0];
        (timeline.iter().map(|rest| run.trace.steps[rest.step].calls_deep).min().unwrap_or(0), Reverse(timeline.len()))
    }

    /// A solution can be right without ever holding the reference's boards. That shows on the cases
    /// that it passes.
    fn is_credible(&self) -> bool {
        self.alignments.iter().filter(|alignment| alignment.run.passed && alignment.saw_last_state).all(|alignment| {
            let (reference, Comparison { finding, at, actual, .. }) = (&alignment.run.reference, &alignment.comparison);
            let (Finding::Diverged, Some((round, _))) = (finding, *at) else {
                return *finding == Finding::AnswerOnly;
            };
            let has_own_values =
                actual.iter().flat_map(Board::cells).any(|cell| cell != EMPTY && !reference.cells().contains(cell));
            !(has_own_values || alignment.skips_a_stage() && round < reference.rounds())
        })
    }

    /// Whether the first difference is a mistake, and not just another way to the same end.
    fn diverges_wrongly(&self) -> bool {
        let alignment = &self.alignments[0];
        let (ProbedRun { reference, answer, .. }, Comparison { expected, actual, .. }) =
            (alignment.run, &alignment.comparison);
        let (Some(expected), Some(actual)) = (expected, actual) else { return false };
        let differences = expected.differences(actual);
        if !alignment.saw_last_state {
            // Without its last board, only a cell that the reference never has there proves a mistake.
            return !alignment.is_only_out_of_step();
        }
        let (last, right) = (alignment.last_board(&self.markers), reference.after(usize::MAX));
        let catches_up =
            |&(y, x): &(usize, usize)| last.cell(y, x) != actual.cell(y, x) && last.cell(y, x) == right.cell(y, x);
        // A queue takes other steps than the reference, but so does a mistake that happens not to matter.
        let ends_round = alignment.comparison.at.is_some_and(|(_, stage)| stage + 1 == reference.stages);
        let is_like_a_queue =
            ends_round && alignment.is_only_out_of_step() || self.alignments.iter().any(Alignment::takes_other_steps);
        let may_be_timing =
            alignment.reaches_right_board_late() || is_like_a_queue && differences.iter().any(catches_up);
        // A skipped stage is to blame only if the answer is the count of its own board's emptied cells.
        let explains_count = reference.emptied(&last) != reference.emptied(right)
            && (!alignment.skips_a_stage() || Some(reference.emptied(&last)) == *answer);
        last != *right && !may_be_timing && (reference.emptied(right) == 0 || explains_count)
    }

    fn capture(&self) -> Option<Capture> {
        let alignment = &self.alignments[0];
        let Alignment { run: ProbedRun { trace, reference, answer, .. }, comparison, played, .. } = alignment;
        let is_believable = match comparison.finding {
            _ if self.agreed() == 0 => {
                !played.is_empty()
                    && alignment.saw_last_state
                    && Some(reference.emptied(&alignment.last_board(&self.markers))) == *answer
            }
            Finding::Diverged => self.diverges_wrongly(),
            Finding::ExtraRound => true,
            Finding::StoppedEarly if played.is_empty() && self.alignments.iter().any(Alignment::counts_unseen) => false,
            _ => alignment.saw_last_state,
        };
        let since = comparison.agreed.checked_sub(1).map_or(&alignment.timeline[0], |last| &played[last].rest);
        let blamed =
            played.get(comparison.agreed).map(|blamed| lines::writers(trace, self.id, since.step..=blamed.rest.step));
        is_believable.then(|| Capture {
            variable: self.name(),
            frames: played.iter().map(|played| played.frame.clone()).collect(),
            comparison: comparison.clone(),
            lines: blamed.unwrap_or_default(),
        })
    }

    fn endless_loop(&self) -> Option<Capture> {
        let alignment = &self.alignments[0];
        let Alignment { run: ProbedRun { trace, reference, .. }, timeline, .. } = alignment;
        let (since, lines) =
            lines::repetition(trace).filter(|_| reference.start.cells().count() <= MAX_ENDLESS_LOOP_CELLS)?;
        let last = timeline.last()?;
        let decoder = CellDecoder::new(reference, &self.markers);
        let is_still = match timeline.iter().rposition(|rest| rest.step < since) {
            Some(before) if before + 1 < timeline.len() => {
                timeline[before..].iter().all(|rest| !decoder.differ(&rest.codes, &last.codes))
            }
            // It is stuck in an inner loop, so the last stable snapshot must still hold there.
            _ => changes(&trace.variables[self.id]).all(|(_, new)| new.step <= last.step),
        };
        let board = decoder.board(&last.codes, reference.after(usize::MAX), false);
        let comparison = Comparison {
            finding: Finding::NeverStops,
            at: None,
            expected: None,
            actual: Some(board),
            ..alignment.comparison
        };
        let frames = alignment.played.iter().take(comparison.agreed).map(|played| played.frame.clone()).collect();
        is_still.then(|| Capture { variable: self.name(), frames, comparison, lines })
    }

    fn name(&self) -> String {
        self.id.rsplit(':').next().unwrap_or("").into()
    }
}
