//! `judge init`: sets a repository up for a study group.

use std::path::{Path, PathBuf};

use super::{Event, Observer};
use crate::files;
use crate::messages::{Locale, msg};
use crate::model::error::Result;
use crate::study::git::Git;
use crate::study::layouts::{self, Detected};
use crate::study::{self, workflow};
use crate::workspace::settings::SETTINGS;
use crate::workspace::{Workspace, from_here};

pub struct Setup {
    /// `None` if there were settings already.
    pub layout: Option<Detected>,
    pub source_files: usize,
    /// Each file of the setup, and whether it is new.
    pub files: Vec<(PathBuf, bool)>,
    pub gradable: usize,
    pub not_gradable: usize,
    /// One of the files that fit no pattern.
    pub left_out: Option<String>,
}

/// `source` is where CI installs the judge from. `locale` is for the comments in `judge.toml`.
pub fn init(source: Option<&str>, locale: Locale, observer: Observer) -> Result<Setup> {
    let nearest = Workspace::root_for(None)?;
    let top = Git(Path::new(".")).top_level()?.unwrap_or(nearest.clone());
    let root = if Workspace::is_root(&nearest) && nearest.starts_with(&top) { nearest } else { top.clone() };
    let folder = root.strip_prefix(&top).unwrap_or(&root).to_string_lossy();
    let workflow = source.map(|source| workflow::text(source, &folder)).transpose()?;
    if source.is_some_and(|source| !source.contains("://")) {
        observer(Event::Warning(msg!(source_is_no_url)));
    }

    let found = study::sources_under(&root, &root, Workspace::open(&root, &root)?.languages)?;
    let detected = layouts::detect(&found.iter().map(|found| &*found.relative).collect::<Vec<_>>());
    let create =
        |path: PathBuf, contents: &str| files::create(&path, contents).map(|is_new| (from_here(&path), is_new));
    let settings = create(root.join(SETTINGS), &detected.settings(locale))?;
    let workflow = workflow.map(|workflow| create(top.join(workflow::PATH), &workflow)).transpose()?;

    let workspace = Workspace::open(&root, &root)?;
    let selection = study::select(&workspace, &[])?;
    Ok(Setup {
        layout: settings.1.then_some(detected),
        source_files: found.len(),
        files: [settings].into_iter().chain(workflow).collect(),
        gradable: selection.entries.len(),
        not_gradable: selection.ungraded.len(),
        left_out: found
            .into_iter()
            .map(|found| found.relative)
            .find(|path| workspace.settings.layout.place(path).is_none()),
    })
}
