//! The folder that an import may read. A link can lead to any file on this machine, which must not end up in a
//! repository, so links are followed only while they stay inside.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use regex::regex;
use walkdir::WalkDir;

use crate::files;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_SOURCE_BYTES;
use crate::text;

/// The folder of a catalogue that holds its problems.
pub const PROBLEMS_FOLDER: &str = "testcase";

/// The root of a source, with its own links resolved.
#[derive(Clone)]
pub struct Boundary(PathBuf);

impl Boundary {
    /// That of a folder that is searched for problems. A part of a catalogue may link to the rest of it.
    pub fn of(root: &Path) -> Self {
        let root = root.canonicalize().unwrap_or_else(|_| root.into());
        let mut in_repository = root
            .ancestors()
            .take_while(|above| !above.join(".git").exists());
        let problems = in_repository.find(|above| above.ends_with(PROBLEMS_FOLDER));
        Self(problems.unwrap_or(&root).into())
    }

    /// That of one problem's file or folder: its catalogue, or else its repository, or else the folder itself.
    pub fn around(path: &Path) -> Self {
        let folder = if path.is_dir() {
            path
        } else {
            files::folder_of(path)
        };
        let Self(root) = Self::of(folder);
        let repository = root.ancestors().find(|above| above.join(".git").exists());
        Self(
            repository
                .filter(|_| !root.ends_with(PROBLEMS_FOLDER))
                .unwrap_or(&root)
                .into(),
        )
    }

    /// Whether `path` leads to something inside. Hidden files are outside, since `.git/config` may hold a token.
    pub fn holds(&self, path: &Path) -> bool {
        let Ok(target) = path.canonicalize() else {
            return false;
        };
        let Ok(inner) = target.strip_prefix(&self.0) else {
            return false;
        };
        inner
            .iter()
            .all(|part| !part.as_encoded_bytes().starts_with(b"."))
    }

    /// Whether `path` is a file that is no link, or a link to a file inside.
    pub fn allows_file(&self, path: &Path) -> bool {
        path.is_file() && (!path.is_symlink() || self.holds(path))
    }

    /// Fails if a link within `depth` levels of `folder` leads outside.
    pub fn check_links(&self, folder: &Path, depth: usize) -> Result<()> {
        let mut seen = HashSet::new();
        let mut walk = WalkDir::new(folder)
            .min_depth(1)
            .max_depth(depth)
            .follow_links(true)
            .into_iter();
        while let Some(entry) = walk.next() {
            let Ok(entry) = entry else { continue };
            let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
            let is_link = entry.path_is_symlink() && !is_hidden;
            if is_link && !self.holds(entry.path()) {
                return Err(outside(entry.path()));
            }
            if entry.file_type().is_dir()
                && (is_hidden || (is_link && !seen.insert(entry.path().canonicalize()?)))
            {
                walk.skip_current_dir();
            }
        }
        Ok(())
    }

    /// Fails if a C or C++ program includes a file from outside, which would be written into it.
    pub fn check_includes(&self, program: &Path) -> Result<()> {
        let mut seen = HashSet::new();
        let mut pending = vec![program.to_owned()];
        while let Some(file) = pending.pop() {
            for line in files::read_text(&file, MAX_SOURCE_BYTES)?.lines() {
                let Some(found) = regex!(r#"^\s*#\s*include\s*"([^"]+)""#).captures(line) else {
                    continue;
                };
                let Ok(header) = files::folder_of(&file).join(&found[1]).canonicalize() else {
                    continue;
                };
                if !self.holds(&header) {
                    return Err(outside(program));
                }
                if seen.insert(header.clone()) {
                    pending.push(header);
                }
            }
        }
        Ok(())
    }
}

fn outside(path: &Path) -> Error {
    Error::input(
        msg!(leads_outside_source, path = text::path(path)),
        msg!(leads_outside_source_fix),
    )
}
