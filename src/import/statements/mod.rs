//! Problems as browser extensions save them: BaekjoonHub's and LeetHub's `README.md`, and Competitive Companion's JSON.

mod baekjoon;
mod checker;
mod companion;
mod constraints;
mod html;
mod leetcode;
mod markdown;
mod programmers;
mod readme;
mod stdio;
mod tags;

use std::path::Path;

use super::Boundary;
use super::draft::Draft;
use crate::files;
use crate::language::{Languages, Source};
use crate::model::error::Result;
use crate::model::results::FORMAT;
use crate::model::value::{Input, Value};
use crate::schema::case_toml;
use crate::schema::signature::Signature;
use crate::site::BAEKJOON;
use crate::workspace::Names;

pub const README: &str = "README.md";

/// More parameters than any function has. They are compared in pairs.
const MAX_PARAMS: usize = 32;

/// What the problem that the file holds goes by, such as the id `baekjoon-1000`. It reads no other file.
pub fn identify(path: &Path) -> Option<Names> {
    let id =
        companion::identify(path).or_else(|| readme::identify(path).map(|problem| problem.id()));
    id.map(|id| Names {
        id,
        ..Names::default()
    })
    .or_else(|| leetcode::identify(path))
}

pub fn draft(
    path: &Path,
    boundary: &Boundary,
    solution: Option<Source>,
    languages: Languages,
) -> Result<Draft> {
    if companion::has_extension(path) {
        return companion::draft(path, solution);
    }
    // Solutions and samples are taken from beside the statement.
    boundary.check_links(files::folder_of(path), 1)?;
    if readme::identify(path).is_some_and(|problem| *problem.site == BAEKJOON) {
        baekjoon::draft(path, solution, languages)
    } else if leetcode::identify(path).is_some() {
        leetcode::draft(path, solution, languages)
    } else {
        programmers::draft(path, solution, languages)
    }
}

fn examples_file(cases: &[(Input, Value)], signature: Option<&Signature>) -> String {
    let tables = cases.iter().zip(1..).map(|((input, expected), number)| {
        format!(
            "\n{}",
            case_toml::case(
                &format!("example-{number}"),
                input,
                Some(expected),
                signature
            )
        )
    });
    format!("format = {FORMAT}\n{}", tables.collect::<String>())
}
