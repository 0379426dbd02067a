//! The text report on a whole group. However large that is, each part keeps to a few screens.

use unicode_width::UnicodeWidthStr;

use super::page::{BOLD, FAINT, PLAIN, Page};
use super::table;
use crate::messages::{Locale, Message, msg};
use crate::model::results::{FileResult, Report};
use crate::report::causes::{Cause, causes, gist};
use crate::report::grid::Grid;
use crate::report::summary::{self, at_most};
use crate::text;

const MAX_TABLE_LINES: usize = 150;
/// Once the failures have taken this many, each further cause gets one line.
const MAX_FAILURE_LINES: usize = 250;
const MAX_LISTED: usize = 30;
const MAX_ALIKE: usize = 5;

pub fn render_group(report: &Report, locale: Locale) -> String {
    let mut page = standings(report, locale);
    let ((counted, outdone), last_line) = (report.failures(), page.lines() + MAX_FAILURE_LINES);
    failures(&mut page, report, &counted, last_line);
    if !outdone.is_empty() {
        page.heading(summary::outdone_heading());
        failures(&mut page, report, &outdone, last_line);
    }
    if !report.warnings.is_empty() {
        page.heading(summary::warnings_heading());
        at_most(MAX_LISTED, summary::warnings(report))
            .into_iter()
            .for_each(|it| page.wrapped(PLAIN, "  ", it));
    }
    let with_files = summary::accepted_with_files(report);
    if !with_files.is_empty() {
        page.heading(summary::with_files_heading());
        let lines = with_files
            .iter()
            .map(|(path, files)| format!("{}: {files}", summary::name(path)));
        indented(&mut page, at_most(MAX_LISTED, lines));
    }
    if !report.ungraded.is_empty() {
        ungraded(&mut page, report);
        wanted(&mut page, report);
    }
    page.gap();
    page.wrapped(BOLD, "", summary::outcome(report));
    page.finish()
}

fn standings(report: &Report, locale: Locale) -> Page {
    let mut page = Page::new(locale);
    if !report.results.is_empty() {
        table::draw(
            &mut page,
            [true, false].map(|scores| Grid::of(report, scores, locale)),
        );
    }
    let is_too_long = page.lines() > MAX_TABLE_LINES;
    if is_too_long || (report.results.is_empty() && report.members.len() > 1) {
        page = Page::new(locale);
        table::draw(&mut page, [Grid::totals(report, locale)]);
    }
    if is_too_long {
        page.wrapped(FAINT, "", msg!(totals_only));
    }
    for note in summary::strength_notes(report) {
        page.gap();
        page.wrapped(FAINT, "", note);
    }
    page
}

fn failures(page: &mut Page, report: &Report, results: &[&FileResult], last_line: usize) {
    let mut causes = causes(results).into_iter();
    while page.lines() < last_line
        && let Some(cause) = causes.next()
    {
        page.gap();
        super::file(page, cause.first, report.sandbox);
        cause
            .likeness()
            .into_iter()
            .for_each(|likeness| page.prose(likeness));
        indented(page, cause.other_paths(MAX_ALIKE));
    }
    let locale = page.locale;
    let line = |cause: Cause| {
        format!(
            "{}: {}",
            cause.label().render(locale),
            text::clip(&gist(cause.first, locale), 60)
        )
    };
    let rest = at_most(MAX_LISTED, causes.map(line));
    if !rest.is_empty() {
        page.heading(msg!(further_failures));
        indented(page, rest);
    }
}

/// A path stays on one line, so that it can be copied.
fn indented(page: &mut Page, lines: Vec<Message>) {
    lines
        .into_iter()
        .for_each(|line| page.line(PLAIN, Message::join(["  ".into(), line], "")));
}

fn ungraded(page: &mut Page, report: &Report) {
    page.heading(summary::ungraded(report));
    let (reasons, rest) = summary::brief_reasons(report, page.locale);
    for reason in reasons {
        page.wrapped(PLAIN, "  ", reason.heading());
        reason
            .paths
            .iter()
            .for_each(|path| page.line(FAINT, format!("    {}", summary::name(path))));
    }
    if let Some(rest) = rest {
        page.wrapped(PLAIN, "  ", rest);
    }
}

fn wanted(page: &mut Page, report: &Report) {
    let wanted = report.wanted().into_iter().take(summary::MAX_WANTED);
    let rows: Vec<_> = wanted
        .map(|wanted| {
            (
                text::clip(&summary::name(wanted.problem), 44),
                summary::demand(&wanted).render(page.locale),
            )
        })
        .collect();
    let Some(width) = rows.iter().map(|(problem, _)| problem.width()).max() else {
        return;
    };
    page.heading(summary::wanted_heading());
    for (problem, demand) in &rows {
        page.line(PLAIN, format!("  {}  {demand}", text::pad(problem, width)));
    }
    let id = text::shell_word(&rows[0].0.replace(':', "-"));
    page.wrapped(FAINT, "", msg!(add_wanted, id));
}
