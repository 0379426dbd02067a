//! Compares a learner's own file with a *mended* copy, which has the small edit that a hint found
//! to fix it.
//!
//! The two have the same variables on nearly the same lines, so there is no need to guess which
//! variables correspond. Both run on the failing input with probes, which record the variables at
//! each *step*, or executed statement. The two records are walked side by side through the steps
//! that they share. If the edit turns `range(n - 1)` into `range(n)`, the result may be "the first
//! time at line 9, `dp[4]` is 0, and 7 in the mended file".

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use serde_json::Value as Json;
use similar::{DiffTag, TextDiff};

use super::probed::{self, Coverage, ProbedCopy};
use super::subject;
use crate::execute::Runner;
use crate::grading::{FailingInput, Grader};
use crate::language::Source;
use crate::messages::msg;
use crate::model::explanation::{
    Basis, Explanation, Finding, FramePair, Mismatch, MismatchKind, MismatchedBoards, OwnBoards,
    Reason, WrongCell,
};
use crate::model::source_line::SourceLine;
use crate::model::value::Value;
use crate::parallel::in_parallel;
use crate::trace::moments::shared_steps;
use crate::trace::record::{RunTrace, is_global, name_of};
use crate::trace::shape::{InputShape, MAX_SIDE};
use crate::trace::table::{Area, CellIndex, NumberTable};

/// `runners` are the file and its mended copy, and `answer` is the right answer to `failing`.
pub fn explain(
    grader: &Grader,
    runners: [&Runner; 2],
    failing: &FailingInput,
    answer: &Value,
    jobs: usize,
) -> Explanation {
    let shape = InputShape::of(&failing.input, grader.problem.schema());
    let side = shape.side.min(MAX_SIDE);
    let records = in_parallel(runners, jobs, |runner| {
        let probed = ProbedCopy::of(grader, runner, failing.attempt.verdict.is_endless())?;
        Some(probed.record(&failing.input, answer, side, Coverage::AllStatements))
    });
    let mut explanation = subject::with_input_and_answers(failing, Explanation::default());
    explanation.basis = Some(Basis::Edit);
    let traces = match &records[..] {
        [Some(own), Some(mended)]
            if own.can_stand_for(&failing.attempt) && !mended.trace.is_empty() =>
        {
            [RunTrace::parse(&own.trace), RunTrace::parse(&mended.trace)]
        }
        _ => {
            log::debug!("The mended file is not compared, because one run was not recorded.");
            let note = Some(msg!(mended_not_probed));
            return explanation.withheld_with_note(Reason::NotProbed, note);
        }
    };
    let [source, mended_source] = runners.map(|runner| &runner.program.source);
    let Some(difference) = first_difference(&traces, source, mended_source) else {
        log::debug!("No variable is blamed, because none differs from the mended file's.");
        let note = Some(msg!(mended_no_difference));
        return explanation.withheld_with_note(Reason::Unproven, note);
    };
    difference.describe(&mut explanation, &traces[0], source, side);
    explanation
}

/// One variable's value in the two runs, at a step that they share.
#[derive(Clone, Copy)]
struct BothValues<'a> {
    own: &'a Rc<Json>,
    mended: &'a Rc<Json>,
}

/// The first variable to differ between the two runs in a way that the edit can have caused, apart
/// from loop counters and arrays that are no table. `None` if there is no such variable.
fn first_difference(
    [own, mended]: &[RunTrace; 2],
    source: &Source,
    mended_source: &Source,
) -> Option<VariableDifference> {
    let lines = LineMap::of(source.text(), mended_source.text());
    let loops = probed::outline(source).loops;
    let own_values = values_by_step(own);
    let mended_values = values_by_step(mended);
    let mut latest: HashMap<&str, BothValues> = HashMap::new();
    // This is the first step on an edited line, or `usize::MAX` if no edited line ran.
    let edit_runs_at = |trace: &RunTrace, unchanged: &HashSet<usize>| {
        let mut steps = trace.steps.iter();
        let first = steps.position(|step| !unchanged.contains(&step.line));
        first.unwrap_or(usize::MAX)
    };
    let own_edit = edit_runs_at(own, &lines.unchanged_own);
    let mended_edit = edit_runs_at(mended, &lines.unchanged_mended);
    for (step, mended_step) in
        shared_steps(own, mended, |line| lines.own_by_mended.get(&line).copied())
    {
        // A variable may differ from its very first value because it holds the time, or memory that
        // was never set. So a first value is blamed only after an edited line has run, and never in
        // a language that leaves memory unset.
        let has_edit_run = own_edit < step || mended_edit < mended_step;
        let blames_first_values = has_edit_run && !source.language.leaves_memory_unset;
        let mut differences = Vec::new();
        for (&name, own) in &own_values[step] {
            let Some(mended) = mended_values[mended_step].get(name) else {
                continue;
            };
            // A counter that differs would only repeat the edit of a loop's bounds.
            if loops.iter().any(|each| each.counters.contains(name)) {
                continue;
            }
            let now = BothValues { own, mended };
            let earlier = latest.insert(name, now);
            let may_be_blamed = match earlier {
                Some(old) => !Rc::ptr_eq(old.own, own) || !Rc::ptr_eq(old.mended, mended),
                None => blames_first_values,
            };
            if may_be_blamed && own != mended {
                differences.extend(VariableDifference::of(step, name, now, earlier));
            }
        }
        // A board says more than a list that changed with it, and a list more than a number.
        differences.sort_by_key(|found| (found.is_number, found.own.is_flat, found.name.clone()));
        if !differences.is_empty() {
            return Some(differences.swap_remove(0));
        }
    }
    None
}

/// For each step, the value of each array and number recorded there, by its name.
fn values_by_step(trace: &RunTrace) -> Vec<HashMap<&str, Rc<Json>>> {
    let mut values = vec![HashMap::new(); trace.steps.len()];
    let mut ids: Vec<&String> = trace.variables.keys().chain(trace.scalars.keys()).collect();
    // Globals go in first, so that a local variable hides a global of the same name.
    ids.sort_by_key(|id| !is_global(id));
    for id in ids {
        for array in trace.snapshots(id) {
            values[array.step].insert(name_of(id), array.value.clone());
        }
        for number in trace.scalars.get(id).into_iter().flatten() {
            values[number.step].insert(name_of(id), Rc::new(number.value.into()));
        }
    }
    values
}

/// How the lines of the mended file correspond to the lines of the learner's own.
#[derive(Default)]
struct LineMap {
    /// The own file's line for each line of the mended file. A line that was added has none.
    own_by_mended: HashMap<usize, usize>,
    unchanged_own: HashSet<usize>,
    unchanged_mended: HashSet<usize>,
}

impl LineMap {
    fn of(own_text: &str, mended_text: &str) -> Self {
        let mut map = Self::default();
        for operation in TextDiff::from_lines(own_text, mended_text).ops() {
            for (own, mended) in operation.old_range().zip(operation.new_range()) {
                map.own_by_mended.insert(mended + 1, own + 1);
                if operation.tag() == DiffTag::Equal {
                    map.unchanged_own.insert(own + 1);
                    map.unchanged_mended.insert(mended + 1);
                }
            }
        }
        map
    }
}

/// A variable that has just come to differ between the two runs. A number is a table of one cell.
struct VariableDifference {
    /// The step of the learner's own run.
    step: usize,
    name: String,
    own: NumberTable,
    mended: NumberTable,
    /// The learner's value when the variable was last compared. `None` if this is the first time,
    /// or if its size was different then.
    before: Option<NumberTable>,
    /// The first cell that has come to differ.
    cell: CellIndex,
    is_number: bool,
}

impl VariableDifference {
    /// Finds a cell that differs `now` and did not `earlier`. A cell that differed all along, as
    /// unset memory does, has nothing to do with the edit. `None` if there is no such cell, or if
    /// either value is no table.
    fn of(step: usize, name: &str, now: BothValues, earlier: Option<BothValues>) -> Option<Self> {
        let own = table_of(now.own)?;
        let mended = table_of(now.mended)?;
        let own_before = earlier.and_then(|old| table_of(old.own));
        let mended_before = earlier.and_then(|old| table_of(old.mended));
        let was = |table: &Option<NumberTable>, index| table.as_ref()?.get(index);
        let cell = own.difference(&mended).indices().find(|&index| {
            own.get(index) != mended.get(index)
                && was(&own_before, index) == was(&mended_before, index)
        })?;
        Some(Self {
            step,
            name: name.into(),
            before: own_before.filter(|before| before.whole() == own.whole()),
            own,
            mended,
            cell,
            is_number: now.own.is_number(),
        })
    }

    /// Fills in the finding, its boards and its line. The probes cut tables at `side` rows and
    /// columns.
    fn describe(
        self,
        explanation: &mut Explanation,
        trace: &RunTrace,
        source: &Source,
        side: usize,
    ) {
        let at = trace.steps[self.step];
        let so_far = trace.steps[..=self.step].iter();
        let mut mismatch = Mismatch {
            kind: MismatchKind::Diverged,
            is_blamed: true,
            round: so_far.filter(|step| step.site == at.site).count(),
            stage: msg!(before_line, line = at.line),
            frame: None,
            boards: None,
            cell: Some(self.wrong_cell()),
        };
        if !self.is_number {
            let area = self.area(side);
            let expected = self.notation().draw(&area, self.mended.cells_in(&area));
            let actual = self.notation().draw(&area, self.own.cells_in(&area));
            explanation.start_board = self.before.map(|before| before.board(&area));
            let mut frame = FramePair::new(
                mismatch.round,
                mismatch.stage.clone(),
                Some(expected.clone()),
            );
            frame.actual = Some(actual.clone());
            explanation.frames.push(frame);
            mismatch.frame = Some(0);
            mismatch.boards = Some(MismatchedBoards { expected, actual });
        }
        explanation.finding = Finding::Mismatch(Box::new(mismatch));
        explanation.lines = Vec::from_iter(SourceLine::of(source.text(), at.line));
        explanation.own_boards = OwnBoards::Captured {
            variable: self.name,
            replay: Vec::new(),
        };
    }

    fn wrong_cell(&self) -> WrongCell {
        let (row, column) = self.cell;
        let text_of = |table: &NumberTable| match table.get(self.cell) {
            None => String::new(),
            value => self.notation().spell(value),
        };
        WrongCell {
            index: if self.is_number {
                Vec::new()
            } else if self.own.is_flat || self.mended.is_flat {
                vec![column]
            } else {
                vec![row, column]
            },
            part: None,
            expected: text_of(&self.mended),
            actual: text_of(&self.own),
        }
    }

    /// The table that decides whether cells are drawn as text. An empty table cannot tell.
    fn notation(&self) -> &NumberTable {
        if self.own.width == 0 {
            return &self.mended;
        }
        &self.own
    }

    /// The cells to draw. An array with `side` rows or columns, or more, is probably sized for the
    /// largest input, so only its filled part is drawn.
    fn area(&self, side: usize) -> Area {
        let (row, column) = self.cell;
        let mut area = Area::corner(row + 1, column + 1);
        for table in [&self.own, &self.mended] {
            area = area.union(&if table.height.max(table.width) < side {
                table.whole()
            } else {
                table.filled_area()
            });
        }
        area
    }
}

/// A recorded array or number as a table. `None` for an array that is no table, such as one of
/// objects or of three dimensions.
fn table_of(value: &Json) -> Option<NumberTable> {
    match value {
        Json::Array(items) if items.is_empty() => Some(NumberTable::default()),
        Json::Array(_) => NumberTable::of(value).filter(|table| !table.is_empty_or_a_string()),
        number => Some(NumberTable::of_one(number.as_i64())),
    }
}
