//! A week as a few lines for the members, to paste into KakaoTalk or Discord.

use regex::{Captures, regex};

use super::blocks::week::{WeekBlock, WeekGrid, blocks};
use super::week::WeekSheet;
use super::wording::name;
use crate::messages::{Locale, msg};

/// What Unicode adds to an ASCII symbol to get its full-width form: `@` becomes `＠`.
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;

/// The week's problems, who is done, and what each other member owes.
pub fn render(week: &WeekSheet, locale: Locale) -> String {
    let mut lines = Vec::new();
    for block in blocks(week) {
        match block {
            WeekBlock::Title { name, deadline } => {
                let name = inert(&name.render(locale));
                lines.push(format!("📌 {name} · {}", deadline.render(locale)));
            }
            WeekBlock::Table(grid) => {
                lines.extend(problems(&grid, locale));
                lines.push(String::new());
                lines.extend(members(&grid, locale));
            }
            // These blocks are for the organiser, who pastes the notice.
            WeekBlock::Legend(_)
            | WeekBlock::Caveat(_)
            | WeekBlock::Errors(_)
            | WeekBlock::Doubts { .. } => {}
        }
    }
    lines.join("\n").trim_end().to_owned() + "\n"
}

fn problems(grid: &WeekGrid, locale: Locale) -> Vec<String> {
    let mut lines = Vec::new();
    for (problem, number) in grid.problems.iter().zip(1..) {
        let mut line = format!("{number}. {}", inert(&problem.title.render(locale)));
        // An address cannot be made inert, so one that could hold a mention is left out.
        if let Some(url) = &problem.url
            && !url.contains([' ', '@'])
        {
            line = format!("{line} {url}");
        }
        lines.push(line.trim_end().into());
    }
    lines
}

/// A line for all who are done, a line for all who are excused, and a line for each member who owes something.
fn members(grid: &WeekGrid, locale: Locale) -> Vec<String> {
    let mut done = Vec::new();
    let mut excused = Vec::new();
    let mut debts = Vec::new();
    for row in &grid.rows {
        let member = inert(&name(row.member));
        if let Some(owed) = &row.owed {
            let mut line = format!("❗ {member}: {}", inert(&owed.render(locale)));
            if grid.is_closed
                && let [fine, so_far] = &row.fines[..]
            {
                line += " · ";
                line += &msg!(notice_fine, fine, so_far).render(locale);
            }
            debts.push(line);
        } else if row.is_excused {
            excused.push(member);
        } else {
            done.push(member);
        }
    }
    let mut lines = Vec::new();
    if !done.is_empty() {
        lines.push(msg!(notice_done, members = done.join(", ")).render(locale));
    }
    if !excused.is_empty() {
        lines.push(msg!(notice_excused, members = excused.join(", ")).render(locale));
    }
    lines.extend(debts);
    lines
}

/// Replaces what Discord would take for a mention, a link or a style with full-width characters. Escaping would not
/// do, since KakaoTalk shows the backslashes. A single underscore inside a word is harmless, and stays.
fn inert(text: &str) -> String {
    let markup = regex!(r"[@*`~|<>\[\]\\]|\b_+|_+\b|__+|://");
    let widen = |symbol: char| char::from_u32(u32::from(symbol) + FULL_WIDTH_OFFSET);
    let widen_all = |found: &Captures| String::from_iter(found[0].chars().filter_map(widen));
    markup.replace_all(text, widen_all).into()
}
