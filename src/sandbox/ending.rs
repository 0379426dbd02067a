//! How a program ended, and how to say so.

use serde::{Deserialize, Serialize};

use super::{MAX_DISK_MIB, MAX_FILES, MAX_PROCESSES, MAX_THREADS};
use crate::model::limits::Limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
    Exceeded(Limit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    CpuTime,
    WallTime,
    Memory,
    Output,
    /// Time ran out while it was still printing: output is too slow to reach its own limit.
    Printing,
    Processes,
    Threads,
    Disk,
}

impl Ending {
    pub fn is_success(self) -> bool {
        self == Self::Exited(0)
    }

    /// What happened, as the rest of a sentence about the program.
    pub fn describe(self, limits: Limits) -> String {
        let Limits { time, memory, output } = limits;
        match self {
            Self::Exited(code) => format!("exited with code {code}"),
            Self::Signalled(libc::SIGSEGV | libc::SIGBUS) => {
                "crashed with a segmentation fault: an index out of range, or recursion too deep".into()
            }
            Self::Signalled(libc::SIGFPE) => "crashed with an arithmetic error, such as a division by zero".into(),
            Self::Signalled(libc::SIGABRT) => "aborted".into(),
            Self::Signalled(signal) => {
                format!("was ended by {}", signal_hook::low_level::signal_name(signal).unwrap_or("a signal"))
            }
            Self::Exceeded(Limit::CpuTime) => format!("used more than {time} s of CPU time"),
            Self::Exceeded(Limit::WallTime) => format!(
                "was still sleeping or waiting after {} s (the limit is {time} s of CPU time)",
                limits.wall_time()
            ),
            Self::Exceeded(Limit::Memory) => format!("needed more than {memory} MiB of memory"),
            Self::Exceeded(Limit::Output) => format!("printed more than {output} MiB"),
            Self::Exceeded(Limit::Printing) => {
                format!("was still printing when its {time} s ran out (the output limit is {output} MiB)")
            }
            Self::Exceeded(Limit::Processes) => format!("started more than {MAX_PROCESSES} processes"),
            Self::Exceeded(Limit::Threads) => format!("started more than {MAX_THREADS} threads"),
            Self::Exceeded(Limit::Disk) => format!("wrote more than {MAX_DISK_MIB} MiB or {MAX_FILES} files to disk"),
        }
    }
}
