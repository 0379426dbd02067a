//! `judge check`: verifies a problem.

use super::events::Progress;
use super::preflight::warned_cases;
use super::{Event, Observer};
use crate::authoring;
use crate::execute::RunSettings;
use crate::grading::Grader;
use crate::messages::msg;
use crate::model::checklist::ChecklistItem;
use crate::model::error::Result;
use crate::problem::Problem;
use crate::workspace::Workspace;

/// An `Err` in the list is a check that could not be made.
pub fn check(
    workspace: &Workspace,
    problem: &Problem,
    jobs: usize,
    observer: Observer,
) -> Result<Vec<Result<ChecklistItem>>> {
    let (id, cases) = (&problem.id, warned_cases(problem, observer)?);
    if !problem.has_fresh_mistakes(&cases)? {
        observer(Event::Warning(msg!(stale_mistakes, id)));
    }
    let runs = cases.len() * (problem.references.len() + problem.mistakes.len());
    let progress = Progress::start(observer, msg!(checking, id), Some(runs));
    let settings = RunSettings { tick: &|| progress.advance(), ..RunSettings::quiet(jobs) };
    Ok(authoring::verify(&Grader::new(problem, workspace.languages), &cases, settings))
}
