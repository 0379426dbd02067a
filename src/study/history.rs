//! When each file was first committed, whatever it was called then.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::git::Git;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::text;

/// The options that make git list changes in one form, whatever its user's settings are.
const RAW: [&str; 5] = ["--raw", "-z", "--no-abbrev", "--find-renames", "-l0"];

#[derive(Default)]
pub struct History {
    /// The workspace's folder in the repository.
    folder: PathBuf,
    lives: Vec<Life>,
    /// By path, the life that last had it.
    by_path: HashMap<String, usize>,
    /// The paths that a rename has freed for another file.
    vacated: HashSet<String>,
    /// By its id, the first life to have some contents.
    by_contents: HashMap<String, usize>,
}

/// One file, under all of its names.
struct Life {
    first_commit: Timestamp,
    /// Whether a file with its last name is still there.
    remains: bool,
    /// An earlier one that had the contents with which this one began.
    twin: Option<usize>,
}

impl History {
    /// `None` outside a repository. Those of `paths` that no commit has are dated `now`.
    pub fn read<'a>(root: &Path, paths: impl Iterator<Item = &'a str>, now: Timestamp) -> Result<Option<Self>> {
        let Some(top) = Git(root).top_level()? else { return Ok(None) };
        let git = Git(&top);
        if git.is_shallow()? {
            return Err(Error::input(msg!(shallow_history), msg!(fetch_history)));
        }
        let mut history = Self { folder: Git(root).line(&["rev-parse", "--show-prefix"])?.into(), ..Self::default() };
        if git.line(&["rev-parse", "--verify", "--quiet", "HEAD"]).is_ok() {
            let log = ["log", "--reverse", "--date-order", "--root", "-c", "--no-show-signature", "--format=%ct"];
            history.follow(&git.line(&[&log[..], &RAW].concat())?, now);
            history.follow(&git.line(&[&["diff", "--cached"][..], &RAW].concat())?, now);
        }
        let new: Vec<String> = paths.map(|path| history.whole(path)).collect();
        let new: Vec<&str> = new
            .iter()
            .map(String::as_str)
            .filter(|it| history.life_of(it).is_none() && top.join(it).is_file())
            .collect();
        for paths in new.chunks(200) {
            let ids = git.line(&[&["hash-object", "--"], paths].concat())?;
            paths.iter().zip(ids.lines()).for_each(|(path, contents)| history.hold(path, None, contents, now));
        }
        for (path, &life) in &history.by_path {
            history.lives[life].remains |= !history.vacated.contains(path) && top.join(path).exists();
        }
        Ok(Some(history))
    }

    /// For a path in the workspace.
    pub fn first_commit(&self, path: &str) -> Option<Timestamp> {
        // A file was moved without git's seeing it if it began as one that is gone. Otherwise it is a copy.
        let earlier = |life: &&Life| life.twin.map(|twin| &self.lives[twin]).filter(|twin| !twin.remains);
        let own = &self.lives[self.life_of(&self.whole(path))?];
        std::iter::successors(Some(own), earlier).map(|life| life.first_commit).min()
    }

    fn whole(&self, path: &str) -> String {
        self.folder.join(path).to_string_lossy().into()
    }

    fn life_of(&self, path: &str) -> Option<usize> {
        self.by_path.get(&text::composed(path)).copied()
    }

    /// Reads commits' dates, each followed by changes of the form `:MODES IDS STATUS`, and one path or two.
    fn follow(&mut self, listing: &str, mut date: Timestamp) {
        let mut fields = listing.split('\0').map(|field| field.trim_start_matches('\n'));
        while let Some(field) = fields.next() {
            let mut words = field.rsplit(' ');
            let (Some(status), Some(contents)) = (words.next(), words.next()) else {
                date = field.parse().ok().and_then(|second| Timestamp::from_second(second).ok()).unwrap_or(date);
                continue;
            };
            // A merge's changes have a colon for each parent, and only the new path.
            let old = if status.starts_with('R') && !field.starts_with("::") { fields.next() } else { None };
            match fields.next() {
                Some(path) if !status.starts_with('D') => self.hold(path, old, contents, date),
                _ => {}
            }
        }
    }

    /// Notes that `path` has `contents`, having been renamed from `old` if that is given.
    fn hold(&mut self, path: &str, old: Option<&str>, contents: &str, date: Timestamp) {
        let same_path = self.life_of(path).filter(|_| !self.vacated.contains(&text::composed(path)));
        let known = [old.and_then(|old| self.life_of(old)), same_path].into_iter().flatten();
        let life = known.min_by_key(|&life| self.lives[life].first_commit).unwrap_or_else(|| {
            self.lives.push(Life { first_commit: date, remains: false, twin: self.by_contents.get(contents).copied() });
            self.lives.len() - 1
        });
        self.vacated.extend(old.map(text::composed));
        self.vacated.remove(&text::composed(path));
        self.by_path.insert(text::composed(path), life);
        if !is_empty_file(contents) {
            self.by_contents.entry(contents.into()).or_insert(life);
        }
    }
}

/// By git's id for no bytes, in SHA-1 or SHA-256.
fn is_empty_file(contents: &str) -> bool {
    ["e69de29bb2d1d643", "473a0f4c3be8a936"].iter().any(|id| contents.starts_with(id))
}
