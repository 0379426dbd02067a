//! Varies the plan of the largest input until the reference's answer is as great as it gets.
//!
//! A blind draw often has a trivial answer: the goal is walled in, or next to the start. A great answer
//! mostly means a long way or a deep search. Each site in turn tries its rules on a lighter copy of the
//! input, and keeps the one that raises the answer most.

use std::collections::HashSet;

use super::planner::LargestPlan;
use super::repair::{COUNTS, kinds_of_cell};
use super::survey::Survey;
use crate::execute::Runner;
use crate::grading::Grader;
use crate::grading::backwards::ReadSite;
use crate::model::error::Result;
use crate::model::value::Input;
use crate::model::verdict::Verdict;
use crate::problem::plan::SiteRule::{
    Doubling, Downhill, Edges, Falling, Fixed, High, Low, MostlyHigh, MostlyLow, OneLess, Path,
    Random, Rising, Same, Size, SizeUpTo, Small, Star, Uphill,
};
use crate::problem::plan::{Plan, PlanStep, SiteRule};

/// The name of the case.
pub const NAME: &str = "largest-answer";
/// The lighter copy has at most this weight, which a grid of 50×50 fits.
const HEAVIEST_COPY: u64 = 6000;
/// The copy's sizes are halved at most this many times.
const MOST_HALVINGS: i32 = 10;
/// One site's best rule may depend on that of a later site.
const PASSES: usize = 2;
/// The search ends when the reference has used this much CPU time. Each run counts for the second at least.
const MOST_MS: f64 = 200.0;
const LEAST_MS_PER_RUN: f64 = 2.5;
/// Cells of more kinds than this are letters or heights, and none of them is a wall or a start.
const MOST_KINDS: usize = 4;

/// Ways to change one thing in a plan, of which at most one is taken.
type Choice = Vec<Vec<PlanStep>>;

/// The plans that each raised the answer, from the best down. There are none if no change raises it.
pub fn plans(
    grader: &Grader,
    reference: &Runner,
    survey: &Survey,
    largest: &LargestPlan,
) -> Result<Vec<Plan>> {
    let Some(mut search) = Search::start(grader, reference, &largest.plan)? else {
        return Ok(Vec::new());
    };
    let choices = choices(survey, largest);
    let mut found = Vec::new();
    let mut tried_since_gain = 0;
    for choice in choices.iter().cycle().take(PASSES * choices.len()) {
        if tried_since_gain == choices.len() || search.ms_left <= 0.0 {
            break;
        }
        if let Some(better) = search.better_plan(found.first().unwrap_or(&largest.plan), choice)? {
            found.insert(0, better);
            tried_since_gain = 0;
        }
        tried_since_gain += 1;
    }
    Ok(found)
}

struct Search<'a> {
    grader: &'a Grader<'a>,
    reference: &'a Runner,
    /// What a plan's sizes are multiplied by, to give its lighter copy.
    factor: f64,
    first_words: HashSet<String>,
    greatest: f64,
    ms_left: f64,
}

impl<'a> Search<'a> {
    /// `None` if the `plan` has no light copy that the reference answers quickly.
    fn start(grader: &'a Grader<'a>, reference: &'a Runner, plan: &Plan) -> Result<Option<Self>> {
        let factors = Vec::from_iter((0..=MOST_HALVINGS).map(|halvings| 0.5_f64.powi(halvings)));
        let copies = Vec::from_iter(factors.iter().map(|&factor| plan.scaled(factor)));
        let drawn = grader.backwards.draw_all(&copies, HEAVIEST_COPY)?;
        let mut drawn = factors.into_iter().zip(drawn);
        let Some((factor, copy)) = drawn.find_map(|(factor, copy)| Some((factor, copy?))) else {
            return Ok(None);
        };
        let mut search = Self {
            grader,
            reference,
            factor,
            first_words: HashSet::new(),
            greatest: 0.0,
            ms_left: MOST_MS,
        };
        let Ok(answer) = search.answer(&copy.input)? else {
            return Ok(None);
        };
        search.first_words = answer.split_ascii_whitespace().map(String::from).collect();
        search.greatest = greatness(&answer, &search.first_words);
        Ok(Some(search))
    }

    /// The `plan` as the `choice` changes it for the greatest answer, if that beats all so far.
    fn better_plan(&mut self, plan: &Plan, choice: &Choice) -> Result<Option<Plan>> {
        let plans = Vec::from_iter(choice.iter().map(|steps| plan.with(steps.clone())));
        let copies = Vec::from_iter(plans.iter().map(|plan| plan.scaled(self.factor)));
        let drawn = self.grader.backwards.draw_all(&copies, HEAVIEST_COPY)?;
        let mut better = None;
        for (plan, copy) in plans.into_iter().zip(drawn) {
            let Some(copy) = copy.filter(|_| self.ms_left > 0.0) else {
                continue;
            };
            let greatness = match self.answer(&copy.input)? {
                Ok(answer) => greatness(&answer, &self.first_words),
                // An input that holds even the reference up is what the search is after.
                Err(Verdict::TimeLimit) => f64::INFINITY,
                Err(_) => continue,
            };
            if greatness > self.greatest {
                log::debug!("the plan `{}` raises the answer", plan.line());
                self.greatest = greatness;
                better = Some(plan);
            }
        }
        Ok(better)
    }

    /// The reference's answer, or how it failed.
    fn answer(&mut self, input: &Input) -> Result<Result<String, Verdict>> {
        let mut options = self.grader.run_options();
        options.limits = Some(self.reference.limits_with_time(MOST_MS / 1000.0));
        let run = self.reference.run(input, options)?;
        self.ms_left -= run.outcome.cpu_ms.max(LEAST_MS_PER_RUN);
        let answer = run.answer.map(|answer| answer.words());
        Ok(answer.map_err(|failure| failure.verdict))
    }
}

/// About how many digits the answer's numbers have. -1 has none, since it means that there is no way.
/// A word counts if it is new, so that the search turns `NO` into `YES`, and `YES` into `NO`.
fn greatness(answer: &str, known_words: &HashSet<String>) -> f64 {
    let of_word = |word: &str| match word.parse::<f64>() {
        Ok(number) if number.is_finite() => (number.max(-1.0) + 2.0).ln(),
        _ => f64::from(!known_words.contains(word)),
    };
    answer.split_ascii_whitespace().map(of_word).sum()
}

fn choices(survey: &Survey, largest: &LargestPlan) -> Vec<Choice> {
    let sites = &largest.report.sites;
    let is_size = |site: &&ReadSite| survey.sizes.contains(&site.number);
    let is_end = |site: &&ReadSite| largest.plan.rule_of(site.number) == Some(Edges);
    let mut choices: Vec<Choice> = Vec::new();
    let ends = Vec::from_iter(sites.iter().filter(is_end));
    if !ends.is_empty() {
        let tree = |rule: SiteRule| ends.iter().map(|end| rule.at(end.number)).collect();
        choices.push([Path, Star].map(tree).into());
        // A graph with few edges has long ways.
        if let [vertices, .., edges] = Vec::from_iter(sites.iter().filter(is_size))[..] {
            let rules = [OneLess(vertices.number), Same(vertices.number)];
            choices.push(rules.map(|rule| vec![rule.at(edges.number)]).into());
        }
    }
    for site in sites {
        // Sizes stay large, and the number of tests stays fixed.
        if let None | Some(Size | SizeUpTo(_) | Fixed(_) | Edges) =
            largest.plan.rule_of(site.number)
        {
            continue;
        }
        choices.push(
            rules_of(site)
                .into_iter()
                .map(|rule| vec![rule.at(site.number)])
                .collect(),
        );
        if site.is_grid() && has_few_kinds(site) {
            choices.extend(choices_of_cells(&largest.plan, site));
        }
    }
    choices
}

fn has_few_kinds(site: &ReadSite) -> bool {
    (2..=MOST_KINDS).contains(&kinds_of_cell(site).len())
}

fn rules_of(site: &ReadSite) -> Vec<SiteRule> {
    let mut rules = vec![Random, Low, High];
    if site.rows * site.columns == 1 {
        rules.push(Fixed(site.low.midpoint(site.high)));
    } else if has_few_kinds(site) {
        rules.extend([MostlyLow, MostlyHigh]);
    } else if site.is_grid() {
        rules.extend([Uphill, Downhill, Small(10)]);
    } else {
        rules.extend([Rising, Falling, Doubling, Small(10)]);
    }
    rules
}

/// First a grid of one kind with a lone cell of each other, and then each kind's count and place.
fn choices_of_cells(plan: &Plan, site: &ReadSite) -> Vec<Choice> {
    let number = site.number;
    let mut kinds = kinds_of_cell(site);
    kinds.retain(|&kind| !plan.has_few(number, kind));
    let filled_with = |ground: &i64| {
        let others = kinds.iter().filter(|&kind| kind != ground);
        others.map(|&kind| PlanStep::Few(number, kind, 1)).collect()
    };
    let mut choices = vec![kinds.iter().map(filled_with).collect()];
    for &kind in &kinds {
        let few = COUNTS.map(|count| PlanStep::Few(number, kind, count));
        let steps = few.into_iter().chain([PlanStep::Ends(number, kind)]);
        choices.push(steps.map(|step| vec![step]).collect());
    }
    choices
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_way_is_greater_than_none_and_a_new_word_than_a_known_one() {
        let known_words = HashSet::from(["NO".to_owned()]);
        let rising = ["-1", "0", "YES", "7", "1000", "1000 1000"];
        assert!(
            rising
                .map(|answer| greatness(answer, &known_words))
                .is_sorted_by(|a, b| a < b)
        );
        assert_eq!(greatness("NO", &known_words), greatness("-5", &known_words));
    }
}
