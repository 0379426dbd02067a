//! Finds the plan of a problem's largest input.
//!
//! The sizes climb a ladder of caps, and the plan is repaired on any rung where it breaks a check.
//! Most checks show on the lowest rungs, where a draw costs next to nothing. The climb ends when
//! every size is at its bound, or else on the last rung that was legal and not too heavy.

use super::literals::Literals;
use super::repair::Repairer;
use super::survey::{LONG_WORD, Survey};
use crate::grading::backwards::{Backwards, HEAVIEST, PlanReport, ReadSite};
use crate::model::error::Result;
use crate::problem::plan::{Plan, PlanStep, SiteRule};

/// On the first rung, a grid has room for a border and ten marked cells.
pub const FIRST_CAP: u64 = 12;
/// Each rung's cap is this many times the last one's, so the climb costs little more than its top.
const STEP: u64 = 4;
/// No size reaches this cap.
pub const NO_CAP: u64 = i64::MAX as u64;
/// A million random words of this length are nearly sure to differ.
const BRIEF_WORD: i64 = 10;
/// All of a problem's repairs draw at most this much weight, which takes about a second.
const EFFORT: u64 = 4_000_000;

/// A legal plan that is as large as could be found.
pub struct LargestPlan {
    pub plan: Plan,
    pub report: PlanReport,
}

/// `None` if no input met all the checks.
pub fn largest(
    validator: &Backwards,
    survey: &Survey,
    literals: &Literals,
) -> Result<Option<LargestPlan>> {
    let mut repairer = Repairer {
        validator,
        survey,
        literals,
        effort: EFFORT,
    };
    let mut best: Option<LargestPlan> = None;
    let mut best_cap = 0;
    // Scalars cost nothing to draw, so they start at their bounds.
    let mut cap = if survey.is_scalars { NO_CAP } else { FIRST_CAP };
    let mut step = STEP;
    loop {
        let mut plan = best
            .as_ref()
            .map_or(&survey.plan, |best| &best.plan)
            .clone();
        let mut report = report_under(validator, &plan, cap)?;
        // Many short words make a slow search slower than fewer long ones do.
        if report.is_too_heavy && report.sites.iter().any(can_be_shorter) {
            plan.add(PlanStep::Brief(BRIEF_WORD));
            report = report_under(validator, &plan, cap)?;
        }
        let lightest = best
            .as_ref()
            .map_or(report.weight / STEP, |best| best.report.weight);
        let repaired = match report.is_too_heavy {
            true => None,
            false => repairer.repaired(plan, report, cap, lightest)?,
        };
        match repaired {
            Some((plan, report)) => {
                let is_top = !report.is_capped || step < STEP;
                best = Some(LargestPlan { plan, report });
                best_cap = cap;
                if is_top {
                    break;
                }
            }
            // Half a rung may still be in reach.
            None if best.is_some() && step == STEP => step = STEP / 2,
            None => break,
        }
        cap = best_cap.saturating_mul(step).min(NO_CAP);
    }
    if let Some(best) = best {
        return Ok(Some(best.pinned(survey, best_cap)));
    }
    // A cap may itself break a check, as where one length is the sum of two others.
    let plan = survey.plan.clone();
    let report = report_under(validator, &plan, NO_CAP)?;
    Ok(report.is_legal().then_some(LargestPlan { plan, report }))
}

fn report_under(validator: &Backwards, plan: &Plan, cap: u64) -> Result<PlanReport> {
    validator.report_on(&plan.with([PlanStep::Cap(cap), PlanStep::Most(HEAVIEST)]))
}

fn can_be_shorter(site: &ReadSite) -> bool {
    site.is_word && site.low < site.value && (BRIEF_WORD + 1..LONG_WORD).contains(&site.value)
}

impl LargestPlan {
    /// States each size outright, so that `scale` does not shrink one twice that is bounded by another.
    fn pinned(mut self, survey: &Survey, cap: u64) -> Self {
        if self.report.is_capped {
            self.plan.add(PlanStep::Cap(cap));
        }
        for site in &self.report.sites {
            let is_at_top = site.value == site.high.min(cap as i64);
            if survey.sizes.contains(&site.number) && site.visits == 1 && is_at_top {
                self.plan
                    .add(SiteRule::SizeUpTo(site.value).at(site.number));
            }
        }
        self
    }
}
