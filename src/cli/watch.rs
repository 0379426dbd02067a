//! Waits for files to be saved, for `judge run --watch`.
//!
//! The watcher reads the files several times a second. Polling sees an editor that saves by renaming,
//! and works on the shared folders of WSL and Docker, which send no events.

use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use crate::files;
use crate::model::limits::MAX_SOURCE_BYTES;

/// The time between two readings. A save is noticed after two of them, which should feel immediate.
const PAUSE: Duration = Duration::from_millis(80);

/// Remembers how some files were when they were last judged.
pub struct Watcher<'a> {
    paths: &'a [PathBuf],
    judged: Vec<Option<FileVersion>>,
}

#[derive(Clone, PartialEq)]
struct FileVersion {
    bytes: Vec<u8>,
    /// The time of the last save, so that a save which changes nothing counts too.
    modified: SystemTime,
}

impl<'a> Watcher<'a> {
    /// Reads the files as they are now. Call this before judging them, so that no save goes unnoticed.
    pub fn new(paths: &'a [PathBuf]) -> Self {
        let judged = versions(paths);
        Self { paths, judged }
    }

    /// Returns once a file has been saved, and two readings in a row have found the same.
    pub fn wait(&mut self) {
        let mut previous = self.judged.clone();
        loop {
            sleep(PAUSE);
            let current = versions(self.paths);
            let mut pairs = current.iter().zip(&self.judged);
            let was_saved = pairs.any(|(now, judged)| now.is_some() && now != judged);
            if was_saved && current == previous {
                self.judged = current;
                return;
            }
            previous = current;
        }
    }
}

fn versions(paths: &[PathBuf]) -> Vec<Option<FileVersion>> {
    paths.iter().map(|path| version(path)).collect()
}

/// `None` for a file that is missing or empty, which is taken to be in the middle of a save.
fn version(path: &Path) -> Option<FileVersion> {
    let bytes = files::read(path, MAX_SOURCE_BYTES).ok()??;
    let modified = path.metadata().ok()?.modified().ok()?;
    (!bytes.is_empty()).then_some(FileVersion { bytes, modified })
}
