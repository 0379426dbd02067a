//! What the commands look up, and warn of, before any program runs.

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

/// The sandbox's level. A level below full gets a warning or, if full is `required`, is an error.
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

/// Refuses to run other people's code where files and the network cannot be confined, unless the
/// user has turned the sandbox off.
pub fn require_confinement() -> Result<()> {
    if sandbox::confines() || sandbox::is_switched_off() {
        return Ok(());
    }
    Err(Error::judge(msg!(unconfined), msg!(unconfined_fix)))
}

/// Warns of whatever in a problem's folder seems not to be meant.
pub fn warn_about(problem: &Problem, cases: &[Case], observer: Observer) {
    for warning in problem.warnings(cases) {
        observer(Event::Warning(warning));
    }
}

/// A problem's stored cases. Having no case at all is an error, and the warnings may say why.
pub fn warned_cases(problem: &Problem, observer: Observer) -> Result<Vec<Case>> {
    let cases = problem.some_cases();
    warn_about(problem, cases.as_deref().unwrap_or_default(), observer);
    cases
}

/// The workspace around `near`, or else around the working folder. This is for a command about one
/// problem, so any problem that is invalid only gets a warning.
pub fn find_workspace(near: Option<&Path>, observer: Observer) -> Result<Workspace> {
    let workspace = Workspace::find(near)?;
    for broken in &workspace.broken {
        let id = &broken.id;
        let warning = msg!(invalid_neighbour, id, word = text::shell_word(id));
        observer(Event::Warning(warning));
    }
    Ok(workspace)
}

/// The named problems, or with no names, all that are not built in. Each is an `Err` if it is invalid.
/// Their programs are about to run, so a weak sandbox is warned of.
pub fn own_problems<'a>(
    workspace: &'a Workspace,
    names: &[String],
    observer: Observer,
) -> Result<Vec<Result<&'a Problem>>> {
    let mut problems: Vec<_> = names.iter().map(|name| workspace.problem(name)).collect();
    if names.is_empty() {
        for broken in &workspace.broken {
            problems.push(Err(broken.error.clone()));
        }
        problems.extend(workspace.local_problems().iter().map(Ok));
    }
    if problems.is_empty() {
        return Err(Error::input(msg!(no_own_problem), msg!(no_own_problem_fix)));
    }
    protection(false, observer)?;
    Ok(problems)
}
