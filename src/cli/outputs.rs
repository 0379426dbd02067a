//! Where a report goes, and in which formats.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{actions, console};
use crate::language::Languages;
use crate::messages::{Locale, msg};
use crate::model::error::{Error, Result};
use crate::model::results::Report;
use crate::{files, report};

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
    no_sources: bool,
    #[arg(long)]
    no_annotations: bool,
}

type Renderer = fn(&Report, Locale) -> String;
type Writer = fn(&Report, Locale, &mut dyn Write) -> io::Result<()>;

impl Outputs {
    pub fn json_only(json: Option<PathBuf>) -> Self {
        Self { json, ..Self::default() }
    }

    fn wanted(&self) -> impl Iterator<Item = (&Path, Writer)> {
        let formats: [(_, Writer); _] = [
            (&self.json, |report, _, to| report::write_json(report, to)),
            (&self.junit, |report, locale, to| to.write_all(report::junit::render(report, locale).as_bytes())),
            (&self.markdown, |report, locale, to| to.write_all(report::markdown::render(report, locale).as_bytes())),
            (&self.html, |report, locale, to| to.write_all(report::html::render(report, locale).as_bytes())),
        ];
        formats.into_iter().filter_map(|(path, write)| Some((path.as_deref()?, write)))
    }

    /// Before any work is done.
    pub fn check(&self) -> Result<()> {
        let paths: Vec<&Path> = self.wanted().map(|(path, _)| path).collect();
        refuse_sources(&paths)?;
        match paths.iter().enumerate().find(|(index, path)| paths[..*index].contains(path)) {
            Some((_, path)) => {
                Err(Error::input(msg!(reports_collide, path = path.display()), msg!(reports_collide_fix)))
            }
            None => Ok(()),
        }
    }

    /// Shows a page that goes with the text report, and so not where another format replaces it.
    pub fn aside(&self, page: &str) {
        if self.wanted().all(|(path, _)| path != "-") {
            console::print(page);
        }
    }

    /// Not to be called inside [`actions::shielded`], which would silence its annotations.
    pub fn write(&self, report: &Report, as_text: Renderer) -> Result<()> {
        let bare = self.no_sources.then(|| Report { sources: Default::default(), ..report.clone() });
        let (report, locale) = (bare.as_ref().unwrap_or(report), console::locale());
        let mut log: Box<dyn Write> = match self.wanted().find(|(path, _)| *path == "-") {
            Some((_, write)) => {
                console::print_with(|to| write(report, locale, to));
                Box::new(io::stderr())
            }
            None => {
                actions::shielded_on(io::stdout(), || console::print(&as_text(report, locale)));
                Box::new(io::stdout())
            }
        };
        if !self.no_annotations {
            actions::annotate(report, &mut log);
        }
        actions::summarise(|room| report::markdown::within(report, room, locale));
        // A path that cannot be written does not cost the other reports.
        let files = self.wanted().filter(|(path, _)| *path != "-");
        let written: Vec<_> =
            files.map(|(path, write)| files::replace_with(path, |to| write(report, locale, to))).collect();
        written.into_iter().collect()
    }
}

/// `--json alice.py bob.py` must not cost alice her file.
pub fn refuse_sources(paths: &[&Path]) -> Result<()> {
    match paths.iter().find(|path| Languages::default().of_file(path).is_some()) {
        Some(source) => {
            Err(Error::input(msg!(report_over_source, path = source.display()), msg!(report_over_source_fix)))
        }
        None => Ok(()),
    }
}
