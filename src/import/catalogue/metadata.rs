//! `metadata.yaml`.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use crate::files;
use crate::import::manifest::Keys;
use crate::import::{Boundary, limits};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::{Limits, MAX_SETTINGS_BYTES};
use crate::site::Site;
use crate::text;

pub const METADATA: &str = "metadata.yaml";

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
    pub fn read(folder: &Path, boundary: &Boundary) -> Result<Self> {
        let path = folder.join(METADATA);
        let yaml = if boundary.allows_file(&path) {
            files::read_text(&path, MAX_SETTINGS_BYTES)?
        } else {
            String::new()
        };
        serde_saphyr::from_str::<Option<Self>>(&yaml)
            .map(Option::unwrap_or_default)
            .map_err(|error| {
                let cause = text::excerpt(&error.to_string(), 8);
                Error::input(
                    msg!(kattis_invalid, cause, path = text::path(&path)),
                    msg!(mend_yaml),
                )
            })
    }

    pub fn limits(&self, site: Option<&Site>) -> Keys {
        limits::keys(
            site,
            self.time_limit_ms
                .filter(|ms| *ms >= 1.0)
                .map_or(Limits::DEFAULT.time, |ms| ms / 1000.0),
            self.memory_limit_mb
                .filter(|mib| *mib > 0)
                .unwrap_or(Limits::DEFAULT.memory),
        )
    }
}
