//! The `metadata.yaml` of a problem in a catalogue, which is a repository such as testcase-ac.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use toml_edit::Table;

use crate::files;
use crate::import::{Boundary, manifest};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::{Limits, MAX_SETTINGS_BYTES};
use crate::site::{BAEKJOON, Site, SiteProblem, links_in};
use crate::text;

/// The file's name.
pub const METADATA: &str = "metadata.yaml";

/// The keys that an import uses. Each may be missing.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct CatalogueMetadata {
    pub title: Option<String>,
    /// The problem's address on its site.
    pub external_link: Option<String>,
    /// The author of each file, by the file's name.
    pub authors: BTreeMap<String, String>,
    time_limit_ms: Option<f64>,
    memory_limit_mb: Option<u64>,
    /// Whether the problem has several right answers.
    pub is_special_judge: bool,
    /// Whether the problem has no input.
    pub output_only: bool,
}

impl CatalogueMetadata {
    /// Reads the file in `folder`. Gives the defaults if it is missing, empty or a link out of
    /// `boundary`.
    pub fn read(folder: &Path, boundary: &Boundary) -> Result<Self> {
        let path = folder.join(METADATA);
        if !boundary.allows_file(&path) {
            return Ok(Self::default());
        }
        let yaml = files::read_text(&path, MAX_SETTINGS_BYTES)?;
        let metadata = serde_saphyr::from_str::<Option<Self>>(&yaml).map_err(|error| {
            let cause = text::excerpt(&error.to_string(), 8);
            let cause = msg!(kattis_invalid, cause, path = text::path(&path));
            Error::input(cause, msg!(mend_yaml))
        })?;
        Ok(metadata.unwrap_or_default())
    }

    /// The sites' problems that the link names.
    pub fn linked(&self) -> impl Iterator<Item = SiteProblem> {
        links_in(self.external_link.as_deref().unwrap_or_default()).into_iter()
    }

    /// The Baekjoon problem that the link names, or else that a `folder` such as `boj/1000` does.
    pub fn on_baekjoon(&self, folder: &Path) -> Option<SiteProblem> {
        if let Some(problem) = self.linked().find(|problem| *problem.site == BAEKJOON) {
            return Some(problem);
        }
        let whole = std::path::absolute(folder).ok()?;
        let site = Site::named(&files::name(whole.parent()?))?;
        let problem = SiteProblem::new(site, &files::name(&whole));
        (*site == BAEKJOON && problem.number().is_some()).then_some(problem)
    }

    /// The `[limits]` table, with the judge's default in place of a limit that is missing or zero.
    /// The table is empty for a `site` that has usual limits of its own.
    pub fn limits(&self, site: Option<&Site>) -> Table {
        let time = match self.time_limit_ms {
            Some(milliseconds @ 1.0..) => milliseconds / 1000.0,
            _ => Limits::DEFAULT.time,
        };
        let memory = self.memory_limit_mb.filter(|mib| *mib > 0);
        manifest::limits_on_site(site, time, memory.unwrap_or(Limits::DEFAULT.memory))
    }
}
