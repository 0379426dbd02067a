//! Ends every job and removes the temporary folders when the judge is told to stop.

use std::io::{self, IsTerminal, PipeReader, PipeWriter, Write};
use std::sync::{Mutex, PoisonError, RwLock};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use crate::model::error::Result;

/// Nothing is ever written to it: supervisors wait for it to close.
static LIFELINE: Mutex<Option<(PipeReader, PipeWriter)>> = Mutex::new(None);

/// Held for reading by each running job, and for writing once the judge is stopping.
static RUNNING: RwLock<()> = RwLock::new(());

/// Must be called once, before the first job.
pub fn watch() -> io::Result<()> {
    *lifeline() = Some(io::pipe()?);
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP])?;
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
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

/// Runs `job` with the lifeline's end. Once the judge is stopping this never returns, so that
/// a job that was cut short is not taken for a result.
pub fn while_alive<T>(job: impl FnOnce(PipeReader) -> Result<T>) -> Result<T> {
    let running = RUNNING.read();
    let end = lifeline().as_ref().map(|(reader, _)| reader.try_clone());
    let result = end.map(|end| job(end?));
    drop(running);
    let alive = lifeline().is_some();
    match result {
        Some(result) if alive => result,
        _ => loop {
            std::thread::park();
        },
    }
}

fn lifeline() -> std::sync::MutexGuard<'static, Option<(PipeReader, PipeWriter)>> {
    LIFELINE.lock().unwrap_or_else(PoisonError::into_inner)
}
