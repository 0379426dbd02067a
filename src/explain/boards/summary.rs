//! Tells whether two programs both read their answer off their last board.
//!
//! If each answers with the sum of its cells in every run, a wrong sum comes from a wrong board,
//! and from nothing that the program does afterwards.

use std::collections::{BTreeSet, HashSet};
use std::mem::{Discriminant, discriminant};

use super::answers::RunAnswers;
use super::overlay::Overlay;
use crate::trace::table::{CellValue, NumberTable};

/// With fewer distinct answers than this, some summary fits by chance.
const FEWEST_ANSWERS: usize = 3;

/// A way to get an answer from a board.
#[derive(Clone, Copy)]
enum Summary {
    AllCells,
    /// As of a DP table. It counts only if both tables are filled by passes, since a search may stop
    /// at that cell and leave the others as it likes.
    LastCell,
    Sum,
    Largest,
    Count(CellValue),
    /// How many more or fewer cells have this value than at the start.
    ChangeInCount(CellValue),
}

/// One program's first and last board in one run, and its answer.
struct FinishedRun<'a> {
    notation: &'a NumberTable,
    start: Vec<CellValue>,
    end: Vec<CellValue>,
    answer: &'a str,
}

/// Whether one kind of summary gives each program's answer, in every run that ended with one.
pub fn gives_the_answer(overlay: &Overlay, answers: &[RunAnswers]) -> bool {
    let mut own = Vec::new();
    let mut theirs = Vec::new();
    for (run, answer) in overlay.runs.iter().zip(answers) {
        let Some((run, actual)) = run.as_ref().zip(answer.actual.as_ref()) else {
            continue;
        };
        own.push(FinishedRun {
            notation: run.own.start(),
            start: run.own_tables[0].to_vec(),
            end: run.own_end().to_vec(),
            answer: actual,
        });
        let history = run.theirs;
        let cells = |table: usize| history.tables[table].cells_in(&history.area).collect();
        theirs.push(FinishedRun {
            notation: history.start(),
            start: cells(0),
            end: cells(history.last_state().table),
            answer: &answer.expected,
        });
    }
    let distinct: HashSet<&str> = theirs.iter().map(|run| run.answer).collect();
    if distinct.len() < FEWEST_ANSWERS || !overlay.starts_alike() {
        return false;
    }
    let are_swept = overlay.own.is_swept && overlay.theirs.is_swept;
    !fitting_kinds(&own, are_swept).is_disjoint(&fitting_kinds(&theirs, are_swept))
}

fn fitting_kinds(runs: &[FinishedRun], is_swept: bool) -> HashSet<Discriminant<Summary>> {
    let mut summaries = vec![Summary::AllCells, Summary::Sum, Summary::Largest];
    summaries.extend(is_swept.then_some(Summary::LastCell));
    let values: BTreeSet<&CellValue> = runs.iter().flat_map(|run| &run.end).collect();
    for &value in values {
        summaries.extend([Summary::Count(value), Summary::ChangeInCount(value)]);
    }
    summaries.retain(|summary| runs.iter().all(|run| summary.of(run) == run.answer));
    summaries.iter().map(discriminant).collect()
}

impl Summary {
    fn of(self, run: &FinishedRun) -> String {
        let spell = |cell: &CellValue| run.notation.spell(*cell);
        let numbers = run.end.iter().flatten().map(|&number| i128::from(number));
        let count =
            |cells: &[CellValue], value| cells.iter().filter(|&&cell| cell == value).count();
        match self {
            Self::AllCells => run.end.iter().map(spell).collect(),
            Self::LastCell => run.end.last().map(spell).unwrap_or_default(),
            Self::Sum => numbers.sum::<i128>().to_string(),
            Self::Largest => numbers.max().unwrap_or(0).to_string(),
            Self::Count(value) => count(&run.end, value).to_string(),
            Self::ChangeInCount(value) => {
                let change = count(&run.end, value).abs_diff(count(&run.start, value));
                change.to_string()
            }
        }
    }
}
