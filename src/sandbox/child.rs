//! The system calls that start, wait for and end the program.

use std::fs::{self, File};
use std::io;
use std::os::fd::RawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use super::{Job, MAX_DISK_MIB, confinement};
use crate::model::limits::MIB;
use crate::model::results::Protection;

/// Does `work` in a fork and waits for it. The caller must have one thread.
pub fn in_fork(work: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    // SAFETY: with one thread, the fork may allocate and call anything.
    let fork = unsafe { libc::fork() };
    check(fork)?;
    if fork == 0 {
        confinement::die_with_parent()?;
        std::process::exit(work().map_or(1, |()| 0));
    }
    let mut status = 0;
    // SAFETY: `status` is valid for the call.
    check(unsafe { libc::waitpid(fork, &mut status, 0) })?;
    if status == 0 { Ok(()) } else { Err(io::ErrorKind::Interrupted.into()) }
}

pub fn spawn(job: &Job, protection: Protection) -> io::Result<Child> {
    let (program, arguments) = job.command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
    let stdin = match &job.stdin {
        Some(path) => File::open(path)?.into(),
        None => Stdio::null(),
    };
    let mut command = Command::new(program);
    command.args(arguments).env_clear().envs(job.env.iter().cloned()).current_dir(&job.folder);
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    close_inherited_descriptors_on_exec();
    confinement::adopt_orphans();
    let job = job.clone();
    // SAFETY: the supervisor has one thread, so its fork may allocate and call anything.
    unsafe { command.pre_exec(move || prepare(&job, protection)) };
    // Another thread of the judge can briefly hold a new executable open, while it starts a process.
    for _ in 0..100 {
        match command.spawn() {
            Err(error) if error.kind() == io::ErrorKind::ExecutableFileBusy => {
                std::thread::sleep(Duration::from_millis(10))
            }
            started => return started,
        }
    }
    command.spawn()
}

fn prepare(job: &Job, protection: Protection) -> io::Result<()> {
    // SAFETY: takes no pointers.
    check(unsafe { libc::setsid() })?;
    let limits = [
        (libc::RLIMIT_CORE, 0),
        (libc::RLIMIT_STACK, job.limits.stack() * MIB),
        // Just past the disk limit, so that a file which stops here is seen to be over it.
        (libc::RLIMIT_FSIZE, (MAX_DISK_MIB + 1) * MIB),
        (libc::RLIMIT_NOFILE, 512),
        // Only a backstop: the supervisor stops the program well before.
        (libc::RLIMIT_CPU, job.limits.time as u64 + 5),
    ];
    for (resource, wanted) in limits {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: `limit` is valid for both calls.
        unsafe {
            check(libc::getrlimit(resource, &mut limit))?;
            let value = wanted.min(limit.rlim_max);
            check(libc::setrlimit(resource, &libc::rlimit { rlim_cur: value, rlim_max: value }))?;
        }
    }
    confinement::enter(job, protection)
}

fn close_inherited_descriptors_on_exec() {
    for entry in fs::read_dir("/dev/fd").into_iter().flatten().flatten() {
        if let Ok(descriptor @ 3..) = entry.file_name().to_string_lossy().parse::<RawFd>() {
            // SAFETY: takes no pointers, and closes nothing in this process.
            unsafe { libc::fcntl(descriptor, libc::F_SETFD, libc::FD_CLOEXEC) };
        }
    }
}

pub fn check(result: libc::c_int) -> io::Result<()> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// Waits until a descriptor can be read or is closed, and says which are.
pub fn poll<const N: usize>(descriptors: [RawFd; N], timeout: Duration) -> [bool; N] {
    let mut entries = descriptors.map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 });
    // SAFETY: `entries` holds N elements. On failure none is marked ready.
    unsafe { libc::poll(entries.as_mut_ptr(), N as libc::nfds_t, timeout.as_millis() as libc::c_int) };
    entries.map(|entry| entry.revents != 0)
}

pub fn kill_group(group: u32) {
    if group > 1 {
        // SAFETY: takes no pointers.
        unsafe { libc::killpg(group as libc::pid_t, libc::SIGKILL) };
    }
}

pub fn kill(process: u32) {
    // SAFETY: takes no pointers.
    unsafe { libc::kill(process as libc::pid_t, libc::SIGKILL) };
}

pub enum Reaped {
    Ended(u32, ExitStatus),
    StillRunning,
    NoChildren,
}

pub fn reap() -> Reaped {
    let mut status = 0;
    // SAFETY: `status` is valid for the call.
    match unsafe { libc::waitpid(-1, &mut status, libc::WNOHANG) } {
        0 => Reaped::StillRunning,
        ..0 => Reaped::NoChildren,
        process => Reaped::Ended(process as u32, ExitStatus::from_raw(status)),
    }
}

/// The CPU seconds and the peak resident bytes of the children reaped so far.
pub fn reaped_usage() -> (f64, u64) {
    // SAFETY: all zeroes is a valid `rusage`, and it is valid for the call.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    (seconds(usage.ru_utime) + seconds(usage.ru_stime), usage.ru_maxrss as u64 * unit)
}
