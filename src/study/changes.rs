//! Asks git for every commit that may hold a member's work, with its true date and its changes.
//!
//! Those are the commits of `HEAD`, and the commits of each pull request that GitHub squashed into
//! one commit of `HEAD`. A clone has the latter only once `refs/pull/N/head` is fetched.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use jiff::Timestamp;

use super::git::Git;
use super::squashes::{self, CommitKind, MESSAGES};
use crate::files;
use crate::model::error::Result;
use crate::model::limits::MAX_SOURCE_BYTES;

/// Lists changes in one form, whatever the user's settings are.
const LOG: &str = "log --reverse --date-order --root --raw -z --no-abbrev --no-relative \
    --ignore-submodules=none --no-show-signature --no-color --format=%H%n%S%n%at%n%ct%n%aN%n%aE";
/// With these flags, a merge is listed without its changes. The limit on renames is git's default,
/// above which finding them is too slow.
const WITH_RENAMES: [&str; 3] = ["--stdin", "--find-renames", "-l1000"];
/// These list what each merge changes beyond its parents. Finding renames here would compare all that
/// its two sides did, and take a hundred times as long.
const MERGES: [&str; 4] = ["--stdin", "--merges", "-c", "--no-renames"];

/// One commit, with the files that it changed.
#[derive(Default)]
pub struct LoggedCommit {
    id: String,
    /// The ref or the id from which git came to this commit.
    reached_from: String,
    /// False for a pull request's own commit, which `HEAD` has only as part of a squash merge.
    pub is_in_head: bool,
    /// The earlier of the author's date and the committer's, since a rebase resets the latter.
    pub date: Timestamp,
    pub author: CommitAuthor,
    /// The author's name as it is written.
    pub signature: String,
    /// Whether this seems to be a squash merge whose own commits are not in the clone. The work may
    /// then be older than `date` by any amount.
    pub is_squashed: bool,
    pub changes: Vec<FileChange>,
}

impl LoggedCommit {
    /// Stands for the work in the checkout that is not committed. It has no author and lists no changes.
    pub fn uncommitted(date: Timestamp) -> Self {
        Self {
            date,
            is_in_head: true,
            ..Self::default()
        }
    }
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
    pub before: PathContents,
    pub contents: PathContents,
    /// The path that the commit deleted, if git takes this file for that one under a new name.
    pub renamed_from: Option<String>,
}

/// What a path holds before or after a change.
#[derive(PartialEq)]
pub enum PathContents {
    /// A regular file, with git's id for its contents.
    File(String),
    Link,
    Submodule,
    Absent,
}

impl PathContents {
    /// Git's id for the contents of a regular file.
    pub fn id(&self) -> Option<&str> {
        match self {
            Self::File(id) => Some(id),
            _ => None,
        }
    }
}

/// The commits, from the oldest. A repository with no commit yet has none.
pub fn commits(git: &Git) -> Result<Vec<LoggedCommit>> {
    let Ok(head) = git.ask("rev-parse --verify --quiet HEAD", &[]) else {
        return Ok(Vec::new());
    };
    let refs = git.ask("for-each-ref --format=%(refname) refs/pull", &[])?;
    let fetched: BTreeSet<&str> = refs
        .lines()
        .filter(|name| name.ends_with("/head"))
        .collect();
    let messages = git.ask(MESSAGES, &[&head, "--"])?;
    let kinds = squashes::kinds(&messages);
    let ref_of = |number: u32| format!("refs/pull/{number}/head");
    let mut merged = BTreeSet::new();
    for kind in kinds.values() {
        if let CommitKind::Squash(number) = *kind {
            merged.extend(fetched.get(ref_of(number).as_str()).copied());
        }
    }
    let log_with = |merged: &BTreeSet<&str>| -> Result<Vec<LoggedCommit>> {
        let mut commits = log(git, merged.iter().copied().chain([head.as_str()]))?;
        for commit in &mut commits {
            let kind = kinds.get(commit.id.as_str());
            commit.is_in_head = kind.is_some();
            commit.is_squashed = match kind {
                Some(CommitKind::Squash(number)) => !merged.contains(ref_of(*number).as_str()),
                kind => kind == Some(&CommitKind::LikelySquash),
            };
        }
        Ok(commits)
    };
    let mut commits = log_with(&merged)?;
    let is_unnumbered = |commit: &LoggedCommit| {
        let kind = kinds.get(commit.id.as_str());
        matches!(
            kind,
            Some(CommitKind::LikelySquash | CommitKind::LikelyEdit)
        )
    };
    if !fetched.is_empty() && commits.iter().any(is_unnumbered) {
        let requests = PullRequests::read(git, &head, &fetched)?;
        let known = merged.len();
        for commit in commits.iter().filter(|commit| is_unnumbered(commit)) {
            merged.extend(requests.squashed_as(commit));
        }
        if merged.len() > known {
            commits = log_with(&merged)?;
        }
        for commit in commits.iter_mut().filter(|commit| is_unnumbered(commit)) {
            // Refs that were fetched before the commit was made cannot rule a squash merge out.
            let is_ruled_out = requests.latest > Some(commit.date);
            commit.is_squashed &= !is_ruled_out && requests.squashed_as(commit).is_none();
        }
    }
    for commit in commits.iter().filter(|commit| commit.is_squashed) {
        log::debug!(
            "the work in {} has no known date, since its pull request is not here",
            commit.id
        );
    }
    Ok(commits)
}

/// The commits of `HEAD` that change git's folder, from the oldest. Their paths start at that folder,
/// and a rename is a deletion and an addition. There are none where the history is missing or cut short.
pub fn commits_in_folder(git: &Git) -> Vec<LoggedCommit> {
    if git.is_shallow().unwrap_or(true) {
        return Vec::new();
    }
    let listing = git.run(LOG, &["--no-renames", "--relative", "--", "."], "");
    parse_log(&listing.unwrap_or_default())
}

/// The commits of the fetched pull requests that `HEAD` lacks, in which to look for the pull
/// request of a squash merge that names none.
struct PullRequests {
    /// By a file's path and the id of its contents, the ref of the first pull request that has it.
    by_file: HashMap<(String, String), String>,
    /// The date of the latest of these commits, or `None` if there are none.
    latest: Option<Timestamp>,
}

impl PullRequests {
    fn read(git: &Git, head: &str, refs: &BTreeSet<&str>) -> Result<Self> {
        let not_head = format!("^{head}");
        let commits = log(git, refs.iter().copied().chain([not_head.as_str()]))?;
        let latest = commits.iter().map(|commit| commit.date).max();
        let mut by_file = HashMap::new();
        // The oldest commit comes last, and so wins.
        for commit in commits.iter().rev() {
            by_file.extend(files_written(commit).map(|file| (file, commit.reached_from.clone())));
        }
        Ok(Self { by_file, latest })
    }

    /// The ref of a pull request that has one of the files which `commit` wrote.
    fn squashed_as(&self, commit: &LoggedCommit) -> Option<&str> {
        let name = files_written(commit).find_map(|file| self.by_file.get(&file))?;
        Some(name)
    }
}

/// The path, and the id of the contents, of each regular file that a commit wrote.
fn files_written(commit: &LoggedCommit) -> impl Iterator<Item = (String, String)> {
    let changes = commit.changes.iter();
    changes.filter_map(|change| Some((change.path.clone(), change.contents.id()?.into())))
}

/// The commits that git reaches from `revisions`, with `is_in_head` and `is_squashed` left false.
fn log<'a>(git: &Git, revisions: impl Iterator<Item = &'a str>) -> Result<Vec<LoggedCommit>> {
    let revisions: String = revisions.flat_map(|name| [name, "\n"]).collect();
    let mut commits = parse_log(&git.run(LOG, &WITH_RENAMES, &revisions)?);
    let mut of_merges = HashMap::new();
    for merge in parse_log(&git.run(LOG, &MERGES, &revisions)?) {
        of_merges.insert(merge.id, merge.changes);
    }
    for commit in &mut commits {
        commit
            .changes
            .extend(of_merges.remove(&commit.id).unwrap_or_default());
    }
    Ok(commits)
}

/// Git gives fields that end in NUL. A commit is its header, and then its changes. A change is
/// `:MODES IDS STATUS`, the old path if it is a rename, and the path.
pub fn parse_log(listing: &[u8]) -> Vec<LoggedCommit> {
    let listing = String::from_utf8_lossy(listing);
    let mut commits: Vec<LoggedCommit> = Vec::new();
    let mut fields = listing.split('\0');
    while let Some(field) = fields.next() {
        let field = field.trim_start_matches('\n');
        if !field.starts_with(':') {
            commits.extend(header(field));
        } else if let Some(change) = change(field, &mut fields)
            && let Some(commit) = commits.last_mut()
        {
            commit.changes.push(change);
        }
    }
    commits
}

fn header(field: &str) -> Option<LoggedCommit> {
    let mut lines = field.split('\n');
    let id = lines.next().filter(|id| !id.is_empty())?;
    let reached_from = lines.next()?;
    let dates = lines.by_ref().take(2);
    let dates = dates.filter_map(|seconds| Timestamp::from_second(seconds.parse().ok()?).ok());
    let date = dates.min().unwrap_or(Timestamp::UNIX_EPOCH);
    let signature = lines.next().unwrap_or_default();
    Some(LoggedCommit {
        id: id.into(),
        reached_from: reached_from.into(),
        date,
        author: CommitAuthor {
            name: signature.to_lowercase(),
            email: lines.next().unwrap_or_default().to_lowercase(),
        },
        signature: signature.into(),
        ..LoggedCommit::default()
    })
}

/// Reads the change that starts with `field`, and takes its one or two paths from `paths`.
fn change<'a>(field: &str, paths: &mut impl Iterator<Item = &'a str>) -> Option<FileChange> {
    // A merge's change has a colon, a mode and an id for each parent, and only the new path.
    let parents = field.bytes().take_while(|&byte| byte == b':').count();
    let words: Vec<&str> = field[parents..].split(' ').collect();
    let (status, words) = words.split_last()?;
    let (modes, ids) = words.split_at_checked(parents + 1)?;
    let contents_at = |side: usize| {
        Some(match modes[side] {
            "000000" => PathContents::Absent,
            "120000" => PathContents::Link,
            "160000" => PathContents::Submodule,
            _ => PathContents::File(ids.get(side)?.to_string()),
        })
    };
    let mut renamed_from = None;
    if parents == 1 && status.starts_with('R') {
        renamed_from = paths.next().map(String::from);
    }
    Some(FileChange {
        path: paths.next()?.into(),
        before: contents_at(0)?,
        contents: contents_at(parents)?,
        renamed_from,
    })
}

/// By id, the text of each file that the `commits` write. What is binary or too large for a source is left out.
pub fn texts(git: &Git, commits: &[LoggedCommit]) -> Result<HashMap<String, Arc<str>>> {
    let changes = commits.iter().flat_map(|commit| &commit.changes);
    let ids = BTreeSet::from_iter(changes.filter_map(|change| change.contents.id()));
    let mut ids = Vec::from_iter(ids);
    let sizes = git.run(
        "cat-file --buffer --batch-check=%(objectsize)",
        &[],
        &ids.join("\n"),
    )?;
    let sizes = String::from_utf8_lossy(&sizes);
    let mut sizes = sizes.lines().map(str::parse);
    ids.retain(|_| matches!(sizes.next(), Some(Ok(..=MAX_SOURCE_BYTES))));
    let mut texts = HashMap::new();
    for (id, bytes) in ids.iter().zip(git.blobs(&ids)?) {
        if let Some(text) = bytes.as_deref().and_then(files::decode) {
            texts.insert(id.to_string(), text.into());
        }
    }
    Ok(texts)
}
