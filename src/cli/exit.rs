//! The exit codes.

use std::process::ExitCode;

use super::console;
use crate::model::error::{Error, ErrorKind};
use crate::model::results::Report;
use crate::model::verdict::Verdict;

/// In rising order of precedence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Passed,
    Rejected,
    CouldNotJudge,
    BadInput,
}

impl Exit {
    /// Reports the error.
    pub fn after(error: Error) -> Self {
        console::error(error.message());
        Self::of_error(error.kind)
    }

    pub fn of_report(report: &Report) -> Self {
        let errors = report.errors.iter().map(|error| Self::of_error(error.kind));
        Self::worst(errors.chain(report.verdicts_that_count().map(Self::of)))
    }

    /// As [`Self::of_report`], where a rejection is no failure.
    pub fn of_judging(report: &Report) -> Self {
        Some(Self::of_report(report))
            .filter(|exit| *exit != Self::Rejected)
            .unwrap_or(Self::Passed)
    }

    pub fn of_error(kind: ErrorKind) -> Self {
        match kind {
            ErrorKind::Input => Self::BadInput,
            ErrorKind::Judge => Self::CouldNotJudge,
        }
    }

    fn of(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Accepted => Self::Passed,
            Verdict::JudgeError => Self::CouldNotJudge,
            _ => Self::Rejected,
        }
    }

    pub fn of_check(passed: bool) -> Self {
        if passed { Self::Passed } else { Self::Rejected }
    }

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
