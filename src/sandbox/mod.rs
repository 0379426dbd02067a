//! Runs one untrusted program under limits and, on Linux, in confinement.
//!
//! A copy of the judge, from the [`pool`], forks a [`supervisor`]. That starts the program in a
//! session of its own, watches it, ends it, and reports. The supervisor holds a lifeline pipe from
//! the judge, so however the judge ends, the program ends with it. A failure to set any of this up
//! is an `Err`, and never the program's failure.

#![allow(unsafe_code)]

mod child;
#[cfg_attr(not(target_os = "linux"), path = "unconfined.rs")]
mod confinement;
mod ending;
mod grants;
mod interrupt;
mod output;
pub mod pool;
mod redirect;
mod scratch;
mod supervisor;
#[cfg_attr(not(target_os = "linux"), path = "usage_macos.rs")]
mod usage;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::budget;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::{Limits, MIB};
use crate::model::results::Protection;

pub use ending::{Ending, Limit};
pub use grants::hide;
pub use interrupt::{end_jobs_at, is_stopping, uninterrupted};
pub use redirect::{Redirected, USUAL_INPUT};
pub use scratch::ScratchDir;

pub const MAX_PROCESSES: usize = 32;
pub const MAX_THREADS: usize = 256;
pub const MAX_DISK_MIB: u64 = 256;
pub const MAX_FILES: usize = 4096;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    /// An absolute path, then the arguments.
    pub command: Vec<String>,
    /// The whole environment, with `HOME`, `TMPDIR` and a UTF-8 locale.
    pub env: Vec<(String, String)>,
    /// The working folder, and the only one that it may change.
    pub folder: PathBuf,
    /// What it may read and execute besides the system's libraries and tools.
    pub readable: Vec<PathBuf>,
    pub stdin: Option<PathBuf>,
    pub limits: Limits,
    /// How many bytes to keep from the start of standard output.
    pub keep: usize,
    /// How many bytes it has reason to print. Only what goes beyond them can be endless printing.
    pub due_output: u64,
    /// With a list, [`redirect`] stands in for the files whose paths end in one of these words.
    pub redirect: Option<Vec<String>>,
    /// Whether it only notes which of them the program tries to open.
    pub only_listens: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Outcome {
    pub ending: Ending,
    pub cpu_ms: f64,
    pub memory_kib: u64,
    /// Whether it read from the descriptor of standard input.
    pub has_read_stdin: bool,
    pub redirected: Redirected,
    /// The lengths of `stdout` and `stderr` as the supervisor sends them.
    stream_bytes: [usize; 2],
    #[serde(skip)]
    pub stdout: String,
    #[serde(skip)]
    pub stderr: String,
}

impl Job {
    pub fn new(command: Vec<String>, folder: &ScratchDir, limits: Limits) -> Self {
        let home = folder.path().to_string_lossy();
        let locale = if cfg!(target_os = "macos") {
            "en_US.UTF-8"
        } else {
            "C.UTF-8"
        };
        let env = [("HOME", &*home), ("TMPDIR", &*home), ("LC_ALL", locale)];
        Self {
            command,
            env: env.map(|(name, value)| (name.into(), value.into())).into(),
            folder: folder.path().into(),
            readable: Vec::new(),
            stdin: None,
            limits,
            keep: MIB as usize / 4,
            due_output: 0,
            redirect: None,
            only_listens: false,
        }
    }

    /// A program that the command's [`budget`] cuts short has no outcome, since it did nothing wrong.
    pub fn run(mut self) -> Result<Outcome> {
        let deadline = budget::deadline();
        let require_time = || match budget::has_passed(deadline) {
            true => Err(Error::judge(msg!(budget_spent), msg!(budget_spent_fix))),
            false => Ok(()),
        };
        require_time()?;
        self.readable = grants::around_hidden(&self.readable);
        let time_left = deadline.map(budget::time_until);
        let job = serde_json::to_string(&(&self, protection(), time_left))
            .map_err(std::io::Error::other)?;
        let outcome = interrupt::while_alive(|lifeline| pool::run(&job, lifeline))?;
        require_time()?;
        Ok(outcome)
    }
}

/// Ends the idle supervisors and removes every temporary folder. No job can run afterwards.
pub fn clean_up() {
    pool::dismiss_all();
    scratch::remove_root();
}

/// The level in force: the best that the kernel offers, unless `JUDGE_SANDBOX` lowers it.
pub fn protection() -> Protection {
    if is_switched_off() {
        Protection::LimitsOnly
    } else {
        confinement::available()
    }
}

/// Whether the user has asked for the limits alone.
pub fn is_switched_off() -> bool {
    std::env::var("JUDGE_SANDBOX").as_deref() == Ok("limits-only")
}

/// Whether programs are kept from both the user's files and the network. At `partial` that depends on the kernel.
pub fn confines() -> bool {
    !is_switched_off() && confinement::covers_files_and_network()
}
