//! Temporary folders. All of one judge's lie in one locked root, which lets the next judge tell
//! what a killed one left behind from what a running one is using.

use std::fs::{self, File, OpenOptions, Permissions};
use std::io::{self, Read};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

const PREFIX: &str = "judge-";
const LOCK: &str = "judge.lock";

static ROOT: Mutex<Option<(PathBuf, File)>> = Mutex::new(None);
static NEXT: AtomicUsize = AtomicUsize::new(0);

/// Removed when dropped.
#[derive(Debug)]
pub struct ScratchDir(PathBuf);

impl ScratchDir {
    pub fn new() -> io::Result<Self> {
        let mut root = ROOT.lock().unwrap_or_else(PoisonError::into_inner);
        let (root, _) = match &mut *root {
            Some(root) => root,
            none => none.insert(create_root()?),
        };
        let path = root.join(NEXT.fetch_add(1, Ordering::Relaxed).to_string());
        fs::create_dir(&path)?;
        Ok(Self(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The full path of an entry, as a command's argument.
    pub fn arg(&self, name: &str) -> String {
        self.0.join(name).to_string_lossy().into_owned()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> io::Result<PathBuf> {
        let path = self.0.join(name);
        if let Some((folder, _)) = name.rsplit_once('/') {
            fs::create_dir_all(self.0.join(folder))?;
        }
        fs::write(&path, contents).map(|()| path)
    }

    /// At most `most` bytes of a file that a program left, unless it is a link or a FIFO.
    pub fn read(&self, name: &str, most: u64) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open(name)?.take(most).read_to_end(&mut bytes).ok()?;
        Some(bytes)
    }

    /// Whether its disk has fewer than `bytes` free.
    pub fn is_short_of(&self, bytes: u64) -> bool {
        let is_short = |disk: rustix::fs::StatVfs| {
            // A file system that counts no blocks or no files has no limit on them.
            (disk.f_blocks > 0 && disk.f_bavail.saturating_mul(disk.f_frsize) < bytes)
                || (disk.f_files > 0 && disk.f_favail == 0)
        };
        rustix::fs::statvfs(&self.0).is_ok_and(is_short)
    }

    /// A confined linker may not call `chmod`.
    pub fn make_executable(&self, name: &str) -> io::Result<()> {
        self.open(name).map_or(Ok(()), |file| {
            file.set_permissions(Permissions::from_mode(0o700))
        })
    }

    fn open(&self, name: &str) -> Option<File> {
        let flags = libc::O_NOFOLLOW | libc::O_NONBLOCK;
        let file = OpenOptions::new()
            .read(true)
            .custom_flags(flags)
            .open(self.0.join(name))
            .ok()?;
        file.metadata().ok()?.is_file().then_some(file)
    }
}

impl Drop for ScratchDir {
    fn drop(&mut self) {
        remove(&self.0);
    }
}

/// Removes the root. No folder can be made in it afterwards.
pub fn remove_root() {
    if let Some((root, _)) = &*ROOT.lock().unwrap_or_else(PoisonError::into_inner) {
        remove(root);
    }
}

fn create_root() -> io::Result<(PathBuf, File)> {
    super::interrupt::watch()?;
    let temp = std::env::temp_dir().canonicalize()?;
    let root = tempfile::Builder::new()
        .prefix(PREFIX)
        .permissions(Permissions::from_mode(0o700))
        .tempdir_in(&temp)?;
    // Locked before it has its name, so that no other judge sees it unlocked.
    let lock = tempfile::NamedTempFile::new_in(&root)?;
    lock.as_file().lock()?;
    let lock = lock.persist(root.path().join(LOCK))?;
    remove_abandoned(&temp, lock.metadata()?.uid());
    [Some(root.path()), crate::cache::root()]
        .into_iter()
        .flatten()
        .for_each(super::hide);
    Ok((root.keep(), lock))
}

fn remove_abandoned(temp: &Path, owner: u32) {
    for entry in fs::read_dir(temp).into_iter().flatten().flatten() {
        let is_ours = entry.file_name().to_string_lossy().starts_with(PREFIX)
            && entry
                .metadata()
                .is_ok_and(|folder| folder.is_dir() && folder.uid() == owner);
        if is_ours && File::open(entry.path().join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok())
        {
            remove(&entry.path());
        }
    }
}

fn remove(folder: &Path) {
    if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
        return;
    }
    // A program can leave folders that are unreadable, or nested deeper than we have descriptors.
    for command in [&["chmod", "-R", "u+rwx"][..], &["rm", "-rf"]] {
        let _ = Command::new(command[0])
            .args(&command[1..])
            .arg(folder)
            .stderr(Stdio::null())
            .status();
    }
}
