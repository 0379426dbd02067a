//! The system calls that start, wait for and end the program.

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

/// Does `work` in a fork and waits for it. The caller must have one thread.
pub fn in_fork(work: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    // SAFETY: with one thread, the fork may allocate and call anything.
    match unsafe { libc::fork() } {
        ..0 => Err(io::Error::last_os_error()),
        0 => {
            confinement::die_with_parent()?;
            std::process::exit(work().map_or(1, |()| 0))
        }
        fork => match process::waitpid(Pid::from_raw(fork), WaitOptions::empty())? {
            Some((_, status)) if status.exit_status() == Some(0) => Ok(()),
            _ => Err(io::ErrorKind::Interrupted.into()),
        },
    }
}

pub struct Started {
    pub program: Child,
    /// Shares its position with the program's standard input.
    pub stdin: Option<File>,
    pub listener: Option<Listener>,
}

pub fn spawn(job: &Job, protection: Protection) -> io::Result<Started> {
    let (program, arguments) = job
        .command
        .split_first()
        .ok_or(io::ErrorKind::InvalidInput)?;
    let stdin = job.stdin.as_ref().map(File::open).transpose()?;
    let (ours, programs) = UnixStream::pair()?;
    let mut command = Command::new(program);
    command
        .args(arguments)
        .env_clear()
        .envs(job.env.iter().cloned())
        .current_dir(&job.folder);
    command.stdin(
        stdin
            .as_ref()
            .map(File::try_clone)
            .transpose()?
            .map_or_else(Stdio::null, Stdio::from),
    );
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    close_inherited_descriptors_on_exec();
    confinement::adopt_orphans();
    let job = job.clone();
    // SAFETY: the supervisor has one thread, so its fork may allocate and call anything.
    unsafe { command.pre_exec(move || prepare(&job, protection, &programs)) };
    let program = spawn_when_free(&mut command)?;
    Ok(Started {
        program,
        stdin,
        listener: Listener::receive(&ours),
    })
}

/// Another thread of the judge can briefly hold a new executable open, while it starts a process.
fn spawn_when_free(command: &mut Command) -> io::Result<Child> {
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

fn prepare(job: &Job, protection: Protection, supervisor: &UnixStream) -> io::Result<()> {
    process::setsid()?;
    let limits = [
        (Resource::Core, 0),
        (Resource::Stack, job.limits.stack() * MIB),
        // Just past the disk limit, so that a file which stops here is seen to be over it.
        (Resource::Fsize, (MAX_DISK_MIB + 1) * MIB),
        (Resource::Nofile, 512),
        // Only a backstop: the supervisor stops the program well before.
        (Resource::Cpu, job.limits.time as u64 + 5),
    ];
    for (resource, wanted) in limits {
        let value = Some(
            process::getrlimit(resource)
                .maximum
                .map_or(wanted, |most| wanted.min(most)),
        );
        process::setrlimit(
            resource,
            Rlimit {
                current: value,
                maximum: value,
            },
        )?;
    }
    confinement::restrict_access(job, protection)?;
    if job.redirect.is_some() {
        listener::install(supervisor);
    }
    confinement::filter_system_calls(protection)
}

fn close_inherited_descriptors_on_exec() {
    for entry in fs::read_dir("/dev/fd").into_iter().flatten().flatten() {
        if let Ok(descriptor @ 3..) = entry.file_name().to_string_lossy().parse::<RawFd>() {
            // SAFETY: takes no pointers, and closes nothing in this process.
            unsafe { libc::fcntl(descriptor, libc::F_SETFD, libc::FD_CLOEXEC) };
        }
    }
}

/// Waits until a descriptor can be read or is closed, and says which are. On failure none is.
pub fn poll<const N: usize>(descriptors: [Option<BorrowedFd>; N], timeout: Duration) -> [bool; N] {
    let mut entries: Vec<PollFd> = descriptors
        .iter()
        .flatten()
        .map(|fd| PollFd::new(fd, PollFlags::IN))
        .collect();
    let _ = rustix::event::poll(
        &mut entries,
        Some(&Timespec::try_from(timeout).unwrap_or_default()),
    );
    let mut ready = entries.iter().map(|entry| !entry.revents().is_empty());
    descriptors.map(|descriptor| descriptor.and_then(|_| ready.next()) == Some(true))
}

pub fn kill_group(group: u32) {
    let _ = pid(group).map(|group| process::kill_process_group(group, Signal::KILL));
}

pub fn kill(member: u32) {
    let _ = pid(member).map(|member| process::kill_process(member, Signal::KILL));
}

/// To `kill`, the groups 0 and 1 mean the caller's own and everyone.
fn pid(number: u32) -> Option<Pid> {
    i32::try_from(number)
        .ok()
        .filter(|&number| number > 1)
        .and_then(Pid::from_raw)
}

pub enum Reaped {
    Ended(u32, ExitStatus),
    StillRunning,
    NoChildren,
}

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
    (
        seconds(usage.ru_utime) + seconds(usage.ru_stime),
        usage.ru_maxrss as u64 * unit,
    )
}
