//! Gives the right boards: the frames that the reference prints, or else the boards that the
//! references hold in their variables.
//!
//! A reference is *probed* just as a submission is: it is built with code that writes its variables
//! to a *trace* as it runs. Each further reference is another way in which a right program may hold
//! its board, such as counting distances from 1 and not from 0.
//!
//! A reference's trace does not depend on the submission, so it is cached, and the reference is
//! built with probes only when a trace is missing.

use std::sync::OnceLock;

use super::inputs::{self, ProbedInput};
use super::playthrough::Playthrough;
use crate::build::PendingBuild;
use crate::cache::{self, Key};
use crate::execute::Runner;
use crate::explain::probed::{self, Coverage, ProbedCopy};
use crate::grading::Grader;
use crate::language::{BuildMode, Source};
use crate::model::error::Result;
use crate::parallel::in_parallel;
use crate::trace::history::{Recording, TracedVariable};
use crate::trace::record::RunTrace;
use crate::trace::shape::InputShape;
use crate::trace::table::NumberTable;
use crate::trace::variables;
use crate::trace::view::View;

/// More references add little, and each costs a build.
const MAX_REFERENCES: usize = 3;

/// On a problem with `[board]`, has the reference print its frames for each of `inputs`. They are
/// kept only if some input has any. Further inputs without them, as their board is too large, are
/// then dropped. The error is the reference's, on the first input.
pub fn play(grader: &Grader, inputs: &mut Vec<ProbedInput>, jobs: usize) -> Result<()> {
    if grader.problem.board.is_none() {
        return Ok(());
    }
    let played = in_parallel(&*inputs, jobs, |each| grader.reference.play(each.input));
    let mut playthroughs = Vec::new();
    for (input, result) in inputs.iter().zip(played) {
        playthroughs.push(match result {
            Ok((_, frames)) => Playthrough::of(grader.problem, input.input, &frames),
            Err(error) if playthroughs.is_empty() => return Err(error),
            Err(_) => None,
        });
    }
    if playthroughs.iter().flatten().all(|each| each.rounds() == 0) {
        log::debug!("The reference prints no frames, so its variables are compared instead.");
        return Ok(());
    }
    for (input, playthrough) in inputs.iter_mut().zip(playthroughs) {
        let Some(playthrough) = playthrough else {
            continue;
        };
        let shape = InputShape::of_grid(NumberTable::of_board(&playthrough.start));
        if !shape.is_too_large() {
            input.shape = shape;
            input.playthrough = Some(playthrough);
        }
    }
    let mut others = inputs.split_off(1);
    others.retain(|input| input.playthrough.is_some());
    inputs.extend(others);
    Ok(())
}

/// The right boards, with a run for each of `inputs`. Frames are given as one variable. Without
/// frames, these are the variables of the first references that can be probed.
pub fn variables(grader: &Grader, inputs: &[ProbedInput], jobs: usize) -> Vec<TracedVariable> {
    let playthroughs = inputs.iter().map(|input| input.playthrough.as_ref());
    if let Some(any) = playthroughs.clone().flatten().next() {
        return vec![TracedVariable {
            view: Some(View::default()),
            stages: Some(any.stages()),
            runs: playthroughs.map(|each| each?.history()).collect(),
            ..TracedVariable::default()
        }];
    }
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
        let own = traces.iter().skip(index).step_by(references.len());
        let recordings = Vec::from_iter(own.map(|trace| Recording {
            trace: RunTrace::parse(trace),
            finished: true,
        }));
        let outline = probed::outline(&reference.source);
        all.extend(variables::of(&recordings, &shapes, &outline));
    }
    all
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
