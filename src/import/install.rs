//! Puts a draft in place. It is written to a hidden folder that git cannot see, and then renamed.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs::{self, File};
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

const MAX_ID_BYTES: usize = 200;

/// The start of a hidden folder's name.
const UNFINISHED: &str = ".judge-new-";

/// Where the problem will be, if `id` is a plain name that nothing has yet.
pub fn vacant_folder(workspace: &Workspace, id: &str) -> Result<PathBuf> {
    let is_plain = id.starts_with(char::is_alphanumeric)
        && id.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c))
        && id.len() <= MAX_ID_BYTES;
    if !is_plain {
        return Err(Error::input(
            msg!(bad_id, id = text::clip(id, 60)),
            msg!(bad_id_fix),
        ));
    }
    // Some file systems ignore case, and the repository may be checked out on one.
    let namesake = workspace
        .local_problems()
        .iter()
        .find(|other| other.id.to_lowercase() == id.to_lowercase());
    let folder = namesake.map_or_else(
        || workspace.root.join("problems").join(id),
        |other| other.folder.clone(),
    );
    let folder = relative(&folder);
    refuse_to_overwrite(&folder).map(|()| folder)
}

/// Writes the problem whole or not at all. It has its own copy of each shared file until [`share`] is called.
pub fn install(draft: &Draft, folder: &Path) -> Result<()> {
    sandbox::uninterrupted(|| {
        let problems = folder_of(folder);
        let is_first = !problems.exists();
        fs::create_dir_all(problems).map_err(|error| Error::writing(problems, error))?;
        let installed = write(draft, folder);
        if installed.is_err() && is_first {
            let _ = fs::remove_dir(problems);
        }
        installed
    })
}

fn refuse_if_stopping() -> Result<()> {
    if sandbox::is_stopping() {
        Err(Error::judge(msg!(interrupted), msg!(run_command_again)))
    } else {
        Ok(())
    }
}

fn write(draft: &Draft, folder: &Path) -> Result<()> {
    let problems = folder_of(folder);
    let lock = lock(problems);
    if lock.is_some() {
        remove_unfinished(problems);
    }
    let hidden = tempfile::Builder::new()
        .prefix(UNFINISHED)
        .tempdir_in(problems);
    let hidden = hidden.map_err(|error| Error::writing(problems, error))?;
    // Git never looks into a folder of this name, so a killed judge leaves nothing to commit.
    let staged = hidden
        .path()
        .join(".git")
        .join(folder.file_name().unwrap_or_default());
    let put = |name: &Path, contents: &[u8]| {
        refuse_if_stopping()?;
        let path = staged.join(name);
        let written =
            fs::create_dir_all(folder_of(&path)).and_then(|()| fs::write(&path, contents));
        written.map_err(|error| Error::writing(&folder.join(name), error))
    };
    for (name, contents) in &draft.files {
        put(name, contents.as_bytes())?;
    }
    for (name, contents) in &draft.shared {
        let existing = files::read_whole(&problems.join(name), MAX_SOURCE_BYTES);
        put(
            Path::new(name),
            existing.as_deref().unwrap_or(contents.as_bytes()),
        )?;
    }
    put(Path::new(".gitignore"), ignore_rules(draft).as_bytes())?;
    refuse_if_stopping()?;
    refuse_to_overwrite(folder)?;
    fs::rename(&staged, folder).map_err(|error| Error::writing(folder, error))
}

/// Moves the shared files of an installed problem up into `problems`. One that git would ignore there stays where
/// it is, so that it is committed.
pub fn share(draft: &Draft, folder: &Path, is_ignored: impl Fn(&Path) -> bool) {
    let problems = folder_of(folder);
    let _lock = lock(problems);
    for (name, _) in &draft.shared {
        let own = folder.join(name);
        let shared = problems.join(name);
        // A link is made in one step, and never replaces a file.
        let is_new = fs::hard_link(&own, &shared).is_ok();
        if is_ignored(&shared) {
            if is_new {
                let _ = fs::remove_file(&shared);
            }
        } else if shared.is_file() {
            let _ = fs::remove_file(&own);
        }
    }
}

/// Keeps other imports out of `problems` while the result lives. A file system without locks gives `None`.
fn lock(problems: &Path) -> Option<File> {
    File::open(problems)
        .ok()
        .filter(|folder| folder.lock().is_ok())
}

/// Removes what killed imports left. The caller holds the lock, so no import is writing.
fn remove_unfinished(problems: &Path) {
    for entry in problems.read_dir().into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

/// The problem's own `.gitignore`, which overrules the user's for the problem's files and for any later case.
fn ignore_rules(draft: &Draft) -> String {
    let mut names: BTreeSet<&OsStr> = draft
        .files
        .keys()
        .filter_map(|path| path.iter().next())
        .collect();
    names.extend(draft.shared.iter().map(|(name, _)| OsStr::new(name)));
    names.insert(OsStr::new("cases"));
    let mut rules = String::from(
        "# The problem needs these files, whatever else git is told to ignore.\n!/.gitignore\n",
    );
    for name in names {
        // `?` stands for any one byte, and so for one that has a meaning in a pattern.
        let pattern = name
            .to_string_lossy()
            .replace(['\\', '[', '*', ' ', '\r', '\n'], "?");
        rules += &format!("!/{pattern}\n");
    }
    rules + "!/cases/**/[!.]*\n"
}

fn refuse_to_overwrite(folder: &Path) -> Result<()> {
    match folder.symlink_metadata() {
        Ok(_) => Err(Error::input(
            msg!(folder_exists, path = text::path(folder)),
            msg!(folder_exists_fix),
        )),
        Err(_) => Ok(()),
    }
}
