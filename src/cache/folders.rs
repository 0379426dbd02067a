//! Entries that are whole folders, used where they lie.

use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::WalkDir;

use super::{Key, root, stamp, touch, trim};

/// Lists the other files' stamps. Some are too large to check by content on every run.
const MANIFEST: &str = "manifest";

pub fn find(key: Key) -> Option<PathBuf> {
    let folder = key.path()?;
    let is_intact = fs::read(folder.join(MANIFEST)).ok()? == manifest(&folder);
    touch(&folder);
    is_intact.then_some(folder)
}

/// Copies `built` into the cache, and says where it is.
pub fn keep(key: Key, built: &Path) -> Option<PathBuf> {
    let draft = tempfile::tempdir_in(root()?).ok()?;
    // A link spares copying a hundred megabytes, where both folders are on one disk.
    transfer(built, draft.path(), |from, to| fs::hard_link(from, to).or_else(|_| fs::copy(from, to).map(drop))).ok()?;
    fs::write(draft.path().join(MANIFEST), manifest(draft.path())).ok()?;
    let folder = key.path()?;
    // Another judge may have just made it, and be using it.
    if fs::rename(&draft, &folder).is_err() && find(key).is_none() {
        trim::remove(&folder);
        fs::rename(&draft, &folder).ok()?;
    }
    trim::note_growth();
    Some(folder)
}

pub fn can_keep() -> bool {
    root().is_some_and(|root| tempfile::tempfile_in(root).is_ok())
}

/// Regular files only, with their paths inside `folder`, in order.
fn files(folder: &Path) -> Vec<PathBuf> {
    let entries =
        WalkDir::new(folder).sort_by_file_name().into_iter().flatten().filter(|entry| entry.file_type().is_file());
    entries.filter_map(|entry| Some(entry.path().strip_prefix(folder).ok()?.into())).collect()
}

pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    transfer(from, to, |from, to| fs::copy(from, to).map(drop))
}

fn transfer(from: &Path, to: &Path, one: fn(&Path, &Path) -> io::Result<()>) -> io::Result<()> {
    for file in files(from).into_iter().filter(|file| file != MANIFEST) {
        fs::create_dir_all(to.join(&file).with_file_name(""))?;
        one(&from.join(&file), &to.join(&file))?;
    }
    Ok(())
}

fn manifest(folder: &Path) -> Vec<u8> {
    let files = files(folder).into_iter().filter(|file| file != MANIFEST);
    files.flat_map(|file| format!("{file:?} {:?}\n", stamp(&folder.join(&file))).into_bytes()).collect()
}
