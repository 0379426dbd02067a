//! Finds the files that may be solutions.

use std::path::{Path, PathBuf};

use regex::regex;
use walkdir::WalkDir;

use crate::files;
use crate::language::Languages;
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_SOURCE_BYTES;
use crate::problem::manifest_in;

/// Code that we cannot run is worth a mention; notes and pictures are not.
const OTHER_CODE: [&str; 9] = ["swift", "rb", "cs", "scala", "php", "dart", "lua", "hs", "sql"];

pub struct SourceFile {
    pub path: PathBuf,
    /// From the workspace's root, where it lies inside.
    pub relative: String,
    /// Not a link, a FIFO or a device.
    pub is_regular: bool,
    pub lacks_extension: bool,
}

/// In `start`, which is absolute. Links are listed, never followed.
pub fn sources_under(start: &Path, root: &Path, languages: Languages) -> Result<Vec<SourceFile>> {
    let is_foreign = |path: &Path| {
        let is_problem = path.parent() == Some(&root.join("problems")) && manifest_in(path).is_some();
        is_problem
            || path.ends_with("node_modules")
            || ["CACHEDIR.TAG", "pyvenv.cfg"].iter().any(|sign| path.join(sign).exists())
    };
    let wanted = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !(entry.is_hidden() || (entry.file_type().is_dir() && is_foreign(entry.path())))
    };
    let mut found = Vec::new();
    for entry in WalkDir::new(start).follow_root_links(false).into_iter().filter_entry(wanted) {
        let (path, is_regular) = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => (entry.path().to_owned(), entry.file_type().is_file()),
            Err(error) if error.depth() == 0 => return Err(Error::reading(start, error)),
            // A folder that cannot be read must not hide silently, nor stop the rest.
            Err(error) => (error.path().unwrap_or(start).to_owned(), false),
        };
        let is_code = is_code(&path, languages);
        let lacks_extension = !is_code && is_regular && may_be_bare_code(&path);
        if is_code || lacks_extension || (!is_regular && path.is_dir()) {
            found.push(SourceFile {
                relative: path.strip_prefix(root).unwrap_or(&path).to_string_lossy().into(),
                path,
                is_regular,
                lacks_extension,
            });
        }
    }
    Ok(found)
}

/// By its extension, whether or not it can be run.
pub fn is_code(path: &Path, languages: Languages) -> bool {
    languages.of_file(path).is_some()
        || path.extension().is_some_and(|kind| OTHER_CODE.iter().any(|other| kind == *other))
}

/// Whether a file is code that was saved with no extension, as `1000` or `1000. A+B`, or by Notepad as `1000.py.txt`.
fn may_be_bare_code(path: &Path) -> bool {
    let name = files::name(path);
    let has_extension = regex!(r"\.[a-zA-Z][a-zA-Z0-9]*$").is_match(&name) && !regex!(r"\.\w+\.txt$").is_match(&name);
    let is_project_file = || regex!(r"(?i)^(readme|licen[sc]e|notice|copying|\w+file|gradlew|mvnw)$").is_match(&name);
    let has_a_call = |text: String| regex!(r"\w\s*\(.*\)").is_match(&text);
    let contents = || files::decode(&files::read(path, MAX_SOURCE_BYTES).ok()??);
    !has_extension && !is_project_file() && contents().is_some_and(has_a_call)
}
