//! What `judge crosscheck` finds when it runs the members' solutions on the same inputs and compares their answers.
//!
//! The names of the serialised fields are its JSON format.

use serde::Serialize;

use super::json::Exact;
use super::strength::Strength;
use super::value::{Input, Value};
use super::verdict::Verdict;

/// The findings of one run of the command.
#[derive(Serialize)]
pub struct Crosscheck {
    pub format: u32,
    pub problems: Vec<ProblemCrosscheck>,
}

/// How far the solutions to one problem agree with one another, and with the problem's reference.
#[derive(Default, Serialize)]
pub struct ProblemCrosscheck {
    /// The problem's id.
    pub problem: String,
    pub title: String,
    /// How many files pass the samples.
    pub solutions: usize,
    /// The paths of the files that fail a sample or do not compile, and so took no part.
    pub left_out: Vec<String>,
    /// How many of the solutions are by different members, and differ from one another.
    pub voters: usize,
    /// How many inputs the solutions ran on.
    pub inputs: usize,
    /// How many of the inputs have no majority.
    pub undecided: usize,
    /// What the solutions' agreement rests on, if any input ran.
    pub strength: Option<Strength>,
    /// Whether a validator or the stated bounds vouch for every input.
    pub legal: bool,
    pub reference: ReferenceStanding,
    /// An input on which the reference differs from the majority.
    pub dispute: Option<Suspect>,
    /// The solutions that differ from the majority.
    pub suspects: Vec<Suspect>,
    /// The paths of the solutions that `--adopt` copied into the problem as references.
    pub adopted: Vec<String>,
}

/// How a problem's reference compares with the majority of the solutions.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ReferenceStanding {
    Agrees,
    Disputed,
    /// No input had a majority to compare the reference with.
    Untested,
    /// The problem has no reference.
    #[default]
    None,
}

/// A program that differs from the majority on `input`.
#[derive(Serialize)]
pub struct Suspect {
    pub path: String,
    #[serde(serialize_with = "Exact::input")]
    pub input: Input,
    /// `WA` if the program gave another answer, or else why it gave no answer.
    pub verdict: Verdict,
    #[serde(serialize_with = "Exact::answer")]
    pub actual: Option<Value>,
    #[serde(serialize_with = "Exact::answer")]
    pub majority: Option<Value>,
}
