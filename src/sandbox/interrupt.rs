//! Ends every job and removes the temporary folders when the judge is told to stop.
//!
//! Jobs are ended through the *lifeline*: a pipe to which nothing is ever written. Each supervisor
//! holds its reading end, and ends its program when the pipe closes. After Ctrl-C, `SIGTERM` or
//! `SIGHUP`, a thread here closes the pipe, waits for the jobs, and cleans up. After `SIGKILL` the
//! kernel closes the pipe, and the next judge cleans up.

use std::io::{self, IsTerminal, PipeReader, PipeWriter, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};
use std::time::Instant;

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use crate::budget;
use crate::model::error::Result;

/// All [`uninterrupted`] work holds this for reading, and a judge that is stopping for writing.
static RUNNING: RwLock<()> = RwLock::new(());

static IS_STOPPING: AtomicBool = AtomicBool::new(false);

/// Both ends of the lifeline. `None` before [`watch`], and once the lifeline has been closed.
fn lifeline_ends() -> MutexGuard<'static, Option<(PipeReader, PipeWriter)>> {
    static ENDS: Mutex<Option<(PipeReader, PipeWriter)>> = Mutex::new(None);
    ENDS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Opens the lifeline and starts listening for signals, unless that has been done. This must come
/// before anything that a signal would have to clean up.
pub fn watch() -> io::Result<()> {
    let mut ends = lifeline_ends();
    if ends.is_some() || is_stopping() {
        return Ok(());
    }
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP])?;
    *ends = Some(io::pipe()?);
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            stop(signal);
        }
    });
    Ok(())
}

/// Ends the jobs, cleans up, and dies of `signal`, so that the shell sees what happened.
fn stop(signal: i32) -> ! {
    IS_STOPPING.store(true, Ordering::SeqCst);
    *lifeline_ends() = None;
    let _no_more_work = RUNNING.write();
    super::clean_up();
    if io::stderr().is_terminal() {
        // A progress bar may be on the current line.
        let _ = io::stderr().write_all(b"\r\x1b[2K");
    }
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    std::process::exit(128 + signal)
}

/// A reading end of the lifeline, for a supervisor. An error once the lifeline has been closed.
pub fn lifeline() -> io::Result<PipeReader> {
    match &*lifeline_ends() {
        Some((reader, _)) => reader.try_clone(),
        None => Err(io::ErrorKind::Interrupted.into()),
    }
}

/// Ends whatever still runs at `deadline`, such as a build in the background. Call this only once
/// the command has done its work, since a job that is ended so has no meaningful outcome.
pub fn end_jobs_at(deadline: Instant) {
    std::thread::spawn(move || {
        std::thread::sleep(budget::time_until(deadline));
        *lifeline_ends() = None;
    });
}

/// Whether a signal has come. Long [`uninterrupted`] work asks, so that it can give up early.
pub fn is_stopping() -> bool {
    IS_STOPPING.load(Ordering::SeqCst)
}

/// Makes a signal wait for `work`, which can then leave nothing half written. Once the judge is
/// stopping this never returns, so that work that was cut short is not taken for a result.
pub fn uninterrupted<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    watch()?;
    let running = RUNNING.read();
    if !is_stopping() {
        let result = work();
        if !is_stopping() {
            return result;
        }
    }
    drop(running);
    loop {
        std::thread::park();
    }
}
