//! `judge init`: sets a repository up for a study group.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use indexmap::IndexMap;

use super::{Event, Observer};
use crate::files;
use crate::messages::{Locale, msg};
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_SETTINGS_BYTES;
use crate::study::git::Git;
use crate::study::layouts::{self, Detected};
use crate::study::spellings::misspellings;
use crate::study::workflow::Pin;
use crate::study::{self, settings_text, workflow};
use crate::workspace::layout::Layout;
use crate::workspace::settings::SETTINGS;
use crate::workspace::{Workspace, from_here};

pub struct InitRequest<'a> {
    /// Where CI installs the judge from.
    pub pin: Option<Pin<'a>>,
    /// The file whose table CI is to commit.
    pub readme: Option<&'a Path>,
    /// Patterns that overrule those that would be found, or that the settings have.
    pub layout: &'a [String],
    /// For the comments in `judge.toml`.
    pub locale: Locale,
}

pub struct Setup {
    /// `None` if it was given, or there were settings already.
    pub detected: Option<Detected>,
    /// How many files each has.
    pub members: BTreeMap<String, usize>,
    pub source_files: usize,
    /// Each file of the setup, and whether it was written.
    pub files: Vec<(PathBuf, bool)>,
    pub gradable: usize,
    pub not_gradable: usize,
    /// The files that fit no pattern.
    pub left_out: Vec<String>,
}

pub fn init(request: &InitRequest, observer: Observer) -> Result<Setup> {
    let nearest = Workspace::root_for(None)?;
    let top = Git(Path::new(".")).top_level()?.unwrap_or(nearest.clone());
    let root = if Workspace::is_root(&nearest) && nearest.starts_with(&top) {
        nearest
    } else {
        top.clone()
    };
    let workflows = workflows(
        request,
        &root.strip_prefix(&top).unwrap_or(&root).to_string_lossy(),
        observer,
    )?;

    let before = Workspace::open(&root, &root)?;
    let found = study::sources_under(&root, &root, before.languages)?;
    let mut paths: Vec<&str> = found.iter().map(|found| &*found.relative).collect();
    paths.retain(|path| !before.settings.layout.excludes(path));
    paths.sort_unstable();
    let (added, whole) = (Git(&root).authors(), root.canonicalize()?);
    let authors = paths
        .iter()
        .filter_map(|&path| Some((path, &**added.get(&whole.join(path))?)))
        .collect();
    let (path, detected) = (
        root.join(SETTINGS),
        request
            .layout
            .is_empty()
            .then(|| layouts::detect(&paths, &authors)),
    );
    let patterns = detected.as_ref().map_or(request.layout, |it| &it.patterns);
    let layout = Layout::new(patterns, &[], &IndexMap::new())
        .map_err(|(_, cause)| Error::input(cause, msg!(mend_pattern)))?;
    let owner = patterns
        .iter()
        .any(|it| !it.contains("{member}"))
        .then(|| owner_of(&root, &authors));
    let members = members_in(&paths, &layout);
    let is_new = files::create(
        &path,
        &settings_text::first(
            patterns,
            owner.as_deref(),
            misspellings(&members),
            request.locale,
        ),
    )?;
    if !is_new && detected.is_none() {
        files::edit(&path, MAX_SETTINGS_BYTES, |file| {
            settings_text::with_layout(file, &path, patterns, owner.as_deref())
        })?;
    }
    let mut written = vec![(from_here(&path), is_new || detected.is_none())];
    for (path, text) in workflows {
        written.push((
            from_here(&top.join(path)),
            files::create(&top.join(path), &text)?,
        ));
    }

    let workspace = Workspace::open(&root, &root)?;
    let (selection, layout) = (study::select(&workspace, &[])?, &workspace.settings.layout);
    Ok(Setup {
        detected: detected.filter(|_| is_new),
        members: members_in(&paths, layout),
        source_files: paths.len(),
        files: written,
        gradable: selection.entries.len(),
        not_gradable: selection.ungraded.len(),
        left_out: paths
            .into_iter()
            .filter(|path| layout.place(path).is_none())
            .map(String::from)
            .collect(),
    })
}

/// Each one's path and text. `folder` is the workspace's path in the repository.
fn workflows(
    request: &InitRequest,
    folder: &str,
    observer: Observer,
) -> Result<Vec<(&'static str, String)>> {
    let Some(pin) = request.pin else {
        return Ok(Vec::new());
    };
    let mut workflows = vec![workflow::grading(pin, folder)?];
    workflows.extend(
        request
            .readme
            .map(|readme| workflow::table(pin, folder, readme))
            .transpose()?,
    );
    if !pin.source.contains("://") {
        observer(Event::Warning(msg!(source_is_no_url)));
    }
    Ok(workflows)
}

fn members_in(paths: &[&str], layout: &Layout) -> BTreeMap<String, usize> {
    let mut members = BTreeMap::new();
    paths
        .iter()
        .filter_map(|path| layout.place(path)?.member)
        .for_each(|name| *members.entry(name).or_default() += 1);
    members
}

/// Whoever added the most files, or else the folder's name.
fn owner_of(root: &Path, authors: &HashMap<&str, &str>) -> String {
    let mut added: BTreeMap<String, usize> = BTreeMap::new();
    authors
        .values()
        .for_each(|&author| *added.entry(author.into()).or_default() += 1);
    added
        .into_iter()
        .max_by_key(|(_, files)| *files)
        .map_or_else(|| files::name(root), |(author, _)| author)
}
