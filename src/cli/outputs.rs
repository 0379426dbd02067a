//! Which formats a report is written in.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::destination::{self, Destination};
use super::{actions, console};
use crate::messages::Locale;
use crate::model::error::Result;
use crate::model::results::Report;
use crate::report::{self, html, junit, markdown, recognise};

#[derive(clap::Args, Default)]
#[command(next_help_heading = "heading-reports")]
pub struct Outputs {
    #[arg(long, value_name = "PATH")]
    json: Option<PathBuf>,
    #[arg(long, value_name = "PATH")]
    junit: Option<PathBuf>,
    #[arg(long, value_name = "PATH")]
    markdown: Option<PathBuf>,
    #[arg(long, value_name = "PATH")]
    html: Option<PathBuf>,
    #[arg(long)]
    pub sources: bool,
    #[arg(long)]
    no_sources: bool,
    #[arg(long)]
    no_annotations: bool,
}

type Renderer = fn(&Report, Locale) -> String;

#[derive(Clone, Copy)]
enum Format {
    Json,
    Junit,
    Markdown,
    Html,
}

impl Outputs {
    pub fn json_only(json: Option<PathBuf>) -> Self {
        Self {
            json,
            ..Self::default()
        }
    }

    fn wanted(&self) -> impl Iterator<Item = (&Path, Format)> {
        let formats = [
            (&self.json, Format::Json),
            (&self.junit, Format::Junit),
            (&self.markdown, Format::Markdown),
            (&self.html, Format::Html),
        ];
        formats
            .into_iter()
            .filter_map(|(path, format)| Some((path.as_deref()?, format)))
    }

    /// Refuses a path that must not be written, before any work is done.
    pub fn check(&self) -> Result<()> {
        let paths: Vec<&Path> = self.wanted().map(|(path, _)| path).collect();
        destination::check(&paths)
    }

    /// Whether any of the reports will hold the members' code.
    pub fn wants_code(&self) -> bool {
        self.wanted().any(|(_, format)| self.holds_code(format))
    }

    fn holds_code(&self, format: Format) -> bool {
        match format {
            Format::Json => self.sources,
            Format::Html => !self.no_sources,
            Format::Junit | Format::Markdown => false,
        }
    }

    fn replaces_the_text_report(&self) -> bool {
        self.wanted()
            .any(|(path, _)| Destination::of(path) == Destination::StandardOutput)
    }

    /// Shows a page that goes with the text report, and so not where another format replaces it.
    pub fn aside(&self, page: &str) {
        if !self.replaces_the_text_report() {
            console::print(page);
        }
    }

    /// Redacts the report and writes it. Not to be called inside [`actions::shielded`], which would silence its
    /// annotations.
    pub fn write(&self, report: &mut Report, as_text: Renderer) -> Result<()> {
        console::redactor().report(report);
        let locale = console::locale();
        let mut log: Box<dyn Write> = Box::new(io::stderr());
        if !self.replaces_the_text_report() {
            actions::shielded_on(io::stdout(), || console::print(&as_text(report, locale)));
            log = Box::new(io::stdout());
        }
        if !self.no_annotations {
            actions::annotate(report, &mut log);
        }
        if !self
            .wanted()
            .any(|(path, _)| actions::is_step_summary(path))
        {
            actions::summarise(|room| sealed_markdown(report, room, locale));
        }
        // A path that cannot be written does not cost the other reports.
        let mut outcome = Ok(());
        for (path, format) in self.wanted() {
            let withheld = if self.holds_code(format) {
                None
            } else {
                Some(std::mem::take(&mut report.sources))
            };
            outcome = outcome.and(write_as(format, report, path, locale));
            if let Some(sources) = withheld {
                report.sources = sources;
            }
        }
        outcome
    }
}

fn write_as(format: Format, report: &Report, path: &Path, locale: Locale) -> Result<()> {
    let text = match format {
        Format::Json => return destination::write(path, |to| report::write_json(report, to)),
        Format::Junit => junit::render(report, locale),
        Format::Html => html::render(report, locale),
        Format::Markdown => sealed_markdown(report, markdown::MAX_BYTES, locale),
    };
    destination::write(path, |to| to.write_all(text.as_bytes()))
}

/// At most `room` bytes long, and empty if nothing fits.
fn sealed_markdown(report: &Report, room: usize, locale: Locale) -> String {
    let text = markdown::within(report, room.saturating_sub(recognise::SEAL_BYTES), locale);
    if text.is_empty() {
        text
    } else {
        recognise::sealed(&text)
    }
}
