//! A problem's folder in a catalogue such as testcase-ac.
//!
//! The start of a file's name says what it is: `correct*` is a right solution, `generator*` prints
//! a random input, `singlegen*` prints one fixed input, and `rejected*` is a known wrong solution.
//! Files that turn out not to work are left out one by one, and the [`Package`] is drafted again
//! without them.

mod metadata;
mod package;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::boundary::{Boundary, PROBLEMS_FOLDER};
use crate::files;
use crate::problem::manifest_in;
use crate::workspace::Names;
use metadata::{CatalogueMetadata, METADATA};

pub use package::Package;

const VALIDATOR: &str = "validator.cpp";

/// Who added each file to the catalogue's repository, by the file's whole path.
pub type Authors = HashMap<PathBuf, String>;

/// Whether the folder is a catalogue's problem, and not one that has been imported already.
pub fn is_package(folder: &Path) -> bool {
    let names = Vec::from_iter(files::entries(folder).iter().map(|path| files::name(path)));
    let has = |start: &str| names.iter().any(|name| name.starts_with(start));
    let has_tool = has("generator") || has("singlegen") || has(VALIDATOR);
    (has(METADATA) || (has("correct") && has_tool)) && manifest_in(folder).is_none()
}

/// The names of the problem in `folder`. `root` is the folder that was searched.
pub fn identify(folder: &Path, root: &Path, boundary: &Boundary) -> Names {
    let metadata = CatalogueMetadata::read(folder, boundary).unwrap_or_default();
    let id = match metadata.on_baekjoon(folder) {
        Some(problem) => problem.id(),
        None => id_from_path(folder, root),
    };
    Names {
        id,
        title: metadata.title.unwrap_or_default(),
        url: metadata.external_link,
        ..Names::default()
    }
}

/// `testcase/koi/2024/1` under the root gets the id `koi-2024-1`.
pub fn id_from_path(folder: &Path, root: &Path) -> String {
    let inner = folder.strip_prefix(root).unwrap_or(folder);
    let parts = inner.iter().map(|part| part.to_string_lossy());
    let parts: Vec<_> = parts.skip_while(|part| part == PROBLEMS_FOLDER).collect();
    if parts.is_empty() {
        return files::name(&folder.canonicalize().unwrap_or_default());
    }
    parts.join("-")
}
