//! The process that starts one program, holds it to its limits, ends it, and reports to the judge.
//!
//! Its standard output leads to the judge, and carries three things in turn:
//!
//! 1. a line with the program's process id, which is empty if the program could not start;
//! 2. a line of JSON, with the [`Outcome`] or the reason that the program could not start;
//! 3. the raw bytes of the program's standard output, and then those of its standard error.
//!
//! Its standard error is the reading end of the lifeline, the pipe that closes when the judge ends.
//! So nothing may be logged from here.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use walkdir::WalkDir;

use super::child::{self, Reaped, Started};
use super::output::OutputStream;
use super::redirect::Redirector;
use super::redirect::listener::Listener;
use super::usage::ProcessTree;
use super::{Ending, Job, JobOrder, Limit, Outcome};
use super::{MAX_DISK_MIB, MAX_FILES, MAX_PROCESSES, MAX_THREADS};
use crate::messages::msg;
use crate::model::limits::MIB;

/// How often time and memory are measured. A shorter tick costs the supervisor more CPU, and a
/// longer tick lets a program get further past a limit.
const TICK: Duration = Duration::from_millis(10);

/// The disk and the threads' states cost more to measure, so only every few ticks do.
const TICKS_PER_FULL_CHECK: u32 = 5;

/// A program can wait in ways that do not show as sleep. It is stopped once it has existed for this
/// many times the sleep limit, which leaves room for a very crowded machine.
const LIFETIME_PER_SLEEP_LIMIT: f64 = 40.0;

/// A program that runs out of time was printing endlessly if it printed this much more than was
/// due, and last printed this recently.
const FLOOD_BYTES: u64 = 256 * 1024;
const FLOOD_RECENCY: Duration = Duration::from_millis(500);

/// Standard error is never an answer, so no more of its start than this is kept.
const MAX_STDERR_KEPT: usize = 4 * MIB as usize;

/// One read of this size empties a pipe of the default capacity.
const BUFFER_BYTES: usize = 64 * 1024;

/// The whole work of a supervisor. `order` is a [`JobOrder`] as JSON.
pub fn supervise(order: &str) -> io::Result<()> {
    let order: JobOrder = serde_json::from_str(order)?;
    let job = &order.job;
    let mut judge = io::stdout().lock();
    let (child_signals, signal_writer) = UnixStream::pair()?;
    signal_hook::low_level::pipe::register(libc::SIGCHLD, signal_writer)?;
    let started = match child::spawn(job, order.protection) {
        Ok(started) => started,
        Err(error) => {
            let program = job.command.first().map_or("", String::as_str);
            let report = Err::<Outcome, _>(msg!(cannot_start, error, program));
            return writeln!(judge, "\n{}", serde_json::to_string(&report)?);
        }
    };
    // If the judge is gone already, the program must still be ended, and the lifeline sees to that.
    let _ = writeln!(judge, "{}", started.program.id());

    let mut supervisor = Supervisor::new(job, started, child_signals);
    let exceeded = supervisor.watch(order.time_left);
    supervisor.end_all_processes();
    supervisor.read_remaining_output();
    supervisor.report(exceeded, &mut judge)
}

struct Supervisor<'a> {
    job: &'a Job,
    /// The id of the program's first process, and so of its process group.
    leader: u32,
    /// How the leader ended, once it has.
    status: Option<ExitStatus>,
    stdin: Option<File>,
    stdout: OutputStream,
    stderr: OutputStream,
    buffer: Vec<u8>,
    /// A byte arrives here for each `SIGCHLD`, so that `poll` wakes when a child ends.
    child_signals: UnixStream,
    listener: Option<Listener>,
    redirector: Redirector<'a>,
    started: Instant,
    last_print: Instant,
    last_full_check: Instant,
    /// For how long none of the program's threads has wanted a core. Waiting for a core does not
    /// count, since a crowded machine is not the program's doing.
    asleep: Duration,
    peak_bytes: u64,
    /// A peak up to this is within any limit. The kernel counts in the copy of the supervisor that the
    /// program began as, so even an empty program would pass a limit of a few MiB.
    least_limit_bytes: u64,
    /// The program's processes, as they were last measured.
    tree: ProcessTree,
}

impl<'a> Supervisor<'a> {
    fn new(job: &'a Job, mut started: Started, child_signals: UnixStream) -> Self {
        let now = Instant::now();
        Self {
            job,
            leader: started.program.id(),
            status: None,
            stdin: started.stdin,
            stdout: OutputStream::new(started.program.stdout.take(), job.keep),
            stderr: OutputStream::new(started.program.stderr.take(), job.keep.min(MAX_STDERR_KEPT)),
            buffer: vec![0; BUFFER_BYTES],
            child_signals,
            listener: started.listener,
            redirector: Redirector::new(job),
            started: now,
            last_print: now,
            last_full_check: now,
            asleep: Duration::ZERO,
            peak_bytes: 0,
            least_limit_bytes: 2 * child::own_usage().peak_bytes,
            tree: ProcessTree::default(),
        }
    }

    /// Returns when the program passes a limit or ends, when the judge ends, or after `time_left`.
    fn watch(&mut self, time_left: Option<Duration>) -> Option<Limit> {
        let mut last_tick = Instant::now();
        let mut ticks = 0;
        let lifeline = io::stderr();
        while self.status.is_none() {
            let descriptors = [
                Some(lifeline.as_fd()),
                Some(self.child_signals.as_fd()),
                self.stdout.descriptor(),
                self.stderr.descriptor(),
                self.listener.as_ref().map(Listener::descriptor),
            ];
            let [judge_is_gone, child_ended, stdout, stderr, is_opening] =
                child::poll(descriptors, TICK);
            if judge_is_gone || time_left.is_some_and(|left| self.started.elapsed() > left) {
                break;
            }
            self.read_output([stdout, stderr]);
            if self.has_printed_too_much() {
                return Some(Limit::Output);
            }
            if is_opening && let Some(listener) = &self.listener {
                listener.answer(|call| self.redirector.stand_in(call));
            }
            if child_ended {
                let _ = self.child_signals.read(&mut self.buffer);
                self.reap();
            }
            if last_tick.elapsed() >= TICK {
                last_tick = Instant::now();
                ticks += 1;
                let is_full_check = ticks % TICKS_PER_FULL_CHECK == 0;
                if let Some(limit) = self.check_limits(is_full_check) {
                    return Some(limit);
                }
            }
        }
        None
    }

    /// Reads once from standard output and from standard error, if `poll` found each ready.
    fn read_output(&mut self, are_ready: [bool; 2]) {
        let streams = [&mut self.stdout, &mut self.stderr];
        for (stream, is_ready) in streams.into_iter().zip(are_ready) {
            if is_ready {
                stream.read(&mut self.buffer);
                self.last_print = Instant::now();
            }
        }
    }

    fn printed_bytes(&self) -> u64 {
        self.stdout.total + self.stderr.total
    }

    fn has_printed_too_much(&self) -> bool {
        self.printed_bytes() > self.job.limits.output * MIB
    }

    /// Collects the children that have ended, and says whether any child may be left. The loop is
    /// bounded, since a fork bomb ends children as fast as they can be collected.
    fn reap(&mut self) -> bool {
        for _ in 0..MAX_THREADS {
            match child::reap() {
                Reaped::Ended(id, status) if id == self.leader => self.status = Some(status),
                Reaped::Ended(..) => {}
                Reaped::StillRunning => break,
                Reaped::NoChildren => return false,
            }
        }
        true
    }

    /// Measures the running program, and gives the first limit that it is past.
    fn check_limits(&mut self, is_full_check: bool) -> Option<Limit> {
        let limits = self.job.limits;
        self.tree = if is_full_check {
            ProcessTree::of(self.leader)
        } else {
            std::mem::take(&mut self.tree).refreshed(self.leader)
        };
        if self.tree.processes.len() > MAX_PROCESSES {
            return Some(Limit::Processes);
        }
        if self.tree.threads > MAX_THREADS {
            return Some(Limit::Threads);
        }
        self.peak_bytes = self.peak_bytes.max(self.tree.memory(limits.memory * MIB));
        let cpu_seconds = self.tree.cpu_seconds + child::reaped_usage().cpu_seconds;
        if let Some(limit) = self.exceeded_total(cpu_seconds - self.job.overtime) {
            return Some(limit);
        }
        if is_full_check {
            let interval = self.last_full_check.elapsed();
            self.last_full_check = Instant::now();
            if self.tree.is_asleep() {
                self.asleep += interval;
            }
        }
        let lifetime = self.started.elapsed().as_secs_f64();
        if self.asleep.as_secs_f64() > limits.wall_time()
            || lifetime > limits.wall_time() * LIFETIME_PER_SLEEP_LIMIT
        {
            return Some(Limit::WallTime);
        }
        if is_full_check && self.fills_disk(self.tree.deleted_file_bytes()) {
            return Some(Limit::Disk);
        }
        None
    }

    /// Checks output, memory and CPU time, whose totals are known after the program's end too.
    fn exceeded_total(&self, cpu_seconds: f64) -> Option<Limit> {
        let limits = self.job.limits;
        if self.has_printed_too_much() {
            Some(Limit::Output)
        } else if self.peak_bytes > self.least_limit_bytes.max(limits.memory * MIB) {
            Some(Limit::Memory)
        } else if cpu_seconds <= limits.time {
            None
        } else if self.is_printing_endlessly() {
            Some(Limit::Printing)
        } else {
            Some(Limit::CpuTime)
        }
    }

    fn is_printing_endlessly(&self) -> bool {
        self.status.is_none()
            && self.printed_bytes() > self.job.due_output + FLOOD_BYTES
            && self.last_print.elapsed() < FLOOD_RECENCY
    }

    /// Whether the job's folder, with the files that were deleted while open, is past its limits.
    fn fills_disk(&self, deleted_bytes: u64) -> bool {
        let mut bytes = deleted_bytes;
        for (count, entry) in WalkDir::new(&self.job.folder).into_iter().enumerate() {
            match entry.and_then(|entry| entry.metadata()) {
                Ok(metadata) => bytes += metadata.len(),
                Err(error) if has_vanished(&error) => {}
                // A folder that cannot be read could hold anything.
                Err(_) => return true,
            }
            if count > MAX_FILES {
                return true;
            }
        }
        bytes > MAX_DISK_MIB * MIB
    }

    fn end_all_processes(&mut self) {
        child::kill_group(self.leader);
        while self.reap() {
            // Without confinement, a descendant may have left the group.
            for process in ProcessTree::of(self.leader).processes {
                child::kill(process);
            }
            if child::poll([Some(self.child_signals.as_fd())], TICK) == [true] {
                let _ = self.child_signals.read(&mut self.buffer);
            }
        }
    }

    fn read_remaining_output(&mut self) {
        while !self.has_printed_too_much() {
            let descriptors = [self.stdout.descriptor(), self.stderr.descriptor()];
            match child::poll(descriptors, Duration::ZERO) {
                [false, false] => break,
                are_ready => self.read_output(are_ready),
            }
        }
    }

    /// How a program ended that the supervisor did not stop. It may have passed a limit since the
    /// last tick.
    fn own_ending(&self, cpu_seconds: f64) -> Ending {
        if let Some(limit) = self.exceeded_total(cpu_seconds) {
            return Ending::Exceeded(limit);
        }
        let status = self.status.unwrap_or_default();
        if !status.success() && self.fills_disk(0) {
            return Ending::Exceeded(Limit::Disk);
        }
        match status.signal() {
            Some(libc::SIGXFSZ) => Ending::Exceeded(Limit::Disk),
            Some(signal) => Ending::Signalled(signal),
            None => Ending::Exited(status.code().unwrap_or(-1)),
        }
    }

    /// Sends the outcome and the two streams. `exceeded` is the limit that stopped the program.
    fn report(mut self, exceeded: Option<Limit>, judge: &mut impl Write) -> io::Result<()> {
        let usage = child::reaped_usage();
        self.peak_bytes = self.peak_bytes.max(usage.peak_bytes);
        let ending = match exceeded {
            Some(limit) => Ending::Exceeded(limit),
            None => self.own_ending(usage.cpu_seconds),
        };
        let mut stdout = self.stdout.into_bytes();
        let mut stderr = self.stderr.into_bytes();
        if let Ending::Exceeded(_) = ending {
            // Such output is never read as an answer, so the judge is spared the memory.
            stdout.truncate(MIB as usize);
            stderr.truncate(MIB as usize);
        }
        let outcome = Outcome {
            ending,
            cpu_ms: (usage.cpu_seconds * 1e4).round() / 10.0,
            memory_kib: self.peak_bytes / 1024,
            has_read_stdin: self.stdin.is_some_and(has_been_read),
            redirected: self.redirector.finish(self.listener.is_some()),
            stream_bytes: [stdout.len(), stderr.len()],
            stdout: String::new(),
            stderr: String::new(),
        };
        writeln!(judge, "{}", serde_json::to_string(&Ok::<_, ()>(outcome))?)?;
        judge.write_all(&stdout)?;
        judge.write_all(&stderr)?;
        judge.flush()
    }
}

/// A running program may delete a file while its folder is being measured.
fn has_vanished(error: &walkdir::Error) -> bool {
    error.io_error().map(io::Error::kind) == Some(io::ErrorKind::NotFound)
}

fn has_been_read(mut file: File) -> bool {
    file.stream_position().is_ok_and(|position| position > 0)
}
