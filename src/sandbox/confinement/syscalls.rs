//! The system calls that a program may make. Any other fails with `ENOSYS`, which C libraries
//! and runtimes take as an older kernel and work around.
//!
//! Left out on purpose, since Landlock does not cover them: sockets, `setsid` and `setpgid` (the
//! way out of the group that is killed), `chmod`, `chown`, `utime`, extended attributes, links,
//! `truncate`, `memfd_create`, System V IPC, `ptrace` and `io_uring`.

use std::collections::BTreeMap;
use std::env::consts::ARCH;
use std::mem::offset_of;

use libc::*;
use seccompiler::SeccompCmpArgLen::Dword;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCondition, SeccompFilter, SeccompRule,
};

/// The calls that are allowed whatever their arguments. [`conditional_calls`] has the others.
#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Files, which Landlock confines.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev,
    SYS_openat, SYS_close, SYS_close_range, SYS_lseek, SYS_fstat, SYS_newfstatat, SYS_statx,
    SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getdents64,
    SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_ftruncate,
    SYS_fsync, SYS_fdatasync, SYS_umask, SYS_dup, SYS_dup3, SYS_pipe2,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    SYS_membarrier,
    // Waiting.
    SYS_futex, SYS_nanosleep, SYS_clock_nanosleep, SYS_ppoll, SYS_pselect6, SYS_epoll_create1,
    SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2, SYS_sched_yield, SYS_wait4, SYS_waitid,
    SYS_restart_syscall,
    // The program's own signals and timers.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_setitimer, SYS_getitimer,
    // Starting and ending.
    SYS_execve, SYS_exit, SYS_exit_group, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq,
    // Calls that only ask about the process or the machine.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_getpgid, SYS_capget, SYS_uname, SYS_sysinfo,
    SYS_getrusage, SYS_times, SYS_getrandom, SYS_getcpu, SYS_clock_gettime, SYS_clock_getres,
    SYS_gettimeofday, SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler,
    SYS_sched_get_priority_min, SYS_sched_get_priority_max,
    // A socket pair, which javac and Rust's process spawning use as a pipe.
    SYS_recvfrom, SYS_shutdown, SYS_getsockname, SYS_getsockopt,
];

/// Older forms of the allowed calls, which x86-64 still has.
#[rustfmt::skip]
#[cfg(target_arch = "x86_64")]
const OLDER: &[c_long] = &[
    SYS_open, SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_mkdir,
    SYS_rmdir, SYS_unlink, SYS_rename, SYS_renameat, SYS_dup2, SYS_pipe, SYS_poll, SYS_select,
    SYS_epoll_create, SYS_epoll_wait, SYS_pause, SYS_alarm, SYS_time, SYS_fork, SYS_vfork,
    SYS_arch_prctl, SYS_getrlimit, SYS_setrlimit, SYS_getpgrp,
];

/// The one older call that 64-bit Arm has is `renameat`, which the `libc` crate does not name there.
#[cfg(not(target_arch = "x86_64"))]
const OLDER: &[c_long] = &[38];

/// The kernel's `AUDIT_ARCH_…`: the ELF machine, marked as 64-bit and little-endian.
const ARCHITECTURE: u32 = 0xc000_0000
    | if cfg!(target_arch = "x86_64") {
        EM_X86_64
    } else {
        EM_AARCH64
    } as u32;

// `unconditional_calls` jumps over both lists, and a BPF jump reaches only 255 instructions.
const _: () = assert!(ALLOWED.len() + OLDER.len() < 250);

/// The flags with which `clone` would make a new namespace.
const NAMESPACES: c_int = CLONE_NEWUSER
    | CLONE_NEWNS
    | CLONE_NEWPID
    | CLONE_NEWNET
    | CLONE_NEWIPC
    | CLONE_NEWUTS
    | CLONE_NEWCGROUP;

/// The `libc` crate does not name this command of `fcntl`.
const F_SETOWN_EX: u64 = 15;

/// The bits of a socket's type that are not flags.
const SOCKET_TYPE_BITS: u64 = 0xf;

/// The bits of `open`'s flags that ask for reading or writing. With both set, Linux gives neither.
const ACCESS_BITS: c_int = 3;

/// For each call, its rules. A call matches if it has no rules, or if any one of them holds.
type CallRules = BTreeMap<c_long, Vec<SeccompRule>>;

/// Whether the kernel has seccomp, and the lists here are written for this architecture.
pub fn can_filter() -> bool {
    cfg!(any(target_arch = "x86_64", target_arch = "aarch64"))
        && rustix::thread::secure_computing_mode().is_ok()
}

/// Holds the calling thread and all that it starts to the allowed calls. `signals_are_scoped` says
/// that Landlock already keeps signals inside the sandbox.
pub fn filter(signals_are_scoped: bool) -> Result<(), seccompiler::Error> {
    let rules = conditional_calls(signals_are_scoped)?;
    let refuse = SeccompAction::Errno(ENOSYS as u32);
    let filter = SeccompFilter::new(rules, refuse, SeccompAction::Allow, ARCH.try_into()?)?;
    seccompiler::apply_filter(&[unconditional_calls(), BpfProgram::try_from(filter)?].concat())
}

/// The calls that are allowed only with certain arguments.
fn conditional_calls(signals_are_scoped: bool) -> Result<CallRules, BackendError> {
    let own_id = u64::from(std::process::id());
    let signal_targets = if signals_are_scoped {
        Vec::new()
    } else {
        one_of(0, &[own_id])?
    };
    let no_namespace = all_of(&[(0, MaskedEq(NAMESPACES as u64), 0)])?;
    let naming = [PR_SET_NAME, PR_GET_NAME, PR_SET_VMA].map(|option| option as u64);
    // Naming a descriptor's owner is another way to send a signal.
    let no_owner = all_of(&[(1, Ne, F_SETOWN as u64), (1, Ne, F_SETOWN_EX)])?;
    let harmless_requests = [
        TCGETS, TCGETS2, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX,
    ];
    // A datagram socket is left out, since it could send to any named socket.
    let connected_pairs = vec![
        all_of(&[(1, MaskedEq(SOCKET_TYPE_BITS), SOCK_STREAM as u64)])?,
        all_of(&[(1, MaskedEq(SOCKET_TYPE_BITS), SOCK_SEQPACKET as u64)])?,
    ];
    Ok(BTreeMap::from([
        (SYS_kill, signal_targets.clone()),
        (SYS_tgkill, signal_targets),
        (SYS_prlimit64, one_of(0, &[0, own_id])?),
        (SYS_clone, vec![no_namespace]),
        (SYS_prctl, one_of(0, &naming)?),
        (SYS_fcntl, vec![no_owner]),
        (
            SYS_ioctl,
            one_of(1, &harmless_requests.map(|code| code as _))?,
        ),
        (SYS_socketpair, connected_pairs),
    ]))
}

/// A rule that holds if every comparison does. Each is an argument's index, an operator and a value.
fn all_of(comparisons: &[(u8, SeccompCmpOp, u64)]) -> Result<SeccompRule, BackendError> {
    let mut conditions = Vec::new();
    for (argument, operator, value) in comparisons.iter().cloned() {
        conditions.push(SeccompCondition::new(argument, Dword, operator, value)?);
    }
    SeccompRule::new(conditions)
}

/// Rules that match if the argument with this index has any of the values.
fn one_of(argument: u8, values: &[u64]) -> Result<Vec<SeccompRule>, BackendError> {
    let equals = |&value| all_of(&[(argument, Eq, value)]);
    values.iter().map(equals).collect()
}

/// Refuses `O_TRUNC` unless the file is opened for writing. An older Landlock checks only the access
/// mode, and so would let a program empty any file that it may read.
pub fn refuse_truncation_by_readers() -> Result<(), seccompiler::Error> {
    let truncates_without_writing = |flags_argument| -> Result<_, BackendError> {
        let mask = MaskedEq((O_TRUNC | ACCESS_BITS) as u64);
        Ok(vec![
            all_of(&[(flags_argument, mask.clone(), (O_TRUNC | O_RDONLY) as u64)])?,
            all_of(&[(flags_argument, mask, (O_TRUNC | ACCESS_BITS) as u64)])?,
        ])
    };
    let rules = BTreeMap::from([
        (SYS_openat, truncates_without_writing(2)?),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, truncates_without_writing(1)?),
    ]);
    let refuse = SeccompAction::Errno(EACCES as u32);
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, refuse, ARCH.try_into()?)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}

/// The start of the filter, written by hand with one instruction for each call in [`ALLOWED`] and
/// [`OLDER`]. Any other call, and any call of another architecture, goes on to the rest of the filter.
/// seccompiler would spend five instructions on each call, which the kernel compiles for every process.
fn unconditional_calls() -> BpfProgram {
    let step = |code: u32, k: u32, jt: usize, jf: usize| seccompiler::sock_filter {
        code: code as u16,
        jt: jt as u8,
        jf: jf as u8,
        k,
    };
    let load = |offset: usize| step(BPF_LD | BPF_W | BPF_ABS, offset as u32, 0, 0);
    // A comparison says how many instructions to skip if it holds, and how many if it does not.
    let if_equal = |value: u32, skip: usize, otherwise: usize| {
        step(BPF_JMP | BPF_JEQ | BPF_K, value, skip, otherwise)
    };
    let count = ALLOWED.len() + OLDER.len();
    let mut program = vec![
        load(offset_of!(seccomp_data, arch)),
        if_equal(ARCHITECTURE, 0, count + 4),
        load(offset_of!(seccomp_data, nr)),
        // `fallocate` could fill the disk between two polls. Go's linker does without the call only
        // if it fails with this error.
        if_equal(SYS_fallocate as u32, 0, 1),
        step(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EOPNOTSUPP as u32, 0, 0),
    ];
    for (index, &call) in ALLOWED.iter().chain(OLDER).enumerate() {
        // A match jumps to the instruction that allows the call, and the last mismatch jumps over it.
        let calls_left = count - 1 - index;
        let on_mismatch = usize::from(calls_left == 0);
        program.push(if_equal(call as u32, calls_left, on_mismatch));
    }
    program.push(step(BPF_RET | BPF_K, SECCOMP_RET_ALLOW, 0, 0));
    program
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};
    use std::os::unix::fs::OpenOptionsExt;

    #[test]
    fn a_reader_cannot_empty_a_file() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "kept").unwrap();
        // The filter binds only the thread that applies it.
        let confined = std::thread::spawn(move || {
            super::refuse_truncation_by_readers().unwrap();
            assert!(
                File::options()
                    .read(true)
                    .custom_flags(libc::O_TRUNC)
                    .open(&file)
                    .is_err()
            );
            assert_eq!(fs::read(&file).unwrap(), b"kept");
            assert!(File::create(&file).is_ok());
        });
        confined.join().unwrap();
    }
}
