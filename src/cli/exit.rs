//! The exit codes, and which of them a report or an error leads to.

use std::process::ExitCode;

use super::console;
use crate::model::error::{Error, ErrorKind};
use crate::model::results::Report;
use crate::model::verdict::Verdict;

/// How a command ended. If several of these apply, the later variant wins, though its code may be lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Passed,
    /// A file or a check failed.
    Rejected,
    /// The judge or the machine is at fault, as when a compiler is missing.
    CouldNotJudge,
    /// The arguments, the settings or a problem are at fault.
    BadInput,
}

impl Exit {
    /// Prints the error, and gives the exit that it leads to.
    pub fn after(error: Error) -> Self {
        console::error(error.message());
        Self::of_error(error.kind)
    }

    /// The worst of the report's errors and of its verdicts that count.
    pub fn of_report(report: &Report) -> Self {
        let errors = report.errors.iter().map(|error| Self::of_error(error.kind));
        Self::worst(errors.chain(report.verdicts_that_count().map(Self::of_verdict)))
    }

    /// The exit for an error that has been printed already.
    pub fn of_error(kind: ErrorKind) -> Self {
        match kind {
            ErrorKind::Input => Self::BadInput,
            ErrorKind::Judge => Self::CouldNotJudge,
        }
    }

    fn of_verdict(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Accepted => Self::Passed,
            Verdict::JudgeError => Self::CouldNotJudge,
            _ => Self::Rejected,
        }
    }

    /// The exit for a check that could be carried out, and either passed or failed.
    pub fn of_check(passed: bool) -> Self {
        if passed { Self::Passed } else { Self::Rejected }
    }

    /// The exit that wins among `exits`, or a pass if there are none.
    pub fn worst(exits: impl IntoIterator<Item = Self>) -> Self {
        exits.into_iter().max().unwrap_or(Self::Passed)
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(match exit {
            Exit::Passed => 0,
            Exit::Rejected => 1,
            Exit::BadInput => 2,
            Exit::CouldNotJudge => 3,
        })
    }
}
