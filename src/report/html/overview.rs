//! The pages about the whole report, arranged for the templates.

use serde::Serialize;

use super::groups::{Link, Listed};
use super::{Site, page_id};
use crate::messages::Locale;
use crate::model::results::{FileResult, Report};
use crate::report::badge::Badge;
use crate::report::causes::{Cause, causes, gist};
use crate::report::summary::{self, name};
use crate::report::wording;

/// With more problems than this, and fewer members, the problems go down the side of the table.
const COMFORTABLE_COLUMNS: usize = 14;

#[derive(Serialize)]
pub struct Overview {
    outcome: String,
    solved: usize,
    members: Vec<Line>,
    problems: Vec<Line>,
    turned: bool,
    /// The best attempts, a row at a time.
    attempts: Vec<Vec<Option<Attempt>>>,
    strength_notes: Vec<String>,
    failing: usize,
    counted: Vec<CauseView>,
    outdone: Vec<CauseView>,
    outdone_heading: String,
    warnings_heading: String,
    warnings: Vec<String>,
    ungraded: Option<UngradedPage>,
}

/// A member or a problem, as a row or a column.
#[derive(Serialize)]
struct Line {
    link: Link,
    solved: usize,
    /// Of a member's files.
    ungraded: usize,
}

#[derive(Serialize)]
struct Attempt {
    id: String,
    class: &'static str,
    mark: char,
    code: String,
    detail: String,
}

#[derive(Serialize)]
struct CauseView {
    file: Listed,
    gist: String,
    likeness: Option<String>,
    others: Vec<Link>,
}

#[derive(Serialize)]
pub struct UngradedPage {
    heading: String,
    reasons: Vec<(String, Vec<String>)>,
    wanted_heading: String,
    wanted: Vec<(String, String)>,
}

impl Overview {
    pub fn of(site: &Site) -> Self {
        let Site {
            report,
            standings,
            locale,
            ..
        } = site;
        let (members, problems) = (
            Vec::from_iter(standings.best.keys()),
            Vec::from_iter(standings.problems.keys()),
        );
        let turned = problems.len() > COMFORTABLE_COLUMNS.max(members.len());
        let (rows, columns) = if turned {
            (&problems, &members)
        } else {
            (&members, &problems)
        };
        let attempt = |row: &str, column: &str| {
            let result = if turned {
                standings.attempt(column, row)
            } else {
                standings.attempt(row, column)
            }?;
            let time =
                || wording::score(result).map(|_| format!("{} ms", result.slowest_ms().ceil()));
            let detail = summary::fraction(result).or_else(time).unwrap_or_default();
            let Badge {
                class, mark, code, ..
            } = Badge::of(result);
            Some(Attempt {
                id: page_id("file", &result.path),
                class,
                mark,
                code: code.render(*locale),
                detail,
            })
        };
        let member = |member: &&&str| {
            let (solved, ungraded) = (standings.solved(member), report.ungraded_of(member).count());
            Line {
                link: site.member(member),
                solved,
                ungraded,
            }
        };
        let problem = |id: &&&str| Line {
            link: site.problem(id),
            solved: standings.solvers(id),
            ungraded: 0,
        };
        let cause = |cause: Cause| CauseView {
            file: site.listed(cause.first),
            gist: gist(cause.first, *locale),
            likeness: cause.likeness().map(|words| words.render(*locale)),
            others: cause
                .others
                .iter()
                .map(|it| Link {
                    id: page_id("file", &it.path),
                    name: name(&it.path),
                })
                .collect(),
        };
        let grouped = |failures: &[&FileResult]| causes(failures).into_iter().map(cause).collect();
        let (counted, outdone) = report.failures();
        Self {
            outcome: summary::outcome(report).render(*locale),
            solved: members.iter().map(|member| standings.solved(member)).sum(),
            members: members.iter().map(member).collect(),
            problems: problems.iter().map(problem).collect(),
            turned,
            attempts: rows
                .iter()
                .map(|row| columns.iter().map(|column| attempt(row, column)).collect())
                .collect(),
            strength_notes: summary::strength_notes(report)
                .iter()
                .map(|note| note.render(*locale))
                .collect(),
            failing: counted.len(),
            counted: grouped(&counted),
            outdone: grouped(&outdone),
            outdone_heading: summary::outdone_heading().render(*locale),
            warnings_heading: summary::warnings_heading().render(*locale),
            warnings: summary::warnings(report)
                .iter()
                .map(|warning| warning.render(*locale))
                .collect(),
            ungraded: (!report.ungraded.is_empty()).then(|| UngradedPage::of(report, *locale)),
        }
    }
}

impl UngradedPage {
    pub fn of(report: &Report, locale: Locale) -> Self {
        let reason = |reason: summary::Reason| {
            (
                reason.heading().render(locale),
                reason.paths.into_iter().map(name).collect(),
            )
        };
        Self {
            heading: summary::ungraded(report).render(locale),
            reasons: summary::reasons(report, locale)
                .into_iter()
                .map(reason)
                .collect(),
            wanted_heading: summary::wanted_heading().render(locale),
            wanted: report
                .wanted()
                .iter()
                .map(|wanted| (name(wanted.problem), summary::demand(wanted).render(locale)))
                .collect(),
        }
    }
}
