//! Makes a problem from what its author already has.
//!
//! Each kind of source becomes a [`Draft`] in memory: a saved statement, a Kattis package, a
//! problem's folder in a catalogue (a repository of solutions and generators, such as testcase-ac),
//! a folder of `.in` and `.out` files, or nothing at all, which gives a skeleton. A draft is tried
//! in a temporary [`Stage`]. Only [`install`] and [`share`] write to the workspace.

mod boundary;
mod catalogue;
mod draft;
mod install;
mod kattis;
mod manifest;
mod offer;
mod pairs;
mod skeleton;
mod stage;
mod statements;

use std::path::Path;

use log::debug;

use crate::files;
use crate::language::Languages;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::problem::case_files::CaseFiles;
use crate::problem::manifest_in;
use crate::text;
use draft::DraftRequest;

pub use boundary::Boundary;
pub use catalogue::{Authors, Package, is_package};
pub use draft::Draft;
pub use install::{install, share, vacant_folder};
pub use offer::{Offer, offers_in};
pub use stage::Stage;

/// A problem that has been read from its source.
pub enum Imported {
    Draft(Draft),
    /// A catalogue's problem, whose draft depends on which of its programs work.
    Package(Box<Package>),
}

/// Reads the one problem at `from`. With no path, gives a skeleton to fill in. `solution` is a file
/// that the user named as the reference, the program whose answers count as right.
pub fn open(
    from: Option<&Path>,
    id: &str,
    solution: Option<&Path>,
    languages: Languages,
) -> Result<Imported> {
    let solution = solution.map(|path| draft::read_program(path, languages));
    let solution = solution.transpose()?;
    let Some(path) = from else {
        return Ok(Imported::Draft(skeleton::draft(id, solution.as_ref())));
    };
    let request = DraftRequest {
        id: id.into(),
        solution,
        boundary: Boundary::around(path),
        languages,
    };
    read(path, request)
}

/// Reads a problem that [`offers_in`] found within `boundary`.
pub fn open_offer(offer: &Offer, boundary: &Boundary, languages: Languages) -> Result<Imported> {
    let request = DraftRequest {
        id: offer.names.id.clone(),
        solution: None,
        boundary: boundary.clone(),
        languages,
    };
    read(&offer.path, request)
}

/// Tells the kind of source from the files that are there.
fn read(path: &Path, request: DraftRequest) -> Result<Imported> {
    if is_package(path) {
        debug!("The source of `{}` is a catalogue's problem.", request.id);
        return Ok(Imported::Package(Box::new(Package::read(path, request)?)));
    }
    let readme = path.join("README.md");
    let draft = if path.is_file() && path.ends_with(kattis::METADATA) {
        kattis::draft(files::folder_of(path), &request)?
    } else if !path.is_dir() {
        statements::draft(path, &request)?
    } else if path.join(kattis::METADATA).exists() {
        kattis::draft(path, &request)?
    } else if manifest_in(path).is_some() {
        let cause = msg!(already_a_problem, path = text::path(path));
        return Err(Error::input(cause, msg!(already_a_problem_fix)));
    } else if !CaseFiles::under(path)?.pairs.is_empty() {
        debug!("The source of `{}` is a folder of cases.", request.id);
        pairs::draft(path, &request)?
    } else if readme.exists() {
        statements::draft(&readme, &request)?
    } else {
        let cause = msg!(nothing_to_import, path = text::path(path));
        return Err(Error::input(cause, msg!(nothing_to_import_fix)));
    };
    Ok(Imported::Draft(draft))
}
