//! A table, before a format draws it.

use anstyle::Style;

use super::badge::Badge;
use super::summary;
use crate::messages::{Locale, msg};
use crate::model::results::{FileResult, Report};
use crate::model::verdict::Verdict;
use crate::study::standings::Standings;

/// Its first row and first column are names.
pub struct Grid(pub Vec<Vec<Cell>>);

#[derive(Clone, Default)]
pub struct Cell {
    /// Empty where there is no attempt.
    pub text: String,
    /// Only for the judge's own words.
    pub style: Option<Style>,
}

impl Cell {
    pub fn plain(text: impl AsRef<str>) -> Self {
        Self {
            text: summary::name(text.as_ref()),
            style: None,
        }
    }
}

impl Grid {
    /// Each member's best attempts. With `scores`, a failure says how many cases it passed.
    pub fn of(report: &Report, scores: bool, locale: Locale) -> Self {
        let standings = Standings::of(report);
        let attempt = |member: &str, problem: &str| {
            let result = standings.attempt(member, problem)?;
            let score = summary::fraction(result)
                .filter(|_| scores)
                .map(|score| format!(" {score}"));
            let badge = Badge::of(result);
            let text = format!(
                "{} {}{}",
                badge.mark,
                badge.code.render(locale),
                score.unwrap_or_default()
            );
            Some(Cell {
                text,
                style: Some(badge.style),
            })
        };
        let names = [String::new(), msg!(column_solved).render(locale)];
        let header = names
            .iter()
            .chain(standings.problems.values())
            .map(Cell::plain)
            .collect();
        let rows = standings.best.keys().map(|member| {
            let solved = format!("{}/{}", standings.solved(member), standings.problems.len());
            let attempts = standings
                .problems
                .keys()
                .map(|problem| attempt(member, problem).unwrap_or_default());
            [Cell::plain(member), Cell::plain(solved)]
                .into_iter()
                .chain(attempts)
                .collect()
        });
        Self([header].into_iter().chain(rows).collect())
    }

    /// Only each member's counts, for a group whose attempts would fill pages.
    pub fn totals(report: &Report, locale: Locale) -> Self {
        let standings = Standings::of(report);
        let has_examples_only = report.results.iter().any(FileResult::passed_only_examples);
        let mut header = vec!["".into(), msg!(column_solved)];
        header.extend(has_examples_only.then(|| msg!(column_examples_only)));
        header.extend([msg!(column_failing), msg!(column_ungraded)]);
        let mut rows = vec![
            header
                .iter()
                .map(|words| Cell::plain(words.render(locale)))
                .collect(),
        ];
        for member in standings.best.keys() {
            let mut row = vec![
                member.to_string(),
                format!("{}/{}", standings.solved(member), standings.problems.len()),
            ];
            row.extend(has_examples_only.then(|| {
                standings
                    .count(member, FileResult::passed_only_examples)
                    .to_string()
            }));
            row.push(
                standings
                    .count(member, |result| result.verdict != Verdict::Accepted)
                    .to_string(),
            );
            row.push(report.ungraded_of(member).count().to_string());
            rows.push(row.into_iter().map(Cell::plain).collect());
        }
        Self(rows)
    }

    pub fn columns(&self) -> usize {
        self.0[0].len()
    }

    pub fn transposed(&self) -> Self {
        Self(
            (0..self.columns())
                .map(|column| self.0.iter().map(|row| row[column].clone()).collect())
                .collect(),
        )
    }
}
