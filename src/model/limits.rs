//! What a case may use, and how large the files that the judge reads may be.

/// The bytes in a mebibyte.
pub const MIB: u64 = 1 << 20;

/// The usual stack of Java and Node, which need room beside it to report that it has overflowed.
pub const MANAGED_STACK_MIB: u64 = 48;

/// The largest source file that the judge reads.
pub const MAX_SOURCE_BYTES: u64 = 2 * MIB;
/// The largest file of cases that the judge reads.
pub const MAX_CASE_FILE_BYTES: u64 = 128 * MIB;
/// The largest `judge.toml`, `problem.toml` or saved statement that the judge reads.
pub const MAX_SETTINGS_BYTES: u64 = MIB;

/// What one run of a program may use.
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
    /// The limits of a problem that states none and belongs to no site.
    pub const DEFAULT: Self = Self {
        time: 2.0,
        memory: 256,
        output: 64,
    };
    /// The limits of a compiler.
    pub const COMPILER: Self = Self {
        time: 30.0,
        memory: 2048,
        output: 16,
    };
    /// The limits of a checker, a validator or a generator.
    pub const TOOL: Self = Self {
        time: 30.0,
        memory: 1024,
        output: 64,
    };

    /// The MiB of stack that a program gets. That is less than its memory limit, so that endless
    /// recursion is a crash with a line and no `MLE`.
    pub fn stack(self) -> u64 {
        (self.memory * 3 / 4).clamp(64, 512)
    }

    /// The seconds that a program may spend asleep.
    pub fn wall_time(self) -> f64 {
        self.time * 2.0 + 1.0
    }
}
