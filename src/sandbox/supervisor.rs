//! The process between the judge and a program. It is small and has one thread, so forking it is
//! safe and cheap, and the program inherits no memory figure from the judge.

use std::io::{self, Read, Seek, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use walkdir::WalkDir;

use super::child::{self, Reaped, Started};
use super::output::Stream;
use super::redirect::Redirector;
use super::redirect::listener::Listener;
use super::usage::ProcessTree;
use super::{Ending, Job, Limit, MAX_DISK_MIB, MAX_FILES, MAX_PROCESSES, MAX_THREADS, Outcome};
use crate::messages::msg;
use crate::model::limits::MIB;
use crate::model::results::Protection;

const TICK: Duration = Duration::from_millis(10);
/// The disk and the threads' states cost more to look at than time and memory do.
const TICKS_PER_CLOSE_LOOK: u32 = 5;
/// Bounds a program that waits in a way that does not show as sleep, as a multiple of the sleep limit.
const LONGEST_WAIT: f64 = 40.0;
const MAX_STDERR_KEPT: usize = 4 * MIB as usize;

/// A program that times out after printing this much more than is due, and this lately, was printing endlessly.
const FLOOD: (u64, Duration) = (256 * 1024, Duration::from_millis(500));

pub fn supervise(job: &str) -> io::Result<()> {
    let (job, protection, time_left): (Job, Protection, Option<Duration>) =
        serde_json::from_str(job)?;
    let mut out = io::stdout().lock();
    let (wake, wake_on_exit) = UnixStream::pair()?;
    signal_hook::low_level::pipe::register(libc::SIGCHLD, wake_on_exit)?;
    let Started {
        mut program,
        stdin,
        listener,
    } = match child::spawn(&job, protection) {
        Ok(started) => started,
        Err(error) => {
            let cause = msg!(
                cannot_start,
                error,
                program = job.command.first().map_or("", |name| name)
            );
            return writeln!(
                out,
                "\n{}",
                serde_json::to_string(&Err::<Outcome, _>(cause))?
            );
        }
    };
    // Should the judge be gone already, the lifeline says so next.
    let _ = writeln!(out, "{}", program.id());
    let mut supervisor = Supervisor {
        job: &job,
        leader: program.id(),
        stdout: Stream::new(program.stdout.take(), job.keep),
        stderr: Stream::new(program.stderr.take(), job.keep.min(MAX_STDERR_KEPT)),
        buffer: vec![0; 64 * 1024],
        wake,
        listener,
        redirector: Redirector::new(&job),
        status: None,
        started: Instant::now(),
        last_print: Instant::now(),
        last_close_look: Instant::now(),
        asleep: Duration::ZERO,
        peak_memory: 0,
        tree: ProcessTree::default(),
    };
    let exceeded = supervisor.until_it_ends(time_left);
    supervisor.end_everything();
    let has_read_stdin =
        stdin.is_some_and(|mut stdin| stdin.stream_position().is_ok_and(|position| position > 0));
    let (outcome, streams) = supervisor.conclude(exceeded, has_read_stdin);
    writeln!(out, "{}", serde_json::to_string(&Ok::<_, String>(outcome))?)?;
    streams
        .iter()
        .try_for_each(|stream| out.write_all(stream))?;
    out.flush()
}

struct Supervisor<'a> {
    job: &'a Job,
    leader: u32,
    stdout: Stream,
    stderr: Stream,
    buffer: Vec<u8>,
    wake: UnixStream,
    listener: Option<Listener>,
    redirector: Redirector<'a>,
    status: Option<ExitStatus>,
    started: Instant,
    last_print: Instant,
    last_close_look: Instant,
    /// For how long none of its threads has wanted a core. Waiting for one is not the program's doing.
    asleep: Duration,
    peak_memory: u64,
    /// As it was last measured.
    tree: ProcessTree,
}

impl Supervisor<'_> {
    /// `time_left` is what remained of the command's budget, if it has one.
    fn until_it_ends(&mut self, time_left: Option<Duration>) -> Option<Limit> {
        let mut last_tick = Instant::now();
        let mut ticks = 0;
        // The supervisor's standard error is the lifeline pipe, so nothing is written to it.
        let lifeline = io::stderr();
        while self.status.is_none() {
            let descriptors = [
                Some(lifeline.as_fd()),
                Some(self.wake.as_fd()),
                self.stdout.descriptor(),
                self.stderr.descriptor(),
                self.listener.as_ref().map(Listener::descriptor),
            ];
            let [judge_is_gone, woken, stdout, stderr, is_opening] = child::poll(descriptors, TICK);
            if judge_is_gone || time_left.is_some_and(|left| self.started.elapsed() > left) {
                break;
            }
            self.read(stdout, stderr);
            if self.printed() > self.job.limits.output * MIB {
                return Some(Limit::Output);
            }
            if let Some(listener) = self.listener.as_ref().filter(|_| is_opening) {
                listener.answer(|call| self.redirector.stand_in(call));
            }
            if woken {
                let _ = self.wake.read(&mut self.buffer);
                self.reap();
            }
            if last_tick.elapsed() >= TICK {
                (last_tick, ticks) = (Instant::now(), ticks + 1);
                if let Some(limit) = self.measure(ticks % TICKS_PER_CLOSE_LOOK == 0) {
                    return Some(limit);
                }
            }
        }
        None
    }

    fn read(&mut self, stdout: bool, stderr: bool) {
        for (ready, stream) in [(stdout, &mut self.stdout), (stderr, &mut self.stderr)] {
            if ready {
                stream.read(&mut self.buffer);
                self.last_print = Instant::now();
            }
        }
    }

    fn printed(&self) -> u64 {
        self.stdout.total + self.stderr.total
    }

    /// Whether any child is left. Bounded, since a fork bomb never runs out of corpses.
    fn reap(&mut self) -> bool {
        for _ in 0..MAX_THREADS {
            match child::reap() {
                Reaped::Ended(process, status) if process == self.leader => {
                    self.status = Some(status)
                }
                Reaped::Ended(..) => {}
                Reaped::StillRunning => break,
                Reaped::NoChildren => return false,
            }
        }
        true
    }

    fn measure(&mut self, closely: bool) -> Option<Limit> {
        let limits = self.job.limits;
        self.tree = match closely {
            true => ProcessTree::of(self.leader),
            false => std::mem::take(&mut self.tree).refreshed(self.leader),
        };
        let tree = &self.tree;
        if tree.processes.len() > MAX_PROCESSES {
            return Some(Limit::Processes);
        }
        if tree.threads > MAX_THREADS {
            return Some(Limit::Threads);
        }
        self.peak_memory = self.peak_memory.max(tree.memory(limits.memory * MIB));
        if closely {
            let since = std::mem::replace(&mut self.last_close_look, Instant::now()).elapsed();
            self.asleep += if tree.is_asleep() {
                since
            } else {
                Duration::ZERO
            };
        }
        let too_late = self
            .asleep
            .as_secs_f64()
            .max(self.started.elapsed().as_secs_f64() / LONGEST_WAIT)
            > limits.wall_time();
        self.over_budget(tree.cpu_seconds + child::reaped_usage().0)
            .or(too_late.then_some(Limit::WallTime))
            .or_else(|| {
                (closely && self.fills_disk(tree.deleted_file_bytes())).then_some(Limit::Disk)
            })
    }

    fn over_budget(&self, cpu_seconds: f64) -> Option<Limit> {
        let limits = self.job.limits;
        let flooding = self.status.is_none()
            && self.printed() > self.job.due_output + FLOOD.0
            && self.last_print.elapsed() < FLOOD.1;
        if self.printed() > limits.output * MIB {
            Some(Limit::Output)
        } else if self.peak_memory > limits.memory * MIB {
            Some(Limit::Memory)
        } else if cpu_seconds > limits.time {
            Some(if flooding {
                Limit::Printing
            } else {
                Limit::CpuTime
            })
        } else {
            None
        }
    }

    fn fills_disk(&self, mut bytes: u64) -> bool {
        for (count, entry) in WalkDir::new(&self.job.folder).into_iter().enumerate() {
            match entry.and_then(|entry| entry.metadata()) {
                Ok(metadata) => bytes += metadata.len(),
                Err(error)
                    if error
                        .io_error()
                        .is_some_and(|error| error.kind() == io::ErrorKind::NotFound) => {}
                // A folder that we cannot look into could hold anything.
                Err(_) => return true,
            }
            if count > MAX_FILES {
                return true;
            }
        }
        bytes > MAX_DISK_MIB * MIB
    }

    fn end_everything(&mut self) {
        child::kill_group(self.leader);
        while self.reap() {
            // Without confinement, a descendant may have left the group.
            ProcessTree::of(self.leader)
                .processes
                .into_iter()
                .for_each(child::kill);
            if child::poll([Some(self.wake.as_fd())], TICK) == [true] {
                let _ = self.wake.read(&mut self.buffer);
            }
        }
        while self.printed() <= self.job.limits.output * MIB {
            match child::poll(
                [self.stdout.descriptor(), self.stderr.descriptor()],
                Duration::ZERO,
            ) {
                [false, false] => break,
                [stdout, stderr] => self.read(stdout, stderr),
            }
        }
    }

    fn conclude(
        mut self,
        exceeded: Option<Limit>,
        has_read_stdin: bool,
    ) -> (Outcome, [Vec<u8>; 2]) {
        let (cpu_seconds, peak_memory) = child::reaped_usage();
        self.peak_memory = self.peak_memory.max(peak_memory);
        let status = self.status.unwrap_or_default();
        let exceeded = exceeded
            .or(self.over_budget(cpu_seconds))
            .or_else(|| (!status.success() && self.fills_disk(0)).then_some(Limit::Disk));
        let ending = match (exceeded, status.signal()) {
            (Some(limit), _) => Ending::Exceeded(limit),
            (None, Some(libc::SIGXFSZ)) => Ending::Exceeded(Limit::Disk),
            (None, Some(signal)) => Ending::Signalled(signal),
            (None, None) => Ending::Exited(status.code().unwrap_or(-1)),
        };
        let mut streams = [self.stdout.into_bytes(), self.stderr.into_bytes()];
        if exceeded.is_some() {
            // Nobody will read it as an answer, so spare the judge the memory.
            streams
                .iter_mut()
                .for_each(|stream| stream.truncate(MIB as usize));
        }
        let outcome = Outcome {
            ending,
            cpu_ms: (cpu_seconds * 1e4).round() / 10.0,
            memory_kib: self.peak_memory / 1024,
            has_read_stdin,
            redirected: self.redirector.finish(self.listener.is_some()),
            stream_bytes: streams.each_ref().map(Vec::len),
            stdout: String::new(),
            stderr: String::new(),
        };
        (outcome, streams)
    }
}
