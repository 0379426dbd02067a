//! What the commands do differently in GitHub Actions.

use std::env;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::Path;

use super::console;
use crate::files;
use crate::messages::msg;
use crate::model::results::Report;
use crate::report::actions;

pub fn annotate(report: &Report, log: &mut dyn Write) {
    if is_github_actions() {
        let _ = log.write_all(actions::annotations(report, console::locale()).as_bytes());
    }
}

/// `render` is told how many bytes are left.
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

pub fn shielded_on<T>(mut stream: impl Write, work: impl FnOnce() -> T) -> T {
    if !is_github_actions() {
        return work();
    }
    // The standard library keys its hasher from the system's random source.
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
    summary.write_all(actions::step_summary(used, render).as_bytes())
}
