//! Copies members' solutions in as a problem's references.

use toml_edit::{Array, DocumentMut};

use super::Solution;
use crate::language::{Languages, Source};
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_SETTINGS_BYTES;
use crate::model::text;
use crate::problem::{MANIFEST, Problem, manifest_in};
use crate::{files, sandbox};

const MOST_REFERENCES: usize = 3;

/// Takes of the `sound` solutions until the problem has enough, and returns the paths of those.
pub fn adopt(problem: &Problem, sound: &[&Solution], languages: Languages) -> Result<Vec<String>> {
    let _lock = problem.lock();
    // Again, since another process may have adopted meanwhile.
    let references = Problem::load(&problem.folder, &languages.names())?.references;
    let known =
        references.iter().map(|path| Ok(Source::read(path, languages)?.digest())).collect::<Result<Vec<_>>>()?;
    let mut chosen: Vec<&Solution> = sound.iter().copied().filter(|it| !known.contains(&it.digest)).collect();
    // The first answers every generated case, so it should be a fast one.
    chosen.sort_by_key(|it| (it.runner.local_files().is_some(), it.source().language.is_interpreted()));
    chosen.truncate(MOST_REFERENCES.saturating_sub(references.len()));
    if chosen.is_empty() {
        return Ok(Vec::new());
    }
    let path = manifest_in(&problem.folder).unwrap_or_else(|| problem.folder.join(MANIFEST));
    let original = files::read_whole(&path, MAX_SETTINGS_BYTES)?;
    let manifest = files::decode(&original).unwrap_or_default().parse::<DocumentMut>();
    let mut manifest = manifest.map_err(|error| Error::reading(&path, std::io::Error::other(error)))?;
    let mut names: Array = match manifest.get("reference").and_then(|item| item.as_value()) {
        Some(toml_edit::Value::Array(names)) => names.clone(),
        one => one.and_then(toml_edit::Value::as_str).into_iter().collect(),
    };
    sandbox::uninterrupted(|| {
        for solution in &chosen {
            let name = vacant_name(problem, solution);
            files::replace(&problem.folder.join(&name), solution.source().text().as_bytes())?;
            names.push(name);
        }
        if let Some(old) = manifest.get("reference").and_then(|item| item.as_value()) {
            *names.decor_mut() = old.decor().clone();
        }
        manifest["reference"] = toml_edit::value(names);
        files::replace(&path, &files::encode_like(&manifest.to_string(), &original))
    })?;
    Ok(chosen.iter().map(|solution| solution.path.clone()).collect())
}

/// It names the author, who keeps the credit.
fn vacant_name(problem: &Problem, solution: &Solution) -> String {
    let plain = |c: char| if c.is_alphanumeric() { c } else { '-' };
    let author: String = text::composed(&solution.owner).chars().take(40).map(plain).collect();
    let extension = solution.source().language.extensions()[0];
    let numbered = (2..).map(|number| format!("-{number}"));
    let mut names = [String::new()].into_iter().chain(numbered).map(|n| format!("references/{author}{n}.{extension}"));
    names.find(|name| problem.folder.join(name).symlink_metadata().is_err()).unwrap_or_default()
}
