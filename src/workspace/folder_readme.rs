//! Finds the problem of a folder whose README links to exactly one, as in `문제1/alice/Main.java`.
//!
//! The README may be in the file's own folder, or above folders that only name the member or have
//! words such as `java` and `src`. The workspace's own README is about the whole group, and
//! never counts.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::numbers::Certainty;
use super::path::{PathPart, WordRole};
use super::signs::Signs;
use super::words::{is_long_number, words};
use crate::files;
use crate::site::{SITES, SiteProblem, links_in};

const FILE_NAMES: [&str; 4] = ["README.md", "readme.md", "Readme.md", "README.MD"];

/// One problem's statement is far shorter than this. A longer README is not read.
const MOST_BYTES: u64 = 64 * 1024;

/// What each folder's README says, or `None` if it has no readable one that links to a problem. A
/// README is read once, since many files lie under it.
#[derive(Default)]
pub struct FolderReadmes(Mutex<HashMap<PathBuf, Option<Arc<LinkingReadme>>>>);

/// A README that links to some problem.
struct LinkingReadme {
    /// `None` if it links to several, or has the domain of a second site.
    only_problem: Option<SiteProblem>,
    /// The words of the first line and of each line with a link, where the title would be. Two or
    /// three words in a row are here run together too, since file names drop a title's spaces.
    title_words: HashSet<String>,
}

impl FolderReadmes {
    /// Notes in `signs` the problem of the nearest README above `file` that links to any, if that
    /// README links to only one and the file's own path and links do not speak against it. The
    /// search ends at a folder whose name has more than the member and remarks.
    pub fn add_to(&self, signs: &mut Signs, file: &Path) {
        let folders = signs.parts.len().saturating_sub(1);
        for (depth, folder) in (0..folders).rev().zip(file.ancestors().skip(1)) {
            if let Some(readme) = self.in_folder(folder) {
                return apply(&readme, depth, signs);
            }
            let words = &signs.parts[depth].words;
            let names_no_problem = |role| matches!(role, WordRole::Member | WordRole::Remark);
            if !words.iter().all(|word| names_no_problem(word.role)) {
                return;
            }
        }
    }

    fn in_folder(&self, folder: &Path) -> Option<Arc<LinkingReadme>> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let readme = known.entry(folder.into());
        readme.or_insert_with(|| read(folder).map(Arc::new)).clone()
    }
}

fn read(folder: &Path) -> Option<LinkingReadme> {
    let mut paths = FILE_NAMES.iter().map(|name| folder.join(name));
    // Opening a FIFO would wait for a writer.
    let path = paths.find(|path| path.is_file())?;
    let text = files::decode(&files::read(&path, MOST_BYTES).ok()??)?;
    let links = links_in(&text);
    let first = links.first()?;
    // The links of some sites have no number, so their domains show a second problem.
    let mut other_sites = SITES.iter().filter(|site| **site != first.site);
    let has_others = links.iter().any(|link| link.id() != first.id())
        || other_sites.any(|site| text.contains(site.domain));
    let mut title_words = HashSet::new();
    for (number, line) in text.trim_start().lines().enumerate() {
        if number == 0 || !links_in(line).is_empty() {
            let line = words(line);
            title_words.extend(line.windows(2).map(<[String]>::concat));
            title_words.extend(line.windows(3).map(<[String]>::concat));
            title_words.extend(line);
        }
    }
    Some(LinkingReadme {
        only_problem: (!has_others).then(|| first.clone()),
        title_words,
    })
}

/// Gives the file the README's problem, unless something speaks against that. `depth` is the
/// position of the README's folder among the parts of the file's path.
fn apply(readme: &LinkingReadme, depth: usize, signs: &mut Signs) {
    let path = &signs.path;
    let Some(problem) = &readme.only_problem else {
        return log::debug!("{path} is under a README that links to several problems");
    };
    let mut others = signs
        .numbers
        .iter()
        .filter(|number| number.value != problem.key);
    let has_another_number = others.any(|number| {
        let is_below_readme = number.depth > depth && is_long_number(&number.value);
        is_below_readme || (number.depth >= depth && number.certainty == Certainty::Sure)
    });
    let links_elsewhere = signs
        .links
        .first()
        .is_some_and(|link| link.id() != problem.id());
    if has_another_number || links_elsewhere {
        return log::debug!("{path} names another problem than its folder's README does");
    }
    let folder = &signs.parts[depth];
    let says_more = signs
        .parts
        .last()
        .is_some_and(|name| says_more(name, folder, readme, problem));
    // A member's own folder holds all that they solve, whatever its README mentions.
    let is_members_folder = folder
        .words
        .iter()
        .any(|word| word.role == WordRole::Member);
    if says_more && is_members_folder {
        return log::debug!("{path} is not named for the problem in its member's README");
    }
    signs.says_more_than_readme = says_more;
    signs.set_readme(problem.clone());
}

/// Whether a file's name has digits or a lone letter that the name of the README's `folder` lacks,
/// or a title's word that the README's title lacks too. A name with the problem's own number, such
/// as `1260_2`, never says more.
fn says_more(
    name: &PathPart,
    folder: &PathPart,
    readme: &LinkingReadme,
    problem: &SiteProblem,
) -> bool {
    if name.words.iter().any(|word| word.text == problem.key) {
        return false;
    }
    for word in &name.words {
        let is_in_folder = folder.words.iter().any(|other| other.text == word.text);
        let is_explained = match word.role {
            WordRole::Member => true,
            // A remark such as `풀이` says nothing, but `A.java` and `B.java` may be two problems.
            WordRole::Remark => word.text.len() > 1 || is_in_folder,
            WordRole::Digits => is_in_folder,
            WordRole::Title => is_in_folder || readme.title_words.contains(&word.text),
        };
        if !is_explained {
            return true;
        }
    }
    false
}
