//! The verdicts, with their codes and their names.

use serde::{Deserialize, Serialize};

use crate::messages::{Message, msg};

/// What the judge says of a case or of a whole file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    /// The case was not run.
    #[serde(rename = "SKIP")]
    Skipped,
    /// The judge or the problem failed, and the file is not to blame. A verdict from a later
    /// release reads as this one, which is never a pass.
    #[default]
    #[serde(rename = "JE", other)]
    JudgeError,
}

impl Verdict {
    /// The abbreviation that tables and JSON use, in every locale.
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
            Self::JudgeError => "JE",
            Self::Skipped => "SKIP",
        }
    }

    /// The name that people read, such as "Wrong answer".
    pub fn title(self) -> Message {
        match self {
            Self::Accepted => msg!(verdict_ac),
            Self::WrongAnswer => msg!(verdict_wa),
            Self::TimeLimit => msg!(verdict_tle),
            Self::MemoryLimit => msg!(verdict_mle),
            Self::OutputLimit => msg!(verdict_ole),
            Self::RuntimeError => msg!(verdict_re),
            Self::CompileError => msg!(verdict_ce),
            Self::JudgeError => msg!(verdict_je),
            Self::Skipped => msg!(verdict_skip),
        }
    }

    /// Whether a case with this verdict ran and was not accepted.
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Accepted | Self::Skipped)
    }

    /// Whether the later cases are skipped. A program that met a limit would most likely meet the
    /// limit again, slowly, on each of them.
    pub fn skips_the_rest(self) -> bool {
        self.is_endless() || self == Self::MemoryLimit
    }

    /// Whether the program ran, or printed, until it was stopped.
    pub fn is_endless(self) -> bool {
        matches!(self, Self::TimeLimit | Self::OutputLimit)
    }
}
