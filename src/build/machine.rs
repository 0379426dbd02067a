//! Tells the machine's faults from the learner's.

use std::path::Path;

use elf::ElfBytes;
use elf::endian::AnyEndian;

use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::MIB;
use crate::sandbox::ScratchDir;

/// A linker that runs out of space removes what it wrote, so the disk need not look quite full afterwards.
pub const ROOM_TO_COMPILE: u64 = 16 * MIB;
pub const ROOM_TO_RUN: u64 = 64 * 1024;

/// What a compiler says when the machine has failed it. It then exits as it does for a faulty file.
const COMPILER_FAULTS: [&str; 8] = [
    "No space left on device",
    "Disk quota exceeded",
    "Input/output error",
    "Too many open files in system",
    "Resource temporarily unavailable",
    "Cannot allocate memory",
    "Killed signal terminated program",
    "Error occurred during initialization of VM",
];

/// For use after a failure, which on a full disk says nothing about the file.
pub fn require_room(folder: &ScratchDir, bytes: u64) -> Result<()> {
    match folder.is_short_of(bytes) {
        true => Err(Error::judge(msg!(disk_full), msg!(disk_full_fix))),
        false => Ok(()),
    }
}

/// Errors quote the `source`, which may hold any words.
pub fn require_sound_compiler(errors: &str, source: &str) -> Result<()> {
    match COMPILER_FAULTS
        .into_iter()
        .find(|fault| errors.contains(fault) && !source.contains(fault))
    {
        Some(fault) => Err(Error::judge(
            msg!(machine_fault, fault),
            msg!(machine_fault_fix),
        )),
        None => Ok(()),
    }
}

/// Whether an executable's globals are past `limit` and more than the kernel grants. It then dies of a
/// segmentation fault before its first statement.
pub fn refuses_globals(executable: &Path, limit: u64) -> bool {
    let largest = || {
        let bytes = std::fs::read(executable).ok()?;
        ElfBytes::<AnyEndian>::minimal_parse(&bytes)
            .ok()?
            .segments()?
            .iter()
            .map(|segment| segment.p_memsz)
            .max()
    };
    largest().is_some_and(|bytes| {
        bytes > limit
            && std::hint::black_box(&mut Vec::<u8>::new())
                .try_reserve_exact(bytes as usize)
                .is_err()
    })
}
