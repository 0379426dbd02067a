//! `judge new`: adds a problem for its author to go on with.

use std::path::Path;

use super::adding::{Added, Addition, Purpose};
use super::events::Progress;
use super::preflight::{find_workspace, protection, warn_about};
use super::{Event, Observer};
use crate::execute::RunSettings;
use crate::import::{self, Authors};
use crate::messages::msg;
use crate::model::error::Result;
use crate::study::authorship::first_authors;
use crate::text;
use crate::text::private::{Redactor, relative};
use crate::workspace::{how_to_add, id_on_a_site};

pub use super::adding::ReferenceTrial;

/// Adds the problem at `from`, or with no path, a skeleton. `solution` becomes the reference.
pub fn add_problem(
    id: &str,
    from: Option<&Path>,
    solution: Option<&Path>,
    jobs: usize,
    observer: Observer,
) -> Result<Added> {
    let workspace = find_workspace(None, observer)?;
    let from = from.map(relative);
    let solution = solution.map(relative);
    let mut redactor = Redactor::default();
    let mut authors = Authors::new();
    if let Some(path) = &from {
        if import::is_package(path) {
            super::require_confinement()?;
            authors = first_authors(path);
        }
        protection(false, observer)?;
        // A message names each folder of the source as the user did, and not by its whole path.
        for above in path.ancestors().filter(|above| above.file_name().is_some()) {
            redactor.hide_folder(above, above);
        }
    }
    let settings = RunSettings::quiet(jobs);
    let addition = Addition::new(&workspace, id, &authors, settings, Purpose::Editing)?;
    let label = msg!(importing, count = 1);
    let progress = from
        .is_some()
        .then(|| Progress::start(observer, label, None));
    let composed = text::composed(id);
    let mut added = import::open(
        from.as_deref(),
        &composed,
        solution.as_deref(),
        workspace.languages,
    )
    .and_then(|imported| addition.add(imported))
    .map_err(|error| error.redacted(&redactor))?;
    drop(progress);
    for guess in &mut added.guesses {
        *guess = redactor.message(guess.clone());
    }

    let warn = |warning| observer(Event::Warning(warning));
    if let ReferenceTrial::Impossible(error) = &added.trial {
        warn(msg!(trial_failed, error = error.message()));
    }
    if from.is_none() && id_on_a_site(id).is_some() {
        warn(msg!(only_a_template, id, how = how_to_add(id)));
    }
    warn_about(&added.problem, &added.cases, observer);
    let aliases = &added.problem.aliases;
    for other in workspace.local_problems() {
        if let Some(alias) = aliases.iter().find(|alias| other.aliases.contains(alias)) {
            warn(msg!(shared_alias, alias, other = other.id));
        }
    }
    Ok(added)
}
