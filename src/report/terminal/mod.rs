//! The text report. Its colours are stripped on the way out where they are not wanted.

mod boards;
mod crosscheck;
mod explanation;
mod failure;
mod group;
mod hint;
pub mod mutants;
pub mod page;
pub mod table;

use unicode_width::UnicodeWidthStr;

use super::badge::Badge;
use super::{summary, wording};
use crate::messages::{Locale, Message, msg};
use crate::model::results::{FileResult, Protection, Report};
use crate::model::verdict::Verdict;
use crate::text;
use page::{BOLD, FAINT, PLAIN, Page, WIDTH};

pub use crosscheck::render_crosscheck;
pub use explanation::replay;
pub use failure::case;
pub use group::render_group;

pub fn render(report: &Report, locale: Locale) -> String {
    let mut page = Page::new(locale);
    for result in &report.results {
        page.gap();
        file(&mut page, result, report.sandbox);
    }
    if report.results.len() > 1 {
        page.gap();
        page.line(BOLD, summary::accepted(report));
    }
    page.finish()
}

/// How a file now does on the one case that it failed before.
pub fn retried(case: &str, result: &FileResult, locale: Locale) -> String {
    let mut page = Page::new(locale);
    let answers = result
        .failure
        .as_ref()
        .and_then(wording::answers)
        .unwrap_or_default();
    let outcome = match result.verdict {
        Verdict::Accepted => msg!(retried_passes, case),
        Verdict::CompileError => msg!(retried_uncompiled, case),
        verdict => msg!(retried_fails, case, answers, verdict = verdict.code()),
    };
    let badge = Badge::of(result);
    page.wrapped(
        badge.style,
        "",
        format!("{} {}", badge.mark, outcome.render(locale)),
    );
    page.finish() + "\n"
}

/// One file's part of the report without its colours, for other formats to quote.
pub fn plain(result: &FileResult, sandbox: Protection, locale: Locale) -> String {
    let mut page = Page::new(locale);
    file(&mut page, result, sandbox);
    anstream::adapter::strip_str(&page.finish()).to_string()
}

fn file(page: &mut Page, result: &FileResult, sandbox: Protection) {
    heading(page, result);
    let chosen = summary::provenance(result, sandbox);
    if result.verdict == Verdict::Accepted {
        page.prose(wording::usage(result));
        wording::notes(result)
            .iter()
            .for_each(|note| page.prose(note));
        return page.wrapped(FAINT, "", chosen);
    }
    page.gap();
    match (&result.failure, &result.message) {
        (Some(failure), _) => failure::draw(page, failure, result),
        (None, Some(message)) => page.quote(message),
        (None, None) => {}
    }
    page.gap();
    wording::notes(result)
        .iter()
        .for_each(|note| page.prose(note));
    page.wrapped(FAINT, "", chosen);
    command(page, msg!(run_again), result.rerun.as_ref());
    command(page, msg!(find_the_line), result.hint_command.as_ref());
}

fn command(page: &mut Page, label: Message, command: Option<&String>) {
    let Some(command) = command else { return };
    let label = label.render(page.locale) + " ";
    if label.width() + command.width() <= WIDTH {
        page.spans([(PLAIN, &label), (BOLD, command)]);
    } else {
        page.line(PLAIN, label);
        page.line(BOLD, format!("  {command}"));
    }
}

fn heading(page: &mut Page, result: &FileResult) {
    let Badge {
        mark, title, style, ..
    } = Badge::of(result);
    let verdict = format!("{mark} {}", title.render(page.locale));
    let path = format!("  {}", text::composed(&result.path));
    let rest = Message::join(
        [Message::from(&result.title)]
            .into_iter()
            .chain(wording::score_beside_title(result)),
        " · ",
    )
    .render(page.locale);
    if format!("{verdict}{path} · {rest}").width() <= WIDTH {
        page.spans([
            (style, verdict),
            (BOLD, path),
            (PLAIN, format!(" · {rest}")),
        ]);
    } else {
        page.spans([(style, verdict), (BOLD, path)]);
        page.wrapped(PLAIN, "  ", rest);
    }
}
