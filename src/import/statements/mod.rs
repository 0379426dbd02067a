//! Drafts problems from what browser extensions save: BaekjoonHub's and LeetHub's `README.md`, and
//! Competitive Companion's JSON.
//!
//! Each site has a module that finds the parts of its pages. They share `html`, which turns a page
//! into blocks, `checker`, which decides from the words which answers are right, and `constraints`,
//! which bounds the input.

mod baekjoon;
mod checker;
mod companion;
mod constraints;
mod examples;
mod html;
mod leetcode;
mod markdown;
mod programmers;
mod readme;
mod tags;
#[cfg(test)]
mod testing;
mod words;

use std::path::Path;

use log::debug;

use super::draft::{Draft, DraftRequest, read_program};
use crate::files::{self, folder_of};
use crate::language::Source;
use crate::model::error::Result;
use crate::model::limits::MAX_SETTINGS_BYTES;
use crate::site::BAEKJOON;
use crate::text;
use crate::workspace::Names;

/// More parameters than any function has. They are compared in pairs, so there must be a limit.
const MAX_PARAMS: usize = 32;

/// The names of the problem that a file holds, such as the id `baekjoon-1000`. `None` if the file
/// is unreadable, or is neither Competitive Companion's JSON that gives an id nor a page from
/// Baekjoon, Programmers or LeetCode. No other file is read.
pub fn identify(path: &Path) -> Option<Names> {
    let id = if companion::has_extension(path) {
        companion::identify(path)?
    } else if files::meant_name(path).ends_with(".md") {
        let page = read_page(path).ok()?;
        match readme::identify(&page) {
            Some(problem) => problem.id(),
            None => return leetcode::identify(&page),
        }
    } else {
        return None;
    };
    Some(Names {
        id,
        ..Names::default()
    })
}

/// Drafts the problem that a file holds. A page that is neither Baekjoon's nor LeetCode's is taken
/// to be from Programmers.
pub fn draft(path: &Path, request: &DraftRequest) -> Result<Draft> {
    let id = &request.id;
    if companion::has_extension(path) {
        debug!("The source of `{id}` is taken to be Competitive Companion's JSON.");
        return companion::draft(path, request);
    }
    // Solutions and samples are taken from beside the statement.
    let folder = folder_of(path);
    request.boundary.check_links_in(folder)?;
    let page = read_page(path)?;
    let draft = if readme::identify(&page).is_some_and(|problem| *problem.site == BAEKJOON) {
        debug!("The source of `{id}` is a Baekjoon statement.");
        baekjoon::draft(&page, folder, request)
    } else if leetcode::identify(&page).is_some() {
        debug!("The source of `{id}` is a LeetCode statement.");
        leetcode::draft(&page, folder, request)
    } else {
        debug!("The source of `{id}` is taken to be a Programmers statement.");
        programmers::draft(&page, folder, request)
    };
    draft.map_err(|error| error.within(text::path(path)))
}

fn read_page(path: &Path) -> Result<String> {
    Ok(text::composed(&files::read_text(path, MAX_SETTINGS_BYTES)?))
}

/// The readable programs in a statement's folder, where the extension saves the user's solutions.
fn solutions_in(folder: &Path, request: &DraftRequest) -> Vec<Source> {
    let read = |path: &Path| read_program(path, request.languages).ok();
    files::entries(folder)
        .iter()
        .filter_map(|path| read(path))
        .collect()
}
