//! Puts a draft in place. It is written to a hidden folder, which is then renamed.

use std::fs;
use std::path::{Path, PathBuf};

use super::draft::Draft;
use crate::files::{self, folder_of};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::text;
use crate::sandbox;
use crate::workspace::{Workspace, from_here};

const MAX_ID_BYTES: usize = 200;

/// Where the problem will be, if `id` is a plain name that nothing has yet.
pub fn vacant_folder(workspace: &Workspace, id: &str) -> Result<PathBuf> {
    let is_plain = id.starts_with(char::is_alphanumeric)
        && id.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c))
        && id.len() <= MAX_ID_BYTES;
    if !is_plain {
        return Err(Error::input(msg!(bad_id, id = text::clip(id, 60)), msg!(bad_id_fix)));
    }
    // Some file systems ignore case, and the repository may be checked out on one.
    let namesake = workspace.local_problems().iter().find(|other| other.id.to_lowercase() == id.to_lowercase());
    let folder = namesake.map_or_else(|| from_here(&workspace.root).join("problems").join(id), |it| it.folder.clone());
    refuse_to_overwrite(&folder).map(|()| folder)
}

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
    if sandbox::is_stopping() { Err(Error::judge(msg!(interrupted), msg!(run_command_again))) } else { Ok(()) }
}

fn write(draft: &Draft, folder: &Path) -> Result<()> {
    let problems = folder_of(folder);
    let hidden = tempfile::Builder::new().prefix(".new-").tempdir_in(problems);
    let hidden = hidden.map_err(|error| Error::writing(problems, error))?;
    let staged = hidden.path().join(folder.file_name().unwrap_or_default());
    for (name, contents) in &draft.files {
        refuse_if_stopping()?;
        let path = staged.join(name);
        let written = fs::create_dir_all(folder_of(&path)).and_then(|()| fs::write(&path, contents));
        written.map_err(|error| Error::writing(&folder.join(name), error))?;
    }
    refuse_if_stopping()?;
    refuse_to_overwrite(folder)?;
    for (name, contents) in &draft.shared {
        files::create(&problems.join(name), contents)?;
    }
    fs::rename(&staged, folder).map_err(|error| Error::writing(folder, error))
}

fn refuse_to_overwrite(folder: &Path) -> Result<()> {
    match folder.symlink_metadata() {
        Ok(_) => Err(Error::input(msg!(folder_exists, path = text::path(folder)), msg!(folder_exists_fix))),
        Err(_) => Ok(()),
    }
}
