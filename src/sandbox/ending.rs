//! How a program ended, and how to say so.

use serde::{Deserialize, Serialize};

use super::{MAX_DISK_MIB, MAX_FILES, MAX_PROCESSES, MAX_THREADS};
use crate::messages::{Message, msg};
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
    pub fn describe(self, limits: Limits) -> Message {
        let Limits {
            time,
            memory,
            output,
        } = limits;
        match self {
            Self::Exited(code) => msg!(ended_with_code, code),
            Self::Signalled(libc::SIGSEGV | libc::SIGBUS) => {
                msg!(ended_segfault)
            }
            Self::Signalled(libc::SIGFPE) => msg!(ended_arithmetic),
            Self::Signalled(libc::SIGABRT) => "aborted".into(),
            Self::Signalled(signal) => {
                msg!(
                    ended_by_signal,
                    signal = signal_hook::low_level::signal_name(signal)
                        .map_or(format!("#{signal}"), String::from)
                )
            }
            Self::Exceeded(Limit::CpuTime) => msg!(ended_cpu_time, time),
            Self::Exceeded(Limit::WallTime) => {
                msg!(ended_waiting, time, waited = limits.wall_time())
            }
            Self::Exceeded(Limit::Memory) => msg!(ended_memory, memory),
            Self::Exceeded(Limit::Output) => msg!(ended_output, output),
            Self::Exceeded(Limit::Printing) => {
                msg!(ended_still_printing, time, output)
            }
            Self::Exceeded(Limit::Processes) => {
                msg!(ended_processes, max_processes = MAX_PROCESSES)
            }
            Self::Exceeded(Limit::Threads) => msg!(ended_threads, max_threads = MAX_THREADS),
            Self::Exceeded(Limit::Disk) => msg!(
                ended_disk,
                max_disk_mib = MAX_DISK_MIB,
                max_files = MAX_FILES
            ),
        }
    }
}
