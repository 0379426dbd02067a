//! A member's page and a problem's, arranged for the templates.

use std::cmp::Reverse;

use serde::Serialize;

use super::{Site, page_id};
use crate::messages::Message;
use crate::model::results::{FileResult, Ungraded};
use crate::model::verdict::Verdict;
use crate::report::badge::Badge;
use crate::report::summary::{self, name};
use crate::report::{week, wording};

#[derive(Serialize)]
pub struct Link {
    pub id: String,
    pub name: String,
}

/// A file as a list shows it.
#[derive(Serialize)]
pub struct Listed {
    id: String,
    path: String,
    member: Link,
    problem: Link,
    language: String,
    verdict: Verdict,
    class: &'static str,
    mark: char,
    code: String,
    title: String,
    counts: bool,
    score: Option<String>,
    fraction: Option<String>,
    /// Its slowest case's milliseconds and its most MiB, if it ran.
    usage: Option<(u64, u64)>,
}

#[derive(Serialize)]
pub struct MemberPage {
    name: String,
    solved: usize,
    problems: usize,
    /// Each week in which something is owed, and what.
    owed: Vec<(Link, String)>,
    files: Vec<Listed>,
    /// Each path, and why.
    ungraded: Vec<(String, String)>,
}

#[derive(Serialize)]
pub struct ProblemPage {
    name: String,
    key: String,
    url: Option<String>,
    solved: usize,
    members: usize,
    files: Vec<Listed>,
    /// The id of the element that has its files' code, if the report has any.
    sources: Option<String>,
}

impl Site<'_> {
    pub fn member(&self, member: &str) -> Link {
        Link {
            id: page_id("member", member),
            name: name(member),
        }
    }

    pub fn problem(&self, id: &str) -> Link {
        Link {
            id: page_id("problem", id),
            name: name(&self.standings.problems[id]),
        }
    }

    pub fn week(&self, week: &week::WeekTable) -> Link {
        Link {
            id: page_id("week", week.week),
            name: week.name().render(self.locale),
        }
    }

    pub fn listed(&self, result: &FileResult) -> Listed {
        let badge = Badge::of(result);
        Listed {
            id: page_id("file", &result.path),
            path: name(&result.path),
            member: self.member(result.owner()),
            problem: self.problem(&result.problem),
            language: name(&result.language),
            verdict: result.verdict,
            class: badge.class,
            mark: badge.mark,
            code: badge.code.render(self.locale),
            title: badge.title.render(self.locale),
            counts: self.standings.counts(result),
            usage: wording::score(result)
                .is_some()
                .then(|| (result.slowest_ms().ceil() as u64, result.peak_mib())),
            score: wording::score_beside_title(result).map(|score| score.render(self.locale)),
            fraction: summary::fraction(result),
        }
    }

    pub fn sources_of(&self, result: &FileResult) -> Option<String> {
        self.report
            .sources
            .contains_key(&result.path)
            .then(|| page_id("sources", &result.problem))
    }
}

impl MemberPage {
    pub fn of(site: &Site, member: &str) -> Self {
        let mut files: Vec<&FileResult> = site
            .report
            .results
            .iter()
            .filter(|it| it.owner() == member)
            .collect();
        files.sort_by_key(|it| {
            (
                it.verdict == Verdict::Accepted || !site.standings.counts(it),
                &it.problem,
            )
        });
        let owed = |table: &week::WeekTable| {
            let row = table.rows().find(|row| row.member == member)?;
            let owed = Some(table.owed_by(&row)).filter(|owed| !owed.is_empty())?;
            Some((
                site.week(table),
                Message::join(owed, " / ").render(site.locale),
            ))
        };
        let reason = |file: &Ungraded| (name(&file.path), file.reason.render(site.locale));
        Self {
            name: name(member),
            solved: site.standings.solved(member),
            problems: site.standings.problems.len(),
            owed: site.weeks.iter().rev().filter_map(owed).collect(),
            files: files
                .into_iter()
                .map(|result| site.listed(result))
                .collect(),
            ungraded: site.report.ungraded_of(member).map(reason).collect(),
        }
    }
}

impl ProblemPage {
    /// Accepted files come first, the fastest leading, and then those that came closest.
    pub fn of(site: &Site, id: &str, files: &[&FileResult]) -> Self {
        let mut files = files.to_vec();
        files.sort_by_key(|it| {
            (
                it.verdict != Verdict::Accepted,
                Reverse(it.passed),
                it.slowest_ms().ceil() as u64,
            )
        });
        let mut set = site.weeks.iter().flat_map(|table| {
            table
                .problems
                .iter()
                .map(|it| (table.judged.get(&*it.id), it))
        });
        Self {
            name: site.problem(id).name,
            key: name(id),
            url: set
                .find(|(judged, _)| *judged == Some(&id))
                .and_then(|(_, problem)| week::link(problem)),
            solved: site.standings.solvers(id),
            members: site.standings.best.len(),
            sources: files.iter().find_map(|result| site.sources_of(result)),
            files: files
                .into_iter()
                .map(|result| site.listed(result))
                .collect(),
        }
    }
}
