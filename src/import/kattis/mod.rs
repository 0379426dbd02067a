//! A Kattis problem package, in the legacy format or a later one.

mod checker;
mod metadata;
mod programs;
mod statement;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use regex::regex;

use super::Boundary;
use super::draft::Draft;
use super::manifest::ManifestDraft;
use super::pairs;
use crate::files;
use crate::language::{Languages, Source};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::problem::MANIFEST;
use crate::text;
use metadata::Metadata;
use programs::Programs;

pub const METADATA: &str = "problem.yaml";

pub fn draft(
    package: &Path,
    boundary: &Boundary,
    id: &str,
    solution: Option<Source>,
    languages: Languages,
) -> Result<Draft> {
    boundary.check_links(package, usize::MAX)?;
    let metadata = Metadata::read(package)?;
    if let Some(kind) = metadata.unsupported_kind() {
        return Err(refusal(package, kind));
    }
    for (folder, cause) in [
        ("include", msg!(kattis_adds_code)),
        ("graders", msg!(kattis_own_grader)),
    ] {
        if package.join(folder).exists() {
            return Err(refusal(package, cause));
        }
    }
    let mut draft = Draft::default();
    let inputs = copy_cases(&mut draft, package)?;
    let statement = statement::read(package)?;
    let title = metadata
        .name()
        .or(statement.as_ref().and_then(|it| it.title.clone()))
        .unwrap_or(id.into());
    let body = statement
        .map(|statement| statement.body)
        .unwrap_or_default();
    let markdown = format!("# {title}\n\n{body}\n\n{}", metadata.credits())
        .trim_end()
        .to_owned()
        + "\n";
    draft.add_statement(&metadata.with_constants(&markdown));
    let programs = Programs {
        metadata: &metadata,
        boundary,
        languages,
    };
    let note = |name: &str| msg!(kattis_reference, name);
    let reference = draft.add_reference(solution.as_ref(), programs.accepted(package), note);
    if reference.is_none() {
        draft.guess(msg!(kattis_no_reference));
    }
    let manifest = ManifestDraft {
        title,
        url: metadata.url(),
        reference,
        limits: metadata.limits(package, &mut draft)?,
        checker: checker::keys(package, &metadata, &inputs, &programs, &mut draft)?,
        ..ManifestDraft::default()
    };
    draft.add(MANIFEST, manifest.text());
    Ok(draft)
}

/// Returns the inputs' paths. Other folders under `data/` hold invalid cases.
fn copy_cases(draft: &mut Draft, package: &Path) -> Result<Vec<PathBuf>> {
    let data = package.join("data");
    let groups = ["sample", "secret"]
        .map(|group| data.join(group))
        .into_iter()
        .filter(|group| group.exists());
    let mut inputs = Vec::new();
    for input in groups
        .map(|group| pairs::inputs(&group))
        .collect::<Result<Vec<_>>>()?
        .concat()
    {
        let inner = input.strip_prefix(package).unwrap_or(&input);
        if inner.iter().all(is_part_of_package)
            && inner.extension().is_some_and(|kind| kind == "in")
        {
            inputs.push(input);
        } else {
            draft.guess(msg!(kattis_ignored, path = text::path(inner)));
        }
    }
    if inputs.is_empty() {
        return Err(Error::input(
            msg!(kattis_no_data, path = text::path(&data)),
            msg!(kattis_no_data_fix),
        ));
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

/// The format ignores a file or a folder with any other name, such as `-old` or `1 copy.in`.
fn is_part_of_package(name: &OsStr) -> bool {
    name.to_str()
        .is_some_and(|name| regex!("^[a-zA-Z0-9_][a-zA-Z0-9_.-]*$").is_match(name))
}

/// What a folder of the package holds, in order.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths = files::entries(folder);
    paths.retain(|path| path.file_name().is_some_and(is_part_of_package));
    paths
}

/// Importing a part of such a package would give false verdicts.
fn refusal(package: &Path, cause: Message) -> Error {
    Error::input(
        msg!(kattis_unsupported, cause, path = text::path(package)),
        msg!(kattis_unsupported_fix),
    )
}
