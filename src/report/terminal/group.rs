//! The text report on a whole group.

use unicode_width::UnicodeWidthStr;

use super::page::{BOLD, FAINT, PLAIN, Page};
use super::table;
use crate::messages::{Locale, msg};
use crate::model::results::{FileResult, Report};
use crate::model::text;
use crate::report::summary;

pub fn render_group(report: &Report, locale: Locale) -> String {
    let mut page = Page::new(locale);
    if !report.results.is_empty() {
        table::draw(&mut page, report);
    }
    let (counted, outdone) = report.failures();
    failures(&mut page, report, &counted);
    if !outdone.is_empty() {
        page.heading(summary::outdone_heading());
        failures(&mut page, report, &outdone);
    }
    if !report.warnings.is_empty() {
        page.heading(summary::warnings_heading());
        summary::warnings(report).into_iter().for_each(|warning| page.wrapped(PLAIN, "  ", warning));
    }
    let with_files = summary::accepted_with_files(report);
    if !with_files.is_empty() {
        page.heading(summary::with_files_heading());
        with_files.iter().for_each(|(path, files)| page.line(PLAIN, format!("  {}: {files}", summary::name(path))));
    }
    if !report.ungraded.is_empty() {
        ungraded(&mut page, report);
        wanted(&mut page, report);
    }
    page.gap();
    page.wrapped(BOLD, "", summary::outcome(report));
    page.finish()
}

fn failures(page: &mut Page, report: &Report, results: &[&FileResult]) {
    for result in results {
        page.gap();
        super::file(page, result, report.sandbox);
    }
}

fn ungraded(page: &mut Page, report: &Report) {
    page.heading(summary::ungraded(report));
    let (reasons, rest) = summary::brief_reasons(report, page.locale);
    for reason in reasons {
        page.wrapped(PLAIN, "  ", reason.heading());
        // A path stays on one line, so that it can be copied.
        reason.paths.iter().for_each(|path| page.line(FAINT, format!("    {}", summary::name(path))));
    }
    if let Some(rest) = rest {
        page.wrapped(PLAIN, "  ", rest);
    }
}

fn wanted(page: &mut Page, report: &Report) {
    let wanted = report.wanted().into_iter().take(summary::MAX_WANTED);
    let rows: Vec<_> = wanted
        .map(|wanted| (text::clip(&summary::name(wanted.problem), 44), summary::demand(&wanted).render(page.locale)))
        .collect();
    let Some(width) = rows.iter().map(|(problem, _)| problem.width()).max() else { return };
    page.heading(summary::wanted_heading());
    for (problem, demand) in &rows {
        page.line(PLAIN, format!("  {}  {demand}", text::pad(problem, width)));
    }
    let id = text::shell_word(&rows[0].0.replace(':', "-"));
    page.wrapped(FAINT, "", msg!(add_wanted, id));
}
