//! A Kattis problem package, in the legacy format or a later one.

mod checker;
mod metadata;
mod programs;
mod statement;

use std::path::{Path, PathBuf};

use super::draft::{Draft, STATEMENT};
use super::manifest::ManifestDraft;
use super::pairs;
use crate::language::{Languages, Source};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::text;
use crate::problem::MANIFEST;
use metadata::Metadata;

pub const METADATA: &str = "problem.yaml";

pub fn draft(package: &Path, id: &str, solution: Option<Source>, languages: Languages) -> Result<Draft> {
    let metadata = Metadata::read(package)?;
    if let Some(kind) = metadata.unsupported_kind() {
        return Err(refusal(package, kind));
    }
    for (folder, cause) in [("include", msg!(kattis_adds_code)), ("graders", msg!(kattis_own_grader))] {
        if package.join(folder).exists() {
            return Err(refusal(package, cause));
        }
    }
    let mut draft = Draft::default();
    let inputs = copy_cases(&mut draft, package)?;
    let statement = statement::read(package)?;
    let title = metadata.name().or(statement.as_ref().and_then(|it| it.title.clone())).unwrap_or(id.into());
    let body = statement.map(|statement| statement.body).unwrap_or_default();
    draft.add(STATEMENT, format!("# {title}\n\n{body}\n\n{}", metadata.credits()).trim_end().to_owned() + "\n");
    let reference = solution.or_else(|| {
        let accepted = programs::accepted(package, languages);
        draft.guess(match &accepted {
            Some(source) => msg!(kattis_reference, name = source.name),
            None => msg!(kattis_no_reference),
        });
        accepted
    });
    let manifest = ManifestDraft {
        title,
        url: metadata.url(),
        reference: reference.map(|source| draft.add_program("reference", &source)),
        limits: metadata.limits(package, &mut draft)?,
        checker: checker::keys(package, &metadata, &inputs, languages, &mut draft)?,
        ..ManifestDraft::default()
    };
    for (_, contents) in draft.files.iter_mut().filter(|(path, _)| !path.starts_with("cases")) {
        *contents = metadata.with_constants(contents);
    }
    draft.add(MANIFEST, manifest.text());
    Ok(draft)
}

/// Returns the inputs' paths. Other folders under `data/` hold invalid cases.
fn copy_cases(draft: &mut Draft, package: &Path) -> Result<Vec<PathBuf>> {
    let data = package.join("data");
    let groups = ["sample", "secret"].map(|group| data.join(group)).into_iter().filter(|group| group.exists());
    let inputs = groups.map(|group| pairs::inputs(&group)).collect::<Result<Vec<_>>>()?.concat();
    if inputs.is_empty() {
        return Err(Error::input(msg!(kattis_no_data, path = text::path(&data)), msg!(kattis_no_data_fix)));
    }
    for input in &inputs {
        if input.with_extension("files").exists() {
            return Err(refusal(package, msg!(kattis_further_files)));
        }
        pairs::copy(draft, &data, input)?;
        pairs::copy(draft, &data, &input.with_extension("ans"))?;
    }
    Ok(inputs)
}

/// Importing a part of such a package would give false verdicts.
fn refusal(package: &Path, cause: Message) -> Error {
    Error::input(msg!(kattis_unsupported, cause, path = text::path(package)), msg!(kattis_unsupported_fix))
}
