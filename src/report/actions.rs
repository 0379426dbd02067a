//! What GitHub Actions reads: annotations and the step summary, and nothing else that it would obey.

use super::defuse::{Escape, defused};
use super::{markdown, summary, terminal};
use crate::messages::{Locale, Message, msg};
use crate::model::results::{FileResult, Report};
use crate::text;

/// GitHub shows this many annotations of each kind for a step.
const MAX_ANNOTATIONS: usize = 10;
const MAX_MESSAGE_CHARS: usize = 4000;

/// An error for each failure that counts, and a warning for each other one.
pub fn annotations(report: &Report, locale: Locale) -> String {
    let (counted, outdone) = report.failures();
    let mut commands = String::new();
    let mut left_out = 0;
    for (kind, results) in [("error", counted), ("warning", outdone)] {
        commands.extend(
            results
                .iter()
                .take(MAX_ANNOTATIONS)
                .map(|result| annotation(kind, report, result, locale)),
        );
        left_out += results.len().saturating_sub(MAX_ANNOTATIONS);
    }
    let notice = |warning: &Message| {
        format!(
            "::notice::{}\n",
            data(&defused(&warning.render(locale), Escape::Backslash))
        )
    };
    // One notice is kept for the line below.
    commands.extend(
        summary::warnings(report)
            .iter()
            .take(MAX_ANNOTATIONS - 1)
            .map(notice),
    );
    if left_out > 0 {
        commands += &format!(
            "::notice::{}\n",
            msg!(more_failures, count = left_out).render(locale)
        );
    }
    commands
}

/// What fits after the `used` bytes that the step has already written.
pub fn step_summary(used: usize, render: impl FnOnce(usize) -> String) -> String {
    let separator = if used > 0 { "\n\n" } else { "" };
    let room = markdown::MAX_BYTES.saturating_sub(used + separator.len());
    match render(room) {
        summary if summary.is_empty() || summary.len() > room => String::new(),
        summary => format!("{separator}{summary}"),
    }
}

fn annotation(kind: &str, report: &Report, result: &FileResult, locale: Locale) -> String {
    let crash = result
        .failure
        .as_ref()
        .and_then(|failure| failure.line.as_ref());
    let line = crash
        .or_else(|| result.explanation.as_ref()?.lines.first())
        .map_or(1, |line| line.number);
    let message = text::clip(
        terminal::plain(result, report.sandbox, locale).trim_end(),
        MAX_MESSAGE_CHARS,
    );
    let (file, title) = (
        property(&result.path),
        property(&summary::verdict(result).render(locale)),
    );
    format!(
        "::{kind} file={file},line={line},title={title}::{}\n",
        data(&defused(&message, Escape::Backslash))
    )
}

fn data(text: &str) -> String {
    text::safe_line(
        &text
            .replace('%', "%25")
            .replace('\r', "%0D")
            .replace('\n', "%0A"),
    )
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
