//! Drafts a problem from a Kattis package, in the legacy format or a later one.
//!
//! Importing only a part of a package would give false verdicts. So a package that needs anything
//! the judge lacks, such as scoring or a grader, is refused whole.

mod checker;
mod metadata;
mod programs;
mod statement;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::draft::{Draft, DraftRequest};
use super::manifest::ManifestDraft;
use crate::files;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_CASE_FILE_BYTES;
use crate::problem::case_files::CaseFiles;
use crate::text;
use metadata::KattisMetadata;
use programs::PackagePrograms;

/// The file that makes a folder a package.
pub const METADATA: &str = "problem.yaml";

/// Takes the package's cases, statement, limits and checker. Its accepted submissions are offered
/// as the reference, the program whose answers count as right.
pub fn draft(package: &Path, request: &DraftRequest) -> Result<Draft> {
    log::debug!("The source of `{}` is a Kattis package.", request.id);
    request.boundary.check_links_under(package)?;
    let metadata = KattisMetadata::read(package)?;
    if let Some(kind) = metadata.unsupported_kind() {
        return Err(refusal(package, kind));
    }
    if package.join("include").exists() {
        return Err(refusal(package, msg!(kattis_adds_code)));
    }
    if package.join("graders").exists() {
        return Err(refusal(package, msg!(kattis_own_grader)));
    }
    let mut draft = Draft::default();
    let inputs = add_cases(&mut draft, package)?;

    let statement = statement::read(package)?;
    let title = metadata
        .name()
        .or(statement.title)
        .unwrap_or(request.id.clone());
    let markdown = format!("# {title}\n\n{}\n\n{}", statement.body, metadata.credits());
    draft.add_statement(&(metadata.with_constants(markdown.trim_end()) + "\n"));

    let programs = PackagePrograms {
        metadata: &metadata,
        request,
    };
    draft.offer_references(programs.accepted(package), |name| {
        msg!(kattis_reference, name)
    });
    let reference = draft.add_reference(request.solution.as_ref());
    if reference.is_none() {
        draft.guess(msg!(kattis_no_reference));
    }
    let manifest = ManifestDraft {
        title,
        url: metadata.url(),
        reference,
        limits: metadata.limits(package, &mut draft)?,
        checker: checker::table(package, &inputs, &programs, &mut draft)?,
        ..ManifestDraft::default()
    };
    draft.add_manifest(manifest);
    Ok(draft)
}

/// Copies the cases in `data/sample` and `data/secret`, and returns their inputs' paths. Fails if
/// there are none. The other folders in `data` only test the package's validators.
fn add_cases(draft: &mut Draft, package: &Path) -> Result<Vec<PathBuf>> {
    let data = package.join("data");
    let mut inputs = Vec::new();
    for group in ["sample", "secret"] {
        for pair in CaseFiles::under(&data.join(group))?.pairs {
            let input = pair.input;
            let inner = input.strip_prefix(package).unwrap_or(&input);
            if !inner.iter().all(is_part_of_package) || inner.extension() != Some("in".as_ref()) {
                draft.guess(msg!(kattis_ignored, path = text::path(inner)));
                continue;
            }
            if input.with_extension("files").exists() {
                return Err(refusal(package, msg!(kattis_further_files)));
            }
            for path in [&input, &input.with_extension("ans")] {
                let name = Path::new("cases").join(path.strip_prefix(&data).unwrap_or(path));
                draft.add(name, files::read_text(path, MAX_CASE_FILE_BYTES)?);
            }
            inputs.push(input);
        }
    }
    if inputs.is_empty() {
        let cause = msg!(kattis_no_data, path = text::path(&data));
        return Err(Error::input(cause, msg!(kattis_no_data_fix)));
    }
    Ok(inputs)
}

/// Whether the format counts a file or folder of this name. It ignores `-old` and `1 copy.in`.
fn is_part_of_package(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "_.-".contains(c);
    name.chars().all(is_allowed) && !name.starts_with(['.', '-'])
}

/// What a folder of the package holds, in order and without the names that the format ignores.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths = files::entries(folder);
    paths.retain(|path| path.file_name().is_some_and(is_part_of_package));
    paths
}

/// The error for a package that cannot be judged here.
fn refusal(package: &Path, cause: Message) -> Error {
    let cause = msg!(kattis_unsupported, cause, path = text::path(package));
    Error::input(cause, msg!(kattis_unsupported_fix))
}
