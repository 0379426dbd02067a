//! Works out when each file was first committed, whatever it was called then.
//!
//! The repository's changes are replayed from the oldest. A rename or an edit continues a file, and
//! any other change starts a new one. So a member who tidies `Main.py` into `1000.py` after the
//! deadline keeps the first date, while one who copies another's file gets the date of the copy.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use unicode_normalization::UnicodeNormalization;

use super::changes::{self, FileChange};
use super::git::Git;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::text;

/// How git's id for an empty file starts, in SHA-1 and in SHA-256.
const EMPTY_FILE_IDS: [&str; 2] = ["e69de29bb2d1d643", "473a0f4c3be8a936"];

/// Every file that a repository has ever had. The maps give positions in `files`, and their paths
/// are from the repository's top folder, with Hangul composed.
#[derive(Default)]
pub struct FileHistory {
    /// The workspace's folder in the repository.
    workspace: PathBuf,
    files: Vec<TrackedFile>,
    /// By path, the last file that had the path.
    by_path: HashMap<String, usize>,
    /// The paths whose last file was renamed, so that a new file there is another file.
    renamed_away: HashSet<String>,
    /// By git's id for some contents, every file that ever held them.
    by_contents: HashMap<String, Vec<usize>>,
}

/// One file, through all of its edits and renames.
struct TrackedFile {
    first_commit: Timestamp,
    /// Git's id for what the file first held.
    first_contents: String,
    still_exists: bool,
}

impl FileHistory {
    /// Reads the history of the workspace at `root`. `None` outside a repository. Any of `paths`
    /// that no commit has is dated `now`. A shallow clone is refused, since its dates would be wrong.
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
            workspace: Git(root).ask("rev-parse --show-prefix", &[])?.into(),
            ..Self::default()
        };
        for change in changes::so_far(&git, now)? {
            history.apply(change);
        }
        let mut untracked: Vec<String> = paths.map(|path| history.in_repository(path)).collect();
        untracked.retain(|path| history.file_at(path).is_none() && top.join(path).is_file());
        for change in changes::untracked(&git, &untracked, now)? {
            history.apply(change);
        }
        for (path, &file) in &history.by_path {
            // The disk may have the path with its Hangul decomposed.
            let decomposed: String = path.nfd().collect();
            if !history.renamed_away.contains(path)
                && (top.join(path).exists() || top.join(decomposed).exists())
            {
                history.files[file].still_exists = true;
            }
        }
        Ok(Some(history))
    }

    /// When the file at this path in the workspace was first committed.
    pub fn first_commit(&self, path: &str) -> Option<Timestamp> {
        let own = &self.files[self.file_at(&self.in_repository(path))?];
        let mut first = own.first_commit;
        // Git sees no rename if a file is deleted in one commit and added in another. A file that
        // began with the contents of a vanished file was moved. If the other remains, it was copied.
        for &other in self
            .by_contents
            .get(&own.first_contents)
            .into_iter()
            .flatten()
        {
            let other = &self.files[other];
            if !other.still_exists {
                first = first.min(other.first_commit);
            }
        }
        Some(first)
    }

    /// Each deleted file's last path in the workspace, with the date of its first commit.
    pub fn deleted(&self) -> Vec<(&str, Timestamp)> {
        let mut deleted = Vec::new();
        for (path, &file) in &self.by_path {
            let file = &self.files[file];
            if !file.still_exists
                && !self.renamed_away.contains(path)
                && let Ok(inside) = Path::new(path).strip_prefix(&self.workspace)
                && let Some(inside) = inside.to_str()
            {
                deleted.push((inside, file.first_commit));
            }
        }
        deleted
    }

    fn in_repository(&self, path: &str) -> String {
        self.workspace.join(path).to_string_lossy().into()
    }

    fn file_at(&self, path: &str) -> Option<usize> {
        self.by_path.get(&text::composed(path)).copied()
    }

    fn apply(&mut self, change: FileChange) {
        let path = text::composed(&change.path);
        let old_path = change.renamed_from.as_deref().map(text::composed);
        let renamed = old_path
            .as_ref()
            .and_then(|old_path| self.file_at(old_path));
        let edited = self
            .file_at(&path)
            .filter(|_| !self.renamed_away.contains(&path));
        // A rename onto a path that had a file of its own continues the older of the two.
        let continued = renamed.into_iter().chain(edited);
        let file = match continued.min_by_key(|&file| self.files[file].first_commit) {
            Some(file) => file,
            None => {
                self.files.push(TrackedFile {
                    first_commit: change.date,
                    first_contents: change.contents.clone(),
                    still_exists: false,
                });
                self.files.len() - 1
            }
        };
        self.renamed_away.extend(old_path);
        self.renamed_away.remove(&path);
        self.by_path.insert(path, file);
        // All empty files are equal, so being empty is no sign of a move.
        if !EMPTY_FILE_IDS
            .iter()
            .any(|id| change.contents.starts_with(id))
        {
            self.by_contents
                .entry(change.contents)
                .or_default()
                .push(file);
        }
    }
}
