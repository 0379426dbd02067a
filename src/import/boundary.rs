//! The folder within which an import may follow links.
//!
//! A link in a stranger's source can lead to any of the user's files, which must not end up in a
//! repository. So each reader checks here that links stay inside the source.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::files;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::text;

/// The folder that holds the problems of a catalogue, which is a repository such as testcase-ac.
pub const PROBLEMS_FOLDER: &str = "testcase";

/// The folder that a link may not lead out of, as a canonical path.
#[derive(Clone)]
pub struct Boundary(PathBuf);

impl Boundary {
    /// The boundary of a search for problems in `root`, which is usually `root` itself. Inside a
    /// catalogue it is the whole [`PROBLEMS_FOLDER`], since one problem may link to another's
    /// files.
    pub fn of(root: &Path) -> Self {
        let root = root.canonicalize().unwrap_or_else(|_| root.into());
        let mut in_repository = root.ancestors().take_while(|above| !is_repository(above));
        let problems = in_repository.find(|above| above.ends_with(PROBLEMS_FOLDER));
        Self(problems.unwrap_or(&root).into())
    }

    /// The boundary of one problem's file or folder: its catalogue, or else its repository, or else
    /// the folder itself.
    pub fn around(path: &Path) -> Self {
        let folder = if path.is_dir() {
            path
        } else {
            files::folder_of(path)
        };
        let Self(root) = Self::of(folder);
        if root.ends_with(PROBLEMS_FOLDER) {
            return Self(root);
        }
        let repository = root.ancestors().find(|above| is_repository(above));
        Self(repository.unwrap_or(&root).into())
    }

    /// Whether `path` leads to something that exists inside. Hidden files count as outside, since
    /// `.git/config` may hold a token.
    pub fn holds(&self, path: &Path) -> bool {
        let Ok(target) = path.canonicalize() else {
            return false;
        };
        let inner = target.strip_prefix(&self.0);
        inner.is_ok_and(|inner| !inner.iter().any(is_hidden))
    }

    /// Whether `path` is a file that is no link, or a link to a file inside.
    pub fn allows_file(&self, path: &Path) -> bool {
        path.is_file() && (!path.is_symlink() || self.holds(path))
    }

    /// Fails if a link directly in `folder` leads outside. Hidden names are not looked at.
    pub fn check_links_in(&self, folder: &Path) -> Result<()> {
        self.check_links(WalkDir::new(folder).max_depth(1))
    }

    /// The same for the links at any depth under `folder`.
    pub fn check_links_under(&self, folder: &Path) -> Result<()> {
        self.check_links(WalkDir::new(folder))
    }

    fn check_links(&self, walk: WalkDir) -> Result<()> {
        let mut linked_folders = HashSet::new();
        let mut walk = walk.min_depth(1).follow_links(true).into_iter();
        while let Some(entry) = walk.next() {
            let Ok(entry) = entry else { continue };
            let is_folder = entry.file_type().is_dir();
            let mut is_skipped = is_hidden(entry.file_name());
            if entry.path_is_symlink() && !is_skipped {
                if !self.holds(entry.path()) {
                    return Err(leads_outside(entry.path()));
                }
                is_skipped = is_folder && !linked_folders.insert(entry.path().canonicalize()?);
            }
            if is_folder && is_skipped {
                walk.skip_current_dir();
            }
        }
        Ok(())
    }

    /// Fails if a `header` that `program` includes lies outside. The import of a Kattis package pastes
    /// each header into the program, and so would copy that file.
    pub fn check_header(&self, program: &Path, header: &Path) -> Result<()> {
        if !self.holds(header) {
            return Err(leads_outside(program));
        }
        Ok(())
    }
}

/// Whether the folder is the root of a git repository.
pub fn is_repository(folder: &Path) -> bool {
    folder.join(".git").exists()
}

fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

fn leads_outside(path: &Path) -> Error {
    let cause = msg!(leads_outside_source, path = text::path(path));
    Error::input(cause, msg!(leads_outside_source_fix))
}
