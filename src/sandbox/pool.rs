//! The workers: copies of the judge, each of which forks a supervisor for every job that it is sent.
//!
//! Starting the binary for each job would cost more than all the rest of the sandbox. So a worker is
//! kept when its job ends, and a new worker is started only while all the others are busy.

use std::io::{self, BufRead, BufReader, PipeReader, Read, Write};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{JobOrder, Outcome, child, supervisor};
use crate::messages::msg;
use crate::model::error::{Error, Result};

/// Given this as its only argument, the judge's binary is a worker, and must call [`serve`].
pub const FLAG: &str = "--supervise";

/// A worker's main loop: a supervisor for each line of standard input, one after another.
pub fn serve() -> io::Result<()> {
    for order in io::stdin().lines() {
        let order = order?;
        child::in_fork(|| supervisor::supervise(&order))?;
    }
    Ok(())
}

/// Has a worker run a job. A new worker gets `lifeline`, and passes it on to its supervisors.
pub(super) fn run(order: &JobOrder, lifeline: PipeReader) -> Result<Outcome> {
    let order = serde_json::to_string(order).map_err(io::Error::other)?;
    let idle_worker = idle_workers().pop();
    let mut worker = match idle_worker {
        Some(worker) => worker,
        None => Worker::start(lifeline)?,
    };
    let outcome = worker.run(&order);
    if outcome.is_ok() {
        idle_workers().push(worker);
    } else {
        worker.dismiss();
    }
    outcome
}

/// Ends the idle workers, and waits for them.
pub(super) fn dismiss_all() {
    idle_workers().drain(..).for_each(Worker::dismiss);
}

fn idle_workers() -> MutexGuard<'static, Vec<Worker>> {
    static IDLE: Mutex<Vec<Worker>> = Mutex::new(Vec::new());
    IDLE.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Worker {
    process: Child,
    orders: ChildStdin,
    reports: BufReader<ChildStdout>,
}

impl Worker {
    fn start(lifeline: PipeReader) -> io::Result<Self> {
        // On Linux this path leads to the running binary even after a new build has replaced it.
        let judge = if cfg!(target_os = "linux") {
            PathBuf::from("/proc/self/exe")
        } else {
            std::env::current_exe()?
        };
        let mut process = Command::new(judge)
            .arg(FLAG)
            .env_clear()
            // A terminal sends Ctrl-C to the judge's group, and a supervisor must live to clean up.
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(lifeline)
            .spawn()?;
        let orders = process.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let reports = process.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        Ok(Self {
            process,
            orders,
            reports: BufReader::new(reports),
        })
    }

    /// Sends a job, and reads the report in the form that [`supervisor`] describes.
    fn run(&mut self, order: &str) -> Result<Outcome> {
        let lost = || Error::judge(msg!(supervisor_lost), msg!(run_command_again));
        let line = format!("{order}\n");
        self.orders.write_all(line.as_bytes()).map_err(|_| lost())?;
        let group = self.read_line();
        let report: Result<Outcome, String> = match serde_json::from_str(&self.read_line()) {
            Ok(report) => report,
            Err(error) => {
                log::debug!("A supervisor sent no report that can be read: {error}");
                // A supervisor that was killed has left the program's descendants behind.
                if let Ok(group) = group.trim().parse() {
                    child::kill_group(group);
                }
                return Err(lost());
            }
        };
        let mut outcome =
            report.map_err(|cause| Error::judge(cause, msg!(run_doctor_on_machine)))?;
        outcome.stdout = self.read_text(outcome.stream_bytes[0])?;
        outcome.stderr = self.read_text(outcome.stream_bytes[1])?;
        Ok(outcome)
    }

    /// The line is empty or cut short if the supervisor has gone.
    fn read_line(&mut self) -> String {
        let mut line = String::new();
        let _ = self.reports.read_line(&mut line);
        line
    }

    fn read_text(&mut self, length: usize) -> io::Result<String> {
        let mut bytes = vec![0; length];
        self.reports.read_exact(&mut bytes)?;
        // Valid UTF-8 is not copied, since an answer can be very long.
        Ok(String::from_utf8(bytes)
            .unwrap_or_else(|invalid| String::from_utf8_lossy(invalid.as_bytes()).into()))
    }

    /// A worker exits when its standard input closes.
    fn dismiss(mut self) {
        drop(self.orders);
        drop(self.reports);
        let _ = self.process.wait();
    }
}
