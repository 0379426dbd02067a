//! Lists every version that each source file has had, with its text, its date and its author.
//!
//! The commits are replayed from the oldest, those of submodules too, and the checkout comes last
//! as one more commit. Each version points to the version that it edits or moves, so that work
//! under an old name can be credited once a later name says whose it is and what it solves.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use super::changes::{self, CommitAuthor, LoggedCommit, PathContents};
use super::git::Git;
use super::placeholder::holds_code;
use super::sources::is_code;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_SOURCE_BYTES;
use crate::problem::MANIFEST;
use crate::workspace::Workspace;
use crate::{files, text};

/// A moved file is looked for among this many equal ones. More are copies of a template, and
/// comparing them all would take quadratic time.
const MOST_EQUAL_FILES: usize = 100;

/// A member's folder may come back under a new name for this long after it is deleted. Equal files
/// that come later are likelier a newcomer's.
const LONGEST_RENAME: SignedDuration = SignedDuration::from_hours(7 * 24);

/// A path that lies outside the workspace starts with this.
const OUTSIDE: &str = "../";

/// All the versions of a workspace's source files.
#[derive(Default)]
pub struct FileHistory {
    /// A version comes after the version that it continues.
    pub versions: Vec<SourceVersion>,
    /// By path, with Hangul composed, the position of the version that is in the checkout.
    pub current: HashMap<String, usize>,
    /// Whether there is a repository. Without one, each file has one version, from the start of time.
    pub is_dated: bool,
    /// The folders of the submodules that are not checked out, or that are shallow.
    pub unread_submodules: Vec<String>,
}

/// What one file held from one commit on.
pub struct SourceVersion {
    /// The path from the workspace's root, with Hangul composed. Outside the workspace it is `../`
    /// and the path from the repository's top.
    pub path: String,
    /// The member to whom the layout gives the path. `None` if there is none, or the path is
    /// excluded or lies outside the workspace.
    pub member: Option<String>,
    /// The text with plain line ends. `None` for a link, or a file that is binary, too large or
    /// unreadable.
    pub text: Option<Arc<str>>,
    pub date: Timestamp,
    /// When the file was next edited, moved or deleted, or `None` if it has not been.
    pub ended: Option<Timestamp>,
    pub author: CommitAuthor,
    /// Whether the work may be older than `date`, which is that of a squash merge.
    pub is_squashed: bool,
    /// The position of the version that this one edits, moves or restores. `None` for a new file or a copy.
    pub previous: Option<usize>,
}

/// A file that a commit adds or edits.
struct WrittenFile {
    path: String,
    text: Option<Arc<str>>,
    renamed_from: Option<String>,
}

/// The state of the replay.
struct HistoryReplay<'a> {
    workspace: &'a Workspace,
    history: FileHistory,
    /// The paths of the checkout's sources, with Hangul composed.
    today: HashSet<String>,
    /// The members whom those paths name.
    members_today: HashSet<String>,
    /// By text, the positions of the versions so far that have it.
    by_text: HashMap<Arc<str>, Vec<usize>>,
    /// The positions of the versions that a squashed pull request's own commits wrote.
    of_pull_requests: HashSet<usize>,
    /// By a member's name, the name that the member's files had before.
    old_names: HashMap<String, String>,
    /// The members who had a file before the commit that is being replayed.
    known_members: HashSet<String>,
    /// The folders of the submodules that are yet to be replayed.
    submodules: BTreeSet<String>,
}

impl FileHistory {
    /// Reads the history of a workspace whose sources are at `paths`. What is not committed is
    /// dated `now`. A shallow clone is refused, since its dates would be wrong.
    pub fn read(workspace: &Workspace, paths: &[&str], now: Timestamp) -> Result<Self> {
        let mut replay = HistoryReplay {
            workspace,
            history: Self::default(),
            today: paths.iter().map(|path| text::composed(path)).collect(),
            members_today: HashSet::new(),
            by_text: HashMap::new(),
            of_pull_requests: HashSet::new(),
            old_names: HashMap::new(),
            known_members: HashSet::new(),
            submodules: inner_repositories(&workspace.root, paths),
        };
        replay.members_today = replay
            .today
            .iter()
            .filter_map(|path| replay.member_of(path))
            .collect();
        let git = Git(&workspace.root);
        let Some(top) = git.top_level()? else {
            replay.checkout(paths, Timestamp::MIN);
            return Ok(replay.history);
        };
        if git.is_shallow()? {
            return Err(Error::input(msg!(shallow_history), msg!(fetch_history)));
        }
        replay.history.is_dated = true;
        let prefix = text::composed(&git.ask("rev-parse --show-prefix", &[])?);
        replay.repository(&top, &|path| match path.strip_prefix(&prefix) {
            Some(inside) => inside.into(),
            None => format!("{OUTSIDE}{path}"),
        })?;
        // A submodule's own submodules join the set while it is replayed, and sort after it.
        while let Some(folder) = replay.submodules.pop_first() {
            replay.submodule(folder)?;
        }
        replay.checkout(paths, now);
        Ok(replay.history)
    }
}

/// The folders above `paths` that are repositories of their own.
fn inner_repositories(root: &Path, paths: &[&str]) -> BTreeSet<String> {
    let mut folders = BTreeSet::new();
    for path in paths {
        folders.extend(path.match_indices('/').map(|(end, _)| &path[..end]));
    }
    folders.retain(|folder| root.join(folder).join(".git").exists());
    folders.into_iter().map(text::composed).collect()
}

/// Where the path lies under `root`, if it does. A name that was made on macOS has its Hangul
/// decomposed on the disk, and `composed` has not.
fn on_disk(root: &Path, composed: &str) -> Option<PathBuf> {
    let mut path = root.to_owned();
    for name in composed.split('/') {
        let mut entries = files::entries(&path).into_iter();
        path = entries.find(|entry| files::name(entry) == name)?;
    }
    Some(path)
}

impl HistoryReplay<'_> {
    /// Replays the submodule in `folder`, and notes it as unread if its history is missing or cut short.
    fn submodule(&mut self, folder: String) -> Result<()> {
        let Some(top) = on_disk(&self.workspace.root, &folder).filter(|top| top.is_dir()) else {
            return Ok(());
        };
        if !top.join(".git").exists() {
            // A folder with files in it has stopped being a submodule.
            if files::entries(&top).is_empty() {
                log::debug!("the submodule {folder} has no dates, since it is not checked out");
                self.history.unread_submodules.push(folder);
            }
            return Ok(());
        }
        self.repository(&top, &|path| format!("{folder}/{path}"))?;
        if Git(&top).is_shallow().unwrap_or(true) {
            log::debug!("the submodule {folder} may have earlier dates, since it is shallow");
            self.history.unread_submodules.push(folder);
        }
        Ok(())
    }

    /// Replays the repository at `top`. `in_workspace` turns its paths into the workspace's.
    fn repository(&mut self, top: &Path, in_workspace: &dyn Fn(&str) -> String) -> Result<()> {
        let git = Git(top);
        let mut commits = changes::commits(&git)?;
        self.keep_sources(&mut commits, in_workspace);
        let texts = changes::texts(&git, &commits)?;
        for mut commit in commits {
            let mut deleted = Vec::new();
            let mut written = Vec::new();
            for change in std::mem::take(&mut commit.changes) {
                deleted.extend(change.renamed_from.clone());
                if change.contents == PathContents::Absent {
                    deleted.push(change.path);
                    continue;
                }
                let text = change.contents.id().and_then(|id| texts.get(id)).cloned();
                written.push(WrittenFile {
                    path: change.path,
                    text,
                    renamed_from: change.renamed_from,
                });
            }
            self.apply(&commit, deleted, written);
        }
        Ok(())
    }

    /// Keeps the changes to code and to whatever became a source later, such as `1000.py.txt`.
    /// It also turns their paths into the workspace's, and notes the submodules that it meets.
    fn keep_sources(
        &mut self,
        commits: &mut [LoggedCommit],
        in_workspace: &dyn Fn(&str) -> String,
    ) {
        let mut problems = HashSet::new();
        for change in commits.iter_mut().flat_map(|commit| &mut commit.changes) {
            for path in change.renamed_from.iter_mut().chain([&mut change.path]) {
                *path = in_workspace(&text::composed(path));
            }
            if let Some((id, MANIFEST)) = in_problems(&change.path) {
                problems.insert(id.to_owned());
            }
        }
        // A problem's own programs are not the work of the member who committed them.
        let is_a_problems =
            |path: &str| in_problems(path).is_some_and(|(id, _)| problems.contains(id));
        let mut old_paths = HashSet::new();
        for commit in commits.iter_mut().rev() {
            commit.changes.retain_mut(|change| {
                if change.contents == PathContents::Submodule {
                    self.submodules.insert(change.path.clone());
                    return false;
                }
                let is_source = (is_code(Path::new(&change.path), self.workspace.languages)
                    && !is_a_problems(&change.path))
                    || self.today.contains(&change.path)
                    || old_paths.contains(&change.path);
                if is_source {
                    old_paths.extend(change.renamed_from.clone());
                } else if let Some(old_path) = change.renamed_from.take() {
                    // A source that is renamed to something else has been deleted.
                    change.path = old_path;
                    change.contents = PathContents::Absent;
                    return true;
                }
                is_source
            });
        }
    }

    /// Replays how the checkout differs from the last commit.
    fn checkout(&mut self, paths: &[&str], date: Timestamp) {
        let mut deleted = Vec::from_iter(self.history.current.keys().cloned());
        deleted.retain(|path| !self.today.contains(path));
        let mut written = Vec::new();
        for path in paths {
            let file = self.workspace.root.join(path);
            let text = files::read_text(&file, MAX_SOURCE_BYTES).ok();
            let text = text.filter(|_| !file.is_symlink()).map(Arc::from);
            let path = text::composed(path);
            let committed = self.history.current.get(&path);
            if committed.is_none_or(|&last| self.history.versions[last].text != text) {
                written.push(WrittenFile {
                    path,
                    text,
                    renamed_from: None,
                });
            }
        }
        self.apply(&LoggedCommit::uncommitted(date), deleted, written);
    }

    /// Ends the versions at the `deleted` paths, and adds a version for each `written` file.
    fn apply(&mut self, commit: &LoggedCommit, deleted: Vec<String>, written: Vec<WrittenFile>) {
        let mut just_deleted = HashMap::new();
        for path in deleted {
            let Some(&last) = self.history.current.get(&path) else {
                continue;
            };
            // A pull request deletes a file of `HEAD` only if its squash merge does so too.
            if commit.is_in_head || self.of_pull_requests.contains(&last) {
                self.history.current.remove(&path);
                self.history.versions[last].ended = Some(commit.date);
            }
            just_deleted.insert(path, last);
        }
        self.note_renamed_members(commit, &written);
        let first = self.history.versions.len();
        for file in written {
            let mut version = SourceVersion {
                member: self.member_of(&file.path),
                path: file.path,
                text: file.text,
                date: commit.date,
                ended: None,
                author: commit.author.clone(),
                is_squashed: commit.is_squashed,
                previous: None,
            };
            let position = self.history.versions.len();
            let edited = self.history.current.insert(version.path.clone(), position);
            // `may_move` reads this to know whether the path was free.
            version.previous = edited;
            let similar = file
                .renamed_from
                .and_then(|path| just_deleted.get(&path).copied());
            let similar = similar.filter(|&old| self.may_move(old, &version, &just_deleted));
            version.previous = self
                .moved_from(&version, &just_deleted)
                .or(edited)
                .or(similar);
            if let Some(edited) = edited {
                self.history.versions[edited].ended = Some(commit.date);
            }
            if !commit.is_in_head {
                self.of_pull_requests.insert(position);
            }
            self.history.versions.push(version);
        }
        for (position, version) in self.history.versions.iter().enumerate().skip(first) {
            self.known_members.extend(version.member.clone());
            if let Some(text) = &version.text {
                self.by_text.entry(text.clone()).or_default().push(position);
            }
        }
    }

    /// Notes each name that is new in this commit and is a member's new name, even if another commit
    /// deletes the old folder. The new name must have files today. The old one must have none, and
    /// be in neither `[members]` nor `[former_members]`. Most of the new files must equal the old
    /// name's. Two people's short solutions may be equal, so a lone file must also have its old
    /// author.
    fn note_renamed_members(&mut self, commit: &LoggedCommit, written: &[WrittenFile]) {
        let layout = &self.workspace.settings.layout;
        let mut texts_by_name: HashMap<String, HashSet<&Arc<str>>> = HashMap::new();
        for file in written {
            if let Some(name) = self.member_of(&file.path)
                && !self.known_members.contains(&name)
                && self.members_today.contains(&name)
                && let Some(text) = &file.text
                && holds_code(&file.path, text)
            {
                texts_by_name.entry(name).or_default().insert(text);
            }
        }
        for (name, texts) in texts_by_name {
            let mut shared: BTreeMap<&String, HashSet<&str>> = BTreeMap::new();
            for &text in &texts {
                let equal = self.by_text.get(text).into_iter().flatten();
                for &position in equal.rev().take(MOST_EQUAL_FILES) {
                    let old = &self.history.versions[position];
                    if let Some(old_name) = &old.member
                        && !self.members_today.contains(old_name)
                        && !layout.lists(old_name)
                        && old
                            .ended
                            .is_none_or(|ended| commit.date.duration_since(ended) < LONGEST_RENAME)
                        && (texts.len() > 1 || old.author == commit.author)
                    {
                        shared.entry(old_name).or_default().insert(text);
                    }
                }
            }
            let likeliest = shared.into_iter().max_by_key(|(_, equal)| equal.len());
            if let Some((old_name, equal)) = likeliest
                && equal.len() * 2 > texts.len()
            {
                log::debug!(
                    "`{name}` is taken for the new name of `{old_name}`, whose files it has"
                );
                self.old_names.insert(name, old_name.clone());
            }
        }
    }

    fn member_of(&self, path: &str) -> Option<String> {
        let layout = &self.workspace.settings.layout;
        if path.starts_with(OUTSIDE) || layout.excludes(path) {
            return None;
        }
        // An old path may lack its extension, and a pattern such as `{member}.*` needs a dot.
        let placement = layout
            .place(path)
            .or_else(|| layout.place(&format!("{path}.")));
        placement?.member
    }

    /// The version with the same text that `new` was moved from. Git pairs equal files arbitrarily,
    /// and sees no move that takes two commits, so the member's own and nearest path is taken here.
    fn moved_from(
        &self,
        new: &SourceVersion,
        just_deleted: &HashMap<String, usize>,
    ) -> Option<usize> {
        let equal = self.by_text.get(new.text.as_ref()?)?;
        let latest = equal.iter().copied().rev().take(MOST_EQUAL_FILES);
        let sources = latest.filter(|&old| self.may_move(old, new, just_deleted));
        sources.min_by_key(|&old| {
            let old = &self.history.versions[old];
            (
                old.member != new.member,
                strsim::levenshtein(&old.path, &new.path),
            )
        })
    }

    /// Whether `new` may be the version at `old` under another name, and not a copy of it.
    ///
    /// - Within one member's files, `new` restores a deleted path, or the old path is gone, now or
    ///   in today's checkout.
    /// - A file that was nobody's must be gone, and be moved in one commit or by its own author.
    /// - Members' files are often equal, so a file leaves its member in only two ways. Either the
    ///   receiver is that member's new name, or one commit moves the file to a free path. In that
    ///   commit the file's author is the mover or the receiver, or the path is nobody's or a
    ///   newcomer's.
    fn may_move(
        &self,
        old: usize,
        new: &SourceVersion,
        just_deleted: &HashMap<String, usize>,
    ) -> bool {
        let old = &self.history.versions[old];
        let current = self.history.current.get(&old.path);
        let is_gone = current.is_none() || current == just_deleted.get(&old.path);
        if old.member == new.member {
            let is_restored = old.path == new.path && new.previous.is_none();
            let has_left = old.path != new.path && (is_gone || !self.today.contains(&old.path));
            return is_restored || has_left;
        }
        let is_at_once = just_deleted.contains_key(&old.path);
        let has_same_author = old.author == new.author;
        if old.member.is_none() {
            return is_gone && (is_at_once || has_same_author);
        }
        let receiver = new.member.as_ref();
        if receiver.and_then(|name| self.old_names.get(name)) == old.member.as_ref() {
            return true;
        }
        let layout = &self.workspace.settings.layout;
        let goes_to_its_author = receiver == Some(&layout.member_called(&old.author.name));
        let goes_to_no_known_member =
            !receiver.is_some_and(|name| self.known_members.contains(name));
        is_at_once
            && new.previous.is_none()
            && (has_same_author || goes_to_its_author || goes_to_no_known_member)
    }
}

/// For a path in `problems/`, the folder there and the rest of the path.
fn in_problems(path: &str) -> Option<(&str, &str)> {
    path.strip_prefix("problems/")?.split_once('/')
}
