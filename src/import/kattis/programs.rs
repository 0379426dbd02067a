//! A Kattis package's programs, each as the one source file that the judge can build.

use std::path::Path;

use super::entries;
use super::metadata::KattisMetadata;
use crate::files::folder_of;
use crate::import::draft::{DraftRequest, read_program};
use crate::language::Source;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::text;

/// Reads the programs of one package.
pub struct PackagePrograms<'a> {
    pub metadata: &'a KattisMetadata,
    pub request: &'a DraftRequest,
}

impl PackagePrograms<'_> {
    /// The accepted submissions, without any that cannot be read as one file. Those that are
    /// likeliest to run here, and quickly, come first.
    pub fn accepted(&self, package: &Path) -> Vec<Source> {
        let paths = entries(&package.join("submissions/accepted"));
        let mut sources: Vec<Source> = paths
            .iter()
            .flat_map(|path| self.single_file(path))
            .collect();
        sources.sort_by_cached_key(|source| {
            let lacks_toolchain = source.runtime.toolchain().is_err();
            let first_line = source.text().lines().next().unwrap_or_default();
            let is_python_2 = first_line.contains("python2");
            (lacks_toolchain, is_python_2, source.language.is_interpreted)
        });
        sources
    }

    /// The program in a file or a folder, with its headers and the package's constants written into
    /// it. Fails for a folder that has a `build` or `run` script, or does not have exactly one
    /// program.
    pub fn single_file(&self, path: &Path) -> Result<Source> {
        let languages = self.request.languages;
        if !path.is_dir() {
            let mut source = read_program(path, languages)?;
            let check = |header: &Path| self.request.boundary.check_header(path, header);
            let language = source.language;
            let whole = language.self_contained(source.text(), folder_of(path), &check)?;
            source.text = Ok(self.metadata.with_constants(&whole));
            return Ok(source);
        }
        let has_script = path.join("build").is_file() || path.join("run").is_file();
        let mut parts = entries(path);
        // A link to a folder could lead in a circle.
        parts.retain(|part| !part.is_symlink() || part.is_file());
        parts.retain(|part| part.is_dir() || languages.of_file(part).is_some());
        // A folder beside a source file is taken to hold its headers, and is no program. In
        // `output_validators`, though, each folder is a program too.
        if parts.iter().any(|part| part.is_file()) && !path.ends_with("output_validators") {
            parts.retain(|part| part.is_file());
        }
        match &parts[..] {
            [only] if !has_script => self.single_file(only),
            _ => {
                let cause = msg!(kattis_not_one_file, path = text::path(path));
                Err(Error::input(cause, msg!(kattis_not_one_file_fix)))
            }
        }
    }
}
