//! `judge gen`: brings a problem's generated cases and answers up to date.

use std::path::Path;

use super::Observer;
use super::events::Progress;
use crate::authoring::{self, Refresh};
use crate::execute::RunSettings;
use crate::grading::Grader;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_CASE_FILE_BYTES;
use crate::problem::Problem;
use crate::problem::cases::GENERATED;
use crate::problem::large_cases::LARGE;
use crate::problem::mistakes::ANSWERS;
use crate::text;
use crate::workspace::Workspace;
use crate::{files, sandbox};

/// With `only_checks`, the changes are returned and not written.
pub fn generate(
    workspace: &Workspace,
    problem: &Problem,
    only_checks: bool,
    jobs: usize,
    observer: Observer,
) -> Result<Refresh> {
    let id = &problem.id;
    if !only_checks {
        workspace.require_local(problem)?;
    }
    let _lock = problem.lock();
    let digest = problem.digest();
    // Again, so that all that is read is covered by the digest.
    let problem = &Problem::load(&problem.folder, &workspace.languages.names())?;
    let progress = Progress::start(observer, msg!(generating, id), None);
    let settings = RunSettings {
        tick: &|| progress.advance(),
        ..RunSettings::quiet(jobs)
    };
    let refresh = authoring::refresh(
        &Grader::new(problem, workspace.languages),
        only_checks,
        settings,
    )?;
    if only_checks || refresh.changes.is_empty() {
        return Ok(refresh);
    }
    if problem.digest() != digest {
        return Err(Error::input(
            msg!(edited_during_gen, id),
            msg!(edited_during_gen_fix),
        ));
    }
    for (path, _) in &refresh.changes {
        require_generated(problem, path)?;
    }
    sandbox::uninterrupted(|| {
        refresh
            .changes
            .iter()
            .try_for_each(|(path, contents)| files::replace(path, contents))
    })?;
    Ok(refresh)
}

/// A person may have given their own cases one of the names that `judge gen` replaces whole.
fn require_generated(problem: &Problem, path: &Path) -> Result<()> {
    let is_replaced_whole = [GENERATED, LARGE, ANSWERS]
        .iter()
        .any(|name| path == problem.folder.join(name));
    if !is_replaced_whole || !path.exists() {
        return Ok(());
    }
    let old = files::read_text(path, MAX_CASE_FILE_BYTES)?;
    // The heading need not be first: a merge conflict's marker may stand above it.
    if old.trim().is_empty() || old.contains("# Written by `judge gen`") {
        return Ok(());
    }
    Err(Error::input(
        msg!(not_generated, path = text::path(path)),
        msg!(not_generated_fix),
    ))
}
