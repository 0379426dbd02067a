//! A problem's files, before any is written.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::language::{Languages, Source};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::types::Type;
use crate::problem::MANIFEST;
use crate::text::private::without_credentials;

pub const STATEMENT: &str = "statement.md";

/// How many of a source's solutions are tried as the reference. Each may take a compile.
const MAX_CANDIDATES: usize = 4;

#[derive(Default)]
pub struct Draft {
    /// By their paths in the problem's folder.
    pub files: BTreeMap<PathBuf, String>,
    /// By their names in `problems`, where all problems share them. One that is there already stays.
    pub shared: Vec<(&'static str, String)>,
    pub guesses: Vec<Message>,
    /// Whether no solution says how many bits the answer's integers have.
    pub may_widen_answer: bool,
    /// The solutions found in the source, each with the note that names it. The first is the reference.
    candidates: Vec<(Source, Message)>,
}

impl Draft {
    pub fn add(&mut self, path: impl Into<PathBuf>, contents: impl Into<String>) {
        self.files.insert(path.into(), contents.into());
    }

    /// Adds the statement, without any credentials that its links hold.
    pub fn add_statement(&mut self, markdown: &str) {
        self.add(STATEMENT, without_credentials(markdown));
    }

    /// Names the program for its role, and returns that name.
    pub fn add_program(&mut self, role: &str, source: &Source) -> String {
        let name = file_name(role, source);
        self.add(&name, source.text());
        name
    }

    /// Adds the solution that the user has `given`, or else the first that was `found`, and returns its file's name.
    /// `note` tells the user of one that was found.
    pub fn add_reference(
        &mut self,
        given: Option<&Source>,
        found: Vec<Source>,
        note: fn(&str) -> Message,
    ) -> Option<String> {
        if let Some(source) = given {
            return Some(self.add_program("reference", source));
        }
        for source in found.into_iter().take(MAX_CANDIDATES) {
            let note = note(&source.name);
            self.candidates.push((source, note));
        }
        self.add_first_candidate()
    }

    fn add_first_candidate(&mut self) -> Option<String> {
        let (source, note) = self.candidates.first()?.clone();
        self.guess(note);
        Some(self.add_program("reference", &source))
    }

    /// Puts the next solution that was found in place of the reference, and says whether there was one.
    pub fn replace_reference(&mut self, why: Message) -> bool {
        if self.candidates.len() < 2 {
            return false;
        }
        let (failed, note) = self.candidates.remove(0);
        self.files
            .remove(Path::new(&file_name("reference", &failed)));
        self.guesses.retain(|guess| *guess != note);
        self.guess(msg!(catalogue_left_out, name = failed.name, why));
        let name = self.add_first_candidate().unwrap_or_default();
        self.edit_manifest(|manifest| manifest["reference"] = toml_edit::value(name));
        true
    }

    /// Changes the type of the function's answer.
    pub fn set_answer_type(&mut self, ty: Type) {
        self.edit_manifest(|manifest| {
            manifest["function"]["returns"] = toml_edit::value(ty.to_string())
        });
    }

    fn edit_manifest(&mut self, change: impl FnOnce(&mut toml_edit::DocumentMut)) {
        if let Some(text) = self.files.get_mut(Path::new(MANIFEST))
            && let Ok(mut manifest) = text.parse()
        {
            change(&mut manifest);
            *text = manifest.to_string();
        }
    }

    pub fn guess(&mut self, guess: Message) {
        self.guesses.push(guess);
    }
}

fn file_name(role: &str, source: &Source) -> String {
    format!("{role}.{}", source.language.extensions[0])
}

/// A source file that has something to compile.
pub fn read_program(path: &Path, languages: Languages) -> Result<Source> {
    let source = Source::read(path, languages)?;
    match &source.text {
        Ok(_) => Ok(source),
        Err(fault) => Err(Error::input(fault, msg!(name_source_file))),
    }
}
