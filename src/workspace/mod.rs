//! The workspace is the folder that holds `judge.toml` and `problems/`. This module reads it, and
//! works out which problem a file solves.
//!
//! `settings` reads `judge.toml`, `layout` says whose a file is, and `store` holds the problems.
//! Unless a comment or the layout's `{problem}` gives a file's problem, `matching` finds it in
//! three steps, here for `kim/BOJ_2858_카펫.py`:
//!
//! 1. `signs` reads the path, the code and a README, knowing no problem. It finds the site
//!    Baekjoon, the number 2858 and the word `카펫`.
//! 2. `candidates` looks each sign up in the `index` of the problems' names, and checks the other
//!    signs against each problem that it finds. Programmers has a problem titled 카펫, but the
//!    site and the number speak against that problem.
//! 3. `ranking` keeps the best candidate, which is Baekjoon's 2858 if the workspace has it.
//!
//! Where no sign points anywhere, `same_function` lists the problems whose function the file has.

mod absent;
mod agreed_title;
mod assigned;
mod bare_numbers;
mod candidates;
mod code;
mod failed_imports;
mod folder_readme;
mod guess;
mod index;
pub mod layout;
mod listing;
mod matching;
pub mod member_names;
mod names;
mod numbers;
mod parameters;
mod path;
mod ranking;
mod same_function;
mod saved_readme;
pub mod settings;
mod signs;
mod store;
mod subject;
mod titles;
pub mod weeks;
mod words;

use std::env;
use std::path::{Path, PathBuf};

use crate::language::Languages;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::problem::Problem;
use crate::sandbox;
use folder_readme::FolderReadmes;
use settings::{SETTINGS, Settings};
use store::{ProblemStore, problem_folders};

pub use absent::{CATALOGUE, how_to_add, id_on_a_site};
pub use assigned::AssignedProblems;
pub use bare_numbers::SitesOfFiles;
pub use failed_imports::FailedImports;
pub use guess::guess_problem;
pub use listing::Listing;
pub use matching::{Absent, ProblemMatch, Recognition};
pub use names::Names;
pub use path::without_extension;
pub use same_function::SameFunction;
pub use signs::looks_like_a_solution;
pub use store::Broken;
pub use subject::FileSubject;
pub use words::is_common_word;

/// A folder's settings and problems. A folder that has neither still has the built-in problems.
pub struct Workspace {
    /// An absolute path. The folder need not have settings or problems.
    pub root: PathBuf,
    pub settings: Settings,
    /// The built-in languages, and those that the settings add.
    pub languages: Languages,
    /// The problems in `problems/` that could not be read.
    pub broken: Vec<Broken>,
    store: ProblemStore,
    readmes: FolderReadmes,
}

impl Workspace {
    /// Opens the workspace that [`Self::root_for`] finds.
    pub fn find(near: Option<&Path>) -> Result<Self> {
        let root = Self::root_for(near)?;
        Self::open(&root, &root)
    }

    /// The nearest workspace at or above the current folder, or else above the file `near`.
    /// Failing both, the current folder.
    pub fn root_for(near: Option<&Path>) -> Result<PathBuf> {
        let current = env::current_dir().map_err(|error| Error::reading(Path::new("."), error))?;
        let near = near.and_then(|path| path.canonicalize().ok());
        for start in [&current].into_iter().chain(&near) {
            if let Some(root) = start.ancestors().find(|folder| Self::is_root(folder)) {
                return Ok(root.into());
            }
        }
        Ok(current)
    }

    /// Whether a folder has `judge.toml`, or a problem under `problems/`.
    pub fn is_root(folder: &Path) -> bool {
        folder.join(SETTINGS).is_file() || !problem_folders(folder).is_empty()
    }

    /// Opens the workspace whose members' files lie under `root`. The settings and problems come
    /// from `source`, which is `root` too unless they were copied out of another commit.
    ///
    /// It also hides `root`, the problems' folders, the home folder and the judge's executable from
    /// every sandbox that this process starts later.
    pub fn open(root: &Path, source: &Path) -> Result<Self> {
        // No submission may read the answers, the user's files, or the judge with its built-in
        // answers.
        sandbox::hide(root);
        for secret in [env::home_dir(), env::current_exe().ok()].iter().flatten() {
            sandbox::hide(secret);
        }
        let source = from_here(source);
        let (settings, languages) = Settings::load(&source)?;
        let store = ProblemStore::open(&source, languages);
        // A broken problem's aliases may be unreadable, and the default may be one of them.
        if let Some(name) = &settings.default_problem
            && store.broken.is_empty()
            && let Err(error) = store.position_of(name, root)
        {
            return Err(settings.point_at("default_problem", error));
        }
        Ok(Self {
            root: root.into(),
            settings,
            languages,
            broken: store.broken.clone(),
            store,
            readmes: FolderReadmes::default(),
        })
    }

    /// The problem that has `name` as its id, or else as an alias, a number, a title or a URL.
    /// It is an error if there is none, if several go by the name, or if the problem is broken.
    pub fn problem(&self, name: &str) -> Result<&Problem> {
        self.store.load(self.store.position_of(name, &self.root)?)
    }

    /// The names of the local problems that are not broken, and then of the built-in ones. No
    /// problem is loaded for this.
    pub fn problem_names(&self) -> &[Names] {
        self.store.usable_names()
    }

    /// The problems in `problems/` that could be read, in the order of their ids.
    pub fn local_problems(&self) -> &[Problem] {
        &self.store.local
    }

    /// The position of the problem of a file that names none, and what chooses it: `default_problem`,
    /// or else the only local problem, or with no local one the first that is built in. `None` if
    /// the default is broken, or if none is set and there are several local problems or a broken one.
    fn fallback(&self) -> Option<(usize, Message)> {
        let (position, by) = match (&self.settings.default_problem, self.local_problems().len()) {
            (Some(name), _) => (self.store.find(name)?, "default_problem".into()),
            // The file may be meant for the broken problem.
            (None, _) if !self.broken.is_empty() => return None,
            // The store has the local problems first, and then the built-in ones.
            (None, 0) => (0, msg!(by_being_built_in)),
            (None, 1) => (0, msg!(by_being_only)),
            (None, _) => return None,
        };
        self.store
            .names_at(position)
            .is_ok()
            .then_some((position, by))
    }

    /// Whether there is a fallback that somebody chose, as the default or as the only local problem.
    pub fn has_chosen_fallback(&self) -> bool {
        let is_chosen =
            self.settings.default_problem.is_some() || !self.local_problems().is_empty();
        is_chosen && self.fallback().is_some()
    }

    /// Refuses a built-in problem, for a command that writes to a problem's folder.
    pub fn require_local(&self, problem: &Problem) -> Result<()> {
        if !problem.is_built_in {
            return Ok(());
        }
        let cause = msg!(built_in_has_no_folder, id = problem.id);
        Err(Error::input(cause, msg!(built_in_has_no_folder_fix)))
    }

    /// A path as reports show it: from the workspace's root, or unchanged if it lies elsewhere.
    pub fn relative(&self, path: &Path) -> String {
        if let Some(whole) = with_real_folder(path)
            && let Ok(inside) = whole.strip_prefix(&self.root)
        {
            return inside.to_string_lossy().into();
        }
        path.to_string_lossy().into()
    }
}

/// The absolute path, with the links among its folders resolved. A linked file keeps its own name.
fn with_real_folder(path: &Path) -> Option<PathBuf> {
    if let (Some(folder), Some(name)) = (path.parent(), path.file_name())
        && let Ok(folder) = Path::new(".").join(folder).canonicalize()
    {
        return Some(folder.join(name));
    }
    path.canonicalize().ok()
}

/// A path for messages, which is relative if it lies below the current folder.
pub fn from_here(path: &Path) -> PathBuf {
    let current = env::current_dir().unwrap_or_default();
    path.strip_prefix(current).unwrap_or(path).into()
}
