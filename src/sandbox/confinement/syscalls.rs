//! The system calls that a program may make. Any other fails with `ENOSYS`, which C libraries
//! and runtimes take as an older kernel and work around.
//!
//! Left out on purpose, since Landlock does not cover them: sockets, `setsid` and `setpgid` (the
//! way out of the group that we kill), `chmod`, `chown`, `utime`, extended attributes, links,
//! `truncate`, `memfd_create`, System V IPC, `ptrace` and `io_uring`.

use std::collections::BTreeMap;
use std::mem::offset_of;

use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
};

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
    // Its own signals and timers.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_setitimer, SYS_getitimer,
    // Its own life.
    SYS_execve, SYS_exit, SYS_exit_group, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq,
    // Questions.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_getpgid, SYS_capget, SYS_uname, SYS_sysinfo,
    SYS_getrusage, SYS_times, SYS_getrandom, SYS_getcpu, SYS_clock_gettime, SYS_clock_getres,
    SYS_gettimeofday, SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler,
    SYS_sched_get_priority_min, SYS_sched_get_priority_max,
    // A socket pair, which javac and Rust's process spawning use as a pipe.
    SYS_recvfrom, SYS_shutdown, SYS_getsockname, SYS_getsockopt,
];

#[rustfmt::skip]
#[cfg(target_arch = "x86_64")]
const OLDER: &[c_long] = &[
    SYS_open, SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_mkdir,
    SYS_rmdir, SYS_unlink, SYS_rename, SYS_renameat, SYS_dup2, SYS_pipe, SYS_poll, SYS_select,
    SYS_epoll_create, SYS_epoll_wait, SYS_pause, SYS_alarm, SYS_time, SYS_fork, SYS_vfork,
    SYS_arch_prctl, SYS_getrlimit, SYS_setrlimit, SYS_getpgrp,
];

/// `renameat`, which the `libc` crate does not name here.
#[cfg(not(target_arch = "x86_64"))]
const OLDER: &[c_long] = &[38];

/// The kernel's `AUDIT_ARCH_…`: the ELF machine, marked as 64-bit and little-endian.
const ARCHITECTURE: u32 = 0xc000_0000
    | if cfg!(target_arch = "x86_64") {
        EM_X86_64
    } else {
        EM_AARCH64
    } as u32;

// A jump reaches 255 instructions.
const _: () = assert!(ALLOWED.len() + OLDER.len() < 250);

const NAMESPACES: c_int = CLONE_NEWUSER
    | CLONE_NEWNS
    | CLONE_NEWPID
    | CLONE_NEWNET
    | CLONE_NEWIPC
    | CLONE_NEWUTS
    | CLONE_NEWCGROUP;
const F_SETOWN_EX: u64 = 15;

pub fn can_filter() -> bool {
    cfg!(any(target_arch = "x86_64", target_arch = "aarch64"))
        && rustix::thread::secure_computing_mode().is_ok()
}

/// With `signals_are_scoped`, Landlock already keeps signals inside the sandbox.
pub fn filter(signals_are_scoped: bool) -> Result<(), seccompiler::Error> {
    let own_id = u64::from(std::process::id());
    let when = |conditions: &[(u8, SeccompCmpOp, u64)]| {
        let conditions = conditions.iter().map(|(argument, operator, value)| {
            SeccompCondition::new(*argument, SeccompCmpArgLen::Dword, operator.clone(), *value)
        });
        SeccompRule::new(conditions.collect::<Result<_, _>>()?)
    };
    let one_of = |argument: u8, values: &[u64]| -> Result<Vec<_>, _> {
        values
            .iter()
            .map(|&value| when(&[(argument, Eq, value)]))
            .collect()
    };
    let signal_targets = if signals_are_scoped {
        Vec::new()
    } else {
        one_of(0, &[own_id])?
    };
    let rules = BTreeMap::from([
        (SYS_kill, signal_targets.clone()),
        (SYS_tgkill, signal_targets),
        (SYS_prlimit64, one_of(0, &[0, own_id])?),
        (
            SYS_clone,
            vec![when(&[(0, MaskedEq(NAMESPACES as u64), 0)])?],
        ),
        (
            SYS_prctl,
            one_of(
                0,
                &[PR_SET_NAME, PR_GET_NAME, PR_SET_VMA].map(|option| option as u64),
            )?,
        ),
        // Naming a descriptor's owner is another way to send a signal.
        (
            SYS_fcntl,
            vec![when(&[(1, Ne, F_SETOWN as u64), (1, Ne, F_SETOWN_EX)])?],
        ),
        (
            SYS_ioctl,
            one_of(
                1,
                &[
                    TCGETS, TCGETS2, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX,
                ]
                .map(|code| code as _),
            )?,
        ),
        // Not datagrams, which could be sent to any named socket.
        (
            SYS_socketpair,
            vec![
                when(&[(1, MaskedEq(0xf), SOCK_STREAM as u64)])?,
                when(&[(1, MaskedEq(0xf), SOCK_SEQPACKET as u64)])?,
            ],
        ),
    ]);
    let refuse = SeccompAction::Errno(ENOSYS as u32);
    let filter = SeccompFilter::new(
        rules,
        refuse,
        SeccompAction::Allow,
        std::env::consts::ARCH.try_into()?,
    )?;
    seccompiler::apply_filter(&[plainly_allowed(), BpfProgram::try_from(filter)?].concat())
}

/// Refuses `O_TRUNC` unless the file is opened for writing. An older Landlock checks only the mode of the opening.
pub fn refuse_truncation_by_readers() -> Result<(), seccompiler::Error> {
    let calls_and_flags = [
        (SYS_openat, 2),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, 1),
    ];
    let mut rules: BTreeMap<_, Vec<SeccompRule>> = BTreeMap::new();
    for (call, argument) in calls_and_flags {
        // Mode 3 is Linux's own, and asks for neither reading nor writing.
        for mode in [O_RDONLY, 3] {
            let mask = MaskedEq((O_TRUNC | 3) as u64);
            let truncates = SeccompCondition::new(
                argument,
                SeccompCmpArgLen::Dword,
                mask,
                (O_TRUNC | mode) as u64,
            )?;
            rules
                .entry(call)
                .or_default()
                .push(SeccompRule::new(vec![truncates])?);
        }
    }
    let refuse = SeccompAction::Errno(EACCES as u32);
    let filter = SeccompFilter::new(
        rules,
        SeccompAction::Allow,
        refuse,
        std::env::consts::ARCH.try_into()?,
    )?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}

/// Allows the calls that have no conditions, and passes the rest on to what follows. seccompiler
/// would spend five instructions on each, and the kernel a millisecond a process on compiling them.
fn plainly_allowed() -> BpfProgram {
    let step = |code: u32, k: u32, jt: usize, jf: usize| seccompiler::sock_filter {
        code: code as u16,
        jt: jt as u8,
        jf: jf as u8,
        k,
    };
    let load = |offset: usize| step(BPF_LD | BPF_W | BPF_ABS, offset as u32, 0, 0);
    let if_equal = |value: u32, skip: usize, otherwise: usize| {
        step(BPF_JMP | BPF_JEQ | BPF_K, value, skip, otherwise)
    };
    let count = ALLOWED.len() + OLDER.len();
    let mut program = vec![
        load(offset_of!(seccomp_data, arch)),
        if_equal(ARCHITECTURE, 0, count + 4),
        load(offset_of!(seccomp_data, nr)),
        // It could fill the disk between two polls. Go's linker does without it only for this answer.
        if_equal(SYS_fallocate as u32, 0, 1),
        step(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EOPNOTSUPP as u32, 0, 0),
    ];
    // A match jumps to the `return`, and the last mismatch over it.
    let calls = ALLOWED.iter().chain(OLDER).zip((0..count).rev());
    program
        .extend(calls.map(|(&call, after)| if_equal(call as u32, after, usize::from(after == 0))));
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
