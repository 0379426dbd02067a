//! How a problem's cases did against wrong copies of its reference.

use std::path::PathBuf;

use super::source_line::SourceLine;
use super::value::Input;
use crate::messages::Message;

#[derive(Default)]
pub struct MutantsReport {
    /// The name of the file that was edited.
    pub reference: String,
    pub caught: usize,
    pub gaps: Vec<Gap>,
    /// Those that pass every case, and every one of `inputs`.
    pub equivalent: Vec<Mutant>,
    /// How many inputs were generated to expose them.
    pub inputs: usize,
    /// How many could not be tried on everything.
    pub undecided: usize,
    pub out_of_time: bool,
}

/// A legal input that exposes mutants which every case lets through.
pub struct Gap {
    pub input: Input,
    pub mutants: Vec<Mutant>,
    /// The case that it became, and its file.
    pub saved: Option<(String, PathBuf)>,
}

pub struct Mutant {
    pub line: SourceLine,
    pub change: Message,
}

impl MutantsReport {
    pub fn total(&self) -> usize {
        self.caught
            + self.equivalent.len()
            + self.gaps.iter().map(|gap| gap.mutants.len()).sum::<usize>()
    }

    /// Whether the cases stood the test. With no mutant to try, there was no test.
    pub fn is_passed(&self) -> bool {
        self.total() > 0 && !self.has_open_gaps()
    }

    pub fn has_open_gaps(&self) -> bool {
        self.gaps.iter().any(|gap| gap.saved.is_none())
    }
}
