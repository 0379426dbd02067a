//! Which paths a program may read.
//!
//! A program is granted the system's folders and what its job names, such as its toolchain. Some
//! paths are hidden: the workspace, the cache and other jobs' folders. Landlock can only grant and
//! never deny. So when a hidden path lies inside a granted folder, as a checkout in `/usr/src/app`
//! does, the folder's other entries are granted one by one instead.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, PoisonError, RwLock};

/// What any program needs in order to start.
const SYSTEM: [&str; 7] = [
    "/usr",
    "/lib",
    "/lib64",
    "/bin",
    "/nix/store",
    "/etc/ld.so.cache",
    "/etc/localtime",
];

static HIDDEN: RwLock<Vec<PathBuf>> = RwLock::new(Vec::new());

/// Keeps `path` from every later job. A job can still be granted a path inside it by name.
pub fn hide(path: &Path) {
    let mut hidden = HIDDEN.write().unwrap_or_else(PoisonError::into_inner);
    if let Ok(path) = path.canonicalize()
        && !hidden.contains(&path)
    {
        hidden.push(path);
    }
}

/// The real paths to grant, so that the system's folders and `wanted` can be read and nothing
/// hidden can.
pub fn around_hidden(wanted: &[PathBuf]) -> Vec<PathBuf> {
    static REAL_SYSTEM: LazyLock<Vec<PathBuf>> =
        LazyLock::new(|| SYSTEM.iter().flat_map(fs::canonicalize).collect());
    let hidden = HIDDEN.read().unwrap_or_else(PoisonError::into_inner);
    let wanted = wanted.iter().flat_map(fs::canonicalize);
    let mut granted = Vec::new();
    for path in REAL_SYSTEM.iter().cloned().chain(wanted) {
        grant(path, &hidden, &mut granted);
    }
    granted
}

fn grant(path: PathBuf, hidden: &[PathBuf], granted: &mut Vec<PathBuf>) {
    if hidden.contains(&path) || granted.iter().any(|folder| path.starts_with(folder)) {
        return;
    }
    if !hidden.iter().any(|secret| secret.starts_with(&path)) {
        granted.push(path);
        return;
    }
    for entry in fs::read_dir(&path).into_iter().flatten().flatten() {
        // A link needs no grant of its own, and could lead to the secret.
        let is_no_link = entry.file_type().is_ok_and(|kind| !kind.is_symlink());
        // A job travels as JSON, which holds only UTF-8.
        if is_no_link && entry.file_name().to_str().is_some() {
            grant(entry.path(), hidden, granted);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_granted_around_a_secret_inside_it() {
        let root = tempfile::tempdir().unwrap();
        let at = |path: &str| root.path().join(path);
        for folder in ["lib", "src/app/cases", "src/linux"] {
            fs::create_dir_all(at(folder)).unwrap();
        }
        std::os::unix::fs::symlink(at("src/app"), at("shortcut")).unwrap();
        let mut granted = Vec::new();
        grant(root.path().into(), &[at("src/app")], &mut granted);
        granted.sort();
        assert_eq!(granted, [at("lib"), at("src/linux")]);
    }
}
