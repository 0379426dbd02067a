//! What a case may use, and how large the files that the judge reads may be.

pub const MIB: u64 = 1 << 20;

/// The usual stack of Java and Node, which need room beside it to report that it has overflowed.
pub const MANAGED_STACK_MIB: u64 = 48;

pub const MAX_SOURCE_BYTES: u64 = 2 * MIB;
pub const MAX_CASE_FILE_BYTES: u64 = 128 * MIB;
pub const MAX_SETTINGS_BYTES: u64 = MIB;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Limits {
    /// CPU seconds.
    pub time: f64,
    /// MiB of resident memory.
    pub memory: u64,
    /// MiB printed to both streams together.
    pub output: u64,
}

impl Limits {
    pub const DEFAULT: Self = Self {
        time: 2.0,
        memory: 256,
        output: 64,
    };
    pub const COMPILER: Self = Self {
        time: 30.0,
        memory: 2048,
        output: 16,
    };
    /// For checkers, validators and generators.
    pub const TOOL: Self = Self {
        time: 30.0,
        memory: 1024,
        output: 64,
    };

    /// MiB of stack. Less than the memory limit, so that endless recursion is a crash with a line.
    pub fn stack(self) -> u64 {
        (self.memory * 3 / 4).clamp(64, 512)
    }

    /// Seconds that a program may spend asleep.
    pub fn wall_time(self) -> f64 {
        self.time * 2.0 + 1.0
    }
}
