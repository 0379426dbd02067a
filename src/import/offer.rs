//! Finds the problems in a folder, without reading them whole.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::{Boundary, catalogue, kattis, statements};
use crate::files;
use crate::workspace::Names;

/// How often links may lead the search into one folder. Links to links would multiply without a bound.
const MAX_VISITS: usize = 8;

/// A problem that could be imported.
pub struct Offer {
    pub names: Names,
    /// Its file or folder, as `judge new --from` takes it.
    pub path: PathBuf,
}

/// Every saved statement and package (Kattis's, or a catalogue's problem) under `root`. No link is
/// followed out of `boundary`. Of several with one id the first is kept, and packages come first,
/// since they have more cases than a statement's samples.
pub fn offers_in(root: &Path, boundary: &Boundary) -> Vec<Offer> {
    let mut packages = Vec::new();
    let mut saved_statements = Vec::new();
    let mut visits: HashMap<PathBuf, usize> = HashMap::new();
    let walk = WalkDir::new(root).follow_links(true);
    let mut walk = walk.sort_by_file_name().into_iter();
    while let Some(entry) = walk.next() {
        let Ok(entry) = entry else { continue };
        let path = entry.path().to_owned();
        let is_link = entry.depth() > 0 && entry.path_is_symlink();
        let is_allowed = !is_link || boundary.holds(&path);
        if !entry.file_type().is_dir() {
            if is_allowed && let Some(names) = statements::identify(&path) {
                saved_statements.push(Offer { names, path });
            }
        } else if !is_allowed || [".git", "node_modules"].contains(&&*files::name(&path)) {
            walk.skip_current_dir();
        } else if let Some(names) = package_names(&path, root, boundary) {
            packages.push(Offer { names, path });
            walk.skip_current_dir();
        } else if is_link {
            let target = path.canonicalize().unwrap_or_default();
            let count = visits.entry(target).or_default();
            *count += 1;
            if *count > MAX_VISITS {
                walk.skip_current_dir();
            }
        }
    }
    let mut offers = packages;
    offers.append(&mut saved_statements);
    let mut ids = HashSet::new();
    offers.retain(|offer| ids.insert(offer.names.id.clone()));
    offers
}

/// The names of the Kattis package or the catalogue's problem in `folder`, if it is either.
fn package_names(folder: &Path, root: &Path, boundary: &Boundary) -> Option<Names> {
    if !folder.join(kattis::METADATA).exists() {
        return catalogue::is_package(folder).then(|| catalogue::identify(folder, root, boundary));
    }
    // A root such as `.` has no name of its own.
    let id = if folder == root {
        files::name(&folder.canonicalize().ok()?)
    } else {
        files::name(folder)
    };
    Some(Names {
        id,
        ..Names::default()
    })
}
