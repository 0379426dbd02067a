//! `judge new`: adds a problem, and tries its reference.

use std::path::Path;

use super::adding::{Added, Addition, add};
use super::events::Progress;
use super::preflight::{find_workspace, protection, warn_about};
use super::{Event, Observer};
use crate::execute::RunSettings;
use crate::grading::Grader;
use crate::import::{self, Trial};
use crate::messages::msg;
use crate::model::error::Result;
use crate::study::git::Git;
use crate::workspace::{how_to_add, id_on_a_site};

pub struct NewProblem {
    pub added: Added,
    /// On how many cases the reference was tried, if it agreed with them all.
    pub agreed: Option<usize>,
}

pub fn add_problem(
    id: &str,
    from: Option<&Path>,
    solution: Option<&Path>,
    jobs: usize,
    observer: Observer,
) -> Result<NewProblem> {
    let workspace = find_workspace(None, observer)?;
    let package = from.filter(|path| import::is_package(path));
    let authors = package.map(|path| Git(path).authors()).unwrap_or_default();
    let addition = Addition { id, from, solution, authors: &authors, is_for_grading: false };
    if package.is_some() {
        super::require_confinement()?;
        protection(false, observer)?;
    }
    let progress = package.map(|_| Progress::start(observer, msg!(generating, id), None));
    let added = add(&workspace, &addition, RunSettings::quiet(jobs))?;
    drop(progress);
    let Added { problem, cases, .. } = &added;
    let mut agreed = None;
    if package.is_none() && !problem.references.is_empty() && cases.iter().any(|case| case.expected.is_some()) {
        protection(false, observer)?;
        let progress = Progress::start(observer, msg!(running_reference), None);
        let trial = import::try_reference(&Grader::new(problem, workspace.languages), cases);
        drop(progress);
        // The problem is in place by now, so what goes wrong here is only a warning.
        match trial {
            Ok(Trial::Agrees(cases)) => agreed = Some(cases),
            Ok(Trial::Disagrees(disagreement)) => observer(Event::Warning(msg!(trial_disagrees, disagreement))),
            Err(error) => observer(Event::Warning(msg!(trial_failed, error = error.message()))),
        }
    }
    if from.is_none() && id_on_a_site(id).is_some() {
        observer(Event::Warning(msg!(only_a_template, id, how = how_to_add(id))));
    }
    warn_about(problem, cases, observer);
    for other in workspace.local_problems() {
        if let Some(alias) = problem.aliases.iter().find(|alias| other.aliases.contains(alias)) {
            observer(Event::Warning(msg!(shared_alias, alias, other = other.id)));
        }
    }
    Ok(NewProblem { added, agreed })
}
