//! What the commands do differently in GitHub Actions. Elsewhere, these functions add nothing to the output.
//!
//! The runner obeys log lines such as `::error::`, and a submission can print such lines. Whatever may quote a
//! submission is therefore shielded: printed between two markers that switch the runner's commands off and on.

use std::env;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::Path;

use super::console;
use crate::files;
use crate::messages::msg;
use crate::model::results::Report;
use crate::report::{actions, markdown};

/// Writes the commands that mark the report's failures in their files. They have no effect inside a shield.
pub fn annotate(report: &Report, mut log: impl Write) {
    if is_github_actions() {
        let _ = log.write_all(actions::annotations(report, console::locale()).as_bytes());
    }
}

/// Appends Markdown to the step's summary. `render` is told how many bytes are left, and longer text is dropped.
pub fn summarise(render: impl FnOnce(usize) -> String) {
    if is_github_actions()
        && let Err(error) = append_step_summary(render)
    {
        console::warn(msg!(step_summary_failed, error));
    }
}

/// Whether a report's path is the step summary's own file, which would otherwise get the report twice.
pub fn is_step_summary(path: &Path) -> bool {
    let summary = env::var_os("GITHUB_STEP_SUMMARY");
    summary.is_some_and(|summary| files::target_of(Path::new(&summary)) == files::target_of(path))
}

/// Keeps GitHub Actions from obeying anything that `work` prints to standard error.
pub fn shielded<T>(work: impl FnOnce() -> T) -> T {
    shielded_on(io::stderr(), work)
}

/// Prints a rendered page on standard output, and keeps GitHub Actions from obeying anything in it.
pub fn print_shielded(page: &str) {
    shielded_on(io::stdout(), || console::print(page));
}

fn shielded_on<T>(mut stream: impl Write, work: impl FnOnce() -> T) -> T {
    if !is_github_actions() {
        return work();
    }
    // A submission must not be able to guess the closing marker. `RandomState` is seeded by the operating system.
    let key = RandomState::new();
    let token = format!("{:016x}{:016x}", key.hash_one(0), key.hash_one(1));
    let _ = writeln!(stream, "::stop-commands::{token}");
    let outcome = work();
    let _ = writeln!(stream, "::{token}::");
    outcome
}

fn is_github_actions() -> bool {
    env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true")
}

fn append_step_summary(render: impl FnOnce(usize) -> String) -> io::Result<()> {
    let Some(path) = env::var_os("GITHUB_STEP_SUMMARY").filter(|path| !path.is_empty()) else {
        return Ok(());
    };
    let mut summary = File::options().append(true).create(true).open(path)?;
    // Shards that run side by side share the summary's room.
    let _ = summary.lock();
    let used = summary.metadata()?.len() as usize;
    let separator = if used > 0 { "\n\n" } else { "" };
    let room = markdown::MAX_BYTES.saturating_sub(used + separator.len());
    let addition = render(room);
    if addition.is_empty() || addition.len() > room {
        log::debug!("Nothing is added to the step summary, which has only {room} bytes left.");
        return Ok(());
    }
    summary.write_all(format!("{separator}{addition}").as_bytes())
}
