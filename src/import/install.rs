//! Puts a draft, which is a problem's files in memory, in the workspace, whole or not at all.
//!
//! The files are written to a hidden folder inside `problems`, which is then renamed. Git cannot
//! see the hidden folder, so an import that is killed leaves nothing to commit.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use super::draft::Draft;
use crate::files::{self, folder_of};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_SOURCE_BYTES;
use crate::sandbox;
use crate::text;
use crate::text::private::relative;
use crate::workspace::Workspace;

/// An id is a folder's name, and file systems allow 255 bytes for one. The margin is arbitrary.
const MAX_ID_BYTES: usize = 200;

/// The start of the hidden folder's name.
const UNFINISHED: &str = ".judge-new-";

/// The folder that the problem will have. Fails unless `id` is a plain name that nothing has yet.
pub fn vacant_folder(workspace: &Workspace, id: &str) -> Result<PathBuf> {
    let is_plain = id.starts_with(char::is_alphanumeric)
        && id.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c))
        && id.len() <= MAX_ID_BYTES;
    if !is_plain {
        let cause = msg!(bad_id, id = text::clip(id, 60));
        return Err(Error::input(cause, msg!(bad_id_fix)));
    }
    // Some file systems ignore case, and the repository may be checked out on one.
    let mut others = workspace.local_problems().iter();
    let folder = match others.find(|other| other.id.to_lowercase() == id.to_lowercase()) {
        Some(namesake) => relative(&namesake.folder),
        None => relative(&workspace.root.join("problems").join(id)),
    };
    refuse_to_overwrite(&folder)?;
    Ok(folder)
}

/// Writes the problem to `folder`, and removes what killed imports left beside it. The problem has
/// its own copy of each file that problems share, such as `testlib.h`, until [`share`] is called.
pub fn install(draft: &Draft, folder: &Path) -> Result<()> {
    sandbox::uninterrupted(|| {
        let problems = folder_of(folder);
        let is_first = !problems.exists();
        fs::create_dir_all(problems).map_err(|error| Error::writing(problems, error))?;
        let installed = write_and_rename(draft, folder);
        if installed.is_err() && is_first {
            let _ = fs::remove_dir(problems);
        }
        installed
    })
}

fn write_and_rename(draft: &Draft, folder: &Path) -> Result<()> {
    let problems = folder_of(folder);
    let lock = files::lock(problems);
    if lock.is_some() {
        remove_unfinished(problems);
    }
    let hidden = tempfile::TempDir::with_prefix_in(UNFINISHED, problems);
    let hidden = hidden.map_err(|error| Error::writing(problems, error))?;
    // Git never looks into a folder that is named `.git`.
    let unseen = hidden.path().join(".git");
    let staged = unseen.join(folder.file_name().unwrap_or_default());
    let put = |name: &Path, contents: &[u8]| {
        refuse_if_stopping()?;
        let written = write_with_folders(&staged.join(name), contents);
        written.map_err(|error| Error::writing(&folder.join(name), error))
    };
    for (name, contents) in &draft.files {
        put(name, contents.as_bytes())?;
    }
    for (name, contents) in &draft.shared {
        // A version that the workspace has already is the one that the problem was tried with.
        let existing = files::read_whole(&problems.join(name), MAX_SOURCE_BYTES);
        let contents = existing.as_deref().unwrap_or(contents.as_bytes());
        put(Path::new(name), contents)?;
    }
    put(Path::new(".gitignore"), ignore_rules(draft).as_bytes())?;
    refuse_if_stopping()?;
    refuse_to_overwrite(folder)?;
    fs::rename(&staged, folder).map_err(|error| Error::writing(folder, error))
}

/// Writes a file, after making the folders above it.
pub fn write_with_folders(path: &Path, contents: &[u8]) -> std::io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    fs::write(path, contents)
}

/// Moves the shared files of an installed problem up into `problems`. A file that git would ignore
/// there stays in the problem's folder, so that it is committed.
pub fn share(draft: &Draft, folder: &Path, is_ignored: impl Fn(&Path) -> bool) {
    let problems = folder_of(folder);
    let _lock = files::lock(problems);
    for name in draft.shared.keys() {
        let own = folder.join(name);
        let shared = problems.join(name);
        // A link is made in one step, and never replaces a file.
        let is_new = fs::hard_link(&own, &shared).is_ok();
        if is_ignored(&shared) {
            log::debug!("The problem keeps its own `{name}`, since git ignores the shared one.");
            if is_new {
                let _ = fs::remove_file(&shared);
            }
        } else if shared.is_file() {
            let _ = fs::remove_file(&own);
        }
    }
}

/// Removes what killed imports left. The caller holds the lock, so no other import is writing.
fn remove_unfinished(problems: &Path) {
    for entry in problems.read_dir().into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

/// The problem's own `.gitignore`. It overrules the user's, for the draft's files and any later
/// case.
fn ignore_rules(draft: &Draft) -> String {
    let mut names = BTreeSet::from([OsStr::new("cases")]);
    names.extend(draft.files.keys().filter_map(|path| path.iter().next()));
    names.extend(draft.shared.keys().map(OsStr::new));
    let mut rules = String::from(
        "# The problem needs these files, whatever else git is told to ignore.\n!/.gitignore\n",
    );
    for name in names {
        // `?` matches any one byte, and so stands in for those that have a meaning in a pattern.
        let special = ['\\', '[', '*', ' ', '\r', '\n'];
        rules += &format!("!/{}\n", name.to_string_lossy().replace(special, "?"));
    }
    rules + "!/cases/**/[!.]*\n"
}

fn refuse_if_stopping() -> Result<()> {
    if sandbox::is_stopping() {
        return Err(Error::judge(msg!(interrupted), msg!(run_command_again)));
    }
    Ok(())
}

fn refuse_to_overwrite(folder: &Path) -> Result<()> {
    if folder.symlink_metadata().is_ok() {
        let cause = msg!(folder_exists, path = text::path(folder));
        return Err(Error::input(cause, msg!(folder_exists_fix)));
    }
    Ok(())
}
