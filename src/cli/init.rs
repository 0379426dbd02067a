use std::path::Path;

use super::{Exit, console};
use crate::model::error::Result;
use crate::model::results::FORMAT;
use crate::model::{file, text};
use crate::report::terminal::page::{PLAIN, Page};
use crate::study::git::Git;
use crate::study::{self, layouts, workflow};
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
        let top = Git(Path::new(".")).top_level().unwrap_or(nearest.clone());
        let root = if Workspace::is_root(&nearest) && nearest.starts_with(&top) { nearest } else { top.clone() };
        let folder = root.strip_prefix(&top).unwrap_or(&root).to_string_lossy();
        let workflow = self.source.map(|source| workflow::text(&source, &folder)).transpose()?;

        let mut page = Page::default();
        let found = study::sources_under(&root, &root, Workspace::open(&root, &root)?.languages)?;
        let detected = layouts::detect(&found.iter().map(|found| &*found.relative).collect::<Vec<_>>());
        if !root.join(SETTINGS).exists() {
            page.prose(format!(
                "In {}, the member is {}: {}",
                text::count(found.len(), "source file"),
                detected.description,
                detected.patterns.join(", ")
            ));
            let members: Vec<String> =
                detected.members.iter().map(|(name, files)| format!("{name}\u{a0}({files})")).collect();
            page.wrapped(PLAIN, "  ", text::clip(&members.join(", "), 1000));
            page.gap();
        }
        add(&mut page, &root.join(SETTINGS), &settings(&detected))?;
        match workflow {
            Some(workflow) => add(&mut page, &top.join(workflow::PATH), &workflow)?,
            None => {
                page.prose("For a GitHub Actions workflow too, run `judge init --source GIT_URL` with the judge's URL.")
            }
        }
        let workspace = Workspace::open(&root, &root)?;
        let selection = study::select(&workspace, &[])?;
        page.gap();
        page.prose(format!(
            "Files that match a known problem: {}. Others: {}; `judge new` adds their problems. \
             Try `judge grade`, then commit and push.",
            selection.entries.len(),
            selection.ungraded.len()
        ));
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

fn settings(detected: &layouts::Detected) -> String {
    let layouts::Detected { description, patterns, .. } = detected;
    format!(
        "format = {FORMAT}\n\n[submissions]\n# The member is {description}.\npaths = {patterns:?}\n# exclude = [\"templates/**\"]\n\n\
         # Other spellings of a member's name in paths.\n# [members]\n# alice = [\"앨리스\", \"AL\"]\n"
    )
}
