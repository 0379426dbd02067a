//! The whole report, arranged for the templates. Pages refer to each other by number, never by a name.

use std::collections::BTreeMap;

use serde::Serialize;

use super::file::FilePage;
use crate::messages::Locale;
use crate::model::results::{FileResult, Protection, Report};
use crate::model::verdict::Verdict;
use crate::report::standings::Standings;
use crate::report::summary::{self, name};

/// With more problems than this, and fewer members, the problems go down the side of the table.
const COMFORTABLE_COLUMNS: usize = 14;

#[derive(Serialize)]
pub struct Overview {
    outcome: String,
    sandbox: Protection,
    solved: usize,
    members: Vec<MemberOrProblem>,
    problems: Vec<MemberOrProblem>,
    turned: bool,
    files: Vec<FilePage>,
    outdone_heading: String,
    warnings_heading: String,
    warnings: Vec<String>,
    ungraded: Option<UngradedPage>,
}

/// A member or a problem: a line of the table, and a page.
#[derive(Serialize)]
struct MemberOrProblem {
    id: String,
    name: String,
    /// A problem's id, where its name is a title.
    key: Option<String>,
    solved: usize,
    /// The number of the best file for each group of the other kind.
    best: Vec<Option<usize>>,
    files: Vec<usize>,
}

#[derive(Serialize)]
struct UngradedPage {
    heading: String,
    reasons: Vec<(String, Vec<String>)>,
    wanted_heading: String,
    wanted: Vec<(String, String)>,
}

impl Overview {
    pub fn of(report: &Report, locale: Locale) -> Self {
        let (standings, results) = (Standings::of(report), &report.results);
        let (members, problems) = (numbered(standings.best.keys()), numbered(&standings.problems));
        let place = |result: &FileResult| (members[result.owner()], problems[&*result.problem]);
        let mut rows: Vec<_> =
            members.iter().map(|(key, row)| MemberOrProblem::new("member", *row, key, problems.len())).collect();
        let mut columns: Vec<_> =
            problems.iter().map(|(key, column)| MemberOrProblem::new("problem", *column, key, members.len())).collect();
        let mut files = Vec::new();
        for (number, result) in results.iter().enumerate() {
            let (row, column) = place(result);
            rows[row].add(number, result, standings.is_best(result).then_some(column));
            columns[column].add(number, result, standings.is_best(result).then_some(row));
            columns[column].entitle(result);
            files.push(FilePage::of(number, result, (row, column), standings.counts(result), report.sandbox, locale));
        }
        for row in &mut rows {
            row.files.sort_by_key(|&number| place(&results[number]));
        }
        for column in &mut columns {
            column.files.sort_by_key(|&number| files[number].rank());
        }
        Self {
            outcome: summary::outcome(report).render(locale),
            sandbox: report.sandbox,
            solved: standings.attempts().filter(|best| best.verdict == Verdict::Accepted).count(),
            turned: columns.len() > COMFORTABLE_COLUMNS.max(rows.len()),
            members: rows,
            problems: columns,
            files,
            outdone_heading: summary::outdone_heading().render(locale),
            warnings_heading: summary::warnings_heading().render(locale),
            warnings: summary::warnings(report).iter().map(|warning| warning.render(locale)).collect(),
            ungraded: (!report.ungraded.is_empty()).then(|| UngradedPage::of(report, locale)),
        }
    }
}

fn numbered<'a>(keys: impl IntoIterator<Item = &'a &'a str>) -> BTreeMap<&'a str, usize> {
    keys.into_iter().copied().zip(0..).collect()
}

impl MemberOrProblem {
    fn new(kind: &str, number: usize, key: &str, others: usize) -> Self {
        let id = format!("{kind}-{number}");
        Self { id, name: name(key), key: None, solved: 0, best: vec![None; others], files: Vec::new() }
    }

    fn add(&mut self, number: usize, result: &FileResult, best_for: Option<usize>) {
        self.files.push(number);
        if let Some(other) = best_for {
            self.best[other] = Some(number);
            self.solved += usize::from(result.verdict == Verdict::Accepted);
        }
    }

    fn entitle(&mut self, result: &FileResult) {
        if !result.title.is_empty() {
            (self.name, self.key) = (name(&result.title), Some(name(&result.problem)));
        }
    }
}

impl UngradedPage {
    fn of(report: &Report, locale: Locale) -> Self {
        let reason =
            |reason: summary::Reason| (reason.heading().render(locale), reason.paths.into_iter().map(name).collect());
        Self {
            heading: summary::ungraded(report).render(locale),
            reasons: summary::reasons(report, locale).into_iter().map(reason).collect(),
            wanted_heading: summary::wanted_heading().render(locale),
            wanted: report
                .wanted()
                .iter()
                .map(|wanted| (name(wanted.problem), summary::demand(wanted).render(locale)))
                .collect(),
        }
    }
}
