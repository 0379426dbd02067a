//! The flags that ask for reports, such as `--html PATH`, and the writing of each report that they ask for.

use std::io;
use std::mem::take;
use std::path::{Path, PathBuf};

use super::{actions, console, destination};
use crate::messages::Locale;
use crate::model::error::Result;
use crate::model::results::Report;
use crate::report::{self, html, junit, markdown};

/// Which reports to write, and what they may hold.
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
    sources: bool,
    #[arg(long)]
    no_sources: bool,
    #[arg(long)]
    no_annotations: bool,
}

#[derive(Clone, Copy)]
enum ReportFormat {
    Json,
    Junit,
    Markdown,
    Html,
}

impl Outputs {
    /// The outputs of a command that offers only `--json`.
    pub fn json_only(json: Option<PathBuf>) -> Self {
        Self {
            json,
            ..Self::default()
        }
    }

    fn wanted(&self) -> impl Iterator<Item = (&Path, ReportFormat)> {
        let formats = [
            (&self.json, ReportFormat::Json),
            (&self.junit, ReportFormat::Junit),
            (&self.markdown, ReportFormat::Markdown),
            (&self.html, ReportFormat::Html),
        ];
        formats
            .into_iter()
            .filter_map(|(path, format)| Some((path.as_deref()?, format)))
    }

    fn paths(&self) -> Vec<&Path> {
        self.wanted().map(|(path, _)| path).collect()
    }

    /// Refuses a path that must not be written. A command calls this before it does any work.
    pub fn check(&self) -> Result<()> {
        destination::check(&self.paths())
    }

    /// Whether any of the reports will hold the members' code.
    pub fn wants_code(&self) -> bool {
        self.wanted().any(|(_, format)| self.holds_code(format))
    }

    fn holds_code(&self, format: ReportFormat) -> bool {
        match format {
            ReportFormat::Json => self.sources,
            ReportFormat::Html => !self.no_sources,
            ReportFormat::Junit | ReportFormat::Markdown => false,
        }
    }

    /// Whether the text report is printed. It is not if another format goes to standard output.
    pub fn prints_text(&self) -> bool {
        !self.paths().into_iter().any(destination::is_stdout)
    }

    /// Redacts the report, prints it with `as_text`, and writes every format that was asked for. This must not be
    /// called inside [`actions::shielded`], which would silence the annotations. The members' code may be gone from
    /// the report afterwards.
    pub fn write(&self, report: &mut Report, as_text: fn(&Report, Locale) -> String) -> Result<()> {
        console::redactor().report(report);
        let locale = console::locale();
        if self.prints_text() {
            actions::print_shielded(&as_text(report, locale));
        }
        if !self.no_annotations {
            if self.prints_text() {
                actions::annotate(report, io::stdout());
            } else {
                actions::annotate(report, io::stderr());
            }
        }
        if !self.paths().into_iter().any(actions::is_step_summary) {
            actions::summarise(|room| markdown::render_group(report, room, locale));
        }
        // The first error is returned only at the end, so that one bad path does not cost the other reports.
        let mut outcome = Ok(());
        let sources = take(&mut report.sources);
        for (path, format) in self.wanted() {
            report.sources.clear();
            if self.holds_code(format) {
                report.sources = sources.clone();
            }
            outcome = outcome.and(write_as(format, report, path, locale));
        }
        outcome
    }
}

fn write_as(format: ReportFormat, report: &Report, path: &Path, locale: Locale) -> Result<()> {
    let text = match format {
        ReportFormat::Json => return destination::write(path, |to| report::write_json(report, to)),
        ReportFormat::Junit => junit::render(report, locale),
        ReportFormat::Html => html::render(report, locale),
        ReportFormat::Markdown => markdown::render_group(report, markdown::MAX_BYTES, locale),
    };
    destination::write(path, |to| to.write_all(text.as_bytes()))
}
