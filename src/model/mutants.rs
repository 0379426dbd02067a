//! How a problem's cases did against mutants, which are copies of the problem's reference with one small edit each.
//!
//! Good cases fail every mutant that is wrong. A mutant that passes them all is run on generated inputs, to tell a gap
//! in the cases from an edit that changes nothing.

use std::path::PathBuf;

use super::source_line::SourceLine;
use super::value::Input;
use crate::messages::Message;

/// What `judge check --mutants` found for one problem.
#[derive(Default)]
pub struct MutantsReport {
    /// The name of the file that was edited.
    pub reference: String,
    /// How many mutants fail a case.
    pub caught: usize,
    pub gaps: Vec<Gap>,
    /// The mutants that pass every case and every generated input, and so are probably right.
    pub equivalent: Vec<Mutant>,
    /// How many inputs were generated to expose the mutants that pass every case.
    pub inputs: usize,
    /// How many mutants could not be run on everything. They are not part of the total.
    pub undecided: usize,
    /// Whether `--seconds` ran out before every mutant was decided.
    pub out_of_time: bool,
}

/// A legal input that exposes mutants which every case lets through.
pub struct Gap {
    pub input: Input,
    pub mutants: Vec<Mutant>,
    /// The name of the case that `--save` made of the input, and the file that holds the case.
    pub saved: Option<(String, PathBuf)>,
}

/// One edit of the reference.
pub struct Mutant {
    /// The line as it was before the edit.
    pub line: SourceLine,
    /// Describes the edit.
    pub change: Message,
}

impl MutantsReport {
    /// How many mutants were decided: caught, exposed by a gap's input, or found equivalent.
    pub fn total(&self) -> usize {
        let exposed: usize = self.gaps.iter().map(|gap| gap.mutants.len()).sum();
        self.caught + exposed + self.equivalent.len()
    }

    /// Whether the cases stood the test. With no mutant to try, there was no test.
    pub fn is_passed(&self) -> bool {
        self.total() > 0 && !self.has_open_gaps()
    }

    /// Whether any gap remains that no saved case has filled.
    pub fn has_open_gaps(&self) -> bool {
        self.gaps.iter().any(|gap| gap.saved.is_none())
    }
}
