//! Varies the plan of the largest input, since a random input is seldom the hardest of its size.

use super::planner::{FIRST_CAP, LargestPlan};
use super::survey::{FEW_VALUES, Survey, span};
use crate::grading::backwards::{Backwards, HEAVIEST, PlanReport, ReadSite};
use crate::model::error::Result;
use crate::problem::plan::SiteRule::{
    Distinct, Edges, Falling, Fixed, High, Low, MostlyHigh, MostlyLow, NearlyFlat, Path, Random,
    Rising, Star, Upper,
};
use crate::problem::plan::{Plan, PlanStep, SiteRule};

/// Each of this many scalars is tried at both of its bounds, in every combination.
const MOST_CORNER_SCALARS: usize = 3;

/// Each shape's name, and its rules for numbers, for cells that are of a few kinds, and for edges.
/// A grid that is mostly open has long ways and large regions, and a sorted one has neither.
const SHAPES: [(&str, SiteRule, SiteRule, Option<SiteRule>); 5] = [
    ("rising", Rising, MostlyHigh, Some(Path)),
    ("falling", Falling, MostlyLow, Some(Star)),
    ("flat", High, High, None),
    ("low", Low, Low, None),
    (MIDDLE, NearlyFlat, NearlyFlat, None),
];

/// This shape also has its scalars in the middle of their ranges, where there are most windows of a
/// length, and most ways to choose so many items.
const MIDDLE: &str = "middle";

/// The `largest` plan and its variations, each with a name. Some of them will break a check.
pub fn of(
    validator: &Backwards,
    survey: &Survey,
    largest: &LargestPlan,
) -> Result<Vec<(String, Plan)>> {
    let LargestPlan { plan, report } = largest;
    let mut shapes = vec![("largest".to_owned(), plan.clone())];
    let is_value = |site: &&ReadSite| !survey.sizes.contains(&site.number);
    let values = Vec::from_iter(report.sites.iter().filter(is_value));
    let is_scalar = |site: &ReadSite| !site.is_word && site.visits == 1;
    for (name, of_numbers, of_kinds, of_edges) in SHAPES {
        let step = |site: &&ReadSite| {
            let rule = match plan.rule_of(site.number)? {
                High if is_scalar(site) && name == MIDDLE => Fixed(site.low.midpoint(site.high)),
                _ if is_scalar(site) => return None,
                Random if site.is_word || span(site) <= FEW_VALUES => of_kinds,
                Distinct | Random | Rising | Falling => of_numbers,
                Edges => of_edges?,
                _ => return None,
            };
            Some(rule.at(site.number))
        };
        let steps = harmless(validator, plan, values.iter().filter_map(step).collect())?;
        if !steps.is_empty() {
            shapes.push((format!("largest-{name}"), plan.with(steps)));
        }
    }
    if survey.is_scalars {
        shapes.extend(corners(plan, &survey.sizes));
    } else if let Some(last) = values.iter().rfind(|site| is_scalar(site))
        // A goal would otherwise meet a start that is at its lower bound.
        && !values.iter().any(|site| is_scalar(site) && plan.rule_of(site.number) == Some(Low))
    {
        shapes.push(("largest-corner".into(), plan.with([Low.at(last.number)])));
    }
    Ok(shapes)
}

/// The `steps` that each break no further check in a small input. So a list that must be distinct
/// stays so, and the other lists still take the shape.
fn harmless(validator: &Backwards, plan: &Plan, steps: Vec<PlanStep>) -> Result<Vec<PlanStep>> {
    if steps.is_empty() {
        return Ok(steps);
    }
    let small = plan.with([PlanStep::Cap(FIRST_CAP), PlanStep::Most(HEAVIEST)]);
    let mut plans = vec![small.clone()];
    plans.extend(steps.iter().map(|step| small.with([step.clone()])));
    let mut reports = validator.probe(&plans)?;
    let before = reports.remove(0);
    let is_no_worse = |after: &PlanReport| {
        after.failed_checks <= before.failed_checks && (after.has_ended || !before.has_ended)
    };
    let kept = steps.into_iter().zip(reports);
    let kept = kept.filter(|(_, after)| is_no_worse(after));
    Ok(kept.map(|(step, _)| step).collect())
}

/// A plan for each way to put some of the scalars at their lower bounds, and for one at random.
fn corners(plan: &Plan, scalars: &[i64]) -> Vec<(String, Plan)> {
    let anywhere = scalars.iter().map(|&number| Upper.at(number));
    let mut corners = vec![("largest-random".to_owned(), plan.with(anywhere))];
    let scalars = &scalars[..scalars.len().min(MOST_CORNER_SCALARS)];
    for corner in 1..1_usize << scalars.len() {
        let lowered = scalars
            .iter()
            .enumerate()
            .filter(|(bit, _)| corner >> bit & 1 == 1);
        let steps = lowered.map(|(_, &number)| Low.at(number));
        corners.push((format!("corner-{corner}"), plan.with(steps)));
    }
    corners
}
