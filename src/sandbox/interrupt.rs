//! Ends every job and removes the temporary folders when the judge is told to stop.

use std::io::{self, IsTerminal, PipeReader, PipeWriter, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError, RwLock};
use std::time::Instant;

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use crate::budget;
use crate::model::error::Result;

/// Nothing is ever written to it: supervisors wait for it to close.
static LIFELINE: Mutex<Option<(PipeReader, PipeWriter)>> = Mutex::new(None);

/// Held for reading by each running job, and for writing once the judge is stopping.
static RUNNING: RwLock<()> = RwLock::new(());

static IS_STOPPING: AtomicBool = AtomicBool::new(false);

/// Starts listening for the signals, unless that is done. It must be, before the first job.
pub fn watch() -> io::Result<()> {
    let mut pipe = lifeline();
    if pipe.is_some() || is_stopping() {
        return Ok(());
    }
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP])?;
    *pipe = Some(io::pipe()?);
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            IS_STOPPING.store(true, Ordering::SeqCst);
            *lifeline() = None;
            let _no_more_jobs = RUNNING.write();
            super::clean_up();
            if io::stderr().is_terminal() {
                // Wipes the line of a progress bar.
                let _ = io::stderr().write_all(b"\r\x1b[2K");
            }
            let _ = signal_hook::low_level::emulate_default_handler(signal);
            std::process::exit(128 + signal);
        }
    });
    Ok(())
}

/// Ends whatever still runs at `deadline`, such as a build in the background. The command must have done its work.
pub fn end_jobs_at(deadline: Instant) {
    std::thread::spawn(move || {
        std::thread::sleep(budget::time_until(deadline));
        *lifeline() = None;
    });
}

pub fn is_stopping() -> bool {
    IS_STOPPING.load(Ordering::SeqCst)
}

/// Has a signal wait for `work`, which can then leave nothing half written. Once the judge is
/// stopping this never returns, so that work that was cut short is not taken for a result.
pub fn uninterrupted<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    watch()?;
    let running = RUNNING.read();
    let result = (!is_stopping()).then(work);
    drop(running);
    match result {
        Some(result) if !is_stopping() => result,
        _ => loop {
            std::thread::park();
        },
    }
}

/// Runs `job` with the lifeline's end.
pub fn while_alive<T>(job: impl FnOnce(PipeReader) -> Result<T>) -> Result<T> {
    uninterrupted(|| {
        let end = lifeline()
            .as_ref()
            .map_or(Err(io::ErrorKind::Interrupted.into()), |(reader, _)| {
                reader.try_clone()
            });
        job(end?)
    })
}

fn lifeline() -> std::sync::MutexGuard<'static, Option<(PipeReader, PipeWriter)>> {
    LIFELINE.lock().unwrap_or_else(PoisonError::into_inner)
}
