//! A package's programs, each as the one source file that the judge can build.

use std::path::Path;

use crate::files::{entries, folder_of};
use crate::import::draft::read_program;
use crate::language::{Languages, Source, Toolchain};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::text;

/// The accepted submission that is likeliest to run here, and quickly. Old packages' scripts are often Python 2.
pub fn accepted(package: &Path, languages: Languages) -> Option<Source> {
    let paths = entries(&package.join("submissions/accepted"));
    paths.iter().filter_map(|path| single_file(path, languages).ok()).min_by_key(|source| {
        let is_python_2 = source.text().lines().next().is_some_and(|line| line.contains("python2"));
        (Toolchain::of(source.language).is_err(), is_python_2, source.language.is_interpreted())
    })
}

/// The program in a file or a folder, with its own headers written into it.
pub fn single_file(path: &Path, languages: Languages) -> Result<Source> {
    if !path.is_dir() {
        let source = read_program(path, languages)?;
        return Ok(Source { text: Ok(source.language.self_contained(source.text(), folder_of(path))?), ..source });
    }
    let mut parts = entries(path);
    let has_script = parts.iter().any(|part| part.is_file() && (part.ends_with("build") || part.ends_with("run")));
    parts.retain(|part| !part.is_symlink() || part.is_file());
    parts.retain(|part| part.is_dir() || languages.of_file(part).is_some());
    if parts.iter().any(|part| part.is_file()) {
        parts.retain(|part| part.is_file() || path.ends_with("output_validators"));
    }
    match &parts[..] {
        [only] if !has_script => single_file(only, languages),
        _ => Err(Error::input(msg!(kattis_not_one_file, path = text::path(path)), msg!(kattis_not_one_file_fix))),
    }
}
