//! A problem's folder, read and checked.

pub mod cases;
pub mod checker;
mod faults;
mod manifest;
pub mod mistakes;
pub mod recipe;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::model::board::{Board, BoardRules};
use crate::model::limits::Limits;
use crate::model::signature::Signature;
use crate::model::value::Input;
use checker::Checker;
use mistakes::Mistake;
use recipe::Recipe;

pub const MANIFEST: &str = "problem.toml";

#[derive(Debug)]
pub struct Problem {
    pub id: String,
    pub folder: PathBuf,
    pub title: String,
    pub aliases: Vec<String>,
    pub url: Option<String>,
    /// In order of preference.
    pub references: Vec<PathBuf>,
    pub validator: Option<PathBuf>,
    /// Constraints that an import could not read. No input is invented while there are any.
    pub unread: Vec<String>,
    pub limits: Limits,
    pub language_limits: BTreeMap<String, Limits>,
    /// `None` for a stdin/stdout problem.
    pub signature: Option<Signature>,
    pub board: Option<BoardRules>,
    pub checker: Checker,
    pub mistakes: Vec<Mistake>,
    pub recipes: Vec<Recipe>,
}

impl Problem {
    /// `languages` are the names that may have limits of their own.
    pub fn load(folder: &Path, languages: &[&str]) -> crate::model::error::Result<Self> {
        manifest::load(folder, languages)
    }

    /// Changes when any of its files does.
    pub fn digest(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        let entries = walkdir::WalkDir::new(&self.folder).follow_links(true).sort_by_file_name().into_iter().flatten();
        for file in entries.filter(|entry| entry.file_type().is_file()) {
            let mut contents = blake3::Hasher::new();
            let read = std::fs::File::open(file.path()).and_then(|file| contents.update_reader(file).map(drop));
            hasher.update(
                format!("{:?} {} {}\n", file.path().strip_prefix(&self.folder), read.is_ok(), contents.finalize())
                    .as_bytes(),
            );
        }
        format!("{} {}", self.id, hasher.finalize())
    }

    pub fn limits_for(&self, language: &str) -> Limits {
        self.language_limits.get(language).copied().unwrap_or(self.limits)
    }

    pub fn start_board(&self, input: &Input) -> Option<Board> {
        let rules = self.board.as_ref()?;
        Some(rules.normalised(Board::from_value(input.argument(&rules.param)?)?))
    }

    /// The signature, if its constraints are whole enough to tell a legal input from an illegal
    /// one, which would give a false verdict. Otherwise, what is left to fill in.
    pub fn bounded_signature(&self) -> Result<&Signature, Vec<String>> {
        let Some(signature) = &self.signature else {
            return Err(vec!["a stdin/stdout problem needs a [[generate]] table with a `program`".into()]);
        };
        let unbounded = signature.params.iter().filter_map(|param| {
            let keys = param.missing_bounds();
            (!keys.is_empty()).then(|| format!("parameter `{}` needs `{}`", param.name, keys.join("`, `")))
        });
        let unread =
            self.unread.iter().map(|constraint| format!("express this, then remove it from `unread`: {constraint}"));
        let gaps: Vec<String> = unbounded.chain(unread).collect();
        if gaps.is_empty() { Ok(signature) } else { Err(gaps) }
    }
}
