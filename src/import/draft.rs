//! A problem's files in memory, before any is written, and the request from which they are made.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, value};

use super::boundary::Boundary;
use super::manifest::ManifestDraft;
use crate::language::{Languages, Source};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::types::Type;
use crate::problem::MANIFEST;
use crate::text::private::without_credentials;

/// How many of the offered solutions may be tried as the reference, the program whose answers count
/// as right. Each may take a compile.
const MAX_CANDIDATES: usize = 4;

/// What a draft is made from, apart from the source's own files.
pub struct DraftRequest {
    /// The id that the problem is to have.
    pub id: String,
    /// The reference that the user named. It is preferred to any solution in the source.
    pub solution: Option<Source>,
    pub boundary: Boundary,
    pub languages: Languages,
}

/// A problem that is not in the workspace yet.
#[derive(Default)]
pub struct Draft {
    /// The contents of its files, by their paths in the problem's folder.
    pub files: BTreeMap<PathBuf, String>,
    /// The contents of files that all problems share, by their names in `problems`.
    pub shared: BTreeMap<&'static str, String>,
    /// Notes for the user: what the source did not say outright, and what was left out of it.
    pub guesses: Vec<Message>,
    /// Whether an `int` answer may be changed to `long` should the answers to generated cases need
    /// it. That is set where the solutions are scripts, whose integers have no fixed width, and for
    /// a Programmers statement also where the type is a guess.
    pub may_widen_answer: bool,
    /// The solutions found in the source. The first is the reference.
    candidates: Vec<ReferenceCandidate>,
}

struct ReferenceCandidate {
    source: Source,
    /// The entry for `guesses` that says that this solution is the reference.
    note: Message,
}

impl Draft {
    /// Adds a file, or replaces the one at that path.
    pub fn add(&mut self, path: impl Into<PathBuf>, contents: impl Into<String>) {
        self.files.insert(path.into(), contents.into());
    }

    /// Adds the manifest, which is `problem.toml`.
    pub fn add_manifest(&mut self, manifest: ManifestDraft) {
        self.add(MANIFEST, manifest.text());
    }

    /// Adds the statement, without any credentials that its links hold.
    pub fn add_statement(&mut self, markdown: &str) {
        self.add("statement.md", without_credentials(markdown));
    }

    /// Adds a program under the name of its role, such as `checker.py`, and returns that name.
    pub fn add_program(&mut self, role: &str, source: &Source) -> String {
        let name = file_name(role, source);
        self.add(&name, source.text());
        name
    }

    /// Adds a note for the user.
    pub fn guess(&mut self, guess: Message) {
        self.guesses.push(guess);
    }

    /// Keeps the first `MAX_CANDIDATES` solutions as possible references, to be tried in order.
    /// `note` makes the message that names the one which is taken.
    pub fn offer_references(&mut self, found: Vec<Source>, note: fn(&str) -> Message) {
        for source in found.into_iter().take(MAX_CANDIDATES) {
            let note = note(&source.name);
            self.candidates.push(ReferenceCandidate { source, note });
        }
    }

    /// Adds the solution that the user has `given`, or else the first that was offered, and returns
    /// its file's name for the manifest's `reference`. `None` if there is neither. A given solution
    /// discards the offered ones, and an offered one is named in a note.
    pub fn add_reference(&mut self, given: Option<&Source>) -> Option<toml_edit::Value> {
        if let Some(source) = given {
            self.candidates.clear();
            return Some(self.add_program("reference", source).into());
        }
        let first = self.candidates.first()?;
        let source = first.source.clone();
        self.guess(first.note.clone());
        Some(self.add_program("reference", &source).into())
    }

    /// Puts the next solution that was offered in place of the reference, which failed for the
    /// reason `why`. Returns `false`, and changes nothing, if there is no other.
    pub fn replace_reference(&mut self, why: Message) -> bool {
        if self.candidates.len() < 2 {
            return false;
        }
        let failed = self.candidates.remove(0);
        self.files
            .remove(Path::new(&file_name("reference", &failed.source)));
        self.guesses.retain(|guess| *guess != failed.note);
        self.guess(msg!(catalogue_left_out, name = failed.source.name, why));
        if let Some(name) = self.add_reference(None) {
            self.edit_manifest(|manifest| manifest["reference"] = value(name));
        }
        true
    }

    /// Changes the type of the function's answer.
    pub fn set_answer_type(&mut self, ty: Type) {
        self.edit_manifest(|manifest| manifest["function"]["returns"] = value(ty.to_string()));
    }

    fn edit_manifest(&mut self, change: impl FnOnce(&mut DocumentMut)) {
        if let Some(text) = self.files.get_mut(Path::new(MANIFEST))
            && let Ok(mut manifest) = text.parse()
        {
            change(&mut manifest);
            *text = manifest.to_string();
        }
    }
}

fn file_name(role: &str, source: &Source) -> String {
    format!("{role}.{}", source.language.extensions[0])
}

/// Reads a source file. Fails unless its language is known and its text can be used.
pub fn read_program(path: &Path, languages: Languages) -> Result<Source> {
    let source = Source::read(path, languages)?;
    match &source.text {
        Ok(_) => Ok(source),
        Err(fault) => Err(Error::input(fault, msg!(name_source_file))),
    }
}
