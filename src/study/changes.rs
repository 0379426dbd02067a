//! Asks git for every commit that may hold a member's work, with its true date and its changes.
//!
//! Those are the commits of `HEAD`, and the commits of each pull request that was squashed into it.

use std::collections::HashMap;

use jiff::Timestamp;

use super::git::Git;
use crate::files;
use crate::model::error::Result;
use crate::model::limits::MAX_SOURCE_BYTES;

/// Lists changes in one form, whatever the user's settings are. `-c` lists what a merge changes
/// beyond its parents. The limit on renames is git's default, above which pairing is too slow.
const LOG: &str = "log --stdin --reverse --date-order --root -c --raw -z --no-abbrev --no-relative \
    --find-renames -l1000 --ignore-submodules=none --no-show-signature --no-color \
    --format=%H%n%at%n%ct%n%aN%n%aE";

/// The committer of whatever is merged on GitHub's own pages.
const GITHUB: &str = "noreply@github.com";

/// One commit, with the files that it changed.
pub struct LoggedCommit {
    /// The earlier of the author's date and the committer's, since a rebase resets the latter.
    pub date: Timestamp,
    pub author: CommitAuthor,
    /// Whether this is a squash merge whose own commits are not in the clone. The work may then be
    /// older than `date` by any amount.
    pub is_squashed: bool,
    pub changes: Vec<FileChange>,
}

/// Who wrote a commit. Both fields are in lower case, and are empty for work that is not committed.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct CommitAuthor {
    pub name: String,
    pub email: String,
}

/// What one commit did to one path, which starts at the repository's top folder.
pub struct FileChange {
    pub path: String,
    pub entry: PathContents,
    /// The path that the commit deleted and that git finds most like this one.
    pub renamed_from: Option<String>,
}

/// What a path holds after a change.
#[derive(PartialEq)]
pub enum PathContents {
    /// A regular file, with git's id for its contents.
    File(String),
    Link,
    Submodule,
    Deleted,
}

/// The commits, from the oldest.
pub fn commits(git: &Git) -> Result<Vec<LoggedCommit>> {
    let Ok(head) = git.ask("rev-parse --verify --quiet HEAD", &[]) else {
        return Ok(Vec::new());
    };
    let refs = git.ask(
        "for-each-ref --format=%(refname):%(objectname) refs/pull",
        &[],
    )?;
    let tips: HashMap<&str, &str> = refs
        .lines()
        .filter_map(|line| line.split_once(':'))
        .collect();
    let subjects = "log --no-merges --no-show-signature --no-color --format=%H:%ce:%s";
    let subjects = git.ask(subjects, &[&head, "--"])?;
    let mut revisions = head + "\n";
    let mut squashed = HashMap::new();
    for (id, number) in subjects.lines().filter_map(squash_merge) {
        match tips.get(format!("refs/pull/{number}/head").as_str()) {
            Some(tip) => revisions += &format!("{tip}\n"),
            None => {
                squashed.insert(id, number);
            }
        }
    }
    let listing = git.feed(LOG, &revisions)?;
    Ok(parse(&String::from_utf8_lossy(&listing), &squashed))
}

/// The commit's id and the pull request's number, if a line `ID:COMMITTER:SUBJECT` is a squash
/// merge's. A member's own `(#12)` refers to an issue, so the committer must be GitHub.
fn squash_merge(line: &str) -> Option<(&str, u32)> {
    let (id, rest) = line.split_once(':')?;
    let subject = rest.strip_prefix(GITHUB)?;
    let (_, after) = subject.rsplit_once("(#")?;
    let (number, _) = after.split_once(')')?;
    Some((id, number.parse().ok()?))
}

/// Reads fields that end in NUL. A commit is its header, and then its changes. A change is
/// `:MODES IDS STATUS`, the old path if it is a rename, and the path.
fn parse(listing: &str, squashed: &HashMap<&str, u32>) -> Vec<LoggedCommit> {
    let mut commits: Vec<LoggedCommit> = Vec::new();
    let mut fields = listing.split('\0');
    while let Some(field) = fields.next() {
        let field = field.trim_start_matches('\n');
        if !field.starts_with(':') {
            commits.extend(header(field, squashed));
        } else if let Some(change) = change(field, &mut fields)
            && let Some(commit) = commits.last_mut()
        {
            commit.changes.push(change);
        }
    }
    commits
}

fn header(field: &str, squashed: &HashMap<&str, u32>) -> Option<LoggedCommit> {
    let mut lines = field.split('\n');
    let id = lines.next().filter(|id| !id.is_empty())?;
    let dates = lines.by_ref().take(2);
    let dates = dates.filter_map(|seconds| Timestamp::from_second(seconds.parse().ok()?).ok());
    let date = dates.min().unwrap_or(Timestamp::UNIX_EPOCH);
    if let Some(number) = squashed.get(id) {
        log::debug!(
            "the work in {id} has no known date, since refs/pull/{number}/head is not here"
        );
    }
    Some(LoggedCommit {
        date,
        author: CommitAuthor {
            name: lines.next().unwrap_or_default().to_lowercase(),
            email: lines.next().unwrap_or_default().to_lowercase(),
        },
        is_squashed: squashed.contains_key(id),
        changes: Vec::new(),
    })
}

fn change<'a>(field: &str, paths: &mut impl Iterator<Item = &'a str>) -> Option<FileChange> {
    // A merge's change has a colon, a mode and an id for each parent, and only the new path.
    let parents = field.bytes().take_while(|&byte| byte == b':').count();
    let words: Vec<&str> = field.split(' ').collect();
    let [.., id, status] = words[..] else {
        return None;
    };
    let mut renamed_from = None;
    if parents == 1 && status.starts_with('R') {
        renamed_from = paths.next().map(String::from);
    }
    let path = paths.next()?.into();
    let entry = match *words.get(parents)? {
        "000000" => PathContents::Deleted,
        "120000" => PathContents::Link,
        "160000" => PathContents::Submodule,
        _ => PathContents::File(id.into()),
    };
    Some(FileChange {
        path,
        entry,
        renamed_from,
    })
}

/// By id, the text of each of these contents, unless they are binary or too large for a source.
pub fn texts<'a>(git: &Git, ids: impl Iterator<Item = &'a str>) -> Result<HashMap<String, String>> {
    let ids: String = ids.flat_map(|id| [id, "\n"]).collect();
    let sizes = git.feed("cat-file --buffer --batch-check", &ids)?;
    let mut small = String::new();
    for (id, size) in String::from_utf8_lossy(&sizes)
        .lines()
        .filter_map(id_and_size)
    {
        if size as u64 <= MAX_SOURCE_BYTES {
            small.extend([id, "\n"]);
        }
    }
    let output = git.feed("cat-file --buffer --batch", &small)?;
    let mut texts = HashMap::new();
    let mut rest = &output[..];
    while let Some(end) = rest.iter().position(|&byte| byte == b'\n')
        && let Some((id, size)) = str::from_utf8(&rest[..end]).ok().and_then(id_and_size)
        && let Some((bytes, after)) = rest[end + 1..].split_at_checked(size)
    {
        texts.extend(files::decode(bytes).map(|text| (id.to_owned(), text)));
        rest = after.get(1..).unwrap_or_default();
    }
    Ok(texts)
}

/// Reads the line `ID blob SIZE`.
fn id_and_size(line: &str) -> Option<(&str, usize)> {
    let (id, size) = line.split_once(" blob ")?;
    Some((id, size.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_githubs_own_commit_is_a_squash_merge() {
        let squash = squash_merge("ab:noreply@github.com:Week 1 (#3) (#12)");
        assert_eq!(squash, Some(("ab", 12)));
        assert_eq!(squash_merge("ab:noreply@github.com:Create 1000.py"), None);
        assert_eq!(squash_merge("ab:bob@example.invalid:Week 1 (#12)"), None);
    }
}
