//! Entries that are whole folders. Each is used through a private copy, which trimming cannot take away.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::WalkDir;

use super::{Key, root, touch, trim};

/// Holds a digest of the entry's other files.
const CHECKSUM: &str = "manifest";

/// Fills the empty folder `to`, and says whether it now holds the entry whole.
pub fn restore(key: Key, to: &Path) -> bool {
    let restore = || {
        let folder = key.path()?;
        let checksum = fs::read(folder.join(CHECKSUM)).ok()?;
        touch(&folder);
        copy(&folder, to).ok()?;
        Some(digest(key, to).ok()? == checksum[..])
    };
    restore() == Some(true)
}

pub fn keep(key: Key, built: &Path) -> Option<()> {
    let draft = tempfile::tempdir_in(root()?).ok()?;
    copy(built, draft.path()).ok()?;
    fs::write(
        draft.path().join(CHECKSUM),
        digest(key, built).ok()?.as_bytes(),
    )
    .ok()?;
    let folder = key.path()?;
    trim::remove(&folder);
    fs::rename(&draft, &folder).ok()?;
    trim::note_growth();
    Some(())
}

pub fn can_keep() -> bool {
    root().is_some_and(|root| tempfile::tempfile_in(root).is_ok())
}

/// By hard links where both folders are on one disk, so neither's files may be written to afterwards.
pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    for file in files(from) {
        let (from, to) = (from.join(&file), to.join(&file));
        fs::create_dir_all(to.with_file_name(""))?;
        fs::hard_link(&from, &to).or_else(|_| fs::copy(&from, &to).map(drop))?;
    }
    Ok(())
}

/// Regular files only, with their paths inside `folder`, in order.
fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file());
    let paths =
        entries.filter_map(|entry| Some(PathBuf::from(entry.path().strip_prefix(folder).ok()?)));
    paths.filter(|path| path != CHECKSUM).collect()
}

fn digest(key: Key, folder: &Path) -> io::Result<blake3::Hash> {
    let mut listing = String::new();
    for name in files(folder) {
        let file = fs::File::open(folder.join(&name))?;
        let is_executable = file.metadata()?.permissions().mode() & 0o100 != 0;
        listing += &format!(
            "{name:?} {is_executable} {}\n",
            blake3::Hasher::new().update_reader(file)?.finalize()
        );
    }
    Ok(key.checksum(listing.as_bytes()))
}
