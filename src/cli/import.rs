use super::options::Jobs;
use super::{Exit, console};
use crate::app::import::{ImportSummary, import};
use crate::messages::{Message, msg};
use crate::model::error::Result;
use crate::report::terminal::page::{BOLD, FAINT, PLAIN, Page};
use crate::text;
use crate::workspace::CATALOGUE;

/// How many problems a list names before it only counts them.
const MAX_NAMED: usize = 12;

#[derive(clap::Args)]
#[command(after_help = format!("judge import {CATALOGUE}"))]
pub struct ImportCommand {
    source: String,
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    #[command(flatten)]
    jobs: Jobs,
}

impl ImportCommand {
    pub fn execute(self) -> Result<Exit> {
        let summary = import(
            &self.source,
            &self.problems,
            self.jobs.count(),
            &console::observe,
        )?;
        let mut page = console::page();
        draw(&mut page, &summary);
        match (summary.added.is_empty(), self.problems.is_empty()) {
            (false, true) => page.prose(msg!(imported_next)),
            (false, false) => page.prose(msg!(imported_by_name_next)),
            (true, true) => page.prose(msg!(imported_nothing_next)),
            (true, false) => {}
        }
        console::print(&page.finish());
        // A catalogue may well lack some of what the members solved. What was asked for by name is owed.
        let owed = summary.refused.iter().filter(|_| !self.problems.is_empty());
        Ok(Exit::worst(
            owed.map(|(_, error)| Exit::of_error(error.kind)),
        ))
    }
}

fn draw(
    page: &mut Page,
    ImportSummary {
        offered,
        added,
        present,
        refused,
        lacking,
    }: &ImportSummary,
) {
    let first_line = |message: &Message| text::excerpt(&message.render(console::locale()), 1);
    let noted = added.iter().flat_map(|it| {
        it.notes
            .iter()
            .map(|note| format!("{}: {}", it.id, first_line(note)))
    });
    section(page, msg!(import_notes), noted.collect());
    let (awaiting, bare): (Vec<_>, Vec<_>) = added
        .iter()
        .filter(|it| it.is_bare)
        .partition(|it| it.cases == 0);
    section(
        page,
        msg!(import_bare),
        listed(bare.iter().map(|it| &it.id)),
    );
    section(
        page,
        msg!(import_awaiting),
        listed(awaiting.iter().map(|it| &it.id)),
    );
    section(page, msg!(import_present), listed(present));
    section(page, msg!(import_lacking), listed(lacking));
    if !refused.is_empty() {
        page.heading(msg!(import_refused));
    }
    for (id, error) in refused {
        page.wrapped(
            PLAIN,
            "  ",
            format!(
                "{id}: {}",
                text::excerpt(&error.cause.render(page.locale), 4)
            ),
        );
        page.wrapped(FAINT, "    ", &error.next_step);
    }
    page.gap();
    if added.is_empty() {
        return page.wrapped(BOLD, "", msg!(imported_nothing, offered = *offered));
    }
    let cases: usize = added.iter().map(|it| it.cases).sum();
    page.wrapped(
        BOLD,
        "",
        msg!(
            imported,
            cases,
            count = added.len(),
            ids = Message::join(listed(added.iter().map(|it| &it.id)), "")
        ),
    );
}

fn section(page: &mut Page, heading: Message, lines: Vec<impl Into<Message>>) {
    if !lines.is_empty() {
        page.heading(heading);
        lines
            .into_iter()
            .for_each(|line| page.wrapped(PLAIN, "  ", line));
    }
}

/// One line, or none for no ids.
fn listed<'a>(ids: impl IntoIterator<Item = &'a String>) -> Vec<Message> {
    let ids: Vec<&str> = ids.into_iter().map(String::as_str).collect();
    let (named, rest) = ids.split_at(ids.len().min(MAX_NAMED));
    let more = (!rest.is_empty()).then(|| msg!(and_more, count = rest.len()));
    let line = Message::join([named.join(", ").into()].into_iter().chain(more), "");
    if ids.is_empty() {
        Vec::new()
    } else {
        vec![line]
    }
}
