//! Gives a problem cases of the largest size, by running its validator backwards.
//!
//! `survey` makes a first plan, `planner` takes it to the largest size with the help of `repair`, and
//! `shapes` and `greatest_answer` vary it. An input is kept only if the real validator accepts it, and all the references agree
//! on it well inside their limits, with no `overflow`. `full_size` then says which cases are near the largest legal size.

mod full_size;
mod greatest_answer;
mod literals;
mod overflow;
mod planner;
mod repair;
mod shapes;
mod survey;

use std::collections::HashSet;

use crate::execute::Runner;
use crate::grading::backwards::PlannedInput;
use crate::grading::{Grader, attempt};
use crate::language::Source;
use crate::model::error::{Error, Result};
use crate::model::results::FORMAT;
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::parallel::in_parallel;
use crate::problem::cases::{Case, FROM_VALIDATOR};
use crate::problem::large_cases::{CaseOrigin, Draw, LargeCase};
use crate::problem::plan::Plan;
use crate::problem::validator_cases::{ValidatorCases, WholeCase};
use literals::Literals;
use overflow::OverflowCheck;
use planner::LargestPlan;
use survey::Survey;

/// A reference must need at most this share of its time. The site's own tests may be easier than
/// ours, and a solution that is a few times slower than the reference still passes there.
const SHARE_OF_TIME: f64 = 1.0 / 3.0;
/// A case of at most this many bytes is written out.
const LARGEST_WHOLE: usize = 16_000;
/// Where a reference is too slow on the largest input, every size is multiplied by this.
const RETREAT: f64 = 0.5;

/// A case with the plan that draws it.
struct PlannedCase {
    case: Case,
    plan: Plan,
}

/// Whether the problem has a reference, and a validator that can be run backwards on this machine.
pub fn is_possible(grader: &Grader) -> bool {
    usable_validator(grader).is_some()
}

fn usable_validator<'g>(grader: &'g Grader) -> Option<&'g Source> {
    let problem = grader.problem;
    if problem.references.is_empty() || !problem.knows_what_is_legal() {
        return None;
    }
    grader.backwards.source()
}

/// The text of the file [`FROM_VALIDATOR`] for a problem whose other cases are `existing`. `None` if
/// that is not possible, or one of the problem's programs fails.
pub fn new_file(grader: &Grader, existing: &[Case], jobs: usize) -> Option<String> {
    let problem = grader.problem;
    let code = usable_validator(grader)?.without_comments();
    let found = find_cases(grader, &Literals::of(&code), existing, jobs);
    let log = |error: &Error| {
        log::debug!(
            "`{}` gets no cases from its validator: {}",
            problem.id,
            error.cause.english()
        );
    };
    found.inspect_err(log).ok()
}

/// The text that the problem's file [`FROM_VALIDATOR`] should have, now that its validator or its
/// reference may have changed. A plan whose input is no longer legal is dropped.
pub fn refreshed_file(grader: &Grader) -> Result<String> {
    let stored = grader.backwards.cases()?;
    let mut full_size = stored.full_size.clone();
    let mut cases = Vec::new();
    for (name, plan) in stored.plans.clone() {
        match grader.legal_draw(&plan)? {
            Some(PlannedInput { input, .. }) => {
                let answer = grader.reference.solve(&input)?;
                cases.push(PlannedCase::new(grader, name, plan, input, answer));
            }
            None => full_size.retain(|other| *other != name),
        }
    }
    Ok(file_text(cases, full_size))
}

fn find_cases(
    grader: &Grader,
    literals: &Literals,
    existing: &[Case],
    jobs: usize,
) -> Result<String> {
    let validator = &grader.backwards;
    let Some(survey) = Survey::of(validator, literals)? else {
        return Ok(file_text(Vec::new(), Vec::new()));
    };
    let largest = planner::largest(validator, &survey, literals)?;
    let mut cases = match &largest {
        Some(largest) => variations(grader, &survey, largest, existing, jobs)?,
        None => Vec::new(),
    };
    let mut seen: HashSet<_> = existing
        .iter()
        .map(|case| case.input.fingerprint())
        .collect();
    cases.retain(|new| seen.insert(new.case.input.fingerprint()));

    let all: Vec<&Case> = cases.iter().map(|new| &new.case).chain(existing).collect();
    let plan = largest
        .as_ref()
        .map_or(&survey.plan, |largest| &largest.plan);
    let full_size = full_size::names(validator, &survey, plan, &all)?;
    Ok(file_text(cases, full_size))
}

/// The `largest` plan's case and its variations, as far as the references can be trusted on them.
fn variations(
    grader: &Grader,
    survey: &Survey,
    largest: &LargestPlan,
    existing: &[Case],
    jobs: usize,
) -> Result<Vec<PlannedCase>> {
    let references = hurried_references(grader)?;
    let keep = |(name, plan): (String, Plan)| match existing.iter().any(|case| case.name == name) {
        true => Ok(None),
        false => kept_case(grader, &references, name, plan),
    };
    let check = OverflowCheck::new(grader, &references[0], existing);
    let shapes = shapes::of(&grader.backwards, survey, largest)?;
    let mut cases = Vec::new();
    for case in in_parallel(shapes.clone(), jobs, keep) {
        cases.extend(case?);
    }
    cases = check.sift(cases);
    if cases.is_empty()
        && let Some((name, plan)) = shapes.into_iter().next()
    {
        let smaller = keep((name, plan.scaled(RETREAT)))?;
        return Ok(check.sift(Vec::from_iter(smaller)));
    }
    if survey.is_scalars {
        return Ok(cases);
    }
    // The search would head straight for an answer that the statement rules out.
    let mut others = cases.iter().map(|new| &new.case).chain(existing);
    let allows_long = others.any(overflow::needs_long);
    // A plan that serves a light copy may be illegal or too hard at full size.
    for plan in greatest_answer::plans(grader, &references[0], survey, largest)? {
        let found = keep((greatest_answer::NAME.into(), plan))?;
        let found = found.filter(|new| allows_long || !overflow::needs_long(&new.case));
        if let Some(case) = check.sift(Vec::from_iter(found)).pop() {
            cases.push(case);
            break;
        }
    }
    Ok(cases)
}

/// Each reference, under its share of the limits that a submission in its language has.
fn hurried_references(grader: &Grader) -> Result<Vec<Runner>> {
    let mut runners = Vec::new();
    for path in &grader.problem.references {
        let mut program = grader.reference.build(path)?;
        program.limits = grader.problem.limits_for(program.source.runtime.name);
        program.limits.time *= SHARE_OF_TIME;
        runners.push(Runner::new(program));
    }
    Ok(runners)
}

/// The plan's case, if its input is legal and the `references` agree on it within their limits.
fn kept_case(
    grader: &Grader,
    references: &[Runner],
    name: String,
    plan: Plan,
) -> Result<Option<PlannedCase>> {
    let id = &grader.problem.id;
    let Some(PlannedInput { input, .. }) = grader.legal_draw(&plan)? else {
        log::debug!("`{id}` gets no case `{name}`: its input is illegal");
        return Ok(None);
    };
    let Ok(answer) = references[0].run(&input, grader.run_options())?.answer else {
        log::debug!(
            "`{id}` gets no case `{name}`: the reference fails, or is not well inside the limits"
        );
        return Ok(None);
    };
    for other in &references[1..] {
        let verdict = attempt(grader, other, &input, &answer).verdict;
        if verdict != Verdict::Accepted {
            log::debug!(
                "`{id}` gets no case `{name}`: another reference gets {}",
                verdict.code()
            );
            return Ok(None);
        }
    }
    Ok(Some(PlannedCase::new(grader, name, plan, input, answer)))
}

impl PlannedCase {
    fn new(grader: &Grader, name: String, plan: Plan, input: Input, answer: Value) -> Self {
        let mut case = Case::new(name, input, grader.problem.folder.join(FROM_VALIDATOR));
        case.expected = Some(answer);
        Self { case, plan }
    }
}

fn file_text(cases: Vec<PlannedCase>, full_size: Vec<String>) -> String {
    let mut file = ValidatorCases {
        full_size,
        ..ValidatorCases::default()
    };
    for PlannedCase { case, plan } in cases {
        let (Input::Text(input), Some(Value::Str(expected))) = (&case.input, &case.expected) else {
            continue;
        };
        let name = case.name.clone();
        let bytes = input.len() + expected.len();
        file.plans.insert(name.clone(), plan);
        if bytes <= LARGEST_WHOLE {
            let (input, expected) = (input.clone(), expected.clone());
            file.whole.push(WholeCase {
                name,
                input,
                expected,
            });
            continue;
        }
        let origin = CaseOrigin {
            recipe: Some(name),
            draw: Draw::Validator,
            number: 0,
            position: 0,
        };
        let answer = case.expected.as_ref();
        file.large.push(LargeCase::of(
            &case.name,
            &case.input,
            answer,
            bytes,
            origin,
        ));
    }
    let tables = toml::to_string(&file).expect("strings and numbers are TOML");
    format!(
        "# Written by `judge gen`, which keeps up to date what `judge import` drew from the validator.\nformat = {FORMAT}\n{tables}"
    )
}
