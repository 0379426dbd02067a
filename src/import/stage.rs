//! Writes a draft, which is a problem's files in memory, to a temporary folder. There its programs
//! can be tried and its cases generated.

use std::fs;
use std::path::{Path, PathBuf};

use super::draft::Draft;
use super::install::write_with_folders;
use crate::files::{self, folder_of};
use crate::language::{Languages, TESTLIB};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::problem::Problem;
use crate::sandbox::ScratchDir;
use crate::text::private::Redactor;

/// A copy of a draft on disk, which is removed when this is dropped.
pub struct Stage {
    /// The problem's folder, which is `problems/ID` under the root.
    folder: PathBuf,
    root: ScratchDir,
}

impl Stage {
    /// Writes the draft out. `home` is the folder that the problem is to have in the workspace.
    pub fn new(draft: &Draft, home: &Path) -> Result<Self> {
        let root = ScratchDir::new()?;
        let problems = root.path().join("problems");
        let folder = problems.join(home.file_name().unwrap_or_default());
        for (name, contents) in &draft.files {
            write_with_folders(&folder.join(name), contents.as_bytes())?;
        }
        for (name, contents) in &draft.shared {
            write_with_folders(&problems.join(name), contents.as_bytes())?;
        }
        // The workspace's `testlib.h` replaces the draft's, since the problem will be built with
        // it.
        let header = folder_of(home).join(TESTLIB);
        if header.is_file() {
            let copied = fs::copy(&header, problems.join(TESTLIB));
            copied.map_err(|error| Error::reading(&header, error))?;
        }
        Ok(Self { folder, root })
    }

    /// The staged problem. Fails unless its manifest and all of its cases are valid.
    pub fn load(&self, languages: Languages) -> Result<Problem> {
        let invalid = |error| {
            let cause = msg!(import_invalid, cause = self.relative(error).cause);
            Error::input(cause, msg!(import_invalid_fix))
        };
        let problem = Problem::load(&self.folder, &languages.names()).map_err(invalid)?;
        problem.cases().map_err(invalid)?;
        Ok(problem)
    }

    /// The error without the temporary folder's name.
    pub fn relative(&self, error: Error) -> Error {
        error.redacted(&self.redactor())
    }

    /// A redactor that removes the temporary folder's name from a message.
    pub fn redactor(&self) -> Redactor {
        let mut redactor = Redactor::default();
        redactor.hide_folder(&self.folder, Path::new(""));
        redactor.hide_folder(self.root.path(), Path::new(""));
        redactor
    }

    /// Puts files that were made for the staged problem, such as generated cases, into its draft.
    pub fn keep(&self, made: Vec<(PathBuf, Vec<u8>)>, draft: &mut Draft) {
        for (path, contents) in made {
            let name = path.strip_prefix(&self.folder).unwrap_or(&path);
            draft.add(name, files::decode(&contents).unwrap_or_default());
        }
    }
}
