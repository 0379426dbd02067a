//! `judge import`: adds the problems of a catalogue that the members have solved.

use std::collections::BTreeSet;
use std::path::Path;

use super::Observer;
use super::adding::{Addition, Purpose};
use super::events::Progress;
use super::preflight::{find_workspace, protection};
use crate::execute::RunSettings;
use crate::files;
use crate::import::{Boundary, Offer, offers_in, open_offer};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_SOURCE_BYTES;
use crate::model::results::Ungraded;
use crate::model::strength::is_sample;
use crate::parallel::in_parallel;
use crate::problem::manifest_in;
use crate::sandbox::ScratchDir;
use crate::site::links_in;
use crate::study::{self, git::Git};
use crate::text;
use crate::text::private::{Redactor, relative};
use crate::workspace::{CATALOGUE, Listing, Workspace};

#[derive(Default)]
pub struct ImportSummary {
    /// How many problems the source has.
    pub offered: usize,
    pub added: Vec<NewArrival>,
    /// The ids of those that were named, and that the workspace has already.
    pub present: Vec<String>,
    /// By id, or by the name that was given.
    pub refused: Vec<(String, Error)>,
    /// The sites' problems that members have solved and the source lacks, such as `programmers:1844`.
    pub lacking: BTreeSet<String>,
}

pub struct NewArrival {
    pub id: String,
    pub cases: usize,
    /// Whether it has only the cases that its statement came with.
    pub is_bare: bool,
    pub notes: Vec<Message>,
}

/// With no `names`, those that the weeks set and that the members' ungraded files name.
pub fn import(
    source: &str,
    names: &[String],
    jobs: usize,
    observer: Observer,
) -> Result<ImportSummary> {
    let workspace = find_workspace(None, observer)?;
    let mut redactor = Redactor::default();
    redactor.hide_login(source);
    let local = relative(Path::new(source));
    let clone = cloned(source, &redactor, observer).map_err(|error| error.redacted(&redactor))?;
    let root = clone.as_ref().map_or(&*local, ScratchDir::path);
    redactor.hide_folder(root, if clone.is_some() { Path::new("") } else { root });
    let offers = offers_in(root, &Boundary::of(root));
    if offers.is_empty() {
        let source = if clone.is_some() {
            redactor.redacted(source)
        } else {
            text::path(root)
        };
        return Err(Error::input(
            msg!(nothing_offered, source),
            msg!(nothing_offered_fix),
        ));
    }
    let listing = Listing::of(offers.iter().map(|offer| offer.names.clone()).collect());
    let mut summary = ImportSummary {
        offered: offers.len(),
        ..ImportSummary::default()
    };
    let mut wanted = BTreeSet::new();
    for name in names {
        let absent = || match &listing
            .titled(name)
            .map(|index| &*offers[index].names.id)
            .collect::<Vec<_>>()[..]
        {
            [] => Error::input(msg!(not_offered), msg!(not_offered_fix)),
            ids => Error::input(
                msg!(title_is_shared),
                msg!(title_is_shared_fix, ids = ids.join(", ")),
            ),
        };
        match offers
            .iter()
            .position(|offer| offer.names.id == *name)
            .or_else(|| listing.named(name))
        {
            Some(index) => _ = wanted.insert(index),
            None => summary.refused.push((redactor.redacted(name), absent())),
        }
    }
    if names.is_empty() {
        for file in study::select(&workspace, &[])?.ungraded {
            match solved_by(&workspace, &listing, &file) {
                Some(index) => _ = wanted.insert(index),
                None => summary
                    .lacking
                    .extend(file.guess.filter(|guess| guess.contains(':'))),
            }
        }
        let set = workspace
            .settings
            .weeks
            .iter()
            .flat_map(|week| &week.problems);
        let absent = set
            .filter_map(|name| workspace.id_of(name))
            .filter(|id| workspace.problem(id).is_err());
        wanted.extend(absent.filter_map(|id| listing.named(&id)));
        summary
            .lacking
            .retain(|guess| listing.named(&guess.replacen(':', "-", 1)).is_none());
    }
    let (present, new): (Vec<&Offer>, _) = wanted
        .iter()
        .map(|&index| &offers[index])
        .partition(|it| has(&workspace, it));
    summary.present = present.iter().map(|offer| offer.names.id.clone()).collect();
    add_all(&workspace, root, &new, jobs, observer, &mut summary)?;
    for (_, error) in &mut summary.refused {
        *error = error.clone().redacted(&redactor);
    }
    for note in summary
        .added
        .iter_mut()
        .flat_map(|arrival| &mut arrival.notes)
    {
        *note = redactor.message(note.clone());
    }
    Ok(summary)
}

/// `None` for a path on this machine.
fn cloned(source: &str, redactor: &Redactor, observer: Observer) -> Result<Option<ScratchDir>> {
    if Path::new(source).exists() {
        return Ok(None);
    }
    if !source.contains("://")
        && !source
            .split('/')
            .next()
            .is_some_and(|host| host.contains('@') && host.contains(':'))
    {
        let cause = msg!(
            does_not_exist,
            path = text::path(&relative(Path::new(source)))
        );
        return Err(Error::input(cause, msg!(source_fix, catalogue = CATALOGUE)));
    }
    let folder = ScratchDir::new()?;
    let _progress = Progress::start(
        observer,
        msg!(cloning, source = redactor.redacted(source)),
        None,
    );
    Git(folder.path()).clone_from(source)?;
    Ok(Some(folder))
}

/// A file without a guess is ungraded for some other reason than a missing problem.
fn solved_by(workspace: &Workspace, listing: &Listing, file: &Ungraded) -> Option<usize> {
    file.guess.as_ref()?;
    let path = workspace.root.join(&file.path);
    workspace.languages.of_file(&path)?;
    let text = files::read_text(&path, MAX_SOURCE_BYTES).unwrap_or_default();
    listing.solved_by(
        &file.path,
        file.member.as_deref().unwrap_or_default(),
        &text,
    )
}

/// Whether the workspace has the problem under any id. Other links than a site's may be shared by a whole contest.
fn has(workspace: &Workspace, Offer { names, .. }: &Offer) -> bool {
    workspace.broken.iter().any(|broken| broken.id == names.id)
        || workspace.problem(&names.id).is_ok()
        || names
            .url
            .as_ref()
            .is_some_and(|url| !links_in(url).is_empty() && workspace.problem(url).is_ok())
}

fn add_all(
    workspace: &Workspace,
    root: &Path,
    offers: &[&Offer],
    jobs: usize,
    observer: Observer,
    summary: &mut ImportSummary,
) -> Result<()> {
    if offers.is_empty() {
        return Ok(());
    }
    super::require_confinement()?;
    protection(false, observer)?;
    let progress = Progress::start(
        observer,
        msg!(importing, count = offers.len()),
        Some(offers.len()),
    );
    let authors = Git(root).authors();
    let boundary = Boundary::of(root);
    let settings = RunSettings::quiet((jobs / offers.len()).max(1));
    let add = |offer: &Offer| {
        let addition = Addition::new(
            workspace,
            &offer.names.id,
            &authors,
            settings,
            Purpose::Grading,
        )?;
        addition.add(open_offer(offer, &boundary, workspace.languages)?)
    };
    let outcomes = in_parallel(offers, jobs, |offer| {
        let arrival = add(offer).map(|added| NewArrival {
            cases: added.case_count,
            is_bare: added.cases.iter().all(|case| is_sample(&case.name)),
            id: added.problem.id,
            notes: added.guesses,
        });
        progress.advance();
        arrival
    });
    for (offer, outcome) in offers.iter().zip(outcomes) {
        match outcome {
            Ok(arrival) => summary.added.push(arrival),
            // Another import has added it meanwhile.
            Err(_)
                if manifest_in(&workspace.root.join("problems").join(&offer.names.id))
                    .is_some() =>
            {
                summary.present.push(offer.names.id.clone());
            }
            Err(error) => summary.refused.push((offer.names.id.clone(), error)),
        }
    }
    Ok(())
}
