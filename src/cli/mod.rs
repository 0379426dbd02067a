//! The command line: a file for each command.

mod check;
mod completions;
mod console;
mod doctor;
mod generate;
mod grade;
mod init;
mod judging;
mod new;
mod outputs;
mod report;
mod rerun;
mod run;
mod show;
mod start;
mod stress;
mod watch;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::model::error::{Error, Fault, Result};
use crate::model::results::Verdict;
use crate::sandbox::{self, pool};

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
    Grade(grade::Grade),
    Stress(stress::Stress),
    Report(report::Merge),
    #[command(name = "gen")]
    Generate(generate::Generate),
    Check(check::Check),
    New(new::New),
    Show(show::Show),
    Start(start::Start),
    Init(init::Init),
    Doctor(doctor::Doctor),
    Completions(completions::Completions),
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
    if arguments.get(1..) == Some(&[pool::FLAG.into()]) {
        return pool::serve().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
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
            Self::Report(command) => command.execute(),
            Self::Generate(command) => command.execute(),
            Self::New(command) => command.execute(),
            Self::Show(command) => command.execute(),
            Self::Grade(command) => command.execute(),
            Self::Stress(command) => command.execute(),
            Self::Check(command) => command.execute(),
            Self::Start(command) => command.execute(),
            Self::Init(command) => command.execute(),
            Self::Doctor(command) => command.execute(),
            Self::Completions(command) => Ok(command.execute()),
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

    fn of_check(passed: bool) -> Self {
        if passed { Self::Passed } else { Self::Rejected }
    }

    fn worst(exits: impl IntoIterator<Item = Self>) -> Self {
        exits.into_iter().max().unwrap_or(Self::Passed)
    }
}
