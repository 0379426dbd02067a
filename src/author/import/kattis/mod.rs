//! A Kattis problem package, in the legacy format or a later one.

mod checker;
mod metadata;
mod programs;
mod statement;

use std::path::{Path, PathBuf};

use super::draft::{Draft, STATEMENT};
use super::manifest::Manifest;
use super::pairs;
use crate::language::{Languages, Source};
use crate::model::error::{Error, Result};
use crate::model::text;
use crate::problem::MANIFEST;
use metadata::Metadata;

pub const METADATA: &str = "problem.yaml";

pub fn draft(package: &Path, id: &str, solution: Option<Source>, languages: Languages) -> Result<Draft> {
    let metadata = Metadata::read(package)?;
    if let Some(kind) = metadata.unsupported_kind() {
        return Err(refusal(package, &format!("it is {kind}")));
    }
    for (folder, cause) in [("include", "it adds code to each submission"), ("graders", "it has its own grader")] {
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
            Some(source) => format!("The reference is the accepted submission {}.", source.name),
            None => "There is no reference: no accepted submission is one file in a language of ours.".into(),
        });
        accepted
    });
    let manifest = Manifest {
        title,
        url: metadata.url(),
        reference: reference.map(|source| draft.add_program("reference", &source)),
        limits: metadata.limits(package, &mut draft)?,
        checker: checker::keys(package, &metadata, &inputs, languages, &mut draft)?,
        ..Manifest::default()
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
        return Err(Error::input(
            format!("{} has no .in file under sample/ or secret/", text::path(&data)),
            "Generate or download the package's test data first.",
        ));
    }
    for input in &inputs {
        if input.with_extension("files").exists() {
            return Err(refusal(package, "its cases come with further files"));
        }
        pairs::copy(draft, &data, input)?;
        pairs::copy(draft, &data, &input.with_extension("ans"))?;
    }
    Ok(inputs)
}

/// Importing a part of such a package would give false verdicts.
fn refusal(package: &Path, cause: &str) -> Error {
    Error::input(
        format!("{} cannot be judged here: {cause}", text::path(package)),
        "Choose a pass-fail problem that reads one input and prints one answer.",
    )
}
