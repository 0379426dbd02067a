//! Proves a problem sound: its cases are legal, its references agree, its mistakes are caught.

use std::path::Path;

use super::large::{grade_large, rebuilt};
use super::mistakes;
use crate::execute::{RunSettings, Runner};
use crate::grading::Grader;
use crate::messages::{Message, msg};
use crate::model::checklist::ChecklistItem;
use crate::model::error::{Error, Result};
use crate::model::results::CaseResult;
use crate::model::verdict::Verdict;
use crate::parallel::in_parallel;
use crate::problem::Problem;
use crate::problem::cases::Case;
use crate::problem::large_cases::LargeCase;
use crate::schema::edges;
use crate::text;

const MAX_NAMED: usize = 5;

/// Below this many values or characters, even a quadratic solution is quick.
const LARGE_ENOUGH: usize = 10_000;

/// An `Err` is a check that could not be made.
pub fn verify(
    grader: &Grader,
    cases: &[Case],
    large: &[LargeCase],
    settings: RunSettings,
) -> Vec<Result<ChecklistItem>> {
    let problem = grader.problem;
    let mut items = vec![legality(grader, cases, large, settings)];
    items.extend(
        problem
            .references
            .iter()
            .map(|path| agreement(grader, path, cases, large, settings)),
    );
    items.extend(
        problem
            .mistakes
            .iter()
            .zip(mistakes::grade_all(grader, cases, settings))
            .map(|(mistake, graded)| {
                let graded = grade_large(grader, graded?, large, settings);
                let (id, caught) = (
                    mistake.id(),
                    graded
                        .failed_cases()
                        .map(|case| Message::from(&*case.name))
                        .collect::<Vec<_>>(),
                );
                Ok(match caught.len() {
                    0 => ChecklistItem::failed(msg!(
                        mistake_uncaught,
                        id,
                        file = text::shell_word(&text::path(&mistake.file)),
                        problem = text::shell_word(&problem.id)
                    )),
                    count => ChecklistItem::passed(msg!(
                        mistake_caught,
                        id,
                        count,
                        cases = first_few(caught, ", ")
                    )),
                })
            }),
    );
    items
}

/// Says so if every input is small, and the constraints do not show that none could be larger.
pub fn untested_time_limit(
    problem: &Problem,
    cases: &[Case],
    large: &[LargeCase],
) -> Option<Message> {
    let largest = cases
        .iter()
        .map(|case| case.input.weight())
        .max()
        .unwrap_or(0);
    let could_be_large = problem.bounded_schema().map_or(true, |schema| {
        edges::heaviest(&schema.params) >= 2.0 * LARGE_ENOUGH as f64
    });
    (large.is_empty() && largest < LARGE_ENOUGH && could_be_large)
        .then(|| msg!(time_limit_untested, largest = text::grouped(largest)))
}

fn legality(
    grader: &Grader,
    cases: &[Case],
    large: &[LargeCase],
    settings: RunSettings,
) -> Result<ChecklistItem> {
    let violation = |case: &Case| {
        Ok(grader
            .validator
            .violation(&case.input)?
            .map(|why| Message::join([msg!(case_named, name = case.name), why], ": ")))
    };
    let mut violations = in_parallel(cases, settings.jobs, violation);
    violations.extend(large.iter().map(|case| violation(&rebuilt(grader, case)?)));
    let violations: Vec<Message> = violations
        .into_iter()
        .filter_map(Result::transpose)
        .collect::<Result<_>>()?;
    let count = cases.len() + large.len();
    let has_rules = grader.problem.schema().is_some() || grader.problem.validator.is_some();
    Ok(match violations.len() {
        0 if has_rules => ChecklistItem::passed(msg!(all_legal, count)),
        0 => ChecklistItem::passed(msg!(legality_unknown, count)),
        illegal => ChecklistItem::failed(msg!(
            illegal_cases,
            count = illegal,
            cases = first_few(violations, "\n")
        )),
    })
}

fn agreement(
    grader: &Grader,
    path: &Path,
    cases: &[Case],
    large: &[LargeCase],
    settings: RunSettings,
) -> Result<ChecklistItem> {
    let reference = grader.reference.build(path)?;
    let name = reference.source.name.clone();
    let graded = grade_large(
        grader,
        grader.grade_built(Runner::new(reference), cases, settings),
        large,
        settings,
    );
    if !matches!(graded.verdict, Verdict::Accepted | Verdict::WrongAnswer) {
        let cause = graded.message.clone().unwrap_or_default();
        let cause = match graded.failed_cases().next() {
            Some(case) => msg!(reference_failed_on, name, cause, case = case.name),
            None => msg!(reference_failed, name, cause),
        };
        return Err(Error::judge(cause, msg!(mend_reference_or_case)));
    }
    let describe = |case: &CaseResult| match (&case.expected, &case.actual) {
        (Some(expected), Some(actual)) => {
            msg!(
                case_expects,
                case = case.name,
                expected = expected.brief(),
                actual = actual.brief()
            )
        }
        _ => msg!(
            case_ends_in,
            case = case.name,
            verdict = case.verdict.code()
        ),
    };
    let stale: Vec<Message> = graded.failed_cases().map(describe).collect();
    Ok(match stale.len() {
        0 => ChecklistItem::passed(msg!(reference_agrees, name)),
        wrong => ChecklistItem::failed(msg!(
            reference_disagrees,
            name,
            count = wrong,
            cases = first_few(stale, "\n")
        )),
    })
}

fn first_few(items: Vec<Message>, separator: &str) -> Message {
    let more = (items.len() > MAX_NAMED).then(|| "…".into());
    Message::join(items.into_iter().take(MAX_NAMED).chain(more), separator)
}
