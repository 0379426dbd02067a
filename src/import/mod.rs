//! Makes a problem from what its author already has.
//!
//! Each kind of source becomes a [`Draft`] in memory, and only `install` touches the workspace.

mod draft;
mod install;
mod kattis;
mod manifest;
mod pairs;
mod programmers;
mod skeleton;
mod trial;

use std::path::Path;

use crate::files;
use crate::language::{Languages, Source};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::text;
use crate::problem::cases::Case;
use crate::problem::{Problem, manifest_in};
use crate::workspace::Workspace;
use draft::Draft;

pub use trial::{Trial, try_reference};

pub struct Added {
    pub problem: Problem,
    pub cases: Vec<Case>,
    /// What the source did not say outright.
    pub guesses: Vec<Message>,
}

/// Adds `problems/ID`, whole or not at all.
pub fn add(workspace: &Workspace, id: &str, from: Option<&Path>, solution: Option<&Path>) -> Result<Added> {
    let id = text::composed(id);
    let folder = install::vacant_folder(workspace, &id)?;
    let languages = workspace.languages;
    let solution = solution.map(|path| draft::read_program(path, languages)).transpose()?;
    let draft = match from {
        Some(path) => read(path, &id, solution, languages)?,
        None => skeleton::draft(&id, solution),
    };
    let (problem, cases) = install::install(&draft, &folder, languages)?;
    Ok(Added { problem, cases, guesses: draft.guesses })
}

fn read(path: &Path, id: &str, solution: Option<Source>, languages: Languages) -> Result<Draft> {
    if path.is_file() && path.ends_with(kattis::METADATA) {
        kattis::draft(files::folder_of(path), id, solution, languages)
    } else if !path.is_dir() {
        programmers::draft(path, solution, languages)
    } else if path.join(kattis::METADATA).exists() {
        kattis::draft(path, id, solution, languages)
    } else if manifest_in(path).is_some() {
        Err(Error::input(msg!(already_a_problem, path = text::path(path)), msg!(already_a_problem_fix)))
    } else if !pairs::inputs(path)?.is_empty() {
        pairs::draft(path, id, solution)
    } else if path.join(programmers::README).exists() {
        programmers::draft(&path.join(programmers::README), solution, languages)
    } else {
        Err(Error::input(msg!(nothing_to_import, path = text::path(path)), msg!(nothing_to_import_fix)))
    }
}
