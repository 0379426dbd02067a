//! Entries that are whole folders, such as a compiled program.
//!
//! A folder is never used where it lies in the cache. It is copied out first and the copy is
//! checked, so another judge may trim or replace the entry at any moment.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::WalkDir;

use super::{Key, mark_as_used, root, trim};

/// The file in an entry that holds the checksum of all its other files.
const CHECKSUM_FILE: &str = "manifest";

/// Copies an entry into the empty folder `to`, and says whether the copy is whole and undamaged.
pub fn restore(key: Key, to: &Path) -> bool {
    root().is_some_and(|root| restore_from(root, key, to))
}

/// Makes the folder `built` the entry of `key`. `None` if the cache cannot be written to.
pub fn keep(key: Key, built: &Path) -> Option<()> {
    keep_in(root()?, key, built)
        .inspect_err(|error| log::debug!("The cache could not keep a folder: {error}"))
        .ok()
}

/// Whether the cache can be written to. Work that only a later run gains by is wasted otherwise.
pub fn can_keep() -> bool {
    root().is_some_and(|root| tempfile::tempfile_in(root).is_ok())
}

/// Copies a folder's regular files. They are hard links where both folders are on one disk, so the
/// files of neither folder may be written to afterwards.
pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    for file in files_in(from) {
        let original = from.join(&file);
        let copy = to.join(&file);
        fs::create_dir_all(copy.with_file_name(""))?;
        if fs::hard_link(&original, &copy).is_err() {
            fs::copy(&original, &copy)?;
        }
    }
    Ok(())
}

fn restore_from(root: &Path, key: Key, to: &Path) -> bool {
    let entry = key.path_in(root);
    let Ok(stored) = fs::read(entry.join(CHECKSUM_FILE)) else {
        return false;
    };
    mark_as_used(&entry);
    let is_whole =
        copy(&entry, to).is_ok() && checksum(key, to).is_ok_and(|found| found == stored[..]);
    if !is_whole {
        log::debug!("The cache's folder {} is damaged", entry.display());
    }
    is_whole
}

fn keep_in(root: &Path, key: Key, built: &Path) -> io::Result<()> {
    let draft = tempfile::tempdir_in(root)?;
    copy(built, draft.path())?;
    let checksum = checksum(key, built)?;
    fs::write(draft.path().join(CHECKSUM_FILE), checksum.as_bytes())?;
    let entry = key.path_in(root);
    trim::remove(&entry);
    fs::rename(&draft, &entry)?;
    trim::note_growth(root, &entry)
}

/// The relative paths of a folder's regular files, in order, without the checksum's own.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    let entries = WalkDir::new(folder).sort_by_file_name();
    for entry in entries.into_iter().flatten() {
        if entry.file_type().is_file()
            && let Ok(path) = entry.path().strip_prefix(folder)
            && path != CHECKSUM_FILE
        {
            files.push(path.to_owned());
        }
    }
    files
}

/// The checksum covers each file's name, its contents, and whether it is executable.
fn checksum(key: Key, folder: &Path) -> io::Result<blake3::Hash> {
    let mut listing = String::new();
    for name in files_in(folder) {
        let file = fs::File::open(folder.join(&name))?;
        let is_executable = file.metadata()?.permissions().mode() & 0o100 != 0;
        let digest = blake3::Hasher::new().update_reader(file)?.finalize();
        listing += &format!("{name:?} {is_executable} {digest}\n");
    }
    Ok(key.checksum(listing.as_bytes()))
}

#[cfg(test)]
mod tests {
    use tempfile::tempdir;

    use super::*;

    const FILE: &str = "inner/program";

    /// Keeps a folder, changes the entry's one file, and gives the file as it is restored.
    fn restored_after(change: fn(&Path) -> io::Result<()>) -> Option<String> {
        let [root, built, copy] = [(); 3].map(|()| tempdir().unwrap());
        let key = Key::of("test", &1);
        fs::create_dir(built.path().join("inner")).unwrap();
        // The second entry replaces the first.
        for contents in ["old", "kept"] {
            fs::write(built.path().join(FILE), contents).unwrap();
            keep_in(root.path(), key, built.path()).unwrap();
        }
        change(&key.path_in(root.path()).join(FILE)).unwrap();
        if !restore_from(root.path(), key, copy.path()) {
            return None;
        }
        drop(root);
        Some(fs::read_to_string(copy.path().join(FILE)).unwrap())
    }

    #[test]
    fn a_restored_folder_outlives_its_entry() {
        assert_eq!(restored_after(|_| Ok(())).unwrap(), "kept");
    }

    #[test]
    fn any_change_to_an_entry_is_noticed() {
        let changes: [fn(&Path) -> io::Result<()>; _] = [
            |file| fs::write(file, "kepT"),
            |file| fs::write(file, ""),
            |file| fs::remove_file(file),
            |file| fs::rename(file, file.with_extension("renamed")),
            |file| fs::write(file.with_extension("added"), ""),
            |file| fs::set_permissions(file, fs::Permissions::from_mode(0o700)),
        ];
        for (index, change) in changes.into_iter().enumerate() {
            assert_eq!(restored_after(change), None, "change {index}");
        }
    }
}
