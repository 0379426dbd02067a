//! A package's programs, each as the one source file that the judge can build.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

use crate::author::import::draft::{entries, folder_of, read_program};
use crate::language::{Languages, Source, Toolchain};
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_SOURCE_BYTES;
use crate::model::{file, text};

/// Old packages' scripts are often Python 2, and a compiled reference is faster too.
const COMPILED: [&str; 4] = ["cpp", "c", "rust", "java"];

const HEADERS: [&str; 4] = ["h", "hh", "hpp", "hxx"];

static INCLUDE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"^\s*#\s*include\s*"([^"]+)""#).expect("a constant pattern"));

/// The accepted submission that is likeliest to run here.
pub fn accepted(package: &Path, languages: Languages) -> Option<Source> {
    let paths = entries(&package.join("submissions/accepted"));
    paths.iter().filter_map(|path| single_file(path, languages).ok()).min_by_key(|source| {
        let rank = COMPILED.iter().position(|name| *name == source.language.name());
        let is_python_2 = source.text().lines().next().is_some_and(|line| line.contains("python2"));
        (Toolchain::of(source.language).is_err(), is_python_2, rank.unwrap_or(COMPILED.len()))
    })
}

/// The program in a file or a folder, with its own headers written into it.
pub fn single_file(path: &Path, languages: Languages) -> Result<Source> {
    if !path.is_dir() {
        let mut source = read_program(path, languages)?;
        if matches!(source.language.name(), "c" | "cpp") {
            source.text = Ok(with_headers(source.text(), folder_of(path), &mut HashSet::new())?);
        }
        return Ok(source);
    }
    let is_header = |path: &Path| HEADERS.iter().any(|kind| path.extension().is_some_and(|own| own == *kind));
    let mut parts = entries(path);
    let has_script = parts.iter().any(|part| part.is_file() && (part.ends_with("build") || part.ends_with("run")));
    parts.retain(|part| !part.is_symlink() || part.is_file());
    parts.retain(|part| part.is_dir() || (languages.of_file(part).is_some() && !is_header(part)));
    if parts.iter().any(|part| part.is_file()) {
        parts.retain(|part| part.is_file() || path.ends_with("output_validators"));
    }
    match &parts[..] {
        [only] if !has_script => single_file(only, languages),
        _ => Err(Error::input(
            format!("{} is not one program in one source file of a language that the judge knows", text::path(path)),
            "Make it a single file, with no build or run script. C and C++ headers may stay beside it.",
        )),
    }
}

/// Each header goes in once, as its guard would have it.
fn with_headers(code: &str, folder: &Path, seen: &mut HashSet<PathBuf>) -> Result<String> {
    let mut whole = String::new();
    for line in code.lines().filter(|line| line.trim() != "#pragma once") {
        // A quoted name that is not a file here is a system header.
        let header = INCLUDE.captures(line).and_then(|found| folder.join(&found[1]).canonicalize().ok());
        match header {
            Some(header) if seen.insert(header.clone()) => {
                whole += &with_headers(&file::read_text(&header, MAX_SOURCE_BYTES)?, folder_of(&header), seen)?;
            }
            Some(_) => {}
            None => whole.extend([line, "\n"]),
        }
    }
    Ok(whole)
}
