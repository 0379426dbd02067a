//! Problems as browser extensions save them: BaekjoonHub's and LeetHub's `README.md`, and Competitive Companion's JSON.

mod baekjoon;
mod companion;
mod constraints;
mod html;
mod leetcode;
mod markdown;
mod programmers;
mod readme;
mod stdio;

use std::path::Path;

use super::draft::Draft;
use crate::inputs::case_toml;
use crate::language::{Languages, Source};
use crate::model::error::Result;
use crate::model::results::FORMAT;
use crate::model::signature::Signature;
use crate::model::value::{Input, Value};
use crate::workspace::Names;

pub const README: &str = "README.md";

/// What the problem that the file holds goes by, such as the id `baekjoon-1000`. It reads no other file.
pub fn identify(path: &Path) -> Option<Names> {
    let id = companion::identify(path).or_else(|| baekjoon::identify(path)).or_else(|| programmers::identify(path));
    id.map(|id| Names { id, ..Names::default() }).or_else(|| leetcode::identify(path))
}

pub fn draft(path: &Path, solution: Option<Source>, languages: Languages) -> Result<Draft> {
    if companion::has_extension(path) {
        companion::draft(path, solution)
    } else if baekjoon::identify(path).is_some() {
        baekjoon::draft(path, solution, languages)
    } else if leetcode::identify(path).is_some() {
        leetcode::draft(path, solution, languages)
    } else {
        programmers::draft(path, solution, languages)
    }
}

fn examples_file(cases: &[(Input, Value)], signature: Option<&Signature>) -> String {
    let tables = cases.iter().zip(1..).map(|((input, expected), number)| {
        format!("\n{}", case_toml::case(&format!("example-{number}"), input, Some(expected), signature))
    });
    format!("format = {FORMAT}\n{}", tables.collect::<String>())
}
