//! Matches up the steps of two runs of nearly the same file.
//!
//! Counting steps fails once the runs take different branches. So each step is named by its
//! *moment*: its line, which iteration of the enclosing loop or call it is in, and the moment that
//! led into that loop or call. "Line 7, in the third iteration of the loop entered at line 5" means
//! the same in both runs, even if one of them left the second iteration early.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::record::{RunTrace, Step};

/// A hash that names a step by its place among the calls and loops of its run.
type MomentId = u64;

/// The current iteration of a loop, or the current call of a function.
struct Iteration {
    /// The moment that led into the loop or call.
    parent: MomentId,
    number: usize,
    last_step: Step,
    last_moment: MomentId,
}

/// The steps that both runs take, in order, as an index into `own` and an index into `other`.
/// `own_line` translates a line of the other file, and gives `None` for a line that was added.
pub fn shared_steps(
    own: &RunTrace,
    other: &RunTrace,
    own_line: impl Fn(usize) -> Option<usize>,
) -> Vec<(usize, usize)> {
    let other_steps: HashMap<_, usize> = moments(other, own_line).into_iter().zip(0..).collect();
    let mut shared = Vec::new();
    let mut earliest = 0;
    for (step, moment) in moments(own, Some).iter().enumerate() {
        // Of two statements that the files have in opposite orders, only the first is matched.
        if let Some(&other_step) = other_steps.get(moment)
            && other_step >= earliest
        {
            shared.push((step, other_step));
            earliest = other_step + 1;
        }
    }
    shared
}

fn moments(trace: &RunTrace, line_of: impl Fn(usize) -> Option<usize>) -> Vec<MomentId> {
    let nesting = |step: Step| (step.calls_deep, step.own_depth);
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let mut open: Vec<Iteration> = Vec::new();
    let mut visits: HashMap<_, usize> = HashMap::new();
    let mut moments = Vec::new();
    for &step in &trace.steps[..trace.complete_steps()] {
        // The loops and calls that are nested deeper than this step have ended.
        open.truncate(open.partition_point(|each| nesting(each.last_step) <= nesting(step)));
        let mut parent = open.last().map_or(0, |outer| outer.last_moment);
        let mut number = 0;
        if let Some(current) = open.pop_if(|each| nesting(each.last_step) == nesting(step)) {
            // Sites are numbered in the order of the source, so a jump back starts an iteration.
            let last = current.last_step;
            let starts_anew = step.site <= last.site || step.call != last.call;
            parent = current.parent;
            number = current.number + usize::from(starts_anew);
        }
        // One line may hold several statements.
        let place = (parent, number, line_of(step.line));
        let visit = visits.entry(place).or_default();
        let moment = hasher.hash_one((place, *visit));
        *visit += 1;
        open.push(Iteration {
            parent,
            number,
            last_step: step,
            last_moment: moment,
        });
        moments.push(moment);
    }
    moments
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each step is its line and its depth.
    fn trace(steps: &[(usize, usize)]) -> RunTrace {
        let record = |(line, depth): &(usize, usize)| format!("@ {line} {line} {depth} {depth}\n");
        RunTrace::parse(&steps.iter().map(record).collect::<String>())
    }

    #[test]
    fn an_iteration_that_is_cut_short_is_not_taken_for_the_next() {
        let whole = trace(&[(1, 0), (2, 1), (3, 1), (2, 1), (3, 1), (4, 0)]);
        let cut_short = trace(&[(1, 0), (2, 1), (2, 1), (3, 1), (2, 1), (4, 0)]);
        assert_eq!(
            shared_steps(&whole, &cut_short, Some),
            [(0, 0), (1, 1), (3, 2), (4, 3), (5, 5)]
        );
    }
}
