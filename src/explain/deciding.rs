//! Chooses the few source lines that decided how a board or an answer came out.
//!
//! The line that wrote a wrong cell is seldom the line with the bug:
//!
//! ```text
//! 3  limit = n - 2                # distance 4: line 4 reads `limit`
//! 4  for i in range(limit):       # distance 2: it decides whether line 5 runs
//! 5      grid[i] = 0              # distance 0: it wrote to the board
//! ```
//!
//! So the search starts at the writes, and goes back through the conditions that govern them and
//! the variables that they read. Near lines are preferred, and so are lines with many operators and
//! literals, each of which could be wrong. The search goes by names alone, and proves nothing.
//!
//! The search has two sources. The *trace* lists the statements that one run executed, and a *step*
//! is an index into that list. The *outline* says of each source line what it reads and writes, and
//! which lines *govern* it, or decide whether it runs. Results are line numbers, in ascending
//! order.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use crate::language::{Outline, OutlineLine};
use crate::trace::lines::{self, ALL_STEPS, LineCounts};
use crate::trace::record::{RunTrace, name_of};

/// More lines would hold the bug more often, and would point at it less.
const MAX_LINES: usize = 8;
const MAX_PRINTING_LINES: usize = 3;

/// The distance from a line to a condition that governs it, to a line that feeds it a value, or to
/// a call of its function.
const LINK: usize = 2;

/// The extra distance to a line that had no chance to run while the board went wrong.
const RAN_EARLIER: usize = 4;

/// How much distance a line makes up for by having twice as many operators and literals. A larger
/// value favours intricate lines that are far away over plain lines that are near.
const INTRICACY: f64 = 8.0;

/// The lines behind the variable `id`, which was right at the first of `steps` and wrong at the
/// last. If it stopped changing too early, `steps` go on to `usize::MAX`.
pub fn of_board(
    trace: &RunTrace,
    outline: &Outline,
    id: &str,
    steps: RangeInclusive<usize>,
) -> Vec<usize> {
    // The wrong board was seen before the statement of the last step ran.
    let last = steps.end().saturating_sub(1);
    let search = BackwardSearch {
        outline,
        while_going_wrong: &lines::counts(trace, *steps.start()..=last),
        so_far: &lines::counts(trace, 0..=last),
        right_variable: None,
    };
    let assignments = |wanted: &dyn Fn(&OutlineLine) -> bool| {
        lines_where(outline, |_, line| {
            line.writes.contains(name_of(id)) && wanted(line)
        })
    };
    let mut writers = lines::writers(trace, id, steps);
    // The mistake may be a write that did not happen, because its condition was false.
    let ran = |governor: &usize| has_run(outline, search.while_going_wrong, *governor);
    writers.extend(assignments(&|line| line.governors.iter().any(ran)));
    if writers.is_empty() {
        writers = lines::writers(trace, id, ALL_STEPS);
        writers.extend(assignments(&|line| !line.governors.is_empty()));
    }
    search.lines_behind(&writers)
}

/// The lines behind an answer that is wrong although the variable `id` is right.
pub fn of_answer(trace: &RunTrace, outline: &Outline, id: &str) -> Vec<usize> {
    let ran = lines::counts(trace, ALL_STEPS);
    let mut answering = lines_where(outline, |number, line| {
        line.prints && has_run(outline, &ran, number)
    });
    if answering.is_empty() {
        // A helper returns values too, so only the outermost two levels of calls count.
        let levels = trace.steps.iter().map(|step| step.calls_deep);
        let max_calls_deep = levels.min().unwrap_or(0) + 1;
        answering = lines_where(outline, |number, line| {
            let mut steps = trace.steps.iter();
            line.returns
                && steps.any(|step| step.line == number && step.calls_deep <= max_calls_deep)
        });
    }
    let search = BackwardSearch {
        outline,
        while_going_wrong: &ran,
        so_far: &ran,
        right_variable: Some(name_of(id)),
    };
    search.lines_behind(&answering)
}

/// The lines that print most often, among the lines that print more than once.
pub fn printing(trace: &RunTrace, outline: &Outline) -> Vec<usize> {
    let counts = lines::counts(trace, ALL_STEPS);
    let mut printing = lines_where(outline, |number, line| {
        line.prints && counts.get(&number).is_some_and(|&count| count > 1)
    });
    printing.sort_by_key(|number| Reverse(counts[number]));
    printing.truncate(MAX_PRINTING_LINES);
    printing.sort();
    printing
}

fn lines_where(outline: &Outline, wanted: impl Fn(usize, &OutlineLine) -> bool) -> Vec<usize> {
    let numbers = outline.lines.keys().copied();
    let is_wanted = |number: &usize| wanted(*number, &outline.lines[number]);
    numbers.filter(is_wanted).collect()
}

/// Whether a line ran. A statement of several lines is counted only on its first.
fn has_run(outline: &Outline, counts: &LineCounts, number: usize) -> bool {
    let line = outline.lines.get(&number);
    line.is_some_and(|line| counts.contains_key(&line.statement) || counts.contains_key(&number))
}

/// A search for shortest paths, from a line to the lines that it depends on.
struct BackwardSearch<'a> {
    outline: &'a Outline,
    /// The lines that ran between the last right board and the wrong one. If only the answer is
    /// wrong, these are all the lines that ran.
    while_going_wrong: &'a LineCounts,
    /// The lines that ran up to the end of that time. Later lines cannot have caused anything.
    so_far: &'a LineCounts,
    /// The name of a variable that is known to be right, if any is. Its writes are not followed.
    right_variable: Option<&'a str>,
}

impl BackwardSearch<'_> {
    /// The best lines to show, searching back from `writers`: the lines that wrote the board, or
    /// that gave the answer.
    fn lines_behind(&self, writers: &[usize]) -> Vec<usize> {
        let distances = self.distances(writers);
        // A line's `choices` are its operators, its literals and the names that it binds together.
        let intricacy = |number: &usize| self.outline.lines[number].choices;
        let cost = |number: &usize| {
            distances[number] as f64 - INTRICACY * (1.0 + intricacy(number) as f64).log2()
        };
        let mut ranked: Vec<usize> = distances.keys().copied().collect();
        ranked.retain(|number| intricacy(number) > 0 || distances[number] <= LINK);
        ranked.sort_by(|one, other| cost(one).total_cmp(&cost(other)));
        // One write is always shown, to tie the other lines to the board.
        if let Some(write) = ranked.iter().position(|number| distances[number] == 0) {
            ranked[..=write].rotate_right(1);
        }
        ranked.truncate(MAX_LINES);
        ranked.sort();
        ranked
    }

    /// Dijkstra's algorithm. The result is each line's distance from the nearest of the `writers`.
    fn distances(&self, writers: &[usize]) -> BTreeMap<usize, usize> {
        let lines = &self.outline.lines;
        let mut distances = BTreeMap::new();
        let mut queue: BTreeSet<_> = writers.iter().map(|&number| (0, number)).collect();
        while let Some((distance, number)) = queue.pop_first() {
            if distances.contains_key(&number) || !lines.contains_key(&number) {
                continue;
            }
            distances.insert(number, distance);
            for &cause in lines.keys() {
                let Some(link) = self.link(number, cause) else {
                    continue;
                };
                if !self.could_run(self.so_far, cause) {
                    continue;
                }
                let is_current = self.could_run(self.while_going_wrong, cause);
                let penalty = if is_current { 0 } else { RAN_EARLIER };
                queue.insert((distance + link + penalty, cause));
            }
        }
        distances
    }

    /// The distance from the line `number` to the line `cause`, if it depends on that line
    /// directly.
    fn link(&self, number: usize, cause: usize) -> Option<usize> {
        let line = &self.outline.lines[&number];
        let other = &self.outline.lines[&cause];
        let is_same_function = other.function == line.function;
        if is_same_function && other.statement == line.statement {
            return Some(0);
        }
        let calls = |caller: &OutlineLine, callee: &OutlineLine| {
            let function = callee.function.as_ref();
            function.is_some_and(|name| caller.reads.contains(name))
        };
        let mut inputs = other.writes.intersection(&line.reads);
        let writes_input = inputs.any(|name| Some(name.as_str()) != self.right_variable);
        let returns_to_line = other.returns && !is_same_function && calls(line, other);
        let leads_to_line =
            calls(other, line) && has_run(self.outline, self.while_going_wrong, cause);
        let is_linked = line.governors.contains(&cause)
            || (writes_input && self.is_in_scope(cause, number))
            || returns_to_line
            || leads_to_line;
        is_linked.then_some(LINK)
    }

    /// Whether what the line `writer` writes can be what the line `reader` reads by the same name.
    fn is_in_scope(&self, writer: usize, reader: usize) -> bool {
        let line = &self.outline.lines[&writer];
        let mut loops = self.outline.loops.iter();
        // Many loops count with `i`, and each `i` means something only inside its own loop.
        if let Some(headed) = loops.find(|each| *each.lines.start() == writer)
            && headed.counters == line.writes
        {
            return headed.lines.contains(&reader);
        }
        line.function.is_none()
            || line.function == self.outline.lines[&reader].function
            || has_run(self.outline, self.while_going_wrong, writer)
    }

    /// Whether a line had a chance to run: it ran, a condition that governs it was tested, or
    /// nothing governs it.
    fn could_run(&self, counts: &LineCounts, number: usize) -> bool {
        let governors = &self.outline.lines[&number].governors;
        let ran = |number: &usize| has_run(self.outline, counts, *number);
        governors.is_empty() || ran(&number) || governors.iter().any(ran)
    }
}
