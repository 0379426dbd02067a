//! Chooses the few lines that decided how a board or an answer came out.
//!
//! It starts at the lines that wrote, and goes back through the conditions that governed them and the variables
//! that they read. Near lines come first, and so do those with much in them that could be wrong.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use crate::language::{Outline, OutlineLine};
use crate::trace::lines;
use crate::trace::record::{Trace, name_of};

const MAX_LINES: usize = 8;
const MAX_PRINTING_LINES: usize = 3;

/// What each link of the way back costs.
const GOVERNS: usize = 2;
const FEEDS: usize = 2;
/// On top of that, for a line whose loop or branch did not run in the step in question.
const RAN_ELSEWHERE: usize = 4;
/// A line is this much nearer for each doubling of its operators and literals.
const CHOICE: f64 = 8.0;

/// How often each line ran.
type Counts = BTreeMap<usize, usize>;

pub struct Source<'a> {
    pub trace: &'a Trace,
    pub outline: &'a Outline,
}

impl Source<'_> {
    /// For the variable `id`, which went wrong during `steps`.
    pub fn of_board(&self, id: &str, steps: RangeInclusive<usize>) -> Vec<usize> {
        // A board is seen before its step's statement runs.
        let last = steps.end().saturating_sub(1);
        let (ran, so_far) = (
            lines::counts(self.trace, *steps.start()..=last),
            lines::counts(self.trace, 0..=last),
        );
        let mut writers = lines::writers(self.trace, id, steps);
        // A write may be missing, and then it is one that was passed by.
        let is_passed_by = |line: &OutlineLine| {
            line.governors
                .iter()
                .any(|governor| self.ran(&ran, *governor))
        };
        let named = self
            .outline
            .lines
            .iter()
            .filter(|(_, line)| line.writes.contains(name_of(id)));
        let named: Vec<(&usize, &OutlineLine)> = named.collect();
        writers.extend(
            named
                .iter()
                .filter(|(_, line)| is_passed_by(line))
                .map(|(number, _)| **number),
        );
        if writers.is_empty() {
            writers = lines::writers(self.trace, id, 0..=usize::MAX);
            writers.extend(
                named
                    .iter()
                    .filter(|(_, line)| !line.governors.is_empty())
                    .map(|(number, _)| **number),
            );
        }
        self.behind(&writers, &ran, &so_far, "")
    }

    /// For an answer that is wrong though the variable `id` is right.
    pub fn of_answer(&self, id: &str) -> Vec<usize> {
        let ran = lines::counts(self.trace, 0..=usize::MAX);
        let outermost = self
            .trace
            .steps
            .iter()
            .map(|step| step.calls_deep)
            .min()
            .unwrap_or(0);
        let is_outermost = |number: usize| {
            self.trace
                .steps
                .iter()
                .any(|it| it.line == number && it.calls_deep <= outermost + 1)
        };
        let answers = |(number, line): &(&usize, &OutlineLine)| {
            self.ran(&ran, **number) && (line.prints || (line.returns && is_outermost(**number)))
        };
        let mut answering: Vec<(&usize, &OutlineLine)> =
            self.outline.lines.iter().filter(answers).collect();
        if answering.iter().any(|(_, line)| line.prints) {
            answering.retain(|(_, line)| line.prints);
        }
        self.behind(
            &answering
                .into_iter()
                .map(|(number, _)| *number)
                .collect::<Vec<_>>(),
            &ran,
            &ran,
            name_of(id),
        )
    }

    /// The lines that print most often, if any does so again and again.
    pub fn printing(&self) -> Vec<usize> {
        let prints = |number: &usize| {
            self.outline
                .lines
                .get(number)
                .is_some_and(|line| line.prints)
        };
        let mut counts: Vec<(usize, usize)> = lines::counts(self.trace, 0..=usize::MAX)
            .into_iter()
            .collect();
        counts.retain(|(number, count)| prints(number) && *count > 1);
        counts.sort_by_key(|(_, count)| Reverse(*count));
        let most: BTreeSet<usize> = counts
            .into_iter()
            .take(MAX_PRINTING_LINES)
            .map(|(number, _)| number)
            .collect();
        most.into_iter().collect()
    }

    fn ran(&self, ran: &Counts, number: usize) -> bool {
        self.outline
            .lines
            .get(&number)
            .is_some_and(|line| ran.contains_key(&line.statement) || ran.contains_key(&number))
    }

    /// The way back does not lead through the variable `right`, nor to lines that were not reached `so_far`.
    fn behind(&self, writers: &[usize], ran: &Counts, so_far: &Counts, right: &str) -> Vec<usize> {
        let all = &self.outline.lines;
        let mut pending: BTreeSet<(usize, usize)> =
            writers.iter().map(|&number| (0, number)).collect();
        let mut costs: BTreeMap<usize, usize> = BTreeMap::new();
        while let Some((cost, number)) = pending.pop_first() {
            let Some(line) = all.get(&number).filter(|_| !costs.contains_key(&number)) else {
                continue;
            };
            costs.insert(number, cost);
            for (&other_number, other) in all {
                let is_in_sight = match self
                    .outline
                    .loops
                    .iter()
                    .find(|it| *it.lines.start() == other_number)
                {
                    Some(counted) if counted.counters == other.writes => {
                        counted.lines.contains(&number)
                    }
                    _ => {
                        other.function == line.function
                            || other.function.is_none()
                            || self.ran(ran, other_number)
                    }
                };
                let feeds = other
                    .writes
                    .iter()
                    .any(|name| name != right && line.reads.contains(name))
                    && is_in_sight;
                let is_result = other.returns
                    && other.function != line.function
                    && other
                        .function
                        .as_ref()
                        .is_some_and(|name| line.reads.contains(name));
                let calls = line
                    .function
                    .as_ref()
                    .is_some_and(|name| other.reads.contains(name))
                    && self.ran(ran, other_number);
                let link = match () {
                    () if other.statement == line.statement && other.function == line.function => 0,
                    () if line.governors.contains(&other_number) => GOVERNS,
                    () if feeds || is_result || calls => FEEDS,
                    () => continue,
                };
                let is_reached = |ran: &Counts| {
                    other.governors.is_empty()
                        || self.ran(ran, other_number)
                        || other.governors.iter().any(|it| self.ran(ran, *it))
                };
                if is_reached(so_far) {
                    pending.insert((
                        cost + link + if is_reached(ran) { 0 } else { RAN_ELSEWHERE },
                        other_number,
                    ));
                }
            }
        }
        let rank = |number: &usize| {
            costs[number] as f64 - CHOICE * (1.0 + all[number].choices as f64).log2()
        };
        let mut ranked: Vec<usize> = costs
            .keys()
            .copied()
            .filter(|it| all[it].choices > 0 || costs[it] <= GOVERNS)
            .collect();
        ranked.sort_by(|one, other| rank(one).total_cmp(&rank(other)));
        // One write is always among them, to tie the rest to the board.
        if let Some(write) = ranked.iter().position(|number| costs[number] == 0) {
            ranked[..=write].rotate_right(1);
        }
        let shown: BTreeSet<usize> = ranked.into_iter().take(MAX_LINES).collect();
        shown.into_iter().collect()
    }
}
