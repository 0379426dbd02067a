//! Remembers the problems that `judge import` could not add to a workspace, so that no report
//! advises the same import again. The record is in the cache, and losing it only brings the advice
//! back.

use std::collections::BTreeSet;
use std::path::Path;

use super::absent::{how_to_add, id_on_a_site};
use super::words::folded;
use crate::cache::Key;
use crate::messages::{Message, msg};
use crate::site::{BAEKJOON, LEETCODE, PROGRAMMERS, Site};

/// The sites for which there is a catalogue, or a saved statement that `judge import` can read.
static IMPORTED_SITES: [&Site; 3] = [&BAEKJOON, &PROGRAMMERS, &LEETCODE];

/// The problems for which the last import that looked for them failed.
pub struct FailedImports {
    key: Key,
    problems: BTreeSet<String>,
}

impl FailedImports {
    /// The record of the workspace at the absolute path `root`.
    pub fn of(root: &Path) -> Self {
        let key = Key::of("failed imports", &root.to_string_lossy());
        let problems = key.load().unwrap_or_default();
        Self { key, problems }
    }

    /// Notes how the import of the problem with this id, number or title went. Later commands see
    /// this only after [`Self::save`].
    pub fn record(&mut self, name: &str, has_failed: bool) {
        if has_failed {
            self.problems.insert(normal_form(name));
        } else {
            self.problems.remove(&normal_form(name));
        }
    }

    /// Keeps the record for later commands.
    pub fn save(&self) {
        self.key.store(&self.problems);
    }

    /// The advice on adding the problem `name`: to import it, or to write it if an import is ruled
    /// out.
    pub fn advice_on(&self, name: &str) -> Message {
        if self.rules_out(name) {
            return msg!(write_it);
        }
        how_to_add(name)
    }

    /// Whether importing this problem has failed, or `name` is like `swea:1234` and no source has
    /// any problem of that site.
    pub fn rules_out(&self, name: &str) -> bool {
        let site = name.split_once(':').and_then(|(site, _)| Site::named(site));
        site.is_some_and(|site| !IMPORTED_SITES.contains(&site))
            || (!self.problems.is_empty() && self.problems.contains(&normal_form(name)))
    }
}

/// `1000`, `baekjoon:1000` and `baekjoon-1000` have one form, and so have `Two Sum` and `twosum`.
fn normal_form(name: &str) -> String {
    id_on_a_site(name).unwrap_or_else(|| folded(name))
}
