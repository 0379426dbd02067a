//! `judge init`: sets a repository up for a study group.
//!
//! It finds the layout, which is the pattern of paths that says whose each file is, and the members,
//! and writes both to `judge.toml`. On request it also writes the workflows for GitHub Actions. It
//! replaces no file.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use indexmap::IndexMap;

use super::{Event, Observer};
use crate::files::{self, Splice, TextFile};
use crate::messages::{Locale, msg};
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_SETTINGS_BYTES;
use crate::study::authorship::{AuthoredFile, authored};
use crate::study::git::Git;
use crate::study::layouts::{self, Detected, FoundRoster};
use crate::study::workflow::Pin;
use crate::study::{self, settings_text, workflow};
use crate::workspace::layout::Layout;
use crate::workspace::settings::{SETTINGS, Settings};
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
    /// The roster that was written. `None` if the settings kept their own.
    pub roster: Option<FoundRoster>,
    /// The names in `[members]` that have no file, and would owe for every problem.
    pub without_files: Vec<String>,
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
    /// The files that fit a pattern, which finds no member's name in them.
    pub unowned: Vec<String>,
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
    let settings = write_settings(request, &before, &paths)?;
    let mut written = vec![(from_here(&root.join(SETTINGS)), settings.is_written)];
    for (path, text) in workflows {
        let path = repository.join(path);
        written.push((from_here(&path), files::create(&path, &text)?));
    }

    let workspace = Workspace::open(root, root)?;
    let selection = study::select(&workspace, &[])?;
    let layout = &workspace.settings.layout;
    let mut left_out = Vec::new();
    let mut unowned = Vec::new();
    for &path in &paths {
        match layout.place(path) {
            None => left_out.push(path.into()),
            Some(placement) if placement.member.is_none() => unowned.push(path.into()),
            Some(_) => {}
        }
    }
    let members = files_by_member(&paths, layout);
    let mut without_files = workspace.settings.members.clone();
    without_files.retain(|name| !members.contains_key(name));
    Ok(Setup {
        detected: settings.detected,
        roster: settings.roster,
        without_files,
        members,
        source_files: paths.len(),
        files: written,
        gradable: selection.entries.len(),
        not_gradable: selection.ungraded.len(),
        left_out,
        unowned,
    })
}

#[derive(Default)]
struct SettingsWritten {
    is_written: bool,
    /// The layout that was found, if it went into a new file.
    detected: Option<Detected>,
    /// The roster, if it went into the file.
    roster: Option<FoundRoster>,
}

/// Creates `judge.toml`. A file that exists is changed only to take a layout that the user gave.
fn write_settings(
    request: &InitRequest,
    before: &Workspace,
    paths: &[&str],
) -> Result<SettingsWritten> {
    let root = &before.root;
    let path = root.join(SETTINGS);
    let is_given = !request.layout.is_empty();
    if path.exists() && !is_given {
        return Ok(SettingsWritten::default());
    }
    let sources = authored(root, paths);
    let detected = (!is_given).then(|| layouts::detect(&sources));
    let patterns = match &detected {
        Some(detected) => &detected.patterns,
        None => request.layout,
    };
    let mut layout = Layout::new(patterns, &[], &IndexMap::new())
        .map_err(|(_, cause)| Error::input(cause, msg!(mend_pattern)))?;
    // The files of a pattern that names no member belong to the repository's owner.
    if patterns.iter().any(|pattern| !pattern.contains("{member}")) {
        let named = before.settings.layout.owner.clone();
        layout.owner = Some(named.unwrap_or_else(|| owner_of(root, &sources)));
    }
    let owner = layout.owner.as_deref();
    let roster = FoundRoster::of(&layout, &sources);
    let roster_text = roster.to_toml(request.locale);

    let text = settings_text::first(patterns, owner, &roster_text, request.locale);
    let is_new = files::create(&path, &text)?;
    let mut has_roster = is_new;
    if !is_new && is_given {
        files::edit(&path, MAX_SETTINGS_BYTES, |file| {
            let mut splices = settings_text::with_layout(file, &path, patterns, owner)?;
            if let Some(range) = untouched_roster(file, &before.settings, &sources) {
                let text = roster_text.clone();
                splices.push(Splice { range, text });
                has_roster = true;
            }
            Ok(splices)
        })?;
    }
    Ok(SettingsWritten {
        is_written: is_new || is_given,
        detected: detected.filter(|_| is_new),
        roster: has_roster.then_some(roster),
    })
}

/// Where the file has the roster that its old layout gave, if nobody has edited that. The names of
/// a wrong layout must go with it, or they would owe fines.
fn untouched_roster(
    file: &TextFile,
    settings: &Settings,
    sources: &[AuthoredFile],
) -> Option<Range<usize>> {
    let old = FoundRoster::of(&settings.layout, sources);
    let texts = [Locale::English, Locale::Korean].map(|locale| old.to_toml(locale));
    let text = texts.iter().find(|text| file.text.contains(*text))?;
    let start = file.text.find(text)?;
    let has_others = |key: &str| file.text.matches(key).count() > text.matches(key).count();
    let is_edited = !old.members.keys().eq(&settings.members)
        || has_others("not_members")
        || has_others("former_members");
    (!is_edited).then(|| start..start + text.len())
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

/// Whoever wrote the most files, or else the folder's name. Some people commit under their e-mail
/// address, of which only the part before the `@` is taken.
fn owner_of(root: &Path, sources: &[AuthoredFile]) -> String {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for author in sources.iter().flat_map(|source| &source.author) {
        *counts.entry(author).or_default() += 1;
    }
    let folder = files::name(root);
    let author = counts.into_iter().max_by_key(|(_, files)| *files);
    let name = author.map_or(&*folder, |(author, _)| author);
    let user = name.split('@').find(|part| !part.is_empty());
    user.unwrap_or(name).into()
}
