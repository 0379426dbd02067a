//! How a file's time or memory grows with the size of its input.

use serde::{Deserialize, Serialize};

/// Runs of a file that met a limit, on smaller inputs like the one that it failed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Growth {
    /// From the smallest input up.
    pub sizes: Vec<Measurement>,
    /// The power of the size by which the time grows, or after an `MLE` the memory. `None` unless the
    /// measurements fit one.
    pub exponent: Option<u32>,
    /// Whether the JVM's optimiser was off, so that the times may be longer than usual.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unoptimised: bool,
}

/// The file and the reference on one input.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Measurement {
    /// The input's greatest count or length, or if it has none, its greatest number.
    pub size: u64,
    pub cpu_ms: f64,
    pub memory_kib: u64,
    /// Whether the file was stopped before its end, so that it needs more than was measured.
    pub is_stopped: bool,
    pub reference_ms: Option<f64>,
    pub reference_kib: Option<u64>,
}
