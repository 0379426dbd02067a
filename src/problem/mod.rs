//! A problem's folder, read and checked.

pub mod case_files;
pub mod cases;
pub mod checker;
pub mod large_cases;
mod manifest;
pub mod mistakes;
pub mod recipe;
mod strength;
mod validation;
mod warnings;

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};

use crate::files;
use crate::language::{inherits_limits_of, testlib_for};
use crate::messages::{Message, msg};
use crate::model::board::{Board, BoardRules};
use crate::model::limits::{Limits, MAX_CASE_FILE_BYTES};
use crate::model::value::Input;
use crate::schema::Schema;
use crate::schema::signature::Signature;
use crate::site::{Rules, Site};
use checker::CheckerSettings;
use mistakes::Mistake;
use recipe::Recipe;

pub const MANIFEST: &str = "problem.toml";

/// The manifest of the problem in `folder`, if it is a problem's.
pub fn manifest_in(folder: &Path) -> Option<PathBuf> {
    let respelt = || {
        files::entries(folder)
            .into_iter()
            .find(|path| files::meant_name(path) == MANIFEST)
    };
    Some(folder.join(MANIFEST))
        .filter(|path| path.exists())
        .or_else(respelt)
}

#[derive(Debug)]
pub struct Problem {
    pub id: String,
    pub folder: PathBuf,
    pub title: String,
    pub aliases: Vec<String>,
    pub url: Option<String>,
    /// The site that its URL, an alias or its id names.
    pub site: Option<&'static Site>,
    /// In order of preference.
    pub references: Vec<PathBuf>,
    pub validator: Option<PathBuf>,
    /// Constraints that an import could not read. No input is invented while there are any.
    pub unread: Vec<String>,
    pub limits: Limits,
    pub language_limits: BTreeMap<String, Limits>,
    /// `None` for a stdin/stdout problem.
    pub signature: Option<Signature>,
    /// The `[input]` of a stdin/stdout problem.
    pub input: Option<Schema>,
    pub board: Option<BoardRules>,
    pub checker: CheckerSettings,
    pub mistakes: Vec<Mistake>,
    pub recipes: Vec<Recipe>,
}

impl Problem {
    /// What to fill in before cases can be invented from the constraints.
    pub fn gaps(&self) -> Vec<Message> {
        let mut gaps = self.bounded_schema().err().unwrap_or_default();
        gaps.extend(self.references.is_empty().then(|| msg!(gap_reference)));
        gaps
    }

    /// Whether it has a source of new, legal inputs.
    pub fn can_generate(&self) -> bool {
        self.bounded_schema().is_ok() || self.recipes.iter().any(|recipe| recipe.program.is_some())
    }

    /// `languages` are the names that may have limits of their own.
    pub fn load(folder: &Path, languages: &[&str]) -> crate::model::error::Result<Self> {
        manifest::load(folder, languages)
    }

    /// Changes when any of its files does.
    pub fn digest(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        let entries = walkdir::WalkDir::new(&self.folder)
            .follow_links(true)
            .sort_by_file_name()
            .into_iter()
            .flatten();
        let own = entries
            .filter(|entry| entry.file_type().is_file())
            .map(walkdir::DirEntry::into_path);
        for file in own.chain(testlib_for(&self.folder)) {
            let mut contents = blake3::Hasher::new();
            // A larger file is refused or unused, whatever it holds.
            let is_read = file
                .metadata()
                .is_ok_and(|it| it.len() <= MAX_CASE_FILE_BYTES)
                && File::open(&file)
                    .and_then(|file| contents.update_reader(file).map(drop))
                    .is_ok();
            hasher.update(
                format!(
                    "{:?} {is_read} {}\n",
                    file.strip_prefix(&self.folder),
                    contents.finalize()
                )
                .as_bytes(),
            );
        }
        format!("{} {}", self.id, hasher.finalize())
    }

    /// Waits until no other judge is writing to its folder, and keeps them out while the result lives.
    /// A file system without locks gives `None`.
    pub fn lock(&self) -> Option<File> {
        File::open(&self.folder)
            .ok()
            .filter(|folder| folder.lock().is_ok())
    }

    /// How its site builds, runs and checks a solution.
    pub fn rules(&self) -> &'static Rules {
        self.site.map_or(&Rules::OWN, |site| &site.rules)
    }

    /// Those that the problem gives the language or the one whose runtime it shares, or else the site's allowance.
    pub fn limits_for(&self, language: &str) -> Limits {
        let stated = [Some(language), inherits_limits_of(language)]
            .into_iter()
            .flatten()
            .find_map(|name| self.language_limits.get(name));
        stated
            .copied()
            .unwrap_or_else(|| self.rules().limits_for(language, self.limits))
    }

    pub fn start_board(&self, input: &Input) -> Option<Board> {
        let rules = self.board.as_ref()?;
        Some(
            rules.normalised(Board::from_value(
                self.schema()?
                    .read(input)
                    .ok()?
                    .first()?
                    .argument(&rules.param)?,
            )?),
        )
    }

    /// `None` for a problem whose inputs are only known as text.
    pub fn schema(&self) -> Option<&Schema> {
        self.signature
            .as_ref()
            .map(|signature| &signature.schema)
            .or(self.input.as_ref())
    }

    /// Whether an input that passes its schema and its validator is sure to be legal.
    pub fn knows_what_is_legal(&self) -> bool {
        match self.schema() {
            Some(_) => self.bounded_schema().is_ok(),
            None => self.validator.is_some() && self.unread.is_empty(),
        }
    }

    /// The schema, if its constraints are enough to tell a legal input from an illegal one, which
    /// would give a false verdict. Otherwise, what is left to fill in.
    pub fn bounded_schema(&self) -> Result<&Schema, Vec<Message>> {
        let Some(schema) = self.schema() else {
            return Err(vec![msg!(gap_generator)]);
        };
        let unbounded = schema.params.iter().filter_map(|param| {
            let keys = param.missing_bounds();
            (!keys.is_empty())
                .then(|| msg!(gap_bounds, name = param.name, keys = keys.join("`, `")))
        });
        let unread = self
            .unread
            .iter()
            .map(|constraint| msg!(gap_unread, constraint));
        let gaps: Vec<Message> = unbounded.chain(unread).collect();
        if gaps.is_empty() {
            Ok(schema)
        } else {
            Err(gaps)
        }
    }
}
