//! Copies the settings and the problems out of a commit, for `judge grade --base`.
//!
//! A pull request is graded on its base branch's problems, so that it cannot change its own answers.
//! The files are read from git's objects and not checked out, so no filter or attribute applies.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::{Component, Path, PathBuf};

use super::git::Git;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::sandbox::ScratchDir;
use crate::text;
use crate::workspace::settings::SETTINGS;

/// The modes by which git marks an entry of a tree that is no plain file.
const LINK: &str = "120000";
const SUBMODULE: &str = "160000";

/// One line of `git ls-tree`.
struct TreeEntry<'a> {
    mode: &'a str,
    id: &'a str,
    path: &'a Path,
}

/// A symbolic link that is still to be made.
struct PendingLink {
    path: PathBuf,
    target: PathBuf,
}

impl Git<'_> {
    /// A temporary folder with `judge.toml` and `problems/` exactly as the commit `name` has them.
    /// It is an error if the clone lacks the commit or one of its files or submodules there, or if
    /// either path, or an entry directly in `problems/`, is a link to something that was not
    /// copied.
    pub fn settings_at(&self, name: &str) -> Result<ScratchDir> {
        let folder = ScratchDir::new()?;
        let commit = self.commit_id(name)?;
        let links = self.extract(&commit, &[SETTINGS, "problems"], folder.path())?;
        // The links are made last, so that no file is written through a link.
        for link in &links {
            std::os::unix::fs::symlink(&link.target, &link.path)?;
        }
        for link in &links {
            let inside = link.path.strip_prefix(folder.path()).unwrap_or(&link.path);
            // Below `problems/ID` a link is one problem's file, whose absence that problem reports.
            if inside.iter().count() <= 2 && !link.path.exists() {
                let cause = msg!(link_leaves_problems, name, path = text::path(inside));
                return Err(Error::input(cause, msg!(link_leaves_problems_fix)));
            }
        }
        Ok(folder)
    }

    /// Writes the commit's files under `paths`, or with no paths all of them, into the folder `to`.
    /// Submodules are written too. Symbolic links are not made, but returned for the caller to make.
    fn extract(&self, commit: &str, paths: &[&str], to: &Path) -> Result<Vec<PendingLink>> {
        let operands = [&[commit, "--"], paths].concat();
        let listing = self.run("ls-tree -r -z", &operands, "")?;
        let entries = listing
            .split(|&byte| byte == 0)
            .filter_map(TreeEntry::parse);
        let (submodules, blobs): (Vec<_>, Vec<_>) =
            entries.partition(|entry| entry.mode == SUBMODULE);
        let ids = Vec::from_iter(blobs.iter().map(|blob| blob.id));
        let mut links = Vec::new();
        for (blob, bytes) in blobs.iter().zip(self.blobs(&ids)?) {
            let Some(bytes) = bytes else {
                let cause = msg!(git_lacks_file, commit, path = text::path(blob.path));
                return Err(Error::input(cause, msg!(fetch_history)));
            };
            let path = to.join(blob.path);
            fs::create_dir_all(path.with_file_name(""))?;
            if blob.mode == LINK {
                let target = OsStr::from_bytes(&bytes).into();
                links.push(PendingLink { path, target });
            } else {
                fs::write(path, bytes)?;
            }
        }
        for TreeEntry { id, path, .. } in submodules {
            let checkout = self.0.join(path);
            // In an empty folder, git would answer for the repository around it.
            if !checkout.join(".git").exists() || Git(&checkout).commit_id(id).is_err() {
                let id = format!("{id:.12}");
                let cause = msg!(submodule_missing, id, path = text::path(path));
                return Err(Error::input(cause, msg!(submodule_missing_fix)));
            }
            links.extend(Git(&checkout).extract(id, &[], &to.join(path))?);
        }
        Ok(links)
    }
}

impl<'a> TreeEntry<'a> {
    /// Reads `MODE TYPE ID<tab>PATH`. A path that could lead out of its folder gives `None`.
    fn parse(entry: &'a [u8]) -> Option<Self> {
        let tab = entry.iter().position(|&byte| byte == b'\t')?;
        let header = str::from_utf8(&entry[..tab]).ok()?;
        let (mode, _) = header.split_once(' ')?;
        let (_, id) = header.rsplit_once(' ')?;
        let path = Path::new(OsStr::from_bytes(&entry[tab + 1..]));
        let stays_inside = path
            .components()
            .all(|part| matches!(part, Component::Normal(_)));
        stays_inside.then_some(Self { mode, id, path })
    }
}
