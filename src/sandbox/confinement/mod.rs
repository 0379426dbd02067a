//! Linux's protection: no capabilities, Landlock for files, and seccomp for the rest.

mod syscalls;

use std::io;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, RulesetStatus, Scope,
    path_beneath_rules,
};

use super::Job;
use super::child::check;
use crate::model::results::Protection;

/// Before this Landlock version, opening a file with `O_RDONLY | O_TRUNC` empties it.
const FULL_FROM_ABI: i64 = 3;
const SIGNALS_SCOPED_FROM_ABI: i64 = 6;

/// Without the random devices, Java's `SecureRandom` spends seconds on gathering entropy.
const DEVICES: [&str; 3] = ["/dev/random", "/dev/urandom", "/dev/zero"];

pub fn available() -> Protection {
    match (landlock_abi(), syscalls::can_filter()) {
        (FULL_FROM_ABI.., true) => Protection::Full,
        (1.., _) | (_, true) => Protection::Partial,
        _ => Protection::LimitsOnly,
    }
}

fn landlock_abi() -> i64 {
    const ASK_VERSION: libc::c_uint = 1;
    // SAFETY: with this flag the null pointer is not read.
    unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, std::ptr::null::<u8>(), 0usize, ASK_VERSION) }
}

pub fn adopt_orphans() {
    // SAFETY: takes no pointers.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
}

pub fn die_with_parent() -> io::Result<()> {
    // SAFETY: takes no pointers.
    check(unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong) })
}

/// Confines the calling process, between `fork` and `exec`.
pub fn enter(job: &Job, protection: Protection) -> io::Result<()> {
    die_with_parent()?;
    // SAFETY: takes no pointers.
    // Undefined behaviour then tends to give the same verdict each time. It may be refused.
    unsafe { libc::personality(libc::ADDR_NO_RANDOMIZE as libc::c_ulong) };
    if protection == Protection::LimitsOnly {
        return Ok(());
    }
    drop_capabilities()?;
    let status = restrict_files(job).map_err(io::Error::other)?;
    if protection == Protection::Full && status == RulesetStatus::NotEnforced {
        return Err(io::ErrorKind::Unsupported.into());
    }
    if syscalls::can_filter() {
        syscalls::filter(landlock_abi() >= SIGNALS_SCOPED_FROM_ABI).map_err(io::Error::other)?;
    }
    Ok(())
}

/// The user stays the same, since another could not reach a toolchain in a home folder.
fn drop_capabilities() -> io::Result<()> {
    const VERSION_3: u32 = 0x2008_0522;
    let mut header = [VERSION_3, 0];
    let no_capabilities = [0u32; 6];
    let [yes, unused]: [libc::c_ulong; 2] = [1, 0];
    // SAFETY: the arrays have the layout of `capset`'s header and of its two data records.
    unsafe {
        check(libc::prctl(libc::PR_SET_NO_NEW_PRIVS, yes, unused, unused, unused))?;
        check(libc::syscall(libc::SYS_capset, header.as_mut_ptr(), no_capabilities.as_ptr()) as libc::c_int)
    }
}

fn restrict_files(job: &Job) -> Result<RulesetStatus, RulesetError> {
    let abi = ABI::V6;
    let read = AccessFs::from_read(abi);
    let write = AccessFs::WriteFile | AccessFs::Truncate;
    let arrange = AccessFs::MakeReg | AccessFs::MakeDir | AccessFs::RemoveFile | AccessFs::RemoveDir | AccessFs::Refer;
    let restricted = Ruleset::default()
        .handle_access(AccessFs::from_all(abi))?
        .scope(Scope::from_all(abi))?
        .create()?
        .add_rules(path_beneath_rules(&job.readable, read))?
        .add_rules(path_beneath_rules(DEVICES, read))?
        .add_rules(path_beneath_rules(["/dev/null"], read | write))?
        .add_rules(path_beneath_rules([&job.folder], read | write | arrange))?
        .restrict_self()?;
    Ok(restricted.ruleset)
}
