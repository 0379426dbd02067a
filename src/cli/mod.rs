//! The command line: a file for each command.

mod actions;
mod check;
mod completions;
mod console;
mod doctor;
mod exit;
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
mod submission;
mod watch;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::model::error::Result;
use crate::sandbox::{self, pool};
use exit::Exit;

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

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    if arguments.get(1..) == Some(&[pool::FLAG.into()]) {
        return pool::serve().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    let exit = Cli::parse_from(arguments).command.execute().unwrap_or_else(Exit::after);
    let exit = console::lost_output().map_or(exit, Exit::after);
    crate::runner::finish_background_builds();
    sandbox::clean_up();
    crate::cache::trim();
    exit.into()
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
