//! What a trace says of the source's lines.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::record::{Snapshot, Trace, changes};

const MAX_LINES: usize = 6;

/// The lines that changed a variable during `steps`, itself or under another name: a helper's
/// parameter, or a new grid that then takes its place.
pub fn writers(trace: &Trace, id: &str, steps: RangeInclusive<usize>) -> Vec<usize> {
    let during =
        |(_, new): &(&Snapshot, &Snapshot)| new.step > *steps.start() && new.step <= *steps.end();
    let Some(own) = trace.variables.get(id) else {
        return Vec::new();
    };
    let results: Vec<&Snapshot> = changes(own).filter(during).map(|(_, new)| new).collect();
    let mut lines = BTreeSet::new();
    for (other, snapshots) in &trace.variables {
        let changed: Vec<_> = changes(snapshots).filter(during).collect();
        let feeds = |(_, new): &(&Snapshot, &Snapshot)| {
            results
                .iter()
                .any(|result| result.step >= new.step && result.value == new.value)
        };
        let relevant = changed
            .iter()
            .rposition(feeds)
            .map_or(&[][..], |last| &changed[..=last]);
        for (old, new) in relevant {
            // A local that was out of sight in between has been bound afresh, not written to.
            let call = trace.steps[new.step].call;
            let was_in_sight = trace.steps[old.step].call == call
                && trace.steps[old.step + 1..new.step]
                    .iter()
                    .all(|step| step.call != call);
            if was_in_sight || (other.starts_with(':') && old.step + 1 == new.step) {
                lines.insert(trace.steps[old.step].line);
            }
        }
    }
    lines.into_iter().collect()
}

/// How often each line ran during `steps`.
pub fn counts(trace: &Trace, steps: RangeInclusive<usize>) -> BTreeMap<usize, usize> {
    let mut counts = BTreeMap::new();
    for step in trace
        .steps
        .iter()
        .take(steps.end().saturating_add(1))
        .skip(*steps.start())
    {
        *counts.entry(step.line).or_default() += 1;
    }
    counts
}

/// If the second half of the trace repeats one sequence of statements, where that half starts, and
/// the sequence's outermost lines. Running out of budget alone proves nothing.
pub fn repetition(trace: &Trace) -> Option<(usize, Vec<usize>)> {
    let end = trace.gap?;
    let tail = &trace.steps[end / 2..end];
    let repeats = |period: usize| {
        tail.iter()
            .zip(&tail[period..])
            .all(|(left, right)| left.site == right.site)
    };
    (1..=tail.len() / 3).find(|&period| repeats(period))?;
    let outermost = tail
        .iter()
        .map(|step| (step.calls_deep, step.depth))
        .min()?;
    let lines: BTreeSet<usize> = tail
        .iter()
        .filter(|step| (step.calls_deep, step.depth) == outermost)
        .map(|step| step.line)
        .collect();
    Some((end / 2, lines.into_iter().take(MAX_LINES).collect()))
}

/// Whether a variable stays as it is from `step` on.
pub fn is_still(trace: &Trace, id: &str, step: usize) -> bool {
    trace
        .variables
        .get(id)
        .is_none_or(|snapshots| changes(snapshots).all(|(_, new)| new.step < step))
}
