//! Tables of a group's results, before a format draws them.

use super::badge::{Badge, Tone};
use super::wording;
use crate::messages::{Locale, Message, msg};
use crate::model::results::{FileResult, Report};
use crate::model::verdict::Verdict;
use crate::study::standings::Standings;

/// A table whose first row and first column are headings. All rows have the same length.
pub struct Grid {
    pub rows: Vec<Vec<GridCell>>,
}

/// One line of text in a [`Grid`]. The default is the blank of a problem that a member has not tried.
#[derive(Clone, Default)]
pub struct GridCell {
    pub text: String,
    pub tone: Tone,
}

/// Whether a failure's cell says how many cases passed: `✗ WA 31/96`, or the narrower `✗ WA`.
#[derive(Clone, Copy, PartialEq)]
pub enum Scores {
    Shown,
    Hidden,
}

impl GridCell {
    /// A cell without colour, such as a name or a count.
    pub fn plain(words: impl Into<Message>, locale: Locale) -> Self {
        Self {
            text: wording::name(&words.into().render(locale)),
            tone: Tone::Neutral,
        }
    }

    fn of_attempt(result: &FileResult, scores: Scores, locale: Locale) -> Self {
        let badge = Badge::of(result);
        let mut text = format!("{} {}", badge.mark, badge.code.render(locale));
        if scores == Scores::Shown
            && let Some(fraction) = wording::fraction(result)
        {
            text = format!("{text} {fraction}");
        }
        let tone = badge.tone;
        Self { text, tone }
    }
}

impl Grid {
    /// A row for each member and a column for each problem, with the member's best attempt in each cell.
    pub fn of_attempts(report: &Report, scores: Scores, locale: Locale) -> Self {
        let standings = Standings::of(report);
        let mut grid = Self::of_solved(&standings, locale);
        for (problem, title) in &standings.problems {
            let heading = GridCell::plain(title, locale);
            grid.add_column(&standings, heading, |member| {
                match standings.attempt(member, problem) {
                    Some(result) => GridCell::of_attempt(result, scores, locale),
                    None => GridCell::default(),
                }
            });
        }
        grid
    }

    /// Only each member's counts, for a group whose attempts would fill pages.
    pub fn of_totals(report: &Report, locale: Locale) -> Self {
        let standings = Standings::of(report);
        let mut grid = Self::of_solved(&standings, locale);
        let mut add_counts = |heading: Message, count: &dyn Fn(&str) -> usize| {
            grid.add_column(&standings, GridCell::plain(heading, locale), |member| {
                GridCell::plain(count(member).to_string(), locale)
            });
        };
        if report.results.iter().any(FileResult::passed_only_examples) {
            add_counts(msg!(column_examples_only), &|member| {
                standings.count(member, FileResult::passed_only_examples)
            });
        }
        add_counts(msg!(column_failing), &|member| {
            standings.count(member, |result| result.verdict != Verdict::Accepted)
        });
        add_counts(msg!(column_ungraded), &|member| {
            report.ungraded_of(member).count()
        });
        grid
    }

    /// The two columns that both tables start with: each member's name, and how many problems they solved.
    fn of_solved(standings: &Standings, locale: Locale) -> Self {
        let heading = GridCell::plain(msg!(column_solved), locale);
        let mut rows = vec![vec![GridCell::default(), heading]];
        for &member in standings.best.keys() {
            let solved = format!("{}/{}", standings.solved(member), standings.problems.len());
            let solved = GridCell::plain(solved, locale);
            rows.push(vec![GridCell::plain(member, locale), solved]);
        }
        Self { rows }
    }

    fn add_column(
        &mut self,
        standings: &Standings,
        heading: GridCell,
        cell_of_member: impl Fn(&str) -> GridCell,
    ) {
        self.rows[0].push(heading);
        for (row, member) in self.rows[1..].iter_mut().zip(standings.best.keys()) {
            row.push(cell_of_member(member));
        }
    }

    /// The number of columns, counting the headings down the side.
    pub fn columns(&self) -> usize {
        self.rows[0].len()
    }

    /// The same table with rows and columns swapped.
    pub fn transposed(&self) -> Self {
        let mut rows = Vec::new();
        for column in 0..self.columns() {
            rows.push(self.rows.iter().map(|row| row[column].clone()).collect());
        }
        Self { rows }
    }
}
