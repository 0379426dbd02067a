//! The headers that a C or C++ file takes from its own folder with `#include`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::files;
use crate::model::error::Result;
use crate::model::limits::MAX_SOURCE_BYTES;

/// The header with which most generators, validators and checkers in C++ are written.
pub const TESTLIB: &str = "testlib.h";

/// The nearest `testlib.h`, from beside the file at `path` up to the nearest folder named
/// `problems`. Outside such a folder, only a copy beside the file counts. `path` may also be a
/// folder, which is then searched first.
pub fn testlib_for(path: &Path) -> Option<PathBuf> {
    let levels_up = path
        .ancestors()
        .position(|folder| folder.ends_with("problems"))
        .unwrap_or(1);
    path.ancestors()
        .take(levels_up + 1)
        .map(|folder| folder.join(TESTLIB))
        .find(|header| header.is_file())
}

/// What follows the `#` of a line for the preprocessor, such as `ifdef LOCAL`.
pub fn directive(line: &str) -> Option<&str> {
    Some(line.trim_start().strip_prefix('#')?.trim_start())
}

/// The header that a line includes between these two marks, which are quotes or angle brackets.
fn included(line: &str, open: char, close: char) -> Option<&str> {
    let operand = directive(line)?.strip_prefix("include")?.trim_start();
    let (name, _) = operand.strip_prefix(open)?.split_once(close)?;
    Some(name)
}

/// Whether a line includes `testlib.h`, in quotes or in angle brackets.
pub fn includes_testlib(line: &str) -> bool {
    included(line, '"', '"').or(included(line, '<', '>')) == Some(TESTLIB)
}

/// Refuses a header that must not be read, given its canonical path.
pub type HeaderCheck<'a> = &'a dyn Fn(&Path) -> Result<()>;

/// `code` with each `#include "NAME"` replaced by the header, where `folder` has that header. Every
/// `#pragma once` is dropped. A header that is already `seen` is left out, as its include guard would
/// have it.
pub fn inline_headers(
    code: &str,
    folder: &Path,
    check: HeaderCheck,
    seen: &mut HashSet<PathBuf>,
) -> Result<String> {
    let mut whole = String::new();
    for line in code.lines().filter(|line| line.trim() != "#pragma once") {
        // A quoted name that is no file in the folder is a system header.
        let name = included(line, '"', '"').filter(|name| !name.is_empty());
        let Some(header) = name.and_then(|name| folder.join(name).canonicalize().ok()) else {
            whole.extend([line, "\n"]);
            continue;
        };
        if seen.insert(header.clone()) {
            check(&header)?;
            let text = files::read_text(&header, MAX_SOURCE_BYTES)?;
            whole += &inline_headers(&text, files::folder_of(&header), check, seen)?;
        }
    }
    Ok(whole)
}
