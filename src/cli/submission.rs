//! A file that is named on the command line, and the problem that it solves.

use std::path::Path;

use super::console;
use crate::language::Source;
use crate::model::error::{Error, Result};
use crate::model::{file, text};
use crate::sandbox;
use crate::workspace::{Choice, Workspace, guess_problem};

/// Reads a file, and works out its problem unless that is `named`.
pub fn submission<'a>(workspace: &'a Workspace, path: &Path, named: Option<&str>) -> Result<(Source, Choice<'a>)> {
    let source = Source::read(path, workspace.languages)?;
    sandbox::hide(file::folder_of(path));
    let choice = match named {
        Some(name) => Some(Choice { problem: workspace.problem(name)?, by: "--problem" }),
        None => match workspace.recognise(&workspace.relative(path), source.text())? {
            None => usual_problem(workspace, path)?,
            recognised => recognised,
        },
    };
    let choice = choice.ok_or_else(|| {
        // It may be the one that is meant.
        if let Some(broken) = workspace.broken.first() {
            return broken.error.clone();
        }
        let next_step =
            "Say which with --problem, or with a comment `judge: problem=ID` in the file. `judge show` lists them.";
        Error::input(format!("nothing says which problem {} solves", text::path(path)), next_step)
    })?;
    Ok((source, choice))
}

/// A verdict on another problem's solution would be a false one, so a path that names one is warned of.
fn usual_problem<'a>(workspace: &'a Workspace, path: &Path) -> Result<Option<Choice<'a>>> {
    if let Some(name) = workspace.settings.layout.place(&workspace.relative(path)).and_then(|place| place.problem) {
        let cause = format!("going by `paths` in judge.toml, {} solves `{name}`, which is not here", text::path(path));
        return Err(Error::input(cause, "Add it with `judge new`, or pass --problem."));
    }
    let Some(choice) = workspace.usual_problem() else { return Ok(None) };
    if let Some(guess) = guess_problem(&workspace.relative(path), None).filter(|guess| guess.contains(':')) {
        console::warn(format!(
            "{} seems to solve {guess}, which is not here, and is judged as `{}`. Add it with `judge new`, or pass --problem.",
            text::path(path),
            choice.problem.id
        ));
    }
    Ok(Some(choice))
}
