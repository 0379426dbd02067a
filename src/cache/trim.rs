//! Keeps the cache under its size cap by removing the entries that were used longest ago.
//!
//! Measuring the cache means visiting every file in it, which can cost more than judging a
//! submission. So each new entry is added to a tally, and the cache is measured only once the tally
//! passes a small share of the cap. Trimming leaves that share free for the next entries.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use walkdir::WalkDir;

use super::root;
use crate::model::limits::MIB;

const DEFAULT_CAP_MIB: u64 = 1024;

/// How often the cache is measured while it grows by its cap. More often costs time, and less
/// often leaves more of the cap unused.
const MEASUREMENTS_PER_CAP: u64 = 16;

/// This file gains a byte for each [`TALLY_UNIT`] that the cache gains. Appending is atomic, so
/// judges that share a cache need no lock.
const TALLY_FILE: &str = "growth";
const TALLY_UNIT: u64 = 1024;

/// Whether this process has added an entry.
static HAS_GROWN: AtomicBool = AtomicBool::new(false);

/// Adds a new entry to the tally.
pub(super) fn note_growth(root: &Path, entry: &Path) -> io::Result<()> {
    HAS_GROWN.store(true, Ordering::Relaxed);
    let marks = vec![b'.'; size_of_entry(entry).div_ceil(TALLY_UNIT) as usize];
    File::options()
        .append(true)
        .create(true)
        .open(root.join(TALLY_FILE))?
        .write_all(&marks)
}

/// Brings the cache under `JUDGE_CACHE_MIB`. The judge calls this as it ends.
pub fn trim() {
    if HAS_GROWN.load(Ordering::Relaxed)
        && let Some(root) = root()
    {
        let chosen = std::env::var("JUDGE_CACHE_MIB").unwrap_or_default();
        let cap_mib = chosen.parse().unwrap_or(DEFAULT_CAP_MIB);
        trim_to(root, cap_mib.saturating_mul(MIB));
    }
}

fn trim_to(root: &Path, cap: u64) {
    let spare_room = cap / MEASUREMENTS_PER_CAP;
    let tally = root.join(TALLY_FILE);
    // Without a tally the growth is unknown, as when the disk was too full to start one.
    if let Ok(marks) = tally.metadata()
        && marks.len().saturating_mul(TALLY_UNIT) < spare_room
    {
        return;
    }
    remove(&tally);

    let mut entries = Vec::new();
    for entry in fs::read_dir(root).into_iter().flatten().flatten() {
        if let Ok(last_used) = entry.metadata().and_then(|entry| entry.modified()) {
            entries.push((last_used, entry.path()));
        }
    }
    entries.sort();
    let mut total = 0;
    for (_, entry) in entries.iter().rev() {
        total += size_of_entry(entry);
        if total > cap - spare_room {
            remove(entry);
        }
    }
    log::debug!("The cache held {total} bytes, and was trimmed to fit its cap of {cap}");
}

fn size_of_entry(entry: &Path) -> u64 {
    let parts = WalkDir::new(entry).into_iter().flatten();
    parts
        .flat_map(|part| part.metadata())
        .map(|part| part.len())
        .sum()
}

/// Removes an entry, whether it is a file or a folder.
pub(super) fn remove(entry: &Path) {
    if fs::remove_file(entry).is_err() {
        let _ = fs::remove_dir_all(entry);
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, UNIX_EPOCH};

    use super::*;
    use crate::cache::Key;

    /// Adds an entry that was last used `number` seconds after 1970 began.
    fn add(root: &Path, number: u64, bytes: u64) -> Key {
        let key = Key::of("test", &number);
        key.write_in(root, &vec![0; bytes as usize]).unwrap();
        File::open(key.path_in(root))
            .unwrap()
            .set_modified(UNIX_EPOCH + Duration::from_secs(number))
            .unwrap();
        key
    }

    #[test]
    fn the_entries_that_were_used_longest_ago_go_first() {
        let root = tempfile::tempdir().unwrap();
        let root = root.path();
        let keys = [1, 2, 3, 4].map(|number| add(root, number, MIB / 3));
        keys[0].read_in(root).unwrap();
        trim_to(root, MIB);
        let are_kept = keys.map(|key| key.path_in(root).exists());
        assert_eq!(are_kept, [true, false, false, true]);
    }

    #[test]
    fn many_small_entries_never_pass_the_cap() {
        let root = tempfile::tempdir().unwrap();
        let root = root.path();
        let mut paths = Vec::new();
        for number in 0..150 {
            paths.push(add(root, number, MIB / 100).path_in(root));
            trim_to(root, MIB);
            assert!(paths.iter().map(|path| size_of_entry(path)).sum::<u64>() <= MIB);
        }
        assert!(paths[70..].iter().all(|path| path.exists()));
    }

    #[test]
    fn the_cache_is_measured_only_after_it_has_grown_enough() {
        let root = tempfile::tempdir().unwrap();
        let root = root.path();
        let untallied = root.join("untallied");
        fs::write(&untallied, vec![0; MIB as usize]).unwrap();
        add(root, 1, 100);
        trim_to(root, MIB);
        assert!(untallied.exists());
        add(root, 2, MIB / MEASUREMENTS_PER_CAP);
        trim_to(root, MIB);
        assert!(!untallied.exists());
    }
}
