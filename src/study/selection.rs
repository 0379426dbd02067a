//! The files that one run is about, and the ways to narrow them: to a change, or to one shard.
//!
//! A *shard* is one of several jobs that each grade a part of the files, and whose reports are
//! merged.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use indexmap::IndexSet;

use crate::messages::{Message, msg};
use crate::model::results::{Shard, Ungraded};
use crate::text;
use crate::workspace::{ProblemMatch, SameFunction, SitesOfFiles};

/// A file, and the problem to judge it on.
pub struct MatchedFile<'a> {
    /// The absolute path.
    pub path: PathBuf,
    /// The path by which a report knows the file. It starts at the workspace's root, if the file
    /// lies in the workspace.
    pub relative: String,
    /// `None` if the file is nobody's: its path has no name that is taken for a member's, and the
    /// `owner` in `judge.toml` does not apply. Such a file is still judged.
    pub member: Option<String>,
    /// The problem, what chose it, and any doubt about it.
    pub choice: ProblemMatch<'a>,
}

/// The files that were found. Each list is in the order of its paths' bytes.
#[derive(Default)]
pub struct Selection<'a> {
    /// The files to judge.
    pub entries: Vec<MatchedFile<'a>>,
    /// The files that fit one of the patterns in `judge.toml` or were named by the user, but cannot
    /// be graded.
    pub ungraded: Vec<Ungraded>,
    /// The files that fit no pattern, and so are nobody's. A report lists them as ungraded too.
    pub unplaced: Vec<Ungraded>,
    /// The paths of the unplaced files that name one of the workspace's problems.
    pub strays: Vec<String>,
    /// By its path in `ungraded`, a file whose problem can yet be told by running some examples.
    pub nameless: HashMap<String, NamelessFile>,
}

/// A file that names no problem, but whose function has the parameters of one or more problems.
pub struct NamelessFile {
    /// The absolute path.
    pub path: PathBuf,
    pub same_function: SameFunction,
}

impl Selection<'_> {
    /// The paths of the files that fit a pattern or name one of the workspace's problems. If no
    /// file fits a pattern, the layout is probably not set up yet, and every file is taken for a
    /// solution.
    pub fn solutions(&self) -> Vec<&String> {
        if self.entries.is_empty() && self.ungraded.is_empty() {
            return self.unplaced.iter().map(|file| &file.path).collect();
        }
        self.placed_paths().chain(&self.strays).collect()
    }

    /// The sites that the members' files are for.
    pub fn sites(&self) -> SitesOfFiles {
        let graded = self.entries.iter().map(|file| file.choice.problem);
        SitesOfFiles::of(graded, &self.ungraded)
    }

    /// The path of every file, graded or not.
    pub fn paths(&self) -> impl Iterator<Item = &String> {
        self.placed_paths()
            .chain(self.unplaced.iter().map(|file| &file.path))
    }

    fn placed_paths(&self) -> impl Iterator<Item = &String> {
        let graded = self.entries.iter().map(|entry| &entry.relative);
        graded.chain(self.ungraded.iter().map(|file| &file.path))
    }

    /// Keeps the files whose paths are in `changed`. With `by_problem`, a change to a problem's
    /// folder also keeps every file that solves the problem, and every nameless file that may.
    pub fn keep_changed(&mut self, changed: &[String], by_problem: bool) {
        let changed: HashSet<String> = changed.iter().map(|path| text::composed(path)).collect();
        let is_changed = |path: &str| changed.contains(&text::composed(path));
        let changed_problems: HashSet<&str> = changed
            .iter()
            .filter_map(|path| path.strip_prefix("problems/")?.split('/').next())
            .collect();
        // If `problems` is a submodule, git names only that one path, and any problem may differ.
        let is_problem_changed = |id: &str| changed_problems.contains(id) || is_changed("problems");
        self.entries.retain(|entry| {
            is_changed(&entry.relative)
                || (by_problem && is_problem_changed(&entry.choice.problem.id))
        });
        let may_solve_changed = |file: &NamelessFile| {
            let mut problems = file.same_function.problems.iter();
            by_problem && problems.any(|names| is_problem_changed(&names.id))
        };
        self.ungraded.retain(|file| {
            is_changed(&file.path) || self.nameless.get(&file.path).is_some_and(may_solve_changed)
        });
        self.unplaced.retain(|file| is_changed(&file.path));
        self.strays.retain(|path| is_changed(path));
    }

    /// A digest of the selected paths, by which shards are known to come from the same run.
    pub fn digest(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        for path in self.paths() {
            hasher.update(path.as_bytes()).update(b"\0");
        }
        hasher.finalize().to_hex()[..16].into()
    }

    /// Deals the files out to the shards in turn, and keeps this shard's. A member's attempts at
    /// one problem stay together, since only the best of them counts. `strays` is left whole, so it
    /// may then have paths that `unplaced` lacks.
    pub fn keep_shard(&mut self, shard: Shard) {
        // Shards are numbered from 1.
        let is_ours = |position: usize| position % shard.count == shard.index - 1;
        let mut groups = IndexSet::new();
        self.entries.retain(|entry| {
            let owner = entry.member.as_ref().unwrap_or(&entry.relative);
            let (position, _) = groups.insert_full((owner.clone(), &entry.choice.problem.id));
            is_ours(position)
        });
        for files in [&mut self.ungraded, &mut self.unplaced] {
            let mut positions = 0..;
            files.retain(|_| positions.next().is_some_and(is_ours));
        }
    }
}

/// The warning about files that name a problem but fit no pattern, if there are any. Their authors
/// would otherwise take silence for a pass.
pub fn stray_warning(paths: &[String]) -> Option<Message> {
    let first = text::safe_line(paths.first()?);
    let files = match paths.len() - 1 {
        0 => first.into(),
        count => msg!(file_and_others, first, count),
    };
    Some(msg!(stray_files, files))
}
