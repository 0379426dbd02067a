//! Where `judge import` takes problems from: a folder, or a clone of a git URL.
//!
//! A clone is kept in the cache, so that the next import fetches only what is new.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::events::Progress;
use super::{Event, Observer};
use crate::cache::Key;
use crate::files;
use crate::import::{Boundary, offers_in};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::sandbox::ScratchDir;
use crate::study::git::Git;
use crate::text;
use crate::text::private::{Redactor, relative};
use crate::workspace::{CATALOGUE, Workspace, id_on_a_site};

/// The folder to search for problems.
pub struct SourceFolder {
    pub root: PathBuf,
    pub is_clone: bool,
    /// Keeps other imports from changing a clone while this one reads it.
    _lock: Option<File>,
    /// Holds the clone on a machine whose cache cannot.
    _scratch: Option<ScratchDir>,
}

/// Splits the command's words into the source and the problems' names. The first word is the source
/// unless it names a site's problem. A folder such as `7576` is a source only if it offers a problem.
pub fn split<'w>(workspace: &Workspace, words: &'w [String]) -> (String, &'w [String]) {
    if let Some((first, names)) = words.split_first() {
        let folder = Path::new(first);
        let has_offers = || folder.exists() && !offers_in(folder, &Boundary::of(folder)).is_empty();
        if id_on_a_site(first).is_none() || has_offers() {
            return (first.clone(), names);
        }
    }
    let source = match &workspace.settings.catalogue {
        Some(url) if is_url(url) => url.clone(),
        Some(folder) => workspace.root.join(folder).to_string_lossy().into(),
        None => CATALOGUE.into(),
    };
    (source, words)
}

impl SourceFolder {
    /// Fetches `source` if it is a URL. The `redactor` keeps its token out of messages.
    pub fn open(source: &str, redactor: &Redactor, observer: Observer) -> Result<Self> {
        let path = Path::new(source);
        if path.exists() {
            return Ok(Self {
                root: relative(path),
                is_clone: false,
                _lock: None,
                _scratch: None,
            });
        }
        if !is_url(source) {
            let cause = msg!(does_not_exist, path = text::path(&relative(path)));
            return Err(Error::input(cause, msg!(source_fix, catalogue = CATALOGUE)));
        }
        let shown = redactor.redacted(source);
        let _progress = Progress::start(observer, msg!(cloning, source = shown), None);
        let clone = Self::for_clone(source)?;
        let git = Git(&clone.root);
        let fetched = git.fetch_clone(source);
        if git.check_out_clone().is_err() {
            // A first fetch has failed, or else an import that was killed left the clone damaged.
            let is_new = !clone.root.join(".git/refs/fetched").exists();
            for entry in fs::read_dir(&clone.root)? {
                let path = entry?.path();
                fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path))?;
            }
            if is_new {
                fetched?;
            }
            git.fetch_clone(source)?;
            git.check_out_clone()?;
        } else if let Err(error) = fetched {
            let cause = redactor.message(error.cause);
            observer(Event::Warning(msg!(clone_is_old, source = shown, cause)));
        }
        Ok(clone)
    }

    /// The folder for the clone of `url`, once no other import is using it.
    fn for_clone(url: &str) -> Result<Self> {
        let mut scratch = None;
        let root = match Key::of("clone", &url).lasting_folder() {
            Some(kept) => kept,
            None => scratch.insert(ScratchDir::new()?).path().into(),
        };
        let lock = files::lock(&root);
        Ok(Self {
            root,
            is_clone: true,
            _lock: lock,
            _scratch: scratch,
        })
    }
}

/// Git also takes `user@host:path`.
fn is_url(source: &str) -> bool {
    let host = source.split('/').next().unwrap_or_default();
    source.contains("://") || (host.contains('@') && host.contains(':'))
}
