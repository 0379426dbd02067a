//! Asks git who first wrote each file and when, which is the evidence of who the members are.
//!
//! The whole history is read once, oldest commit first. A file keeps its origin when it is moved,
//! so whoever tidies the repository does not become everyone's author. Commits that share a name or
//! an address are one person's. No address leaves this module, unless an author uses it as a name.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::changes::{LoggedCommit, PathContents, commits_in_folder};
use super::git::Git;
use crate::text;

/// How the id of an empty file starts, in a repository of SHA-1 and in one of SHA-256.
const EMPTY_BLOBS: [&str; 2] = ["e69de29bb2d1", "473a0f4c3be8"];

/// A source file, and what the history says of it.
#[derive(Clone, Default)]
pub struct AuthoredFile {
    /// The path from the workspace's root, with its Hangul composed.
    pub path: String,
    /// The name under which its first author commits most often. `None` if the file was never
    /// committed, or the history is missing or cut short.
    pub author: Option<String>,
    /// When it was written. `None` if it has no author, or its date is in the future.
    pub time: Option<Timestamp>,
}

/// The files at `paths` under `root`. None has an author where the history is missing or cut short.
pub fn authored(root: &Path, paths: &[&str]) -> Vec<AuthoredFile> {
    let commits = commits_in_folder(&Git(root));
    if commits.is_empty() {
        log::debug!("the members are found from the paths alone, since there is no whole history");
    }
    authored_in(commits, paths)
}

/// By the absolute path of each file under `folder`, the author of the first commit that added it
/// there. The map is empty where the history is missing or cut short.
pub fn first_authors(folder: &Path) -> HashMap<PathBuf, String> {
    let mut authors = HashMap::new();
    let whole = folder.canonicalize().unwrap_or_default();
    for commit in commits_in_folder(&Git(folder)) {
        let changes = commit.changes.into_iter();
        for change in changes.filter(|change| change.before == PathContents::Absent) {
            authors
                .entry(whole.join(change.path))
                .or_insert_with(|| commit.signature.clone());
        }
    }
    authors
}

fn authored_in(mut commits: Vec<LoggedCommit>, paths: &[&str]) -> Vec<AuthoredFile> {
    for commit in &mut commits {
        commit.signature = text::composed(&commit.signature);
        for change in &mut commit.changes {
            change.path = text::composed(&change.path);
        }
    }
    let mut origins = HashMap::new();
    for commit in &commits {
        apply_commit(&mut origins, commit);
    }
    let people = usual_names(&commits);
    let now = Timestamp::now();
    let mut files = Vec::new();
    for path in paths {
        let path = text::composed(path);
        let origin = origins.get(&*path);
        files.push(AuthoredFile {
            author: origin.map(|origin| people[&*origin.signature].into()),
            // One wrong clock must not make everyone else seem to have left long ago.
            time: origin.map(|origin| origin.date).filter(|&date| date <= now),
            path,
        });
    }
    files
}

/// Updates `origins`, which has each path's first commit, by one commit. An added file is taken for
/// a moved one if the commit deletes exactly one file with its content or its name. The name is
/// enough, since moving a Java file changes its `package` line.
fn apply_commit<'a>(origins: &mut HashMap<&'a str, &'a LoggedCommit>, commit: &'a LoggedCommit) {
    let mut deleted: HashMap<&str, Vec<&LoggedCommit>> = HashMap::new();
    for change in &commit.changes {
        if change.contents == PathContents::Absent {
            let origin = origins.get(&*change.path);
            for mark in marks(&change.before, &change.path) {
                deleted.entry(mark).or_default().extend(origin);
            }
        }
    }
    let is_empty = |id: &str| EMPTY_BLOBS.iter().any(|empty| id.starts_with(empty));
    for change in &commit.changes {
        if change.before == PathContents::Absent {
            let marks = marks(&change.contents, &change.path);
            let mut sources = marks.iter().filter_map(|mark| deleted.get(mark));
            let moved = sources.find(|sources| sources.len() == 1);
            let origin = moved.map_or(commit, |sources| sources[0]);
            origins.entry(&change.path).or_insert(origin);
        } else if change.before.id().is_some_and(is_empty) && change.contents.id().is_some() {
            origins.insert(&change.path, commit);
        }
    }
}

/// What a moved file is known by, the surest first: its content, and ever shorter ends of its path.
fn marks<'a>(contents: &'a PathContents, path: &'a str) -> Vec<&'a str> {
    let mut marks = Vec::from_iter(contents.id());
    marks.push(path);
    for (slash, _) in path.match_indices('/') {
        marks.push(&path[slash + 1..]);
    }
    marks
}

/// From each name to the commonest name of the same person.
fn usual_names(commits: &[LoggedCommit]) -> HashMap<&str, &str> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    let mut first_by_address = HashMap::new();
    let mut linked: HashMap<&str, Vec<&str>> = HashMap::new();
    for commit in commits {
        let name = commit.signature.as_str();
        *counts.entry(name).or_default() += 1;
        if commit.author.email.contains('@') {
            let first = *first_by_address.entry(&commit.author.email).or_insert(name);
            linked.entry(first).or_default().push(name);
            linked.entry(name).or_default().push(first);
        }
    }
    let mut names: Vec<&str> = counts.keys().copied().collect();
    names.sort_by_key(|name| std::cmp::Reverse(counts[name]));
    let mut usual = HashMap::new();
    for commonest in names {
        let mut pending = vec![commonest];
        while let Some(name) = pending.pop() {
            usual.entry(name).or_insert(commonest);
            pending.extend(linked.remove(name).unwrap_or_default());
        }
    }
    usual
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::study::changes::parse_log;

    /// Each change is `OLD_BLOB NEW_BLOB STATUS PATH`, where the blob 0 is no file.
    fn commit(name: &str, user: &str, time: u64, changes: &[&str]) -> String {
        let mut text = format!("id\nHEAD\n{time}\n{time}\n{name}\n{user}@example.invalid\0\n");
        for change in changes {
            let (line, path) = change.rsplit_once(' ').unwrap();
            let mode = |blob| if blob == "0" { "000000" } else { "100644" };
            let modes = Vec::from_iter(line.split(' ').take(2).map(mode)).join(" ");
            text += &format!(":{modes} {line}\0{path}\0");
        }
        text
    }

    #[test]
    fn a_file_is_by_whoever_first_filled_it_wherever_it_was_moved() {
        let log = [
            commit(
                "alice",
                "a",
                1,
                &["0 1 A alice/A.java", "0 e69de29bb2d1 A bob/B.java"],
            ),
            commit("bob", "b", 2, &["e69de29bb2d1 2 M bob/B.java"]),
            commit("Bob Kim", "b", 3, &["0 3 A bob/C.java"]),
            commit(
                "bob",
                "c",
                4,
                &["1 0 D alice/A.java", "0 4 A old/alice/A.java"],
            ),
        ];
        let files = authored_in(
            parse_log(log.concat().as_bytes()),
            &["old/alice/A.java", "bob/B.java", "bob/C.java", "new.py"],
        );
        let origins: Vec<_> = files
            .iter()
            .map(|file| (file.author.as_deref(), file.time.map(Timestamp::as_second)))
            .collect();
        assert_eq!(
            origins,
            [
                (Some("alice"), Some(1)),
                (Some("bob"), Some(2)),
                (Some("bob"), Some(3)),
                (None, None)
            ]
        );
    }
}
