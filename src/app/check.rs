//! `judge check`: verifies a problem.

use super::events::Progress;
use super::preflight::warned_cases;
use super::{Event, Observer};
use crate::authoring;
use crate::execute::RunSettings;
use crate::grading::Grader;
use crate::messages::{Message, msg};
use crate::model::checklist::ChecklistItem;
use crate::model::error::Result;
use crate::problem::Problem;
use crate::workspace::Workspace;

pub struct Checked {
    /// An `Err` is a check that could not be made.
    pub items: Vec<Result<ChecklistItem>>,
    /// What the checks cannot show.
    pub caveats: Vec<Message>,
}

pub fn check(
    workspace: &Workspace,
    problem: &Problem,
    jobs: usize,
    observer: Observer,
) -> Result<Checked> {
    let (id, cases) = (&problem.id, warned_cases(problem, observer)?);
    if !problem.has_fresh_mistakes(&cases)? {
        observer(Event::Warning(msg!(stale_mistakes, id)));
    }
    let large = problem.large_cases()?;
    let runs = (cases.len() + large.len()) * (problem.references.len() + problem.mistakes.len());
    let progress = Progress::start(observer, msg!(checking, id), Some(runs));
    let settings = RunSettings {
        tick: &|| progress.advance(),
        ..RunSettings::quiet(jobs)
    };
    let items = authoring::verify(
        &Grader::new(problem, workspace.languages),
        &cases,
        &large,
        settings,
    );
    let caveats = [
        problem.references.is_empty().then(|| msg!(unvouched)),
        authoring::untested_time_limit(problem, &cases, &large),
    ];
    Ok(Checked {
        items,
        caveats: caveats.into_iter().flatten().collect(),
    })
}
