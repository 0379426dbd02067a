//! Sorts files into members and problems.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use indexmap::IndexSet;

use super::ignored::Ignored;
use super::sources::{Kind, SourceFile, all_sources_under, is_script};
use crate::files;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_SOURCE_BYTES;
use crate::model::results::{Shard, Ungraded};
use crate::parallel::{cores, in_parallel};
use crate::text;
use crate::workspace::layout::Placement;
use crate::workspace::{Absent, Broken, ProblemMatch, Recognition, Workspace, guess_problem};

/// A file, and the problem to judge it on.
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
    /// The files that fit a pattern, and cannot be graded.
    pub ungraded: Vec<Ungraded>,
    /// The files that fit no pattern, and so belong to nobody. A report lists them with the ungraded ones.
    pub unplaced: Vec<Ungraded>,
    /// Those of the unplaced files that name one of the problems.
    pub strays: Vec<String>,
}

/// The members' files under `paths`, or with none, in the whole workspace.
pub fn select<'a>(workspace: &'a Workspace, paths: &[PathBuf]) -> Result<Selection<'a>> {
    let mut ignored = Ignored::default();
    let mut placed = if paths.is_empty() {
        placed_under(workspace, &workspace.root, &mut ignored)?
    } else {
        Vec::new()
    };
    for path in paths {
        let whole = workspace.root.join(workspace.relative(path));
        let start = if whole.symlink_metadata().is_ok() {
            whole
        } else {
            std::path::absolute(path)?
        };
        if ignored.descend(&workspace.root, &start)? {
            return Err(Error::input(
                msg!(is_ignored, path = text::path(path)),
                msg!(is_ignored_fix),
            ));
        }
        let found = placed_under(workspace, &start, &mut ignored)?;
        if found.iter().all(|(_, placement)| placement.is_none()) {
            let next_step = msg!(holds_no_submission_fix);
            return Err(Error::input(
                msg!(holds_no_submission, path = text::path(path)),
                next_step,
            ));
        }
        placed.extend(found);
    }
    placed.sort_by(|(left, one), (right, other)| {
        (&left.relative, &left.path, one.is_none()).cmp(&(
            &right.relative,
            &right.path,
            other.is_none(),
        ))
    });
    placed.dedup_by(|(left, _), (right, _)| left.path == right.path);
    disown_odd_files(workspace, &mut placed);
    let mut selection = Selection::default();
    for sorted in in_parallel(placed, cores(), |(found, placement)| {
        sort(workspace, found, placement)
    }) {
        match sorted {
            Sorted::Matched(entry) => selection.entries.push(entry),
            Sorted::Ungraded(file) => selection.ungraded.push(file),
            Sorted::Stray(file) => {
                selection.strays.push(file.path.clone());
                selection.unplaced.push(file);
            }
            Sorted::Unplaced(file) => selection.unplaced.push(file),
            Sorted::Script => {}
        }
    }
    Ok(selection)
}

/// A file with an unknown extension is someone's only if they are listed or have another source file. Otherwise any
/// folder could become a member, and owe fines.
fn disown_odd_files(workspace: &Workspace, placed: &mut [(SourceFile, Option<Placement>)]) {
    let mut members = HashSet::new();
    for (_, placement) in placed.iter().filter(|(file, _)| file.kind != Kind::Odd) {
        members.extend(
            placement
                .as_ref()
                .and_then(|placement| placement.member.clone()),
        );
    }
    for placement in placed
        .iter_mut()
        .filter_map(|(_, placement)| placement.as_mut())
    {
        placement
            .member
            .take_if(|name| !members.contains(name) && !workspace.settings.layout.lists(name));
    }
}

/// A file, for one of the lists of a [`Selection`].
enum Sorted<'a> {
    Matched(MatchedFile<'a>),
    Ungraded(Ungraded),
    Stray(Ungraded),
    Unplaced(Ungraded),
    /// One of the group's own scripts, which is in no list.
    Script,
}

fn sort(workspace: &Workspace, found: SourceFile, placement: Option<Placement>) -> Sorted<'_> {
    let Some(placement) = placement else {
        return sort_unplaced(workspace, found);
    };
    if found.kind == Kind::Odd && is_script(&found.relative, &text_of(&found).unwrap_or_default()) {
        return Sorted::Script;
    }
    let choice = problem_of(workspace, &found, &placement);
    let SourceFile { path, relative, .. } = found;
    let member = placement.member;
    match choice {
        Ok(choice) => Sorted::Matched(MatchedFile {
            path,
            relative,
            member,
            choice,
        }),
        Err(Unmatched { reason, guess }) => Sorted::Ungraded(Ungraded {
            path: relative,
            reason,
            member,
            guess,
        }),
    }
}

fn sort_unplaced(workspace: &Workspace, found: SourceFile) -> Sorted<'_> {
    let is_stray = matches!(
        workspace.recognise(&found.path, &found.relative, ""),
        Ok(Recognition::Found(_))
    );
    if !is_stray && is_script(&found.relative, &text_of(&found).unwrap_or_default()) {
        return Sorted::Script;
    }
    let file = Ungraded {
        path: found.relative,
        reason: msg!(fits_no_pattern),
        member: None,
        guess: None,
    };
    if is_stray {
        Sorted::Stray(file)
    } else {
        Sorted::Unplaced(file)
    }
}

/// Empty for a file that is binary, too large or not regular.
fn text_of(found: &SourceFile) -> Result<String> {
    if found.kind == Kind::Irregular {
        return Ok(String::new());
    }
    let bytes = files::read(&found.path, MAX_SOURCE_BYTES)?;
    Ok(bytes
        .and_then(|bytes| files::decode(&bytes))
        .unwrap_or_default())
}

/// About files that name a problem and fit no pattern. Their authors would otherwise take silence for a pass.
pub fn stray_warning<'a>(paths: impl IntoIterator<Item = &'a String>) -> Option<Message> {
    let mut paths = paths.into_iter();
    let (first, count) = (text::safe_line(paths.next()?), paths.count());
    let files = if count == 0 {
        first.into()
    } else {
        msg!(file_and_others, first, count)
    };
    Some(msg!(stray_files, files))
}

/// Without the excluded files. One that is named outright is taken, whatever the patterns say.
fn placed_under(
    workspace: &Workspace,
    start: &Path,
    ignored: &mut Ignored,
) -> Result<Vec<(SourceFile, Option<Placement>)>> {
    let layout = &workspace.settings.layout;
    let mut placed = Vec::new();
    for found in all_sources_under(start, &workspace.root, workspace.languages, ignored)? {
        let placement = layout.place(&found.relative).or_else(|| match found.kind {
            // A link may stand for a member's whole folder.
            Kind::Irregular => layout.place(&format!("{}/", found.relative)),
            Kind::Bare => layout.place(&format!("{}.", found.relative)),
            Kind::Code | Kind::Odd => None,
        });
        if found.path == start {
            placed.push((found, Some(placement.unwrap_or_default())));
        } else if !layout.excludes(&found.relative) {
            placed.push((found, placement));
        }
    }
    Ok(placed)
}

/// Why a file is not graded.
struct Unmatched {
    reason: Message,
    /// The problem that it seems to solve, where adding that problem is all that it needs.
    guess: Option<String>,
}

impl From<Message> for Unmatched {
    fn from(reason: Message) -> Self {
        Self {
            reason,
            guess: None,
        }
    }
}

impl From<Error> for Unmatched {
    fn from(error: Error) -> Self {
        error.cause.into()
    }
}

fn problem_of<'a>(
    workspace: &'a Workspace,
    found: &SourceFile,
    placement: &Placement,
) -> Result<ProblemMatch<'a>, Unmatched> {
    match found.kind {
        Kind::Irregular => return Err(msg!(not_regular).into()),
        Kind::Bare => return Err(msg!(no_extension).into()),
        Kind::Odd => {
            let extension = found
                .path
                .extension()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned();
            return Err(msg!(unknown_extension, extension).into());
        }
        Kind::Code => {}
    }
    let text = text_of(found)?;
    let choice = match workspace.recognise(&found.path, &found.relative, &text)? {
        Recognition::Found(choice) => choice,
        Recognition::Torn(reason) => {
            return Err(msg!(reason_and_fix, reason, fix = msg!(name_its_problem_fix)).into());
        }
        Recognition::Absent(absent) => {
            let may_fall_back =
                absent.near_miss.is_none() && is_for_the_default(&found.relative, placement);
            let fallback = if may_fall_back {
                workspace.fallback_for(&text)
            } else {
                None
            };
            fallback.ok_or_else(|| no_problem(workspace, absent))?
        }
    };
    workspace
        .languages
        .of_file(&found.path)
        .ok_or(msg!(language_not_configured))?;
    Ok(choice)
}

/// Whether a file is named for its member, and its path names no problem. A group's other files solve other problems.
fn is_for_the_default(path: &str, placement: &Placement) -> bool {
    placement.is_named_for_member
        && placement.problem.is_none()
        && !guess_problem(path, placement.member.as_deref())
            .is_some_and(|guess| guess.contains(':'))
}

fn no_problem(workspace: &Workspace, Absent { guess, near_miss }: Absent) -> Unmatched {
    let reason = match (near_miss, workspace.broken.first()) {
        (Some(cause), _) => msg!(no_problem_matches_since, cause),
        (None, Some(Broken { id, .. })) => msg!(no_problem_matches_unless, id),
        (None, None) => msg!(no_problem_matches),
    };
    Unmatched { reason, guess }
}

impl Selection<'_> {
    /// The files that are somebody's solutions, and not the group's scripts. Where no pattern fits, that is all of them.
    pub fn solutions(&self) -> Vec<&String> {
        let graded = self.entries.iter().map(|entry| &entry.relative);
        let placed: Vec<_> = graded
            .chain(self.ungraded.iter().map(|file| &file.path))
            .collect();
        if placed.is_empty() {
            return self.unplaced.iter().map(|file| &file.path).collect();
        }
        placed.into_iter().chain(&self.strays).collect()
    }

    /// Keeps the files in `changed`, and with `by_problem`, those whose problem has a file in it.
    pub fn keep_changed(&mut self, changed: &[String], by_problem: bool) {
        let changed: HashSet<String> = changed.iter().map(|path| text::composed(path)).collect();
        let problems = changed
            .iter()
            .filter_map(|path| path.strip_prefix("problems/")?.split('/').next());
        let problems: HashSet<&str> = problems.filter(|_| by_problem).collect();
        // A submodule changes as one path.
        let has_new_problems = by_problem && changed.contains("problems");
        self.entries.retain(|entry| {
            changed.contains(&text::composed(&entry.relative))
                || problems.contains(&*entry.choice.problem.id)
                || has_new_problems
        });
        self.ungraded
            .retain(|file| changed.contains(&text::composed(&file.path)));
        self.unplaced
            .retain(|file| changed.contains(&text::composed(&file.path)));
        self.strays
            .retain(|path| changed.contains(&text::composed(path)));
    }

    /// Equal wherever the same files are selected.
    pub fn digest(&self) -> String {
        let ungraded = self
            .ungraded
            .iter()
            .chain(&self.unplaced)
            .map(|file| &file.path);
        let paths = self
            .entries
            .iter()
            .map(|entry| &entry.relative)
            .chain(ungraded);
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
            groups
                .insert_full((owner.clone(), &entry.choice.problem.id))
                .0
                % count
                == index - 1
        });
        for files in [&mut self.ungraded, &mut self.unplaced] {
            *files = std::mem::take(files)
                .into_iter()
                .skip(index - 1)
                .step_by(count)
                .collect();
        }
    }
}
