//! The folder that holds the settings and the problems, and which of those problems a file solves.
//!
//! A file is matched in three steps. `signs` reads what its path, its code and a saved README say, knowing no problem.
//! `ranking` looks each sign up in the `index`, and keeps the best of the problems that it finds. For each of them,
//! `fit` says whether the file's other signs agree.

mod absent;
mod assigned;
mod code;
mod fit;
mod guess;
mod index;
pub mod layout;
mod listing;
mod matching;
mod names;
mod numbers;
mod path;
mod ranking;
mod saved_readme;
pub mod settings;
mod signs;
pub mod study;
mod titles;
mod words;

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use crate::files;
use crate::language::Languages;
use crate::messages::msg;
use crate::model::error::{Error, Result, suggest};
use crate::problem::{Problem, manifest_in};
use crate::sandbox::{self, ScratchDir};
use crate::text;
use index::Index;
use settings::{SETTINGS, Settings};

pub use absent::{CATALOGUE, how_to_add, id_on_a_site};
pub use assigned::AssignedProblems;
pub use guess::guess_problem;
pub use listing::Listing;
pub use matching::{Absent, ProblemMatch, Recognition};
pub use names::Names;
pub use signs::looks_like_a_solution;
pub use words::is_common_word;

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/problems/$EMBEDDED_PROBLEM");
const EMBEDDED_ID: &str = env!("EMBEDDED_PROBLEM");

pub struct Workspace {
    /// Absolute. Where no workspace was found, the current folder.
    pub root: PathBuf,
    pub settings: Settings,
    pub languages: Languages,
    /// The local ones by id, then the embedded one unless a local one has its id.
    pub problems: Vec<Problem>,
    pub broken: Vec<Broken>,
    embedded: Option<ScratchDir>,
    index: Index,
}

/// A problem that could not be read.
pub struct Broken {
    pub id: String,
    pub error: Error,
}

impl Workspace {
    /// Searches upwards from the current folder, and failing that from `near`.
    pub fn find(near: Option<&Path>) -> Result<Self> {
        let root = Self::root_for(near)?;
        Self::open(&root, &root)
    }

    pub fn root_for(near: Option<&Path>) -> Result<PathBuf> {
        let current =
            std::env::current_dir().map_err(|error| Error::reading(Path::new("."), error))?;
        let near = near.and_then(|path| path.canonicalize().ok());
        let mut folders = current
            .ancestors()
            .chain(near.iter().flat_map(|path| path.ancestors()));
        let found = folders.find(|folder| Self::is_root(folder));
        Ok(found.unwrap_or(&current).into())
    }

    pub fn is_root(folder: &Path) -> bool {
        folder.join(SETTINGS).is_file() || !problem_folders(folder).is_empty()
    }

    /// Takes the settings and problems from `source`, and sets a broken problem aside.
    pub fn open(root: &Path, source: &Path) -> Result<Self> {
        let secrets = [
            Some(root.into()),
            std::env::home_dir(),
            std::env::current_exe().ok(),
        ];
        secrets
            .iter()
            .flatten()
            .for_each(|path| sandbox::hide(path));
        let source = from_here(source);
        let (settings, languages) = Settings::load(&source)?;
        let names = languages.names();
        let (mut problems, mut broken) = (Vec::new(), Vec::new());
        let mut broken_names = Vec::new();
        let folders = problem_folders(&source);
        for folder in &folders {
            sandbox::hide(folder);
            match Problem::load(folder, &names) {
                Ok(problem) => problems.push(problem),
                Err(error) => {
                    broken.push(Broken {
                        id: files::name(folder),
                        error,
                    });
                    broken_names.push(Names::salvaged(folder));
                }
            }
        }
        let mut embedded = None;
        if !folders.iter().any(|folder| folder.ends_with(EMBEDDED_ID)) {
            let folder = embedded.insert(ScratchDir::new()?).path().join(EMBEDDED_ID);
            std::fs::create_dir(&folder)?;
            EMBEDDED.extract(&folder)?;
            problems.push(Problem::load(&folder, &names)?);
        }
        let index = Index::of(problems.iter().map(Names::of).chain(broken_names));
        let workspace = Self {
            root: root.into(),
            index,
            settings,
            languages,
            problems,
            broken,
            embedded,
        };
        // It may be an alias of a broken problem.
        let default_problem = workspace
            .settings
            .default_problem
            .as_ref()
            .filter(|_| workspace.broken.is_empty());
        if let Some(Err(error)) = default_problem.map(|name| workspace.problem(name)) {
            return Err(workspace.settings.point_at("default_problem", error));
        }
        Ok(workspace)
    }

    /// The problems that are files of this workspace.
    pub fn local_problems(&self) -> &[Problem] {
        &self.problems[..self.problems.len() - usize::from(self.embedded.is_some())]
    }

    /// For a command that writes to a problem's folder.
    pub fn require_local(&self, problem: &Problem) -> Result<()> {
        let cause = msg!(built_in_has_no_folder, id = problem.id);
        let is_local = self
            .local_problems()
            .iter()
            .any(|local| local.id == problem.id);
        is_local
            .then_some(())
            .ok_or_else(|| Error::input(cause, msg!(built_in_has_no_folder_fix)))
    }

    /// By its id, or else an alias, an alias's number, its title or its URL.
    pub fn problem(&self, name: &str) -> Result<&Problem> {
        let ids = || {
            self.problems
                .iter()
                .map(|problem| &problem.id)
                .chain(self.broken.iter().map(|broken| &broken.id))
        };
        let index = ids()
            .position(|id| *id == text::composed(name))
            .or_else(|| self.index.named(name));
        let next_step = || {
            if id_on_a_site(name).is_some() {
                how_to_add(name)
            } else {
                suggest(name, ids())
            }
        };
        self.indexed(index.ok_or_else(|| Error::input(msg!(no_such_problem, name), next_step()))?)
    }

    /// The index has the broken problems after the others, so that a file of theirs is taken for no other's.
    fn indexed(&self, index: usize) -> Result<&Problem> {
        self.problems.get(index).ok_or_else(|| {
            let Broken { id, error } = &self.broken[index - self.problems.len()];
            Error::input(msg!(invalid_problem, id), error.message())
        })
    }

    /// As in reports: relative to the workspace where it can be.
    pub fn relative(&self, path: &Path) -> String {
        let folder = path
            .parent()
            .map(|folder| Path::new(".").join(folder))
            .and_then(|folder| folder.canonicalize().ok());
        let whole = folder
            .zip(path.file_name())
            .map(|(folder, name)| folder.join(name))
            .or_else(|| path.canonicalize().ok());
        whole
            .as_deref()
            .and_then(|whole| whole.strip_prefix(&self.root).ok())
            .unwrap_or(path)
            .to_string_lossy()
            .into()
    }
}

/// A path for messages: short when it lies below the current folder.
pub fn from_here(path: &Path) -> PathBuf {
    let current = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(current).unwrap_or(path).into()
}

fn problem_folders(root: &Path) -> Vec<PathBuf> {
    files::entries(&root.join("problems"))
        .into_iter()
        .filter(|folder| manifest_in(folder).is_some())
        .collect()
}
