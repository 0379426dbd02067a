//! Weighs how well the runs bear out each pairing of two variables.
//!
//! Among hundreds of pairings, some agree by chance: two tables of flags that both end as all ones
//! are equal, and may have nothing to do with each other. Right programs also differ in what they
//! mark and in when they stop. So each pairing gets a degree of [`Belief`].

use std::collections::HashSet;
use std::fmt;

use super::answers::RunAnswers;
use super::overlay::Overlay;
use super::pairing::BoardPairing;
use super::tables::SharedCells;

/// How many runs or distinct boards must agree before chance is ruled out. Asking for more would
/// withhold claims on problems that have few small cases.
const FEWEST_EXAMPLES: usize = 3;

/// A mistake may spoil a board on a case that still passes. So boards may differ on some passed
/// cases, provided that for each of those there are at least this many steps on which they agree.
const AGREEMENTS_PER_DIFFERENCE: usize = 3;

/// Only so many agreeing boards of one run count, so that one long run does not outweigh the
/// others.
const MAX_STEPS_OF_A_RUN: usize = 3;

/// How far a pairing can be trusted, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Belief {
    /// Nothing but chance ties the two variables together.
    None,
    /// They are the same board, though the programs may take other steps on it.
    SameBoard,
    /// The boards agree on most of the cases that the submission passes.
    SameSteps,
}

/// A pairing, and what the runs say for it.
pub struct Support<'a> {
    pub pairing: BoardPairing<'a>,
    /// A score that grows with each board and each run that agrees, and with the likeness of steps
    /// that differ. It falls if values had to be translated. It only ranks pairings.
    pub fit: f64,
    pub belief: Belief,
    /// How many steps agree, over all runs.
    pub steps: usize,
    /// The runs that the submission passes.
    pub passed: RunCounts,
    /// Whether each program's answer is the same summary of its last board, such as its sum.
    pub gives_the_answer: bool,
    /// Whether some run agrees through several steps, and never differs.
    pub agrees_over_steps: bool,
}

/// In how many runs the boards change and agree throughout, and in how many they differ.
#[derive(Default)]
pub struct RunCounts {
    pub agreeing: usize,
    pub differing: usize,
    /// How many steps agree in all of them.
    steps: usize,
}

impl<'a> Support<'a> {
    /// `answers` has an entry for each of the pairing's runs.
    pub fn of(pairing: BoardPairing<'a>, answers: &[RunAnswers], gives_the_answer: bool) -> Self {
        let mut passed = RunCounts::default();
        let mut failed = RunCounts::default();
        let mut varied_boards: HashSet<&SharedCells> = HashSet::new();
        let mut steps = 0;
        let mut likeness = 0.0;
        let mut agrees_over_steps = false;
        for (run, answer) in pairing.runs.iter().zip(answers) {
            let Some(run) = run else { continue };
            let counts = if answer.passed() {
                &mut passed
            } else {
                &mut failed
            };
            if run.differs {
                counts.differing += 1;
                likeness += run.likeness();
            } else if run.agreed > 0 {
                counts.agreeing += 1;
                agrees_over_steps |= run.agreed > 1;
            }
            steps += run.agreed.min(MAX_STEPS_OF_A_RUN);
            counts.steps += run.agreed.min(MAX_STEPS_OF_A_RUN);
            // A board whose cells are all the same agrees too easily.
            let is_varied = |cells: &&SharedCells| cells.iter().any(|cell| *cell != cells[0]);
            let agreed = run.expected[..run.agreed].iter().map(|board| &board.cells);
            varied_boards.extend(agreed.filter(is_varied));
        }
        let overlay = pairing.overlay;
        let are_set_up_alike = overlay.are_set_up_alike();
        let is_beyond_chance = varied_boards.len() >= FEWEST_EXAMPLES;
        let mostly_agrees = passed.agreeing + failed.agreeing >= FEWEST_EXAMPLES
            && passed.steps >= AGREEMENTS_PER_DIFFERENCE * passed.differing;
        let belief = if mostly_agrees && (is_beyond_chance || are_set_up_alike) {
            Belief::SameSteps
        } else if overlay.placement.transposed {
            // Swapping rows and columns is also a common mistake, so it takes more to excuse.
            Belief::None
        } else if is_beyond_chance || gives_the_answer || are_set_up_alike {
            Belief::SameBoard
        } else {
            Belief::None
        };
        let agreement = (steps + passed.agreeing + failed.agreeing) as f64;
        Self {
            fit: agreement + likeness - overlay.values.cost(),
            pairing,
            belief,
            steps,
            passed,
            gives_the_answer,
            agrees_over_steps,
        }
    }
}

impl fmt::Display for Support<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let pairing = &self.pairing;
        let Overlay { own, theirs, .. } = pairing.overlay;
        write!(out, "`{}` at {:?} and ", own.id, pairing.checkpoint)?;
        write!(out, "the reference's `{}` ", theirs.id)?;
        write!(
            out,
            "at {:?}: {:?}. ",
            pairing.their_checkpoint, self.belief
        )?;
        write!(out, "Steps that agree, of the file's and the reference's:")?;
        for run in &pairing.runs {
            let Some(run) = run else {
                write!(out, " -")?;
                continue;
            };
            let [own, theirs] = [run.actual.len(), run.expected.len()];
            write!(out, " {}/{own}/{theirs}", run.agreed)?;
        }
        Ok(())
    }
}
