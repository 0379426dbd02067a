//! Builds each [`SharedArtifact`], such as a driver or a precompiled header, once for all files.
//!
//! A required artifact is built when a command first names it. An optional one takes longer to build
//! than it saves on one file, so it is built in the background, and only once a second file or a
//! second run wants it. The cache keeps both kinds for later runs.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread::JoinHandle;

use super::machine;
use crate::cache::{Key, folders};
use crate::language::{SharedArtifact, Toolchain};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::Limits;
use crate::sandbox::{Job, ScratchDir};
use crate::text;

/// These limits are far above a compiler's, since Go's whole standard library is one artifact.
const LIMITS: Limits = Limits {
    time: 240.0,
    output: 256,
    ..Limits::COMPILER
};

/// How much of the compiler's output an error quotes: enough to show its first complaint.
const QUOTED_LINES: usize = 10;

/// One artifact's folder, or why it did not build. The slot is empty until the build has ended.
type Slot = Arc<OnceLock<Result<ScratchDir>>>;

/// The artifacts that this run of the judge has used.
#[derive(Default)]
struct Artifacts {
    slots: HashMap<Key, Slot>,
    background_builds: Vec<JoinHandle<()>>,
}

fn artifacts() -> MutexGuard<'static, Artifacts> {
    static ARTIFACTS: LazyLock<Mutex<Artifacts>> = LazyLock::new(Mutex::default);
    ARTIFACTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The folder of a built artifact, or `None` for an optional one that is not ready. `source` is the
/// text of the file that wants the artifact.
pub fn locate(
    artifact: &SharedArtifact,
    toolchain: &Arc<Toolchain>,
    source: &str,
) -> Result<Option<PathBuf>> {
    let key = Key::of("shared artifact", &(artifact, toolchain.identity()));
    let Some(slot) = slot(key, artifact, toolchain, source) else {
        return Ok(None);
    };
    if !artifact.is_optional {
        slot.get_or_init(|| build(key, artifact, toolchain));
    }
    match slot.get() {
        Some(Ok(folder)) => Ok(Some(folder.path().into())),
        Some(Err(error)) if !artifact.is_optional => Err(error.clone()),
        _ => Ok(None),
    }
}

/// An artifact's slot. A new slot is filled from the cache if it can be, and otherwise an optional
/// artifact's build is started. `None` for an optional artifact that is not worth building yet.
fn slot(
    key: Key,
    artifact: &SharedArtifact,
    toolchain: &Arc<Toolchain>,
    source: &str,
) -> Option<Slot> {
    let mut artifacts = artifacts();
    if let Some(slot) = artifacts.slots.get(&key) {
        return Some(slot.clone());
    }
    let name = artifact.placeholder;
    let slot = Slot::default();
    if let Some(folder) = restored(key) {
        log::debug!("{name} comes from the cache: its code and tools are unchanged");
        slot.get_or_init(|| Ok(folder));
    } else if artifact.is_optional {
        if !was_wanted_before(key, source) || !folders::can_keep() {
            log::debug!("{name} is not built, since nothing shows that it would be used again");
            return None;
        }
        let slot = slot.clone();
        let artifact = artifact.clone();
        let toolchain = toolchain.clone();
        let background_build = std::thread::spawn(move || {
            slot.get_or_init(|| build(key, &artifact, &toolchain));
        });
        artifacts.background_builds.push(background_build);
    }
    artifacts.slots.insert(key, slot.clone());
    Some(slot)
}

/// Notes in the cache who wants an artifact, and says whether another file or run wanted it before.
fn was_wanted_before(key: Key, source: &str) -> bool {
    let note = key.derived("wanted");
    let requester = format!("{} {}", std::process::id(), blake3::hash(source.as_bytes()));
    let earlier = note.load::<String>();
    note.store(&requester);
    earlier.is_some_and(|earlier| earlier != requester)
}

/// Waits for the background builds, so that the next run has them and no process stays behind.
pub fn finish_background_builds() {
    let builds = std::mem::take(&mut artifacts().background_builds);
    for build in builds {
        // Nothing depends on an optional artifact, so a panic in its build is ignored.
        let _ = build.join();
    }
}

/// Removes the folders of the finished artifacts, so that the next use of each looks in the cache or
/// builds it again. No program may be running.
pub fn forget_shared_artifacts() {
    artifacts().slots.retain(|_, slot| slot.get().is_none());
}

/// A new folder with what the cache has under `key`, if that is whole.
pub fn restored(key: Key) -> Option<ScratchDir> {
    let folder = ScratchDir::new().ok()?;
    folders::restore(key, folder.path()).then_some(folder)
}

/// Writes the files of a spec or of an artifact, each given by its name and its contents.
pub fn write_files(folder: &ScratchDir, files: &[(String, String)]) -> std::io::Result<()> {
    for (name, contents) in files {
        folder.write(name, contents)?;
    }
    Ok(())
}

fn build(key: Key, artifact: &SharedArtifact, toolchain: &Toolchain) -> Result<ScratchDir> {
    log::debug!(
        "{} is built, since the cache lacks it",
        artifact.placeholder
    );
    let folder = ScratchDir::new()?;
    write_files(&folder, &artifact.files)?;
    let job = Job::new(artifact.compile.clone(), &folder, LIMITS);
    let outcome = toolchain.equip(job).run()?;
    if !outcome.ending.is_success() {
        machine::require_room(&folder, machine::ROOM_TO_COMPILE)?;
        let cause = msg!(
            driver_does_not_build,
            words = text::excerpt(&outcome.stderr, QUOTED_LINES),
            version = toolchain.version,
            ending = outcome.ending.describe(LIMITS)
        );
        return Err(Error::judge(cause, msg!(run_doctor)));
    }
    if let Some(name) = artifact.executable {
        folder.make_executable(name)?;
    }
    folders::keep(key, folder.path());
    Ok(folder)
}
