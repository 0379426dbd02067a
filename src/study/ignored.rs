//! Knows which files git ignores. They are private, so the search for submissions skips them.
//!
//! A walk calls [`Ignored::descend`] for its start, and then [`Ignored::enter`] for each folder that
//! it goes into. Git is asked once for each repository on the way, since a submodule has rules of
//! its own. If git cannot answer, the walk fails only where it meets rules such as a `.gitignore`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::git::Git;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::text;

/// What git has said so far.
#[derive(Default)]
pub struct Ignored {
    /// The ignored paths. Their Hangul is composed, since git and macOS's disk differ in that.
    paths: HashSet<PathBuf>,
    /// The folders in which git has been asked.
    asked: HashSet<PathBuf>,
    /// Each folder in which git could not answer, and why.
    failures: Vec<(PathBuf, Error)>,
}

impl Ignored {
    /// Enters each folder from the workspace's `root` down to `start`. Returns whether git ignores
    /// `start` or one of those folders.
    pub fn descend(&mut self, root: &Path, start: &Path) -> Result<bool> {
        let top = if start.starts_with(root) {
            root
        } else {
            start.parent().unwrap_or(start)
        };
        // The workspace may be only a folder of its repository.
        if top.ancestors().any(|folder| folder.join(".git").exists()) {
            self.ask(top);
        }
        let upwards: Vec<&Path> = start
            .ancestors()
            .take_while(|step| step.starts_with(top))
            .collect();
        for step in upwards.into_iter().rev() {
            if self.has(step) {
                return Ok(true);
            }
            self.enter(step)?;
        }
        Ok(false)
    }

    /// Prepares [`Self::has`] for what lies in `folder`. It fails if the folder has rules that git
    /// cannot be asked about, since going on could publish a private file.
    pub fn enter(&mut self, folder: &Path) -> Result<()> {
        if folder.join(".git").exists() {
            self.ask(folder);
        }
        let mut failures = self.failures.iter();
        let Some((top, failure)) = failures.find(|(top, _)| folder.starts_with(top)) else {
            return Ok(());
        };
        if folder.join(".gitignore").exists() || (folder == top && has_rules_above(folder)) {
            return Err(failure.clone().within(msg!(cannot_tell_ignored)));
        }
        Ok(())
    }

    /// Whether git ignores this very path. It does not look at the folders above the path.
    pub fn has(&self, path: &Path) -> bool {
        !self.paths.is_empty() && self.paths.contains(&composed(path))
    }

    /// Records what git ignores under `folder`, or why it cannot say. No folder is asked about
    /// twice.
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

/// Whether the folder, or one above it in its repository, has a file of rules for ignoring.
fn has_rules_above(folder: &Path) -> bool {
    let is_rule = |line: &str| !line.trim().is_empty() && !line.starts_with('#');
    for outer in folder.ancestors() {
        // Git makes this file in every repository, with nothing but comments.
        let excluded = std::fs::read_to_string(outer.join(".git/info/exclude")).unwrap_or_default();
        if excluded.lines().any(is_rule) || outer.join(".gitignore").exists() {
            return true;
        }
        if outer.join(".git").exists() {
            break;
        }
    }
    false
}

fn composed(path: &Path) -> PathBuf {
    match path.to_str() {
        Some(path) => text::composed(path).into(),
        None => path.into(),
    }
}
