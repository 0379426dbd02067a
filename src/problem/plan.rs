//! A plan says how a validator that is run backwards draws the value at each *site*, which is a place
//! in its source that reads. Sites are numbered in the order of the source.
//!
//! A plan is a list of steps, and a later step overrides an earlier one. So a plan is changed by
//! adding to it. `language/cpp/backwards/plan.hpp` reads the steps' words, whose meaning may never change.

use serde::{Deserialize, Serialize};

/// The steps, in order.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Plan(Vec<PlanStep>);

/// One step. In those up to `Stop`, the first field is the number of a site.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum PlanStep {
    /// The site's values follow this rule.
    Values(i64, SiteRule),
    /// This value, or character, stands in just so many cells.
    Few(i64, i64, u64),
    /// This value stands in the outermost cells.
    Border(i64, i64),
    /// This value stands in the first and the last cell.
    Ends(i64, i64),
    /// The words are of this testlib pattern, and not of the validator's.
    Pattern(i64, String),
    /// The words' length is a size of at most this much.
    Length(i64, u64),
    /// The words' length is the last value of this other site.
    LengthOf(i64, i64),
    /// This word ends a loop, after its `Rounds`.
    Stop(i64, String),
    /// A loop that no count announces has this many rounds. It is a size.
    Rounds(u64),
    /// A word whose length is no size has at most this many letters, if its pattern allows that.
    Brief(i64),
    /// No size is above this.
    Cap(u64),
    /// Each size is multiplied by this, which is at most 1.
    Scale(f64),
    /// The input is drawn with other random numbers.
    Seed(u64),
    /// The input is given up beyond this weight.
    Most(u64),
    /// The input is printed, and not only reported on.
    Print,
    /// The words of a step that was read from a file. Only the validator looks into them.
    Stored(String),
}

/// How the values of one site are chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SiteRule {
    /// The upper bound, as far as `Cap` and `Scale` allow.
    Size,
    /// The same, with this in place of the upper bound.
    SizeUpTo(i64),
    Fixed(i64),
    /// One of the bounds.
    Low,
    High,
    /// Any value, or any in one half of the range.
    Random,
    Lower,
    Upper,
    /// That bound in half of the cells, and any value in the others.
    MostlyLow,
    MostlyHigh,
    /// The middle of the range in all cells but one in sixteen.
    NearlyFlat,
    /// Values that differ for as long as the range allows.
    Distinct,
    Rising,
    Falling,
    /// Any value that is at most this far from 0.
    Small(i64),
    /// A grid whose values rise, or fall, by one with each step from its first corner.
    Uphill,
    Downhill,
    /// The powers of two, in turn.
    Doubling,
    /// Any of the words that this other site has had.
    Among(i64),
    /// The last value of this other site, or one less.
    Same(i64),
    OneLess(i64),
    /// The ends of a connected graph's edges, in turn. Its spanning tree is any, a path or a star.
    Edges,
    Path,
    Star,
    /// Values that never make the same pair with the value before them.
    Beside,
    /// A symmetric grid with 0 on its diagonal.
    Symmetric,
}

impl Plan {
    /// Adds a step.
    pub fn add(&mut self, step: PlanStep) {
        self.0.push(step);
    }

    /// A copy with further steps.
    pub fn with(&self, steps: impl IntoIterator<Item = PlanStep>) -> Self {
        Self(self.0.iter().cloned().chain(steps).collect())
    }

    /// The same plan for a small input, none of whose sizes is above `cap`.
    pub fn small(&self, cap: u64, seed: u64) -> Self {
        self.with([PlanStep::Cap(cap), PlanStep::Seed(seed)])
    }

    /// The same plan with each size multiplied by `factor`, which is at most 1.
    pub fn scaled(&self, factor: f64) -> Self {
        self.with([PlanStep::Scale(factor)])
    }

    /// The last rule that was added for the site.
    pub fn rule_of(&self, site: i64) -> Option<SiteRule> {
        self.0.iter().rev().find_map(|step| match *step {
            PlanStep::Values(number, rule) if number == site => Some(rule),
            _ => None,
        })
    }

    /// Whether a step says in how many of the site's cells this value stands.
    pub fn has_few(&self, site: i64, value: i64) -> bool {
        let mut steps = self.0.iter();
        steps.any(|step| matches!(*step, PlanStep::Few(at, few, _) if (at, few) == (site, value)))
    }

    /// The plan as the validator takes it.
    pub fn line(&self) -> String {
        Vec::from_iter(self.0.iter().cloned().map(String::from)).join("\t")
    }
}

impl SiteRule {
    /// The step that gives the site this rule.
    pub fn at(self, site: i64) -> PlanStep {
        PlanStep::Values(site, self)
    }

    fn words(self, site: i64) -> String {
        let (name, argument) = match self {
            Self::Size => ("size", None),
            Self::SizeUpTo(most) => ("size", Some(most)),
            Self::Fixed(value) => ("fixed", Some(value)),
            Self::Low => ("low", None),
            Self::High => ("high", None),
            Self::Random => ("random", None),
            Self::Lower => ("lower", None),
            Self::Upper => ("upper", None),
            Self::MostlyLow => ("mostly-low", None),
            Self::MostlyHigh => ("mostly-high", None),
            Self::NearlyFlat => ("nearly-flat", None),
            Self::Distinct => ("distinct", None),
            Self::Rising => ("rising", None),
            Self::Falling => ("falling", None),
            Self::Small(most) => ("small", Some(most)),
            Self::Uphill => ("uphill", None),
            Self::Downhill => ("downhill", None),
            Self::Doubling => ("doubling", None),
            Self::Among(other) => ("among", Some(other)),
            Self::Same(other) => ("same", Some(other)),
            Self::OneLess(other) => ("one-less", Some(other)),
            Self::Edges => ("edges", None),
            Self::Path => ("edges", Some(1)),
            Self::Star => ("star", None),
            Self::Beside => ("beside", None),
            Self::Symmetric => ("symmetric", None),
        };
        match argument {
            Some(argument) => format!("{name} {site} {argument}"),
            None => format!("{name} {site}"),
        }
    }
}

impl From<String> for PlanStep {
    fn from(words: String) -> Self {
        Self::Stored(words)
    }
}

impl From<PlanStep> for String {
    fn from(step: PlanStep) -> Self {
        match step {
            PlanStep::Values(site, rule) => rule.words(site),
            PlanStep::Few(site, value, count) => format!("few {site} {value} {count}"),
            PlanStep::Border(site, value) => format!("border {site} {value}"),
            PlanStep::Ends(site, value) => format!("ends {site} {value}"),
            PlanStep::Pattern(site, pattern) => format!("pattern {site} {pattern}"),
            PlanStep::Length(site, most) => format!("length {site} {most}"),
            PlanStep::LengthOf(site, other) => format!("length-of {site} {other}"),
            PlanStep::Stop(site, word) => format!("stop {site} {word}"),
            PlanStep::Rounds(count) => format!("rounds {count}"),
            PlanStep::Brief(most) => format!("brief {most}"),
            PlanStep::Cap(most) => format!("cap {most}"),
            PlanStep::Scale(factor) => format!("scale {factor}"),
            PlanStep::Seed(number) => format!("seed {number}"),
            PlanStep::Most(weight) => format!("most {weight}"),
            PlanStep::Print => "print".into(),
            PlanStep::Stored(words) => words,
        }
    }
}
