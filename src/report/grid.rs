//! The table of best attempts, before a format draws it.

use super::standings::Standings;
use super::summary;
use crate::messages::{Locale, msg};
use crate::model::results::Report;
use crate::model::verdict::Verdict;

/// Its first row and first column are names.
pub struct Grid(pub Vec<Vec<Cell>>);

#[derive(Clone, Default)]
pub struct Cell {
    /// Empty where there is no attempt.
    pub text: String,
    pub verdict: Option<Verdict>,
}

impl Grid {
    /// A row for each member. With `scores`, a failure says how many cases it passed.
    pub fn of(report: &Report, scores: bool, locale: Locale) -> Self {
        let standings = Standings::of(report);
        let label = |text: &str| Cell { text: summary::name(text), verdict: None };
        let attempt = |member: &str, problem: &str| {
            let result = standings.attempt(member, problem)?;
            let score = summary::fraction(result).filter(|_| scores).map(|score| format!(" {score}"));
            let text = format!("{} {}{}", result.verdict.mark(), result.verdict.code(), score.unwrap_or_default());
            Some(Cell { text, verdict: Some(result.verdict) })
        };
        let solved = msg!(column_solved).render(locale);
        let header = ["", &solved].into_iter().chain(standings.problems.iter().copied()).map(label).collect();
        let rows = standings.best.keys().map(|member| {
            let solved = format!("{}/{}", standings.solved(member), standings.problems.len());
            let attempts = standings.problems.iter().map(|problem| attempt(member, problem).unwrap_or_default());
            [label(member), label(&solved)].into_iter().chain(attempts).collect()
        });
        Self([header].into_iter().chain(rows).collect())
    }

    pub fn columns(&self) -> usize {
        self.0[0].len()
    }

    pub fn transposed(&self) -> Self {
        Self((0..self.columns()).map(|column| self.0.iter().map(|row| row[column].clone()).collect()).collect())
    }
}
