//! Compares a file with itself after an edit that mends it. The two have the same variables on the same lines, so
//! nothing has to be paired or guessed.

use std::collections::HashMap;
use std::rc::Rc;

use serde_json::Value as Json;
use similar::{DiffTag, TextDiff};

use super::probed::{self, Detail};
use crate::execute::Runner;
use crate::grading::{FailingInput, Grader, KEPT_WEIGHT};
use crate::language::BuildMode;
use crate::messages::msg;
use crate::model::explanation::{
    Basis, BoardSource, Explanation, Finding, FramePair, Reason, Scalars, WrongCell,
};
use crate::model::source_line::SourceLine;
use crate::model::value::Value;
use crate::parallel::in_parallel;
use crate::trace::moments::shared_steps;
use crate::trace::record::{Trace, name_of};
use crate::trace::shape::{InputShape, MAX_SIDE};
use crate::trace::table::{Area, Table};

/// What each step saw, by the variable's name. Numbers are tables of one cell.
type Sightings<'a> = Vec<HashMap<&'a str, Rc<Json>>>;

struct Difference<'a> {
    step: usize,
    name: &'a str,
    /// As the file has it, and as the mended one has.
    tables: [Table; 2],
    /// As both had it before, if they did.
    before: Option<Table>,
    place: (usize, usize),
    is_number: bool,
}

/// `runners` are the file and its mended copy, and `answer` the right one.
pub fn explain(
    grader: &Grader,
    runners: [&Runner; 2],
    failing: &FailingInput,
    answer: &Value,
    jobs: usize,
) -> Explanation {
    let side = InputShape::of(&failing.input, grader.problem.schema())
        .side
        .min(MAX_SIDE);
    let records = in_parallel(runners, jobs, |runner| {
        let detail = Detail::new(side, true, failing.attempt.verdict.is_endless());
        probed::record(
            grader,
            &runner.rebuilt(BuildMode::Capture)?,
            &failing.input,
            answer,
            detail,
        )
    });
    let unknown = |reason, note| Explanation {
        reason: Some(reason),
        note: Some(note),
        ..Explanation::default()
    };
    let explanation = match &records[..] {
        [Some(own), Some(mended)]
            if own.is_faithful_to(&failing.attempt) && !own.trace.is_empty() =>
        {
            let traces = [own, mended].map(|record| Trace::parse(&record.trace));
            let found = first_difference(&traces, runners);
            found
                .map(|it| described(&it, &traces[0], runners[0], side))
                .unwrap_or_else(|| unknown(Reason::Unproven, msg!(mended_no_difference)))
        }
        _ => unknown(Reason::NotProbed, msg!(mended_not_probed)),
    };
    Explanation {
        case: failing.case.clone(),
        input: Some(failing.input.abridged(KEPT_WEIGHT)),
        expected: failing.attempt.expected.clone(),
        actual: failing.attempt.actual.clone(),
        basis: Some(Basis::Edit),
        ..explanation
    }
}

fn first_difference<'a>(
    [own, mended]: &'a [Trace; 2],
    runners: [&Runner; 2],
) -> Option<Difference<'a>> {
    let [source, edited] = runners.map(|runner| &runner.program.source);
    let (lines, outline) = (
        own_lines(source.text(), edited.text()),
        probed::outline(source),
    );
    let is_counter = |name: &str| outline.loops.iter().any(|it| it.counters.contains(name));
    let seen = [own, mended].map(sightings);
    let mut last: HashMap<&str, [&Rc<Json>; 2]> = HashMap::new();
    // What differs from the start is the time, or memory that was never set.
    let mut has_met_the_edit = [false; 2];
    let mut done = [0; 2];
    for (step, other) in shared_steps(own, mended, |line| lines.get(&line).map(|(own, _)| *own)) {
        let is_edited = |line: usize| lines.get(&line).is_none_or(|(_, is_same)| !is_same);
        has_met_the_edit[0] |= own.steps[done[0]..step]
            .iter()
            .any(|it| !lines.values().any(|own| *own == (it.line, true)));
        has_met_the_edit[1] |= mended.steps[done[1]..other]
            .iter()
            .any(|it| is_edited(it.line));
        done = [step, other];
        let mut found = Vec::new();
        for (&name, value) in seen[0][step].iter().filter(|(name, _)| !is_counter(name)) {
            let Some(right) = seen[1][other].get(name) else {
                continue;
            };
            let earlier = last.insert(name, [value, right]);
            let is_news = earlier
                .is_none_or(|[one, other]| !Rc::ptr_eq(one, value) || !Rc::ptr_eq(other, right));
            let may_count = earlier.is_some()
                || (has_met_the_edit.contains(&true) && !source.language.leaves_memory_unset);
            if is_news && may_count && value != right {
                found.extend(difference(step, name, [value, right], earlier));
            }
        }
        // A board says more than a number that changed with it.
        if let Some(first) = found
            .into_iter()
            .min_by_key(|it| (it.is_number, it.tables[0].is_flat, it.name))
        {
            return Some(first);
        }
    }
    None
}

/// Only a cell that was the same in both until now, since any other has differed for another reason.
fn difference<'a>(
    step: usize,
    name: &'a str,
    values: [&Rc<Json>; 2],
    earlier: Option<[&Rc<Json>; 2]>,
) -> Option<Difference<'a>> {
    let table = |value: &Rc<Json>| match &**value {
        Json::Array(items) if items.is_empty() => Some(Table::default()),
        Json::Array(_) => Table::of(value),
        number => Some(Table::new(vec![vec![number.as_i64()]], false)),
    };
    let [own, right] = [table(values[0])?, table(values[1])?];
    let before = earlier.map(|pair| pair.map(|value| table(value).unwrap_or_default()));
    let was_same = |at| {
        before
            .as_ref()
            .is_none_or(|[one, other]| one.get(at) == other.get(at))
    };
    let place = own
        .whole()
        .with(&right.whole())
        .places()
        .find(|&at| own.get(at) != right.get(at) && was_same(at))?;
    let before = before
        .map(|[own, _]| own)
        .filter(|it| it.whole() == own.whole());
    Some(Difference {
        step,
        name,
        tables: [own, right],
        before,
        place,
        is_number: values[0].is_number(),
    })
}

fn sightings(trace: &Trace) -> Sightings<'_> {
    let mut seen: Sightings = vec![HashMap::new(); trace.steps.len()];
    // A local variable hides a global one of its name.
    for is_global in [true, false] {
        let has_scope = |id: &&String| id.starts_with(':') == is_global;
        for (id, snapshots) in trace.variables.iter().filter(|(id, _)| has_scope(id)) {
            snapshots
                .iter()
                .for_each(|it| _ = seen[it.step].insert(name_of(id), it.value.clone()));
        }
        for (id, numbers) in trace.scalars.iter().filter(|(id, _)| has_scope(id)) {
            numbers.iter().for_each(|&(step, number)| {
                _ = seen[step].insert(name_of(id), Rc::new(number.into()))
            });
        }
    }
    seen
}

/// For each line of `edited` that `source` has, its number there and whether it is unchanged.
fn own_lines(source: &str, edited: &str) -> HashMap<usize, (usize, bool)> {
    let diff = TextDiff::from_lines(source, edited);
    let pairs = diff
        .ops()
        .iter()
        .map(|it| it.as_tag_tuple())
        .flat_map(|(tag, old, new)| {
            new.zip(old)
                .map(move |(new, old)| (new + 1, (old + 1, tag == DiffTag::Equal)))
        });
    pairs.collect()
}

fn described(difference: &Difference, trace: &Trace, runner: &Runner, side: usize) -> Explanation {
    let Difference {
        step,
        name,
        tables: [own, right],
        before,
        place,
        is_number,
    } = difference;
    let at = trace.steps[*step];
    let visit = trace.steps[..=*step]
        .iter()
        .filter(|it| it.site == at.site)
        .count();
    let index = match () {
        () if *is_number => Vec::new(),
        () if own.is_flat || right.is_flat => vec![place.1],
        () => vec![place.0, place.1],
    };
    let spelling = if own.width == 0 { right } else { own };
    let cell = |table: &Table| {
        table
            .get(*place)
            .map(|code| spelling.spell(Some(code)))
            .unwrap_or_default()
    };
    let explanation = Explanation {
        boards: BoardSource::Captured,
        finding: Finding::Diverged,
        round: Some(visit),
        stage: Some(msg!(before_line, line = at.line)),
        variable: Some(name.to_string()),
        cell: Some(WrongCell {
            index,
            expected: cell(right),
            actual: cell(own),
        }),
        lines: SourceLine::of(runner.program.source.text(), at.line)
            .into_iter()
            .collect(),
        spaced: true,
        ..Explanation::default()
    };
    if *is_number {
        return explanation;
    }
    let area = used_area(own, side)
        .with(&used_area(right, side))
        .with(&Area {
            rows: 0..place.0 + 1,
            columns: 0..place.1 + 1,
        });
    let [actual, expected] =
        [own, right].map(|table| Some(spelling.drawn(&area, |at| table.get(at))));
    let stage = msg!(before_line, line = at.line);
    Explanation {
        start_board: before.as_ref().map(|table| table.board(&area)),
        frames: vec![FramePair {
            round: visit,
            stage,
            expected: expected.clone(),
            actual: actual.clone(),
            scalars: Scalars::new(),
        }],
        expected_board: expected,
        actual_board: actual,
        ..explanation
    }
}

/// An array that the probes cut is sized for the largest input, and only its corner is in use.
fn used_area(table: &Table, side: usize) -> Area {
    if table.height.max(table.width) < side {
        return table.whole();
    }
    let filler = table.get((table.height - 1, table.width - 1));
    Area::around(table.whole().places().filter(|&at| table.get(at) != filler))
}
