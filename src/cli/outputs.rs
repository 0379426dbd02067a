//! Where a report goes, and in which formats.

use std::path::{Path, PathBuf};

use super::console;
use crate::model::error::{Error, Result};
use crate::model::file;
use crate::model::results::Report;
use crate::report;

#[derive(clap::Args)]
#[command(next_help_heading = "Reports (a PATH of - is standard output, in place of the text report)")]
pub struct Outputs {
    /// Write the results as JSON
    #[arg(long, value_name = "PATH")]
    json: Option<PathBuf>,
}

type Renderer = fn(&Report) -> String;

impl Outputs {
    fn wanted(&self) -> impl Iterator<Item = (&Path, Renderer)> {
        let formats: [(_, Renderer); _] = [(&self.json, report::json)];
        formats.into_iter().filter_map(|(path, render)| Some((path.as_deref()?, render)))
    }

    /// Before any work is done.
    pub fn check(&self) -> Result<()> {
        let paths: Vec<&Path> = self.wanted().map(|(path, _)| path).collect();
        match paths.iter().enumerate().find(|(index, path)| paths[..*index].contains(path)) {
            Some((_, path)) => {
                Err(Error::input(format!("two reports would go to {}", path.display()), "Give each its own path."))
            }
            None => Ok(()),
        }
    }

    pub fn write(&self, report: &Report, as_text: Renderer) -> Result<()> {
        match self.wanted().find(|(path, _)| *path == "-") {
            Some((_, render)) => console::print_raw(&render(report)),
            None => console::print(&as_text(report)),
        }
        self.wanted()
            .filter(|(path, _)| *path != "-")
            .try_for_each(|(path, render)| file::replace(path, render(report).as_bytes()))
    }
}
