//! Tells the moments at which a board is at rest from those in the middle of a search or of a pass over it.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::record::{Step, Trace};
use super::table::{Area, Table};
use crate::language::{Loop, Outline};

/// Rounds are played in one loop. A loop inside that one goes over the board.
const REST_DEPTH: usize = 1;
/// With room for a loop over tests.
pub const DEEPEST_REST: usize = REST_DEPTH + 1;

/// An outermost loop, by the site and the line of its header.
pub type Phase = (usize, usize);

/// The line of a loop that reads the input and turns once in every run, as a template's `while (t--) solve();` does.
pub fn test_loop<'a>(
    traces: impl Iterator<Item = &'a Trace> + Clone,
    outline: &Outline,
) -> Option<usize> {
    let reads = |step: &Step| {
        outline
            .loops
            .iter()
            .any(|it| it.reads_input && it.lines.contains(&step.line))
    };
    let is_single_test = |trace: &Trace, line: usize| {
        let rest = trace
            .steps
            .iter()
            .skip_while(|step| step.depth > 0 || step.line != line);
        let inside: Vec<&Step> = rest
            .skip_while(|step| step.depth == 0)
            .take_while(|step| step.depth > 0)
            .collect();
        inside
            .iter()
            .filter(|step| step.site == inside[0].site)
            .count()
            == 1
            && inside.into_iter().any(reads)
    };
    let traces = traces.filter(|trace| !trace.steps.is_empty());
    let mut outermost = outline
        .loops
        .iter()
        .filter(|it| it.depth == 0)
        .map(|it| *it.lines.start());
    outermost.find(|&line| traces.clone().all(|trace| is_single_test(trace, line)))
}

/// For each step, whether it is inside few enough loops and in no search, and if so its outermost loop, if any.
pub fn phases(
    trace: &Trace,
    outline: &Outline,
    test_loop: Option<usize>,
) -> Vec<Option<Option<Phase>>> {
    let searching = inside(trace, |step| {
        outline
            .recursions
            .iter()
            .any(|lines| lines.contains(&step.line))
            || (step.own_depth > 0 && outline.is_in_search(step.line))
    });
    let (mut header, mut is_in_test) = ((0, 0), false);
    let phase_of = |(step, is_searching): (&Step, bool)| {
        if step.depth == 0 {
            is_in_test = Some(step.line) == test_loop;
        }
        let depth = step.depth.saturating_sub(is_in_test.into());
        if depth == 0
            && outline
                .loops
                .iter()
                .any(|it| *it.lines.start() == step.line)
        {
            header = (step.site, step.line);
        }
        (depth <= REST_DEPTH && !is_searching).then_some((depth > 0).then_some(header))
    };
    trace.steps.iter().zip(searching).map(phase_of).collect()
}

/// For each step, whether it is in a loop whose counter is used. Where rounds go on until nothing changes,
/// such a loop goes over cells.
pub fn in_counted_loops(trace: &Trace, outline: &Outline) -> Vec<bool> {
    let is_counted = |it: &&Loop| {
        outline
            .lines
            .range(it.lines.clone())
            .skip(1)
            .any(|(_, line)| !line.reads.is_disjoint(&it.counters))
    };
    let counted: Vec<&Loop> = outline.loops.iter().filter(is_counted).collect();
    // A loop's own probe is on its first line, and outside it.
    let around =
        |step: &Step, it: &Loop| it.lines.contains(&step.line) && step.own_depth > it.depth;
    inside(trace, |step| counted.iter().any(|it| around(step, it)))
}

/// For each step, whether it or a call that led to it `is_in` something.
fn inside(trace: &Trace, is_in: impl Fn(&Step) -> bool) -> Vec<bool> {
    let (mut callers, mut by_site) = (Vec::<bool>::new(), HashMap::new());
    let of_step = |step: &Step| {
        callers.resize(step.calls_deep - 1, callers.last() == Some(&true));
        let is_inside = callers.last() == Some(&true)
            || *by_site.entry(step.site).or_insert_with(|| is_in(step));
        callers.push(is_inside);
        is_inside
    };
    trace.steps.iter().map(of_step).collect()
}

/// The loops that go over a variable a row or a column at a time, in every run.
pub fn passes<'a>(runs: impl Iterator<Item = Vec<(Option<Phase>, &'a Table)>>) -> Vec<Phase> {
    let mut is_pass: BTreeMap<Phase, bool> = BTreeMap::new();
    for states in runs {
        let changes = states
            .windows(2)
            .map(|pair| (pair[0].0, pair[0].1, pair[1].1))
            .collect::<Vec<_>>();
        for changes in changes.chunk_by(|one, other| one.0 == other.0) {
            let Some(phase) = changes[0].0 else { continue };
            let changed = changes
                .iter()
                .filter(|(_, old, new)| !std::ptr::eq(*old, *new));
            let areas: Vec<Area> = changed
                .map(|(_, old, new)| old.difference(new))
                .filter(|it| !it.is_empty())
                .collect();
            let by_rows = !changes[0].1.is_flat
                && is_sweep(areas.iter().map(|area| (&area.rows, &area.columns)));
            *is_pass.entry(phase).or_insert(true) &=
                by_rows || is_sweep(areas.iter().map(|area| (&area.columns, &area.rows)));
        }
    }
    is_pass
        .into_iter()
        .filter_map(|(phase, is_pass)| is_pass.then_some(phase))
        .collect()
}

/// Each change is a line and the part of it that changed. One that doubles back along a line is a walk.
fn is_sweep<'a>(
    changes: impl DoubleEndedIterator<Item = (&'a Range<usize>, &'a Range<usize>)> + Clone,
) -> bool {
    let starts = changes.clone().map(|(line, part)| (line.start, part.start));
    changes.into_iter().all(|(line, _)| line.len() == 1)
        && (starts.clone().is_sorted() || starts.rev().is_sorted())
}
