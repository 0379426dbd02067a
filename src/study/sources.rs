//! Walks a folder for the files that may be solutions, whoever wrote them.
//!
//! A file with a language's extension is one. So is a file that holds code under a wrong or missing
//! extension, since its author must be told that it was not graded. Hidden and git-ignored files,
//! problems, packages and build products are passed over.

use std::path::{Path, PathBuf};

use regex::regex;
use walkdir::{DirEntry, WalkDir};

use super::ignored::Ignored;
use crate::files;
use crate::language::Languages;
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_SOURCE_BYTES;
use crate::problem::manifest_in;
use crate::workspace::{looks_like_a_solution, without_extension};

/// The extensions of languages that members often use, and that the judge runs only if told how.
const OTHER_CODE: &str = "swift rb cs scala php dart lua hs sql";

/// The extensions of notes, data, settings, headers, pictures and build products.
const NOT_CODE: &str = "md markdown rst adoc tex html htm css scss csv tsv in out ans log json \
    xml yml yaml toml ini cfg conf properties lock iml gradle cmake sln vcxproj csproj filters \
    user prefs mod sum bat cmd h hpp svg png jpg jpeg gif webp pdf zip jar class o exe pyc";

/// A file that may be a solution.
pub struct SourceFile {
    /// The absolute path.
    pub path: PathBuf,
    /// The path from the workspace's root, or the absolute path if the file lies outside the
    /// workspace.
    pub relative: String,
    pub kind: SourceKind,
}

/// Why a file is taken for a source. Only `Code` can be graded.
#[derive(Clone, Copy, PartialEq)]
pub enum SourceKind {
    /// The extension is a language's, even one that the judge is not set up to run.
    Code,
    /// The file holds code and has no extension, as in `1000. A+B`, or Notepad's, as in `1000.py.txt`.
    NoExtension,
    /// The file seems to hold code, under an extension such as `.undefined`.
    UnknownExtension,
    /// The path is a link, a FIFO, a device, or a folder that cannot be read. It is never opened.
    Irregular,
}

/// The sources under the absolute path `start`, without those of unknown extensions, which are too
/// doubtful to show who the members are. `root` is the workspace's.
pub fn sources_under(start: &Path, root: &Path, languages: Languages) -> Result<Vec<SourceFile>> {
    let mut found = all_sources_under(start, root, languages, &mut Ignored::default())?;
    found.retain(|file| file.kind != SourceKind::UnknownExtension);
    Ok(found)
}

/// The sources of every kind under `start`, or none if git ignores `start`. `root` is the
/// workspace's. No link is followed.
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
    let relative = |path: &Path| {
        path.strip_prefix(root)
            .unwrap_or(path)
            .display()
            .to_string()
    };
    let mut walk = WalkDir::new(start).follow_root_links(false).into_iter();
    while let Some(entry) = walk.next() {
        let (path, kind) = match entry {
            Err(error) if error.depth() == 0 => return Err(Error::reading(start, error)),
            // A folder that cannot be read must neither vanish in silence nor stop the rest.
            Err(error) => {
                let path = error.path().unwrap_or(start);
                (path.to_owned(), irregular_kind(path, languages))
            }
            Ok(entry) => {
                let file_type = entry.file_type();
                if let Some(reason) = why_passed_over(&entry, &problems, ignored) {
                    log::debug!("{} is passed over, since {reason}", relative(entry.path()));
                    if file_type.is_dir() {
                        walk.skip_current_dir();
                    }
                    continue;
                }
                if file_type.is_dir() {
                    ignored.enter(entry.path())?;
                    continue;
                }
                let kind = if file_type.is_file() {
                    regular_kind(entry.path(), languages)
                } else {
                    irregular_kind(entry.path(), languages)
                };
                (entry.into_path(), kind)
            }
        };
        let relative = relative(&path);
        match kind {
            // `problems` may be a link, and may hold what the problems share, such as testlib.
            _ if path == problems => {}
            Some(SourceKind::UnknownExtension) if path.starts_with(&problems) => {}
            Some(kind) => found.push(SourceFile {
                path,
                relative,
                kind,
            }),
            None => log::debug!("{relative} is no submission, since it does not seem to be code"),
        }
    }
    Ok(found)
}

/// Why the walk leaves out a file or a whole folder. The path that it starts from is never left out.
fn why_passed_over(entry: &DirEntry, problems: &Path, ignored: &Ignored) -> Option<&'static str> {
    let path = entry.path();
    let holds = |name: &str| path.join(name).exists();
    if entry.depth() == 0 {
        None
    } else if entry.is_hidden() {
        Some("it is hidden")
    } else if ignored.has(path) {
        Some("git ignores it")
    } else if !entry.file_type().is_dir() {
        None
    } else if path.parent() == Some(problems) && manifest_in(path).is_some() {
        Some("it is a problem's folder")
    } else if path.ends_with("node_modules") || holds("CACHEDIR.TAG") || holds("pyvenv.cfg") {
        Some("it holds packages or build products")
    } else {
        None
    }
}

/// Whether the extension is some language's, even one that the judge cannot run.
pub fn is_code(path: &Path, languages: Languages) -> bool {
    languages.of_file(path).is_some() || has_extension_among(path, OTHER_CODE)
}

fn has_extension_among(path: &Path, extensions: &str) -> bool {
    let own = path.extension().unwrap_or_default();
    extensions
        .split_whitespace()
        .any(|other| own.eq_ignore_ascii_case(other))
}

/// A link or a special file matters only if it is named like code, or stands for a folder.
fn irregular_kind(path: &Path, languages: Languages) -> Option<SourceKind> {
    (is_code(path, languages) || path.is_dir()).then_some(SourceKind::Irregular)
}

/// `None` for a file that is no source. Without a language's extension, neither is a file that is
/// unreadable, binary or too large.
fn regular_kind(path: &Path, languages: Languages) -> Option<SourceKind> {
    if is_code(path, languages) {
        return Some(SourceKind::Code);
    }
    let name = files::name(path);
    let project_file = regex!(r"(?i)^(readme|licen[sc]e|notice|copying|\w+file|gradlew|mvnw)$");
    if project_file.is_match(&name) || has_extension_among(path, NOT_CODE) {
        return None;
    }
    let bytes = files::read(path, MAX_SOURCE_BYTES).ok()??;
    let text = files::decode(&bytes)?;
    let has_a_call = regex!(r"\w\s*\(.*\)").is_match(&text);
    if without_extension(&name) == name || regex!(r"\.\w+\.txt$").is_match(&name) {
        return has_a_call.then_some(SourceKind::NoExtension);
    }
    // A `.txt` is mostly a note or an input, so it needs both signs of code. For any other
    // extension one sign is enough, since some languages have no calls in parentheses.
    let seems_code = if has_extension_among(path, "txt") {
        has_a_call && looks_like_a_solution(&name, &text)
    } else {
        let folder = files::name(files::folder_of(path));
        has_a_call || looks_like_a_solution(&format!("{folder}/{name}"), &text)
    };
    seems_code.then_some(SourceKind::UnknownExtension)
}

/// Whether a file is one of the group's own scripts: it is a shell's or lies in a folder for
/// scripts, and nothing in its path or its text is like a solution's.
pub fn is_script(path: &str, text: &str) -> bool {
    let script_path =
        regex!(r"(?i)(^|/)(scripts?|tools?|bin|ci|docs?|hooks)/|\.(sh|bash|zsh|ps1)$");
    script_path.is_match(path) && !looks_like_a_solution(path, text)
}
