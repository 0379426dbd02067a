//! Finds the members' files in a workspace, and gives each its member and its problem.
//!
//! `sources` lists whatever may be a solution, the layout (the patterns in `judge.toml`) says whose
//! each file is, and the workspace says which problem it solves. A file for which some step fails is
//! listed with the reason, so that its author never takes silence for a pass. Of the files that
//! `sources` lists, only excluded ones and the group's scripts are dropped.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::ignored::Ignored;
use super::selection::{MatchedFile, NamelessFile, Selection};
use super::sources::{SourceFile, SourceKind, all_sources_under, is_script};
use crate::messages::{Message, msg};
use crate::model::error::{Error, ErrorKind, Result};
use crate::model::limits::MAX_SOURCE_BYTES;
use crate::model::results::Ungraded;
use crate::parallel::{cores, in_parallel};
use crate::workspace::layout::FilePlacement;
use crate::workspace::{
    Absent, FailedImports, ProblemMatch, Recognition, SameFunction, Workspace, guess_problem,
    id_on_a_site,
};
use crate::{files, text};

/// A file, and what the layout reads from its path.
struct FoundFile {
    source: SourceFile,
    /// `None` if the path fits no pattern.
    placement: Option<FilePlacement>,
}

/// A file, sorted for one of the lists of a [`Selection`].
enum SortedFile<'a> {
    Matched(MatchedFile<'a>),
    /// The file fits a pattern or was named by the user, and cannot be graded, unless its function
    /// tells its problem.
    Ungraded(Ungraded, NamelessFile),
    /// The file fits no pattern.
    Unplaced(Ungraded),
    /// The file fits no pattern, yet its path names one of the problems.
    Stray(Ungraded),
    /// The file is one of the group's own scripts, and goes in no list.
    Script,
}

/// The problem to judge a file on, or why there is none.
enum ProblemSearch<'a> {
    Found(ProblemMatch<'a>),
    /// The workspace lacks the file's problem.
    Missing(Absent),
    /// The file cannot be graded for this other reason.
    Refused(Message),
}

/// The files that may be solutions, whether or not they are a member's, under `paths`, or with no
/// paths, in the whole workspace.
pub fn select<'a>(workspace: &'a Workspace, paths: &[PathBuf]) -> Result<Selection<'a>> {
    let mut ignored = Ignored::default();
    let mut found = Vec::new();
    if paths.is_empty() {
        found = files_under(workspace, &workspace.root, &mut ignored)?;
    }
    for path in paths {
        found.extend(files_named(workspace, path, &mut ignored)?);
    }
    // A file is found twice if both it and its folder were named. The entry with a placement sorts
    // first, and so is the one that is kept.
    found.sort_by_cached_key(|FoundFile { source, placement }| {
        (
            source.relative.clone(),
            source.path.clone(),
            placement.is_none(),
        )
    });
    found.dedup_by(|later, earlier| later.source.path == earlier.source.path);
    disown_doubtful_files(workspace, &mut found);
    let mut selection = Selection::default();
    for sorted in in_parallel(found, cores(), |file| classify(workspace, file)) {
        match sorted? {
            SortedFile::Matched(entry) => selection.entries.push(entry),
            SortedFile::Ungraded(file, nameless) => {
                if !nameless.same_function.problems.is_empty() {
                    selection.nameless.insert(file.path.clone(), nameless);
                }
                selection.ungraded.push(file);
            }
            SortedFile::Unplaced(file) => selection.unplaced.push(file),
            SortedFile::Stray(file) => {
                selection.strays.push(file.path.clone());
                selection.unplaced.push(file);
            }
            SortedFile::Script => {}
        }
    }
    disown_ends_of_titles(workspace, &mut selection);
    let failed = FailedImports::of(&workspace.root);
    for file in &mut selection.ungraded {
        file.cannot_be_imported = file
            .guess
            .as_ref()
            .is_some_and(|guess| failed.rules_out(guess));
    }
    Ok(selection)
}

/// The files at a path that the user gave. It is an error if the path cannot be read, if git
/// ignores it, or if it holds no submission.
fn files_named(
    workspace: &Workspace,
    path: &Path,
    ignored: &mut Ignored,
) -> Result<Vec<FoundFile>> {
    let mut start = workspace.root.join(workspace.relative(path));
    if start.symlink_metadata().is_err() {
        start = std::path::absolute(path)?;
    }
    let path = text::path(path);
    if ignored.descend(&workspace.root, &start)? {
        return Err(Error::input(msg!(is_ignored, path), msg!(is_ignored_fix)));
    }
    let found = files_under(workspace, &start, ignored)?;
    if found.iter().all(|file| file.placement.is_none()) {
        let cause = msg!(holds_no_submission, path);
        return Err(Error::input(cause, msg!(holds_no_submission_fix)));
    }
    Ok(found)
}

/// The files under `start` that are not excluded. If `start` is itself a source file, it is taken
/// whatever the patterns and `exclude` say.
fn files_under(
    workspace: &Workspace,
    start: &Path,
    ignored: &mut Ignored,
) -> Result<Vec<FoundFile>> {
    let layout = &workspace.settings.layout;
    let mut found = Vec::new();
    for source in all_sources_under(start, &workspace.root, workspace.languages, ignored)? {
        let path = &source.relative;
        let mut placement = layout.place(path).or_else(|| match source.kind {
            // A link may stand for a member's whole folder.
            SourceKind::Irregular => layout.place(&format!("{path}/")),
            // A pattern such as `{member}.*` needs a dot.
            SourceKind::NoExtension => layout.place(&format!("{path}.")),
            SourceKind::Code | SourceKind::UnknownExtension => None,
        });
        if source.path == start {
            placement.get_or_insert_default();
        } else if layout.excludes(path) {
            log::debug!("{path} is no submission, since `exclude` in the settings has it");
            continue;
        }
        found.push(FoundFile { source, placement });
    }
    Ok(found)
}

/// A file with an unknown extension has a member only if that member is listed or has a file of
/// another kind in `found`. Otherwise a folder such as `notes` could become a member, and owe
/// fines.
fn disown_doubtful_files(workspace: &Workspace, found: &mut [FoundFile]) {
    let mut members = HashSet::new();
    for file in &*found {
        if file.source.kind != SourceKind::UnknownExtension
            && let Some(placement) = &file.placement
        {
            members.extend(placement.member.clone());
        }
    }
    for file in found {
        if let Some(placement) = &mut file.placement
            && let Some(name) = &placement.member
            && !members.contains(name)
            && !workspace.settings.layout.lists(name)
        {
            let path = &file.source.relative;
            log::debug!("{path} is nobody's, since `{name}` has only files of unknown extensions");
            placement.member = None;
        }
    }
}

/// By `*_{member}.*`, `guest_names.sql` would be the file of a member `names`. So an unlisted name
/// that is only cut out of longer ones makes a member only if one of its files is to be graded,
/// names a site's problem, or solves the same problem as another member's.
fn disown_ends_of_titles(workspace: &Workspace, selection: &mut Selection) {
    let layout = &workspace.settings.layout;
    let graded = selection.entries.iter().map(|entry| entry.member.clone());
    let mut members: HashSet<String> = graded.flatten().collect();
    let mut solvers: HashMap<String, HashSet<&String>> = HashMap::new();
    for file in &selection.ungraded {
        let Some(name) = &file.member else {
            continue;
        };
        if layout.lists(name) {
            members.insert(name.clone());
        }
        let placement = layout.place(&file.path).unwrap_or_default();
        let guess = || guess_problem(&file.path, placement.spelling.as_deref());
        if placement.is_whole_name || placement.spelling.is_none() {
            members.insert(name.clone());
        } else if let Some(problem) = file.guess.clone().or_else(guess) {
            solvers.entry(problem).or_default().insert(name);
        }
    }
    for (problem, names) in solvers {
        if names.len() > 1 || id_on_a_site(&problem).is_some() {
            members.extend(names.into_iter().cloned());
        }
    }
    for file in &mut selection.ungraded {
        if let Some(name) = file.member.take_if(|name| !members.contains(name)) {
            log::debug!(
                "{} is nobody's, since `{name}` seems to be part of a title",
                file.path
            );
        }
    }
}

/// Decides which list a file goes in. It is an error only if the judge itself fails, since one
/// member's file must not stop the rest.
fn classify(
    workspace: &Workspace,
    FoundFile { source, placement }: FoundFile,
) -> Result<SortedFile<'_>> {
    let Some(placement) = placement else {
        return Ok(classify_unplaced(workspace, source));
    };
    if source.kind == SourceKind::UnknownExtension && is_groups_script(&source) {
        return Ok(SortedFile::Script);
    }
    let mut same_function = SameFunction::default();
    let (reason, guess) = match problem_of(workspace, &source, &placement) {
        Ok(ProblemSearch::Found(choice)) => {
            return Ok(SortedFile::Matched(MatchedFile {
                path: source.path,
                relative: source.relative,
                member: placement.member,
                choice,
            }));
        }
        Ok(ProblemSearch::Missing(absent)) => {
            same_function = absent.same_function;
            (why_missing(workspace, absent.near_miss), absent.guess)
        }
        Ok(ProblemSearch::Refused(reason)) => (reason, None),
        Err(error) if error.kind == ErrorKind::Judge => return Err(error),
        Err(error) => (error.cause, None),
    };
    log::debug!("{} is not graded: {}", source.relative, reason.english());
    let mut file = Ungraded::new(source.relative, placement.member, reason);
    file.guess = guess;
    let nameless = NamelessFile {
        path: source.path,
        same_function,
    };
    Ok(SortedFile::Ungraded(file, nameless))
}

fn classify_unplaced(workspace: &Workspace, source: SourceFile) -> SortedFile<'_> {
    log::debug!(
        "{} is no submission, since it fits none of the patterns",
        source.relative
    );
    // The empty text leaves only the path and a README to name a problem.
    let recognition = workspace.recognise(&source.path, &source.relative, "");
    let file = Ungraded::new(source.relative.clone(), None, msg!(fits_no_pattern));
    match recognition {
        Ok(Recognition::Found(_)) => SortedFile::Stray(file),
        _ if is_groups_script(&source) => SortedFile::Script,
        _ => SortedFile::Unplaced(file),
    }
}

fn is_groups_script(source: &SourceFile) -> bool {
    let is_script = is_script(&source.relative, &text_of(source).unwrap_or_default());
    if is_script {
        log::debug!(
            "{} is not listed, since it seems to be the group's script",
            source.relative
        );
    }
    is_script
}

/// The text is empty for a file that is binary, too large or not regular.
fn text_of(source: &SourceFile) -> Result<String> {
    if source.kind == SourceKind::Irregular {
        return Ok(String::new());
    }
    let bytes = files::read(&source.path, MAX_SOURCE_BYTES)?.unwrap_or_default();
    Ok(files::decode(&bytes).unwrap_or_default())
}

fn problem_of<'a>(
    workspace: &'a Workspace,
    source: &SourceFile,
    placement: &FilePlacement,
) -> Result<ProblemSearch<'a>> {
    let refused = |reason| Ok(ProblemSearch::Refused(reason));
    match source.kind {
        SourceKind::Code => {}
        SourceKind::Irregular => return refused(msg!(not_regular)),
        SourceKind::NoExtension => return refused(msg!(no_extension)),
        SourceKind::UnknownExtension => {
            let extension = source.path.extension().unwrap_or_default().display();
            return refused(msg!(unknown_extension, extension));
        }
    }
    let text = text_of(source)?;
    let choice = match workspace.recognise(&source.path, &source.relative, &text)? {
        Recognition::Found(choice) => choice,
        Recognition::Torn(reason) => {
            let fix = msg!(name_its_problem_fix);
            return refused(msg!(reason_and_fix, reason, fix));
        }
        Recognition::Absent(absent) => {
            if absent.near_miss.is_none()
                && !absent.same_function.comes_before_fallback()
                && may_get_the_fallback(&source.relative, placement)
                && let Some(fallback) = workspace.fallback_for(&text)?
            {
                log::debug!(
                    "{} is named only for its member, so it gets the fallback",
                    source.relative
                );
                fallback
            } else {
                return Ok(ProblemSearch::Missing(absent));
            }
        }
    };
    if workspace.languages.of_file(&source.path).is_none() {
        return refused(msg!(language_not_configured));
    }
    Ok(ProblemSearch::Found(choice))
}

/// Only a file such as `submissions/alice.py`, which names its member and no problem, is for the
/// default problem. `alice/monday.py`, `BOJ_2000/alice.py` and `submissions/BOJ_2000.py` solve other
/// problems, even if the last one's name stands where a member's would.
fn may_get_the_fallback(path: &str, placement: &FilePlacement) -> bool {
    let no_member = None;
    let guess = guess_problem(path, no_member);
    let names_a_sites_problem = guess.is_some_and(|guess| guess.contains(':'));
    placement.is_named_for_member && placement.problem.is_none() && !names_a_sites_problem
}

/// The reason to show for a file whose problem the workspace lacks. `near_miss` says what ruled out
/// a problem that some sign pointed to.
fn why_missing(workspace: &Workspace, near_miss: Option<Message>) -> Message {
    match (near_miss, workspace.broken.first()) {
        (Some(cause), _) => msg!(no_problem_matches_since, cause),
        (None, Some(broken)) => msg!(no_problem_matches_unless, id = broken.id),
        (None, None) => msg!(no_problem_matches),
    }
}

#[cfg(test)]
mod tests;
