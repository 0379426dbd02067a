//! The boards that a problem's references hold. Their traces depend on the problem alone, so they are cached.

use std::sync::OnceLock;

use super::Probe;
use crate::build::PendingBuild;
use crate::cache::{self, Key};
use crate::execute::Runner;
use crate::explain::probed::{self, Detail, Record};
use crate::grading::Grader;
use crate::language::{BuildMode, Source};
use crate::parallel::in_parallel;
use crate::trace::history::{self, Recording, Variable};
use crate::trace::record::Trace;
use crate::trace::shape::InputShape;

/// More add little, and each costs a build.
const MAX_REFERENCES: usize = 3;

/// For each reference that can be probed, its variables in a run on each input.
pub fn variables(grader: &Grader, probes: &[Probe], jobs: usize) -> Vec<Vec<Variable>> {
    let sources = grader
        .problem
        .references
        .iter()
        .filter_map(|path| Source::read_with_header(path, grader.languages).ok());
    let can_be_probed = |source: &Source| {
        source.runtime.has_mode(BuildMode::Capture) && source.runtime.toolchain().is_ok()
    };
    let sources: Vec<(Source, OnceLock<Option<Runner>>)> = sources
        .filter(can_be_probed)
        .take(MAX_REFERENCES)
        .map(|source| (source, OnceLock::new()))
        .collect();
    // One input after another, so that the builds start side by side.
    let work = probes
        .iter()
        .flat_map(|probe| sources.iter().map(move |source| (probe, source)));
    let traces = in_parallel(
        work.collect::<Vec<_>>(),
        jobs,
        |(probe, (source, runner))| trace(grader, source, runner, probe),
    );
    let shapes: Vec<InputShape> = probes.iter().map(|probe| probe.shape.clone()).collect();
    let of_reference = |(index, (source, _)): (usize, &(Source, _))| {
        let own = traces.iter().skip(index).step_by(sources.len());
        let recordings: Vec<Recording> = own
            .map(|trace| Recording {
                trace: Trace::parse(trace),
                finished: true,
            })
            .collect();
        history::variables(&recordings, &shapes, &probed::outline(source))
    };
    sources.iter().enumerate().map(of_reference).collect()
}

/// Empty unless the probed reference gives the right answer.
fn trace(
    grader: &Grader,
    source: &Source,
    runner: &OnceLock<Option<Runner>>,
    probe: &Probe,
) -> String {
    let (input, side) = (*probe.input.fingerprint().as_bytes(), probe.shape.side);
    let key = Key::of(
        "reference trace",
        &(
            source.digest(),
            input,
            *probe.answer.digest().as_bytes(),
            side,
            cache::judge_stamp(),
        ),
    );
    key.load().unwrap_or_else(|| {
        let build = || {
            let pending = PendingBuild::new(
                source,
                grader.problem.signature.as_ref(),
                grader.reference.limits(),
                grader.reference.rules(),
                BuildMode::Capture,
                true,
            );
            pending.and_then(PendingBuild::finish).ok().map(Runner::new)
        };
        let detail = Detail::new(side, false, false);
        let record = runner
            .get_or_init(build)
            .as_ref()
            .and_then(|runner| probed::record(grader, runner, probe.input, probe.answer, detail));
        record
            .filter(Record::passed)
            .map(|record| record.trace)
            .inspect(|trace| key.store(trace))
            .unwrap_or_default()
    })
}
