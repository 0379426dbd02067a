use std::path::PathBuf;

use super::help::Hint;
use super::options::JudgingFlags;
use super::outputs::Outputs;
use super::{Exit, actions, console};
use crate::app::grade::{GradeRequest, grade};
use crate::messages::msg;
use crate::model::error::Result;
use crate::model::results::Shard;
use crate::report::terminal;

#[derive(clap::Args)]
#[command(after_help = "judge grade --changed origin/main --html report.html")]
pub struct GradeCommand {
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "REF")]
    changed: Option<String>,
    #[arg(long, value_name = "REF")]
    base: Option<String>,
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<Shard>,
    #[command(flatten)]
    judging: JudgingFlags,
    #[command(flatten)]
    outputs: Outputs,
}

fn shard(text: &str) -> Result<Shard, Hint> {
    let numbers = text
        .split_once('/')
        .and_then(|(index, count)| index.parse().ok().zip(count.parse().ok()));
    let shard = numbers.map(|(index, count)| Shard { index, count });
    shard
        .filter(|shard| (1..=shard.count).contains(&shard.index))
        .ok_or_else(|| Hint(msg!(shard_form)))
}

impl GradeCommand {
    pub fn execute(self) -> Result<Exit> {
        self.outputs.check()?;
        let request = GradeRequest {
            paths: &self.paths,
            changed_since: self.changed.as_deref(),
            base: self.base.as_deref(),
            shard: self.shard,
            options: self.judging.options(),
        };
        let mut report =
            match actions::shielded(|| grade(&request, &console::observe).map_err(Exit::after)) {
                Ok(report) => report,
                Err(exit) => return Ok(exit),
            };
        self.outputs.write(&mut report, terminal::render_group)?;
        Ok(Exit::of_report(&report))
    }
}
