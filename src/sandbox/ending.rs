//! How a program ended, and how to say so.

use serde::{Deserialize, Serialize};
use signal_hook::low_level::signal_name;

use super::{MAX_DISK_MIB, MAX_FILES, MAX_PROCESSES, MAX_THREADS};
use crate::messages::{Message, msg};
use crate::model::limits::Limits;

/// Why a program is no longer running.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// It exited with this code.
    Exited(i32),
    /// This signal ended it, as in a crash.
    Signalled(i32),
    /// It passed a limit, whether the supervisor stopped it or it ended first.
    Exceeded(Limit),
}

/// The limit that a program passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    CpuTime,
    /// It slept or waited for too long.
    WallTime,
    Memory,
    /// It printed too much, counting both streams.
    Output,
    /// Its CPU time ran out while it was printing endlessly, too slowly to reach the output limit.
    Printing,
    Processes,
    Threads,
    /// Its folder held too many bytes or too many files.
    Disk,
}

impl Ending {
    /// Whether the program exited with 0, within all of its limits.
    pub fn is_success(self) -> bool {
        self == Self::Exited(0)
    }

    /// What happened, as the rest of a sentence about the program.
    pub fn describe(self, limits: Limits) -> Message {
        match self {
            Self::Exited(code) => msg!(ended_with_code, code),
            Self::Signalled(libc::SIGSEGV | libc::SIGBUS) => msg!(ended_segfault),
            Self::Signalled(libc::SIGFPE) => msg!(ended_arithmetic),
            Self::Signalled(libc::SIGABRT) => "aborted".into(),
            Self::Signalled(number) => {
                let signal = signal_name(number).map_or(format!("#{number}"), String::from);
                msg!(ended_by_signal, signal)
            }
            Self::Exceeded(limit) => limit.describe(limits),
        }
    }
}

impl Limit {
    fn describe(self, limits: Limits) -> Message {
        let Limits {
            time,
            memory,
            output,
        } = limits;
        match self {
            Self::CpuTime => msg!(ended_cpu_time, time),
            Self::WallTime => msg!(ended_waiting, time, waited = limits.wall_time()),
            Self::Memory => msg!(ended_memory, memory),
            Self::Output => msg!(ended_output, output),
            Self::Printing => msg!(ended_still_printing, time, output),
            Self::Processes => msg!(ended_processes, max_processes = MAX_PROCESSES),
            Self::Threads => msg!(ended_threads, max_threads = MAX_THREADS),
            Self::Disk => msg!(
                ended_disk,
                max_disk_mib = MAX_DISK_MIB,
                max_files = MAX_FILES
            ),
        }
    }
}
