//! Finds the checkpoints of a submission and of a reference that hold the same boards.

use std::rc::Rc;

use super::checkpoint::Checkpoint;
use super::translation::{Placement, Spelling, own_cells};
use crate::trace::history::{History, State, Variable};
use crate::trace::table::{Area, Cell};

/// A table's cells in the area that two programs share, spelt as the submission would.
pub type Cells = Rc<[Cell]>;

/// A guess that two checkpoints hold the same boards, and what each run shows under it.
pub struct Pairing<'a> {
    pub own: &'a Variable,
    pub checkpoint: Checkpoint,
    pub spelling: Spelling,
    /// Whether both start as the input's grid.
    pub have_input: bool,
    /// Whether both start the same, and are filled a row or a column at a time.
    pub fill_alike: bool,
    /// `None` for a run in which either is no table, or they do not fit.
    pub runs: Vec<Option<Comparison>>,
}

pub struct Comparison {
    pub area: Area,
    pub start: Cells,
    /// The reference's, which a spelling need not make the same.
    pub their_start: Cells,
    pub expected: Rc<[Cells]>,
    pub actual: Rc<[(State, Cells)]>,
    /// How many of the boards agree, from the first on.
    pub agreed: usize,
    /// Whether what follows those differs, and is not just unrecorded.
    pub differs: bool,
}

/// One run of two variables, with each of their tables cut to the shared area.
struct Cut<'a> {
    own: &'a History,
    theirs: &'a History,
    area: Area,
    own_cells: Vec<Cells>,
    their_cells: Vec<Cells>,
}

/// Every pairing under which some changed board agrees, or which needs no translation and may have a better reason.
pub fn pairings<'a>(own: &'a [Variable], references: &'a [Vec<Variable>]) -> Vec<Pairing<'a>> {
    let with_checkpoints = |variables: &'a [Variable]| -> Vec<(&Variable, Vec<Checkpoint>)> {
        variables
            .iter()
            .filter(|it| it.ever_changes())
            .map(|it| (it, Checkpoint::all(it)))
            .collect()
    };
    let (own, mut found) = (with_checkpoints(own), Vec::new());
    for variables in references {
        for theirs in &with_checkpoints(variables) {
            for own in own
                .iter()
                .filter(|own| own.0.is_flat() == theirs.0.is_flat())
            {
                Placement::all().for_each(|placement| found.extend(placed(own, theirs, placement)));
            }
        }
    }
    found
}

fn placed<'a>(
    (own, own_checkpoints): &(&'a Variable, Vec<Checkpoint>),
    (theirs, their_checkpoints): &(&'a Variable, Vec<Checkpoint>),
    placement: Placement,
) -> Vec<Pairing<'a>> {
    let both = own
        .runs
        .iter()
        .zip(&theirs.runs)
        .map(|(own, theirs)| own.as_ref().zip(theirs.as_ref()));
    let areas: Vec<_> = both
        .map(|both| {
            both.and_then(|(own, theirs)| Some((own, theirs, placement.shared(own, theirs)?)))
        })
        .collect();
    if 2 * areas.iter().flatten().count() < own.runs.iter().flatten().count() {
        return Vec::new();
    }
    let cuts: Vec<Option<Cut>> = areas
        .into_iter()
        .map(|it| it.map(|(own, theirs, area)| Cut::new(own, theirs, area, placement)))
        .collect();
    let have_input = own.holds_input() && theirs.holds_input();
    let starts_alike = |cut: &Cut| {
        cut.own.start().is_text != cut.theirs.start().is_text || *cut.start() == cut.their_cells[0]
    };
    if have_input
        && !cuts
            .iter()
            .flatten()
            .filter(|it| it.own.holds_input && it.theirs.holds_input)
            .all(starts_alike)
    {
        return Vec::new();
    }
    let fill_alike = own.is_swept
        && theirs.is_swept
        && cuts
            .iter()
            .flatten()
            .all(|cut| *cut.start() == cut.their_cells[0]);
    let mut found = Vec::new();
    for spelling in spellings(&cuts) {
        let respell = |cut: &Cut| {
            cut.their_cells
                .iter()
                .map(|cells| cells.iter().map(|&it| spelling.of(it)).collect())
                .collect()
        };
        let respelt: Vec<Option<Vec<Cells>>> =
            cuts.iter().map(|cut| cut.as_ref().map(respell)).collect();
        let shares_a_change = |(cut, theirs): (&Option<Cut>, &Option<Vec<Cells>>)| {
            cut.iter().zip(theirs).any(|(cut, theirs)| {
                cut.own_cells
                    .iter()
                    .any(|it| it != cut.start() && theirs.contains(it))
            })
        };
        let shares = cuts.iter().zip(&respelt).any(shares_a_change);
        for &checkpoint in own_checkpoints {
            let needs_no_agreement =
                spelling.is_plain() && (have_input || checkpoint == Checkpoint::End);
            if !shares && !needs_no_agreement {
                continue;
            }
            let actual: Vec<_> = cuts
                .iter()
                .map(|cut| cut.as_ref().map(|cut| cut.actual(checkpoint)))
                .collect();
            let has_steps = actual.iter().flatten().any(|states| states.len() > 1);
            for &their_checkpoint in their_checkpoints {
                let compared = |run: usize| {
                    Some(cuts[run].as_ref()?.compared(
                        actual[run].clone()?,
                        their_checkpoint,
                        respelt[run].as_ref()?,
                    ))
                };
                let runs: Vec<Option<Comparison>> = (0..cuts.len()).map(compared).collect();
                // A last board is not the first of several, though on a short run they are the same.
                let is_alike = has_steps == runs.iter().flatten().any(|run| run.expected.len() > 1);
                if is_alike
                    && (needs_no_agreement || runs.iter().flatten().any(|run| run.agreed > 0))
                {
                    found.push(Pairing {
                        own,
                        checkpoint,
                        spelling: spelling.clone(),
                        have_input,
                        fill_alike,
                        runs,
                    });
                }
            }
        }
    }
    found
}

/// The plain one, and those that the last boards teach, without the first and with them.
fn spellings(cuts: &[Option<Cut>]) -> Vec<Spelling> {
    let learn = |with_first: bool| {
        let pairs = cuts
            .iter()
            .enumerate()
            .filter_map(|(run, cut)| Some((run, cut.as_ref()?)))
            .flat_map(|(run, cut)| {
                let [own, theirs] =
                    [cut.own, cut.theirs].map(|it| [it.states[it.states.len() - 1].table, 0]);
                let tables = theirs
                    .into_iter()
                    .zip(own)
                    .take(1 + usize::from(with_first));
                tables.flat_map(move |(theirs, own)| {
                    cut.their_cells[theirs]
                        .iter()
                        .zip(&*cut.own_cells[own])
                        .map(move |(theirs, own)| (run, *theirs, *own))
                })
            });
        Spelling::learn(pairs)
    };
    let mut found = Vec::new();
    for spelling in [Spelling::default(), learn(true), learn(false)] {
        found.extend((!found.contains(&spelling)).then_some(spelling));
    }
    found
}

impl<'a> Cut<'a> {
    fn new(own: &'a History, theirs: &'a History, area: Area, placement: Placement) -> Self {
        let own_cells = own
            .tables
            .iter()
            .map(|table| own_cells(table, &area).into())
            .collect();
        let their_cells = theirs
            .tables
            .iter()
            .map(|table| {
                area.places()
                    .map(|at| table.get(placement.of(at)))
                    .collect()
            })
            .collect();
        Self {
            own,
            theirs,
            area,
            own_cells,
            their_cells,
        }
    }

    fn start(&self) -> &Cells {
        &self.own_cells[0]
    }

    fn actual(&self, checkpoint: Checkpoint) -> Rc<[(State, Cells)]> {
        checkpoint
            .states(self.own)
            .into_iter()
            .map(|state| (state, self.own_cells[state.table].clone()))
            .collect()
    }

    fn compared(
        &self,
        actual: Rc<[(State, Cells)]>,
        checkpoint: Checkpoint,
        respelt: &[Cells],
    ) -> Comparison {
        let states = checkpoint
            .states(self.theirs)
            .into_iter()
            .map(|state| respelt[state.table].clone());
        // A spelling may make two of the reference's boards one.
        let mut expected: Vec<Cells> = [self.start().clone()].into_iter().chain(states).collect();
        expected.dedup();
        let expected = expected.split_off(1);
        let agreed = expected
            .iter()
            .zip(&*actual)
            .take_while(|(expected, (_, actual))| *expected == actual)
            .count();
        let differs = match (agreed < expected.len(), agreed < actual.len()) {
            (true, true) => true,
            (true, false) => self.own.is_whole,
            (false, true) => self.theirs.is_whole,
            (false, false) => false,
        };
        Comparison {
            area: self.area.clone(),
            start: self.start().clone(),
            their_start: respelt[0].clone(),
            expected: expected.into(),
            actual,
            agreed,
            differs,
        }
    }
}

impl Comparison {
    /// Whether the first boards that differ do so in a cell that neither program has changed.
    pub fn differs_by_spelling(&self) -> bool {
        let Some(expected) = self.expected.get(self.agreed) else {
            return false;
        };
        let actual = self
            .actual
            .get(self.agreed)
            .or(self.actual.last())
            .map_or(&self.start, |(_, cells)| cells);
        let is_untouched =
            |at: usize| expected[at] == self.their_start[at] && actual[at] == self.start[at];
        (0..expected.len()).any(|at| expected[at] != actual[at] && is_untouched(at))
    }

    /// Of the cells that either changes on the way to the first boards that differ, the share that they change alike.
    pub fn likeness(&self) -> f64 {
        let before = self
            .agreed
            .checked_sub(1)
            .map_or(&self.start, |last| &self.expected[last]);
        let (Some(expected), Some((_, actual))) =
            (self.expected.get(self.agreed), self.actual.get(self.agreed))
        else {
            return 0.0;
        };
        let changed = || {
            (0..before.len()).filter(|&at| expected[at] != before[at] || actual[at] != before[at])
        };
        changed().filter(|&at| expected[at] == actual[at]).count() as f64
            / changed().count().max(1) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_that_neither_program_changed_differs_only_by_spelling() {
        let cells = |values: [i64; 2]| Cells::from(values.map(Some));
        let comparison = |their_start| Comparison {
            area: Area::default(),
            start: cells([0, 1]),
            their_start: cells(their_start),
            expected: [cells([-1, -1])].into(),
            actual: [].into(),
            agreed: 0,
            differs: true,
        };
        assert!(
            comparison([-1, 1]).differs_by_spelling() && !comparison([0, 1]).differs_by_spelling()
        );
    }
}
