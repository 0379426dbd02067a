//! Sorts files into members and problems.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use indexmap::IndexSet;

use super::sources::{SourceFile, sources_under};
use crate::files;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_SOURCE_BYTES;
use crate::model::results::{Shard, Ungraded};
use crate::model::text;
use crate::sandbox::parallel::{cores, in_parallel};
use crate::workspace::layout::Placement;
use crate::workspace::{Broken, ProblemMatch, Workspace, guess_problem};

pub struct MatchedFile<'a> {
    pub path: PathBuf,
    pub relative: String,
    pub member: Option<String>,
    pub choice: ProblemMatch<'a>,
}

/// Each list in the order of its paths' bytes.
#[derive(Default)]
pub struct Selection<'a> {
    pub entries: Vec<MatchedFile<'a>>,
    pub ungraded: Vec<Ungraded>,
    /// Files that name a problem but fit no pattern, and so belong to nobody.
    pub strays: Vec<String>,
    /// The other files that fit no pattern.
    pub unplaced: Vec<String>,
}

/// The members' files under `paths`, or with none, in the whole workspace.
pub fn select<'a>(workspace: &'a Workspace, paths: &[PathBuf]) -> Result<Selection<'a>> {
    let mut placed = if paths.is_empty() { placed_under(workspace, &workspace.root)? } else { Vec::new() };
    for path in paths {
        let whole = workspace.root.join(workspace.relative(path));
        let start = if whole.symlink_metadata().is_ok() { whole } else { std::path::absolute(path)? };
        let found = placed_under(workspace, &start)?;
        if found.iter().all(|(_, placement)| placement.is_none()) {
            let next_step = msg!(holds_no_submission_fix);
            return Err(Error::input(msg!(holds_no_submission, path = text::path(path)), next_step));
        }
        placed.extend(found);
    }
    placed.sort_by(|(left, one), (right, other)| {
        (&left.relative, &left.path, one.is_none()).cmp(&(&right.relative, &right.path, other.is_none()))
    });
    placed.dedup_by(|(left, _), (right, _)| left.path == right.path);
    let mut selection = Selection::default();
    for sorted in in_parallel(placed, cores(), |(found, placement)| sort(workspace, found, placement)) {
        match sorted {
            Sorted::Matched(entry) => selection.entries.push(entry),
            Sorted::Ungraded(file) => selection.ungraded.push(file),
            Sorted::Stray(path) => selection.strays.push(path),
            Sorted::Unplaced(path) => selection.unplaced.push(path),
        }
    }
    Ok(selection)
}

/// A file, for one of the lists of a [`Selection`].
enum Sorted<'a> {
    Matched(MatchedFile<'a>),
    Ungraded(Ungraded),
    Stray(String),
    Unplaced(String),
}

fn sort(workspace: &Workspace, found: SourceFile, placement: Option<Placement>) -> Sorted<'_> {
    let Some(placement) = placement else {
        return match workspace.recognise(&found.relative, "") {
            Ok(Some(_)) => Sorted::Stray(found.relative),
            _ => Sorted::Unplaced(found.relative),
        };
    };
    let choice = problem_of(workspace, &found, &placement);
    let (SourceFile { path, relative, .. }, member) = (found, placement.member);
    let (reason, guess) = match choice {
        Ok(choice) => return Sorted::Matched(MatchedFile { path, relative, member, choice }),
        Err(Unmatched::NoProblem) => (no_problem(workspace), guess_problem(&relative, member.as_deref())),
        Err(Unmatched::Unusable(reason)) => (reason, None),
    };
    Sorted::Ungraded(Ungraded { path: relative, reason, member, guess })
}

/// About files that name a problem and fit no pattern. Their authors would otherwise take silence for a pass.
pub fn stray_warning<'a>(paths: impl IntoIterator<Item = &'a String>) -> Option<Message> {
    let mut paths = paths.into_iter();
    let (first, count) = (text::safe_line(paths.next()?), paths.count());
    let files = if count == 0 { first.into() } else { msg!(file_and_others, first, count) };
    Some(msg!(stray_files, files))
}

/// Without the excluded files. One that is named outright is taken, whatever the patterns say.
fn placed_under(workspace: &Workspace, start: &Path) -> Result<Vec<(SourceFile, Option<Placement>)>> {
    let layout = &workspace.settings.layout;
    let place = |found: SourceFile| {
        // A link may stand for a member's whole folder.
        let as_folder = || layout.place(&format!("{}/", found.relative)).filter(|_| !found.is_regular);
        let with_extension = || layout.place(&format!("{}.", found.relative)).filter(|_| found.lacks_extension);
        let placement = layout.place(&found.relative).or_else(as_folder).or_else(with_extension);
        match found.path == start {
            true => Some((found, Some(placement.unwrap_or_default()))),
            false => (!layout.excludes(&found.relative)).then_some((found, placement)),
        }
    };
    Ok(sources_under(start, &workspace.root, workspace.languages)?.into_iter().filter_map(place).collect())
}

/// Why a file is not graded.
enum Unmatched {
    NoProblem,
    Unusable(Message),
}

impl From<Error> for Unmatched {
    fn from(error: Error) -> Self {
        Self::Unusable(error.cause)
    }
}

fn no_problem(workspace: &Workspace) -> Message {
    match workspace.broken.first() {
        Some(Broken { id, .. }) => msg!(no_problem_matches_unless, id),
        None => msg!(no_problem_matches),
    }
}

fn problem_of<'a>(
    workspace: &'a Workspace,
    found: &SourceFile,
    placement: &Placement,
) -> Result<ProblemMatch<'a>, Unmatched> {
    if !found.is_regular {
        return Err(Unmatched::Unusable(msg!(not_regular)));
    }
    if found.lacks_extension {
        return Err(Unmatched::Unusable(msg!(no_extension)));
    }
    let bytes = files::read(&found.path, MAX_SOURCE_BYTES)?;
    let contents = bytes.and_then(|bytes| files::decode(&bytes)).unwrap_or_default();
    let recognised = workspace.recognise(&found.relative, &contents)?;
    // A group's other files solve other problems.
    let names_another = || {
        let guess = guess_problem(&found.relative, placement.member.as_deref());
        placement.problem.is_some() || guess.is_some_and(|guess| guess.contains(':'))
    };
    let choice = recognised
        .or_else(|| workspace.fallback_problem().filter(|_| placement.is_named_for_member && !names_another()));
    let choice = choice.ok_or(Unmatched::NoProblem)?;
    workspace.languages.of_file(&found.path).ok_or(Unmatched::Unusable(msg!(language_not_configured)))?;
    Ok(choice)
}

impl Selection<'_> {
    /// The files that are somebody's solutions, and not the group's scripts. Where no pattern fits, that is all of them.
    pub fn solutions(&self) -> Vec<&String> {
        let graded = self.entries.iter().map(|entry| &entry.relative);
        let placed: Vec<_> = graded.chain(self.ungraded.iter().map(|file| &file.path)).collect();
        let unplaced = if placed.is_empty() { &self.unplaced[..] } else { &[] };
        placed.into_iter().chain(&self.strays).chain(unplaced).collect()
    }

    /// Keeps the files in `changed`, and with `by_problem`, those whose problem has a file in it.
    pub fn keep_changed(&mut self, changed: &[String], by_problem: bool) {
        let changed: HashSet<String> = changed.iter().map(|path| text::composed(path)).collect();
        let problems = changed.iter().filter_map(|path| path.strip_prefix("problems/")?.split('/').next());
        let problems: HashSet<&str> = problems.filter(|_| by_problem).collect();
        // A submodule changes as one path.
        let has_new_problems = by_problem && changed.contains("problems");
        self.entries.retain(|entry| {
            changed.contains(&text::composed(&entry.relative))
                || problems.contains(&*entry.choice.problem.id)
                || has_new_problems
        });
        self.ungraded.retain(|file| changed.contains(&text::composed(&file.path)));
        self.strays.retain(|path| changed.contains(&text::composed(path)));
    }

    /// Equal wherever the same files are selected.
    pub fn digest(&self) -> String {
        let paths = self.entries.iter().map(|entry| &entry.relative).chain(self.ungraded.iter().map(|file| &file.path));
        let mut hasher = blake3::Hasher::new();
        paths.for_each(|path| _ = hasher.update(path.as_bytes()).update(b"\0"));
        hasher.finalize().to_hex()[..16].into()
    }

    /// Deals the files out in turn. A member's attempts at one problem stay together, since only
    /// the best of them counts.
    pub fn keep_shard(&mut self, Shard { index, count }: Shard) {
        let mut groups = IndexSet::new();
        self.entries.retain(|entry| {
            let owner = entry.member.as_ref().unwrap_or(&entry.relative);
            groups.insert_full((owner.clone(), &entry.choice.problem.id)).0 % count == index - 1
        });
        self.ungraded = std::mem::take(&mut self.ungraded).into_iter().skip(index - 1).step_by(count).collect();
    }
}
