//! Reads and checks a problem's folder. Nothing here runs a program.
//!
//! [`Problem::load`] reads `problem.toml` alone, through `manifest` and `validation`. The rest is
//! read when it is asked for: the files under `cases/` by `cases`, `small_cases`, `large_cases` and
//! `validator_cases`, and the record of the known mistakes by `mistakes`.

pub mod case_files;
pub mod cases;
pub mod checker;
pub mod large_cases;
mod manifest;
pub mod mistakes;
pub mod plan;
pub mod recipe;
pub mod small_cases;
mod strength;
#[cfg(test)]
mod tests;
mod validation;
pub mod validator_cases;
mod warnings;

use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use walkdir::WalkDir;

use crate::files;
use crate::files::document::Document;
use crate::language::{inherits_limits_of, testlib_for};
use crate::messages::{Message, msg};
use crate::model::board::{Board, BoardRules};
use crate::model::error::Result;
use crate::model::limits::{Limits, MAX_CASE_FILE_BYTES};
use crate::model::value::{Input, Value};
use crate::schema::Schema;
use crate::schema::signature::Signature;
use crate::site::{Rules, Site};
use checker::CheckerSettings;
use mistakes::Mistake;
use recipe::{Recipe, Storage};

/// The file that makes a folder a problem.
pub const MANIFEST: &str = "problem.toml";

/// The seconds that a user may give as a time limit: from a millisecond to an hour.
pub const TIME_LIMITS: RangeInclusive<f64> = 0.001..=3600.0;

/// The manifest in `folder`, even if it was saved as `Problem.toml` or `problem.toml.txt`.
pub fn manifest_in(folder: &Path) -> Option<PathBuf> {
    let usual = folder.join(MANIFEST);
    if usual.exists() {
        return Some(usual);
    }
    let mut entries = files::entries(folder).into_iter();
    entries.find(|path| files::meant_name(path) == MANIFEST)
}

/// What a problem's manifest says. The path of each file that it names begins with `folder`.
#[derive(Debug)]
pub struct Problem {
    /// The name of the folder.
    pub id: String,
    pub folder: PathBuf,
    /// Whether the folder came out of the judge's binary.
    pub is_built_in: bool,
    pub title: String,
    /// Other titles, and numbers on sites such as `programmers:17679`.
    pub aliases: Vec<String>,
    pub url: Option<String>,
    /// How hard the problem is, on its site's scale.
    pub level: Option<u8>,
    /// The site that the URL, an alias or the id names.
    pub site: Option<&'static Site>,
    /// Correct solutions, in order of preference.
    pub references: Vec<PathBuf>,
    /// A program that says whether an input is legal.
    pub validator: Option<PathBuf>,
    /// The function of `validator` to call, unless that file is run as a program.
    pub validator_function: Option<String>,
    /// Constraints that an import could not read. No input is invented while there are any.
    pub unread: Vec<String>,
    /// The limits before any language's allowance. [`Self::limits_for`] gives those that apply.
    pub limits: Limits,
    /// By language, the limits that the manifest gives that language alone.
    pub language_limits: BTreeMap<String, Limits>,
    /// The function to write. `None` if solutions read standard input and print.
    pub signature: Option<Signature>,
    /// The shape of standard input, for a problem that has no function.
    pub input: Option<Schema>,
    /// Which parameter is a board, and the stages in which the board changes.
    pub board: Option<BoardRules>,
    pub checker: CheckerSettings,
    /// Known wrong solutions, with their hints.
    pub mistakes: Vec<Mistake>,
    /// How `judge gen` draws cases.
    pub recipes: Vec<Recipe>,
    /// How `judge gen` stores the cases that it draws.
    pub storage: Storage,
}

impl Problem {
    /// The shape of an input. `None` for a problem whose inputs are known only as text.
    pub fn schema(&self) -> Option<&Schema> {
        match &self.signature {
            Some(signature) => Some(&signature.schema),
            None => self.input.as_ref(),
        }
    }

    /// The schema, if its constraints are enough to tell a legal input from an illegal one, which
    /// would give a false verdict. Otherwise, what the author has left to fill in.
    pub fn bounded_schema(&self) -> Result<&Schema, Vec<Message>> {
        let Some(schema) = self.schema() else {
            return Err(vec![msg!(gap_generator)]);
        };
        let mut gaps = Vec::new();
        for param in &schema.params {
            let keys = param.missing_bounds();
            if !keys.is_empty() {
                let keys = keys.join("`, `");
                gaps.push(msg!(gap_bounds, name = param.name, keys));
            }
        }
        for constraint in &self.unread {
            gaps.push(msg!(gap_unread, constraint));
        }
        if !gaps.is_empty() {
            return Err(gaps);
        }
        Ok(schema)
    }

    /// What the author must fill in before cases can be drawn and answered.
    pub fn gaps(&self) -> Vec<Message> {
        let mut gaps = match self.bounded_schema() {
            Err(gaps) if !self.can_generate() => gaps,
            _ => Vec::new(),
        };
        if self.references.is_empty() {
            gaps.push(msg!(gap_reference));
        }
        gaps
    }

    /// One of the TOML files that the judge writes into the problem's folder, which need not have it.
    fn read_or_default<T: DeserializeOwned + Default>(&self, name: &str) -> Result<T> {
        let path = self.folder.join(name);
        if !path.exists() {
            return Ok(T::default());
        }
        Document::read(&path, MAX_CASE_FILE_BYTES)?.parse()
    }

    /// Whether new, legal inputs can be had: from the constraints, a generator or the validator.
    pub fn can_generate(&self) -> bool {
        self.bounded_schema().is_ok()
            || self.recipes.iter().any(|recipe| recipe.program.is_some())
            || self
                .validator_cases()
                .is_ok_and(|cases| !cases.plans.is_empty())
    }

    /// Whether an input that passes the schema and the validator is sure to be legal.
    pub fn knows_what_is_legal(&self) -> bool {
        match self.schema() {
            Some(_) => self.bounded_schema().is_ok(),
            None => self.validator.is_some() && self.unread.is_empty(),
        }
    }

    /// The opposite of [`Input::values`]. `None` unless there is one value for each parameter or,
    /// for a problem without a function, one string.
    pub fn input_of(&self, values: Vec<Value>) -> Option<Input> {
        let Some(Signature { schema, .. }) = &self.signature else {
            let [Value::Str(text)] = <[Value; 1]>::try_from(values).ok()? else {
                return None;
            };
            return Some(Input::Text(text));
        };
        if values.len() != schema.params.len() {
            return None;
        }
        let arguments = schema.params.iter().zip(values);
        Some(schema.input(arguments.map(|(param, value)| param.ty.coerce(value))))
    }

    /// How the problem's site builds, runs and checks a solution.
    pub fn rules(&self) -> &'static Rules {
        self.site.map_or(&Rules::OWN, |site| &site.rules)
    }

    /// The limits that the manifest gives a language, or else gives the language whose runtime it
    /// shares. Failing both, the general limits with the site's allowance for the language.
    pub fn limits_for(&self, language: &str) -> Limits {
        let stated = &self.language_limits;
        let inherited = inherits_limits_of(language).and_then(|other| stated.get(other));
        match stated.get(language).or(inherited) {
            Some(limits) => *limits,
            None => self.rules().limits_for(language, self.limits),
        }
    }

    /// The board that an input starts from. Of an input with several tests, it is the first test's.
    pub fn start_board(&self, input: &Input) -> Option<Board> {
        let rules = self.board.as_ref()?;
        let tests = self.schema()?.read(input).ok()?;
        let board = Board::from_value(tests.first()?.argument(rules.param.as_ref()?)?)?;
        Some(rules.normalised(board))
    }

    /// A key for the cache, which changes when any file in the folder does, or the testlib it uses.
    /// A built-in problem's files are left to the judge's stamp, which the key must have too.
    pub fn digest(&self) -> String {
        if self.is_built_in {
            return self.id.clone();
        }
        let mut paths = Vec::from_iter(testlib_for(&self.folder));
        let walk = WalkDir::new(&self.folder).follow_links(true);
        for entry in walk.sort_by_file_name() {
            match entry {
                Ok(entry) => paths.push(entry.into_path()),
                // A broken link may make the cases invalid.
                Err(error) => paths.extend(error.path().map(Path::to_owned)),
            }
        }
        let mut hasher = blake3::Hasher::new();
        for file in paths {
            let name = file.strip_prefix(&self.folder);
            let contents = hash_of(&file).ok();
            hasher.update(format!("{name:?} {contents:?}\n").as_bytes());
        }
        format!("{} {}", self.id, hasher.finalize())
    }
}

/// What is no regular file, or too large for a case, is not read: it is refused or unused whatever it holds.
fn hash_of(file: &Path) -> io::Result<blake3::Hash> {
    if !file.is_file() || file.metadata()?.len() > MAX_CASE_FILE_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let mut hasher = blake3::Hasher::new();
    Ok(hasher.update_reader(File::open(file)?)?.finalize())
}
