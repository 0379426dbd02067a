//! The time that `--seconds` gives a command.
//!
//! While a budget is in force, the sandbox ends every program at its deadline and starts no other, the cache keeps
//! nothing past it, and long loops ask [`is_spent`]. What a step finds once the budget is spent may come from a
//! program that was cut short, so it must not be reported.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// A command runs on many threads, and all of them share its budget.
static DEADLINE: Mutex<Option<Instant>> = Mutex::new(None);

/// A budget is in force until this is dropped.
#[must_use]
pub struct InForce(());

/// Puts a budget in force. Only one can be at a time.
pub fn enforce(deadline: Instant) -> InForce {
    *slot() = Some(deadline);
    InForce(())
}

impl Drop for InForce {
    fn drop(&mut self) {
        *slot() = None;
    }
}

/// The end of the budget that is in force, if one is.
pub fn deadline() -> Option<Instant> {
    *slot()
}

/// Whether a budget is in force and has run out.
pub fn is_spent() -> bool {
    has_passed(deadline())
}

/// When a step must stop so as to leave half of the remaining time to the steps after it.
pub fn halfway() -> Option<Instant> {
    Some(Instant::now() + time_until(deadline()?) / 2)
}

/// Whether there is a deadline, and it has come.
pub fn has_passed(deadline: Option<Instant>) -> bool {
    deadline.is_some_and(|deadline| Instant::now() >= deadline)
}

/// Zero for a deadline that has passed.
pub fn time_until(deadline: Instant) -> Duration {
    deadline.saturating_duration_since(Instant::now())
}

fn slot() -> MutexGuard<'static, Option<Instant>> {
    DEADLINE.lock().unwrap_or_else(PoisonError::into_inner)
}
