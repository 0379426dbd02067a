//! `judge init`: sets a repository up for a study group.
//!
//! It finds the layout, which is the pattern of paths that says whose each file is, and writes that
//! to `judge.toml`. On request it also writes the workflows for GitHub Actions. It replaces no file.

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

/// The arguments of `judge init`.
pub struct InitRequest<'a> {
    /// Where CI installs the judge from. With none, no workflow is written.
    pub pin: Option<Pin<'a>>,
    /// The file whose table CI is to commit.
    pub readme: Option<&'a Path>,
    /// Patterns that overrule the layout which would be found, or which the settings have.
    pub layout: &'a [String],
    /// The locale of the comments in `judge.toml`.
    pub locale: Locale,
}

/// What was set up, and how much of the repository can now be graded.
pub struct Setup {
    /// The layout that was found. `None` if one was given, or there were settings already.
    pub detected: Option<Detected>,
    /// How many files each member has.
    pub members: BTreeMap<String, usize>,
    pub source_files: usize,
    /// Each file of the setup, and whether it was written.
    pub files: Vec<(PathBuf, bool)>,
    /// How many of the members' files can be graded, and how many cannot.
    pub gradable: usize,
    pub not_gradable: usize,
    /// The files that fit no pattern.
    pub left_out: Vec<String>,
}

/// Sets up the workspace around the working folder, or else the whole of its git repository.
pub fn init(request: &InitRequest, observer: Observer) -> Result<Setup> {
    let nearest = Workspace::root_for(None)?;
    let repository = Git(Path::new(".")).top_level()?.unwrap_or(nearest.clone());
    let root = if Workspace::is_root(&nearest) && nearest.starts_with(&repository) {
        &nearest
    } else {
        &repository
    };
    let folder = root.strip_prefix(&repository).unwrap_or(root);
    let workflows = workflows(request, &folder.to_string_lossy(), observer)?;

    let before = Workspace::open(root, root)?;
    let sources = study::sources_under(root, root, before.languages)?;
    let mut paths: Vec<&str> = sources.iter().map(|source| &*source.relative).collect();
    paths.retain(|path| !before.settings.layout.excludes(path));
    paths.sort_unstable();
    let settings = write_settings(request, root, &paths)?;
    let mut written = vec![(from_here(&root.join(SETTINGS)), settings.is_written)];
    for (path, text) in workflows {
        let path = repository.join(path);
        written.push((from_here(&path), files::create(&path, &text)?));
    }

    let workspace = Workspace::open(root, root)?;
    let selection = study::select(&workspace, &[])?;
    let layout = &workspace.settings.layout;
    let unplaced = paths.iter().filter(|path| layout.place(path).is_none());
    Ok(Setup {
        detected: settings.detected,
        members: files_by_member(&paths, layout),
        source_files: paths.len(),
        files: written,
        gradable: selection.entries.len(),
        not_gradable: selection.ungraded.len(),
        left_out: unplaced.map(|path| path.to_string()).collect(),
    })
}

struct SettingsWritten {
    is_written: bool,
    /// The layout that was found, if it went into a new file.
    detected: Option<Detected>,
}

/// Creates `judge.toml`. A file that exists is changed only to take a layout that the user gave.
fn write_settings(request: &InitRequest, root: &Path, paths: &[&str]) -> Result<SettingsWritten> {
    let added_by = Git(root).authors();
    let whole_root = root.canonicalize()?;
    let mut authors: HashMap<&str, &str> = HashMap::new();
    for path in paths {
        if let Some(author) = added_by.get(&whole_root.join(path)) {
            authors.insert(path, author);
        }
    }
    let is_given = !request.layout.is_empty();
    let detected = (!is_given).then(|| layouts::detect(paths, &authors));
    let patterns = match &detected {
        Some(detected) => &detected.patterns,
        None => request.layout,
    };
    let layout = Layout::new(patterns, &[], &IndexMap::new())
        .map_err(|(_, cause)| Error::input(cause, msg!(mend_pattern)))?;
    // The files of a pattern that names no member belong to the repository's owner.
    let needs_owner = patterns.iter().any(|pattern| !pattern.contains("{member}"));
    let owner = needs_owner.then(|| owner_of(root, &authors));
    let owner = owner.as_deref();

    let path = root.join(SETTINGS);
    let members = files_by_member(paths, &layout);
    let text = settings_text::first(patterns, owner, misspellings(&members), request.locale);
    let is_new = files::create(&path, &text)?;
    if !is_new && is_given {
        files::edit(&path, MAX_SETTINGS_BYTES, |file| {
            settings_text::with_layout(file, &path, patterns, owner)
        })?;
    }
    Ok(SettingsWritten {
        is_written: is_new || is_given,
        detected: if is_new { detected } else { None },
    })
}

/// Each workflow's path and text. `folder` is the workspace's path in the repository.
fn workflows(
    request: &InitRequest,
    folder: &str,
    observer: Observer,
) -> Result<Vec<(&'static str, String)>> {
    let Some(pin) = request.pin else {
        return Ok(Vec::new());
    };
    let mut workflows = vec![workflow::grading(pin, folder)?];
    if let Some(readme) = request.readme {
        workflows.push(workflow::table(pin, folder, readme)?);
    }
    if !pin.source.contains("://") {
        observer(Event::Warning(msg!(source_is_no_url)));
    }
    Ok(workflows)
}

fn files_by_member(paths: &[&str], layout: &Layout) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    for member in paths.iter().filter_map(|path| layout.place(path)?.member) {
        *counts.entry(member).or_default() += 1;
    }
    counts
}

/// Whoever added the most files, or else the folder's name.
fn owner_of(root: &Path, authors: &HashMap<&str, &str>) -> String {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for author in authors.values() {
        *counts.entry(author).or_default() += 1;
    }
    match counts.into_iter().max_by_key(|(_, files)| *files) {
        Some((author, _)) => author.into(),
        None => files::name(root),
    }
}
