//! What is looked up, and warned of, before anything runs.

use std::path::Path;

use super::{Event, Observer};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::results::Protection;
use crate::problem::Problem;
use crate::problem::cases::Case;
use crate::sandbox;
use crate::text;
use crate::workspace::Workspace;

/// The sandbox's level. Less than full is warned of or, if `required`, refused.
pub fn protection(required: bool, observer: Observer) -> Result<Protection> {
    let level = sandbox::protection();
    let cause = msg!(weak_sandbox, level);
    match level {
        Protection::Full => {}
        _ if required => return Err(Error::judge(cause, msg!(weak_sandbox_fix))),
        _ if sandbox::confines() => observer(Event::Warning(msg!(weak_sandbox_partial))),
        _ => observer(Event::Warning(msg!(weak_sandbox_warning, cause))),
    }
    Ok(level)
}

/// Refuses to run other people's code where files and the network cannot be confined, unless the user has said so.
pub fn require_confinement() -> Result<()> {
    if sandbox::confines() || sandbox::is_switched_off() {
        return Ok(());
    }
    Err(Error::judge(msg!(unconfined), msg!(unconfined_fix)))
}

/// Warns of whatever in a problem's folder seems not to be meant.
pub fn warn_about(problem: &Problem, cases: &[Case], observer: Observer) {
    problem
        .warnings(cases)
        .into_iter()
        .map(Event::Warning)
        .for_each(observer);
}

/// A problem's cases, of which it must have some.
pub fn warned_cases(problem: &Problem, observer: Observer) -> Result<Vec<Case>> {
    let cases = problem.some_cases();
    warn_about(problem, cases.as_deref().unwrap_or_default(), observer);
    cases
}

/// For a command about one problem, which the others' faults do not stop.
pub fn find_workspace(near: Option<&Path>, observer: Observer) -> Result<Workspace> {
    let workspace = Workspace::find(near)?;
    for id in workspace.broken.iter().map(|broken| &broken.id) {
        observer(Event::Warning(msg!(
            invalid_neighbour,
            id,
            word = text::shell_word(id)
        )));
    }
    Ok(workspace)
}

/// The named problems, or with no names, all that are files of the workspace. Their programs are about to run.
pub fn own_problems<'a>(
    workspace: &'a Workspace,
    names: &[String],
    observer: Observer,
) -> Result<Vec<Result<&'a Problem>>> {
    let broken = workspace
        .broken
        .iter()
        .map(|broken| Err(broken.error.clone()));
    let problems: Vec<_> = match names {
        [] => broken
            .chain(workspace.local_problems().iter().map(Ok))
            .collect(),
        names => names.iter().map(|name| workspace.problem(name)).collect(),
    };
    if problems.is_empty() {
        return Err(Error::input(msg!(no_own_problem), msg!(no_own_problem_fix)));
    }
    protection(false, observer)?;
    Ok(problems)
}
