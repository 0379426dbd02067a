//! A package's programs, each as the one source file that the judge can build.

use std::path::Path;

use super::entries;
use super::metadata::Metadata;
use crate::files::folder_of;
use crate::import::Boundary;
use crate::import::draft::read_program;
use crate::language::{Languages, Source};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::text;

/// Reads the programs of one package.
pub struct Programs<'a> {
    pub metadata: &'a Metadata,
    pub boundary: &'a Boundary,
    pub languages: Languages,
}

impl Programs<'_> {
    /// The accepted submissions, from the likeliest to run here, and quickly. Old packages' scripts are often Python 2.
    pub fn accepted(&self, package: &Path) -> Vec<Source> {
        let paths = entries(&package.join("submissions/accepted"));
        let mut sources: Vec<Source> = paths
            .iter()
            .filter_map(|path| self.single_file(path).ok())
            .collect();
        sources.sort_by_cached_key(|source| {
            let is_python_2 = source
                .text()
                .lines()
                .next()
                .is_some_and(|line| line.contains("python2"));
            (
                source.runtime.toolchain().is_err(),
                is_python_2,
                source.language.is_interpreted,
            )
        });
        sources
    }

    /// The program in a file or a folder, with its own headers and the package's constants written into it.
    pub fn single_file(&self, path: &Path) -> Result<Source> {
        if !path.is_dir() {
            let source = read_program(path, self.languages)?;
            self.boundary.check_includes(path)?;
            let whole = source
                .language
                .self_contained(source.text(), folder_of(path))?;
            return Ok(Source {
                text: Ok(self.metadata.with_constants(&whole)),
                ..source
            });
        }
        let mut parts = entries(path);
        let has_script = parts
            .iter()
            .any(|part| part.is_file() && (part.ends_with("build") || part.ends_with("run")));
        parts.retain(|part| !part.is_symlink() || part.is_file());
        parts.retain(|part| part.is_dir() || self.languages.of_file(part).is_some());
        if parts.iter().any(|part| part.is_file()) {
            parts.retain(|part| part.is_file() || path.ends_with("output_validators"));
        }
        match &parts[..] {
            [only] if !has_script => self.single_file(only),
            _ => Err(Error::input(
                msg!(kattis_not_one_file, path = text::path(path)),
                msg!(kattis_not_one_file_fix),
            )),
        }
    }
}
