//! Chooses the few source lines that decided how a board or an answer came out.
//!
//! The line that wrote a wrong cell is seldom the line with the bug:
//!
//! ```text
//! 3  limit = n - 2                # distance 3: line 4 reads `limit`
//! 4  for i in range(limit):       # distance 2: it decides whether line 5 runs
//! 5      grid[i] = 0              # distance 0: it wrote the wrong cell
//! ```
//!
//! So the search starts at the writes, and follows the data back: through the variables that they
//! read, and the conditions that govern them. The nearest lines are shown. The search goes by names
//! alone, and proves nothing.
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
const MAX_LINES: usize = 12;
const MAX_PRINTING_LINES: usize = 3;

/// The distance from a line to one that feeds it a value, or to a condition that governs it.
const LINK: usize = 1;

/// The distance to the header of a counting loop, which most often only goes over the board.
const WEAK_LINK: usize = 2;

/// The extra distance to a line that had no chance to run while the board went wrong.
const RAN_EARLIER: usize = 1;

/// The lines to show.
pub struct DecidingLines {
    /// In ascending order.
    pub lines: Vec<usize>,
    /// The one of them that wrote the wrong cell, or that last set a value of the answer.
    pub origin: Option<usize>,
}

/// A variable that went wrong.
pub struct WrongBoard<'a> {
    pub id: &'a str,
    /// The subscripts of each wrong cell, the most telling first.
    pub cells: Vec<Vec<usize>>,
    /// It was right at the first of these steps and wrong at the last. If it stopped changing too
    /// early, they go on to `usize::MAX`.
    pub steps: RangeInclusive<usize>,
}

/// The lines behind a wrong board.
pub fn of_board(trace: &RunTrace, outline: &Outline, board: &WrongBoard) -> DecidingLines {
    let WrongBoard { id, cells, steps } = board;
    // The wrong board was seen before the statement of the last step ran.
    let last = steps.end().saturating_sub(1);
    let search = BackwardSearch {
        outline,
        while_going_wrong: &lines::counts(trace, *steps.start()..=last),
        so_far: &lines::counts(trace, 0..=last),
        board: name_of(id),
    };
    let writes = lines::writes(trace, id, steps.clone());
    let has_stopped = *steps.end() == usize::MAX;
    let first_cell = cells.first().filter(|_| !has_stopped);
    let origin = first_cell.and_then(|cell| lines::source_of(&writes, cell));
    // Without a write to the wrong cell, the mistake is one that did not happen, because its
    // condition was false or its call was not made.
    let distance = if origin.is_some() {
        WEAK_LINK + LINK
    } else {
        0
    };
    let mut starts = Vec::new();
    for write in &writes {
        starts.push((distance, write.line));
        if cells.iter().any(|cell| write.changes(cell)) {
            starts.push((LINK, write.line));
        }
    }
    let could_run = |number| search.could_run(search.while_going_wrong, number);
    let assignments = lines_where(outline, |number, line| {
        line.writes.contains(name_of(id)) && !line.governors.is_empty() && could_run(number)
    });
    starts.extend(assignments.into_iter().map(|number| (distance, number)));
    if starts.is_empty() {
        let earlier = lines::writes(trace, id, ALL_STEPS);
        starts.extend(earlier.iter().map(|write| (0, write.line)));
    }
    search.lines_behind(starts, origin.map(|write| write.line))
}

/// The lines behind an answer that is wrong although the variable `id` is right.
pub fn of_answer(trace: &RunTrace, outline: &Outline, id: &str) -> DecidingLines {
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
        board: name_of(id),
    };
    let feeds_the_answer = |number: usize| {
        let writes = outline.lines.get(&number).map(|line| &line.writes);
        let mut reads = answering.iter().flat_map(|each| &outline.lines[each].reads);
        reads.any(|name| name != name_of(id) && writes.is_some_and(|writes| writes.contains(name)))
    };
    let mut latest_first = trace.steps.iter().rev().map(|step| step.line);
    let origin = latest_first.find(|&line| !answering.contains(&line) && feeds_the_answer(line));
    let starts = answering.iter().map(|&number| (0, number)).collect();
    search.lines_behind(starts, origin)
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
    /// The name of the board. It was right before, so its earlier writes are not followed.
    board: &'a str,
}

impl BackwardSearch<'_> {
    /// The nearest lines, searching back from `starts`, each of which is a distance and a line.
    /// The `origin` comes first.
    fn lines_behind(
        &self,
        mut starts: Vec<(usize, usize)>,
        origin: Option<usize>,
    ) -> DecidingLines {
        starts.extend(origin.map(|number| (0, number)));
        let distances = self.distances(starts);
        let mut lines: Vec<usize> = distances.keys().copied().collect();
        // A parameter only passes a value on.
        lines
            .retain(|number| !self.outline.lines[number].has_parameters || Some(*number) == origin);
        lines.sort_by_key(|&number| {
            let has_run = has_run(self.outline, self.while_going_wrong, number);
            (Some(number) != origin, distances[&number], !has_run)
        });
        lines.truncate(MAX_LINES);
        lines.sort();
        let origin = origin.filter(|number| lines.contains(number));
        DecidingLines { lines, origin }
    }

    /// Dijkstra's algorithm. The result is each line's distance from the nearest of the `starts`.
    fn distances(&self, starts: Vec<(usize, usize)>) -> BTreeMap<usize, usize> {
        let lines = &self.outline.lines;
        let mut distances = BTreeMap::new();
        let mut queue = BTreeSet::from_iter(starts);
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
        let writes_input = !other.prints && inputs.any(|name| name != self.board);
        let returns_to_line = other.returns && !is_same_function && calls(line, other);
        let leads_to_line =
            calls(other, line) && has_run(self.outline, self.while_going_wrong, cause);
        let is_linked = line.governors.contains(&cause)
            || (writes_input && self.is_in_scope(cause, number))
            || returns_to_line
            || leads_to_line;
        let mut loops = self.outline.loops.iter();
        let counts = loops.any(|each| *each.lines.start() == cause && !each.counters.is_empty());
        is_linked.then_some(if counts { WEAK_LINK } else { LINK })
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
