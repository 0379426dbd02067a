//! JUnit XML: a suite for each member, and a test for each file.

use std::collections::BTreeMap;
use std::time::Duration;

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::defuse::{Escape, defused};
use super::terminal;
use super::wording::{self, name};
use crate::messages::Locale;
use crate::model::results::{FileResult, Report, Ungraded};
use crate::model::verdict::Verdict;

/// The whole document. Ungraded files are skipped tests, in a last suite of their own.
pub fn render(report: &Report, locale: Locale) -> String {
    let mut suites: BTreeMap<&str, TestSuite> = BTreeMap::new();
    for result in &report.results {
        let suite = suites
            .entry(result.owner())
            .or_insert_with(|| TestSuite::new(name(result.owner())));
        suite.add_test_case(graded(report, result, locale));
    }
    let mut junit = quick_junit::Report::new("judge");
    junit.add_test_suites(suites.into_values());
    if !report.ungraded.is_empty() {
        let mut suite = TestSuite::new("ungraded");
        suite.add_test_cases(report.ungraded.iter().map(|file| skipped(file, locale)));
        junit.add_test_suite(suite);
    }
    let xml = junit.to_string().expect("writing to memory cannot fail");
    defused(&xml, Escape::Entity)
}

fn graded(report: &Report, result: &FileResult, locale: Locale) -> TestCase {
    let text_report = || terminal::plain(result, report.sandbox, locale);
    let failed = |kind| {
        let mut status = TestCaseStatus::non_success(kind);
        status.set_type(result.verdict.code());
        status.set_message(wording::verdict(result).render(locale));
        status.set_description(text_report());
        status
    };
    let status = match result.verdict {
        Verdict::Accepted => TestCaseStatus::success(),
        Verdict::JudgeError => failed(NonSuccessKind::Error),
        _ => failed(NonSuccessKind::Failure),
    };
    let mut test = TestCase::new(name(&result.path), status);
    test.set_classname(name(&result.problem));
    if let Some(strength) = result.strength {
        test.add_property(("strength", strength.code()));
    }
    // A passing test has no description, so the notes on a pass go into its output.
    if result.verdict == Verdict::Accepted && !wording::notes(result).is_empty() {
        test.set_system_out(text_report());
    }
    let cpu_ms: f64 = result.cases.iter().map(|case| case.cpu_ms).sum();
    test.set_time(Duration::try_from_secs_f64(cpu_ms / 1000.0).unwrap_or_default());
    test
}

fn skipped(file: &Ungraded, locale: Locale) -> TestCase {
    let mut status = TestCaseStatus::skipped();
    status.set_message(name(&file.reason.render(locale)));
    let mut test = TestCase::new(name(&file.path), status);
    test.set_classname("ungraded");
    test
}
