//! What is kept between runs, named by a digest of all that it depends on.
//!
//! The cache can only save time. Every entry appears atomically and is checked when it is read,
//! and whatever is missing, damaged or cannot be written is simply worked out again.

pub mod folders;
mod trim;

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::SystemTime;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use trim::trim;

/// Ours alone, even if `JUDGE_CACHE_DIR` names a folder that holds other things.
const LAYOUT: &str = "judge-cache-1";

static ROOT: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let chosen = std::env::var_os("JUDGE_CACHE_DIR")
        .filter(|path| !path.is_empty())
        .map(PathBuf::from);
    let root = chosen
        .or_else(|| Some(dirs::cache_dir()?.join("judge")))?
        .join(LAYOUT);
    fs::DirBuilder::new()
        .recursive(true)
        .mode(0o700)
        .create(&root)
        .ok()?;
    root.canonicalize().ok()
});

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(blake3::Hash);

pub fn root() -> Option<&'static Path> {
    ROOT.as_deref()
}

impl Key {
    pub fn of(kind: &str, parts: &impl Serialize) -> Self {
        let mut hasher = blake3::Hasher::new();
        let json = serde_json::to_vec(&(kind, env!("CARGO_PKG_VERSION"), parts))
            .expect("a key is made of plain data");
        Self(hasher.update(&json).finalize())
    }

    pub fn derived(self, kind: &str) -> Self {
        Self::of(kind, self.0.as_bytes())
    }

    fn path(self) -> Option<PathBuf> {
        Some(root()?.join(&self.0.to_hex()[..32]))
    }

    /// Over the key too, so that one entry cannot pass for another.
    fn checksum(self, contents: &[u8]) -> blake3::Hash {
        blake3::keyed_hash(self.0.as_bytes(), contents)
    }

    pub fn read(self) -> Option<Vec<u8>> {
        let path = self.path().filter(|path| path.is_file())?;
        let mut contents = fs::read(&path).ok()?;
        let checksum = contents.split_off(contents.len().checked_sub(blake3::OUT_LEN)?);
        touch(&path);
        (self.checksum(&contents) == checksum[..]).then_some(contents)
    }

    pub fn write(self, contents: &[u8]) {
        // The contents may rest on a program that the budget cut short.
        if crate::budget::is_spent() {
            return;
        }
        let write = || {
            let mut draft = tempfile::NamedTempFile::new_in(root()?).ok()?;
            draft
                .write_all(&[contents, self.checksum(contents).as_bytes()].concat())
                .ok()?;
            draft.persist(self.path()?).ok()
        };
        if write().is_some() {
            trim::note_growth();
        }
    }

    pub fn load<T: DeserializeOwned>(self) -> Option<T> {
        serde_json::from_slice(&self.read()?).ok()
    }

    pub fn store(self, value: &impl Serialize) {
        serde_json::to_vec(value)
            .iter()
            .for_each(|json| self.write(json));
    }
}

/// Changes whenever the file does, and costs far less than reading it.
pub fn stamp(path: &Path) -> Option<(u64, i64, i64)> {
    path.metadata()
        .ok()
        .map(|file| (file.len(), file.mtime(), file.mtime_nsec()))
}

/// Changes with each build of the judge.
pub fn judge_stamp() -> Option<(u64, i64, i64)> {
    stamp(&std::env::current_exe().ok()?)
}

/// Marks an entry as used, which spares it when the cache is trimmed.
fn touch(path: &Path) {
    let _ = File::open(path).and_then(|file| file.set_modified(SystemTime::now()));
}
