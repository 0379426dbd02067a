//! Finds the files that may be solutions.

use std::path::{Path, PathBuf};

use regex::regex;
use walkdir::WalkDir;

use super::ignored::Ignored;
use crate::files;
use crate::language::Languages;
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_SOURCE_BYTES;
use crate::problem::manifest_in;
use crate::workspace::looks_like_a_solution;

/// Languages that members often use, and that the judge does not run unless it is told how.
const OTHER_CODE: &str = "swift rb cs scala php dart lua hs sql";

/// Notes, data, settings, headers, pictures and build products, which are no solutions whatever they hold.
const NOT_CODE: &str = "md markdown rst adoc tex html htm css scss csv tsv in out ans log json xml yml yaml toml ini cfg \
    conf properties lock iml gradle cmake sln vcxproj csproj filters user prefs mod sum bat cmd \
    h hpp svg png jpg jpeg gif webp pdf zip jar class o exe pyc";

/// A file that may be a solution.
pub struct SourceFile {
    pub path: PathBuf,
    /// From the workspace's root, where it lies inside.
    pub relative: String,
    pub kind: Kind,
}

/// Why a file is taken for a source.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Its extension is a language's.
    Code,
    /// It is code with no extension, as `1000. A+B` is, or with Notepad's, as `1000.py.txt` is.
    Bare,
    /// It seems to be code, and its extension is unknown, as `.undefined` is. It is too doubtful to make a member.
    Odd,
    /// It is a link, a FIFO, a device or a folder that cannot be read.
    Irregular,
}

/// The files in `start`, which is absolute, that show who the members are.
pub fn sources_under(start: &Path, root: &Path, languages: Languages) -> Result<Vec<SourceFile>> {
    let mut found = all_sources_under(start, root, languages, &mut Ignored::default())?;
    found.retain(|file| file.kind != Kind::Odd);
    Ok(found)
}

/// The files of every kind in `start`, but for those that git ignores. Links are listed, never followed.
pub fn all_sources_under(
    start: &Path,
    root: &Path,
    languages: Languages,
    ignored: &mut Ignored,
) -> Result<Vec<SourceFile>> {
    let mut found = Vec::new();
    if ignored.descend(root, start)? {
        return Ok(found);
    }
    let problems = root.join("problems");
    let mut add = |path: &Path, is_regular: bool| {
        let Some(kind) = kind_of(path, is_regular, languages) else {
            return;
        };
        // The problems' folder may be a link, and holds what their programs share, such as testlib.
        if path == problems || (kind == Kind::Odd && path.starts_with(&problems)) {
            return;
        }
        let relative = path
            .strip_prefix(root)
            .unwrap_or(path)
            .to_string_lossy()
            .into();
        found.push(SourceFile {
            path: path.into(),
            relative,
            kind,
        });
    };
    let mut walk = WalkDir::new(start).follow_root_links(false).into_iter();
    while let Some(entry) = walk.next() {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) if error.depth() == 0 => return Err(Error::reading(start, error)),
            // A folder that cannot be read must not hide silently, nor stop the rest.
            Err(error) => {
                add(error.path().unwrap_or(start), false);
                continue;
            }
        };
        let is_left_out = entry.depth() > 0 && (entry.is_hidden() || ignored.has(entry.path()));
        if !entry.file_type().is_dir() {
            if !is_left_out {
                add(entry.path(), entry.file_type().is_file());
            }
        } else if is_left_out || (entry.depth() > 0 && is_foreign(entry.path(), root)) {
            walk.skip_current_dir();
        } else {
            ignored.enter(entry.path())?;
        }
    }
    Ok(found)
}

/// Whether a folder is a problem's, or holds packages or build products.
fn is_foreign(folder: &Path, root: &Path) -> bool {
    let is_problem =
        folder.parent() == Some(&root.join("problems")) && manifest_in(folder).is_some();
    is_problem
        || folder.ends_with("node_modules")
        || ["CACHEDIR.TAG", "pyvenv.cfg"]
            .iter()
            .any(|sign| folder.join(sign).exists())
}

/// By its extension, whether or not it can be run.
pub fn is_code(path: &Path, languages: Languages) -> bool {
    languages.of_file(path).is_some() || has_extension_among(path, OTHER_CODE)
}

fn has_extension_among(path: &Path, extensions: &str) -> bool {
    path.extension().is_some_and(|own| {
        extensions
            .split_whitespace()
            .any(|other| own.eq_ignore_ascii_case(other))
    })
}

/// `None` for a file that is no source.
fn kind_of(path: &Path, is_regular: bool, languages: Languages) -> Option<Kind> {
    if !is_regular {
        return (is_code(path, languages) || path.is_dir()).then_some(Kind::Irregular);
    }
    if is_code(path, languages) {
        return Some(Kind::Code);
    }
    let name = files::name(path);
    let is_project_file =
        regex!(r"(?i)^(readme|licen[sc]e|notice|copying|\w+file|gradlew|mvnw)$").is_match(&name);
    if is_project_file || has_extension_among(path, NOT_CODE) {
        return None;
    }
    let text = files::decode(&files::read(path, MAX_SOURCE_BYTES).ok()??)?;
    let has_a_call = regex!(r"\w\s*\(.*\)").is_match(&text);
    if !regex!(r"\.[a-zA-Z][a-zA-Z0-9+]*$").is_match(&name)
        || regex!(r"\.\w+\.txt$").is_match(&name)
    {
        return has_a_call.then_some(Kind::Bare);
    }
    // A `.txt` is mostly a note or an input, so it needs both signs. Some languages have no calls.
    let is_odd_code = if has_extension_among(path, "txt") {
        has_a_call && looks_like_a_solution(&name, &text)
    } else {
        has_a_call
            || looks_like_a_solution(
                &format!("{}/{name}", files::name(files::folder_of(path))),
                &text,
            )
    };
    is_odd_code.then_some(Kind::Odd)
}

/// Whether a file is one of the group's own scripts: it is in a folder for them or is a shell's, and nothing in its path
/// or its text is like a solution's.
pub fn is_script(path: &str, text: &str) -> bool {
    let is_placed_as_one =
        regex!(r"(?i)(^|/)(scripts?|tools?|bin|ci|docs?|hooks)/|\.(sh|bash|zsh|ps1)$")
            .is_match(path);
    is_placed_as_one && !looks_like_a_solution(path, text)
}
