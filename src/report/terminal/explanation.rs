//! An explanation's finding and boards.

use super::boards::{self, Panel};
use super::page::{FAINT, PLAIN, Page};
use crate::messages::{Locale, Message, msg};
use crate::model::board::Board;
use crate::model::explanation::{Basis, Explanation, Finding, FramePair};
use crate::report::findings;

/// How many cells of the reference's frames a report draws. `judge show` replays them all.
const CELL_BUDGET: usize = 1800;
const MAX_FRAMES: usize = 12;
/// Of each side, where nothing is claimed.
const MAX_UNCOMPARED: usize = 6;

pub fn draw(page: &mut Page, explanation: &Explanation) {
    if let Some(finding) = findings::finding(explanation) {
        page.prose(Message::join(
            [finding]
                .into_iter()
                .chain(findings::wrong_cell(explanation)),
            " ",
        ));
    }
    match (explanation.finding, &explanation.actual_board) {
        (Finding::Unknown, _) => side_by_side(page, explanation),
        _ if explanation.basis == Some(Basis::Edit) => beside_the_mended(page, explanation),
        (Finding::NeverStops, Some(board)) => {
            let stuck = Panel::new(
                msg!(board_yours),
                msg!(board_stuck),
                board.clone(),
                page.locale,
            );
            boards::draw(
                page,
                &start(explanation, page.locale)
                    .into_iter()
                    .chain([stuck])
                    .collect::<Vec<_>>(),
                &[],
            );
        }
        _ => frames(page, explanation),
    }
    if let Some(remark) = findings::counts(explanation).or(findings::untouched(explanation)) {
        page.prose(remark);
    }
    if !explanation.lines.is_empty() {
        page.line(PLAIN, findings::lines_heading(explanation));
        explanation
            .lines
            .iter()
            .for_each(|line| page.source_line(line));
    }
    if !explanation.mistakes.is_empty() {
        page.gap();
        page.prose(findings::mistakes_heading(explanation));
        for (id, hint) in explanation.mistakes.iter().zip(&explanation.hints) {
            page.wrapped(
                PLAIN,
                "  ",
                format!("{id}: {}", hint.render(page.locale)).trim_end_matches([':', ' ']),
            );
        }
    }
}

/// Every frame of the reference.
pub fn replay(page: &mut Page, explanation: &Explanation) {
    page.prose(findings::reference_plays(explanation));
    boards::draw(page, &references(explanation, page.locale), &[]);
}

fn beside_the_mended(page: &mut Page, explanation: &Explanation) {
    let Explanation {
        start_board,
        expected_board: Some(right),
        actual_board: Some(own),
        stage: Some(when),
        ..
    } = explanation
    else {
        return;
    };
    let panel = |whose, when: &Message, board: &Board| {
        Panel::new(whose, when.clone(), board.clone(), page.locale)
    };
    let before: Vec<Panel> = start_board
        .iter()
        .map(|board| panel(msg!(board_both), &msg!(board_earlier), board))
        .collect();
    let pair = Panel::pair(
        panel(msg!(board_mended), when, right),
        panel(msg!(board_yours), when, own),
    );
    boards::draw(page, &before, &pair);
}

fn frames(page: &mut Page, explanation: &Explanation) {
    let (locale, at) = (page.locale, explanation.frame_of_finding());
    let Some(first) = &explanation.start_board else {
        return;
    };
    let most = (CELL_BUDGET / first.cells().count().max(1)).clamp(1, MAX_FRAMES);
    let pair = explanation
        .expected_board
        .clone()
        .zip(explanation.actual_board.clone())
        .map(|(expected, actual)| {
            let when = explanation.round.zip(explanation.stage.as_ref());
            let when = when
                .map(|(round, stage)| findings::moment(explanation, round, stage))
                .unwrap_or_default();
            // One that has stopped has no board of that step.
            let when_or_last = |has_stopped| {
                if has_stopped {
                    msg!(board_last)
                } else {
                    when.clone()
                }
            };
            let scalars = at
                .map(|at| findings::scalars(&explanation.frames[at].scalars))
                .unwrap_or_default();
            Panel::pair(
                Panel::new(
                    msg!(board_expected),
                    when_or_last(explanation.finding == Finding::ExtraRound),
                    expected,
                    locale,
                ),
                Panel::new(
                    msg!(board_yours),
                    when_or_last(explanation.finding == Finding::StoppedEarly),
                    actual,
                    locale,
                )
                .with_notes(scalars),
            )
        });
    let before = &explanation.frames[..at.unwrap_or(explanation.frames.len())];
    // The frames next to a difference say most; with none to show, the first ones.
    let shown = match pair {
        Some(_) => &before[before.len().saturating_sub(most.div_ceil(2))..],
        None => &before[..before.len().min(most)],
    };
    let context: Vec<Panel> = start(explanation, locale)
        .into_iter()
        .chain(panels(explanation, shown, locale))
        .collect();
    boards::draw(page, &context, pair.as_ref().map_or(&[], |pair| pair));
    if shown.len() < before.len() {
        let count = before.len() - shown.len();
        page.line(
            FAINT,
            if pair.is_some() {
                msg!(earlier_frames, count)
            } else {
                msg!(later_frames, count)
            },
        );
        page.gap();
    }
}

/// The submission's boards and then the reference's, with no cell marked.
fn side_by_side(page: &mut Page, explanation: &Explanation) {
    let locale = page.locale;
    let own = explanation
        .replay
        .iter()
        .zip(&explanation.replay_steps)
        .map(|(board, at)| {
            Panel::new(
                msg!(board_yours),
                findings::step(at.step),
                board.clone(),
                locale,
            )
            .with_notes(findings::scalars(&at.scalars))
        });
    let cells = explanation
        .replay
        .iter()
        .chain(&explanation.start_board)
        .map(|board| board.cells().count())
        .max();
    let most = (CELL_BUDGET / 2 / cells.unwrap_or(0).max(1)).clamp(1, MAX_UNCOMPARED);
    for mut panels in [own.collect(), references(explanation, locale)]
        .into_iter()
        .filter(|panels: &Vec<_>| !panels.is_empty())
    {
        let count = panels
            .drain((most - 1).min(panels.len() - 1)..panels.len() - 1)
            .count();
        boards::draw(page, &panels, &[]);
        if count > 0 {
            page.line(FAINT, msg!(boards_left_out, count));
            page.gap();
        }
    }
}

fn references(explanation: &Explanation, locale: Locale) -> Vec<Panel> {
    start(explanation, locale)
        .into_iter()
        .chain(panels(explanation, &explanation.frames, locale))
        .collect()
}

fn start(explanation: &Explanation, locale: Locale) -> Option<Panel> {
    let (whose, board): (Message, &Board) = match (explanation.basis, explanation.finding) {
        (Some(Basis::Reference), Finding::Unknown) => {
            (msg!(board_reference), explanation.start_board.as_ref()?)
        }
        (Some(Basis::Reference), Finding::NeverStops) => {
            (msg!(board_yours), explanation.replay.first()?)
        }
        (Some(Basis::Reference), _) => (msg!(board_yours), explanation.start_board.as_ref()?),
        _ => (msg!(board_input), explanation.start_board.as_ref()?),
    };
    Some(Panel::new(whose, msg!(board_start), board.clone(), locale))
}

fn panels(explanation: &Explanation, frames: &[FramePair], locale: Locale) -> Vec<Panel> {
    let panel = |frame: &FramePair| {
        let whose = if frame.agrees() {
            msg!(board_both)
        } else {
            msg!(board_reference)
        };
        let panel = Panel::new(
            whose,
            findings::moment(explanation, frame.round, &frame.stage),
            frame.expected.clone()?,
            locale,
        );
        Some(panel.with_notes(findings::scalars(&frame.scalars)))
    };
    frames.iter().filter_map(panel).collect()
}
