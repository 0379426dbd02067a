//! `judge grade`: judges the files of a whole group's repository.

use std::path::PathBuf;

use super::help::ValueAdvice;
use super::options::JudgingFlags;
use super::outputs::Outputs;
use super::{Exit, actions, console};
use crate::app::grade::{GradeRequest, grade};
use crate::messages::msg;
use crate::model::error::Result;
use crate::model::results::Shard;
use crate::report::terminal;

/// The arguments of `judge grade`.
#[derive(clap::Args)]
#[command(after_help = "judge grade --changed origin/main --html report.html")]
pub struct GradeCommand {
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "REF")]
    changed: Option<String>,
    #[arg(long, value_name = "REF")]
    base: Option<String>,
    #[arg(long, value_name = "I/N", value_parser = parse_shard)]
    shard: Option<Shard>,
    #[command(flatten)]
    judging: JudgingFlags,
    #[command(flatten)]
    outputs: Outputs,
}

/// Reads `2/4`, the second of four shards.
fn parse_shard(text: &str) -> Result<Shard, ValueAdvice> {
    if let Some((index, count)) = text.split_once('/')
        && let (Ok(index), Ok(count)) = (index.parse(), count.parse())
        && (1..=count).contains(&index)
    {
        return Ok(Shard { index, count });
    }
    Err(ValueAdvice(msg!(shard_form)))
}

impl GradeCommand {
    /// Judges the files and writes the reports. It fails if a member's best attempt at a problem does.
    pub fn execute(self) -> Result<Exit> {
        self.outputs.check()?;
        let request = GradeRequest {
            paths: &self.paths,
            changed_since: self.changed.as_deref(),
            base: self.base.as_deref(),
            shard: self.shard,
            options: self.judging.options(),
        };
        let mut report = actions::shielded(|| grade(&request, &console::observe))?;
        self.outputs.write(&mut report, terminal::render_group)?;
        Ok(Exit::of_report(&report))
    }
}
