//! `judge import`: adds the problems of a source that the members have solved, or that are named.

use std::collections::BTreeSet;
use std::path::Path;

use super::Observer;
use super::adding::{Addition, Purpose};
use super::events::Progress;
use super::import_source::{self, SourceFolder};
use super::preflight::{find_workspace, protection};
use crate::authoring::backwards;
use crate::execute::RunSettings;
use crate::files;
use crate::grading::Grader;
use crate::import::{Boundary, Offer, offers_in, open_offer};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_SOURCE_BYTES;
use crate::model::merit::FineRejected;
use crate::model::results::Ungraded;
use crate::model::strength::is_sample;
use crate::parallel::in_parallel;
use crate::problem::cases::FROM_VALIDATOR;
use crate::problem::{Problem, manifest_in};
use crate::site::links_in;
use crate::study::{self, authorship::first_authors};
use crate::text;
use crate::text::private::Redactor;
use crate::workspace::{FailedImports, Listing, Names, Workspace};

/// What became of each problem that was wanted.
#[derive(Default)]
pub struct ImportSummary {
    /// How many problems the source has.
    pub offered: usize,
    /// Whether the user named the problems.
    pub is_by_name: bool,
    pub added: Vec<NewArrival>,
    /// The ids of the problems that were there already, and have now got cases from their validators.
    pub enlarged: Vec<String>,
    /// The ids of the problems that the workspace had already.
    pub present: Vec<String>,
    /// Why each of the others was not added, by its id or the name that was given.
    pub refused: Vec<(String, Error)>,
    /// The sites' problems that members have solved and the source lacks, such as `programmers:1844`.
    pub lacking: BTreeSet<String>,
}

/// A problem that an import added.
pub struct NewArrival {
    pub id: String,
    pub cases: usize,
    /// Whether it has only the cases that its statement came with.
    pub is_bare: bool,
    /// What was guessed, and what was left out.
    pub notes: Vec<Message>,
}

/// A problem that was looked for in the source.
struct OfferSearch {
    /// The name that the user or a week gave, or that was guessed from a member's file.
    name: String,
    /// The index of the offer that was found.
    offer: Option<usize>,
}

/// `words` are a folder or a git URL, if that is not the usual catalogue, and then the problems' names.
/// With no names, the problems are those that the weeks set and that the members' ungraded files name.
pub fn import(words: &[String], jobs: usize, observer: Observer) -> Result<ImportSummary> {
    let workspace = find_workspace(None, observer)?;
    let (source, names) = import_source::split(&workspace, words);
    let mut redactor = Redactor::default();
    redactor.hide_login(&source);
    let folder = SourceFolder::open(&source, &redactor, observer);
    let folder = folder.map_err(|error| error.redacted(&redactor))?;
    let root = &*folder.root;
    redactor.hide_folder(root, if folder.is_clone { Path::new("") } else { root });
    let offers = offers_in(root, &Boundary::of(root));
    if offers.is_empty() {
        let source = if folder.is_clone {
            redactor.redacted(&source)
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
        is_by_name: !names.is_empty(),
        ..ImportSummary::default()
    };
    let mut searches = Vec::new();
    if names.is_empty() {
        searches = wanted_by_group(&workspace, &listing, &mut summary.lacking)?;
    }
    for name in names {
        let found = offer_named(name, &offers, &listing);
        searches.push(OfferSearch {
            name: name.clone(),
            offer: found.as_ref().ok().copied(),
        });
        if let Err(error) = found {
            summary.refused.push((redactor.redacted(name), error));
        }
    }
    let wanted: BTreeSet<usize> = searches.iter().filter_map(|search| search.offer).collect();
    let mut new = Vec::new();
    for offer in wanted.into_iter().map(|index| &offers[index]) {
        if is_present(&workspace, &offer.names) {
            summary.present.push(offer.names.id.clone());
        } else {
            new.push(offer);
        }
    }
    if !new.is_empty() {
        add_all(&workspace, root, &new, jobs, observer, &mut summary)?;
    }
    let is_asked_for = |id: &String| match names {
        // Where any rejection is fined, harder cases could add fines to weeks that are closed.
        [] if workspace.settings.study.fine_rejected == FineRejected::Always => false,
        [] => offers.iter().any(|offer| offer.names.id == *id),
        _ => summary.present.contains(id),
    };
    let earlier = workspace.local_problems().iter();
    let earlier: Vec<&Problem> = earlier
        .filter(|problem| is_asked_for(&problem.id))
        .collect();
    summary.enlarged = enlarge_all(&workspace, earlier, jobs, observer)?;
    summary.present.retain(|id| !summary.enlarged.contains(id));
    remember_failures(&workspace, &searches, &offers, &summary);

    for (_, error) in &mut summary.refused {
        *error = error.clone().redacted(&redactor);
    }
    for note in summary.added.iter_mut().flat_map(|added| &mut added.notes) {
        *note = redactor.message(note.clone());
    }
    Ok(summary)
}

/// Notes which problems this import could not add, so that no report advises importing them.
fn remember_failures(
    workspace: &Workspace,
    searches: &[OfferSearch],
    offers: &[Offer],
    summary: &ImportSummary,
) {
    let refused: BTreeSet<&String> = summary.refused.iter().map(|(id, _)| id).collect();
    let mut failed = FailedImports::of(&workspace.root);
    for search in searches {
        let is_refused = |index: usize| refused.contains(&offers[index].names.id);
        failed.record(&search.name, search.offer.is_none_or(is_refused));
    }
    failed.save();
}

/// The index of the offer with this id, number, link or title.
fn offer_named(name: &str, offers: &[Offer], listing: &Listing) -> Result<usize> {
    let by_id = offers.iter().position(|offer| offer.names.id == name);
    if let Some(index) = by_id.or_else(|| listing.named(name)) {
        return Ok(index);
    }
    let ids: Vec<&str> = listing
        .titled(name)
        .map(|index| &*offers[index].names.id)
        .collect();
    if ids.is_empty() {
        return Err(Error::input(msg!(not_offered), msg!(not_offered_fix)));
    }
    let next_step = msg!(title_is_shared_fix, ids = ids.join(", "));
    Err(Error::input(msg!(title_is_shared), next_step))
}

/// Looks for each missing problem that a member has solved or a week sets. The sites' problems that
/// members have solved and the listing lacks are added to `lacking`.
fn wanted_by_group(
    workspace: &Workspace,
    listing: &Listing,
    lacking: &mut BTreeSet<String>,
) -> Result<Vec<OfferSearch>> {
    let mut searches = Vec::new();
    for file in study::select(workspace, &[])?.ungraded {
        // A file without a guess is ungraded for some other reason than a missing problem.
        let Some(guess) = &file.guess else {
            continue;
        };
        let offer = offer_solved_by(workspace, listing, &file);
        if offer.is_some() {
            log::debug!(
                "An offered problem is wanted, since {} solves it.",
                file.path
            );
        } else if guess.contains(':') && listing.named(&guess.replacen(':', "-", 1)).is_none() {
            lacking.insert(guess.clone());
        }
        let name = guess.clone();
        searches.push(OfferSearch { name, offer });
    }
    for name in workspace
        .settings
        .weeks
        .iter()
        .flat_map(|week| &week.problems)
    {
        if let Some(id) = workspace.id_of(name)
            && workspace.problem(&id).is_err()
        {
            let offer = listing.named(&id);
            searches.push(OfferSearch { name: id, offer });
        }
    }
    Ok(searches)
}

fn offer_solved_by(workspace: &Workspace, listing: &Listing, file: &Ungraded) -> Option<usize> {
    let path = workspace.root.join(&file.path);
    workspace.languages.of_file(&path)?;
    let text = files::read_text(&path, MAX_SOURCE_BYTES).unwrap_or_default();
    listing.solved_by(workspace, &file.path, &text)
}

/// Whether the workspace has the problem under any id.
fn is_present(workspace: &Workspace, names: &Names) -> bool {
    // A link other than a site's may be shared by a whole contest.
    let site_link = names.url.as_ref().filter(|url| !links_in(url).is_empty());
    workspace.broken.iter().any(|broken| broken.id == names.id)
        || workspace.problem(&names.id).is_ok()
        || site_link.is_some_and(|url| workspace.problem(url).is_ok())
}

/// Adds the offers side by side, and records what became of each in the summary.
fn add_all(
    workspace: &Workspace,
    root: &Path,
    offers: &[&Offer],
    jobs: usize,
    observer: Observer,
    summary: &mut ImportSummary,
) -> Result<()> {
    super::require_confinement()?;
    protection(false, observer)?;
    let count = offers.len();
    let progress = Progress::start(observer, msg!(importing, count), Some(count));
    let authors = first_authors(root);
    let boundary = Boundary::of(root);
    let settings = RunSettings::quiet((jobs / count).max(1));
    let add = |offer: &Offer| -> Result<NewArrival> {
        let id = &offer.names.id;
        let addition = Addition::new(workspace, id, &authors, settings, Purpose::Grading)?;
        let added = addition.add(open_offer(offer, &boundary, workspace.languages)?)?;
        Ok(NewArrival {
            id: added.problem.id,
            cases: added.case_count,
            is_bare: added.cases.iter().all(|case| is_sample(&case.name)),
            notes: added.guesses,
        })
    };
    let outcomes = in_parallel(offers, jobs, |offer| {
        progress.now_doing(offer.names.id.as_str().into());
        let outcome = add(offer);
        progress.advance();
        outcome
    });
    for (offer, outcome) in offers.iter().zip(outcomes) {
        let id = offer.names.id.clone();
        let folder = workspace.root.join("problems").join(&id);
        match outcome {
            Ok(arrival) => summary.added.push(arrival),
            // Another import has added the problem meanwhile.
            Err(_) if manifest_in(&folder).is_some() => summary.present.push(id),
            Err(error) => summary.refused.push((id, error)),
        }
    }
    Ok(())
}

/// Gives cases from its validator to each problem that can have them and has none, and says which
/// problems got some. It adds one file to each, and changes none.
fn enlarge_all(
    workspace: &Workspace,
    mut problems: Vec<&Problem>,
    jobs: usize,
    observer: Observer,
) -> Result<Vec<String>> {
    problems.retain(|problem| !problem.folder.join(FROM_VALIDATOR).exists());
    let graders = problems
        .iter()
        .map(|problem| Grader::new(problem, workspace.languages));
    let graders = Vec::from_iter(graders.filter(backwards::is_possible));
    let count = graders.len();
    if count == 0 {
        return Ok(Vec::new());
    }
    super::require_confinement()?;
    let progress = Progress::start(observer, msg!(enlarging, count), Some(count));
    let enlarge = |grader: Grader| -> Result<Option<String>> {
        let problem = grader.problem;
        progress.now_doing(problem.id.as_str().into());
        let cases = problem.cases().ok();
        let text =
            cases.and_then(|cases| backwards::new_file(&grader, &cases, (jobs / count).max(1)));
        progress.advance();
        let Some(text) = text else {
            return Ok(None);
        };
        let is_added = files::create(&problem.folder.join(FROM_VALIDATOR), &text)?;
        Ok(is_added.then(|| problem.id.clone()))
    };
    let outcomes = in_parallel(graders, jobs, enlarge).into_iter();
    outcomes.filter_map(Result::transpose).collect()
}
