//! Which files git ignores. They are private, so no command takes them for submissions.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::git::Git;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::text;

/// What git has said so far. Each repository is asked once, since a submodule has rules of its own.
#[derive(Default)]
pub struct Ignored {
    /// Composed, since on macOS git and the disk spell Hangul differently.
    paths: HashSet<PathBuf>,
    asked: HashSet<PathBuf>,
    /// Why git could not answer for a repository, and that repository's folder.
    failures: Vec<(PathBuf, Error)>,
}

impl Ignored {
    /// Asks about each folder from the workspace's `root` down to `start`. Returns whether `start` is ignored.
    pub fn descend(&mut self, root: &Path, start: &Path) -> Result<bool> {
        let top = if start.starts_with(root) {
            root
        } else {
            start.parent().unwrap_or(start)
        };
        if top.ancestors().any(|folder| folder.join(".git").exists()) {
            self.ask(top);
        }
        let mut steps: Vec<&Path> = start
            .ancestors()
            .take_while(|step| step.starts_with(top))
            .collect();
        steps.reverse();
        for step in steps {
            if self.has(step) {
                return Ok(true);
            }
            self.enter(step)?;
        }
        Ok(false)
    }

    /// Must be called for a folder before [`Self::has`] is for what lies in it. It fails where the folder has rules
    /// that git cannot be asked about, since going on could publish a private file.
    pub fn enter(&mut self, folder: &Path) -> Result<()> {
        if folder.join(".git").exists() {
            self.ask(folder);
        }
        let Some((top, failure)) = self
            .failures
            .iter()
            .find(|(top, _)| folder.starts_with(top))
        else {
            return Ok(());
        };
        let is_ruled = if folder == top {
            rules_reach(folder)
        } else {
            folder.join(".gitignore").exists()
        };
        if is_ruled {
            Err(failure.clone().within(msg!(cannot_tell_ignored)))
        } else {
            Ok(())
        }
    }

    /// Whether git ignores this very file or folder.
    pub fn has(&self, path: &Path) -> bool {
        !self.paths.is_empty() && self.paths.contains(&composed(path))
    }

    fn ask(&mut self, folder: &Path) {
        if !self.asked.insert(folder.into()) {
            return;
        }
        match Git(folder).ignored() {
            Ok(paths) => self.paths.extend(paths.iter().map(|path| composed(path))),
            Err(error) => self.failures.push((folder.into(), error)),
        }
    }
}

/// Whether the folder, or one above it in its repository, has a file of rules.
fn rules_reach(folder: &Path) -> bool {
    for outer in folder.ancestors() {
        let excluded = std::fs::read_to_string(outer.join(".git/info/exclude")).unwrap_or_default();
        let has_rule = excluded
            .lines()
            .any(|line| !line.trim().is_empty() && !line.starts_with('#'));
        if has_rule || outer.join(".gitignore").exists() {
            return true;
        }
        if outer.join(".git").exists() {
            break;
        }
    }
    false
}

fn composed(path: &Path) -> PathBuf {
    path.to_str()
        .map_or_else(|| path.into(), |path| text::composed(path).into())
}
