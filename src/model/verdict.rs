//! What the judge says of a case or a file.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    #[serde(rename = "AC")]
    Accepted,
    #[serde(rename = "WA")]
    WrongAnswer,
    #[serde(rename = "TLE")]
    TimeLimit,
    #[serde(rename = "MLE")]
    MemoryLimit,
    #[serde(rename = "OLE")]
    OutputLimit,
    #[serde(rename = "RE")]
    RuntimeError,
    #[serde(rename = "CE")]
    CompileError,
    #[serde(rename = "SKIP")]
    Skipped,
    /// A verdict from a later release reads as this one, which is never a pass.
    #[default]
    #[serde(rename = "JE", other)]
    JudgeError,
}

impl Verdict {
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("AC", "ACCEPTED"),
            Self::WrongAnswer => ("WA", "WRONG ANSWER"),
            Self::TimeLimit => ("TLE", "TIME LIMIT EXCEEDED"),
            Self::MemoryLimit => ("MLE", "MEMORY LIMIT EXCEEDED"),
            Self::OutputLimit => ("OLE", "OUTPUT LIMIT EXCEEDED"),
            Self::RuntimeError => ("RE", "RUNTIME ERROR"),
            Self::CompileError => ("CE", "COMPILE ERROR"),
            Self::JudgeError => ("JE", "JUDGE ERROR"),
            Self::Skipped => ("SKIP", "SKIPPED"),
        }
    }

    pub fn code(self) -> &'static str {
        self.names().0
    }

    pub fn title(self) -> &'static str {
        self.names().1
    }

    /// Tells verdicts apart without colour.
    pub fn mark(self) -> char {
        match self {
            Self::Accepted => '✓',
            Self::JudgeError => '!',
            _ => '✗',
        }
    }

    /// Of a case: whether it ran and was not accepted.
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Accepted | Self::Skipped)
    }

    /// A program that ran until it was stopped would do so again on each further case.
    pub fn is_endless(self) -> bool {
        matches!(self, Self::TimeLimit | Self::OutputLimit)
    }
}
