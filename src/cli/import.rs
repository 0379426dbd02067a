//! `judge import`: its arguments, and the summary that it prints.

use super::options::Jobs;
use super::{Exit, console};
use crate::app::import::{ImportSummary, import};
use crate::messages::{Message, msg};
use crate::model::error::Result;
use crate::report::terminal::page::{BOLD, FAINT, PLAIN, Page};
use crate::text;

/// How many problems a list names before it only counts them.
const MAX_NAMED: usize = 12;

/// The arguments of `judge import`.
#[derive(clap::Args)]
#[command(after_help = "judge import 7576\n  judge import ../my-leethub-repository two-sum")]
pub struct ImportCommand {
    #[arg(display_order = 0)]
    source: Option<String>,
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    #[command(flatten)]
    jobs: Jobs,
}

impl ImportCommand {
    /// Fails only for a problem that was asked for by name, since a catalogue may well lack some of
    /// what the members solved.
    pub fn execute(self) -> Result<Exit> {
        let jobs = self.jobs.count();
        let words: Vec<String> = self.source.into_iter().chain(self.problems).collect();
        let summary = import(&words, jobs, &console::observe)?;
        let is_by_name = summary.is_by_name;
        let mut page = console::page();
        draw(&mut page, &summary);
        if !summary.added.is_empty() || !summary.enlarged.is_empty() {
            page.prose(if is_by_name {
                msg!(imported_by_name_next)
            } else {
                msg!(imported_next)
            });
        } else if !is_by_name {
            page.prose(msg!(imported_nothing_next));
        }
        console::print(&page.finish());
        if !is_by_name {
            return Ok(Exit::Passed);
        }
        let errors = summary.refused.iter().map(|(_, error)| error);
        Ok(Exit::worst(errors.map(|error| Exit::of_error(error.kind))))
    }
}

fn draw(page: &mut Page, summary: &ImportSummary) {
    let added = &summary.added;
    if added.iter().any(|arrival| !arrival.notes.is_empty()) {
        page.heading(msg!(import_notes));
    }
    let mut bare = Vec::new();
    let mut without_cases = Vec::new();
    for arrival in added {
        for note in &arrival.notes {
            let first_line = text::excerpt(&note.render(page.locale), 1);
            page.wrapped(PLAIN, "  ", format!("{}: {first_line}", arrival.id));
        }
        match arrival.cases {
            0 => without_cases.push(&arrival.id),
            _ if arrival.is_bare => bare.push(&arrival.id),
            _ => {}
        }
    }
    for (heading, ids) in [
        (msg!(import_bare), bare),
        (msg!(import_awaiting), without_cases),
        (msg!(import_enlarged), summary.enlarged.iter().collect()),
        (msg!(import_present), summary.present.iter().collect()),
        (msg!(import_lacking), summary.lacking.iter().collect()),
    ] {
        if !ids.is_empty() {
            page.heading(heading);
            page.wrapped(PLAIN, "  ", listed(&ids));
        }
    }
    if !summary.refused.is_empty() {
        page.heading(msg!(import_refused));
    }
    for (id, error) in &summary.refused {
        let cause = text::excerpt(&error.cause.render(page.locale), 4);
        page.wrapped(PLAIN, "  ", format!("{id}: {cause}"));
        page.wrapped(FAINT, "    ", &error.next_step);
    }
    page.gap();
    if added.is_empty() && !summary.enlarged.is_empty() {
        return;
    }
    if added.is_empty() {
        return page.wrapped(BOLD, "", msg!(imported_nothing, offered = summary.offered));
    }
    let cases: usize = added.iter().map(|arrival| arrival.cases).sum();
    let ids: Vec<&String> = added.iter().map(|arrival| &arrival.id).collect();
    let total = msg!(imported, cases, count = ids.len(), ids = listed(&ids));
    page.wrapped(BOLD, "", total);
}

/// The first ids on one line, and how many more there are.
fn listed(ids: &[&String]) -> Message {
    let named: Vec<&str> = ids.iter().take(MAX_NAMED).map(|id| id.as_str()).collect();
    let mut parts = vec![Message::from(named.join(", "))];
    if ids.len() > MAX_NAMED {
        parts.push(msg!(and_more, count = ids.len() - MAX_NAMED));
    }
    Message::join(parts, "")
}
