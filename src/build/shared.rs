//! Builds what builds share, such as a driver or a precompiled header, once for all runs.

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

/// Go's standard library is one of these builds.
const LIMITS: Limits = Limits {
    time: 240.0,
    output: 256,
    ..Limits::COMPILER
};

type Slot = Arc<OnceLock<Result<ScratchDir>>>;

#[derive(Default)]
struct Shared {
    slots: HashMap<Key, Slot>,
    builders: Vec<JoinHandle<()>>,
}

fn shared() -> MutexGuard<'static, Shared> {
    static SHARED: LazyLock<Mutex<Shared>> = LazyLock::new(Mutex::default);
    SHARED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The folder that holds it. An optional one takes longer to build than it saves on one file, so
/// it is built in the background, once a second `source` wants it, and is `None` until it is ready.
pub fn locate(
    artifact: &SharedArtifact,
    toolchain: &Arc<Toolchain>,
    source: &str,
) -> Result<Option<PathBuf>> {
    let key = Key::of("shared artifact", &(artifact, toolchain.identity()));
    let Some(slot) = slot(key, artifact, toolchain, source) else {
        return Ok(None);
    };
    let path = |folder: &ScratchDir| folder.path().to_owned();
    if artifact.is_optional {
        return Ok(slot.get().and_then(|built| built.as_ref().ok()).map(path));
    }
    slot.get_or_init(|| build(key, artifact, toolchain))
        .as_ref()
        .map(path)
        .map(Some)
        .map_err(Error::clone)
}

/// A new folder with what the cache has under `key`, if that is whole.
pub fn restored(key: Key) -> Option<ScratchDir> {
    ScratchDir::new()
        .ok()
        .filter(|folder| folders::restore(key, folder.path()))
}

/// This run's place for it, filled from the cache or being filled in the background if it can be.
fn slot(
    key: Key,
    artifact: &SharedArtifact,
    toolchain: &Arc<Toolchain>,
    source: &str,
) -> Option<Slot> {
    let mut shared = shared();
    if let Some(slot) = shared.slots.get(&key) {
        return Some(slot.clone());
    }
    let slot = Slot::default();
    if let Some(folder) = restored(key) {
        slot.get_or_init(|| Ok(folder));
    } else if artifact.is_optional {
        (was_requested_before(key, source) && folders::can_keep()).then_some(())?;
        let (slot, artifact, toolchain) = (slot.clone(), artifact.clone(), toolchain.clone());
        shared.builders.push(std::thread::spawn(move || {
            _ = slot.get_or_init(|| build(key, &artifact, &toolchain))
        }));
    }
    shared.slots.insert(key, slot.clone());
    Some(slot)
}

/// By another file or another run. A single file on a cold cache, as in CI, would never get to use it.
fn was_requested_before(key: Key, source: &str) -> bool {
    let (mark, requester) = (
        key.derived("wanted"),
        format!("{} {}", std::process::id(), blake3::hash(source.as_bytes())),
    );
    let earlier = mark.load::<String>();
    mark.store(&requester);
    earlier.is_some_and(|earlier| earlier != requester)
}

/// Lets the background builds end, so that the next run has them and no process stays behind.
pub fn finish_background_builds() {
    let builders = std::mem::take(&mut shared().builders);
    builders.into_iter().for_each(|builder| _ = builder.join());
}

/// Has the next use of each look in the cache or build it again. No program may be running.
pub fn forget_shared_artifacts() {
    shared().slots.retain(|_, slot| slot.get().is_none());
}

fn build(key: Key, artifact: &SharedArtifact, toolchain: &Toolchain) -> Result<ScratchDir> {
    let folder = ScratchDir::new()?;
    artifact
        .files
        .iter()
        .try_for_each(|(name, contents)| folder.write(name, contents).map(drop))?;
    let outcome = toolchain
        .equip(Job::new(artifact.compile.clone(), &folder, LIMITS))
        .run()?;
    if !outcome.ending.is_success() {
        machine::require_room(&folder, machine::ROOM_TO_COMPILE)?;
        let words = text::excerpt(&outcome.stderr, 10);
        return Err(Error::judge(
            msg!(
                driver_does_not_build,
                words,
                version = toolchain.version,
                ending = outcome.ending.describe(LIMITS)
            ),
            msg!(run_doctor),
        ));
    }
    artifact
        .executable
        .iter()
        .try_for_each(|name| folder.make_executable(name))?;
    folders::keep(key, folder.path());
    Ok(folder)
}
