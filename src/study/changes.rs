//! Lists what git says was added, edited and renamed, and when. Deletions are left out.

use std::collections::HashMap;

use jiff::Timestamp;

use super::git::Git;
use crate::model::error::Result;

/// These options list changes in one form and find every rename, whatever the user's settings are.
const LISTING: [&str; 5] = ["--raw", "-z", "--no-abbrev", "--find-renames", "-l0"];

/// This many paths stay well within the system's limit on the length of a command.
const PATHS_PER_COMMAND: usize = 200;

/// Pairing compares every old path with every new one, so larger groups keep git's own pairs.
const MOST_RENAMES_TO_PAIR: usize = 100;

/// A file, as one commit added, edited or renamed it.
pub struct FileChange {
    /// The committer's date, and not the author's.
    pub date: Timestamp,
    /// The path from the repository's top folder.
    pub path: String,
    /// Git's id for what the file holds after the change.
    pub contents: String,
    pub renamed_from: Option<String>,
}

/// The changes of every commit from the oldest, and then the staged ones, which are dated `now`.
pub fn so_far(git: &Git, now: Timestamp) -> Result<Vec<FileChange>> {
    let has_a_commit = git.ask("rev-parse --verify --quiet HEAD", &[]).is_ok();
    if !has_a_commit {
        return Ok(Vec::new());
    }
    // `-c` lists what a merge changes beyond its parents, and `%ct` is the committer's date.
    let log = "log --reverse --date-order --root -c --no-show-signature --format=%ct";
    let mut changes = parse(&git.ask(log, &LISTING)?, now);
    changes.extend(parse(&git.ask("diff --cached", &LISTING)?, now));
    Ok(changes)
}

/// A change for each of `paths`, which git does not track, as if the file were added `now`.
pub fn untracked(git: &Git, paths: &[String], now: Timestamp) -> Result<Vec<FileChange>> {
    let mut changes = Vec::new();
    for chunk in paths.chunks(PATHS_PER_COMMAND) {
        let operands: Vec<&str> = chunk.iter().map(String::as_str).collect();
        let ids = git.ask("hash-object --", &operands)?;
        for (path, id) in chunk.iter().zip(ids.lines()) {
            changes.push(FileChange {
                date: now,
                path: path.clone(),
                contents: id.into(),
                renamed_from: None,
            });
        }
    }
    Ok(changes)
}

/// Reads fields that end in NUL. A commit is its date in seconds, and then its changes. A change is
/// `:MODES IDS STATUS`, the old path if it is a rename, and the path. `date` holds until the first date.
fn parse(listing: &str, mut date: Timestamp) -> Vec<FileChange> {
    let mut changes = Vec::new();
    let mut commit_start = 0;
    let mut fields = listing
        .split('\0')
        .map(|field| field.trim_start_matches('\n'));
    while let Some(field) = fields.next() {
        let mut words = field.rsplit(' ');
        let (Some(status), Some(contents)) = (words.next(), words.next()) else {
            // A field of one word is a date, so the commit before it is complete.
            pair_renames_by_path(&mut changes[commit_start..]);
            commit_start = changes.len();
            if let Ok(seconds) = field.parse() {
                date = Timestamp::from_second(seconds).unwrap_or(date);
            }
            continue;
        };
        // A merge's change has a colon for each parent, and only the new path.
        let mut renamed_from = None;
        if status.starts_with('R') && !field.starts_with("::") {
            renamed_from = fields.next().map(String::from);
        }
        if let Some(path) = fields.next()
            && !status.starts_with('D')
        {
            changes.push(FileChange {
                date,
                path: path.into(),
                contents: contents.into(),
                renamed_from,
            });
        }
    }
    pair_renames_by_path(&mut changes[commit_start..]);
    changes
}

/// When one commit moves several equal files, git pairs their old and new paths arbitrarily, and so
/// may give one member's date to another. This pairs them again, the most similar paths first.
fn pair_renames_by_path(commit: &mut [FileChange]) {
    let mut by_contents: HashMap<String, Vec<&mut FileChange>> = HashMap::new();
    for change in commit
        .iter_mut()
        .filter(|change| change.renamed_from.is_some())
    {
        by_contents
            .entry(change.contents.clone())
            .or_default()
            .push(change);
    }
    for mut renames in by_contents.into_values() {
        if !(2..=MOST_RENAMES_TO_PAIR).contains(&renames.len()) {
            continue;
        }
        let mut old_paths: Vec<_> = renames
            .iter_mut()
            .map(|change| change.renamed_from.take())
            .collect();
        let mut pairs = Vec::new();
        for (new, change) in renames.iter().enumerate() {
            for (old, old_path) in old_paths.iter().flatten().enumerate() {
                pairs.push((strsim::levenshtein(&change.path, old_path), new, old));
            }
        }
        pairs.sort_unstable();
        for (_, new, old) in pairs {
            if renames[new].renamed_from.is_none() {
                renames[new].renamed_from = old_paths[old].take();
            }
        }
    }
}
