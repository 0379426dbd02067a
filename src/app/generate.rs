//! `judge gen`: brings a problem's generated cases and answers up to date.

use std::path::Path;

use super::Observer;
use super::events::Progress;
use crate::authoring::{self, Refresh};
use crate::grading::Grader;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_CASE_FILE_BYTES;
use crate::problem::Problem;
use crate::problem::cases::{FROM_VALIDATOR, GENERATED, SMALL};
use crate::problem::large_cases::LARGE;
use crate::problem::mistakes::ANSWERS;
use crate::workspace::Workspace;
use crate::{files, sandbox, text};

/// Writes the files that are out of date. With `only_checks`, they are returned and not written.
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
    let _lock = files::lock(&problem.folder);
    let digest = problem.digest();
    // The problem is loaded again, so that the digest covers all that is read.
    let problem = &Problem::load(&problem.folder, &workspace.languages.names())?;
    let progress = Progress::start(observer, msg!(generating, id), None);
    let grader = Grader::new(problem, workspace.languages);
    let refresh = authoring::refresh(&grader, only_checks, progress.settings(jobs))?;
    if only_checks || refresh.changes.is_empty() {
        return Ok(refresh);
    }

    if problem.digest() != digest {
        let cause = msg!(edited_during_gen, id);
        return Err(Error::input(cause, msg!(edited_during_gen_fix)));
    }
    for (path, _) in &refresh.changes {
        require_generated(problem, path)?;
    }
    let mut changes = refresh.changes.iter();
    sandbox::uninterrupted(|| changes.try_for_each(|(path, bytes)| files::replace(path, bytes)))?;
    Ok(refresh)
}

/// A person may have given their own cases one of the names that `judge gen` replaces whole.
fn require_generated(problem: &Problem, path: &Path) -> Result<()> {
    let replaced_whole =
        [GENERATED, SMALL, LARGE, FROM_VALIDATOR, ANSWERS].map(|name| problem.folder.join(name));
    if !replaced_whole.iter().any(|own| own == path) || !path.exists() {
        return Ok(());
    }
    let old = files::read_text(path, MAX_CASE_FILE_BYTES)?;
    // The heading need not be first: a merge conflict's marker may stand above it.
    if old.trim().is_empty() || old.contains("# Written by `judge gen`") {
        return Ok(());
    }
    let cause = msg!(not_generated, path = text::path(path));
    Err(Error::input(cause, msg!(not_generated_fix)))
}
