//! A problem's files, before any is written.

use std::path::{Path, PathBuf};

use crate::language::{Languages, Source};
use crate::model::error::{Error, Result};

pub const STATEMENT: &str = "statement.md";

#[derive(Default)]
pub struct Draft {
    /// By their paths in the problem's folder.
    pub files: Vec<(PathBuf, String)>,
    pub guesses: Vec<String>,
}

impl Draft {
    pub fn add(&mut self, path: impl Into<PathBuf>, contents: impl Into<String>) {
        self.files.push((path.into(), contents.into()));
    }

    /// Names the program for its role, and returns that name.
    pub fn add_program(&mut self, role: &str, source: &Source) -> String {
        let name = format!("{role}.{}", source.language.extensions()[0]);
        self.add(&name, source.text());
        name
    }

    pub fn guess(&mut self, guess: impl Into<String>) {
        self.guesses.push(guess.into());
    }
}

/// A source file that has something to compile.
pub fn read_program(path: &Path, languages: Languages) -> Result<Source> {
    let source = Source::read(path, languages)?;
    match &source.text {
        Ok(_) => Ok(source),
        Err(fault) => Err(Error::input(fault, "Name a file that holds the program's source code.")),
    }
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// What a folder holds, in order and without hidden entries. A missing folder holds nothing.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<PathBuf> = visible.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
