//! What `judge crosscheck` finds. The names of the serialised fields are its JSON format.

use serde::Serialize;

use super::json::Exact;
use super::strength::Strength;
use super::value::{Input, Value};
use super::verdict::Verdict;

#[derive(Serialize)]
pub struct Crosscheck {
    pub format: u32,
    pub problems: Vec<ProblemCrosscheck>,
}

#[derive(Default, Serialize)]
pub struct ProblemCrosscheck {
    pub problem: String,
    pub title: String,
    /// The files that pass the samples.
    pub solutions: usize,
    /// Those that do not, and so took no part.
    pub left_out: Vec<String>,
    /// How many of the solutions are by different members, and differ from one another.
    pub voters: usize,
    pub inputs: usize,
    /// How many of the inputs have no majority.
    pub undecided: usize,
    /// What the solutions' agreement rests on, if any input ran.
    pub strength: Option<Strength>,
    /// Whether a validator or the stated bounds vouch for every input.
    pub legal: bool,
    pub reference: ReferenceStanding,
    /// Where the reference leaves the majority.
    pub dispute: Option<Suspect>,
    pub suspects: Vec<Suspect>,
    /// The files that `--adopt` copied.
    pub adopted: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ReferenceStanding {
    Agrees,
    Disputed,
    /// No input had a majority to compare it with.
    Untested,
    #[default]
    None,
}

/// A program that differs from the majority on `input`.
#[derive(Serialize)]
pub struct Suspect {
    pub path: String,
    #[serde(serialize_with = "Exact::input")]
    pub input: Input,
    /// `WA` for another answer, or else why there is none.
    pub verdict: Verdict,
    #[serde(serialize_with = "Exact::answer")]
    pub actual: Option<Value>,
    #[serde(serialize_with = "Exact::answer")]
    pub majority: Option<Value>,
}
