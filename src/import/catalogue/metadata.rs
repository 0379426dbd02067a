//! `metadata.yaml`.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use crate::files;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::{Limits, MAX_SETTINGS_BYTES};
use crate::model::text;

pub const METADATA: &str = "metadata.yaml";

/// What Baekjoon allows a language beyond the stated limits: a factor and a sum for the time, and the
/// same for the memory. Most Python is submitted there as PyPy, so CPython gets three times as long again.
const ALLOWANCES: [(&str, [f64; 2], [u64; 2]); 3] =
    [("java", [2.0, 1.0], [2, 16]), ("python", [9.0, 6.0], [2, 128]), ("javascript", [3.0, 2.0], [2, 64])];

/// Baekjoon waives a tighter limit for the runtimes that need this much to start.
const LEAST_RUNTIME_MEMORY: u64 = 256;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Metadata {
    pub title: Option<String>,
    pub external_link: Option<String>,
    /// By file.
    pub authors: BTreeMap<String, String>,
    time_limit_ms: Option<f64>,
    memory_limit_mb: Option<u64>,
    pub is_special_judge: bool,
    pub output_only: bool,
}

impl Metadata {
    /// A problem need not have the file.
    pub fn read(folder: &Path) -> Result<Self> {
        let path = folder.join(METADATA);
        let yaml =
            if super::is_plain_file(&path) { files::read_text(&path, MAX_SETTINGS_BYTES)? } else { String::new() };
        serde_saphyr::from_str::<Option<Self>>(&yaml).map(Option::unwrap_or_default).map_err(|error| {
            let cause = text::excerpt(&error.to_string(), 8);
            Error::input(msg!(kattis_invalid, cause, path = text::path(&path)), msg!(mend_yaml))
        })
    }

    /// The `[limits]` table.
    pub fn limits(&self) -> String {
        let time = self.time_limit_ms.filter(|ms| *ms >= 1.0).map_or(Limits::DEFAULT.time, |ms| ms.min(3e5) / 1000.0);
        let memory = self.memory_limit_mb.filter(|mib| *mib > 0).unwrap_or(Limits::DEFAULT.memory).min(100_000);
        let allowed = ALLOWANCES.map(|(language, [times, seconds], [copies, mib])| {
            let time = ((time * times + seconds) * 1000.0).round() / 1000.0;
            let memory = (memory * copies + mib).max(LEAST_RUNTIME_MEMORY);
            format!("{language} = {{ time = {time:?}, memory = {memory} }}\n")
        });
        format!("[limits]\ntime = {time:?}\nmemory = {memory}\n{}", allowed.concat())
    }
}
