//! What `judge hint` found.

use super::page::{BAD, BOLD, FAINT, GOOD, PLAIN, Page};
use crate::messages::msg;
use crate::model::hint::{EditSearch, Hint};
use crate::model::results::FileResult;

pub fn draw(page: &mut Page, result: &FileResult) {
    let Some(EditSearch {
        edits,
        tried,
        out_of_time,
    }) = result.edit_search
    else {
        return;
    };
    page.gap();
    match &result.hint {
        Some(hint) => found(page, hint),
        None if out_of_time => page.prose(msg!(hint_out_of_time, tried, edits)),
        None if tried == 0 => page.prose(msg!(hint_no_edits)),
        None => page.prose(msg!(hint_none, tried)),
    }
}

fn found(page: &mut Page, hint: &Hint) {
    page.wrapped(
        BOLD,
        "",
        msg!(hint_found, count = hint.lines.len(), line = hint.line),
    );
    hint.lines.iter().for_each(|line| page.source_line(line));
    page.prose(match hint.stress_inputs {
        0 => msg!(hint_unstressed),
        count => msg!(hint_stressed, count),
    });
    if hint.has_others {
        page.prose(msg!(hint_has_others));
    }
    let Some(patch) = &hint.patch else {
        return page.wrapped(FAINT, "", msg!(hint_reveal));
    };
    page.gap();
    for line in patch.lines().skip(2) {
        let style = match line.chars().next() {
            Some('-') => BAD,
            Some('+') => GOOD,
            Some('@') => FAINT,
            _ => PLAIN,
        };
        page.line(style, format!("  {}", line.replace('\t', "    ")));
    }
}
