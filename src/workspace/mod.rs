//! The folder that holds the settings and the problems.

mod guess;
mod index;
pub mod layout;
mod matching;
pub mod settings;
mod words;

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use crate::language::Languages;
use crate::model::error::{Error, Result, suggest};
use crate::model::{file, text};
use crate::problem::{MANIFEST, Problem};
use crate::sandbox::{self, Folder};
use index::Index;
use settings::{SETTINGS, Settings};

pub use guess::{guess_problem, is_common_word};
pub use matching::Choice;
pub use words::words;

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/problems/$EMBEDDED_PROBLEM");
const EMBEDDED_ID: &str = env!("EMBEDDED_PROBLEM");

pub struct Workspace {
    /// Absolute. Where no workspace was found, the current folder.
    pub root: PathBuf,
    pub settings: Settings,
    pub languages: Languages,
    /// The local ones by id, then the embedded one unless a local one has its id.
    pub problems: Vec<Problem>,
    /// The problems that could not be read, by id. Only [`Self::open_leniently`] leaves any.
    pub broken: Vec<(String, Error)>,
    embedded: Option<Folder>,
    index: Index,
}

impl Workspace {
    /// Searches upwards from the current folder, and failing that from `near`.
    pub fn find(near: Option<&Path>) -> Result<Self> {
        Self::open(&Self::root_for(near)?)
    }

    pub fn root_for(near: Option<&Path>) -> Result<PathBuf> {
        let current = std::env::current_dir().map_err(|error| Error::file("read", Path::new("."), error))?;
        let near = near.and_then(|path| path.canonicalize().ok());
        let mut folders = current.ancestors().chain(near.iter().flat_map(|path| path.ancestors()));
        let found = folders.find(|folder| Self::is_root(folder));
        Ok(found.unwrap_or(&current).into())
    }

    pub fn is_root(folder: &Path) -> bool {
        folder.join(SETTINGS).is_file() || !problem_folders(folder).is_empty()
    }

    pub fn open(root: &Path) -> Result<Self> {
        let mut workspace = Self::open_leniently(root, root)?;
        let first_fault = workspace.broken.drain(..).next();
        first_fault.map_or(Ok(workspace), |(_, error)| Err(error))
    }

    /// Takes the settings and problems from `source`, and sets a broken problem aside.
    pub fn open_leniently(root: &Path, source: &Path) -> Result<Self> {
        let secrets = [Some(root.into()), std::env::home_dir(), std::env::current_exe().ok()];
        secrets.iter().flatten().for_each(|path| sandbox::hide(path));
        let source = from_here(source);
        let (settings, languages) = Settings::load(&source)?;
        let names = languages.names();
        let (mut problems, mut broken) = (Vec::new(), Vec::new());
        let folders = problem_folders(&source);
        for folder in &folders {
            sandbox::hide(folder);
            match Problem::load(folder, &names) {
                Ok(problem) => problems.push(problem),
                Err(error) => broken.push((file::name(folder), error)),
            }
        }
        let mut embedded = None;
        if !folders.iter().any(|folder| folder.ends_with(EMBEDDED_ID)) {
            let folder = embedded.insert(Folder::new()?).path().join(EMBEDDED_ID);
            std::fs::create_dir(&folder)?;
            EMBEDDED.extract(&folder)?;
            problems.push(Problem::load(&folder, &names)?);
        }
        let workspace =
            Self { root: root.into(), index: Index::of(&problems), settings, languages, problems, broken, embedded };
        // It may be an alias of a broken problem.
        let default_problem = workspace.settings.default_problem.as_ref().filter(|_| workspace.broken.is_empty());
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
        let cause = format!("`{}` is built in, and has no folder here to write to", problem.id);
        let is_local = self.local_problems().iter().any(|local| local.id == problem.id);
        is_local
            .then_some(())
            .ok_or_else(|| Error::input(cause, "Copy its folder from the judge's repository into problems/."))
    }

    /// By its id, or else an alias, an alias's number, its title or its URL.
    pub fn problem(&self, name: &str) -> Result<&Problem> {
        let by_id = self.problems.iter().find(|problem| problem.id == text::composed(name));
        by_id.or_else(|| Some(&self.problems[self.index.named(name)?])).ok_or_else(|| {
            Error::input(
                format!("there is no problem `{name}`"),
                suggest(name, self.problems.iter().map(|problem| &problem.id)),
            )
        })
    }

    /// As in reports: relative to the workspace where it can be.
    pub fn relative(&self, path: &Path) -> String {
        let folder =
            path.parent().map(|folder| Path::new(".").join(folder)).and_then(|folder| folder.canonicalize().ok());
        let whole =
            folder.zip(path.file_name()).map(|(folder, name)| folder.join(name)).or_else(|| path.canonicalize().ok());
        whole.as_deref().and_then(|whole| whole.strip_prefix(&self.root).ok()).unwrap_or(path).to_string_lossy().into()
    }
}

/// A path for messages: short when it lies below the current folder.
pub fn from_here(path: &Path) -> PathBuf {
    let current = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(current).unwrap_or(path).into()
}

fn problem_folders(root: &Path) -> Vec<PathBuf> {
    file::entries(&root.join("problems")).into_iter().filter(|folder| folder.join(MANIFEST).exists()).collect()
}
