//! A file to judge, and the problem that it solves.

use std::path::Path;

use super::rerun::Rerun;
use super::{Event, Observer};
use crate::language::Source;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::text;
use crate::problem::Problem;
use crate::workspace::{ProblemMatch, Workspace, guess_problem};
use crate::{files, sandbox};

pub struct Submission {
    pub source: Source,
    pub origin: Origin,
}

/// How a file came to be judged.
#[derive(serde::Serialize)]
pub struct Origin {
    /// From the workspace's root.
    pub path: String,
    pub member: Option<String>,
    /// Why this problem was taken for it.
    pub chosen_by: Message,
    pub rerun: Rerun,
    /// Whether it was found in a group's folders, rather than named. That changes no result that is cached.
    #[serde(skip)]
    pub was_discovered: bool,
}

/// Reads a file that the user names, and works out its problem unless that is `named` too.
pub fn open_submission<'a>(
    workspace: &'a Workspace,
    path: &Path,
    named: Option<&str>,
    observer: Observer,
) -> Result<(Submission, &'a Problem)> {
    let (source, relative) = (Source::read(path, workspace.languages)?, workspace.relative(path));
    sandbox::hide(files::folder_of(path));
    let choice = match named {
        Some(name) => Some(ProblemMatch { problem: workspace.problem(name)?, by: "--problem".into() }),
        None => match workspace.recognise(&relative, source.text())? {
            None => fallback_problem(workspace, path, observer)?,
            recognised => recognised,
        },
    };
    let ProblemMatch { problem, by } = choice.ok_or_else(|| {
        // The file may solve a problem that failed to load.
        if let Some(broken) = workspace.broken.first() {
            return broken.error.clone();
        }
        let next_step = msg!(unknown_problem_fix);
        Error::input(msg!(unknown_problem, path = text::path(path)), next_step)
    })?;
    let origin = Origin {
        member: workspace.settings.layout.place(&relative).and_then(|placement| placement.member),
        path: relative,
        chosen_by: by,
        rerun: Rerun::run(path, named.map(|_| problem)),
        was_discovered: false,
    };
    Ok((Submission { source, origin }, problem))
}

/// A verdict on another problem's solution would be a false one, so a path that names one is warned of.
fn fallback_problem<'a>(workspace: &'a Workspace, path: &Path, observer: Observer) -> Result<Option<ProblemMatch<'a>>> {
    if let Some(name) = workspace.settings.layout.place(&workspace.relative(path)).and_then(|place| place.problem) {
        let cause = msg!(problem_not_here, name, path = text::path(path));
        return Err(Error::input(cause, msg!(problem_not_here_fix)));
    }
    let Some(choice) = workspace.fallback_problem() else { return Ok(None) };
    if let Some(guess) = guess_problem(&workspace.relative(path), None).filter(|guess| guess.contains(':')) {
        observer(Event::Warning(msg!(seems_another_problem, guess, path = text::path(path), id = choice.problem.id)));
    }
    Ok(Some(choice))
}
