//! Limits for every language, from those that a site states for a compiled program.

use super::manifest::Keys;

/// What Baekjoon allows a language beyond the stated limits: a factor and a sum for the time, and the
/// same for the memory. Most Python is submitted there as PyPy, so CPython gets three times as long again.
const ALLOWANCES: [(&str, [f64; 2], [u64; 2]); 3] =
    [("java", [2.0, 1.0], [2, 16]), ("python", [9.0, 6.0], [2, 128]), ("javascript", [3.0, 2.0], [2, 64])];

/// Baekjoon waives a tighter limit for the runtimes that need this much to start.
const LEAST_RUNTIME_MEMORY: u64 = 256;

/// Past these, in seconds and MiB, a site's limit stands for none.
const MAX_TIME: f64 = 600.0;
const MAX_MEMORY: u64 = 16384;

pub fn with_allowances(time: f64, memory: u64) -> Keys {
    let (time, memory) = (time.min(MAX_TIME), memory.min(MAX_MEMORY));
    let allowed = ALLOWANCES.map(|(language, [times, seconds], [copies, mib])| {
        let time = ((time * times + seconds).min(MAX_TIME) * 1000.0).round() / 1000.0;
        let memory = (memory * copies + mib).clamp(LEAST_RUNTIME_MEMORY, MAX_MEMORY);
        (language, format!("{{ time = {time:?}, memory = {memory} }}"))
    });
    [("time", format!("{time:?}")), ("memory", memory.to_string())].into_iter().chain(allowed).collect()
}
