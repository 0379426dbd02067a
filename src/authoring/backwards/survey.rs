//! Learns the shape of a validator's input from a few tiny draws, and makes a first plan from that.
//!
//! A site is a *size* if a greater value there makes the input longer, or raises a later bound. The
//! first plan is constructive: sizes at their bounds, distinct values, and pairs of vertices that
//! form a connected graph. That meets the commonest checks, and `repair` sees to the others.

use regex::regex;

use super::literals::{ASSUMED_TESTS, Literals};
use crate::grading::backwards::{Backwards, HEAVIEST, PlanReport, ReadSite};
use crate::model::error::Result;
use crate::problem::plan::{Plan, PlanStep, SiteRule};

/// In a tiny draw, every number and length is this where its bounds allow.
const TINY: u64 = 3;
/// A tiny draw is far lighter than this, unless it waits for a word that ends it.
const HEAVIEST_TINY: u64 = 20_000;
/// A site's value is raised by this much, to see what depends on it.
const NUDGE: i64 = 4;
/// A site that is read often and has at most this many values holds a kind of cell or of command.
pub const FEW_VALUES: i128 = 12;
/// An input of at most this many numbers, none of which is a count, is as large as its values.
const MOST_SCALARS: u64 = 10;
/// A word's length is a size if it can be at least this.
pub const LONG_WORD: i64 = 100;
/// The length that a report gives as the bound of a pattern such as `[01]+`.
const UNBOUNDED: i64 = 1_000_000_000;

/// What is known of a validator's sites.
pub struct Survey {
    pub plan: Plan,
    /// The sites as a tiny draw met them.
    pub sites: Vec<ReadSite>,
    /// The numbers of the sites that the plan takes for sizes.
    pub sizes: Vec<i64>,
    /// Whether the input is only a few numbers. Their values are then its sizes.
    pub is_scalars: bool,
    /// Whether the input has a list that no count announces, and whose length the plan has guessed.
    pub has_open_list: bool,
    /// Whether some line is parsed by hand and has no known bound, so that the largest size is unknown.
    pub has_unknown_size: bool,
    /// How many tests the plan draws. It is 1 unless the validator demands more.
    tests: u64,
    /// The steps that put every size back at its bound, whatever a repair has done to it.
    pub at_bounds: Vec<PlanStep>,
}

/// What a greater value at one site changes.
#[derive(Default)]
struct Influence {
    lengthens: bool,
    /// The numbers of the sites whose upper bounds rise.
    raises: Vec<i64>,
}

impl Survey {
    /// `None` if no tiny draw comes to an end.
    pub fn of(validator: &Backwards, literals: &Literals) -> Result<Option<Self>> {
        let mut plan = Plan::default();
        let mut tiny = probe(validator, &plan)?;
        let mut has_open_loop = tiny.has_open_loop;
        if tiny.is_too_heavy {
            let Some(step) = stop_step(validator, &tiny, literals)? else {
                return Ok(None);
            };
            plan.add(step);
            has_open_loop = true;
            tiny = probe(validator, &plan)?;
        }
        let mut influences = influences(validator, &plan, &tiny)?;
        let mut tests = 1;
        if let Some(count) = count_of_tests(&tiny, &influences) {
            // The site's files have few tests of full size, so one test must do. A stated number of
            // tests that each have no size is itself the size.
            let has_inner_size = influences[1..].iter().any(|other| other.lengthens)
                || tiny.sites.iter().any(is_long_word);
            if has_inner_size || count.high == ASSUMED_TESTS as i64 {
                plan.add(SiteRule::Fixed(1).at(count.number));
                tiny = probe(validator, &plan)?;
                tests = tiny.sites.remove(0).value.max(1) as u64;
                influences = self::influences(validator, &plan, &tiny)?;
            }
        }
        if tiny.sites.is_empty() {
            return Ok(None);
        }

        let has_lengths =
            influences.iter().any(|site| site.lengthens) || tiny.sites.iter().any(is_long_word);
        let mut has_open_list = false;
        if has_open_loop
            && !has_lengths
            && !literals.lengths.contains(&ASSUMED_TESTS)
            && let Some(&longest) = literals.lengths.first()
        {
            plan.add(PlanStep::Rounds(longest));
            has_open_list = true;
        }
        let has_words = tiny.sites.iter().any(|site| site.is_word);
        let mut survey = Self {
            plan,
            is_scalars: !has_lengths && !has_open_list && !has_words && tiny.weight <= MOST_SCALARS,
            sites: tiny.sites,
            sizes: Vec::new(),
            has_open_list,
            has_unknown_size: false,
            tests,
            at_bounds: Vec::new(),
        };
        survey.choose_rules(validator, &influences, literals)?;
        Ok(Some(survey))
    }

    /// The site that is read just before `site` on its line, if both are integers that are read often.
    pub fn partner_of(&self, site: &ReadSite) -> Option<&ReadSite> {
        let before = self
            .sites
            .iter()
            .find(|other| other.number == site.previous)?;
        let is_pair = !site.is_word && !before.is_word && before.visits == site.visits;
        (is_pair && self.is_repeated(site)).then_some(before)
    }

    /// Whether the site may be read more than once in a test.
    pub fn is_repeated(&self, site: &ReadSite) -> bool {
        site.visits > self.tests || self.has_open_list
    }

    fn choose_rules(
        &mut self,
        validator: &Backwards,
        influences: &[Influence],
        literals: &Literals,
    ) -> Result<()> {
        let raisers_of = |site: &ReadSite| -> Vec<bool> {
            let raises = |other: &Influence| other.raises.contains(&site.number);
            influences.iter().map(raises).collect()
        };
        let mut steps = Vec::new();
        let mut has_edges = false;
        for (site, influence) in self.sites.iter().zip(influences) {
            let number = site.number;
            let is_position = raisers_of(site).contains(&true);
            let has_few_values = span(site) <= FEW_VALUES && !is_position;
            let is_size = if self.is_repeated(site) {
                influence.lengthens && !has_few_values
            } else {
                influence.lengthens || !influence.raises.is_empty()
            };
            if site.is_word {
                steps.push(SiteRule::Random.at(number));
                if site.high >= UNBOUNDED {
                    let longest = checked_length(validator, &self.plan, site, literals)?;
                    let is_digit = |&code: &i64| (code as u8).is_ascii_digit();
                    let is_number = !site.letters.is_empty() && site.letters.iter().all(is_digit);
                    self.has_unknown_size |= longest.is_none() && !is_number;
                    steps.push(PlanStep::Length(number, longest.unwrap_or(TINY)));
                } else if is_long_word(site) {
                    self.at_bounds
                        .push(PlanStep::Length(number, site.high as u64));
                    steps.push(PlanStep::Length(number, site.high as u64));
                }
            } else if is_size || self.is_scalars {
                self.sizes.push(number);
                self.at_bounds.push(SiteRule::Size.at(number));
                steps.push(SiteRule::Size.at(number));
            } else if !self.is_repeated(site) {
                let rule = if is_position {
                    SiteRule::Random
                } else {
                    SiteRule::High
                };
                steps.push(rule.at(number));
            } else if let Some(first) = self.partner_of(site)
                && !has_edges
                && is_position
                && raisers_of(first) == raisers_of(site)
                && (first.low, first.high) == (site.low, site.high)
            {
                has_edges = true;
                steps.extend([first.number, number].map(|end| SiteRule::Edges.at(end)));
            } else {
                let rule = if has_few_values {
                    SiteRule::Random
                } else {
                    SiteRule::Distinct
                };
                steps.push(rule.at(number));
            }
        }
        self.plan = self.plan.with(steps);
        Ok(())
    }
}

/// How many values the site's bounds allow.
pub fn span(site: &ReadSite) -> i128 {
    i128::from(site.high) - i128::from(site.low) + 1
}

fn is_long_word(site: &ReadSite) -> bool {
    site.is_word && site.high >= LONG_WORD && site.low < site.high
}

fn probe_all(validator: &Backwards, plan: &Plan, steps: &[PlanStep]) -> Result<Vec<PlanReport>> {
    let with_step = |step: &PlanStep| plan.with([PlanStep::Most(HEAVIEST_TINY), step.clone()]);
    validator.probe(&Vec::from_iter(steps.iter().map(with_step)))
}

fn probe(validator: &Backwards, plan: &Plan) -> Result<PlanReport> {
    Ok(probe_all(validator, plan, &[PlanStep::Seed(0)])?.remove(0))
}

/// The step that ends a loop which ran on in the `endless` draw, with the word that it waits for.
fn stop_step(
    validator: &Backwards,
    endless: &PlanReport,
    literals: &Literals,
) -> Result<Option<PlanStep>> {
    let Some(site) = endless.sites.iter().find(|site| site.visits > 1) else {
        return Ok(None);
    };
    let words = ["0", "-1"].into_iter();
    let words = words.chain(literals.words.iter().map(String::as_str));
    let steps = Vec::from_iter(words.map(|word| PlanStep::Stop(site.number, word.into())));
    let reports = probe_all(validator, &Plan::default(), &steps)?;
    let ended = steps
        .into_iter()
        .zip(reports)
        .filter(|(_, report)| report.has_ended);
    let best = ended.min_by_key(|(_, report)| report.failed_checks);
    Ok(best.map(|(step, _)| step))
}

/// An entry for each site of `tiny`, which is the report on `plan`.
fn influences(validator: &Backwards, plan: &Plan, tiny: &PlanReport) -> Result<Vec<Influence>> {
    // A value that is at its upper bound already is lowered, and the two reports change places.
    let can_rise = |site: &ReadSite| site.value < site.high;
    let nudged = |site: &ReadSite| {
        let nudge = if can_rise(site) { NUDGE } else { -1 };
        SiteRule::Fixed(site.value.saturating_add(nudge)).at(site.number)
    };
    let steps: Vec<PlanStep> = tiny.sites.iter().map(nudged).collect();
    let mut influences = Vec::new();
    for (site, other) in tiny.sites.iter().zip(probe_all(validator, plan, &steps)?) {
        let (lesser, greater) = if can_rise(site) {
            (tiny, &other)
        } else {
            (&other, tiny)
        };
        let has_risen = |after: &&ReadSite| {
            let mut before = lesser.sites.iter();
            before.any(|before| before.number == after.number && before.high < after.high)
        };
        let risen = greater.sites.iter().filter(has_risen);
        influences.push(match site.is_word {
            true => Influence::default(),
            false => Influence {
                lengthens: greater.weight > lesser.weight,
                raises: risen.map(|site| site.number).collect(),
            },
        });
    }
    Ok(influences)
}

/// The greatest length for a word whose pattern allows any. `None` if no check bounds it either. The
/// statement then gives no bound, as for many numbers, and no solution expects a long word there.
fn checked_length(
    validator: &Backwards,
    plan: &Plan,
    site: &ReadSite,
    literals: &Literals,
) -> Result<Option<u64>> {
    let Some(&longest) = literals
        .lengths
        .iter()
        .find(|&&length| length < HEAVIEST / 2)
    else {
        return Ok(None);
    };
    let lengths = [longest + 1, TINY].into_iter().chain(
        literals
            .lengths
            .iter()
            .copied()
            .filter(|&length| length <= longest),
    );
    let with_length = |length| {
        plan.with([
            PlanStep::Length(site.number, length),
            PlanStep::Most(HEAVIEST),
        ])
    };
    let reports = validator.probe(&Vec::from_iter(lengths.map(with_length)))?;
    let is_bounded = reports
        .iter()
        .any(|shorter| shorter.has_ended && shorter.failed_checks < reports[0].failed_checks);
    Ok(is_bounded.then_some(longest))
}

/// The first site, if it is the number of tests.
fn count_of_tests<'r>(tiny: &'r PlanReport, influences: &[Influence]) -> Option<&'r ReadSite> {
    let first = tiny.sites.first()?;
    let is_named_so =
        regex!("(?i)^(t|tc|tests?|(test|num)?cases?|testcount)$").is_match(&first.name);
    let is_count = first.visits == 1 && influences[0].lengthens;
    (is_count && (is_named_so || tiny.has_tests)).then_some(first)
}
