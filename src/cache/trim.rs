//! Keeps the cache under its size cap by removing what was used longest ago.

use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use walkdir::WalkDir;

use super::root;
use crate::model::limits::MIB;

const USUAL_CAP_MIB: u64 = 1024;

static HAS_GROWN: AtomicBool = AtomicBool::new(false);

pub fn note_growth() {
    HAS_GROWN.store(true, Ordering::Relaxed);
}

/// Called as the judge ends, when it no longer needs any entry.
pub fn trim() {
    let Some(root) = HAS_GROWN.load(Ordering::Relaxed).then(root).flatten() else {
        return;
    };
    let cap = std::env::var("JUDGE_CACHE_MIB")
        .ok()
        .and_then(|cap| cap.parse().ok())
        .unwrap_or(USUAL_CAP_MIB);
    let measure = |entry: fs::DirEntry| {
        let sizes = WalkDir::new(entry.path())
            .into_iter()
            .flatten()
            .filter_map(|part| Some(part.metadata().ok()?.len()));
        Some((
            entry.metadata().ok()?.modified().ok()?,
            sizes.sum::<u64>(),
            entry.path(),
        ))
    };
    let mut entries: Vec<_> = fs::read_dir(root)
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(measure)
        .collect();
    entries.sort();
    let mut kept = 0;
    for (_, bytes, path) in entries.into_iter().rev() {
        kept += bytes;
        if kept > cap.saturating_mul(MIB) {
            remove(&path);
        }
    }
}

pub fn remove(entry: &Path) {
    let _ = fs::remove_file(entry).or_else(|_| fs::remove_dir_all(entry));
}
