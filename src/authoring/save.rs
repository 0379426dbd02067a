//! Saves an input that exposed a wrong program as a new case, so that it tests everyone's files.

use std::path::PathBuf;

use crate::files::{self, Splice, toml_splice};
use crate::model::error::Result;
use crate::model::limits::MAX_CASE_FILE_BYTES;
use crate::model::value::{Input, Value};
use crate::problem::Problem;
use crate::schema::case_toml;

/// The command that found an input. Each has a case file of its own.
#[derive(Clone, Copy)]
pub enum Finder {
    Stress,
    Mutants,
}

/// Adds a case, unless the problem has one with this input. Returns the case's name and its file.
pub fn save(
    problem: &Problem,
    input: &Input,
    expected: &Value,
    finder: Finder,
) -> Result<(String, PathBuf)> {
    let (file, stem, command) = match finder {
        Finder::Stress => ("cases/stress.toml", "stress", "stress"),
        Finder::Mutants => ("cases/mutants.toml", "mutant", "check --mutants"),
    };
    // The cases are read afresh under the lock, since another process may have saved one meanwhile.
    let _lock = files::lock(&problem.folder);
    let cases = problem.cases()?;
    if let Some(case) = cases.iter().find(|case| case.input == *input) {
        return Ok((case.name.clone(), case.file.clone()));
    }
    let is_free = |name: &String| cases.iter().all(|case| case.name != *name);
    let mut names = (1..).map(|number| format!("{stem}-{number}"));
    let name = names.find(is_free).unwrap_or_default();
    let path = problem.folder.join(file);
    let table = case_toml::case(&name, input, Some(expected), problem.signature.as_ref());
    files::edit(&path, MAX_CASE_FILE_BYTES, |file| {
        let splice = if file.text.is_empty() {
            Splice::at(0, format!("# Found by `judge {command}`.\n\n{table}"))
        } else {
            toml_splice::at_end(file, &path, &table)?
        };
        Ok(vec![splice])
    })?;
    Ok((name, path))
}
