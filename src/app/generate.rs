//! `judge gen`: brings a problem's generated cases and answers up to date.

use super::Observer;
use super::events::Progress;
use crate::authoring::{self, Refresh};
use crate::execute::RunSettings;
use crate::grading::Grader;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::problem::Problem;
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
    let settings = RunSettings { tick: &|| progress.advance(), ..RunSettings::quiet(jobs) };
    let refresh = authoring::refresh(&Grader::new(problem, workspace.languages), only_checks, settings)?;
    if only_checks || refresh.changes.is_empty() {
        return Ok(refresh);
    }
    if problem.digest() != digest {
        return Err(Error::input(msg!(edited_during_gen, id), msg!(edited_during_gen_fix)));
    }
    for (path, contents) in &refresh.changes {
        sandbox::uninterrupted(|| files::replace(path, contents))?;
    }
    Ok(refresh)
}
