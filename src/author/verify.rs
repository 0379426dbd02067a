//! Proves a problem sound: its cases are legal, its references agree, its mistakes are caught.

use std::path::Path;

use super::record;
use crate::model::error::{Error, Result};
use crate::model::results::CaseResult;
use crate::model::text::{self, count};
use crate::model::verdict::Verdict;
use crate::problem::cases::Case;
use crate::runner::{Exam, Pace, in_parallel};

const MAX_NAMED: usize = 5;

/// One thing that was checked. The inner `Err` is a fault, the outer a check that could not be made.
pub type Finding = Result<Result<String, String>>;

pub fn verify(exam: &Exam, cases: &[Case], pace: Pace) -> Vec<Finding> {
    let problem = exam.problem;
    let mut findings = vec![legality(exam, cases, pace)];
    findings.extend(problem.references.iter().map(|path| agreement(exam, path, cases, pace)));
    findings.extend(problem.mistakes.iter().zip(record::grade_all(exam, cases, pace)).map(|(mistake, result)| {
        let result = result?;
        let caught: Vec<&str> = result.failed_cases().map(|case| &*case.name).collect();
        Ok(match caught.len() {
            0 => Err(format!(
                "mistake {} is caught by no case. Find one: judge stress {} --problem {} --save",
                mistake.id(),
                text::shell_word(&text::path(&mistake.file)),
                text::shell_word(&problem.id)
            )),
            cases => Ok(format!(
                "mistake {} is caught by {}: {}",
                mistake.id(),
                count(cases, "case"),
                first_few(&caught, ", ")
            )),
        })
    }));
    findings
}

fn legality(exam: &Exam, cases: &[Case], pace: Pace) -> Finding {
    let objections = in_parallel(cases, pace.jobs, |case| {
        Ok(exam.objection(&case.input)?.map(|why| format!("case `{}`: {why}", case.name)))
    });
    let objections: Vec<String> = objections.into_iter().filter_map(Result::transpose).collect::<Result<_>>()?;
    let all = count(cases.len(), "case");
    let has_rules = exam.problem.signature.is_some() || exam.problem.validator.is_some();
    Ok(match objections.len() {
        0 if has_rules => Ok(format!("{all}, all legal")),
        0 => Ok(format!("{all}, and no `validator` to say whether they are legal")),
        illegal => Err(format!(
            "{}; mend or remove the written ones, and run `judge gen` for the rest:\n{}",
            count(illegal, "illegal case"),
            first_few(&objections, "\n")
        )),
    })
}

fn agreement(exam: &Exam, path: &Path, cases: &[Case], pace: Pace) -> Finding {
    let reference = exam.build_reference(path)?;
    let name = reference.source.name.clone();
    let result = exam.grade_program(reference, cases, pace).result;
    if !matches!(result.verdict, Verdict::Accepted | Verdict::WrongAnswer) {
        let case = result.failed_cases().next().map_or(String::new(), |case| format!(" on case `{}`", case.name));
        return Err(Error::judge(
            format!("the reference {name} failed{case}: {}", result.message.unwrap_or_default()),
            "Mend the reference, or the case.",
        ));
    }
    let describe = |case: &CaseResult| match (&case.expected, &case.actual) {
        (Some(expected), Some(actual)) => {
            format!("case `{}` expects {}, and it answers {}", case.name, expected.brief(), actual.brief())
        }
        _ => format!("case `{}` ends in {}", case.name, case.verdict.code()),
    };
    let stale: Vec<String> = result.failed_cases().map(describe).collect();
    Ok(match stale.len() {
        0 => Ok(format!("{name} agrees with every answer")),
        wrong => Err(format!(
            "{name} disagrees with {}; mend one side, then run `judge gen`:\n{}",
            count(wrong, "answer"),
            first_few(&stale, "\n")
        )),
    })
}

fn first_few<S: AsRef<str>>(items: &[S], separator: &str) -> String {
    let more = (items.len() > MAX_NAMED).then_some("…");
    items.iter().take(MAX_NAMED).map(AsRef::as_ref).chain(more).collect::<Vec<_>>().join(separator)
}
