//! A week as a few lines for the members, to paste into KakaoTalk or Discord.
//!
//! The notice names only those who owe. It gives as much detail as fits, and drops names only
//! when no other detail is left to drop.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use regex::{Captures, regex};

use super::blocks::week::{MemberRow, ProblemColumn, WeekGrid, deadline, quota_rule, title};
use super::week::WeekSheet;
use super::wording::{at_most, name};
use crate::messages::{Locale, Message, msg};
use crate::text;

/// Discord refuses a longer message. It counts UTF-16 units.
const MAX_LENGTH: usize = 2000;
/// A longer notice does not fit on a phone's screen.
const MAX_LINES: usize = 15;
/// A week's name, or all of its problems on one line, are cut to this width, to leave room for the names.
const MAX_LINE_WIDTH: usize = 200;

/// What Unicode adds to an ASCII symbol to get its full-width form: `@` becomes `＠`.
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;

/// The week's problems, and what each member owes who owes anything. An open week that nobody has
/// started is only announced.
pub fn render(week: &WeekSheet, locale: Locale) -> String {
    let grid = WeekGrid::of(week);
    let is_new = !week.closed && week.cells.iter().all(|cell| cell.path.is_none());
    let debtors = Vec::from_iter(grid.rows.iter().filter(|row| row.owed.is_some() && !is_new));
    let name = text::clip(&inert(&title(week).render(locale)), MAX_LINE_WIDTH);
    let mut head = vec![format!("📌 {name} · {}", deadline(week).render(locale))];
    head.extend(quota_rule(week).map(|rule| rule.render(locale)));
    let mut foot = Vec::new();
    if grid.rows.is_empty() {
        foot.push(msg!(notice_no_members).render(locale));
    } else if debtors.is_empty() && !is_new {
        foot.push(msg!(notice_nobody_owes).render(locale));
    }
    let liable = grid.rows.iter().filter(|row| !row.is_excused);
    let count = liable
        .flat_map(|row| row.cells)
        .filter(|cell| cell.doubt.is_some())
        .count();
    if count > 0 {
        foot.push(msg!(notice_in_doubt, count).render(locale));
    }
    let notice = |problems: &[String], debts: &[String]| {
        let lines = [&head[..], problems, &[String::new()], debts, &foot].concat();
        lines.join("\n").trim_end().to_owned() + "\n"
    };
    let columns = ProblemColumn::of_set(week);
    let listed = problem_lines(&columns, locale);
    let titles = Message::join(columns.iter().map(|problem| &problem.title), " / ");
    let mut brief = vec![text::clip(&inert(&titles.render(locale)), MAX_LINE_WIDTH)];
    brief.retain(|line| !line.is_empty());
    let detailed = Vec::from_iter(debtors.iter().map(|row| debt_line(row, week, locale)));
    let grouped = grouped_lines(&debtors, week, locale);
    for (problems, debts) in [
        (&listed, &detailed),
        (&listed, &grouped),
        (&brief, &grouped),
    ] {
        let notice = notice(problems, debts);
        if fits(&notice) {
            return notice;
        }
    }
    // Each name takes several characters, so no more than half the length in names can fit.
    let counts = Vec::from_iter(0..=debtors.len().min(MAX_LENGTH / 2));
    let with_names = |most: usize| {
        let names = at_most(most, debtors.iter().map(|row| shown_name(row)));
        let names = Message::join(names, ", ").render(locale);
        notice(&brief, &[format!("❗ {names}")])
    };
    if fits(&with_names(debtors.len())) {
        return with_names(debtors.len());
    }
    let too_many = counts.partition_point(|&most| fits(&with_names(most)));
    with_names(too_many.saturating_sub(1))
}

fn fits(notice: &str) -> bool {
    notice.lines().count() <= MAX_LINES && notice.encode_utf16().count() <= MAX_LENGTH
}

fn problem_lines(problems: &[ProblemColumn], locale: Locale) -> Vec<String> {
    let mut lines = Vec::new();
    for (problem, number) in problems.iter().zip(1..) {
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

/// "❗ bob: 치즈 missing · fine 1,000 (3,000 so far)".
fn debt_line(row: &MemberRow, week: &WeekSheet, locale: Locale) -> String {
    let owed = row.owed.clone().unwrap_or_default().render(locale);
    let mut line = format!("❗ {}: {}", shown_name(row), inert(&owed));
    if week.closed
        && let [fine, so_far] = &row.fines[..]
    {
        line += " · ";
        line += &msg!(notice_fine, fine, so_far).render(locale);
    }
    line
}

/// A line for all who owe the same number of problems, the most first.
fn grouped_lines(debtors: &[&MemberRow], week: &WeekSheet, locale: Locale) -> Vec<String> {
    let mut by_count: BTreeMap<_, Vec<&MemberRow>> = BTreeMap::new();
    for row in debtors {
        let count = row.cells.iter().filter(|cell| cell.owed).count();
        by_count.entry(Reverse(count)).or_default().push(row);
    }
    let mut lines = Vec::new();
    for (Reverse(count), rows) in by_count {
        let mut debt = msg!(problems_owed, count);
        if let Some(fine) = rows[0].fines.first().filter(|_| week.closed) {
            debt = msg!(notice_debt_and_fine, debt, fine);
        }
        let names = Vec::from_iter(rows.into_iter().map(shown_name)).join(", ");
        lines.push(format!("❗ {}: {names}", debt.render(locale)));
    }
    lines
}

fn shown_name(row: &MemberRow) -> String {
    inert(&name(row.member))
}

/// Replaces what Discord would take for a mention, a link or a style with full-width characters. Escaping would not
/// do, since KakaoTalk shows the backslashes. A single underscore inside a word is harmless, and stays.
fn inert(text: &str) -> String {
    let markup = regex!(r"[@*`~|<>\[\]\\]|\b_+|_+\b|__+|://");
    let widen = |symbol: char| char::from_u32(u32::from(symbol) + FULL_WIDTH_OFFSET);
    let widen_all = |found: &Captures| String::from_iter(found[0].chars().filter_map(widen));
    markup.replace_all(text, widen_all).into()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::model::results::Report;

    fn notice_of(week: serde_json::Value) -> String {
        let schedule = json!({ "fine": 1000, "weeks": [week] });
        let report = json!({ "format": 1, "sandbox": "full", "results": [], "schedule": schedule });
        let report: Report = serde_json::from_value(report).unwrap();
        render(&WeekSheet::all(&report)[0], Locale::English)
    }

    #[test]
    fn a_week_that_nobody_has_started_names_nobody_until_it_closes() {
        for closed in [false, true] {
            let week = json!({
                "name": "1", "due": "2026-03-11T23:59:00Z", "closed": closed, "members": ["alice"],
                "problems": [{ "id": "baekjoon-1000" }], "excused": [], "files": [], "unrecognised": {},
            });
            let notice = notice_of(week);
            assert_eq!(notice.contains("alice"), closed, "{notice}");
            assert_eq!(notice.ends_with("1. Baekjoon 1000\n"), !closed, "{notice}");
        }
    }

    #[test]
    fn a_notice_fits_for_any_group_and_names_only_those_who_owe() {
        for (size, problems, named) in [(2, 2, 2), (12, 5, 12), (60, 30, 60), (400, 3, 150)] {
            let mut members = Vec::from_iter((0..size).map(|index| format!("member{index:03}")));
            members.push("alice".into());
            let problem = |number| json!({ "id": format!("baekjoon-{number}"), "url": "https://example.invalid/" });
            let week = json!({
                "name": "1", "due": "2026-03-11T23:59:00Z", "closed": true, "members": members,
                "problems": Vec::from_iter((1000..1000 + problems).map(problem)),
                "excused": ["alice"], "files": [], "unrecognised": {},
            });
            let notice = notice_of(week);
            assert!(fits(&notice) && !notice.contains("alice"), "{notice}");
            assert!(notice.matches("member").count() >= named, "{notice}");
        }
    }
}
