//! The command line: a file for each command.

mod console;
mod generate;
mod judging;
mod new;
mod outputs;
mod run;
mod show;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::model::error::{Error, Fault, Result};
use crate::model::results::Verdict;
use crate::sandbox::{self, supervisor};

/// Grades solutions for algorithm study groups, and shows learners where their board went wrong.
#[derive(Parser)]
#[command(name = "judge", version, after_help = "Example:\n  judge run submissions/alice.rs")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Run(run::Run),
    #[command(name = "gen")]
    Generate(generate::Generate),
    New(new::New),
    Show(show::Show),
}

/// In rising order of precedence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Passed,
    Rejected,
    CouldNotJudge,
    BadInput,
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    if let [_, flag, job] = &arguments[..]
        && flag == supervisor::FLAG
    {
        return supervisor::main(&job.to_string_lossy()).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    let exit = Cli::parse_from(arguments).command.execute().unwrap_or_else(Exit::after);
    crate::runner::finish_background_builds();
    sandbox::clean_up();
    crate::cache::trim();
    ExitCode::from(match exit {
        Exit::Passed => 0,
        Exit::Rejected => 1,
        Exit::BadInput => 2,
        Exit::CouldNotJudge => 3,
    })
}

impl Command {
    fn execute(self) -> Result<Exit> {
        match self {
            Self::Run(command) => command.execute(),
            Self::Generate(command) => command.execute(),
            Self::New(command) => command.execute(),
            Self::Show(command) => command.execute(),
        }
    }
}

impl Exit {
    /// Reports the error.
    fn after(error: Error) -> Self {
        console::error(&error);
        match error.fault {
            Fault::Input => Self::BadInput,
            Fault::Judge => Self::CouldNotJudge,
        }
    }

    fn of(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Accepted => Self::Passed,
            Verdict::JudgeError => Self::CouldNotJudge,
            _ => Self::Rejected,
        }
    }

    fn worst(exits: impl IntoIterator<Item = Self>) -> Self {
        exits.into_iter().max().unwrap_or(Self::Passed)
    }
}
