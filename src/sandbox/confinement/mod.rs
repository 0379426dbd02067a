//! Linux's protection: no capabilities, Landlock for files, and seccomp for the rest.
//!
//! A program's process confines itself between `fork` and `exec`, in two steps: [`restrict_access`]
//! and then [`filter_system_calls`]. Landlock has gained powers from one version, or ABI, to the
//! next, and seccomp makes up for what an older version lacks.

mod syscalls;

use std::io;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, RulesetStatus,
    Scope, path_beneath_rules,
};
use rustix::process::{self, Signal};
use rustix::thread::{self, CapabilitiesSecureBits, CapabilitySet, CapabilitySets};

use super::Job;
use crate::model::results::Protection;

/// Before this Landlock version, opening a file with `O_RDONLY | O_TRUNC` empties it.
const FULL_FROM_ABI: i64 = 3;
/// From this Landlock version, a program can be kept from signalling processes outside its sandbox.
const SIGNALS_SCOPED_FROM_ABI: i64 = 6;

/// Without the random devices, Java's `SecureRandom` spends seconds on gathering entropy.
const DEVICES: [&str; 3] = ["/dev/random", "/dev/urandom", "/dev/zero"];

/// The C library finds the stack's size in this file. Without the file, Python 3.14 and later assume
/// a small stack.
const OWN_MEMORY_MAP: &str = "/proc/self/maps";

/// The best level that this kernel offers.
pub fn available() -> Protection {
    match (landlock_abi(), syscalls::can_filter()) {
        (FULL_FROM_ABI.., true) => Protection::Full,
        (1.., _) | (_, true) => Protection::Partial,
        _ => Protection::LimitsOnly,
    }
}

/// Whether both files and the network can be confined. Any version of Landlock confines files, and
/// only seccomp takes sockets away.
pub fn covers_files_and_network() -> bool {
    landlock_abi() >= 1 && syscalls::can_filter()
}

/// The kernel's version of Landlock, or a negative number if it has none.
fn landlock_abi() -> i64 {
    const ASK_VERSION: libc::c_uint = 1;
    // SAFETY: with this flag the null pointer is not read.
    unsafe {
        libc::syscall(
            libc::SYS_landlock_create_ruleset,
            std::ptr::null::<u8>(),
            0usize,
            ASK_VERSION,
        )
    }
}

/// Makes the caller the parent of any descendant whose own parent ends, so that none escapes it.
pub fn adopt_orphans() {
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// Has the kernel kill the caller when its parent ends.
pub fn die_with_parent() -> io::Result<()> {
    process::set_parent_process_death_signal(Some(Signal::KILL))?;
    Ok(())
}

/// Takes away the calling process's capabilities, and every file that the job does not grant.
pub fn restrict_access(job: &Job, protection: Protection) -> io::Result<()> {
    die_with_parent()?;
    // With fixed addresses, undefined behaviour tends to give the same verdict each time. A
    // container may refuse the call, which does no harm.
    // SAFETY: takes no pointers.
    unsafe { libc::personality(libc::ADDR_NO_RANDOMIZE as libc::c_ulong) };
    if protection == Protection::LimitsOnly {
        return Ok(());
    }
    drop_capabilities()?;
    let status = restrict_files(job).map_err(io::Error::other)?;
    let was_promised = protection == Protection::Full || landlock_abi() >= 1;
    if was_promised && status == RulesetStatus::NotEnforced {
        return Err(io::ErrorKind::Unsupported.into());
    }
    Ok(())
}

/// Takes away the system calls that [`syscalls`] does not allow.
pub fn filter_system_calls(protection: Protection) -> io::Result<()> {
    if protection != Protection::LimitsOnly && syscalls::can_filter() {
        if landlock_abi() < FULL_FROM_ABI {
            syscalls::refuse_truncation_by_readers().map_err(io::Error::other)?;
        }
        syscalls::filter(landlock_abi() >= SIGNALS_SCOPED_FROM_ABI).map_err(io::Error::other)?;
    }
    Ok(())
}

/// The process keeps its user, since another user could not reach a toolchain in a home folder.
fn drop_capabilities() -> io::Result<()> {
    // Root's `exec` would regain capabilities, which turns address randomisation back on. The call
    // fails for other users, who do not need it.
    let _ = thread::set_capabilities_secure_bits(CapabilitiesSecureBits::NO_ROOT);
    let none = CapabilitySet::empty();
    thread::set_no_new_privs(true)?;
    let sets = CapabilitySets {
        effective: none,
        permitted: none,
        inheritable: none,
    };
    Ok(thread::set_capabilities(None, sets)?)
}

/// The `landlock` crate leaves out whatever the running kernel's version lacks.
fn restrict_files(job: &Job) -> Result<RulesetStatus, RulesetError> {
    let abi = ABI::V6;
    let read = AccessFs::from_read(abi);
    let write = AccessFs::WriteFile | AccessFs::Truncate;
    let arrange = AccessFs::MakeReg
        | AccessFs::MakeDir
        | AccessFs::RemoveFile
        | AccessFs::RemoveDir
        | AccessFs::Refer;
    let restricted = Ruleset::default()
        .handle_access(AccessFs::from_all(abi))?
        .scope(Scope::from_all(abi))?
        .create()?
        .add_rules(path_beneath_rules(&job.readable, read))?
        .add_rules(path_beneath_rules(DEVICES, read))?
        .add_rules(path_beneath_rules([OWN_MEMORY_MAP], read))?
        .add_rules(path_beneath_rules(["/dev/null"], read | write))?
        .add_rules(path_beneath_rules([&job.folder], read | write | arrange))?
        .restrict_self()?;
    Ok(restricted.ruleset)
}
