//! Names each step of a run by where it is in its calls and loops, so that two runs of nearly the same file can be
//! set side by side even after they have taken different branches.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::record::{Step, Trace};

/// One turn of a loop, or one call.
struct Turn {
    /// Of the step that led into it.
    parent: u64,
    number: usize,
    last: Step,
    last_moment: u64,
}

/// Each step of `own` that `other` also takes, with that step. `own_line` gives what a line of `other` is in `own`.
pub fn shared_steps(
    own: &Trace,
    other: &Trace,
    own_line: impl Fn(usize) -> Option<usize>,
) -> Vec<(usize, usize)> {
    let theirs: HashMap<u64, usize> = moments(other, own_line).into_iter().zip(0..).collect();
    let mut shared: Vec<(usize, usize)> = Vec::new();
    for (step, moment) in moments(own, Some).into_iter().enumerate() {
        // Statements that changed places are not the same moment in both.
        let next = theirs
            .get(&moment)
            .filter(|&&next| shared.last().is_none_or(|&(_, last)| next > last));
        shared.extend(next.map(|&next| (step, next)));
    }
    shared
}

fn moments(trace: &Trace, line_of: impl Fn(usize) -> Option<usize>) -> Vec<u64> {
    let level = |step: &Step| (step.calls_deep, step.own_depth);
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let (mut turns, mut repeats) = (Vec::<Turn>::new(), HashMap::new());
    let moment_of = |&step: &Step| {
        while turns
            .pop_if(|turn| level(&turn.last) > level(&step))
            .is_some()
        {}
        let (parent, number) = match turns.pop_if(|turn| level(&turn.last) == level(&step)) {
            // Sites are numbered in the order of the source.
            Some(Turn {
                parent,
                number,
                last,
                ..
            }) => (
                parent,
                number + usize::from(step.site <= last.site || step.call != last.call),
            ),
            None => (turns.last().map_or(0, |turn| turn.last_moment), 0),
        };
        let place = (parent, number, line_of(step.line));
        let moment = hasher.hash_one((
            place,
            *repeats
                .entry(place)
                .and_modify(|count| *count += 1)
                .or_insert(0),
        ));
        turns.push(Turn {
            parent,
            number,
            last: step,
            last_moment: moment,
        });
        moment
    };
    trace.steps[..trace.gap.unwrap_or(trace.steps.len())]
        .iter()
        .map(moment_of)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each step is its line and its depth.
    fn trace(steps: &[(usize, usize)]) -> Trace {
        Trace::parse(
            &steps
                .iter()
                .map(|(line, depth)| format!("@ {line} {line} {depth} {depth}\n"))
                .collect::<String>(),
        )
    }

    #[test]
    fn a_turn_that_is_cut_short_is_not_taken_for_the_next() {
        let whole = trace(&[(1, 0), (2, 1), (3, 1), (2, 1), (3, 1), (4, 0)]);
        let cut_short = trace(&[(1, 0), (2, 1), (2, 1), (3, 1), (2, 1), (4, 0)]);
        assert_eq!(
            shared_steps(&whole, &cut_short, Some),
            [(0, 0), (1, 1), (3, 2), (4, 3), (5, 5)]
        );
    }
}
