use std::path::Path;

use super::{Exit, console};
use crate::model::error::Result;
use crate::model::{file, text};
use crate::report::terminal::page::{PLAIN, Page};
use crate::study::git::Git;
use crate::study::layouts::{self, Detected};
use crate::study::{self, workflow};
use crate::workspace::settings::SETTINGS;
use crate::workspace::{Workspace, from_here};

/// Set a repository up for a study group
#[derive(clap::Args)]
#[command(after_help = "Example:\n  judge init --source GIT_URL")]
pub struct Init {
    /// Where CI installs the judge from; it is written as given, and not contacted
    #[arg(long, value_name = "GIT_URL")]
    source: Option<String>,
}

impl Init {
    pub fn execute(self) -> Result<Exit> {
        let nearest = Workspace::root_for(None)?;
        let top = Git(Path::new(".")).top_level()?.unwrap_or(nearest.clone());
        let root = if Workspace::is_root(&nearest) && nearest.starts_with(&top) { nearest } else { top.clone() };
        let folder = root.strip_prefix(&top).unwrap_or(&root).to_string_lossy();
        let workflow = self.source.as_ref().map(|source| workflow::text(source, &folder)).transpose()?;
        if self.source.is_some_and(|source| !source.contains("://")) {
            console::warn(
                "Cargo clones only from a full URL, so --source should start with https://, ssh:// or file://.",
            );
        }

        let mut page = Page::default();
        let found = study::sources_under(&root, &root, Workspace::open(&root, &root)?.languages)?;
        let detected = layouts::detect(&found.iter().map(|found| &*found.relative).collect::<Vec<_>>());
        if !root.join(SETTINGS).exists() {
            describe(&mut page, &detected, found.len());
        }
        add(&mut page, &root.join(SETTINGS), &detected.settings())?;
        match workflow {
            Some(workflow) => add(&mut page, &top.join(workflow::PATH), &workflow)?,
            None => {
                page.prose("For a GitHub Actions workflow too, run `judge init --source GIT_URL` with the judge's URL.")
            }
        }
        let workspace = Workspace::open(&root, &root)?;
        let selection = study::select(&workspace, &[])?;
        page.gap();
        let (known, unknown) = (selection.entries.len(), selection.ungraded.len());
        page.prose(format!("{} can be graded now.", text::count(known, "file")));
        if unknown > 0 {
            page.prose(format!(
                "{unknown} cannot yet; `judge new` adds a problem, and `judge grade` says which to add."
            ));
        }
        if let Some(example) = found.iter().find(|found| workspace.settings.layout.place(&found.relative).is_none()) {
            page.prose("Files that fit no pattern are left out, such as:");
            page.line(PLAIN, format!("  {}", example.relative));
        }
        page.prose("Try `judge grade`, then commit and push.");
        console::print(&page.finish().replace('\u{a0}', " "));
        Ok(Exit::Passed)
    }
}

fn add(page: &mut Page, path: &Path, contents: &str) -> Result<()> {
    let shown = text::path(&from_here(path));
    page.prose(if file::create(path, contents)? {
        format!("Wrote {shown}.")
    } else {
        format!("Kept {shown}, which exists already.")
    });
    Ok(())
}

fn describe(page: &mut Page, detected: &Detected, files: usize) {
    let patterns = detected.patterns.join(", ");
    if detected.members.is_empty() {
        page.prose(format!("No member's files were found, so they are expected at: {patterns}"));
    } else {
        let files = text::count(files, "source file");
        page.prose(format!("In {files}, the member is {}: {patterns}", detected.description));
        let members: Vec<String> =
            detected.members.iter().map(|(name, files)| format!("{name}\u{a0}({files})")).collect();
        page.wrapped(PLAIN, "  ", text::clip(&members.join(", "), 1000));
    }
    if !detected.misspellings().is_empty() {
        page.prose(format!(
            "Some names look like one member's, or misspelt. To join them, uncomment the last lines of {SETTINGS}."
        ));
    }
    page.gap();
}
