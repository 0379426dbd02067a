//! Finds the problems in a folder, without reading them whole.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::{catalogue, kattis, statements};
use crate::files;
use crate::workspace::Names;

/// A problem that could be imported.
pub struct Offer {
    pub names: Names,
    /// As `judge new --from` takes it.
    pub path: PathBuf,
}

/// Of two with one id, a package is kept before a statement, since it has more than samples.
pub fn offers_in(root: &Path) -> Vec<Offer> {
    let (mut packages, mut saved) = (Vec::new(), Vec::new());
    let mut walk = WalkDir::new(root).sort_by_file_name().into_iter();
    while let Some(entry) = walk.next() {
        let Ok(entry) = entry else { continue };
        let offer = |id, title: Option<String>, url| Offer {
            names: Names { id, title: title.unwrap_or_default(), url, ..Names::default() },
            path: entry.path().into(),
        };
        if entry.file_type().is_file() {
            saved.extend(statements::identify(entry.path()).map(|names| Offer { names, path: entry.path().into() }));
        } else if entry.file_type().is_dir() {
            if entry.path().join(kattis::METADATA).exists() {
                packages.push(offer(files::name(&entry.path().canonicalize().unwrap_or_default()), None, None));
            } else if catalogue::is_package(entry.path()) {
                let (id, title, url) = catalogue::identify(entry.path(), root);
                packages.push(offer(id, title, url));
            } else if ![".git", "node_modules"].contains(&&*files::name(entry.path())) {
                continue;
            }
            walk.skip_current_dir();
        }
    }
    let mut ids = HashSet::new();
    packages.into_iter().chain(saved).filter(|offer| ids.insert(offer.names.id.clone())).collect()
}
