//! An explanation's finding and boards.

use super::boards::{self, Panel};
use super::page::{FAINT, PLAIN, Page};
use crate::model::explanation::{Explanation, Finding, FramePair};
use crate::model::text;
use crate::report::wording;

/// How many cells of the reference's frames a report draws. `judge show` replays them all.
const CELL_BUDGET: usize = 1800;
const MAX_FRAMES: usize = 12;

pub fn draw(page: &mut Page, explanation: &Explanation) {
    if let Some(finding) = wording::finding(explanation) {
        page.prose(finding);
    }
    frames(page, explanation);
    if let Some(remark) = wording::counts(explanation).or(wording::untouched(explanation).map(String::from)) {
        page.prose(remark);
    }
    if !explanation.lines.is_empty() {
        page.line(PLAIN, wording::lines_heading(explanation));
        explanation.lines.iter().for_each(|line| page.source_line(line));
    }
    if !explanation.mistakes.is_empty() {
        page.gap();
        page.prose(wording::mistakes_heading(explanation));
        for (id, hint) in explanation.mistakes.iter().zip(&explanation.hints) {
            page.wrapped(PLAIN, "  ", format!("{id}: {hint}").trim_end_matches([':', ' ']));
        }
    }
}

/// Every frame of the reference.
pub fn replay(page: &mut Page, explanation: &Explanation) {
    let start = explanation.board(&explanation.start_board).map(|board| Panel::new("start", board));
    boards::draw(page, &start.into_iter().chain(panels(explanation, &explanation.frames)).collect::<Vec<_>>(), &[]);
}

fn frames(page: &mut Page, explanation: &Explanation) {
    let Some(start) = explanation.board(&explanation.start_board) else { return };
    let [expected, actual] =
        [&explanation.expected_board, &explanation.actual_board].map(|lines| explanation.board(lines));
    if let (Finding::NeverStops, Some(actual)) = (explanation.finding, &actual) {
        return boards::draw(page, &[Panel::new("start", start), Panel::new("yours", actual.clone())], &[]);
    }
    let most = (CELL_BUDGET / start.cells().count().max(1)).clamp(1, MAX_FRAMES);
    let pair = expected.zip(actual).map(|(expected, actual)| Panel::pair(expected, actual));
    let before = &explanation.frames[..explanation.frame_of_finding().unwrap_or(explanation.frames.len())];
    // The frames next to a difference say most; with none to show, the first ones.
    let shown = match pair {
        Some(_) => &before[before.len().saturating_sub(most.div_ceil(2))..],
        None => &before[..before.len().min(most)],
    };
    let context: Vec<Panel> = [Panel::new("start", start)].into_iter().chain(panels(explanation, shown)).collect();
    boards::draw(page, &context, pair.as_ref().map_or(&[], |pair| pair));
    if shown.len() < before.len() {
        let which = if pair.is_some() { "earlier frame" } else { "later frame" };
        page.line(FAINT, format!("{} not shown.", text::count(before.len() - shown.len(), which)));
        page.gap();
    }
}

fn panels<'a>(explanation: &'a Explanation, frames: &'a [FramePair]) -> impl Iterator<Item = Panel> + 'a {
    frames.iter().filter_map(|frame| {
        let title = format!(
            "{} {}{}",
            frame.round,
            text::clip(&text::safe_line(&frame.stage), 20),
            if frame.agrees() { " ✓" } else { "" }
        );
        Some(Panel::new(title, explanation.board(&frame.expected)?))
    })
}
