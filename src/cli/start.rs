//! `judge start`: writes a starter file for a problem.

use std::path::PathBuf;

use super::{Exit, console};
use crate::app::start::write_starter;
use crate::messages::msg;
use crate::model::error::Result;
use crate::text;

/// The arguments of `judge start`.
#[derive(clap::Args)]
#[command(after_help = "judge start PROBLEM --lang java")]
pub struct StartCommand {
    problem: String,
    #[arg(long, value_name = "LANG")]
    lang: String,
    #[arg(long, short, value_name = "PATH")]
    output: Option<PathBuf>,
}

impl StartCommand {
    /// Writes the file, and prints the command that will judge it.
    pub fn execute(self) -> Result<Exit> {
        let path = text::path(&write_starter(&self.problem, &self.lang, self.output)?);
        console::say(msg!(wrote_starter, path, word = text::shell_word(&path)));
        Ok(Exit::Passed)
    }
}
