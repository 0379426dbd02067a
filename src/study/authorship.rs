//! Asks git who first wrote each file and when, which is the evidence of who the members are.
//!
//! The whole history is read once, oldest commit first. A file keeps its origin when it is moved,
//! so whoever tidies the repository does not become everyone's author. Commits that share a name or
//! an address are one person's. No address leaves this module, unless an author uses it as a name.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use super::git::Git;
use crate::text;

/// Each commit comes as the byte 1, four lines about its author and dates, and its changes, with
/// NULs between.
const LOG: &str = "log --reverse --date-order --root --no-show-signature --encoding=UTF-8 --raw -z \
    --no-abbrev --no-renames --no-color --relative --format=%x01%aN%n%aE%n%at%n%ct -- .";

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
    /// When it was written, in seconds since 1970. `None` if it has no author, or its date is in
    /// the future.
    pub time: Option<u64>,
}

/// The commit that first gave a file some content.
#[derive(Clone, Copy)]
struct FirstCommit<'a> {
    name: &'a str,
    time: Option<u64>,
}

/// One line of git's raw output.
struct RawChange<'a> {
    old_blob: &'a str,
    new_blob: &'a str,
    status: &'a str,
    path: &'a str,
}

/// The files at `paths` under `root`. None has an author where the history is missing or cut short.
pub fn authored(root: &Path, paths: &[&str]) -> Vec<AuthoredFile> {
    let git = Git(root);
    let mut log = String::new();
    if let Ok(false) = git.is_shallow() {
        log = text::composed(&git.ask(LOG, &[]).unwrap_or_default());
    }
    if log.is_empty() {
        log::debug!("the members are found from the paths alone, since there is no whole history");
    }
    from_log(&log, paths)
}

fn from_log(log: &str, paths: &[&str]) -> Vec<AuthoredFile> {
    let now = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap_or_default();
    let mut signatures = BTreeMap::new();
    let mut origins = HashMap::new();
    for commit in log.split('\x01') {
        let (header, changes) = commit.split_once('\0').unwrap_or((commit, ""));
        let [name, address, written, committed] = header.split('\n').collect::<Vec<_>>()[..] else {
            continue;
        };
        *signatures.entry((name, address)).or_default() += 1;
        let times = [written, committed].into_iter().flat_map(str::parse::<u64>);
        // One wrong clock must not make everyone else seem to have left long ago.
        let time = times.min().filter(|&time| time <= now.as_secs());
        apply_commit(
            &mut origins,
            &raw_changes(changes),
            FirstCommit { name, time },
        );
    }
    let people = usual_names(&signatures);
    let mut files = Vec::new();
    for path in paths {
        let path = text::composed(path);
        let origin = origins.get(&*path);
        files.push(AuthoredFile {
            author: origin.map(|origin| people[origin.name].into()),
            time: origin.and_then(|origin| origin.time),
            path,
        });
    }
    files
}

fn raw_changes(listing: &str) -> Vec<RawChange<'_>> {
    let mut changes = Vec::new();
    let mut fields = listing.split('\0');
    while let (Some(line), Some(path)) = (fields.next(), fields.next()) {
        if let [_, _, old_blob, new_blob, status] = line.split(' ').collect::<Vec<_>>()[..] {
            changes.push(RawChange {
                old_blob,
                new_blob,
                status,
                path,
            });
        }
    }
    changes
}

/// Updates `origins`, which has each path's first commit, by one commit. An added file is taken for
/// a moved one if the commit deletes exactly one file with its content or its name. The name is
/// enough, since moving a Java file changes its `package` line.
fn apply_commit<'a>(
    origins: &mut HashMap<&'a str, FirstCommit<'a>>,
    changes: &[RawChange<'a>],
    commit: FirstCommit<'a>,
) {
    let mut deleted: HashMap<&str, Vec<FirstCommit>> = HashMap::new();
    for change in changes.iter().filter(|change| change.status == "D") {
        let origin = origins.get(change.path).copied();
        for mark in marks(change.old_blob, change.path) {
            deleted.entry(mark).or_default().extend(origin);
        }
    }
    for change in changes {
        let was_empty = EMPTY_BLOBS.iter().any(|id| change.old_blob.starts_with(id));
        if change.status == "A" {
            let marks = marks(change.new_blob, change.path);
            let mut sources = marks.iter().filter_map(|mark| deleted.get(mark));
            let moved = sources.find(|sources| sources.len() == 1);
            origins
                .entry(change.path)
                .or_insert(moved.map_or(commit, |sources| sources[0]));
        } else if change.status == "M" && was_empty {
            origins.insert(change.path, commit);
        }
    }
}

/// What a moved file is known by, the surest first: its content, and ever shorter ends of its path.
fn marks<'a>(blob: &'a str, path: &'a str) -> Vec<&'a str> {
    let mut marks = vec![blob, path];
    for (slash, _) in path.match_indices('/') {
        marks.push(&path[slash + 1..]);
    }
    marks
}

/// From each name to the commonest name of the same person. `signatures` has the number of commits
/// by each name and address.
fn usual_names<'a>(signatures: &BTreeMap<(&'a str, &'a str), usize>) -> HashMap<&'a str, &'a str> {
    let mut commits: BTreeMap<&str, usize> = BTreeMap::new();
    let mut first_by_address = HashMap::new();
    let mut linked: HashMap<&str, Vec<&str>> = HashMap::new();
    for (&(name, address), count) in signatures {
        *commits.entry(name).or_default() += count;
        if address.contains('@') {
            let first = *first_by_address
                .entry(address.to_lowercase())
                .or_insert(name);
            linked.entry(first).or_default().push(name);
            linked.entry(name).or_default().push(first);
        }
    }
    let mut names: Vec<&str> = commits.keys().copied().collect();
    names.sort_by_key(|name| std::cmp::Reverse(commits[name]));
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

    /// Each change is `OLD_BLOB NEW_BLOB STATUS PATH`.
    fn commit(name: &str, user: &str, time: u64, changes: &[&str]) -> String {
        let mut text = format!("\x01{name}\n{user}@example.invalid\n{time}\n{time}\0\n");
        for change in changes {
            let (line, path) = change.rsplit_once(' ').unwrap();
            text += &format!(":100644 100644 {line}\0{path}\0");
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
        let files = from_log(
            &log.concat(),
            &["old/alice/A.java", "bob/B.java", "bob/C.java", "new.py"],
        );
        let origins: Vec<_> = files
            .iter()
            .map(|file| (file.author.as_deref(), file.time))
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
