//! Sorts files into members and problems.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use indexmap::IndexSet;

use super::files::{Found, sources_under};
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_SOURCE_BYTES;
use crate::model::results::{Shard, Ungraded};
use crate::model::{file, text};
use crate::workspace::layout::Placement;
use crate::workspace::{Broken, Choice, Workspace, guess_problem};

pub struct Entry<'a> {
    pub path: PathBuf,
    pub relative: String,
    pub member: Option<String>,
    pub choice: Choice<'a>,
}

/// Each list in the order of its paths' bytes.
#[derive(Default)]
pub struct Selection<'a> {
    pub entries: Vec<Entry<'a>>,
    pub ungraded: Vec<Ungraded>,
    /// Files that name a problem but fit no pattern, and so belong to nobody.
    pub strays: Vec<String>,
}

/// The members' files under `paths`, or with none, in the whole workspace.
pub fn select<'a>(workspace: &'a Workspace, paths: &[PathBuf]) -> Result<Selection<'a>> {
    let mut placed = if paths.is_empty() { placed_under(workspace, &workspace.root)? } else { Vec::new() };
    for path in paths {
        let whole = workspace.root.join(workspace.relative(path));
        let start = if whole.symlink_metadata().is_ok() { whole } else { std::path::absolute(path)? };
        let found = placed_under(workspace, &start)?;
        if found.iter().all(|(_, placement)| placement.is_none()) {
            let next_step = "Check the path, and `paths` and `exclude` under [submissions] in judge.toml.";
            return Err(Error::input(format!("{} holds no submission", text::path(path)), next_step));
        }
        placed.extend(found);
    }
    placed.sort_by(|(left, one), (right, other)| {
        (&left.relative, &left.path, one.is_none()).cmp(&(&right.relative, &right.path, other.is_none()))
    });
    placed.dedup_by(|(left, _), (right, _)| left.path == right.path);
    let mut selection = Selection::default();
    for (found, placement) in placed {
        let Some(placement) = placement else {
            let names_a_problem = matches!(workspace.recognise(&found.relative, ""), Ok(Some(_)));
            selection.strays.extend(names_a_problem.then_some(found.relative));
            continue;
        };
        let (choice, Found { path, relative, .. }) = (problem_of(workspace, &found, &placement), found);
        match choice {
            Ok(choice) => selection.entries.push(Entry { path, relative, member: placement.member, choice }),
            Err(reason) => {
                let guess = reason
                    .starts_with(NO_PROBLEM)
                    .then(|| guess_problem(&relative, placement.member.as_deref()))
                    .flatten();
                selection.ungraded.push(Ungraded { path: relative, reason, member: placement.member, guess });
            }
        }
    }
    Ok(selection)
}

/// Without the excluded files. One that is named outright is taken, whatever the patterns say.
fn placed_under(workspace: &Workspace, start: &Path) -> Result<Vec<(Found, Option<Placement>)>> {
    let layout = &workspace.settings.layout;
    let place = |found: Found| {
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

const NO_PROBLEM: &str = "no problem matches its path";

/// Or why the file is not graded.
fn problem_of<'a>(workspace: &'a Workspace, found: &Found, placement: &Placement) -> Result<Choice<'a>, String> {
    if !found.is_regular {
        return Err("it is a link, a special file or an unreadable folder, and only regular files are judged".into());
    }
    if found.lacks_extension {
        return Err("its name has no extension, such as .py, to tell its language".into());
    }
    let bytes = file::read(&found.path, MAX_SOURCE_BYTES).map_err(|error| error.cause)?;
    let contents = bytes.and_then(|bytes| text::decode(&bytes)).unwrap_or_default();
    let recognised = workspace.recognise(&found.relative, &contents).map_err(|error| error.cause)?;
    // A group's other files solve other problems.
    let names_another = || {
        let guess = guess_problem(&found.relative, placement.member.as_deref());
        placement.problem.is_some() || guess.is_some_and(|guess| guess.contains(':'))
    };
    let choice =
        recognised.or_else(|| workspace.usual_problem().filter(|_| placement.is_named_for_member && !names_another()));
    let choice = choice.ok_or_else(|| match workspace.broken.first() {
        Some(Broken { id, .. }) => format!("{NO_PROBLEM}, unless an invalid one does, such as `{id}`"),
        None => NO_PROBLEM.into(),
    })?;
    match workspace.languages.of_file(&found.path) {
        Some(_) => Ok(choice),
        None => Err("its language has no [language.NAME] table in judge.toml".into()),
    }
}

impl Selection<'_> {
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
        let mut hands = IndexSet::new();
        self.entries.retain(|entry| {
            let owner = entry.member.as_ref().unwrap_or(&entry.relative);
            hands.insert_full((owner.clone(), &entry.choice.problem.id)).0 % count == index - 1
        });
        self.ungraded = std::mem::take(&mut self.ungraded).into_iter().skip(index - 1).step_by(count).collect();
    }
}
