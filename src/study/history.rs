//! When each file was first committed, whatever it was called then.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use unicode_normalization::UnicodeNormalization;

use super::changes::{self, Change};
use super::git::Git;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::text;

#[derive(Default)]
pub struct History {
    /// The workspace's folder in the repository.
    folder: PathBuf,
    files: Vec<TrackedFile>,
    /// By path, the file that last had it.
    by_path: HashMap<String, usize>,
    /// The paths that a rename has freed for another file.
    renamed_away: HashSet<String>,
    /// By git's id for some contents, the files that ever had them.
    by_contents: HashMap<String, Vec<usize>>,
}

/// One file, through all of its renames.
struct TrackedFile {
    first_commit: Timestamp,
    first_contents: String,
    still_exists: bool,
}

impl History {
    /// `None` outside a repository. Those of `paths` that no commit has are dated `now`.
    pub fn read<'a>(
        root: &Path,
        paths: impl Iterator<Item = &'a str>,
        now: Timestamp,
    ) -> Result<Option<Self>> {
        let Some(top) = Git(root).top_level()? else {
            return Ok(None);
        };
        let git = Git(&top);
        if git.is_shallow()? {
            return Err(Error::input(msg!(shallow_history), msg!(fetch_history)));
        }
        let mut history = Self {
            folder: Git(root).line(&["rev-parse", "--show-prefix"])?.into(),
            ..Self::default()
        };
        changes::so_far(&git, now)?
            .into_iter()
            .for_each(|change| history.apply(change));
        let mut new: Vec<String> = paths.map(|path| history.in_repository(path)).collect();
        new.retain(|path| history.file_at(path).is_none() && top.join(path).is_file());
        changes::untracked(&git, &new, now)?
            .into_iter()
            .for_each(|change| history.apply(change));
        let exists = |path: &str| {
            [path, &path.nfd().collect::<String>()]
                .iter()
                .any(|path| top.join(path).exists())
        };
        for (path, &file) in &history.by_path {
            history.files[file].still_exists |=
                !history.renamed_away.contains(path) && exists(path);
        }
        Ok(Some(history))
    }

    /// For a path in the workspace.
    pub fn first_commit(&self, path: &str) -> Option<Timestamp> {
        let own = &self.files[self.file_at(&self.in_repository(path))?];
        // It was moved without git's seeing it if it began as a file that is now gone. Otherwise it is a copy.
        let alike = self
            .by_contents
            .get(&own.first_contents)
            .into_iter()
            .flatten()
            .map(|&file| &self.files[file]);
        alike
            .filter(|file| !file.still_exists)
            .chain([own])
            .map(|file| file.first_commit)
            .min()
    }

    /// The last path in the workspace, and the first commit, of each file that has been deleted.
    pub fn deleted(&self) -> impl Iterator<Item = (&str, Timestamp)> {
        self.by_path
            .iter()
            .filter(|(path, _)| !self.renamed_away.contains(*path))
            .filter_map(|(path, &file)| {
                let file = Some(&self.files[file]).filter(|file| !file.still_exists)?;
                Some((
                    Path::new(path).strip_prefix(&self.folder).ok()?.to_str()?,
                    file.first_commit,
                ))
            })
    }

    fn in_repository(&self, path: &str) -> String {
        self.folder.join(path).to_string_lossy().into()
    }

    fn file_at(&self, path: &str) -> Option<usize> {
        self.by_path.get(&text::composed(path)).copied()
    }

    fn apply(
        &mut self,
        Change {
            date,
            path,
            contents,
            renamed_from,
        }: Change,
    ) {
        let (path, old) = (
            text::composed(&path),
            renamed_from.as_deref().map(text::composed),
        );
        let same_path = self
            .file_at(&path)
            .filter(|_| !self.renamed_away.contains(&path));
        let known = [old.as_ref().and_then(|old| self.file_at(old)), same_path]
            .into_iter()
            .flatten();
        let file = known
            .min_by_key(|&file| self.files[file].first_commit)
            .unwrap_or_else(|| {
                self.files.push(TrackedFile {
                    first_commit: date,
                    first_contents: contents.clone(),
                    still_exists: false,
                });
                self.files.len() - 1
            });
        self.renamed_away.extend(old);
        self.renamed_away.remove(&path);
        self.by_path.insert(path, file);
        if !is_empty_file(&contents) {
            self.by_contents.entry(contents).or_default().push(file);
        }
    }
}

/// By git's id for no bytes, in SHA-1 or SHA-256.
fn is_empty_file(contents: &str) -> bool {
    ["e69de29bb2d1d643", "473a0f4c3be8a936"]
        .iter()
        .any(|id| contents.starts_with(id))
}
