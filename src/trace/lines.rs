//! Answers three questions about source lines from a trace: which lines wrote to a variable, how
//! often each line ran, and which lines an endless loop repeats.
//!
//! A probe sees a variable *before* its statement runs. So if `grid` is `[1]` at line 4 and `[0]`
//! at the next step, line 4 wrote to it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::RangeInclusive;

use serde_json::Value as Json;

use super::record::{RunTrace, Snapshot, Step, is_global};

/// The steps of a whole run.
pub const ALL_STEPS: RangeInclusive<usize> = 0..=usize::MAX;

/// On a larger board, a slow search can repeat itself for a whole trace without being endless.
const MAX_ENDLESS_LOOP_CELLS: usize = 150;

/// Statements must repeat this many times over before they count as an endless loop.
const FEWEST_REPEATS: usize = 3;

/// A report shows no more of an endless loop than its first few lines.
const MAX_REPEATED_LINES: usize = 6;

/// How often each line ran, by its number. A line that did not run is absent.
pub type LineCounts = BTreeMap<usize, usize>;

/// A statement that changed an array, with the array before and after it.
pub struct TracedWrite<'a> {
    pub line: usize,
    old: &'a Snapshot,
    new: &'a Snapshot,
}

/// A sequence of statements that a program was still repeating when the probes' budget ran out.
pub struct EndlessLoop {
    /// A step from which on the program did nothing else.
    pub since: usize,
    /// The outermost lines of the sequence.
    pub lines: Vec<usize>,
}

/// The statements that changed the variable `id` during `steps`, in the order in which they ran.
/// They may have done so under another name, such as a helper's parameter, or a new grid that then
/// took the variable's place.
pub fn writes<'a>(
    trace: &'a RunTrace,
    id: &str,
    steps: RangeInclusive<usize>,
) -> Vec<TracedWrite<'a>> {
    let changes_of = |id: &str| -> Vec<&'a [Snapshot; 2]> {
        let is_during = |step| step > *steps.start() && step <= *steps.end();
        let changes = trace.changes(id);
        changes.filter(|[_, new]| is_during(new.step)).collect()
    };
    let own_changes = changes_of(id);
    let reaches_variable = |written: &Snapshot| {
        let mut results = own_changes.iter().map(|[_, new]| new);
        results.any(|result| result.step >= written.step && result.value == written.value)
    };
    let mut writes = Vec::new();
    for other in trace.variables.keys() {
        let changes = changes_of(other);
        let Some(last) = changes.iter().rposition(|[_, new]| reaches_variable(new)) else {
            continue;
        };
        for [old, new] in &changes[..=last] {
            let is_next_step = old.step + 1 == new.step;
            if is_one_statement(trace, old.step, new.step) || (is_global(other) && is_next_step) {
                let line = trace.steps[old.step].line;
                writes.push(TracedWrite { line, old, new });
            }
        }
    }
    // A caller's statement spans the writes of its callees, which are nearer to the cause.
    writes.sort_by_key(|write| (write.new.step, Reverse(write.old.step)));
    writes
}

impl TracedWrite<'_> {
    /// Whether the statement changed the item at these subscripts.
    pub fn changes(&self, subscripts: &[usize]) -> bool {
        item(self.old, subscripts) != item(self.new, subscripts)
    }
}

/// The write that gave the item at these subscripts its last value. A later copy of that value, from
/// one grid to another, does not count.
pub fn source_of<'w, 'a>(
    writes: &'w [TracedWrite<'a>],
    subscripts: &[usize],
) -> Option<&'w TracedWrite<'a>> {
    let mut changing = writes.iter().filter(|write| write.changes(subscripts));
    let last_value = item(changing.clone().next_back()?.new, subscripts);
    changing.find(|write| item(write.new, subscripts) == last_value)
}

fn item<'a>(array: &'a Snapshot, subscripts: &[usize]) -> Option<&'a Json> {
    let mut indices = subscripts.iter();
    indices.try_fold(&*array.value, |value, &index| value.get(index))
}

/// Whether two steps are consecutive statements of one call. A local variable that differs between
/// any other two steps has been bound afresh, and not written to.
fn is_one_statement(trace: &RunTrace, from: usize, to: usize) -> bool {
    let call = trace.steps[to].call;
    let between = &trace.steps[from + 1..to];
    trace.steps[from].call == call && between.iter().all(|step| step.call != call)
}

/// Counts the lines that ran during `steps`.
pub fn counts(trace: &RunTrace, steps: RangeInclusive<usize>) -> LineCounts {
    let mut counts = LineCounts::new();
    let until_end = trace.steps.iter().take(steps.end().saturating_add(1));
    for step in until_end.skip(*steps.start()) {
        *counts.entry(step.line).or_default() += 1;
    }
    counts
}

/// The loop that fills the second half of a trace, on a board of `board_cells` cells. Running out
/// of budget proves nothing alone, since a slow program does so too.
pub fn endless_loop(trace: &RunTrace, board_cells: usize) -> Option<EndlessLoop> {
    if board_cells > MAX_ENDLESS_LOOP_CELLS {
        return None;
    }
    let end = trace.gap?;
    let since = end / 2;
    let tail = &trace.steps[since..end];
    let has_period = |period: usize| {
        let mut pairs = tail.iter().zip(&tail[period..]);
        pairs.all(|(step, later)| step.site == later.site)
    };
    if !(1..=tail.len() / FEWEST_REPEATS).any(has_period) {
        return None;
    }
    let nesting = |step: &Step| (step.calls_deep, step.depth);
    let least = tail.iter().map(nesting).min()?;
    let outermost = tail.iter().filter(|step| nesting(step) == least);
    let lines: BTreeSet<usize> = outermost.map(|step| step.line).collect();
    let lines = lines.into_iter().take(MAX_REPEATED_LINES).collect();
    Some(EndlessLoop { since, lines })
}

/// Whether the variable `id` takes a value, in the later half of the steps from `since` on, that it
/// did not take in the earlier half. A variable in an endless loop only repeats its values.
pub fn moves_on(trace: &RunTrace, id: &str, since: usize) -> bool {
    let middle = since.midpoint(trace.complete_steps());
    let changes = trace.changes(id).map(|[_, new]| new);
    let (earlier, later): (Vec<_>, Vec<_>) = changes
        .filter(|new| new.step >= since)
        .partition(|new| new.step < middle);
    let seen: HashSet<_> = earlier.iter().map(|old| &old.value).collect();
    later.iter().any(|new| !seen.contains(&new.value))
}
