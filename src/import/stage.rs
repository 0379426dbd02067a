//! A draft in a temporary folder, where its programs can be tried and its cases generated.

use std::fs;
use std::path::{Path, PathBuf};

use super::draft::Draft;
use crate::files::{self, folder_of};
use crate::language::{Languages, TESTLIB};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::problem::Problem;
use crate::sandbox::ScratchDir;
use crate::text::private::Redactor;

pub struct Stage {
    folder: PathBuf,
    root: ScratchDir,
}

impl Stage {
    /// `home` is the folder that the problem is to have.
    pub fn new(draft: &Draft, home: &Path) -> Result<Self> {
        let root = ScratchDir::new()?;
        let problems = root.path().join("problems");
        let folder = problems.join(home.file_name().unwrap_or_default());
        let shared = draft
            .shared
            .iter()
            .map(|(name, contents)| (problems.join(name), contents));
        for (path, contents) in draft
            .files
            .iter()
            .map(|(name, contents)| (folder.join(name), contents))
            .chain(shared)
        {
            fs::create_dir_all(folder_of(&path)).and_then(|()| fs::write(&path, contents))?;
        }
        // The workspace's own header is the one that the problem will be built with.
        let header = folder_of(home).join(TESTLIB);
        if header.is_file() {
            fs::copy(&header, problems.join(TESTLIB))
                .map_err(|error| Error::reading(&header, error))?;
        }
        Ok(Self { folder, root })
    }

    pub fn load(&self, languages: Languages) -> Result<Problem> {
        let problem = Problem::load(&self.folder, &languages.names());
        problem
            .and_then(|problem| problem.cases().map(|_| problem))
            .map_err(|error| {
                Error::input(
                    msg!(import_invalid, cause = self.relative(error).cause),
                    msg!(import_invalid_fix),
                )
            })
    }

    /// The error without the temporary folder's name.
    pub fn relative(&self, error: Error) -> Error {
        error.redacted(&self.redactor())
    }

    /// What removes the temporary folder's name from a message.
    pub fn redactor(&self) -> Redactor {
        let mut redactor = Redactor::default();
        redactor.hide_folder(&self.folder, Path::new(""));
        redactor.hide_folder(self.root.path(), Path::new(""));
        redactor
    }

    /// Puts files that were made for the staged problem into its draft.
    pub fn keep(&self, made: Vec<(PathBuf, Vec<u8>)>, draft: &mut Draft) {
        for (path, contents) in made {
            let name = path.strip_prefix(&self.folder).unwrap_or(&path);
            draft.add(name, files::decode(&contents).unwrap_or_default());
        }
    }
}
