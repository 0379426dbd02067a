//! Idle copies of the judge, each of which forks a supervisor on request. Starting the binary
//! afresh would cost more than all the rest of the sandbox.

use std::io::{self, BufRead, BufReader, PipeReader, Read, Write};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Outcome, child, supervisor};
use crate::messages::msg;
use crate::model::error::{Error, Result};

/// The only argument of such a copy.
pub const FLAG: &str = "--supervise";

struct Worker {
    process: Child,
    requests: ChildStdin,
    reports: BufReader<ChildStdout>,
}

fn idle() -> MutexGuard<'static, Vec<Worker>> {
    static IDLE: Mutex<Vec<Worker>> = Mutex::new(Vec::new());
    IDLE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A worker's whole life: a job for each line of standard input.
pub fn serve() -> io::Result<()> {
    io::stdin().lines().try_for_each(|job| {
        let job = job?;
        child::in_fork(|| supervisor::supervise(&job))
    })
}

/// Has a worker run a job, given as one line of JSON.
pub fn run(job: &str, lifeline: PipeReader) -> Result<Outcome> {
    let waiting = idle().pop();
    let mut worker = waiting.map_or_else(|| Worker::start(lifeline), Ok)?;
    let outcome = worker.ask(job);
    if outcome.is_ok() {
        idle().push(worker)
    } else {
        worker.dismiss()
    }
    outcome
}

pub fn dismiss_all() {
    idle().drain(..).for_each(Worker::dismiss);
}

impl Worker {
    fn start(lifeline: PipeReader) -> io::Result<Self> {
        // Linux's name for it is still right after the file has been replaced by a new build.
        let judge = if cfg!(target_os = "linux") {
            PathBuf::from("/proc/self/exe")
        } else {
            std::env::current_exe()?
        };
        let mut command = Command::new(judge);
        command
            .arg(FLAG)
            .env_clear()
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(lifeline);
        let mut process = command.spawn()?;
        let (requests, reports) = process
            .stdin
            .take()
            .zip(process.stdout.take())
            .ok_or(io::ErrorKind::BrokenPipe)?;
        Ok(Self {
            process,
            requests,
            reports: BufReader::new(reports),
        })
    }

    /// The supervisor sends the program's process id, the outcome as JSON, then the two streams.
    fn ask(&mut self, job: &str) -> Result<Outcome> {
        let (mut group, mut header) = (String::new(), String::new());
        let sent = self.requests.write_all(format!("{job}\n").as_bytes());
        let heard = sent
            .and_then(|()| self.reports.read_line(&mut group))
            .and_then(|_| self.reports.read_line(&mut header));
        let Some(report) = heard
            .ok()
            .and_then(|_| serde_json::from_str::<Result<Outcome, String>>(&header).ok())
        else {
            // A supervisor that was killed has left the program's descendants behind.
            group.trim().parse().into_iter().for_each(child::kill_group);
            return Err(Error::judge(msg!(supervisor_lost), msg!(run_command_again)));
        };
        let mut outcome =
            report.map_err(|cause| Error::judge(cause, msg!(run_doctor_on_machine)))?;
        outcome.stdout = self.text(outcome.stream_bytes[0])?;
        outcome.stderr = self.text(outcome.stream_bytes[1])?;
        Ok(outcome)
    }

    fn text(&mut self, length: usize) -> io::Result<String> {
        let mut bytes = vec![0; length];
        self.reports.read_exact(&mut bytes)?;
        Ok(String::from_utf8(bytes)
            .unwrap_or_else(|bad| String::from_utf8_lossy(bad.as_bytes()).into()))
    }

    fn dismiss(self) {
        let Self {
            mut process,
            requests,
            reports,
        } = self;
        drop((requests, reports));
        let _ = process.wait();
    }
}
