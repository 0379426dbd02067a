//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::{TempDir, TempPath};

use super::folder_of;
use crate::model::error::{Error, Result};

/// Linux gives up on a chain of links at the same length.
const MAX_LINKS: usize = 40;

/// Writes the whole file or leaves it as it was, keeping its permissions and any link to it.
pub fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    replace_with(path, |file| file.write_all(contents))
}

/// As [`replace`], for contents that are too large to hold.
pub fn replace_with(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let write = || {
        let target = target_of(path);
        let draft = StagedFile::beside(&target, fill)?;
        if let Ok(old) = fs::metadata(&target) {
            fs::set_permissions(&draft.path, old.permissions())?;
        }
        fs::rename(&draft.path, target)
    };
    write().map_err(|error| Error::writing(path, error))
}

/// Writes a new file whole, and says whether it did. Nothing is replaced, not even a file that appears meanwhile.
pub fn create(path: &Path, contents: &str) -> Result<bool> {
    if path.symlink_metadata().is_ok() {
        return Ok(false);
    }
    let draft = StagedFile::beside(path, |file| file.write_all(contents.as_bytes()));
    let draft = draft.map_err(|error| Error::writing(path, error))?;
    match TempPath::try_from_path(&draft.path)?.persist_noclobber(path) {
        Ok(()) => Ok(true),
        Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        Err(failure) => Err(Error::writing(path, failure.error)),
    }
}

/// The absolute path that writing to `path` reaches, through every link. The file and its folders need not exist.
pub fn target_of(path: &Path) -> PathBuf {
    let mut path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    for _ in 0..MAX_LINKS {
        let Ok(link) = fs::read_link(&path) else {
            break;
        };
        path = folder_of(&path).join(link);
    }
    let mut target = PathBuf::new();
    for part in &path {
        if part == ".." {
            target.pop();
        } else {
            target.push(part);
            target = target.canonicalize().unwrap_or(target);
        }
    }
    target
}

/// A file's next contents, on the same disk so that a rename can put them in place.
struct StagedFile {
    path: PathBuf,
    _folder: TempDir,
}

impl StagedFile {
    fn beside(
        target: &Path,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<Self> {
        fs::create_dir_all(folder_of(target))?;
        let folder = tempfile::Builder::new()
            .prefix(".judge-draft-")
            .tempdir_in(folder_of(target))?;
        // Git never lists what lies in a folder named `.git`, so a killed judge leaves nothing to commit.
        let unlisted = folder.path().join(".git");
        fs::create_dir(&unlisted)?;
        let path = unlisted.join("draft");
        let mut file = io::BufWriter::new(File::create(&path)?);
        fill(&mut file)?;
        file.flush()?;
        Ok(Self {
            path,
            _folder: folder,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::process::Command;

    #[test]
    fn git_sees_nothing_of_a_file_that_is_half_written() {
        let folder = tempfile::tempdir().unwrap();
        let git = |arguments: &[&str]| {
            let mut git = Command::new("git");
            git.env_remove("GIT_DIR")
                .env_remove("GIT_INDEX_FILE")
                .current_dir(folder.path());
            String::from_utf8(git.args(arguments).output().unwrap().stdout).unwrap()
        };
        git(&["init"]);
        let fill = |file: &mut dyn Write| {
            file.write_all(b"half")?;
            file.flush()?;
            assert_eq!(git(&["add", "--all", "--dry-run"]), "");
            Ok(())
        };
        replace_with(&folder.path().join("report.md"), fill).unwrap();
        assert_eq!(git(&["add", "--all", "--dry-run"]), "add 'report.md'\n");
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }

    #[test]
    fn a_link_is_written_through_even_if_its_file_is_missing() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link");
        std::os::unix::fs::symlink("new/file", &link).unwrap();
        assert!(!create(&link, "first").unwrap());
        replace(&link, b"second").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(folder.path().join("new/file")).unwrap(), b"second");
    }
}
