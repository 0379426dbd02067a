//! Which paths a program may read.
//!
//! Landlock can only grant. When a hidden path lies inside a granted folder, as a checkout in
//! `/usr/src/app` does, the folder's other entries are granted one by one instead.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, PoisonError, RwLock};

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

/// Keeps `path` from every later job. What is granted by name inside it stays readable.
pub fn hide(path: &Path) {
    let mut hidden = HIDDEN.write().unwrap_or_else(PoisonError::into_inner);
    if let Ok(path) = path.canonicalize()
        && !hidden.contains(&path)
    {
        hidden.push(path);
    }
}

pub fn around_hidden(wanted: &[PathBuf]) -> Vec<PathBuf> {
    let hidden = HIDDEN.read().unwrap_or_else(PoisonError::into_inner);
    let mut granted = Vec::new();
    static REAL_SYSTEM: LazyLock<Vec<PathBuf>> =
        LazyLock::new(|| SYSTEM.iter().flat_map(fs::canonicalize).collect());
    for path in REAL_SYSTEM
        .iter()
        .cloned()
        .chain(wanted.iter().flat_map(fs::canonicalize))
    {
        grant(path, &hidden, &mut granted);
    }
    granted
}

fn grant(path: PathBuf, hidden: &[PathBuf], granted: &mut Vec<PathBuf>) {
    if hidden.contains(&path) || granted.iter().any(|folder| path.starts_with(folder)) {
        return;
    }
    if !hidden.iter().any(|secret| secret.starts_with(&path)) {
        return granted.push(path);
    }
    for entry in fs::read_dir(&path).into_iter().flatten().flatten() {
        // A link needs no grant of its own, and could lead to the secret.
        if entry.file_type().is_ok_and(|kind| !kind.is_symlink())
            && entry.file_name().to_str().is_some()
        {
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
