//! Draws what `judge hint` found: the lines that one edit would mend, or why there is no such edit.
//!
//! The edit itself is drawn only if the hint has a patch, which takes `--reveal`.

use super::page::{BAD, BOLD, FAINT, GOOD, PLAIN, Page};
use crate::language::Languages;
use crate::messages::msg;
use crate::model::hint::Hint;
use crate::model::results::FileResult;

/// A unified diff starts with two lines that only name the file.
const PATCH_HEADER_LINES: usize = 2;

/// Draws nothing unless a hint was looked for.
pub fn draw(page: &mut Page, result: &FileResult) {
    let Some(search) = result.edit_search else {
        return;
    };
    let tried = search.tried;
    page.gap();
    match &result.hint {
        Some(hint) => found(page, hint),
        None if search.out_of_time => {
            page.prose(msg!(hint_out_of_time, tried, edits = search.edits))
        }
        None if lacks_hints(&result.language) => page.prose(msg!(hint_unsupported)),
        None if tried == 0 => page.prose(msg!(hint_no_edits)),
        None => page.prose(msg!(hint_none, tried)),
    }
}

fn lacks_hints(language: &str) -> bool {
    let mut built_in = Languages::default().all();
    !built_in.any(|known| known.name == language && known.spelling().is_some())
}

fn found(page: &mut Page, hint: &Hint) {
    let heading = if hint.is_pair {
        msg!(hint_found_pair)
    } else {
        msg!(hint_found, count = hint.lines.len(), line = hint.line)
    };
    page.wrapped(BOLD, "", heading);
    for line in &hint.lines {
        page.source_line(line);
    }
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
    for line in patch.lines().skip(PATCH_HEADER_LINES) {
        let style = match line.chars().next() {
            Some('-') => BAD,
            Some('+') => GOOD,
            Some('@') => FAINT,
            _ => PLAIN,
        };
        page.line(style, format!("  {}", line.replace('\t', "    ")));
    }
}
