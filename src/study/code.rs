//! Puts the members' code into a report, for the web page to show.
//!
//! A saved JSON report usually has only a hash of each file, since the report may be published. The
//! code is then taken from a checkout again, wherever a file there still has that hash.

use std::path::{Component, Path, PathBuf};

use crate::files;
use crate::model::results::Report;

/// A longer file is mostly data, which nobody reviews.
pub const MAX_KEPT_BYTES: u64 = 64 * 1024;

/// A file's text, and the hash of its bytes.
struct HashedText {
    text: String,
    hash: String,
}

/// Adds the text and the hash of `file`, which the report knows by `path`. Of a file that is too
/// long, the report keeps only that fact, so that the page can say why it shows no code. An
/// unreadable or binary file adds nothing.
pub fn keep(report: &mut Report, path: &str, file: &Path) {
    if let Some(HashedText { text, hash }) = read(file) {
        report.sources.insert(path.into(), text.into());
        report.source_hashes.insert(path.into(), hash);
    } else if file
        .metadata()
        .is_ok_and(|metadata| metadata.len() > MAX_KEPT_BYTES)
    {
        log::debug!("The report leaves out the code of {path}, which is too long.");
        report.long_sources.insert(path.into());
    }
}

/// Adds the code that a saved report lacks, from each file under `root` that is unchanged.
pub fn restore(report: &mut Report, root: &Path) {
    for (path, saved_hash) in &report.source_hashes {
        if !report.sources.contains_key(path)
            && let Some(file) = inside(root, path)
            && let Some(HashedText { text, hash }) = read(&file)
            && hash == *saved_hash
        {
            report.sources.insert(path.clone(), text.into());
        }
    }
}

/// `None` for a file that cannot be read, is too long or is no text.
fn read(file: &Path) -> Option<HashedText> {
    let bytes = files::read(file, MAX_KEPT_BYTES).ok()??;
    let text = files::decode(&bytes)?;
    let hash = blake3::hash(&bytes).to_hex().to_string();
    Some(HashedText { text, hash })
}

/// The file at `path` under `root`. Anyone may have written a saved report, so a path is refused if
/// it leaves `root`, passes through a link or names something hidden.
fn inside(root: &Path, path: &str) -> Option<PathBuf> {
    let mut file = root.to_owned();
    for part in Path::new(path).components() {
        let Component::Normal(name) = part else {
            return None;
        };
        file.push(name);
        if name.as_encoded_bytes().starts_with(b".") || file.symlink_metadata().ok()?.is_symlink() {
            return None;
        }
    }
    Some(file)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::results::Protection;
    use std::fs;

    #[test]
    fn a_file_one_byte_too_long_is_listed_and_not_kept() {
        let folder = tempfile::tempdir().unwrap();
        let mut report = Report::new(Protection::Full);
        for (name, bytes) in [("fits.py", MAX_KEPT_BYTES), ("long.py", MAX_KEPT_BYTES + 1)] {
            let file = folder.path().join(name);
            fs::write(&file, "#".repeat(bytes as usize)).unwrap();
            keep(&mut report, name, &file);
        }
        assert_eq!(Vec::from_iter(report.sources.keys()), ["fits.py"]);
        assert_eq!(Vec::from_iter(report.long_sources), ["long.py"]);
    }

    #[test]
    fn only_an_unchanged_file_of_the_workspace_is_restored() {
        let outer = tempfile::tempdir().unwrap();
        let root = outer.path().join("study");
        fs::create_dir(&root).unwrap();
        for name in ["same.py", "changed.py", ".env", "../outside.py"] {
            fs::write(root.join(name), "print(1)\n").unwrap();
        }
        std::os::unix::fs::symlink("same.py", root.join("link.py")).unwrap();
        std::os::unix::fs::symlink("..", root.join("up")).unwrap();
        let absolute = outer
            .path()
            .join("outside.py")
            .to_string_lossy()
            .into_owned();
        let mut report = Report::new(Protection::Full);
        for path in [
            "same.py",
            "changed.py",
            ".env",
            "../outside.py",
            "link.py",
            "up/outside.py",
            &absolute,
        ] {
            keep(&mut report, path, &root.join(path));
        }
        assert_eq!(std::mem::take(&mut report.sources).len(), 7);
        fs::write(root.join("changed.py"), "print(1)\r\n").unwrap();
        restore(&mut report, &root);
        assert_eq!(report.sources.keys().collect::<Vec<_>>(), ["same.py"]);
    }
}
