//! Records the boards that a problem's references hold.
//!
//! A reference is *probed* just as a submission is: it is built with code that writes its variables
//! to a *trace* as it runs. Each further reference is another way in which a right program may hold
//! its board, such as counting distances from 1 and not from 0.
//!
//! A reference's trace does not depend on the submission, so it is cached, and the reference is
//! built with probes only when a trace is missing.

use std::sync::OnceLock;

use super::inputs::{self, ProbedInput};
use crate::build::PendingBuild;
use crate::cache::{self, Key};
use crate::execute::Runner;
use crate::explain::probed::{self, Coverage, ProbedCopy};
use crate::explain::replay;
use crate::grading::Grader;
use crate::language::{BuildMode, Source};
use crate::messages::msg;
use crate::model::explanation::{Basis, Explanation, FramePair};
use crate::parallel::in_parallel;
use crate::trace::history::{Recording, TracedVariable};
use crate::trace::record::RunTrace;
use crate::trace::shape::InputShape;
use crate::trace::variables;

/// More references add little, and each costs a build.
const MAX_REFERENCES: usize = 3;

/// For each of the first references that can be probed, its variables, with a run for each of
/// `inputs`.
pub fn variables(grader: &Grader, inputs: &[ProbedInput], jobs: usize) -> Vec<Vec<TracedVariable>> {
    let references = probeable_references(grader);
    // The references take turns, so that their builds start side by side.
    let mut work = Vec::new();
    for input in inputs {
        work.extend(references.iter().map(|reference| (reference, input)));
    }
    let traces = in_parallel(work, jobs, |(reference, input)| reference.trace(input));
    let shapes = inputs::shapes(inputs);
    let mut all = Vec::new();
    for (index, reference) in references.iter().enumerate() {
        // A trace is kept only from a run that gave the right answer, and so finished.
        let mut recordings = Vec::new();
        for trace in traces.iter().skip(index).step_by(references.len()) {
            recordings.push(Recording {
                trace: RunTrace::parse(trace),
                finished: true,
            });
        }
        let outline = probed::outline(&reference.source);
        all.push(variables::of(&recordings, &shapes, &outline));
    }
    all
}

/// The boards of the first reference whose board changes in any run, with no submission's boards
/// beside them. They come from the first run, whose input has `shape`. `None` if no reference has
/// such a board. A flat list does not count as one.
pub fn boards(references: &[Vec<TracedVariable>], shape: &InputShape) -> Option<Explanation> {
    let board_to_match = None;
    let main_board = |variables| replay::main_board(variables, shape, board_to_match);
    let mut mains = references.iter().map(Vec::as_slice).filter_map(main_board);
    let main = mains.find(|main| main.variable.ever_changes())?;
    let mut explanation = Explanation {
        basis: Some(Basis::Reference),
        ..Explanation::default()
    };
    for (changes, seen) in replay::abridged(main.boards()) {
        if changes == 0 {
            explanation.start_board = Some(seen.board);
        } else {
            let frame = FramePair::new(changes, msg!(stage_step), Some(seen.board));
            explanation.frames.push(frame);
        }
    }
    Some(explanation)
}

/// A reference, and its probed copy once that has been needed.
struct ProbedReference<'a> {
    grader: &'a Grader<'a>,
    source: Source,
    /// The copy is `None` if its build failed.
    copy: OnceLock<Option<ProbedCopy<'a>>>,
}

fn probeable_references<'a>(grader: &'a Grader) -> Vec<ProbedReference<'a>> {
    let mut references = Vec::new();
    for path in &grader.problem.references {
        if references.len() == MAX_REFERENCES {
            break;
        }
        if let Ok(source) = Source::read_with_header(path, grader.languages)
            && source.runtime.has_mode(BuildMode::Capture)
            && source.runtime.toolchain().is_ok()
        {
            references.push(ProbedReference {
                grader,
                source,
                copy: OnceLock::new(),
            });
        } else {
            log::debug!("The reference {} cannot be probed here.", path.display());
        }
    }
    references
}

impl<'a> ProbedReference<'a> {
    /// The text of the trace on one input, from the cache or else stored there. It is empty unless
    /// the probed reference gives the right answer, so that boards which the probes have spoilt are
    /// never shown as right.
    fn trace(&self, input: &ProbedInput) -> String {
        let dependencies = (
            // A trace holds line numbers, so even the spacing of the source counts.
            self.source.text(),
            *input.input.fingerprint().as_bytes(),
            *input.answer.digest().as_bytes(),
            input.shape.side,
            cache::judge_stamp(),
        );
        let key = Key::of("reference trace", &dependencies);
        if let Some(trace) = key.load() {
            return trace;
        }
        let Some(copy) = self.copy.get_or_init(|| self.build()) else {
            return String::new();
        };
        let record = input.record(copy, Coverage::OuterLoops);
        if !record.passed() {
            return String::new();
        }
        key.store(&record.trace);
        record.trace
    }

    fn build(&self) -> Option<ProbedCopy<'a>> {
        let grader = self.grader;
        let uses_cache = true;
        let pending = PendingBuild::new(
            &self.source,
            grader.problem.signature.as_ref(),
            grader.reference.limits(),
            grader.reference.rules(),
            BuildMode::Capture,
            uses_cache,
        );
        let Ok(program) = pending.and_then(PendingBuild::finish) else {
            log::debug!("A reference gives no boards, because it does not build with probes.");
            return None;
        };
        Some(ProbedCopy::new(grader, Runner::new(program)))
    }
}
