//! The system calls with which a supervisor starts a program, waits for it and ends it.

use std::fs::{self, File};
use std::io;
use std::os::fd::{BorrowedFd, RawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};

use super::redirect::listener::{self, Listener};
use super::{Job, MAX_DISK_MIB, confinement};
use crate::model::limits::MIB;
use crate::model::results::Protection;

/// Enough for a compiler or a JVM, and few enough that a program cannot use up the machine's.
const MAX_OPEN_FILES: u64 = 512;

/// How far past the time limit the kernel ends a process. The supervisor should do so well before.
const CPU_BACKSTOP_SECONDS: u64 = 5;

/// How often, and how far apart, a start is tried again while the executable is busy.
const BUSY_RETRIES: usize = 100;
const BUSY_PAUSE: Duration = Duration::from_millis(10);

/// Does `work` in a fork of this process, and waits for the fork. The caller must have one thread.
pub fn in_fork(work: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    // SAFETY: with one thread, the fork may allocate and call anything.
    match unsafe { libc::fork() } {
        ..0 => Err(io::Error::last_os_error()),
        0 => {
            confinement::die_with_parent()?;
            std::process::exit(if work().is_ok() { 0 } else { 1 })
        }
        fork => match process::waitpid(Pid::from_raw(fork), WaitOptions::empty())? {
            Some((_, status)) if status.exit_status() == Some(0) => Ok(()),
            _ => Err(io::ErrorKind::Interrupted.into()),
        },
    }
}

/// A program that is running, and the supervisor's ways to observe it.
pub struct Started {
    pub program: Child,
    /// The input file. It shares its position with the program's standard input.
    pub stdin: Option<File>,
    /// Present if the job redirects files, and the kernel can report each `open`.
    pub listener: Option<Listener>,
}

/// Starts a job's program under its limits and in confinement. The caller must have one thread.
pub fn spawn(job: &Job, protection: Protection) -> io::Result<Started> {
    let Some((program, arguments)) = job.command.split_first() else {
        return Err(io::ErrorKind::InvalidInput.into());
    };
    let stdin = job.stdin.as_ref().map(File::open).transpose()?;
    let programs_stdin = match &stdin {
        Some(file) => Stdio::from(file.try_clone()?),
        None => Stdio::null(),
    };
    let mut command = Command::new(program);
    command
        .args(arguments)
        .env_clear()
        .envs(job.env.iter().cloned())
        .current_dir(&job.folder)
        .stdin(programs_stdin)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    // Only the program's own process can make the listener, which it then sends over this socket.
    let (from_program, to_supervisor) = UnixStream::pair()?;
    close_inherited_descriptors_on_exec();
    confinement::adopt_orphans();
    let job = job.clone();
    // SAFETY: the supervisor has one thread, so its fork may allocate and call anything.
    unsafe { command.pre_exec(move || prepare(&job, protection, &to_supervisor)) };
    let program = spawn_when_free(&mut command)?;
    Ok(Started {
        program,
        stdin,
        listener: Listener::receive(&from_program),
    })
}

/// A process that another thread of the judge is starting can briefly hold a new executable open
/// for writing, and the kernel refuses to run the file meanwhile.
fn spawn_when_free(command: &mut Command) -> io::Result<Child> {
    for _ in 0..BUSY_RETRIES {
        match command.spawn() {
            Err(error) if error.kind() == io::ErrorKind::ExecutableFileBusy => {
                std::thread::sleep(BUSY_PAUSE)
            }
            started => return started,
        }
    }
    command.spawn()
}

/// Runs in the program's process, between `fork` and `exec`. The order matters: the listener must
/// come after the last `open`, and the filter last, since it forbids the calls before it.
fn prepare(job: &Job, protection: Protection, supervisor: &UnixStream) -> io::Result<()> {
    process::setsid()?;
    set_limit(Resource::Core, 0)?;
    set_limit(Resource::Stack, job.limits.stack() * MIB)?;
    // A file may grow just past the disk limit, so that the supervisor sees that it is over.
    set_limit(Resource::Fsize, (MAX_DISK_MIB + 1) * MIB)?;
    set_limit(Resource::Nofile, MAX_OPEN_FILES)?;
    let seconds = (job.limits.time + job.overtime) as u64;
    set_limit(Resource::Cpu, seconds + CPU_BACKSTOP_SECONDS)?;
    confinement::restrict_access(job, protection)?;
    if job.redirect.is_some() {
        listener::install(supervisor);
    }
    confinement::filter_system_calls(protection)
}

/// Sets both the soft and the hard limit. A hard limit that is lower already stays.
fn set_limit(resource: Resource, wanted: u64) -> io::Result<()> {
    let ceiling = process::getrlimit(resource).maximum.unwrap_or(u64::MAX);
    let value = Some(wanted.min(ceiling));
    let limit = Rlimit {
        current: value,
        maximum: value,
    };
    Ok(process::setrlimit(resource, limit)?)
}

/// Whoever started the judge may have left descriptors open, and Landlock would not confine them.
fn close_inherited_descriptors_on_exec() {
    for entry in fs::read_dir("/dev/fd").into_iter().flatten().flatten() {
        if let Ok(descriptor @ 3..) = entry.file_name().to_string_lossy().parse::<RawFd>() {
            // SAFETY: takes no pointers, and closes nothing in this process.
            unsafe { libc::fcntl(descriptor, libc::F_SETFD, libc::FD_CLOEXEC) };
        }
    }
}

/// Waits until a descriptor can be read or is closed, and says which descriptors are ready. A `None`
/// is never ready, and nothing is ready if the call fails.
pub fn poll<const N: usize>(descriptors: [Option<BorrowedFd>; N], timeout: Duration) -> [bool; N] {
    let mut entries: Vec<PollFd> = descriptors
        .iter()
        .flatten()
        .map(|descriptor| PollFd::new(descriptor, PollFlags::IN))
        .collect();
    let timeout = Timespec::try_from(timeout).unwrap_or_default();
    let _ = rustix::event::poll(&mut entries, Some(&timeout));
    let mut ready = entries.iter().map(|entry| !entry.revents().is_empty());
    descriptors.map(|descriptor| descriptor.is_some() && ready.next() == Some(true))
}

/// Sends `SIGKILL` to each process of a group, if the group still exists.
pub fn kill_group(group: u32) {
    if let Some(group) = killable(group) {
        let _ = process::kill_process_group(group, Signal::KILL);
    }
}

/// Sends `SIGKILL` to one process, if the process still exists.
pub fn kill(id: u32) {
    if let Some(id) = killable(id) {
        let _ = process::kill_process(id, Signal::KILL);
    }
}

/// Refuses 0 and 1: as groups, they mean the caller's own group and every process.
fn killable(id: u32) -> Option<Pid> {
    match i32::try_from(id) {
        Ok(id @ 2..) => Pid::from_raw(id),
        _ => None,
    }
}

/// What one call of [`reap`] found.
pub enum Reaped {
    /// The child with this id has ended.
    Ended(u32, ExitStatus),
    /// There are children, and none of them has ended.
    StillRunning,
    NoChildren,
}

/// Collects one child that has ended, without waiting for any.
pub fn reap() -> Reaped {
    match process::wait(WaitOptions::NOHANG) {
        Ok(Some((ended, status))) => Reaped::Ended(
            ended.as_raw_pid() as u32,
            ExitStatus::from_raw(status.as_raw()),
        ),
        Ok(None) => Reaped::StillRunning,
        Err(_) => Reaped::NoChildren,
    }
}

/// The kernel's exact figures for some processes.
pub struct Usage {
    pub cpu_seconds: f64,
    /// The peak resident memory of the largest of them.
    pub peak_bytes: u64,
}

/// What the children that have been reaped so far used. A running child is not counted.
pub fn reaped_usage() -> Usage {
    usage_of(libc::RUSAGE_CHILDREN)
}

/// What the calling process itself has used.
pub fn own_usage() -> Usage {
    usage_of(libc::RUSAGE_SELF)
}

fn usage_of(who: libc::c_int) -> Usage {
    // SAFETY: all zeroes is a valid `rusage`, and it is valid for the call.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(who, &mut usage);
        usage
    };
    let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
    // macOS counts in bytes, and Linux in KiB.
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    Usage {
        cpu_seconds: seconds(usage.ru_utime) + seconds(usage.ru_stime),
        peak_bytes: usage.ru_maxrss as u64 * unit,
    }
}
