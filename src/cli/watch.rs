//! Waits for files to be saved.
//!
//! It compares their contents a few times a second. That sees an editor that saves by renaming,
//! and works on the shared folders of WSL and Docker, which send no events.

use std::path::PathBuf;
use std::thread::sleep;
use std::time::Duration;

use crate::files;
use crate::model::limits::MAX_SOURCE_BYTES;

const PAUSE: Duration = Duration::from_millis(80);

pub struct Watcher<'a> {
    files: &'a [PathBuf],
    judged: Vec<Option<Saved>>,
}

/// The time makes a save that changes nothing count too.
type Saved = (Vec<u8>, (u64, i64, i64));

impl<'a> Watcher<'a> {
    pub fn new(files: &'a [PathBuf]) -> Self {
        Self {
            judged: look(files),
            files,
        }
    }

    /// Returns once a file has been saved and is at rest. One that is missing or empty is taken to
    /// be half written.
    pub fn wait(&mut self) {
        let mut before = self.judged.clone();
        loop {
            sleep(PAUSE);
            let now = look(self.files);
            if now == before
                && now
                    .iter()
                    .zip(&self.judged)
                    .any(|(now, judged)| now.is_some() && now != judged)
            {
                self.judged = now;
                return;
            }
            before = now;
        }
    }
}

fn look(files: &[PathBuf]) -> Vec<Option<Saved>> {
    let contents = |path| {
        files::read(path, MAX_SOURCE_BYTES)
            .ok()?
            .filter(|bytes| !bytes.is_empty())
    };
    files
        .iter()
        .map(|path| contents(path).zip(crate::cache::stamp(path)))
        .collect()
}
