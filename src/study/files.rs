//! Finds the files that may be solutions.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::language::Languages;
use crate::model::error::{Error, Result};

/// Code that we cannot run is worth a mention; notes and pictures are not.
const OTHER_CODE: [&str; 12] = ["kt", "swift", "go", "rb", "cs", "ts", "scala", "php", "dart", "lua", "hs", "sql"];

pub struct Found {
    pub path: PathBuf,
    /// From the workspace's root, where it lies inside.
    pub relative: String,
    /// Not a link, a FIFO or a device.
    pub is_regular: bool,
}

/// In `start`, which is absolute. Links are listed, never followed.
pub fn sources_under(start: &Path, root: &Path, languages: Languages) -> Result<Vec<Found>> {
    let is_foreign = |path: &Path| {
        let is_problem = path.parent() == Some(&root.join("problems")) && path.join(crate::problem::MANIFEST).exists();
        is_problem
            || path.ends_with("node_modules")
            || ["CACHEDIR.TAG", "pyvenv.cfg"].iter().any(|sign| path.join(sign).exists())
    };
    let wanted = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !(entry.is_hidden() || (entry.file_type().is_dir() && is_foreign(entry.path())))
    };
    let mut found = Vec::new();
    for entry in WalkDir::new(start).follow_root_links(false).into_iter().filter_entry(wanted) {
        let (path, is_regular) = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => (entry.path().to_owned(), entry.file_type().is_file()),
            Err(error) if error.depth() == 0 => return Err(Error::file("read", start, error)),
            // A folder that cannot be read must not hide silently, nor stop the rest.
            Err(error) => (error.path().unwrap_or(start).to_owned(), false),
        };
        let is_code = languages.of_file(&path).is_some()
            || path.extension().is_some_and(|kind| OTHER_CODE.iter().any(|other| kind == *other));
        if is_code || (!is_regular && path.is_dir()) {
            found.push(Found {
                relative: path.strip_prefix(root).unwrap_or(&path).to_string_lossy().into(),
                path,
                is_regular,
            });
        }
    }
    Ok(found)
}
