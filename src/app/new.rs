//! `judge new`: adds a problem for its author to go on with.

use std::path::Path;

use super::adding::{Added, Addition, Purpose};
use super::events::Progress;
use super::preflight::{find_workspace, protection, warn_about};
use super::{Event, Observer};
use crate::execute::RunSettings;
use crate::import;
use crate::messages::msg;
use crate::model::error::Result;
use crate::study::git::Git;
use crate::text;
use crate::text::private::{Redactor, relative};
use crate::workspace::{how_to_add, id_on_a_site};

pub use super::adding::Trial;

/// Adds the problem at `from`, or with none, a skeleton.
pub fn add_problem(
    id: &str,
    from: Option<&Path>,
    solution: Option<&Path>,
    jobs: usize,
    observer: Observer,
) -> Result<Added> {
    let workspace = find_workspace(None, observer)?;
    let from = from.map(relative);
    let from = from.as_deref();
    let solution = solution.map(relative);
    let mut redactor = Redactor::default();
    if let Some(path) = from {
        if import::is_package(path) {
            super::require_confinement()?;
        }
        protection(false, observer)?;
        for above in path.ancestors().filter(|above| above.file_name().is_some()) {
            redactor.hide_folder(above, above);
        }
    }
    let package = from.filter(|path| import::is_package(path));
    let authors = package.map(|path| Git(path).authors()).unwrap_or_default();
    let addition = Addition::new(
        &workspace,
        id,
        &authors,
        RunSettings::quiet(jobs),
        Purpose::Editing,
    )?;
    let progress = from.map(|_| Progress::start(observer, msg!(importing, count = 1), None));
    let imported = import::open(
        from,
        &text::composed(id),
        solution.as_deref(),
        workspace.languages,
    );
    let mut added = imported
        .and_then(|imported| addition.add(imported))
        .map_err(|error| error.redacted(&redactor))?;
    drop(progress);
    added.guesses = added
        .guesses
        .into_iter()
        .map(|guess| redactor.message(guess))
        .collect();
    let Added {
        problem,
        cases,
        trial,
        ..
    } = &added;
    if let Trial::Impossible(error) = trial {
        observer(Event::Warning(msg!(trial_failed, error = error.message())));
    }
    if from.is_none() && id_on_a_site(id).is_some() {
        observer(Event::Warning(msg!(
            only_a_template,
            id,
            how = how_to_add(id)
        )));
    }
    warn_about(problem, cases, observer);
    for other in workspace.local_problems() {
        if let Some(alias) = problem
            .aliases
            .iter()
            .find(|alias| other.aliases.contains(alias))
        {
            observer(Event::Warning(msg!(shared_alias, alias, other = other.id)));
        }
    }
    Ok(added)
}
