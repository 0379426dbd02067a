//! The flags that several commands share.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use crate::app::JudgingOptions;
use crate::parallel::cores;
use crate::sandbox;

#[derive(clap::Args, Default)]
pub struct Jobs {
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

#[derive(clap::Args)]
pub struct JudgingFlags {
    #[command(flatten)]
    pub jobs: Jobs,
    #[arg(long)]
    isolate: bool,
    #[arg(long)]
    no_cache: bool,
    #[arg(long)]
    no_explain: bool,
    #[arg(long)]
    keep_going: bool,
    #[arg(long)]
    require_sandbox: bool,
}

/// The end of a command's `--seconds`, which are counted from now.
pub struct Deadline(pub Instant);

impl Deadline {
    /// To be called before the command does anything else.
    pub fn after(seconds: u32) -> Self {
        Self(Instant::now() + Duration::from_secs(seconds.into()))
    }
}

/// The judge waits for its background builds before it exits, but not past the deadline.
impl Drop for Deadline {
    fn drop(&mut self) {
        sandbox::end_jobs_at(self.0);
    }
}

impl Jobs {
    pub fn count(&self) -> usize {
        self.jobs.map_or_else(cores, usize::from).min(256)
    }
}

impl JudgingFlags {
    pub fn options(&self) -> JudgingOptions {
        JudgingOptions {
            jobs: self.jobs.count(),
            isolate: self.isolate,
            keep_going: self.keep_going,
            uses_cache: !self.no_cache,
            explains: !self.no_explain,
            requires_sandbox: self.require_sandbox,
        }
    }
}
