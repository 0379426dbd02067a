//! An explanation's finding and boards.

use super::boards::{self, Panel};
use super::page::{FAINT, PLAIN, Page};
use crate::messages::{Locale, msg};
use crate::model::board::Board;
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
    if let Some(remark) = wording::counts(explanation).or(wording::untouched(explanation)) {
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
            page.wrapped(PLAIN, "  ", format!("{id}: {}", hint.render(page.locale)).trim_end_matches([':', ' ']));
        }
    }
}

/// Every frame of the reference.
pub fn replay(page: &mut Page, explanation: &Explanation) {
    let locale = page.locale;
    let start = explanation.start_board.clone().map(|board| start_panel(locale, board));
    boards::draw(page, &start.into_iter().chain(panels(&explanation.frames, locale)).collect::<Vec<_>>(), &[]);
}

fn frames(page: &mut Page, explanation: &Explanation) {
    let Some(start) = explanation.start_board.clone() else { return };
    let locale = page.locale;
    let [expected, actual] = [&explanation.expected_board, &explanation.actual_board].map(Option::clone);
    if let (Finding::NeverStops, Some(actual)) = (explanation.finding, &actual) {
        return boards::draw(
            page,
            &[start_panel(locale, start), Panel::new(msg!(board_yours).render(locale), actual.clone())],
            &[],
        );
    }
    let most = (CELL_BUDGET / start.cells().count().max(1)).clamp(1, MAX_FRAMES);
    let pair = expected.zip(actual).map(|(expected, actual)| Panel::pair(expected, actual, locale));
    let before = &explanation.frames[..explanation.frame_of_finding().unwrap_or(explanation.frames.len())];
    // The frames next to a difference say most; with none to show, the first ones.
    let shown = match pair {
        Some(_) => &before[before.len().saturating_sub(most.div_ceil(2))..],
        None => &before[..before.len().min(most)],
    };
    let context: Vec<Panel> = [start_panel(locale, start)].into_iter().chain(panels(shown, locale)).collect();
    boards::draw(page, &context, pair.as_ref().map_or(&[], |pair| pair));
    if shown.len() < before.len() {
        let count = before.len() - shown.len();
        page.line(FAINT, if pair.is_some() { msg!(earlier_frames, count) } else { msg!(later_frames, count) });
        page.gap();
    }
}

fn start_panel(locale: Locale, board: Board) -> Panel {
    Panel::new(msg!(board_start).render(locale), board)
}

fn panels(frames: &[FramePair], locale: Locale) -> impl Iterator<Item = Panel> {
    frames.iter().filter_map(move |frame| {
        let stage = text::clip(&text::safe_line(&frame.stage.render(locale)), 20);
        let title =
            msg!(frame_title, stage, round = frame.round).render(locale) + if frame.agrees() { " ✓" } else { "" };
        Some(Panel::new(title, frame.expected.clone()?))
    })
}
