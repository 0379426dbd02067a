//! Copies members' solutions into a problem's folder, and names them as its references.

use std::path::Path;

use toml::de::DeValue;
use toml_edit::Value;

use super::MemberSolution;
use crate::files::{self, Splice, TextFile, toml_splice};
use crate::language::{Languages, Source};
use crate::model::error::Result;
use crate::model::limits::{MAX_SETTINGS_BYTES, MAX_SOURCE_BYTES};
use crate::problem::{MANIFEST, Problem, manifest_in};
use crate::sandbox;
use crate::text;

/// Several references check one another, but `judge check` runs each of them on every case.
const MOST_REFERENCES: usize = 3;
/// An owner may be a whole path, and a file's name has a limit.
const MAX_AUTHOR_CHARS: usize = 40;

/// Adopts `sound` solutions until the problem has enough references, and returns their paths.
pub fn adopt(
    problem: &Problem,
    sound: &[&MemberSolution],
    languages: Languages,
) -> Result<Vec<String>> {
    let path = manifest_in(&problem.folder).unwrap_or_else(|| problem.folder.join(MANIFEST));
    let mut adopted = Vec::new();
    let add_references = |manifest: &TextFile| {
        let mut names = Vec::new();
        for solution in choose(problem, sound, languages)? {
            names.push(copy_in(problem, solution)?);
            adopted.push(solution.path.clone());
        }
        if names.is_empty() {
            return Ok(Vec::new());
        }
        Ok(vec![with_references(&path, &manifest.text, &names)?])
    };
    sandbox::uninterrupted(|| files::edit(&path, MAX_SETTINGS_BYTES, add_references))?;
    Ok(adopted)
}

fn choose<'a>(
    problem: &Problem,
    sound: &[&'a MemberSolution],
    languages: Languages,
) -> Result<Vec<&'a MemberSolution>> {
    // The problem is read again, since another process may have adopted meanwhile.
    let references = Problem::load(&problem.folder, &languages.names())?.references;
    let mut chosen = sound.to_vec();
    for path in &references {
        let known = Source::read(path, languages)?.digest();
        chosen.retain(|solution| solution.digest != known);
    }
    // The first reference answers every generated case, so it should be a fast one.
    chosen.sort_by_key(|MemberSolution { runner, .. }| {
        let is_interpreted = runner.program.source.language.is_interpreted;
        (runner.local_files().is_some(), is_interpreted)
    });
    chosen.truncate(MOST_REFERENCES.saturating_sub(references.len()));
    Ok(chosen)
}

/// Writes the solution into the problem's folder, under a name that gives its author the credit.
fn copy_in(problem: &Problem, solution: &MemberSolution) -> Result<String> {
    let author = text::composed(&solution.owner).replace(|c: char| !c.is_alphanumeric(), "-");
    let author: String = author.chars().take(MAX_AUTHOR_CHARS).collect();
    let source = &solution.runner.program.source;
    let extension = source.language.extensions[0];
    let mut name = format!("references/{author}.{extension}");
    for number in 2.. {
        let path = problem.folder.join(&name);
        // A run that was killed may have left this very copy, without naming it in the manifest.
        if files::create(&path, source.text())?
            || files::read_text(&path, MAX_SOURCE_BYTES).is_ok_and(|old| old == source.text())
        {
            break;
        }
        name = format!("references/{author}-{number}.{extension}");
    }
    Ok(name)
}

/// The edit that adds `names` after the manifest's references, which may be none, one or an array.
fn with_references(path: &Path, manifest: &str, names: &[String]) -> Result<Splice> {
    let quoted = names.iter().map(|name| Value::from(name).to_string());
    let list = Vec::from_iter(quoted).join(", ");
    let table = toml_splice::parse(path, manifest)?;
    let Some(old) = table.get("reference") else {
        let entry = format!("reference = [{list}]");
        let below_title = toml_splice::below_key(manifest, &table, "title", &entry);
        return Ok(below_title.unwrap_or_else(|| Splice::at(0, entry + "\n")));
    };
    let DeValue::Array(items) = old.get_ref() else {
        return Ok(Splice {
            range: old.span(),
            text: format!("[{}, {list}]", &manifest[old.span()]),
        });
    };
    Ok(match items.last() {
        Some(last) => Splice::at(last.span().end, format!(", {list}")),
        None => Splice::at(old.span().start + 1, list),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reference_is_added_and_the_rest_of_the_manifest_stays() {
        for (before, after) in [
            (
                "title='t' # ours\n[limits]",
                "title='t' # ours\nreference = [\"b.py\"]\n[limits]",
            ),
            (
                "reference='a.py' # ours",
                "reference=['a.py', \"b.py\"] # ours",
            ),
            (
                "reference = [\n  'a.py', # fast\n]",
                "reference = [\n  'a.py', \"b.py\", # fast\n]",
            ),
            ("reference = []", "reference = [\"b.py\"]"),
        ] {
            let Splice { range, text } =
                with_references(Path::new(MANIFEST), before, &["b.py".into()]).unwrap();
            let mut manifest = before.to_owned();
            manifest.replace_range(range, &text);
            assert_eq!(manifest, after);
        }
    }
}
