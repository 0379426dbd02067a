//! A problem's files, before any is written.

use std::path::{Path, PathBuf};

use crate::language::{Languages, Source};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};

pub const STATEMENT: &str = "statement.md";

#[derive(Default)]
pub struct Draft {
    /// By their paths in the problem's folder.
    pub files: Vec<(PathBuf, String)>,
    /// By their names in `problems`, where all problems share them. One that is there already stays.
    pub shared: Vec<(&'static str, String)>,
    pub guesses: Vec<Message>,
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

    pub fn guess(&mut self, guess: Message) {
        self.guesses.push(guess);
    }
}

/// A source file that has something to compile.
pub fn read_program(path: &Path, languages: Languages) -> Result<Source> {
    let source = Source::read(path, languages)?;
    match &source.text {
        Ok(_) => Ok(source),
        Err(fault) => Err(Error::input(fault, msg!(name_source_file))),
    }
}
