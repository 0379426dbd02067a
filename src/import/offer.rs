//! Finds the problems in a folder, without reading them whole.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::{Boundary, catalogue, kattis, statements};
use crate::files;
use crate::workspace::Names;

/// A problem that could be imported.
pub struct Offer {
    pub names: Names,
    /// As `judge new --from` takes it.
    pub path: PathBuf,
}

/// How often links may lead the search into one folder of problems. Links to links multiply without a bound.
const MAX_VISITS: usize = 8;

/// Of two with one id, a package is kept before a statement, since it has more than samples.
pub fn offers_in(root: &Path, boundary: &Boundary) -> Vec<Offer> {
    let mut packages = Vec::new();
    let mut saved = Vec::new();
    let mut visits: HashMap<PathBuf, usize> = HashMap::new();
    let mut walk = WalkDir::new(root)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter();
    while let Some(entry) = walk.next() {
        let Ok(entry) = entry else { continue };
        let path = entry.path();
        let is_link = entry.depth() > 0 && entry.path_is_symlink();
        let is_allowed = !is_link || boundary.holds(path);
        if !entry.file_type().is_dir() {
            if is_allowed && let Some(names) = statements::identify(path) {
                saved.push(Offer {
                    names,
                    path: path.into(),
                });
            }
            continue;
        }
        if !is_allowed || [".git", "node_modules"].contains(&&*files::name(path)) {
            walk.skip_current_dir();
        } else if let Some(names) = package_names(path, root, boundary) {
            packages.push(Offer {
                names,
                path: path.into(),
            });
            walk.skip_current_dir();
        } else if is_link {
            let count = visits
                .entry(path.canonicalize().unwrap_or_default())
                .or_default();
            *count += 1;
            if *count > MAX_VISITS {
                walk.skip_current_dir();
            }
        }
    }
    let mut ids = HashSet::new();
    packages
        .into_iter()
        .chain(saved)
        .filter(|offer| ids.insert(offer.names.id.clone()))
        .collect()
}

/// What the Kattis package or the catalogue's problem in `folder` goes by.
fn package_names(folder: &Path, root: &Path, boundary: &Boundary) -> Option<Names> {
    if !folder.join(kattis::METADATA).exists() {
        return catalogue::is_package(folder).then(|| catalogue::identify(folder, root, boundary));
    }
    // A root such as `.` has no name of its own.
    let named = if folder == root {
        folder.canonicalize().ok()?
    } else {
        folder.into()
    };
    Some(Names {
        id: files::name(&named),
        ..Names::default()
    })
}
