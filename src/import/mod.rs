//! Makes a problem from what its author already has.
//!
//! Each kind of source becomes a [`Draft`] in memory, and only `install` touches the workspace.

mod boundary;
mod catalogue;
mod draft;
mod install;
mod kattis;
mod limits;
mod manifest;
mod offer;
mod pairs;
mod skeleton;
mod stage;
mod statements;

use std::path::Path;

use crate::files;
use crate::language::{Languages, Source};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::problem::manifest_in;
use crate::text;

pub use boundary::Boundary;
pub use catalogue::{Authors, Package, is_package};
pub use draft::Draft;
pub use install::{install, share, vacant_folder};
pub use offer::{Offer, offers_in};
pub use stage::Stage;

/// What a path holds.
pub enum Imported {
    Draft(Draft),
    /// Its draft depends on which of its programs work.
    Package(Box<Package>),
}

/// With no path, a skeleton to fill in.
pub fn open(
    from: Option<&Path>,
    id: &str,
    solution: Option<&Path>,
    languages: Languages,
) -> Result<Imported> {
    let solution = solution
        .map(|path| draft::read_program(path, languages))
        .transpose()?;
    match from {
        Some(path) => read(path, &Boundary::around(path), id, solution, languages),
        None => Ok(Imported::Draft(skeleton::draft(id, solution))),
    }
}

/// Reads a problem that was found within `boundary`.
pub fn open_offer(offer: &Offer, boundary: &Boundary, languages: Languages) -> Result<Imported> {
    read(&offer.path, boundary, &offer.names.id, None, languages)
}

fn read(
    path: &Path,
    boundary: &Boundary,
    id: &str,
    solution: Option<Source>,
    languages: Languages,
) -> Result<Imported> {
    let draft = if is_package(path) {
        return Ok(Imported::Package(
            Package::read(path, boundary, id, solution, languages)?.into(),
        ));
    } else if path.is_file() && path.ends_with(kattis::METADATA) {
        kattis::draft(files::folder_of(path), boundary, id, solution, languages)
    } else if !path.is_dir() {
        statements::draft(path, boundary, solution, languages)
    } else if path.join(kattis::METADATA).exists() {
        kattis::draft(path, boundary, id, solution, languages)
    } else if manifest_in(path).is_some() {
        Err(Error::input(
            msg!(already_a_problem, path = text::path(path)),
            msg!(already_a_problem_fix),
        ))
    } else if !pairs::inputs(path)?.is_empty() {
        pairs::draft(path, id, solution)
    } else if path.join(statements::README).exists() {
        statements::draft(
            &path.join(statements::README),
            boundary,
            solution,
            languages,
        )
    } else {
        Err(Error::input(
            msg!(nothing_to_import, path = text::path(path)),
            msg!(nothing_to_import_fix),
        ))
    };
    draft.map(Imported::Draft)
}
