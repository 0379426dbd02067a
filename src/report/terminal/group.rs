//! Draws the blocks of the report on a group. However large the group is, each block keeps to a few screens.

use unicode_width::UnicodeWidthStr;

use super::page::{BOLD, FAINT, PLAIN, Page};
use super::week::render_week;
use super::{file, table};
use crate::messages::{Locale, Message, msg};
use crate::model::results::Report;
use crate::report::blocks::group::{GroupBlock, WantedProblem, blocks};
use crate::report::causes::Cause;
use crate::report::grid::{Grid, Scores};
use crate::report::summary;
use crate::report::ungraded::UngradedList;
use crate::report::week::WeekSheet;
use crate::report::wording::at_most;
use crate::text;

/// A longer table would push the failures out of sight, and gives way to each member's totals.
const MAX_TABLE_LINES: usize = 150;
/// Once the failures have taken this many lines in all, each further cause gets a single line.
const MAX_FAILURE_LINES: usize = 250;

// These limits trade completeness for lists that fit on a screen. The HTML report has everything.
const MAX_LIST_ITEMS: usize = 30;
const MAX_PATHS_OF_A_CAUSE: usize = 5;
const MAX_WANTED: usize = 10;

// These widths leave the rest of a line for a path, and for the count of files.
const MAX_GIST_WIDTH: usize = 60;
const MAX_WANTED_WIDTH: usize = 44;

/// The report of `judge grade` and `judge report`. The outcome comes last, where a terminal leaves it in view.
pub fn render_group(report: &Report, locale: Locale) -> String {
    let mut page = Page::new(locale);
    let mut failure_lines_left = MAX_FAILURE_LINES;
    for block in blocks(report, locale) {
        match block {
            GroupBlock::Standings => standings(&mut page, report),
            GroupBlock::Caveat(caveat) => {
                page.gap();
                page.wrapped(FAINT, "", caveat);
            }
            // The command has already printed the errors on standard error.
            GroupBlock::Errors(_) => {}
            GroupBlock::Notes { heading, notes } => {
                page.section(heading, at_most(MAX_LIST_ITEMS, notes));
            }
            GroupBlock::Paths { heading, lines } => {
                page.heading(heading);
                page.indented(PLAIN, at_most(MAX_LIST_ITEMS, lines));
            }
            GroupBlock::Failures(causes) => {
                failures(&mut page, report, &causes, &mut failure_lines_left);
            }
            GroupBlock::OutdoneFailures { heading, causes } => {
                page.heading(heading);
                failures(&mut page, report, &causes, &mut failure_lines_left);
            }
            GroupBlock::Ungraded(files) => ungraded(&mut page, files),
            GroupBlock::Wanted { heading, problems } => {
                page.heading(heading);
                wanted(&mut page, &problems[..problems.len().min(MAX_WANTED)]);
            }
        }
    }
    page.gap();
    page.wrapped(BOLD, "", summary::outcome(report));
    current_week(report, locale).unwrap_or_default() + &page.finish()
}

/// The week that the group is in, which is what most runs are for. A shard lacks most of its verdicts.
fn current_week(report: &Report, locale: Locale) -> Option<String> {
    let schedule = report
        .schedule
        .as_ref()
        .filter(|_| report.shard.is_none())?;
    let weeks = WeekSheet::all(report);
    Some(render_week(weeks.get(schedule.current())?, locale) + "\n")
}

fn standings(page: &mut Page, report: &Report) {
    let locale = page.locale;
    if report.results.is_empty() {
        return table::draw(page, [Grid::of_totals(report, locale)]);
    }
    let with_scores = Grid::of_attempts(report, Scores::Shown, locale);
    let without_scores = Grid::of_attempts(report, Scores::Hidden, locale);
    let mut with_attempts = page.clone();
    table::draw(&mut with_attempts, [with_scores, without_scores]);
    let lines = with_attempts.lines() - page.lines();
    if lines <= MAX_TABLE_LINES {
        *page = with_attempts;
        return;
    }
    log::debug!("The table has only totals, since the attempts would take {lines} lines.");
    table::draw(page, [Grid::of_totals(report, locale)]);
    page.wrapped(FAINT, "", msg!(totals_only));
}

/// Draws causes in full for as long as `lines_left` lasts, and then gives each other cause a line.
fn failures(page: &mut Page, report: &Report, causes: &[Cause], lines_left: &mut usize) {
    let mut further = Vec::new();
    for cause in causes {
        if *lines_left == 0 {
            let gist = text::clip(&cause.gist(page.locale), MAX_GIST_WIDTH);
            further.push(Message::join([cause.label(), gist.into()], ": "));
            continue;
        }
        let lines_before = page.lines();
        page.gap();
        file::draw(page, cause.first, report.sandbox);
        if let Some(heading) = cause.others_heading() {
            page.prose(heading);
            page.indented(PLAIN, cause.other_paths(MAX_PATHS_OF_A_CAUSE));
        }
        *lines_left = lines_left.saturating_sub(page.lines() - lines_before);
    }
    // If no cause was drawn in full, the list stands directly under the heading of its block.
    if !further.is_empty() && further.len() < causes.len() {
        page.heading(msg!(further_failures));
    }
    page.indented(PLAIN, at_most(MAX_LIST_ITEMS, further));
}

fn ungraded(page: &mut Page, mut files: UngradedList) {
    let left_out = files.shorten();
    page.heading(files.heading);
    for group in files.groups {
        page.wrapped(PLAIN, "  ", group.reason);
        for path in group.paths {
            page.line(FAINT, format!("    {path}"));
        }
    }
    if let Some(left_out) = left_out {
        page.wrapped(PLAIN, "  ", left_out);
    }
}

/// Draws the problems in two columns, and the command that adds the first. `problems` is not empty.
fn wanted(page: &mut Page, problems: &[WantedProblem]) {
    let name_of = |problem: &WantedProblem| text::clip(&problem.name, MAX_WANTED_WIDTH);
    let widths = problems.iter().map(|problem| name_of(problem).width());
    let width = widths.max().unwrap_or(0);
    for problem in problems {
        let name = text::pad(&name_of(problem), width);
        let demand = problem.demand.render(page.locale);
        page.line(PLAIN, format!("  {name}  {demand}"));
    }
    let id = text::shell_word(&problems[0].name.replace(':', "-"));
    page.wrapped(FAINT, "", msg!(add_wanted, id));
}
